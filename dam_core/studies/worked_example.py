"""A network small enough to check on paper, computed with the plain equations."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dam_core import equations
from dam_core.equations import Function
from dam_core.memory.interactions import INTERACTIONS

Value = Fraction | float  # The two powers give fractions, and every other F gives floats.


def textbook_functions(family: str, n: int, neurons: int) -> tuple[Function, Function]:
    """F and F′ of a family in `INTERACTIONS`.

    The built-in three are divided by n, or by β = n / N, so that F′ has no factor in front. Any other is left as it is.
    """
    if family not in INTERACTIONS:
        raise ValueError(f"family must be one of {', '.join(INTERACTIONS)}, not {family!r}")
    if family == "power":
        return (lambda x: Fraction(x) ** n / n), (lambda x: Fraction(x) ** (n - 1))
    if family == "rectified":
        return (lambda x: Fraction(max(x, 0) ** n, n)), (lambda x: Fraction(x ** (n - 1) if x > 0 else 0))
    if family == "exponential":
        beta = n / neurons
        return (lambda x: np.exp(beta * x) / beta), (lambda x: np.exp(beta * x))
    interaction = INTERACTIONS[family].of_order(n, neurons)
    return (lambda x: interaction.value(np.asarray(x, float))), (lambda x: interaction.slope(np.asarray(x, float)))


@dataclass(frozen=True)
class WorkedExample:
    """Every number in one update of `state` (N,) under `patterns` (K, N)."""

    patterns: NDArray[Any]
    F: Function
    slope: Function
    state: NDArray[Any]

    @cached_property
    def overlaps(self) -> NDArray[Any]:
        return equations.overlaps(self.patterns, self.state)

    @cached_property
    def activations(self) -> NDArray[Any]:
        return equations.activations(self.patterns, self.slope, self.state)

    @cached_property
    def field(self) -> NDArray[Any]:
        return equations.field(self.patterns, self.slope, self.state)

    def energy(self, state: NDArray[Any]) -> Value:
        return equations.energy(self.patterns, self.F, state)

    @cached_property
    def energies_either_way(self) -> list[tuple[Value, Value]]:
        """For each neuron, E with it at +1 and at −1."""
        return [(self._energy_with(i, 1), self._energy_with(i, -1)) for i in range(len(self.state))]

    @cached_property
    def energies_after_flip(self) -> list[Value]:
        """For each neuron, E once it alone has flipped."""
        return [self._energy_with(i, -spin) for i, spin in enumerate(self.state)]

    @cached_property
    def choices(self) -> dict[str, NDArray[Any]]:
        """For each rule, what each neuron would become if it alone were updated."""
        neurons = range(len(self.state))
        by_energy = [equations.update(self.patterns, self.F, self.state, i) for i in neurons]
        by_gradient = [equations.gradient_update(self.patterns, self.slope, self.state, i) for i in neurons]
        return {"energy": np.array(by_energy), "gradient": np.array(by_gradient)}

    def flips(self, rule: str) -> NDArray[np.intp]:
        """The neurons that the rule would flip."""
        return np.flatnonzero(self.choices[rule] != self.state)

    def _energy_with(self, neuron: int, spin: int) -> Value:
        changed = self.state.copy()
        changed[neuron] = spin
        return self.energy(changed)


class MatrixForm(NamedTuple):
    """One state of Hopfield's network, as its matrix T sees it."""

    couplings: NDArray[Any]  # (N, N)
    field: NDArray[Any]  # (N,): Tσ
    energy: int  # −σᵀTσ
    flips: int  # how many neurons the field opposes


def matrix_form(patterns: NDArray[Any], state: NDArray[Any], *, diagonal: bool) -> MatrixForm:
    """Without the `diagonal`, no neuron pulls on itself."""
    couplings = equations.hebb_matrix(patterns)
    if not diagonal:
        np.fill_diagonal(couplings, 0)
    field = couplings @ state
    return MatrixForm(couplings, field, -state @ field, int(np.count_nonzero(field * state < 0)))


def quadratic_energy(patterns: NDArray[Any], state: NDArray[Any]) -> int:
    """−Σ m², which is Hopfield's energy as the overlaps see it."""
    return equations.energy(patterns, lambda x: x**2, state)


class Regrouping(NamedTuple):
    """σᵀTσ added up in the ways that lead to Σ m². Each comes to the same total."""

    by_neuron: NDArray[Any]  # (N,): Σ_j σ_i T_ij σ_j
    by_memory: NDArray[Any]  # (K,): Σ_ij (ξ_i σ_i)(ξ_j σ_j)
    overlaps: NDArray[Any]  # (K,): their squares are `by_memory`


def regrouping(patterns: NDArray[Any], state: NDArray[Any]) -> Regrouping:
    agreements = patterns * state
    return Regrouping(
        by_neuron=state * (equations.hebb_matrix(patterns) @ state),
        by_memory=np.einsum("mi,mj->m", agreements, agreements),
        overlaps=equations.overlaps(patterns, state),
    )
