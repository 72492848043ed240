"""The pooled experiments, run with real rolls.

A single try returns whether it succeeded and what happened. Whole games are played in bulk, and
return the successes.
"""

import random
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.chipsy_king.lone_piece import moves_by_face
from gamecore.classroom.pooling.settings import LAYOUT_TURNS
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.high_noon.practice import practice_shots
from gamecore.high_noon.rules import Event
from gamecore.probability.devices import Die
from gamecore.probability.experiment import Experiment, Outcome

SHORT_MOVES = (1, 2)
MAX_REPLAYS = 100


@dataclass(frozen=True)
class Trial:
    """A try of an experiment. A run counts only if what is `given` is true of it."""

    experiment: Experiment
    event: Callable[[Outcome], bool]
    given: Callable[[Outcome], bool] | None = None
    seen: Callable[[Outcome], Any] = tuple

    def __call__(self, luck: random.Random) -> tuple[bool, Any]:
        (outcome,) = self.runs(luck, 1)
        return self.event(outcome), self.seen(outcome)

    def runs(self, luck: random.Random, tries: int) -> list[Outcome]:
        kept: list[Outcome] = []
        while len(kept) < tries:
            more = self.experiment.sample(max(20, tries - len(kept)), luck.getrandbits(64))
            kept += filter(self.given, more) if self.given else more
        return kept[:tries]


def next_number(dice: int, run: int = 0) -> Trial:
    return Trial(Experiment(Die().times(dice - run)), lambda roll: run + 1 in roll)


def short_move(square: str) -> Trial:
    moves = {(rolled.face,): rolled for rolled in moves_by_face(square)}
    return Trial(Experiment(Die()), lambda roll: moves[roll].steps in SHORT_MOVES, seen=moves.get)


def two_with_a_one(dice: int) -> Trial:
    return Trial(Experiment(Die().times(dice)), lambda roll: 2 in roll, lambda roll: 1 in roll)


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
