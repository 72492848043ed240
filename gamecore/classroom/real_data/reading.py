"""What was understood of a table: its values, what was used or left out, and what is in doubt."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from gamecore.classroom.files.decoding import FileError
from gamecore.classroom.files.grids import Grid, Row
from gamecore.core.language import N_, _, current, ngettext

ValueT = TypeVar("ValueT")
USE, SKIP = "use", "skip"
MAX_SPANS = 12


class Place(NamedTuple):
    """A row by its number, or a column by its index."""

    at: int
    is_column: bool = False

    @property
    def name(self) -> str:
        if self.is_column:
            return _("Column {column}", column=letters(self.at))
        return _("Row {row}", row=self.at)


class LeftOut(StrEnum):
    """Why a row or a column does not count."""

    PICKED = N_("You left it out.")
    ABOVE = N_("It stands above the headings.")
    HEADINGS = N_("It repeats the headings.")
    NO_RESULTS = N_("It holds no results.")
    INCLUDED = N_("A later running total includes it.")
    TOTAL = N_("It holds totals.")
    RUNNING = N_("It holds running totals.")
    SHARE = N_("It holds shares, not counts.")
    EXPECTED = N_("It holds what was expected, not what happened.")
    STATISTIC = N_("It is worked out from the results.")

    @property
    def sentence(self) -> str:
        return _(self.value)


Picks = Mapping[str | Place, str]
"""The teacher's answers, by the key of their question."""


@dataclass(frozen=True)
class Query:
    """What the teacher is asked, where a table can be read in more than one way."""

    key: str | Place
    label: str
    options: Mapping[str, str]
    """Each answer, with its wording."""
    cause: str = ""
    """Why it has to be asked, and how the table could say so itself."""
    answer: str | None = None


class DoubtError(FileError):
    """Reading cannot go on without an answer."""

    def __init__(self, question: Query) -> None:
        super().__init__(question.cause)
        self.question = question


@dataclass(eq=False)
class TableReading(Generic[ValueT]):
    """A reader fills it in as it goes. With an open question it has no values."""

    picks: Picks
    sheets: list[Grid] = field(default_factory=list)
    sheet: Grid | None = None
    values: list[ValueT] = field(default_factory=list)
    headings: set[int] = field(default_factory=set)
    used: set[Place] = field(default_factory=set)
    left_out: dict[Place, LeftOut] = field(default_factory=dict)
    counted_columns: set[Place] = field(default_factory=set)
    """Columns of results, one of several, that can be left out or counted as a row can."""
    settled: dict[str | Place, Query] = field(default_factory=dict)
    """What was picked, or plain from the table. The teacher can change either."""
    question: Query | None = None
    language: str = field(default_factory=current)
    """Of the questions' wording."""

    @cached_property
    def rows(self) -> list[Row]:
        return list(self.sheet.rows) if self.sheet else []

    def ask(self, question: Query) -> str:
        """The teacher's pick, or else the question's own answer. Without either, reading stops."""
        picked = self.picks.get(question.key)
        answer = picked if picked in question.options else question.answer
        if answer is None:
            raise DoubtError(question)
        if len(question.options) > 1 and not isinstance(question.key, Place):
            self.settled[question.key] = replace(question, cause="", answer=answer)
        return answer

    def doubt(self, place: Place, cause: str) -> None:
        """Stop at a row or column that may not be data, unless the teacher said that it is."""
        options = {SKIP: _("Leave it out"), USE: _("Count it")}
        self.ask(Query(place, place.name, options, cause))

    def can_switch(self, place: Place) -> bool:
        """Whether it makes a difference if the teacher counts this or leaves it out."""
        no_data = (None, LeftOut.ABOVE, LeftOut.HEADINGS, LeftOut.NO_RESULTS)
        return place in self.used or self.left_out.get(place) not in no_data

    def leave_out(self, place: Place, reason: LeftOut) -> None:
        self.used.discard(place)
        self.left_out[place] = reason

    def certain(self) -> list[ValueT]:
        """For callers who cannot be asked."""
        if self.question:
            raise FileError(self.question.cause)
        return self.values


def fault(place: Place, cause: str) -> DoubtError:
    """A row that cannot be read at all. The rest can be, once the teacher lets it go."""
    return DoubtError(Query(place, place.name, {SKIP: _("Leave it out")}, cause))


def letters(at: int) -> str:
    """A column's name in a spreadsheet."""
    return (letters(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)


def spans(places: Iterable[int], is_column: bool = False) -> str:
    """Such as "rows 2–7, 9". Empty for none."""
    name = letters if is_column else str
    ordered, runs = sorted(places), []
    for _offset, run in groupby(enumerate(ordered), lambda pair: pair[1] - pair[0]):
        first, *rest = (name(at) for _n, at in run)
        runs.append(f"{first}–{rest[-1]}" if rest else first)
    listed = ", ".join(runs[:MAX_SPANS] + ["…"] * (len(runs) > MAX_SPANS))
    if not runs:
        return ""
    if is_column:
        return ngettext("column {listed}", "columns {listed}", len(ordered), listed=listed)
    return ngettext("row {listed}", "rows {listed}", len(ordered), listed=listed)
