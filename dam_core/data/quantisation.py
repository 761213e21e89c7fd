"""The steps by which many digits are reduced to a few typical shapes of each class."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Spins

from .datasets import to_spins
from .pictures.masks import Mask, numbered

Rows = NDArray[np.float32]
Labels = NDArray[Any]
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


def class_means(rows: NDArray[Any], labels: Labels, count: int, rng: np.random.Generator) -> tuple[Rows, Labels]:
    """`count` cluster means of each class, all the 0s first, and the class of each."""
    means = [_cluster_means(rows[labels == digit].astype(np.float32), count, rng) for digit in range(10)]
    return np.vstack(means), np.repeat(np.arange(10, dtype=np.uint8), count)


def batches(count: int, rng: np.random.Generator) -> list[NDArray[np.intp]]:
    """The numbers below `count`, shuffled, about 500 at a time."""
    return np.array_split(rng.permutation(count), count // 500)


def sharpening_move(means: Rows, stored: Rows, rows: Rows, same_class: Mask) -> Rows:
    """Learning vector quantisation: a mean leans towards the digits of its class that it nearly lost, and away from
    those of other classes that it nearly won.

    The contest is between the means as they will be `stored`, in ±1. `same_class` is (rows, means).
    """
    overlaps = rows @ stored.T
    share = np.exp(0.06 * (overlaps - overlaps.max(axis=1, keepdims=True)))
    own = share * same_class + 1e-30
    towards = own / own.sum(axis=1, keepdims=True)
    away = 0.9 * share / share.sum(axis=1, keepdims=True)
    weights = towards - away
    # Each mean moves by the sum over the digits of weight × (digit − mean).
    return weights.T @ rows - weights.sum(axis=0)[:, None] * means


def without_specks(shape: Mask) -> Mask:
    """Sharpening leaves specks. A mark stays if it has at least a fifth of the area of the largest."""
    numbers, areas = numbered(shape)
    return shape & (areas[numbers] >= 0.2 * areas.max())


def commonest_first(ink: Mask, classes: Labels, digits: Spins) -> tuple[Mask, Labels]:
    """Shapes that are grouped by class, reordered so that the classes take turns.

    Within a class, the shape that is nearest to the most `digits` comes first.
    """
    nearest = (digits.astype(np.float32) @ to_spins(ink).T).argmax(axis=1)
    popularity = np.bincount(nearest, minlength=len(ink)).reshape(10, PER_CLASS)
    ranked_in_class = np.argsort(-popularity, kind="stable")
    first_of_class = PER_CLASS * np.arange(10)[:, None]
    order = (first_of_class + ranked_in_class).T.ravel()
    return ink[order], classes[order]
