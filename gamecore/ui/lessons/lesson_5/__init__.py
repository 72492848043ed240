"""Lesson 5, Roll or bank? Expected value, spread and deciding backwards."""

import random

import ipywidgets

from gamecore.classroom import Setup
from gamecore.drawing.charts import BLUE
from gamecore.drawing.dice import dice_row
from gamecore.drawing.markup import Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal, prose
from gamecore.drawing.typeset import meter, table
from gamecore.run_for_it import Rules
from gamecore.run_for_it.odds import points_if_rolling
from gamecore.ui import play
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html
from gamecore.ui.lessons.lesson_5 import explore, text
from gamecore.ui.lessons.lesson_5.questions import QUESTIONS
from gamecore.ui.lessons.lesson_5.worth import (
    IF_ROLLING,
    RULES,
    RUN,
    STAKE,
    SUCCESS,
    points_per_turn,
)
from gamecore.ui.lessons.model import (
    ExitQuestion,
    Experiment,
    Exploration,
    Lesson,
    Option,
    Prediction,
)
from gamecore.ui.lessons.pupil_code import PupilFunction

SETUP = Setup(5)
LEFT = RULES.dice - RUN
CHALLENGE_DICE = (6, 8, 10, 12)
GUESSES = {
    (True, True): (text.GUESS_WORKS_ROLL, text.REPLY_WORKS_ROLL),
    (True, False): (text.GUESS_WORKS_BANK, text.REPLY_WORKS_BANK),
    (False, False): (text.GUESS_FAILS_BANK, text.REPLY_FAILS_BANK),
    (False, True): (text.GUESS_FAILS_ROLL, text.REPLY_FAILS_ROLL),
}
"""By whether the roll mostly works, and whether it pays."""
FACTS = (2 * SUCCESS > 1, IF_ROLLING > STAKE)


def truth() -> Markup:
    return join(
        prose(text.TRUTH),
        meter(text.TRUTH_CHANCE, SUCCESS),
        prose(text.TRUTH_POINTS, bank=STAKE, roll=decimal(IF_ROLLING)),
    )


def game(_: Panel) -> list[ipywidgets.Widget]:
    return [Html(prose(text.PLAY, target=RULES.target)), play(RULES, odds=False)]


def one_roll(luck: random.Random) -> tuple[bool, Markup]:
    faces = [luck.randint(1, RULES.sides) for _ in range(LEFT)]
    return RUN + 1 in faces, dice_row(faces, {RUN + 1: BLUE})


def challenge(choose: PupilFunction) -> Markup:
    rows, advice = [], []
    for dice in CHALLENGE_DICE:
        rules, rolls_at = Rules(dice=dice), []
        for run in range(1, rules.complete_run):
            rolls = choose.one_of(("roll", "bank"), run=run, dice_left=dice - run) == "roll"
            rolls_at += [run] if rolls else []
            if rolls != (points_if_rolling(rules, run) > run * rules.points_per_die):
                slip = text.CHALLENGE_SHOULD_BANK if rolls else text.CHALLENGE_SHOULD_ROLL
                advice.append(prose(slip, dice=dice, run=run))
        theirs, best = points_per_turn(rules, rolls_at), points_if_rolling(rules, 0)
        rows.append((dice, decimal(theirs), decimal(best)))
    verdict = advice[0] if advice else prose(text.CHALLENGE_DONE)
    return join(verdict, table(text.CHALLENGE_HEADINGS, rows))


LESSON = Lesson(
    number=5,
    title=text.TITLE,
    notebook="5_roll_or_bank.ipynb",
    misconception=text.MISCONCEPTION,
    prediction=Prediction(
        prose(text.PREDICTION, points=STAKE, left=LEFT),
        [Option(label, guess == FACTS, reply) for guess, (label, reply) in GUESSES.items()],
        truth,
    ),
    game=game,
    experiment=Experiment(
        SETUP,
        prose(text.POOL, left=LEFT, tries=SETUP.experiment.usual_tries),
        {1: text.ROLL_ONCE, 10: text.ROLL_TEN},
        text.TALLY,
        one_roll,
    ),
    explorations={
        "balance": Exploration(text.BALANCE_TITLE, explore.balance),
        "spread": Exploration(text.SPREAD_TITLE, explore.spread),
        "backwards": Exploration(text.BACKWARDS_TITLE, explore.backwards),
    },
    summary=prose(text.SUMMARY),
    questions=QUESTIONS,
    exit=ExitQuestion(
        prose(text.EXIT),
        prose(
            text.EXIT_ANSWER,
            chance=percent(SUCCESS),
            bank=STAKE,
            gain=RULES.points_per_die,
            roll=decimal(IF_ROLLING),
        ),
    ),
    challenge=challenge,
)
