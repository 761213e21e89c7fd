"""The "digits" set: averages of similar MNIST digits."""

import numpy as np

from dam_core.learning.distortion import distort
from dam_core.learning.rarity import rarity_odds

from .datasets import Images, to_spins
from .pictures.framing import frame_with_window
from .pictures.masks import Mask
from .quantisation import (
    PER_CLASS,
    Labels,
    Rows,
    batches,
    class_means,
    commonest_first,
    sharpening_move,
    without_specks,
)


def _sharpened(means: Rows, classes: Labels, rows: Rows, labels: Labels, rng: np.random.Generator) -> Rows:
    for _ in range(8):
        for batch in batches(len(rows), rng):
            move = sharpening_move(means, np.sign(means), rows[batch], labels[batch, None] == classes)
            means = (means + 0.05 * move).clip(-1, 1)
    return means


def averaged_digits(images: Images, labels: Labels) -> tuple[Mask, Labels]:
    """(400, 784) of ink, and their labels, which run from 0 to 9 in turn. The commonest shapes come first."""
    rng = np.random.default_rng(0)
    flat = images.reshape(len(images), -1)
    drawn = rng.choice(len(flat), 2 * len(flat), p=rarity_odds(flat, labels, 7))
    # They are framed again, so that they have the one stroke width that a framed drawing has.
    warped = (row for part in np.array_split(drawn, 50) for row in distort(flat[part], 0.8, rng))
    framed = [frame_with_window(row.reshape(28, 28).astype(np.uint8))[0] for row in warped]
    rows = to_spins(framed).astype(np.float32)
    means, classes = class_means(rows, labels[drawn], PER_CLASS, rng)
    shapes = _sharpened(means, classes, rows, labels[drawn], rng).reshape(-1, 28, 28) > 0
    ink = np.array([without_specks(shape).ravel() for shape in shapes])
    return commonest_first(ink, classes, to_spins(flat))
