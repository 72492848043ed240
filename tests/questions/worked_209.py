"""Tree diagrams, by listing every sequence and by trying every hundredth for an unknown."""

from itertools import product

from tests.questions.counting_combined_events import alike, first, second, tries, weight
from tests.questions.counting_simple_events import HUNDREDTHS, only, things
from tests.ui.lessons.working import hit_counts, share


def branches(a, b):
    cases = tries(a, b)
    after = [
        weight(cases, lambda c, then=then: c[1] == then, lambda c, was=was: c[0] == was)
        for was, then in product((1, 0), repeat=2)
    ]
    return [*after[:2], 1 - weight(cases, first), *after[2:]]


def exactly_one(n, task):
    return branches(*n), weight(tries(*n), lambda c: sum(c) == 1), True


def biased_coin(n, task):
    p = only(p for p in HUNDREDTHS if weight(tries(p, p), all) == n[0])
    return p, weight(tries(p, p), lambda c: first(c) != second(c))


def best_of_three(n, task):
    """A third set that is played in any case changes no winner."""
    sets = tries(*[n[0]] * 3)
    return weight(sets, lambda c: c[0] != c[1]) == n[1], weight(sets, lambda c: sum(c) >= 2)


WORKED = {
    "two-spinners": lambda n, t: share(
        a < n[0] and b < n[2] for a, b in product(range(n[1]), range(n[3]))
    ),
    "complete-the-tree": lambda n, t: branches(*n),
    "put-back": lambda n, t: share(not any(c) for c in product(things(*n), repeat=2)),
    "exactly-one": exactly_one,
    "at-least-one": lambda n, t: weight(tries(*[n[0]] * n[1]), any),
    "same-colour": lambda n, t: share(map(alike, product(things(*n[:2]), things(*n[2:])))),
    "enough-spins": lambda n, t: next(
        k for k in range(1, 99) if hit_counts(k, 1 / n[0])[1:].sum() >= n[1]
    ),
    "biased-coin": biased_coin,
    "best-of-three": best_of_three,
    "second-alarm": lambda n, t: only(p for p in HUNDREDTHS if weight(tries(n[0], p), any) == n[1]),
}
