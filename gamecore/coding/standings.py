"""What came of a tournament, and which of its gaps chance could explain."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from gamecore.core.errors import OptionError, choice
from gamecore.core.language import _
from gamecore.core.numbers import decimal, percent, percent_figure
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.typeset import table
from gamecore.probability.estimate import Z_95, Estimate, proportion

MOST_NAMED = 6
"""In a sentence, or above the grid's columns."""
LEFT = "text-align:left"
AHEAD, BEHIND = "rgba(34,102,179,0.28)", "rgba(232,116,12,0.28)"


def _within_luck(gap: int, variance: float) -> bool:
    """By the normal curve. One is taken off the gap because wins are whole numbers."""
    return abs(gap) - 1 <= Z_95 * math.sqrt(variance)


class League:
    """`standings` lists (name, `Estimate` of the share won), best first.

    `out` has the reason for each bot that was taken out. A shared or unfinished game counts as
    played, and as won by neither.
    """

    def __init__(
        self,
        names: Sequence[str],
        wins: Mapping[tuple[str, str], int],
        games: int,
        out: Mapping[str, str],
    ) -> None:
        self.games, self.out = games, dict(out)
        self._wins = {a: {b: wins[a, b] for b in names if b != a} for a in names}
        self._totals = {name: sum(self._wins[name].values()) for name in names if len(names) > 1}
        self._names = sorted(self._totals, key=lambda name: -self._totals[name])
        self.standings: list[tuple[str, Estimate]] = [
            (name, proportion(self._totals[name], games * (len(names) - 1))) for name in self._names
        ]

    def pairing(self, one: str, other: str) -> Estimate:
        """The share of their games against each other that `one` won."""
        self._check(one, other)
        return proportion(self._wins[one][other], self.games)

    def could_be_luck(self, one: str, other: str) -> bool:
        """Whether two equally good bots would be this far apart at least one time in twenty."""
        self._check(one, other)
        # A game between the two moves their gap up or down by one. Any other moves one total.
        variance = float(self._wins[one][other] + self._wins[other][one])
        for name in (one, other):
            for rival, won in self._wins[name].items():
                if rival not in (one, other):
                    share = (won + 1) / (self.games + 2)  # Or a clean sweep would seem certain.
                    variance += self.games * share * (1 - share)
        return _within_luck(self._totals[one] - self._totals[other], variance)

    def _check(self, one: str, other: str) -> None:
        if choice("one", one, self._names) == choice("other", other, self._names):
            raise OptionError(_("Name two different bots."))

    def _place(self, name: str) -> int:
        return 1 + sum(total > self._totals[name] for total in self._totals.values())

    def _close_to(self, name: str) -> str:
        """Such as "1, 3–5"."""
        close = (
            other for other in self._names if other != name and self.could_be_luck(name, other)
        )
        places = sorted(set(map(self._place, close)))
        runs = (
            [p for _at, p in run] for _gap, run in groupby(enumerate(places), lambda x: x[1] - x[0])
        )
        return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs) or "–"

    def _verdict(self) -> str:
        if not self.standings:
            return _("Fewer than two bots are left, so there is no league.")
        first, *others = self._names
        close = [name for name in others if self.could_be_luck(first, name)]
        if len(close) > MOST_NAMED:
            message = _(
                "No clear winner: chance could explain the gap between {first} and {count} others."
            )
            return message.format(first=first, count=len(close))
        if close:
            message = _(
                "No clear winner: chance could explain the gap between {first} and {others}."
            )
            return message.format(first=first, others=", ".join(close))
        return _("{first} is ahead by more than chance would explain.", first=first)

    def _rows(self) -> Iterator[tuple[str, str, str, str, str]]:
        for name, share in self.standings:
            interval = _("{low} to {high}", low=percent(share.low), high=percent(share.high))
            yield str(self._place(name)), name, percent(share.value), interval, self._close_to(name)

    def _remarks(self) -> Iterator[str]:
        yield self._verdict()
        pairs = len(self._names) * (len(self._names) - 1) // 2
        if open_games := pairs * self.games - sum(self._totals.values()):
            yield _("Shared or unfinished games, won by neither: {games:,}.", games=open_games)
        for name, reason in self.out.items():
            yield _("Taken out: {name}. {reason}", name=name, reason=reason)

    def __repr__(self) -> str:
        lines = (f"{place}. {name}: {won} ({span})" for place, name, won, span, __ in self._rows())
        return "\n".join([*lines, *self._remarks()])

    def _table(self) -> Markup:
        headings = (
            _("Place"),
            tag("th", _("Bot"), scope="col", style=LEFT),
            _("Won"),
            _("95% interval"),
            _("Luck could explain the gap to place"),
        )
        rows = ((place, tag("td", name, style=LEFT), *rest) for place, name, *rest in self._rows())
        caption = _("The league. Games for each pair: {games}", games=decimal(self.games))
        return join(
            table(headings, rows, caption=caption, style="margin-left:0")
            if self.standings
            else None,
            (tag("p", remark) for remark in self._remarks()),
        )

    def _grid(self) -> Markup:
        short = len(self._names) > MOST_NAMED
        look = f"padding:3px {3 if short else 10}px"

        def cell(one: str, other: str) -> Child:
            if one == other:
                return None
            won, lost = self._wins[one][other], self._wins[other][one]
            figure = percent_figure(won / self.games, 0)
            if _within_luck(won - lost, won + lost):
                return tag("td", figure, style=look)
            shade = AHEAD if won > lost else BEHIND
            return tag("td", tag("b", figure), style=f"{look};background-color:{shade}")

        names = {name: f"{self._place(name)}. {name}" for name in self._names}
        headings = [
            tag("th", self._place(name) if short else name, scope="col", style=look)
            for name in names
        ]
        rows = (
            (
                tag("th", label, scope="row", style=f"{LEFT};white-space:nowrap"),
                *(cell(one, other) for other in names),
            )
            for one, label in names.items()
        )
        caption = _(
            "The pairings: the percentage of games that the row’s bot won against the column’s. "
            "Bold figures are far from even. Luck alone does that to up to one pairing in twenty."
        )
        corner = tag("th", _("Bot"), scope="col", style=LEFT)
        grid = table((corner, *headings), rows, style="margin-left:0;table-layout:auto")
        return join(tag("p", caption), tag("div", grid, style="overflow-x:auto"))

    def _repr_html_(self) -> str:
        return join(self._table(), self._grid() if len(self.standings) > 2 else None)
