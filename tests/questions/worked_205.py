"""Listing outcomes, with every outcome listed."""

from fractions import Fraction

from tests.questions.counting_simple_events import only, option, order, spins
from tests.ui.lessons.working import numbers, share


def coin(n, task):
    return share(side == 1 and number > n[2] for side, number in spins(2, n[1]))


def totals(n, task):
    rolls = spins(n[1], n[3])
    return share(sum(r) == n[4] for r in rolls), share(sum(r) >= n[5] for r in rolls)


def two_digits(n, task):
    *cards, above = n
    return share(int(f"{a}{b}") > above for a in cards for b in cards if a != b)


def eleven(n, task):
    rolls = spins(6, 6)
    chance = share(sum(roll) == n[1] for roll in rolls)
    return len({*map(sum, rolls)}) == n[0] and chance == Fraction(*n[4:]) != Fraction(*n[2:4])


def game(n, task):
    products = [a * b for a, b in spins(n[1], n[3])]
    ava, other = share(p > n[4] for p in products), share(p < n[4] for p in products)
    return ava, other, option(task.parts[2], order(ava, other, "Ava", "Max", "Yes"))


def hidden(n, task):
    def chance(card):
        return share([*n[:2], card][at - 1] + face >= n[2] for at, face in spins(3, 6))

    return only(card for card in range(-9, 40) if chance(card) == Fraction(*n[3:]))


WORKED = {
    "meals": lambda n, t: len(spins(*n)),
    "coin-and-spinner": coin,
    "grid-of-totals": lambda n, t: [sum(numbers(gap.task.prompt)) for gap in t.gaps],
    "two-spinners": totals,
    "two-digit-numbers": two_digits,
    "two-helpers": lambda n, t: share(max(a, b) <= n[1] for a, b in spins(n[0], n[0]) if a != b),
    "eleven-totals": eleven,
    "fair-game": game,
    "hidden-card": hidden,
    "three-bags": lambda n, t: share(sum(balls) == n[6] for balls in spins(*n[1:6:2])),
}
