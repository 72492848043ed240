"""The exact chances of lesson 7's races."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cache

from gamecore.estimate import Z_95
from gamecore.run_for_it import BankAt, Rules, best_reply, duel, turn_points
from gamecore.run_for_it.bots import Strategy
from gamecore.run_for_it.race import need, race
from gamecore.run_for_it.solution import Plan
from gamecore.run_for_it.strategies import AnyStrategy, choices_of

RULES = Rules(target=30)
CAREFUL, BOLD = BankAt(2), BankAt(3)
STEP = RULES.points_per_die
TARGETS = range(15, 201, STEP)

Rolls = Callable[[int, int, int], bool]
"""Whether to roll, from my score, their score and the run."""


def against_careful(strategy: AnyStrategy) -> float:
    """The chance to beat Bank-at-2 when a coin decides who starts."""
    return (duel(RULES, strategy, CAREFUL) + 1 - duel(RULES, CAREFUL, strategy)) / 2


@cache
def bold_chances() -> dict[int, float]:
    """Bank-at-3's chance by target. A short race is the end of a long one, so one table has all."""
    longest = Rules(target=TARGETS[-1])
    bold, careful = race(longest, [choices_of(longest, bot) for bot in (BOLD, CAREFUL)])
    needs = {target: target // STEP for target in TARGETS}
    return {target: float(bold[n, n] + 1 - careful[n, n]) / 2 for target, n in needs.items()}


@cache
def best_plan() -> Plan:
    return best_reply(RULES, CAREFUL)


@cache
def best_chance() -> float:
    return against_careful(best_plan())


def home_within(bot: BankAt, turns: int) -> Fraction:
    """The chance that a bot on its own reaches the target in so many turns."""
    racing = {0: Fraction(1)}
    for _ in range(turns):
        after: dict[int, Fraction] = defaultdict(Fraction)
        for score, chance in racing.items():
            for points, p in turn_points(RULES, min(bot.run, need(RULES, score))).items():
                if score + points < RULES.target:
                    after[score + points] += chance * p
        racing = after
    return 1 - sum(racing.values(), Fraction(0))


def races_to_see(chance: float) -> int:
    """The races at which the 95% margin shrinks to the lead over one half, to two digits."""
    return int(float(f"{(Z_95 / 2 / (chance - 0.5)) ** 2:.2g}"))


def slider_bot(usual: int, all_in_mine: int, all_in_theirs: int) -> Rolls:
    def rolls(mine: int, theirs: int, run: int) -> bool:
        all_in = mine >= all_in_mine and theirs >= all_in_theirs
        return mine + run * STEP < RULES.target and (all_in or run < usual)

    return rolls


def as_strategy(rolls: Rolls) -> Strategy:
    return lambda mine, theirs, run: "roll" if rolls(mine, theirs, run) else "bank"
