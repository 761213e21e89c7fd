"""The landscape between three stored digits: where each blend of them ends, and the energy on the way between two."""

import numpy as np

import dam_core as dam
from dam_core.studies import blends
from pages.kit.drawing import exports
from pages.kit.drawing.sketch import ENERGY, SERIES, TEXT, Drawing, Handle, Plot, Sketch
from pages.kit.phrases import Words, sentences
from pages.kit.replies import Message, Tiles, pictures
from pages.kit.scene import Download
from pages.kit.settings import read_places
from pages.shared import words as shared_words

from . import words
from .replies import DigitsView, Shown
from .settings import LandscapeSettings

PARTS_IN_BLEND = 14
MIXES = blends.all_mixes(PARTS_IN_BLEND)
SHARES = MIXES / PARTS_IN_BLEND
PATH_STEPS = 40
_CORNERS = np.array([(200, 38), (30, 332), (370, 332)])
_CORNER_LABELS = ((200, 12), (30, 360), (370, 360))
_DOTS = SHARES @ _CORNERS


def _digits(values: LandscapeSettings) -> list[int]:
    return [values.first, values.second, values.third]


def _memory(values: LandscapeSettings) -> dam.DenseMemory:
    one_of_each = dam.load_memories("digits", 10)[0]
    return dam.DenseMemory(one_of_each[_digits(values)], dam.Rectified(values.order))


def _triangle(digits: list[int], parents: np.ndarray, chosen: int) -> Drawing:
    sketch = Sketch(400, 372)
    for place, parent in zip(_DOTS.tolist(), parents.tolist(), strict=True):
        sketch.circle(place, 11.5, SERIES[parent] if parent >= 0 else "var(--unknown)")
    handle = Handle(words.CHOSEN_BLEND, drags=LandscapeSettings.blend.name)
    sketch.circle(_DOTS[chosen], 13, "none", stroke=TEXT, stroke_width=3, pointer_events="all", handle=handle)
    for index, digit in enumerate(digits):
        sketch.text(_CORNER_LABELS[index], words.UNBLENDED(digit=digit), colour=SERIES[index], size=16, font_weight=700)
    return sketch.drawing(drops=LandscapeSettings.blend)


def _path(values: LandscapeSettings, levels: np.ndarray) -> Drawing:
    x_axis = words.PATH_AXIS(first=values.first, second=values.second), 0, 100
    y_axis = shared_words.ENERGY_LEVEL, levels.min(), levels.max()
    plot = Plot(400, 190, x_axis, y_axis)
    plot.curve(np.linspace(0, 100, PATH_STEPS + 1), levels, ENERGY)
    return plot.drawing()


def _mix(values: LandscapeSettings, shares: np.ndarray) -> Words:
    return words.MIX(
        first=values.first,
        first_share=shares[0],
        second=values.second,
        second_share=shares[1],
        third=values.third,
        third_share=shares[2],
    )


def _verdict(values: LandscapeSettings, parents: np.ndarray, levels: np.ndarray) -> Message:
    landed = np.count_nonzero(parents >= 0)
    title = words.BLENDS_LAND(n=values.order, landed=landed, blends=len(MIXES))
    strays = words.STRAYS(pixels=blends.NEAR_PIXELS) if landed < len(MIXES) else None
    ridge = words.RIDGE if blends.has_ridge(levels) else words.NO_RIDGE
    text = sentences(strays, ridge(first=values.first, second=values.second))
    return Message(title, text, "good" if landed > 0.9 * len(MIXES) else "plain")


def shown(values: LandscapeSettings) -> Shown:
    memory = _memory(values)
    cues, finals, parents = blends.endings(memory, MIXES, values.seed)
    levels = blends.levels_between(memory, PATH_STEPS, values.seed)
    chosen = int(np.linalg.norm(_DOTS - read_places(values.blend), axis=1).argmin())
    captions = [words.STORED] * 3 + [words.BLEND, words.ITS_END]
    view = DigitsView(
        triangle=_triangle(_digits(values), parents, chosen),
        path=_path(values, levels),
        pictures=Tiles(pictures([*memory.patterns, cues[chosen], finals[chosen]]), captions),
        mix=_mix(values, SHARES[chosen]),
    )
    return Shown(_verdict(values, parents, levels), digits=view)


def results_file(values: LandscapeSettings) -> Download:
    parents = blends.endings(_memory(values), MIXES, values.seed).parents
    rows = np.column_stack([SHARES, parents + 1])
    return exports.table_file("blends", words.BLENDS_HEADINGS, rows.tolist())
