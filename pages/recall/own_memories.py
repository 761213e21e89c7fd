"""Changing the visitor's own memories: storing the cue, adding files, and removing."""

import dataclasses
import math
from collections.abc import Sequence
from pathlib import PurePath
from typing import Literal, NamedTuple

import numpy as np

import dam_core as dam
from dam_core.data import archives
from dam_core.data.limits import MOST_NEURONS
from dam_core.data.memory_sets import Label, Layout
from dam_core.data.pattern_files import read_patterns
from dam_core.data.pictures.cells import stretched_for
from dam_core.data.pictures.decoding import is_picture
from dam_core.data.pictures.digit_search import find_digits
from dam_core.data.pictures.framing import frame_with_window
from dam_core.data.pictures.reading import fit_square
from dam_core.memory.corrupt import Shape
from pages.kit import views
from pages.kit.scene import Action, Change, Reading, Reply, Upload
from pages.kit.server import worker
from pages.kit.settings import Choice, Flag, Refusal, Values, Whole
from pages.shared import cue

from . import stores

# Reading more than this would hold the interpreter lock long enough for other visitors to feel it.
_QUICK_BYTES, _QUICK_FILES = 500_000, 8
_LAYOUTS = {"auto": "", "rows": "A memory in each row", "picture": "One picture"}
_LABELS = {"auto": "", "first": "Names come first", "last": "Names come last", "none": "No names"}


class Understanding(NamedTuple):
    """How to read files. The visitor can correct the last four afterwards."""

    shape: Shape  # of a picture: that of the memories that it joins
    neurons: int  # of those memories, or 0 if there are none
    fit: str
    layout: Layout | Literal["auto"]
    label: Label | Literal["auto"]
    rows: int  # 0 leaves the shape as the file gives it
    swapped: bool


def _kept(values: Values, memories: dam.MemorySet, notice: str, settings: Reply) -> Change:
    if len(memories) > (used := min(values.own_K, stores.usable(memories))):
        notice += f" Recall uses only the first {used:,} of your {len(memories):,}; all are kept."
    return Change(settings, notice, {"own": memories.to_bytes()})


