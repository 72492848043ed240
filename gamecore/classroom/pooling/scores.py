"""An experiment that gives scores, where the others give a success or a failure."""

import math
import random
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from gamecore.classroom.pooling.setups import SCORED, Setup
from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.errors import shown
from gamecore.core.language import _
from gamecore.core.numbers import rounded
from gamecore.core.public_calls import check_methods
from gamecore.core.pupil_code import UNWATCHED, PupilFunction
from gamecore.drawing.charts import Axis
from gamecore.probability.distribution import Distribution

MOST_GROUPS, LONGEST_STEP, MOST_STEPS, MARKS = (setting.size for setting in SCORED.settings)
UNSEEN = 1e-4


@dataclass(frozen=True, eq=False)
class Scores:
    """For `lesson.pool`: `Scores("Pips", {"One die": Distribution.die()}, roll_it)`.

    `exact` names up to four groups, each with the distribution of its scores. `playing` takes a
    `random.Random` and a number of rounds, and returns a list of so many scores for each group.
    """

    title: str
    exact: Mapping[str, Distribution[int]]
    playing: Callable[[random.Random, int], Iterable[Iterable[int]]]

    def __post_init__(self) -> None:
        groups = self.exact.values()
        if not (
            1 <= len(groups) <= MOST_GROUPS
            and all(type(score) is int for group in groups for score in group)
            and self._steps <= MOST_STEPS
        ):
            message = _(
                "Scores need 1 to {groups} groups, each with a Distribution of whole numbers. "
                "Together with 0, they may span up to {steps} equal steps."
            )
            raise LessonError(message.format(groups=MOST_GROUPS, steps=MOST_STEPS))

    @cached_property
    def step(self) -> int:
        """Every score is a multiple of this."""
        common = math.gcd(*(score for group in self.exact.values() for score in group)) or 1
        return next(step for step in range(LONGEST_STEP, 0, -1) if common % step == 0)

    @cached_property
    def axis(self) -> Axis:
        """It leaves out the highest scores if they hardly ever come."""
        likely = max(group.quantile(1 - UNSEEN) for group in self.exact.values())
        low = -self.step * self._below
        return Axis(self.title, low, max(float(likely), 0, low + self.step))

    @property
    def _steps(self) -> int:
        highest = max(0, *(max(group) // self.step for group in self.exact.values()))
        return max(1, self._below + highest)

    @property
    def _below(self) -> int:
        return -min(0, *(min(group) // self.step for group in self.exact.values()))

    def setup(self, lesson: int) -> Setup:
        """What a code says of this experiment. It depends on the chances, not on the names."""
        chances = [
            f"{score}:{rounded(chance, 9)}"
            for group in self.exact.values()
            for score, chance in group.items()
        ]
        mark = zlib.crc32(" ".join(chances).encode()) % MARKS
        settings = {
            "groups": len(self.exact),
            "step": self.step,
            "steps": self._steps,
            "mark": mark,
        }
        return Setup(lesson, **settings, **({"below": self._below} if self._below else {}))

    def play(self, luck: random.Random, rounds: Annotated[int, 0, 100_000]) -> list[list[int]]:
        """Each group's scores, checked against the exact distributions."""
        played = PupilFunction(self.playing, seconds=UNWATCHED)(luck=luck, rounds=rounds)
        with suppress(TypeError, ValueError):
            pairs = list(zip(map(list, played), self.exact.values(), strict=True))
            if all(len(scores) == rounds and {*scores} <= {*exact} for scores, exact in pairs):
                return [[*map(int, scores)] for scores, __ in pairs]
        message = _("Playing must give a list of possible scores for each group, not {given}.")
        raise LessonError(message.format(given=shown(played)))


check_methods(Scores, LessonError)  # Its own package does not export it, and so would not.
