"""The words on screen. Each is a whole sentence or label with named blanks, so that it can be translated as one piece.

    STORED = Phrase("Stored “{name}”.")
    COUNT = Plural("You have {count:,} memory.", "You have {count:,} memories.")
    sentences(STORED(name="seven"), COUNT(count=3))

`$…$` is a formula in LaTeX, in which `\\blank{name}` is a blank. What fills a blank is only ever text.
"""

import html
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from string import Formatter
from typing import Any, NamedTuple

from dam_core.language import translated

from .formulas import Formula, typeset
from .numerals import percent

Piece = str | Formula
_FORMULA = re.compile(r"\$([^$]+)\$")
_BLANK_IN_FORMULA = re.compile(r"\\blank\{(\w+)\}")
_FULL_WIDTH_STOPS = tuple("。！？；：）")  # Each has room after it already.


class Words(ABC):
    """Words that are put together only when a reply is sent."""

    @abstractmethod
    def pieces(self) -> Iterator[Piece]: ...

    def __str__(self) -> str:
        return "".join(piece if isinstance(piece, str) else piece.text for piece in self.pieces())

    def to_wire(self) -> Any:
        pieces = list(self.pieces())
        if Formula not in map(type, pieces):
            return "".join(map(str, pieces))
        return {"pieces": [piece if isinstance(piece, str) else piece._asdict() for piece in pieces]}


Text = Words | str  # A plain string is a number, a symbol or something that a visitor wrote.


class _Blank(NamedTuple):
    name: str
    format: str


class _FormulaWithBlanks(NamedTuple):
    latex: str
    names: tuple[str, ...]

    def filled(self, values: Mapping[str, Any]) -> Formula:
        math, text = typeset(self.latex)
        for name in self.names:
            math = math.replace(f"@{name}@", html.escape(str(values[name])))
            text = text.replace(f"@{name}@", str(values[name]))
        return Formula(math, text)


@cache
def _parsed(template: str) -> list[str | _Blank | _FormulaWithBlanks]:
    parts: list[str | _Blank | _FormulaWithBlanks] = []
    for index, stretch in enumerate(_FORMULA.split(template)):
        if index % 2:
            latex = _BLANK_IN_FORMULA.sub(r"\\text{@\1@}", stretch)
            parts.append(_FormulaWithBlanks(latex, tuple(_BLANK_IN_FORMULA.findall(stretch))))
            continue
        for literal, name, form, _ in Formatter().parse(stretch):
            parts += [literal] if literal else []
            parts += [_Blank(name, form or "")] if name else []
    return parts


@cache
def blanks_of(template: str) -> frozenset[str]:
    parts = _parsed(template)
    in_formulas = (name for part in parts if isinstance(part, _FormulaWithBlanks) for name in part.names)
    return frozenset([*(part.name for part in parts if isinstance(part, _Blank)), *in_formulas])


@dataclass(frozen=True)
class _Filled(Words):
    phrase: Phrase
    values: Mapping[str, Any] = field(hash=False)  # Left out of the hash, so that filled words can be a key.

    def pieces(self) -> Iterator[Piece]:
        for part in _parsed(translated(self.phrase.template_for(self.values))):
            if isinstance(part, str):
                yield part
            elif isinstance(part, _FormulaWithBlanks):
                yield part.filled(self.values)
            elif isinstance(value := self.values[part.name], Words):
                yield from value.pieces()
            else:
                yield percent(value, part.format) if part.format.endswith("%") else format(value, part.format)


@dataclass(frozen=True)
class Phrase(Words):
    """Call it to fill its blanks. One with no blanks is ready as it is."""

    template: str

    @property
    def blanks(self) -> frozenset[str]:
        return blanks_of(self.template)

    def template_for(self, values: Mapping[str, Any]) -> str:
        return self.template

    def __call__(self, /, **values: Any) -> Words:
        if values.keys() != self.blanks:
            raise TypeError(f"{self.template!r} has the blanks {sorted(self.blanks)}, not {sorted(values)}")
        return _Filled(self, values)

    def pieces(self) -> Iterator[Piece]:
        return self().pieces()


@dataclass(frozen=True)
class Plural(Phrase):
    """`template` is for a `count` of one, and `several` for any other."""

    several: str

    @property
    def blanks(self) -> frozenset[str]:
        return blanks_of(self.template) | blanks_of(self.several) | {"count"}

    def template_for(self, values: Mapping[str, Any]) -> str:
        return self.template if values["count"] == 1 else self.several


class Caption(Phrase):
    """It is also drawn into exported pictures, whose font holds only the characters that these need."""


def shipped_name(name: str) -> Text:
    """The name of a picture that comes with the app. A visitor's own names must never pass through here."""
    return Phrase(name) if name.strip("0123456789") else name


@dataclass(frozen=True)
class _Joined(Words):
    items: tuple[Text, ...]
    between: Text

    def pieces(self) -> Iterator[Piece]:
        last: Piece = ""
        for index, item in enumerate(self.items):
            has_room = self.between == " " and isinstance(last, str) and last.endswith(_FULL_WIDTH_STOPS)
            if index and not has_room:
                yield str(self.between)
            for last in item.pieces() if isinstance(item, Words) else [item]:
                yield last


def sentences(*items: Text | None) -> Words:
    """Whole sentences, one after another. None and "" are left out."""
    return _Joined(tuple(item for item in items if item), " ")


def lines(items: Iterable[Text]) -> Words:
    return _Joined(tuple(items), "\n")


def listed(items: Iterable[Text]) -> Words:
    """Names or numbers with commas between them, to fill a blank."""
    return _Joined(tuple(items), Phrase(", "))


def components(items: Iterable[Text]) -> Words:
    """Those of a vector, which has the same commas in every language."""
    return _Joined(tuple(items), ", ")


@dataclass(frozen=True)
class Authored(Words):
    """Text and formulas that a tour's author wrote."""

    parts: tuple[Piece, ...]

    def pieces(self) -> Iterator[Piece]:
        return iter(self.parts)
