"""Capacity: the shipped results at the paper's sizes, and the visitor's own runs."""

from dataclasses import dataclass

from pages.kit.drawing.charts import Chart
from pages.kit.phrases import Text
from pages.kit.replies import JobState, Message, Meter, Offer
from pages.kit.scene import Action, Change, Scene
from pages.kit.server.jobs import JOBS
from pages.kit.settings import Refusal
from pages.shared import running

from . import crosstalk, results, words
from .cost import cost_of, within_limits
from .crosstalk import Crosstalk
from .files import results_file
from .job import WORK, own_job, planned_task
from .settings import OWN_RUNS, CapacitySettings, migrate

_MOST_QUICK_WEIGHTS = 500_000  # Beyond this N × K, the crosstalk takes more than a few milliseconds.


@dataclass(frozen=True)
class Measured:
    chart: Chart
    source: Text
    shipped: bool
    discard: Offer | None


@dataclass(frozen=True)
class Shown:
    verdict: Message
    measured: Measured | None = None
    crosstalk: Crosstalk | None = None
    progress: Meter | None = None
    stop: Offer | None = None
    job: JobState | None = None


@dataclass(frozen=True)
class Estimate:
    words: Text


def main(values: CapacitySettings) -> Shown:
    if values.view == "signal":
        drawings, verdict = crosstalk.shown(values)
        return Shown(verdict, crosstalk=drawings)
    job = own_job(values)
    status = running.status(job, OWN_RUNS[values.view].job)
    on_screen = results.on_screen(values, job)
    chart, verdict = results.finding(values.view, on_screen)
    if job is None:
        measured = Measured(chart, words.SHIPPED, shipped=True, discard=None)
    else:
        source = words.YOUR_RUN if on_screen else ""
        measured = Measured(chart, source, shipped=False, discard=None if job.active else Offer())
    return Shown(verdict, measured, progress=status.progress, stop=status.stop, job=status.job)


def cost(values: CapacitySettings) -> Estimate:
    return Estimate(cost_of(planned_task(values)).why if values.view in OWN_RUNS else "")


def start(values: CapacitySettings) -> Change:
    if values.view not in OWN_RUNS:
        raise Refusal(words.NEEDS_NO_RUN)
    job = JOBS.start(values.visitor, WORK, within_limits(planned_task(values)))
    return Change({OWN_RUNS[values.view].job.name: job.name})


SCENE = Scene(
    CapacitySettings,
    panels={"main": main, "cost": cost},
    actions={"start": Action(start, quick=True), **running.actions(own_job), "csv": Action(results_file)},
    live=frozenset({"cost"}),
    heavy=lambda values: values.view == "signal" and values.width * values.count > _MOST_QUICK_WEIGHTS,
    work=WORK,
    migrate=migrate,
)
