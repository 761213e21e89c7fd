"""Why capacity grows with n: one memory's own pull on a neuron, against the crosstalk of all the others."""

from functools import lru_cache

import numpy as np

from dam_core.studies import crosstalk
from pages.kit import views
from pages.kit.drawing.sketch import AGAINST, FAINT, FLIP, FOR, Plot
from pages.kit.scene import Reply
from pages.kit.settings import Values

ORDERS, REACH = range(2, 9), 4


@lru_cache(maxsize=8)
def crosstalk_samples(neurons: int, memories: int, seed: int) -> np.ndarray:
    """(orders, samples), in units of the signal."""
    return crosstalk.samples_by_order(neurons, memories, ORDERS, seed)


def main(values: Values) -> Reply:
    samples = crosstalk_samples(values.width, values.count, values.seed)
    sizes, here = crosstalk.root_mean_square(samples), samples[ORDERS.index(values.order)]
    counts, bounds = np.histogram(here.clip(-REACH, REACH), 40, (-REACH, REACH))
    shares = 100 * counts / len(here)
    spread = Plot(
        440,
        270,
        (f"crosstalk on a neuron, in signals (the ends take all beyond ±{REACH})", -REACH, REACH),
        ("% of neurons", 0, shares.max()),
    )
    for low, high, share in zip(bounds, bounds[1:], shares, strict=False):
        (left, top), (right, bottom) = spread.at([low, high], [share, 0]).tolist()
        spread.box(left, top, right - left - 1, bottom - top, AGAINST if high <= -0.999 else FOR)
    spread.line(spread.at([-1, -1], [0, shares.max()]), FAINT, 1.5, stroke_dasharray="5 5")
    spread.legend([("flips", AGAINST), ("holds", FOR)], 80)
    logs = np.log10(np.maximum(sizes, 1e-12))
    trend = Plot(
        440,
        270,
        ("power n", ORDERS[0], ORDERS[-1]),
        ("log₁₀ of crosstalk / signal", min(0, logs.min()), max(0, logs.max())),
        whole_x=True,
    )
    trend.line(trend.at([ORDERS[0], ORDERS[-1]], [0, 0]), FAINT, 1.5, stroke_dasharray="5 5")
    trend.curve(list(ORDERS), logs, FOR)
    trend.circle(trend.at(values.order, logs[ORDERS.index(values.order)]), 6, FLIP)
    flipped = crosstalk.share_flipped(here)
    return {
        "spread": spread.reply(),
        "trend": trend.reply(),
        "verdict": views.verdict(
            f"At n = {values.order} the crosstalk is "
            f"{views.number(float(f'{sizes[ORDERS.index(values.order)]:.2g}'))} times the signal.",
            f"It flips {flipped:.1%} of the neurons of the memories tried. "
            "A memory overlaps itself by N and the others by about √N, and the power n widens that gap.",
            "bad" if flipped else "good",
        ),
    }
