"""Pieces that the three pictures share. A seat always shows its number as well as its colour."""

import math
import random

from gamecore.core.dice import StartRolls
from gamecore.core.language import _
from gamecore.drawing.dice import PIPS
from gamecore.drawing.shapes import LETTER_EM
from gamecore.drawing.shapes import SEAT_COLOURS as SEAT_COLOURS
from gamecore.ui.kit.pen import Pen, Point

SIZE = WIDTH, HEIGHT = 560, 380
DARK = "#26324a"
WHITE = "#fffdf6"
GOLD = "#f4bd45"
SHADOW = "rgba(0,0,0,0.28)"
SHADE = "rgba(38,50,74,0.88)"

_HALF_MEEPLE = ((4, -5), (12, -2), (12, 2), (6, 2), (11, 12), (3, 12), (0, 9))
_MEEPLE = (*_HALF_MEEPLE, *((-x, y) for x, y in reversed(_HALF_MEEPLE)))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def hop(start: Point, end: Point, share: float, height: float) -> Point:
    x, y = between(start, end, share)
    return x, y - height * math.sin(math.pi * share)


def turned(at: Point, turn: float) -> Point:
    """Clockwise on the screen, by so many radians."""
    cos, sin = math.cos(turn), math.sin(turn)
    return at[0] * cos - at[1] * sin, at[0] * sin + at[1] * cos


def stage(progress: float, start: float, end: float) -> float:
    """How far the part of an animation from `start` to `end` has come, slowing down at its end."""
    share = min(1.0, max(0.0, (progress - start) / (end - start)))
    return 1 - (1 - share) ** 2


def die(
    pen: Pen,
    at: Point,
    size: float,
    face: int | None,
    sides: int,
    turn: float = 0,
    fill: str = WHITE,
) -> None:
    """Pips on an ordinary die, numerals on one with more sides, and "?" before it is rolled."""
    with pen.placed(at, turn, size / 40):
        pen.box((-19, -17), (40, 40), SHADOW)
        pen.box((-20, -20), (40, 40), fill, DARK, 2.2)
        if face and sides <= len(PIPS):
            pen.circles([(10 * x, 10 * y) for x, y in PIPS[face]], 5.5 if face == 1 else 4, DARK)
        else:
            pen.text(str(face or "?"), (0, 2), 24, DARK)


def tumbling_die(
    pen: Pen, at: Point, size: float, sides: int, share: float, which: int = 0
) -> None:
    """A die on its way. Its faces are for show and give nothing away."""
    show = random.Random(which * 100 + int(share * 9))
    lift = abs(math.sin(share * 7 + which)) * (1 - share) * size / 2
    turn = (1 - share) * (5 if which % 2 else -4)
    die(pen, (at[0], at[1] - lift), size, show.randint(1, sides), sides, turn)


def meeple(pen: Pen, at: Point, height: float, seat: int) -> None:
    with pen.placed(at, scale=height / 27):
        pen.polygon(_MEEPLE, SEAT_COLOURS[seat], DARK)
        pen.circle((0, -9), 5.5, SEAT_COLOURS[seat], DARK)
        pen.text(str(seat + 1), (0, 3), 11, DARK)


def crown(pen: Pen, at: Point, height: float) -> None:
    """For a meeple of this height that stands there."""
    with pen.placed(at, scale=height / 54):
        points = ((-11, 0), (-14, -15), (-6, -8), (0, -18), (6, -8), (14, -15), (11, 0))
        pen.polygon([(x, y - 25) for x, y in points], GOLD, DARK, 2)


def burst(pen: Pen, at: Point, reach: float) -> None:
    rays = (turned((0, reach / (1 + ray % 2)), math.tau * ray / 14) for ray in range(14))
    pen.polygon([(at[0] + x, at[1] + y) for x, y in rays], "#fff27a", "#e07b00")


def tag_line(
    pen: Pen,
    words: str,
    at: Point,
    size: float = 16,
    fill: str = SHADE,
    ink: str = WHITE,
    widest: float = WIDTH - 16,
) -> None:
    """Words on a plate of their own, kept inside the picture."""
    width = min(widest, size * (LETTER_EM * len(words) + 1.4))
    x = min(max(at[0], width / 2 + 4), WIDTH - width / 2 - 4)
    pen.box(
        (x - width / 2, at[1] - size * 0.8), (width, size * 1.6), fill, DARK, rounding=size * 0.8
    )
    pen.text(words, (x, at[1] + 1), size, ink, within=width - size / 2)


def start_roll(pen: Pen, rolls: StartRolls, sides: int, head: Point, per_row: int) -> None:
    """The deciding round of the roll for who starts, on a card that hangs from `head`."""
    if not rolls:
        return
    faces = rolls[-1]
    columns, rows = min(per_row, len(faces)), math.ceil(len(faces) / per_row)
    width, height = 60 * columns + 8, 32 * rows + 28
    left, top = head[0] - width / 2, head[1]
    pen.box((left, top), (width, height), SHADE)
    pen.text(_("Who starts?"), (head[0], top + 14), 13, WHITE)
    highest = max(face for _seat, face in faces)
    for at, (seat, face) in enumerate(faces):
        x, y = left + 20 + 60 * (at % per_row), top + 41 + 32 * (at // per_row)
        meeple(pen, (x, y + 1), 24, seat)
        die(pen, (x + 26, y), 24, face, sides, fill=GOLD if face == highest else WHITE)


def banner(pen: Pen, words: str, winners: tuple[int, ...], at: Point) -> None:
    """It leaves the last move in sight."""
    scatter, (middle, y) = random.Random(1), at
    for colour in SEAT_COLOURS:
        spots = [(scatter.uniform(8, WIDTH - 8), scatter.uniform(8, HEIGHT - 8)) for _n in range(7)]
        pen.circles(spots, 3.5, colour)
    left, taken = middle - 150, 12 + 38 * len(winners)
    pen.box((left + 4, y - 28), (300, 64), SHADOW, rounding=16)
    pen.box((left, y - 32), (300, 64), WHITE, DARK, 3, rounding=16)
    pen.text(words, (middle + taken / 2 - 4, y + 2), 27, DARK, within=284 - taken)
    for place, seat in enumerate(winners):
        meeple(pen, spot := (left + 32 + 38 * place, y + 7), 38, seat)
        crown(pen, spot, 38)
