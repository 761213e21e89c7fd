"""XOR, and every other two-input gate, as four memories of three neurons (x, y, z)."""

from collections.abc import Sequence
from functools import cache

import numpy as np

import dam_core as dam
from dam_core.studies import gates
from dam_core.studies.gates import INPUTS
from pages.kit import views
from pages.kit.drawing import exports
from pages.kit.drawing.sketch import FAINT, PAPER, TEXT, Sketch, edges, sign_colour, signed_colours
from pages.kit.scene import Action, Download, Reply, Scene, Upload
from pages.kit.settings import Choice, Values, Whole, points, read_points
from pages.kit.views import cell, signed
from pages.shared.cube import CORNERS, cube
from pages.shared.figures import RULE_NAMES, family, interaction

ORDERS = range(1, 9)
_NAMES = "FALSE,AND,x AND NOT y,x,y AND NOT x,y,XOR,OR,NOR,XNOR,NOT y,x OR NOT y,NOT x,y OR NOT x,NAND,TRUE"
GATES = {f"{code:04b}": name for code, name in enumerate(_NAMES.split(","))}  # the outputs, in the order of INPUTS
CENTRE, UNIT, HALF, PIXELS = np.array([150, 130]), np.array([62, -62]), 124, 124
HOME = ";".join(f"{x},{y}" for x, y in CENTRE + UNIT * INPUTS)
SETTINGS = {
    "gate": Choice("0110", GATES),
    "F": family("power"),
    "n": Whole(3, ORDERS[0], ORDERS[-1]),
    "rule": Choice("energy", RULE_NAMES),
    "power": Whole(1, 1, 8),
    "places": points(HOME, 4, 4),
}


def _memory(gate: str, kind: str, n: int) -> dam.DenseMemory:
    return gates.gate_memory(gate, interaction(kind, n, 3))


@cache
def answers(gate: str, kind: str, n: int, rule: str) -> tuple[np.ndarray, np.ndarray]:
    """The z that the gate wants, and the z that the network fills in with x and y clamped. 0 is a tie."""
    memory = _memory(gate, kind, n)
    return gates.stored_outputs(memory), gates.filled_outputs(memory, rule)


def _solutions(values: Values) -> Reply:
    def entry(kind: str, n: int) -> Reply:
        solved = np.array_equal(*answers(values.gate, kind, n, values.rule))
        tone = "chosen" if (kind, n) == (values.F, values.n) else "for" if solved else "against"
        return cell(
            "yes" if solved else "no",
            tone,
            views.sets(F=kind, n=n),
            f"{kind}, n = {n}: {'solves' if solved else 'fails'}",
        )

    return views.table(
        ["n", *ORDERS], [[each.title, *(entry(kind, n) for n in ORDERS)] for kind, each in dam.INTERACTIONS.items()]
    )


def _verdict(values: Values, memory: dam.DenseMemory, energies: np.ndarray) -> Reply:
    wanted, got = answers(values.gate, values.F, values.n, values.rule)
    right, name = int((wanted == got).sum()), GATES[values.gate]
    if right == 4:
        why = "For each x and y, the stored corner has a lower energy than the one with z flipped."
        return views.verdict(
            f"It computes {name}.",
            why if gates.stored_rows_lie_lower(memory) else "All four rows are right.",
            "good",
        )
    why = f"It ties on {views.counted(int((got == 0).sum()), 'row')} and is wrong on {int((got == -wanted).sum())}."
    if not np.ptp(energies):
        why = f"All eight corners have the energy {views.exact(energies[0])}, so nothing tells z which way to go."
        if values.F == "power" and values.n % 2 == 0:
            why += (
                " An even power stores each memory's negative too, "
                "and here the negatives are exactly the four wrong answers."
            )
    return views.verdict(f"It gets {right} of the 4 rows of {name}.", why, "bad")


def planes(values: Values) -> dict[str, np.ndarray]:
    """The memory's and the twin's graded outputs: at the four inputs, and then over the plane, row by row."""
    places = (np.array(read_points(values.places)) - CENTRE) / UNIT
    axis = (np.arange(PIXELS) + 0.5) / PIXELS * 4 - 2
    inputs = np.vstack([INPUTS, np.stack(np.meshgrid(axis, -axis), axis=-1).reshape(-1, 2)])
    memory = _memory(values.gate, values.F, values.n)
    return {
        "memory": gates.memory_output(memory, places, inputs),
        "twin": gates.network_output(memory, places, inputs, values.power),
    }


def _drawn(values: Values, output: np.ndarray, wanted: np.ndarray) -> tuple[Reply, str]:
    output = gates.with_exact_ties(output)
    plane = output[4:].reshape(PIXELS, PIXELS)
    colours = signed_colours(0.8 * np.tanh(plane / (np.abs(output[:4]).max() or np.abs(plane).max() or 1)))
    colours[edges(np.sign(plane))] = 110, 110, 110, 255
    sketch = Sketch(280, 286)
    left, top = (CENTRE - HALF).tolist()
    sketch.image(colours, left, top, 2 * HALF, 2 * HALF)
    for x, y in CENTRE + UNIT * INPUTS:
        sketch.box(x - 15, y - 15, 30, 30, "none", stroke=TEXT)
    for value in (-1, 1):
        sketch.text((CENTRE[0] + value * UNIT[0], 264), signed(value), colour=FAINT)
        sketch.text((14, CENTRE[1] + value * UNIT[1]), signed(value), colour=FAINT)
    sketch.text((CENTRE[0], 274), "input x")
    sketch.text((12, CENTRE[1]), "input y", transform=f"rotate(-90 12 {CENTRE[1]})")
    for index, place in enumerate(read_points(values.places)):
        sketch.circle(
            place,
            11,
            sign_colour(wanted[index]),
            stroke=PAPER,
            stroke_width=2,
            drags=["places", index],
            label=f"Memory {index + 1}",
        )
    return sketch.reply(), f"Right at {np.count_nonzero(np.sign(output[:4]) == wanted)} of the 4 squares."


def _truth(values: Values) -> list[list[int]]:
    return np.column_stack([INPUTS, *answers(values.gate, values.F, values.n, values.rule)]).tolist()


def main(values: Values) -> Reply:
    memory = _memory(values.gate, values.F, values.n)
    energies = np.array([float(memory.exact_energy(corner)) for corner in CORNERS])
    rows = [
        [signed(x), signed(y), signed(z), cell(signed(got) if got else "tie", "for" if got == z else "against")]
        for x, y, z, got in _truth(values)
    ]
    reply: Reply = {
        "cube": cube(memory, energies.tolist()),
        "truth": views.table(["x", "y", "stored z", "the network's z"], rows),
        "solutions": _solutions(values),
        "verdict": _verdict(values, memory, energies),
    }
    for name, output in planes(values).items():
        reply[name], reply[f"{name}-score"] = _drawn(values, output, gates.stored_outputs(memory))
    return reply


def truth_file(values: Values, files: Sequence[Upload]) -> Download:
    return exports.table_file("gate", ("x", "y", "stored z", "network z (0 is a tie)"), _truth(values))


SCENE = Scene(SETTINGS, panels={"main": main}, actions={"csv": Action(truth_file)})
