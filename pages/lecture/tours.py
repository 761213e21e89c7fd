"""A tour: a text file of cards, each with words and a link. docs/teaching.md describes the format."""

import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from typing import Any, NamedTuple
from urllib.parse import SplitResult, parse_qs, urlsplit

from dam_core.data.archives import read_text
from pages.kit.formulas import TERMS, typeset
from pages.kit.links import read_link
from pages.kit.phrases import Authored, Text, listed
from pages.kit.scene import Scene
from pages.kit.settings import Refusal

from . import words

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


def with_symbols(text: str) -> Authored:
    """A symbol of the glossary in braces, such as {E}, explains itself."""
    stretches = re.split(rf"\{{({'|'.join(TERMS)})\}}", text)
    latex = {symbol: symbol.replace("_ij", "_{ij}").replace("′", "'") for symbol in stretches[1::2]}
    return Authored(tuple(typeset(latex[each]) if index % 2 else each for index, each in enumerate(stretches)))


def _fault(line: int, fault: Text) -> Refusal:
    return Refusal(words.AT_LINE(line=line, fault=fault))


def _meant(typed: str, known: Iterable[str]) -> str | None:
    """The word that `typed` is, or is a slip of the fingers for."""
    typed = typed.lower()
    for word in known:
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


def _scene(link: _Line, scenes: Mapping[str, Scene[Any]]) -> tuple[str, str]:
    parts = urlsplit(link.text.strip("<>"))
    page = _page(parts, list(scenes))
    if not link.text or page is None:
        raise _fault(link.number, words.NO_SUCH_PAGE(pages=listed(scenes)))
    if problems := read_link(scenes[page], parts.query, parts.fragment)[1]:
        raise _fault(link.number, problems[0])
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
            raise _fault(number, words.KEY_TWICE(key=line.key))
        if line.key == "words" and lines and not lines[-1].text:
            # A key that stands alone takes the next line, which may be the answer.
            lines[-1] = lines[-1]._replace(text=text, whole=f"{lines[-1].whole} {text}")
        else:
            lines.append(line)
    return lines


def _card(start: int, title: str, numbered: list[tuple[int, str]], scenes: Mapping[str, Scene[Any]]) -> Card:
    lines = _lines(numbered)
    links = [line for line in lines if line.key == "link"]
    if not links:
        raise _fault(start, words.NO_LINK(title=title[:40]))
    link = max(links, key=lambda line: line.exact)
    text = " ".join(line.whole for line in lines if line.key in ("words", "link") and line is not link)
    ask = " ".join(line.text for line in lines if line.key == "ask")
    reveal = " ".join(line.text for line in lines if line.key == "reveal")
    return Card(title, *_scene(link, scenes), text, ask.strip(), reveal.strip())


def read_tour(data: bytes, scenes: Mapping[str, Scene[Any]]) -> Tour:
    """`scenes` are those of the pages that a card may show. A fault raises a ValueError with its line."""
    if len(data) > LARGEST:
        raise Refusal(words.TOO_LARGE(limit=LARGEST))
    title = ""
    sections: list[tuple[int, str, list[tuple[int, str]]]] = []
    for number, raw in enumerate(read_text(data).splitlines(), 1):
        line = " ".join(raw.split())
        if line.startswith("##"):
            if len(sections) == MOST_CARDS:
                raise _fault(number, words.TOO_MANY_CARDS(limit=MOST_CARDS))
            sections.append((number, line.lstrip("# ") or str(words.UNTITLED_CARD), []))
        elif line and sections:
            sections[-1][2].append((number, line))
        elif line.startswith("#") and not title:
            title = line.lstrip("# ")
        elif line:
            raise _fault(number, words.HOW_TO_START)
    if not sections:
        raise Refusal(words.HAS_NO_CARDS)
    return Tour(title or str(words.UNTITLED_TOUR), tuple(_card(*section, scenes) for section in sections))
