"""Output that reads the same everywhere. Untrusted notebooks and code hosts drop CSS and SVG."""

from gamecore.core.language import _
from gamecore.drawing.markup import Child, Markup, plain_text, rebuilt, tag

LONGEST_DESCRIPTION = 400


def unstyled(markup: Markup) -> Markup:
    """With fractions on one line, and pictures put into words."""
    return rebuilt(markup, _plain)


def _plain(element: Markup) -> Child:
    if element.name == "svg":
        words = plain_text(element)
        words = words if len(words) <= LONGEST_DESCRIPTION else f"{words[:LONGEST_DESCRIPTION]}…"
        picture = tag("p", tag("i", _("[Picture: {description}]", description=words)))
        return f"{words} " if element.has_class("gc-dice") else picture
    if element.has_class("gc-meter"):
        *label, value, __ = element.children
        return tag("p", label, ": ", value)
    if element.name == "span":
        return None if element.children in (("^",), ("_",)) else element.children
    kept = {name: value for name, value in element.attributes.items() if name != "class_"}
    if element.name == "table":
        kept.setdefault("style", "margin-left:0")
    return tag(element.name, element.children, **kept)
