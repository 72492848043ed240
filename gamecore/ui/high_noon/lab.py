"""The questions of High Noon's lab."""

from collections import Counter
from collections.abc import Sequence

import ipywidgets

from gamecore.dice import Dice
from gamecore.formatting import percent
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
from gamecore.markup import Child, tag
from gamecore.results import Results
from gamecore.ui.high_noon import text
from gamecore.ui.panel import Action
from gamecore.ui.table.lab import Bars, Progress, Question, WhoWins
from gamecore.ui.typeset import note


class Showdown(WhoWins[Rules]):
    def controls(self, changed: Action) -> list[ipywidgets.Widget]:
        aims = [(label, aim) for aim, label in text.AIMS.items()]
        self._aim = self.panel.dropdown(text.AIM_AT, aims, AimAt().aim, changed)
        return [self._aim]

    def chances(self, rules: Rules) -> tuple[Sequence[float], Child]:
        chances = win_chances(rules, aim=self._aim.value)
        hit = percent(hit_chance(rules.distance, rules.shooters[0]))
        comment = text.DUEL_COMMENT.format(hit=hit, chance=percent(chances[0]))
        return chances, [tag("p", comment), note(text.ASSUMED)]

    def games(self, rules: Rules, n: int, seed: int, progress: Progress) -> Results:
        bots = [AimAt(self._aim.value)] * rules.players
        return simulate_games(rules, bots, n, seed=seed, first=0, progress=progress)


class HitsNeeded(Question[Rules]):
    title = text.HITS_QUESTION
    across = text.HITS_NEEDED

    def controls(self, changed: Action) -> list[ipywidgets.Widget]:
        return []

    def set_up(self, rules: Rules) -> Bars:
        self._hits, shooter = hits_to_eliminate(rules), rules.shooters[0]
        turns = text.TURNS_COMMENT.format(
            hit=percent(hit_chance(rules.distance, shooter)),
            turns=mean_turns_to_eliminate(rules),
            length=best_length(rules.distance, shooter, sides=rules.sides),
        )
        hits = text.HITS_COMMENT.format(mean=float(self._hits.mean()))
        comment = [tag("p", hits), tag("p", turns), note(text.ASSUMED)]
        return Bars(list(map(str, self._hits)), list(map(float, self._hits.values())), comment)

    def play(self, rules: Rules, n: int, seed: int, progress: Progress) -> Sequence[int]:
        dice = Dice(rules.sides, seed)
        needed = Counter(_hits_until_out(rules, dice) for _ in range(n))
        return [needed[hits] for hits in self._hits]


def _hits_until_out(rules: Rules, dice: Dice) -> int:
    discs: int | None = rules.discs
    hits = 0
    while discs is not None:
        discs, hits = after_loss(rules, discs, dice.face()), hits + 1
    return hits


QUESTIONS = (Showdown, HitsNeeded)
