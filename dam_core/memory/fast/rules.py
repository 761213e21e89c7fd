"""The two update rules: floats decide nearly every neuron, and exact arithmetic decides the near ties."""

import numpy as np

from dam_core.checks import Floats

from .prepared import Prepared, exact_total
from .tables import Terms, cached_tables

RULES = ("energy", "gradient")


def check_rule(name: str) -> None:
    if name not in RULES:
        raise ValueError(f"rule must be 'energy' or 'gradient', not {name!r}")


def follow(drive: Floats, current: Floats) -> Floats:
    """The sign of the drive. A tie keeps the neuron as it is."""
    return np.where(drive, np.sign(drive), current)


class Rule:
    """The energy rule (eq. 4) or the gradient rule, σ_i ← sign h_i, over `columns` (N, K) = ξ transposed."""

    def __init__(self, columns: Floats, F: Prepared, name: str) -> None:
        check_rule(name)
        self.columns = columns
        self.F = F
        self.name = name
        self.tables = cached_tables(F, name, *columns.shape)

    def drives(self, states: Floats, overlaps: Floats) -> Floats:
        """The drive on every neuron of `states` (N,) or (count, N), in floats."""
        return self._drives(states, self.tables.terms(overlaps, any_unknown=not states.all()))

    def choices(self, states: Floats, overlaps: Floats) -> Floats:
        """What each neuron would become if it alone were updated."""
        terms = self.tables.terms(overlaps, any_unknown=not states.all())
        drives = self._drives(states, terms)
        chosen = follow(drives, states)
        if self.tables.can_round:
            near_ties = np.abs(drives) < terms.error_bound[..., None]
            for place in zip(*near_ties.nonzero(), strict=True):
                row, neuron = place[:-1], place[-1]
                chosen[place] = self.exact_choice(neuron, states[place], overlaps[row])
        return chosen

    def exact_choice(self, neuron: int, current: float, overlaps: Floats) -> float:
        """The new value of one neuron, straight from the rule's definition."""
        column = self.columns[neuron]
        if self.name == "energy":
            others = overlaps - column * current
            either_way = np.concatenate([others + column, others - column])
            signs = np.repeat([1, -1], len(column))
            drive = exact_total(self.F, either_way, signs)
        else:
            drive = exact_total(self.F, overlaps, column, slope=True)
        if drive == 0:
            return current
        return 1 if drive > 0 else -1

    def _drives(self, states: Floats, terms: Terms) -> Floats:
        return terms.drive(states, lambda activations: activations @ self.columns.T, rows=np.s_[..., None])
