"""Cutting a large array into blocks that are quick to work on."""

from typing import Any

from numpy.typing import NDArray

_CACHED_NUMBERS = 40_000


def row_blocks(overlaps: NDArray[Any]) -> list[NDArray[Any]]:
    """`overlaps` (count, K) in pieces that stay in the processor's cache while F is taken."""
    rows = max(1, _CACHED_NUMBERS // overlaps.shape[1])
    return [overlaps[start : start + rows] for start in range(0, max(1, len(overlaps)), rows)]
