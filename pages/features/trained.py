"""Two trained models decide on one cue."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

import dam_core as dam
from dam_core.studies.decision import Decision, decide
from pages.kit.drawing import exports
from pages.kit.drawing.sketch import Drawing
from pages.kit.phrases import Words, sentences
from pages.kit.replies import Message, Tiles
from pages.kit.scene import Download
from pages.shared.cue import Cue
from pages.shared.figures import outputs_plot
from pages.shared.models import described

from . import voters, words
from .settings import FeaturesSettings
from .sides import Side, both_sides, first_side

# A few memories lead if this many give half of the support, and the first of them has at least this share.
FEW, LEADING_SHARE = 12, 0.05


@dataclass(frozen=True)
class SideShown:
    """A cue with a fault leaves some memories with no shares, and the empty frames of the rest."""

    heading: Words
    wall: Tiles
    shares: Drawing
    outputs: Drawing
    reading: Message | None = None


def _reading(decision: Decision, off: int) -> Message:
    if decision.answer is None:
        return Message(words.NO_MEMORY_RESPONDS)
    if off:
        reads = words.STILL_READS if decision.answer == decision.whole_answer else words.NOW_READS
        return Message(reads(digit=decision.answer), words.SWITCHED_OFF(count=off, digit=decision.whole_answer))
    taking_part = round(float(dam.effective_count(decision.shares)))
    return Message(words.READS(digit=decision.answer), words.TAKE_PART(count=taking_part))


def _manner(decision: Decision) -> str:
    """How the memories share the decision, as a key of `words.HEADINGS`."""
    if decision.answer is None:
        return "silent"
    if decision.majority > FEW or decision.shares.max() < LEADING_SHARE:
        return "many"
    if decision.majority == 1:
        return "alone"
    return "one" if decision.deciders == 1 else "few"


def _side_shown(name: str, side: Side, decision: Decision, off: int) -> SideShown:
    return SideShown(
        heading=words.HEADINGS[_manner(decision)](model=side.name),
        wall=voters.wall(name, side, decision.shares),
        shares=voters.shares_bar(decision.shares),
        outputs=outputs_plot(decision.sums),
        reading=_reading(decision, off),
    )


def _side_waiting(name: str, side: Side) -> SideShown:
    heading = words.WAITING(model=side.name)
    return SideShown(heading, voters.wall(name, side, None), voters.shares_bar(np.zeros(1)), outputs_plot(None))


def _who_decides(side: Side, decision: Decision) -> Words:
    manner = _manner(decision)
    # The sentence for many gives an upper bound, so its share must round up.
    share = decision.shares.max() + (0.0005 if manner == "many" else 0)
    return words.WHO_DECIDES[manner](model=side.name, share=share)


def _verdict(sides: Sequence[Side], decisions: Sequence[Decision], label: int | None) -> Message:
    first, second = (decision.answer for decision in decisions)
    if first is None or second is None:
        return Message(words.SILENT, words.SILENT_WHY, "bad")
    if first == second:
        title = words.BOTH_READ(digit=first)
    else:
        title = words.DIFFER(first=sides[0].name, first_digit=first, second=sides[1].name, second_digit=second)
    edited = [words.EDITED] if any(side.edits.touched for side in sides) else []
    text = sentences(*edited, *map(_who_decides, sides, decisions, strict=True))
    if label is not None and {first, second} != {label}:
        return Message(sentences(title, words.MNIST_LABEL(label=label)), text, "bad")
    return Message(title, text, "good" if first == second else "plain")


def compared(values: FeaturesSettings, cue: Cue) -> tuple[list[SideShown], Message]:
    """What each side shows, and the verdict on both."""
    sides = both_sides(values)
    if fault := cue.fault:
        return list(map(_side_waiting, words.SIDES, sides, strict=True)), fault
    decisions = [decide(side.model, cue.pixels, values.off) for side in sides]
    shown = [_side_shown(*each, values.off) for each in zip(words.SIDES, sides, decisions, strict=True)]
    return shown, _verdict(sides, decisions, cue.label)


def equation(values: FeaturesSettings) -> Words:
    """Eq. 9 for the first model, with β = 1 / Tⁿ taken inside F."""
    return words.EQUATION(n=first_side(values).original.n)


def own_model_note(values: FeaturesSettings) -> Words:
    side = first_side(values)
    return words.OWN_MODEL(model=described(side.original)) if side.is_own else words.NO_OWN_MODEL


def outputs_file(decided: Iterable[tuple[Side, Decision]]) -> Download:
    rows = (
        (side.original.n, digit, total, np.tanh(total), side.origin)
        for side, decision in decided
        for digit, total in enumerate(decision.sums)
    )
    return exports.table_file("outputs", words.OUTPUT_HEADINGS, rows)
