"""The small world: memories on a hemisphere, seen from above as a disc and from the side as a surface."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import ImageColor

from dam_core.studies import sphere
from pages.kit import views
from pages.kit.drawing.sketch import FAINT, FLIP, PAPER, SERIES, TEXT, Sketch, edges
from pages.kit.scene import Reply
from pages.kit.settings import Values, read_points

MOST_MEMORIES, BALL_STEPS = 8, 60
CENTRE, RADIUS, FINE, COARSE, BANDS = 200, 190, 150, 75, 10
_SPARE = ((200, 300), (120, 230), (290, 250), (200, 90), (110, 130), (200, 200), (300, 140), (140, 310), (260, 320))
# SERIES between its light and dark forms, since an image cannot follow the theme.
_TINTS = np.array(
    [
        (50, 135, 220),
        (225, 120, 40),
        (30, 165, 125),
        (205, 105, 175),
        (190, 160, 30),
        (85, 175, 205),
        (140, 115, 210),
        (170, 80, 80),
    ]
)
_FLAT_TINT = (125, 135, 150)


class Land(NamedTuple):
    world: sphere.World
    floors: np.ndarray  # (valleys, 3)
    tints: np.ndarray  # (valleys, 3): a different colour for each
    valleys: np.ndarray  # (COARSE²,)


def _lifted(text: str) -> np.ndarray:
    return sphere.lift((np.array(read_points(text)) - CENTRE) / RADIUS)


def _placed(vectors: np.ndarray) -> np.ndarray:
    return CENTRE + RADIUS * sphere.flatten(vectors)


def _tints(cosines: np.ndarray) -> np.ndarray:
    """Each memory lends its colour to the nearest floor. Floors between memories get the colours that are left."""
    valleys, memories = cosines.shape
    extra = [ImageColor.getrgb(f"hsl({137 * index % 360}, 55%, {40 + 12 * (index % 3)}%)") for index in range(valleys)]
    spare = [*_TINTS[memories:].tolist(), *extra]
    owners = [int(row.argmax()) for row in cosines]
    nearest = [valley == cosines[:, owner].argmax() for valley, owner in enumerate(owners)]
    return np.array(
        [_TINTS[owner] if own else spare.pop(0) for owner, own in zip(owners, nearest, strict=True)]
    ).reshape(-1, 3)


@lru_cache(maxsize=16)
def survey(places: str, n: int) -> Land:
    world = sphere.World(_lifted(places), n)
    floors, valleys = world.basins(COARSE)
    return Land(world, floors, _tints(floors @ world.memories.T), valleys)


def _map(land: Land, path: np.ndarray) -> Reply:
    vectors, inside = sphere.grid(FINE)
    energy = land.world.energy(vectors).reshape(FINE, FINE)
    bands = (BANDS * energy / min(energy.min(), -1e-12)).astype(int)
    valleys = land.valleys.reshape(COARSE, COARSE).repeat(FINE // COARSE, 0).repeat(FINE // COARSE, 1)
    tints = np.vstack([land.tints, _FLAT_TINT])[valleys]
    opacity = np.where(edges(bands), 235, 45 + 14 * bands) * inside.reshape(FINE, FINE)
    sketch = Sketch(2 * CENTRE, 2 * CENTRE)
    sketch.image(np.dstack([tints, opacity]).astype(np.uint8), CENTRE - RADIUS, CENTRE - RADIUS, 2 * RADIUS, 2 * RADIUS)
    sketch.circle((CENTRE, CENTRE), RADIUS, "none", stroke=FAINT, stroke_width=2)
    route = _placed(path)
    sketch.line(route, FLIP, 2.5)
    # Under the memories, so that they can always be picked up.
    sketch.circle(route[0], 8, PAPER, stroke=FLIP, stroke_width=3, drags=["ball", 0], label="Where the ball is dropped")
    for place in _placed(land.floors):
        sketch.text(place, "×", size=22)
    for index, place in enumerate(_placed(land.world.memories)):
        sketch.circle(
            place, 13, SERIES[index], stroke=PAPER, stroke_width=2, drags=["places", index], label=f"Memory {index + 1}"
        )
        sketch.text(place, str(index + 1), colour=PAPER, size=14, font_weight=700)
    return sketch.reply(cursors=[{"places": route, "colour": FLIP}], drops=["ball", 0])


def _surface(land: Land, path: np.ndarray, turn: int) -> Reply:
    """Slices across the disc, each drawn at the depth of its energy."""
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    rotation = np.array([[cos, sin], [-sin, cos]])
    deepest = min(float(land.world.energy(land.floors).min(initial=0)), -1e-12)

    def projected(turned: np.ndarray, vectors: np.ndarray) -> np.ndarray:
        depth = land.world.energy(vectors) / deepest
        return np.column_stack([215 + 175 * turned[:, 0], 110 + 95 * turned[:, 1] + 170 * depth])

    sketch, rows = Sketch(400, 400), np.linspace(-0.98, 0.98, 29)
    turned = np.stack(
        np.broadcast_arrays(np.sqrt(1 - rows[:, None] ** 2) * np.linspace(-1, 1, 45), rows[:, None]), axis=-1
    ).reshape(-1, 2)
    for line in np.split(projected(turned, sphere.lift(turned @ rotation.T)), len(rows)):
        sketch.line(line, "var(--energy)", 1.1, opacity=0.65)
    route = projected(sphere.flatten(path) @ rotation, path)
    sketch.line(route, FLIP, 2.5)
    for index, place in enumerate(projected(sphere.flatten(land.world.memories) @ rotation, land.world.memories)):
        sketch.circle(place, 5, SERIES[index], stroke=PAPER)
    sketch.arrow((24, 150), (24, 290), FAINT, 1.5)
    sketch.text((10, 220), "lower energy", colour=TEXT, transform="rotate(-90 10 220)")
    return sketch.reply(cursors=[{"places": route, "colour": FLIP}])


def _verdict(land: Land, path: np.ndarray, n: int) -> Reply:
    memories, valleys = land.world.memories, len(land.floors)
    title = (
        f"At n = {n}, {views.counted(len(memories), 'memory makes', 'memories make')} "
        f"{views.counted(valleys, 'valley')}."
    )
    nearest, distance = land.world.nearest_memory(path[-1])
    text = f"The ball stops {np.degrees(distance):.0f}° from memory {nearest + 1}."
    if stranded := bool(land.world.is_flat(path[:1])[0]):
        text = "The ball does not move: every memory is a right angle away or more, so the ground there is flat."
    if len(memories) > 1:
        first, second, angle = land.world.closest_pair()
        if angle < 0.02:
            text += f" Memories {first + 1} and {second + 1} lie on top of each other."
        elif angle < np.pi / 2:
            text += (
                f" The closest two, {first + 1} and {second + 1}, are {np.degrees(angle):.0f}° apart: "
                f"on their own they would part from n = {int(sphere.parting_order(angle)) + 1:,}."
            )
    return views.verdict(title, text, "good" if valleys == len(memories) and not stranded else "plain")


def ball_path(values: Values) -> np.ndarray:
    world = survey(values.places, values.n).world
    return world.even_path(_lifted(values.ball)[0], BALL_STEPS)


def add_memory(values: Values) -> Reply:
    taken = np.array(read_points(values.places))
    x, y = max(_SPARE, key=lambda spot: np.linalg.norm(taken - spot, axis=1).min())
    return {"places": f"{values.places};{x},{y}"} if len(taken) < MOST_MEMORIES else {}


def remove_memory(values: Values) -> Reply:
    """The memory is named by its place, which stays the same when another is removed."""
    places = values.places.split(";")
    if len(places) > 1 and values.place in places:
        places.remove(values.place)
    return {"places": ";".join(places)}


def main(values: Values) -> Reply:
    land, path, places = survey(values.places, values.n), ball_path(values), values.places.split(";")
    removals = [
        views.cell(
            number, "", views.does("remove", place=place) if len(places) > 1 else None, f"Remove memory {number}"
        )
        for number, place in enumerate(places, 1)
    ]
    return {
        "map": _map(land, path),
        "surface": _surface(land, path, values.turn),
        "add": {} if len(places) < MOST_MEMORIES else None,
        "remove": views.table(removals, []),
        "verdict": _verdict(land, path, values.n),
        "timeline": views.timeline(BALL_STEPS, "step", 1.5),
    }
