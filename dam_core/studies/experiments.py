"""The capacity experiments, each cut into trials that are short enough to show, stop and resume one by one."""

import json
import math
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from dam_core.data.datasets import ASSETS, load_digits, to_spins
from dam_core.memory.dense import DenseMemory
from dam_core.memory.interactions import INTERACTIONS, Interaction

from . import capacity

FILE = ASSETS / "capacity.json"
SETS = 4  # sets of memories behind each point; their spread gives the error bar
NOISES = (0, 0.1, 0.2, 0.3, 0.4)
DIGIT_NOISE = 0.2
MOST_DIGITS = 10_000
FEWEST_FOR_HALF = 20  # with fewer neurons, so many states are memories that a start lands on one by chance
_SECONDS_PER_WEIGHT, _SECONDS_PER_NEURON = 1.5e-8, 1.5e-6  # for one start, on one core of a laptop


class Task(NamedTuple):
    experiment: str
    family: str
    n: int
    neurons: int
    memories: int  # the largest K tried
    starts: int  # for each point
    seed: int = 0


class Trial(NamedTuple):
    neurons: int
    memories: int
    starts: int
    seed: int
    variant: Any = None  # the noise of a map, or the kind of pattern


class Experiment(NamedTuple):
    trials: Callable[[Task], list[Trial]]
    measure: Callable[[Interaction, Trial], Any]
    columns: tuple[str, ...]  # what it measures
    effort: float = 1  # recalls that one start stands for


def _counts(largest: int, points: int, span: float) -> list[int]:
    return sorted({max(1, round(count)) for count in np.geomspace(largest / span, largest, points)})


def _repeated(task: Task, points: list[tuple[int, int, Any]]) -> list[Trial]:
    """Every point once and then again, so that the whole picture comes early and then sharpens."""
    starts = math.ceil(task.starts / SETS)
    return [Trial(N, K, starts, SETS * task.seed + turn, variant) for turn in range(SETS) for N, K, variant in points]


def _start_trials(task: Task) -> list[Trial]:
    """Small at first, for a quick first result, and never more than about 200 of them."""
    sizes: list[int] = []
    size = max(1, min(40, 8_000_000 // (task.neurons * task.memories)))
    while sum(sizes) < task.starts:
        sizes.append(min(size * 2 ** len(sizes), max(16 * size, task.starts // 200), task.starts - sum(sizes)))
    return [Trial(task.neurons, task.memories, size, 10_000 * task.seed + turn) for turn, size in enumerate(sizes)]


def _histogram(interaction: Interaction, trial: Trial) -> dict[str, list[int]]:
    overlaps, counts = np.unique(capacity.random_starts(interaction, *trial[:4]), return_counts=True)
    return {"overlaps": overlaps.tolist(), "counts": counts.tolist()}


def _half_trials(task: Task) -> list[Trial]:
    sizes = sorted({max(FEWEST_FOR_HALF, round(task.neurons * share)) for share in (0.25, 0.375, 0.5, 0.75, 1)})
    return _repeated(task, [(N, math.ceil(1.2 * capacity.perfect_capacity(N, task.n)), None) for N in sizes])


def _noisy(interaction: Interaction, trial: Trial, noise: float) -> Any:
    if trial.variant == "digits":
        chosen = np.random.default_rng(trial.seed).permutation(MOST_DIGITS)[: trial.memories]
        patterns = to_spins(load_digits("train", MOST_DIGITS)[0][chosen])
    else:
        patterns = capacity.random_patterns(trial.memories, trial.neurons, trial.seed)
    return capacity.noisy_starts(DenseMemory(patterns, interaction), noise, trial.starts, trial.seed) / trial.neurons


EXPERIMENTS = {
    "starts": Experiment(_start_trials, _histogram, ("largest overlap", "count")),
    "half": Experiment(
        _half_trials, lambda F, trial: capacity.half_capacity(F, *trial[:4]), ("half capacity",), effort=6
    ),
    "map": Experiment(
        lambda task: _repeated(task, [(task.neurons, K, x) for K in _counts(task.memories, 8, 200) for x in NOISES]),
        lambda F, trial: float(np.mean(_noisy(F, trial, trial.variant) == 1)),
        ("share recalled exactly",),
        effort=0.8,
    ),
    "error": Experiment(
        lambda task: _repeated(task, [(task.neurons, K, None) for K in _counts(task.memories, 8, 12)]),
        lambda F, trial: capacity.one_neuron_error(F, *trial[:4]),
        ("share of neurons unstable",),
        effort=0.02,
    ),
    "collapse": Experiment(
        lambda task: _repeated(task, [(task.neurons, math.ceil(task.memories * i / 15), None) for i in range(1, 16)]),
        lambda F, trial: float(np.mean(_noisy(F, trial, 0))),
        ("mean final overlap / N",),
    ),
    "digits": Experiment(
        lambda task: _repeated(
            task,
            [(784, K, kind) for K in _counts(task.memories, 7, 500) for kind in ("random", "digits")],
        ),
        lambda F, trial: float(np.mean(_noisy(F, trial, DIGIT_NOISE) == 1)),
        ("share recalled exactly",),
        effort=0.5,
    ),
}

# What ships: Figs. 4 and 5 at the paper's sizes, and a finished example of each of the others.
SHIPPED = [
    *(Task("starts", family, n, 100, 2000, 10_000) for family in ("power", "rectified") for n in (2, 3, 4, 5)),
    *(Task("half", family, 3, 200, 1, 1000 * SETS) for family in ("power", "rectified")),
    Task("map", "rectified", 3, 100, 2000, 200),
    *(Task("error", "power", n, 100, memories, 2000) for n, memories in ((2, 150), (3, 5000))),
    Task("collapse", "power", 2, 1000, 300, 80),
    *(Task("digits", "rectified", n, 784, 1000, 100) for n in (3, 20)),
]


def _slowness(task: Task, neurons: int) -> float:
    """How much longer a recall takes than at a large n, where two sweeps do. At n = 2 the sweeps grow as √N."""
    if task.family == "exponential" or task.n > 3:
        return 1
    return 2 if task.n == 3 else 1 + math.sqrt(neurons) / 10


def trial_seconds(task: Task) -> list[float]:
    """A rough time for each trial."""
    experiment, seconds = EXPERIMENTS[task.experiment], []
    for trial in experiment.trials(task):
        weights = float(trial.neurons) * trial.memories
        start = _SECONDS_PER_NEURON * trial.neurons + _SECONDS_PER_WEIGHT * weights
        sharing = 0.5 if trial.starts >= 32 else 1  # a large batch shares its work
        recalls = experiment.effort * trial.starts * sharing * _slowness(task, trial.neurons)
        seconds.append(_SECONDS_PER_WEIGHT * weights + recalls * start)
    return seconds


def estimated_seconds(task: Task) -> float:
    return sum(trial_seconds(task))


def results(task: Task, skip: int = 0) -> Iterator[Any]:
    """What each of the task's trials measures, in order."""
    experiment = EXPERIMENTS[task.experiment]
    for trial in experiment.trials(task)[skip:]:
        yield experiment.measure(INTERACTIONS[task.family].of_order(task.n, trial.neurons), trial)


@cache
def shipped() -> dict[Task, list[Any]]:
    return {Task(*task): measured for task, measured in json.loads(FILE.read_text())}
