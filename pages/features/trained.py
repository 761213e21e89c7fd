"""Two trained models decide on one cue."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

import dam_core as dam
from dam_core.studies.decision import Decision, decide
from pages.kit.drawing import exports
from pages.kit.drawing.sketch import Drawing
from pages.kit.phrases import Words, sentences
from pages.kit.replies import Message, Pictures, Shares, pictures
from pages.kit.scene import Download
from pages.shared.cue import Cue
from pages.shared.figures import outputs_plot
from pages.shared.models import described

from . import words
from .settings import FeaturesSettings
from .sides import Side, both_sides, first_side
from .tiles import memory_pictures

BARS_FOR, BARS_AGAINST = 7, 2
# A few memories lead if this many give half of the support, and the first of them has at least this share.
FEW, LEADING_SHARE = 12, 0.05


@dataclass(frozen=True)
class SideShown:
    """A cue with a fault leaves only the empty frame of the outputs."""

    outputs: Drawing
    activations: Pictures | None = None
    voters: Shares | None = None
    reading: Message | None = None


def _voters(decision: Decision, tallest: float) -> Shares:
    shares = decision.shares
    ranked = np.argsort(-shares)
    backers = ranked[:BARS_FOR]
    opponents = ranked[::-1][:BARS_AGAINST]
    leaders = np.concatenate([backers[shares[backers] > 0], opponents[shares[opponents] < 0]])
    captions = [f"#{leader + 1}" for leader in leaders]
    return Shares(shares[leaders], captions, memory_pictures(decision.model, leaders), tallest)


def _reading(decision: Decision, off: int) -> Message:
    if decision.answer is None:
        return Message(words.NO_MEMORY_RESPONDS)
    if off:
        reads = words.STILL_READS if decision.answer == decision.whole_answer else words.NOW_READS
        return Message(reads(digit=decision.answer), words.SWITCHED_OFF(count=off, digit=decision.whole_answer))
    taking_part = round(float(dam.effective_count(decision.shares)))
    support = sentences(words.HALF_OF_SUPPORT(count=decision.majority), words.TAKE_PART(count=taking_part))
    return Message(words.READS(digit=decision.answer), support)


def _side_shown(decision: Decision, off: int, tallest: float) -> SideShown:
    return SideShown(
        outputs=outputs_plot(decision.sums),
        activations=pictures(2 * decision.activations - 1, "ink"),
        voters=_voters(decision, tallest),
        reading=_reading(decision, off),
    )


def _who_decides(side: Side, decision: Decision) -> Words:
    top = decision.shares.max()
    if decision.majority > FEW or top < LEADING_SHARE:
        # The sentence gives an upper bound, so the share must round up.
        return words.MANY_VOTE(model=side.name, share=top + 0.0005)
    if decision.majority == 1:
        return words.ONE_DECIDES(model=side.name, share=top)
    leads = words.ONE_LEADS if decision.deciders == 1 else words.FEW_LEAD
    return leads(model=side.name, share=top)


def _verdict(sides: Sequence[Side], decisions: Sequence[Decision], label: int | None) -> Message:
    first, second = (decision.answer for decision in decisions)
    if first is None or second is None:
        return Message(words.SILENT, words.SILENT_WHY, "bad")
    if first == second:
        title = words.BOTH_READ(digit=first)
    else:
        title = words.DIFFER(first=sides[0].name, first_digit=first, second=sides[1].name, second_digit=second)
    text = sentences(*map(_who_decides, sides, decisions))
    if label is not None and {first, second} != {label}:
        return Message(sentences(title, words.MNIST_LABEL(label=label)), text, "bad")
    return Message(title, text, "good" if first == second else "plain")


def compared(values: FeaturesSettings, cue: Cue) -> tuple[list[SideShown], Message]:
    """What each side shows, and the verdict on both."""
    if fault := cue.fault:
        return [SideShown(outputs_plot(None))] * 2, fault
    sides = both_sides(values)
    decisions = [decide(side.model, cue.pixels, values.off) for side in sides]
    tallest = max(float(np.abs(decision.shares).max()) for decision in decisions) or 1
    shown = [_side_shown(decision, values.off, tallest) for decision in decisions]
    return shown, _verdict(sides, decisions, cue.label)


def own_model_note(values: FeaturesSettings) -> Words:
    side = first_side(values)
    return words.OWN_MODEL(model=described(side.model)) if side.is_own else words.NO_OWN_MODEL


def outputs_file(values: FeaturesSettings, cue: Cue) -> Download:
    rows = (
        (side.model.n, digit, total, np.tanh(total), side.origin)
        for side in both_sides(values)
        for digit, total in enumerate(decide(side.model, cue.pixels, values.off).sums)
    )
    return exports.table_file("outputs", words.OUTPUT_HEADINGS, rows)
