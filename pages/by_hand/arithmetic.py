"""Sums written out term by term. Each term is a formula of its own, so that a long sum can wrap."""

from collections.abc import Iterable

from dam_core.studies.worked_example import Value
from pages.kit.numerals import exact
from pages.kit.phrases import Words, sentences

from . import words


def added(terms: Iterable[Words]) -> Words:
    first, *others = terms
    return sentences(first, *(words.PLUS(term=term) for term in others))


def products(lefts: Iterable[Value], rights: Iterable[Value]) -> Words:
    return added(words.PRODUCT(left=exact(left), right=exact(right)) for left, right in zip(lefts, rights, strict=True))
