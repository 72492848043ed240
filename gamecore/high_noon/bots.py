"""Bots for High Noon: callables from the rules and a state to a `Flick`."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from gamecore.core.errors import choice
from gamecore.high_noon.odds import hit_chance
from gamecore.high_noon.rules import Flick, Rules, State, some_opponents
from gamecore.simulation.referee import SeededBot, plays

AIMS = ("most_accurate", "lowest_tower", "next_seat")
Aim = Annotated[str, partial(choice, "aim", allowed=AIMS)]


@plays(Rules)
class RandomBot(SeededBot):
    """Shoots at any opponent."""

    def __call__(self, rules: Rules, state: State) -> Flick:
        return Flick(self._random.choice(some_opponents(state)))


@plays(Rules)
@dataclass(frozen=True)
class AimAt:
    """Picks its target by one of `AIMS`. Ties go to the next opponent clockwise."""

    aim: Aim = "most_accurate"

    def __call__(self, rules: Rules, state: State) -> Flick:
        seats = some_opponents(state)
        if self.aim == "most_accurate":
            return Flick(max(seats, key=lambda s: hit_chance(rules.distance, rules.shooters[s])))
        if self.aim == "lowest_tower":
            return Flick(min(seats, key=lambda seat: state.towers[seat] or 0))
        return Flick(seats[0])
