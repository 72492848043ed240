"""What pupils fill in on a worksheet. Give one to `lesson.on_paper` as its `drawing`."""

from collections.abc import Iterable, Sequence

from gamecore.chipsy_king import Rules
from gamecore.drawing import board as board_drawing
from gamecore.drawing.charts import label, svg
from gamecore.drawing.dice import box, dice_row
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.numbers import round_percent
from gamecore.language import _
from gamecore.ui.teacher.sheets.paper import form

__all__ = ["board", "scale", "table", "tree", "two_dice"]


def table(headings: Sequence[Child], rows: Iterable[Sequence[Child]]) -> Markup:
    """A table to write in. A short row is filled up with empty cells."""
    return form(headings, rows)


def two_dice() -> Markup:
    """A square for each way in which two dice can land."""
    dice = [dice_row([face], size=20) for face in range(1, 7)]
    return form([tag("td"), *dice], ([die] for die in dice))


def tree(first: Sequence[str], second: Sequence[str]) -> Markup:
    """Two steps with two branches each, and boxes for their chances."""

    def branch(x: int, y: int, to_y: int, words: str) -> list[Markup]:
        return [
            tag("path", d=f"M{x} {y}L{x + 60} {to_y}", stroke="#000"),
            box(x + 16, (y + to_y) / 2 - 14, 30, 28, "#fff", stroke="#000", rx=4),
            label(words, x + 63, to_y + 4, "start"),
        ]

    marks: list[Child] = []
    for one, y in zip(first, (52, 162), strict=True):
        marks += branch(2, 107, y, one)
        for other, end in zip(second, (y - 34, y + 34), strict=True):
            marks += branch(96, y, end, other)
            marks.append(box(192, end - 15, 42, 30, "#fff", stroke="#000", stroke_width=2))
    return svg(236, 214, _("A tree with two steps, and boxes for its chances."), marks)


def scale() -> Markup:
    """An upright scale from 0% to 100%."""
    marks: list[Child] = [tag("path", d="M60 10V230", stroke="#000")]
    for step in range(21):
        y, numbered = 230 - 11 * step, step % 2 == 0
        marks.append(tag("path", d=f"M{52 if numbered else 56} {y}H60", stroke="#000"))
        if numbered:
            marks.append(tag("path", d=f"M60 {y}H200", stroke="#aaa", stroke_dasharray="1 3"))
            marks.append(label(round_percent(step / 20), 48, y + 4, "end"))
    return svg(236, 240, _("A scale for a share."), marks)


def board() -> Markup:
    """Chipsy King's board with two homes and no chips."""
    return board_drawing.blank(_("An empty board with the two homes."), Rules().homes)
