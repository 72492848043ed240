"""The questions of lesson 8, from easy to hard."""

import math
from fractions import Fraction
from itertools import product

from gamecore.chipsy_king import landing_chances
from gamecore.chipsy_king.board import SQUARES
from gamecore.chipsy_king.layouts import LAYOUTS
from gamecore.drawing.charts import share
from gamecore.drawing.markup import join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal, prose
from gamecore.drawing.typeset import chance, one_over_root, stacked
from gamecore.ui.lessons.lesson_8 import maths, text
from gamecore.ui.lessons.lesson_8.fairness import FAIR
from gamecore.ui.lessons.model import Choice, Option, Question, Slip, Typed
from gamecore.ui.lessons.working import over_sum


def _visits(variant: tuple[str, int]) -> Typed:
    square, turns = variant
    rounded = Fraction(round(1000 * maths.shares()[square]), 1000)
    answer = rounded * turns
    return Typed(
        prose(text.VISITS_QUESTION, square=square, share=share(float(rounded)), turns=turns),
        answer,
        prose(text.VISITS_SOLUTION, share=decimal(rounded, 3), turns=turns, answer=decimal(answer)),
        text.VISITS_HINT,
        [
            Slip(Fraction(turns, len(SQUARES)), text.VISITS_EVEN),
            Slip(100 * answer, text.VISITS_PER_CENT),
        ],
        kind="count",
    )


def _memory(_: None) -> Choice:
    options = [
        Option(text.MEMORY_BACK, reply=text.MEMORY_BACK_REPLY),
        Option(text.MEMORY_OTHER, reply=text.MEMORY_OTHER_REPLY),
        Option(text.MEMORY_SAME, right=True),
    ]
    solution = prose(text.MEMORY_SOLUTION, chance=chance(landing_chances("d4")["h8"]))
    return Choice(prose(text.MEMORY_QUESTION), options, solution)


def _routes(variant: tuple[tuple[str, str, str], Fraction]) -> Typed:
    (first, second, end), on_first = variant
    from_first, from_second = landing_chances(first)[end], landing_chances(second)[end]
    one, other = on_first * from_first, (1 - on_first) * from_second
    facts = {
        "on_first": stacked(on_first),
        "on_second": stacked(1 - on_first),
        "from_first": stacked(from_first),
        "from_second": stacked(from_second),
    }
    return Typed(
        prose(text.ROUTES_QUESTION, first=first, second=second, end=end, **facts),
        one + other,
        prose(text.ROUTES_SOLUTION, chance=chance(one + other), **facts),
        text.ROUTES_HINT,
        [
            Slip(from_first + from_second, text.ROUTES_ADDED),
            Slip(one, text.ROUTES_ONE),
            Slip(other, text.ROUTES_ONE),
            Slip((from_first + from_second) / 2, text.ROUTES_EVEN),
        ],
    )


def _evidence(variant: tuple[int, int]) -> Choice:
    wins, games = variant
    seen, margin = wins / games, 1 / math.sqrt(games)
    unfair = seen - margin > FAIR
    working = prose(
        text.TEST_SOLUTION,
        share=share(seen),
        formula=one_over_root(f"{games:,}"),
        margin=share(margin),
        low=share(seen - margin),
        high=share(seen + margin),
    )
    return Choice(
        prose(text.TEST_QUESTION, wins=wins, games=games),
        [
            Option(text.TEST_UNFAIR, unfair, "" if unfair else text.TEST_UNFAIR_REPLY),
            Option(text.TEST_FAIR, reply=text.TEST_FAIR_REPLY),
            Option(text.TEST_OPEN, not unfair, text.TEST_OPEN_REPLY if unfair else ""),
        ],
        join(working, prose(text.TEST_EXCLUDES if unfair else text.TEST_INCLUDES)),
    )


def _zone(name: str) -> Typed:
    zone = ZONES[name]
    leaves, enters = (
        Fraction(round(100 * maths.crossing_chance(side)), 100) for side in (zone, BOARD - zone)
    )
    answer = enters / (leaves + enters)
    return Typed(
        prose(
            text.ZONE_QUESTION,
            zone=text.ZONES[name],
            leaves=percent(leaves, 0),
            enters=percent(enters, 0),
        ),
        answer,
        prose(
            text.ZONE_SOLUTION,
            leaves=decimal(leaves),
            enters=decimal(enters),
            formula=over_sum(decimal(enters), f"{decimal(leaves)} + {decimal(enters)}"),
            answer=percent(answer),
        ),
        text.ZONE_HINT,
        [
            Slip(enters, text.ZONE_ONE_STEP),
            Slip(Fraction(len(zone), len(BOARD)), text.ZONE_BY_SIZE),
            Slip(1 - answer, text.ZONE_OUTSIDE),
        ],
    )


BOARD = frozenset(SQUARES)
EDGE = frozenset(square for square in SQUARES if set(square) & set("ah18"))
ZONES = {"centre": LAYOUTS["centre"], "inner": BOARD - EDGE, "edge": EDGE}
STEPS = (("h4", "d4", "b4"), ("h8", "d4", "e5"), ("a1", "e5", "d4"), ("d8", "d4", "d2"))
QUESTIONS = (
    Question("visits", _visits, list(product(("a1", "b1", "b4", "c4"), (8_000, 24_000)))),
    Question("memory", _memory),
    Question("evidence", _evidence, ((16, 25), (57, 100), (55, 100), (232, 400), (1350, 2500))),
    Question("routes", _routes, list(product(STEPS, (Fraction(1, 3), Fraction(1, 4))))),
    Question("zone", _zone, tuple(ZONES)),
)
