"""Plotly figures, as plain dicts: building them through `graph_objects` takes longer than the scenes do."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pages.kit.phrases import Text

from .sketch import FAINT, FOR, PAPER, RULE, TEXT

CLEAR = "rgba(0,0,0,0)"
Plotted = dict[str, Any]  # a trace, an axis or a layout, in Plotly's own terms. Its words hold no formula.


@dataclass(frozen=True)
class Chart:
    data: list[Plotted]
    layout: Plotted


def _listed(values: ArrayLike) -> list[Any]:
    return np.asarray(values).tolist()


def axis(title: Text, **options: Any) -> Plotted:
    return {"title": {"text": title}, "gridcolor": RULE, "zerolinecolor": RULE, "automargin": True} | options


def log_axis(title: Text) -> Plotted:
    ticks = [factor * 10**power for power in range(7) for factor in (1, 2, 5)]
    return axis(title, type="log", tickvals=ticks, ticktext=[f"{tick:,}" for tick in ticks])


def figure(traces: list[Plotted], x: Plotted, y: Plotted, **layout: Any) -> Chart:
    frame = {
        "xaxis": x,
        "yaxis": y,
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "font": {"color": TEXT, "family": "inherit"},
        "margin": {"l": 55, "r": 15, "t": 10, "b": 45},
        "legend": {"orientation": "h", "y": 1.02, "yanchor": "bottom", "x": 0},
        "dragmode": False,
    }
    return Chart(traces, frame | layout)


def _errors(errors: ArrayLike | None, colour: str) -> Plotted:
    return (
        {} if errors is None else {"error_y": {"type": "data", "array": _listed(errors), "color": colour, "width": 2}}
    )


def points(
    name: Text, x: ArrayLike, y: ArrayLike, colour: str, errors: ArrayLike | None = None, **more: Any
) -> Plotted:
    trace = {"type": "scatter", "mode": "lines+markers", "name": name, "line": {"color": colour, "width": 2.5}}
    return trace | {"x": _listed(x), "y": _listed(y)} | _errors(errors, colour) | more


def theory(name: Text, x: ArrayLike, y: ArrayLike, colour: str = FAINT) -> Plotted:
    return points(name, x, y, colour, mode="lines", line={"color": colour, "dash": "dash", "width": 2})


def columns(name: Text, x: ArrayLike, y: ArrayLike, colour: str, errors: ArrayLike | None = None) -> Plotted:
    trace = {"type": "bar", "name": name, "x": _listed(x), "y": _listed(y), "marker": {"color": colour}}
    return trace | _errors(errors, FAINT)


def heatmap(name: Text, x: ArrayLike, y: ArrayLike, z: list[list[float | None]]) -> Plotted:
    """`z` in percent; None is a cell still to come."""
    scale = {
        "colorscale": [[0, PAPER], [1, FOR]],
        "zmin": 0,
        "zmax": 100,
        "colorbar": {"title": {"text": name, "side": "right"}},
    }
    return {"type": "heatmap", "x": _listed(x), "y": _listed(y), "z": z} | scale
