"""Lesson 7's questions, from easy to hard."""

import math
from fractions import Fraction

from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal, equals, power, prose, share
from gamecore.drawing.typeset import one_over_root, over
from gamecore.run_for_it import solve
from gamecore.run_for_it.odds import extend_chance
from gamecore.ui.lessons.lesson_7 import text
from gamecore.ui.lessons.lesson_7.races import RULES, STEP
from gamecore.ui.lessons.model import Choice, Option, Question, Slip, Typed


def goal(_: None) -> Choice:
    run = RULES.complete_run - 1
    safe, prize, chance = run * STEP, (run + 1) * STEP, extend_chance(RULES, run)
    facts = {"safe": str(safe), "chance": share(chance.numerator, chance.denominator)}
    return Choice(
        prose(text.GOAL, behind=safe + 2, prize=prize, **facts),
        [
            Option(text.GOAL_SAFE, reply=text.GOAL_SAFE_REPLY),
            Option(text.GOAL_RISK, right=True),
            Option(text.GOAL_EITHER, reply=text.GOAL_EITHER_REPLY),
        ],
        prose(text.GOAL_SOLUTION, mean=decimal(prize * chance), **facts),
    )


def margin(root: int) -> Typed:
    races = f"{root**2:,}"
    return Typed(
        prose(text.MARGIN, races=races),
        Fraction(1, root),
        prose(text.MARGIN_SOLUTION, rule=one_over_root(races), answer=share(1, root)),
        text.MARGIN_HINT,
        [
            Slip(Fraction(1, root**2), text.MARGIN_NO_ROOT),
            Slip(Fraction(2, root), text.MARGIN_WIDTH),
        ],
    )


def claim(counts: tuple[int, int]) -> Choice:
    wins, races = counts
    seen, luck = wins / races, 1 / math.sqrt(races)
    figures = {"share": seen, "margin": luck, "low": seen - luck, "high": seen + luck}
    return Choice(
        prose(text.CLAIM, wins=wins, races=races),
        [
            Option(text.CLAIM_BETTER, seen - luck > 0.5, text.CLAIM_BETTER_REPLY),
            Option(text.CLAIM_EQUAL, reply=text.CLAIM_EQUAL_REPLY),
            Option(text.CLAIM_OPEN, seen - luck <= 0.5),
        ],
        prose(text.CLAIM_SOLUTION, **{name: percent(value, 0) for name, value in figures.items()}),
    )


def races_needed(root: int) -> Typed:
    wanted = f"{decimal(Fraction(100, root))}%"
    working = {"fraction": over(1, root), "square": power(root, 2), "answer": f"{root**2:,}"}
    return Typed(
        prose(text.NEEDED, margin=wanted),
        Fraction(root**2),
        prose(text.NEEDED_SOLUTION, margin=wanted, root=root, **working),
        text.NEEDED_HINT,
        [Slip(Fraction(root), text.NEEDED_NO_SQUARE)],
        kind="count",
    )


def endgame(theirs: int) -> Typed:
    run, best = 2, solve(RULES)
    mine = RULES.target - (run + 1) * STEP
    exact = (
        extend_chance(RULES, run),
        1 - best.win_chance(theirs, mine),
        best.if_banking(mine, theirs, run),
    )
    success, after, banking = (round(Fraction(chance), 2) for chance in exact)
    answer = success + (1 - success) * after
    given = {"success": success, "after": after, "banking": banking}
    working = {name: decimal(value) for name, value in (given | {"bust": 1 - success}).items()}
    written = {name: percent(value, 0) for name, value in given.items()}
    return Typed(
        prose(text.ENDGAME, target=RULES.target, mine=mine, theirs=theirs, **written),
        answer,
        prose(text.ENDGAME_SOLUTION, answer=equals(answer, 4), **working),
        text.ENDGAME_HINT,
        [Slip(success, text.ENDGAME_AT_ONCE), Slip(success + after, text.ENDGAME_ADDED)],
    )


QUESTIONS = (
    Question("goal", goal),
    Question("margin", margin, [10, 20, 25, 40, 50]),
    Question("claim", claim, [(15, 25), (16, 25), (56, 100), (57, 100)]),
    Question("races-needed", races_needed, [100, 200, 250, 500]),
    Question("endgame", endgame, [15, 20, 25]),
)
