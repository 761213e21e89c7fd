"""Grey digits under the softmax update: from the mean of all, through groups, to one memory."""

from functools import cache

import numpy as np

import dam_core as dam
from dam_core.display.sheets import square_for
from dam_core.studies.grey_digits import unit_length
from pages.kit.drawing import exports
from pages.kit.replies import Bricks, Lights, Message, Readout, Timeline, brightness, pictures
from pages.kit.scene import Download
from pages.shared import words as shared_words
from pages.shared.cue import unseen_digits
from pages.shared.figures import energy_graph, leading_bars

from . import words
from .replies import GradedView, Shown, Strip, Wall
from .settings import STORED_DIGITS, LandscapeSettings

_WALL_KEY = "grey"
STRIP_BETAS = (1, 5, 10, 14, 18, 25, 40, 100)


def _full_contrast(rows: np.ndarray) -> np.ndarray:
    """Stretches each picture so that paper is −1 and its darkest pixel is +1."""
    return 2 * rows / rows.max(axis=-1, keepdims=True) - 1


@cache
def _stored() -> tuple[np.ndarray, list[str]]:
    images, labels = dam.load_digits("train", STORED_DIGITS)
    return unit_length(images), [str(label) for label in labels]


def _by_digit() -> np.ndarray:
    """The memories in the order in which the wall shows them."""
    return np.argsort(_stored()[1], kind="stable")


def _hint(values: LandscapeSettings) -> np.ndarray:
    if values.memory:
        return _stored()[0][values.memory - 1]
    images, _ = unseen_digits(values.query)
    return unit_length(images[values.query - 1])[0]


def _recall(values: LandscapeSettings, beta: float) -> tuple[dam.GradedMemory, np.ndarray]:
    """The memory, and its states (updates + 1, N) from the hint."""
    memory = dam.GradedMemory(_stored()[0], beta)
    return memory, memory.recall(_hint(values), tolerance=2e-5)


def _verdict(beta: float, attention: np.ndarray, labels: list[str]) -> Message:
    """`attention` (K,) is that of the last state."""
    sharing, top = dam.effective_count(attention), int(attention.argmax())
    text = words.SPREAD(sharing=sharing, memories=STORED_DIGITS, share=attention[top])
    if attention[top] > 0.9:
        return Message(words.ENDS_ON_ONE(beta=f"{beta:g}", digit=labels[top]), text, "good")
    title = words.ENDS_NEAR_MEAN if sharing > STORED_DIGITS / 2 else words.ENDS_ON_GROUP
    return Message(title(beta=f"{beta:g}"), text)


def shown(values: LandscapeSettings) -> Shown:
    _, labels = _stored()
    memory, states = _recall(values, values.beta)
    attention = memory.attention(states)
    sharing = [f"{dam.effective_count(weights):.1f}" for weights in attention]
    view = GradedView(
        hint=pictures(_full_contrast(states[0]), "ink"),
        query=pictures(_full_contrast(states), "ink"),
        weighing=shared_words.SOFTMAX(beta=f"{values.beta:g}"),
        sharing=Readout(shared_words.TAKING_PART, sharing),
        lights=Lights(_WALL_KEY, brightness(attention, attention.max(axis=1))),
        attention=leading_bars(attention, _full_contrast(memory.patterns), labels, "ink"),
        energy=energy_graph(memory.energy(states), words.UPDATE, words.ENERGY),
    )
    timeline = Timeline(len(states) - 1, words.UPDATE_OF, seconds=min(4, 0.6 * len(states)))
    return Shown(_verdict(values.beta, attention[-1], labels), timeline, graded=view)


def strip(values: LandscapeSettings) -> Strip:
    runs = [_recall(values, beta) for beta in STRIP_BETAS]
    ends = np.array([states[-1] for _, states in runs])
    return Strip(graded=pictures(_full_contrast(ends), "ink"))


def wall(values: LandscapeSettings) -> Wall:
    patterns, labels = _stored()
    order = _by_digit()
    ink = np.packbits(_full_contrast(patterns[order]) > 0, axis=1)
    captions = [words.MEMORY_OF_DIGIT(number=index + 1, digit=labels[index]) for index in order.tolist()]
    return Wall(Bricks(_WALL_KEY, ink, *square_for(patterns.shape[1]), captions, order + 1))


def results_file(values: LandscapeSettings) -> Download:
    memory, states = _recall(values, values.beta)
    return exports.table_file("descent", words.DESCENT_HEADINGS, enumerate(memory.energy(states)))
