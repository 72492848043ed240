"""Expected values and variances, as those of a list of equally likely cases."""

from fractions import Fraction
from itertools import permutations
from statistics import mean, pstdev, pvariance

from tests.questions.counting_simple_events import (
    HUNDREDTHS,
    hundred,
    only,
    option,
    order,
    pictured,
    things,
)
from tests.ui.lessons.working import share


def cases(values, chances):
    assert sum(chances) == 1
    return [Fraction(values[kind]) for kind in hundred(*chances)]


def tabled(task):
    row = pictured(task)
    return cases(row[: len(row) // 2], row[len(row) // 2 :])


def with_k(n, task):
    row = pictured(task)
    values = row[: (len(row) + 1) // 2]
    every = [Fraction(values[kind]) for kind in things(*values)]
    return len(every) == n[1], mean(every)


def fair_stake(n, task):
    stake, large, rarely, small, often = n
    prizes = cases([large, small, 0], [rarely, often, 1 - rarely - often])
    words = order(sum(prizes), 100 * stake, "the player", "the stall", "is fair")
    return mean(prizes), option(task.parts[1], words), mean(prizes) not in prizes


def two_unknowns(n, task):
    *values, second, third = pictured(task)
    pairs = ((1 - second - third - p, p) for p in HUNDREDTHS if p + second + third <= 1)
    return only((q, p) for q, p in pairs if mean(cases(values, [p, second, third, q])) == n[0])


def fair_prize(n, task):
    gold, black, stake = n
    golds = [pair.count(0) for pair in permutations(things(gold, black), 2)]
    return only(x for x in range(99) if sum((0, stake, x)[k] - stake for k in golds) == 0)


def linear(n, task):
    centre, spread, fee, cost = n
    # One of the distributions with this mean and variance.
    hours = [centre - 1] * spread + [centre + spread]
    assert (mean(hours), pvariance(hours)) == (centre, spread)
    rate = only(a for a in range(99) if mean(a * x + fee for x in hours) == cost)
    return rate, pvariance([rate * x + fee for x in hours])


WORKED = {
    "at-least": lambda n, t: share(x >= n[0] for x in tabled(t)),
    "from-a-table": lambda n, t: mean(tabled(t)),
    "spinner-points": lambda n, t: mean(n[2] * (sector < n[1]) for sector in range(n[0])),
    "with-k": with_k,
    "fair-stake": fair_stake,
    "variance": lambda n, t: (mean(tabled(t)), pvariance(tabled(t)), pstdev(tabled(t))),
    "two-unknowns": two_unknowns,
    "fair-prize": fair_prize,
    "linear": linear,
}
