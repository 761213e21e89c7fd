"""How widely activity is spread over the memories."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from dam_core import checks


def effective_count(weights: ArrayLike) -> Any:
    """(Σ|w|)² / Σw² along the last axis: how many equal weights would be as spread out. 0 if all are 0."""
    sizes = np.abs(checks.numbers("weights", weights), dtype=np.float64)
    # Relative to the largest, the squares can neither overflow nor vanish.
    largest = sizes.max(axis=-1, keepdims=True, initial=0)
    sizes /= np.where(largest, largest, 1)
    squares = np.einsum("...k,...k", sizes, sizes)
    return sizes.sum(axis=-1) ** 2 / np.where(squares, squares, 1)
