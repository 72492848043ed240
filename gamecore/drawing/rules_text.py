"""Each game's rules in words, for the chosen options. The screen and the rule cards show these."""

from collections.abc import Iterable, Iterator

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.chipsy_king.rules import KNIGHT_FACE
from gamecore.core.language import _, ngettext
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.typeset import fill
from gamecore.run_for_it.rules import EQUAL_DICE_FOR_RETRY

GameRules = run_for_it.Rules | high_noon.Rules | chipsy_king.Rules
USUAL_SIDES = 6


def how_to_play(rules: GameRules) -> Markup:
    """The numbered rules."""
    return tag("ol", _items(_words(rules)[0]))


def our_rulings(rules: GameRules, heading: str) -> Markup:
    """What we decided ourselves, said to be ours under a heading of this level."""
    whose = _(
        "These are our decisions, where the game’s own rules are silent or an option changes "
        "them. They are no part of the published game."
    )
    return join(
        tag(heading, _("Our rulings")), tag("p", whose), tag("ul", _items(_words(rules)[1]))
    )


def _items(lines: Iterable[str]) -> list[Markup]:
    return [tag("li", fill(line)) for line in lines]


def _words(rules: GameRules) -> tuple[Iterator[str], Iterator[str]]:
    if isinstance(rules, run_for_it.Rules):
        return _run_for_it(rules), _run_for_it_rulings(rules)
    if isinstance(rules, high_noon.Rules):
        return _high_noon(rules), _high_noon_rulings(rules)
    return _chipsy_king(rules), _chipsy_king_rulings(rules)


def _unusual_die(sides: int) -> Iterator[str]:
    if sides != USUAL_SIDES:
        yield _("In this game a die shows the numbers from 1 to {sides}.", sides=sides)


def _run_for_it(rules: run_for_it.Rules) -> Iterator[str]:
    yield from _unusual_die(rules.sides)
    yield _("Everyone rolls one die. The highest begins.")
    if rules.dice == 1:
        yield _(
            "On your turn, roll the die. **You need a 1.** Without one, you score nothing and "
            "your turn is over."
        )
    else:
        yield _(
            "On your turn, roll all {count} dice. **You need a 1.** Without one, you score "
            "nothing and your turn is over.",
            count=rules.dice,
        )
    if rules.retries != 0 and rules.dice >= EQUAL_DICE_FOR_RETRY:
        yield _(
            "**A retry:** if that roll has no 1 but at least {equal} equal dice, roll again.",
            equal=EQUAL_DICE_FOR_RETRY,
        )
    if rules.complete_run == 1:
        yield ngettext(
            "A 1 scores {count} point, and ends your turn.",
            "A 1 scores {count} points, and ends your turn.",
            rules.points_per_die,
        )
    else:
        yield _(
            "Set the 1 aside, with the numbers that follow it, as long as there is no gap. That "
            "is your **run**."
        )
        yield ngettext(
            "Now choose. **Bank:** score {count} point for each die in your run, and end your "
            "turn. **Or roll** the dice that are left.",
            "Now choose. **Bank:** score {count} points for each die in your run, and end your "
            "turn. **Or roll** the dice that are left.",
            rules.points_per_die,
        )
        yield _(
            "If they show the next number, your run grows and you choose again. If not, you score "
            "nothing this turn."
        )
    yield ngettext(
        "The first to reach **{count} point** wins.",
        "The first to reach **{count} points** wins.",
        rules.target,
    )


def _run_for_it_rulings(rules: run_for_it.Rules) -> Iterator[str]:
    yield _("If the highest roll is tied, only those players roll again.")
    if rules.retries == 0 or rules.dice < EQUAL_DICE_FOR_RETRY:
        yield _("This game has no retries.")
    elif rules.retries is None:
        yield _("A turn has as many retries as it earns, but none once its run has begun.")
    else:
        yield ngettext(
            "A turn has at most {count} retry, and none once its run has begun.",
            "A turn has at most {count} retries, and none once its run has begun.",
            rules.retries,
        )
    if rules.complete_run > 1:
        yield _(
            "Every die that continues your run is set aside. A die beyond a gap is rolled again."
        )
        yield _(
            "A run from 1 to {last} is complete, and is banked at once.", last=rules.complete_run
        )
    yield _(
        "The game ends as soon as someone reaches or passes the target, even in the middle of a "
        "round."
    )


def _high_noon(rules: high_noon.Rules) -> Iterator[str]:
    yield from _unusual_die(rules.sides)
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


def _high_noon_rulings(rules: high_noon.Rules) -> Iterator[str]:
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


def _chipsy_king(rules: chipsy_king.Rules) -> Iterator[str]:
    if rules.layout == chipsy_king.PRESETS["classic"].layout:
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


def _chipsy_king_rulings(rules: chipsy_king.Rules) -> Iterator[str]:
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
