"""`lesson(1).predict()`: a lesson's steps in a notebook that is not the lesson's own."""

import re
from collections.abc import Callable

import ipywidgets

from gamecore.core.errors import choice
from gamecore.core.language import _
from gamecore.drawing.markdown import from_markdown
from gamecore.drawing.markup import tag
from gamecore.ui.figures.figure import Widgets
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html
from gamecore.ui.lessons import predict
from gamecore.ui.lessons.content import Content, Step, StepKind
from gamecore.ui.lessons.desk import Desk, desk_for
from gamecore.ui.lessons.loader import load
from gamecore.ui.lessons.pacing import widgets_of
from gamecore.ui.lessons.showing import verdict
from gamecore.ui.lessons.step import StepPanel

RENAMED = {(2, "landing"): "heat_map"}
"""Explorations that copied notebooks call by an earlier name."""


class _Gated(StepPanel):
    def __init__(
        self,
        lesson: Content,
        desk: Desk,
        build: Callable[[StepPanel], Widgets],
        steps: list[Step],
        first: bool,
    ) -> None:
        self._build, self._gated = build, not first and lesson.prediction is not None
        super().__init__(lesson, desk, steps, first=first)

    def is_open(self) -> bool:
        return not self._gated or self.desk.prediction is not None

    def build(self) -> Widgets:
        dropped = _("This step is no longer in the lesson’s notebook.")
        return self._build(self) or [Html(tag("p", dropped, class_="gc-locked"))]

    def build_closed(self) -> Widgets:
        # The notebook may have lost the cell that asks for the prediction.
        def ask_here() -> None:
            self.show(*predict.ask(self))

        locked = tag(
            "p", _("This part opens when you have made your prediction."), class_="gc-locked"
        )
        return [Html(locked), self.button(_("Predict here"), ask_here, style="gc-quiet")]


class Steps:
    """Every step but `predict` stays closed until the prediction is made."""

    def __init__(self, lesson: Content, desk: Desk) -> None:
        self._lesson, self._desk = lesson, desk

    def predict(self) -> Panel:
        """The prediction."""
        return self._of_kind("predict", first=True)

    def play(self) -> Panel:
        """The game."""
        return self._of_kind("play")

    def pool(self) -> Panel:
        """The experiment and its result code."""
        return self._of_kind("pool")

    def reveal(self) -> Panel:
        """The prediction beside the truth."""
        return self._of_kind("reveal")

    def explore(self, name: str) -> Panel:
        """One explanation with its picture."""
        named = {step.id: step for step in self._lesson.steps if step.kind == "explore"}
        name = RENAMED.get((self._lesson.number, str(name)), name)
        step = named[choice("name", name, named)]
        return self._panel(
            lambda panel: [_prose(step.introduction), *widgets_of(panel, step)], [step]
        )

    def check(self) -> Panel:
        """The summary and all the questions."""
        notebook, asked = self._lesson.notebook, self._steps("question")
        summary = notebook.prose("summary") if notebook else ""
        return self._panel(lambda panel: [_prose(summary), *_widgets(panel, asked)], asked)

    def hand_in(self) -> Panel:
        """The exit question and the download."""
        steps = [*self._steps("exit"), Step("finish", "finish")]
        return self._panel(lambda panel: _widgets(panel, steps), steps)

    def challenge(self, function: object) -> Panel:
        """Try out the pupil's own function."""
        return self._panel(lambda panel: [Html(verdict(self._lesson, function))], [])

    def _steps(self, kind: StepKind) -> list[Step]:
        return [step for step in self._lesson.steps if step.kind == kind]

    def _of_kind(self, kind: StepKind, first: bool = False) -> Panel:
        steps = self._steps(kind)
        return self._panel(lambda panel: _widgets(panel, steps), steps, first)

    def _panel(
        self, build: Callable[[StepPanel], Widgets], steps: list[Step], first: bool = False
    ) -> Panel:
        return _Gated(self._lesson, self._desk, build, steps, first)


def _widgets(panel: StepPanel, steps: list[Step]) -> Widgets:
    return [widget for step in steps for widget in widgets_of(panel, step)]


def _prose(markdown: str) -> ipywidgets.Widget:
    """Without its headings, for the notebook that shows it has its own."""
    html = from_markdown(re.sub(r"(?m)^#+ .*", "", markdown))
    return ipywidgets.HTMLMath(str(html), _dom_classes=["gc-html"])


def lesson(number: int) -> Steps:
    """The steps of a lesson, read from its notebook, with whatever this pupil has entered."""
    content = load(number)
    return Steps(content, desk_for(content.number))
