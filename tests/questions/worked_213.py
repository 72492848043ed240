"""Set notation, by searching all the Venn diagrams that fit the clues."""

from tests.questions.counting_combined_events import diagram, diagrams, regions, weight
from tests.questions.counting_simple_events import HUNDREDTHS, only, option, pictured, things
from tests.ui.lessons.working import share

MEANINGS = {
    "A ∩ B?": "both",
    "A ∪ B?": "at least one",
    "A ∩ B′?": "art but not",
    "A′ ∩ B?": "biology but not",
    "A′ ∩ B′?": "neither",
}


def neither(case):
    return not any(case)


def union_of_circles(n, task):
    left, both, right, outside = pictured(task)
    return weight(regions(both, left, right, outside), any)


def listed_sets(n, task):
    _, last, step, number = n
    cases = [(k % step == 0, number % k == 0) for k in range(1, last + 1)]
    return share(map(all, cases)), share(b and not a for a, b in cases), any(map(all, cases))


def unknown_probability(n, task):
    times, both, union = n
    p, cases = only(
        (p, each)
        for p in HUNDREDTHS
        for each in diagrams(p, times * p)
        if each[1, 1] == 100 * both and weight(each, any) == union
    )
    return p, weight(cases, lambda c: c[0] or not c[1])


def three_sets(n, task):
    sets = [["A", "B", "C", "AB", "AC", "BC", "ABC", ""][k] for k in things(*pictured(task))]
    return share(("A" in each or "B" in each) and "C" not in each for each in sets)


def least_overlap(n, task):
    least = min(weight(each, all) for each in diagrams(*n))
    return least > 0, least, max(weight(each, neither) for each in diagrams(*n))


WORKED = {
    "in-words": lambda n, t: option(t, MEANINGS[t.prompt.split(" in ")[-1]]),
    "union-of-circles": union_of_circles,
    "exclusive": lambda n, t: weight(diagram(*n, all, 0), any),
    "listed-sets": listed_sets,
    "addition-rule": lambda n, t: weight(diagram(*n[:2], all, n[2]), any),
    "from-neither": lambda n, t: weight(diagram(*n[:2], neither, n[2]), all),
    "unknown-probability": unknown_probability,
    "three-sets": three_sets,
    "least-overlap": least_overlap,
}
