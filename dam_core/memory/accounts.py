"""Why one neuron moved or stayed, at every step of a run."""

from typing import NamedTuple

import numpy as np

from dam_core.checks import Floats, Spins

from .dense import DenseMemory
from .fast.rules import Rule, follow
from .levels import energy_levels, row_blocks
from .run import Run


class Account(NamedTuple):
    pulls: Floats  # (steps + 1, K): each memory's term in the sum whose sign sets the neuron
    levels: Floats  # (steps + 1, 2): the energy level with the neuron at +1, and at −1
    wishes: Spins  # (steps + 1,): what the rule would make of the neuron


def account_of(memory: DenseMemory, run: Run, neuron: int, rule: str) -> Account:
    """It works from the run's overlaps, so its cost does not grow with the number of neurons."""
    column, values = memory.columns[neuron], run.states[:, neuron]
    pulls, levels = [], []
    for others in row_blocks(run.overlaps - values[:, None] * column.astype(np.int32)):
        either_way = np.stack([others + column, others - column], axis=1)
        levels.append(energy_levels(memory.interaction, either_way.reshape(-1, len(column))).reshape(-1, 2))
        if rule == "energy":
            pulls.append(memory.reward_gaps(either_way))
    terms = np.vstack(pulls) if pulls else column * memory.activations_at(run.overlaps)
    drive = terms.sum(axis=1)
    wishes = follow(drive, values.astype(np.float64))
    exact = Rule(memory.columns, memory.interaction, rule)
    for step in (np.abs(drive) < 1e-9).nonzero()[0]:
        wishes[step] = exact.exact_choice(neuron, values[step], run.overlaps[step])
    return Account(terms, np.vstack(levels), wishes.astype(np.int8))
