"""What pupils fill in on a worksheet. Give one to `lesson.on_paper` as its `drawing`."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from gamecore.chipsy_king import Rules
from gamecore.core.errors import whole_number
from gamecore.core.language import _
from gamecore.core.numbers import decimal, round_percent
from gamecore.drawing import board as board_drawing
from gamecore.drawing.dice import dice_row
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.shapes import label, svg
from gamecore.probability.devices import Bag
from gamecore.probability.experiment import Experiment, paths_of
from gamecore.ui.figures.fill_in_questions import fill_in_tree
from gamecore.ui.figures.venn_diagrams import circles
from gamecore.ui.teacher.sheets.paper import form

__all__ = ["board", "number_lines", "scale", "table", "tree", "two_dice", "venn"]

MOST_MARKS = 200


def table(headings: Sequence[Child], rows: Iterable[Sequence[Child]]) -> Markup:
    """A table to write in. A short row is filled up with empty cells."""
    return form(headings, rows)


def two_dice() -> Markup:
    """A square for each way in which two dice can land."""
    dice = [dice_row([face], size=20) for face in range(1, 7)]
    return form([tag("td"), *dice], ([die] for die in dice))


def tree(first: tuple[str, str], second: tuple[str, str]) -> Markup:
    """Two steps with two branches each, and boxes for their chances."""
    stages = Experiment(Bag(first), Bag(second))
    return fill_in_tree("…", stages, paths=[*paths_of(stages)]).picture or Markup()


def scale() -> Markup:
    """An upright scale from 0% to 100%."""
    marks: list[Child] = [tag("path", d="M60 10V230", stroke="#000")]
    for step in range(21):
        y, numbered = 230 - 11 * step, step % 2 == 0
        marks.append(tag("path", d=f"M{52 if numbered else 56} {y}H60", stroke="#000"))
        if numbered:
            marks.append(tag("path", d=f"M60 {y}H200", stroke="#aaa", stroke_dasharray="1 3"))
            marks.append(label(round_percent(step / 20), 48, y + 4, "end"))
    return svg(236, 240, _("A scale for a proportion."), marks)


def number_lines(
    names: Annotated[Sequence[str], 1, 100], highest: Annotated[int, 1, 10**9], step: int
) -> Markup:
    """A line from 0 for each name, with room for dots above it and a box plot below."""
    whole_number("step", step, -(-highest // MOST_MARKS), highest)
    marks: list[Child] = []
    for at, name in enumerate(names):
        y = 80 + 130 * at
        marks += [
            label(name, 2, y - 68, "start", font_weight=700),
            tag("path", d=f"M2 {y}H278", stroke="#000"),
        ]
        for value in range(0, highest + 1, step):
            x = 14 + 250 * value / highest
            marks += [
                tag("path", d=f"M{x:.1f} {y}v5", stroke="#000"),
                label(decimal(value), x, y + 18),
            ]
    return svg(280, 130 * len(names), _("Number lines to draw on."), marks)


def venn(first: str, second: str) -> Markup:
    """Two overlapping circles in a frame."""
    return circles(first, second, _("An empty Venn diagram."))


def board() -> Markup:
    """Chipsy King's board with two homes and no chips."""
    return board_drawing.blank(_("An empty board with the two homes."), Rules().homes)
