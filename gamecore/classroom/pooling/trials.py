"""The pooled experiments, run with real rolls.

A single try returns whether it succeeded and what happened. Whole games are played in bulk, and
return the successes.
"""

import random
from collections.abc import Collection
from typing import Any

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.chipsy_king.lone_piece import moves_by_face
from gamecore.chipsy_king.rules import Rolled
from gamecore.classroom.pooling.settings import LAYOUT_TURNS
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.high_noon.practice import practice_shots
from gamecore.high_noon.rules import Event

FACES = range(1, run_for_it.Rules().sides + 1)
SHORT_MOVES = (1, 2)
MAX_REPLAYS = 100


def next_number(luck: random.Random, dice: int, run: int = 0) -> tuple[bool, list[int]]:
    faces = luck.choices(FACES, k=dice - run)
    return run + 1 in faces, faces


def short_move(luck: random.Random, square: str) -> tuple[bool, Rolled]:
    (rolled,) = luck.choices(moves_by_face(square))
    return rolled.steps in SHORT_MOVES, rolled


def two_with_a_one(luck: random.Random, dice: int) -> tuple[bool, list[int]]:
    while 1 not in (faces := luck.choices(FACES, k=dice)):
        pass
    return 2 in faces, faces


def shot_after_a_miss(luck: random.Random, distance: int) -> tuple[bool, list[bool]]:
    shots: list[bool] = []
    while len(shots) < 2 or shots[-2]:
        shots += practice_shots(luck, distance, 1)
    return shots[-1], shots


def one_duel(luck: random.Random, distance: int, discs: int) -> tuple[bool, tuple[Event, ...]]:
    rules = high_noon.Rules(distance=distance, discs=discs)
    game = high_noon.Game(rules, seed=luck.getrandbits(64), first=0)
    return game.play_out([high_noon.AimAt()] * 2) == (0,), game.history


def starter_wins(luck: random.Random, tries: int, distance: int, discs: int) -> int:
    rules, bots = high_noon.Rules(distance=distance, discs=discs), [high_noon.AimAt()] * 2
    return high_noon.simulate_games(rules, bots, tries, **_quietly(luck), first=0).wins[0]


def races_won(luck: random.Random, tries: int, a: int, b: int, target: int) -> int:
    rules, bots = run_for_it.Rules(target=target), [run_for_it.BankAt(a), run_for_it.BankAt(b)]
    return run_for_it.simulate_games(rules, bots, tries, **_quietly(luck)).wins[0]


def first_seat_wins(luck: random.Random, tries: int, layout: Collection[str]) -> int:
    """A shared or unfinished game is played again, so that a fair layout gives one half."""
    rules = chipsy_king.Rules(layout=layout, turn_limit=LAYOUT_TURNS)
    bots = [chipsy_king.GreedyBot()] * 2
    successes = 0
    for __ in range(MAX_REPLAYS):
        wins = chipsy_king.simulate_games(rules, bots, tries, **_quietly(luck)).wins
        successes, tries = successes + wins[0], tries - sum(wins)
        if not tries:
            return successes
    raise GameError(
        _("On this layout game after game ends without a single winner. Move some chips.")
    )


def _quietly(luck: random.Random) -> dict[str, Any]:
    """A simulation's seed, and no progress bar: inside a widget nobody would see it."""
    return {"seed": luck.getrandbits(64), "progress": lambda done: None}
