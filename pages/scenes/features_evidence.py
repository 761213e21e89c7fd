"""What the shipped models do on the 10,000 test digits, beside what the paper says."""

from functools import cache

import numpy as np

import dam_core as dam
from dam_core import evidence

from ..kit import charts, views
from ..kit.scene import Reply
from ..kit.settings import Values
from ..kit.sketch import SERIES
from .features_gallery import digit_gallery, test_digit

_RUNGS = [str(n) for n in dam.LADDER]
_BY_N = charts.axis("power n", type="category")


def _row(name: str, n: int) -> np.ndarray:
    return evidence.shipped()[name][dam.LADDER.index(n)]


@cache
def summary(n: int) -> dict[str, float]:
    votes = _row("votes", n)
    return {
        "test error": float(np.mean(_row("answers", n) != dam.load_digits("test")[1])),
        "share of memories voting for one class": float(np.mean(votes == 1)),
        "share of memories voting for 3 to 5 classes": float(np.mean((votes >= 3) & (votes <= 5))),
        "share of digits with one deciding memory": float(np.mean(_row("deciders", n) == 1)),
        "median effective memories": float(np.median(_row("effective", n).astype(float))),
    }


def histograms(values: Values) -> Reply:
    def histogram(name: str, bins: list[str], first: int, x: str, y: str) -> Reply:
        counts = (
            np.bincount(_row(name, n).clip(max=first + len(bins) - 1), minlength=first + len(bins))
            for n in (values.n, values.n2)
        )
        traces = [
            charts.columns(f"n = {n}", bins, 100 * count[first:] / count.sum(), colour)
            for n, count, colour in zip((values.n, values.n2), counts, SERIES, strict=False)
        ]
        return charts.figure(traces, charts.axis(x, type="category"), charts.axis(y))

    return {
        "votes": histogram("votes", [str(i) for i in range(11)], 0, "classes that a memory votes for", "% of memories"),
        "deciders": histogram(
            "deciders", [*"1234567", "8+"], 1, "memories within 0.9 of the top one", "% of test digits"
        ),
    }


@cache
def _trends() -> Reply:
    rows = [list(summary(n).values()) for n in dam.LADDER]
    errors, single, several, alone, effective = (
        dict(zip(dam.LADDER, column, strict=True)) for column in zip(*rows, strict=True)
    )
    claims = [
        ("Test error at n = 2 and 3", "about 1.6%, and under 1.6%", f"{errors[2]:.2%} and {errors[3]:.2%}"),
        ("Memories voting for 3 to 5 classes at n = 2 and 3", "most", f"{several[2]:.0%} and {several[3]:.0%}"),
        ("Memories voting for one class at n = 30", "over 40%", f"{single[30]:.0%}"),
        ("Digits with no second memory within 0.9 of the top one, at n = 30", "over 80%", f"{alone[30]:.0%}"),
        (
            "Memories that take part at n = 3 and 30 (median)",
            "not stated",
            f"{effective[3]:.0f} and {effective[30]:.0f}",
        ),
    ]

    def damaged(name: str) -> Reply:
        shares = zip(evidence.DAMAGES, 100 * evidence.shipped()[name].T, SERIES, strict=False)
        traces = [charts.points(f"{share:.0%}", _RUNGS, right, colour) for share, right, colour in shares]
        return charts.figure(traces, _BY_N, charts.axis("% named rightly", range=[0, 102]))

    counts = zip(evidence.STORED_COUNTS, 100 * evidence.shipped()["stored"], SERIES, strict=False)
    stored = [charts.points(f"K = {count:,}", list(map(str, evidence.STORED_ORDERS)), y, c) for count, y, c in counts]
    return {
        "claims": views.table(("What", "The paper", "These models"), claims),
        "effective": charts.figure(
            [charts.points("", _RUNGS, list(effective.values()), SERIES[2])],
            _BY_N,
            charts.log_axis("effective memories (median)"),
        ),
        "error": charts.figure(
            [charts.points("", _RUNGS, 100 * np.array(list(errors.values())), SERIES[2])],
            _BY_N,
            charts.axis("test error, %", rangemode="tozero"),
        ),
        "noise": damaged("noise"),
        "hiding": damaged("hiding"),
        "stored": charts.figure(stored, _BY_N, charts.axis("% named rightly", range=[-2, 102])),
    }


def trends(values: Values) -> Reply:
    return _trends()


def mistakes(values: Values) -> Reply:
    answers, labels = _row("answers", values.n), dam.load_digits("test")[1]
    cells = 10 * labels.astype(int) + answers
    counts = np.bincount(cells, minlength=100)
    chosen = values.cell if values.cell >= 0 else int((counts * (np.arange(100) % 11 > 0)).argmax())

    def entry(truth: int, answer: int) -> Reply:
        cell = 10 * truth + answer
        if truth == answer or not counts[cell]:
            return views.cell(counts[cell], "for" if truth == answer else "faint")
        sets = test_digit(int((cells == cell).argmax())) | {"cell": cell}
        return views.cell(
            counts[cell],
            "chosen" if cell == chosen else "against",
            sets,
            f"{counts[cell]} of the {truth}s read as {answer}",
        )

    found = (cells == chosen).nonzero()[0][:60]
    return {
        "matrix": views.table(
            ["true ↓ read as →", *range(10)], [[truth, *(entry(truth, a) for a in range(10))] for truth in range(10)]
        ),
        "about": (
            f"At n = {values.n}, {counts[chosen]:,} of the {chosen // 10}s "
            f"{'is' if counts[chosen] == 1 else 'are'} read as {chosen % 10}."
        ),
        "digits": digit_gallery(found, [f"#{index + 1}" for index in found]),
    }
