"""The server's processor time for one request, against the first release's. It needs the repository's history."""

import io
import random
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from statistics import median

import psutil

from tests.support.rig import ROOT, Server

from .measuring import Row, duration

FIRST_RELEASE = "03ef1fa"
TURNS, REQUESTS = 7, 150


def processor_seconds(server: Server, page: str, turn: int, locale: str = "en") -> float:
    """Every request has the page's defaults, but for a digit of its own, so that no reply has been made before."""
    process = psutil.Process(server.process.pid)
    indices = random.Random(0).sample(range(1, 10_001), 10_000)[turn * REQUESTS : (turn + 1) * REQUESTS]
    before = sum(process.cpu_times()[:2])
    for index in indices:
        assert server.send(f"scene/{page}/main", {"index": index}, Accept_Language=locale)[0] == 200
    return (sum(process.cpu_times()[:2]) - before) / REQUESTS


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(
            fileobj=io.BytesIO(subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT))
        ) as tar:
            tar.extractall(folder)
        with Server() as ours, Server(folder=folder, PYTHONPATH=folder) as first:
            for page in ("recall", "features"):
                # The first turn loads the data, and does not count.
                laps = [[processor_seconds(each, page, turn) for each in (ours, first)] for turn in range(TURNS + 1)]
                now, then = map(median, zip(*laps[1:], strict=True))
                measured = f"{now / then:.2f}× ({duration(now)} against {duration(then)})"
                yield Row(f"a request on `{page}`, against release 0.1.0's", measured, "0.5×", now <= then / 2)
