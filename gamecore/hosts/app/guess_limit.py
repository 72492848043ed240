"""A limit on guessing personal codes. It refuses only the device that guessed."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import Callable

from gamecore.classroom.school.pupils import Pupil
from gamecore.core.errors import LimitError
from gamecore.core.language import _

WRONG_GUESSES, WITHIN_SECONDS = 5, 120
PAUSE_SECONDS = 1.0
"""A guesser can clear the cookies, so after a wrong guess the whole address waits this long."""


class GuessLimit:
    def __init__(self) -> None:
        self._wrong: defaultdict[str, deque[float]] = defaultdict(deque)
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def check(
        self, device: str, address: str, look_up: Callable[[], Pupil | None]
    ) -> Pupil | None:
        self._refuse_if_too_many(device)
        async with self._turns[address]:
            self._refuse_if_too_many(device)
            if not (pupil := look_up()):
                self._wrong[device].append(time.monotonic())
                await asyncio.sleep(PAUSE_SECONDS)
        return pupil

    def _refuse_if_too_many(self, device: str) -> None:
        wrong = self._wrong[device]
        while wrong and time.monotonic() - wrong[0] > WITHIN_SECONDS:
            wrong.popleft()
        if len(wrong) >= WRONG_GUESSES:
            raise LimitError(
                _("Too many wrong codes on this device. Wait two minutes, and ask your teacher.")
            )
