"""High Noon's rules in words."""

from collections.abc import Iterator

from gamecore.core.language import _, ngettext
from gamecore.drawing.dice import dice_row
from gamecore.high_noon.rules import Rules
from gamecore.ui.games.rules_text import CARD_DIE_SIZE, Card, RulesText, unusual_die


def _steps(rules: Rules) -> Iterator[str]:
    yield from unusual_die(rules.sides)
    if rules.discs:
        yield ngettext(
            "Your **tower** is {count} disc, with your piece on top.",
            "Stack your {count} discs into a **tower**, with your piece on top.",
            rules.discs,
        )
    else:
        yield _("This game has no discs: your **tower** is just your piece.")
    yield _(
        "Leave {distance:g} cm between neighbouring towers. About 30 to 50 cm is usual, and "
        "nearer is easier.",
        distance=rules.distance,
    )
    yield _("The highest roll begins. Tied players roll again.")
    yield _(
        "On your turn, put the die in the place of your piece. **Flick it** at another tower "
        "with your index finger."
    )
    if rules.discs:
        yield _("Any discs that fall off your own tower are lost. We call that a **fumble**.")
    if rules.out_at_zero:
        yield _(
            "If the die touches another tower, that is a **hit**. Its owner gives up as many "
            "discs as the die shows. Whoever has none left is **out**."
        )
    else:
        yield _(
            "If the die touches another tower, that is a **hit**. Its owner gives up as many "
            "discs as the die shows. Whoever has too few is **out**."
        )
    yield _("Put your piece back. Hit or miss, it is the next player’s turn.")
    yield _("The last player left wins.")


def _rulings(rules: Rules) -> Iterator[str]:
    if rules.out_at_zero:
        yield _(
            "No discs means out: that is a house rule. If you fumble your last disc, you are out "
            "and that shot does not count."
        )
    else:
        yield _(
            "With no discs left you are still in. You go on shooting, and the next hit on your "
            "place puts you out."
        )
    yield _("Only the first tower that the die touches pays, even if you aimed at another.")
    yield _("When a player is out, their tower is cleared away. The others stay where they are.")
    yield _("Three towers stand in a triangle with equal sides, and four in a square.")


def _card(rules: Rules) -> Card:
    first, second = 6, 5
    needs = _(
        "For two to four players. You need one die, and {discs} discs and a piece for each player.",
        discs=rules.discs,
    )
    hit = _(
        "This hits a tower of {discs} discs, and leaves it {left}.",
        discs=rules.discs,
        left=rules.discs - first,
    )
    out = _("This hits it next. Its owner cannot pay, and is out.")
    dice = [dice_row([face], size=CARD_DIE_SIZE) for face in (first, second)]
    return needs, [(dice[0], hit), (dice[1], out)]


RULES_TEXT = RulesText(_steps, _rulings, _card)
