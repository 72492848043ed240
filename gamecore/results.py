"""What came of many simulated games."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from gamecore import estimate, text
from gamecore.errors import OptionError, whole_number
from gamecore.estimate import Estimate
from gamecore.formatting import percent
from gamecore.game import AnyRules
from gamecore.markup import Markup, tag


@dataclass(frozen=True)
class Results:
    """Every game is in exactly one of `wins`, `shared` and `unfinished`. Add two runs with `+`."""

    rules: AnyRules = field(repr=False)
    wins: tuple[int, ...]
    """For each seat, the games that it won alone."""
    shared: int
    unfinished: int
    lengths: Mapping[int, int] = field(repr=False, hash=False)
    """How many finished games took each number of turns, counting every seat's turns."""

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

    def __add__(self, other: "Results") -> "Results":
        if not isinstance(other, Results):
            return NotImplemented
        if other.rules != self.rules:
            raise OptionError(text.OTHER_RULES)
        return Results(
            self.rules,
            tuple(mine + theirs for mine, theirs in zip(self.wins, other.wins, strict=True)),
            self.shared + other.shared,
            self.unfinished + other.unfinished,
            dict(sorted((Counter(self.lengths) + Counter(other.lengths)).items())),
        )

    def _repr_html_(self) -> str:
        counts = {text.SEAT_WINS.format(seat=seat): won for seat, won in enumerate(self.wins)}
        others = {text.SHARED_WIN: self.shared, text.UNFINISHED: self.unfinished}
        counts |= {label: games for label, games in others.items() if games}
        rows = []
        for label, games in counts.items():
            share = estimate.proportion(games, self.games)
            interval = text.FROM_TO.format(low=percent(share.low), high=percent(share.high))
            rows.append(_row(label, f"{games:,}", percent(share.value), interval))
        if self.lengths:
            turns = self.mean_turns()
            interval = text.FROM_TO.format(low=f"{max(1, turns.low):.2f}", high=f"{turns.high:.2f}")
            bounded = interval if turns.n > 1 else "–"
            rows.append(_row(text.MEAN_TURNS, f"{turns.n:,}", f"{turns.value:.2f}", bounded))
        headings = (text.RESULT, text.GAMES, text.ESTIMATE, text.INTERVAL)
        return tag(
            "table",
            tag("caption", text.RESULTS_CAPTION.format(games=self.games)),
            tag("thead", tag("tr", (tag("th", heading, scope="col") for heading in headings))),
            tag("tbody", rows),
        )


def _row(label: str, *cells: str) -> Markup:
    return tag("tr", tag("th", label, scope="row"), (tag("td", cell) for cell in cells))
