"""Random warps of training digits: a slant, a turn, a stretch, a wobble and a heavier or lighter pen."""

import math

import numpy as np
from numpy.typing import NDArray

SIDE = 28
_GROUP = 25  # So many digits share one warp, which lets resampling copy whole rows of an array at a time.
_AXIS = np.arange(SIDE, dtype=np.float32)
_GRID = np.stack(np.meshgrid(_AXIS, _AXIS, indexing="ij")).reshape(2, -1) - (SIDE - 1) / 2
_BLUR = np.exp(-((_AXIS[:, None] - _AXIS) ** 2) / (2 * 4.5**2))
_BLUR /= np.linalg.norm(_BLUR, axis=1, keepdims=True)  # Blurred white noise then keeps a deviation of 1.


def _source_points(warps: int, strength: float, rng: np.random.Generator) -> NDArray[np.float32]:
    """(warps, 2, 784): the row and column from which each output pixel is read."""
    turn, slant, tall, wide, down, across = strength * rng.normal(size=(6, warps))
    linear = np.array([[1 + 0.07 * tall, 0.12 * turn], [0.15 * slant - 0.12 * turn, 1 + 0.12 * wide]])
    shift = 0.5 * np.stack([down, across], axis=1)[..., None]
    wobble = 1.1 * strength * _BLUR @ rng.standard_normal((warps, 2, SIDE, SIDE), np.float32) @ _BLUR.T
    points = linear.transpose(2, 0, 1) @ _GRID + shift + wobble.reshape(warps, 2, -1) + (SIDE - 1) / 2
    return points.astype(np.float32)


def distort(images: NDArray[np.uint8], strength: float, rng: np.random.Generator) -> NDArray[np.float32]:
    """(count, 784) grey levels, warped and resampled bilinearly. Strength 1 is as far as a digit stays itself."""
    count = len(images)
    warps = math.ceil(count / _GROUP)
    grouped = np.resize(images, (warps, _GROUP, SIDE, SIDE))
    # A border of paper catches the points that fall outside. It is wider at the far sides, for their neighbours.
    padded = np.zeros((warps, SIDE + 3, SIDE + 3, _GROUP), np.float32)
    padded[:, 1:-2, 1:-2] = grouped.transpose(0, 2, 3, 1)
    rows = padded.reshape(-1, _GROUP)

    points = np.clip(_source_points(warps, strength, rng) + 1, 0, SIDE + 1)
    corner = points.astype(np.intp)
    down, across = (points - corner.astype(np.float32)).transpose(1, 0, 2)[..., None]
    # This is the row of `rows` that holds the pixel above and to the left of each point.
    index = (np.arange(warps)[:, None] * (SIDE + 3) + corner[:, 0]) * (SIDE + 3) + corner[:, 1]

    def along_row(start: NDArray[np.intp]) -> NDArray[np.float32]:
        left = rows.take(start, axis=0)
        return left + across * (rows.take(start + 1, axis=0) - left)

    upper = along_row(index)
    lower = along_row(index + SIDE + 3)
    warped = upper + down * (lower - upper)
    pen_weight = np.exp(strength * rng.normal(0.1, 0.15, (warps, 1, _GROUP)))
    warped *= pen_weight.astype(np.float32)
    return np.minimum(warped, 255).transpose(0, 2, 1).reshape(-1, SIDE * SIDE)[:count]
