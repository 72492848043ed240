"""A game of High Noon in progress."""

from collections.abc import Iterable
from dataclasses import replace

from gamecore.core.errors import whole_number
from gamecore.core.public_calls import checks_itself
from gamecore.high_noon.flick import slide
from gamecore.high_noon.rules import (
    Event,
    Flick,
    Rules,
    State,
    checked_flick,
    checked_target,
    opening,
    own_discs,
    shoot,
    sights,
)
from gamecore.simulation.game import BaseGame


class Game(BaseGame[Rules, State, Event, Flick]):
    """One game of High Noon, played shot by shot.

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

    def flick(self, target: int, *, offset: float = 0, length: float | None = None) -> Event:
        """Flick at that seat's tower. The model adds the shooter's errors."""
        return self.act(Flick(target, offset, length))

    def record(self, hit: int | None, fallen: int = 0, *, face: int | None = None) -> Event:
        """Enter a shot whose outcome is known. Without `face` the game rolls the damage."""
        return self._step(lambda: self._recorded(hit, fallen, face))

    @checks_itself
    def act(self, action: Flick) -> Event:
        return self._step(lambda: self._flicked(action))

    def _flicked(self, intended: Flick) -> tuple[State, Event]:
        rules, state = self.rules, self.state
        flick, length = checked_flick(rules, state, intended)
        towers = sights(rules, state)
        shooter, bearing = rules.shooters[state.seat], towers[flick.target].bearing + flick.offset
        path = slide(shooter, bearing, length, towers, rules.sides, self._dice.luck)
        fallen = min(path.fallen, own_discs(state))
        after, event = shoot(rules, state, path.touched, fallen, self._dice.face)
        return after, replace(event, flick=flick, slide=path)

    def _recorded(self, hit: int | None, fallen: int, face: int | None) -> tuple[State, Event]:
        if hit is not None:
            hit = checked_target("hit", self.state, hit)
        fallen = whole_number("fallen", fallen, 0, own_discs(self.state))
        if face is not None:
            face = whole_number("face", face, 1, self.rules.sides)
        after, event = shoot(self.rules, self.state, hit, fallen, lambda: face or self._dice.face())
        return after, replace(event, face_was_given=face is not None)
