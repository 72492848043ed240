"""Chipsy King's rules in words."""

from collections.abc import Iterator

from gamecore.chipsy_king.lone_piece import moves_by_face
from gamecore.chipsy_king.rules import KNIGHT_FACE, PRESETS, Rules
from gamecore.core.language import _, ngettext
from gamecore.drawing.board import diagram, frames, piece
from gamecore.ui.games.rules_text import Card, RulesText

CORNER = "a1"


def _steps(rules: Rules) -> Iterator[str]:
    if rules.layout == PRESETS["classic"].layout:
        # The rule card has these words, and lies beside other boards too.
        yield _("Lay out the chips. The classic board has {chips}.", chips=len(rules.chips))
    else:
        yield ngettext("Lay out {count} chip.", "Lay out {count} chips.", len(rules.chips))
    yield _("Your piece starts in its corner, which is your **home**.")
    if rules.chips_block:
        yield _(
            "Roll, and move **exactly** that many squares in one line, straight or diagonal. You "
            "may cross neither a piece nor a chip."
        )
    else:
        yield _(
            "Roll, and move **exactly** that many squares in one line, straight or diagonal. You "
            "may not cross a piece."
        )
    yield _(
        "With a {knight} you may jump like a chess knight instead: two squares straight, then "
        "one sideways.",
        knight=KNIGHT_FACE,
    )
    yield _(
        "If you cannot move, **turn the die over** and use that number. If that fails too, you "
        "miss the turn."
    )
    yield _("Land on a **chip** to take it.")
    yield _(
        "Land on another player’s **home** to conquer it and take one of their chips. This works "
        "once for each opponent."
    )
    yield _(
        "Land on another **piece** to capture it and send it home. Roll again, and take that many "
        "chips from its owner. You may not do this while any other piece, even yours, stands on "
        "its home."
    )
    if rules.turn_limit:
        yield ngettext(
            "The game ends after **{count:,} turn**.",
            "The game ends after **{count:,} turns** of all players together, or sooner if the "
            "board has no chips left.",
            rules.turn_limit,
        )
    else:
        yield _("The game ends when the board has no chips left.")
    yield _("**Most chips wins.** In a tie, most homes conquered wins.")


def _rulings(rules: Rules) -> Iterator[str]:
    yield _(
        "The highest roll begins. The layouts and the choice of corners on our boards are ours."
    )
    if rules.chips_block:
        yield _("Chips block the way as pieces do, but you may land on them.")
    else:
        yield _("Only pieces block the way, unless a board says that chips do too.")
    yield _("If you can move, you must. You cannot choose to turn the die over.")
    yield _(
        "The knight’s jump needs a rolled {knight}. A die that is turned over does not give it.",
        knight=KNIGHT_FACE,
    )
    yield _(
        "Nobody loses more chips than they have. A home is conquered even if its owner has none."
    )
    yield _("A piece at its own home is safe: nobody can land there.")
    yield _(
        "If a piece stands on a third player’s home, you conquer the home first and then send "
        "the piece back."
    )
    yield _("Players who are level on chips and on homes share the win.")
    yield _("A turn limit is our option for a short game, which is then scored as it stands.")


def _card(rules: Rules) -> Card:
    needs = _(
        "For two to four players. You need a board, one die, a piece each and up to {chips} chips.",
        chips=len(rules.chips),
    )
    jump = _(
        "With a {knight}, the piece on {square} can move to any framed square.",
        knight=KNIGHT_FACE,
        square=CORNER,
    )
    reach = frames(moves_by_face(CORNER)[KNIGHT_FACE - 1].moves)
    return needs, [(diagram(jump, piece(CORNER), reach), jump)]


RULES_TEXT = RulesText(_steps, _rulings, _card)
