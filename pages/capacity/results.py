"""Each capacity experiment as a chart and a verdict, from however many of its trials are done."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from dam_core.studies import capacity, experiments
from dam_core.studies.capacity import CLASSICAL_LOAD
from dam_core.studies.experiments import DIGIT_NOISE, EXPERIMENTS, NOISES, Task
from dam_core.studies.series import Series, binomial_error, overlap_counts, series
from pages.kit.drawing import charts
from pages.kit.drawing.charts import Chart
from pages.kit.drawing.sketch import SERIES
from pages.kit.numerals import number
from pages.kit.phrases import Words, sentences
from pages.kit.replies import Message
from pages.kit.server.jobs import Job
from pages.shared.interactions import family_title, interaction

from . import words
from .settings import CapacitySettings

Results = Mapping[Task, list[Any]]  # what each task's finished trials measured
_FAMILIES_WITH_EQ_6 = ("power", "rectified")
_KEPT_OVERLAP = 0.9  # of N


class Finding(NamedTuple):
    chart: Chart
    verdict: Message


def on_screen(values: CapacitySettings, job: Job | None) -> Results:
    """The results of the visitor's own job if there is one, and otherwise the shipped ones."""
    if job:
        return {job.task: list(job.results)} if job.results else {}
    shipped = {task: measured for task, measured in experiments.shipped().items() if task.experiment == values.view}
    if values.view == "starts":
        return {task: measured for task, measured in shipped.items() if task.n == values.shown}
    return shipped


def _trace_name(task: Task) -> Words:
    return words.F_TRACE(family=family_title(task.family), n=task.n)


def _network(task: Task) -> Words:
    return words.NETWORK(family=family_title(task.family), n=task.n, neurons=task.neurons)


def _extent(extent: words.Extent, found: Series, least: float, **blanks: Any) -> Words:
    """The sentence that says up to which K the mean is `least` or more."""
    holding = found.points_holding(least)
    if holding == len(found.x):
        return extent.always(memories=found.x[-1], **blanks)
    if holding:
        return extent.up_to(memories=found.x[holding - 1], **blanks)
    return extent.never(memories=found.x[0], **blanks)


def _starts(results: Results) -> Finding:
    traces, said = [], []
    for (task, measured), colour in zip(results.items(), SERIES, strict=False):
        counts = overlap_counts(task, measured)
        starts = int(counts.sum())
        overlaps = np.flatnonzero(counts)
        shares = counts[overlaps] / starts
        errors = binomial_error(shares, starts)
        traces.append(charts.columns(_trace_name(task), overlaps, 100 * shares, colour, 100 * errors) | {"width": 0.9})
        negatives_count = capacity.stores_inverses(interaction(task.family, task.n, task.neurons), task.neurons)
        ending = words.END_ON_MEMORY_OR_NEGATIVE if negatives_count else words.END_ON_MEMORY
        said.append(ending(family=family_title(task.family), share=counts[-1] / starts, count=starts))
    # The tasks differ only in F, so the last one gives the sizes.
    if task.family in _FAMILIES_WITH_EQ_6:
        allowed = capacity.perfect_capacity(task.neurons, task.n)
        said.append(words.EQ_6_ALLOWS(memories=number(float(f"{allowed:.3g}"))))
    x = charts.axis(words.LARGEST_OVERLAP_AXIS, range=[0, 1.03 * task.neurons])
    chart = charts.figure(traces, x, charts.axis(words.STARTS_AXIS), showlegend=True)
    title = words.STARTS_TITLE(count=task.memories, neurons=task.neurons, n=task.n)
    return Finding(chart, Message(title, sentences(*said)))


def _half(results: Results) -> Finding:
    traces, said = [], []
    for (task, measured), colour in zip(results.items(), SERIES, strict=False):
        found = series(task, measured, "neurons")
        traces.append(charts.points(_trace_name(task), found.x, found.mean, colour, found.error))
        said.append(words.HALF_AT(family=family_title(task.family), memories=found.mean[-1]))
    # The tasks differ only in F, so the last one gives the sizes.
    largest_measured = int(found.x[-1])
    if task.family in _FAMILIES_WITH_EQ_6:
        sizes = np.linspace(found.x[0], task.neurons, 30).round().astype(int).tolist()
        allowed = [capacity.perfect_capacity(neurons, task.n) for neurons in sizes]
        traces.append(charts.theory(words.EQ_6_TRACE, sizes, allowed))
        said.append(words.EQ_6_GIVES(memories=capacity.perfect_capacity(largest_measured, task.n)))
    y = charts.axis(words.HALF_AXIS, rangemode="tozero")
    chart = charts.figure(traces, charts.axis(words.NEURONS_AXIS), y, showlegend=True)
    return Finding(chart, Message(words.HALF_TITLE(neurons=largest_measured, n=task.n), sentences(*said)))


