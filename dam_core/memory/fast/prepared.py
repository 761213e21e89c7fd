"""F made ready for a network of N neurons, and its exact sums."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats
from dam_core.memory.interactions import Exact, ExactInteraction, Interaction
from dam_core.memory.numerical import evaluate

_LARGEST = 1e295  # Floats end at 1e308, and the rest is room for the sum over the memories.


class Tabulated(Interaction):
    """Any F at every overlap that N neurons can have. It is computed and checked once, and looked up after that."""

    def __init__(self, interaction: Interaction, neurons: int) -> None:
        self._neurons = neurons
        self._values = _checked_table("F", interaction.value, neurons)
        self._slopes = _checked_table("the slope", interaction.slope, neurons)
        sizes = np.abs(self._values)
        self._is_even_or_odd = np.allclose(sizes, sizes[::-1], rtol=1e-12, atol=0)

    def value(self, overlaps: NDArray[Any]) -> Floats:
        return self._look_up(self._values, overlaps)

    def slope(self, overlaps: NDArray[Any]) -> Floats:
        return self._look_up(self._slopes, overlaps)

    def strength(self, overlaps: NDArray[Any]) -> NDArray[Any]:
        """Ranks the overlaps. An even or odd F responds to a memory's inverse as strongly as to the memory."""
        return np.abs(overlaps) if self._is_even_or_odd else overlaps

    def _look_up(self, table: Floats, overlaps: NDArray[Any]) -> Floats:
        # The rearranged eq. 4 also asks for F just beyond ±N. That value cancels, so the nearest entry will do.
        return table.take(overlaps.astype(np.intp) + self._neurons, mode="clip")


Prepared = ExactInteraction | Tabulated


def prepare(interaction: Interaction, neurons: int) -> Prepared:
    """Raises a ValueError if F cannot serve a network of this size."""
    if isinstance(interaction, ExactInteraction):
        return interaction
    if isinstance(interaction, Interaction):
        return Tabulated(interaction, neurons)
    raise ValueError(f"F must be Power(n), Rectified(n), Exponential(beta) or Custom(function), not {interaction!r}")


def exact_total(
    F: Prepared, overlaps: NDArray[Any], weights: NDArray[Any] | None = None, *, slope: bool = False
) -> Exact:
    """Σ weight · F(m) exactly, for whole weights. Equal overlaps are merged first, which leaves few terms."""
    lowest = int(overlaps.min())
    counts = np.bincount((overlaps - lowest).astype(np.intp), weights).astype(np.int64)
    present = np.flatnonzero(counts)
    return F.exact_sum((present + lowest).tolist(), counts[present].tolist(), slope=slope)


def _checked_table(name: str, function: Callable[[Floats], Floats], neurons: int) -> Floats:
    overlaps = np.arange(-neurons, neurons + 1.0)
    values = evaluate(name, function, overlaps)

    def first(is_at_fault: NDArray[np.bool_]) -> str:
        overlap = min(overlaps[is_at_fault], key=abs)
        return f"the overlap {overlap:.0f}, and overlaps run from −{neurons} to {neurons}"

    too_large = np.abs(values) > _LARGEST
    if too_large.any():
        raise ValueError(
            f"{name} overflows or is infinite at {first(too_large)}: keep it below {_LARGEST:g} in size, "
            "for example by dividing the overlap by the number of neurons"
        )
    if np.isnan(values).any():
        raise ValueError(f"{name} gives NaN at {first(np.isnan(values))}")

    # A function such as x / x.max() takes arrays, but its value at one overlap depends on the others.
    sample = np.linspace(0, 2 * neurons, 7).astype(np.intp)
    alone = np.concatenate([evaluate(name, function, overlaps[[index]]) for index in sample])
    if not np.allclose(alone, values[sample], rtol=0, atol=1e-6 * np.abs(values).max()):
        raise ValueError(f"{name} must treat each overlap by itself, but gives other values for one than for many")
    return values
