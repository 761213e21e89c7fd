"""The "drawn" set: shapes learned from MNIST and from pen strokes, so that a stranger's drawing finds one like it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats, Spins

from .datasets import Images, to_spins
from .pad import BOX
from .pen_digits import Drawing, PenDigit, as_cues
from .pictures.masks import Mask, numbered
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

_WARPED_COPIES = 9  # With so many of each pen digit, they are about as numerous as MNIST's.
_WAVES = 4
_CANDIDATES = 60  # Each class starts with more shapes than it keeps.
# Each round is a pass over the examples: the size of its steps, and how many shapes of each class outlast it.
_ROUNDS = (
    (0.1, _CANDIDATES),
    (0.1, 56),
    (0.1, 52),
    (0.1, 48),
    (0.08, 45),
    (0.06, 43),
    (0.04, 42),
    (0.03, 41),
    (0.02, 41),
    (0.01, 41),
    (0.005, PER_CLASS),
)

_PIXELS_APART = np.abs(np.arange(28)[:, None] - np.arange(28))
# The blur stops at three pixels, because the tiny floats beyond that are slow to multiply.
_BLUR = np.where(_PIXELS_APART <= 3, np.exp(-0.5 * (_PIXELS_APART / 0.6) ** 2), 0).astype(np.float32)
_BLUR /= _BLUR.sum(axis=1, keepdims=True)


class _Candidates(NamedTuple):
    means: Rows
    classes: Labels
    areas: NDArray[np.intp]  # This is how many pixels of ink each shape has.

    def ink(self) -> Mask:
        """(count, 784): the darkest pixels of each mean, after a blur that smooths its outline.

        The area is fixed, because a shape that may fade wins stray digits by wasting away to a fragment.
        """
        blurred = (_BLUR @ self.means.reshape(-1, 28, 28) @ _BLUR.T).reshape(-1, 784)
        darkest_paper = np.sort(blurred)[np.arange(len(blurred)), -1 - self.areas]
        return blurred > darkest_paper[:, None]

    def clean_ink(self) -> Mask:
        return np.array([without_specks(shape).ravel() for shape in self.ink().reshape(-1, 28, 28)])


def _centred(points: Floats) -> Floats:
    """The points about the middle of their box, whose longer side becomes 1."""
    low, high = points.min(axis=0), points.max(axis=0)
    return (points - (low + high) / 2) / (high - low).max()


def warped(drawing: Drawing, rng: np.random.Generator) -> Drawing:
    """The drawing as another hand might make it: wobbled, turned, slanted, wider or narrower, and of another size."""
    points = _centred(np.vstack(drawing))
    frequencies = rng.normal(0, 3, (2, _WAVES))
    phases = rng.uniform(0, 2 * np.pi, _WAVES)
    amplitudes = rng.normal(0, 0.025, (_WAVES, 2))
    points += np.sin(points @ frequencies + phases) @ amplitudes
    turn, slant, widening = rng.normal(0, [0.08, 0.15, 0.17])
    points = points @ np.array([[np.exp(widening), turn], [slant - turn, 1]])
    size = rng.uniform(0.4, 0.9) * BOX
    stroke_ends = np.cumsum([len(stroke) for stroke in drawing])
    return np.split(BOX / 2 + size * _centred(points), stroke_ends[:-1])


def _sharpened(shapes: _Candidates, rows: Spins, labels: Labels, step: float, rng: np.random.Generator) -> _Candidates:
    for batch in batches(len(rows), rng):
        stored = to_spins(shapes.ink()).astype(np.float32)
        same_class = labels[batch, None] == shapes.classes
        move = sharpening_move(shapes.means, stored, rows[batch].astype(np.float32), same_class)
        shapes = shapes._replace(means=(shapes.means + step * move).clip(-1, 1))
    return shapes


def _count_marks(mask: Mask, diagonal: bool = True) -> int:
    return int(np.count_nonzero(numbered(mask, diagonal)[1]))


def _is_broken(shape: Mask, digit: int) -> bool:
    """Whether the shape is in pieces, or is a 0 or an 8 that encloses no paper."""
    has_loop = _count_marks(~shape, diagonal=False) > 1
    return _count_marks(shape) > 1 or (digit in (0, 8) and not has_loop)


def _most_useful(ink: Mask, digit: int, examples: Spins, count: int) -> list[int]:
    """Which `count` shapes of a digit to keep. Broken ones go first, and then those that its examples least miss."""
    overlaps = examples.astype(np.float32) @ to_spins(ink).T
    broken = np.array([_is_broken(shape, digit) for shape in ink.reshape(-1, 28, 28)])
    kept = list(range(len(ink)))
    while len(kept) > count:
        contest = overlaps[:, kept]
        second, best = np.sort(contest)[:, -2:].T
        # A shape that is rare, or much like another, leads by little in all.
        total_lead = np.bincount(contest.argmax(axis=1), best - second, len(kept))
        del kept[np.where(broken[kept], -1, total_lead).argmin()]
    return kept


def _pruned(shapes: _Candidates, rows: Spins, labels: Labels, count: int) -> _Candidates:
    ink = shapes.clean_ink()
    kept: list[int] = []
    for digit in range(10):
        members = np.flatnonzero(shapes.classes == digit)
        kept.extend(members[_most_useful(ink[members], digit, rows[labels == digit], count)])
    return _Candidates(shapes.means[kept], shapes.classes[kept], shapes.areas[kept])


def _learned(rows: Spins, labels: Labels, rng: np.random.Generator) -> _Candidates:
    means, classes = class_means(rows, labels, _CANDIDATES, rng)
    mean_areas = ((means + 1) / 2).sum(axis=1)
    shapes = _Candidates(means, classes, mean_areas.astype(np.intp))
    for step, count in _ROUNDS:
        shapes = _sharpened(shapes, rows, labels, step, rng)
        shapes = _pruned(shapes, rows, labels, count)
    return shapes


def drawn_digits(images: Images, labels: Labels, pen_digits: Sequence[PenDigit]) -> tuple[Mask, Labels]:
    """(400, 784) of ink, and their labels, which run from 0 to 9 in turn. The commonest shapes come first."""
    rng = np.random.default_rng(0)
    scanned = to_spins(images)
    written = as_cues(digit.strokes for digit in pen_digits)
    copies = as_cues(warped(digit.strokes, rng) for _ in range(_WARPED_COPIES) for digit in pen_digits)
    pen_labels = np.tile([digit.label for digit in pen_digits], 1 + _WARPED_COPIES)
    shapes = _learned(np.vstack([scanned, written, copies]), np.concatenate([labels, pen_labels]), rng)
    return commonest_first(shapes.clean_ink(), shapes.classes, np.vstack([scanned, written]))
