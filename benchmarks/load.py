"""A whole class at once. It starts its own server on loopback and sends a fixed number of requests."""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil

from tests.support.rig import Server, chromium, settle

from .measuring import Row, duration, megabytes

VISITORS, RATE, SECONDS, TABS = 100, 2, 20, 30


def _resident(server: Server) -> int:
    process = psutil.Process(server.process.pid)
    return sum(each.memory_info().rss for each in (process, *process.children()))


def _visit(server: Server, number: int, start: float) -> list[tuple[float, int]]:
    """Each reply's delay is counted from when its request was due, so a slow reply cannot hide the next."""
    rng, page, laps = random.Random(number), ("recall", "features")[number % 2], []
    for turn in range(RATE * SECONDS):
        due = start + (turn + rng.random()) / RATE
        time.sleep(max(0, due - time.monotonic()))
        cue = {"index": rng.randint(1, 10_000), "seed": rng.randrange(1000)}
        status = server.send(f"scene/{page}/main", cue, f"{number:032x}")[0]
        laps.append((time.monotonic() - due, status))
    return laps


def _class(server: Server) -> Iterator[Row]:
    for page in ("recall", "features"):
        server.send(f"scene/{page}/main", {"index": 10_000})
    job = server.act("train/start", {"K": 2000, "epochs": 100})[1]["settings"]["job"]
    start, peak = time.monotonic() + 1, 0
    with ThreadPoolExecutor(VISITORS) as pool:
        visits = [pool.submit(_visit, server, number, start) for number in range(VISITORS)]
        while not all(visit.done() for visit in visits):
            assert server.send(f"watch/{job}", {})[1]["active"]
            peak = max(peak, _resident(server))
            time.sleep(1)
    delays, statuses = np.array([lap for visit in visits for lap in visit.result()]).T
    slow, errors = float(np.quantile(delays, 0.95)), np.count_nonzero(statuses != 200)
    what = (
        f"{VISITORS} visitors at {RATE} requests a second, half on recall and half on features, beside a training run"
    )
    measured = f"median {duration(float(np.median(delays)))}, p95 {duration(slow)}, {errors} errors"
    yield Row(what, measured, "p95 under 100 ms, no errors", slow < 0.1 and not errors)
    with chromium() as browser:
        context = browser.new_context(reduced_motion="reduce")
        context.set_default_timeout(300_000)
        tabs = [context.new_page() for _ in range(TABS)]
        moment = 1000 * (time.time() + 3)
        for tab in tabs:
            tab.evaluate(f"setTimeout(() => location.assign('{server.url}'), {moment} - Date.now())")
        for tab in tabs:
            settle(tab)
        served = sum("stored picture" in tab.get_by_test_id("verdict").inner_text() for tab in tabs)
        peak = max(peak, _resident(server))
    yield Row(f"{TABS} browser tabs opening at once", f"{served} served", "all", served == TABS)
    yield megabytes("the server and its training process through both", peak, 1000)


def _large_sets(server: Server) -> Iterator[Row]:
    sizes = []
    for request in range(5000):
        status = server.send("scene/recall/main", {"K": 10_000, "index": request + 1, "n": 20 + request % 80})[0]
        assert status == 200
        sizes.append(_resident(server))
    yield megabytes("the server over 5,000 requests at K = 10,000", max(sizes), 500)
    growth = float(np.median(sizes[-500:]) - np.median(sizes[500:1000])) / 1e6
    yield Row("its growth from the 1,000th request to the last", f"{growth:+.0f} MB", "flat (under 10 MB)", growth < 10)


def rows() -> Iterator[Row]:
    for section in (_class, _large_sets):
        with Server() as server:
            yield from section(server)
