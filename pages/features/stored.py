"""Naming a digit with no training: stored digits carry their labels, and energy descent fills the cue's in."""

from functools import lru_cache

import numpy as np

import dam_core as dam
from dam_core.learning.classifier import DIGIT_PIXELS
from dam_core.studies import evidence
from dam_core.studies.labelled import fill_labels, with_labels
from dam_core.studies.shares import shares_of
from pages.kit import views
from pages.kit.drawing import exports
from pages.kit.scene import Download, Reply
from pages.kit.settings import Values
from pages.shared import cue
from pages.shared.figures import energy_plot, leading_bars

_NEURON = {1: ("on", "chosen"), -1: ("off", "faint"), 0: ("?", "lit")}


@lru_cache(maxsize=2)
def _memory(count: int) -> tuple[dam.DenseMemory, list[str]]:
    images, labels = dam.load_digits("train", 10_000)
    patterns = with_labels(dam.to_spins(images[:count]), labels[:count])
    return dam.DenseMemory(patterns, dam.Power(2)), [str(label) for label in labels[:count]]


def _neurons(labels: np.ndarray) -> Reply:
    return views.table(["label", *range(10)], [["neuron", *(views.cell(*_NEURON[spin]) for spin in labels)]])


def _filled(values: Values, given: cue.Cue) -> tuple[dam.DenseMemory, dam.Run]:
    memory = _memory(values.K)[0].with_interaction(dam.Rectified(values.order))
    return memory, fill_labels(memory, given.spins, values.seed)


def outputs_file(values: Values, given: cue.Cue) -> Download:
    run = _filled(values, given)[1]
    labels = run.state_at(min(values.step, run.steps))[DIGIT_PIXELS:]
    rows = ((values.order, values.K, digit, spin) for digit, spin in enumerate(labels))
    return exports.table_file("outputs", ("n", "stored digits", "digit", "label neuron (0 is unknown)"), rows)


def accuracy_file() -> Download:
    rows = (
        (n, count, right)
        for count, shares in zip(evidence.STORED_COUNTS, evidence.shipped()["stored"], strict=True)
        for n, right in zip(evidence.STORED_ORDERS, shares, strict=True)
    )
    return exports.table_file("stored-digits", ("n", "stored digits", "share named rightly"), rows)


def main(values: Values, given: cue.Cue) -> Reply:
    if given.empty:
        idle = {"neurons": _neurons(np.zeros(10, int)), "stored": None, "energy": None, "verdict": cue.EMPTY}
        return idle | {"timeline": views.timeline(0, "flip", 1)}
    (memory, run), names = _filled(values, given), _memory(values.K)[1]
    shares = shares_of(memory.activations_at(run.overlaps))
    on = [str(digit) for digit in (run.final[DIGIT_PIXELS:] > 0).nonzero()[0]]
    top = int(shares[-1].argmax())
    leader = f"The most active stored digit is labelled {names[top]} and has {shares[-1, top]:.0%} of the activation."
    if len(on) == 1:
        wrong = f" MNIST labels it {given.label}." if given.label not in (None, int(on[0])) else ""
        verdict = views.verdict(f"It fills in the label {on[0]}.{wrong}", leader, "bad" if wrong else "good")
    elif not shares[-1].any():
        verdict = views.verdict("No stored digit responds.", "No overlap is above 0. Damage the cue less.", "bad")
    else:
        title = f"Labels {' and '.join(on)} all come on." if on else "No label comes on."
        verdict = views.verdict(
            title, f"A label comes on only if its digits outweigh all the others together. {leader}", "bad"
        )
    return {
        "neurons": views.by_step([_neurons(state[DIGIT_PIXELS:]) for state in run.states]),
        "stored": leading_bars(shares, memory.patterns[:, :DIGIT_PIXELS], names),
        "energy": energy_plot(run.energies, "flip"),
        "verdict": verdict,
        "timeline": views.timeline(run.steps, "flip", 4),
    }
