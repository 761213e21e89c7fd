"""A world small enough to draw: unit vectors in three dimensions, with E = −Σ_μ [cos θ_μ]₊ⁿ.

A point of the unit disc stands for a point of the upper hemisphere; its distance from the centre is the angle
from the pole, with 1 for a right angle.
"""

from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats
from dam_core.memory.interactions import Rectified

_UNSORTED = -2
# No two of these points of a cell share a row or a column, so they measure a border at any angle finely.
_WITHIN_CELL = (np.array([(index, 3 * index % 8) for index in range(8)]) + 0.5) / 8


def lift(points: Floats) -> Floats:
    """(..., 2) in the disc to (..., 3) on the hemisphere. A point outside the disc goes to the equator."""
    radius = np.maximum(np.linalg.norm(points, axis=-1, keepdims=True), 1e-12)
    angle = np.minimum(radius, 1) * np.pi / 2
    return np.concatenate([points / radius * np.sin(angle), np.cos(angle)], axis=-1)


def flatten(vectors: Floats) -> Floats:
    across = np.maximum(np.linalg.norm(vectors[..., :2], axis=-1, keepdims=True), 1e-12)
    return vectors[..., :2] / across * np.arctan2(across, vectors[..., 2:]) / (np.pi / 2)


@cache
def grid(size: int) -> tuple[Floats, NDArray[np.bool_]]:
    """(size², 3) vectors, row by row over the disc's square, and which of them lie inside the disc."""
    axis = (np.arange(size) + 0.5) / size * 2 - 1
    points = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
    return lift(points), np.linalg.norm(points, axis=1) <= 1


def _cells_of(vectors: Floats, size: int) -> NDArray[np.intp]:
    """(count,): the point of `grid(size)` that each vector is nearest to."""
    column, row = ((flatten(vectors) + 1) / 2 * size).astype(np.intp).clip(0, size - 1).T
    return row * size + column


def parting_order(angle: float) -> float:
    """Two memories alone, this far apart, have separate valleys for every n above this."""
    return float(1 / max(np.sin(angle / 2) ** 2, 1e-12))


def _angle(cosine: float) -> float:
    """Rounding can take the cosine of two unit vectors just beyond ±1."""
    return float(np.arccos(np.clip(cosine, -1, 1)))


