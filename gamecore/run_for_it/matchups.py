"""Why one simple bot beats another, and how many races it takes to see that."""

from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from gamecore.core.annotation_checks import Probability
from gamecore.core.errors import OptionError, whole_number
from gamecore.core.language import _
from gamecore.run_for_it.bots import BankAt
from gamecore.run_for_it.odds import turn_points
from gamecore.run_for_it.race import need
from gamecore.run_for_it.rules import Action, Rules
from gamecore.run_for_it.strategies import toss_duels


@dataclass(frozen=True)
class AllIn:
    """Banks at `usual`, but rolls until its run wins once both scores have reached their marks."""

    rules: Rules
    usual: int
    mine_from: int
    theirs_from: int

    def __call__(self, mine: int, theirs: int, run: int) -> Action:
        wins = mine + run * self.rules.points_per_die >= self.rules.target
        all_in = mine >= self.mine_from and theirs >= self.theirs_from
        return "roll" if not wins and (all_in or run < self.usual) else "bank"


def finish_chance(rules: Rules, bank_at: int, turns: Annotated[int, 0, 100]) -> Fraction:
    """The chance that `BankAt(bank_at)`, playing alone, reaches the target within so many turns."""
    bank_at = whole_number("bank_at", bank_at, 1, rules.complete_run)
    racing = {0: Fraction(1)}
    for __ in range(turns):
        after: dict[int, Fraction] = defaultdict(Fraction)
        for score, chance in racing.items():
            for points, p in turn_points(rules, min(bank_at, need(rules, score))).items():
                if score + points < rules.target:
                    after[score + points] += chance * p
        racing = after
    return 1 - sum(racing.values(), Fraction(0))


@lru_cache(maxsize=8)
def chances_by_target(rules: Rules, bot: BankAt, rival: BankAt, targets: range) -> dict[int, float]:
    """The bot's `toss_duel` by target. A short race is the end of a long one: one table has all."""
    chances = toss_duels(replace(rules, target=targets[-1]), bot, rival)
    return {goal: float(chances[need(replace(rules, target=goal), 0)]) for goal in targets}


def races_to_see(chance: Probability) -> int:
    """The races at which the margin 1/√n is this chance's distance from a half, to two digits."""
    lead = chance - 0.5
    if not lead:
        raise OptionError(_("A chance of exactly one half has no lead that races could show."))
    return int(float(f"{lead**-2:.2g}"))
