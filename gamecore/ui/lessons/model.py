"""A lesson as data. The notebook, the teacher's key and the printed worksheet all read this."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import ipywidgets

from gamecore.classroom import Setup, judge
from gamecore.classroom.marking import Judgement
from gamecore.classroom.typed import Kind
from gamecore.drawing.markup import Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import written_number
from gamecore.drawing.typeset import chance
from gamecore.ui.kit.panel import Panel
from gamecore.ui.lessons.pupil_code import PupilFunction

Build = Callable[[Panel], Sequence[ipywidgets.Widget]]
"""Makes a step's widgets, with the controls of the panel that will show them."""


@dataclass(frozen=True)
class Option:
    label: str
    right: bool = False
    reply: str = ""
    """For whoever picks it: what was sound in the idea, or which slip it comes from."""


@dataclass(frozen=True)
class Prediction:
    question: Markup
    options: Sequence[Option]
    truth: Callable[[], Markup]
    """The exact answer as words, number and picture."""


@dataclass(frozen=True)
class Slip:
    """A wrong answer that a known misconception leads to, and a hint that names it."""

    value: Fraction | float
    hint: str


@dataclass(frozen=True)
class Typed:
    """A task whose answer is a chance, a number or a count."""

    prompt: Markup
    answer: Fraction | float
    solution: Markup
    hint: str
    """For a wrong answer that matches no slip."""
    slips: Sequence[Slip] = ()
    kind: Kind = "chance"
    digits: int = 2

    def mark(self, typed: str) -> tuple[Judgement, str]:
        """The verdict, and the hint that goes with a wrong answer."""
        values = {str(at): slip.value for at, slip in enumerate(self.slips)}
        judgement = judge(typed, self.answer, self.kind, digits=self.digits, slips=values)
        if judgement.verdict != "wrong":
            return judgement, ""
        known = judgement.slip
        return judgement, self.hint if known is None else self.slips[int(known)].hint

    @property
    def key(self) -> Markup:
        """The answer as a key prints it."""
        if self.kind != "chance":
            return written_number(self.answer)
        if self.digits > 3:
            return join(percent(self.answer, self.digits - 2))
        return chance(self.answer)


@dataclass(frozen=True)
class Choice:
    """A task with one right option."""

    prompt: Markup
    options: Sequence[Option]
    solution: Markup

    @property
    def key(self) -> Markup:
        return join(next(option.label for option in self.options if option.right))


Task = Typed | Choice


@dataclass(frozen=True)
class Question:
    """`make(variant)` works out the task. Each pupil gets one of the variants."""

    id: str
    make: Callable[[Any], Task]
    variants: Sequence[Any] = (None,)

    def task(self, sheet: int) -> Task:
        """The task on this pupil's sheet: always the same for the same number."""
        return self.make(random.Random(f"{sheet} {self.id}").choice(self.variants))

    def tasks(self) -> list[Task]:
        return [self.make(variant) for variant in self.variants]


@dataclass(frozen=True)
class Experiment:
    """What each pupil counts for the class's pool."""

    setup: Setup
    task: Markup
    buttons: Mapping[int, str]
    """The label of each button, by the tries that it adds."""
    tally: str
    """A sentence with {successes} and {tries}."""
    one_try: Callable[[random.Random], tuple[bool, Markup]] | None = None
    """Makes a single try and draws it. Without it, and for large batches, `setup.run` counts."""


@dataclass(frozen=True)
class Exploration:
    title: str
    build: Build


@dataclass(frozen=True)
class ExitQuestion:
    question: Markup
    good_answer: Markup
    """For the teacher's key alone."""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    number: int
    title: str
    notebook: str
    """Its file name in notebooks/lessons/."""
    misconception: str
    prediction: Prediction
    game: Build
    experiment: Experiment
    explorations: Mapping[str, Exploration]
    summary: Markup
    """What to remember, in a few lines."""
    questions: Sequence[Question]
    """From easy to hard."""
    exit: ExitQuestion
    challenge: Callable[[PupilFunction], Markup]
    """Tries out the function from the cell to edit, and says how it did."""
