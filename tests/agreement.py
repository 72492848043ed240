"""Holds simulated and played results against exact ones, within what chance allows."""

import math
from collections import Counter
from itertools import pairwise

from gamecore.simulation.results import Results

SIGMAS = 4.5
"""A right result strays this far about once in 150,000 comparisons."""


def assert_frequency(count, n, chance):
    chance = float(chance)
    # The 2 covers rare outcomes, whose counts are far from normal.
    allowed = SIGMAS * math.sqrt(n * chance * (1 - chance)) + 2 * (0 < chance < 1)
    assert abs(count - n * chance) <= allowed, f"{count} of {n}, but the chance is {chance}"


def assert_follows(counts, chances):
    assert set(counts) <= set(chances)
    for outcome, chance in chances.items():
        assert_frequency(counts.get(outcome, 0), sum(counts.values()), chance)


def assert_wins(results, chances):
    for wins, chance in zip(results.wins, chances, strict=True):
        assert_frequency(wins, results.games, chance)


def assert_alike(simulated, played):
    """Two samples of the same games: the same winners and the same length."""
    weight = 1 / simulated.games + 1 / played.games
    for many, few in zip(
        (*simulated.wins, simulated.shared), (*played.wins, played.shared), strict=True
    ):
        pooled = (many + few) / (simulated.games + played.games)
        allowed = SIGMAS * math.sqrt(pooled * (1 - pooled) * weight) + 1 / played.games
        assert abs(many / simulated.games - few / played.games) <= allowed
    mean = simulated.mean_turns().value
    squares = sum(games * (turns - mean) ** 2 for turns, games in simulated.lengths.items())
    allowed = SIGMAS * math.sqrt(squares / simulated.games * weight)
    assert abs(mean - played.mean_turns().value) <= allowed


def played(game_class, rules, bots, n, *, first=None):
    """Seeded games through `Game`, move by move."""
    endings, lengths = Counter(), Counter()
    for seed in range(n):
        game = game_class(rules, seed=seed, first=first)
        endings[game.play_out(bots)] += 1
        lengths[1 + sum(a.seat != b.seat for a, b in pairwise(game.states[:-1]))] += 1
    assert () not in endings
    wins = tuple(endings[(seat,)] for seat in range(rules.players))
    return Results(rules, wins, n - sum(wins), 0, lengths)
