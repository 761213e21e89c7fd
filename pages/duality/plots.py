"""The plots of F and f, and of the gap between the two forms against ε."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from dam_core.studies.duality import DualForms
from pages.kit.drawing.sketch import ENERGY, FAINT, FLIP, FOR, Drawing, Plot
from pages.kit.phrases import Words

from . import words
from .pairs import PAIRS
from .settings import EPSILONS

SMALLEST_GAP = 1e-16  # A gap of 0 has no logarithm, so it is drawn at this height.


@dataclass(frozen=True)
class FunctionPlots:
    energy: Drawing
    activation: Drawing


def _function_plot(x: np.ndarray, y: np.ndarray, symbol: str, name: Words, colour: str) -> Drawing:
    plot = Plot(240, 190, (words.INPUT_X, x[0], x[-1]), (symbol, y.min(), y.max()))
    plot.curve(x, y, colour)
    plot.legend([(name, colour)])
    return plot.drawing()


@cache
def function_plots(key: str) -> FunctionPlots:
    pair = PAIRS[key]
    x = pair.reach * np.linspace(-1, 1, 81)
    return FunctionPlots(
        energy=_function_plot(x, pair.functions.energy(x), "F", pair.energy_name, ENERGY),
        activation=_function_plot(x, pair.functions.activation(x), "f", pair.activation_name, FOR),
    )


def _log_gap(gap: float) -> float:
    return float(np.log10(max(gap, SMALLEST_GAP)))


def gap_plot(forms: DualForms, epsilon: float, gap: float) -> Drawing:
    """A dot marks the `gap` at the chosen `epsilon`."""
    x = np.log10(EPSILONS)
    measured = np.array([_log_gap(forms.gap(each)) for each in EPSILONS])
    # On logarithmic axes, a gap in proportion to ε is a line of slope 1.
    proportional = measured[0] + x - x[0]
    heights = np.concatenate([measured, proportional])
    plot = Plot(400, 190, (words.GAP_X, x[0], x[-1]), (words.GAP_Y, heights.min(), heights.max()), whole_x=True)
    plot.line(plot.at(x, proportional), FAINT, 1.5, stroke_dasharray="5 5")
    plot.curve(x, measured, FOR)
    plot.circle(plot.at(np.log10(epsilon), _log_gap(gap)), 6, FLIP)
    plot.legend([(words.MEASURED, FOR), (words.PROPORTIONAL, FAINT)])
    return plot.drawing()
