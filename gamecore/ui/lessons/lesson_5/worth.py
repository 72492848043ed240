"""What rolling and banking are worth in lesson 5, from the game's own rules."""

from collections.abc import Collection
from fractions import Fraction

from gamecore.run_for_it import Rules, opening_run
from gamecore.run_for_it.odds import extend_chance, next_run, points_if_rolling

RULES = Rules(target=50)
RUN = 2
"""The lesson's puzzle is the choice at 1-2."""
STAKE = RUN * RULES.points_per_die
SUCCESS = extend_chance(RULES, RUN)
IF_ROLLING = points_if_rolling(RULES, RUN)


def one_more_roll(rules: Rules, run: int) -> dict[int, Fraction]:
    """The chance of each score, for rolling once and then banking."""
    return {end * rules.points_per_die: chance for end, chance in next_run(rules, run).items()}


def expected(scores: dict[int, Fraction]) -> Fraction:
    return sum((points * chance for points, chance in scores.items()), Fraction(0))


def worth(rules: Rules, run: int) -> Fraction:
    """The better of banking and rolling. A lost run is worth nothing."""
    banked = Fraction(run * rules.points_per_die)
    return max(banked, points_if_rolling(rules, run)) if 0 < run < rules.complete_run else banked


def points_per_turn(rules: Rules, rolls_at: Collection[int]) -> Fraction:
    """For a player who rolls on with exactly these runs."""
    value = {run: Fraction(run * rules.points_per_die) for run in range(rules.complete_run + 1)}
    for run in sorted(rolls_at, reverse=True):
        value[run] = sum((value[end] * p for end, p in next_run(rules, run).items()), Fraction(0))
    return sum((value[run] * p for run, p in opening_run(rules).items()), Fraction(0))
