"""The odds beside a game, in depths: "about 2 in 3", then the working, then the exact fraction."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from gamecore.core.language import _
from gamecore.core.numbers import percent, simple_ratio
from gamecore.drawing.dice import PIPS, dice_row
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.shapes import BLUE
from gamecore.drawing.typeset import inline, roughly
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Box, Html, set_visible

MOST_DOTS = 12


@dataclass(frozen=True)
class Prospect:
    """Something that may happen. With `faces`, it is pictured as those of one die."""

    label: str
    chance: Fraction | float
    colour: str = BLUE
    faces: Sequence[int] | None = None


@dataclass(frozen=True)
class Odds:
    heading: str
    prospects: Sequence[Prospect] = ()
    working: Child = None


class OddsCard(Box):
    """The depth stays from move to move. What is folded away is not sent."""

    def __init__(self, panel: Panel, assumptions: Child) -> None:
        self._odds = Odds("")
        self._glance, self._working, self._fractions = Html(), Html(), Html()
        self._exact = panel.fold(_("Exact fractions"), self._fractions, toggled=self._draw)
        self._deeper = panel.fold(
            _("Show the working"), self._working, self._exact, toggled=self._draw
        )
        self._deeper.add_class("gc-deeper")
        model = [panel.fold(_("Our model"), Html(assumptions))] if assumptions else []
        super().__init__(self._glance, self._deeper, *model, style="gc-row gc-card gc-odds")

    def set(self, odds: Odds) -> None:
        self._odds = odds
        self._draw()

    def _draw(self) -> None:
        odds, deep = self._odds, self._deeper.is_open
        rows = (_pictured(each, deep) for each in odds.prospects)
        self._glance.set(tag("h3", odds.heading), tag("div", rows, class_="gc-prospects"))
        exact = [each for each in odds.prospects if isinstance(each.chance, Fraction)]
        if deep:
            self._working.set(odds.working)
            set_visible(self._exact, bool(exact))
        if deep and self._exact.is_open:
            self._fractions.set(
                tag("p", each.label, ": ", inline(str(each.chance))) for each in exact
            )


def in_full(odds: Odds) -> Child:
    """For a saved notebook, in which nothing can be tapped."""
    told = _("{label}: {value}")
    lines = (
        told.format(label=p.label, value=f"{roughly(p.chance)} ({percent(p.chance)})")
        for p in odds.prospects
    )
    return (
        tag("p", tag("b", odds.heading)),
        tag("ul", (tag("li", line) for line in lines)),
        odds.working,
    )


def _pictured(prospect: Prospect, with_percentage: bool) -> Markup:
    chance, colour, faces = prospect.chance, prospect.colour, prospect.faces
    words, ratio = roughly(chance), simple_ratio(chance)
    picture: Child
    if faces is not None:
        words = _("{some:,} in {all:,}", some=len(faces), all=len(PIPS))
        picture = dice_row(list(PIPS), faces, 20, colour)
    elif 1 < ratio.denominator <= MOST_DOTS:
        lit, unlit = tag("u", style=f"background:{colour};border-color:{colour}"), tag("u")
        picture = tag(
            "span", [lit] * ratio.numerator, [unlit] * (ratio.denominator - ratio.numerator)
        )
    else:
        picture = tag("i", tag("i", style=f"width:{float(chance):.1%};background:{colour}"))
    figure = tag("small", " ", percent(chance)) if with_percentage else None
    shown = tag("span", picture, aria_hidden="true"), tag("b", words, figure)
    return tag("div", prospect.label, tag("div", shown))
