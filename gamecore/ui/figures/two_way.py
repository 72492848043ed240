"""Cases sorted by two questions, and what news about one answer does to the other."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Annotated

from gamecore.core.errors import OptionError, choice, settle, shown
from gamecore.core.language import _
from gamecore.core.numbers import decimal, share
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE, INK, LINE, ORANGE, PAPER, SOFT, box, label, room_for, svg
from gamecore.drawing.typeset import table
from gamecore.ui.figures.figure import Figure
from gamecore.ui.figures.view import Shown, View

Box = tuple[str, str]
"""A row's name and a column's."""


@dataclass(frozen=True)
class TwoWay:
    """Counts in two rows and two columns, each with a short name of its own.

    `TwoWay(["ill", "well"], ["alarm", "no alarm"], [[9, 1], [99, 891]], "People")`
    """

    rows: Annotated[Sequence[str], 2, 2]
    columns: Annotated[Sequence[str], 2, 2]
    counts: Annotated[Sequence[Annotated[Sequence[Annotated[int, 0, 10**15]], 2, 2]], 2, 2]
    title: str = ""

    def __post_init__(self) -> None:
        if len(names := {*self.rows, *self.columns} - {""}) != 4:
            raise OptionError(
                _("A two-way table needs 2 rows and 2 columns, with 4 different names.")
            )
        settle(self, counts=[list(each) for each in self.counts])
        if not all(map(self.count, names)):
            raise OptionError(_("Each row and each column needs a count above 0."))

    def boxes(self, *names: str | None) -> list[Box]:
        """The boxes that fit all these names. None fits every box."""
        asked = {choice("name", name, [*self.rows, *self.columns]) for name in names if name}
        return [each for each in product(self.rows, self.columns) if asked <= set(each)]

    def on_paths(self, paths: Sequence[Box]) -> list[Box]:
        """The boxes that these pairs of names mean, in the table's order."""
        return [each for each in self.boxes() if any(each in self.boxes(*path) for path in paths)]

    def turned(self) -> "TwoWay":
        """With rows and columns swapped, as for a tree that asks the other question first."""
        return TwoWay(self.columns, self.rows, list(zip(*self.counts, strict=True)), self.title)

    def count(self, *names: str | None) -> int:
        """The cases that fit all these names: a box, a row, a column, or with no name all."""
        return sum(
            self.counts[self.rows.index(first)][self.columns.index(second)]
            for first, second in self.boxes(*names)
        )

    def chance(self, *names: str, given: str | None = None) -> Fraction:
        """The share that fits all these names, among the cases that fit `given`."""
        return Fraction(self.count(*names, given), self.count(given))

    def table(self, asked: str | None = None, given: str | None = None) -> Markup:
        """With its totals. If something is asked, the two counts to divide are marked."""
        marked = {
            frozenset(self.boxes(given)): "gc-among",
            frozenset(self.boxes(asked, given)): "gc-wanted",
        }

        def cell(*names: str | None) -> Markup:
            style = marked.get(frozenset(self.boxes(*names))) if asked else None
            return tag("span", decimal(self.count(*names)), class_=style)

        rows = (
            (first or _("Total"), *(cell(first, second) for second in (*self.columns, None)))
            for first in (*self.rows, None)
        )
        return table(
            (self.title or tag("td"), *self.columns, _("Total")), rows, class_="gc-two-way"
        )


Counts = TwoWay | Mapping[int, TwoWay]


def two_way_table(
    counts: Counts,
    news: Mapping[str, tuple[str, str | None]],
    *,
    slider: str = "",
    start: int | None = None,
) -> Figure:
    """A `TwoWay` beside its boxes to scale. News rules some of them out.

    `news` is a menu: {"Alarm! Is she ill?": ("ill", "alarm")} names what is asked and what is
    given, which may be None. For a slider, give a `TwoWay` for each of its numbers, with the
    slider's label and its `start`.
    """
    return with_news(counts, news, slider, start, _to_scale)


