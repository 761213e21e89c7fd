"""The same weights drawn twice. The memory has pixels and labels in one layer; the network has the labels on top."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dam_core.learning.classifier import DIGIT_PIXELS
from dam_core.studies.duality import DualForms
from pages.kit.drawing.sketch import FAINT, PAPER, TEXT, Drawing, Sketch, sign_colour, signed_colours
from pages.kit.phrases import Words
from pages.shared import cue

from . import words
from .pairs import PAIRS
from .settings import DualitySettings

UNITS_DRAWN = 6
HALF_TILE = 22
CUE_Y = 172


@dataclass(frozen=True)
class Wirings:
    memory: Drawing
    network: Drawing


class Plan(NamedTuple):
    """Where the centres of a diagram's parts lie."""

    units_y: int
    cue_x: int
    labels_y: int
    labels_x: Sequence[int]
    captions: dict[tuple[int, int], Words]


MEMORY_PLAN = Plan(
    units_y=45,
    cue_x=45,
    labels_y=CUE_Y,
    labels_x=[108 + 28 * digit for digit in range(10)],
    captions={(190, 10): words.MEMORIES, (45, 203): words.HELD_PIXELS, (234, 203): words.LABEL_NEURONS},
)
NETWORK_PLAN = Plan(
    units_y=104,
    cue_x=190,
    labels_y=26,
    labels_x=[55 + 30 * digit for digit in range(10)],
    captions={(190, 6): words.OUTPUTS, (190, 203): words.INPUT_PIXELS, (310, 140): words.HIDDEN_UNITS},
)


def _add_tile(sketch: Sketch, shades: np.ndarray, x: int, y: int) -> None:
    """A framed picture of `shades` (784,) in −1…1, centred on (x, y)."""
    square = x - HALF_TILE, y - HALF_TILE, 2 * HALF_TILE, 2 * HALF_TILE
    sketch.image(signed_colours(shades.reshape(cue.DIGIT)), *square)
    sketch.box(*square, "none", stroke=FAINT)


def _add_unit(sketch: Sketch, plan: Plan, memory: np.ndarray, x: int) -> None:
    """One memory's picture, wired to the cue and to each label."""
    pixel_weights, label_weights = np.split(memory, [DIGIT_PIXELS])
    top, bottom = plan.units_y - HALF_TILE, plan.units_y + HALF_TILE
    sketch.line([(x, bottom), (plan.cue_x, CUE_Y - HALF_TILE)], FAINT, 1.2)
    facing_labels = top if plan.labels_y < plan.units_y else bottom
    for label_x, weight in zip(plan.labels_x, label_weights.tolist(), strict=True):
        wire = [(x, facing_labels), (label_x, plan.labels_y)]
        sketch.line(wire, sign_colour(weight), 1, opacity=0.6 * abs(weight))
    _add_tile(sketch, pixel_weights / np.abs(pixel_weights).max(), x, plan.units_y)


def _diagram(plan: Plan, forms: DualForms, pixels: np.ndarray) -> Drawing:
    sketch = Sketch(380, 210)
    strongest = np.argsort(-np.abs(forms.hidden()))[:UNITS_DRAWN]
    for place, memory in enumerate(forms.model.memories[strongest]):
        _add_unit(sketch, plan, memory, x=40 + 60 * place)
    _add_tile(sketch, (pixels + 1) / 2, plan.cue_x, CUE_Y)
    for digit, x in enumerate(plan.labels_x):
        sketch.circle((x, plan.labels_y), 11, PAPER, stroke=TEXT)
        sketch.text((x, plan.labels_y), str(digit))
    for at, caption in plan.captions.items():
        sketch.text(at, caption, colour=FAINT)
    return sketch.drawing()


def wirings(values: DualitySettings) -> Wirings:
    pixels = cue.build(values).pixels
    forms = PAIRS[values.pair].forms(pixels)
    return Wirings(memory=_diagram(MEMORY_PLAN, forms, pixels), network=_diagram(NETWORK_PLAN, forms, pixels))
