"""The two update rules: which way the memories drive each neuron.

Overlaps are integers, so F is a table. Floats decide nearly every neuron; one whose drive is within
the rounding error of 0 is decided again in exact arithmetic, so no tie is ever broken by noise.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats
from dam_core.memory.interactions import Exact, Interaction

RULES = ("energy", "gradient")
_SMALLEST = 1e-290  # table entries below this count as lost to underflow


class Votes(NamedTuple):
    """What the memories say at some overlaps. Neuron i's drive is ξ_i · pull − σ_i · hold, or ξ_i · fill if unknown."""

    pull: Floats  # (..., K)
    hold: Floats  # (...)
    fill: Floats | None  # (..., K); None if no neuron is unknown
    doubt: Floats  # (...): a bound on the rounding error of any drive


@lru_cache(maxsize=256)
def _tables(interaction: Interaction, rule: str, neurons: int, memories: int) -> tuple[Floats, ...]:
    """The four fields of `Votes` for one memory at each overlap. A negative overlap indexes from the end."""
    overlaps = np.arange(-neurons - 2, neurons + 3)
    function = interaction.value if rule == "energy" else interaction.slope
    values = function(overlaps, interaction.table_reference(neurons + 2))
    values[np.abs(values) < _SMALLEST] = 0
    if rule == "energy":
        # Eq. 4 sums F(m) − F(m − 2s) with s = ξ_i σ_i = ±1, and any function of such an s is linear in s.
        below, here, above = values[:-4], values[2:-2], values[4:]
        pull, hold, fill = (above - below) / 2, (above + below) / 2 - here, values[3:-1] - values[1:-3]
    else:
        pull, hold, fill = values[2:-2], np.zeros(2 * neurons + 1), values[2:-2]
    # Each of K terms is off by at most 2000 roundings (exp of up to 1300), and summing them adds K more.
    doubt = memories * ((memories + 2000) * 1e-15 * np.abs(values[4:]) + 4 * _SMALLEST)
    doubt[interaction.silent(overlaps[4:]) | interaction.sums_exactly(neurons + 2, memories)] = 0
    return tuple(np.roll(table, -neurons) for table in (pull, hold, fill, doubt))


def exact_total(
    interaction: Interaction, overlaps: NDArray[Any], weights: NDArray[Any] | None = None, *, slope: bool = False
) -> Exact:
    """Σ weight · F(m) exactly. Equal overlaps are merged first, which leaves few terms."""
    lowest = int(overlaps.min())
    counts = np.bincount((overlaps - lowest).astype(np.intp), weights).astype(np.int64)
    (levels,) = counts.nonzero()
    return interaction.exact_sum((levels + lowest).tolist(), counts[levels].tolist(), slope=slope)


class Rule:
    """The energy rule (eq. 4) or the gradient rule, σ_i ← sign h_i, over `columns` (N, K) = ξ transposed."""

    def __init__(self, columns: Floats, interaction: Interaction, name: str) -> None:
        if name not in RULES:
            raise ValueError(f"rule must be 'energy' or 'gradient', not {name!r}")
        self.columns, self.interaction, self.name = columns, interaction, name
        self._pull, self._hold, self._fill, self._doubt = _tables(interaction, name, *columns.shape)
        self.rounds = bool(self._doubt[len(columns)])

    def votes(self, overlaps: Floats, unknown: bool) -> Votes:
        index = overlaps.astype(np.intp)
        peak = self.interaction.strength(index).max(axis=-1) if self.rounds else index[..., 0]
        hold = self._hold.take(index).sum(axis=-1)
        return Votes(self._pull.take(index), hold, self._fill.take(index) if unknown else None, self._doubt[peak])

    def exact_choice(self, neuron: int, current: float, overlaps: Floats) -> float:
        """The new value of one neuron, straight from the rule's definition."""
        column = self.columns[neuron]
        if self.name == "energy":
            others = overlaps - column * current
            both = np.concatenate([others + column, others - column])
            drive = exact_total(self.interaction, both, np.repeat([1, -1], len(column)))
        else:
            drive = exact_total(self.interaction, overlaps, column, slope=True)
        return 1 if drive > 0 else -1 if drive < 0 else current

    def drives(self, states: Floats, overlaps: Floats) -> tuple[Floats, Floats]:
        """The drive on every neuron of `states` (N,) or (count, N), and the bound on its rounding error."""
        votes = self.votes(overlaps, not states.all())
        drive = votes.pull @ self.columns.T - states * votes.hold[..., None]
        if votes.fill is not None:
            drive = np.where(states, drive, votes.fill @ self.columns.T)
        return drive, votes.doubt[..., None]

    def choices(self, states: Floats, overlaps: Floats) -> Floats:
        """What each neuron would become if it alone were updated."""
        drive, doubt = self.drives(states, overlaps)
        chosen = follow(drive, states)
        if self.rounds:
            for place in zip(*(np.abs(drive) < doubt).nonzero(), strict=True):
                chosen[place] = self.exact_choice(place[-1], states[place], overlaps[place[:-1]])
        return chosen


def follow(drive: Floats, current: Floats) -> Floats:
    """The sign of the drive. A tie keeps the neuron as it is."""
    return np.where(drive, np.sign(drive), current)
