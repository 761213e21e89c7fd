"""What the models do on the 10,000 test digits, beside what the paper says."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import dam_core as dam
from dam_core.studies import evidence
from pages.kit.drawing import charts, exports
from pages.kit.drawing.charts import Chart
from pages.kit.drawing.sketch import SERIES
from pages.kit.phrases import Words
from pages.kit.replies import Cells, cells
from pages.kit.scene import Download

from . import words
from .settings import FeaturesSettings
from .sides import Side, both_sides, first_side

POWER_TICKS = [str(n) for n in dam.LADDER]
POWER_AXIS = charts.axis(words.POWER_X, type="category")
# Each bin of a histogram, by the number that it counts.
VOTE_BINS = {count: str(count) for count in range(11)}
DECIDER_BINS = {count: str(count) for count in range(1, 8)} | {8: "8+"}


@dataclass(frozen=True)
class Histograms:
    votes: Chart
    deciders: Chart


@dataclass(frozen=True)
class Trends:
    claims: Cells
    effective: Chart
    error: Chart
    noise: Chart
    hiding: Chart
    stored: Chart


def _histogram(sides: Sequence[Side], finding: str, bins: dict[int, str], x: Words, y: Words) -> Chart:
    traces = []
    for side, colour in zip(sides, SERIES, strict=False):
        counts = evidence.tally(side.findings()[finding], highest=max(bins))
        percents = 100 * counts[list(bins)] / counts.sum()
        traces.append(charts.columns(side.name, list(bins.values()), percents, colour))
    return charts.figure(traces, charts.axis(x, type="category"), charts.axis(y))


def histograms(values: FeaturesSettings) -> Histograms:
    sides = both_sides(values)
    return Histograms(
        votes=_histogram(sides, "votes", VOTE_BINS, words.VOTES_X, words.VOTES_Y),
        deciders=_histogram(sides, "deciders", DECIDER_BINS, words.DECIDERS_X, words.DECIDERS_Y),
    )


@cache
def summary(n: int) -> evidence.Summary:
    """That of the shipped model."""
    return evidence.summarise(evidence.shipped_findings(n))


def _claims() -> Cells:
    def both(first: float, second: float, form: str) -> Words:
        return words.TWO_FIGURES(first=format(first, form), second=format(second, form))

    at_2, at_3, at_30 = summary(2), summary(3), summary(30)
    return cells(
        words.CLAIM_HEADINGS,
        [*words.ERROR_CLAIM, both(at_2.test_error, at_3.test_error, ".2%")],
        [*words.SEVERAL_CLASSES_CLAIM, both(at_2.voting_for_three_to_five, at_3.voting_for_three_to_five, ".0%")],
        [*words.ONE_CLASS_CLAIM, f"{at_30.voting_for_one:.0%}"],
        [*words.ONE_DECIDER_CLAIM, f"{at_30.decided_by_one:.0%}"],
        [*words.TAKING_PART_CLAIM, both(at_3.median_effective, at_30.median_effective, ".0f")],
    )


def _against_power(heights: Sequence[float], y: charts.Plotted) -> Chart:
    return charts.figure([charts.points("", POWER_TICKS, heights, SERIES[2])], POWER_AXIS, y)


def _accuracy_under(damage: str) -> Chart:
    """A line for each share of the pixels that is damaged."""
    percents = 100 * evidence.shipped()[damage].T
    traces = [
        charts.points(f"{share:.0%}", POWER_TICKS, right, colour)
        for share, right, colour in zip(evidence.DAMAGES, percents, SERIES, strict=False)
    ]
    return charts.figure(traces, POWER_AXIS, charts.axis(words.ACCURACY_Y, range=[0, 102]))


def _stored_accuracy() -> Chart:
    """A line for each number of stored digits."""
    ticks = [str(n) for n in evidence.STORED_ORDERS]
    percents = 100 * evidence.shipped()["stored"]
    traces = [
        charts.points(words.STORED_SERIES(count=count), ticks, right, colour)
        for count, right, colour in zip(evidence.STORED_COUNTS, percents, SERIES, strict=False)
    ]
    return charts.figure(traces, POWER_AXIS, charts.axis(words.ACCURACY_Y, range=[-2, 102]))


@cache
def _shipped_trends() -> Trends:
    effective = [summary(n).median_effective for n in dam.LADDER]
    errors = [100 * summary(n).test_error for n in dam.LADDER]
    return Trends(
        claims=_claims(),
        effective=_against_power(effective, charts.log_axis(words.EFFECTIVE_Y)),
        error=_against_power(errors, charts.axis(words.ERROR_Y, rangemode="tozero")),
        noise=_accuracy_under("noise"),
        hiding=_accuracy_under("hiding"),
        stored=_stored_accuracy(),
    )


def trends(values: FeaturesSettings) -> Trends:
    """No setting changes them."""
    return _shipped_trends()


def summary_file(values: FeaturesSettings) -> Download:
    rows: list[Sequence[object]] = [(n, *summary(n), words.SHIPPED) for n in dam.LADDER]
    side = first_side(values)
    if side.is_own:
        rows.append((side.model.n, *evidence.summarise(side.findings()), side.origin))
    return exports.table_file("features", words.SUMMARY_HEADINGS, rows)


def stored_accuracy_file() -> Download:
    rows = (
        (n, count, right)
        for count, shares in zip(evidence.STORED_COUNTS, evidence.shipped()["stored"], strict=True)
        for n, right in zip(evidence.STORED_ORDERS, shares, strict=True)
    )
    return exports.table_file("stored-digits", words.ACCURACY_HEADINGS, rows)
