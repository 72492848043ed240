"""Faces grouped into an event, sorted by the number used, and moves on the board."""

from collections.abc import Collection, Iterable

from gamecore.chipsy_king.lone_piece import moves_by_face
from gamecore.chipsy_king.odds import FACES
from gamecore.chipsy_king.rules import SIDES, Rolled
from gamecore.drawing import board as board_map
from gamecore.drawing.charts import BLUE, INK, LINE, ORANGE, SOFT, label, svg
from gamecore.drawing.dice import box, die
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.ui.lessons.lesson_2 import text

MOVE_COLOUR = "#1b5fb4"


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def event(most: int) -> Markup:
    dice = (die(face, 64 * face - 40, 46, 50, BLUE if face <= most else None) for face in FACES)
    return svg(
        420,
        140,
        text.EVENT_PICTURE.format(faces=listed(FACES[:most])),
        box(4, 4, 412, 114, "none", rx=18, stroke=SOFT, stroke_dasharray="6 4"),
        box(15, 14, 64 * most + 4, 94, BLUE, rx=14, fill_opacity=0.15, stroke=BLUE),
        label(text.THE_EVENT, 17 + 32 * most, 34),
        label(text.SAMPLE_SPACE, 210, 135, fill=SOFT),
        dice,
    )


def stacks(square: str, lit: Collection[int] = ()) -> Markup:
    """Each face lies on the number that it makes the piece use: a bar chart made of dice."""
    rolls, parts = moves_by_face(square), list[Child]()
    for steps in FACES:
        faces, x = [rolled.face for rolled in rolls if rolled.steps == steps], 70 + 49 * steps
        for height, face in enumerate(faces):
            colour = BLUE if face == steps else ORANGE
            parts.append(die(face, x - 19, 46 - 42 * height, 38, colour if face in lit else None))
        parts += [
            label(steps, x, 108, font_size=17, font_weight="bold"),
            label(f"{len(faces)}/{SIDES}" if faces else "0", x, 130, font_size=14),
        ]
    words = "; ".join(text.FACE_USES.format(face=r.face, steps=r.steps) for r in rolls)
    return svg(
        390,
        136,
        text.STACKS_PICTURE.format(stacks=words),
        box(94, 88, 294, 2, LINE),
        label(text.NUMBER_USED, 0, 107, "start", INK),
        label(text.CHANCE, 0, 130, "start", INK),
        parts,
    )


def moves(square: str, rolled: Rolled) -> Markup:
    start = "M{} {}".format(*board_map.centre(square))
    ends = [board_map.centre(end) for end in rolled.moves]
    rays = "".join(f"{start}L{x} {y}" for x, y in ends)
    return board_map.board(
        text.MOVES_PICTURE.format(square=square, steps=rolled.steps, moves=listed(rolled.moves)),
        tag("path", d=rays, stroke=MOVE_COLOUR, stroke_width=2.5, stroke_opacity=0.5),
        (tag("circle", cx=x, cy=y, r=13, fill=MOVE_COLOUR) for x, y in ends),
        (label(rolled.steps, x, y + 5, fill="#fff", font_weight="bold") for x, y in ends),
        board_map.piece(square),
    )
