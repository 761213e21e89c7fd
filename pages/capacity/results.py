"""Each capacity experiment as a chart and an answer, from however many of its trials are done."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

import dam_core as dam
from dam_core.studies import capacity
from dam_core.studies.experiments import DIGIT_NOISE, EXPERIMENTS, NOISES, Task
from dam_core.studies.series import Series, binomial_error, overlap_counts, series
from pages.kit import views
from pages.kit.drawing import charts
from pages.kit.drawing.sketch import SERIES
from pages.kit.scene import Reply
from pages.shared.figures import interaction

Results = Mapping[Task, list[Any]]
Shown = tuple[Reply, Reply]


def _name(task: Task) -> str:
    return f"{dam.INTERACTIONS[task.family].title}, n = {task.n}"


def _has_formula(task: Task) -> bool:
    return task.family != "exponential"


def _starts(results: Results) -> Shown:
    traces, parts = [], []
    for (task, measured), colour in zip(results.items(), SERIES, strict=False):
        counts = overlap_counts(task, measured)
        total, (seen,) = counts.sum(), counts.nonzero()
        share = counts[seen] / total
        traces.append(
            charts.columns(_name(task), seen, 100 * share, colour, 100 * binomial_error(share, total)) | {"width": 0.9}
        )
        tried = views.counted(int(total), "random start")
        inverses = (
            " (or its negative)" if capacity.stores_inverses(interaction(task.family, task.n, task.neurons)) else ""
        )
        parts.append(f"{task.family}, {counts[-1] / total:.1%} of {tried} end on a memory{inverses}")
    limit = capacity.perfect_capacity(task.neurons, task.n)
    formula = f" Eq. 6 allows about {views.number(float(f'{limit:.3g}'))} memories." if _has_formula(task) else ""
    x = charts.axis("largest overlap with any memory at the end", range=[0, 1.03 * task.neurons])
    title = f"{views.counted(task.memories, 'memory', 'memories')} in {task.neurons:,} neurons at n = {task.n}:"
    return charts.figure(traces, x, charts.axis("% of starts"), showlegend=True), views.verdict(
        title, f"{'; '.join(parts)}.{formula}"
    )


def _half(results: Results) -> Shown:
    traces, parts = [], []
    for (task, measured), colour in zip(results.items(), SERIES, strict=False):
        found = series(task, measured, "neurons")
        traces.append(charts.points(_name(task), *found[:2], colour, found.error))
        parts.append(f"{found.mean[-1]:,.0f} ({task.family})")
    sizes = np.linspace(found.x[0], task.neurons, 30).round().astype(int)
    limit = capacity.perfect_capacity(int(found.x[-1]), task.n)
    if _has_formula(task):
        traces.append(charts.theory("eq. 6", sizes, [capacity.perfect_capacity(int(size), task.n) for size in sizes]))
    text = f"Half the random starts still end on a memory at K = {' and '.join(parts)}." + (
        f" Eq. 6 gives {limit:,.0f}." if _has_formula(task) else ""
    )
    figure = charts.figure(
        traces, charts.axis("neurons, N"), charts.axis("memories, K½", rangemode="tozero"), showlegend=True
    )
    return figure, views.verdict(f"With {found.x[-1]} neurons at n = {task.n}:", text)


def _holds_until(found: Series, level: float) -> str:
    holding = found.points_holding(level)
    if holding == len(found.x):
        return f"at every K tried, up to {found.x[-1]:,}"
    return f"up to K = {found.x[holding - 1]:,}" if holding else f"not even at K = {found.x[0]:,}"


def _map(results: Results) -> Shown:
    ((task, measured),) = results.items()
    counts = sorted({trial.memories for trial in EXPERIMENTS["map"].trials(task)})
    rows = [series(task, measured, variant=noise) for noise in NOISES]
    cells = [[*(100 * row.mean).tolist(), *[None] * (len(counts) - len(row.x))] for row in rows]
    trace = charts.heatmap(
        "% recalled exactly", [f"{count:,}" for count in counts], [f"{noise:.0%}" for noise in NOISES], cells
    )
    text = "; ".join(
        f"with {noise:.0%} flipped, {_holds_until(row, 0.5)}"
        for noise, row in list(zip(NOISES, rows, strict=True))[::2]
        if len(row.x)
    )
    figure = charts.figure(
        [trace], charts.axis("memories, K", type="category"), charts.axis("pixels flipped", type="category")
    )
    return figure, views.verdict(
        f"{_name(task)}, N = {task.neurons:,}.", f"At least half of the cues come back exactly: {text}."
    )


def _error(results: Results) -> Shown:
    traces, parts = [], []
    for (task, measured), colour in zip(results.items(), SERIES, strict=False):
        found = series(task, measured)
        traces.append(charts.points(_name(task), found.x, 100 * found.mean, colour, 100 * found.error, mode="markers"))
        predicted = np.array([capacity.predicted_error(task.neurons, count, task.n) for count in found.x])
        parts.append(f"At n = {task.n} and K = {found.x[-1]:,}, {found.mean[-1]:.2%} of the neurons flip")
        if task.family == "power":
            traces.append(charts.theory(f"formula, n = {task.n}", found.x, 100 * predicted, colour))
            parts[-1] += f"; the formula gives {predicted[-1]:.2%}"
    figure = charts.figure(
        traces, charts.log_axis("memories, K"), charts.axis("% of neurons unstable"), showlegend=True
    )
    return figure, views.verdict(f"Starting on a memory, with N = {task.neurons:,}.", f"{'. '.join(parts)}.")


def _collapse(results: Results) -> Shown:
    ((task, measured),) = results.items()
    found = series(task, measured)
    load = found.x / task.neurons
    traces = [charts.points(_name(task), load, found.mean, SERIES[0], found.error)]
    classical = task.family == "power" and task.n == 2
    if classical:
        traces.append(charts.theory(f"theory: {capacity.CLASSICAL_LOAD} N", [capacity.CLASSICAL_LOAD] * 2, [0, 1]))
    text = f"Started on a memory, the state keeps a mean overlap of 0.9 N or more {_holds_until(found, 0.9)}."
    text += (
        f" For a very large N, theory puts the collapse at {capacity.CLASSICAL_LOAD} N; "
        "a finite network's comes later and more gently."
        if classical
        else ""
    )
    figure = charts.figure(
        traces,
        charts.axis("memories per neuron, K / N"),
        charts.axis("final overlap with the memory, / N", rangemode="tozero"),
        showlegend=True,
    )
    return figure, views.verdict(f"{_name(task)}, N = {task.neurons:,}.", text)


def _digits(results: Results) -> Shown:
    traces: list[Any] = []
    parts = []
    for task, measured in results.items():
        for kind, dash in (("random", "solid"), ("digits", "dot")):
            found, colour = series(task, measured, variant=kind), SERIES[len(traces) // 2]
            line = {"color": colour, "dash": dash, "width": 2.5}
            traces.append(
                charts.points(f"{kind}, n = {task.n}", found.x, 100 * found.mean, colour, 100 * found.error, line=line)
            )
            if len(found.x):
                parts.append(
                    f"{'random patterns' if kind == 'random' else kind} at n = {task.n}, {_holds_until(found, 0.5)}"
                )
    figure = charts.figure(traces, charts.log_axis("memories, K"), charts.axis("% recalled exactly"))
    return figure, views.verdict(
        f"With {DIGIT_NOISE:.0%} of 784 pixels flipped, at least half come back exactly:", f"{'; '.join(parts)}."
    )


SHOW: dict[str, Callable[[Results], Shown]] = {
    "starts": _starts,
    "half": _half,
    "map": _map,
    "error": _error,
    "collapse": _collapse,
    "digits": _digits,
}
