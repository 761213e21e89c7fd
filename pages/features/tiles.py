"""Small pictures of learned memories and of test digits."""

from collections.abc import Sequence

import numpy as np

import dam_core as dam
from dam_core.learning.classifier import DIGIT_PIXELS, to_pixels
from pages.kit.replies import Pictures, Tiles, pictures, weight_pictures
from pages.kit.settings import Changes
from pages.shared.cue import FRESH


def memory_pictures(model: dam.Classifier, chosen: int | slice | np.ndarray) -> Pictures:
    return weight_pictures(model.memories[chosen, :DIGIT_PIXELS])


def as_cue(index: int) -> Changes:
    """The settings that make a test digit the cue."""
    return FRESH | {"source": "unseen", "index": int(index) + 1}


def digit_tiles(indices: np.ndarray, captions: Sequence[str]) -> Tiles:
    """A click on one of these test digits makes it the cue."""
    images, _ = dam.load_digits("test")
    shown = pictures(to_pixels(images[indices]), "ink")
    return Tiles(shown, captions, [as_cue(index) for index in indices])
