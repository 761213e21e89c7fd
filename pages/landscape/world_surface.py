"""The small world as solid land: its depths, and its colours under a lamp. The browser turns it."""

import numpy as np
from PIL import Image

from dam_core.studies import sphere
from pages.kit.drawing.sketch import FOR, TEXT
from pages.kit.numerals import signed
from pages.kit.replies import Pin, Relief

from . import words
from .world import CONTOURS, DEPTH_RESOLUTION, FLAT_TINT, Land

_DEPTH_UNITS = 30_000
_TO_LAMP = (-0.5, 0.2, 0.84)  # x, y and up
_PALEST = 0.3  # the share of a basin's colour that shows on the highest ground


def _deepest(n: int) -> float:
    """How deep the lowest floor is drawn. A valley narrows as 1/√n, and one too deep for its width hides its floor."""
    return float(np.clip(1.36 / np.sqrt(n), 0.15, 0.39))


def _basin_colours(land: Land) -> np.ndarray:
    """(DEPTH_RESOLUTION, DEPTH_RESOLUTION, 3)."""
    # The power takes back some of the blur.
    weights = np.square(np.square(land.shares))
    mixed = np.tensordot(weights / weights.sum(axis=0), np.vstack([land.tints, FLAT_TINT]), (0, 0))
    image = Image.fromarray(mixed.round().astype(np.uint8))
    return np.asarray(image.resize((DEPTH_RESOLUTION, DEPTH_RESOLUTION), Image.Resampling.BICUBIC), np.float32)


def _light(depths: np.ndarray) -> np.ndarray:
    """How brightly the lamp lights each point. Level ground gets 1."""
    slope_y, slope_x = np.gradient(depths, 2 / (DEPTH_RESOLUTION - 1))
    facing = (slope_x * _TO_LAMP[0] + slope_y * _TO_LAMP[1] + _TO_LAMP[2]) / np.sqrt(slope_x**2 + slope_y**2 + 1)
    return 1 + 0.5 * (facing - _TO_LAMP[2])


def as_relief(land: Land, path: np.ndarray, n: int) -> Relief:
    deepest = _deepest(n)
    shares = land.depths.astype(np.float32)
    depths = deepest * shares
    strength = _PALEST + (1 - _PALEST) * shares**0.7
    colours = (250 + (_basin_colours(land) - 250) * strength[..., None]) * _light(depths)[..., None]

    def on_ground(directions: np.ndarray) -> np.ndarray:
        return np.column_stack([sphere.flatten(directions), deepest * land.world.energy(directions) / land.lowest])

    memories = [Pin(place, str(number), FOR) for number, place in enumerate(on_ground(land.world.memories).tolist(), 1)]
    floors = [Pin(place, "×", TEXT) for place in on_ground(land.floors[land.unmarked]).tolist()]
    return Relief(
        size=DEPTH_RESOLUTION,
        depths=np.rint(_DEPTH_UNITS * depths).astype(np.int16),
        colours=colours.clip(0, 255).astype(np.uint8),
        contour_gap=deepest / CONTOURS,
        route=on_ground(path),
        pins=memories + floors,
        axis=words.ENERGY,
        top="0",
        bottom=signed(land.lowest, 1),
        lowest=deepest,
    )
