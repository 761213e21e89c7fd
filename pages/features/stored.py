"""Naming a digit with no training: stored digits carry their labels, and energy descent fills the cue's in."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

import dam_core as dam
from dam_core.learning.classifier import DIGIT_PIXELS
from dam_core.studies.labelled import fill_labels, with_labels
from dam_core.studies.shares import shares_of
from pages.kit.drawing import exports
from pages.kit.drawing.graph import Plotted
from pages.kit.phrases import listed, sentences
from pages.kit.replies import ByStep, Cell, Cells, Message, Shares, Timeline, cells
from pages.kit.scene import Download
from pages.shared import words as shared_words
from pages.shared.cue import Cue
from pages.shared.figures import energy_graph, leading_bars

from . import words
from .settings import FeaturesSettings

NEURON_CELLS = {1: Cell(words.ON, "chosen"), -1: Cell(words.OFF, "faint"), 0: Cell("?", "lit")}


@dataclass(frozen=True)
class StoredShown:
    """A cue with a fault leaves only the label neurons, all unknown."""

    neurons: Cells | ByStep[Cells]
    leaders: Shares | None = None
    energy: Plotted | None = None


class _Filling(NamedTuple):
    memory: dam.DenseMemory
    labels: list[str]  # of the stored digits
    run: dam.Run


@lru_cache(maxsize=2)
def _stored_digits(count: int) -> tuple[dam.DenseMemory, list[str]]:
    images, labels = dam.load_digits("train", FeaturesSettings.K.high)
    patterns = with_labels(dam.to_spins(images[:count]), labels[:count])
    return dam.DenseMemory(patterns, dam.Power(2)), [str(label) for label in labels[:count]]


def _fill(values: FeaturesSettings, cue: Cue) -> _Filling:
    memory, labels = _stored_digits(values.K)
    memory = memory.with_interaction(dam.Rectified(values.order))
    return _Filling(memory, labels, fill_labels(memory, cue.spins, values.seed))


def _neurons(spins: np.ndarray) -> Cells:
    return cells([words.LABEL, *range(10)], [words.NEURON, *(NEURON_CELLS[spin] for spin in spins)])


def _verdict(filling: _Filling, final_shares: np.ndarray, label: int | None) -> Message:
    on = np.flatnonzero(filling.run.final[DIGIT_PIXELS:] > 0).tolist()
    top = int(final_shares.argmax())
    leader = words.MOST_ACTIVE(digit=filling.labels[top], share=final_shares[top])
    if len(on) == 1:
        title = words.FILLS_IN(digit=on[0])
        if label in (None, on[0]):
            return Message(title, leader, "good")
        return Message(sentences(title, words.MNIST_LABEL(label=label)), leader, "bad")
    if not final_shares.any():
        return Message(words.NO_DIGIT_RESPONDS, words.NO_OVERLAP, "bad")
    title = words.SEVERAL_LABELS(digits=listed(map(str, on))) if on else words.NO_LABEL
    return Message(title, sentences(words.WHEN_A_LABEL_COMES_ON, leader), "bad")


def filled_in(values: FeaturesSettings, cue: Cue) -> tuple[StoredShown, Message, Timeline]:
    if fault := cue.fault:
        return StoredShown(_neurons(np.zeros(10, int))), fault, Timeline(0, shared_words.FLIP_OF)
    filling = _fill(values, cue)
    memory, labels, run = filling
    shares = shares_of(memory.activations_at(run.overlaps))
    shown = StoredShown(
        neurons=ByStep([_neurons(state[DIGIT_PIXELS:]) for state in run.states]),
        leaders=leading_bars(shares, memory.patterns[:, :DIGIT_PIXELS], labels),
        energy=energy_graph(run.energies, words.LABELS_FILLED),
    )
    return shown, _verdict(filling, shares[-1], cue.label), Timeline(run.steps, shared_words.FLIP_OF, seconds=4)


def outputs_file(values: FeaturesSettings, cue: Cue) -> Download:
    """The label neurons at the step that is on screen."""
    run = _fill(values, cue).run
    state = run.state_at(min(values.step, run.steps))
    rows = ((values.order, values.K, digit, spin) for digit, spin in enumerate(state[DIGIT_PIXELS:]))
    return exports.table_file("outputs", words.NEURON_HEADINGS, rows)
