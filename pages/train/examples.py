"""A few of the digits that a run learns from."""

from functools import lru_cache

import numpy as np

import dam_core as dam
from dam_core.learning.classifier import to_pixels
from pages.kit.replies import Tiles, pictures

from .settings import TrainSettings

SHOWN_EXAMPLES = 20


@lru_cache(maxsize=16)
def tiles(digits: str) -> Tiles:
    """They come from the smallest set that a run can pick from, so every run on these digits has them."""
    images, labels = dam.load_digits("train", min(TrainSettings.examples.options))
    chosen = np.flatnonzero(np.isin(labels, [int(digit) for digit in digits]))[:SHOWN_EXAMPLES]
    return Tiles(pictures(to_pixels(images[chosen]), "ink"))
