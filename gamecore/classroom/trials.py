"""Each lesson's experiment, run with real rolls. Every function returns the successes."""

import random
from collections.abc import Collection
from typing import Any

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.chipsy_king import rules as chipsy_rules
from gamecore.classroom.settings import LAYOUT_TURNS
from gamecore.errors import GameError
from gamecore.high_noon.flick import BOT_STRENGTH, Sight, slide
from gamecore.language import _

SIDES = run_for_it.Rules().sides
FACES = range(1, SIDES + 1)
SHORT_MOVES = (1, 2)
MAX_REPLAYS = 100


def starts(luck: random.Random, tries: int, dice: int) -> int:
    return extensions(luck, tries, dice, run=0)


def extensions(luck: random.Random, tries: int, dice: int, run: int) -> int:
    return sum(run + 1 in luck.choices(FACES, k=dice - run) for __ in range(tries))


def short_faces(square: str) -> list[int]:
    """The faces with which a lone piece on this square moves 1 or 2."""
    rules = chipsy_king.Rules()
    alone = chipsy_king.State(pieces=(square,), chips=frozenset(), scores=(0,), conquered=())
    return [face for face in FACES if chipsy_rules.options(rules, alone, face).steps in SHORT_MOVES]


def short_moves(luck: random.Random, tries: int, square: str) -> int:
    short = short_faces(square)
    return sum(face in short for face in luck.choices(FACES, k=tries))


def twos_with_a_one(luck: random.Random, tries: int, dice: int) -> int:
    successes = 0
    while tries:
        faces = luck.choices(FACES, k=dice)
        if 1 in faces:
            tries -= 1
            successes += 2 in faces
    return successes


def hits_after_a_miss(luck: random.Random, tries: int, distance: int) -> int:
    shooter, tower = high_noon.Shooter(), {1: Sight(0, distance)}

    def draw() -> float:
        return luck.random() or 0.5  # The model needs a number strictly above 0.

    successes, missed = 0, False
    while tries:
        hit = slide(shooter, 0, BOT_STRENGTH * distance, tower, SIDES, draw).touched is not None
        if missed:
            tries -= 1
            successes += hit
        missed = not hit
    return successes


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
