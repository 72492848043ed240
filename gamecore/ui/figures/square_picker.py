"""Choosing a square: by a click or tap on a board map, or by keyboard with two sliders."""

from pathlib import Path
from typing import Any, ClassVar

import anywidget
import ipywidgets

from gamecore.chipsy_king.board import SIZE, SQUARES, checked_square
from gamecore.core.language import _, pgettext
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.widgets import Html, column, row


class SquareClicks(anywidget.AnyWidget):
    """Unseen. It reports the clicks on the map that shares its box."""

    _esm: ClassVar = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


class SquarePicker:
    """Draw a board map into `picture` and its words into `working`, and show `with_sliders()`."""

    def __init__(self, panel: Panel, square: str, action: Action) -> None:
        def slider(label: str, names: list[str], value: str) -> Any:
            options = [(name, name) for name in names]
            control = ipywidgets.SelectionSlider(description=label, options=options, value=value)
            control.add_class("gc-short")
            return panel.watch(control, action)

        def clicked(_widget: object, message: dict[str, Any], __: object) -> None:
            file, rank = tuple(checked_square(message.get("square")))
            with panel.quietly():
                self._file.value, self._rank.value = file, rank
            action()

        self._file = slider(_("Column"), [name[0] for name in SQUARES[:SIZE]], square[0])
        self._rank = slider(
            pgettext("board", "Row"), [name[1] for name in SQUARES[::SIZE]], square[1]
        )
        clicks = SquareClicks()
        clicks.on_msg(panel.guard(clicked))
        self.picture, self.working = Html(), Html(style="gc-card gc-half", live=True)
        self.controls = row(self._file, self._rank)
        self.box = column(self.picture, clicks, style="gc-picker")

    @property
    def square(self) -> str:
        return f"{self._file.value}{self._rank.value}"

    def with_sliders(self, *more: ipywidgets.Widget) -> list[ipywidgets.Widget]:
        """These sliders and its own, above the map and the working."""
        for slider in more:
            slider.add_class("gc-short")
        return [row(*more, self.controls), row(self.box, self.working, style="gc-top")]
