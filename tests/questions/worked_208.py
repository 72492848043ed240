"""Venn diagrams, by sliding two groups over one another until they fit the clues."""

from fractions import Fraction

from tests.questions.counting_simple_events import only, part, pictured, spins, things
from tests.ui.lessons.working import share


def layouts(total, first, second):
    """Each possible diagram: both, only the first, only the second, neither."""
    everyone, a = {*range(total)}, {*range(first)}
    for start in range(min(first, total - second) + 1):
        b = {*range(start, start + second)}
        yield [*map(len, (a & b, a - b, b - a, everyone - a - b))]


def languages(n, task):
    total, french, both, neither = n
    every = (each for spanish in range(both, total) for each in layouts(total, french, spanish))
    found = only({(*each,) for each in every if (each[0], each[3]) == (both, neither)})
    return [*found], part(things(*found), 1, 2)


def with_x(n, task):
    total, count, constant, claimed = n
    times, more, outside = pictured(task)
    x = only(x for x in range(total) if len(things(times * x, x, x + more, outside)) == total)
    members = things(times * x, x, x + more, outside)
    return count * x + constant == claimed == total, x, part(members, 0, 1)


def apps(n, task):
    """By inclusion and exclusion, where the notebook goes by the regions."""
    total, a, b, c, ab, ac, bc, abc = n
    return a - ab - ac + abc, 1 - Fraction(a + b + c - ab - ac - bc + abc, total)


def films(n, task):
    seen = [["A", "B", "C", "AB", "AC", "BC", "ABC", ""][k] for k in things(*pictured(task))]
    return share(len(each) == 2 for each in seen if "A" in each)


WORKED = {
    "in-a-circle": lambda n, t: sum(region in (0, 1) for region in things(*pictured(t))),
    "in-the-overlap": lambda n, t: part(things(*pictured(t)), 1),
    "complete-the-diagram": lambda n, t: only(e[1:] for e in layouts(*n[:3]) if e[0] == n[3]),
    "languages": languages,
    "unknown-overlap": lambda n, t: only(e[0] for e in layouts(*n[:3]) if e[3] == n[3]),
    "multiples": lambda n, t: share(0 in (k % n[2], k % n[3]) for (k,) in spins(n[1])),
    "too-many": lambda n, t: min(each[0] for each in layouts(*n[:3])) == n[4],
    "regions-with-x": with_x,
    "three-apps": apps,
    "from-one-circle": films,
}
