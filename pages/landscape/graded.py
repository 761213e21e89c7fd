"""Grey digits under the softmax update: from the mean of all, through groups, to one memory."""

from functools import cache

import numpy as np

import dam_core as dam
from dam_core.studies.grey_digits import unit_length
from pages.kit import views
from pages.kit.scene import Reply
from pages.kit.settings import Values
from pages.shared.cue import unseen_digits
from pages.shared.figures import energy_plot, leading_bars

COUNT = 100
BETAS = (1, 5, 10, 14, 18, 25, 40, 100)


def _grey(rows: np.ndarray) -> np.ndarray:
    return 2 * rows / rows.max(axis=-1, keepdims=True) - 1


@cache
def _stored() -> tuple[np.ndarray, list[str]]:
    images, labels = dam.load_digits("train", COUNT)
    return unit_length(images), [str(label) for label in labels]


def run(values: Values, beta: float) -> tuple[dam.GradedMemory, np.ndarray]:
    memory = dam.GradedMemory(_stored()[0], beta)
    return memory, memory.recall(unit_length(unseen_digits(values.query)[0][values.query - 1])[0], tolerance=2e-5)


def main(values: Values) -> Reply:
    (memory, states), names = run(values, values.beta), _stored()[1]
    attention = memory.attention(states)
    count, top = dam.effective_count(attention[-1]), int(attention[-1].argmax())
    if attention[-1, top] > 0.9:
        title = f"it ends on one memory, a stored {names[top]}"
    else:
        title = "it ends near the mean of all the memories" if count > COUNT / 2 else "it ends on the mean of a group"
    text = (
        f"In effect {count:.1f} of the {COUNT} memories share the attention, "
        f"and the top one has {attention[-1, top]:.0%}."
    )
    return {
        "query": views.pictures(_grey(states), "ink"),
        "attention": leading_bars(attention, _grey(memory.patterns), names, "ink"),
        "energy": energy_plot(memory.energy(states), "update", "energy"),
        "verdict": views.verdict(
            f"At β = {values.beta:g} {title}.", text, "good" if attention[-1, top] > 0.9 else "plain"
        ),
        "timeline": views.timeline(len(states) - 1, "update", min(4, 0.6 * len(states))),
    }


def strip(values: Values) -> Reply:
    ends = np.array([run(values, beta)[1][-1] for beta in BETAS])
    return {
        "ends": views.gallery(
            views.pictures(_grey(ends), "ink"), [f"β = {beta}" for beta in BETAS], [{"beta": beta} for beta in BETAS]
        )
    }
