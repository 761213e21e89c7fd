"""Grey digits under the softmax update: from the mean of all, through groups, to one memory."""

from functools import cache

import numpy as np

import dam_core as dam
from dam_core.studies.grey_digits import unit_length
from pages.kit.drawing import exports
from pages.kit.replies import Message, Tiles, Timeline, pictures
from pages.kit.scene import Download
from pages.shared.cue import unseen_digits
from pages.shared.figures import energy_plot, leading_bars

from . import words
from .replies import GradedView, Shown, Strip
from .settings import LandscapeSettings

STORED_DIGITS = 100
STRIP_BETAS = (1, 5, 10, 14, 18, 25, 40, 100)


def _full_contrast(rows: np.ndarray) -> np.ndarray:
    """Stretches each picture so that paper is −1 and its darkest pixel is +1."""
    return 2 * rows / rows.max(axis=-1, keepdims=True) - 1


@cache
def _stored() -> tuple[np.ndarray, list[str]]:
    images, labels = dam.load_digits("train", STORED_DIGITS)
    return unit_length(images), [str(label) for label in labels]


def _recall(query: int, beta: float) -> tuple[dam.GradedMemory, np.ndarray]:
    """The memory, and its states (updates + 1, N) from the unseen digit with the number `query`."""
    patterns, _ = _stored()
    images, _ = unseen_digits(query)
    memory = dam.GradedMemory(patterns, beta)
    start = unit_length(images[query - 1])[0]
    return memory, memory.recall(start, tolerance=2e-5)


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
    memory, states = _recall(values.query, values.beta)
    attention = memory.attention(states)
    view = GradedView(
        query=pictures(_full_contrast(states), "ink"),
        attention=leading_bars(attention, _full_contrast(memory.patterns), labels, "ink"),
        energy=energy_plot(memory.energy(states), words.UPDATE, words.ENERGY),
    )
    timeline = Timeline(len(states) - 1, words.UPDATE_OF, seconds=min(4, 0.6 * len(states)))
    return Shown(_verdict(values.beta, attention[-1], labels), timeline, graded=view)


def strip(values: LandscapeSettings) -> Strip:
    runs = [_recall(values.query, beta) for beta in STRIP_BETAS]
    ends = np.array([states[-1] for _, states in runs])
    captions = [words.BETA_IS(beta=beta) for beta in STRIP_BETAS]
    picks = [{"beta": beta} for beta in STRIP_BETAS]
    return Strip(Tiles(pictures(_full_contrast(ends), "ink"), captions, picks))


def results_file(values: LandscapeSettings) -> Download:
    memory, states = _recall(values.query, values.beta)
    return exports.table_file("descent", words.DESCENT_HEADINGS, enumerate(memory.energy(states)))
