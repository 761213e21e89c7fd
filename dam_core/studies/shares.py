"""How a total is divided among the memories."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def shares_of(weights: NDArray[Any]) -> NDArray[Any]:
    """Signed parts of a whole, along the last axis. They are all 0 where every weight is."""
    total = np.abs(weights).sum(axis=-1, keepdims=True)
    return weights / np.where(total, total, 1)
