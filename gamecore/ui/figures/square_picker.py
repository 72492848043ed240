"""Choosing a square: by a click or tap on a board map, or by keyboard with two sliders."""

import ipywidgets

from gamecore.chipsy_king.board import SIZE, SQUARES, checked_square
from gamecore.core.language import _, pgettext
from gamecore.ui.figures.view import View, stop_slider
from gamecore.ui.kit.taps import Taps
from gamecore.ui.kit.widgets import column, row

FILES = [(name[0], name[0]) for name in SQUARES[:SIZE]]
RANKS = [(name[1], name[1]) for name in SQUARES[::SIZE]]


def picked_square(view: View, start: str) -> str:
    """For a figure whose picture is a board map. Ask for its other sliders first."""
    file, rank = view.control(lambda: _picker(view, checked_square(start))).children
    return f"{file.value}{rank.value}"


def _picker(view: View, start: str) -> ipywidgets.Box:
    def clicked(square: str) -> None:
        with panel.quietly():
            file.value, rank.value = tuple(checked_square(square))
        view.redraw()

    panel, clicks = view.panel, Taps(view.panel, clicked)
    file = stop_slider(panel, _("Column"), FILES, start[0], view.redraw, "gc-short")
    rank = stop_slider(panel, pgettext("board", "Row"), RANKS, start[1], view.redraw, "gc-short")
    for slider in view.controls:
        slider.add_class("gc-short")
    view.picture.remove_class("gc-wide")
    view.body.children = column(view.picture, clicks, style="gc-picker"), view.working
    return row(file, rank)
