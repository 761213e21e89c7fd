"""The network as a table to click on, and the actions that change it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pages.kit.numerals import signed
from pages.kit.phrases import Words
from pages.kit.replies import Cell, Cells, Offer, cells, does
from pages.kit.scene import Action, edit
from pages.kit.settings import Changes
from pages.shared.cube import CORNERS

from . import words
from .settings import MEMORY_COUNTS, NEURON_COUNTS, ByHandSettings, CornerArguments, FlipArguments

Resize = Callable[[np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Editor:
    table: Cells
    more_neurons: Offer | None
    fewer_neurons: Offer | None
    more_memories: Offer | None
    fewer_memories: Offer | None


def read_rows(network: str) -> np.ndarray:
    """(1 + K, N): the state, and then the memories."""
    return np.array([[1 if bit == "1" else -1 for bit in row] for row in network.split(".")])


def _as_setting(rows: np.ndarray) -> Changes:
    bits = ["".join("1" if spin > 0 else "0" for spin in row) for row in rows]
    return {"network": ".".join(bits)}


def _flip(values: FlipArguments) -> Changes:
    rows = read_rows(values.network)
    # An earlier click may have removed the cell.
    if values.row < rows.shape[0] and values.neuron < rows.shape[1]:
        rows[values.row, values.neuron] *= -1
    return _as_setting(rows)


def _set_state(values: CornerArguments) -> Changes:
    rows = read_rows(values.network)
    if rows.shape[1] != 3:
        return {}
    rows[0] = CORNERS[values.corner]
    return _as_setting(rows)


def _add_neuron(rows: np.ndarray) -> np.ndarray:
    return np.column_stack([rows, np.ones(len(rows), int)])


def _remove_neuron(rows: np.ndarray) -> np.ndarray:
    return rows[:, :-1]


def _store_state(rows: np.ndarray) -> np.ndarray:
    return np.vstack([rows, rows[0]])


def _remove_memory(rows: np.ndarray) -> np.ndarray:
    return rows[:-1]


def _fits(rows: np.ndarray) -> bool:
    memories, neurons = rows[1:].shape
    return memories in MEMORY_COUNTS and neurons in NEURON_COUNTS


def _resizing(resize: Resize) -> Action[ByHandSettings]:
    def change(values: ByHandSettings) -> Changes:
        resized = resize(read_rows(values.network))
        return _as_setting(resized) if _fits(resized) else {}

    return edit(change)


def spin_label(row: int, neuron: int, spin: int) -> Words:
    """Row 0 is the state."""
    if row == 0:
        return words.STATE_CELL(neuron=neuron + 1, spin=signed(spin))
    return words.MEMORY_CELL(memory=row, neuron=neuron + 1, spin=signed(spin))


def _spin_cell(row: int, neuron: int, spin: int) -> Cell:
    flip = does("flip", row=row, neuron=neuron)
    return Cell(signed(spin), "for" if spin > 0 else "against", flip, spin_label(row, neuron, spin))


def _table(rows: np.ndarray) -> Cells:
    body = []
    for row, spins in enumerate(rows):
        name = words.MEMORY_ROW(memory=row) if row else words.STATE_ROW
        body.append([Cell(name), *(_spin_cell(row, neuron, spin) for neuron, spin in enumerate(spins))])
    return cells([words.NEURON, *range(1, rows.shape[1] + 1)], *body)


def editor(rows: np.ndarray) -> Editor:
    def offer(resize: Resize) -> Offer | None:
        return Offer() if _fits(resize(rows)) else None

    return Editor(
        table=_table(rows),
        more_neurons=offer(_add_neuron),
        fewer_neurons=offer(_remove_neuron),
        more_memories=offer(_store_state),
        fewer_memories=offer(_remove_memory),
    )


EDITS: dict[str, Action] = {
    "flip": edit(_flip, takes=FlipArguments),
    "state": edit(_set_state, takes=CornerArguments),
    "more-neurons": _resizing(_add_neuron),
    "fewer-neurons": _resizing(_remove_neuron),
    "more-memories": _resizing(_store_state),
    "fewer-memories": _resizing(_remove_memory),
}
