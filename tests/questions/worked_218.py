"""The binomial distribution, by listing sequences and by convolution."""

import re
from fractions import Fraction
from math import comb

from tests.questions.counting_distributions import (
    close,
    mean_and_sd,
    option,
    shown_in_picture,
    solve,
)
from tests.ui.lessons.working import hit_counts, numbers, shots


def conditions(n, task):
    signs = {"until": "not fixed", "without": "changes", "better": "changes", "total": "many"}
    return option(task, next((said for sign, said in signs.items() if sign in task.prompt), "Yes"))


def trains(n, task):
    late, size, k = 1 - n[0], n[1], n[2]
    return hit_counts(size, late)[k], *mean_and_sd(size, late), True


def reading_a_term(n, task):
    p, spins = n[:2]
    term = re.sub(r"\((\d+) choose (\d+)\)", r"comb(\1, \2)", task.prompt.split("> ")[1])
    value = eval(term.replace("×", "*").replace("^", "**").replace("−", "-"), {"comb": comb})
    (k,), wins = numbers(task.options["a"].label), hit_counts(spins, p)
    events = {
        "spins win.": wins[k],
        "spins lose.": wins[spins - k],
        "The first": wins[k] / comb(spins, k),
        "At least": wins[1:].sum(),
    }
    (words,) = (words for words, chance in events.items() if close(chance) == value)
    return option(task, words)


def from_a_chart(n, task):
    """The p whose distribution is nearest to the heights that the chart's text gives."""
    heights = [float(each) for each in shown_in_picture(task)[-2 * n[0] - 1 :: 2]]
    tried = (Fraction(k, 40) for k in range(41))
    return min(tried, key=lambda p: abs(hit_counts(n[0], p) - heights).sum())


def n_and_p(n, task):
    mean, variance, k = n[:3]
    sizes = range(mean + 1, 120)
    (size,) = (s for s in sizes if close(variance) == mean_and_sd(s, mean / s)[1] ** 2)
    return Fraction(mean, size), size, hit_counts(size, mean / size)[k]


def equal_probabilities(n, task):
    chances = hit_counts(n[0], Fraction(*n[-2:]))
    return close(chances[1]) == chances[2]


WORKED = {
    "exactly": lambda n, t: shots(n[1], n[0], lambda s: sum(s) == n[2]),
    "seeds": lambda n, t: mean_and_sd(*n)[0],
    "conditions": conditions,
    "trains": trains,
    "reading-a-term": reading_a_term,
    "from-a-chart": from_a_chart,
    "n-and-p": n_and_p,
    "last-call": lambda n, t: shots(n[0], n[2], lambda s: sum(s) == n[1] > sum(s[:-1])),
    "cracked-eggs": lambda n, t: close(solve(lambda p: hit_counts(n[0], p)[0], n[1], 0, 1)),
    "equal-probabilities": equal_probabilities,
}
