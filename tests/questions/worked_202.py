"""Probabilities that add up to 1, by counting among equally likely cases."""

from fractions import Fraction

from tests.questions.counting_simple_events import (
    HUNDREDTHS,
    hundred,
    only,
    part,
    pictured,
    splits,
    things,
)
from tests.ui.lessons.working import share


def travel(n, task):
    pupils = hundred(*pictured(task))
    return part(pupils, 0, 1), part(pupils, 3), share(way not in (1, 2) for way in pupils)


def equal_gaps(n, task):
    return only(p for p in HUNDREDTHS if sum([*pictured(task), p, p]) == 1)


def match(n, task):
    matches = n[1] * n[3]
    wins, draws = n[0] * n[3], n[2] * n[1]
    return share(at >= wins + draws for at in range(matches))


def bricks(n, task):
    total, first, second = n
    rest = total - len(things(*(total * chance for chance in pictured(task))))
    green, yellow = only((g, y) for g, y in splits(rest) if g * second == y * first)
    return Fraction(green, total), yellow


def with_x(n, task):
    times, more, yellow = pictured(task)
    x = only(x for x in HUNDREDTHS if sum([x, times * x, x + more, yellow]) == 1)
    return n[0] * x == n[1], x, part(hundred(x, times * x, x + more), 1, 2)


def tulips(n, task):
    red, white, yellow = n
    total = only(k for k in range(400) if k * red + k * white + yellow == k)
    return things(total * red, total * white, yellow).count(0)


WORKED = {
    "not-late": lambda n, t: part(hundred(*n), 1),
    "no-goal": lambda n, t: share(shot >= n[0] for shot in range(n[1])),
    "missing-probability": lambda n, t: part(hundred(*pictured(t)), 3),
    "one-or-the-other": travel,
    "two-equal-gaps": equal_gaps,
    "win-draw-lose": match,
    "may-you-add": lambda n, t: max(n[:2]) < n[2] == sum(n[:2]) <= 1,
    "in-a-ratio": bricks,
    "table-with-x": with_x,
    "how-many-tulips": tulips,
}
