"""Cases sorted by two questions, and what news about one answer does to the other."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Annotated, Any, TypeVar

from gamecore.core.annotation_checks import check_for
from gamecore.core.errors import OptionError, choice, settle, shown
from gamecore.core.language import _
from gamecore.core.numbers import decimal, share
from gamecore.drawing.event_working import by_counting
from gamecore.drawing.grid import Grid
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.outcomes import name_of, tappable, to_tap
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import (
    BLUE,
    INK,
    LINE,
    ORANGE,
    PAPER,
    SOFT,
    XY,
    box,
    label,
    room_for,
    svg,
)
from gamecore.drawing.typeset import table
from gamecore.probability.devices import Bag
from gamecore.probability.experiment import (
    Branch,
    Experiment,
    Outcome,
    Paths,
    Runnable,
    outcomes_in,
    paths_of,
    ways_of,
)
from gamecore.ui.figures.events import Events, picked_event
from gamecore.ui.figures.figure import Picture
from gamecore.ui.figures.view import Shown, View, with_picture

T = TypeVar("T")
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

    @staticmethod
    def of(
        experiment: Runnable,
        events: Annotated[Events, 2, 2] | None = None,
        total: Annotated[int, 1, 10**15] | None = None,
    ) -> "TwoWay":
        """An experiment's outcomes, sorted by two named events, in so many runs in `total`.

        Without events, it needs two stages with two results each.
        """
        paths = paths_of(experiment)
        ways, whole = ways_of(paths)
        names = [(name, _("not {name}", name=name)) for name in events or ()]
        inside = [{*outcomes_in(paths, event)} for event in (events or {}).values()]
        for at, called in enumerate(() if events else (_("first {0}"), _("then {0}"))):
            results = {o[at]: name_of(p[at].device, o[at]) for o, p in paths.items() if o[at:]}
            if len(results) != 2 or {*map(len, paths)} != {2}:
                raise OptionError(
                    _("Name two events, by which to sort this experiment’s outcomes.")
                )
            one, other = map(called.format, results.values())
            names.append((one, other))
            inside.append({outcome for outcome in paths if outcome[at] == next(iter(results))})
        counts, total = [[0, 0], [0, 0]], total or whole
        for outcome, count in ways.items():
            counts[outcome not in inside[0]][outcome not in inside[1]] += count * total
        if total > 10**15 or any(count % whole for row in counts for count in row):
            message = _(
                "With a total of {total:,}, these counts are no whole numbers, or too long."
            )
            raise OptionError(message.format(total=total))
        return TwoWay(names[0], names[1], [[count // whole for count in row] for row in counts])

    def boxes(self, *names: str | None) -> list[Box]:
        """The boxes that fit all these names. None fits every box."""
        asked = {choice("name", name, [*self.rows, *self.columns]) for name in names if name}
        return [each for each in product(self.rows, self.columns) if asked <= set(each)]

    def on_paths(self, paths: Sequence[Box]) -> list[Box]:
        """The boxes that these pairs of names mean, in the table's order."""
        paths = check_for(Sequence[Box])("event", paths)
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
News = Mapping[str, tuple[str, str | None]]


def as_two_way(counts: TwoWay | Experiment) -> TwoWay:
    return TwoWay.of(counts) if isinstance(counts, Experiment) else counts


def paths_in(counts: TwoWay) -> Paths:
    """A case picked at random: first its row, and then its column. An empty box has a path too."""
    rows, columns = (
        Bag({n: counts.count(n) for n in each}) for each in (counts.rows, counts.columns)
    )
    return {
        (row, column): (
            Branch(rows, {}, row, counts.count(row), counts.count()),
            Branch(columns, {}, column, counts.count(row, column), counts.count(row), nested=True),
        )
        for row, column in counts.boxes()
    }


