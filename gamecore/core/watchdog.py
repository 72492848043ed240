"""Stops a pupil's code that runs on and on, and keeps what it prints short.

It traces the code, since neither signals nor threads exist everywhere that notebooks run.
"""

import dis
import io
import linecache
import sys
import time
import weakref
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from types import CodeType, FrameType
from typing import Any, TextIO, TypeVar

from gamecore.core.errors import LimitError
from gamecore.core.language import _

T = TypeVar("T")
MOST_LINES = 50
MOST_CHARACTERS = 5_000
_LIBRARIES = {"gamecore", *sys.stdlib_module_names}


class StoppedError(LimitError):
    """A pupil's code has run out of time."""


class _Stop(BaseException):
    """Not an Exception, so that the pupil's own `except Exception` lets it through."""


class Watchdog:
    """The time and the lines are for all its runs together."""

    def __init__(self, seconds: float) -> None:
        self.seconds_left = seconds
        self.printed = ""
        self._known: dict[int, tuple[CodeType, frozenset[tuple[int, int]] | None]] = {}
        self._deadline = 0.0
        self._tripwire: weakref.ref[Any] | None = None
        self._out, self._err = _Rationed(self), _Rationed(self)

    def run(self, work: Callable[[], T], who: Callable[[], str]) -> T:
        """Raises a `StoppedError` that names `who()` if the time runs out."""
        outer = sys.gettrace()
        if isinstance(getattr(outer, "__self__", None), Watchdog):
            return work()
        self._deadline = time.monotonic() + self.seconds_left
        # A tournament comes here millions of times, so the streams are swapped by hand.
        streams = self._out.stream, self._err.stream = sys.stdout, sys.stderr
        # A handler that is cut short leaves its exception set. A generator has its own.
        once = _once(work)
        try:
            try:
                sys.stdout, sys.stderr = self._out, self._err
                sys.settrace(self._on_call)
                return next(once)
            finally:
                self._tripwire = None
                sys.settrace(outer)
                sys.stdout, sys.stderr = streams
                self.seconds_left = self._deadline - time.monotonic()
                next(once, None)
        except _Stop as stop:
            message = (
                _(
                    "{who} took too long, so it was stopped in the line “{line}”. Look for a "
                    "loop that never ends."
                )
                if str(stop)
                else _("{who} took too long, so it was stopped. Look for a loop that never ends.")
            )
            raise StoppedError(message.format(who=who(), line=stop)) from None

    def ration(self, written: str) -> str:
        def is_over(printed: str) -> bool:
            return len(printed) > MOST_CHARACTERS or printed.count("\n") > MOST_LINES

        if is_over(self.printed):
            return ""
        self.printed += written
        return (
            "\n" + _("… and more, which is not shown. Is there a print inside a loop?") + "\n"
            if is_over(self.printed)
            else written
        )

    def _on_call(self, frame: FrameType, event: str, _argument: object) -> Any:
        code = frame.f_code
        # By identity, since hashing code is slow. The entry keeps its code alive.
        if (known := self._known.get(id(code))) is None:
            known = self._known[id(code)] = code, _loops(code, str(frame.f_globals.get("__name__")))
        loops = known[1]
        if loops is None:
            return None
        self._check(frame)
        if not loops:
            return None
        frame.f_trace = self._on_step  # Python 3.13 wants this before the next line.
        frame.f_trace_opcodes = any(start == end for start, end in loops)
        return self._on_step

    def _on_step(self, frame: FrameType, event: str, _argument: object) -> Any:
        # The jump of `while True: pass` lands on itself, which counts as no new line.
        at = frame.f_lasti
        if event == "line" or (event == "opcode" and (at, at) in (_loops(frame.f_code, "") or ())):
            self._check(frame)
        return self._on_step

    def _check(self, frame: FrameType) -> None:
        if time.monotonic() < self._deadline:
            return

        def trace_again(_argument: object) -> None:
            sys.settrace(self._on_call)
            frame.f_trace = self._on_step

        # Python drops a tracer that raises, and a bare `except:` would then loop on unwatched.
        # Being dropped is what sets this one off, so the handler is stopped too.
        frame.f_trace = partial(self._on_step)
        self._tripwire = weakref.ref(frame.f_trace, trace_again)
        first = sys.exc_info()[1]
        line = linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip()
        raise _Stop(first if isinstance(first, _Stop) else line[:80])


def _once(work: Callable[[], T]) -> Iterator[T]:
    yield work()


class _Rationed(io.TextIOBase):
    def __init__(self, watchdog: Watchdog) -> None:
        self._watchdog = watchdog
        self.stream: TextIO = sys.stdout

    def write(self, written: str) -> int:
        if allowed := self._watchdog.ration(written):
            self.stream.write(allowed)
        return len(written)


@lru_cache(maxsize=1_000)
def _loops(code: CodeType, module: str) -> frozenset[tuple[int, int]] | None:
    """Where the code jumps back. None for a library's code, which is never stopped half-way."""
    if module.partition(".")[0] in _LIBRARIES or "-packages" in code.co_filename:
        return None
    jumps = (each for each in dis.get_instructions(code) if each.opcode in dis.hasjrel)
    return frozenset((jump.argval, jump.offset) for jump in jumps if jump.argval <= jump.offset)
