"""The view of the small world: where the ball rolls, and adding and removing memories."""

import numpy as np

from dam_core.studies import sphere
from pages.kit.drawing import exports
from pages.kit.numerals import signed
from pages.kit.phrases import Words, sentences
from pages.kit.replies import Cell, Cells, Message, Offer, Readout, Timeline, cells, does, pictures
from pages.kit.scene import Change, Download
from pages.kit.settings import Changes, read_places
from pages.shared import words as shared_words

from . import words, world_map, world_surface
from .replies import Shown, Strip, WorldView
from .settings import MOST_MEMORIES_ON_MAP, LandscapeSettings, RemoveArguments
from .world import Land, on_hemisphere, survey

BALL_STEPS = 60
STRIP_ORDERS = (2, 5, 10, 20, 40, 100)
_STRIP_RESOLUTION = 48
_COINCIDING_ANGLE = 0.02  # in radians
# A new memory goes to whichever of these is farthest from the others.
_NEW_PLACES = (
    (200, 300),
    (120, 230),
    (290, 250),
    (200, 90),
    (110, 130),
    (200, 200),
    (300, 140),
    (140, 310),
    (260, 320),
)


def _ball_path(land: Land, ball: str) -> np.ndarray:
    return land.world.even_path(on_hemisphere(ball)[0], BALL_STEPS)


def _about_closest_pair(world: sphere.World) -> Words | None:
    if len(world.memories) < 2:
        return None
    first, second, angle = world.closest_pair()
    if angle < _COINCIDING_ANGLE:
        return words.ON_TOP(first=first + 1, second=second + 1)
    if angle >= np.pi / 2:
        return None
    parting_n = int(sphere.parting_order(angle)) + 1
    return words.CLOSEST_PAIR(first=first + 1, second=second + 1, degrees=np.degrees(angle), n=f"{parting_n:,}")


def _verdict(land: Land, path: np.ndarray, n: int) -> Message:
    memories, valleys = len(land.world.memories), len(land.floors)
    if memories == 1:
        title = words.ONE_MEMORY_MAKES(n=n, count=valleys)
    else:
        title = words.MEMORIES_MAKE(n=n, memories=memories, count=valleys)
    about_land = sentences(words.FLOOR_MARK if land.unmarked else None, _about_closest_pair(land.world))
    if land.world.is_flat(path[:1])[0]:
        return Message(title, sentences(words.BALL_STAYS, about_land))
    nearest, angle = land.world.nearest_memory(path[-1])
    degrees = round(np.degrees(angle))
    memory = nearest + 1
    about_ball = words.BALL_STOPS(degrees=degrees, memory=memory) if degrees else words.BALL_ARRIVES(memory=memory)
    return Message(title, sentences(about_ball, about_land), "good" if valleys == memories else "plain")


def _removals(places: list[str]) -> Cells:
    row = []
    for number, place in enumerate(places, 1):
        click = does("remove", place=place) if len(places) > 1 else None
        row.append(Cell(str(number), click=click, label=words.REMOVE_MEMORY(number=number)))
    return cells(row)


def shown(values: LandscapeSettings) -> Shown:
    land = survey(values.places, values.n)
    path = _ball_path(land, values.ball)
    places = values.places.split(";")
    view = WorldView(
        map=world_map.from_above(land, path),
        surface=world_surface.as_relief(land, path, values.n),
        equation=words.WORLD_ENERGY(n=values.n),
        ball_energy=Readout(
            words.BALL_ENERGY, [signed(round(each, 2), 2) for each in land.world.energy(path).tolist()]
        ),
        add=Offer() if len(places) < MOST_MEMORIES_ON_MAP else None,
        remove=_removals(places),
    )
    return Shown(_verdict(land, path, values.n), Timeline(BALL_STEPS, shared_words.STEP_OF, seconds=1.5), world=view)


def strip(values: LandscapeSettings) -> Strip:
    directions, inside = sphere.grid(_STRIP_RESOLUTION)
    memories = on_hemisphere(values.places)
    depths = np.array([-sphere.World(memories, n).energy(directions) for n in STRIP_ORDERS])
    # The highest ground is faintly coloured too, so that the disc shows.
    shades = 0.1 + 0.9 * (depths / depths.max(axis=1, keepdims=True)) ** 2
    return Strip(world=pictures(shades * inside, "weights"))


def results_file(values: LandscapeSettings) -> Download:
    land = survey(values.places, values.n)
    energies = land.world.energy(_ball_path(land, values.ball))
    return exports.table_file("descent", words.DESCENT_HEADINGS, enumerate(energies))


def add_memory(values: LandscapeSettings) -> Changes:
    taken = np.array(read_places(values.places))
    if len(taken) >= MOST_MEMORIES_ON_MAP:
        return {}
    x, y = max(_NEW_PLACES, key=lambda place: np.linalg.norm(taken - place, axis=1).min())
    return {"places": f"{values.places};{x},{y}"}


def remove_memory(values: RemoveArguments) -> Change:
    places = values.places.split(";")
    if len(places) > 1 and values.place in places:
        places.remove(values.place)
    return Change({"places": ";".join(places)})
