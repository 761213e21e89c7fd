"""Timing, and the rows of the table."""

import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from tests.support.rig import ROOT


class Row(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool = True


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def seconds(work: Callable[[], Any], repeats: int = 3) -> float:
    return min(timed(work)[0] for _ in range(repeats))


def duration(length: float) -> str:
    return f"{length:.1f} s" if length >= 1 else f"{float(f'{1000 * length:.2g}'):g} ms"


def faster(what: str, ours: float, theirs: float, target: float) -> Row:
    measured = f"{theirs / ours:,.1f}× ({duration(ours)} against {duration(theirs)})"
    return Row(what, measured, f"{target}×", theirs / ours >= target)


def race(what: str, ours: Callable[[], Any], theirs: Callable[[], Any], target: float, count: int, turns: int) -> Row:
    """The sides take turns, so that a busy moment costs both. Each does `count` items, and their results must agree."""
    laps = [(timed(ours), timed(theirs)) for _ in range(turns)]
    np.testing.assert_array_equal(laps[0][0][1], laps[0][1][1], what)
    return faster(what, min(lap[0][0] for lap in laps) / count, min(lap[1][0] for lap in laps) / count, target)


def under(what: str, length: float, limit: float) -> Row:
    return Row(what, duration(length), f"under {duration(limit)}", length < limit)


def megabytes(what: str, size: float, limit: int) -> Row:
    return Row(what, f"{size / 1e6:,.0f} MB", f"under {limit:,} MB", size < limit * 1e6)


def peak_memory(code: str) -> int:
    """The most bytes resident in a new Python that runs `code`. Linux only."""
    report = "\nprint(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    return 1024 * int(
        subprocess.check_output([sys.executable, "-c", f"import dam_core as dam\n{code}{report}"], cwd=ROOT)
    )
