"""Capacity: the shipped results at the paper's sizes, and the visitor's own runs."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from dam_core.data.limits import MOST_NEURONS
from dam_core.studies import experiments
from dam_core.studies.experiments import EXPERIMENTS, Task
from dam_core.studies.series import finished_trials
from pages.kit import views
from pages.kit.drawing import charts, exports
from pages.kit.scene import Action, Change, Download, Reply, Scene, Upload
from pages.kit.server.jobs import JOBS, Job, Progress, Work
from pages.kit.settings import SEED, Choice, JobName, Refusal, Setting, Values, Whole, checked
from pages.shared import running
from pages.shared.figures import family

from . import crosstalk as capacity_signal
from .results import SHOW, Results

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
# F, n, N, K and the starts that "Run your own" first offers. Each experiment keeps its own sizes, and its own run.
_OFFERED = {
    "starts": ("rectified", 3, 100, 500, 400),
    "half": ("rectified", 3, 100, 500, 200),
    "map": ("rectified", 4, 100, 5000, 40),
    "error": ("power", 3, 60, 2000, 400),
    "collapse": ("power", 2, 400, 120, 40),
    "digits": ("rectified", 10, 100, 300, 40),
}
SIZES = ("F", "n", "N", "K", "starts")


def size_setting(name: str, view: str) -> str:
    return name if view == "starts" else f"{name}_{view}"


def _sizes(view: str) -> dict[str, Setting]:
    kind, n, neurons, memories, starts = _OFFERED[view]
    most = experiments.MOST_DIGITS if view == "digits" else 1_000_000
    sizes = (
        family(kind),
        Whole(n, 2, 30),
        Whole(neurons, 4, MOST_NEURONS),
        Whole(memories, 1, most),
        Whole(starts, 1, 1_000_000),
    )
    return {size_setting(name, view): setting for name, setting in zip(SIZES, sizes, strict=True)}


SETTINGS = {
    "view": Choice("starts", VIEWS),
    "shown": Choice(4, {n: f"n = {n}" for n in (2, 3, 4, 5)}),
    **{name: setting for view in EXPERIMENTS for name, setting in _sizes(view).items()},
    "seed": SEED,
    **{f"job_{view}": JobName() for view in EXPERIMENTS},
    "order": Whole(3, capacity_signal.ORDERS[0], capacity_signal.ORDERS[-1]),
    "width": Whole(100, 20, 400),
    "count": Whole(2000, 2, 10_000),
}


def migrate(values: dict[str, Any], version: int) -> dict[str, Any]:
    """In version 1 the experiments shared one set of sizes."""
    if (view := values.get("view")) not in EXPERIMENTS:
        return values
    sizes = {size_setting(name, view): values.get(name, SETTINGS[name].default) for name in SIZES}
    sizes["K_digits"] = min(sizes.get("K_digits", SETTINGS["K_digits"].default), experiments.MOST_DIGITS)
    return sizes | values


def produce(task: Task, finished: int | None) -> Iterator[Progress]:
    spent = list(accumulate(experiments.trial_seconds(task)))
    for count, result in enumerate(experiments.results(task, finished or 0), (finished or 0) + 1):
        yield Progress(spent[count - 1] / spent[-1], result, count)


def _task(values: Values) -> Task:
    kind, n, neurons, memories, starts = (getattr(values, size_setting(name, values.view)) for name in SIZES)
    return Task(values.view, kind, n, neurons, memories, starts, values.seed)


def _read_task(fields: list[Any]) -> Task:
    view, *sizes, seed = fields
    given = {size_setting(name, view): size for name, size in zip(SIZES, sizes, strict=True)}
    return _allowed(_task(checked(SETTINGS, given | {"view": view, "seed": seed})))


WORK = Work("capacity", produce, _read_task)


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


def _allowed(task: Task) -> Task:
    allowed, cost = _cost(task)
    if not allowed:
        raise Refusal(cost)
    return task


def _own(values: Values) -> Job | None:
    job = running.job_of(values, WORK, f"job_{values.view}") if values.view in EXPERIMENTS else None
    return job if job and job.task.experiment == values.view else None


def _results(values: Values, job: Job | None) -> Results:
    if job:
        return {job.task: list(job.results)} if job.results else {}
    shipped = experiments.shipped().items()
    return {
        task: found
        for task, found in shipped
        if task.experiment == values.view and (values.view != "starts" or task.n == values.shown)
    }


def main(values: Values) -> Reply:
    if values.view == "signal":
        return capacity_signal.main(values)
    job = _own(values)
    reply = running.status(job, f"job_{values.view}")
    if results := _results(values, job):
        figure, verdict = SHOW[values.view](results)
    else:
        hidden = charts.axis("", visible=False)
        figure, verdict = charts.figure([], hidden, hidden), views.verdict("Your run has no result yet.")
    return reply | {
        "chart": figure,
        "verdict": verdict,
        "source": "Computed in advance." if job is None else "Your run." if results else "",
        "shipped": job is None,
        "discard": {} if job and not job.active else None,
    }


def start(values: Values, files: Sequence[Upload]) -> Change:
    if values.view not in EXPERIMENTS:
        raise Refusal("This view needs no run.")
    return Change({f"job_{values.view}": JOBS.start(values.visitor, WORK, _allowed(_task(values))).name})


def _rows(task: Task, measured: list[Any]) -> Iterator[dict[str, Any]]:
    """A row for each trial, with only the columns that mean something in this experiment."""
    experiment = EXPERIMENTS[task.experiment]
    for number, (trial, value) in enumerate(finished_trials(task, measured), 1):
        row = {"F": task.family, "n": task.n, "N": trial.neurons, "K": trial.memories, "starts": trial.starts}
        row |= {"seed": task.seed, "trial": number}
        if task.experiment == "half":
            del row["K"]  # it is only where the search for K½ began
        if task.experiment == "error":
            row["starts"] = min(trial.starts, trial.memories)  # each start is a different memory
        if trial.variant is not None:
            row["noise" if task.experiment == "map" else "patterns"] = trial.variant
        for numbers in zip(*value.values(), strict=True) if task.experiment == "starts" else [(value,)]:
            yield row | dict(zip(experiment.columns, numbers, strict=True))


def results_file(values: Values, files: Sequence[Upload]) -> Download:
    if values.view == "signal":
        samples = capacity_signal.crosstalk_samples(values.width, values.count, values.seed)
        return exports.table_file(
            "crosstalk", [f"crosstalk / signal at n = {n}" for n in capacity_signal.ORDERS], samples.T.tolist()
        )
    rows = [row for run in _results(values, _own(values)).items() for row in _rows(*run)]
    if not rows:
        raise Refusal("Your run has no result yet.")
    return exports.table_file(values.view, list(rows[0]), [list(row.values()) for row in rows])


SCENE = Scene(
    SETTINGS,
    panels={
        "main": main,
        "cost": lambda values: {"words": _cost(_task(values))[1] if values.view in EXPERIMENTS else ""},
    },
    actions={"start": Action(start, quick=True), **running.actions(_own), "csv": Action(results_file)},
    live=frozenset({"cost"}),
    heavy=lambda values: values.view == "signal" and values.width * values.count > 500_000,
    work=WORK,
    migrate=migrate,
)
