"""The questions of lesson 2, from easy to hard."""

from collections.abc import Collection
from fractions import Fraction
from itertools import product

from gamecore.chipsy_king import landing_chances
from gamecore.chipsy_king.lone_piece import moves_by_face, number_used
from gamecore.chipsy_king.odds import FACES
from gamecore.chipsy_king.rules import SIDES
from gamecore.drawing import board as board_map
from gamecore.drawing.dice import dice_row
from gamecore.drawing.markup import join
from gamecore.drawing.prose import prose, share
from gamecore.drawing.typeset import chance, stacked
from gamecore.ui.lessons.lesson_2 import text
from gamecore.ui.lessons.lesson_2.explore import ONE_FACE
from gamecore.ui.lessons.lesson_2.pictures import listed
from gamecore.ui.lessons.model import Question, Slip, Typed


def faces_using(square: str, numbers: Collection[int]) -> list[int]:
    return [rolled.face for rolled in moves_by_face(square) if rolled.steps in numbers]


def _at_least(least: int) -> Typed:
    faces = FACES[least - 1 :]
    return Typed(
        prose(text.DIE_QUESTION, least=least),
        len(faces) * ONE_FACE,
        prose(text.DIE_SOLUTION, faces=dice_row(faces), chance=share(len(faces), SIDES)),
        text.DIE_HINT,
        [
            Slip((len(faces) - 1) * ONE_FACE, text.DIE_LEFT_OUT),
            Slip(least * ONE_FACE, text.DIE_AT_MOST),
        ],
    )


def _small_number(variant: tuple[str, int]) -> Typed:
    square, most = variant
    faces, possible = faces_using(square, FACES[:most]), number_used(square)
    return Typed(
        join(
            prose(text.SMALL_QUESTION, square=square, most=most),
            board_map.diagram(text.PIECE_ON.format(square=square), board_map.piece(square)),
        ),
        len(faces) * ONE_FACE,
        prose(
            text.SMALL_SOLUTION,
            square=square,
            longest=max(possible),
            most=most,
            faces=dice_row(faces),
            chance=share(len(faces), SIDES),
        ),
        text.FACES_HINT,
        [
            Slip(most * ONE_FACE, text.FORGOT_TO_TURN),
            Slip(Fraction(most, len(possible)), text.NOT_EQUALLY_LIKELY),
        ],
    )


def _how_often(variant: tuple[str, int, int]) -> Typed:
    square, steps, rolls = variant
    possible = number_used(square)
    answer = possible[steps] * rolls
    return Typed(
        prose(text.OFTEN_QUESTION, rolls=rolls, square=square, steps=steps),
        answer,
        prose(
            text.OFTEN_SOLUTION,
            steps=steps,
            faces=dice_row(faces_using(square, [steps])),
            share=stacked(possible[steps]),
            rolls=rolls,
            answer=str(answer),
        ),
        text.OFTEN_HINT,
        [
            Slip(rolls * ONE_FACE, text.FORGOT_TO_TURN),
            Slip(Fraction(rolls, len(possible)), text.NOT_EQUALLY_LIKELY),
        ],
        kind="count",
    )


def _landing(variant: tuple[str, str]) -> Typed:
    square, goal = variant
    (rolled,) = (each for each in moves_by_face(square) if goal in each.moves)
    chances = landing_chances(square)
    marks = board_map.piece(square), board_map.frames([goal])
    return Typed(
        join(
            prose(text.LAND_QUESTION, square=square, goal=goal),
            board_map.diagram(text.LAND_PICTURE.format(square=square, goal=goal), marks),
        ),
        chances[goal],
        prose(
            text.LAND_SOLUTION,
            face=rolled.face,
            moves=len(rolled.moves),
            squares=listed(rolled.moves),
            sixth=stacked(ONE_FACE),
            chance=chance(chances[goal]),
        ),
        text.LAND_HINT,
        [
            Slip(ONE_FACE, text.LAND_ONLY_ROLL),
            Slip(Fraction(1, len(rolled.moves)), text.LAND_ONLY_CHOICE),
            Slip(Fraction(1, len(chances)), text.LAND_EQUALLY_LIKELY),
        ],
    )


def _any_chip(variant: tuple[str, tuple[str, ...]]) -> Typed:
    square, chips = variant
    rolls = moves_by_face(square)
    good = [rolled for rolled in rolls if set(chips) & set(rolled.moves)]
    pairs = sum(chip in rolled.moves for chip in chips for rolled in rolls)
    facts = {"square": square, "chips": listed(chips)}
    marks = board_map.piece(square), board_map.chips(chips)
    return Typed(
        join(
            prose(text.CHIP_QUESTION, **facts),
            board_map.diagram(text.CHIP_PICTURE.format(**facts), marks),
        ),
        len(good) * ONE_FACE,
        prose(
            text.CHIP_SOLUTION,
            faces=dice_row([rolled.face for rolled in good]),
            chance=share(len(good), SIDES),
        ),
        text.FACES_HINT,
        [
            Slip(pairs * ONE_FACE, text.CHIP_ADDED),
            Slip(sum(each.face == each.steps for each in good) * ONE_FACE, text.FORGOT_TO_TURN),
            Slip(sum(map(landing_chances(square).chance, chips), Fraction()), text.CHIP_AT_RANDOM),
        ],
    )


LANDINGS = (("a1", "e5"), ("b1", "b2"), ("c1", "e3"), ("b2", "c3"), ("a4", "c4"), ("h6", "g5"))
CHIPS = (
    ("d4", ("c4", "e5", "h4")),
    ("e5", ("c5", "g5", "g7")),
    ("d5", ("b3", "d6", "f5")),
    ("c3", ("b4", "d3", "h8")),
    ("f6", ("e7", "f5", "g6")),
)
QUESTIONS = (
    Question("at-least", _at_least, (2, 4, 5)),
    Question("small-number", _small_number, list(product(("c3", "c5", "e6", "f4"), (2, 3)))),
    Question("how-often", _how_often, list(product(("d5", "e4", "e5"), (1, 2), (36, 72, 120)))),
    Question("landing", _landing, LANDINGS),
    Question("any-chip", _any_chip, CHIPS),
)
