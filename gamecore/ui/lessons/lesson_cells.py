"""`Lesson`: each of its methods is one cell of a lesson's notebook."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

import numpy as np

from gamecore.classroom import Setup
from gamecore.classroom.pooling.codes import most_tries
from gamecore.classroom.pooling.scores import Scores
from gamecore.classroom.pooling.setups import own_setup
from gamecore.classroom.questions.tasks import Asked, Choice, LessonError, Option
from gamecore.classroom.questions.variants import F, Question, Task, Topic
from gamecore.classroom.school.record import EXIT, FINISH, MAX_LESSON, PREDICTION
from gamecore.core.errors import whole_number
from gamecore.core.language import _
from gamecore.core.pupil_code import PupilFunction
from gamecore.drawing.markup import Markup
from gamecore.probability.devices import Device
from gamecore.probability.experiment import Experiment, Outcome
from gamecore.simulation.referee import Bot
from gamecore.ui.figures.figure import Figure
from gamecore.ui.games.all_games import GameRules
from gamecore.ui.games.play_and_lab import game_within
from gamecore.ui.lessons import cell_output
from gamecore.ui.lessons.content import Content, Paper, Part, Step, StepKind, being_read
from gamecore.ui.lessons.own_questions import Questions, choice_of, decorator
from gamecore.ui.lessons.pooling import Pooling


class Lesson(Questions):
    """Begins a lesson. Its steps open one at a time, or all at once with `open_all=True`.

    In any text, `**stars**` make words bold, an empty line begins a paragraph, a line that begins
    with `> ` is a formula, and 5/6 or (5/6)^3 are typeset.
    """

    def __init__(self, number: int, *, open_all: bool = False) -> None:
        self._content = Content(whole_number("lesson", number, 1, MAX_LESSON), open_all)
        if (lessons := being_read.get()) is not None:
            lessons.append(self._content)

    def require(self, condition: object, message: str) -> None:
        """Stop with this message unless the lesson's settings meet the condition."""
        if not condition:
            raise LessonError(message)

    def predict(
        self,
        question: str,
        options: Mapping[str, Option] | str,
        *,
        wrong: str | Sequence[str] = (),
        picture: Markup | None = None,
    ) -> None:
        """The prediction, which cannot be skipped or changed.

        The options are as in `Choice`. Or give the right one's words, and the others as `wrong`.
        """
        if isinstance(options, str):
            options = choice_of(question, options, wrong).options
        self._content.prediction = Choice(question, options, picture=picture)
        self._add(PREDICTION, "predict", asked=Question(PREDICTION, [self._content.prediction]))

    def play(
        self,
        rules: GameRules,
        text: str = "",
        *,
        seats: Sequence[str | Bot] | None = None,
        first: int | None = None,
    ) -> None:
        """A game under these rules, with its odds hidden."""
        self._content.played = rules
        place = f"lesson {self._content.number}"
        game = Figure(
            lambda panel: [game_within(place, rules, seats=seats, first=first, odds=False)]
        )
        self._add("play", "play", text, game)

    def pool(
        self,
        experiment: Experiment
        | Device
        | Setup
        | Scores
        | Callable[[random.Random], tuple[bool, Any]],
        text: str | Callable[[Outcome], object] = "",
        *,
        event: Any = None,
        given: Any = None,
        score: Callable[[Outcome], Any] | None = None,
        tally: str = "",
        buttons: Mapping[int, str] | None = None,
        tries: int | None = None,
        draw: Callable[[Any], str] | None = None,
        exact: float | None = None,
        title: str = "",
        picture: Markup | None = None,
    ) -> None:
        """The pupil's experiment, which ends in a code for the class's pool.

        An `Experiment` needs an `event` to count or a `score`, and nothing else. An event is a
        function of the outcome or a list of outcomes, and only runs that fit `given` count. A
        score is a function that gives a whole number. Either function may stand in place of `text`.

        `experiment` may also be a `Setup`, some `Scores`, or a function of a `random.Random` that
        makes one try and returns whether it succeeded and what happened; give that one its `exact`
        chance. `title` says what is counted, and `draw` pictures what happened. `tally` is a
        sentence with {successes} and {tries}, `buttons` names a button for each number of tries,
        and `tries` is how many a pupil is asked for: 20, unless it is given.
        """
        tally.format(successes=0, tries=0)  # A misspelt name fails here, in its cell.
        number = self._content.number
        experiment = Experiment(experiment) if isinstance(experiment, Device) else experiment
        wanted = (event is not None) + (score is not None) + callable(text)
        if wanted != isinstance(experiment, Experiment) or (given is not None and not wanted):
            raise LessonError(
                _("Give an Experiment either an event or a score, and give those to nothing else.")
            )
        if isinstance(experiment, Experiment):
            if callable(text):
                said = PupilFunction(text)(outcome=experiment.sample(1, seed=0)[0])
                event, score = (text, None) if isinstance(said, bool | np.bool_) else (None, text)
            self.require(given is None or not score, _("Only an event can have something given."))
            pooling = (
                Pooling.of_score(number, experiment, score, title or _("Score"))
                if score
                else Pooling.of_event(number, experiment, event, given)
            )
        elif isinstance(experiment, Scores):
            pooling = Pooling.of_scores(number, experiment)
        elif isinstance(experiment, Setup):
            pooling = Pooling(experiment, experiment.description, experiment.one_try)
        else:
            setup = own_setup(number, exact)
            pooling = Pooling(setup, setup.description, experiment, exact)
        most = most_tries(pooling.setup)
        counts = _("Successes: **{successes}** of **{tries}**.")
        self._content.pooling = replace(
            pooling,
            title=title or pooling.title,
            draw=draw or pooling.draw,
            experiment=experiment if isinstance(experiment, Experiment) and not draw else None,
            tally=tally or (_("Rounds: **{tries}**.") if pooling.scores else counts),
            buttons=buttons or {1: _("Try once"), 10: _("Try 10 times")},
            tries=min(20, most) if tries is None else whole_number("tries", tries, 1, most),
        )
        self._add("pool", "pool", "" if callable(text) else text, *filter(None, [picture]))

    def reveal(self, *parts: str) -> None:
        """The truth in words and pictures, behind a button and beside the pupil's prediction."""
        self._add("reveal", "reveal", *parts)

    def explore(self, name: str, *parts: Part) -> None:
        """A step of text, pictures and figures. Its name is what a pupil's progress stores."""
        self._add(name, "explore", *parts)

    def retired(self, *variants: Any, **values: Iterable[Any]) -> Any:
        """In place of `question`: it is no longer asked, but a printed test's number finds it."""
        lesson = self._content

        def keep(question: Question) -> None:
            lesson.retired.append(
                Topic(lesson.number, question, "", lesson.background_of(question.id))
            )

        return decorator(keep, variants, values)

    def background(self, text: str, *, needed_by: Sequence[str] = ()) -> None:
        """What the questions take for granted, such as a rule. Practice and tests say it too.

        If only some need it, name those.
        """
        self._content.background = text
        self._content.needed_by = [name.replace("_", "-") for name in needed_by]

    def exit_question(self, question: str, *, good_answer: str = "") -> None:
        """A question to answer in one's own words. The good answer is for the key alone."""
        self._content.exit_question, self._content.good_answer = question, good_answer
        self._add(EXIT, "exit", question, asked=Question(EXIT, [cast(Task, Asked(question))]))

    def finish(self) -> None:
        """The pupil's score, and the link that downloads their answers."""
        self._add(FINISH, "finish")

    def on_paper(self, **worksheet: Any) -> None:
        """What the worksheet has besides the prediction and the questions. All is optional.

        On the sheet: `opening`, `play` and `experiment` (texts), `boxes` (a label and how many),
        `totals` (headings), `tasks` (each with its answer), a `drawing` to fill in, and a
        `reminder` for the back. For its key: `needs` and `expect`.

        For tallies on the projector, say that the `experiment` is `as_on_screen=True`. Or say what
        is `counted` in it, with its `exact` chance, or give `Scores` as what is counted.
        """
        self._content.paper = Paper(**worksheet)

    def challenge(self, check: F) -> F:
        """Put this above the function that checks the cell to edit, and returns what to say.

        It gets the pupil's function, to call as `.number(dice=6)`, `.chance(…)`, `.value(…)` or
        `.one_of(("roll", "bank"), …)`.
        """
        self._content.challenge = check
        return check

    def try_out(self, function: object) -> None:
        """Have the lesson's challenge check your function."""
        if being_read.get() is None:
            cell_output.show_challenge(self._content, function)

    def _add(self, name: str, kind: StepKind, *parts: Part, asked: Question | None = None) -> Step:
        step = super()._add(name, kind, *parts, asked=asked)
        if being_read.get() is None:
            cell_output.show_step(self._content, step)
        return step


class Check(Lesson):
    """Questions with one try each and no feedback, to see what a class knows.

    A check that names the one `before` it is compared with that, by its questions' names.
    """

    def __init__(self, number: int, *, before: int = 0, open_all: bool = False) -> None:
        super().__init__(number, open_all=open_all)
        self._content.is_check = True
        self._content.before = whole_number("before", before, 0, MAX_LESSON)
