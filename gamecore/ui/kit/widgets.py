"""Insides of ipywidgets: text, boxes and their styles, the widgets that call nothing back."""

from collections.abc import Iterator, Sequence
from typing import Any

import ipywidgets
import traitlets

from gamecore.drawing.markup import Child, join


def styled(*styles: str) -> dict[str, list[str]]:
    """CSS classes as a new widget's keyword. `add_class` would send one more message for each."""
    return {"_dom_classes": " ".join(styles).split()}


def _none_until_needed() -> Any:
    """A layout or a style is a widget of its own, and costs as much to make and to send."""
    trait = traitlets.Instance(ipywidgets.Widget, allow_none=True)
    return trait.tag(sync=True, **ipywidgets.widget_serialization)


class Box(ipywidgets.Box):
    layout = _none_until_needed()


class Button(ipywidgets.Button):
    layout, style = _none_until_needed(), _none_until_needed()


class Html(ipywidgets.HTML):
    """Shows markup and escapes plain text. A screen reader announces changes to a `live` one."""

    layout, style = _none_until_needed(), _none_until_needed()

    def __init__(self, *children: Child, style: str = "", live: bool = False) -> None:
        self.markup = join(*children)
        super().__init__(str(self.markup), **styled("gc-html", style, "gc-live" if live else ""))

    def set(self, *children: Child) -> None:
        self.markup = join(*children)
        self.value = str(self.markup)


def row(*children: ipywidgets.Widget, style: str = "") -> ipywidgets.Box:
    """Side by side, wrapping on a narrow screen."""
    return Box(children, **styled("gc-row", style))


def column(*children: ipywidgets.Widget, style: str = "") -> ipywidgets.Box:
    return Box(children, **styled("gc-column", style))


def set_visible(widget: ipywidgets.Widget, visible: bool) -> None:
    if widget.layout:
        widget.layout.display = None if visible else "none"
    elif not visible:
        widget.layout = ipywidgets.Layout(display="none")


def is_visible(widget: ipywidgets.Widget) -> bool:
    return not widget.layout or bool(widget.layout.display != "none")


def has_style(widget: ipywidgets.Widget, style: str) -> bool:
    return style in widget._dom_classes


def set_style(widget: ipywidgets.Widget, style: str, on: bool) -> None:
    (widget.add_class if on else widget.remove_class)(style)


def set_as_typed(box: ipywidgets.Widget, text: str) -> None:
    """Without sending it back to the page, where it would replace what has been typed since."""
    with box._lock_property(value=text):
        box.value = text


def descendants(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    for child in getattr(widget, "children", ()):
        yield child
        yield from descendants(child)


def discard(widget: ipywidgets.Widget) -> None:
    """Close a widget with all that is in it. ipywidgets keeps every open widget for ever."""
    for part in (widget, *descendants(widget)):
        for piece in (part, part.layout, getattr(part, "style", None)):
            if isinstance(piece, ipywidgets.Widget):
                piece.close()


def set_options(menu: ipywidgets.Dropdown, options: Sequence[tuple[str, object]]) -> None:
    """Change what a menu offers. Its choice stays if it is still on offer."""
    if tuple(options) != tuple(menu.options):
        chosen, values = menu.value, [value for _, value in options]
        menu.options = tuple(options)
        menu.value = chosen if chosen in values else values[0]
