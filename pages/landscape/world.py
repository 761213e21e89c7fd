"""The small world: memories on a hemisphere, with their valleys and a colour for each valley."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import ImageColor

from dam_core.studies import sphere
from pages.kit.settings import read_places

CENTRE, RADIUS = 200, 190  # of the disc in the map
BASIN_RESOLUTION = 75
# An image cannot follow the theme, so these lie between the light and the dark form of each colour in SERIES.
_MEMORY_TINTS = (
    (50, 135, 220),
    (225, 120, 40),
    (30, 165, 125),
    (205, 105, 175),
    (190, 160, 30),
    (85, 175, 205),
    (140, 115, 210),
    (170, 80, 80),
)


class Land(NamedTuple):
    world: sphere.World
    floors: np.ndarray  # (valleys, 3)
    tints: np.ndarray  # (valleys, 3): a different colour for each
    valleys: np.ndarray  # (BASIN_RESOLUTION²,): the valley that each point drains into, or −1 on flat ground


def on_hemisphere(places: str) -> np.ndarray:
    """(count, 3): the directions that places in the map stand for."""
    return sphere.lift((np.array(read_places(places)) - CENTRE) / RADIUS)


def on_map(directions: np.ndarray) -> np.ndarray:
    """(count, 2): where directions lie in the map."""
    return CENTRE + RADIUS * sphere.flatten(directions)


def _extra_tint(index: int) -> tuple[int, ...]:
    # Steps of the golden angle keep any number of hues apart.
    hue = 137 * index % 360
    lightness = 40 + 12 * (index % 3)
    return ImageColor.getrgb(f"hsl({hue}, 55%, {lightness}%)")


def _tints(cosines: np.ndarray) -> np.ndarray:
    """A floor and a memory that are nearest to each other share a colour. Other floors get colours that are left.

    `cosines` (valleys, memories) are those of the angles between them.
    """
    valleys, memories = cosines.shape
    spare = [*_MEMORY_TINTS[memories:], *map(_extra_tint, range(valleys))]
    tints = np.zeros((valleys, 3), int)
    for valley in range(valleys):
        memory = cosines[valley].argmax()
        is_mutual = cosines[:, memory].argmax() == valley
        tints[valley] = _MEMORY_TINTS[memory] if is_mutual else spare.pop(0)
    return tints


@lru_cache(maxsize=16)
def survey(places: str, n: int) -> Land:
    world = sphere.World(on_hemisphere(places), n)
    floors, valleys = world.basins(BASIN_RESOLUTION)
    return Land(world, floors, _tints(floors @ world.memories.T), valleys)
