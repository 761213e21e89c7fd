"""A spoiled picture comes back."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import dam_core as dam
from dam_core.data import pad
from dam_core.memory import spoil
from dam_core.memory.pictures import PictureRun
from pages.kit.drawing import exports
from pages.kit.drawing.graph import Plotted
from pages.kit.phrases import Words, sentences
from pages.kit.replies import ByStep, Canvas, Lights, Message, Pictures, Timeline, brightness, colour_pictures
from pages.kit.scene import Download
from pages.shared import strokes
from pages.shared import words as shared_words
from pages.shared.figures import energy_graph

from . import words
from .settings import MARKS, PhotoSettings
from .shelves import Shelf, second_photo, shelf

SCRIBBLE_WIDTH = 34
HIDDEN_COLOUR = (111, 106, 153)  # the style sheet's --scribble
COVERS = {"eyes": (0.25, "eyes"), "half": (0.5, "bottom"), "most": (2 / 3, "bottom")}
DULL = 40  # Below this sharpness, a run can leave its best match.
ALONE = 0.9  # A memory with this share of the blend is remembered by itself.


class Hint(NamedTuple):
    colours: NDArray[np.uint8]
    known: NDArray[np.bool_]
    origin: int | None  # the stored picture that it was made from

    @property
    def seen(self) -> NDArray[np.uint8]:
        return np.where(self.known[..., None], self.colours, np.array(HIDDEN_COLOUR, np.uint8))


@dataclass(frozen=True)
class Recalled:
    hint: Canvas
    lights: Lights
    states: Pictures
    leader: ByStep[Words]


@dataclass(frozen=True)
class Strip:
    ends: Pictures


@dataclass(frozen=True)
class Attention:
    weighing: Words
    energy: Plotted


def hint_of(values: PhotoSettings, stored: Shelf) -> Hint:
    second = second_photo(values)
    origin = min(values.index, len(stored.names)) - 1
    picture = stored.memory.pictures[origin] if second is None else second
    marks = pad.painted((strokes.points_of(each), 1, SCRIBBLE_WIDTH) for each in values.scribble.split(".") if each)
    known = strokes.at_centres(marks, picture.shape[:2]).reshape(picture.shape[:2]) == 0
    if values.cover in COVERS:
        known &= spoil.uncovered(*COVERS[values.cover])
    return Hint(spoil.noisy(picture, values.noise / 100, values.seed), known, origin if second is None else None)


def _run(values: PhotoSettings) -> tuple[Shelf, Hint, PictureRun]:
    stored = shelf(values)
    hint = hint_of(values, stored)
    return stored, hint, stored.memory.recall(hint.colours, hint.known, values.beta)


def _verdict(values: PhotoSettings, stored: Shelf, hint: Hint, shares: np.ndarray) -> Message:
    if not hint.known.any() or values.noise == 100:
        return Message(words.NOTHING_LEFT, words.SPOIL_LESS, "bad")
    top, sharing = int(shares.argmax()), float(dam.effective_count(shares))
    name = stored.shown_names[top]
    if shares[top] < ALONE:
        if sharing > 0.6 * len(shares):
            return Message(words.AVERAGE(count=len(shares)), words.TOO_DULL)
        return Message(words.FAMILY(count=max(2, round(sharing))), sentences(words.MOST_SAY(name=name), words.SHARPEN))
    if hint.origin is None:
        return Message(words.REMINDED(name=name), words.NEVER_STORED, "good")
    if np.array_equal(stored.memory.pictures[top], stored.memory.pictures[hint.origin]):
        intact = hint.known.mean() * (1 - values.noise / 100)
        return Message(
            words.REMEMBERS(name=name), words.FROM_SO_LITTLE(share=intact) if intact < 1 else words.UNSPOILED, "good"
        )
    advice = words.DRAWN_AWAY if values.beta < DULL else None
    return Message(
        words.MISTAKEN(name=name), sentences(words.IT_WAS(name=stored.shown_names[hint.origin]), advice), "bad"
    )


def recalled(values: PhotoSettings) -> tuple[Recalled, Message, Timeline]:
    stored, hint, run = _run(values)
    leaders, largest = run.shares.argmax(axis=1).tolist(), run.shares.max(axis=1)
    shown = Recalled(
        hint=Canvas(colour_pictures(hint.seen), ""),
        lights=Lights(stored.key, brightness(run.shares, largest)),
        states=colour_pictures(stored.memory.blend(run.shares)),
        leader=ByStep(
            [
                words.LEADER(name=stored.shown_names[top], share=share)
                for top, share in zip(leaders, largest.tolist(), strict=True)
            ]
        ),
    )
    return shown, _verdict(values, stored, hint, run.shares[-1]), Timeline(run.steps, shared_words.STEP_OF, seconds=3)


def strip(values: PhotoSettings) -> Strip:
    stored = shelf(values)
    hint = hint_of(values, stored)
    return Strip(colour_pictures(stored.memory.blend(stored.memory.endings(hint.colours, hint.known, MARKS))))


def attention(values: PhotoSettings) -> Attention:
    _, _, run = _run(values)
    return Attention(shared_words.SOFTMAX(beta=values.beta), energy_graph(run.energies, words.STEPS, words.ENERGY))


def animation(values: PhotoSettings) -> Download:
    """The hint, beside what is remembered at each step."""
    stored, hint, run = _run(values)
    gap = np.full((len(hint.known), 4, 3), 255, np.uint8)
    pairs = (np.hstack([hint.seen, gap, state]) for state in stored.memory.blend(run.shares))
    return exports.gif_file("photos", [Image.fromarray(pair.repeat(5, axis=0).repeat(5, axis=1)) for pair in pairs])
