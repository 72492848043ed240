"""Counting, by listing everything that is counted."""

from functools import cache
from itertools import combinations, permutations

from tests.questions.counting_simple_events import only, spins
from tests.ui.lessons.working import share


def orders(count, taken):
    return [*permutations(range(1, count + 1), taken)]


def groups(count, taken):
    return [*combinations(range(count), taken)]


@cache
def patterns(*left):
    """Hang one flag of any colour that is left, and count the ways to go on."""
    ways = (patterns(*left[:at], k - 1, *left[at + 1 :]) for at, k in enumerate(left) if k)
    return sum(ways) if any(left) else 1


def playlist(n, task):
    songs, chosen, others, _ = n
    programmes = orders(songs, chosen)
    choices = len({*map(frozenset, programmes)})
    return len(programmes), choices, len(groups(songs, others)) == choices


def committee(n, task):
    pupils, teachers, size, wanted = n
    every = groups(pupils + teachers, size)
    return len(every), share(sum(k < pupils for k in each) == wanted for each in every)


def league(n, task):
    teams = only(k for k in range(40) if len(groups(k, 2)) == n[0])
    return teams**2 - teams - n[1] == 0, teams, len(groups(teams + 3, 2)) - n[0]


WORKED = {
    "meals": lambda n, t: len(spins(*n)),
    "lock": lambda n, t: len(spins(*[n[2]] * n[0])),
    "medals": lambda n, t: len(orders(n[0], 3)),
    "playlist": playlist,
    "odd-numbers": lambda n, t: sum(digits[-1] % 2 for digits in orders(*n[1:])),
    "flags": lambda n, t: patterns(*n),
    "committee": committee,
    "side-by-side": lambda n, t: share(max(at) - min(at) == n[1] - 1 for at in groups(*n)),
    "league": league,
}
