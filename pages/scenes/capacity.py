"""Capacity: the shipped results at the paper's sizes, and the visitor's own runs."""

from collections.abc import Iterator, Sequence

from dam_core import experiments
from dam_core.experiments import EXPERIMENTS, Task
from dam_core.limits import MOST_NEURONS

from ..kit import exports, jobs, views
from ..kit.scene import Change, Download, Reply, Scene, Upload
from ..kit.settings import SEED, Choice, Refusal, Values, Whole
from . import capacity_signal, running
from .capacity_charts import SHOW, Results, done
from .shared import family

MOST_SECONDS, MOST_WEIGHTS = 600, 10_000_000
VIEWS = {
    "starts": "Random starts (Fig. 4)",
    "half": "Growth with N (Fig. 5)",
    "map": "K and noise",
    "error": "One-neuron error",
    "collapse": "Classical collapse",
    "digits": "Random or digits",
    "signal": "Signal and crosstalk",
}
# What a click on an experiment puts in "Run your own".
PRESETS = {
    "starts": {"F": "rectified", "n": 3, "N": 100, "K": 500, "starts": 400},
    "half": {"F": "rectified", "n": 3, "N": 100, "starts": 200},
    "map": {"F": "rectified", "n": 4, "N": 100, "K": 5000, "starts": 40},
    "error": {"F": "power", "n": 3, "N": 60, "K": 2000, "starts": 400},
    "collapse": {"F": "power", "n": 2, "N": 400, "K": 120, "starts": 40},
    "digits": {"F": "rectified", "n": 10, "K": 300, "starts": 40},
}
SETTINGS = {
    "view": Choice("starts", VIEWS),
    "shown": Choice(4, {n: f"n = {n}" for n in (2, 3, 4, 5)}),
    "F": family("rectified"),
    "n": Whole(3, 2, 30),
    "N": Whole(100, 4, MOST_NEURONS),
    "K": Whole(500, 1, 1_000_000),
    "starts": Whole(400, 1, 1_000_000),
    "seed": SEED,
    **{f"job_{view}": jobs.JOB for view in EXPERIMENTS},  # each experiment keeps its own run
    "order": Whole(3, capacity_signal.ORDERS[0], capacity_signal.ORDERS[-1]),
    "width": Whole(100, 20, 400),
    "count": Whole(2000, 2, 10_000),
}


def produce(task: Task, finished: int | None) -> Iterator[jobs.Progress]:
    total = len(EXPERIMENTS[task.experiment].trials(task))
    for count, result in enumerate(experiments.results(task, finished or 0), (finished or 0) + 1):
        yield jobs.Progress(count / total, result, count)


def _task(values: Values) -> Task:
    return Task(values.view, values.F, values.n, values.N, values.K, values.starts, values.seed)


def _duration(seconds: float) -> str:
    for unit, length in (("year", 3.15e7), ("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * length:
            return f"{views.number(float(f'{seconds / length:.2g}'))} {unit}s"
    return views.counted(max(1, round(seconds)), "second")


def _cost(task: Task) -> tuple[bool, str]:
    """Whether a run is allowed here, and why."""
    if task.experiment == "half" and (task.neurons < experiments.FEWEST_FOR_HALF or task.n > 6):
        return False, f"This experiment needs at least {experiments.FEWEST_FOR_HALF} neurons, and an n of 6 or less."
    seconds = experiments.estimated_seconds(task)
    weights = max(trial.neurons * trial.memories for trial in EXPERIMENTS[task.experiment].trials(task))
    cost = f"This run would take roughly {_duration(seconds)}"
    if seconds > MOST_SECONDS:
        return False, f"{cost}; the limit is {_duration(MOST_SECONDS)}. Make it smaller, or use dam.capacity in Python."
    if weights > MOST_WEIGHTS:
        return False, f"{cost} and hold {weights:,} weights (N × K); the limit is {MOST_WEIGHTS:,}."
    return True, f"{cost}."


def _own(values: Values) -> jobs.Job | None:
    job = running.job_of(values, Task, f"job_{values.view}") if values.view in EXPERIMENTS else None
    return job if job and job.task.experiment == values.view else None


def _results(values: Values, job: jobs.Job | None) -> Results:
    if job and job.results:
        return {job.task: list(job.results)}
    shipped = experiments.shipped().items()
    return {
        task: found
        for task, found in shipped
        if task.experiment == values.view and (values.view != "starts" or task.n == values.shown)
    }


def main(values: Values) -> Reply:
    if values.view == "signal":
        return capacity_signal.main(values)
    job, name = _own(values), getattr(values, f"job_{values.view}")
    reply = running.status(name, job)
    figure, verdict = SHOW[values.view](_results(values, job))
    source = "Your run." if job and job.results else "Computed in advance."
    source += f" {running.GONE}" if name and not job else ""
    return reply | {
        "chart": figure,
        "verdict": verdict,
        "source": source,
        "shipped": not (job and job.results),
        "back": {"sets": {f"job_{values.view}": ""}} if job and not job.active else None,
    }


def start(values: Values, files: Sequence[Upload]) -> Change:
    allowed, cost = _cost(_task(values)) if values.view in EXPERIMENTS else (False, "This view needs no run.")
    if not allowed:
        raise Refusal(cost)
    return Change({f"job_{values.view}": jobs.start(values.visitor, produce, _task(values))})


def results_file(values: Values, files: Sequence[Upload]) -> Download:
    if values.view == "signal":
        samples = capacity_signal.crosstalk(values.width, values.count, values.seed)
        return exports.table_file(
            "crosstalk", [f"crosstalk / signal at n = {n}" for n in capacity_signal.ORDERS], samples.T.tolist()
        )
    rows: list[tuple[object, ...]] = []
    for task, measured in _results(values, _own(values)).items():
        for trial, value in done(task, measured):
            setup = task.family, task.n, *trial
            rows += (
                [(*setup, *pair) for pair in zip(*value.values(), strict=True)]
                if values.view == "starts"
                else [(*setup, value)]
            )
    return exports.table_file(
        values.view, ("F", "n", "N", "K", "starts", "seed", "variant", *EXPERIMENTS[values.view].columns), rows
    )


SCENE = Scene(
    SETTINGS,
    panels={
        "main": main,
        "cost": lambda values: {"words": _cost(_task(values))[1] if values.view in EXPERIMENTS else ""},
    },
    actions={"start": start, "toggle": lambda values, files: running.toggle(_own(values)), "csv": results_file},
    live=frozenset({"cost"}),
    heavy=lambda values: values.view == "signal" and values.width * values.count > 500_000,
    instant=frozenset({"start", "toggle"}),
)