def with_news(
    counts: Counts,
    news: Mapping[str, tuple[str, str | None]],
    slider: str,
    start: int | None,
    picture: Callable[[TwoWay, str, str | None], Markup],
) -> Figure:
    def draw(now: TwoWay, entry: str) -> Shown:
        asked, given = news[entry]
        wanted, among = now.count(asked, given), now.count(given)
        if given:
            said = _(
                "Keep only the cases with {given}: **{among:,}**.\n\nOf these, count those "
                "with {asked}: **{wanted:,}**.\n\n> P({asked} | {given}) = {share}"
            )
        else:
            said = _(
                "Keep all the cases: **{among:,}**.\n\nCount those with {asked}: "
                "**{wanted:,}**.\n\n> P({asked}) = {share}"
            )
        said = said.format(
            asked=asked, given=given, wanted=wanted, among=among, share=share(wanted, among)
        )
        return picture(now, asked, given), (now.table(asked, given), prose(said))

    check_names(counts, list(news.values()), start)
    return with_menu(counts, _("The news"), list(news), slider, start, draw)


def check_names(counts: Counts, entries: Sequence[Sequence[str | None]], start: int | None) -> None:
    """A mistake in a menu should fail in its cell, and not when a pupil picks that entry."""
    if not entries or not counts:
        raise OptionError(_("This figure needs counts and at least one entry in its menu."))
    if start is not None and not isinstance(counts, TwoWay) and start not in counts:
        message = _("start must be one of {allowed}, not {given}.")
        raise OptionError(message.format(allowed=list(counts), given=shown(start)))
    for each in [counts] if isinstance(counts, TwoWay) else counts.values():
        for names in entries:
            each.boxes(*names)


def with_menu(
    counts: Counts,
    title: str,
    entries: Sequence[str],
    slider: str,
    start: int | None,
    drawn: Callable[[TwoWay, str], Shown],
) -> Figure:
    """The picture and working for the chosen entry, with a slider if there are several counts."""

    def draw(view: View) -> Shown:
        entry = view.menu(title, entries, entries[0])
        if isinstance(counts, TwoWay):
            return drawn(counts, entry)
        number = view.stops(slider, counts, min(counts) if start is None else start)
        return drawn(counts[number], entry)

    return Figure(lambda panel: View(panel, draw).widgets)


def _to_scale(counts: TwoWay, asked: str, given: str | None) -> Markup:
    left, top, width, height = 12 + room_for(*counts.rows), 24, 400, 230
    wanted, among = counts.boxes(asked, given), counts.boxes(given)
    marks: list[Child] = [
        label(counts.columns[0], left + 2, 15, "start", font_weight=700),
        label(counts.columns[1], left + width - 2, 15, "end", font_weight=700),
    ]
    numbers: list[Child] = []
    for each in counts.boxes():
        first, second = each
        h = height * float(counts.chance(first))
        w = width * float(counts.chance(second, given=first))
        x = left if second == counts.columns[0] else left + width - w
        y = top if first == counts.rows[0] else top + height - h
        if second == counts.columns[0]:
            marks.append(label(first, left - 8, y + h / 2 + 4, "end", font_weight=700))
        fill, opacity = (
            (ORANGE, 0.55) if each in wanted else (BLUE, 0.3) if each in among else (LINE, 0.3)
        )
        marks.append(
            box(x, y, w, h, fill, fill_opacity=opacity, stroke=PAPER, stroke_width=3, rx=6)
        )
        if w:
            ink, line = (INK, None) if each in among else (SOFT, "line-through")
            count, at = decimal(counts.count(*each)), (x + w / 2, y + h / 2 + 5)
            numbers.append(label(count, *at, fill=ink, font_size=15, text_decoration=line))
    words = _(
        "Four boxes, each as large as its count. Cases in all: {total:,}. Left by the news: "
        "{among:,}. Asked for: {wanted:,}.",
        total=counts.count(),
        among=counts.count(given),
        wanted=counts.count(asked, given),
    )
    return svg(left + width + 6, top + height + 4, words, marks, numbers)
