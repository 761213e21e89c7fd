"""The same weights drawn twice. The memory's labels both send and receive; the network's only receive."""

from dataclasses import dataclass

import numpy as np

from dam_core.learning.classifier import DIGIT_PIXELS
from dam_core.studies.duality import DualForms
from pages.kit.drawing.sketch import FAINT, FLIP, FOR, PAPER, RULE, TEXT, Drawing, Sketch, signed_colours
from pages.kit.phrases import Words
from pages.shared import cue

from . import words
from .pairs import PAIRS
from .settings import DualitySettings

UNITS_DRAWN = 3
WIDTH, HEIGHT = 580, 156
MIDDLE, CAPTIONS = 64, 144  # the heights of the layers' centres, and of the words under them
TILE = 84
LAYER_LEFT, LAYER_RIGHT = 136, 428
LABELS_LEFT, LABEL_PITCH = 528, 25


@dataclass(frozen=True)
class Wirings:
    memory: Drawing
    network: Drawing


def _add_tile(sketch: Sketch, shades: np.ndarray, left: float) -> None:
    """A framed picture of `shades` (784,) in −1…1."""
    square = left, MIDDLE - TILE / 2, TILE, TILE
    sketch.box(*square, PAPER, stroke=RULE, stroke_width=2)
    sketch.image(signed_colours(shades.reshape(cue.DIGIT)), *square, image_rendering="pixelated")


def _add_bundle(sketch: Sketch, start: float, end: float, y: float, colour: str) -> None:
    """One broad arrow, which stands for all the wires between two layers."""
    neck = end - 18 * np.sign(end - start)
    upper = [(start, y - 7), (neck, y - 7), (neck, y - 16)]
    lower = [(x, 2 * y - height) for x, height in reversed(upper)]
    sketch.line([*upper, (end, y), *lower], "none", 0, fill=colour)


def _add_labels(sketch: Sketch, outputs: np.ndarray, colour: str) -> None:
    def place(digit: int) -> tuple[int, int]:
        return LABELS_LEFT + (LABEL_PITCH + 2) * (digit // 5), MIDDLE + LABEL_PITCH * (digit % 5 - 2)

    for digit in range(10):
        sketch.circle(place(digit), 11.5, PAPER, stroke=FAINT)
        sketch.text(place(digit), str(digit), size=15)
    if np.ptp(outputs):
        # A lecture card hides the winner until its answer is revealed.
        winner = int(outputs.argmax())
        sketch.circle(place(winner), 13, colour, data_answer="")
        sketch.text(place(winner), str(winner), colour=PAPER, size=16, font_weight=700, data_answer="")


def _layers(forms: DualForms, pixels: np.ndarray, captions: tuple[Words, Words, Words]) -> Sketch:
    """What the two diagrams share: the pixels, and the memories that respond most to them."""
    sketch = Sketch(WIDTH, HEIGHT)
    _add_tile(sketch, (pixels + 1) / 2, 1)
    _add_bundle(sketch, TILE + 8, LAYER_LEFT - 5, MIDDLE, FAINT)
    sketch.box(LAYER_LEFT, 4, LAYER_RIGHT - LAYER_LEFT, 2 * MIDDLE - 8, "var(--tint)", rx=14)
    strongest = np.argsort(-np.abs(forms.hidden()))[:UNITS_DRAWN]
    for place, weights in enumerate(forms.model.memories[strongest, :DIGIT_PIXELS]):
        _add_tile(sketch, weights / np.abs(weights).max(), LAYER_LEFT + 12 + (TILE + 8) * place)
    pixels_name, layer_name, labels_name = captions
    sketch.text((0, CAPTIONS), pixels_name, "start", TEXT, 16)
    sketch.text(((LAYER_LEFT + LAYER_RIGHT) / 2, CAPTIONS), layer_name, colour=TEXT, size=16)
    sketch.text((WIDTH - 8, CAPTIONS), labels_name, "end", TEXT, 16)
    return sketch


def wirings(values: DualitySettings) -> Wirings:
    hint = cue.build(values)
    forms = PAIRS[values.pair].forms(hint.pixels)
    counts = {"drawn": UNITS_DRAWN, "count": len(forms.inputs)}
    is_read = not hint.fault and forms.network().any()
    start, end = LAYER_RIGHT + 7, LABELS_LEFT - 19
    between = (start + end) / 2

    memory = _layers(forms, hint.pixels, (words.HELD_PIXELS, words.MEMORIES(**counts), words.LABEL_NEURONS))
    _add_bundle(memory, end, start, MIDDLE - 20, FAINT)
    memory.text((between + 6, MIDDLE - 48), words.LABELS_START, size=18, font_weight=600)
    _add_bundle(memory, start, end, MIDDLE + 20, FLIP)
    memory.text((between - 2, MIDDLE + 49), words.ONE_UPDATE, colour=FLIP, size=16, font_weight=600)
    _add_labels(memory, forms.memory(values.epsilon) * is_read, FLIP)

    network = _layers(forms, hint.pixels, (words.INPUT_PIXELS, words.HIDDEN_UNITS(**counts), words.OUTPUTS))
    _add_bundle(network, start, end, MIDDLE, FOR)
    network.text((between - 6, MIDDLE - 26), words.THROUGH_F, colour=FOR, size=22, font_style="italic")
    _add_labels(network, forms.network() * is_read, FOR)
    return Wirings(memory.drawing(), network.drawing())
