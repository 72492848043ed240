"""The studies of High Noon's lab."""

from collections.abc import Sequence

import ipywidgets

from gamecore.core.language import N_, _
from gamecore.core.numbers import percent
from gamecore.drawing.markup import Child, tag
from gamecore.high_noon import AimAt, best_length, hit_chance, win_chances
from gamecore.high_noon.rules import Rules
from gamecore.high_noon.simulate import simulate_hits
from gamecore.high_noon.towers import hits_to_eliminate, mean_turns_to_eliminate
from gamecore.simulation.bulk import Progress
from gamecore.simulation.referee import Bot
from gamecore.ui.games.high_noon.coach import model_note
from gamecore.ui.games.study import Bars, Study, WhoWins
from gamecore.ui.kit.panel import Action


class Showdown(WhoWins[Rules]):
    def controls(self, changed: Action) -> list[ipywidgets.Widget]:
        aims = [
            (_("the best shot"), "most_accurate"),
            (_("the lowest tower"), "lowest_tower"),
            (_("the next seat"), "next_seat"),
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
        return chances, [tag("p", comment), model_note()]

    def bots(self, rules: Rules) -> Sequence[Bot]:
        return [AimAt(self._aim.value)] * rules.players


class HitsNeeded(Study[Rules]):
    title = N_("How many hits put a tower out?")
    across = N_("Hits needed")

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
        return Bars.of(self._hits, [tag("p", hits), tag("p", turns), model_note()])

    def play(self, rules: Rules, n: int, seed: int, progress: Progress) -> Sequence[int]:
        needed = simulate_hits(rules, n, seed)
        return [needed[hits] for hits in self._hits]


STUDIES = (Showdown, HitsNeeded)
