"""A visitor's own run of an experiment, as a job."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from dam_core.studies import experiments
from dam_core.studies.experiments import Task
from pages.kit.server.jobs import Job, Progress, Work
from pages.shared import running

from .cost import within_limits
from .settings import OWN_RUNS, CapacitySettings


def planned_task(values: CapacitySettings) -> Task:
    own = OWN_RUNS[values.view]
    return Task(
        experiment=values.view,
        family=values[own.F],
        n=values[own.n],
        neurons=values[own.N],
        memories=values[own.K],
        starts=values[own.starts],
        seed=values.seed,
    )


def run(task: Task, checkpoint: int | None) -> Iterator[Progress]:
    """The checkpoint is the number of finished trials. Progress counts time, because trials differ in size."""
    finished = checkpoint or 0
    seconds_after = list(accumulate(experiments.trial_seconds(task)))
    for trial, result in enumerate(experiments.results(task, skip=finished), finished):
        yield Progress(seconds_after[trial] / seconds_after[-1], result, trial + 1)


def _read_task(fields: list[Any]) -> Task:
    """A restored task passes the same checks as the settings of a new one."""
    view, *sizes, seed = fields
    given = dict(zip(OWN_RUNS[view].size_names, sizes, strict=True))
    return within_limits(planned_task(CapacitySettings(given | {"view": view, "seed": seed})))


WORK = Work("capacity", run, _read_task)


def own_job(values: CapacitySettings) -> Job | None:
    """The visitor's run of the experiment on screen."""
    if values.view not in OWN_RUNS:
        return None
    job = running.job_of(values, OWN_RUNS[values.view].job, WORK)
    return job if job and job.task.experiment == values.view else None
