from dataclasses import dataclass

import numpy as np

from pages.kit.drawing import exports
from pages.kit.drawing.sketch import Drawing
from pages.kit.phrases import sentences
from pages.kit.replies import Message
from pages.kit.scene import Action, Download, Scene
from pages.kit.settings import Refusal
from pages.shared import cue_actions
from pages.shared.cue import CueShown, build
from pages.shared.figures import outputs_plot

from . import words
from .pairs import PAIRS
from .plots import FunctionPlots, function_plots, gap_plot
from .settings import EPSILONS, DualitySettings
from .wiring import wirings

OUTPUTS_WIDTH = 560
CLOSE_GAP = 0.25  # Below this gap, two forms with the same answer are said to agree.


@dataclass(frozen=True)
class Shown:
    cue: CueShown
    functions: FunctionPlots
    memory: Drawing
    network: Drawing
    gap: Drawing | None
    verdict: Message


def _percent(share: float) -> str:
    """To two significant digits, however small."""
    digits = np.format_float_positional(100 * share, 2, fractional=False, trim="-")
    return f"{digits}%"


def _verdict(values: DualitySettings, by_memory: int, by_network: int, gap: float, finer_gap: float) -> Message:
    same = by_memory == by_network
    on_top = words.SAME_ON_TOP(digit=by_network) if same else words.OTHER_ON_TOP(memory=by_memory, network=by_network)
    caution = None if PAIRS[values.pair].trained_for else words.TRAINED_FOR_RELU
    return Message(
        words.GAP(epsilon=values.epsilon, gap=_percent(gap)),
        sentences(words.FINER_GAP(gap=_percent(finer_gap)), on_top, caution),
        "good" if same and gap < CLOSE_GAP else "plain",
    )


def main(values: DualitySettings) -> Shown:
    cue = build(values)
    functions = function_plots(values.pair)
    forms = PAIRS[values.pair].forms(cue.pixels)
    network = forms.network()
    if cue.fault or not network.any():
        empty = outputs_plot(None, width=OUTPUTS_WIDTH)
        verdict = cue.fault or Message(words.SILENT, words.SILENT_ADVICE, "bad")
        return Shown(cue.shown, functions, memory=empty, network=empty, gap=None, verdict=verdict)
    memory = forms.memory(values.epsilon)
    largest = max(np.abs(memory).max(), np.abs(network).max())
    gap = forms.gap(values.epsilon)
    finer_gap = forms.gap(values.epsilon / 10)
    return Shown(
        cue=cue.shown,
        functions=functions,
        memory=outputs_plot(memory, largest, OUTPUTS_WIDTH),
        network=outputs_plot(network, largest, OUTPUTS_WIDTH),
        gap=gap_plot(forms, values.epsilon, gap),
        verdict=_verdict(values, int(memory.argmax()), int(network.argmax()), gap, finer_gap),
    )


def gaps_file(values: DualitySettings) -> Download:
    cue = build(values)
    forms = PAIRS[values.pair].forms(cue.pixels)
    if cue.fault or not forms.network().any():
        raise Refusal(words.NOTHING_TO_COMPARE)
    epsilons = sorted({*EPSILONS, values.epsilon})
    return exports.table_file("duality", words.FILE_HEADINGS, ((each, forms.gap(each)) for each in epsilons))


SCENE = Scene(
    DualitySettings,
    panels={"main": main, "wiring": wirings},
    actions={**cue_actions.ACTIONS, "csv": Action(gaps_file)},
    live=frozenset({"wiring"}),
)
