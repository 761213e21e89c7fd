"""By hand: a network small enough to check on paper."""

import inspect
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

import numpy as np

import dam_core as dam
from dam_core import equations
from dam_core.studies.worked_example import WorkedExample, matrix_form, quadratic_energy, textbook_functions
from pages.kit import views
from pages.kit.drawing import exports
from pages.kit.scene import Action, Download, Reply, Scene, Upload, edit
from pages.kit.settings import STEP, Choice, Text, Values, Whole
from pages.kit.views import cell, exact, signed
from pages.shared.cube import CORNERS, cube
from pages.shared.figures import RULE_NAMES, family, interaction

from .figures import STAGES, diagram, indexed, sums

MOST_NEURONS, MOST_MEMORIES = 8, 6
FORMULAS = {"power": "F = xⁿ / n", "rectified": "F = max(x, 0)ⁿ / n", "exponential": "F = exp(βx) / β, with β = n / N"}
EXACT = "The other pages leave out the 1 / n, which changes no decision. Every value is exact."
ROUNDED = "The other pages leave out the 1 / β, which changes no decision. Values are rounded to four places."
_SHAPES = "|".join(f"[01]{{{size}}}(\\.[01]{{{size}}}){{1,{MOST_MEMORIES}}}" for size in range(2, MOST_NEURONS + 1))
SETTINGS = {
    "network": Text(
        "100.111.101",
        _SHAPES,
        70,
        "the state and then the memories, as equal runs of 0 and 1 between dots",
        undoable=True,
    ),
    "F": family("power"),
    "n": Whole(4, 1, 8),
    "rule": Choice("energy", RULE_NAMES),
    "tab": Choice("", {"": "", "matrix": "Hopfield's matrix", "source": "The code"}),
    "step": STEP,
    "speed": views.SPEED,
}


def _rows(values: Values) -> np.ndarray:
    """The state, then the memories."""
    return np.array([[2 * int(bit) - 1 for bit in row] for row in values.network.split(".")])


def _network(rows: np.ndarray) -> Reply:
    return {"network": ".".join("".join(str(int(spin > 0)) for spin in row) for row in rows)}


def _flip(values: Values) -> Reply:
    rows = _rows(values)
    rows[values.row : values.row + 1, values.neuron : values.neuron + 1] *= -1  # a cell that has gone is left alone
    return _network(rows)


def _set_state(values: Values) -> Reply:
    rows = _rows(values)
    return _network(np.vstack([CORNERS[values.corner], rows[1:]])) if rows.shape[1] == 3 else {}


# Each gives the network one size larger or smaller, or None at its limit.
RESIZINGS: dict[str, Callable[[np.ndarray], np.ndarray | None]] = {
    "more-neurons": lambda rows: (
        np.pad(rows, ((0, 0), (0, 1)), constant_values=1) if rows.shape[1] < MOST_NEURONS else None
    ),
    "fewer-neurons": lambda rows: rows[:, :-1] if rows.shape[1] > 2 else None,
    "more-memories": lambda rows: np.vstack([rows, rows[0]]) if len(rows) <= MOST_MEMORIES else None,
    "fewer-memories": lambda rows: rows[:-1] if len(rows) > 2 else None,
}


def _resize(name: str, values: Values) -> Reply:
    resized = RESIZINGS[name](_rows(values))
    return {} if resized is None else _network(resized)


def example_of(values: Values) -> WorkedExample:
    rows = _rows(values)
    F, slope = textbook_functions(values.F, values.n, rows.shape[1])
    return WorkedExample(rows[1:], F, slope, rows[0])


def _editor(rows: np.ndarray) -> Reply:
    names = ["state σ", *(f"memory {k}" for k in range(1, len(rows)))]
    body = [
        [
            name,
            *(
                cell(
                    signed(spin),
                    "for" if spin > 0 else "against",
                    views.does("flip", row=row, neuron=i),
                    f"{name}, neuron {i + 1}: {signed(spin)}",
                )
                for i, spin in enumerate(rows[row])
            ),
        ]
        for row, name in enumerate(names)
    ]
    buttons: Reply = {name: None if resize(rows) is None else {} for name, resize in RESIZINGS.items()}
    return buttons | {"editor": views.table(["neuron", *range(1, rows.shape[1] + 1)], body)}


def _rules(example: WorkedExample) -> Reply:
    def moves(rule: str) -> list[Reply]:
        wishes = example.choices[rule]
        return [
            cell("stays", "faint")
            if wish == spin
            else cell("flips", "lit", views.does("flip", row=0, neuron=i), f"Flip neuron {i + 1} by the {rule} rule")
            for i, (wish, spin) in enumerate(zip(wishes, example.state, strict=True))
        ]

    up, down = zip(*example.energies_either_way, strict=True)
    body: list[list[Any]] = [
        ["field h", *map(exact, example.field)],
        ["Gradient rule", *moves("gradient")],
        ["E with it at +1", *map(exact, up)],
        ["E with it at −1", *map(exact, down)],
        ["Energy rule", *moves("energy")],
    ]
    return views.table(
        ["neuron", *(f"{indexed('σ', i)} = {signed(spin)}" for i, spin in enumerate(example.state))], body
    )


