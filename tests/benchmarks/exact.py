"""The exact answers of Run For It and High Noon, each with every cache empty."""

import sys
from functools import partial
from itertools import product

from gamecore import high_noon, run_for_it
from tests.benchmarks.harness import Row, duration, seconds
from tests.run_for_it import with_icepool

ABOUT = 1.5
"""A bar of "about" some time is met within this factor."""
ANY_ANSWER = 2


def empty_caches():
    for name, module in list(sys.modules.items()):
        if name.startswith("gamecore."):
            for member in vars(module).values():
                getattr(member, "cache_clear", lambda: None)()
    with_icepool.empty_caches()


def cold(work, repeat=5):
    return seconds(work, repeat=repeat, before=empty_caches)


def against_icepool():
    for dice, (name, more) in product((6, 12), (("opening_run", ()), ("turn_points", (3,)))):
        rules = run_for_it.Rules(dice=dice)
        ours = partial(getattr(run_for_it, name), rules, *more)
        theirs = partial(getattr(with_icepool, name), rules, *more)
        assert ours() == theirs()
        time, other = cold(ours, 30), cold(theirs, 10)
        measured = f"{other / time:.0f}× ({duration(time)} against {duration(other)})"
        yield Row(f"{name}, {dice} dice", "20× icepool", measured, other / time >= 20)


def within(work, limit, time, *, about=False):
    bar = f"about {duration(limit)}" if about else duration(limit)
    return Row(work, bar, duration(time), time <= limit * (ABOUT if about else 1))


def longest_race(dice=12, sides=12, retries=None):
    return run_for_it.Rules(dice=dice, sides=sides, retries=retries, target=500, points_per_die=1)


def solvers():
    yield within("solve, default rules", 0.01, cold(run_for_it.solve, 20), about=True)
    yield within("solve, the largest", 1, cold(partial(run_for_it.solve, longest_race()), 3))
    for discs, limit in (10, 0.1), (20, 1):
        time = cold(partial(high_noon.win_chances, high_noon.Rules(players=4, discs=discs)))
        yield within(f"win_chances, 4 players, {discs} discs", limit, time, about=discs == 10)


def careful(mine, theirs, run):
    return "bank" if run >= 2 or mine + run >= 500 else "roll"


def bold(mine, theirs, run):
    return "roll" if run < 3 or theirs > mine + 50 else "bank"


def run_for_it_corners():
    for dice, sides, retries in product((1, 12), (2, 12), (0, 10, None)):
        rules = longest_race(dice, sides, retries)
        yield "turn_points", partial(run_for_it.turn_points, rules, rules.complete_run)
        yield "best_threshold", partial(run_for_it.best_threshold, rules)
        if retries != 10:
            yield "solve", partial(run_for_it.solve, rules)
    largest, best = longest_race(), run_for_it.BestBot()
    yield (
        "duel of BestBot and BankAt",
        partial(run_for_it.duel, largest, best, run_for_it.BankAt(3)),
    )
    yield "best_reply to BestBot", partial(run_for_it.best_reply, largest, best)
    rules = longest_race(sides=6)  # The most positions that a function is asked about.
    yield "duel of two functions", partial(run_for_it.duel, rules, careful, bold)
    yield "duel of BestBot and a function", partial(run_for_it.duel, rules, best, bold)
    yield "best_reply to a function", partial(run_for_it.best_reply, rules, careful)


def high_noon_corners():
    wild = [high_noon.Shooter(20 - seat, 0.5, 1) for seat in range(4)]
    for distance in (10, 150):
        rules = high_noon.Rules(players=4, discs=20, sides=12, distance=distance, shooters=wild)
        state = high_noon.Game(rules, first=0).state
        yield "win_chances and best_flick", partial(high_noon.best_flick, rules, state)
    yield "shootout", partial(high_noon.shootout, [0.1] * 4, fumble=[0.5] * 4, discs=20)
    yield "out_within", partial(high_noon.out_within, high_noon.Rules(discs=20, sides=12), 1000)
    yield "best_length", partial(high_noon.best_length, 150, wild[0])


def measure():
    yield from against_icepool()
    yield from solvers()
    for game, corners in ("Run For It", run_for_it_corners), ("High Noon", high_noon_corners):
        time, name = max((cold(work, 2), name) for name, work in corners())
        yield within(f"{game}, slowest corner: {name}", ANY_ANSWER, time)
