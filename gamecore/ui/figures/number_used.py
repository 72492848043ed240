"""A die's six faces, sorted by the move that they lead to."""

from collections.abc import Collection

from gamecore.chipsy_king.lone_piece import moves_by_face, number_used
from gamecore.chipsy_king.odds import FACES
from gamecore.chipsy_king.rules import SIDES, Rolled
from gamecore.core.language import _, pgettext
from gamecore.core.numbers import share
from gamecore.drawing import board
from gamecore.drawing.dice import dice_row, die
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE, LINE, ORANGE, box, label, svg
from gamecore.drawing.typeset import fill
from gamecore.ui.figures.square_picker import picked_square
from gamecore.ui.figures.view import Shown, View, redrawn

MOVE_COLOUR = "#1b5fb4"


def sorted_faces(square: str, lit: Collection[int] = ()) -> Markup:
    """Each face on the number that a lone piece on this square uses. Faces in `lit` stand out."""
    rolls, marks = moves_by_face(square), list[Child]()
    for steps in FACES:
        faces, x = [rolled.face for rolled in rolls if rolled.steps == steps], 70 + 49 * steps
        for height, face in enumerate(faces):
            colour = BLUE if face == steps else ORANGE
            marks.append(die(face, x - 19, 46 - 42 * height, 38, colour if face in lit else None))
        marks += [
            label(steps, x, 108, font_size=17, font_weight="bold"),
            label(f"{len(faces)}/{SIDES}" if faces else "0", x, 130, font_size=14),
        ]
    uses = (_("Face {face} uses {steps}.", face=each.face, steps=each.steps) for each in rolls)
    return svg(
        390,
        136,
        " ".join([_("The six faces, sorted by the number used."), *uses]),
        box(94, 88, 294, 2, LINE),
        label(_("Number used"), 0, 107, "start"),
        label(pgettext("short", "Probability"), 0, 130, "start"),
        marks,
    )


@redrawn
def roll_to_move(view: View, square: str) -> Shown:
    """The moves that a roll allows from any square, and the chance of the number that it uses."""
    face, square = view.slider(_("Your roll"), 5, 1, SIDES), picked_square(view, square)
    rolls = moves_by_face(square)
    rolled = rolls[face - 1]
    faces = [each.face for each in rolls if each.steps == rolled.steps]
    said = (
        _("On {square}, a {face} fits on the board. The number used is **{steps}**.")
        if rolled.face == rolled.steps
        else _(
            "On {square}, a {face} does not fit. The die turns over, so the number used is "
            "**{steps}**."
        )
    )
    leading = _("Faces that lead to a {steps}: {faces}")
    chance = _("> Probability of using a {steps} = {chance}")
    if len(number_used(square)) == SIDES:
        ending = _("Here every roll fits, so all six numbers are equally likely.")
    else:
        ending = _("The die is fair. But from here, the numbers used are **not** equally likely.")
    return _moves(square, rolled), (
        prose(said.format(square=square, face=face, steps=rolled.steps)),
        sorted_faces(square, lit=[face]),
        tag("p", fill(leading, steps=rolled.steps, faces=dice_row(faces))),
        prose(chance.format(steps=rolled.steps, chance=share(len(faces), SIDES)), ending),
    )


def _moves(square: str, rolled: Rolled) -> Markup:
    start = "M{} {}".format(*board.centre(square))
    ends = [board.centre(end) for end in rolled.moves]
    rays = "".join(f"{start}L{x} {y}" for x, y in ends)
    words = _("The board. From {square}, the number {steps} can take the piece to {moves}.")
    return board.board(
        words.format(square=square, steps=rolled.steps, moves=", ".join(rolled.moves)),
        tag("path", d=rays, stroke=MOVE_COLOUR, stroke_width=2.5, stroke_opacity=0.5),
        (tag("circle", cx=x, cy=y, r=13, fill=MOVE_COLOUR) for x, y in ends),
        (label(rolled.steps, x, y + 5, fill="#fff", font_weight="bold") for x, y in ends),
        board.piece(square),
    )
