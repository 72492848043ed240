"""A game of Chipsy King in progress."""

from collections.abc import Iterable

from gamecore.chipsy_king.rules import (
    Event,
    Moved,
    Rolled,
    Rules,
    State,
    legal_moves,
    move,
    opening,
    roll,
)
from gamecore.core.public_calls import checks_itself
from gamecore.simulation.game import BaseGame


class Game(BaseGame[Rules, State, Event, str]):
    """One game of Chipsy King, played with `roll()` and `move(square)`.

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

    def roll(self) -> Rolled:
        """Roll the die. With no legal move the turn passes by itself."""
        return self._step(lambda: roll(self.rules, self.state, self._dice.face))

    def legal_moves(self) -> tuple[str, ...]:
        """The squares that the roll leads to, sorted. Empty before the roll."""
        return legal_moves(self.rules, self.state)

    @checks_itself
    def move(self, square: str) -> Moved:
        """Move to one of `legal_moves()`, such as "d4"."""
        return self._step(lambda: move(self.rules, self.state, square, self._dice.face))

    @checks_itself
    def act(self, action: str) -> Event:
        return self.roll() if isinstance(action, str) and action == "roll" else self.move(action)
