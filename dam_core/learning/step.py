"""The paper's learning step (eq. 13)."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .classifier import Weights


def take_step(
    weights: Weights, velocity: Weights, gradient: NDArray[Any], momentum: float, size: np.float32 | Weights
) -> None:
    """Eq. 13, in place. Each array has a row for each memory, and `size` is ε, for all columns or for each.

        V ← p V − gradient        ξ ← ξ + ε V / max |V|, clipped to −1…1

    The maximum is taken within each memory, so every memory moves equally far however small its gradient is.
    `gradient` is overwritten, which saves making an array of its size for every batch.
    """
    velocity *= np.float32(momentum)
    velocity -= gradient
    largest = np.maximum(velocity.max(axis=1, keepdims=True), -velocity.min(axis=1, keepdims=True))
    # The velocity of a memory with no gradient decays into denormal floats, which are slow, so it is set to 0.
    velocity[largest[:, 0] < 1e-33] = 0
    scale = size / (largest + np.float32(1e-30))
    weights += np.multiply(velocity, scale, out=gradient)
    weights.clip(-1, 1, out=weights)
