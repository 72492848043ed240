"""What pupils fill in during a worksheet's Explain step."""

from collections.abc import Callable, Sequence

from gamecore.chipsy_king import Rules
from gamecore.drawing.charts import label, share, svg
from gamecore.drawing.dice import box, dice_row
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.language import _
from gamecore.ui.teacher.figures import SIDES, second_roll_counts
from gamecore.ui.teacher.sheets import board
from gamecore.ui.teacher.sheets.paper import form

FACES = range(1, SIDES + 1)


def two_dice() -> Markup:
    dice = [dice_row([face], size=20) for face in FACES]
    head = tag("tr", tag("td"), (tag("td", die) for die in dice))
    rows = (tag("tr", tag("td", die), [tag("td")] * SIDES) for die in dice)
    return tag("table", head, rows, class_="form")


def numbers_used() -> Markup:
    return form((_("Face"), _("Number used")), ([dice_row([face], size=20)] for face in FACES))


def tree(steps: Sequence[Sequence[str]]) -> Markup:
    """A box on each branch for its chance, and one at the end of each path."""

    def branch(x: int, y: int, to_y: int, words: str) -> list[Markup]:
        return [
            tag("path", d=f"M{x} {y}L{x + 60} {to_y}", stroke="#000"),
            box(x + 16, (y + to_y) / 2 - 14, 30, 28, "#fff", stroke="#000", rx=4),
            label(words, x + 63, to_y + 4, "start"),
        ]

    marks: list[Child] = []
    for first, y in zip(steps[0], (52, 162), strict=True):
        marks += branch(2, 107, y, first)
        for second, end in zip(steps[1], (y - 34, y + 34), strict=True):
            marks += branch(96, y, end, second)
            marks.append(box(192, end - 15, 42, 30, "#fff", stroke="#000", stroke_width=2))
    return svg(236, 214, _("A tree with two steps, and boxes for its chances."), marks)


def points_table() -> Markup:
    """The rolls that score nothing are left for the pupil to count."""
    rows: list[list[Child]] = [
        [points, rolls if points else None] for points, rolls in second_roll_counts().items()
    ]
    return form((_("Points"), _("Rolls"), _("Points × rolls")), [*rows, [_("Sum")]])


def scale() -> Markup:
    marks: list[Child] = [tag("path", d="M60 10V230", stroke="#000")]
    for step in range(21):
        y, numbered = 230 - 11 * step, step % 2 == 0
        marks.append(tag("path", d=f"M{52 if numbered else 56} {y}H60", stroke="#000"))
        if numbered:
            marks.append(tag("path", d=f"M60 {y}H200", stroke="#aaa", stroke_dasharray="1 3"))
            marks.append(label(share(step / 20), 48, y + 4, "end"))
    return svg(236, 240, _("A scale for the share of races that Bank-at-3 wins."), marks)


DRAWINGS: dict[int, Callable[[], Markup]] = {
    1: two_dice,
    2: numbers_used,
    3: lambda: tree(((_("a 1"), _("no 1")), (_("a 2"), _("no 2")))),
    4: lambda: tree(((_("hit"), _("miss")), (_("hit"), _("miss")))),
    5: points_table,
    6: two_dice,
    7: scale,
    8: lambda: board.drawing(_("An empty board with the two homes."), Rules().homes, lettering=22),
}
