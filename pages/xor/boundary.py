"""The line where a sampled output changes sign, traced between the samples so that it is smooth."""

import numpy as np

from dam_core.checks import Floats

_CELL_CORNERS = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])  # (column, row), in order round a cell


def segments(samples: Floats) -> Floats:
    """(count, 2, 2): the ends of each piece of the line, as (column, row). A region of zeros has no line round it."""
    corners = np.stack([samples[:-1, :-1], samples[:-1, 1:], samples[1:, 1:], samples[1:, :-1]])
    rows, columns = np.nonzero((corners > 0).any(axis=0) & (corners < 0).any(axis=0))
    here = corners[:, rows, columns].T
    there = np.roll(here, -1, axis=1)
    cells, sides = np.nonzero((here > 0) != (there > 0))
    shares = here[cells, sides] / (here[cells, sides] - there[cells, sides])
    starts, ends = _CELL_CORNERS[sides], _CELL_CORNERS[(sides + 1) % 4]
    crossings = np.column_stack([columns, rows])[cells] + starts + shares[:, None] * (ends - starts)
    # A cell has two crossings, or four at a saddle. Opposite sides go first, so that a saddle is drawn as a cross.
    return crossings[np.lexsort((sides % 2, cells))].reshape(-1, 2, 2)
