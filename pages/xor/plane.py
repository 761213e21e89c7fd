"""The graded output between the corners, for the memory and for the feed-forward network with its weights."""

from dataclasses import dataclass

import numpy as np

import dam_core as dam
from dam_core.studies import gates
from dam_core.studies.gates import INPUTS
from pages.kit.drawing.sketch import FAINT, PAPER, TEXT, Drawing, Handle, Sketch, edges, sign_colour, signed_colours
from pages.kit.numerals import signed
from pages.kit.phrases import Words
from pages.kit.settings import read_places

from . import words
from .settings import CENTRE, UNIT, XorSettings

RESOLUTION = 124
HALF_WIDTH = 124


@dataclass(frozen=True)
class Plane:
    drawing: Drawing
    score: Words


def outputs(values: XorSettings, memory: dam.DenseMemory) -> list[np.ndarray]:
    """The memory's and the network's: at the four inputs, and then over the plane, row by row."""
    places = (np.array(read_places(values.places)) - CENTRE) / UNIT
    axis = (np.arange(RESOLUTION) + 0.5) / RESOLUTION * 4 - 2
    inputs = np.vstack([INPUTS, np.stack(np.meshgrid(axis, -axis), axis=-1).reshape(-1, 2)])
    return [gates.memory_output(memory, places, inputs), gates.network_output(memory, places, inputs, values.power)]


def drawn(values: XorSettings, output: np.ndarray, wanted: np.ndarray) -> Plane:
    at_inputs, between = np.split(gates.with_exact_ties(output), [4])
    plane = between.reshape(RESOLUTION, RESOLUTION)
    colours = signed_colours(0.8 * np.tanh(plane / (np.abs(at_inputs).max() or np.abs(plane).max() or 1)))
    colours[edges(np.sign(plane))] = 110, 110, 110, 255
    sketch = Sketch(280, 286)
    left, top = (CENTRE - HALF_WIDTH).tolist()
    sketch.image(colours, left, top, 2 * HALF_WIDTH, 2 * HALF_WIDTH)
    for x, y in CENTRE + UNIT * INPUTS:
        sketch.box(x - 15, y - 15, 30, 30, "none", stroke=TEXT)
    for value in (-1, 1):
        sketch.text((CENTRE[0] + value * UNIT[0], 264), signed(value), colour=FAINT)
        sketch.text((14, CENTRE[1] + value * UNIT[1]), signed(value), colour=FAINT)
    sketch.text((CENTRE[0], 274), words.INPUT_X)
    sketch.text((12, CENTRE[1]), words.INPUT_Y, transform=f"rotate(-90 12 {CENTRE[1]})")
    for index, place in enumerate(read_places(values.places)):
        handle = Handle(words.MEMORY(number=index + 1), drags=XorSettings.places.name, index=index)
        sketch.circle(place, 11, sign_colour(wanted[index]), stroke=PAPER, stroke_width=2, handle=handle)
    return Plane(sketch.drawing(), words.SCORE(right=np.count_nonzero(np.sign(at_inputs) == wanted)))
