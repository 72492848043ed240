"""Lesson 1, Can I even start? Relative frequency, the complement and the law of large numbers."""

import math
import random
from fractions import Fraction

import ipywidgets

from gamecore.classroom import Setup
from gamecore.drawing.charts import BLUE
from gamecore.drawing.dice import dice_row, hundred
from gamecore.drawing.markup import Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal, prose
from gamecore.drawing.typeset import chance, stacked, table
from gamecore.ui import play
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html
from gamecore.ui.lessons.lesson_1 import explore, text
from gamecore.ui.lessons.lesson_1.chances import MOST_DICE, RULES, start_chance
from gamecore.ui.lessons.lesson_1.questions import QUESTIONS
from gamecore.ui.lessons.model import (
    ExitQuestion,
    Experiment,
    Exploration,
    Lesson,
    Option,
    Prediction,
)
from gamecore.ui.lessons.pupil_code import PupilFunction

SETUP = Setup(1)
GUESSES = {
    Fraction(1, 6): (text.GUESS_ONE_DIE, text.REPLY_ONE_DIE),
    Fraction(1, 2): (text.GUESS_HALF, text.REPLY_HALF),
    Fraction(2, 3): (text.GUESS_TWO_THIRDS, text.REPLY_TWO_THIRDS),
    Fraction(9, 10): (text.GUESS_MOSTLY, text.REPLY_MOSTLY),
    Fraction(1): (text.GUESS_CERTAIN, text.REPLY_CERTAIN),
}
BEST_GUESS = min(GUESSES, key=lambda guess: abs(guess - start_chance()))
TWO_COINS = start_chance(dice=2, sides=2)


def truth() -> Markup:
    starts = round(start_chance() * 100)
    return join(
        prose(text.TRUTH, chance=chance(start_chance()), starts=starts, fails=100 - starts),
        hundred(start_chance(), text.TRUTH_PICTURE.format(starts=starts)),
    )


def game(_: Panel) -> list[ipywidgets.Widget]:
    return [Html(prose(text.PLAY, target=RULES.target)), play(RULES, odds=False)]


def one_roll(luck: random.Random) -> tuple[bool, Markup]:
    faces = [luck.randint(1, RULES.sides) for _ in range(RULES.dice)]
    return 1 in faces, dice_row(faces, {1: BLUE})


def challenge(formula: PupilFunction) -> Markup:
    theirs = {dice: formula.number(dice=dice) for dice in range(1, MOST_DICE + 1)}

    def close(one: float, other: Fraction) -> bool:
        return math.isclose(one, other, abs_tol=1e-3)

    wrong = [dice for dice in theirs if not close(theirs[dice], start_chance(dice))]
    if not wrong:
        verdict = prose(text.CHALLENGE_DONE, most=MOST_DICE)
    elif all(close(theirs[dice], dice * start_chance(1)) for dice in theirs):
        verdict = prose(text.CHALLENGE_ADDS)
    elif all(close(theirs[dice], 1 - start_chance(dice)) for dice in theirs):
        verdict = prose(text.CHALLENGE_OPPOSITE)
    else:
        verdict = prose(text.CHALLENGE_NOT_YET, dice=wrong[0])
    rows = (
        (
            dice,
            f"{theirs[dice]:.4g}",
            f"{decimal(start_chance(dice), 4)} ({percent(start_chance(dice))})",
            text.DIFFERENT if dice in wrong else text.SAME,
        )
        for dice in sorted({1, 2, 3, RULES.dice, MOST_DICE, *wrong[:1]})
    )
    return join(verdict, table(text.CHALLENGE_HEADINGS, rows))


LESSON = Lesson(
    number=1,
    title=text.TITLE,
    notebook="1_can_i_even_start.ipynb",
    misconception=text.MISCONCEPTION,
    prediction=Prediction(
        prose(text.PREDICTION),
        [Option(label, guess == BEST_GUESS, reply) for guess, (label, reply) in GUESSES.items()],
        truth,
    ),
    game=game,
    experiment=Experiment(
        SETUP,
        prose(text.POOL, tries=SETUP.experiment.usual_tries),
        {1: text.ROLL_ONCE, 10: text.ROLL_TEN},
        text.TALLY,
        one_roll,
    ),
    explorations={
        "settle": Exploration(text.SETTLE_TITLE, explore.settle),
        "overlap": Exploration(text.OVERLAP_TITLE, explore.overlap),
        "opposite": Exploration(text.OPPOSITE_TITLE, explore.opposite),
        "retry": Exploration(text.RETRY_TITLE, explore.retry),
    },
    summary=prose(text.SUMMARY),
    questions=QUESTIONS,
    exit=ExitQuestion(
        prose(text.EXIT),
        prose(text.EXIT_ANSWER, none=stacked(1 - TWO_COINS), some=chance(TWO_COINS)),
    ),
    challenge=challenge,
)
