"""The eight states as a cube. Each upright edge is one pair of inputs, and joins the two outputs that it could have."""

from collections.abc import Sequence

import numpy as np

import dam_core as dam
from pages.kit.drawing.sketch import ENERGY, FAINT, FOR, PAPER, RULE, Drawing, Sketch
from pages.kit.numerals import exact, signed
from pages.shared.cube import CORNERS

from . import words

WIDTH, HEIGHT = 450, 320
CORNER_WIDTH, CORNER_HEIGHT = 98, 48
_PLACES = (WIDTH / 2, HEIGHT / 2) + CORNERS @ np.array([[106, 0], [53, -34], [0, -74]])


def _add_corner(sketch: Sketch, place: np.ndarray, output: int, energy: float, is_stored: bool) -> None:
    x, y = place.tolist()
    sketch.box(
        x - CORNER_WIDTH / 2,
        y - CORNER_HEIGHT / 2,
        CORNER_WIDTH,
        CORNER_HEIGHT,
        "var(--tint)" if is_stored else PAPER,
        rx=12,
        stroke=FOR if is_stored else FAINT,
        stroke_width=3 if is_stored else 1,
    )
    sketch.text((x, y - 10), words.CORNER_OUTPUT(z=signed(output)), size=16, font_weight=700)
    sketch.text((x, y + 11), words.CORNER_ENERGY(energy=exact(energy)), colour=ENERGY, size=16)


def cube(memory: dam.DenseMemory, energies: Sequence[float]) -> Drawing:
    """`energies` go with `CORNERS`. An arrow shows each flip of z that lowers the energy."""
    sketch = Sketch(WIDTH, HEIGHT)
    for first, second in np.argwhere(np.triu(CORNERS @ CORNERS.T == 1)):  # These differ in one neuron.
        sketch.line(_PLACES[[first, second]], RULE)
    for index, (corner, place) in enumerate(zip(CORNERS, _PLACES, strict=True)):
        x, y, z = corner.tolist()
        outwards = np.array([0, -z])
        _add_corner(sketch, place, z, energies[index], bool((memory.patterns == corner).all(axis=1).any()))
        # The inputs are written above the edges at the back and below those in front, where nothing else is.
        if y == z:
            inputs = words.CORNER_INPUTS(x=signed(x), y=signed(y))
            sketch.text(place + outwards * (CORNER_HEIGHT / 2 + 15), inputs, size=16)
    # The arrows come and go with n. As the last shapes, they leave the browser nothing else to lay out again.
    for index in np.flatnonzero(memory.choices(CORNERS, "energy")[:, 2] != CORNERS[:, 2]).tolist():
        clear = np.array([0, -CORNERS[index, 2]]) * (CORNER_HEIGHT / 2 + 4)
        sketch.arrow(_PLACES[index] - clear, _PLACES[index ^ 1] + clear, ENERGY, 3)
    return sketch.drawing()
