"""Tells counts from what was worked out from them: totals, shares, expected values."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from operator import add

from gamecore.classroom.files.grids import Row
from gamecore.classroom.real_data.cells import CM_PER_UNIT, value, vocabulary, words
from gamecore.classroom.real_data.reading import SKIP, USE, LeftOut, Place
from gamecore.classroom.real_data.tables import Table
from gamecore.core.errors import shown
from gamecore.core.language import N_, _

WORKED_OUT = {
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
_KINDS = {word: kind for kind, listed in WORKED_OUT.items() for word in vocabulary(listed)}
_PLAIN = {
    *vocabulary(
        "grand, sub, class, of, the, for, at, from, per, number, count, counts, frequency, freq,"
        "value, values, roll, rolls, throws, flicks, tries, hit, hits, pupils, groups, klasse, der,"
        "bei, für, anzahl, häufigkeit, häufigkeiten, wert, würfe, versuche, treffer"
    ),
    *CM_PER_UNIT,
}
_ALSO_NAMES = {"sum", "all", "alle"}
MAYBE_TOTALS = N_(
    "{place} is the sum of others, so it may hold totals. If it does, call it Total. If it is "
    "data, move it."
)
ENOUGH_TO_BE_SURE = 6
"""So many counts do not each equal the sum of those above them by chance."""
AS_IN_STORE_1 = "as in store 1"
"""A pick that knows sums as that release did, to tell whether a stored table counted otherwise."""


@dataclass
class Line:
    """A row or a column of counts."""

    place: Place
    labels: Sequence[str]
    cells: Sequence[str]
    group: Hashable = ""
    """What the counts are about, such as a distance. None where that is missing."""

    @cached_property
    def values(self) -> tuple[float, ...]:
        return tuple(value(cell) or 0 for cell in self.cells)


@lru_cache(maxsize=4096)
def called(label: str) -> tuple[LeftOut | None, bool]:
    """What a label says was worked out, and whether it can mean nothing else, such as a name."""
    said = words(label)
    kinds = {_KINDS.get(word) for word in said}
    kind = next((kind for kind in WORKED_OUT if kind in kinds), None)
    plain = all(word in _KINDS or word in _PLAIN or word[0].isdigit() for word in said)
    return kind, plain and " ".join(said) not in _ALSO_NAMES


def data_only(table: Table, lines: Sequence[Line]) -> list[Line]:
    """Leaves out what is surely worked out, and asks about what may be."""
    reading = table.reading
    kept: list[Line] = []
    names = [_name(line) for line in lines]
    only_totals = all(name[1] for name in names)  # Then they are all the data there is.
    sums = _Sums(lines, AS_IN_STORE_1 in reading.picks)
    ends = {line.group: line.place for line in lines}
    labelled = any(line.labels for line in lines)
    for line, (label, kind, sure) in zip(lines, names, strict=True):
        place, picked = line.place, reading.picks.get(line.place)
        if kind is LeftOut.TOTAL and only_totals and line.group is not None:
            kind = None
        parts = sums.parts_of(line, anywhere=bool(kind) or line.group is None)
        reason = None
        if picked == SKIP:
            reason = LeftOut.PICKED
        elif picked == USE or place in table.stamped:
            pass
        elif kind and (sure or line.group is None or (kind is LeftOut.TOTAL and parts)):
            reason = kind
        elif all("%" in cell for cell in line.cells):
            reason = LeftOut.SHARE
        elif _surely_a_sum(line, parts, len(kept)):
            reason = LeftOut.TOTAL
        else:
            # Amid many rows, two counts often equal the sum of a few others by chance.
            telling = parts > 3 or len(line.cells) > 2 or (labelled and not line.labels)
            telling = telling or SKIP in reading.picks.values()  # One subtotal is seldom alone.
            at_an_end = sums.begins_group(line) or place == ends[line.group]
            if parts > 1 and len(line.cells) > 1 and (telling or at_an_end):
                reading.doubt(place, _(MAYBE_TOTALS, place=place.name))
            if kind and (" ".join(words(label)) not in _ALSO_NAMES or sums.stands_out(line)):
                cause = _(
                    "{place} is called {name}, which may be a name or something worked out. "
                    "Rename it."
                )
                reading.doubt(place, cause.format(place=place.name, name=shown(label)))
        if reason:
            reading.leave_out(place, reason)
            sums.close_block()
        else:
            kept.append(line)
            sums.add(line)
    return kept


def data_rows(table: Table, lines: Mapping[Row, Line]) -> list[Row]:
    """The rows whose lines `data_only` keeps."""
    kept = {line.place for line in data_only(table, [*lines.values()])}
    return [row for row, line in lines.items() if line.place in kept]


def without_running_totals(table: Table, lines: list[Line]) -> list[Line]:
    """Where most lines grow out of the one before, asks whether they include it."""
    earlier = {one.place for one, later in pairwise(lines) if _grows(one, later)}
    if table.stamped or not earlier or 2 * len(earlier) < len(lines):
        return lines
    if len(lines) == 2:  # Of two pupils, one may simply have done more.
        named = all(line.labels and not any(map(str.isdigit, line.labels[0])) for line in lines)
        named = named and lines[0].labels != lines[1].labels
        summed = LeftOut.TOTAL in table.reading.left_out.values()
        if named or summed or len(lines[0].cells) <= 2:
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
    if table.ask("running", _("The counts are"), options, cause) == "separate":
        return lines
    earlier = {place for place in earlier if table.reading.picks.get(place) != USE}
    for place in earlier:
        table.reading.leave_out(place, LeftOut.INCLUDED)
    return [line for line in lines if line.place not in earlier]


def _surely_a_sum(line: Line, parts: int, above: int) -> bool:
    if line.group is None:
        return above > 1 and (parts > 1 or line.cells[0].startswith("="))
    return parts > 1 and not line.labels and len(line.cells) >= ENOUGH_TO_BE_SURE


def _grows(one: Line, later: Line) -> bool:
    pairs = zip(one.values, later.values, strict=True)
    more = one.group == later.group and 0 < sum(one.values) < sum(later.values)
    return more and all(before <= after for before, after in pairs)


def _name(line: Line) -> tuple[str, LeftOut | None, bool]:
    telling = ((label, *called(label)) for label in line.labels if called(label)[0])
    return max(telling, key=lambda each: each[2], default=("", None, False))


class _Sums:
    """What a totals line could be the sum of: all so far, its group, its block, or those next."""

    def __init__(self, lines: Sequence[Line], as_in_store_1: bool) -> None:
        self._sums: dict[Hashable, tuple[float, ...]] = {}
        self._sizes: Counter[Hashable] = Counter()
        self._block = 0
        self._up_to: dict[Place, tuple[tuple[float, ...], int]] = {}
        self._reached: dict[Hashable, int] = {}
        self._then = [line for line in lines if as_in_store_1 and not _name(line)[1]]
        for line in self._then[1:]:
            self._add(line, ("below", line.group))
        for line in lines:
            key = "running", line.group
            if not _name(line)[1]:
                self._add(line, key)
            self._up_to[line.place] = self._sums.get(key, (0,) * len(line.cells)), self._sizes[key]
            self._reached[line.group, self._sums.get(key)] = self._sizes[key]

    def add(self, line: Line) -> None:
        for key in self._keys(line, True):
            self._add(line, key)

    def close_block(self) -> None:
        self._block += 1

    def parts_of(self, line: Line, anywhere: bool) -> int:
        """How many lines add up to this one."""
        keys = self._keys(line, anywhere)
        if self._then and (anywhere or line is self._then[0]):
            keys.append(("below", line.group))
        above = [self._sizes[key] for key in keys if self._sums.get(key) == line.values]
        # The next lines add up to it if they raise their group's running sum by as much again.
        running, size = self._up_to[line.place]
        below = self._reached.get((line.group, tuple(map(add, running, line.values))), size) - size
        return max([*above, 0 if self._then else below])

    def stands_out(self, line: Line) -> bool:
        """Whether it holds much more than is usual in its group, as an outdated total does."""
        key = "running", line.group
        return self._sizes[key] * sum(line.values) > 1.5 * sum(self._sums.get(key, ()))

    def begins_group(self, line: Line) -> bool:
        return not self._sizes["group", line.group]

    def _keys(self, line: Line, anywhere: bool) -> list[Hashable]:
        own: list[Hashable] = [("group", line.group), ("block", line.group, self._block)]
        return [*own, "all", self._block] if anywhere else own

    def _add(self, line: Line, key: Hashable) -> None:
        if any(line.values):
            before = self._sums.get(key)
            self._sums[key] = tuple(map(add, before, line.values)) if before else line.values
            self._sizes[key] += 1