def _map(results: Results) -> Finding:
    ((task, measured),) = results.items()
    counts = sorted({trial.memories for trial in EXPERIMENTS["map"].trials(task)})
    by_noise = {noise: series(task, measured, variant=noise) for noise in NOISES}
    percents = []
    for found in by_noise.values():
        still_to_come = [None] * (len(counts) - len(found.x))
        percents.append([*(100 * found.mean).tolist(), *still_to_come])
    columns = [f"{count:,}" for count in counts]
    rows = [f"{noise:.0%}" for noise in NOISES]
    chart = charts.figure(
        [charts.heatmap(words.RECALLED_AXIS, columns, rows, percents)],
        charts.axis(words.MEMORIES_AXIS, type="category"),
        charts.axis(words.NOISE_AXIS, type="category"),
    )
    # The verdict reads out every second row.
    spoken = [noise for noise in NOISES[::2] if len(by_noise[noise].x)]
    said = [_extent(words.CUES_RETURN, by_noise[noise], 0.5, noise=noise) for noise in spoken]
    return Finding(chart, Message(_network(task), sentences(*said)))


def _error(results: Results) -> Finding:
    traces, said = [], []
    for (task, measured), colour in zip(results.items(), SERIES, strict=False):
        found = series(task, measured)
        name = _trace_name(task)
        traces.append(charts.points(name, found.x, 100 * found.mean, colour, 100 * found.error, mode="markers"))
        said.append(words.NEURONS_FLIP(n=task.n, memories=found.x[-1], share=found.mean[-1]))
        if task.family == "power":
            predicted = np.array([capacity.predicted_error(task.neurons, count, task.n) for count in found.x])
            traces.append(charts.theory(words.FORMULA_TRACE(n=task.n), found.x, 100 * predicted, colour))
            said.append(words.FORMULA_GIVES(share=predicted[-1]))
    x = charts.log_axis(words.MEMORIES_AXIS)
    chart = charts.figure(traces, x, charts.axis(words.UNSTABLE_AXIS), showlegend=True)
    return Finding(chart, Message(words.ERROR_TITLE(neurons=task.neurons), sentences(*said)))


def _collapse(results: Results) -> Finding:
    ((task, measured),) = results.items()
    found = series(task, measured)
    traces = [charts.points(_trace_name(task), found.x / task.neurons, found.mean, SERIES[0], found.error)]
    said = [_extent(words.OVERLAP_KEPT, found, _KEPT_OVERLAP, level=_KEPT_OVERLAP)]
    if task.family == "power" and task.n == 2:
        traces.append(charts.theory(words.THEORY_TRACE(load=CLASSICAL_LOAD), [CLASSICAL_LOAD] * 2, [0, 1]))
        said.append(words.COLLAPSE_IN_THEORY(load=CLASSICAL_LOAD))
    y = charts.axis(words.FINAL_OVERLAP_AXIS, rangemode="tozero")
    chart = charts.figure(traces, charts.axis(words.LOAD_AXIS), y, showlegend=True)
    return Finding(chart, Message(_network(task), sentences(*said)))


def _digits(results: Results) -> Finding:
    traces, said = [], []
    for (task, measured), colour in zip(results.items(), SERIES, strict=False):
        for patterns, dash in (("random", "solid"), ("digits", "dot")):
            found = series(task, measured, variant=patterns)
            name = words.PATTERN_TRACES[patterns](n=task.n)
            line = {"color": colour, "dash": dash, "width": 2.5}
            traces.append(charts.points(name, found.x, 100 * found.mean, colour, 100 * found.error, line=line))
            if len(found.x):
                said.append(_extent(words.PATTERNS_RETURN[patterns], found, 0.5, n=task.n))
    chart = charts.figure(traces, charts.log_axis(words.MEMORIES_AXIS), charts.axis(words.RECALLED_AXIS))
    return Finding(chart, Message(words.DIGITS_TITLE(noise=DIGIT_NOISE), sentences(*said)))


_FINDINGS: dict[str, Callable[[Results], Finding]] = {
    "starts": _starts,
    "half": _half,
    "map": _map,
    "error": _error,
    "collapse": _collapse,
    "digits": _digits,
}


def finding(experiment: str, results: Results) -> Finding:
    if not results:
        hidden = charts.axis("", visible=False)
        return Finding(charts.figure([], hidden, hidden), Message(words.NO_RESULT))
    return _FINDINGS[experiment](results)
