"""From the paper's eq. 9 to f = F′, with the numbers of the label that the network puts on top."""

from dataclasses import dataclass

from pages.kit.replies import Derivation, Line
from pages.shared import cue

from . import words
from .pairs import PAIRS
from .settings import DualitySettings


@dataclass(frozen=True)
class Derived:
    derivation: Derivation | None  # There are no numbers for a hint that cannot be read.


def _written(value: float) -> str:
    """Six digits, which is enough to see the last lines differ at a small ε."""
    return f"{value:.6g}".replace("-", "−")


def derived(values: DualitySettings) -> Derived:
    hint = cue.build(values)
    forms = PAIRS[values.pair].forms(hint.pixels)
    network = forms.network()
    if hint.fault or not network.any():
        return Derived(None)
    label = int(network.argmax())
    steps = forms.towards_network(values.epsilon, label)
    lines = [
        Line(words.UPDATE_RULE, words.UPDATE_RULE_WHY(digit=label, value=_written(steps.energy_drop))),
        Line(words.SCALED(value=_written(steps.memory)), words.SCALED_WHY(epsilon=f"{values.epsilon:g}")),
        Line(words.SLOPES(value=_written(steps.by_slopes)), words.SLOPES_WHY),
        Line(words.PIXELS_ALONE(value=_written(steps.network)), words.PIXELS_ALONE_WHY),
        Line(words.AS_LAYER, words.AS_LAYER_WHY),
    ]
    return Derived(Derivation(lines))
