"""What a run would cost, and whether this page allows it."""

from typing import NamedTuple

from dam_core.studies import experiments
from dam_core.studies.experiments import EXPERIMENTS, FEWEST_FOR_HALF, Task
from pages.kit.numerals import number
from pages.kit.phrases import Words, sentences
from pages.kit.settings import Refusal

from . import words

MOST_RUN_MINUTES = 10
MOST_TRIAL_WEIGHTS = 10_000_000  # N × K
HIGHEST_N_FOR_HALF = 6
_UNITS = [(3.15e7, words.TAKES_YEARS), (86_400, words.TAKES_DAYS), (3600, words.TAKES_HOURS), (60, words.TAKES_MINUTES)]


class Cost(NamedTuple):
    allowed: bool
    why: Words


def _duration(seconds: float) -> Words:
    """In the largest unit of which there are at least two."""
    for unit_seconds, takes in _UNITS:
        if seconds >= 2 * unit_seconds:
            rounded = float(f"{seconds / unit_seconds:.2g}")
            return takes(amount=number(rounded))
    return words.TAKES_SECONDS(count=max(1, round(seconds)))


def cost_of(task: Task) -> Cost:
    if task.experiment == "half" and (task.neurons < FEWEST_FOR_HALF or task.n > HIGHEST_N_FOR_HALF):
        return Cost(False, words.UNFIT_FOR_HALF(neurons=FEWEST_FOR_HALF, n=HIGHEST_N_FOR_HALF))
    seconds = experiments.estimated_seconds(task)
    duration = _duration(seconds)
    if seconds > 60 * MOST_RUN_MINUTES:
        return Cost(False, sentences(duration, words.TOO_SLOW(minutes=MOST_RUN_MINUTES)))
    weights = max(trial.neurons * trial.memories for trial in EXPERIMENTS[task.experiment].trials(task))
    if weights > MOST_TRIAL_WEIGHTS:
        return Cost(False, sentences(duration, words.TOO_MANY_WEIGHTS(weights=weights, limit=MOST_TRIAL_WEIGHTS)))
    return Cost(True, duration)


def within_limits(task: Task) -> Task:
    """The task, or a Refusal that gives its cost."""
    cost = cost_of(task)
    if not cost.allowed:
        raise Refusal(cost.why)
    return task
