"""The explorations of lesson 2."""

from fractions import Fraction

import ipywidgets

from gamecore.chipsy_king import landing_chances
from gamecore.chipsy_king.lone_piece import moves_by_face
from gamecore.chipsy_king.odds import FACES
from gamecore.chipsy_king.rules import SIDES
from gamecore.drawing import board as board_map
from gamecore.drawing.dice import dice_row
from gamecore.drawing.markup import Markup, join
from gamecore.drawing.prose import formula, prose, share
from gamecore.drawing.typeset import chance, over, stacked, table
from gamecore.ui.figures.controls import picture_and_working
from gamecore.ui.figures.square_picker import SquarePicker
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, row
from gamecore.ui.lessons.lesson_2 import pictures, text
from gamecore.ui.lessons.lesson_2.pictures import listed

SQUARE = "d4"
ONE_FACE = Fraction(1, SIDES)


def events(panel: Panel) -> list[ipywidgets.Widget]:
    def draw() -> None:
        picture.set(pictures.event(most.value))
        working.set(
            prose(
                text.EVENT_WORKING,
                most=most.value,
                faces=listed(FACES[: most.value]),
                rule=over(text.IN_THE_EVENT, text.ALL_OUTCOMES),
                chance=share(most.value, SIDES),
            )
        )

    picture, working, both = picture_and_working()
    most = panel.slider(text.AT_MOST, 2, 1, SIDES, draw)
    draw()
    return [Html(prose(text.EVENTS)), most, both, Html(prose(text.EVENTS_AFTER))]


def number_used(panel: Panel) -> list[ipywidgets.Widget]:
    def draw() -> None:
        square, rolls = picker.square, moves_by_face(picker.square)
        rolled = rolls[roll.value - 1]
        faces = [each.face for each in rolls if each.steps == rolled.steps]
        facts = {"square": square, "face": str(rolled.face), "steps": str(rolled.steps)}
        all_fit = all(each.face == each.steps for each in rolls)
        picker.picture.set(pictures.moves(square, rolled))
        working.set(
            prose(text.FITS if rolled.face == rolled.steps else text.TURNS_OVER, **facts),
            pictures.stacks(square, lit=[rolled.face]),
            prose(
                text.USED_WORKING, faces=dice_row(faces), chance=share(len(faces), SIDES), **facts
            ),
            prose(text.ALL_FAIR if all_fit else text.NOT_FAIR),
        )

    working = Html(style="gc-card gc-half", live=True)
    picker = SquarePicker(panel, SQUARE, draw)
    roll = panel.slider(text.ROLL, 5, 1, SIDES, draw)
    roll.add_class("gc-short")
    draw()
    return [
        Html(prose(text.USED)),
        row(roll, picker.controls),
        row(picker.box, working, style="gc-top"),
    ]


def landing_sum(start: str, end: str) -> Markup:
    """The shares of every roll that leads there, added up."""
    shares = [ONE_FACE / len(each.moves) for each in moves_by_face(start) if end in each.moves]
    terms = [(" + " if at else "", stacked(part)) for at, part in enumerate(shares)]
    return formula(join(terms, " = ") if len(terms) > 1 else None, chance(sum(shares, Fraction())))


def landing(panel: Panel) -> list[ipywidgets.Widget]:
    def draw() -> None:
        square, rolls = picker.square, moves_by_face(picker.square)
        chances = landing_chances(square)
        best = max(reversed(list(chances)), key=chances.__getitem__)
        neighbour = rolls[0].moves[-1]
        words = text.LANDING_PICTURE.format(square=square, chances=board_map.heat_in_words(chances))
        marks = board_map.heat(chances), board_map.frames([best]), board_map.piece(square)
        picker.picture.set(board_map.board(words, marks))
        rows = (
            (each.face, each.steps, len(each.moves), str(ONE_FACE / len(each.moves)))
            for each in rolls
        )
        working.set(
            prose(text.LANDING_SHARE, sixth=stacked(ONE_FACE)),
            table(text.LANDING_HEADINGS, rows),
            prose(text.LIKELIEST, square=best),
            landing_sum(square, best),
            (prose(text.NEIGHBOUR, square=neighbour), landing_sum(square, neighbour))
            if neighbour != best
            else None,
        )

    working = Html(style="gc-card gc-half", live=True)
    picker = SquarePicker(panel, SQUARE, draw)
    draw()
    return [
        Html(prose(text.LANDING)),
        picker.controls,
        row(picker.box, working, style="gc-top"),
        Html(prose(text.LANDING_AFTER)),
    ]
