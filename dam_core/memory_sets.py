"""Named patterns that people bring: read from their files, and saved in a versioned file of ours."""

import io
import math
import os
import re
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import archives, checks
from .checks import Spins
from .data import to_spins
from .limits import MOST_VALUES
from .tables import check_size, read_table

FILE_VERSION = 1
LONGEST_NAME = 60
_LABEL_ARRAYS = ("names", "labels", "y", "y_train")
_PATTERN_ARRAYS = ("patterns", "memories", "images", "x", "X", "x_train")


@dataclass(frozen=True, eq=False)
class MemorySet:
    """`patterns` (K, N) of ±1, with a name for each."""

    patterns: Spins
    names: tuple[str, ...]

    def __post_init__(self) -> None:
        patterns = checks.spins("memories", self.patterns, unknown=False)
        if patterns.ndim != 2 or len(self.names) != len(patterns):
            raise ValueError(f"{len(self.names)} names do not fit memories of the shape {patterns.shape}")
        check_size(*patterns.shape)
        object.__setattr__(self, "patterns", patterns)
        tidy = (re.sub(r"[\s\x00-\x1f\ud800-\udfff]+", " ", str(name)).strip()[:LONGEST_NAME] for name in self.names)
        object.__setattr__(self, "names", tuple(tidy))

    def __len__(self) -> int:
        return len(self.patterns)

    def joined(self, *others: "MemorySet") -> "MemorySet":
        sets = [each for each in (self, *others) if len(each)] or [self]
        for other in sets:
            if (neurons := other.patterns.shape[1]) != sets[0].patterns.shape[1]:
                raise ValueError(
                    f"patterns of {neurons:,} values cannot join patterns of {sets[0].patterns.shape[1]:,}"
                )
        return MemorySet(np.vstack([each.patterns for each in sets]), tuple(n for each in sets for n in each.names))

    def to_bytes(self) -> bytes:
        about = {"neurons": self.patterns.shape[1], "names": self.names}
        return archives.pack("memory set", FILE_VERSION, about, bits=np.packbits(self.patterns > 0, axis=1))

    def save(self, path: str | os.PathLike[str]) -> None:
        archives.write_whole(path, self.to_bytes())

    @classmethod
    def load(cls, source: archives.Source) -> "MemorySet":
        """From a saved set, an .npy, an .npz or a CSV, told apart by their content. Values are ±1, 0/1 or 0–255."""
        with archives.naming(source):
            data = archives.read_bytes(source)
            if data.startswith(b"PK"):
                arrays = archives.read_arrays(data, 4 * MOST_VALUES)
                if "about" in arrays:
                    return _saved(arrays)
                values, names = _named_arrays(arrays)
            elif data.startswith(b"\x93NUMPY"):
                with archives.reading_arrays():
                    values, names = np.load(io.BytesIO(data), allow_pickle=False), None
            else:
                values, names = read_table(data)
            patterns = _as_patterns(values)
            if names is None or len(names) != len(patterns):
                names = [f"#{number}" for number in range(1, len(patterns) + 1)]
            return cls(patterns, tuple(names))


def _saved(arrays: dict[str, NDArray[Any]]) -> MemorySet:
    about = archives.read_about(arrays, "memory set", FILE_VERSION)
    try:
        count, width = arrays["bits"].shape
        check_size(count, 8 * width - 7)
        if math.ceil(about["neurons"] / 8) != width:
            raise KeyError("neurons")
        bits = np.unpackbits(arrays["bits"], axis=1, count=about["neurons"])
        return MemorySet(bits.view(np.int8) * np.int8(2) - np.int8(1), tuple(about["names"]))
    except (KeyError, TypeError, OverflowError) as error:
        raise ValueError("the memory set is damaged: an entry is missing or of the wrong kind") from error


def _named_arrays(arrays: dict[str, NDArray[Any]]) -> tuple[NDArray[Any], list[str] | None]:
    candidates = [name for name in _PATTERN_ARRAYS if name in arrays][:1]
    candidates = candidates or [name for name, array in arrays.items() if array.ndim > 1 or len(arrays) == 1]
    if len(candidates) != 1:
        found = f"it holds {', '.join(list(arrays)[:6])[:120]}" if arrays else "it holds no array"
        raise ValueError(f"{found}; save one array, or name the one to use 'patterns'")
    labels = next((arrays[name] for name in _LABEL_ARRAYS if name in arrays and arrays[name].ndim == 1), None)
    return arrays[candidates[0]], None if labels is None else labels.astype(str).tolist()


def _as_patterns(values: NDArray[Any]) -> Spins:
    if not values.size or not values.ndim:
        raise ValueError("there are no patterns in it")
    if values.ndim == 4 and 1 in (values.shape[1], values.shape[3]):
        values = values.squeeze(1 if values.shape[1] == 1 else 3)
    if values.ndim > 3:
        raise ValueError(f"the shape must be (K, N) or (K, rows, columns), not {values.shape}")
    one = values.ndim == 1 or values.shape in ((28, 28), (64, 64))
    rows = values.reshape(1 if one else len(values), -1)
    check_size(*rows.shape)
    if rows.shape[1] < 2:
        raise ValueError("each row holds one value; put one pattern in each row")
    low, high = checks.numbers("the patterns", rows).min(), rows.max()
    if low == high:
        raise ValueError(f"it is blank: every value is {float(low):g}")
    if low < 0:
        if low < -1 or high > 1 or not rows.all():
            raise ValueError("the values must be ±1, 0/1 or 0–255, but they mix negative numbers with others")
        ink = rows > 0
    elif high > 255:
        raise ValueError(f"the values must be ±1, 0/1 or 0–255, but one is {float(high):g}")
    elif 1 < high < 128:
        raise ValueError(f"the largest value is {float(high):g}: too large for 0/1 and too faint for 0–255")
    else:
        ink = rows >= (0.5 if high <= 1 else 128)
    return to_spins(ink[:, None])


def twins(patterns: Spins, share: float = 0.02) -> list[tuple[int, int, int]]:
    """(earlier, later, neurons that differ) for each pattern that is within `share` of an earlier one."""
    rows, found = patterns.astype(np.float32), []
    for start in range(1, len(rows), 500):
        overlaps = np.tril(rows[start : start + 500] @ rows[: start + 500].T, start - 1)
        apart = (rows.shape[1] - overlaps.max(axis=1)) / 2
        for row in (apart <= share * rows.shape[1]).nonzero()[0]:
            found.append((int(overlaps[row].argmax()), start + int(row), int(apart[row])))
    return found
