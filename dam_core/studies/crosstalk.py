"""Why capacity grows with n: the crosstalk of random memories, in units of one memory's own signal."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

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


def flipped(samples: Floats) -> NDArray[np.bool_]:
    """Where the crosstalk beats the signal. A tie at −1 holds, even if rounding puts it below."""
    return samples < -1 - 1e-9


def share_flipped(samples: Floats) -> float:
    """The share of neurons whose crosstalk beats the signal."""
    return float(np.mean(flipped(samples)))


class Estimate(NamedTuple):
    """The steps of the paper's argument for eq. 6, in which memory μ pulls on a neuron with m_μⁿ⁻¹."""

    signal: float
    moment: int  # (2n − 3)!!: the mean of a standard Gaussian's power 2n − 2
    crosstalk: float  # its root mean square
    safe_z_squared: float  # the square of signal / crosstalk at which e^(−z²/2) is 1 / N

    @property
    def ratio(self) -> float:
        return self.crosstalk / self.signal


def estimate(neurons: int, memories: int, n: int) -> Estimate:
    """It takes the other memories' overlaps as Gaussian and their number as K, so it holds for a large N and K."""
    signal = float(neurons) ** (n - 1)
    moment = math.prod(range(1, 2 * n - 2, 2))
    return Estimate(signal, moment, math.sqrt(moment * memories * signal), 2 * math.log(neurons))
