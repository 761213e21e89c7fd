"""Bounded queues of work, off the event loop, so that one visitor's heavy request does not hold up the others."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from .settings import Refusal

T = TypeVar("T")


class Lane:
    """One thread: numpy work this small holds the interpreter lock, so more threads would only take turns."""

    def __init__(self, name: str, places: int) -> None:
        self._pool = ThreadPoolExecutor(1, name)
        self._places = places
        self.waiting = 0

    async def run(self, work: Callable[[], T]) -> T:
        if self.waiting >= self._places:
            raise Refusal("The server is busy with other visitors. Try again in a moment.", 503)
        self.waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, work)
        finally:
            self.waiting -= 1

    def pause_ms(self) -> int:
        """How long a browser should rest before its next request: nothing alone, and longer in a crowd."""
        return min(500, 25 * self.waiting)


QUICK = Lane("quick", 256)
HEAVY = Lane("heavy", 64)
FILES = Lane("files", 32)
