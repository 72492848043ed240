"""Controls and layouts that explorations share."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets

from gamecore.core.numbers import decimal
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.widgets import Html, row


def count_slider(
    panel: Panel,
    label: str,
    counts: Sequence[float],
    value: float,
    action: Action,
    written: Callable[[float], str] = decimal,
) -> Any:
    """A slider with a stop for each count, for counts that grow by leaps."""
    stops = [(written(count), count) for count in counts]
    slider = ipywidgets.SelectionSlider(description=label, options=stops, value=value)
    slider.add_class("gc-counts")
    return panel.watch(slider, action)


def picture_and_working() -> tuple[Html, Html, ipywidgets.Box]:
    """Side by side where there is room, and the row that holds them."""
    picture, working = Html(style="gc-wide"), Html(style="gc-card gc-half", live=True)
    return picture, working, row(picture, working, style="gc-top")
