"""Recall beside its simplest rival: looking up the stored pattern that is closest to the cue."""

from typing import NamedTuple

import numpy as np

from dam_core.checks import Spins
from dam_core.memory.dense import DenseMemory


class Endings(NamedTuple):
    """The shares of the cues that end in each way. They add up to 1."""

    on_nearest: float
    on_another: float
    on_none: float


def endings(memory: DenseMemory, cues: Spins) -> Endings:
    """Where the cues (count, N) end. If several memories tie for nearest, each of them counts as the nearest."""
    before, after = memory.overlaps(cues), memory.overlaps(memory.recall(cues).final)
    reached = after == cues.shape[1]
    on_nearest = (reached & (before == before.max(axis=1, keepdims=True))).any(axis=1)
    on_any = reached.any(axis=1)
    return Endings(float(np.mean(on_nearest)), float(np.mean(on_any & ~on_nearest)), float(np.mean(~on_any)))
