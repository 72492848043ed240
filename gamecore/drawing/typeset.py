"""Fractions, chances and tables as markup. MathJax is too slow to follow a slider."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from string import Formatter
from typing import Annotated

from gamecore.core.language import _
from gamecore.core.numbers import field, percent, rounded, show, simple_ratio
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.shapes import BLUE

RAREST_IN_WORDS = 1_000
_NUMBER = r"[0-9]+(?:[.,][0-9]+)*"
_EXPONENT = rf"\^(?:((?>{_NUMBER})|[a-z]\b)|\(([^()]+)\))"
# A fraction is stacked only where that keeps its meaning: not in √3/2, 1/2**3, 05/10 or 2025/26.
_BEFORE_TOP = (
    r"(?<![\w/^.,√])(?<!\*\*)(?<!\^-)(?!0[0-9]|20[0-9]{2}/[0-9]{2}\b|(?<=[0-9] )[0-9]{3}/)"
)
_AFTER_BOTTOM = r"(?![\w/^!]|[.,][0-9]| ?\*\*| [0-9]{3}\b)"
_NOTATION = re.compile(
    rf"\(({_NUMBER})/({_NUMBER})\)(?=\^)"
    rf"|{_BEFORE_TOP}({_NUMBER})/(√?{_NUMBER}|√[a-z]\b){_AFTER_BOTTOM}"
    rf"|{_EXPONENT}|(?<=\bP)_([^()=_]{{1,40}})(?<! )(?=\()"
)


def fill(template: str, /, **parts: Child) -> Markup:
    """`str.format` for a sentence with `**bold**` terms and markup in it. The rest is escaped."""

    def filled(piece: str) -> Iterator[Child]:
        for literal, name, form, __ in Formatter().parse(piece):
            part = parts[name] if name else None
            yield literal, field(part, form or "") if isinstance(part, int | float) else part

    return bold_by_turns(map(filled, template.split("**")))


def bold_by_turns(pieces: Iterable[Child]) -> Markup:
    return join(tag("b", piece) if at % 2 else piece for at, piece in enumerate(pieces))


def times(*factors: object) -> str:
    return f" {_('×')} ".join(map(str, factors))


def comes_to(chance: float) -> str:
    """The end of a sum with rounded factors: "≈ 4.8%", "≈ 0.03%", "<0.01%" or "= 0%"."""
    digits = 1 if rounded(chance, 3) else 2
    relation = "" if rounded(chance, digits + 2) in (0, 1) else "≈ "
    return f"{'= ' if chance in (0, 1) else relation}**{percent(chance, digits)}**"


def over(top: Child, bottom: Child) -> Markup:
    slash = _unseen("/")
    return tag("span", tag("span", top), slash, tag("span", bottom), class_="gc-fraction")


def inline(text: str) -> Markup:
    """Plain text with 5/6, (5/6)^3, 0.8^(n − 1), 1/√n and P_B(A) set as in a book."""
    pieces: list[Child] = []
    done, high = 0, False
    for found in _NOTATION.finditer(text):
        base_top, base_bottom, top, bottom, exponent, long_exponent, given = found.groups()
        pieces.append(text[done : found.start()])
        if base_top:
            inner = _unseen("("), over(base_top, base_bottom), _unseen(")")
            pieces.append(tag("span", inner, class_="gc-bracketed"))
        elif top:
            pieces.append(over(top, _root(bottom[1:]) if bottom[0] == "√" else bottom))
        elif given:
            pieces += [_unseen("_"), tag("sub", given)]
        else:
            raised = exponent or (_unseen("("), long_exponent, _unseen(")"))
            pieces += [_unseen("^"), tag("sup", raised, class_="gc-high" if high else None)]
        done, high = found.end(), bool(base_top)
    return join(pieces, text[done:])


def chance(value: Fraction | float) -> Markup:
    return inline(show(value))


def roughly(value: Annotated[Fraction | float, 0, 1]) -> str:
    """A chance as one would say it: "about 2 in 3"."""
    ratio = simple_ratio(value)
    if value in (0, 1):
        return _("certain") if value else _("no chance")
    if ratio.denominator > RAREST_IN_WORDS:
        return _("almost certain") if ratio.numerator > 1 else _("almost no chance")
    template = _("{some:,} in {all:,}") if ratio == value else _("about {some:,} in {all:,}")
    return template.format(some=ratio.numerator, all=ratio.denominator)


def meter(label: Child, value: Annotated[Fraction | float, 0, 1], colour: str = BLUE) -> Markup:
    """A chance as words, a number and a bar."""
    return labelled_bar(label, chance(value), float(value), colour)


def labelled_bar(label: Child, figure: Child, filled: float, colour: str) -> Markup:
    bar = tag("i", tag("i", style=f"width:{filled:.1%};background:{colour}"))
    return tag("div", tag("span", label), tag("b", figure), bar, class_="gc-meter")


def table(
    headings: Iterable[Child],
    rows: Iterable[Annotated[Iterable[Child], 1, 1_000]],
    *,
    prose: bool = False,
    caption: Child = None,
    **attributes: str,
) -> Markup:
    """The first cell of each row is its heading, and a short row is filled up with empty cells.

    A cell that needs attributes of its own is given as a `td` or `th`. A table of `prose` has no
    row headings and is set flush left, by inline styles, since a saved notebook has no others.
    """
    look = "text-align:left;vertical-align:top" if prose else None

    def cell(content: Child, scope: str | None) -> Markup:
        if isinstance(content, Markup) and content.name in ("td", "th"):
            return content
        return tag("th" if scope else "td", content, scope=scope, style=look)

    head = [cell(heading, "col") for heading in headings]
    body = (
        tag(
            "tr",
            cell(first, None if prose else "row"),
            (cell(each, None) for each in (*rest, *[None] * (len(head) - 1 - len(rest)))),
        )
        for first, *rest in rows
    )
    if prose:
        attributes.setdefault("style", "margin-left:0;font-size:100%;table-layout:auto")
    return tag(
        "table",
        tag("caption", caption) if caption else None,
        tag("thead", tag("tr", head)) if head else None,
        tag("tbody", body),
        **attributes,
    )


def note(*children: Child) -> Markup:
    return tag("p", *children, class_="gc-note")


def _root(of: str) -> Child:
    bar = "display:inline-block;margin-top:3px;border-top:1.5px solid"
    return "√", tag("span", of, style=bar)


def _unseen(words: str) -> Markup:
    """For a screen reader, and for whoever copies the text."""
    return tag("span", words, class_="gc-unseen")
