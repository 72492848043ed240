"""Fractions, chances and tables as markup. MathJax is too slow to follow a slider."""

from collections.abc import Iterable
from fractions import Fraction
from string import Formatter

from gamecore.formatting import percent
from gamecore.markup import Child, Markup, join, tag
from gamecore.ui.charts import BLUE

LONGEST_STACKED_DENOMINATOR = 10**7


def fill(template: str, /, **parts: Child) -> Markup:
    """`str.format` for a sentence with markup in it. Plain parts, and the template, are escaped."""
    pieces: list[Child] = []
    for literal, name, form, _ in Formatter().parse(template):
        pieces.append(literal)
        if name:
            pieces.append(format(parts[name], form) if form else parts[name])
    return join(pieces)


def over(top: Child, bottom: Child) -> Markup:
    slash = tag("span", "/", class_="gc-unseen")
    return tag("span", tag("span", top), slash, tag("span", bottom), class_="gc-fraction")


def stacked(value: Fraction) -> Markup:
    if value.denominator == 1:
        return join(value.numerator)
    return over(value.numerator, value.denominator)


def chance(value: Fraction | float) -> Markup:
    """A fraction and its percentage, with ≈ where that is rounded."""
    if isinstance(value, Fraction) and 1 < value.denominator <= LONGEST_STACKED_DENOMINATOR:
        if percent(value)[0] in "<>":
            return join(stacked(value), " ", percent(value))
        return join(
            stacked(value), " = " if 1000 % value.denominator == 0 else " ≈ ", percent(value)
        )
    return join(percent(value))


def meter(label: Child, value: Fraction | float, colour: str = BLUE) -> Markup:
    """A chance as words, a number and a bar."""
    bar = tag("i", tag("i", style=f"width:{float(value):.1%};background:{colour}"))
    return tag("div", tag("span", label), tag("b", chance(value)), bar, class_="gc-meter")


def table(headings: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Markup:
    """The first cell of each row is its heading."""
    head = tag("tr", (tag("th", heading, scope="col") for heading in headings))
    body = (
        tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest))
        for first, *rest in rows
    )
    return tag("table", tag("thead", head), tag("tbody", body))


def note(*children: Child) -> Markup:
    return tag("p", *children, class_="gc-note")


def one_over_root(n: Child) -> Markup:
    bar = "display:inline-block;margin-top:3px;border-top:1.5px solid"
    return over(1, ["√", tag("span", n, style=bar)])
