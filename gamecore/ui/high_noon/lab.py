"""The questions of High Noon's lab."""

from collections import Counter
from collections.abc import Sequence

import ipywidgets

from gamecore.dice import Dice
from gamecore.drawing.markup import Child, tag
from gamecore.drawing.numbers import percent
from gamecore.drawing.typeset import note
from gamecore.high_noon import (
    AimAt,
    best_length,
    hit_chance,
    hits_to_eliminate,
    mean_turns_to_eliminate,
    simulate_games,
    win_chances,
)
from gamecore.high_noon.rules import Rules, after_loss
from gamecore.language import _
from gamecore.results import Results
from gamecore.ui.kit.panel import Action
from gamecore.ui.table.lab import Bars, Progress, Question, WhoWins


class Showdown(WhoWins[Rules]):
    def controls(self, changed: Action) -> list[ipywidgets.Widget]:
        aims = [
            (label, aim)
            for aim, label in {
                "most_accurate": _("the best shot"),
                "lowest_tower": _("the lowest tower"),
                "next_seat": _("the next seat"),
            }.items()
        ]
        self._aim = self.panel.dropdown(_("Everyone aims at"), aims, AimAt().aim, changed)
        return [self._aim]

    def chances(self, rules: Rules) -> tuple[Sequence[float], Child]:
        chances = win_chances(rules, aim=self._aim.value)
        hit = percent(hit_chance(rules.distance, rules.shooters[0]))
        comment = _(
            "Player 1 hits a neighbour with a chance of {hit}, and wins {chance} of games.",
            hit=hit,
            chance=percent(chances[0]),
        )
        return chances, [
            tag("p", comment),
            note(
                _(
                    "These chances come from our flick model. Its settings are assumptions, not "
                    "measurements."
                )
            ),
        ]

    def games(self, rules: Rules, n: int, seed: int, progress: Progress) -> Results:
        bots = [AimAt(self._aim.value)] * rules.players
        return simulate_games(rules, bots, n, seed=seed, first=0, progress=progress)


class HitsNeeded(Question[Rules]):
    title = _("How many hits put a tower out?")
    across = _("Hits needed")

    def controls(self, changed: Action) -> list[ipywidgets.Widget]:
        return []

    def set_up(self, rules: Rules) -> Bars:
        self._hits, shooter = hits_to_eliminate(rules), rules.shooters[0]
        turns = _(
            "Player 1 hits with a chance of {hit}, so that takes {turns:.2f} shots on average. "
            "The strength that takes the most discs, less those dropped, is {length:g} cm.",
            hit=percent(hit_chance(rules.distance, shooter)),
            turns=mean_turns_to_eliminate(rules),
            length=best_length(rules.distance, shooter, sides=rules.sides),
        )
        hits = _("A full tower takes {mean:.2f} hits on average.", mean=float(self._hits.mean()))
        comment = [
            tag("p", hits),
            tag("p", turns),
            note(
                _(
                    "These chances come from our flick model. Its settings are assumptions, not "
                    "measurements."
                )
            ),
        ]
        return Bars(list(map(str, self._hits)), list(map(float, self._hits.values())), comment)

    def play(self, rules: Rules, n: int, seed: int, progress: Progress) -> Sequence[int]:
        dice = Dice(rules.sides, seed)
        needed = Counter(_hits_until_out(rules, dice) for __ in range(n))
        return [needed[hits] for hits in self._hits]


def _hits_until_out(rules: Rules, dice: Dice) -> int:
    discs: int | None = rules.discs
    hits = 0
    while discs is not None:
        discs, hits = after_loss(rules, discs, dice.face()), hits + 1
    return hits


QUESTIONS = (Showdown, HitsNeeded)
