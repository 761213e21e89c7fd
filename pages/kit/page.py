"""A page: its words, its layout and its scene, mounted in Streamlit as one live view."""

import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

from .glossary import GLOSSARY
from .links import VERSION
from .parts import Part
from .scene import Scene
from .settings import Choice, Setting


@dataclass(frozen=True)
class Page:
    name: str  # its address; the first page also answers at /
    title: str
    question: str
    scene: Scene
    layout: Part
    downloads: Mapping[str, str]  # action to label, for the Share menu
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
            "settings": {name: _described(setting) for name, setting in self.scene.settings.items()},
            "glossary": GLOSSARY,
            "version": VERSION,
            "classroom": _classroom(),
        }


def _described(setting: Setting) -> dict[str, Any]:
    fields = asdict(setting) | {"kind": type(setting).__name__, "expected": setting.expected()}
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
