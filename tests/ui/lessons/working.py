"""Ways to work out an answer afresh, from the numbers that its question's wording shows."""

import re
import statistics
from fractions import Fraction
from functools import cache
from itertools import combinations, count, permutations, product

import numpy as np
import pytest

from gamecore.chipsy_king.lone_piece import moves_by_face
from gamecore.drawing.markup import plain_text

NUMBER = r"(?<![a-h\d])(\d+(?:,\d{3})*(?:\.\d+)?)(%?)"
SAMPLES = 400_000


def numbers(text):
    found = re.findall(NUMBER, text)
    values = (Fraction(digits.replace(",", "")) / (100 if sign else 1) for digits, sign in found)
    return [int(value) if value.denominator == 1 else value for value in values]


def share(cases):
    cases = list(cases)
    return Fraction(sum(cases), len(cases))


def rolls(dice, sides):
    return product(range(1, sides + 1), repeat=dice)


def shots(hit, n, event):
    """The chance of an event, added up over every sequence of hits and misses."""
    paths = (path for path in product((1, 0), repeat=n) if event(path))
    return sum(hit ** sum(path) * (1 - hit) ** (n - sum(path)) for path in paths)


@cache
def hit_counts(n, hit):
    """The chance of each number of hits, built up shot by shot."""
    chances = np.ones(1)
    for _ in range(n):
        chances = np.convolve(chances, [1 - float(hit), float(hit)])
    return chances


@cache
def bell():
    return np.random.default_rng(1).standard_normal(SAMPLES)


def simulated(value):
    return pytest.approx(value, abs=0.002)


def moves(task):
    start, *others = re.findall(r"\b[a-h][1-8]\b", task.prompt)
    return moves_by_face(start), others


def sudden_death(first, second):
    return float(sum(((1 - first) * (1 - second)) ** n * first for n in range(400)))


def one_and_two(sides):
    pairs = list(rolls(2, sides))
    return [
        [sum((1 in r, 2 in r) == (a, b) for r in pairs) for b in (True, False)]
        for a in (True, False)
    ]


def table_of_rolls(sides):
    (both, one), (two, neither) = one_and_two(sides)
    return [both, one, two, neither, two + neither, one + neither]


def tree_of_rolls(sides):
    cases = [(1 in roll, sum(roll) <= 5) for roll in rolls(2, sides)]
    both, one, two, neither = map(cases.count, product((True, False), repeat=2))
    top, bottom, rolled = both + one, two + neither, sides**2
    return [*map(Fraction, (both, both, one, bottom, two), (top, rolled, top, rolled, bottom))]


def town(n, size=100):
    """Each case as whether it is of the rare kind, and whether it shows the sign."""
    rare, if_rare, otherwise = n[:3]
    groups = ((True, size * rare, if_rare), (False, size * (1 - rare), otherwise))
    return [(kind, at < many * part) for kind, many, part in groups for at in range(int(many))]


def tips(n):
    return [town(n).count(pair) for pair in product((True, False), repeat=2)]


def cause(cases, sign):
    return share(kind for kind, seen in cases if seen == sign)


def grown(n):
    a, b, c, d = tips(n)
    return [a + b, a, b, c + d, c, d]


def turned(n):
    cases = town(n)
    return [
        chance
        for sign in (True, False)
        for chance in (
            share(s == sign for _, s in cases),
            cause(cases, sign),
            1 - cause(cases, sign),
        )
    ]


def last_dice(points):
    """The mean score for rolling two dice on 1-2-3-4, by the run that they leave."""
    return share(points[4 + (5 in r) + (5 in r and 6 in r)] for r in rolls(2, 6))


def critical(n, task):
    claim, tries, level = n
    tails = np.cumsum(hit_counts(tries, claim))
    printed = dict(zip(*[iter(numbers(plain_text(task.picture))[1:])] * 2, strict=True))
    assert printed == {k: pytest.approx(tails[k], abs=5.1e-5) for k in printed}
    # The table, rounded as it is, must lead to the same answer and leave no doubt.
    assert max(k for k, tail in printed.items() if tail < level) == task.answer
    assert printed[task.answer + 1] > level
    return int(np.sum(tails <= float(level))) - 1


def second_kind(n, task):
    tries, claim, cut, truth = n
    assert cut == np.sum(np.cumsum(hit_counts(tries, claim)) <= 0.05) - 1
    return pytest.approx(hit_counts(tries, truth)[cut + 1 :].sum(), abs=5.1e-5)


def spread(n, task):
    chances, hits = hit_counts(n[1], n[0]), np.arange(n[1] + 1)
    return np.sqrt(chances @ (hits - chances @ hits) ** 2)


@cache
def sums(terms):
    """Of results that are 1 or -1, and so have σ = 1."""
    return 2 * np.random.default_rng(terms).binomial(terms, 0.5, SAMPLES) - terms


def low_total(n, task):
    mean, sd, turns, limit = n
    return simulated(np.mean(turns * mean + sd * turns**0.5 * bell() < limit))


def is_clear(wins, games):
    return wins / games - games**-0.5 > 0.5


