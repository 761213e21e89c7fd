"""The error curves, on training and on held-out digits."""

import numpy as np

from pages.kit.drawing.graph import Axis, Graph, Plotted
from pages.kit.drawing.sketch import FAINT, FOR

from . import words
from .job import Snapshot


def error_rows(snapshots: list[Snapshot]) -> list[tuple[float, float, float]]:
    """The epoch, the training error and the held-out error, wherever they were measured."""
    return [
        (each.epoch, each.errors["training"], each.errors["held-out"])
        for each in snapshots
        if "training" in each.errors and "held-out" in each.errors
    ]


def plotted(snapshots: list[Snapshot], epochs: int, marked_epoch: float) -> Plotted | None:
    """None until an epoch has ended."""
    rows = np.array(error_rows(snapshots)).reshape(-1, 3)
    rows = rows[rows[:, 0] > 0]  # The errors before any training would dwarf the rest.
    if not len(rows):
        return None
    measured_at = rows[:, 0]
    percents = 100 * rows[:, 1:]
    top = min(100.0, max(5.0, 1.15 * percents.max()))
    graph = Graph(Axis(words.EPOCH_AXIS, 0, epochs, whole=True), Axis(words.ERROR_AXIS, 0, top, most_ticks=6))
    graph.rule(x=marked_epoch)
    marked = measured_at == marked_epoch
    for curve, name, colour in zip(percents.T, words.CURVES.values(), (FAINT, FOR), strict=True):
        graph.curve(measured_at, curve, colour, name, dashed=colour == FAINT)
        graph.dots(measured_at[marked], curve[marked], colour, large=True)
    return graph.plotted()
