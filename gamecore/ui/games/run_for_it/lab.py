"""The studies of Run For It's lab."""

from collections.abc import Sequence
from fractions import Fraction

import ipywidgets
import numpy as np

from gamecore.core.language import N_, _
from gamecore.core.numbers import percent
from gamecore.drawing.markup import Child, tag
from gamecore.run_for_it import BankAt, best_threshold, simulate_turns, turn_points
from gamecore.run_for_it.multiplayer_odds import crowd_chances
from gamecore.run_for_it.rules import RANGES, Rules, opening
from gamecore.simulation.bulk import Progress
from gamecore.simulation.referee import Bot
from gamecore.ui.games.study import Bars, Study, WhoWins
from gamecore.ui.kit.panel import Action


class _Banking(Study[Rules]):
    """A study with a slider for the run at which everyone banks."""

    def controls(self, changed: Action) -> list[ipywidgets.Widget]:
        self._slider = self.panel.slider(_("Bank at a run of"), 2, *RANGES["dice"], changed)
        return [self._slider]

    def _threshold(self, rules: Rules) -> int:
        with self.panel.quietly():
            # The browser cannot draw a slider from 1 to 1.
            self._slider.max = max(2, rules.complete_run)
            self._slider.value = min(self._slider.value, rules.complete_run)
        return int(self._slider.value)


class OneTurn(_Banking):
    title = N_("How many points does one turn bring?")
    across = N_("Points in one turn")

    def set_up(self, rules: Rules) -> Bars:
        run, best = self._threshold(rules), best_threshold(rules)
        self._points = turn_points(rules, run)
        self._total = self._turns = 0
        mean, most = self._points.mean(), turn_points(rules, best).mean()
        lines = (
            _("Banking at {run} brings {mean:.2f} points per turn on average.", run=run, mean=mean),
            _("The most is {mean:.2f}, by banking at {run}.", run=best, mean=most),
        )
        return Bars.of(self._points, [tag("p", line) for line in lines])

    def play(self, rules: Rules, n: int, seed: int, progress: Progress) -> Sequence[int]:
        points = simulate_turns(rules, self._slider.value, n, seed, progress=progress)
        self._total, self._turns = self._total + int(points.sum()), self._turns + n
        return [int(np.count_nonzero(points == outcome)) for outcome in self._points]

    def findings(self) -> Child:
        if not self._turns:
            return None
        return _("Your turns brought {mean:.2f} points on average.", mean=self._total / self._turns)


class Race(_Banking, WhoWins[Rules]):
    def chances(self, rules: Rules) -> tuple[Sequence[float], Child]:
        run = self._threshold(rules)
        (chances,) = crowd_chances(rules, [opening(rules, 0)], run)
        return chances, _(
            "Everyone banks at a run of {run}, or any run that wins. Player 1 starts and wins "
            "{chance}. An equal share would be {fair}.",
            run=run,
            chance=percent(chances[0]),
            fair=percent(Fraction(1, rules.players)),
        )

    def bots(self, rules: Rules) -> Sequence[Bot]:
        return [BankAt(self._slider.value)] * rules.players


STUDIES = (OneTurn, Race)
