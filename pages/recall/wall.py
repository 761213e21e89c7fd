"""The wall of memories, and how brightly each is lit as a run goes on."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pages.kit.phrases import Words
from pages.kit.replies import Bricks, Lights

from . import stores, words
from .settings import RecallSettings

MOST_WHOLE = 400  # With more memories than this, the wall shows only those that respond most.
SHOWN_OF_MANY = 144


@dataclass(frozen=True)
class Wall:
    title: Words
    bricks: Bricks | None  # None if they depend on the run


def _in_order(store: stores.Store, indices: NDArray[Any]) -> NDArray[Any]:
    """A built-in set's classes take turns, so sorting by name puts like beside like."""
    return indices if store.is_own else indices[np.argsort([store.names[index] for index in indices], kind="stable")]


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
    return Wall(words.WALL_TITLES["all"](count=count), _bricks(store, _in_order(store, np.arange(count)), _key(store)))


def lights(store: stores.Store, shares: NDArray[Any]) -> Lights:
    """`shares` (steps + 1, K) are the memories' parts of the whole response."""
    sizes = np.abs(shares)
    bricks = None
    if len(store.patterns) <= MOST_WHOLE:
        shown, key = _in_order(store, np.arange(len(store.patterns))), _key(store)
    else:
        leaders = np.argpartition(-sizes.max(axis=0), SHOWN_OF_MANY)[:SHOWN_OF_MANY]
        shown = _in_order(store, np.sort(leaders))
        key = f"{_key(store)}/{hash(tuple(shown.tolist()))}"
        bricks = _bricks(store, shown, key)
    sizes = sizes.take(shown, axis=1)
    sizes /= np.maximum(sizes.max(axis=1, keepdims=True), np.float32(1e-30))
    # The root lets a memory with a hundredth of the leader's response still be seen.
    return Lights(key, (255 * np.sqrt(sizes)).astype(np.uint8), bricks)
