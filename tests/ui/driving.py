"""Works a panel's controls without a browser."""

import html
import re

import ipywidgets

from gamecore.ui.kit.canvas import DENSITY, Board


def is_visible(widget):
    return not widget.layout or widget.layout.display != "none"


def on_show(widget):
    for child in getattr(widget, "children", ()):
        if is_visible(child):
            yield child
            yield from on_show(child)


def control(panel, label):
    """The first control in sight whose label starts like this."""
    labelled = [w for w in on_show(panel) if getattr(w, "description", "")]
    for widget in labelled:
        if widget.description.startswith(label):
            return widget
    raise AssertionError(f"No {label!r} among {[w.description for w in labelled]}")


def press(panel, label):
    button = control(panel, label)
    assert not button.disabled, f"{label!r} is disabled"
    button.click()


def markup(panel):
    return " ".join(w.value for w in on_show(panel) if isinstance(w, ipywidgets.HTML))


def words(panel):
    """All the text in sight."""
    shown = re.sub(r"<p [^>]*hidden=.*?</p>", "", markup(panel))
    inline = re.sub(r"</?(span|b|strong|em|sup)\b[^>]*>", "", shown)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", inline)).split())


def stroke(panel, *spots):
    """Press on the first board, drag through these points, and let go. One point is a tap."""
    point(panel, "mouse_down", spots[0])
    for spot in spots[1:]:
        point(panel, "mouse_move", spot)
    point(panel, "mouse_up", spots[-1])


def keep_one_chip(panel):
    """In a painter: the chip on the square that its menu shows."""
    painter = next(w for w in on_show(panel) if "gc-painter" in w._dom_classes)
    press(painter, "Clear")
    press(painter, "Add or remove chip")


def point(panel, event, at=None, **more):
    """Send the first board an event as the browser would: "mouse_down", "mouse_up", …"""
    canvas = next(w for w in on_show(panel) if isinstance(w, Board)).canvas
    spot = {"x": at[0] * DENSITY, "y": at[1] * DENSITY} if at else {}
    canvas._handle_custom_msg({"event": event, **spot, **more}, [])
