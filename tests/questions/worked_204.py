"""Relative frequencies, by listing the trials."""

from fractions import Fraction

import numpy as np

from gamecore.drawing.markup import plain_text
from tests.questions.counting_simple_events import only, option, part, pictured, things
from tests.ui.lessons.working import hit_counts, share


def most_trials(n, task):
    throws = pictured(task)[:3]
    return "abc"[throws.index(max(throws))]


def pooled(n, task):
    results = things(n[1], n[0] - n[1]) + things(n[3], n[2] - n[3])
    return part(results, 0), sum([part(results, 0)] * n[4]), True


def biased(n, task):
    """No variant is a borderline case, by the binomial distribution."""
    rolls, _, sixes = n[:3]
    chances, counts = hit_counts(rolls, 1 / 6), np.arange(rolls + 1)
    mean = chances @ counts
    as_far = chances[abs(counts - mean) > abs(sixes - mean) - 0.5].sum()
    assert not 1e-5 < as_far < 0.5
    verdict = option(task.parts[2], "probably biased" if as_far < 0.5 else "may well be fair")
    return part(things(sixes, rolls - sixes), 0), mean, verdict


def later(n, task):
    first, before, total, after, early, _, last = n
    heads = only(k for k in range(last + 1) if Fraction(early + k, total) == after)
    holds = Fraction(early, first) == before and first + last == total
    return holds, heads, part(things(heads, last - heads), 0)


def digits(n, task):
    groups = plain_text(task.picture).split()
    goals = "0123456789"[n[1] : n[2] + 1]
    assert (len(groups), Fraction(len(goals), 10)) == (n[3], n[0])
    return share(sum(map(group.count, goals)) in (2, 3) for group in groups)


def marbles(n, task):
    return only(k for k in range(99) if part(things(n[0], k), 0) == Fraction(n[2], n[1]))


WORKED = {
    "drawing-pin": lambda n, t: share(throw < n[1] for throw in range(n[0])),
    "traffic-count": lambda n, t: part(things(*pictured(t)), 1),
    "best-estimate": most_trials,
    "pooled-results": pooled,
    "is-it-biased": biased,
    "back-to-a-count": lambda n, t: n[0] - len(things(n[0] * n[1], n[0] * n[2])),
    "later-throws": later,
    "random-digits": digits,
    "hidden-marbles": marbles,
}
