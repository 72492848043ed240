"""Most figures are one function from some controls' values to a picture and its working."""

from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import ipywidgets

from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Child, Markup
from gamecore.ui.figures.figure import Figure, Picture, Widgets, figure
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.taps import Taps
from gamecore.ui.kit.widgets import Html, discard, row

P = ParamSpec("P")
T = TypeVar("T")
Shown = tuple[Child, Child]
"""A picture, and the working that stands beside it."""


class View:
    """Runs `draw` at once, and again whenever a control is used.

    `draw` asks the view for each control's value, and the first asking makes the control. So it
    must ask for the same controls in the same order every time.
    """

    def __init__(self, panel: Panel, draw: Callable[["View"], Shown]) -> None:
        self.panel, self._draw = panel, draw
        self.controls: list[Any] = []
        self.picture = Html(style="gc-wide")
        self.working = Html(style="gc-card gc-half", live=True)
        self.body = row(self.picture, self.working, style="gc-top")
        self.rows = [row()]
        self._kept: dict[Hashable, Any] = {}
        self.redraw()

    @property
    def widgets(self) -> Widgets:
        return [*self.rows, self.body]

    def stacked(self, below: ipywidgets.Widget) -> Widgets:
        """In place of `widgets`, for a picture that needs the whole width."""
        self.body.children = ()
        discard(self.body)
        return [*self.rows, self.picture.remove_class("gc-wide"), below]

    def redraw(self, pressed: str = "", tapped: str = "") -> None:
        self._pressed, self._tapped, self._unasked = pressed, tapped, iter(self.controls.copy())
        picture, working = self._draw(self)
        self.picture.set(picture)
        self.working.set(working)

    def control(self, make: Callable[[], Any], *, first: bool = False, below: bool = False) -> Any:
        """Any widget. It follows the others, unless it stands `first` or begins a row `below`."""
        if control := next(self._unasked, None):
            return control
        self.controls.append(control := make())
        if below:
            self.rows.append(row())
        others = self.rows[-1].children
        self.rows[-1].children = (control, *others) if first else (*others, control)
        return control

    def slider(
        self, label: str, start: float, low: float, high: float, step: float = 1, **place: bool
    ) -> Any:
        """`high` may depend on another control."""
        slider = self.control(
            lambda: self.panel.slider(label, start, low, high, self.redraw, step=step), **place
        )
        with self.panel.quietly():
            slider.max = high
        return slider.value

    def stops(
        self, label: str, stops: Iterable[T], start: T, written: Callable[[Any], str] = decimal
    ) -> T:
        """A slider for numbers that grow by leaps."""
        options = [(written(each), each) for each in stops]
        slider = self.control(lambda: stop_slider(self.panel, label, options, start, self.redraw))
        return options[int(slider.index)][1]

    def menu(
        self, label: str, entries: Iterable[T], start: T, written: Callable[[T], str] = str
    ) -> T:
        options = [(written(each), each) for each in entries]
        menu = self.control(lambda: self.panel.dropdown(label, options, start, self.redraw))
        return options[int(menu.index)][1]

    def ticked(self, label: str) -> bool:
        return bool(self.control(lambda: self.panel.checkbox(label, False, self.redraw)).value)

    def pressed(self, label: str, style: str = "") -> bool:
        """Whether this button set off the present run."""
        self.control(lambda: self.panel.button(label, lambda: self.redraw(label), style=style))
        return self._pressed == label

    def tapped(self) -> str:
        """The part of the picture that set off the present run, if any."""
        if len(self.body.children) == 2:
            self.body.children += (Taps(self.panel, lambda part: self.redraw(tapped=part)),)
        return self._tapped

    def kept(self, key: Hashable, make: Callable[[], T], *, again: str = "") -> T:
        """For what is slow or random. `again` labels a button that has all of it made anew."""
        if again and self.pressed(again):
            self._kept.clear()
        if key not in self._kept:
            self._kept[key] = make()
        kept: T = self._kept[key]
        return kept


def redrawn(draw: Callable[Concatenate[View, P], Shown]) -> Callable[P, Figure]:
    """Like `figure`, for a function of a view and settings."""

    @wraps(draw)
    def build(panel: Panel, /, *given: P.args, **named: P.kwargs) -> Widgets:
        return View(panel, lambda view: draw(view, *given, **named)).widgets

    return figure(build)


def with_picture(still: Markup, draw: Callable[[View], Shown]) -> Picture:
    return Picture(still, lambda panel: View(panel, draw).widgets)


def stop_slider(
    panel: Panel,
    label: str,
    options: Iterable[tuple[str, Any]],
    start: Any,
    action: Action,
    style: str = "gc-counts",
) -> Any:
    slider = ipywidgets.SelectionSlider(description=label, options=options, value=start)
    return panel.watch(slider.add_class(style), action)
