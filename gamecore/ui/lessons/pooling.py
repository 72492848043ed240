"""What each pupil counts for the class's pool, from whatever `lesson.pool` was given."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from gamecore.classroom import Result, Setup
from gamecore.classroom.pooling.codes import TAGS, most_tries
from gamecore.classroom.pooling.scores import Scores
from gamecore.classroom.pooling.setups import own_setup
from gamecore.classroom.pooling.trials import Trial
from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.errors import LimitError, shown
from gamecore.core.language import _
from gamecore.core.numbers import Value, show_number
from gamecore.drawing.dice import dice_row
from gamecore.drawing.outcomes import outcome_row
from gamecore.probability.devices import Bag
from gamecore.probability.distribution import Distribution
from gamecore.probability.experiment import (
    Event,
    Experiment,
    chance_of,
    outcomes_in,
    path_to,
    paths_of,
    scores_of,
    ways_of,
)

MOST_TRIES_DRAWN = 10
RAREST_GIVEN = 1_000


def _drawn(seen: Any) -> str:
    """Numbers as dice, and words as counters."""
    if isinstance(seen, str):
        return seen
    if not any(isinstance(each, str) for each in seen):
        return dice_row(seen)
    return outcome_row(path_to(Experiment(*[Bag(seen)] * len(seen)), tuple(seen)))


@dataclass(frozen=True)
class Pooling:
    setup: Setup
    title: str
    one_try: Callable[..., tuple[bool, Any]] | None = None
    exact: Value | None = None
    """Where the setup has it only to five places."""
    scores: Scores | None = None
    draw: Callable[[Any], str] = _drawn
    experiment: Experiment | None = None
    """Its devices are shown in use."""
    tally: str = ""
    buttons: Mapping[int, str] = field(default_factory=dict)
    tries: int = 1

    @staticmethod
    def of_scores(lesson: int, scores: Scores) -> "Pooling":
        return Pooling(scores.setup(lesson), scores.title, scores=scores)

    @staticmethod
    def of_event(
        lesson: int, experiment: Experiment, event: Event, given: Event | None
    ) -> "Pooling":
        paths = paths_of(experiment)
        kept = {*(paths if given is None else outcomes_in(paths, given))}
        wanted, among = kept & {*outcomes_in(paths, event)}, chance_of(paths, kept)
        if among * RAREST_GIVEN < 1:
            message = _("What is given must happen at least once in {count:,} runs.")
            raise LessonError(message.format(count=RAREST_GIVEN))
        if wanted in (set(), kept):
            message = _(
                "This event is true of no outcome or of all, so there is nothing to count. An "
                "outcome looks like this: {example}."
            )
            raise LessonError(message.format(example=shown(next(iter(paths)))))
        exact = chance_of(paths, wanted) / among
        trial = Trial(experiment, wanted.__contains__, kept.__contains__)
        setup = own_setup(lesson, float(exact))
        return Pooling(setup, setup.description, trial, exact, draw=lambda o: outcome_row(paths[o]))

    @staticmethod
    def of_score(
        lesson: int, experiment: Experiment, score: Callable[..., Any], title: str
    ) -> "Pooling":
        paths = paths_of(experiment)
        points = {o: n if n % 1 else int(n) for o, n in scores_of(paths, score).items()}
        for outcome in [outcome for outcome, n in points.items() if n % 1][:1]:
            message = _("A score must be a whole number, but {outcome} gives {given}.")
            raise LessonError(message.format(outcome=outcome, given=show_number(points[outcome])))
        exact: Any = Distribution(ways_of(paths)[0]).map(points.__getitem__)

        def playing(luck: random.Random, rounds: int) -> list[list[Any]]:
            return [[points[each] for each in experiment.sample(rounds, luck.getrandbits(64))]]

        return Pooling.of_scores(lesson, Scores(title, {title: exact}, playing))

    def more(
        self, before: Result | None, tries: int, luck: random.Random
    ) -> tuple[Result, list[Any]]:
        """The result after so many more tries; and the new scores, or tries made one by one."""
        setup, most = self.setup, most_tries(self.setup)
        if (total := tries + (before.tries if before else 0)) > most:
            raise LimitError(_("A code holds up to {limit:,} tries.", limit=most))
        made: list[Any] = []
        if self.scores:
            made = self.scores.play(luck, tries)
        elif self.one_try and (tries <= MOST_TRIES_DRAWN or setup.is_own):
            made = [self.one_try(luck) for __ in range(tries)]
        seed = luck.getrandbits(64)
        tag = before.tag if before else seed % TAGS
        if self.scores:
            groups = zip(before.scores if before else [()] * len(made), made, strict=True)
            return Result(setup, 0, total, tag, tuple((*old, *new) for old, new in groups)), made
        successes = sum(bool(each[0]) for each in made) if made else setup.run(tries, seed=seed)
        return Result(setup, successes + (before.successes if before else 0), total, tag), made
