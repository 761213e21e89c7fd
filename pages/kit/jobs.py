"""Long work (training, capacity runs): started, polled, paused and resumed, in a process of its own.

A job is a generator that can carry on from its latest checkpoint, so pausing ends the process and frees its place.
"""

import os
import pickle
import secrets
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dam_core.data import APP_ROOT

from .settings import Refusal, Text

JOB = Text("", "([0-9a-f]{16})?", 16, "a run's name", fragment=True)
AT_ONCE = max(1, min(3, (os.cpu_count() or 2) - 1))
MOST_WAITING = 40
MOST_KEPT = 200
MOST_BYTES = 150_000_000
UNWATCHED_SECONDS = 6.0  # a tab that is open says so every second or two
TURN_SECONDS = 20.0  # after this long, a job gives way to those that wait


class Progress(NamedTuple):
    share: float
    result: Any = None  # added to the job's results
    checkpoint: Any = None  # replaces the job's checkpoint


@dataclass
class Job:
    visitor: str
    produce: Callable[[Any, Any], Iterator[Progress]]  # of the task and the checkpoint
    task: Any
    checkpoint: Any = None
    state: str = "waiting"  # then running, and paused, done or failed
    share: float = 0.0
    results: list[Any] = field(default_factory=list)
    result_bytes: int = 0
    checkpoint_bytes: int = 0
    watched: float = field(default_factory=time.monotonic)
    since: float = field(default_factory=time.monotonic)
    abandoned: bool = False
    process: subprocess.Popen[bytes] | None = None

    @property
    def active(self) -> bool:
        return self.state in ("waiting", "running")


_lock = threading.RLock()
_jobs: dict[str, Job] = {}
_supervisor: threading.Thread | None = None


def start(visitor: str, produce: Callable[[Any, Any], Iterator[Progress]], task: Any, checkpoint: Any = None) -> str:
    job, name = Job(visitor, produce, task, checkpoint), secrets.token_hex(8)
    with _lock:
        _enqueue(job)
        _jobs[name] = job
        _advance()
    return name


def find(visitor: str, name: str) -> Job | None:
    """The visitor's job, which this call marks as watched. One that stopped for want of that carries on."""
    with _lock:
        job = _jobs.get(name)
        if job is None or job.visitor != visitor:
            return None
        job.watched = time.monotonic()
        if job.abandoned and not any(other.active and other.visitor == visitor for other in _jobs.values()):
            resume(job)
        return job


def pause(job: Job) -> None:
    with _lock:
        job.abandoned = False
        if job.active:
            _set_aside(job, "paused")
            _advance()


def resume(job: Job) -> None:
    with _lock:
        if job.state == "paused":
            _enqueue(job)
            _advance()


def ahead_of(job: Job) -> int:
    with _lock:
        return sum(other.state == "running" or (other.active and other.since < job.since) for other in _jobs.values())


def _enqueue(job: Job) -> None:
    global _supervisor
    if sum(other.state == "waiting" for other in _jobs.values()) >= MOST_WAITING:
        raise Refusal("Too many runs are waiting. Try again in a minute.", 503)
    for other in _jobs.values():
        if other.visitor == job.visitor and other.active:
            _set_aside(other, "paused")
    job.state, job.abandoned, job.since = "waiting", False, time.monotonic()
    if _supervisor is None:
        _supervisor = threading.Thread(target=_supervise, name="jobs", daemon=True)
        _supervisor.start()


def _set_aside(job: Job, state: str) -> None:
    if job.process:
        job.process.kill()
    job.process, job.state, job.since = None, state, time.monotonic()


def _advance() -> None:
    waiting = sorted((job for job in _jobs.values() if job.state == "waiting"), key=lambda job: job.since)
    for job in waiting[: AT_ONCE - sum(job.state == "running" for job in _jobs.values())]:
        one_thread = dict.fromkeys(("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")
        job.process = subprocess.Popen(
            [sys.executable, "-m", "pages.kit.worker"],
            cwd=APP_ROOT,
            env=os.environ | one_thread,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        job.state, job.since = "running", time.monotonic()
        threading.Thread(target=_collect, args=(job, job.process), daemon=True).start()


def _collect(job: Job, process: Any) -> None:
    try:
        with process:
            pickle.dump((job.produce, (job.task, job.checkpoint)), process.stdin)
            process.stdin.close()
            while process.stdout.peek(1):
                _record(job, process, pickle.load(process.stdout))
    except (OSError, EOFError, pickle.UnpicklingError):
        pass  # killed in the middle of a message; the exit code below tells a fault from a pause
    failed = process.wait()
    with _lock:
        if job.process is process:
            _set_aside(job, "failed" if failed else "done")
            _advance()


def _record(job: Job, process: Any, progress: Progress) -> None:
    with _lock:
        if job.process is process:
            job.share = progress.share
            if progress.result is not None:
                job.results.append(progress.result)
                job.result_bytes += len(pickle.dumps(progress.result))
            if progress.checkpoint is not None:
                job.checkpoint, job.checkpoint_bytes = progress.checkpoint, len(pickle.dumps(progress.checkpoint))


def _supervise() -> None:
    while True:
        time.sleep(0.5)
        with _lock:
            now = time.monotonic()
            crowded = any(job.state == "waiting" for job in _jobs.values())
            for job in _jobs.values():
                if job.active and now - job.watched > UNWATCHED_SECONDS:
                    _set_aside(job, "paused")
                    job.abandoned = True
                elif crowded and job.state == "running" and now - job.since > TURN_SECONDS:
                    _set_aside(job, "waiting")
            _advance()
            for name in sorted((name for name, job in _jobs.items() if not job.active), key=lambda n: _jobs[n].watched):
                held = sum(job.result_bytes + job.checkpoint_bytes for job in _jobs.values())
                if len(_jobs) <= MOST_KEPT and held <= MOST_BYTES:
                    break
                del _jobs[name]
