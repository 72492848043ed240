"""What a lesson's cells have declared."""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from gamecore.classroom import Record, Setup
from gamecore.classroom.notebooks import Notebook
from gamecore.classroom.pooling.scores import Scores
from gamecore.classroom.pooling.setups import own_setup
from gamecore.classroom.questions.tasks import Choice, LessonError
from gamecore.classroom.questions.variants import LEVELS, Mixed, Question, Topic
from gamecore.classroom.school.record import PREDICTION
from gamecore.core.annotation_checks import ExactProbability
from gamecore.core.language import _, current
from gamecore.core.pupil_code import PupilFunction
from gamecore.drawing.markup import Markup
from gamecore.ui.figures.figure import Figure
from gamecore.ui.lessons.pooling import Pooling

Part = str | Figure
"""A paragraph, a picture or a figure with sliders."""
StepKind = Literal["predict", "play", "pool", "reveal", "explore", "question", "exit", "finish"]


@dataclass(eq=False)
class Step:
    id: str
    kind: StepKind
    parts: Sequence[Part] = ()
    asked: Question | None = None
    """Its question, or its prediction or exit question in the form of one."""
    level: int = 0
    cell: str = ""
    """The id of the cell that made it, where the page names one."""
    introduction: str = ""
    """The Markdown above it, if the lesson was read from its file."""
    title: str = ""
    """What follows the colon in its cell's first line, if that is a comment."""

    @property
    def question(self) -> Question | None:
        return self.asked if self.kind == "question" else None

    def is_passed(self, record: Record) -> bool:
        if self.kind == "predict":
            return PREDICTION in record.predictions
        return self.kind == "finish" or record.has_passed(self.id)


@dataclass(frozen=True)
class Paper:
    """The steps that differ on paper. `Lesson.on_paper` describes each."""

    needs: str = ""
    opening: str = ""
    play: str = ""
    experiment: str = ""
    boxes: Mapping[str, int] = field(default_factory=dict)
    totals: Sequence[str] = ()
    expect: str = ""
    tasks: Mapping[str, str] = field(default_factory=dict)
    drawing: Markup | None = None
    reminder: str = ""
    as_on_screen: bool = False
    counted: str | Scores = ""
    exact: ExactProbability | None = None


@dataclass(eq=False)
class Content:
    number: int
    open_all: bool = False
    steps: list[Step] = field(default_factory=list)
    prediction: Choice | None = None
    played: object = None
    """The rules of its game."""
    pooling: Pooling | None = None
    exit_question: str = ""
    good_answer: str = ""
    background: str = ""
    needed_by: Sequence[str] = ()
    """The questions that take the background for granted, if not all do."""
    is_check: bool = False
    before: int = 0
    """For a check after a path, the one that came before it."""
    retired: list[Topic] = field(default_factory=list)
    paper: Paper = field(default_factory=Paper)
    challenge: Callable[[PupilFunction], str | Sequence[str]] | None = None
    notebook: Notebook | None = None
    language: str = field(default_factory=current)
    _run: tuple[str, str] | None = None
    """The cell that is running, and which run of it this is."""
    _insert_at: int = 0

    def begin_run(self, run: tuple[str, str] | None) -> None:
        """A cell that is run again replaces its steps, in their place."""
        if run != self._run:
            old = [step for step in self.steps if run and step.cell == run[0]]
            self._run, self._insert_at = run, self.steps.index(old[0]) if old else len(self.steps)
            self.steps[:] = [step for step in self.steps if step not in old]

    def add(self, step: Step) -> Step:
        if any(each.id == step.id for each in self.steps):
            message = (
                _("This lesson already has a step “{name}”. Rename or delete one.")
                if self.number
                else _("There is already a question “{name}”. Give this one another name.")
            )
            raise LessonError(message.format(name=step.id))
        step.cell = self._run[0] if self._run else ""
        self.steps.insert(self._insert_at, step)
        self._insert_at += 1
        return step

    @property
    def title(self) -> str:
        return self.notebook.title if self.notebook else ""

    @property
    def questions(self) -> list[Question]:
        return [step.question for step in self.steps if step.question]

    @property
    def asked(self) -> dict[str, Question]:
        return {step.id: step.asked for step in self.steps if step.asked}

    @property
    def topics(self) -> list[Topic]:
        """Its questions, as tests offer them."""
        return [
            Topic(self.number, step.question, step.title, self.background_of(step.id), step.level)
            for step in self.steps
            if step.question
        ]

    @cached_property
    def practised(self) -> list[Topic]:
        """Those that a page can mark. All of a level's count as one."""
        topics = [t for t in self.topics if not (self.is_check or t.question.is_for_paper)]
        found = [each for each in topics if not each.level]
        for level in LEVELS:
            if kinds := [each.question for each in topics if each.level == level]:
                tasks = [task for kind in kinds for task in kind.variants]
                mixed = Mixed(f"level-{level}", tasks, language=self.language, kinds=kinds)
                found.append(Topic(self.number, mixed, _("Level {level}", level=level), "", level))
        return found

    def picked(self, levels: Sequence[int]) -> list[Topic]:
        """What is practised at these levels, or at all if there are none."""
        return [each for each in self.practised if each.level in (levels or [each.level])]

    def background_of(self, question: str) -> str:
        return self.background if not self.needed_by or question in self.needed_by else ""

    def reached(self, record: Record) -> int:
        """The place of the furthest step, so a new one does not shut away the work below it."""
        place, work = 0, record.work
        for at, step in enumerate(self.steps):
            if step.is_passed(record) and (step.kind != "finish" or at == place):
                place = at + 1
            elif step.asked and step.id in work:
                place = at
        return place

    def waiting_step(self, record: Record) -> Step | None:
        """The first that this pupil has not left behind."""
        return next((step for step in self.steps if not step.is_passed(record)), None)

    @property
    def by_hand(self) -> Pooling | None:
        """What tallies from real dice count. On paper the experiment may be another one."""
        paper = self.paper
        if not (self.pooling and paper.experiment) or paper.as_on_screen:
            return self.pooling
        if isinstance(paper.counted, Scores):
            return Pooling.of_scores(self.number, paper.counted)
        setup = own_setup(self.number, None if paper.exact is None else float(paper.exact))
        return Pooling(setup, paper.counted or _("The experiment on paper"), exact=paper.exact)

    def pooling_of(self, setup: Setup | None) -> Pooling | None:
        """Its experiment, if that is the one which some codes came from."""
        return next((p for p in (self.pooling, self.by_hand) if p and p.setup == setup), None)

    def settings(self, kind: StepKind) -> object:
        return {"play": self.played, "pool": self.pooling and self.pooling.setup}.get(kind)

    def step(self, kind: StepKind) -> Step | None:
        return next((step for step in self.steps if step.kind == kind), None)


being_read: ContextVar[list[Content] | None] = ContextVar("being_read", default=None)
"""While the loader runs a notebook, its lesson is collected here and nothing is shown."""
