"""A tour: a text file of cards, each with words and a link. docs/teaching.md describes the format."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlsplit

from dam_core.archives import read_text

from ..kit.links import read_link
from ..kit.settings import Table

LARGEST, MOST_CARDS = 1_000_000, 200


class Card(NamedTuple):
    title: str
    page: str
    link: str  # the query and the fragment
    words: str
    ask: str
    reveal: str


class Tour(NamedTuple):
    title: str
    cards: tuple[Card, ...]


def _scene(address: str, tables: Mapping[str, Table]) -> tuple[str, str]:
    parts = urlsplit(address.strip("<>"))
    page = parts.path.rpartition("/")[2]
    if not page:  # the first page, or another with a slash after its name
        page = next((name for name in tables if parts.path.endswith(f"/{name}/")), next(iter(tables)))
    if not address or page not in tables:
        raise ValueError(f"the link must lead to one of the pages {', '.join(tables)}")
    if problems := read_link(tables[page], parts.query, parts.fragment)[1]:
        raise ValueError(problems[0])
    return page, f"?{parts.query}#{parts.fragment}"


def _card(start: int, title: str, lines: list[tuple[int, str]], tables: Mapping[str, Table]) -> Card:
    fields: dict[str, list[str]] = {"words": []}
    current, scene = "words", None
    for number, line in lines:
        keyed = re.fullmatch(r"(link|ask|reveal)\s*:\s*(.*)", line, re.IGNORECASE)
        key, text = (keyed[1].lower(), keyed[2]) if keyed else (current, line)
        if keyed and key in fields:
            raise ValueError(f"line {number}: this card already has a line that starts with “{key}:”")
        fields.setdefault(key, []).append(text)
        if key != "link":
            current = key
            continue
        try:
            scene = _scene(text, tables)
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from error
    if scene is None:
        raise ValueError(f"line {start}: the card “{title[:40]}” has no line that starts with “link:”")
    words, ask, reveal = (" ".join(fields.get(key, [])).strip() for key in ("words", "ask", "reveal"))
    return Card(title, *scene, words, ask, reveal)


def read_tour(data: bytes, tables: Mapping[str, Table]) -> Tour:
    """`tables` are the settings of the pages that a card may show. A fault raises a ValueError with its line."""
    if len(data) > LARGEST:
        raise ValueError(f"a tour may have at most {LARGEST:,} bytes")
    title = ""
    sections: list[tuple[int, str, list[tuple[int, str]]]] = []
    for number, raw in enumerate(read_text(data).splitlines(), 1):
        line = " ".join(raw.split())
        if line.startswith("##"):
            if len(sections) == MOST_CARDS:
                raise ValueError(f"line {number}: a tour may have at most {MOST_CARDS} cards")
            sections.append((number, line.lstrip("# ") or "Untitled", []))
        elif line and sections:
            sections[-1][2].append((number, line))
        elif line.startswith("#") and not title:
            title = line.lstrip("# ")
        elif line:
            raise ValueError(f"line {number}: start with “# ” and the tour's title, then “## ” and a card's title")
    if not sections:
        raise ValueError("there are no cards: each starts with a line such as “## A title”")
    return Tour(title or "Your tour", tuple(_card(*section, tables) for section in sections))
