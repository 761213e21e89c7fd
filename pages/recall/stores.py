"""The memories on the recall page: a built-in set or the visitor's own, and the gallery of them."""

import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from cachetools import LRUCache

import dam_core as dam
from dam_core.data.built_in import LARGEST_SET
from dam_core.data.memory_sets import LONGEST_NAME, twins
from dam_core.memory.corrupt import Shape
from pages.kit import views
from pages.kit.scene import Download, Reply, Upload
from pages.kit.server import materials
from pages.kit.settings import Choice, Material, Refusal, Setting, Text, Values, Whole
from pages.shared import cue
from pages.shared.figures import page_count

MOST_WEIGHTS = 8_000_000  # K × N in use at once
PER_PAGE = 100
TWINS_AMONG = 2000
_NOUNS = {"digits": "digits", "handwritten": "digits", "clothes": "clothes", "random": "patterns", "own": "memories"}
SETTINGS: dict[str, Setting] = {
    "set": Choice(
        "digits",
        {
            "digits": "Tidy digits",
            "handwritten": "Handwritten",
            "clothes": "Clothes",
            "random": "Random",
            "own": "Your own",
        },
    ),
    "K": Whole(400, 1, LARGEST_SET),
    "own_K": Whole(LARGEST_SET, 1, LARGEST_SET),
    "sheet": Whole(1, 1, LARGEST_SET // PER_PAGE),
    "own": Material(what="your own memories"),
    "name": Text("", r"[^\x00-\x1f\ud800-\udfff]*", LONGEST_NAME, "a name", fragment=True),
    "size": Choice(28, {28: "28 × 28", 64: "64 × 64"}),
    "fit": Choice("whole", {"whole": "Whole", "framed": "Centred like digits"}),
}
NOTHING = dam.MemorySet(np.ones((0, 784), np.int8), ())
_lock = threading.Lock()
_stores: LRUCache[tuple[str, int], "Store"] = LRUCache(110_000_000, getsizeof=lambda s: 9 * s.patterns.size + 10_000)


class Store(NamedTuple):
    memory: dam.DenseMemory
    names: Sequence[str]
    noun: str
    available: int
    shape: Shape  # in which its patterns are shown
    key: tuple[str, int]  # the same for the same patterns

    @property
    def patterns(self) -> np.ndarray:
        return self.memory.patterns

    def title(self, index: int) -> str:
        name = self.names[index]
        if not name or name == f"#{index + 1}":
            return f"#{index + 1}"
        if self.noun == "digits":
            return f"#{index + 1} ({'an' if name == '8' else 'a'} {name})"
        return f"#{index + 1} ({name})"


def own_set(values: Values) -> dam.MemorySet:
    if not values.own:
        return NOTHING
    return materials.opened(
        values.visitor, values.own, dam.MemorySet.load, lambda found: found.patterns.size + 80 * len(found)
    )


def usable(own: dam.MemorySet) -> int:
    """How many of these memories recall can hold at once."""
    return min(len(own), LARGEST_SET, MOST_WEIGHTS // own.patterns.shape[1])


def shape_of(own: dam.MemorySet) -> Shape:
    return own.shape or views.square_for(own.patterns.shape[1])


def shown_shape(values: Values) -> Shape:
    return shape_of(own_set(values)) if values.set == "own" else cue.DIGIT


def count_of(values: Values) -> int:
    return min(values.own_K, usable(own_set(values))) if values.set == "own" else values.K


def store(values: Values, most: int = LARGEST_SET) -> Store | None:
    """The first K memories, or `most` of them. None if the visitor has chosen their own and has none."""
    count = min(count_of(values), most)
    if not count:
        return None
    key = values.own if values.set == "own" else values.set, count
    with _lock:
        found = _stores.get(key)
    if found is None:
        if values.set == "own":
            own = own_set(values)
            patterns, names, available, shape = (
                own.patterns[:count],
                list(own.names[:count]),
                usable(own),
                shape_of(own),
            )
        else:
            (patterns, names), available, shape = dam.load_memories(values.set, count), LARGEST_SET, cue.DIGIT
        found = Store(dam.DenseMemory(patterns, dam.Power(2)), names, _NOUNS[values.set], available, shape, key)
        with _lock:
            _stores[key] = found
    return found


def is_heavy(values: Values) -> bool:
    if values.set != "own":
        return values.K > 1000
    own = materials.already_open(values.own, dam.MemorySet.load) if values.own else NOTHING
    return own is None or min(len(own), values.own_K) * max(784, own.patterns.shape[1]) > 1000 * 784


def migrate(values: dict[str, Any], version: int) -> dict[str, Any]:
    """In version 1, K counted the visitor's own memories too."""
    return {"own_K": values.get("K", SETTINGS["K"].default)} | values if values.get("set") == "own" else values


def gallery(values: Values) -> Reply:
    stored = store(values, values.sheet * PER_PAGE)
    if stored is None:
        return {"tiles": None, "about": "You have no memories of your own yet."}
    count = count_of(values)
    first = PER_PAGE * (min(values.sheet, page_count(count, PER_PAGE)) - 1)
    shown = range(first, min(first + PER_PAGE, count))
    chosen = min(values.index, count) - 1 - first if values.source == "stored" else -1
    picks = [cue.PICKED | {"source": "stored", "index": index + 1} for index in shown]
    captions = [stored.names[index] or f"#{index + 1}" for index in shown]
    tiles = views.gallery(
        views.pictures(stored.patterns[first : shown.stop], shape=stored.shape), captions, picks, chosen
    )
    return {
        "tiles": tiles,
        "about": f"Memories {first + 1:,} to {shown.stop:,} of {count:,}. Click one to use it as the cue.",
    }


def likeness(values: Values) -> Reply:
    stored = store(values)
    pairs = twins(stored.patterns[:TWINS_AMONG]) if stored else []
    if stored is None or not pairs:
        return {"twins": ""}
    listed = "; ".join(
        f"{stored.title(earlier)} and {stored.title(later)} "
        + (f"differ in {views.counted(apart, 'pixel')}" if apart else "are identical")
        for earlier, later, apart in sorted(pairs, key=lambda pair: pair[2])[:3]
    )
    among = f" among the first {TWINS_AMONG:,}" if len(stored.patterns) > TWINS_AMONG else ""
    title = f"{views.counted(len(pairs), 'duplicate or near-duplicate', 'duplicates or near-duplicates')}{among}."
    return {"twins": views.verdict(title, f"{listed}. Such memories share one valley, so recall can confuse them.")}


def download(values: Values, files: Sequence[Upload]) -> Download:
    stored = store(values)
    if stored is None:
        raise Refusal("There are no memories to save.")
    memories = (
        own_set(values) if values.set == "own" else dam.MemorySet(stored.patterns, tuple(stored.names), stored.shape)
    )
    return Download("memories.npz", "application/octet-stream", memories.to_bytes())
