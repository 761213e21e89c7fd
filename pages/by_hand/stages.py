"""The five stages of one update, each as a diagram, as sums and as code."""

import inspect
from collections.abc import Iterable
from functools import cache

import numpy as np

from dam_core import equations
from dam_core.studies.worked_example import Value, WorkedExample
from pages.kit.drawing.sketch import FAINT, FLIP, PAPER, TEXT, Drawing, Sketch, sign_colour
from pages.kit.numerals import exact, signed
from pages.kit.phrases import Words, lines, listed
from pages.kit.replies import Message

from . import words

STAGES = range(5)
STATE, OVERLAPS, ACTIVATIONS, FIELD, NEW_STATE = STAGES
_LIT = "var(--lit)"


def _spread(count: int) -> np.ndarray:
    """The x of each unit in a layer."""
    return 90 + 420 * (np.arange(count) + 0.5) / count


def _draw_weights(sketch: Sketch, patterns: np.ndarray, stage: int) -> None:
    memory_xs, neuron_xs = map(_spread, patterns.shape)
    opacity = 1 if stage in (OVERLAPS, FIELD) else 0.3
    for (memory, neuron), weight in np.ndenumerate(patterns):
        ends = [(memory_xs[memory], 78), (neuron_xs[neuron], 172)]
        dashes = "none" if weight > 0 else "6 5"
        sketch.line(ends, sign_colour(int(weight)), opacity=opacity, stroke_dasharray=dashes)
    if stage == OVERLAPS:
        sketch.arrow((60, 150), (60, 100), FLIP, 3)
    if stage == FIELD:
        sketch.arrow((60, 100), (60, 150), FLIP, 3)


def _size_to_fit(text: str) -> int:
    if len(text) < 6:
        return 16
    return 11 if len(text) < 10 else 9


def diagram(example: WorkedExample, stage: int) -> Drawing:
    """Each stage has a row of numbers. The row of this stage is lit, and later rows are still unknown."""
    sketch = Sketch(520, 270)
    _draw_weights(sketch, example.patterns, stage)
    rows = {
        STATE: (192, [signed(spin) for spin in example.state]),
        OVERLAPS: (58, [signed(overlap) for overlap in example.overlaps]),
        ACTIVATIONS: (20, [exact(activation) for activation in example.activations]),
        FIELD: (228, [exact(field) for field in example.field]),
        NEW_STATE: (256, [signed(spin) for spin in example.choices["gradient"]]),
    }
    for row, (y, texts) in rows.items():
        is_lit, is_known = row == stage, row <= stage
        sketch.text((2, y), words.DIAGRAM_ROWS[row], "start", FLIP if is_lit else FAINT, 14, font_weight=600)
        for x, text in zip(_spread(len(texts)), texts, strict=True):
            if row in (STATE, OVERLAPS):
                sketch.circle((x, y), 20, _LIT if is_lit else PAPER, stroke=TEXT, stroke_width=1.5)
            elif is_lit:
                sketch.box(x - 25, y - 12, 50, 24, _LIT, rx=6)
            shown, colour = (text, TEXT) if is_known else ("?", FAINT)
            sketch.text((x, y), shown, colour=colour, size=_size_to_fit(text))
    return sketch.drawing()


def _terms(weights: np.ndarray, values: Iterable[Value]) -> str:
    return " + ".join(f"({signed(weight)})({exact(value)})" for weight, value in zip(weights, values, strict=True))


def _state_lines(example: WorkedExample) -> Iterable[Words]:
    yield words.TWO_VALUES
    yield words.STATE_IS(spins=listed(map(signed, example.state)))
    yield words.ENERGY_IS(energy=exact(example.energy(example.state)))


def _overlap_lines(example: WorkedExample) -> Iterable[Words]:
    yield words.AGREEMENT
    for memory, overlap in enumerate(example.overlaps):
        terms = _terms(example.patterns[memory], example.state)
        yield words.OVERLAP_IS(memory=memory + 1, terms=terms, overlap=exact(overlap))


def _activation_lines(example: WorkedExample, family: str) -> Iterable[Words]:
    yield words.THROUGH_SLOPE.get(family, words.THROUGH_ANY_SLOPE)
    for memory, overlap in enumerate(example.overlaps):
        activation = example.activations[memory]
        yield words.ACTIVATION_IS(memory=memory + 1, overlap=exact(overlap), activation=exact(activation))


def _field_lines(example: WorkedExample) -> Iterable[Words]:
    yield words.SENT_BACK
    for neuron, field in enumerate(example.field):
        terms = _terms(example.patterns[:, neuron], example.activations)
        yield words.FIELD_IS(neuron=neuron + 1, terms=terms, field=exact(field))


def _new_state_lines(example: WorkedExample) -> Iterable[Words]:
    yield words.TAKES_SIGN
    for neuron, spin in enumerate(example.choices["gradient"]):
        phrase = words.NEURON_STAYS if spin == example.state[neuron] else words.NEURON_FLIPS
        yield phrase(neuron=neuron + 1, field=exact(example.field[neuron]), spin=signed(spin))


def sums(example: WorkedExample, family: str) -> list[Message]:
    """The words and the arithmetic of each stage."""
    stages = (
        _state_lines(example),
        _overlap_lines(example),
        _activation_lines(example, family),
        _field_lines(example),
        _new_state_lines(example),
    )
    return [Message(title, lines(stage)) for title, stage in zip(words.STAGES, stages, strict=True)]


@cache
def code() -> list[str]:
    """The source of the functions that compute each stage."""
    stages = (
        (equations.energy,),
        (equations.overlaps,),
        (equations.activations,),
        (equations.field,),
        (equations.gradient_update, equations.update),
    )
    return ["\n".join(map(inspect.getsource, functions)) for functions in stages]
