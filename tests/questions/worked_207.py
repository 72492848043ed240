"""Frequency trees and two-way tables, by searching for the counts that fit the clues."""

from fractions import Fraction

from tests.questions.counting_simple_events import (
    only,
    option,
    order,
    part,
    pictured,
    splits,
    things,
)


def tree(n, task):
    total, morning, passed, failed_later = pictured(task)
    b = only(b for a, b in splits(morning) if a == passed)
    c = only(c for c in range(total) if passed + b + c + failed_later == total)
    return [b, c + failed_later, c]


def table(n, task):
    a, adults, c, total = pictured(task)
    b, d = only((b, d) for b, d in splits(total - a - c) if a + b == adults)
    return [b, d, c + d, a + c, b + d]


def read(n, task):
    a, b, _, c, d, *_ = pictured(task)
    return part(things(a, b, c, d), 2)


def quiz(n, task):
    total, said_no, b, winners = n
    a = said_no - b
    c, d = only((c, d) for c, d in splits(total - said_no) if b + d == winners)
    return [a + b, a, b, c + d, c, d], part(things(a, b, c, d), 0, 3)


def camp(n, task):
    total, juniors, hike, sailors, old_sail, climbers = n
    climb = juniors - hike - (sailors - old_sail)
    rest = splits(total - juniors - old_sail)
    return only(old_hike for old_hike, old_climb in rest if climb + old_climb == climbers)


def buses(n, task):
    a, b, _, c, d, *_ = pictured(task)
    first, second = part(things(a, b), 0), part(things(c, d), 0)
    return first, second, option(task.parts[2], order(first, second, "Route B", "Route A", "Both"))


def parcels(n, task):
    total, small, top, bottom, late = n
    light, heavy = only((s, rest) for s, rest in splits(total) if Fraction(s, total) == small)
    a, b = only((a, b) for a, b in splits(light) if a * bottom == light * top)
    c, d = only((c, d) for c, d in splits(heavy) if Fraction(c, heavy) == late)
    return [light, a, b, heavy, c, d], part(things(a, c), 0)


def judo(n, task):
    total, first, second, top, bottom, beginners, claimed = n
    adults, children = only((a, c) for a, c in splits(total) if a * second == c * first)
    new, rest = only((new, rest) for new, rest in splits(children) if claimed + new == beginners)
    return claimed * bottom == adults * top, rest, part(things(new, rest), 1)


def survey(n, task):
    town, first, second, cyclists = n
    total = only(k for k in range(600) if k * town * first + k * (1 - town) * second == cyclists)
    assert things(total * town, total * town * first)
    return total


WORKED = {
    "complete-the-tree": tree,
    "complete-the-table": table,
    "read-the-table": read,
    "tree-from-words": quiz,
    "own-table": camp,
    "compare-groups": buses,
    "counts-mislead": lambda n, t: n[0] > n[2] and Fraction(*n[:2]) < Fraction(*n[2:]),
    "parcels": parcels,
    "with-a-ratio": judo,
    "unknown-total": survey,
}
