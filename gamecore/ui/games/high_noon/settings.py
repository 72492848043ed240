"""High Noon's options."""

from dataclasses import replace
from typing import Any

from gamecore.core.errors import OptionError
from gamecore.core.language import N_, _
from gamecore.high_noon.flick import SHOOTER_RANGES, Shooter
from gamecore.high_noon.rules import DISTANCE_RANGE, RANGES, Rules
from gamecore.ui.games.seats import player
from gamecore.ui.games.settings import Controls, Settings
from gamecore.ui.kit.widgets import Html, row
from gamecore.ui.session.autosave import Data

EVERYONE = -1
SKILLS = (
    ("aim_sd", N_("Aim wobble (°)"), 0.1),
    ("power_sd", N_("Strength wobble"), 0.01),
    ("clumsiness", N_("Clumsiness"), 0.01),
)
"""Each with its slider's label and step."""


class HighNoonSettings(Settings[Rules]):
    def controls(self) -> Controls:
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
        self.panel.offer(self._whose, [(_("everyone"), EVERYONE), *seats])
        for name, slider in self._skills.items():
            slider.value = getattr(rules.shooters[max(0, self._whose.value)], name)
        unequal = self._whose.value == EVERYONE and len(set(rules.shooters)) > 1
        remark = _("The players’ skills differ. The sliders show player 1’s.")
        self._unequal.set(remark if unequal else None)

    @staticmethod
    def from_store(data: Data, like: Rules) -> Rules:
        data = data | {"shooters": [Shooter(**each) for each in data["shooters"]]}
        return replace(like, **data)

    @staticmethod
    def in_link(rules: Rules) -> dict[str, object]:
        """Each skill is an option, with one value for all or one for each seat."""
        options = {name: value for name, value in vars(rules).items() if name != "shooters"}
        for name in SHOOTER_RANGES:
            each = tuple(getattr(shooter, name) for shooter in rules.shooters)
            options[name] = each if len(set(each)) > 1 else each[0]
        return options

    @staticmethod
    def from_link(options: dict[str, Any], usual: Rules) -> Rules:
        skills = {name: options.pop(name) for name in SHOOTER_RANGES if name in options}
        if not skills:
            return replace(usual, **options)
        options["shooters"] = None  # The usual ones, for as many as the link seats.
        rules = replace(usual, **options)
        for name, given in skills.items():
            skills[name] = given if isinstance(given, list) else [given] * rules.players
            if len(skills[name]) != rules.players:
                raise OptionError(_("{name} needs one value, or one for each player.", name=name))
        by_seat = ({name: each[at] for name, each in skills.items()} for at in range(rules.players))
        return replace(rules, shooters=[Shooter(**own) for own in by_seat])
