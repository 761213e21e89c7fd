"""Putting ink on a coarse or oblong grid, where a pen's stroke can be much thinner than a cell."""

import numpy as np
from PIL import Image

from dam_core.data.datasets import Images

from .masks import Mask, bounds, stroke_width

Window = tuple[float, float, float, float]  # left, top, right and bottom, in the ink's pixels


def stretched_for(ink: Images, shape: tuple[int, int]) -> Images:
    """The picture as it must be on a square, so that it has its own proportions once that square has `shape`."""
    rows, columns = shape
    height, width = ink.shape
    size = round(width * max(1, rows / columns)), round(height * max(1, columns / rows))
    return np.asarray(Image.fromarray(ink).resize(size, Image.Resampling.NEAREST))


def window_around(ink: Mask, target: Mask) -> Window:
    """The window in which the ink fills the box of `target`, with its outermost strokes through the outermost cells."""
    pen = stroke_width(ink)
    spans = [max(span.stop - span.start - pen, 1.0) for span in bounds(ink)]
    cells = [length / max(box.stop - box.start - 1, 1) for length, box in zip(spans, bounds(target), strict=True)]
    edges = []
    for span, box, cell, count in zip(bounds(ink), bounds(target), cells, target.shape, strict=True):
        if cell < max(cells) / 3:  # a thin shape, such as an I, stays thin
            cell = max(cells)
        first = (span.start + span.stop) / 2 - ((box.start + box.stop) // 2 + (box.stop - box.start) % 2 / 2) * cell
        edges.append((first, first + count * cell))
    (top, bottom), (left, right) = edges
    return left, top, right, bottom


def inked_cells(ink: Mask, window: Window, shape: tuple[int, int]) -> Mask:
    """A cell is ink if it is half covered, or if a stroke goes half way across it."""
    rows, columns = shape
    left, top, right, bottom = window
    fine = Image.fromarray(ink).transform((32 * columns, 32 * rows), Image.Transform.EXTENT, window)
    covered = np.asarray(fine).reshape(rows, 32, columns, 32).mean(axis=(1, 3))
    cell = max((right - left) / columns, (bottom - top) / rows)
    return covered > min(1, stroke_width(ink) / cell) * 0.45
