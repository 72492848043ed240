"""What came of many simulated games."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from gamecore.core.display import DrawsItself
from gamecore.core.errors import LimitError, OptionError, whole_number
from gamecore.core.language import _
from gamecore.probability import estimate
from gamecore.probability.estimate import Estimate
from gamecore.simulation.game import AnyRules

FIRST, WINNERS, LENGTH, SCORES = range(4)
"""What is kept of a game. Its winners are a bit per seat, and each seat has a score."""
MOST_ROWS = 1_000_000


@dataclass(frozen=True)
class Results(DrawsItself):
    """Every game is in exactly one of `wins`, `shared` and `unfinished`. Add two runs with `+`."""

    rules: AnyRules = field(repr=False)
    wins: tuple[int, ...]
    """For each seat, the games that it won alone."""
    shared: int
    unfinished: int
    lengths: Mapping[int, int] = field(repr=False, hash=False)
    """How many finished games took each number of turns, counting every seat's turns."""
    _kept: tuple[NDArray[np.int32], ...] = field(default=(), repr=False, compare=False)

    @property
    def games(self) -> int:
        return sum(self.wins) + self.shared + self.unfinished

    def win_rate(self, seat: int) -> Estimate:
        """The share of all games that this seat won alone."""
        seat = whole_number("seat", seat, 0, len(self.wins) - 1)
        return estimate.proportion(self.wins[seat], self.games)

    def mean_turns(self) -> Estimate:
        """The mean length of the finished games."""
        n, total, squares = (
            sum(games * turns**power for turns, games in self.lengths.items())
            for power in (0, 1, 2)
        )
        return estimate.mean(total, squares, n)

    def rows(self) -> list[dict[str, object]]:
        """One dict per game, ready for `pandas.DataFrame`. `winner` is None unless one seat won."""
        if self.games > MOST_ROWS:
            message = _("Single games are kept for up to {limit:,} games, not {given:,}.")
            raise LimitError(message.format(limit=MOST_ROWS, given=self.games))
        alone = {1 << seat: seat for seat in range(len(self.wins))}
        names = [f"score_{seat}" for seat in alone.values()]
        games = (game for part in self._kept for game in part.T.tolist())
        return [
            {
                "game": number,
                "first": game[FIRST],
                "winner": alone.get(game[WINNERS]),
                "finished": game[WINNERS] > 0,
                "turns": game[LENGTH],
                **dict(zip(names, game[SCORES:], strict=True)),
            }
            for number, game in enumerate(games, 1)
        ]

    def __add__(self, other: "Results") -> "Results":
        if not isinstance(other, Results):
            return NotImplemented
        if other.rules != self.rules:
            raise OptionError(_("Results can be added only if their games had the same rules."))
        return Results(
            self.rules,
            tuple(mine + theirs for mine, theirs in zip(self.wins, other.wins, strict=True)),
            self.shared + other.shared,
            self.unfinished + other.unfinished,
            dict(sorted((Counter(self.lengths) + Counter(other.lengths)).items())),
            self._kept + other._kept if self.games + other.games <= MOST_ROWS else (),
        )
