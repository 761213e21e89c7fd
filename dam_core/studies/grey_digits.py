"""Grey digits as the memories and states of the softmax update."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats


def unit_length(images: NDArray[Any]) -> Floats:
    """(count, 784), all of one length, because otherwise the boldest digit would win whatever the cue."""
    rows = images.reshape(-1, 784).astype(np.float64)
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)
