"""Lesson 3's questions, from easy to hard."""

from functools import partial

from gamecore.drawing.markup import join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal, equals, prose, share
from gamecore.drawing.typeset import chance, over, stacked
from gamecore.run_for_it import Rules
from gamecore.run_for_it.odds import extend_chance, next_run, roll_counts
from gamecore.ui.lessons.lesson_3 import text
from gamecore.ui.lessons.lesson_3.chances import NO_ONE, ONE, RULES, TWO, Box, Table
from gamecore.ui.lessons.lesson_3.pictures import two_way
from gamecore.ui.lessons.model import Choice, Option, Question, Slip, Typed


def along_a_path(dice: int) -> Typed:
    first, second = (round(branch, 2) for branch in Table(dice).branches((True, True)))
    working = {"first": decimal(first), "second": decimal(second)}
    return Typed(
        prose(text.ALONG, dice=dice, first=percent(first, 0), second=percent(second, 0)),
        first * second,
        prose(text.ALONG_SOLUTION, product=equals(first * second, 4), **working),
        text.ALONG_HINT,
        [Slip(first + second, text.ALONG_ADDED), Slip(second, text.ALONG_SECOND)],
    )


def from_the_table(
    question: str, asked: frozenset[Box], given: frozenset[Box], variant: tuple[int, int]
) -> Typed:
    dice, sides = variant
    counts = Table(dice, sides)
    wanted, among = counts.count(asked & given), counts.count(given)
    return Typed(
        join(prose(text.SPECIAL_TABLE, dice=dice, sides=sides), two_way(counts), prose(question)),
        counts.chance(asked, given),
        prose(text.GIVEN_SOLUTION, wanted=wanted, among=among, share=share(wanted, among)),
        text.GIVEN_HINT,
        [
            Slip(counts.chance(given, asked), text.GIVEN_REVERSED),
            Slip(counts.chance(asked & given), text.GIVEN_JOINT),
            Slip(counts.chance(asked), text.GIVEN_IGNORED),
        ],
    )


def swapped(_: None) -> Choice:
    complete = roll_counts(RULES.dice, RULES.sides)[-1]
    return Choice(
        prose(text.SWAP),
        [
            Option(text.SWAP_AGREE, reply=text.SWAP_AGREE_REPLY),
            Option(text.SWAP_HALF, reply=text.SWAP_HALF_REPLY),
            Option(text.SWAP_RIGHT, right=True),
        ],
        prose(text.SWAP_SOLUTION, share=share(complete, Table().count(ONE))),
    )


def two_paths(sides: int) -> Typed:
    rules, rolls = Rules(dice=sides, sides=sides), sides**2
    after = next_run(rules, sides - 2)
    both, first, last_die = after[sides], after[sides - 1], extend_chance(rules, sides - 1)
    answer = both + first * last_die
    given = {"both": over(int(both * rolls), rolls), "first": over(int(first * rolls), rolls)}
    return Typed(
        prose(text.FINISH, sides=sides, next=sides - 1, last=sides, **given),
        answer,
        prose(text.FINISH_SOLUTION, last_die=stacked(last_die), answer=chance(answer), **given),
        text.FINISH_HINT,
        [
            Slip(both + first, text.FINISH_NO_LAST_DIE),
            Slip(both, text.FINISH_ONE_PATH),
            Slip(first * last_die, text.FINISH_ONE_PATH),
            Slip(both * first * last_die, text.FINISH_MULTIPLIED),
        ],
    )


QUESTIONS = (
    Question("along-a-path", along_a_path, [3, 4, 5, 8, 9]),
    Question(
        "given-no-one",
        partial(from_the_table, text.GIVEN_NO_ONE, TWO, NO_ONE),
        [(2, 4), (2, 5), (3, 4)],
    ),
    Question(
        "given-a-two",
        partial(from_the_table, text.GIVEN_TWO, NO_ONE, TWO),
        [(2, 8), (2, 10), (3, 5)],
    ),
    Question("swapped", swapped),
    Question("two-paths", two_paths, [6, 8, 10]),
)
