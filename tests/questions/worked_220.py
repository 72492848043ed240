"""One-tailed tests, by trying every critical value."""

from itertools import count

import pytest

from tests.questions.counting_distributions import (
    claims,
    from_on,
    left_end,
    option,
    right_end,
    shown_in_picture,
    up_to,
    verdict,
)


def from_a_table(n, task):
    p, _, level, size = n
    shown = shown_in_picture(task)
    assert shown[6:] == [pytest.approx(up_to(size, p, k), abs=5.1e-5) for k in shown[:6]]
    k = left_end(size, p, level)
    assert {k, k + 1} <= {*shown[:6]}
    return k


def seeds(n, task):
    p, size, level, _, seen = n
    k = left_end(size, p, level)
    return option(task.parts[0], "<"), k, up_to(size, p, k), verdict(task.parts[3], seen <= k)


def advert(n, task):
    p, size, level, _, seen = n
    k = right_end(size, p, level)
    actual = from_on(size, p, k)
    return option(task.parts[0], ">"), k, actual, verdict(task.parts[3], seen >= k), actual < level


def new_bus(n, task):
    p, size, level = n
    # Dropping the plan follows from a low count, so that is where the risk must be limited.
    sign, end = ("<", left_end) if "drop the plan" in task.prompt else (">", right_end)
    return option(task.parts[0], sign), end(size, p, level), True


def check_a_region(n, task):
    p, _, level, size, k = n
    tails = from_on(size, p, k), from_on(size, p, k - 1)
    return k == right_end(size, p, level) and claims(task, *tails)


WORKED = {
    "which-hypotheses": lambda n, t: option(t, "<" if "fallen" in t.prompt else ">"),
    "from-a-table": from_a_table,
    "reject-or-not": lambda n, t: verdict(t, n[2] in range(n[1], n[0] + 1)),
    "seeds": seeds,
    "advert": advert,
    "pass-mark": lambda n, t: right_end(n[0], 1 / n[1], n[2]),
    "smallest-sample": lambda n, t: next(s for s in count() if up_to(s, n[0], 0) <= n[1]),
    "lowest-level": lambda n, t: next(
        k for k in count(1) if n[1] >= right_end(n[2], n[0], k / 100)
    ),
    "new-bus": new_bus,
    "check-a-region": check_a_region,
}
