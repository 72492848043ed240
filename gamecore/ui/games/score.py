"""The running score of games won at one table."""

from collections.abc import Sequence

from gamecore.core.language import _
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.typeset import fill
from gamecore.ui.games import art


def scoreboard(names: Sequence[str], wins: Sequence[int]) -> Markup:
    entries = [
        tag(
            "span",
            fill(_("{name}: {wins}"), name=name, wins=tag("b", decimal(won))),
            " ",
            style=f"border-color:{colour}",
        )
        for name, won, colour in zip(names, wins, art.SEAT_COLOURS, strict=False)
    ]
    return tag("p", tag("b", _("Games won")), " ", entries)
