"""The questions of lesson 6, from easy to hard."""

from fractions import Fraction
from itertools import combinations_with_replacement

from gamecore.drawing.markup import Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal, prose
from gamecore.drawing.typeset import over
from gamecore.high_noon import Rules, hit_chance
from gamecore.ui.figures.shots import whole_percent
from gamecore.ui.lessons.lesson_6 import text
from gamecore.ui.lessons.lesson_6.explore import sign
from gamecore.ui.lessons.lesson_6.maths import SIDES, race, sudden_death, sum_counts, ways_above
from gamecore.ui.lessons.model import Question, Slip, Typed
from gamecore.ui.lessons.working import over_sum

HALF = Fraction(1, 2)


def _solution(template: str, answer: Fraction, **parts: str | int) -> Markup:
    return prose(template, sign=sign(answer), answer=percent(answer), **parts)


def _two_hits(discs: int) -> Typed:
    total, ways, counts = SIDES**2, ways_above(discs, 2), sum_counts(2)
    answer = Fraction(ways, total)
    large = [each for each in sorted(counts) if each > discs]
    unordered = list(combinations_with_replacement(range(1, SIDES + 1), 2))
    return Typed(
        prose(text.SUM_QUESTION, discs=discs),
        answer,
        _solution(
            text.SUM_SOLUTION,
            answer,
            total=total,
            discs=discs,
            counts=" + ".join(str(counts[each]) for each in large),
            ways=ways,
            fraction=over(ways, total),
        ),
        text.SUM_HINT,
        [
            Slip(Fraction(ways_above(discs - 1, 2), total), text.SUM_EXACT_PAYMENT),
            Slip(Fraction(len(large), len(counts)), text.SUM_EQUALLY_LIKELY),
            Slip(1 - answer, text.SUM_STILL_IN),
            Slip(
                Fraction(sum(sum(pair) > discs for pair in unordered), len(unordered)),
                text.SUM_UNORDERED,
            ),
        ],
    )


def _second_shot(p: Fraction) -> Typed:
    q = 1 - p
    answer = q * q * p
    return Typed(
        join(prose(text.SUDDEN, hit=whole_percent(p)), prose(text.SLICE_QUESTION)),
        answer,
        _solution(text.SLICE_SOLUTION, answer, p=decimal(p), q=decimal(q)),
        text.SLICE_HINT,
        [
            Slip(q * p, text.SLICE_FORGOT_RIVAL),
            Slip(p, text.SLICE_ONE_SHOT),
            Slip(p + answer, text.SLICE_BY_THEN),
        ],
    )


def _dead_heat(distance: int) -> Typed:
    hit = hit_chance(distance)
    level = Fraction(round(100 * race(hit, hit, Rules().discs).level), 100)
    answer = (1 - level) / 2 + level
    return Typed(
        prose(text.HEAT_QUESTION, distance=distance, level=whole_percent(level)),
        answer,
        _solution(
            text.HEAT_SOLUTION,
            answer,
            rest=whole_percent(1 - level),
            level=whole_percent(level),
            half_the_rest=over(whole_percent(1 - level), 2),
        ),
        text.HEAT_HINT,
        [
            Slip(HALF, text.HEAT_HALF),
            Slip(HALF + level, text.HEAT_ADDED),
            Slip(1 - answer, text.HEAT_SECOND),
        ],
    )


def _whole_series(p: Fraction) -> Typed:
    q, answer = 1 - p, sudden_death(p, p)
    return Typed(
        join(prose(text.SUDDEN, hit=whole_percent(p)), prose(text.SERIES_QUESTION)),
        answer,
        _solution(
            text.SERIES_SOLUTION,
            answer,
            p=decimal(p),
            q=decimal(q),
            factor=decimal(q * q, 4),
            formula=over_sum(decimal(p), f"1 − {decimal(q * q, 4)}"),
        ),
        text.SERIES_HINT,
        [
            Slip(HALF, text.SERIES_HALF),
            Slip(p, text.SERIES_FIRST_TERM),
            Slip(p / (1 - q), text.SERIES_ONE_MISS),
            Slip(p + q * q * p, text.SERIES_TWO_TERMS),
        ],
    )


def _handicap(p: Fraction) -> Typed:
    answer = p / (1 - p)
    return Typed(
        prose(text.HANDICAP_QUESTION, hit=whole_percent(p)),
        answer,
        _solution(
            text.HANDICAP_SOLUTION,
            answer,
            p=decimal(p),
            q=decimal(1 - p),
            formula=over(decimal(p), decimal(1 - p)),
        ),
        text.HANDICAP_HINT,
        [Slip(p, text.HANDICAP_EQUAL), Slip(1 - p, text.HANDICAP_COMPLEMENT)],
    )


def _per_cent(*hits: int) -> list[Fraction]:
    return [Fraction(hit, 100) for hit in hits]


QUESTIONS = (
    Question("two-hits", _two_hits, (4, 5, 8, 9)),
    Question("second-shot", _second_shot, _per_cent(20, 30, 40, 60, 70)),
    Question("dead-heat", _dead_heat, (15, 25, 35, 45, 55)),
    Question("series", _whole_series, _per_cent(10, 20, 25, 30, 40)),
    Question("handicap", _handicap, _per_cent(20, 25, 30, 40, 45)),
)
