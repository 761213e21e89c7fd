"""The energy E = −Σ F(m) (eq. 2), as a level that is finite at every n.

The level is −F⁻¹(−E): the signed n-th root of E for a power, −ln(−E)/β for the exponential. It rises and falls with E
and is measured in overlap, so a memory that stands alone has level −N whatever F is.
"""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats

from .fast.rules import exact_total
from .interactions import Interaction

_CACHED_NUMBERS = 40_000


def row_blocks(overlaps: NDArray[Any]) -> list[NDArray[Any]]:
    """`overlaps` (count, K) in pieces that stay in the processor's cache while F is taken."""
    rows = max(1, _CACHED_NUMBERS // overlaps.shape[1])
    return [overlaps[start : start + rows] for start in range(0, max(1, len(overlaps)), rows)]


def _rounded_levels(interaction: Interaction, overlaps: NDArray[Any]) -> Floats:
    reference = interaction.reference(overlaps)
    values = interaction.value(overlaps, reference)
    total = values.sum(axis=1)
    levels = -interaction.inverse(total, reference[:, 0])
    # An odd power's terms can cancel and leave only rounding noise, which the root would magnify.
    for row in (np.abs(total) < 1e-3 * np.abs(values).sum(axis=1)).nonzero()[0]:
        levels[row] = -interaction.exact_inverse(exact_total(interaction, overlaps[row]))
    return levels + 0.0  # no −0


def energy_levels(interaction: Interaction, overlaps: NDArray[Any]) -> Floats:
    """(count,) levels from overlaps (count, K), in exactly the order of the true energies."""
    levels = np.concatenate([_rounded_levels(interaction, block) for block in row_blocks(overlaps)])
    ranked = levels.argsort()
    close = np.diff(levels[ranked]) <= 1e-9 * np.maximum(1, np.abs(levels[ranked[1:]]))
    # Floats cannot order levels this close: order them exactly and set them one float apart.
    edges = np.diff(close, prepend=False, append=False).nonzero()[0]
    for first, last in zip(edges[::2], edges[1::2], strict=True):
        rows = ranked[first : last + 1]
        exact = sorted(((exact_total(interaction, overlaps[row]), row) for row in rows), reverse=True)
        for (previous_total, previous), (total, row) in pairwise(exact):
            apart = max(levels[row], np.nextafter(levels[previous], np.inf))
            levels[row] = levels[previous] if total == previous_total else apart
    return levels
