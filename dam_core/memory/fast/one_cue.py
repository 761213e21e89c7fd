"""The update loop for one cue. It records every change."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats

from .plan import Indices, Plan
from .rules import Rule, follow

_LONGEST_BLOCK = 256
# Row i has ones in its first i places. Multiplied with a list of changes, it sums those before change i.
_SUM_OF_EARLIER = np.tri(_LONGEST_BLOCK + 1, _LONGEST_BLOCK, -1)


class Sweep(NamedTuple):
    neurons: Indices  # those that changed, in order
    changes: Floats  # what was added to each


class Path(NamedTuple):
    """A run as the changes that it made, sweep by sweep."""

    final: Floats
    sweeps: list[Sweep]
    settled: bool
    period: int = 0  # of the cycle that it entered, if any


def path_from(plan: Plan, cue: NDArray[Any]) -> Path:
    loop = _one_at_a_time if plan.schedule == "async" else _all_at_once
    return loop(plan, cue.astype(np.float64))


def running_overlaps(overlaps: Floats, changes: Floats, columns: Floats) -> Floats:
    """(len(changes) + 1, K): the overlaps before each of up to 256 changes, and after the last."""
    count = len(changes)
    running = (_SUM_OF_EARLIER[: count + 1, :count] * changes) @ columns
    running += overlaps
    return running


def _all_at_once(plan: Plan, state: Floats) -> Path:
    visited = [state.tobytes()]
    sweeps: list[Sweep] = []
    while True:
        following = plan.choices(state, state @ plan.rule.columns)
        key = following.tobytes()
        settled = key == visited[-1]
        if settled or len(sweeps) == plan.max_sweeps:
            return Path(state, sweeps, settled)
        changed = np.flatnonzero(following != state)
        sweeps.append(Sweep(changed, (following - state)[changed]))
        if key in visited:
            return Path(following, sweeps, settled=False, period=len(visited) - visited.index(key))
        visited.append(key)
        state = following


def _one_at_a_time(plan: Plan, state: Floats) -> Path:
    overlaps = state @ plan.rule.columns
    orders = plan.orders()
    sweeps: list[Sweep] = []
    while True:
        choices = plan.choices(state, overlaps)
        settled = not (choices != state).any()
        if settled or len(sweeps) == plan.max_sweeps:
            return Path(state, sweeps, settled)
        order = next(orders)
        before = state[order]
        # What a neuron would choose now is a good guess at what it will choose when its turn comes.
        after = choices[order]
        overlaps = _sweep(plan.rule, order, before, after, overlaps)
        state[order] = after
        changed = after != before
        sweeps.append(Sweep(order[changed], (after - before)[changed]))


def _sweep(rule: Rule, order: Indices, before: Floats, after: Floats, overlaps: Floats) -> Floats:
    """Updates the neurons of `order` in turn, and returns the new overlaps.

    `after` comes in as a guess at the result and leaves as the result. A block is checked in one matrix product, each
    neuron against the overlaps that the guessed flips before it would give. Up to and including the first wrong guess
    those overlaps are the true ones, so that much is exact.
    """
    any_unknown = not before.all()
    # With many memories a block is shorter, so that it stays in the processor's cache.
    longest = min(_LONGEST_BLOCK, max(24, 80_000 // len(overlaps)))
    length = longest
    # Until the first flip nothing has changed, so the guesses before it are right.
    start = int((after != before).argmax())
    while start < len(order):
        block = slice(start, start + length)
        columns = rule.columns.take(order[block], axis=0)
        old, guess = before[block], after[block]
        changes = guess - old
        flips = changes != 0
        running = running_overlaps(overlaps, changes[flips], columns[flips])
        # Each neuron sees the row of `running` that comes after the flips before it.
        rows = flips.cumsum() - flips

        terms = rule.tables.terms(running, any_unknown)
        drive = terms.drive(old, partial(_field_at_own_row, columns, rows), rows)
        chosen = follow(drive, old)
        near_tie = np.abs(drive) < terms.error_bound[rows]
        stops = (chosen != guess) | near_tie
        stop = int(stops.argmax())
        if not stops[stop]:
            # Every guess was right, so the next block may be longer.
            overlaps = running[-1]
            start += length
            length = min(longest, 2 * length)
            continue

        overlaps = running[rows[stop]]
        if near_tie[stop]:
            chosen[stop] = rule.exact_choice(order[start + stop], old[stop], overlaps)
        overlaps = overlaps + (chosen[stop] - old[stop]) * columns[stop]
        # The choices beyond the stop are not final, but they are better guesses than the old ones.
        after[block] = chosen
        kept = stop + 1
        start += kept
        length = min(longest, max(longest // 4, 2 * kept))
    return overlaps


def _field_at_own_row(columns: Floats, rows: Indices, activations: Floats) -> Floats:
    """For neuron i of a block, its column times row `rows[i]` of the activations."""
    return (columns @ activations.T)[np.arange(len(rows)), rows]
