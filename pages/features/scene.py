"""Features against prototypes: two trained models decide on one cue."""

from collections.abc import Sequence

import numpy as np

import dam_core as dam
from dam_core.memory.interactions import MAX_N
from dam_core.studies.decision import Decision, decide
from pages.kit import views
from pages.kit.drawing import exports
from pages.kit.scene import Action, Download, Reply, Scene, Upload
from pages.kit.settings import STEP, Choice, Flag, Refusal, Values, Whole
from pages.shared import cue, models
from pages.shared.figures import outputs_plot

from . import evidence as features_evidence
from . import gallery as features_gallery
from . import stored as features_stored
from .gallery import FILTERS, SORTS, pixel_weights

FOR_SHOWN, AGAINST_SHOWN, FEW = 7, 2, 12
SETTINGS = {
    **cue.settings(index=148),
    "mode": Choice("trained", {"trained": "Trained memories", "stored": "Stored digits, no training"}),
    "n": models.rung(3),
    "n2": models.rung(30),
    "model": models.MODEL,
    "mine": Flag(False),
    "off": Whole(0, 0, 20),
    "tab": Choice(
        "memories",
        {"memories": "All the memories", "evidence": "The evidence", "mistakes": "Mistakes", "cue": "Damage the cue"},
    ),
    "sort": Choice("number", SORTS),
    "only": Choice("all", FILTERS),
    "sheet": Whole(1, 1, 72),
    "memory": Whole(1, 1, 5000),
    "cell": Whole(-1, -1, 99),
    "K": Whole(1000, 10, 10_000),
    "order": Whole(50, 1, MAX_N),
    "step": STEP,
    "speed": views.SPEED,
}


def _manner(decision: Decision) -> str:
    top = decision.shares.max()
    if decision.majority > FEW or top < 0.05:
        return f"many memories vote, none with more than {top + 0.0005:.1%}"
    if decision.majority == 1:
        return f"one memory decides, with {top:.0%}"
    alone = decision.deciders == 1
    return f"one memory leads, with {top:.0%}" if alone else f"a few memories lead, the first with {top:.0%}"


def _shown(decision: Decision, off: int, tallest: float) -> Reply:
    shares, ranked = decision.shares, np.argsort(-decision.shares)
    backers, opponents = ranked[:FOR_SHOWN], ranked[::-1][:AGAINST_SHOWN]
    leaders = np.concatenate([backers[shares[backers] > 0], opponents[shares[opponents] < 0]])
    captions = [f"#{leader + 1}" for leader in leaders]
    if decision.answer is None:
        title, text = "No memory responds.", ""
    elif not off:
        title = f"Reads {decision.answer}."
        text = f"Half of the support comes from {views.counted(decision.majority, 'memory', 'memories')}. "
        text += f"In effect, {dam.effective_count(shares):,.0f} vote."
    else:
        title = f"{'Still' if decision.answer == decision.whole_answer else 'Now'} reads {decision.answer}."
        text = (
            f"The top {views.counted(off, 'memory', 'memories')} for {decision.whole_answer} "
            f"{'is' if off == 1 else 'are'} off."
        )
    return {
        "outputs": outputs_plot(decision.sums),
        "activity": views.pictures(2 * decision.activations - 1, "ink"),
        "voters": views.bars(shares[leaders], captions, pixel_weights(decision.model, leaders), tallest),
        "reading": views.verdict(title, text),
    }


def _verdict(decisions: list[Decision], names: Sequence[str], label: int | None) -> Reply:
    if any(decision.answer is None for decision in decisions):
        return views.verdict(
            "A model is silent.",
            "It has no memory that responds to this cue. Damage it less, or switch fewer off.",
            "bad",
        )
    first, second = decisions
    answers = (
        f"Both read {first.answer}."
        if first.answer == second.answer
        else f"They differ: {names[0]} reads {first.answer}, but {names[1]} reads {second.answer}."
    )

    text = f"On this cue, at {names[0]} {_manner(first)}; at {names[1]} {_manner(second)}."
    if label is not None and {first.answer, second.answer} != {label}:
        return views.verdict(f"{answers} MNIST labels it {label}.", text, "bad")
    return views.verdict(answers, text, "good" if first.answer == second.answer else "plain")


def _decisions(values: Values, given: cue.Cue) -> list[Decision]:
    return [decide(side.model, given.pixels, values.off) for side in models.sides(values)]


def main(values: Values) -> Reply:
    given = cue.build(values)
    if values.mode == "stored":
        return given.shown | features_stored.main(values, given)
    own = models.own_model(values) if values.mine else None
    reply = given.shown | {
        "mine": f"Your model: {models.described(own)}." if own else "No model of yours is loaded yet."
    }
    if given.empty:
        sides = [{"outputs": outputs_plot(None), "activity": None, "voters": None, "reading": ""}] * 2
        reply["verdict"] = cue.EMPTY
    else:
        decisions = _decisions(values, given)
        tallest = max(np.abs(decision.shares).max() for decision in decisions) or 1
        sides, reply["verdict"] = (
            [_shown(each, values.off, tallest) for each in decisions],
            _verdict(decisions, [side.name for side in models.sides(values)], given.label),
        )
    return reply | sides[0] | {f"{name}2": data for name, data in sides[1].items()}


def outputs_file(values: Values, files: Sequence[Upload]) -> Download:
    given = cue.build(values)
    if given.empty:
        raise Refusal("The pad is empty.")
    if values.mode == "stored":
        return features_stored.outputs_file(values, given)
    rows = (
        (side.model.n, digit, total, np.tanh(total), side.origin)
        for side in models.sides(values)
        for digit, total in enumerate(decide(side.model, given.pixels, values.off).sums)
    )
    return exports.table_file("outputs", ("n", "digit", "sum before the tanh", "output", "model"), rows)


def evidence_file(values: Values, files: Sequence[Upload]) -> Download:
    return features_stored.accuracy_file() if values.mode == "stored" else features_evidence.summary_file(values)


SCENE = Scene(
    SETTINGS,
    panels={
        "main": main,
        "glimpses": features_gallery.glimpses,
        "gallery": features_gallery.gallery,
        "close-up": features_gallery.close_up,
        "histograms": features_evidence.histograms,
        "trends": features_evidence.trends,
        "mistakes": features_evidence.mistakes,
    },
    actions={
        "another": cue.another(),
        "picture": cue.use_picture(),
        "load": models.loader(mine=True),
        "outputs": Action(outputs_file),
        "csv": Action(evidence_file),
    },
    live=frozenset({"glimpses", "gallery"}),
    heavy=lambda values: values.K > 1000 if values.mode == "stored" else values.mine,
)
