"""What came of many simulated games."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from gamecore import estimate
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.numbers import percent
from gamecore.errors import OptionError, whole_number
from gamecore.estimate import Estimate
from gamecore.game import AnyRules
from gamecore.language import _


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
            raise OptionError(_("Results can be added only if their games had the same rules."))
        return Results(
            self.rules,
            tuple(mine + theirs for mine, theirs in zip(self.wins, other.wins, strict=True)),
            self.shared + other.shared,
            self.unfinished + other.unfinished,
            dict(sorted((Counter(self.lengths) + Counter(other.lengths)).items())),
        )

    def _repr_html_(self) -> str:
        counts = {_("Seat {seat} wins", seat=seat): won for seat, won in enumerate(self.wins)}
        others = {_("Shared win"): self.shared, _("Unfinished"): self.unfinished}
        counts |= {label: games for label, games in others.items() if games}
        rows = []
        for label, games in counts.items():
            share = estimate.proportion(games, self.games)
            interval = _("{low} to {high}", low=percent(share.low), high=percent(share.high))
            rows.append(_row(label, f"{games:,}", percent(share.value), interval))
        if self.lengths:
            turns = self.mean_turns()
            interval = _(
                "{low} to {high}", low=f"{max(1, turns.low):.2f}", high=f"{turns.high:.2f}"
            )
            bounded = interval if turns.n > 1 else "–"
            rows.append(
                _row(
                    _("Mean turns of a finished game"),
                    f"{turns.n:,}",
                    f"{turns.value:.2f}",
                    bounded,
                )
            )
        headings = (_("Result"), _("Games"), _("Estimate"), _("95% interval"))
        return tag(
            "table",
            tag("caption", _("Simulated games: {games:,}", games=self.games)),
            tag("thead", tag("tr", (tag("th", heading, scope="col") for heading in headings))),
            tag("tbody", rows),
        )


def _row(label: str, *cells: str) -> Markup:
    return tag("tr", tag("th", label, scope="row"), (tag("td", cell) for cell in cells))
