"""Calls back later on the kernel's own event loop: no threads, and clicks still get through."""

import asyncio
from collections import deque
from collections.abc import Callable


class Timer:
    """Holds at most one call. Without an event loop, as in a script, time passes at once."""

    def __init__(self) -> None:
        self._handle: asyncio.TimerHandle | None = None
        self._due: deque[Callable[[], None]] = deque(maxlen=1)
        self._draining = False

    def start(self, seconds: float, callback: Callable[[], None]) -> None:
        self.cancel()
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            self._due.append(callback)
        else:
            self._handle = loop.call_later(seconds, callback)

    def cancel(self) -> None:
        self._due.clear()
        if self._handle:
            self._handle.cancel()
            self._handle = None

    def drain(self) -> None:
        """Run what waits for want of an event loop; in a loop, so a long game cannot recurse."""
        if self._draining:
            return
        self._draining = True
        try:
            while self._due:
                self._due.pop()()
        finally:
            self._draining = False
