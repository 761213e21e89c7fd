from dataclasses import dataclass

import numpy as np

from pages.kit.drawing import exports
from pages.kit.drawing.graph import Plotted
from pages.kit.phrases import Words, sentences
from pages.kit.replies import Message
from pages.kit.scene import Action, Download, Scene
from pages.kit.settings import Refusal
from pages.shared import cue_actions
from pages.shared.cue import CueShown, build

from . import words
from .derivation import derived
from .pairs import PAIRS
from .plots import functions_graph, gap_graph, outputs_graph
from .settings import EPSILONS, DualitySettings
from .wiring import wirings

CLOSE_GAP = 0.25  # Below this gap, two forms with the same answer are said to agree.


@dataclass(frozen=True)
class Functions:
    energy: Words
    activation: Words
    graph: Plotted


@dataclass(frozen=True)
class Shown:
    cue: CueShown
    functions: Functions
    update: Words
    outputs: Plotted
    gap: Plotted | None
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
    pair = PAIRS[values.pair]
    functions = Functions(pair.energy, pair.activation, functions_graph(values.pair))
    update = words.UPDATE(epsilon=f"{values.epsilon:g}")
    forms = pair.forms(cue.pixels)
    network = forms.network()
    if cue.fault or not network.any():
        empty = outputs_graph(np.zeros(10), np.zeros(10))
        verdict = cue.fault or Message(words.SILENT, words.SILENT_ADVICE, "bad")
        return Shown(cue.shown, functions, update, outputs=empty, gap=None, verdict=verdict)
    memory = forms.memory(values.epsilon)
    gap = forms.gap(values.epsilon)
    finer_gap = forms.gap(values.epsilon / 10)
    return Shown(
        cue=cue.shown,
        functions=functions,
        update=update,
        outputs=outputs_graph(memory, network),
        gap=gap_graph(forms, values.epsilon, gap) if values.tab == "gap" else None,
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
    panels={"main": main, "wiring": wirings, "derived": derived},
    actions={**cue_actions.ACTIONS, "csv": Action(gaps_file)},
    live=frozenset({"wiring", "derived"}),
)
