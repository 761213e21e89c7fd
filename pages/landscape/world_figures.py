"""The small world, drawn from above as a map and from the side as a surface."""

import numpy as np

from dam_core.studies import sphere
from pages.kit.drawing.sketch import ENERGY, FAINT, FLIP, PAPER, SERIES, Cursor, Drawing, Handle, Sketch, edges

from . import words
from .settings import LandscapeSettings
from .world import BASIN_RESOLUTION, CENTRE, RADIUS, Land, on_map

CONTOUR_RESOLUTION = 2 * BASIN_RESOLUTION
CONTOURS = 10
SLICES, POINTS_IN_SLICE = 29, 45
_FLAT_TINT = (125, 135, 150)
_LEAST_DEPTH = -1e-12  # Energies are divided by the lowest, which is 0 if all the ground is flat.


def _basins_image(land: Land) -> np.ndarray:
    """RGBA: each basin in its tint, more opaque where it is deeper and along the contours."""
    shape = CONTOUR_RESOLUTION, CONTOUR_RESOLUTION
    directions, inside = sphere.grid(CONTOUR_RESOLUTION)
    energy = land.world.energy(directions).reshape(shape)
    bands = (CONTOURS * energy / min(energy.min(), _LEAST_DEPTH)).astype(int)
    opacity = np.where(edges(bands), 235, 45 + 14 * bands) * inside.reshape(shape)

    zoom = CONTOUR_RESOLUTION // BASIN_RESOLUTION
    valleys = land.valleys.reshape(BASIN_RESOLUTION, BASIN_RESOLUTION).repeat(zoom, 0).repeat(zoom, 1)
    # Flat ground is valley −1, so it gets the last tint.
    tints = np.vstack([land.tints, _FLAT_TINT])[valleys]
    return np.dstack([tints, opacity]).astype(np.uint8)


def from_above(land: Land, path: np.ndarray) -> Drawing:
    sketch = Sketch(2 * CENTRE, 2 * CENTRE)
    sketch.image(_basins_image(land), CENTRE - RADIUS, CENTRE - RADIUS, 2 * RADIUS, 2 * RADIUS)
    sketch.circle((CENTRE, CENTRE), RADIUS, "none", stroke=FAINT, stroke_width=2)
    route = on_map(path)
    sketch.line(route, FLIP, 2.5)
    # The ball is drawn under the memories, so that they can always be picked up.
    ball = Handle(words.BALL, drags=LandscapeSettings.ball.name)
    sketch.circle(route[0], 8, PAPER, stroke=FLIP, stroke_width=3, handle=ball)
    for place in on_map(land.floors):
        sketch.text(place, "×", size=22)
    for index, place in enumerate(on_map(land.world.memories)):
        memory = Handle(words.MEMORY(number=index + 1), drags=LandscapeSettings.places.name, index=index)
        sketch.circle(place, 13, SERIES[index], stroke=PAPER, stroke_width=2, handle=memory)
        sketch.text(place, str(index + 1), colour=PAPER, size=14, font_weight=700)
    return sketch.drawing(Cursor(route, FLIP), drops=LandscapeSettings.ball)


def _slices() -> np.ndarray:
    """(SLICES × POINTS_IN_SLICE, 2): points along parallel chords of the unit disc."""
    ys = np.linspace(-0.98, 0.98, SLICES)
    xs = np.outer(np.sqrt(1 - ys**2), np.linspace(-1, 1, POINTS_IN_SLICE))
    return np.column_stack([xs.ravel(), ys.repeat(POINTS_IN_SLICE)])


def from_the_side(land: Land, path: np.ndarray, turn: int) -> Drawing:
    """Slices across the disc, each point drawn at the depth of its energy."""
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    rotation = np.array([[cos, sin], [-sin, cos]])
    deepest = land.world.energy(land.floors).min(initial=_LEAST_DEPTH)

    def projected(directions: np.ndarray) -> np.ndarray:
        across, towards = (sphere.flatten(directions) @ rotation).T
        depth = land.world.energy(directions) / deepest
        return np.column_stack([215 + 175 * across, 110 + 95 * towards + 170 * depth])

    sketch = Sketch(400, 400)
    # The slices are turned the other way first, so that they always run across the picture.
    sliced = sphere.lift(_slices() @ rotation.T)
    for line in np.split(projected(sliced), SLICES):
        sketch.line(line, ENERGY, 1.1, opacity=0.65)
    route = projected(path)
    sketch.line(route, FLIP, 2.5)
    for index, place in enumerate(projected(land.world.memories)):
        sketch.circle(place, 5, SERIES[index], stroke=PAPER)
    sketch.arrow((24, 150), (24, 290), FAINT, 1.5)
    sketch.text((10, 220), words.LOWER_ENERGY, transform="rotate(-90 10 220)")
    return sketch.drawing(Cursor(route, FLIP))