def _verdict(example: WorkedExample) -> Reply:
    state, now = example.state, example.energy(example.state)
    by_energy, by_gradient = example.flips("energy"), example.flips("gradient")
    flipped = example.energies_after_flip

    def named(neurons: np.ndarray) -> str:
        return f"neuron {' or '.join(str(i + 1) for i in neurons)}" if len(neurons) else "no neuron"

    if len(by_energy) and not len(by_gradient):
        best = min(by_energy, key=flipped.__getitem__)
        return views.verdict(
            "The gradient rule freezes here; the energy rule does not.",
            f"No field opposes its neuron, yet flipping neuron {best + 1} takes E from {exact(now)} to "
            f"{exact(flipped[best])}. "
            "The field is only the slope at σ, and counts each neuron's pull on itself; a flip is a whole jump of 2.",
        )
    if climbing := [i for i in by_gradient if flipped[i] > now]:
        text = (
            f"It would flip neuron {climbing[0] + 1}, which takes E from {exact(now)} up to "
            f"{exact(flipped[climbing[0]])}."
        )
        return views.verdict(
            "The gradient rule climbs here.", f"{text} The energy rule would flip {named(by_energy)}.", "bad"
        )
    if len(by_energy) or len(by_gradient):
        return views.verdict(
            "The state is not at rest.",
            f"The energy rule would flip {named(by_energy)}, and the gradient rule {named(by_gradient)}.",
        )
    k = (
        int(np.abs(example.overlaps).argmax())
        if example.overlaps.max() < len(state)
        else int(example.overlaps.argmax())
    )
    where = {len(state): f"memory {k + 1}", -len(state): f"the negative of memory {k + 1}"}.get(
        int(example.overlaps[k]), "no memory"
    )
    return views.verdict(
        "Both rules leave the state at rest.", f"It is {where}, and no single flip takes E below {exact(now)}.", "good"
    )


def main(values: Values) -> Reply:
    example, rows = example_of(values), _rows(values)
    corners = None
    if len(example.state) == 3:
        energies = [example.energy(corner) for corner in CORNERS]
        corners = cube(
            dam.DenseMemory(example.patterns, interaction(values.F, values.n, 3)),
            energies,
            values.rule,
            example.state,
            lambda corner: views.does("state", corner=CORNERS.tolist().index(corner.tolist())),
        )
    return _editor(rows) | {
        "formula": f"{FORMULAS[values.F]}. {ROUNDED if values.F == 'exponential' else EXACT}",
        "diagram": views.by_step([diagram(example, stage) for stage in range(len(STAGES))]),
        "sums": views.by_step(sums(example, FORMULAS[values.F])),
        "rules": _rules(example),
        "cube": corners,
        "verdict": _verdict(example),
        "timeline": views.timeline(len(STAGES) - 1, "stage", 6),
    }


def matrix(values: Values) -> Reply:
    rows = _rows(values)
    state, patterns = rows[0], rows[1:]
    whole = matrix_form(patterns, state, diagonal=True)
    hollow = matrix_form(patterns, state, diagonal=False)
    listed = [f"({', '.join(map(exact, form.field))})" for form in (whole, hollow)]
    body = [
        [i + 1, *(cell(exact(value), "lit" if i == j else "") for j, value in enumerate(line))]
        for i, line in enumerate(whole.couplings)
    ]
    return {
        "table": views.table(["T", *range(1, len(state) + 1)], body),
        "words": f"−σᵀTσ = {exact(whole.energy)}, "
        f"and −Σ m² = {exact(quadratic_energy(patterns, state))}: the same.\n"
        f"With the diagonal set to 0, −σᵀTσ = {exact(hollow.energy)}. Every state's energy moves by K × N = "
        f"{whole.couplings.trace()}, so the energy rule does not change.\n"
        f"The field does change, from Tσ = {listed[0]} to {listed[1]}. The gradient rule would flip "
        f"{views.counted(whole.flips, 'neuron')} with the diagonal, and {hollow.flips} without it.",
    }


@cache
def _sources() -> Reply:
    stages = (
        (equations.energy,),
        (equations.overlaps,),
        (equations.activations,),
        (equations.field,),
        (equations.gradient_update, equations.update),
    )
    return views.by_step(["\n".join(inspect.getsource(part) for part in parts) for parts in stages])


def numbers_file(values: Values, files: Sequence[Upload]) -> Download:
    example = example_of(values)
    rows = (
        (i + 1, example.state[i], float(example.field[i]), *map(float, pair))
        for i, pair in enumerate(example.energies_either_way)
    )
    return exports.table_file("by-hand", ("neuron", "state", "field", "energy at +1", "energy at -1"), rows)


SCENE = Scene(
    SETTINGS,
    panels={"main": main, "matrix": matrix, "source": lambda values: {"code": _sources()}},
    actions={
        "flip": edit(_flip, row=Whole(0, 0, MOST_MEMORIES), neuron=Whole(0, 0, MOST_NEURONS - 1)),
        "state": edit(_set_state, corner=Whole(0, 0, len(CORNERS) - 1)),
        **{name: edit(partial(_resize, name)) for name in RESIZINGS},
        "csv": Action(numbers_file),
    },
)
