"""A figure is a recipe for widgets, so that reading a lesson's notebook builds none."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Concatenate, ParamSpec, Self

import ipywidgets
from IPython.display import display

from gamecore.core.language import _
from gamecore.drawing.markup import Markup
from gamecore.ui.kit.panel import Panel

P = ParamSpec("P")
Widgets = Sequence[ipywidgets.Widget]


@dataclass(frozen=True)
class Figure:
    """Give it to `lesson.explore`, or let it be the last line of any cell."""

    build: Callable[[Panel], Widgets]

    def _ipython_display_(self) -> None:
        panel = Panel(_("Figure"), style="gc-lesson")
        panel.show(*self.build(panel))
        display(panel)  # type: ignore[no-untyped-call]


class Picture(Markup, Figure):
    """A figure in a step or a cell, and a still picture in a question, a reveal or on paper."""

    def __new__(cls, still: Markup, _build: object) -> Self:
        return super().__new__(cls, still)

    def __init__(self, still: Markup, build: Callable[[Panel], Widgets]) -> None:
        vars(self).update(vars(still), build=build)


def figure(build: Callable[Concatenate[Panel, P], Widgets]) -> Callable[P, Figure]:
    """Turns a function of a panel and settings into one of the settings alone."""
    whole = inspect.signature(build)
    settings = whole.replace(parameters=[*whole.parameters.values()][1:], return_annotation=Figure)

    @wraps(build)
    def with_settings(*given: P.args, **named: P.kwargs) -> Figure:
        settings.bind(*given, **named)  # A wrong call fails in its cell, not when the step opens.
        return Figure(lambda panel: build(panel, *given, **named))

    with_settings.__signature__ = settings  # type: ignore[attr-defined]
    with_settings.__annotations__ = {**build.__annotations__, "return": Figure}
    return with_settings
