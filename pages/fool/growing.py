"""The first view: two models turn the same noise into a picture that each is sure of."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import dam_core as dam
from dam_core.studies import fool_evidence
from pages.kit.drawing.graph import Axis, Graph, Plotted
from pages.kit.drawing.sketch import FAINT, SERIES, TEXT
from pages.kit.numerals import number
from pages.kit.phrases import Words, sentences
from pages.kit.replies import Message, Pictures, Readout, Timeline, pictures
from pages.shared import words as shared_words

from . import words
from .settings import FoolSettings, pairs

STEPS_A_SECOND = 12


class Growth(NamedTuple):
    n: int
    path: NDArray[np.float32]
    sureness: NDArray[Any]
    likeness: NDArray[Any]
    closest: NDArray[np.float32]

    @property
    def steps(self) -> int:
        return len(self.path) - 1


@lru_cache(maxsize=80)
def growth(n: int, digit: int, seed: int) -> Growth:
    model = dam.Classifier.pretrained(n)
    path = dam.fool.rubbish(model, digit, seed)
    return Growth(n, path, dam.fool.sureness(model, path)[:, digit], *fool_evidence.likeness(path, digit))


def growths(values: FoolSettings) -> list[Growth]:
    return [growth(n, values.digit, values.seed) for n, _ in pairs(values)]


def percent(share: float) -> str:
    """Nothing short of certainty is rounded up to 100%."""
    return f"{share:.0%}" if share < 0.99 else f"{min(np.floor(share * 10_000), 9999) / 10_000:.2%}"


def two_places(likeness: float) -> str:
    return f"{round(likeness, 2) + 0:.2f}".replace("-", "−")


@dataclass(frozen=True)
class Side:
    picture: Pictures
    sureness: Readout
    likeness: Readout
    closest: Pictures


@dataclass(frozen=True)
class Grown:
    sides: list[Side]
    sureness: Plotted
    likeness: Plotted
    formula: Words
    verdict: Message


def _side(run: Growth, digit: int) -> Side:
    return Side(
        pictures(run.path, "ink"),
        Readout(words.SURE_OF, [percent(share) for share in run.sureness], {"digit": digit}),
        Readout(words.LIKE_A_REAL, [two_places(each) for each in run.likeness.tolist()], {"digit": digit}),
        pictures(run.closest, "ink"),
    )


def _graph(curves: Sequence[NDArray[Any]], y: Axis) -> Graph:
    longest = max(curves, key=len)
    graph = Graph(Axis(words.STEP_AXIS, 0, len(longest) - 1, whole=True), y)
    for curve, colour in zip(curves, SERIES, strict=False):
        graph.curve(np.arange(len(curve)), curve, colour)
        graph.dots([len(curve) - 1], curve[-1:], colour)
    graph.follow(np.arange(len(longest)), longest, TEXT)
    return graph


def _sureness_graph(runs: Sequence[Growth]) -> Plotted:
    axis = Axis(words.SURE_AXIS, 0, 1, ticks={share: f"{share:.0%}" for share in (0, 0.5, 1)})
    graph = _graph([run.sureness for run in runs], axis)
    for run, colour in zip(runs, SERIES, strict=False):
        graph.key(words.CURVE(n=run.n), colour)
    return graph.plotted()


def _likeness_graph(runs: Sequence[Growth], digit: int) -> Plotted:
    lowest = min(0, *(float(run.likeness.min()) for run in runs))
    axis = Axis(words.LIKENESS_AXIS, lowest, 1, ticks={tick: number(tick) for tick in (0, 0.5, 1)})
    graph, real = _graph([run.likeness for run in runs], axis), fool_evidence.real_likeness(digit)
    graph.rule(y=real)
    graph.label(0, real, words.REAL_ONES(digit=digit), FAINT, "start", lift=0.6)
    return graph.plotted()


def _ending(run: Growth, digit: int) -> Words:
    if fool_evidence.noise_left(run.path) > 0.5:
        return words.OF_NOISE(n=run.n)
    is_like = round(float(run.likeness[-1]), 2) >= fool_evidence.MUCH_LIKE
    return (words.OF_DIGIT if is_like else words.OF_OTHER)(n=run.n, digit=digit)


def _verdict(runs: Sequence[Growth], digit: int) -> Message:
    first, second = runs
    if first.n == second.n:
        return Message(_ending(first, digit), words.SAME_MODEL)
    small, large = sorted(runs, key=lambda run: run.n)
    share = dam.fool.sureness(dam.Classifier.pretrained(large.n), small.path[-1])[0, digit]
    return Message(
        sentences(_ending(first, digit), _ending(second, digit)),
        words.SECOND_OPINION(n=large.n, share=percent(share)),
    )


def grown(values: FoolSettings) -> tuple[Grown, Timeline]:
    runs, digit = growths(values), values.digit
    steps = max(run.steps for run in runs)
    shown = Grown(
        [_side(run, digit) for run in runs],
        _sureness_graph(runs),
        _likeness_graph(runs, digit),
        words.SURENESS(digit=digit),
        _verdict(runs, digit),
    )
    return shown, Timeline(steps, shared_words.STEP_OF, steps / STEPS_A_SECOND)
