"""Normal probabilities by numerical integration. A printed table's answer must be right too."""

from tests.questions.counting_distributions import below, claims, close, from_on, mean_and_sd, solve


def from_a_table(x, mean, sd):
    return round(below(round(float((x - mean) / sd), 2)), 4)


def both_ways(part, work):
    assert part.mark(f"{work(from_a_table):#.3g}")[0].right, part.prompt
    return close(work(below))


def symmetry(n, task):
    mean, high, tail, first, last = n
    sd = solve(lambda sd: 1 - below(high, mean, sd), tail, 0.1, 100)
    return close(below(last, mean, sd) - below(first, mean, sd))


def journeys(n, task):
    mean, variance, low, high = n[:4]
    return both_ways(task, lambda f: f(high, mean, variance**0.5) - f(low, mean, variance**0.5))


def batteries(n, task):
    mean, sd, x, _, many, _, other_mean, other_sd = n
    return (
        both_ways(task.parts[0], lambda f: 1 - f(x, mean, sd)),
        round(many * (1 - below(x, mean, sd))),
        round(below(0, other_mean, other_sd), 2) == 0.11,
    )


def approximation(n, task):
    size, p, k = n[:3]
    mean, sd = mean_and_sd(size, p)
    estimate = both_ways(task.parts[1], lambda f: 1 - f(k - 0.5, mean, sd))
    return sd, estimate, abs(task.parts[1].answer - from_on(size, p, k)) < 0.01


def large_eggs(n, task):
    mean, sd, x, _, size, k = n
    return (
        both_ways(task.parts[0], lambda f: 1 - f(x, mean, sd)),
        both_ways(task.parts[1], lambda f: from_on(size, 1 - f(x, mean, sd), k)),
    )


def inflection(left, right):
    """The σ for which the curve is steepest at `right`."""

    def bend(sd):
        areas = [below(right + step * sd / 10, (left + right) / 2, sd) for step in (-3, -1, 1, 3)]
        return areas[3] - 3 * areas[2] + 3 * areas[1] - areas[0]

    return round(solve(bend, 0, (right - left) / 4, right - left))


WORKED = {
    "density-curve": lambda n, t: inflection(*n),
    "z-score": lambda n, t: next(
        k / 20 for k in range(-60, 61) if 20 * n[0] + k * n[1] == 20 * n[2]
    ),
    "apples": lambda n, t: both_ways(t, lambda f: f(n[2], *n[:2])),
    "symmetry": symmetry,
    "journeys": journeys,
    "batteries": batteries,
    "bolts": lambda n, t: both_ways(t, lambda f: f(n[2], *n[:2]) + 1 - f(n[3], *n[:2])),
    "approximation": approximation,
    "tyres": lambda n, t: both_ways(t, lambda f: (1 - f(n[3], *n[:2])) / (1 - f(n[2], *n[:2]))),
    "large-eggs": large_eggs,
    "flour": lambda n, t: below(n[2], *n[:2]) < n[3] and claims(t, below(n[2], *n[:2])),
}
