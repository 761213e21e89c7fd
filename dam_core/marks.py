"""The two operations on shapes that cleaning a picture needs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def spread(plane: NDArray[Any], radius: int, keep: np.ufunc = np.maximum) -> NDArray[Any]:
    """The largest value within `radius` of each pixel, or with `np.minimum` the smallest."""
    for _ in range(2):
        wide, reach = plane[np.arange(-radius, len(plane) + radius).clip(0, len(plane) - 1)], 1
        while reach <= 2 * radius:
            stride = min(reach, 2 * radius + 1 - reach)
            wide, reach = keep(wide[stride:], wide[:-stride]), reach + stride
        plane = wide.T
    return plane


def main_marks(region: NDArray[np.bool_], mass: NDArray[Any], share: float) -> NDArray[np.bool_]:
    """The connected parts of `region` that hold at least `share` of the `mass` of the heaviest."""
    numbers = region * np.arange(1, region.size + 1, dtype=np.int32).reshape(region.shape)
    while not np.array_equal(numbers, grown := spread(numbers, 1) * region):  # each part takes its largest number
        numbers = grown
    totals = np.bincount(numbers.ravel(), mass.ravel())
    return region & (totals[numbers] >= share * totals.max())
