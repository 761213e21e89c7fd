"""The same memories as Hopfield's matrix, with its diagonal and without."""

from dataclasses import dataclass

import numpy as np

from dam_core.studies.worked_example import matrix_form, quadratic_energy
from pages.kit.numerals import exact
from pages.kit.phrases import Words, lines, listed, sentences
from pages.kit.replies import Cell, Cells, cells

from . import words
from .editor import read_rows
from .settings import ByHandSettings


@dataclass(frozen=True)
class Matrix:
    table: Cells
    agreement: Words


def _table(couplings: np.ndarray) -> Cells:
    body = []
    for i, row in enumerate(couplings):
        entries = [Cell(exact(coupling), "lit" if i == j else "") for j, coupling in enumerate(row)]
        body.append([Cell(str(i + 1)), *entries])
    return cells([words.MATRIX_SYMBOL, *range(1, len(couplings) + 1)], *body)


def matrix(values: ByHandSettings) -> Matrix:
    rows = read_rows(values.network)
    state, patterns = rows[0], rows[1:]
    kept = matrix_form(patterns, state, diagonal=True)
    zeroed = matrix_form(patterns, state, diagonal=False)
    same_energy = words.SAME_ENERGY(matrix=exact(kept.energy), overlaps=exact(quadratic_energy(patterns, state)))
    shifted_energy = words.WITHOUT_DIAGONAL(energy=exact(zeroed.energy), shift=kept.couplings.trace())
    changed_field = sentences(
        words.FIELD_CHANGES(before=listed(map(exact, kept.field)), after=listed(map(exact, zeroed.field))),
        words.FLIPS_WITH_DIAGONAL(count=kept.flips, without=zeroed.flips),
    )
    return Matrix(_table(kept.couplings), lines([same_energy, shifted_energy, changed_field]))
