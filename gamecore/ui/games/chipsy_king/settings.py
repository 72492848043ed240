"""Chipsy King's options."""

from dataclasses import replace
from typing import Any

from gamecore.chipsy_king.board import SQUARES
from gamecore.chipsy_king.layouts import LAYOUTS
from gamecore.chipsy_king.rules import PLAYERS_RANGE, PRESETS, Rules
from gamecore.core.language import _
from gamecore.ui.games.chipsy_king.painter import LayoutPainter
from gamecore.ui.games.settings import Controls, Settings
from gamecore.ui.session.autosave import Data

OWN = "own"
LONGEST_USUAL_LIMIT = 200


class ChipsyKingSettings(Settings[Rules]):
    def controls(self) -> Controls:
        self._painted: Rules | None = None
        """The latest rules with a layout that is none of ours."""
        presets = [
            (_("Junior (short)"), "junior"),
            (_("Classic"), "classic"),
            (_("Blockade"), "blockade"),
            (_("Your own"), OWN),
        ]
        self._preset = self.panel.dropdown(_("Our presets"), presets, OWN, self._take_preset)
        longest = max(LONGEST_USUAL_LIMIT, self.rules.turn_limit or 0)
        self._limit = self.panel.slider(_("Turn limit (0 for none)"), 0, 0, longest, self.change)
        self._painter = LayoutPainter(self.panel, self.rules.chips, self.change)
        more = [self.checkbox("chips_block", _("Chips block the way")), self._limit, self._painter]
        return [self._preset, self.players(PLAYERS_RANGE)], more

    def read_special(self) -> dict[str, object]:
        squares = self._painter.squares
        layout = next((name for name in LAYOUTS if LAYOUTS[name] == squares), squares)
        return {"layout": layout, "turn_limit": self._limit.value or None}

    def write_special(self, rules: Rules) -> None:
        if rules.chips not in LAYOUTS.values():
            self._painted = rules
        elif self._painted and self._painted.chips == self._painter.squares:
            self.panel.tell(
                _("Your own layout is kept. Pick “Your own” among the presets to get it back.")
            )
        self._painter.set(rules.chips, rules.homes)
        self._limit.value = rules.turn_limit or 0
        plain = replace(rules, players=Rules().players, turn_limit=None)
        self._preset.value = next((name for name in PRESETS if PRESETS[name] == plain), OWN)

    @staticmethod
    def from_link(options: dict[str, Any], usual: Rules) -> Rules:
        if options.get("layout") in SQUARES:
            options["layout"] = [options["layout"]]
        return replace(usual, **options)

    def dump(self) -> Data:
        return {**super().dump(), "painted": self._painted, "earlier": self._painter.remembered()}

    def load(self, data: Data) -> None:
        self._painted = None
        super().load(data)
        self._painted = data["painted"] and self.from_store(data["painted"], self.rules)
        self._painter.forget(but=data.get("earlier", ()))

    def _take_preset(self) -> None:
        chosen = PRESETS.get(self._preset.value, self._painted)
        if not chosen:
            self.panel.tell(_("To make your own, open More options and paint the board."))
            self.write(self.rules)
            return
        self.write(replace(chosen, players=self.rules.players, turn_limit=self.rules.turn_limit))
        self.change()
