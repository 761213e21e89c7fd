"""The chosen F, as a formula and as a curve."""

from dataclasses import dataclass

import numpy as np

from pages.kit.drawing.graph import Axis, Graph, Plotted
from pages.kit.drawing.sketch import ENERGY, FOR
from pages.kit.phrases import Words
from pages.shared import words as shared_words
from pages.shared.interactions import interaction

from . import words
from .settings import FIRST, RecallSettings
from .setup import Dynamics


@dataclass(frozen=True)
class Formulas:
    reward: Words
    activation: Words
    update: Words


@dataclass(frozen=True)
class Reward:
    graph: Plotted


def formulas(dynamics: Dynamics) -> Formulas:
    activation = words.ACTIVATIONS.get(dynamics.family)
    return Formulas(
        reward=words.FORMULAS.get(dynamics.family, shared_words.INTERACTION),
        activation=activation(n=dynamics.n) if activation else words.ANY_ACTIVATION,
        update=words.UPDATES[dynamics.rule],
    )


def reward(values: RecallSettings) -> Reward:
    """F and F′ from the most negative overlap to the full one."""
    matches = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 81))  # closer together at the ends, where F is steep
    function = interaction(values[FIRST.F], values[FIRST.n], 1000)
    rewards, slopes = function.relative_value(1000 * matches), function.relative_slope(1000 * matches)
    across = Axis(words.MATCH, -1, 1, ticks={-1: words.OPPOSITE, 0: words.UNRELATED, 1: words.IDENTICAL})
    graph = Graph(across, Axis(words.OF_THE_LARGEST, min(0, rewards.min(), slopes.min()), 1, most_ticks=2))
    graph.curve(matches, rewards, ENERGY, words.REWARD)
    graph.curve(matches, slopes, FOR, words.SLOPE, dashed=True)
    return Reward(graph.plotted())
