"""The ready-made memory sets. Links name them, so their order never changes; the first K of a set are balanced."""

from functools import cache

import numpy as np

from dam_core.checks import Spins, whole_number
from dam_core.studies.capacity import random_patterns

from .datasets import CLOTHES, LEARNED_FILES, Images, load_clothes, load_digits, load_learned_digits, to_spins

BUILT_IN = ("drawn", "digits", "handwritten", "clothes", "random")
LARGEST_SET = 10_000


@cache
def _in_turn(name: str) -> tuple[Spins, Images]:
    """A thousand of each class, the classes taking turns."""
    images, labels = load_clothes() if name == "clothes" else load_digits("train", 12_000)
    by_class = [np.flatnonzero(labels == label)[: LARGEST_SET // 10] for label in range(10)]
    order = np.stack(by_class, axis=1).ravel()
    threshold = 64 if name == "clothes" else 128
    return to_spins(images[order], threshold), labels[order]


def load_memories(name: str, count: int) -> tuple[Spins, list[str]]:
    """(count, 784) of ±1 and what each shows. "drawn" and "digits" are 400 learned shapes, then handwritten ones."""
    if name not in BUILT_IN:
        raise ValueError(f"the built-in sets are {', '.join(BUILT_IN)}, not {name!r}")
    count = whole_number("count", count, 1, LARGEST_SET)
    if name == "random":
        return random_patterns(count, 784), [""] * count
    patterns, labels = load_learned_digits(name) if name in LEARNED_FILES else _in_turn(name)
    if count > len(patterns):
        more, labels = _in_turn("handwritten")
        patterns = np.vstack([patterns, more[len(patterns) : count]])
    names = [CLOTHES[label] if name == "clothes" else str(label) for label in labels[:count].tolist()]
    return patterns[:count].copy(), names  # A copy keeps the cache safe from the caller's changes.
