"""XOR, and every other two-input gate, as four memories of three neurons (x, y, z).

A gate is written as its outputs in the order of `INPUTS`, so "0110" is XOR.
"""

import itertools
import math

import numpy as np

from dam_core.checks import Floats, Spins
from dam_core.memory.dense import DenseMemory
from dam_core.memory.interactions import Interaction

from . import duality

INPUTS = np.array([[-1, -1], [-1, 1], [1, -1], [1, 1]])


def gate_memory(gate: str, interaction: Interaction) -> DenseMemory:
    """Stores the four rows of the gate's truth table."""
    outputs = [2 * int(bit) - 1 for bit in gate]
    return DenseMemory(np.column_stack([INPUTS, outputs]), interaction)


def stored_outputs(memory: DenseMemory) -> Spins:
    """(4,): the z that the gate wants."""
    return memory.patterns[:, 2]


def filled_outputs(memory: DenseMemory, rule: str) -> Spins:
    """(4,): the z that the network fills in with x and y clamped. 0 is a tie."""
    cues = np.pad(INPUTS, ((0, 0), (0, 1)))
    # z is set only once, because under the gradient rule it would then pull on itself.
    return memory.choices(cues, rule)[:, 2]


def stored_rows_lie_lower(memory: DenseMemory) -> bool:
    """Whether each row of the truth table has a lower energy than the same row with z flipped."""
    return all(memory.exact_energy(row) < memory.exact_energy(row * [1, 1, -1]) for row in memory.patterns)


def parity_form(memory: DenseMemory) -> tuple[float, float] | None:
    """(a, b) if the energy of every corner is a + b·xyz, as it is for XOR and its negation under any F."""
    levels: dict[int, set[float]] = {-1: set(), 1: set()}
    for corner in itertools.product((-1, 1), repeat=3):
        levels[math.prod(corner)].add(round(float(memory.exact_energy(np.array(corner))), 9))
    if len(levels[-1]) > 1 or len(levels[1]) > 1:
        return None
    (odd,), (even,) = levels[-1], levels[1]
    return (even + odd) / 2, (even - odd) / 2


def memory_output(memory: DenseMemory, places: Floats, points: Floats) -> Floats:
    """(count,): eq. 4's sum for z at graded inputs `points` (count, 2), with the memories moved to `places` (4, 2)."""
    own = duality.Pair(memory.interaction.value, memory.interaction.slope)
    return duality.memory_sums(points @ places.T, memory.columns[2:], own, epsilon=1)[:, 0]


def network_output(memory: DenseMemory, places: Floats, points: Floats, power: int) -> Floats:
    """(count,): the same from a feed-forward network whose activation is a rectified `power`."""
    pair = duality.rectified_pair(power + 1)
    return duality.network_sums(points @ places.T, memory.columns[2:], pair)[:, 0]


def with_exact_ties(output: Floats) -> Floats:
    """Sets to 0 every output that differs from 0 only by rounding."""
    rounding = 1e-9 * max(1, np.abs(output).max())
    return np.where(np.abs(output) > rounding, output, 0)