class World:
    """`memories` (K, 3) of unit vectors under a rectified power."""

    def __init__(self, memories: Floats, n: int) -> None:
        self.memories, self._power = memories, Rectified(n)

    def energy(self, vectors: Floats) -> Floats:
        return -self._power.value(self.memories @ vectors.T).sum(axis=0)

    def update(self, vectors: Floats) -> Floats:
        """(count, 3): the gradient rule, turning each state to point along its field. F is convex, so E cannot rise."""
        overlaps = self.memories @ vectors.T
        field = self.memories.T @ self._power.slope(overlaps, np.maximum(overlaps.max(axis=0), 1e-9))
        length = np.sqrt((field * field).sum(axis=0))
        return np.where(length > 1e-9, field / np.maximum(length, 1e-9), vectors.T).T

    def path(self, start: Floats, max_steps: int = 400, tolerance: float = 2e-5) -> Floats:
        """(steps + 1, count, 3), until no state moves."""
        states = [start]
        while len(states) <= max_steps and np.abs((moved := self.update(states[-1])) - states[-1]).max() > tolerance:
            states.append(moved)
        return np.array(states)

    def even_path(self, start: Floats, steps: int) -> Floats:
        """(steps + 1, 3): the updates from `start` (3,) jump, so this takes even steps along the line through them."""
        jumps = flatten(self.path(start[None])[:, 0])
        lengths = np.linalg.norm(np.diff(jumps, axis=0), axis=1)
        covered = np.append(0, lengths.cumsum())
        wanted = np.linspace(0, covered[-1], steps + 1)
        return lift(np.column_stack([np.interp(wanted, covered, along) for along in jumps.T]))

    def nearest_memory(self, vector: Floats) -> tuple[int, float]:
        """The memory that is nearest to `vector` (3,), and the angle between them."""
        cosines = self.memories @ vector
        return int(cosines.argmax()), _angle(cosines.max())

    def closest_pair(self) -> tuple[int, int, float]:
        """The two memories that are closest together, and the angle between them. There must be at least two."""
        pairs = combinations(range(len(self.memories)), 2)
        cosines = {(first, second): self.memories[first] @ self.memories[second] for first, second in pairs}
        first, second = max(cosines, key=cosines.__getitem__)
        return first, second, _angle(cosines[first, second])

    def basins(self, size: int) -> tuple[Floats, NDArray[Any]]:
        """The floors of the valleys (count, 3), and for each point of `grid(size)` its valley, or −1 on flat ground.

        Each point hands on to the cell that a few updates take it to; only the cells where that stops are run out.
        """
        vectors = grid(size)[0]
        for _ in range(3):
            vectors = self.update(vectors)
        following = _cells_of(vectors, size)
        for _ in range(7):
            following = following[following]
        cells, cell_of = np.unique(following, return_inverse=True)
        # The memories start too, since a valley can be narrower than a cell. The nudge moves a start off a ridge.
        starts = flatten(np.vstack([vectors[cells], self.memories])) + np.array([3e-3, 2e-3])
        ends = self.path(lift(starts))[-1]
        floors: list[Floats] = []
        valley = np.where(self.is_flat(ends), -1, _UNSORTED)
        for end in np.argsort(self.energy(ends)):
            if valley[end] == _UNSORTED:
                (rest,) = (valley == _UNSORTED).nonzero()
                valley[rest[~self.ridge_between(ends[end], ends[rest])]] = len(floors)
                floors.append(ends[end])
        return np.array(floors).reshape(-1, 3), valley[cell_of]

    def basin_shares(self, valleys: NDArray[Any], count: int) -> Floats:
        """(count + 1, size, size): how much of each cell drains into each valley, and last how much is flat.

        `valleys` (size, size) is from `basins`. A cell on a border is tried at several points, which a few updates
        take away from the border, to where `valleys` can be trusted.
        """
        size = len(valleys)
        shares = np.zeros((count + 1, size * size))
        shares[valleys.ravel(), np.arange(size * size)] = 1
        around = np.pad(valleys, 1, mode="edge")
        neighbours = around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]
        rows, columns = np.any([valleys != each for each in neighbours], axis=0).nonzero()
        points = (np.column_stack([columns, rows])[:, None] + _WITHIN_CELL) / size * 2 - 1
        vectors = lift(points.reshape(-1, 2))
        for _ in range(10):
            vectors = self.update(vectors)
        reached = valleys.ravel()[_cells_of(vectors, size)].reshape(len(rows), len(_WITHIN_CELL))
        labels = np.append(np.arange(count), -1)
        shares[:, rows * size + columns] = (reached == labels[:, None, None]).mean(axis=2)
        return shares.reshape(-1, size, size)

    def is_flat(self, vectors: Floats) -> NDArray[np.bool_]:
        """(count,): where every memory is a right angle away or more, so that nothing pulls."""
        return (self.memories @ vectors.T).max(axis=0) <= 1e-9

    def ridge_between(self, floor: Floats, others: Floats) -> NDArray[np.bool_]:
        """(count,): whether the energy rises and then falls on the way from `floor` to each of `others`.

        Distance cannot tell valleys apart: two that have only just parted lie as close together as one likes.
        """
        along = np.linspace(0, 1, 48)[:, None, None]
        way = floor + along * (others - floor)
        way /= np.maximum(np.linalg.norm(way, axis=-1, keepdims=True), 1e-12)
        energies = self.energy(way.reshape(-1, 3)).reshape(len(along), -1)
        lowest_before = np.minimum.accumulate(energies)
        lowest_after = np.minimum.accumulate(energies[::-1])[::-1]
        return (energies - np.maximum(lowest_before, lowest_after)).max(axis=0) > 1e-12
