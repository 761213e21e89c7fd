"""How many random memories fit: the paper's formulas, and the measurements to hold against them."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dam_core import checks
from dam_core.checks import Floats, Spins
from dam_core.data.limits import MOST_NEURONS
from dam_core.memory import corrupt
from dam_core.memory.dense import DenseMemory
from dam_core.memory.interactions import MAX_N, ExactInteraction, Interaction

CLASSICAL_LOAD = 0.138  # K / N at which Hopfield's network collapses
MOST_RANDOM_WEIGHTS = 40_000_000  # N × K; they take 9 bytes each
_STARTS_AT_ONCE = 500


def _log_crosstalk_factor(n: int) -> float:
    """ln (2n − 3)!!"""
    n = checks.whole_number("n", n, 2, MAX_N)
    return sum(math.log(odd) for odd in range(1, 2 * n - 2, 2))


def perfect_capacity(neurons: int, n: int) -> float:
    """Eq. 6: K = Nⁿ⁻¹ / (2 (2n − 3)!! ln N), up to which a memory is stable with no error. Capped at 10³⁰⁰."""
    log_neurons = math.log(checks.whole_number("neurons", neurons, 2, 10**9))
    log_capacity = (n - 1) * log_neurons - _log_crosstalk_factor(n) - math.log(2 * log_neurons)
    return math.exp(min(690, log_capacity))


def predicted_error(neurons: int, memories: int, n: int) -> float:
    """The chance that one neuron of a memory is unstable under a power: Q(z), z² = Nⁿ⁻¹ / ((2n − 3)!! K)."""
    log_z = ((n - 1) * math.log(neurons) - _log_crosstalk_factor(n) - math.log(memories)) / 2
    z = math.exp(min(log_z, 10))  # Q is 0 long before this cap, which keeps exp from overflowing.
    return math.erfc(z / math.sqrt(2)) / 2


def random_patterns(count: int, neurons: int, seed: int = 0, stream: int = 0) -> Spins:
    """(count, N) of ±1. With one seed, a larger count begins with every smaller one."""
    neurons = checks.whole_number("neurons", neurons, 2, MOST_NEURONS)
    count = checks.whole_number("memories", count, 1, 10**9)
    if count * neurons > MOST_RANDOM_WEIGHTS:
        needed = f"{count:,} memories of {neurons:,} neurons need about {9e-9 * count * neurons:,.1f} GB"
        raise ValueError(f"{needed}; the limit for N × K is {MOST_RANDOM_WEIGHTS:,}")
    rng = np.random.default_rng([checks.checked_seed(seed), 2, stream])
    return np.where(rng.random((count, neurons), np.float32) < 0.5, np.int8(1), np.int8(-1))


def stores_inverses(interaction: Interaction, neurons: int = MOST_NEURONS) -> bool:
    """Whether −ξ has the energy of ξ, as it has under an even F."""
    return interaction.is_even(neurons)


def _batches(starts: int, memories: int) -> Iterator[range]:
    """The numbers of the starts, in batches whose overlaps take a bounded amount of memory."""
    size = max(1, min(_STARTS_AT_ONCE, 10_000_000 // memories))
    starts = checks.whole_number("starts", starts, 1, 10**8)
    return (range(first, min(first + size, starts)) for first in range(0, starts, size))


def random_starts(interaction: Interaction, neurons: int, memories: int, starts: int, seed: int = 0) -> NDArray[Any]:
    """(starts,): the largest overlap with any memory after eq. 4 has run from a random state (Fig. 4).

    An even F stores −ξ with every ξ, so there an inverse counts as its memory.
    """
    memory = DenseMemory(random_patterns(memories, neurons, seed), interaction)
    inverses_count = stores_inverses(interaction, len(memory.columns))
    largest = []
    for batch in _batches(starts, memories):
        cues = random_patterns(len(batch), neurons, seed, 1 + batch.start)
        overlaps = memory.overlaps(memory.recall(cues, seed=seed + batch.start).final)
        if inverses_count:
            overlaps = np.abs(overlaps)
        largest.append(overlaps.max(axis=1).astype(np.int16))
    return np.concatenate(largest).astype(np.int64)


def noisy_starts(memory: DenseMemory, noise: float, starts: int, seed: int = 0) -> NDArray[Any]:
    """(starts,): a memory gets a `noise` share of flips and is recalled; this is the final overlap with it."""
    count = len(memory.patterns)
    order = np.random.default_rng([checks.checked_seed(seed), 3]).permutation(count)
    finals = []
    for batch in _batches(starts, count):
        sources = memory.patterns[order[np.array(batch) % count]]
        cues = [
            corrupt.flip(source, noise, seed * starts + index) for index, source in zip(batch, sources, strict=True)
        ]
        finals.append((memory.recall(cues, seed=seed).final * sources).sum(axis=1))
    return np.concatenate(finals)


def one_neuron_error(interaction: Interaction, neurons: int, memories: int, starts: int, seed: int = 0) -> float:
    """The share of neurons that eq. 4 would flip, over up to `starts` of the memories."""
    memory = DenseMemory(random_patterns(memories, neurons, seed), interaction)
    tried = min(starts, memories)
    unstable = 0
    for batch in _batches(tried, memories):
        states = memory.patterns[batch.start : batch.stop]
        unstable += int(np.count_nonzero(memory.choices(states) != states))
    return unstable / (tried * neurons)


def half_capacity(interaction: Interaction, neurons: int, guess: float, starts: int, seed: int = 0) -> float:
    """K½ of Fig. 5, at which half the random starts end exactly on a memory.

    K steps away from `guess` by a factor of 1.25 until the share crosses a half, and the crossing is interpolated.
    """

    def share_above_half(memories: int) -> float:
        return float(np.mean(random_starts(interaction, neurons, memories, starts, seed) == neurons)) - 0.5

    count = max(1, round(guess))
    excess = share_above_half(count)
    while True:
        next_count = math.ceil(count * 1.25) if excess >= 0 else math.floor(count / 1.25)
        if next_count < 1:
            return 0.0
        states = 2.0 ** min(neurons, 60)
        if next_count > states / 8:
            raise ValueError(f"{neurons} neurons have so few states that starts end on memories by chance; use more")
        next_excess = share_above_half(next_count)
        if (next_excess >= 0) != (excess >= 0):
            part_of_the_step = excess / (excess - next_excess)
            return float(count * (next_count / count) ** part_of_the_step)
        count, excess = next_count, next_excess


def signal_and_crosstalk(memory: DenseMemory, indices: ArrayLike) -> NDArray[Any]:
    """(count, N): with the state on each of these memories, the push of the others on every neuron, in units of
    the memory's own. Positive helps. Below −1 the crosstalk beats the signal, and eq. 4 flips the neuron.
    """
    states = memory.patterns[np.asarray(indices)]
    overlaps = memory.overlaps(states)
    # Flipping a neuron lowers the overlap of each memory that agrees with the state there, and raises the others'.
    reward = _rewards(memory, overlaps)
    loss_if_agreeing = reward - _rewards(memory, overlaps - 2)
    loss_if_differing = reward - _rewards(memory, overlaps + 2)

    own = np.arange(len(states)), np.asarray(indices)
    signal = loss_if_agreeing[own][:, None]
    if (signal <= 0).any():
        raise ValueError("F does not rise from the overlap N − 2 to N, so a memory has no signal of its own")
    loss_if_agreeing[own] = loss_if_differing[own] = 0
    # With s = σ_i ξ_i = ±1, a memory's loss is half of (the sum of its two losses + s × their difference).
    sums = (loss_if_agreeing + loss_if_differing).sum(axis=1, keepdims=True)
    differences = states * ((loss_if_agreeing - loss_if_differing) @ memory.columns.T)
    return (sums + differences) / (2 * signal)


def _rewards(memory: DenseMemory, overlaps: NDArray[Any]) -> Floats:
    """F on one scale for all overlaps up to N + 2."""
    if isinstance(memory.prepared, ExactInteraction):
        return memory.prepared.value(overlaps, reference=len(memory.columns) + 2)
    return memory.prepared.value(overlaps)
