"""Single events, by laying out the counters and searching for the unknown."""

from fractions import Fraction

import numpy as np

from tests.questions.counting_simple_events import (
    only,
    option,
    order,
    part,
    pictured,
    spins,
    things,
)
from tests.ui.lessons.working import share


def in_words(n, task):
    chance = share(number > n[2] for (number,) in spins(n[1]))
    ends = {0: "Impossible", 1: "Certain"}
    between = order(chance, Fraction(1, 2), "Likely", "Unlikely", "even")
    return option(task, ends.get(chance, between))


def cards(n, task):
    pack = range(1, n[1] + 1)
    return (
        share(card > n[2] for card in pack),
        share(card % n[3] == 0 for card in pack),
        share(sum(card % factor == 0 for factor in pack) == 2 for card in pack),
    )


def raffles(n, task):
    a, b = (part(things(*box), 0) for box in (pictured(task)[:2], pictured(task)[2:]))
    return a, b, option(task.parts[2], order(a, b, "Box A", "Box B", "no difference"))


def beads(n, task):
    more, top, bottom, left, right, constant, taken = n
    black = only(k for k in range(1, 99) if part(things(k, k + more), 0) == Fraction(top, bottom))
    holds = left * black == right * black + constant
    return holds, black + more, part(things(black, black + more - taken), 1)


def added_until(chance, bag):
    return only(k for k in range(1, 99) if part(bag(k), 0) == chance)


WORKED = {
    "one-counter": lambda n, t: part(things(*n), 0),
    "on-the-scale": lambda n, t: np.linspace(0, 1, pictured(t)[2] + 1)[pictured(t)[3]],
    "in-words": in_words,
    "numbered-cards": cards,
    "two-raffles": raffles,
    "from-a-table": lambda n, t: share(pets >= n[0] for pets in things(*pictured(t)[4:])),
    "fifty-fifty": lambda n, t: part(things(n[1], n[0] - n[1]), 0) != Fraction(*n[2:]),
    "how-many-blue": lambda n, t: added_until(Fraction(*n[1:]), lambda k: things(n[0], k)),
    "adding-sweets": lambda n, t: added_until(Fraction(*n[2:]), lambda k: things(n[0] + k, n[1])),
    "unknown-beads": beads,
}
