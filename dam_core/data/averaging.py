"""The default memories: averages of similar MNIST digits, so that a stranger's drawing finds one that is like it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dam_core.learning.distortion import distort
from dam_core.learning.rarity import rarity_odds

from .datasets import Images, to_spins
from .pictures.framing import frame_with_window
from .pictures.masks import numbered

Rows = NDArray[np.float32]
PER_CLASS = 40


def _cluster_means(rows: Rows, count: int, rng: np.random.Generator) -> Rows:
    """k-means."""
    means = rows[rng.choice(len(rows), count, replace=False)]
    for _ in range(25):
        # |row − mean|² is smallest where row · mean − |mean|² / 2 is largest.
        nearest = (rows @ means.T - (means**2).sum(axis=1) / 2).argmax(axis=1)
        members = np.eye(count, dtype=np.float32)[nearest]
        sizes = members.sum(axis=0)
        # The old mean counts a little, so that a cluster with no members stays where it is.
        means = (members.T @ rows + 1e-3 * means) / (sizes[:, None] + 1e-3)
    return means


def _sharpened(means: Rows, classes: NDArray[Any], rows: Rows, labels: NDArray[Any], rng: np.random.Generator) -> Rows:
    """Learning vector quantisation: a mean leans towards the digits of its class that it nearly lost, and away from
    those of other classes that it nearly won. The overlaps are those of the thresholded means, as they will be stored.
    """
    for _ in range(8):
        for batch in np.array_split(rng.permutation(len(rows)), len(rows) // 500):
            overlaps = rows[batch] @ np.sign(means).T
            share = np.exp(0.06 * (overlaps - overlaps.max(axis=1, keepdims=True)))
            own = share * (labels[batch, None] == classes) + 1e-30
            towards = own / own.sum(axis=1, keepdims=True)
            away = 0.9 * share / share.sum(axis=1, keepdims=True)
            weights = towards - away
            # Each mean moves by the sum over the digits of weight × (digit − mean).
            move = weights.T @ rows[batch] - weights.sum(axis=0)[:, None] * means
            means = (means + 0.05 * move).clip(-1, 1)
    return means


def _without_specks(shape: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Sharpening leaves specks. A mark stays if it has at least a fifth of the area of the largest."""
    numbers, areas = numbered(shape)
    return shape & (areas[numbers] >= 0.2 * areas.max())


def averaged_digits(images: Images, labels: NDArray[Any]) -> tuple[NDArray[np.bool_], NDArray[np.uint8]]:
    """(400, 784) of ink, and their labels, which run from 0 to 9 in turn. The commonest shapes come first."""
    rng = np.random.default_rng(0)
    flat = images.reshape(len(images), -1)
    drawn = rng.choice(len(flat), 2 * len(flat), p=rarity_odds(flat, labels, 7))
    # They are framed again, so that they have the one stroke width that a framed drawing has.
    warped = (row for part in np.array_split(drawn, 50) for row in distort(flat[part], 0.8, rng))
    framed = [frame_with_window(row.reshape(28, 28).astype(np.uint8))[0] for row in warped]
    rows = to_spins(framed).astype(np.float32)
    means = np.vstack([_cluster_means(rows[labels[drawn] == digit], PER_CLASS, rng) for digit in range(10)])
    classes = np.repeat(np.arange(10, dtype=np.uint8), PER_CLASS)
    shapes = _sharpened(means, classes, rows, labels[drawn], rng).reshape(-1, 28, 28) > 0
    ink = np.array([_without_specks(shape).ravel() for shape in shapes])
    nearest = (to_spins(flat).astype(np.float32) @ to_spins(ink).T).argmax(axis=1)
    popularity = np.bincount(nearest, minlength=len(ink)).reshape(10, PER_CLASS)
    ranked_in_class = np.argsort(-popularity, kind="stable")
    first_of_class = PER_CLASS * np.arange(10)[:, None]
    order = (first_of_class + ranked_in_class).T.ravel()
    return ink[order], classes[order]
