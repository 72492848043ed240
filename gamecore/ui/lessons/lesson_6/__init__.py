"""Lesson 6: the distribution of a sum, geometric series and fairness."""

import random

import ipywidgets

from gamecore.classroom import Setup
from gamecore.drawing.markup import Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import prose
from gamecore.drawing.typeset import meter, table
from gamecore.high_noon import AimAt, Game, Rules, shootout, win_chances
from gamecore.ui.figures.shots import assumptions
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html
from gamecore.ui.lessons.lesson_6 import explore, pictures, text
from gamecore.ui.lessons.lesson_6.explore import USUAL
from gamecore.ui.lessons.lesson_6.questions import QUESTIONS
from gamecore.ui.lessons.model import (
    ExitQuestion,
    Experiment,
    Exploration,
    Lesson,
    Option,
    Prediction,
)
from gamecore.ui.lessons.pupil_code import PupilFunction
from gamecore.ui.lessons.working import over_sum

NEAR, FAR = 20, 100
PLAYED = Rules(distance=30)
SETUP = Setup(6, distance=USUAL.distance, discs=USUAL.discs)
CHALLENGE_HITS = ((0.9, 0.9), (0.5, 0.5), (0.4, 0.8), (0.3, 0.1), (0.05, 0.05))
CHALLENGE_TOLERANCE = 0.001


def _truth() -> Markup:
    meters = (
        meter(text.WINS_FROM.format(distance=cm), win_chances(Rules(distance=cm))[0])
        for cm in (NEAR, SETUP["distance"], FAR)
    )
    return join(prose(text.TRUTH), meters, assumptions())


def _game(_: Panel) -> list[ipywidgets.Widget]:
    from gamecore.ui import play

    return [Html(prose(text.PLAY), assumptions()), play(PLAYED, first=0, odds=False)]


def _one_duel(luck: random.Random) -> tuple[bool, Markup]:
    game = Game(USUAL, seed=luck.getrandbits(64), first=0)
    winners = game.play_out([AimAt()] * USUAL.players)
    return winners == (0,), pictures.duel([shot.face for shot in game.history])


def _challenge(starter_wins: PupilFunction) -> Markup:
    rows, errors = [], []
    for mine, theirs in CHALLENGE_HITS:
        found = starter_wins.chance(mine=mine, theirs=theirs)
        exact = shootout([mine, theirs], discs=0)[0]
        errors.append(found - exact)
        close = text.YES if abs(found - exact) <= CHALLENGE_TOLERANCE else text.NOT_YET
        rows.append((f"{mine}, {theirs}", close.format(result=percent(found)), percent(exact)))
    worst = max(errors, key=abs)
    verdict = text.CHALLENGE_TOO_BIG if worst > 0 else text.CHALLENGE_TOO_SMALL
    return join(
        table(text.CHALLENGE_HEADINGS, rows),
        prose(verdict if abs(worst) > CHALLENGE_TOLERANCE else text.CHALLENGE_DONE),
    )


LESSON = Lesson(
    number=6,
    title=text.TITLE,
    notebook="6_is_shooting_first_fair.ipynb",
    misconception=text.MISCONCEPTION,
    prediction=Prediction(
        prose(text.PREDICT, discs=USUAL.discs, near=NEAR, far=FAR),
        [
            Option(text.NO_LEAD, reply=text.NO_LEAD_REPLY),
            Option(text.SAME_LEAD, reply=text.SAME_LEAD_REPLY),
            Option(text.NEAR_LEAD, right=True, reply=text.NEAR_LEAD_REPLY),
            Option(text.FAR_LEAD, reply=text.FAR_LEAD_REPLY),
        ],
        _truth,
    ),
    game=_game,
    experiment=Experiment(
        SETUP,
        join(prose(text.POOL, tries=SETUP.experiment.usual_tries, **SETUP.settings), assumptions()),
        text.POOL_BUTTONS,
        text.TALLY,
        _one_duel,
    ),
    explorations={
        "sums": Exploration(text.SUM_TITLE, explore.sums),
        "sudden_death": Exploration(text.SERIES_TITLE, explore.sudden_death),
        "duel": Exploration(text.DUEL_TITLE, explore.duel),
        "three": Exploration(text.THREE_TITLE, explore.three),
    },
    summary=prose(text.SUMMARY, formula=over_sum("a", "1 − r")),
    questions=QUESTIONS,
    exit=ExitQuestion(prose(text.EXIT), prose(text.GOOD_EXIT)),
    challenge=_challenge,
)