def two_way_table(
    counts: Runnable | Counts,
    news: Events | None = None,
    *,
    slider: str = "",
    start: int | None = None,
) -> Picture:
    """A two-way table. Tapping its boxes makes an event.

    For an `Experiment`, `news` names the two events to sort by, as in `TwoWay.of`.

    With `news`, a `TwoWay` stands beside its boxes to scale, and the news rules some of them out.
    That is a menu: {"Alarm! Is she ill?": ("ill", "alarm")} names what is asked and what is given,
    which may be None. For a slider, give a `TwoWay` for each of its numbers, with the slider's
    label and its `start`.
    """
    if isinstance(counts, Experiment):
        counts, news = TwoWay.of(counts, news), None
    if news is not None:
        return with_news(counts, check_for(News)("news", news), slider, start, _to_scale)
    first, current = on_slider(counts, slider, start, as_two_way)

    def draw(view: View) -> Shown:
        title, lit = picked_event(view, (now := current(view)).boxes(), {})
        parts = [now.count(*each) for each in lit]
        counted = by_counting([*map(decimal, parts)], sum(parts), now.count())
        return tappable(_to_tap(now, lit)), (title, counted)

    return with_picture(first.table(), draw)


def with_news(
    counts: Counts,
    news: News,
    slider: str,
    start: int | None,
    picture: Callable[[TwoWay, str, str | None], Markup],
) -> Picture:
    def checked(each: TwoWay) -> TwoWay:
        for names in news.values():
            each.boxes(*names)
        return each

    def draw(view: View) -> Shown:
        asked, given = news[view.menu(_("What you know"), news, next(iter(news)))]
        now = current(view)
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

    first, current = on_slider(counts if news else {}, slider, start, checked)
    return with_picture(picture(first, *next(iter(news.values()))), draw)


def on_slider(
    counts: Counts | Experiment, slider: str, start: int | None, prepare: Callable[[Any], T]
) -> tuple[T, Callable[[View], T]]:
    """What is on show at first, and what asks a view for the one on show now.

    All are prepared at once, so that a mistake fails in its cell, and not under a pupil's finger.
    """
    if not isinstance(counts, Mapping):
        only = prepare(counts)
        return only, lambda view: only
    if not counts:
        raise OptionError(_("This figure needs counts and at least one entry in its menu."))
    if (first := min(counts) if start is None else start) not in counts:
        message = _("start must be one of {allowed}, not {given}.")
        raise OptionError(message.format(allowed=list(counts), given=shown(start)))
    prepared = {number: prepare(each) for number, each in counts.items()}
    return prepared[first], lambda view: prepared[view.stops(slider, prepared, first)]


def table_frame(counts: TwoWay, cell: XY) -> tuple[Grid, dict[Outcome, XY], Child]:
    """With its totals: the place of each count by its names, and the lines and headings."""
    total = _("Total")
    grid = Grid([*counts.rows, total], [*counts.columns, total], cell, counts.title)
    places = {
        (*filter(None, (row, column)),): grid.centre(y, x)
        for y, row in enumerate((*counts.rows, ""))
        for x, column in enumerate((*counts.columns, ""))
    }
    (right, bottom), (wide, high) = grid.size, grid.cell
    inner = "".join(f"M0 {bottom - n * high}H{right}M{right - n * wide} 0V{bottom}" for n in (2, 3))
    rules = (
        tag("path", d=inner, stroke=LINE),
        tag("path", d=f"M0 {bottom - high}H{right}M{right - wide} 0V{bottom}", stroke=INK),
    )
    return grid, places, ([*grid.headings()], rules)


def _to_tap(counts: TwoWay, lit: Sequence[Outcome]) -> Markup:
    grid, places, frame = table_frame(counts, (room_for(decimal(counts.count()), size=17) + 40, 54))
    marks: list[Child] = [frame]
    for place, (x, y) in places.items():
        count = label(number := decimal(counts.count(*place)), x, y + 6, font_size=17)
        if place in (boxes := counts.boxes()):
            square = grid.square((x, y), ORANGE if place in lit else LINE)
            name = _("{label}: {value}", label=_("{0} and {1}").format(*place), value=number)
            count = to_tap(boxes.index(place), name, place in lit, square, count)
        marks.append(count)
    return svg(*grid.size, _("A two-way table."), marks)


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
        "Four boxes, each as large as its count. Cases in all: {total:,}. Fitting what you know: "
        "{among:,}. Asked for: {wanted:,}.",
        total=counts.count(),
        among=counts.count(given),
        wanted=counts.count(asked, given),
    )
    return svg(left + width + 6, top + height + 4, words, marks, numbers)
