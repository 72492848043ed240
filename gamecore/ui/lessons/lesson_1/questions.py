"""Lesson 1's questions, from easy to hard."""

import math
from fractions import Fraction
from itertools import count

from gamecore.classroom.funnel import chance_band
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import power, prose, share
from gamecore.drawing.typeset import chance, stacked
from gamecore.ui.lessons.lesson_1 import text
from gamecore.ui.lessons.lesson_1.chances import MISS, RULES, start_chance
from gamecore.ui.lessons.model import Choice, Option, Question, Slip, Typed


def frequency(counts: tuple[int, int]) -> Typed:
    starts, rolls = counts
    answer = Fraction(starts, rolls)
    return Typed(
        prose(text.FREQUENCY, starts=starts, rolls=rolls),
        answer,
        prose(text.FREQUENCY_SOLUTION, answer=share(starts, rolls)),
        text.FREQUENCY_HINT,
        [
            Slip(1 - answer, text.FREQUENCY_OPPOSITE),
            Slip(Fraction(starts, rolls - starts), text.FREQUENCY_ODDS),
            Slip(start_chance(), text.FREQUENCY_PROBABILITY),
        ],
    )


def complement(sides: int) -> Typed:
    one = start_chance(1, sides)
    return Typed(
        prose(text.COMPLEMENT, sides=sides),
        1 - one,
        prose(text.COMPLEMENT_SOLUTION, sides=sides, one=stacked(one), answer=chance(1 - one)),
        text.COMPLEMENT_HINT,
        [Slip(one, text.COMPLEMENT_FORGOT), Slip(MISS, text.COMPLEMENT_SIX)],
    )


def samples(_: None) -> Choice:
    few, many, starts = 5, 500, 328
    low, high = chance_band(float(start_chance()), many)
    figures = {"lucky": float(start_chance()) ** few, "low": low, "high": high}
    written = {name: percent(value, 0) for name, value in figures.items()}
    return Choice(
        prose(text.SAMPLES, few=few, many=many, starts=starts),
        [
            Option(text.SAMPLES_BEN, reply=text.SAMPLES_TRUSTS_FEW),
            Option(text.SAMPLES_ADA, right=True),
            Option(text.SAMPLES_SAME, reply=text.SAMPLES_IGNORES_SIZE),
        ],
        prose(text.SAMPLES_SOLUTION, few=few, many=many, **written),
    )


def at_least_one(variant: tuple[int, int]) -> Typed:
    dice, sides = variant
    one, answer = start_chance(1, sides), start_chance(dice, sides)
    working = {"miss": stacked(1 - one), "power": power(1 - one, dice), "answer": chance(answer)}
    prompt = text.AT_LEAST if sides == RULES.sides else text.AT_LEAST_SPECIAL
    return Typed(
        prose(prompt, dice=dice, sides=sides),
        answer,
        prose(text.AT_LEAST_SOLUTION, dice=dice, **working),
        text.AT_LEAST_HINT,
        [
            Slip(dice * one, text.AT_LEAST_ADDED),
            Slip(1 - answer, text.AT_LEAST_NONE),
            Slip(one**dice, text.AT_LEAST_ALL),
            Slip(1 - one**dice, text.AT_LEAST_NOT_ALL),
            Slip(one, text.AT_LEAST_ONE_DIE),
        ],
    )


def how_many(goal: Fraction) -> Typed:
    dice = next(dice for dice in count(1) if 1 - MISS**dice >= goal)
    return Typed(
        prose(text.HOW_MANY, goal=percent(goal, 0)),
        Fraction(dice),
        prose(
            text.HOW_MANY_SOLUTION,
            dice=dice,
            fewer=dice - 1,
            power=power(MISS, dice),
            fewer_power=power(MISS, dice - 1),
            enough=percent(1 - MISS**dice, 2),
            too_low=percent(1 - MISS ** (dice - 1), 2),
        ),
        text.HOW_MANY_HINT,
        [
            Slip(Fraction(math.ceil(goal * RULES.sides)), text.HOW_MANY_ADDED),
            Slip(Fraction(dice - 1), text.HOW_MANY_CLOSE),
        ],
        kind="count",
    )


QUESTIONS = (
    Question("frequency", frequency, [(11, 20), (15, 20), (14, 25), (18, 25), (19, 25), (37, 50)]),
    Question("complement", complement, [8, 10, 12]),
    Question("samples", samples),
    Question("at-least-one", at_least_one, [(3, 6), (4, 6), (5, 6)]),
    Question("other-dice", at_least_one, [(3, 8), (4, 8), (3, 10), (4, 10), (5, 10), (3, 12)]),
    Question("how-many", how_many, [Fraction(goal, 100) for goal in (90, 95, 98)]),
)