def _showing(index: int) -> Reply:
    """The settings that bring one of the visitor's memories into the gallery."""
    return {"set": "own", "sheet": min(index, stores.LARGEST_SET - 1) // stores.PER_PAGE + 1}


def store_cue(values: Values, files: Sequence[Upload]) -> Change:
    own = stores.own_set(values)
    if values.source != "stored":
        like = own if len(own) else stores.NOTHING
        patterns, shape = like.patterns, stores.shape_of(like)
    elif stored := stores.store(values):
        patterns, shape = stored.patterns, stored.shape
    else:
        raise Refusal("Draw something to store first.")
    drawn = cue.build(values, patterns, shape)
    if drawn.empty or not (drawn.spins > 0).any():
        raise Refusal("The pad is empty. Draw something to store first.")
    name, spins = values.name.strip() or f"#{len(own) + 1}", np.where(drawn.spins > 0, 1, -1)
    joined = own.joined(dam.MemorySet(spins[None], (name,), shape if shape[0] * shape[1] == len(spins) else None))
    notice = f"Stored “{name}”. You have {views.counted(len(joined), 'memory', 'memories')}."
    # The pad is left ready for the next drawing.
    return _kept(values, joined, notice, _showing(len(own)) | cue.PICKED | {"source": "drawing", "name": ""})


def _from_picture(file: Upload, way: Understanding) -> dam.MemorySet:
    ink = dam.read_picture(file.data)
    if way.fit == "framed":
        greys = [frame_with_window(digit)[0] for digit in find_digits(ink)]
    else:
        greys = [fit_square(stretched_for(ink, way.shape), math.lcm(*way.shape)) * np.uint8(255)]
    spins = dam.to_spins([cue.scaled(grey, way.shape) >= 128 for grey in greys])
    return dam.MemorySet(spins, (PurePath(file.name).stem,) * len(spins), way.shape)


def _from_file(file: Upload, way: Understanding) -> tuple[dam.MemorySet, list[Reading]]:
    """The memories, and the other ways in which a table could be meant."""
    with archives.naming(file.data, file.name):
        if is_picture(archives.read_bytes(file.data)):
            return _from_picture(file, way), []
        found = read_patterns(file.data, way.layout, way.label)
        if way.neurons and found.memories.patterns.shape[1] == way.neurons:
            return found.memories, []  # any other reading gives another size
        for other in found.others if way.neurons else ():
            if (memories := read_patterns(file.data, *other).memories).patterns.shape[1] == way.neurons:
                return memories, []
    others = [
        Reading(
            _LABELS[label] if layout == found.layout else _LAYOUTS[layout],
            {"layout": layout, "label": label, "rows": 0},
        )
        for layout, label in found.others
    ]
    return found.memories, others


def _read(files: Sequence[Upload], way: Understanding) -> tuple[dam.MemorySet, list[Reading]]:
    """All of the files or none, so that a fault leaves the visitor's memories as they were."""
    sets, readings = zip(*(_from_file(file, way) for file in files), strict=True)
    for file, each in zip(files, sets, strict=True):
        _check_size(file.name, each, sets[0])
    added = sets[0].joined(*sets[1:])
    if way.rows:
        added = dataclasses.replace(added, shape=(way.rows, added.patterns.shape[1] // way.rows))
    if way.swapped:
        added = dataclasses.replace(added, patterns=-added.patterns)
    return added, readings[0] if len(files) == 1 else []


def _check_size(name: str, added: dam.MemorySet, others: dam.MemorySet) -> None:
    neurons, wanted = added.patterns.shape[1], others.patterns.shape[1]
    if len(others) and neurons != wanted:
        raise ValueError(
            f"{name}: its memories have {neurons:,} pixels, but your others have {wanted:,}. "
            "Save yours and remove them first."
        )


def _other_shapes(added: dam.MemorySet) -> list[Reading]:
    """The squarest few, for patterns whose file may have meant another."""
    neurons, shown = added.patterns.shape[1], stores.shape_of(added)
    if shown[0] == shown[1] and shown[0] ** 2 == neurons:
        return []
    shapes = [(rows, neurons // rows) for rows in range(2, neurons) if not neurons % rows]
    shapes = sorted((shape for shape in shapes if shape != shown), key=lambda shape: (max(shape), shape[1]))
    return [Reading(f"{rows} rows of {columns}", {"rows": rows}) for rows, columns in shapes[:4]]


def _add_files(values: Values, files: Sequence[Upload]) -> Change:
    if not files:
        raise Refusal("Choose at least one file.")
    own = stores.own_set(values)
    shape, neurons = (stores.shape_of(own), own.patterns.shape[1]) if len(own) else ((values.size,) * 2, 0)
    way = Understanding(shape, neurons, values.fit, values.layout, values.label, values.rows, values.swapped)
    quick = len(files) <= _QUICK_FILES and sum(len(file.data) for file in files) <= _QUICK_BYTES
    added, readings = _read(files, way) if quick else worker.call_apart(_read, files, way)
    _check_size(files[0].name, added, own)
    joined, neurons = own.joined(added), added.patterns.shape[1]
    size = "{} rows and {} columns".format(*joined.shape) if joined.shape else f"{neurons:,} values"
    notice = f"Added {views.counted(len(added), 'memory', 'memories')} of {size}."
    settings = _showing(len(own))
    if values.set != "own" and values.source != "drawing" and not values.strokes:
        settings |= {"source": "stored", "index": min(len(own) + 1, stores.usable(joined))}
    readings += [] if len(own) else _other_shapes(added)
    readings.append(Reading("Swap ink and paper", {"swapped": not way.swapped}))
    return dataclasses.replace(_kept(values, joined, notice, settings), readings=readings)


def remove_chosen(values: Values, files: Sequence[Upload]) -> Change:
    own, count = stores.own_set(values), stores.count_of(values)
    if values.set != "own" or values.source != "stored" or not count:
        raise Refusal("Click one of your own memories in the gallery first.")
    index = min(values.index, count) - 1
    rest = dam.MemorySet(np.delete(own.patterns, index, axis=0), own.names[:index] + own.names[index + 1 :], own.shape)
    return _kept(values, rest, f"Removed “{own.names[index]}”.", {})


def remove_all(values: Values, files: Sequence[Upload]) -> Change:
    if not len(stores.own_set(values)):
        raise Refusal("You have no memories of your own.")
    return _kept(values, stores.NOTHING, "Removed all of your memories.", {})


def suits_whole(values: Values, whole: Reply, digit: Reply) -> bool:
    """Whether a picture is more like one of the visitor's memories as it is than framed as a digit."""
    stored = stores.store(values) if values.set == "own" else None
    if stored is None:
        return False
    cues = [cue.build(values.changed(way), stored.patterns, stored.shape).spins for way in (whole, digit)]
    as_it_is, framed = stored.memory.overlaps(cues).max(axis=1)
    return bool(as_it_is >= framed)


ACTIONS = {
    "store": Action(store_cue),
    "add": Action(
        _add_files,
        {
            "layout": Choice("auto", _LAYOUTS),
            "label": Choice("auto", _LABELS),
            "rows": Whole(0, 0, MOST_NEURONS),
            "swapped": Flag(False),
        },
    ),
    "remove": Action(remove_chosen),
    "remove-all": Action(remove_all),
}
