"""The update loop for one cue. It records every change."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats

from .blocks import CACHED_NUMBERS
from .plan import Indices, Plan
from .rules import Rule, follow
from .stored import Overlaps, has_zero

_MOST_ROWS_IN_A_PRODUCT = 10
_TOO_LONG_TO_COPY = 2000  # memories: a product for each neuron is then quicker than gathering a block's columns


class Sweep(NamedTuple):
    neurons: Indices  # those that changed, in order
    changes: Floats  # what was added to each


class Visits(NamedTuple):
    """A pass over the neurons: each in turn, its value before and after, and the drive that it saw."""

    neurons: Indices
    before: Floats
    after: Floats
    drives: Floats


class Path(NamedTuple):
    """A run as the changes that it made, sweep by sweep."""

    final: Floats
    sweeps: list[Sweep]
    settled: bool
    period: int = 0  # of the cycle that it entered, if any
    visits: Sequence[Visits] = ()  # of a settled run one at a time: for each sweep, and for the check that ended it
    overlaps: Overlaps | None = None  # (flips + 1, K), if they were computed on the way

    @property
    def flips(self) -> Indices:
        return np.concatenate([np.empty(0, np.intp), *(sweep.neurons for sweep in self.sweeps)])

    @property
    def changes(self) -> Floats:
        return np.concatenate([np.empty(0), *(sweep.changes for sweep in self.sweeps)])


def full_path(plan: Plan, cue: NDArray[Any]) -> Path:
    """With every memory in every sum."""
    loop = _one_at_a_time if plan.schedule == "async" else _all_at_once
    return loop(plan, cue.astype(plan.rule.tables.floats))


def _all_at_once(plan: Plan, state: Floats) -> Path:
    visited = [state.tobytes()]
    sweeps: list[Sweep] = []
    while True:
        following = plan.following(state)
        key = following.tobytes()
        settled = key == visited[-1]
        if settled or len(sweeps) == plan.max_sweeps:
            return Path(state, sweeps, settled)
        (changed,) = (following != state).nonzero()
        sweeps.append(Sweep(changed, (following - state)[changed]))
        if key in visited:
            return Path(following, sweeps, settled=False, period=len(visited) - visited.index(key))
        visited.append(key)
        state = following


def _one_at_a_time(plan: Plan, state: Floats) -> Path:
    overlaps = plan.rule.stored.overlaps(state)
    orders = plan.orders()
    sweeps: list[Sweep] = []
    visits: list[Visits] = []
    while True:
        choices, drives = plan.choices_and_drives(state, overlaps)
        if not np.count_nonzero(choices != state):
            free = slice(None) if plan.clamp is None else ~plan.clamp
            check = Visits(np.arange(len(state))[free], state[free], state[free], drives[free])
            return Path(state, sweeps, True, visits=[*visits, check])
        if len(sweeps) == plan.max_sweeps:
            return Path(state, sweeps, False)
        order = next(orders)
        # What a neuron would choose now is a good guess at what it will choose when its turn comes.
        visits.append(visit := Visits(order, state[order], choices[order], drives[order]))
        overlaps = _sweep(plan.rule, visit, overlaps)
        state[order] = visit.after
        changed = visit.after != visit.before
        sweeps.append(Sweep(order[changed], (visit.after - visit.before)[changed]))


def _sweep(rule: Rule, visits: Visits, overlaps: Overlaps) -> Overlaps:
    """Updates the neurons in turn, and returns the new overlaps.

    `after` and `drives` come in as guesses and leave as the result. A block is checked all at once, each
    neuron against the overlaps that the guessed flips before it would give. Up to and including the first wrong guess
    those overlaps are the true ones, so that much is exact.
    """
    order, before, after, drives = visits
    any_unknown = has_zero(before)
    longest = min(len(order), max(24, CACHED_NUMBERS // len(overlaps)))
    length = longest
    # Until the first flip nothing has changed, so the guesses before it are right.
    start = int((after != before).argmax())
    while start < len(order):
        block = slice(start, start + length)
        neurons, old, guess = order[block], before[block], after[block]
        changes = guess - old
        flips = changes != 0
        running = rule.stored.overlaps_along(overlaps, neurons[flips], changes[flips])
        # Each neuron sees the row of `running` that comes after the flips before it.
        rows = flips.cumsum() - flips

        terms = rule.tables.terms(running, any_unknown)
        drives[block] = drive = terms.drive(old, partial(_field_at_own_row, rule.columns, neurons, rows), rows)
        chosen = follow(drive, old)
        stops = chosen != guess
        if rule.tables.can_round:
            stops |= np.abs(drive) < terms.error_bound[rows]
        stop = int(stops.argmax())
        if not stops[stop]:
            # Every guess was right, so the next block may be longer.
            overlaps = running[-1]
            start += length
            length = min(longest, 2 * length)
            continue

        overlaps = running[rows[stop]]
        if abs(drive[stop]) < terms.error_bound[rows[stop]]:
            chosen[stop] = rule.exact_choice(neurons[stop], old[stop], overlaps)
        overlaps = overlaps + int(chosen[stop] - old[stop]) * rule.stored.spin_columns[neurons[stop]]
        # The choices beyond the stop are not final, but they are better guesses than the old ones.
        after[block] = chosen
        kept = stop + 1
        start += kept
        length = min(longest, max(longest // 4, 2 * kept))
    return overlaps


def _field_at_own_row(all_columns: Floats, neurons: Indices, rows: Indices, activations: Floats) -> Floats:
    """For neuron i of a block, its column times row `rows[i]` of the activations."""
    if activations.shape[1] >= _TOO_LONG_TO_COPY:
        pairs = zip(neurons.tolist(), rows.tolist(), strict=True)
        return np.array([all_columns[neuron].dot(activations[row]) for neuron, row in pairs])
    columns = all_columns.take(neurons, axis=0)
    if len(activations) > _MOST_ROWS_IN_A_PRODUCT:
        return np.einsum("ik,ik->i", columns, activations.take(rows, axis=0))
    # With few rows it is quicker to multiply each neuron with all of them than to copy its own.
    return (columns @ activations.T)[np.arange(len(rows)), rows]
