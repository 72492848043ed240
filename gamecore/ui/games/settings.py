"""A game's options as controls, in the store and in a link, for its table and its lab alike."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, Generic

import ipywidgets

from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.core.numbers import decimal
from gamecore.simulation.game import RulesT
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.session.autosave import Data

Controls = tuple[list[ipywidgets.Widget], list[ipywidgets.Widget]]
"""Those to keep in sight, and those to fold away."""


def counts(low: int, high: int) -> list[tuple[str, int]]:
    """These whole numbers and those between, for a menu."""
    return [(decimal(n), n) for n in range(low, high + 1)]


class Settings(ABC, Generic[RulesT]):
    """`rules` is always valid: a change that the engine refuses is explained and put back.

    An option that is one number, word or switch needs only its control. For any other, override
    the methods that read and write it: in the controls, in the store and in a link.
    """

    def __init__(self, panel: Panel, rules: RulesT, changed: Action) -> None:
        self.rules = rules
        self.panel = panel
        self._changed = changed
        self._plain: dict[str, Any] = {}
        self.main, self.more = self.controls()
        self.write(rules)

    @abstractmethod
    def controls(self) -> Controls: ...

    def read_special(self) -> dict[str, object]:
        """The options that are not simply one control's value."""
        return {}

    def write(self, rules: RulesT) -> None:
        self.rules = rules
        with self.panel.quietly():
            for name, control in self._plain.items():
                control.value = getattr(rules, name)
            self.write_special(rules)

    def write_special(self, rules: RulesT) -> None:
        """Set the controls of those options."""

    @staticmethod
    def from_store(data: Data, like: Any) -> Any:
        return replace(like, **data)

    @staticmethod
    def in_link(rules: Any) -> dict[str, object]:
        return dict(vars(rules))

    @staticmethod
    def from_link(options: dict[str, Any], usual: Any) -> Any:
        """`options` are some of those of `in_link`. A list of one entry comes as that entry."""
        return replace(usual, **options)

    def dump(self) -> Data:
        return {"rules": self.rules}

    def load(self, data: Data) -> None:
        self.write(self.from_store(data["rules"], self.rules))

    def change(self) -> None:
        options = {name: control.value for name, control in self._plain.items()}
        current: Any = self.rules
        try:
            rules = replace(current, **options, **self.read_special())
        except GameError:
            self.write(self.rules)
            raise
        self.write(rules)
        self._changed()

    def slider(self, option: str, label: str, limits: tuple[int, int]) -> Any:
        value = getattr(self.rules, option)
        # Whole steps would make the browser show, and later send, 40 for a distance of 40.4.
        slider = self.panel.slider(label, value, *limits, self.change, step=0.1 if value % 1 else 1)
        return self._option(option, slider)

    def checkbox(self, option: str, label: str) -> Any:
        value = getattr(self.rules, option)
        return self._option(option, self.panel.checkbox(label, value, self.change))

    def players(self, limits: tuple[int, int]) -> Any:
        low, high = limits
        menu = self.panel.dropdown(_("Players"), counts(low, high), self.rules.players, self.change)
        return self._option("players", menu)

    def _option(self, option: str, control: Any) -> Any:
        self._plain[option] = control
        return control
