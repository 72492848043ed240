"""How each game's `State` draws itself in a notebook. Seats are numbered as in the code."""

from collections.abc import Collection, Sequence

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.core.display import Output, draw
from gamecore.core.language import _, ngettext
from gamecore.drawing import board
from gamecore.drawing.dice import die
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.output import picture
from gamecore.drawing.shapes import BLUE, INK, RED, SEAT_COLOURS, SOFT, box, label, svg

LINE_HEIGHT = 26


@draw.register
def _race(state: run_for_it.State) -> Output:
    scores, run, seat, winners = state.scores, state.run, state.seat, state.winners
    points = [ngettext("{count} point", "{count} points", score) for score in scores]
    said = _("The run so far:") if run else _("No run yet.")
    top = LINE_HEIGHT * len(scores) + 12
    dice = [die(face, 30 * face + 84, top, 26, BLUE) for face in range(1, run + 1)]
    marks = [
        _seats(points, seat, winners, 0),
        None if winners else label(said, 8, top + 18, "start", SOFT),
        dice,
    ]
    return _image(max(280, 30 * run + 120), top + (0 if winners else 34), points, marks)


@draw.register
def _towers(state: high_noon.State) -> Output:
    towers, seat, winners = state.towers, state.seat, state.winners
    discs = [
        _("out") if each is None else ngettext("{count} disc", "{count} discs", each)
        for each in towers
    ]
    floor = max(LINE_HEIGHT * len(towers) - 10, 6 * max(each or 0 for each in towers) + 40)
    marks: list[Child] = [_seats(discs, seat, winners, 0)]
    for at, tower in enumerate(towers):
        x = 290 + 56 * at
        marks += [box(x, floor - 6 * (n + 1), 36, 5, RED, rx=2) for n in range(tower or 0)]
        if tower is not None:
            marks.append(board.pawn(x + 18, floor - 6 * tower - 16, at))
        marks.append(label(at, x + 18, floor + 16, fill=SOFT))
    return _image(290 + 56 * len(towers), floor + 22, discs, marks)


@draw.register
def _board(state: chipsy_king.State) -> Output:
    pieces, scores, roll = state.pieces, state.scores, state.roll
    held = [ngettext("{count} chip", "{count} chips", score) for score in scores]
    left, top = board.SIDE + 4, LINE_HEIGHT * len(scores) + 16
    marks: list[Child] = [
        board.board(
            "", board.chips(state.chips), map(board.piece, pieces, range(len(pieces)))
        ).children,
        _seats(held, state.seat, state.winners, left),
    ]
    if roll:
        rolled = label(_("Rolled:"), left + 8, top + 22, "start", SOFT)
        marks += [rolled, die(roll, left + 70, top, 34)]
    return _image(left + 270, board.SIDE, held, marks)


def _seats(holdings: Sequence[str], seat: int, winners: Collection[int], left: int) -> list[Markup]:
    lines = []
    for at, holding in enumerate(holdings):
        y, stands_out = LINE_HEIGHT * at + 20, at in winners if winners else at == seat
        words = _("Seat {seat}: {holding}")
        if stands_out:
            won = _("Seat {seat}: {holding}, has won")
            words = won if winners else _("Seat {seat}: {holding}, to play")
        weight = 700 if stands_out else None
        lines += [
            tag("circle", cx=left + 15, cy=y - 4, r=7, fill=SEAT_COLOURS[at], stroke=INK),
            label(
                words.format(seat=at, holding=holding), left + 30, y, "start", font_weight=weight
            ),
        ]
    return lines


def _image(width: int, height: int, holdings: Sequence[str], marks: Child) -> Output:
    return picture(svg(width, height, "; ".join(holdings), marks))
