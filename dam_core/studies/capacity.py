"""How many random memories fit: the paper's formulas, and the measurements to hold against them."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dam_core import checks
from dam_core.checks import Spins
from dam_core.data.limits import MOST_NEURONS
from dam_core.memory import corrupt
from dam_core.memory.dense import DenseMemory
from dam_core.memory.interactions import MAX_N, Interaction

CLASSICAL_LOAD = 0.138  # K / N at which Hopfield's network collapses
MOST_WEIGHTS = 40_000_000  # N × K; they take 9 bytes each
_STARTS_AT_ONCE = 500


def _log_crosstalk_factor(n: int) -> float:
    """ln (2n − 3)!!"""
    return sum(math.log(odd) for odd in range(1, 2 * checks.whole_number("n", n, 2, MAX_N) - 2, 2))


def perfect_capacity(neurons: int, n: int) -> float:
    """Eq. 6: K = Nⁿ⁻¹ / (2 (2n − 3)!! ln N), up to which a memory is stable with no error. Capped at 10³⁰⁰."""
    log_neurons = math.log(checks.whole_number("neurons", neurons, 2, 10**9))
    return math.exp(min(690, (n - 1) * log_neurons - _log_crosstalk_factor(n) - math.log(2 * log_neurons)))


def predicted_error(neurons: int, memories: int, n: int) -> float:
    """The chance that one neuron of a memory is unstable under a power: Q(z), z² = Nⁿ⁻¹ / ((2n − 3)!! K)."""
    log_z = ((n - 1) * math.log(neurons) - _log_crosstalk_factor(n) - math.log(memories)) / 2
    return math.erfc(math.exp(min(log_z, 10)) / math.sqrt(2)) / 2


def random_patterns(count: int, neurons: int, seed: int = 0, stream: int = 0) -> Spins:
    """(count, N) of ±1. With one seed, a larger count begins with every smaller one."""
    neurons = checks.whole_number("neurons", neurons, 2, MOST_NEURONS)
    count = checks.whole_number("memories", count, 1, 10**9)
    if count * neurons > MOST_WEIGHTS:
        needed = f"{count:,} memories of {neurons:,} neurons need about {9e-9 * count * neurons:,.1f} GB"
        raise ValueError(f"{needed}; the limit for N × K is {MOST_WEIGHTS:,}")
    rng = np.random.default_rng([checks.checked_seed(seed), 2, stream])
    return np.where(rng.random((count, neurons), np.float32) < 0.5, np.int8(1), np.int8(-1))


def stores_inverses(interaction: Interaction) -> bool:
    return bool(np.ptp(interaction.value(np.array([-1.0, 1.0]), 1.0)) == 0)


def _batches(starts: int, memories: int) -> Iterator[range]:
    size = max(1, min(_STARTS_AT_ONCE, 10_000_000 // memories))
    starts = checks.whole_number("starts", starts, 1, 10**8)
    return (range(first, min(first + size, starts)) for first in range(0, starts, size))


def random_starts(interaction: Interaction, neurons: int, memories: int, starts: int, seed: int = 0) -> NDArray[Any]:
    """(starts,): the largest overlap with any memory after eq. 4 has run from a random state (Fig. 4).

    An even power stores −ξ with every ξ, so there an inverse counts as its memory.
    """
    memory = DenseMemory(random_patterns(memories, neurons, seed), interaction)
    largest = []
    for batch in _batches(starts, memories):
        cues = random_patterns(len(batch), neurons, seed, 1 + batch.start)
        overlaps = memory.overlaps(memory.recall(cues, seed=seed + batch.start).final)
        largest.append((np.abs(overlaps) if stores_inverses(interaction) else overlaps).max(axis=1).astype(np.int16))
    return np.concatenate(largest).astype(np.int64)


def noisy_starts(memory: DenseMemory, noise: float, starts: int, seed: int = 0) -> NDArray[Any]:
    """(starts,): a memory gets a `noise` share of flips and is recalled; this is the final overlap with it."""
    count = len(memory.patterns)
    order, finals = np.random.default_rng([checks.checked_seed(seed), 3]).permutation(count), []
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
    tried = [memory.patterns[batch.start : batch.stop] for batch in _batches(min(starts, memories), memories)]
    return sum(np.count_nonzero(memory.choices(part) != part) for part in tried) / (min(starts, memories) * neurons)


def half_capacity(interaction: Interaction, neurons: int, guess: float, starts: int, seed: int = 0) -> float:
    """K½ of Fig. 5, at which half the random starts end exactly on a memory.

    K steps away from `guess` by a factor of 1.25 until the share crosses a half, and the crossing is interpolated.
    """

    def excess(memories: int) -> float:
        return float(np.mean(random_starts(interaction, neurons, memories, starts, seed) == neurons)) - 0.5

    here = max(1, round(guess))
    above = excess(here)
    while True:
        there = math.ceil(here * 1.25) if above >= 0 else math.floor(here / 1.25)
        if there < 1:
            return 0.0
        if there > 2.0 ** min(neurons, 60) / 8:
            raise ValueError(f"{neurons} neurons have so few states that starts end on memories by chance; use more")
        beyond = excess(there)
        if (beyond >= 0) != (above >= 0):
            return float(here * (there / here) ** (above / (above - beyond)))
        here, above = there, beyond


def signal_and_crosstalk(memory: DenseMemory, indices: ArrayLike) -> NDArray[Any]:
    """(count, N): with the state on each of these memories, the push of the others on every neuron, in units of
    the memory's own. Positive helps. Below −1 the crosstalk beats the signal, and eq. 4 flips the neuron.
    """
    states = memory.patterns[np.asarray(indices)]
    overlaps, own = memory.overlaps(states), (np.arange(len(states)), np.asarray(indices))
    kept, lower, higher = (memory.interaction.value(overlaps + change, states.shape[1] + 2) for change in (0, -2, 2))
    # Flipping a neuron lowers the overlap of each memory that agrees with the state there, and raises the others'.
    agreeing, differing = kept - lower, kept - higher
    signal = agreeing[own][:, None]
    agreeing[own] = differing[own] = 0
    shared = (agreeing + differing).sum(axis=1, keepdims=True)
    return (shared + states * ((agreeing - differing) @ memory.columns.T)) / (2 * signal)
