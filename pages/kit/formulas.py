"""Typesetting: LaTeX to MathML, which every browser draws. The paper's symbols are marked, so each explains itself."""

import html
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

# A tour's author writes formulas too, so only plain MathML is let through.
_TAGS = {"mrow", "mi", "mn", "mo", "mtext", "mspace", "mfrac", "msqrt", "mroot", "mstyle", "mtable", "mtr", "mtd"}
_TAGS |= {"msub", "msup", "msubsup", "munder", "mover", "munderover", "mphantom"}
_ATTRIBUTES = {
    "stretchy",
    "fence",
    "form",
    "mathvariant",
    "displaystyle",
    "accent",
    "linethickness",
    "lspace",
    "rspace",
}
_ATTRIBUTES |= {"width"}
_RELATIONS = {"=", "≈", "∝", "←", "→", "<", ">", "≤", "≥"}
_SCRIPT_MARKS = {"msub": ("", "_"), "msup": ("", "^"), "msubsup": ("", "_", "^"), "mfrac": ("", "/")}

# A symbol as plain text, and its entry in the glossary. A letter with other uses counts only with its subscript.
TERMS = {"σ": "state", "ξ": "memory", "μ": "index", "N": "neurons", "K": "memories", "m_μ": "overlap"}
TERMS |= {"F": "interaction", "F′": "slope", "f": "transfer", "n": "power", "a_μ": "activation", "h_i": "field"}
TERMS |= {"E": "energy", "T": "temperature", "T_ij": "coupling", "𝐓": "coupling", "β": "beta", "ε": "epsilon"}
TERMS |= {"q": "query"}


class Formula(NamedTuple):
    math: str  # MathML
    text: str  # for a file, a tooltip or a figure, where MathML cannot go


def _plain(node: Element) -> str:
    pieces = [_plain(child) for child in node]
    if node.tag == "msqrt":
        return "√" + _grouped("".join(pieces))
    if marks := _SCRIPT_MARKS.get(node.tag):
        pieces = [
            mark + (_grouped(piece) if mark or node.tag == "mfrac" else piece)
            for mark, piece in zip(marks, pieces, strict=False)
        ]
    text = html.unescape(node.text or "")
    return (f" {text} " if text in _RELATIONS else text + "".join(pieces)).replace("^′", "′")


def _grouped(text: str) -> str:
    return f"({text})" if re.search(r".[-−+/·]", text) else text


def _term_of(node: Element) -> str | None:
    if node.tag == "mi" and "mathvariant" not in node.attrib:
        return TERMS.get(_plain(node))
    if node.tag in ("msub", "msup", "msubsup"):
        # σ_i is still the state, but the n of Nⁿ is a symbol of its own.
        return TERMS.get(_plain(node)) or (TERMS[base] if (base := _plain(node[0])) in ("σ", "ξ") else None)
    return None


def _markup(node: Element, explained: set[str], inside_term: bool = False) -> Iterator[str]:
    tag = node.tag if node.tag in _TAGS else "mrow"
    attributes = {name: value for name, value in node.attrib.items() if name in _ATTRIBUTES}
    term = None if inside_term else _term_of(node)
    if term:
        attributes["data-term"] = term
        if term not in explained:  # The keyboard stops once at each symbol of a formula.
            attributes["tabindex"] = "0"
            explained.add(term)
    if node.tag == "mtext" and (node.text or "").startswith("@"):
        tag, attributes["class"] = "mn", "value"
    yield f"<{tag}" + "".join(f' {name}="{html.escape(value)}"' for name, value in attributes.items()) + ">"
    yield html.escape(html.unescape(node.text or ""))
    for child in node:
        yield from _markup(child, explained, inside_term or bool(term))
    yield f"</{tag}>"


def _tighten(root: Element) -> None:
    """A browser spaces every operator alike. A sign with nothing to its left, and a function's name, take less room."""
    for parent in root.iter():
        for before, node in zip([None, *parent], parent, strict=False):
            text = _plain(node) if node.tag == "mo" else ""
            opens = before is None or (before.tag == "mo" and _plain(before) not in ")]|!")
            if text.isalpha() or (text in ("−", "+") and opens):
                node.attrib |= {"lspace": "0", "rspace": "0"}


@lru_cache(maxsize=2048)
def typeset(latex: str) -> Formula:
    """Raises a ValueError if it cannot be read."""
    try:
        root = convert_to_element(latex)
        _tighten(root)
        formula = Formula(f"<math>{''.join(_markup(root[0], set()))}</math>", _plain(root))
    except Exception as error:  # The library's errors have no common class.
        raise ValueError(f"the formula {latex[:40]!r} cannot be read") from error
    if "\\" in formula.text:
        raise ValueError(f"the formula {latex[:40]!r} has a command that is not known")
    return formula
