"""The questions of lesson 4, from easy to hard."""

from fractions import Fraction
from itertools import product
from math import comb

from gamecore.drawing.markup import Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal, prose
from gamecore.ui.figures.shots import rounded_hit, whole_percent
from gamecore.ui.lessons.lesson_4 import text
from gamecore.ui.lessons.lesson_4.maths import exactly, first_hit_on
from gamecore.ui.lessons.lesson_4.working import choose, path
from gamecore.ui.lessons.model import Choice, Option, Question, Slip, Typed


def _prompt(distance: int, question: str, **parts: int) -> Markup:
    given = prose(text.GIVEN, distance=distance, hit=whole_percent(rounded_hit(distance)))
    return join(given, prose(question, **parts))


def _due(variant: tuple[int, int]) -> Typed:
    distance, misses = variant
    hit = rounded_hit(distance)
    return Typed(
        _prompt(distance, text.DUE, misses=misses),
        hit,
        prose(text.DUE_SOLUTION, misses=misses, hit=whole_percent(hit)),
        text.DUE_HINT,
        [
            Slip(1 - (1 - hit) ** (misses + 1), text.DUE_FALLACY),
            Slip(Fraction(1), text.DUE_CERTAIN),
            Slip(first_hit_on(misses + 1, hit), text.DUE_WHOLE_PATH),
            Slip(1 - hit, text.CHANCE_OF_A_MISS),
        ],
    )


def _streak(variant: tuple[int, int]) -> Typed:
    distance, shots = variant
    hit = rounded_hit(distance)
    answer = (1 - hit) ** shots
    return Typed(
        _prompt(distance, text.STREAK_QUESTION, shots=shots),
        answer,
        prose(
            text.STREAK_SOLUTION,
            hit=decimal(hit),
            miss=decimal(1 - hit),
            product=path(hit, 0, shots),
            answer=percent(answer),
        ),
        text.STREAK_HINT,
        [
            Slip(shots * (1 - hit), text.STREAK_ADDED),
            Slip(hit**shots, text.STREAK_OF_HITS),
            Slip(1 - hit**shots, text.STREAK_NOT_ALL_HIT),
            Slip(1 - hit, text.CHANCE_OF_A_MISS),
        ],
    )


def _wait(variant: tuple[int, int]) -> Typed:
    distance, shot = variant
    hit = rounded_hit(distance)
    answer = first_hit_on(shot, hit)
    working = path(hit, 1, shot - 1, misses_first=True)
    return Typed(
        _prompt(distance, text.WAIT_QUESTION, shot=shot),
        answer,
        prose(text.WAIT_SOLUTION, misses=shot - 1, path=working, answer=percent(answer)),
        text.WAIT_HINT,
        [
            Slip(hit, text.WAIT_ONE_SHOT),
            Slip(exactly(1, shot, hit), text.WAIT_ANY_ORDER),
            Slip(first_hit_on(shot + 1, hit), text.WAIT_EXTRA_MISS),
            Slip((1 - hit) ** (shot - 1), text.WAIT_NO_HIT),
        ],
    )


def _at_least_one(variant: tuple[int, int]) -> Typed:
    distance, shots = variant
    hit = rounded_hit(distance)
    answer = 1 - (1 - hit) ** shots
    return Typed(
        _prompt(distance, text.SOME_QUESTION, shots=shots),
        answer,
        prose(text.SOME_SOLUTION, all_miss=path(hit, 0, shots), answer=percent(answer)),
        text.SOME_HINT,
        [
            Slip(shots * hit, text.SOME_ADDED),
            Slip(1 - answer, text.SOME_ALL_MISS),
            Slip(exactly(1, shots, hit), text.SOME_EXACTLY_ONE),
        ],
    )


def _exactly(variant: tuple[int, tuple[int, int]]) -> Typed:
    distance, (shots, hits) = variant
    hit, orders = rounded_hit(distance), comb(shots, hits)
    answer = exactly(hits, shots, hit)
    return Typed(
        _prompt(distance, text.EXACTLY_QUESTION, shots=shots, hits=hits),
        answer,
        prose(
            text.EXACTLY_SOLUTION,
            hits=hits,
            misses=shots - hits,
            choose=choose(shots, hits),
            orders=orders,
            path=path(hit, hits, shots - hits),
            answer=percent(answer),
        ),
        text.EXACTLY_HINT,
        [
            Slip(answer / orders, text.EXACTLY_ONE_ORDER),
            Slip(hit**hits, text.EXACTLY_NO_MISSES),
            Slip(orders * hit**hits, text.EXACTLY_NO_MISSES),
            Slip(Fraction(1, shots + 1), text.EXACTLY_EQUALLY_LIKELY),
        ],
    )


def _model(_: None) -> Choice:
    options = [
        Option(text.MODEL_SIMULATE, reply=text.MODEL_SIMULATE_REPLY),
        Option(text.MODEL_FEW, reply=text.MODEL_FEW_REPLY),
        Option(text.MODEL_REAL, right=True),
        Option(text.MODEL_NOTHING, reply=text.MODEL_NOTHING_REPLY),
    ]
    return Choice(prose(text.MODEL_QUESTION), options, prose(text.MODEL_SOLUTION))


QUESTIONS = (
    Question("due", _due, list(product((30, 60, 70, 80), (3, 4, 5)))),
    Question("streak", _streak, list(product((40, 60, 70, 80), (3, 4)))),
    Question("wait", _wait, list(product((50, 60, 70, 80), (3, 4)))),
    Question("at-least-one", _at_least_one, list(product((80, 90, 100), (3, 4)))),
    Question("model", _model),
    Question("exactly", _exactly, list(product((40, 70, 80), ((4, 2), (5, 2), (5, 3))))),
)
