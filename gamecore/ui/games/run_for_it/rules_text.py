"""Run For It's rules in words."""

from collections.abc import Iterator

from gamecore.core.language import _, ngettext
from gamecore.drawing.dice import dice_row
from gamecore.run_for_it.rules import EQUAL_DICE_FOR_RETRY, Rules
from gamecore.ui.games.rules_text import CARD_DIE_SIZE, Card, RulesText, unusual_die

KEPT = "#000"


def _steps(rules: Rules) -> Iterator[str]:
    yield from unusual_die(rules.sides)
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


def _rulings(rules: Rules) -> Iterator[str]:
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


def _card(rules: Rules) -> Card:
    needs = _("For two or more players. You need {dice} dice and a score sheet.", dice=rules.dice)
    first = _("You set aside 1, 2 and 3, and roll the other three.")
    then = _("The 4 joins your run. You bank {points} points.", points=4 * rules.points_per_die)
    return needs, [
        (dice_row([1, 2, 3, 5, 5, 6], [1, 2, 3], CARD_DIE_SIZE, KEPT), first),
        (dice_row([1, 3, 4], [4], CARD_DIE_SIZE, KEPT), then),
    ]


RULES_TEXT = RulesText(_steps, _rulings, _card)
