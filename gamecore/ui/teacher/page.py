"""Output that reads the same everywhere. Untrusted notebooks and code hosts drop CSS and SVG."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass

from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.language import _

_LEFT = "text-align:left;vertical-align:top"
_SVG = re.compile(r'<svg [^>]*?aria-label="([^"]*)".*?</svg>', re.S)
_METER = re.compile(r'<div class="gc-meter"><span>(.*?)</span>(.*?)<i>.*?</i></i></div>', re.S)


@dataclass(frozen=True, repr=False)
class Page:
    title: str
    body: Markup

    def __repr__(self) -> str:
        return self.title

    def _repr_html_(self) -> str:
        # A line for each block keeps the saved notebook's changes readable.
        lines = re.sub(r"(</(?:p|tr|li|h\d)>)", "\\1\n", unstyled(self.body))
        return tag("div", Markup(lines), style="max-width:62em")


def unstyled(markup: Markup) -> Markup:
    """A lesson's markup with fractions on one line, and pictures put into words."""

    def described(picture: re.Match[str]) -> str:
        words = html.unescape(picture[1])
        is_dice = 'class="gc-dice"' in picture[0].partition(">")[0]
        return (
            join(words) if is_dice else tag("i", _("[Picture: {description}]", description=words))
        )

    plain = _METER.sub(r"<p>\1: \2</p>", _SVG.sub(described, markup))
    plain = plain.replace('<span class="gc-unseen">^</span>', "")
    plain = plain.replace("<table>", '<table style="margin-left:0">')
    return Markup(re.sub(r'</?span\b[^>]*>| class="[^"<>]*"(?=[^<>]*>)', "", plain))


def without_pictures(markup: Markup) -> Markup:
    return Markup(_SVG.sub("", markup))


def grid(headings: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Markup:
    """A table of prose, which Jupyter would set flush right."""
    head = tag("tr", (tag("th", each, scope="col", style=_LEFT) for each in headings))
    body = (tag("tr", (tag("td", cell, style=_LEFT) for cell in row)) for row in rows)
    look = "margin-left:0;font-size:100%;table-layout:auto"
    return tag("table", tag("thead", head), tag("tbody", body), style=look)