WORKED = {
    "1.frequency": lambda n, t: Fraction(n[1], n[0]),
    "1.complement": lambda n, t: share(face != 1 for face in range(1, n[0] + 1)),
    "1.at-least-one": lambda n, t: shots(Fraction(1, 6), n[0], any),
    "1.other-dice": lambda n, t: shots(Fraction(1, n[1]), n[0], any),
    "1.how-many": lambda n, t: next(k for k in count() if hit_counts(k, 1 / 6)[0] <= 1 - n[0]),
    "2.at-least": lambda n, t: share(face >= n[0] for face in range(1, 7)),
    "2.small-number": lambda n, t: share(each.steps <= n[0] for each in moves(t)[0]),
    "2.how-often": lambda n, t: n[0] * share(each.steps == n[1] for each in moves(t)[0]),
    "2.landing": lambda n, t: share(share(m in moves(t)[1] for m in e.moves) for e in moves(t)[0]),
    "2.any-chip": lambda n, t: share(bool({*e.moves} & {*moves(t)[1]}) for e in moves(t)[0]),
    "3.fill-the-table": lambda n, t: table_of_rolls(n[0]),
    "3.tree-of-sums": lambda n, t: tree_of_rolls(n[0]),
    "3.along-a-path": lambda n, t: n[1] * n[3],
    "3.given-no-one": lambda n, t: share(2 in r for r in rolls(*n[:2]) if 1 not in r),
    "3.given-a-two": lambda n, t: share(1 not in r for r in rolls(*n[:2]) if 2 in r),
    "3.two-paths": lambda n, t: share(1 in r[:2] and 2 in r for r in rolls(3, n[0])),
    "4.due": lambda n, t: (
        shots(n[1], n[2] + 1, lambda s: sum(s) == s[-1] == 1)
        / shots(n[1], n[2], lambda s: not any(s))
    ),
    "4.streak": lambda n, t: shots(n[1], n[2], lambda s: not any(s)),
    "4.wait": lambda n, t: shots(n[1], n[2], lambda s: sum(s) == s[-1] == 1),
    "4.at-least-one": lambda n, t: shots(n[1], n[2], any),
    "4.exactly": lambda n, t: shots(n[1], n[2], lambda s: sum(s) == n[3]),
    "5.last-die": lambda n, t: share(n[3] * (face == n[2]) for face in range(1, 7)),
    "5.from-a-table": lambda n, t: last_dice({4: 0, 5: 5 * n[0], 6: 6 * n[0]}),
    "5.break-even": lambda n, t: Fraction(n[0], n[1]),
    "5.jackpot": lambda n, t: last_dice({4: 0, 5: max(25, Fraction(n[0], 6)), 6: n[0]}),
    "6.two-hits": lambda n, t: share(sum(r) > n[0] for r in rolls(2, 6)),
    "6.second-shot": lambda n, t: shots(n[0], 3, lambda s: s == (0, 0, 1)),
    "6.dead-heat": lambda n, t: (1 + n[1]) / 2,
    "6.series": lambda n, t: sudden_death(float(n[0]), float(n[0])),
    "6.handicap": lambda n, t: t.answer * 2 * sudden_death(float(n[0]), float(t.answer)),
    "7.margin": lambda n, t: n[0] ** -0.5,
    "7.claim": lambda n, t: "a" if is_clear(*n) else "c",
    "7.races-needed": lambda n, t: n[0] ** -2,
    "7.endgame": lambda n, t: 1 - (1 - n[-2]) * (1 - n[-1]),
    "8.visits": lambda n, t: n[0] * n[1],
    "8.evidence": lambda n, t: next(
        k
        for k, o in t.options.items()
        if ("cannot tell" if not is_clear(*n) else "evidence") in o.label
    ),
    "8.routes": lambda n, t: (n[0] * Fraction(*n[2:4]) + (n[1] - n[0]) * Fraction(*n[4:6])) / n[1],
    "8.zone": lambda n, t: np.linalg.matrix_power(
        np.array([[1 - n[1], n[1]], [n[2], 1 - n[2]]], float), 500
    )[0, 0],
    "9.mean": lambda n, t: statistics.fmean(n),
    "9.median": lambda n, t: statistics.median(n),
    "9.upper-quartile": lambda n, t: statistics.quantiles(n)[2],
    "9.read-the-box": lambda n, t: np.diff(numbers(t.wording)[-3:-1])[0],
    "10.all-different": lambda n, t: sum(1 for _ in permutations(range(n[1]), n[0])),
    "10.run-at-once": lambda n, t: share(len({*r}) == max(r) == n[0] for r in rolls(*n[:2])),
    "10.layouts-of-chips": lambda n, t: len(list(combinations(range(n[1]), n[0]))),
    "10.no-chip": lambda n, t: share(min(c) >= n[2] for c in combinations(range(n[1]), n[0])),
    "10.either": lambda n, t: share(s < n[1] or 0 <= s - (n[1] - n[3]) < n[2] for s in range(n[0])),
    "11.grow-the-tree": lambda n, t: grown(n),
    "11.fill-the-table": lambda n, t: [*tips(n), sum(tips(n)[::2]), sum(tips(n)[1::2])],
    "11.turn-the-tree": lambda n, t: turned(n),
    "11.after-a-hit": lambda n, t: cause(town(n), True),
    "11.after-a-miss": lambda n, t: cause(town(n), False),
    "11.loaded-dice": lambda n, t: cause(town([*map(Fraction, n)], 10_000), True),
    "12.spread": spread,
    "12.at-most-one": lambda n, t: shots(n[0], n[1], lambda s: sum(s) <= 1),
    "12.critical-value": critical,
    "12.second-kind": second_kind,
    "13.two-sigma": lambda n, t: pytest.approx(
        n[0] + n[1] * np.quantile(bell(), float(1 - n[2]) / 2), abs=0.2
    ),
    "13.too-far-right": lambda n, t: simulated(np.mean(float(n[1]) * bell() > float(n[2]))),
    "13.spread-of-a-sum": lambda n, t: pytest.approx(float(n[1]) * sums(n[2]).std(), rel=0.01),
    "13.low-total": low_total,
}
