"""A page: its words, its layout and its scene, mounted in Streamlit as one live view."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from . import words
from .links import VERSION
from .parts import Part
from .phrases import Phrase, Words
from .scene import Scene
from .settings import Choice, Setting


@dataclass(frozen=True)
class Page:
    name: str  # its address; the first page also answers at /
    title: Words
    question: Words
    scene: Scene[Any]
    layout: Part
    downloads: Mapping[str, Words] = field(default_factory=dict)  # action to label, for the Share menu
    autoplay: bool = False

    def spec(self) -> dict[str, Any]:
        """Everything that the browser needs to lay the page out."""
        return {
            "name": self.name,
            "question": self.question,
            "layout": self.layout,
            "downloads": self.downloads,
            "autoplay": self.autoplay,
            "repeating": [name for name, action in self.scene.actions.items() if action.repeats],
            "live": sorted(self.scene.live),
            "settings": {name: _described(setting) for name, setting in self.scene.settings.table.items()},
            "glossary": words.GLOSSARY,
            "version": VERSION,
            "classroom": _classroom(),
        }


def browser_words() -> dict[str, Words]:
    """The live view's own words, with their blanks left for it to fill."""

    def unfilled(phrase: Phrase) -> Words:
        return phrase(**{name: f"{{{name}}}" for name in phrase.blanks})

    return {name: unfilled(phrase) for name, phrase in words.IN_BROWSER.items()}


def _described(setting: Setting[Any]) -> dict[str, Any]:
    fields = vars(setting) | {"kind": setting.kind, "rule": setting.rule()}
    if isinstance(setting, Choice):
        fields["options"] = list(setting.options.items())  # JSON keys would turn numbers into strings
    return fields


@cache
def _classroom() -> list[dict[str, str]]:
    """The addresses that `dam-explorer --classroom` announced, each with its QR code."""
    addresses = os.environ.get("DAM_EXPLORER_CLASSROOM", "").split()
    if not addresses:
        return []
    import segno  # only a classroom pays for the import

    return [{"address": url, "code": segno.make(url).svg_data_uri(scale=10, light="white")} for url in addresses]
