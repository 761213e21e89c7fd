"""A tour: a text file of cards, each with words and a link. docs/teaching.md describes the format."""

import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qs, urlsplit

from dam_core.data.archives import read_text
from pages.kit.links import read_link
from pages.kit.scene import Scene

LARGEST, MOST_CARDS = 1_000_000, 200
# What people write before the colon, and the key that they mean by it.
_KEYS = {"link": "link", "ask": "ask", "question": "ask", "reveal": "reveal", "answer": "reveal", "solution": "reveal"}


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


class _Line(NamedTuple):
    number: int
    key: str  # It is "words" for a line that has no key.
    text: str  # What follows the key.
    exact: bool  # The key is written as the docs give it.
    whole: str


def _meant(typed: str, words: Iterable[str]) -> str | None:
    """The word that `typed` is, or is a slip of the fingers for."""
    typed = typed.lower()
    for word in words:
        shuffled = sorted(typed) == sorted(word)
        # One letter turns a short word into another word, as it turns "ask" into "task".
        close = len(word) > 4 and SequenceMatcher(None, typed, word).ratio() > 0.82
        if shuffled or close:
            return word
    return None


def _page(address: SplitResult, pages: list[str]) -> str | None:
    name = address.path.rstrip("/").rpartition("/")[2]
    if name in pages:
        return name
    if not name:
        return pages[0]
    # The first page has no name, so an app that is served under /dam/ has it at /dam/.
    from_the_app = address.netloc or "v" in parse_qs(address.query)
    is_base_path = address.path.endswith("/") and from_the_app and not _meant(name, pages)
    return pages[0] if is_base_path else None


def _scene(address: str, scenes: Mapping[str, Scene]) -> tuple[str, str]:
    parts = urlsplit(address.strip("<>"))
    page = _page(parts, list(scenes))
    if not address or page is None:
        raise ValueError(f"the link must lead to one of the pages {', '.join(scenes)}")
    if problems := read_link(scenes[page], parts.query, parts.fragment)[1]:
        raise ValueError(problems[0])
    return page, f"?{parts.query}#{parts.fragment}"


def _line(number: int, line: str) -> _Line:
    # The key may be in a list or in bold, as in "- **Answer:** None."
    keyed = re.fullmatch(r"[-*_> ]*([A-Za-z]{3,12})[*_ ]*[:：;](?:\*\*|__)? ?(.*)", line)
    word = _meant(keyed[1], _KEYS) if keyed else None
    if keyed is None or word is None:
        return _Line(number, "words", line, False, line)
    exact = re.match(rf"{_KEYS[word]} ?:", line, re.IGNORECASE) is not None
    return _Line(number, _KEYS[word], keyed[2], exact, line)


def _lines(numbered: list[tuple[int, str]]) -> list[_Line]:
    lines: list[_Line] = []
    for number, text in numbered:
        line = _line(number, text)
        if line.exact and any(earlier.exact and earlier.key == line.key for earlier in lines):
            raise ValueError(f"line {number}: this card already has a line that starts with “{line.key}:”")
        if line.key == "words" and lines and not lines[-1].text:
            # A key that stands alone takes the next line, which may be the answer.
            lines[-1] = lines[-1]._replace(text=text, whole=f"{lines[-1].whole} {text}")
        else:
            lines.append(line)
    return lines


def _card(start: int, title: str, numbered: list[tuple[int, str]], scenes: Mapping[str, Scene]) -> Card:
    lines = _lines(numbered)
    links = [line for line in lines if line.key == "link"]
    if not links:
        raise ValueError(f"line {start}: the card “{title[:40]}” has no line that starts with “link:”")
    link = max(links, key=lambda line: line.exact)
    try:
        scene = _scene(link.text, scenes)
    except ValueError as error:
        raise ValueError(f"line {link.number}: {error}") from error
    words = " ".join(line.whole for line in lines if line.key in ("words", "link") and line is not link)
    ask = " ".join(line.text for line in lines if line.key == "ask")
    reveal = " ".join(line.text for line in lines if line.key == "reveal")
    return Card(title, *scene, words, ask.strip(), reveal.strip())


def read_tour(data: bytes, scenes: Mapping[str, Scene]) -> Tour:
    """`scenes` are those of the pages that a card may show. A fault raises a ValueError with its line."""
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
    return Tour(title or "Your tour", tuple(_card(*section, scenes) for section in sections))
