"""Tests for a mean, with the sample mean's variance added up from its n terms."""

from math import sqrt

from tests.questions.counting_distributions import below, close, value_with, verdict


def spread(sd, n):
    return sqrt(sum((sd / n) ** 2 for _ in range(n)))


def whole_test(tails):
    def work(n, task):
        sd, mean, size, seen = n[:4]
        left = below(seen, mean, spread(sd, size))
        p = left if tails == 1 else 2 * min(left, 1 - left)
        return (
            ("<" if tails == 1 else "≠") in task.parts[0].solution,
            float(seen - mean) / spread(sd, size),
            close(p),
            verdict(task.parts[3], p <= 0.05),
        )

    return work


def least_sample(n, task):
    sd, level, gap = n
    return next(size for size in range(1, 999) if 2 * below(-gap, 0, spread(sd, size)) <= level)


WORKED = {
    "spread-of-the-mean": lambda n, t: spread(*n),
    "z-of-a-mean": lambda n, t: float(n[3] - n[1]) / spread(n[0], n[2]),
    "jam": whole_test(1),
    "rods": whole_test(2),
    "critical-mean": lambda n, t: close(value_with(1 - n[4], n[1], spread(n[0], n[3]))),
    "least-sample": least_sample,
}
