"""Lesson 4: independence, streaks, the binomial distribution and waiting times."""

import random

import ipywidgets

from gamecore.classroom import Setup
from gamecore.drawing.charts import ORANGE
from gamecore.drawing.markup import Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import prose
from gamecore.drawing.typeset import meter
from gamecore.high_noon import Rules, hit_chance
from gamecore.ui.figures.shots import assumptions, whole_percent
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html
from gamecore.ui.lessons.lesson_4 import explore, maths, pictures, text
from gamecore.ui.lessons.lesson_4.questions import QUESTIONS
from gamecore.ui.lessons.model import (
    ExitQuestion,
    Experiment,
    Exploration,
    Lesson,
    Option,
    Prediction,
)
from gamecore.ui.lessons.pupil_code import PupilFunction

DISTANCE = explore.DISTANCE
PLAYED = Rules(distance=60)
MISSES = 3
CHALLENGE_SHOTS = 2000
SETUP = Setup(4, distance=DISTANCE)


def _truth() -> Markup:
    hit = hit_chance(DISTANCE)
    return join(
        prose(text.TRUTH, hit=percent(hit)),
        meter(text.ANY_SHOT, hit),
        meter(text.AFTER_MISSES.format(count=MISSES), hit, ORANGE),
        meter(text.AFTER_HITS.format(count=MISSES), hit),
        assumptions(),
    )


def _game(_: Panel) -> list[ipywidgets.Widget]:
    from gamecore.ui import play

    return [Html(prose(text.PLAY), assumptions()), play(PLAYED, first=0, odds=False)]


def _shot_after_a_miss(luck: random.Random) -> tuple[bool, Markup]:
    shots: list[bool] = []
    while len(shots) < 2 or shots[-2]:
        shots += maths.bot_shots(luck, DISTANCE, 1)
    return shots[-1], pictures.last_shots(shots)


def _challenge(guess: PupilFunction) -> Markup:
    shots = maths.bot_shots(random.Random(), DISTANCE, CHALLENGE_SHOTS)
    right = sum(
        (guess.one_of(("hit", "miss"), misses_in_a_row=misses, hits_in_a_row=hits) == "hit") == hit
        for misses, hits, hit in maths.with_history(shots)
    )
    lead = right - sum(shots)
    verdict = text.CHALLENGE_AHEAD if lead > 0 else text.CHALLENGE_BEHIND
    return join(
        prose(text.CHALLENGE, shots=len(shots), distance=DISTANCE, right=right),
        meter(text.YOUR_RULE, right / len(shots), ORANGE),
        meter(text.ALWAYS_HIT, sum(shots) / len(shots)),
        prose(verdict if lead else text.CHALLENGE_LEVEL),
        assumptions(),
    )


LESSON = Lesson(
    number=4,
    title=text.TITLE,
    notebook="4_am_i_due_a_hit.ipynb",
    misconception=text.MISCONCEPTION,
    prediction=Prediction(
        join(
            prose(
                text.PREDICT,
                distance=DISTANCE,
                hit=whole_percent(hit_chance(DISTANCE)),
                misses=MISSES,
            ),
            pictures.next_shot([True, False, True, True, *[False] * MISSES]),
            assumptions(),
        ),
        [
            Option(text.MORE_LIKELY, reply=text.MORE_LIKELY_REPLY),
            Option(text.AS_LIKELY, right=True, reply=text.AS_LIKELY_REPLY),
            Option(text.LESS_LIKELY, reply=text.LESS_LIKELY_REPLY),
        ],
        _truth,
    ),
    game=_game,
    experiment=Experiment(
        SETUP,
        join(
            prose(text.POOL, distance=DISTANCE, tries=SETUP.experiment.usual_tries), assumptions()
        ),
        text.POOL_BUTTONS,
        text.TALLY,
        _shot_after_a_miss,
    ),
    explorations={
        "one_shot": Exploration(text.ONE_SHOT_TITLE, explore.one_shot),
        "streaks": Exploration(text.STREAKS_TITLE, explore.streaks),
        "counting": Exploration(text.COUNTING_TITLE, explore.counting),
        "waiting": Exploration(text.WAITING_TITLE, explore.waiting),
    },
    summary=prose(text.SUMMARY),
    questions=QUESTIONS,
    exit=ExitQuestion(prose(text.EXIT), prose(text.GOOD_EXIT)),
    challenge=_challenge,
)
