"""Is recall just nearest neighbour? The two answers for this hint, and how often they differ at each n."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import dam_core as dam
from dam_core.studies.nearest import Endings, endings
from pages.kit.drawing.graph import Axis, Graph, Plotted
from pages.kit.drawing.sketch import AGAINST, FAINT, FOR
from pages.kit.phrases import Words
from pages.kit.replies import Tiles, pictures
from pages.shared.cue import unseen_digits

from . import words
from .settings import RecallSettings as Recall
from .setup import current

HINTS = 100
ORDERS = (10, 20, 25, 30, 40, 50, 100, 200)


@dataclass(frozen=True)
class Rivals:
    answers: Tiles | None
    said: Words | None


@dataclass(frozen=True)
class Agreement:
    graph: Plotted
    method: Words


def rivals(values: Recall) -> Rivals:
    if (recall := current(values)) is None:
        return Rivals(None, None)
    store, run = recall.setup.store, recall.run
    before, after = run.overlaps[0], run.overlaps[-1]
    tied = np.flatnonzero(before == before.max())
    nearest = int(tied[after[tied].argmax()])
    agree = after[nearest] == len(run.final)
    shown = pictures([run.cue, store.patterns[nearest], run.final], shape=store.shape)
    return Rivals(
        Tiles(shown, words.RIVALS), (words.AGREE_HERE if agree else words.DIFFER_HERE)(memory=store.title(nearest))
    )


@cache
def endings_by_order() -> list[Endings]:
    """For the memories and the F that the page opens with."""
    patterns, _ = dam.load_memories(Recall.memory_set.default, Recall.K.default)
    hints = dam.to_spins(unseen_digits(HINTS)[0][:HINTS])
    return [endings(dam.DenseMemory(patterns, dam.Rectified(n)), hints) for n in ORDERS]


def agreement(_: Recall) -> Agreement:
    ticks = {float(n): str(n) for n in (10, 20, 50, 100, 200)}
    graph = Graph(Axis(words.ORDER, ORDERS[0], ORDERS[-1], log=True, ticks=ticks), Axis(words.OF_HINTS, 0, 100))
    percents = 100 * np.transpose(endings_by_order())
    for percent, colour, name in zip(percents, (FOR, AGAINST, FAINT), words.ENDINGS, strict=True):
        graph.curve(ORDERS, percent, colour, name)
        graph.dots(ORDERS, percent, colour)
    return Agreement(graph.plotted(), words.AGREEMENT_METHOD(hints=HINTS, count=Recall.K.default))
