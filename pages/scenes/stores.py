"""The memories on the recall page: a built-in set or the visitor's own, and the ways to change their own."""

import threading
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache

import dam_core as dam
from dam_core import archives
from dam_core.built_in import LARGEST_SET
from dam_core.memory_sets import LONGEST_NAME, twins
from dam_core.pictures import fit_square

from ..kit import materials, views
from ..kit.scene import Change, Download, Reply, Upload
from ..kit.settings import Choice, Material, Refusal, Setting, Text, Values, Whole
from . import cue
from .shared import page_count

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
    "sheet": Whole(1, 1, LARGEST_SET // PER_PAGE),
    "own": Material(what="your own memories"),
    "name": Text("", r"[^\x00-\x1f\ud800-\udfff]*", LONGEST_NAME, "a name", fragment=True),
    "size": Choice(28, {28: "28 × 28", 64: "64 × 64"}),
    "fit": Choice("whole", {"whole": "Whole", "framed": "Centred like digits"}),
}
_NOTHING = dam.MemorySet(np.ones((0, 784), np.int8), ())
_lock = threading.Lock()
_stores: LRUCache[tuple[str, int], "Store"] = LRUCache(110_000_000, getsizeof=lambda s: 9 * s.patterns.size + 10_000)


class Store(NamedTuple):
    memory: dam.DenseMemory
    names: Sequence[str]
    noun: str
    available: int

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
        return _NOTHING
    return materials.opened(
        values.visitor, values.own, dam.MemorySet.load, lambda found: found.patterns.size + 80 * len(found)
    )


def store(values: Values, most: int = LARGEST_SET) -> Store | None:
    """The first K memories, or `most` of them. None if the visitor has chosen their own and has none."""
    own = own_set(values) if values.set == "own" else None
    available = LARGEST_SET if own is None else min(len(own), LARGEST_SET, MOST_WEIGHTS // own.patterns.shape[1])
    count = min(values.K, available, most)
    if not count:
        return None
    key = values.set if own is None else values.own, count
    with _lock:
        found = _stores.get(key)
    if found is None:
        patterns, names = dam.load_memories(values.set, count) if own is None else (own.patterns[:count], own.names)
        found = Store(dam.DenseMemory(patterns, dam.Power(2)), names[:count], _NOUNS[values.set], available)
        with _lock:
            _stores[key] = found
    return found


def is_heavy(values: Values) -> bool:
    return values.K > 1000 or values.set == "own"


def gallery(values: Values) -> Reply:
    stored = store(values, values.sheet * PER_PAGE)
    if stored is None:
        return {"tiles": None, "about": "You have no memories of your own yet."}
    count = min(values.K, stored.available)
    first = PER_PAGE * (min(values.sheet, page_count(count, PER_PAGE)) - 1)
    shown = range(first, min(first + PER_PAGE, count))
    chosen = min(values.index, count) - 1 - first if values.source == "stored" else -1
    picks = [cue.PICKED | {"source": "stored", "index": index + 1} for index in shown]
    captions = [stored.names[index] or f"#{index + 1}" for index in shown]
    tiles = views.gallery(views.pictures(stored.patterns[first : shown.stop]), captions, picks, chosen)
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


def _kept(memories: dam.MemorySet, notice: str, **settings: object) -> Change:
    return Change({"set": "own", "K": LARGEST_SET} | settings, notice, {"own": memories.to_bytes()})


def add_drawing(values: Values, files: Sequence[Upload]) -> Change:
    own = own_set(values)
    if values.source == "stored" and (stored := store(values)):
        drawn = cue.build(values, stored.patterns)
    else:
        drawn = cue.build(values, own.patterns if len(own) else np.ones((1, 784), np.int8))
    if drawn.empty:
        raise Refusal("The pad is empty. Draw something to store first.")
    name = values.name.strip() or f"#{len(own) + 1}"
    joined = own.joined(dam.MemorySet(np.where(drawn.spins > 0, 1, -1)[None], (name,)))
    return _kept(
        joined, f"Stored “{name}”. You have {views.counted(len(joined), 'memory', 'memories')}.", name="", **cue.FRESH
    )


def _from_file(values: Values, file: Upload) -> dam.MemorySet:
    with archives.naming(file.data, file.name):
        path = PurePath(file.name)
        if path.suffix.lower() in (".npy", ".npz", ".csv", ".tsv", ".txt"):
            return dam.MemorySet.load(file.data)
        ink = dam.read_picture(file.data)
        square = (
            cue.scaled(dam.frame_digit(ink), values.size) >= 128
            if values.fit == "framed"
            else fit_square(ink, values.size)
        )
        return dam.MemorySet(dam.to_spins(square[None]), (path.stem,))


def add_files(values: Values, files: Sequence[Upload]) -> Change:
    """All of the files or none, so that a fault leaves the visitor's memories as they were."""
    if not files:
        raise Refusal("Choose at least one file.")
    own, added = own_set(values), []
    for file in files:
        added.append(_from_file(values, file))
        neurons, wanted = added[-1].patterns.shape[1], (own if len(own) else added[0]).patterns.shape[1]
        if neurons != wanted:
            raise Refusal(
                f"{file.name}: its memories have {neurons:,} pixels, but your others have {wanted:,}. "
                "Choose the same size, or save yours and remove them first."
            )
    joined = own.joined(*added)
    usable = min(LARGEST_SET, MOST_WEIGHTS // neurons)
    notice = f"Added {views.counted(len(joined) - len(own), 'memory', 'memories')}."
    notice += f" Recall uses the first {usable:,}; all are kept." if len(joined) > usable else ""
    framing = {"framed": values.fit == "framed"} if len(joined) - len(own) == len(files) else {}
    return _kept(joined, notice, source="stored", index=min(len(own) + 1, usable), **cue.PICKED, **framing)


def remove_chosen(values: Values, files: Sequence[Upload]) -> Change:
    own, stored = own_set(values), store(values)
    if values.set != "own" or values.source != "stored" or stored is None:
        raise Refusal("Click one of your own memories in the gallery first.")
    index = min(values.index, len(stored.patterns)) - 1
    rest = dam.MemorySet(np.delete(own.patterns, index, axis=0), own.names[:index] + own.names[index + 1 :])
    return _kept(rest, f"Removed “{own.names[index]}”.")


def remove_all(values: Values, files: Sequence[Upload]) -> Change:
    if not len(own_set(values)):
        raise Refusal("You have no memories of your own.")
    return _kept(_NOTHING, "Removed all of your memories.")


def download(values: Values, files: Sequence[Upload]) -> Download:
    stored = store(values)
    if stored is None:
        raise Refusal("There are no memories to save.")
    memories = own_set(values) if values.set == "own" else dam.MemorySet(stored.patterns, tuple(stored.names))
    return Download("memories.npz", "application/octet-stream", memories.to_bytes())
