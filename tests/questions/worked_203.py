"""Expected frequencies, by adding up what each trial brings."""

from fractions import Fraction

from tests.questions.counting_simple_events import hundred, only, part, pictured, things
from tests.ui.lessons.working import hit_counts


def expected(trials, cases, *kinds):
    return sum([part(cases, *kinds)] * trials)


def spinner(n, task):
    cases = hundred(*pictured(task)[4:])
    return part(cases, 3), expected(n[-1], cases, 1, 3)


def bag(n, task):
    counters = things(*n[:2])
    reds = expected(n[2], counters, 0)
    two_off = hit_counts(n[2], part(counters, 0))[int(reds) + 2 :].sum()
    return part(counters, 0), reds, two_off > 0.25


def stall(n, task):
    fee, sectors, winning, prize, players = n
    wheel = [fee - prize * (sector < winning) for sector in range(sectors)]
    return expected(players, wheel, fee - prize), Fraction(sum(wheel * players), sectors)


def prize(n, task):
    fee, wins, players, profit = n
    goes = hundred(wins)
    return only(
        prize
        for prize in range(60)
        if players * sum(fee - prize * (go == 0) for go in goes) == 100 * profit
    )


def machines(n, task):
    first, second, made_first, made_second, claimed, days = n
    return claimed == sum(([first] * made_first + [second] * made_second) * days)


WORKED = {
    "sixes": lambda n, t: sum(roll % 6 + 1 == n[1] for roll in range(n[0])),
    "biased-coin": lambda n, t: expected(n[1], hundred(n[0]), 0),
    "seeds-that-grow": lambda n, t: expected(n[1], hundred(n[0]), 0),
    "from-a-table": spinner,
    "working-bulbs": lambda n, t: expected(n[1], hundred(n[0]), 1),
    "not-exactly": bag,
    "how-many-trials": lambda n, t: only(k for k in range(500) if k * n[0] + n[1] == k),
    "stall-profit": stall,
    "choosing-the-prize": prize,
    "two-machines": machines,
}
