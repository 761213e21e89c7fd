"""The update loop: one neuron at a time or all at once, for one cue or for many in step."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats

from .rules import Rule, Votes, follow

Held = NDArray[np.bool_] | None
Indices = NDArray[np.intp]

_LONGEST_BLOCK = 256
_BEFORE = np.tri(_LONGEST_BLOCK + 1, _LONGEST_BLOCK, -1)  # times a list of changes: the sum of those before each


class Path(NamedTuple):
    """A run as the changes that it made, sweep by sweep."""

    final: Floats
    sweeps: list[tuple[Indices, Floats]]  # the neurons that changed, in order, and by how much
    settled: bool
    period: int = 0  # of the cycle that it entered, if any


def running_overlaps(overlaps: Floats, changes: Floats, columns: Floats) -> Floats:
    """(len(changes) + 1, K): the overlaps before each of up to 256 changes, and after the last."""
    count = len(changes)
    running = (_BEFORE[: count + 1, :count] * changes) @ columns
    running += overlaps
    return running


def _orders(neurons: int, held: Held, seed: int) -> Iterator[Indices]:
    """A fresh random order for each sweep. It depends on the seed alone, so two settings can share one."""
    rng = np.random.default_rng(seed)
    order = np.arange(neurons)
    while True:
        rng.shuffle(order)
        yield order if held is None else order[~held[order]]


def _wishes(rule: Rule, states: Floats, overlaps: Floats, held: Held) -> Floats:
    chosen = rule.choices(states, overlaps)
    return chosen if held is None else np.where(held, states, chosen)


def _sweep(rule: Rule, order: Indices, before: Floats, after: Floats, overlaps: Floats) -> Floats:
    """Updates the neurons of `order` in turn. `after` comes in as a guess at the result and leaves as the result.

    A block is checked in one matrix product, each neuron against the overlaps that the guessed flips before it
    would give. Up to and including the first wrong guess those overlaps are the true ones, so that much is exact.
    """
    unknown = not before.all()
    longest = min(_LONGEST_BLOCK, max(24, 80_000 // len(overlaps)))
    start, length = int((after != before).argmax()), longest
    while start < len(order):
        block = slice(start, start + length)
        columns, old, guess = rule.columns.take(order[block], axis=0), before[block], after[block]
        changes = guess - old
        flips = changes != 0
        running = running_overlaps(overlaps, changes[flips], columns[flips])
        seen = flips.cumsum() - flips  # the row of `running` that each neuron sees
        own = np.arange(len(old)), seen

        votes = rule.votes(running, unknown)
        drive = (columns @ votes.pull.T)[own] - old * votes.hold[seen]
        if votes.fill is not None:
            drive = np.where(old, drive, (columns @ votes.fill.T)[own])
        chosen = follow(drive, old)
        doubtful = np.abs(drive) < votes.doubt[seen]
        stops = (chosen != guess) | doubtful
        last = int(stops.argmax())
        if stops[last]:
            if doubtful[last]:
                chosen[last] = rule.exact_choice(order[start + last], old[last], running[seen[last]])
            overlaps = running[seen[last]] + (chosen[last] - old[last]) * columns[last]
            after[block] = chosen
            start, length = start + last + 1, min(longest, max(longest // 4, 2 * last + 2))
        else:
            overlaps, start, length = running[-1], start + length, min(longest, 2 * length)
    return overlaps


def one_at_a_time(rule: Rule, state: Floats, held: Held, seed: int, max_sweeps: int) -> Path:
    overlaps = state @ rule.columns
    orders = _orders(len(state), held, seed)
    sweeps: list[tuple[Indices, Floats]] = []
    while True:
        wishes = _wishes(rule, state, overlaps, held)
        settled = not (wishes != state).any()
        if settled or len(sweeps) == max_sweeps:
            return Path(state, sweeps, settled)
        order = next(orders)
        before, after = state[order], wishes[order]
        overlaps = _sweep(rule, order, before, after, overlaps)
        state[order] = after
        changed = after != before
        sweeps.append((order[changed], (after - before)[changed]))


def all_at_once(rule: Rule, state: Floats, held: Held, seed: int, max_sweeps: int) -> Path:
    visited = [state.tobytes()]
    sweeps: list[tuple[Indices, Floats]] = []
    while True:
        wishes = _wishes(rule, state, state @ rule.columns, held)
        key = wishes.tobytes()
        if key == visited[-1] or len(sweeps) == max_sweeps:
            return Path(state, sweeps, key == visited[-1])
        (changed,) = (wishes != state).nonzero()
        sweeps.append((changed, (wishes - state)[changed]))
        if key in visited:
            return Path(wishes, sweeps, False, len(visited) - visited.index(key))
        visited.append(key)
        state = wishes


def _sweep_together(rule: Rule, order: Indices, states: Floats, overlaps: Floats) -> None:
    """One sweep of many states in place. Only the rows that flip look their votes up again."""
    unknown = not states.all()
    votes = rule.votes(overlaps, unknown)
    for neuron in order:
        column, old = rule.columns[neuron], states[:, neuron]
        drive = votes.pull @ column - old * votes.hold
        if votes.fill is not None:
            drive = np.where(old, drive, votes.fill @ column)
        chosen = follow(drive, old)
        if rule.rounds:
            for row in (np.abs(drive) < votes.doubt).nonzero()[0]:
                chosen[row] = rule.exact_choice(neuron, old[row], overlaps[row])
        (rows,) = (chosen != old).nonzero()
        if len(rows):
            moved = overlaps[rows]
            moved += (chosen - old)[rows, None] * column
            overlaps[rows], states[:, neuron] = moved, chosen
            _replace_rows(votes, rows, rule.votes(moved, unknown))


def _replace_rows(votes: Votes, rows: Indices, fresh: Votes) -> None:
    for whole, part in zip(votes, fresh, strict=True):
        if whole is not None:
            whole[rows] = part


def finals_one_at_a_time(rule: Rule, states: Floats, held: Held, seed: int, max_sweeps: int) -> Floats:
    """Where each of `states` (count, N) ends: what `one_at_a_time` gives for each."""
    moving = np.arange(len(states))
    for _, order in zip(range(max_sweeps), _orders(states.shape[1], held, seed), strict=False):
        current = states[moving]
        overlaps = current @ rule.columns
        restless = (_wishes(rule, current, overlaps, held) != current).any(axis=1)
        moving, current = moving[restless], current[restless]
        if not len(moving):
            break
        _sweep_together(rule, order, current, overlaps[restless])
        states[moving] = current
    return states


def finals_all_at_once(rule: Rule, states: Floats, held: Held, seed: int, max_sweeps: int) -> Floats:
    """Where each of `states` (count, N) ends: what `all_at_once` gives for each."""
    moving = np.arange(len(states))
    visited = [states.astype(np.int8)]
    while len(moving) and len(visited) <= max_sweeps:
        current = states[moving]
        states[moving] = _wishes(rule, current, current @ rule.columns, held)
        latest = states.astype(np.int8)
        moving = moving[~np.any([(past[moving] == latest[moving]).all(axis=1) for past in visited], axis=0)]
        visited.append(latest)
    return states


SCHEDULES = {"async": (one_at_a_time, finals_one_at_a_time), "sync": (all_at_once, finals_all_at_once)}
