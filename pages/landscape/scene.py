"""The energy landscape, three ways."""

from collections.abc import Sequence

import numpy as np

from dam_core.memory.interactions import MAX_N
from pages.kit import views
from pages.kit.drawing import exports
from pages.kit.scene import Action, Change, Download, Scene, Upload, edit
from pages.kit.settings import SEED, STEP, Choice, Number, Values, Whole, points

from . import digits as landscape_digits
from . import graded as landscape_graded
from . import world as landscape_world

VIEWS = {"world": landscape_world.main, "digits": landscape_digits.main, "graded": landscape_graded.main}
_DIGITS = {digit: str(digit) for digit in range(10)}
SETTINGS = {
    "view": Choice(
        "world", {"world": "A small world", "digits": "Between real digits", "graded": "Grey digits and attention"}
    ),
    "places": points("150,140;235,120;270,250;120,255", 1, landscape_world.MOST_MEMORIES),
    "ball": points("190,350", 1, 1, undoable=False),
    "n": Whole(20, 1, 100),
    "turn": Whole(0, -180, 180),
    "first": Choice(3, _DIGITS),
    "second": Choice(7, _DIGITS),
    "third": Choice(0, _DIGITS),
    "order": Whole(20, 1, MAX_N),
    "blend": points("175,200", 1, 1, undoable=False),
    "seed": SEED,
    "beta": Number(25, 1, 200),
    "query": Whole(4, 1, 500),
    "step": STEP,
    "speed": views.SPEED,
}


def results_file(values: Values, files: Sequence[Upload]) -> Download:
    if values.view == "digits":
        rows = np.column_stack(
            [landscape_digits.MIXES / landscape_digits.STEPS, landscape_digits.endings(values).parents + 1]
        )
        return exports.table_file("blends", ("first", "second", "third", "ends on (0 for none)"), rows.tolist())
    if values.view == "graded":
        memory, states = landscape_graded.run(values, values.beta)
        energies = memory.energy(states)
    else:
        energies = landscape_world.survey(values.places, values.n).world.energy(landscape_world.ball_path(values))
    return exports.table_file("descent", ("step", "energy"), enumerate(energies))


SCENE = Scene(
    SETTINGS,
    panels={"main": lambda values: VIEWS[values.view](values), "strip": landscape_graded.strip},
    actions={
        "add": edit(landscape_world.add_memory),
        "remove": Action(
            lambda values, files: Change(landscape_world.remove_memory(values)),
            {"place": points("0,0", 1, 1)},
            quick=True,
        ),
        "csv": Action(results_file),
    },
)
