"""Reversed trees, by counting in a population of a million."""

from collections import Counter
from itertools import product

from tests.questions.counting_combined_events import first, regions, second, weight
from tests.questions.counting_simple_events import HUNDREDTHS, only


def population(groups, tests=1):
    """Each group has its name, its proportion, and the proportion of it that shows the sign."""
    people = Counter()
    for (name, size, rate), signs in product(groups, product((1, 0), repeat=tests)):
        count = 10**6 * size
        for sign in signs:
            count *= rate if sign else 1 - rate
        people[name, all(signs)] += count
    return people


def two_groups(size, rate, other_rate, tests=1):
    return population([(1, size, rate), (0, 1 - size, other_rate)], tests)


def medical_test(n, task):
    people = two_groups(*n[:3])
    a, b, c, d = (count * n[3] / 10**6 for count in people.values())
    return [a + b, a, b, c + d, c, d], weight(people, first, second), c > a


def which_machine(n, task):
    bottles = two_groups(*n[:3])
    return weight(bottles, second), weight(bottles, lambda c: not c[0], second)


def third_supplier(n, task):
    a, b, late_a, late_b, late = n[:5]
    firms = [("A", a, late_a), ("B", b, late_b)]
    every = ((p, population([*firms, ("C", 1 - a - b, p)])) for p in HUNDREDTHS)
    p, parcels = only((p, each) for p, each in every if weight(each, second) == late)
    return p, weight(parcels, lambda c: c[0] == "C", second)


def unknown_rate(n, task):
    found, false, positive, factor, constant, claimed = n[:6]
    p = only(p for p in HUNDREDTHS if weight(two_groups(p, found, false), second) == positive)
    return factor * p + constant == claimed, p, weight(two_groups(p, found, false), first, second)


WORKED = {
    "alarms": lambda n, t: weight(regions(n[2], n[1] - n[2], n[4], n[3] - n[4]), first, second),
    "total-probability": lambda n, t: weight(two_groups(*n), second),
    "two-paths": lambda n, t: weight(regions(n[0], 1 - sum(n), n[1], 0), first, second),
    "medical-test": medical_test,
    "which-machine": which_machine,
    "spam-filter": lambda n, t: weight(two_groups(*n[:3]), first, lambda c: not c[1]),
    "third-supplier": third_supplier,
    "unknown-rate": unknown_rate,
    "two-tests": lambda n, t: weight(two_groups(*n[:3], tests=2), first, second),
}
