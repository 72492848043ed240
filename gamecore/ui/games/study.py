"""What a lab can find out: exact chances, and a way to play them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic

import ipywidgets

from gamecore.core.language import N_, _, ngettext
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Child
from gamecore.probability.distribution import Distribution
from gamecore.simulation.bulk import Progress
from gamecore.simulation.game import RulesT
from gamecore.simulation.referee import Bot
from gamecore.simulation.results import Results
from gamecore.simulation.series import series_for
from gamecore.ui.games.seats import player
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.widgets import row


@dataclass(frozen=True)
class Bars:
    """A study's outcomes, their exact chances if anyone knows them, and what to make of them."""

    names: Sequence[str]
    exact: Sequence[float] | None
    comment: Child

    @classmethod
    def of(cls, chances: Distribution[int], comment: Child) -> "Bars":
        return cls([*map(decimal, chances)], [*map(float, chances.values())], comment)


class Study(ABC, Generic[RulesT]):
    """One thing to find out in a lab. Its `title` and `across` are marked with `N_`."""

    title: ClassVar[str]
    across: ClassVar[str]
    uses_rules: ClassVar[bool] = True

    def __init__(self, panel: Panel, changed: Action) -> None:
        self.panel = panel
        self.widget = row(*self.controls(changed))

    def labels(self) -> tuple[str, str]:
        return _(self.title), _(self.across)

    def controls(self, changed: Action) -> list[ipywidgets.Widget]:
        return []

    @abstractmethod
    def set_up(self, rules: RulesT) -> Bars:
        """Start from nothing played."""

    @abstractmethod
    def play(self, rules: RulesT, n: int, seed: int, progress: Progress) -> Sequence[int]:
        """Really roll the dice `n` more times. Returns how often each outcome came in those."""

    def findings(self) -> Child:
        return None


class WhoWins(Study[RulesT]):
    """Whole games, in which seat 0 starts."""

    title = N_("Who wins a whole game?")
    across = N_("Winner (player 1 starts)")
    always_one_winner: ClassVar[bool] = True
    _results: Results | None = None

    @abstractmethod
    def chances(self, rules: RulesT) -> tuple[Sequence[float] | None, Child]: ...

    @abstractmethod
    def bots(self, rules: RulesT) -> Sequence[Bot]: ...

    def set_up(self, rules: RulesT) -> Bars:
        self._results = None
        names = [player(seat) for seat in range(rules.players)]
        others = [] if self.always_one_winner else [_("Shared"), _("Unfinished")]
        return Bars(names + others, *self.chances(rules))

    def play(self, rules: RulesT, n: int, seed: int, progress: Progress) -> Sequence[int]:
        new = series_for(rules).run(self.bots(rules), n, seed, 0, progress)
        self._results = self._results + new if self._results else new
        return new.wins if self.always_one_winner else (*new.wins, new.shared, new.unfinished)

    def findings(self) -> Child:
        if not self._results or not self._results.lengths:
            return None
        turns = self._results.mean_turns()
        if turns.n == 1:
            took = round(turns.value)
            return ngettext("That game took {count} turn.", "That game took {count} turns.", took)
        return _(
            "A game took {mean:.1f} turns on average (95% interval {low:.1f} to {high:.1f}).",
            mean=turns.value,
            low=max(1, turns.low),
            high=turns.high,
        )
