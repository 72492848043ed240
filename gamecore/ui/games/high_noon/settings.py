"""High Noon's options."""

from dataclasses import replace

import ipywidgets

from gamecore.core.language import N_, _
from gamecore.high_noon.flick import SHOOTER_RANGES
from gamecore.high_noon.rules import DISTANCE_RANGE, RANGES, Rules
from gamecore.ui.games.seats import player
from gamecore.ui.games.settings import Settings
from gamecore.ui.kit.widgets import Html, row, set_options

EVERYONE = -1
SKILLS = (
    ("aim_sd", N_("Aim wobble (°)"), 0.1),
    ("power_sd", N_("Strength wobble"), 0.01),
    ("clumsiness", N_("Clumsiness"), 0.01),
)
"""Each with its slider's label and step."""


class HighNoonSettings(Settings[Rules]):
    def controls(self) -> tuple[list[ipywidgets.Widget], list[ipywidgets.Widget]]:
        self._seated = list(self.rules.shooters)
        """Those who left the table too, so that they come back with their skills."""
        self._players = self.players(RANGES["players"])
        self._whose = self.panel.dropdown(
            _("Skill of"), [(_("everyone"), EVERYONE)], EVERYONE, lambda: self.write(self.rules)
        )
        self._skills = {
            name: self.panel.slider(_(label), 0, *SHOOTER_RANGES[name], self.change, step=step)
            for name, label, step in SKILLS
        }
        self._unequal = Html(style="gc-note")
        more = [
            self.slider("discs", _("Discs per tower"), RANGES["discs"]),
            self.slider("sides", _("Sides of the die"), RANGES["sides"]),
            self.checkbox("out_at_zero", _("House rule: no discs means out")),
            row(self._whose, self._unequal, style="gc-whole-row"),
            *self._skills.values(),
        ]
        distance = self.slider("distance", _("Tower distance (cm)"), DISTANCE_RANGE)
        return [distance, self._players], more

    def read_special(self) -> dict[str, object]:
        old, whose, players = self._seated, self._whose.value, self._players.value
        on_show = old[max(0, whose)]
        moved = {
            name: round(slider.value, 9)
            for name, slider in self._skills.items()
            if abs(slider.value - getattr(on_show, name)) > 0.501 * slider.step
        }
        # A player who joins takes after the last one.
        self._seated = [
            replace(shooter, **moved) if whose in (seat, EVERYONE) else shooter
            for seat, shooter in enumerate(old + old[-1:] * (players - len(old)))
        ]
        return {"shooters": self._seated[:players]}

    def write_special(self, rules: Rules) -> None:
        self._seated[: rules.players] = rules.shooters
        seats = [(player(seat), seat) for seat in range(rules.players)]
        set_options(self._whose, [(_("everyone"), EVERYONE), *seats])
        for name, slider in self._skills.items():
            slider.value = getattr(rules.shooters[max(0, self._whose.value)], name)
        unequal = self._whose.value == EVERYONE and len(set(rules.shooters)) > 1
        remark = _("The players’ skills differ. The sliders show player 1’s.")
        self._unequal.set(remark if unequal else None)
