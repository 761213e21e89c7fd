"""The error curves, on training and on held-out digits."""

import numpy as np

from pages.kit.drawing.sketch import SERIES, Drawing, Plot

from . import words
from .job import Snapshot


def error_rows(snapshots: list[Snapshot]) -> list[tuple[float, float, float]]:
    """The epoch, the training error and the held-out error, wherever they were measured."""
    return [
        (each.epoch, each.errors["training"], each.errors["held-out"])
        for each in snapshots
        if "training" in each.errors and "held-out" in each.errors
    ]


def drawn(snapshots: list[Snapshot], epochs: int, marked_epoch: float) -> Drawing:
    rows = np.array(error_rows(snapshots)).reshape(-1, 3)
    rows = rows[rows[:, 0] > 0]  # The errors before any training would dwarf the rest.
    measured_at = rows[:, 0]
    percents = 100 * rows[:, 1:]
    top = max(5.0, 1.25 * percents.max(initial=0))
    plot = Plot(400, 250, (words.EPOCH_AXIS, 0, epochs), (words.ERROR_AXIS, 0, top), whole_x=True)
    for curve, colour in zip(percents.T, SERIES, strict=False):
        plot.curve(measured_at, curve, colour)
        for place in plot.at(measured_at, curve)[measured_at == marked_epoch]:
            plot.circle(place, 5, colour)
    plot.legend(list(zip(words.CURVES.values(), SERIES, strict=False)), 290)
    return plot.drawing()
