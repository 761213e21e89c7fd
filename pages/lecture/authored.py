"""The formulas and symbols in a tour's words. Whatever is not plainly one of these stays as it was written."""

import re
from collections.abc import Iterator

from pages.kit.formulas import TERMS, Formula, typeset
from pages.kit.phrases import Authored, Piece

MOST_FORMULAS = 100  # in one text, since a card is typeset while its visitor waits
# The dollar signs hug a formula, and touch no letter or digit outside it. That leaves "$5 and $10" alone.
_FORMULA = re.compile(r"(?<![A-Za-z0-9$\\])\$([^\s$](?:[^$]{0,400}[^\s$\\])?)\$(?![A-Za-z0-9$])")
_PRICES = re.compile(r"[\d.,]+\w*[,;]? [^\W\d]{2,}[^\\^_=]*")  # as in "$5 or 6$"
_SYMBOL = re.compile(rf"\{{({'|'.join(TERMS)})\}}")


def _formula(latex: str) -> Formula | None:
    if _PRICES.fullmatch(latex):
        return None
    try:
        formula = typeset(latex)
    except ValueError:
        return None
    return formula if formula.text.strip() else None


def _with_formulas(text: str) -> Iterator[Piece]:
    done = 0
    for _, found in zip(range(MOST_FORMULAS), _FORMULA.finditer(text), strict=False):
        if formula := _formula(found[1]):
            yield from (text[done : found.start()], formula)
            done = found.end()
    yield text[done:]


def _with_symbols(text: str) -> Iterator[Piece]:
    for index, stretch in enumerate(_SYMBOL.split(text)):
        yield typeset(stretch.replace("_ij", "_{ij}").replace("′", "'")) if index % 2 else stretch


def heading(text: str) -> Authored:
    """`$…$` is a formula."""
    return Authored(tuple(_with_formulas(text)))


def prose(text: str) -> Authored:
    """`$…$` is a formula, and so is a symbol of the glossary in braces, such as {E}."""
    pieces: list[Piece] = []
    for piece in _with_formulas(text):
        pieces += _with_symbols(piece) if isinstance(piece, str) else [piece]
    return Authored(tuple(pieces))
