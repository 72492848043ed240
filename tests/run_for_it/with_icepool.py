"""The questions of `run_for_it.odds`, put to icepool as a second opinion."""

from fractions import Fraction
from functools import cache

import icepool

RETRY = -1


class RunAfterRoll(icepool.MultisetEvaluator):
    """The run that a roll leaves. It is 0 for none, or `RETRY` for an opening that earns one."""

    def __init__(self, run):
        self.run = run

    def initial_state(self, order, outcomes, size):
        if order != icepool.Order.Ascending:
            raise icepool.UnsupportedOrder
        return self.run, False

    def next_state(self, state, order, face, count):
        run, triple = state
        run += face == run + 1 and count > 0
        return run, run == 0 and (triple or count >= 3)

    def final_outcome(self, state, order, outcomes, size):
        run, triple = state
        return run if run > self.run else RETRY if triple else 0


@cache
def after_roll(dice, sides, run):
    return RunAfterRoll(run).evaluate(icepool.d(sides).pool(dice - run))


def empty_caches():
    """Only the answers go. icepool keeps its own pools and binomials, which is in its favour."""
    after_roll.cache_clear()


def _opening(rules):
    die = after_roll(rules.dice, rules.sides, 0)
    die = die.reroll([RETRY], depth="inf" if rules.retries is None else rules.retries)
    return die.map({RETRY: 0})


def _chances(die, scale=1):
    return {k * scale: Fraction(n, die.denominator()) for k, n in die.items() if n}


def opening_run(rules):
    return _chances(_opening(rules))


def turn_points(rules, bank_at):
    die = _opening(rules)
    for run in range(1, bank_at):
        die = die.map({run: after_roll(rules.dice, rules.sides, run)})
    return _chances(die, rules.points_per_die)
