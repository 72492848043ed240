"""Independence, by whether one event changes the probability of the other."""

from collections import Counter
from fractions import Fraction

from tests.questions.counting_combined_events import (
    diagram,
    diagrams,
    first,
    independent,
    regions,
    second,
    tries,
    verdict,
    weight,
)
from tests.questions.counting_simple_events import HUNDREDTHS, only, pictured


def from_a_table(n, task):
    _, a, b, _, _, c, d, *_ = pictured(task)
    cases = regions(a, b, c, d)
    return weight(cases, second), weight(cases, second, first), verdict(task.parts[2], cases), True


def exclusive_or_independent(n, task):
    apart = diagram(*n, all, 0)
    return weight(apart, any), weight(tries(*n), any), not independent(apart)


def tickets(n, task):
    _, last, step, most = n
    cases = Counter((k % step == 0, k <= most) for k in range(1, last + 1))
    product = weight(cases, lambda c: c[0]) * weight(cases, lambda c: c[1])
    shown = f"= {product}, and" in task.parts[2].solution
    return weight(cases, all), verdict(task.parts[1], cases), shown


def from_the_union(n, task):
    p = only(p for p in HUNDREDTHS if weight(tries(n[0], p), any) == n[1])
    return p, weight(tries(n[0], p), lambda c: c == (1, 0))


def quadratic(n, task):
    left, right = (int(100 * each) for each in pictured(task))
    rest = 100 - left - right
    fitting = (x for x in range(rest) if independent(regions(x, left, right, rest - x)))
    x = Fraction(only(x for x in fitting if x < rest - x), 100)
    return x**2 - n[0] * x + n[1] == 0, x


WORKED = {
    "both-happen": lambda n, t: weight(only(filter(independent, diagrams(*n))), all),
    "product-check": lambda n, t: verdict(t, diagram(*n[:2], all, n[2])),
    "other-probability": lambda n, t: only(
        p for p in HUNDREDTHS if weight(tries(n[0], p), all) == n[1]
    ),
    "from-a-table": from_a_table,
    "exclusive-or-independent": exclusive_or_independent,
    "tickets": tickets,
    "from-the-union": from_the_union,
    "missing-count": lambda n, t: only(
        x for x in range(1, 300) if independent(regions(*pictured(t), x))
    ),
    "quadratic": quadratic,
}
