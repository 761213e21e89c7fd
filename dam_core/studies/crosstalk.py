"""Why capacity grows with n: the crosstalk of random memories, in units of one memory's own signal."""

from collections.abc import Iterable

import numpy as np

from dam_core.checks import Floats
from dam_core.memory.dense import DenseMemory
from dam_core.memory.interactions import Power

from . import capacity

MEMORIES_TRIED = 8


def samples_by_order(neurons: int, memories: int, orders: Iterable[int], seed: int) -> Floats:
    """(orders, samples): the crosstalk on every neuron of the first few memories, under each power."""
    stored = DenseMemory(capacity.random_patterns(memories, neurons, seed), Power(2))
    tried = np.arange(min(MEMORIES_TRIED, memories))
    by_order = [capacity.signal_and_crosstalk(stored.with_interaction(Power(n)), tried) for n in orders]
    return np.array([samples.ravel() for samples in by_order])


def root_mean_square(samples: Floats) -> Floats:
    """The typical size of the crosstalk, along the last axis."""
    return np.sqrt((samples**2).mean(axis=-1))


def share_flipped(samples: Floats) -> float:
    """The share of neurons whose crosstalk beats the signal. A tie at −1 holds, even if rounding puts it below."""
    return float(np.mean(samples < -1 - 1e-9))
