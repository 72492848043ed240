"""Formulas that need more than a plain fraction."""

from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.typeset import over


def over_sum(top: Child, bottom: Child) -> Markup:
    """Read out or copied as text, a sum below the line needs its brackets."""
    opening, closing = (tag("span", bracket, class_="gc-unseen") for bracket in "()")
    return over(top, (opening, bottom, closing))
