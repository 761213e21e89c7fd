"""The wall of memories, and how brightly each is lit as a run goes on."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pages.kit.phrases import Words
from pages.kit.replies import Bricks, Lights, brightness

from . import stores, words
from .settings import RecallSettings

MOST_WHOLE = 400  # With more memories than this, the wall shows only those that respond most.
SHOWN_OF_MANY = 144


@dataclass(frozen=True)
class Wall:
    title: Words
    bricks: Bricks | None  # None if they depend on the run


def _key(store: stores.Store) -> str:
    return f"{store.origin}/{len(store.patterns)}"


def _bricks(store: stores.Store, indices: NDArray[Any], key: str) -> Bricks:
    rows, columns = store.shape
    ink = np.pad(store.patterns[indices] > 0, ((0, 0), (0, rows * columns - store.patterns.shape[1])))
    captions = [store.title(index) for index in indices.tolist()]
    return Bricks(key, np.packbits(ink, axis=1), rows, columns, captions, indices + 1)


def wall(values: RecallSettings) -> Wall:
    count = stores.count_of(values)
    if count > MOST_WHOLE:
        return Wall(words.WALL_TITLES["some"](shown=SHOWN_OF_MANY, count=count), None)
    if (store := stores.store(values)) is None:
        return Wall(words.WALL_TITLES["none"], None)
    return Wall(words.WALL_TITLES["all"](count=count), _bricks(store, store.in_order, _key(store)))


def lights(store: stores.Store, sizes: NDArray[Any], largest: NDArray[Any], peaks: NDArray[Any]) -> Lights:
    """`sizes` (steps + 1, K) are the memories' shares, with the `largest` of each step and each memory's `peaks`."""
    key, bricks = _key(store), None
    if len(store.patterns) > MOST_WHOLE:
        is_shown = np.zeros(len(peaks), bool)
        is_shown[np.argpartition(-peaks, SHOWN_OF_MANY)[:SHOWN_OF_MANY]] = True
        shown = store.in_order[is_shown[store.in_order]]
        key = f"{key}/{hash(tuple(shown.tolist()))}"
        sizes, bricks = sizes.take(shown, axis=1), _bricks(store, shown, key)
    return Lights(key, brightness(sizes, largest), bricks)
