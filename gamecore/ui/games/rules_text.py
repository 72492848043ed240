"""A game's rules in words, for the chosen options. The screen and the rule cards show these."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from gamecore.core.language import _
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.typeset import fill
from gamecore.simulation.game import RulesT

USUAL_SIDES = 6
CARD_DIE_SIZE = 36
Card = tuple[str, Sequence[tuple[Markup, str]]]
"""What only the printed card has: what the players need, and an example's pictures and words."""


@dataclass(frozen=True)
class RulesText(Generic[RulesT]):
    steps: Callable[[RulesT], Iterable[str]]
    rulings: Callable[[RulesT], Iterable[str]]
    card: Callable[[RulesT], Card]

    def how_to_play(self, rules: RulesT) -> Markup:
        return tag("ol", _items(self.steps(rules)))

    def our_rulings(self, rules: RulesT, heading: str) -> Markup:
        """What we decided ourselves, said to be ours under a heading of this level."""
        whose = _(
            "These are our decisions, where the game’s own rules are silent or an option changes "
            "them. They are no part of the published game."
        )
        rulings = tag("ul", _items(self.rulings(rules)))
        return join(tag(heading, _("Our rulings")), tag("p", whose), rulings)


def _items(lines: Iterable[str]) -> list[Markup]:
    return [tag("li", fill(line)) for line in lines]


def unusual_die(sides: int) -> Iterator[str]:
    if sides != USUAL_SIDES:
        yield _("In this game a die shows the numbers from 1 to {sides}.", sides=sides)
