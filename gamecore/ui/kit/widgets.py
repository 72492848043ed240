"""Insides of ipywidgets: text, boxes and their styles, the widgets that call nothing back."""

from collections.abc import Iterator
from typing import Any

import ipywidgets
import traitlets

from gamecore.drawing.markup import Child, join


def styled(*styles: str) -> dict[str, list[str]]:
    """CSS classes as a new widget's keyword. `add_class` would send one more message for each."""
    return {"_dom_classes": " ".join(styles).split()}


def none_until_needed() -> Any:
    """A layout or a style is a widget of its own, and costs as much to make and to send."""
    trait = traitlets.Instance(ipywidgets.Widget, allow_none=True)
    return trait.tag(sync=True, **ipywidgets.widget_serialization)


class Box(ipywidgets.Box):
    layout = none_until_needed()

    def __init__(self, *children: ipywidgets.Widget, style: str) -> None:
        super().__init__(children, **styled(style))


class Button(ipywidgets.Button):
    layout, style = none_until_needed(), none_until_needed()


class Html(ipywidgets.HTML):
    """Shows markup and escapes plain text. A screen reader announces changes to a `live` one."""

    layout, style = none_until_needed(), none_until_needed()

    def __init__(self, *children: Child, style: str = "", live: bool = False) -> None:
        self.markup = join(*children)
        super().__init__(str(self.markup), **styled("gc-html", style, "gc-live" if live else ""))

    def set(self, *children: Child) -> None:
        self.markup = join(*children)
        self.value = str(self.markup)


class Fold(Box):
    """Content behind a button. ipywidgets' own Accordion cannot be opened by keyboard."""

    def __init__(self, button: Button, *children: ipywidgets.Widget) -> None:
        self.button, self.content = button, column(*children, style="gc-folded")
        self.is_open = False
        set_visible(self.content, False)
        super().__init__(button, self.content, style="gc-column gc-folder")

    def toggle(self) -> None:
        self.is_open = not self.is_open
        set_visible(self.content, self.is_open)
        set_style(self.button, "gc-open", self.is_open)


def row(*children: ipywidgets.Widget, style: str = "") -> Box:
    """Side by side, wrapping on a narrow screen."""
    return Box(*children, style=f"gc-row {style}")


def column(*children: ipywidgets.Widget, style: str = "") -> Box:
    return Box(*children, style=f"gc-column {style}")


def set_visible(widget: ipywidgets.Widget, visible: bool) -> None:
    if widget.layout:
        widget.layout.display = None if visible else "none"
    elif not visible:
        widget.layout = ipywidgets.Layout(display="none")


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
