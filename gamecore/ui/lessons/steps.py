"""What a lesson's notebook calls: one method per step."""

from functools import cache

from gamecore.errors import choice
from gamecore.language import _
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html
from gamecore.ui.lessons import check, hand_in, pool, predict
from gamecore.ui.lessons.course import load
from gamecore.ui.lessons.desk import Desk, answers_path
from gamecore.ui.lessons.pupil_code import PupilFunction
from gamecore.ui.lessons.step import Step


class Steps:
    """Every step but `predict` stays locked until the prediction is made."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._lesson = desk, desk.lesson

    def predict(self) -> Panel:
        return Step(self._desk, _("Predict"), predict.ask, gated=False)

    def play(self) -> Panel:
        return Step(self._desk, _("Play"), self._lesson.game)

    def pool(self) -> Panel:
        return Step(self._desk, _("Pool"), pool.build)

    def reveal(self) -> Panel:
        return Step(self._desk, _("The truth"), predict.reveal)

    def explore(self, name: str) -> Panel:
        explorations = self._lesson.explorations
        exploration = explorations[choice("name", name, explorations)]
        return Step(self._desk, exploration.title, exploration.build)

    def check(self) -> Panel:
        return Step(self._desk, _("Check"), check.build)

    def hand_in(self) -> Panel:
        return Step(self._desk, _("Exit question"), hand_in.build)

    def challenge(self, function: object) -> Panel:
        """Try out the pupil's own function."""
        return Step(
            self._desk,
            _("Your code"),
            lambda _unused: [Html(self._lesson.challenge(PupilFunction(function)))],
        )


def lesson(number: int) -> Steps:
    """The steps of a lesson, with whatever this pupil has entered so far."""
    return _steps(load(number).number)


@cache
def _steps(number: int) -> Steps:
    return Steps(Desk(load(number), answers_path(number)))
