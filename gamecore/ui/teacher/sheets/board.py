"""The Chipsy King board in black and white, large enough to play on."""

from gamecore.chipsy_king.rules import Rules
from gamecore.core.language import _, ngettext
from gamecore.drawing.board import blank
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.prose import prose
from gamecore.ui.teacher.sheets.paper import Printout


def board_sheet(rules: Rules = Rules(), *, heading: str = "") -> Printout:
    """The board for these rules on one A4 page, with its homes and a circle for each chip."""
    return Printout("chipsy-king-board", _("Chipsy King"), [board_page(rules)], heading)


def board_page(rules: Rules, title: str | None = None) -> Markup:
    words = _("The board, with chips on {squares}.", squares=", ".join(sorted(rules.chips)))
    setting_up = _(
        "Put a chip on every circle: **{chips}** in all. Each of the {players} players starts at "
        "their home."
    )
    page = [
        tag("h1", title or _("Chipsy King")),
        tag("div", blank(words, rules.homes, rules.chips), class_="board"),
        prose(setting_up.format(chips=len(rules.chips), players=rules.players)),
    ]
    if rules.chips_block:
        page.append(prose(_("**Chips block the way.** You may land on a chip, but not cross it.")))
    if rules.turn_limit:
        stop = ngettext(
            "Stop after **{count:,}** turn, and score the game as it stands.",
            "Stop after **{count:,}** turns, counting every player’s, and score the game as it "
            "stands.",
            rules.turn_limit,
        )
        page.append(prose(stop))
    ours = tag("p", _("This layout is not taken from the published game."), class_="small")
    return tag("div", page, ours, class_="card")
