"""The network, unrolled from left to right: σ → m → a → h → σ. Its state and its memories can be clicked."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dam_core.studies.worked_example import WorkedExample
from pages.kit.drawing.sketch import FAINT, FLIP, FOR, INK, PAPER, RULE, TEXT, Drawing, Handle, Sketch, sign_colour
from pages.kit.numerals import exact, signed
from pages.kit.replies import does

from . import words
from .editor import spin_label
from .stages import ACTIVATIONS, FIELD, NEW_STATE, OVERLAPS, STAGES, STATE

WIDTH, HEIGHT = 740, 410
COLUMNS = (44, 232, 378, 566, 690)  # the x of each stage
COLOURS = (TEXT, FOR, FOR, FLIP, TEXT)
TOP, BOTTOM = 36, 380  # The units lie between these heights, and the way back runs under them.
LIT, TINT = "var(--lit)", "var(--tint)"
VEILED: dict[str, Any] = {"data_answer": ""}  # A lecture card hides such a shape until its answer is revealed.


def _heights(count: int) -> np.ndarray:
    return TOP + (BOTTOM - TOP) * (np.arange(count) + 0.5) / count


class _Diagram:
    def __init__(self, example: WorkedExample, stage: int) -> None:
        self.example, self.stage = example, stage
        self.sketch = Sketch(WIDTH, HEIGHT)
        memories, neurons = example.patterns.shape
        self.neuron_ys = _heights(neurons)
        self.radius = min(34.0, 0.45 * (BOTTOM - TOP) / neurons)
        # A memory's row holds its pattern, and under that its overlap and its activation.
        room = (BOTTOM - TOP) / memories
        self.cell = min(38.0, 0.34 * room, 216 / neurons)
        self.unit_radius = min(32.0, 0.24 * room)
        self.memory_ys = _heights(memories) + self.cell / 2
        self.padding = min(12.0, 0.04 * room)

    def _colour_into(self, stage: int) -> str:
        return COLOURS[stage] if stage <= self.stage else RULE

    def headings(self) -> None:
        for stage in STAGES:
            x = COLUMNS[stage]
            self.sketch.box(x - 56, 0, 112, 30, LIT if stage == self.stage else "none", rx=8)
            self.sketch.text((x, 15), words.DIAGRAM_COLUMNS[stage], colour=COLOURS[stage], size=18, font_weight=700)

    def wires(self, stage: int) -> None:
        """The weights are the memories, on the way in and on the way back."""
        opacity = 1 if stage == self.stage else 0.4 if stage < self.stage else 0.16
        width = 3.5 if self.example.patterns.size <= 12 else 1.8
        for (memory, neuron), weight in np.ndenumerate(self.example.patterns):
            ys = self.neuron_ys[neuron], self.memory_ys[memory]
            start_y, end_y = ys if stage == OVERLAPS else ys[::-1]
            start_x, end_x = COLUMNS[stage - 1] + 34, COLUMNS[stage] - 46
            middle = (start_x + end_x) // 2
            bend = f"C{middle} {start_y:.0f} {middle} {end_y:.0f} {end_x} {end_y:.0f}"
            path = f"M{start_x - 20} {start_y:.0f}H{start_x}{bend}"
            dashes = "none" if weight > 0 else "7 8"
            colour = sign_colour(int(weight))
            self.sketch.add(
                "path", d=path, fill="none", stroke=colour, stroke_width=width, stroke_dasharray=dashes, opacity=opacity
            )

    def _head(self, x: float, y: float, colour: str) -> None:
        self.sketch.line([(x - 11, y - 6), (x, y), (x - 11, y + 6), (x - 11, y - 6)], colour, 2, fill=colour)

    def _number(self, stage: int, y: float, radius: float, text: str) -> None:
        x, is_known = COLUMNS[stage], stage <= self.stage
        half_width = max(radius, 35)
        fill = LIT if stage == self.stage else PAPER
        outline = {"stroke": self._colour_into(stage), "stroke_width": 2.5}
        self.sketch.box(x - half_width, y - radius, 2 * half_width, 2 * radius, fill, rx=min(radius, 16), **outline)
        self._head(x - half_width - 2, y, self._colour_into(stage))
        shown, colour = (text, TEXT) if is_known else ("?", FAINT)
        size = int(min(26, 1.3 * radius, 120 / len(shown)))
        self.sketch.text((x, y), shown, colour=colour, size=size, **(VEILED if is_known and stage == FIELD else {}))

    def _spin(self, x: float, y: float, spin: int, handle: Handle | None = None, **more: Any) -> None:
        """Ink for +1 and paper for −1, as in the pictures on the other pages."""
        fill, colour = (INK, PAPER) if spin > 0 else (PAPER, TEXT)
        self.sketch.circle((x, y), self.radius, fill, stroke=TEXT, stroke_width=2.5, handle=handle, **more)
        self.sketch.text((x, y), signed(spin), colour=colour, size=int(min(26, self.radius)), font_weight=600, **more)

    def state(self) -> None:
        for neuron, spin in enumerate(self.example.state):
            handle = Handle(spin_label(0, neuron, spin), does("flip", row=0, neuron=neuron))
            self._spin(COLUMNS[STATE], self.neuron_ys[neuron], spin, handle=handle)

    def memory_boxes(self) -> None:
        left, right = COLUMNS[OVERLAPS] - 54, COLUMNS[ACTIVATIONS] + 54
        for y in self.memory_ys.tolist():
            top = y - self.unit_radius - self.cell - 2 * self.padding
            self.sketch.box(left, top, right - left, y + self.unit_radius + self.padding - top, TINT, rx=14)

    def _pattern(self, memory: int, top: float) -> None:
        pattern, side = self.example.patterns[memory], self.cell
        left = (COLUMNS[OVERLAPS] + COLUMNS[ACTIVATIONS] - side * len(pattern)) / 2 + 14
        name = words.MEMORY_NAMES[memory]
        self.sketch.text((left - 7, top + side / 2), name, "end", FOR, int(min(22, side)), font_weight=600)
        for neuron, spin in enumerate(pattern):
            handle = Handle(spin_label(memory + 1, neuron, spin), does("flip", row=memory + 1, neuron=neuron))
            x = left + side * neuron
            self.sketch.box(x + 1, top, side - 2, side, sign_colour(int(spin)), rx=side / 5, handle=handle)
            centre = x + side / 2, top + side / 2
            self.sketch.text(centre, signed(spin)[0], colour=PAPER, size=int(0.75 * side), font_weight=700)

    def memories(self) -> None:
        for memory, y in enumerate(self.memory_ys.tolist()):
            self._pattern(memory, y - self.unit_radius - self.padding - self.cell)
            ends = [(COLUMNS[OVERLAPS], y), (COLUMNS[ACTIVATIONS] - 44, y)]
            self.sketch.line(ends, self._colour_into(ACTIVATIONS), 3)
            if self.unit_radius > 20:
                self.sketch.text((np.mean(COLUMNS[OVERLAPS:FIELD]) - 3, y - 16), words.SLOPE, colour=FOR, size=20)
            self._number(OVERLAPS, y, self.unit_radius, exact(self.example.overlaps[memory]))
            self._number(ACTIVATIONS, y, self.unit_radius, exact(self.example.activations[memory]))

    def new_state(self) -> None:
        x, colour = COLUMNS[NEW_STATE], self._colour_into(NEW_STATE)
        new_spins: Sequence[int] = self.example.choices["gradient"].tolist()
        for neuron, y in enumerate(self.neuron_ys.tolist()):
            self.sketch.line([(COLUMNS[FIELD], y), (x - self.radius - 12, y)], colour, 3)
            self._head(x - self.radius - 4, y, colour)
            self._number(FIELD, y, min(self.radius, 32), exact(self.example.field[neuron]))
            self.sketch.circle((x, y), self.radius, PAPER, stroke=RULE, stroke_width=2.5)
            if self.stage < NEW_STATE:
                self.sketch.text((x, y), "?", colour=FAINT, size=int(min(26, self.radius)))
                continue
            self._spin(x, y, new_spins[neuron], **VEILED)
            if new_spins[neuron] != self.example.state[neuron]:
                self.sketch.circle((x, y), self.radius + 2, "none", stroke=FLIP, stroke_width=6, **VEILED)

    def way_back(self) -> None:
        colour = FLIP if self.stage == NEW_STATE else RULE
        start, end, low = COLUMNS[NEW_STATE], COLUMNS[STATE], HEIGHT - 6
        high = round(self.neuron_ys[-1] + self.radius + 6)
        path = f"M{start} {high}V{low - 12}q0 12 -12 12H{end + 12}q-12 0 -12 -12V{high + 6}"
        self.sketch.add("path", d=path, fill="none", stroke=colour, stroke_width=3)
        self.sketch.line([(end - 6, high + 10), (end, high), (end + 6, high + 10)], colour, 2, fill=colour)
        self.sketch.text((WIDTH / 2, low - 14), words.AND_AGAIN, colour=FAINT, size=17)


def diagram(example: WorkedExample, stage: int) -> Drawing:
    """The column of this stage is lit, and later ones are still unknown."""
    parts = _Diagram(example, stage)
    parts.headings()
    parts.memory_boxes()
    parts.wires(OVERLAPS)
    parts.wires(FIELD)
    parts.state()
    parts.memories()
    parts.new_state()
    parts.way_back()
    return parts.sketch.drawing()
