from dataclasses import dataclass

import numpy as np

import dam_core as dam
from dam_core.studies.worked_example import WorkedExample, textbook_functions
from pages.kit.drawing import exports
from pages.kit.drawing.sketch import Drawing
from pages.kit.phrases import Words
from pages.kit.replies import ByStep, Cells, Click, Message, Timeline, does
from pages.kit.scene import Action, Download, Scene
from pages.shared.cube import CORNERS, cube
from pages.shared.interactions import family_title, interaction

from . import rules, stages, words
from .diagram import diagram
from .editor import EDITS, Editor, editor, read_rows
from .matrix import matrix
from .settings import ByHandSettings


@dataclass(frozen=True)
class Shown:
    editor: Editor
    function: Words
    formula: Words
    diagram: ByStep[Drawing]
    sums: list[ByStep[Message]]
    rules: Cells
    cube: Drawing | None  # Only three neurons make a cube.
    verdict: Message
    timeline: Timeline


@dataclass(frozen=True)
class Source:
    code: ByStep[str]


def _example(values: ByHandSettings) -> WorkedExample:
    rows = read_rows(values.network)
    state, patterns = rows[0], rows[1:]
    F, slope = textbook_functions(values.F, values.n, len(state))
    return WorkedExample(patterns, F, slope, state)


def _cube(values: ByHandSettings, example: WorkedExample) -> Drawing:
    def go_to(corner: np.ndarray) -> Click:
        return does("state", corner=CORNERS.tolist().index(corner.tolist()))

    memory = dam.DenseMemory(example.patterns, interaction(values.F, values.n, 3))
    energies = [example.energy(corner) for corner in CORNERS]
    return cube(memory, energies, values.rule, example.state, go_to)


def main(values: ByHandSettings) -> Shown:
    example = _example(values)
    return Shown(
        editor=editor(read_rows(values.network)),
        function=words.FUNCTIONS.get(values.F) or words.NAMED_FUNCTION(family=family_title(values.F)),
        formula=words.DEFINITIONS.get(values.F) or words.NAMED_DEFINITION(family=family_title(values.F)),
        diagram=ByStep([diagram(example, stage) for stage in stages.STAGES]),
        sums=stages.sums(example),
        rules=rules.table(example),
        cube=_cube(values, example) if len(example.state) == 3 else None,
        verdict=rules.verdict(example),
        timeline=Timeline(stages.NEW_STATE, words.STAGE_OF, seconds=6),
    )


def source(values: ByHandSettings) -> Source:
    return Source(ByStep(stages.code()))


def numbers_file(values: ByHandSettings) -> Download:
    example = _example(values)
    rows = [
        (neuron + 1, example.state[neuron], float(example.field[neuron]), float(at_plus), float(at_minus))
        for neuron, (at_plus, at_minus) in enumerate(example.energies_either_way)
    ]
    return exports.table_file("by-hand", words.FILE_HEADINGS, rows)


SCENE = Scene(
    ByHandSettings,
    panels={"main": main, "matrix": matrix, "source": source},
    actions={**EDITS, "csv": Action(numbers_file)},
)
