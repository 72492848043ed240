"""What is known of a finished game: how the win chances moved, and what each decision cost."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gamecore.core.language import _
from gamecore.core.numbers import percent
from gamecore.probability.estimate import Estimate

Chances = Sequence[float | Estimate]
WORTH_TELLING = 0.005
"""A mistake that cost less of a chance to win is none to tell of."""


class Option(NamedTuple):
    """An action, and what it was worth to its player: as a number, and in words."""

    action: Any
    worth: float
    said: str


@dataclass(frozen=True)
class Decision:
    """The option that was taken at this place in the game's history, and the best other one."""

    at: int
    move: int
    """Its number on the chart."""
    seat: int
    made: Option
    other: Option
    gain: float
    """How much likelier it made a win than the other would have. Below 0 for a mistake."""

    @property
    def cost(self) -> float:
        return 0.0 if self.gain > 0 else max(0.0, self.other.worth - self.made.worth)

    @classmethod
    def by_chances(cls, at: int, seat: int, made: Any, wins: Mapping[Any, float]) -> "Decision":
        """`wins` has the player's chance to win after each action."""
        other = max((action for action in wins if action != made), key=wins.__getitem__)
        said = _("wins {chance} of games")
        ours, theirs = (
            Option(a, wins[a], said.format(chance=percent(wins[a]))) for a in (made, other)
        )
        return cls(at, at + 1, seat, ours, theirs, ours.worth - theirs.worth)


@dataclass(frozen=True)
class Review:
    """It has no names in it, so a new name changes no figure."""

    moves: Sequence[int]
    chances: Sequence[Chances]
    """After each of those moves, by seat."""
    method: str
    decisions: Sequence[Decision] | None = None
    """None if they are not known. Then nothing is said of luck either."""
    lead: float | None = None
    """The winner's at the end, if options are worth so many chips of lead and not a chance."""
    most: float = math.inf
    """Small losses can add up to more than the game has to give, so their sum stops here."""

    def given_away(self, seat: int) -> float:
        return sum(each.cost for each in self.decisions or () if each.seat == seat)

    def won_by(self, winner: int) -> tuple[float, float]:
        """Luck and decisions, which add up to the lead, or to the rise of the chance to win.

        What one player gives away goes to the others in equal parts. Luck is all the rest.
        """
        others = [seat for seat in range(len(self.chances[0])) if seat != winner]
        decided = sum(map(self.given_away, others)) / len(others) - self.given_away(winner)
        decided = min(max(decided, -self.most), self.most)
        whole = 1 - value_of(self.chances[0][winner]) if self.lead is None else self.lead
        return whole - decided, decided

    def key_decision(self, seats: Iterable[int]) -> Decision | None:
        """These seats' worst mistake, or else their best choice that did not just end the game."""
        wanted = set(seats)
        return max(
            (each for each in self.decisions or () if each.seat in wanted),
            key=lambda d: (d.gain <= -WORTH_TELLING, d.move < self.moves[-1], abs(d.gain)),
            default=None,
        )


def value_of(chance: float | Estimate) -> float:
    return chance.value if isinstance(chance, Estimate) else chance


def written(chance: float | Estimate, digits: int = 0) -> str:
    """An exact chance, or an estimate with its interval to so many decimal places."""
    if not isinstance(chance, Estimate):
        return percent(chance)
    value, low, high = (percent(p, digits) for p in (chance.value, chance.low, chance.high))
    if chance.low == chance.high:
        return value
    return _("{value} ({low} to {high})", value=value, low=low, high=high)
