"""Run For It's options."""

from gamecore.core.language import _
from gamecore.run_for_it.rules import RANGES, RETRIES_RANGE, Rules
from gamecore.ui.games.settings import Controls, Settings, counts

ENDLESS = -1
"""Stands for None, which a menu would take for no choice at all."""


class RunForItSettings(Settings[Rules]):
    def controls(self) -> Controls:
        retries = [*counts(*RETRIES_RANGE), (_("no limit"), ENDLESS)]
        self._retries = self.panel.dropdown(_("Retries per turn"), retries, ENDLESS, self.change)
        main = [
            self.slider("dice", _("Number of dice"), RANGES["dice"]),
            self.players(RANGES["players"]),
        ]
        more = [
            self.slider("sides", _("Sides of the die"), RANGES["sides"]),
            self.slider("target", _("Points to win"), RANGES["target"]),
            self.slider("points_per_die", _("Points per die"), RANGES["points_per_die"]),
            self._retries,
        ]
        return main, more

    def read_special(self) -> dict[str, object]:
        return {"retries": None if self._retries.value == ENDLESS else self._retries.value}

    def write_special(self, rules: Rules) -> None:
        self._retries.value = ENDLESS if rules.retries is None else rules.retries
