"""A game of Run For It in progress."""

from collections.abc import Iterable

from gamecore.core.public_calls import checks_itself
from gamecore.run_for_it.rules import (
    Action,
    Event,
    Rules,
    State,
    bank,
    checked_action,
    dice_to_roll,
    opening,
    roll,
)
from gamecore.simulation.game import BaseGame, unfinished


class Game(BaseGame[Rules, State, Event, Action]):
    """One game of Run For It, played with `roll()` and `bank()`.

    The same `seed` gives the same game. `rolls` lists the faces that the dice are to show, and
    `first` is the seat that starts; without it the players roll for that.
    """

    def __init__(
        self,
        rules: Rules = Rules(),
        *,
        seed: int | None = None,
        rolls: Iterable[int] | None = None,
        first: int | None = None,
    ) -> None:
        super().__init__(rules, opening, seed, rolls, first)

    def roll(self) -> Event:
        """Roll the dice that are not set aside."""
        count = dice_to_roll(self.rules, self.state)
        return self._step(lambda: roll(self.rules, self.state, self._dice.roll(count)))

    def bank(self) -> Event:
        """Score the run and end the turn."""
        return self._step(lambda: bank(self.rules, self.state))

    @checks_itself
    def act(self, action: Action) -> Event:
        move = checked_action(unfinished(self.state), action)
        return self.roll() if move == "roll" else self.bank()
