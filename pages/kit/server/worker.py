"""Work in a process of its own, at a low priority, where it cannot hold the server's interpreter lock.

The process reads a generator function and its arguments, and writes out what it yields. Both pipes belong to the
server that started it, so pickle never sees a visitor's bytes.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")


class Worker:
    def __init__(self) -> None:
        self._process: Any = subprocess.Popen(
            [sys.executable, "-m", __name__],
            cwd=Path(__file__).parents[__name__.count(".")],
            env=os.environ | _ONE_THREAD,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def run(self, produce: Callable[..., Iterator[T]], *arguments: Any) -> Iterator[T]:
        """What `produce` yields there. If the process fails or is stopped, this raises a ChildProcessError."""
        try:
            with self._process as process:
                pickle.dump((produce, arguments), process.stdin)
                process.stdin.close()
                while process.stdout.peek(1):
                    yield pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            pass  # It ended in the middle of a message, and its exit code says so.
        if self._process.wait():
            raise ChildProcessError("the worker ended early")

    def stop(self) -> None:
        self._process.kill()


def _result_or_refusal(function: Callable[..., Any], *arguments: Any) -> Iterator[Any]:
    try:
        yield function(*arguments)
    except ValueError as error:
        yield ValueError(str(error))


def call_apart(function: Callable[..., T], *arguments: Any) -> T:
    """`function(*arguments)`, computed by a worker. A ValueError there is raised here."""
    (result,) = Worker().run(_result_or_refusal, function, *arguments)
    if isinstance(result, ValueError):
        raise result
    return result


def _serve() -> None:
    import psutil  # only the worker needs it

    psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS if sys.platform == "win32" else 19)
    produce, arguments = pickle.load(sys.stdin.buffer)
    for item in produce(*arguments):
        pickle.dump(item, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    try:
        _serve()
    except (BrokenPipeError, KeyboardInterrupt):  # the server has stopped
        os._exit(1)
