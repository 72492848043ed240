"""Lesson 3, How far will my run go? Two-way tables, conditional probability and trees."""

import random
from fractions import Fraction
from itertools import product

import ipywidgets

from gamecore.classroom import Setup
from gamecore.drawing.charts import BLUE, ORANGE, SOFT
from gamecore.drawing.dice import dice_row
from gamecore.drawing.markup import Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import prose
from gamecore.drawing.typeset import meter, note, stacked
from gamecore.ui import play
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html
from gamecore.ui.lessons.lesson_3 import explore, text
from gamecore.ui.lessons.lesson_3.chances import NO_ONE, ONE, RULES, TWO, Table
from gamecore.ui.lessons.lesson_3.questions import QUESTIONS
from gamecore.ui.lessons.model import (
    ExitQuestion,
    Experiment,
    Exploration,
    Lesson,
    Option,
    Prediction,
)
from gamecore.ui.lessons.pupil_code import PupilFunction

SETUP = Setup(3)
CHALLENGE_DICE = 4
CHANGE = Table().chance(TWO, ONE) - Table().chance(TWO)


def truth() -> Markup:
    counts = Table()
    return join(
        prose(text.TRUTH),
        meter(text.TRUTH_WITH, float(counts.chance(TWO, ONE)), ORANGE),
        meter(text.TRUTH_UNKNOWN, float(counts.chance(TWO)), SOFT),
        meter(text.TRUTH_WITHOUT, float(counts.chance(TWO, NO_ONE))),
    )


def game(_: Panel) -> list[ipywidgets.Widget]:
    return [Html(prose(text.PLAY, target=RULES.target)), play(RULES, odds=False)]


def roll_with_a_one(luck: random.Random) -> tuple[bool, Markup]:
    faces: list[int] = []
    while 1 not in faces:
        faces = [luck.randint(1, RULES.sides) for _ in range(RULES.dice)]
    return 2 in faces, dice_row(faces, {1: BLUE, 2: ORANGE})


def challenge(event: PupilFunction) -> Markup:
    answers: dict[bool, list[bool]] = {True: [], False: []}
    for faces in product(range(1, RULES.sides + 1), repeat=CHALLENGE_DICE):
        answer = event.value(faces=list(faces))
        if not isinstance(answer, bool):
            raise event.refusal(text.CHALLENGE_NOT_A_TEST, answer, {"faces": list(faces)})
        answers[1 in faces].append(answer)
    with_one, without = (Fraction(sum(each), len(each)) for each in answers.values())
    if with_one == without:
        verdict = text.CHALLENGE_SAME
    else:
        verdict = text.CHALLENGE_MORE if with_one > without else text.CHALLENGE_LESS
    rolls = f"{RULES.sides**CHALLENGE_DICE:,}"
    return join(
        prose(verdict),
        meter(text.CHALLENGE_WITH, with_one, ORANGE),
        meter(text.CHALLENGE_WITHOUT, without),
        note(text.CHALLENGE_COUNTED.format(rolls=rolls, dice=CHALLENGE_DICE)),
    )


LESSON = Lesson(
    number=3,
    title=text.TITLE,
    notebook="3_how_far_will_my_run_go.ipynb",
    misconception=text.MISCONCEPTION,
    prediction=Prediction(
        prose(text.PREDICTION),
        [
            Option(text.GUESS_MORE, CHANGE > 0, text.REPLY_MORE),
            Option(text.GUESS_SAME, CHANGE == 0, text.REPLY_SAME),
            Option(text.GUESS_LESS, CHANGE < 0, text.REPLY_LESS),
        ],
        truth,
    ),
    game=game,
    experiment=Experiment(
        SETUP,
        prose(text.POOL, tries=SETUP.experiment.usual_tries, plain=percent(Table().chance(TWO))),
        {1: text.ROLL_ONCE, 10: text.ROLL_TEN},
        text.TALLY,
        roll_with_a_one,
    ),
    explorations={
        "table": Exploration(text.TABLE_TITLE, explore.two_way_table),
        "tree": Exploration(text.TREE_TITLE, explore.tree),
        "turn": Exploration(text.STAIRS_TITLE, explore.whole_turn),
    },
    summary=prose(text.SUMMARY),
    questions=QUESTIONS,
    exit=ExitQuestion(
        prose(text.EXIT),
        prose(
            text.EXIT_ANSWER,
            with_one=stacked(Table(2).chance(TWO, ONE)),
            without_one=stacked(Table(2).chance(TWO, NO_ONE)),
        ),
    ),
    challenge=challenge,
)
