"""The landscape between three memories: where each blend of them ends, and the energy on the way between two."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats, Spins
from dam_core.memory.dense import DenseMemory

NEAR_PIXELS = 8  # This is 1% of a digit.


class BlendEndings(NamedTuple):
    cues: Spins  # (count, N)
    finals: Spins  # (count, N)
    parents: NDArray[np.intp]  # (count,): the memory within `NEAR_PIXELS` of each end, or −1


def all_mixes(parts: int) -> NDArray[Any]:
    """(count, 3): every way to divide `parts` among three parents."""
    return np.array([(a, b, parts - a - b) for a in range(parts, -1, -1) for b in range(parts - a, -1, -1)])


def blends(parents: Spins, mixes: NDArray[Any], seed: int) -> Spins:
    """(count, N): `parents` (3, N) in the proportions of `mixes` (count, 3).

    Each pixel comes from one parent, because a thresholded average would give only four different states.
    """
    neurons = parents.shape[1]
    # Every blend uses the same draw for a pixel, so that neighbouring blends differ little.
    draws = np.random.default_rng(seed).permutation(neurons) / neurons
    bounds = mixes.cumsum(axis=1)[:, :2] / mixes.sum(axis=1, keepdims=True)
    donors = (draws >= bounds[..., None]).sum(axis=1)
    return parents[donors, np.arange(neurons)]


def endings(memory: DenseMemory, mixes: NDArray[Any], seed: int) -> BlendEndings:
    """Recalls each blend of the memory's three patterns, with all neurons updated at once."""
    cues = blends(memory.patterns, mixes, seed)
    finals = memory.recall(cues, schedule="sync").final
    overlaps = memory.overlaps(finals)
    near = overlaps.max(axis=1) >= cues.shape[1] - 2 * NEAR_PIXELS
    return BlendEndings(cues, finals, np.where(near, overlaps.argmax(axis=1), -1))


def levels_between(memory: DenseMemory, steps: int, seed: int) -> Floats:
    """(steps + 1,): the energy levels of the blends that lead from the first memory to the second."""
    second = np.arange(steps + 1)
    mixes = np.column_stack([steps - second, second, np.zeros_like(second)])
    return memory.energy(blends(memory.patterns, mixes, seed))


def has_ridge(levels: Floats) -> bool:
    """Whether the energy is somewhere higher than at both ends."""
    return bool(levels.max() > max(levels[0], levels[-1]))
