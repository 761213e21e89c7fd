"""What the models do on the 10,000 test digits, beside what the paper says."""

import threading
from functools import cache

import numpy as np
from cachetools import LRUCache, cached

import dam_core as dam
from dam_core.studies import evidence
from pages.kit import views
from pages.kit.drawing import charts, exports
from pages.kit.drawing.sketch import SERIES
from pages.kit.scene import Download, Reply
from pages.kit.settings import Values
from pages.shared.models import Side, first_side, sides

from .gallery import digit_gallery, test_digit

_RUNGS = [str(n) for n in dam.LADDER]
_BY_N = charts.axis("power n", type="category")


@cached(LRUCache(32), lambda side: side.digest, threading.Lock())
def _measured(side: Side) -> evidence.Findings:
    return evidence.measured_findings(side.model)


def _findings(side: Side) -> evidence.Findings:
    return _measured(side) if side.digest else evidence.shipped_findings(side.model.n)


def _summarised(found: evidence.Findings) -> dict[str, float]:
    figures = evidence.summarise(found)
    return {
        "test error": figures.test_error,
        "share of memories voting for one class": figures.voting_for_one,
        "share of memories voting for 3 to 5 classes": figures.voting_for_three_to_five,
        "share of digits with one deciding memory": figures.decided_by_one,
        "median effective memories": figures.median_effective,
    }


@cache
def summary(n: int) -> dict[str, float]:
    return _summarised(evidence.shipped_findings(n))


def summary_file(values: Values) -> Download:
    rows = [(n, *summary(n).values(), "shipped") for n in dam.LADDER]
    if (side := first_side(values)).digest:
        rows.append((side.model.n, *_summarised(_findings(side)).values(), side.origin))
    return exports.table_file("features", ("n", *summary(2), "model"), rows)


def histograms(values: Values) -> Reply:
    def histogram(name: str, bins: list[str], first: int, x: str, y: str) -> Reply:
        counts = (evidence.tally(_findings(side)[name], first + len(bins) - 1) for side in sides(values))
        traces = [
            charts.columns(side.name, bins, 100 * count[first:] / count.sum(), colour)
            for side, count, colour in zip(sides(values), counts, SERIES, strict=False)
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
        "claims": views.table(("What", "The paper", "The shipped models"), claims),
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
    side = first_side(values)
    cells = evidence.confusion_cells(_findings(side))
    counts = evidence.confusion_counts(cells)
    chosen = values.cell if values.cell >= 0 else evidence.commonest_mistake(counts)

    def entry(truth: int, answer: int) -> Reply:
        cell = 10 * truth + answer
        if truth == answer or not counts[cell]:
            return views.cell(counts[cell], "for" if truth == answer else "faint")
        click = views.sets(**test_digit(int((cells == cell).argmax())), cell=cell)
        return views.cell(
            counts[cell],
            "chosen" if cell == chosen else "against",
            click,
            f"{counts[cell]} of the {truth}s read as {answer}",
        )

    found = (cells == chosen).nonzero()[0][:60]
    return {
        "matrix": views.table(
            ["true ↓ read as →", *range(10)], [[truth, *(entry(truth, a) for a in range(10))] for truth in range(10)]
        ),
        "about": (
            f"At {side.name}, {counts[chosen]:,} of the {chosen // 10}s "
            f"{'is' if counts[chosen] == 1 else 'are'} read as {chosen % 10}."
        ),
        "digits": digit_gallery(found, [f"#{index + 1}" for index in found]),
    }
