"""How unusual each digit's handwriting is. MNIST has few flagged 1s and crossed 7s; many people write them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats

_SAMPLE = 600
_NEIGHBOURS = 10


def rarity_odds(images: NDArray[np.uint8], labels: NDArray[Any], power: float) -> Floats:
    """(count,) odds of drawing each of `images` (count, 784). Every class keeps its share; within it, the odds
    go as the `power` of a digit's distance (one less the cosine) from its tenth nearest in a sample of the class.
    """
    odds = np.ones(len(images))
    for label in np.unique(labels):
        (members,) = (labels == label).nonzero()
        if len(members) > _NEIGHBOURS:
            shapes = images[members].astype(np.float32)
            shapes /= np.linalg.norm(shapes, axis=1, keepdims=True) + 1
            distances = 1 - shapes @ shapes[:_SAMPLE].T
            apart = np.partition(distances, _NEIGHBOURS, axis=1)[:, _NEIGHBOURS]
            # The strangest 2% are scribbles and wrong labels, so their odds are capped.
            cap = np.quantile(apart, 0.98) + 1e-3
            weights = apart.clip(1e-3, cap).astype(np.float64) ** power
            odds[members] = weights / weights.mean()
    return odds / odds.sum()
