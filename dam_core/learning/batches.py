"""Two ways to deal an epoch's images into batches. Each gives a list of arrays of indices.

With `odds`, one for each image, the images are drawn at random by those odds and may repeat.
"""

import math

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats

Indices = NDArray[np.intp]


def shuffled_batches(labels: Indices, size: int, odds: Floats | None, rng: np.random.Generator) -> list[Indices]:
    count = len(labels)
    order = rng.permutation(count) if odds is None else rng.choice(count, count, p=odds)
    return np.array_split(order, math.ceil(count / size))


def balanced_batches(labels: Indices, size: int, odds: Floats | None, rng: np.random.Generator) -> list[Indices]:
    """The paper's way: the classes that are present share each batch equally, so 1,000 digits are 100 of each."""
    classes = np.unique(labels)
    batch_count = math.ceil(len(labels) / size)
    per_class = max(1, min(size, len(labels)) // len(classes))
    shape = batch_count, per_class
    shares = []
    for label in classes:
        members = np.flatnonzero(labels == label)
        if odds is None:
            # A class that runs out starts again from its first image.
            shares.append(np.resize(rng.permutation(members), shape))
        else:
            shares.append(rng.choice(members, shape, p=odds[members] / odds[members].sum()))
    return list(np.hstack(shares))
