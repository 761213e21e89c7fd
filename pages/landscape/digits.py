"""The landscape between three stored digits: where each blend of them ends, and the energy on the way between two."""

import numpy as np

import dam_core as dam
from dam_core.studies import blends
from pages.kit import views
from pages.kit.drawing.sketch import ENERGY, SERIES, TEXT, Plot, Sketch
from pages.kit.scene import Reply
from pages.kit.settings import Values, read_points

STEPS = 14
MIXES = blends.all_mixes(STEPS)
PATH_STEPS = 40
_PLACES = MIXES / STEPS @ np.array([(200, 38), (30, 332), (370, 332)])


def _memory(values: Values) -> tuple[dam.DenseMemory, list[int]]:
    digits = [values.first, values.second, values.third]
    return dam.DenseMemory(dam.load_memories("digits", 10)[0][digits], dam.Rectified(values.order)), digits


def endings(values: Values) -> blends.BlendEndings:
    return blends.endings(_memory(values)[0], MIXES, values.seed)


def main(values: Values) -> Reply:
    (memory, digits), (cues, finals, reached) = _memory(values), endings(values)
    triangle = Sketch(400, 372)
    for place, parent in zip(_PLACES.tolist(), reached.tolist(), strict=True):
        triangle.circle(place, 11.5, SERIES[parent] if parent >= 0 else "var(--unknown)")
    triangle.circle(
        _PLACES[_chosen(values)],
        13,
        "none",
        stroke=TEXT,
        stroke_width=3,
        drags=["blend", 0],
        label="The chosen blend",
        pointer_events="all",
    )
    for digit, place, colour in zip(digits, ((200, 12), (30, 360), (370, 360)), SERIES, strict=False):
        triangle.text(place, f"all {digit}", colour=colour, size=16, font_weight=700)
    levels = blends.levels_between(memory, PATH_STEPS, values.seed)
    plot = Plot(
        400,
        190,
        (f"pixels taken from the {digits[1]} and not the {digits[0]}, %", 0, 100),
        ("energy level", levels.min(), levels.max()),
    )
    plot.curve(np.linspace(0, 100, PATH_STEPS + 1), levels, ENERGY)
    chosen, landed = _chosen(values), int((reached >= 0).sum())
    mix = ", ".join(f"{part / STEPS:.0%} of the {digit}" for part, digit in zip(MIXES[chosen], digits, strict=True))
    strays = f"The grey ones end more than {blends.NEAR_PIXELS} pixels from all three. "
    ridge = "A ridge parts" if blends.has_ridge(levels) else "No ridge parts"
    return {
        "triangle": triangle.reply(drops=["blend", 0]),
        "path": plot.reply(),
        "pictures": views.gallery(
            views.pictures([*memory.patterns, cues[chosen], finals[chosen]]), ["stored"] * 3 + ["blend", "its end"]
        ),
        "mix": f"The chosen blend has {mix}.",
        "verdict": views.verdict(
            f"At n = {values.order}, {landed} of the {len(MIXES)} blends end on a stored digit.",
            f"{strays if landed < len(MIXES) else ''}"
            f"{ridge} the {digits[0]} from the {digits[1]} along the path between them.",
            "good" if landed > 0.9 * len(MIXES) else "plain",
        ),
    }


def _chosen(values: Values) -> int:
    return int(np.linalg.norm(_PLACES - read_points(values.blend), axis=1).argmin())
