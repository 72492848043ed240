"""Tells results from what was worked out from them: totals, shares, expected values."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from operator import add, sub
from typing import Any, NamedTuple

from gamecore.classroom.files.grids import Row
from gamecore.classroom.real_data.cells import CM_PER_UNIT, value, vocabulary, words
from gamecore.classroom.real_data.queries import SKIP, USE, Place
from gamecore.classroom.real_data.tables import LeftOut, Table
from gamecore.core.errors import shown
from gamecore.core.language import _

_WORKED_OUT = {
    LeftOut.RUNNING: "cumulative, cumulated, running, kumuliert, kumulierte",
    LeftOut.SHARE: "%, percent, percentage, percentages, relative, rel, share, proportion,"
    "probability, fraction, rate, prozent, relativ, anteil, wahrscheinlichkeit, quote",
    LeftOut.EXPECTED: "expected, expectation, theoretical, theory, predicted, prediction, erwartet,"
    "erwartete, erwartung, erwartungswert, theoretisch, theoretische, theorie, soll, vorhersage",
    LeftOut.STATISTIC: "average, mean, avg, median, difference, deviation, minimum, maximum,"
    "mittelwert, durchschnitt, ø, differenz, abweichung",
    LeftOut.TOTAL: "total, totals, subtotal, sum, all, overall, together, altogether, combined,"
    "pooled, everyone, whole, ∑, σ, alle, zusammen, insgesamt, summe, gesamtsumme, zwischensumme,"
    "gesamt, gesamtergebnis, zwischenergebnis, ganze, gesamte",
}
_KINDS = {word: kind for kind, listed in _WORKED_OUT.items() for word in vocabulary(listed)}
_PLAIN = {
    *vocabulary(
        "grand, sub, class, of, the, for, at, from, per, number, count, counts, frequency, freq,"
        "value, values, roll, rolls, throws, flicks, tries, hit, hits, pupils, groups, klasse, der,"
        "bei, für, anzahl, häufigkeit, häufigkeiten, wert, würfe, versuche, treffer"
    ),
    *CM_PER_UNIT,
}
_ALSO_NAMES = {"sum", "all", "alle"}
_NAME = 2
ENOUGH_TO_BE_SURE = 6
"""So many counts do not each equal the sum of their neighbours by chance."""


@dataclass(eq=False)
class Line:
    """A row or a column of counts."""

    place: Place
    row: Row
    """For a column, the headings."""
    labels: Sequence[str]
    cells: Sequence[str]
    group: Hashable = ""
    """What the counts are about, such as a distance. None where that is missing."""

    @cached_property
    def values(self) -> tuple[float, ...]:
        return tuple(value(cell) or 0 for cell in self.cells)

    @cached_property
    def called(self) -> tuple[LeftOut | None, bool, str]:
        """What its most telling label says, whether that is sure, and that label."""
        telling = ((*called(label), label) for label in self.labels if called(label)[0])
        return max(telling, key=lambda each: each[1], default=(None, False, ""))

    @property
    def naming(self) -> int:
        """How much its labels look like a pupil's name: none least, then a class such as 7b."""
        return max((1 if re.search("[0-9]", each) else _NAME for each in self.labels), default=0)


class _Sum(NamedTuple):
    line: Line
    parts: int
    reason: LeftOut


@lru_cache(maxsize=4096)
def called(label: str) -> tuple[LeftOut | None, bool]:
    """What a label says was worked out, and whether it can mean nothing else, such as a name."""
    said = words(label)
    kinds = {_KINDS.get(word) for word in said}
    kind = next((kind for kind in _WORKED_OUT if kind in kinds), None)
    plain = all(word in _KINDS or word in _PLAIN or word[0].isdigit() for word in said)
    return kind, plain and " ".join(said) not in _ALSO_NAMES


def doubt(table: Table[Any], place: Place, template: str, **more: str) -> None:
    """Stop at a row or column that may hold no results, unless the teacher said that it does."""
    options = {SKIP: _("Leave it out"), USE: _("Count it")}
    table.ask(place, place.name, options, template.format(place=place.name, **more))


def data_rows(
    table: Table[Any], columns: Sequence[int], group: Callable[[Row], Hashable]
) -> list[Line]:
    """The rows with results in these columns. A headed note to their right is no label."""
    first, every = min(columns), range(max(len(row.cells) for row in table.rows))
    beside = [at for at in every if not (table.top.cell(at) or table.may_have_a_neighbour)]
    naming = sorted({*range(first), *table.roles, *beside} - {*columns})

    def line(row: Row) -> Line:
        cells = [table.key(row, at) for at in naming]
        cells += [row.cell(first)] if all(called(row.cell(first))) else []
        labels = [cell for cell in cells if cell and value(cell) is None]
        return Line(Place(row.number), row, labels, [*map(row.cell, columns)], group(row))

    return data_only(table, [*map(line, table.results(columns))])


