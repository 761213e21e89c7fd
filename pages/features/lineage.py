"""The lineage at one n decides on the hint."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import dam_core as dam
from dam_core.learning.classifier import DIGIT_PIXELS
from dam_core.learning.lineage import MEMORIES
from dam_core.studies.decision import Decision, decide
from dam_core.studies.likeness import correlations
from pages.kit.drawing.sketch import Drawing
from pages.kit.phrases import Text, Words, sentences
from pages.kit.replies import Message, Pictures, Rings, weight_pictures
from pages.shared.cue import Cue
from pages.shared.figures import outputs_plot

from . import voters, words
from .settings import FeaturesSettings
from .sides import Side, first_side, followed_memory
from .tiles import memory_pictures

ACROSS = 20
_BAR_HEIGHT = 44


@dataclass(frozen=True)
class Frames:
    pictures: Pictures  # every memory at n = 2, then every memory at n = 3, and so on


@dataclass(frozen=True)
class LineageShown:
    rings: Rings
    reading: Words
    outputs: Drawing
    shares: Drawing
    sharing: Text
    written_back: Pictures


@cache
def _frames() -> Frames:
    return Frames(
        weight_pictures(np.vstack([model.memories[:, :DIGIT_PIXELS] for model in dam.Classifier.lineage().values()]))
    )


def frames(values: FeaturesSettings) -> Frames:
    """No setting changes them, so they travel once."""
    return _frames()


def _rings(side: Side, chosen: int, shares: np.ndarray) -> Rings:
    support = shares.clip(0)
    touched = side.edits.touched
    levels = (255 * support / (support.max() or 1)).astype(np.uint8)
    return Rings(levels, chosen, touched, memory_pictures(side, touched) if touched else None)


def decided(values: FeaturesSettings, cue: Cue) -> tuple[Side, Decision]:
    side = first_side(values)
    return side, decide(side.model, cue.pixels, top=values.top if values.top < MEMORIES else None)


def _effect_of_edits(side: Side, decision: Decision, cue: Cue) -> Words:
    before = decide(side.original, cue.pixels).whole_answer
    return words.EDITS_KEEP if before == decision.whole_answer else words.EDITS_CHANGE(digit=before)


def _effect_of_few(side: Side, decision: Decision, cue: Cue, top: int) -> Words:
    whole = decide(side.model, cue.pixels).written_back
    likeness = correlations(decision.written_back[None], whole[None]).item()
    return words.BUILT_FROM(count=top, likeness=likeness, total=MEMORIES, digit=decision.whole_answer)


def _verdict(values: FeaturesSettings, side: Side, decision: Decision, cue: Cue) -> Message:
    if decision.answer is None:
        return Message(words.NO_MEMORY_RESPONDS, words.SILENT_WHY, "bad")
    is_wrong = cue.label not in (None, decision.answer)
    title = words.AT_N_READS(n=values.sharpness, digit=decision.answer)
    if values.top < MEMORIES:
        said = [_effect_of_few(side, decision, cue, values.top)]
    else:
        said = [words.LARGEST_SHARE(share=decision.shares.max())]
    if side.edits.touched:
        said.append(_effect_of_edits(side, decision, cue))
    elif values.top == MEMORIES:
        said.append(words.GETS_WRONG(error=side.original.errors["test"]))
    if is_wrong:
        return Message(sentences(title, words.MNIST_LABEL(label=cue.label)), sentences(*said), "bad")
    return Message(title, sentences(*said), "good")


def read(values: FeaturesSettings, cue: Cue) -> tuple[LineageShown, Message]:
    side, decision = decided(values, cue)
    # A hint with a fault leaves the empty frames of everything.
    has_answer = not cue.fault and decision.answer is not None
    shares = decision.shares * has_answer
    count = round(float(dam.effective_count(shares)))
    shown = LineageShown(
        rings=_rings(side, followed_memory(values, cue), shares),
        reading=words.IT_READS(digit=decision.answer) if has_answer else words.READS_NOTHING,
        outputs=outputs_plot(decision.sums if has_answer else None),
        shares=voters.shares_bar(shares, _BAR_HEIGHT),
        sharing=words.TAKING_PART(count=count),
        written_back=weight_pictures(decision.written_back * has_answer),
    )
    return shown, cue.fault or _verdict(values, side, decision, cue)
