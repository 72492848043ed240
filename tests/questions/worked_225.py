"""Unknowns of a normal distribution, by searching until the areas fit.

What a pupil gets with z to 2 decimal places, as a printed table gives it, must be right too.
"""

from tests.questions.counting_distributions import below, close, solve, value_with


def table_z(area):
    return round(value_with(area), 2)


def both_ways(part, exact, from_a_table, form=".1f"):
    assert part.mark(format(from_a_table, form))[0].right, part.prompt
    return close(exact)


def quantile(part, mean, sd, area):
    return both_ways(part, value_with(area, mean, sd), mean + table_z(area) * sd)


def from_z(n, task):
    z = -n[2] if "−" in task.prompt else n[2]
    return next(mark for mark in range(101) if mark - n[0] == z * n[1])


def middle(n, task):
    mean, sd, inside = n[:3]
    areas = (1 - inside) / 2, (1 + inside) / 2
    return *(quantile(p, mean, sd, a) for p, a in zip(task.parts, areas, strict=False)), True


def unknown_mean(n, task):
    sd, short, label = n[:3]
    mean = solve(lambda mean: below(label, mean, sd), short, 0, 1000)
    return both_ways(task, mean, label - table_z(short) * sd)


def unknown_deviation(n, task):
    mean, high, tail, _, low = n
    sd = solve(lambda sd: 1 - below(high, mean, sd), tail, 0.1, 100)
    rough = (high - mean) / table_z(1 - tail)
    return (
        both_ways(task.parts[0], sd, rough, "#.3g"),
        both_ways(
            task.parts[1], below(low, mean, sd), below(round((low - mean) / rough, 2)), "#.3g"
        ),
    )


def both_unknown(n, task):
    short, low, long, high = n[:4]
    z = value_with(short)
    sd = solve(lambda sd: 1 - below(high, low - z * sd, sd), long, 0.1, 100)
    rough = (high - low) / (table_z(1 - long) - table_z(short))
    return (
        both_ways(task.parts[0], sd, rough, "#.3g"),
        both_ways(task.parts[1], low - z * sd, high - table_z(1 - long) * rough),
    )


def tolerance(n, task):
    inside, gap = n[:2]
    sd = solve(lambda sd: below(gap, 0, sd) - below(-gap, 0, sd), inside, 0.1, 100)
    return both_ways(task, sd, gap / table_z((1 + inside) / 2), "#.3g")


def quartiles(n, task):
    low, high, claimed = n[:3]
    sd = (high - low) / (value_with(0.75) - value_with(0.25))
    return float(f"{sd:.3g}") == float(claimed)


WORKED = {
    "from-z": from_z,
    "find-z": lambda n, t: both_ways(t, round(value_with(n[2]), 5), table_z(n[2]), ".2f"),
    "heights": lambda n, t: quantile(t, *n[:3]),
    "top-few": lambda n, t: quantile(t, n[0], n[1], 1 - n[2]),
    "middle": middle,
    "unknown-mean": unknown_mean,
    "unknown-deviation": unknown_deviation,
    "both-unknown": both_unknown,
    "tolerance": tolerance,
    "quartiles": quartiles,
}
