"""The landscape between three stored digits: where each blend of them ends, and the energy on the way between two."""

import base64
import io

import numpy as np
from PIL import Image

import dam_core as dam
from dam_core.studies import blends
from pages.kit.drawing import exports
from pages.kit.drawing.graph import Axis, Graph, Plotted
from pages.kit.drawing.sketch import ENERGY, FLIP, SERIES, Drawing, Handle, Sketch
from pages.kit.phrases import Words, sentences
from pages.kit.replies import Message, pictures
from pages.kit.scene import Download
from pages.kit.settings import read_places
from pages.shared import words as shared_words

from . import words
from .replies import DigitsView, Shown, Strip
from .settings import LandscapeSettings

PARTS_IN_BLEND = 14
MIXES = blends.all_mixes(PARTS_IN_BLEND)
SHARES = MIXES / PARTS_IN_BLEND
PATH_STEPS = 40
STRIP_ORDERS = (2, 3, 5, 10, 20, 30, 50, 100)
_WIDTH, _HEIGHT = 400, 372
_CORNERS = np.array([(200, 38), (30, 332), (370, 332)])
_CORNER_LABELS = ((200, 12), (36, 360), (364, 360))
_DOTS = SHARES @ _CORNERS
_DIGIT_SIDE = 28
_PIXELS_IN_UNIT = 1.3  # This makes a digit fit its dot.
# White ink shows on these in either theme. The last is for a blend that ends on none of the three.
_DOT_COLOURS = ("#2277cc", "#d0661a", "#12917a", "#8790a0")


def _digits(values: LandscapeSettings) -> list[int]:
    return [values.first, values.second, values.third]


def _memory(values: LandscapeSettings, order: int) -> dam.DenseMemory:
    one_of_each = dam.load_memories("digits", 10)[0]
    return dam.DenseMemory(one_of_each[_digits(values)], dam.Rectified(order))


def _chosen(values: LandscapeSettings) -> int:
    return int(np.linalg.norm(_DOTS - read_places(values.blend), axis=1).argmin())


def _ink_on_dots(finals: np.ndarray) -> str:
    """The address of one picture that has every blend's end at its dot. With one bit a pixel it is quick and small."""
    ink = np.zeros((round(_HEIGHT * _PIXELS_IN_UNIT), round(_WIDTH * _PIXELS_IN_UNIT)), bool)
    corners = np.rint(_DOTS * _PIXELS_IN_UNIT - _DIGIT_SIDE / 2).astype(int)
    for (left, top), final in zip(corners.tolist(), finals.reshape(-1, _DIGIT_SIDE, _DIGIT_SIDE) > 0, strict=True):
        ink[top : top + _DIGIT_SIDE, left : left + _DIGIT_SIDE] |= final
    file = io.BytesIO()
    Image.fromarray(ink).save(file, "PNG", compress_level=1, transparency=0)
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()


def _triangle(digits: list[int], ends: blends.BlendEndings, chosen: int) -> Drawing:
    sketch = Sketch(_WIDTH, _HEIGHT)
    for parent in (0, 1, 2, -1):
        # A stroke of no length with round ends is a dot, so one shape holds all the dots of a colour.
        dots = "".join(f"M{x:.1f} {y:.1f}h0" for x, y in _DOTS[ends.parents == parent].tolist())
        sketch.add("path", d=dots, stroke=_DOT_COLOURS[parent], stroke_width=23.2, stroke_linecap="round")
    sketch.add("image", href=_ink_on_dots(ends.finals), width=_WIDTH, height=_HEIGHT, preserveAspectRatio="none")
    handle = Handle(words.CHOSEN_BLEND, drags=LandscapeSettings.blend.name)
    sketch.circle(_DOTS[chosen], 13.5, "none", stroke=FLIP, stroke_width=4, pointer_events="all", handle=handle)
    for index, digit in enumerate(digits):
        sketch.text(_CORNER_LABELS[index], words.UNBLENDED(digit=digit), colour=SERIES[index], size=14, font_weight=700)
    return sketch.drawing(drops=LandscapeSettings.blend)


def _path(values: LandscapeSettings, levels: np.ndarray) -> Plotted:
    taken = Axis(words.PATH_AXIS(first=values.first, second=values.second), 0, 100)
    graph = Graph(taken, Axis.around(shared_words.ENERGY_LEVEL, levels, most_ticks=3))
    graph.curve(np.linspace(0, 100, PATH_STEPS + 1), levels, ENERGY, filled=True)
    graph.dots(0, levels[0], SERIES[0], large=True)
    graph.dots(100, levels[-1], SERIES[1], large=True)
    return graph.plotted()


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
    memory = _memory(values, values.order)
    ends = blends.endings(memory, MIXES, values.seed)
    levels = blends.levels_between(memory, PATH_STEPS, values.seed)
    chosen = _chosen(values)
    view = DigitsView(
        triangle=_triangle(_digits(values), ends, chosen),
        path=_path(values, levels),
        equation=words.DIGITS_ENERGY(n=values.order),
        blend=pictures(ends.cues[chosen]),
        end=pictures(ends.finals[chosen]),
        mix=_mix(values, SHARES[chosen]),
    )
    return Shown(_verdict(values, ends.parents, levels), digits=view)


def strip(values: LandscapeSettings) -> Strip:
    mix = MIXES[[_chosen(values)]]
    ends = [blends.endings(_memory(values, order), mix, values.seed).finals[0] for order in STRIP_ORDERS]
    return Strip(digits=pictures(ends))


def results_file(values: LandscapeSettings) -> Download:
    parents = blends.endings(_memory(values, values.order), MIXES, values.seed).parents
    rows = np.column_stack([SHARES, parents + 1])
    return exports.table_file("blends", words.BLENDS_HEADINGS, rows.tolist())
