"""Simulation in bulk against plain Python, and the look-ahead bot against the greedy one."""

import random
import secrets
import time
import tracemalloc
from collections import Counter
from functools import partial

import numpy as np

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.core.numbers import percent
from gamecore.probability.estimate import proportion
from gamecore.run_for_it.odds import next_run, retry_count
from tests.benchmarks.harness import Row, duration, seconds

TURNS = 1_000_000
GAMES = 10_000
BANK_AT = 2
MATCH = 1_000
TABLES = (
    ("Run For It", run_for_it, run_for_it.BankAt(BANK_AT), 1000),
    ("High Noon", high_noon, high_noon.AimAt(), 1000),
    ("Chipsy King", chipsy_king, chipsy_king.GreedyBot(), 100),
)
"""Each game with its bot, and how many games through `Game` are timed and scaled up."""


def measure():
    yield from turns()
    for name, game, bot, sample in TABLES:
        yield from games(name, game, bot, sample)
    yield review()
    yield from match()


def quiet(done):
    """Keeps the progress bar out of the table."""


def side_by_side(*works, rounds=5):
    """Each one's best time. They take turns, so that a busy spell slows them all alike."""
    times = [[seconds(work, repeat=1) for work in works] for _ in range(rounds)]
    return np.min(times, axis=0).tolist()


def plain_turn(rules):
    run = retries = 0
    while run < BANK_AT:
        faces = [random.randint(1, rules.sides) for _ in range(rules.dice - run)]
        if run + 1 not in faces:
            if run or retries == rules.retries or max(Counter(faces).values()) < 3:
                return 0
            retries += 1
        while run + 1 in faces:
            run += 1
    return run * rules.points_per_die


def dice_per_turn(rules):
    """The exact mean, with one retry and banking at 2."""
    openings = 1 + retry_count(rules) / rules.sides**rules.dice
    return float(openings * (rules.dice + next_run(rules, 0).chance(1) * (rules.dice - 1)))


def turns():
    rules, sample = run_for_it.Rules(), TURNS // 10
    dice, generator = round(TURNS * dice_per_turn(rules)), np.random.default_rng()
    ours, plain, drawing = side_by_side(
        lambda: run_for_it.simulate_turns(rules, BANK_AT, TURNS, progress=quiet),
        lambda: [plain_turn(rules) for _ in range(sample)],
        lambda: generator.integers(1, rules.sides + 1, dice, dtype=np.uint16),
    )
    plain *= TURNS / sample
    work = "`simulate_turns`, a million turns"
    yield Row(
        work,
        f"150× a loop over `random.randint` (timed on {sample:,})",
        f"{plain / ours:.0f}× ({duration(ours)})",
        plain / ours >= 150,
    )
    yield Row(
        work,
        "at most 2× NumPy drawing those dice as uint16",
        f"{ours / drawing:.2f}×",
        ours / drawing <= 2,
    )


def memory(work):
    """What the result keeps, and the most that was needed beside that."""
    tracemalloc.start()
    try:
        _result = work()
        kept, peak = tracemalloc.get_traced_memory()
        return kept, peak - kept
    finally:
        tracemalloc.stop()


def games(name, game, bot, sample):
    def simulate(n):
        return game.simulate_games(game.Rules(), [bot, bot], n, progress=quiet)

    def play():
        for _ in range(sample):
            game.Game().play_out([bot, bot])

    # Ten short runs against one long one: timings of equal length meet equal disturbance.
    ten_runs, long_run, played = side_by_side(
        lambda: [simulate(GAMES) for _ in range(10)], partial(simulate, 10 * GAMES), play, rounds=3
    )
    ours, played = ten_runs / 10, played * GAMES / sample
    yield Row(
        f"{name}, {GAMES:,} games in bulk",
        f"100× the same bots through `Game` (timed on {sample:,})",
        f"{played / ours:.0f}× ({duration(ours)})",
        played / ours >= 100,
    )
    longer = long_run / ours
    (few, small), (many, large) = (memory(partial(simulate, n)) for n in (GAMES, 10 * GAMES))
    yield Row(
        f"{name}, ten times the games",
        "at most 12× the time and 1.25× the working memory",
        f"{longer:.1f}×; {small / 1e6:.1f} MB, then {large / 1e6:.1f} MB, "
        f"beside the {(many - few) / (9 * GAMES):.0f} bytes a game that the results keep",
        longer <= 12 and large <= 1.25 * small,
    )


def review():
    game = chipsy_king.Game(seed=1)
    game.play_out([chipsy_king.GreedyBot(1), chipsy_king.GreedyBot(2)])
    states = [state for state in game.states if state.roll is None]
    along = chipsy_king.simulate.win_chances_along
    taken = seconds(lambda: along(game.rules, states, progress=quiet), repeat=3)
    work = f"Chipsy King, win chances for a game's {len(states)} positions"
    return Row(work, "about 1 s", duration(taken), taken <= 1.5)


def match():
    """On seeds that no tuning has seen."""
    base, won, waits = secrets.randbits(60), 0, []
    for number in range(MATCH):
        seat, seed = number % 2, base + 3 * number
        thinker = chipsy_king.LookAheadBot(seed + 1)

        def timed(rules, state, thinker=thinker):
            start = time.process_time()
            action = thinker(rules, state)
            if action != "roll":
                waits.append(time.process_time() - start)
            return action

        bots = [chipsy_king.GreedyBot(seed + 2)]
        bots.insert(seat, timed)
        won += chipsy_king.Game(seed=seed).play_out(bots) == (seat,)
    share = proportion(won, MATCH)
    yield Row(
        f"`LookAheadBot` against `GreedyBot`, {MATCH:,} classic games, seats alternating",
        "wins 75% outright",
        f"{percent(share.value)} (95% interval {percent(share.low)} to {percent(share.high)})",
        share.value >= 0.75,
    )
    # Not the very longest, which may include a garbage collection of this whole process.
    slow = np.quantile(waits, 0.999)
    yield Row(
        "`LookAheadBot`, one move",
        "999 in 1,000 within 0.1 s",
        f"within {duration(slow)}; mean {duration(np.mean(waits))}, longest {duration(max(waits))}",
        slow <= 0.1,
    )
