"""Both errors of a test, by adding up the results that lead to each decision."""

import re

from tests.questions.counting_distributions import (
    binomial,
    close,
    from_on,
    option,
    right_end,
    solve,
    up_to,
)


def in_words(n, task):
    acts = "stopped|is called|replaced|sent back"
    errors = {name: each.label for name, each in task.options.items() if "although" in each.label}
    is_first = "type I error" in task.prompt
    (name,) = (name for name, label in errors.items() if bool(re.search(acts, label)) == is_first)
    return name


def vases(n, task):
    p, level, size, _, true = n
    k = right_end(size, p, level)
    return k, from_on(size, p, k), binomial(size, true, lambda x: x < k), True


def changing_the_test(n, task):
    p, _, size, old, change = n
    new = right_end(size, p, change) if change < 1 else change
    assert new != old
    falls = from_on(size, p, new) < from_on(size, p, old)
    return option(task, "first falls" if falls else "first rises")


def two_tailed_power(n, task):
    size, low, high, true = n[:4]
    power = binomial(size, true, lambda k: k <= low or k >= high)
    return binomial(size, true, lambda k: low < k < high), power, from_on(3, power, 1)


def limit_the_miss(n, task):
    p, size, true, most = n[:4]
    k = max(k for k in range(size) if 1 - from_on(size, true, k) <= most)
    return k, from_on(size, p, k)


def power_function(n, task):
    size, k, power, first, second = n
    return all(close(from_on(size, p, k)) == p**power * (first - second * p) for p in (0.3, 0.8))


WORKED = {
    "in-words": in_words,
    "type-one": lambda n, t: up_to(n[2], n[0], n[3]),
    "power": lambda n, t: 1 - n[1],
    "type-two": lambda n, t: binomial(n[1], n[3], lambda k: k > n[2]),
    "vases": vases,
    "changing-the-test": changing_the_test,
    "two-tailed-power": two_tailed_power,
    "true-proportion": lambda n, t: close(solve(lambda p: up_to(n[0], p, 0), n[1], 0, 1)),
    "limit-the-miss": limit_the_miss,
    "power-function": power_function,
}
