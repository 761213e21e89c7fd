"""The statistics of a capacity experiment, from however many of its trials are done."""

from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats

from .experiments import EXPERIMENTS, Task, Trial


class Series(NamedTuple):
    x: NDArray[Any]
    mean: Floats
    error: Floats  # the standard error over sets of memories

    def points_holding(self, level: float) -> int:
        """How many points come before the first whose mean is below `level`."""
        failing = np.flatnonzero(self.mean < level)
        return int(failing[0]) if len(failing) else len(self.x)


def finished_trials(task: Task, measured: list[Any]) -> list[tuple[Trial, Any]]:
    return list(zip(EXPERIMENTS[task.experiment].trials(task), measured, strict=False))


def series(task: Task, measured: list[Any], along: str = "memories", variant: Any = None) -> Series:
    """Averages the trials of one `variant` that agree in the field `along`."""
    groups = defaultdict(list)
    for trial, value in finished_trials(task, measured):
        if trial.variant == variant:
            groups[getattr(trial, along)].append(value)
    means = [np.mean(values) for values in groups.values()]
    errors = [_standard_error(values) for values in groups.values()]
    return Series(np.array(list(groups)), np.array(means), np.array(errors))


def _standard_error(values: list[float]) -> float:
    return np.std(values, ddof=1) / np.sqrt(len(values)) if len(values) > 1 else 0


def overlap_counts(task: Task, measured: list[Any]) -> Floats:
    """(N + 1,): how many starts ended at each largest overlap. The few below 0 count as 0."""
    counts = np.zeros(task.neurons + 1)
    for trial in measured:
        np.add.at(counts, np.clip(trial["overlaps"], 0, None), trial["counts"])
    return counts
