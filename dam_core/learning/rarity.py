"""How unusual each digit's handwriting is. MNIST has few flagged 1s and crossed 7s; many people write them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats

_SAMPLE, _NEIGHBOURS = 600, 10


def style_odds(images: NDArray[np.uint8], labels: NDArray[Any], power: float) -> Floats:
    """(count,) odds of drawing each of `images` (count, 784). Every class keeps its share; within it, the odds
    go as the `power` of a digit's distance (one less the cosine) from its tenth nearest in a sample of the class.
    """
    odds = np.ones(len(images))
    for label in np.unique(labels):
        (members,) = (labels == label).nonzero()
        if len(members) > _NEIGHBOURS:
            shapes = images[members].astype(np.float32)
            shapes /= np.linalg.norm(shapes, axis=1, keepdims=True) + 1
            apart = np.partition(1 - shapes @ shapes[:_SAMPLE].T, _NEIGHBOURS, axis=1)[:, _NEIGHBOURS]
            # The very strangest are scribbles and wrong labels, so they get no more than the next.
            weights = apart.clip(1e-3, np.quantile(apart, 0.98) + 1e-3).astype(np.float64) ** power
            odds[members] = weights / weights.mean()
    return odds / odds.sum()
