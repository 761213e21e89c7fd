"""The learned memories themselves: the whole gallery, and one memory close up."""

from dataclasses import dataclass

import numpy as np

import dam_core as dam
from dam_core.learning.classifier import DIGIT_PIXELS
from dam_core.studies import evidence
from pages.kit.drawing.sketch import Drawing
from pages.kit.phrases import Text, Words, listed, sentences
from pages.kit.replies import Pictures, Tiles
from pages.shared import cue
from pages.shared.figures import outputs_plot, page_count

from . import words
from .settings import FeaturesSettings
from .sides import inspected_side
from .tiles import digit_tiles, memory_pictures

PER_SHEET = 70
EXCITERS_SHOWN = 16


@dataclass(frozen=True)
class Gallery:
    tiles: Tiles
    about: Words
    sheets: int


@dataclass(frozen=True)
class CloseUp:
    picture: Pictures
    label_weights: Drawing
    about: Words
    exciters: Tiles


def _voted_digits(memory: np.ndarray) -> list[str]:
    return [str(digit) for digit in np.flatnonzero(evidence.voted_classes(memory))]


def _sort_keys(values: FeaturesSettings, model: dam.Classifier) -> np.ndarray:
    """(K,): the memory with the smallest key comes first."""
    if values.sort == "cue":
        return -model.overlaps_at(cue.build(values).pixels)
    if values.sort == "class":
        return model.label_weights.argmax(axis=0)
    if values.sort == "votes":
        return evidence.votes(model)
    return np.arange(len(model.memories))


def _passes_filter(only: str, model: dam.Classifier) -> np.ndarray:
    """(K,): whether each memory is shown."""
    if only == "all":
        return np.ones(len(model.memories), bool)
    if only == "single":
        return evidence.votes(model) == 1
    if only == "several":
        return evidence.votes(model) >= 3
    return evidence.voted_classes(model.memories)[:, int(only)]


def _memory_tiles(model: dam.Classifier, shown: np.ndarray, chosen_number: int) -> Tiles:
    captions: list[Text] = ["".join(_voted_digits(memory)) or words.NO_CLASS for memory in model.memories[shown]]
    numbers = (shown + 1).tolist()
    picks = [{"memory": number} for number in numbers]
    chosen = numbers.index(chosen_number) if chosen_number in numbers else -1
    return Tiles(memory_pictures(model, shown), captions, picks, chosen)


def gallery(values: FeaturesSettings) -> Gallery:
    side = inspected_side(values)
    ranked = np.argsort(_sort_keys(values, side.model), kind="stable")
    passed = ranked[_passes_filter(values.only, side.model)[ranked]]
    sheets = page_count(len(passed), PER_SHEET)
    start = PER_SHEET * (min(values.sheet, sheets) - 1)
    shown = passed[start : start + PER_SHEET]
    if len(shown):
        about = words.GALLERY_RANGE(first=start + 1, last=start + len(shown), total=len(passed), model=side.name)
    else:
        about = words.GALLERY_EMPTY(model=side.name)
    return Gallery(_memory_tiles(side.model, shown, values.memory), about, sheets)


def close_up(values: FeaturesSettings) -> CloseUp:
    model = inspected_side(values).model
    number = min(values.memory, len(model.memories))
    memory = model.memories[number - 1]
    digits = _voted_digits(memory)
    votes = words.VOTES_FOR(number=number, digits=listed(digits)) if digits else words.VOTES_FOR_NONE(number=number)
    images, labels = dam.load_digits("test")
    exciters = evidence.most_exciting(memory, images, EXCITERS_SHOWN)
    return CloseUp(
        picture=memory_pictures(model, number - 1),
        label_weights=outputs_plot(memory[DIGIT_PIXELS:], largest=1),
        about=sentences(votes, words.LABEL_WEIGHTS_CAPTION),
        exciters=digit_tiles(exciters, [str(label) for label in labels[exciters]]),
    )