def data_only(table: Table[Any], lines: list[Line]) -> list[Line]:
    """Leaves out what is surely worked out, and asks about what may be."""
    only_totals = all(line.called[1] for line in lines)  # Then they are all the data there is.
    vouched = {place for place, answer in table.picks.items() if answer == USE} | table.stamped
    for line in lines:
        kind, is_sure, _label = line.called
        if table.picks.get(line.place) == SKIP:
            table.left_out[line.place] = LeftOut.PICKED
        elif kind is LeftOut.TOTAL and only_totals and line.group is not None:
            vouched.add(line.place)
        elif line.place in vouched:
            continue
        elif kind and (line.group is None or (is_sure and not table.may_have_a_neighbour)):
            table.left_out[line.place] = kind
        elif all("%" in cell for cell in line.cells):
            table.left_out[line.place] = LeftOut.SHARE
        elif line.group is None and line.cells[0].upper().startswith("=SUM"):
            table.left_out[line.place] = LeftOut.TOTAL
    for __ in range(2):  # A grand total adds up only once the subtotals are out.
        lines = [line for line in lines if line.place not in table.left_out]
        sums = [each for each in _sums(lines) if each.line.place not in vouched]
        for line, parts, reason in sums:
            is_long = not line.labels and len(line.cells) >= ENOUGH_TO_BE_SURE
            if parts > 1 and (is_long or line.group is None or line.called[0] is LeftOut.TOTAL):
                table.left_out.setdefault(line.place, reason)
    lines = [line for line in lines if line.place not in table.left_out]
    _doubt_sums(table, lines, {each.line: each.parts for each in sums})
    cause = _("{place} is called {name}, which may be a name or something worked out. Rename it.")
    for line in (line for line in lines if line.called[0] and line.place not in vouched):
        doubt(table, line.place, cause, name=shown(line.called[2]))
    return lines


def _sums(lines: list[Line]) -> Iterator[_Sum]:
    """The lines that add up those right before them, those right after them, or all others.

    That is within their group, or within the whole table if the line looks like a grand total.
    """
    lines = [line for line in lines if any(line.values)]
    groups: defaultdict[Hashable, list[Line]] = defaultdict(list)
    for line in lines:
        groups[line.group].append(line)
    for some in (lines, *groups.values()):
        running = [(0.0,) * len(line.cells) for line in some[:1]]
        for line in some:
            running.append(tuple(map(add, running[-1], line.values)))
        reached = {total: at for at, total in enumerate(running)}
        for at, line in enumerate(some):
            before = at - reached.get(tuple(map(sub, running[at], line.values)), at)
            after = reached.get(tuple(map(add, running[at + 1], line.values)), at + 1) - at - 1
            is_grand = tuple(2 * each for each in line.values) == running[-1]
            parts = len(some) - 1 if is_grand else max(before, after)
            looks_grand = line.called[0] or line.group is None or (is_grand and line.cells[1:])
            is_copy = some is not lines and parts == 1 and (before or line.naming < _NAME)
            if is_copy or (parts > 1 and (some is not lines or looks_grand)):
                is_usual = before > 1 or (is_grand and at == 0 and not line.labels)
                yield _Sum(line, parts, LeftOut.TOTAL if is_usual else LeftOut.SUM_OF_NEXT)


def _doubt_sums(table: Table[Any], lines: list[Line], parts: dict[Line, int]) -> None:
    """Amid many rows, two counts often equal the sum of a few others by chance."""
    ends = {end for order in (lines, lines[::-1]) for end in {n.group: n for n in order}.values()}
    usual = max((line.naming for line in lines), default=0)
    has_skipped = SKIP in table.picks.values()
    cause = _(
        "{place} is the sum of others, so it may hold totals. If it does, call it Total. If it is "
        "data, move it."
    )
    for line in (line for line in lines if line in parts and len(line.cells) > 1):
        telling = parts[line] > 3 or len(line.cells) > 2 or line.naming < usual
        # One subtotal is seldom alone.
        if telling or (parts[line] > 1 and (line in ends or has_skipped)):
            doubt(table, line.place, cause)


def without_running_totals(table: Table[Any], lines: list[Line]) -> list[Line]:
    """Where most lines grow out of the one before, asks whether they include it."""
    earlier = {one.place for one, later in pairwise(lines) if _grows(one, later)}
    if table.stamped or not earlier or 2 * len(earlier) < len(lines):
        return lines
    if len(lines) == 2:  # Of two pupils, one may simply have done more.
        names = {line.labels[0] for line in lines if line.labels and line.labels[0].isalpha()}
        if len(names) == 2 or len(lines[0].cells) <= 2 or LeftOut.TOTAL in table.left_out.values():
            return lines
    cause = _(
        "{first} to {last}: the counts keep growing, so they may be running totals or separate "
        "results. Running totals must not be added up.",
        first=lines[0].place.name,
        last=lines[-1].place.name,
    )
    options = {
        "running": _("Running totals: count only the last"),
        "separate": _("Separate results: add them up"),
    }
    if table.ask("running", _("The counts are"), options, cause) == "running":
        table.left_out |= {at: LeftOut.INCLUDED for at in earlier if table.picks.get(at) != USE}
    return [line for line in lines if line.place not in table.left_out]


def _grows(one: Line, later: Line) -> bool:
    pairs = zip(one.values, later.values, strict=True)
    more = one.group == later.group and 0 < sum(one.values) < sum(later.values)
    return more and all(before <= after for before, after in pairs)
