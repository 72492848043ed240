"""Lesson 5's questions, from easy to hard."""

from fractions import Fraction

from gamecore.drawing.markup import Child, join
from gamecore.drawing.prose import decimal, prose, share, written_number
from gamecore.drawing.typeset import over, stacked, table
from gamecore.run_for_it import Rules
from gamecore.run_for_it.odds import extend_chance, next_run
from gamecore.ui.lessons.lesson_5 import text
from gamecore.ui.lessons.lesson_5.worth import RULES, expected, one_more_roll
from gamecore.ui.lessons.model import Choice, Option, Question, Slip, Typed

LAST = RULES.complete_run
LAST_DIE = extend_chance(RULES, LAST - 1)
ROLLS_OF_TWO = RULES.sides**2


def of_two_dice(chance: Fraction) -> Child:
    """Not cancelled down, so that the chances of one roll are easy to compare and add."""
    return over(int(chance * ROLLS_OF_TWO), ROLLS_OF_TWO)


def last_die(dice: int) -> Typed:
    scores = one_more_roll(Rules(dice=dice), dice - 1)
    points, answer = max(scores), expected(scores)
    chances = {"hit": stacked(scores[points]), "miss": stacked(scores[0])}
    return Typed(
        prose(text.LAST_DIE, dice=dice, run=dice - 1, points=points),
        answer,
        prose(text.LAST_DIE_SOLUTION, points=points, answer=written_number(answer), **chances),
        text.LAST_DIE_HINT,
        [
            Slip(Fraction(points, 2), text.LAST_DIE_HALF),
            Slip(Fraction(0), text.LAST_DIE_LIKELIEST),
            Slip(Fraction(points), text.LAST_DIE_BEST),
        ],
        kind="number",
    )


def from_a_table(each: int) -> Typed:
    scores = one_more_roll(Rules(points_per_die=each), LAST - 2)
    answer = expected(scores)
    rows = [(points, of_two_dice(chance)) for points, chance in scores.items()]
    terms = [[" + " if points else "", points, " × ", chance] for points, chance in rows]
    return Typed(
        join(prose(text.TABLE, each=each), table(text.TABLE_HEADINGS, rows)),
        answer,
        prose(
            text.TABLE_SOLUTION, terms=terms, answer=written_number(answer), bank=(LAST - 2) * each
        ),
        text.TABLE_HINT,
        [
            Slip(Fraction(sum(scores), len(scores)), text.TABLE_PLAIN_MEAN),
            Slip(answer / (1 - scores[0]), text.TABLE_NO_BUST),
        ],
        kind="number",
    )


def lucky_result(_: None) -> Choice:
    scores, bank = one_more_roll(RULES, LAST - 1), (LAST - 1) * RULES.points_per_die
    points, rolling = max(scores), expected(scores)
    return Choice(
        prose(text.RESULT, bank=bank, points=points),
        [
            Option(text.RESULT_YES, rolling > bank, text.RESULT_YES_REPLY),
            Option(text.RESULT_NO, rolling < bank),
            Option(text.RESULT_LUCK, reply=text.RESULT_LUCK_REPLY),
        ],
        prose(
            text.RESULT_SOLUTION,
            points=points,
            hit=stacked(LAST_DIE),
            roll=decimal(rolling),
            bank=bank,
        ),
    )


def break_even(run: int) -> Typed:
    bank, points = run * RULES.points_per_die, (run + 1) * RULES.points_per_die
    answer = Fraction(bank, points)
    return Typed(
        prose(text.EVEN, bank=bank, points=points),
        answer,
        prose(text.EVEN_SOLUTION, bank=bank, points=points, answer=share(bank, points)),
        text.EVEN_HINT,
        [Slip(Fraction(1, 2), text.EVEN_HALF), Slip(1 - answer, text.EVEN_FAILURE)],
    )


def jackpot(prize: int) -> Typed:
    after, bank = next_run(RULES, LAST - 2), (LAST - 1) * RULES.points_per_die
    both, five = after[LAST], after[LAST - 1]
    worth = max(Fraction(bank), prize * LAST_DIE)
    answer = prize * both + worth * five
    given = {"jackpot": prize, "bank": bank, "both": of_two_dice(both), "five": of_two_dice(five)}
    working = {"hit": stacked(LAST_DIE), "worth": decimal(worth), "answer": written_number(answer)}
    return Typed(
        prose(text.JACKPOT, **given),
        answer,
        prose(text.JACKPOT_SOLUTION, **given, **working),
        text.JACKPOT_HINT,
        [
            Slip(prize * both + bank * five, text.JACKPOT_BANKS),
            Slip(prize * both, text.JACKPOT_AT_ONCE),
            Slip(worth, text.JACKPOT_FIVE),
        ],
        kind="number",
    )


QUESTIONS = (
    Question("last-die", last_die, [3, 4, 5]),
    Question("from-a-table", from_a_table, [2, 3, 4, 6, 10]),
    Question("lucky-result", lucky_result),
    Question("break-even", break_even, [2, 3, 4, 5]),
    Question("jackpot", jackpot, [216, 288, 360, 432]),
)
