"""Naming digits with no training: each stored digit carries its label as ten more neurons."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dam_core.checks import Spins
from dam_core.learning.classifier import CLASSES, DIGIT_PIXELS, checked_labels
from dam_core.memory.dense import DenseMemory


def with_labels(patterns: Spins, labels: ArrayLike) -> Spins:
    """(K, 794): the pixels, then +1 for the digit's label and −1 for the other nine."""
    label_spins = 2 * np.eye(CLASSES, dtype=np.int8)[checked_labels(labels, len(patterns))] - 1
    return np.hstack([patterns, label_spins])


def fill_labels(memory: DenseMemory, pixels: Spins, seed: int = 0) -> Any:
    """Recall from `pixels` (784,) or (count, 784), which are clamped, and ten unknown label neurons."""
    cue = np.concatenate([pixels, np.zeros((*pixels.shape[:-1], CLASSES), np.int8)], axis=-1)
    return memory.recall(cue, clamp=np.arange(DIGIT_PIXELS + CLASSES) < DIGIT_PIXELS, seed=seed)


def answers(states: Spins) -> NDArray[np.intp]:
    """(...): the one label neuron that is on, or −1 where none or several are."""
    on = states[..., DIGIT_PIXELS:] > 0
    return np.where(on.sum(axis=-1) == 1, on.argmax(axis=-1), -1)
