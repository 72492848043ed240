"""Two-tailed tests and p-values, by adding up the tails and counting the shuffles."""

from fractions import Fraction

from tests.questions.counting_distributions import (
    binomial,
    claims,
    from_on,
    left_end,
    option,
    right_end,
    shown_in_picture,
    up_to,
    verdict,
)


def doubled(size, p, seen):
    return 2 * min(up_to(size, p, seen), from_on(size, p, seen))


def both_tails(n, task):
    p, level, size, _, seen = n
    region = [k for k in range(size + 1) if doubled(size, p, k) <= level]
    ends = left_end(size, p, level / 2), right_end(size, p, level / 2)
    return *ends, binomial(size, p, region.__contains__), verdict(task.parts[3], seen in region)


def library(n, task):
    p, _, size, seen, _, level = n[:6]
    value = doubled(size, p, seen)
    return option(task.parts[0], "≠"), value, verdict(task.parts[2], value <= level)


def fertiliser(n, task):
    lead, shuffles, level = n
    shown = shown_in_picture(task)
    sizes, counts = shown[:9], shown[9:18]  # `numbers` reads no minus sign.
    assert sum(counts) == shuffles
    value = Fraction(
        sum(c for size, c in zip(sizes, counts, strict=True) if size >= lead), shuffles
    )
    return value, verdict(task.parts[1], value <= level), True


def too_few(n, task):
    least = min(doubled(n[0], 0.5, k) for k in range(n[0] + 1))
    return least > n[1] and claims(task, least)


WORKED = {
    "decide": lambda n, t: verdict(t, n[0] <= n[1]),
    "coin": lambda n, t: from_on(n[0], 0.5, n[1]),
    "shuffles": lambda n, t: Fraction(n[1], n[0]),
    "both-tails": both_tails,
    "library": library,
    "meaning": lambda n, t: option(t, "at least this extreme"),
    "fertiliser": fertiliser,
    "one-tail-or-two": lambda n, t: (from_on(n[1], n[0], n[2]), doubled(n[1], n[0], n[2]), True),
    "fewest-heads": lambda n, t: min(
        k for k in range(n[0] // 2, n[0]) if doubled(n[0], 0.5, k) < n[1]
    ),
    "too-few": too_few,
}
