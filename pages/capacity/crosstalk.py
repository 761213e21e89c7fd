"""Why capacity grows with n: one memory's own pull on a neuron, against the crosstalk of all the others."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from dam_core.studies import crosstalk
from pages.kit.drawing.sketch import AGAINST, FAINT, FLIP, FOR, Drawing, Plot
from pages.kit.numerals import number
from pages.kit.phrases import sentences
from pages.kit.replies import Message

from . import words
from .settings import CROSSTALK_POWERS, CapacitySettings

_REACH = 4  # The histogram spans this many signals on either side of 0.


@dataclass(frozen=True)
class Crosstalk:
    spread: Drawing
    trend: Drawing


@lru_cache(maxsize=8)
def _samples(neurons: int, memories: int, seed: int) -> np.ndarray:
    return crosstalk.samples_by_order(neurons, memories, CROSSTALK_POWERS, seed)


def samples_for(values: CapacitySettings) -> np.ndarray:
    """(powers, samples), in units of the signal."""
    return _samples(values.width, values.count, values.seed)


def _spread(samples: np.ndarray) -> Drawing:
    counts, bounds = np.histogram(samples.clip(-_REACH, _REACH), 40, (-_REACH, _REACH))
    percents = 100 * counts / len(samples)
    x = (words.CROSSTALK_AXIS(reach=_REACH), -_REACH, _REACH)
    plot = Plot(440, 270, x, (words.SHARE_OF_NEURONS_AXIS, 0, percents.max()))
    for low, high, percent in zip(bounds[:-1], bounds[1:], percents, strict=True):
        (left, top), (right, bottom) = plot.at([low, high], [percent, 0]).tolist()
        flips = high <= -0.999  # The bound at −1 may be off by a rounding error.
        plot.box(left, top, right - left - 1, bottom - top, AGAINST if flips else FOR)
    plot.line(plot.at([-1, -1], [0, percents.max()]), FAINT, 1.5, stroke_dasharray="5 5")
    plot.legend([(words.FLIPS, AGAINST), (words.HOLDS, FOR)], 80)
    return plot.drawing()


def _trend(sizes: np.ndarray, marked: int) -> Drawing:
    logs = np.log10(np.maximum(sizes, 1e-12))
    lowest, highest = CROSSTALK_POWERS[0], CROSSTALK_POWERS[-1]
    y = (words.LOG_CROSSTALK_AXIS, min(0, logs.min()), max(0, logs.max()))
    plot = Plot(440, 270, (words.POWER_AXIS, lowest, highest), y, whole_x=True)
    plot.line(plot.at([lowest, highest], [0, 0]), FAINT, 1.5, stroke_dasharray="5 5")
    plot.curve(list(CROSSTALK_POWERS), logs, FOR)
    plot.circle(plot.at(CROSSTALK_POWERS[marked], logs[marked]), 6, FLIP)
    return plot.drawing()


def shown(values: CapacitySettings) -> tuple[Crosstalk, Message]:
    samples = samples_for(values)
    sizes = crosstalk.root_mean_square(samples)
    chosen = CROSSTALK_POWERS.index(values.order)
    flipped = crosstalk.share_flipped(samples[chosen])
    ratio = float(f"{sizes[chosen]:.2g}")
    verdict = Message(
        words.CROSSTALK_SIZE(n=values.order, ratio=number(ratio)),
        sentences(words.CROSSTALK_FLIPS(share=flipped), words.GAP_WIDENS),
        "bad" if flipped else "good",
    )
    return Crosstalk(_spread(samples[chosen]), _trend(sizes, chosen)), verdict
