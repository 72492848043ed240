"""The Chipsy King board in black and white, large enough to play on."""

from collections.abc import Collection, Sequence

from gamecore.chipsy_king.board import SIZE, SQUARES, coordinates
from gamecore.chipsy_king.rules import Rules
from gamecore.drawing.charts import label, svg
from gamecore.drawing.dice import box
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.prose import prose
from gamecore.errors import OptionError, shown
from gamecore.language import _
from gamecore.ui.teacher.sheets.paper import Printout

CELL, MARGIN = 60, 20
SIDE = SIZE * CELL + 2 * MARGIN


def board_sheet(rules: Rules = Rules(), *, heading: str = "") -> Printout:
    """The board for these rules on one A4 page, with its homes and a circle for each chip."""
    if not isinstance(rules, Rules):
        raise OptionError(_("A board needs a chipsy_king.Rules, not {given}.", given=shown(rules)))
    return Printout("chipsy-king-board", _("Chipsy King"), [board_page(rules)], heading)


def board_page(rules: Rules, title: str = _("Chipsy King")) -> Markup:
    words = _("The board, with chips on {squares}.", squares=", ".join(sorted(rules.chips)))
    page = join(
        tag("h1", title),
        tag("div", drawing(words, rules.homes, rules.chips), class_="board"),
        prose(
            _(
                "Put a chip on every circle: **{chips}** in all. Each of the {players} players "
                "starts at their home."
            ),
            chips=len(rules.chips),
            players=rules.players,
        ),
        prose(_("**Chips block the way.** You may land on a chip, but not cross it."))
        if rules.chips_block
        else None,
        prose(
            _(
                "Stop after **{turns}** turns, counting every player’s, and score the game as it "
                "stands."
            ),
            turns=f"{rules.turn_limit:,}",
        )
        if rules.turn_limit
        else None,
        tag("p", _("This layout is not taken from the published game."), class_="small"),
    )
    return tag("div", page, class_="card")


def drawing(
    description: str, homes: Sequence[str], chips: Collection[str] = (), lettering: int = 14
) -> Markup:
    marks: list[Child] = []
    for square in SQUARES:
        x, y = _centre(square)
        shade = "#fff" if sum(coordinates(square)) % 2 else "#e4e4e4"
        marks.append(box(x - CELL // 2, y - CELL // 2, CELL, CELL, shade, stroke="#000"))
        if square in chips:
            look = {"fill": "#fff", "stroke": "#000", "stroke_width": "2"}
            marks.append(tag("circle", cx=x, cy=y, r=18, data_chip=square, **look))
    for name, home in zip((_("Red"), _("Green"), _("Blue"), _("Yellow")), homes, strict=False):
        x, y = _centre(home)
        frame = box(x - 28, y - 28, 56, 56, "#fff", stroke="#000", stroke_width=4, data_home=home)
        marks += [frame, label(name, x, y - 1, font_weight=700, font_size=15)]
        marks.append(label(_("home"), x, y + 15))
    for square in SQUARES[:: SIZE + 1]:
        x, y = _centre(square)
        marks.append(label(square[0], x, SIDE - 2, font_size=lettering))
        marks.append(label(square[1], MARGIN // 2 - 1, y + 5, font_size=lettering))
    return svg(SIDE - MARGIN + 3, SIDE + 4, description, marks)


def _centre(square: str) -> tuple[int, int]:
    file, rank = coordinates(square)
    return MARGIN + CELL * file + CELL // 2, SIDE - MARGIN - CELL * rank - CELL // 2
