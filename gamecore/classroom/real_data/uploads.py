"""The tables that were brought to a page, and whether each adds to the others or replaces one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, Self

from gamecore.classroom.files.grids import Grid, check_rows
from gamecore.classroom.real_data.finding import TableKind
from gamecore.classroom.real_data.queries import Picks, Place, Query
from gamecore.classroom.real_data.tables import Table, ValueT
from gamecore.core.errors import GameError, LimitError
from gamecore.core.language import _

MAX_UPLOADS = 200
STATUS, WAITING, ADDED, UNCHECKED = "status", "", "more", "unchecked"
"""The key of the question, and the stored states. An unchecked table may have counted otherwise."""
ADD_ALL, REPLACE_ALL = "all", "everything"


@dataclass(frozen=True, eq=False)
class Upload(Generic[ValueT]):
    kind: TableKind[ValueT]
    number: int
    name: str
    """Empty for pasted text."""
    sheets: list[Grid]
    picks: Picks = field(default_factory=dict)
    status: str = WAITING
    values: Sequence[ValueT] = ()
    """What it counts. Only an answer of hers changes that, and never a new reader."""

    @property
    def title(self) -> str:
        return _("{number}. {name}", number=self.number, name=self.name or _("Pasted text"))

    @cached_property
    def table(self) -> Table[ValueT]:
        """As today's reader takes it."""
        try:
            return self.kind.read(self.sheets, self.picks)
        except GameError as error:
            return Table(self.picks, self.sheets[0], question=Query("", "", {}, str(error)))

    @property
    def is_waiting(self) -> bool:
        return not self.values and bool(self.table.question or self.table.values)

    def read_again(self, picks: Picks, status: str) -> Self:
        table = self.kind.read(self.sheets, picks)
        values = table.values if status == ADDED else []
        new = replace(self, picks=picks, status=status, values=values)
        vars(new)["table"] = table  # Or a long table would be read twice.
        return new


@dataclass(frozen=True)
class Collection(Generic[ValueT]):
    """What was tapped in and what was uploaded. An upload with an open question does not count."""

    kind: TableKind[ValueT]
    value: Callable[..., ValueT]
    tapped: tuple[ValueT, ...] = ()
    uploads: tuple[Upload[ValueT], ...] = ()
    ignored: frozenset[str] = frozenset()
    """The keys of the pupils whose entries she has left out."""
    pupils: Mapping[str, Sequence[ValueT]] = field(default_factory=dict, compare=False)
    """What each pupil of the class has entered. That is stored with them, and never here."""

    @property
    def values(self) -> list[ValueT]:
        tables = (upload.values for upload in self.uploads)
        theirs = (values for key, values in self.pupils.items() if key not in self.ignored)
        return [each for values in (self.tapped, *tables, *theirs) for each in values]

    def with_file(self, name: str, content: bytes) -> Self:
        """It counts at once only on an empty page. One that is there already changes nothing."""
        sheets = self.kind.sheets_in(content)
        twins = (u for u in self.uploads if name and (u.name, u.sheets) == (name, sheets))
        if any("sheet" not in twin.table.settled for twin in twins):
            return self
        if len(self.uploads) >= MAX_UPLOADS:
            raise LimitError(
                _(
                    "A page holds up to {limit} tables. Save as CSV, start again, and upload that.",
                    limit=MAX_UPLOADS,
                )
            )
        status = WAITING if self.values or self.uploads else ADDED
        new = Upload(self.kind, self._next_number, name, sheets).read_again({}, status)
        check_rows(len(self.values) + len(new.table.values))
        return replace(self, uploads=(*self.uploads, new))

    def question(self, upload: Upload[ValueT]) -> Query | None:
        """What stands between a table and its being counted."""
        if not upload.is_waiting:
            return None
        if upload.table.question:
            return upload.table.question
        options = {ADDED: _("Add it")}
        if len(ready := self._ready()) > 1 and upload in ready:
            options[ADD_ALL] = _("Add all {count} that are waiting", count=len(ready))
        others = [each for each in self.uploads if each is not upload]
        options |= {str(u.number): _("Replaces {name}", name=u.title) for u in others[::-1]}
        if self.tapped or self.pupils or others[1:]:
            options[REPLACE_ALL] = _("Replaces everything so far")
        cause = _(
            "Does this table add to your results, or replace some? Results that are here already "
            "would count twice if you add it."
        )
        return Query(STATUS, _("This table"), options, cause if len(options) > 1 else "")

    def with_pick(self, upload: Upload[ValueT], key: str | Place, answer: str) -> Self:
        if key != STATUS:
            picks = {} if key == "sheet" else upload.picks
            return self._changed({upload: upload.read_again({**picks, key: answer}, upload.status)})
        added = self._ready() if answer == ADD_ALL else [upload]
        rest = replace(self, uploads=tuple(u for u in self.uploads if str(u.number) != answer))
        if answer == REPLACE_ALL:
            ignored = self.ignored | {*self.pupils}
            rest = replace(self, tapped=(), uploads=(upload,), ignored=ignored)
        return rest._changed({each: each.read_again(each.picks, ADDED) for each in added})

    def without(self, upload: Upload[ValueT]) -> Self:
        return replace(self, uploads=tuple(each for each in self.uploads if each is not upload))

    def joined(self, other: Self) -> Self:
        """Such as two merged pupils' entries. A table that both have counted counts once."""
        had = [(u.sheets, u.values) for u in self.uploads if u.values]
        more = (u for u in other.uploads if (u.sheets, u.values) not in had)
        uploads = (replace(u, number=number) for number, u in enumerate(more, self._next_number))
        both = replace(self, tapped=self.tapped + other.tapped, uploads=(*self.uploads, *uploads))
        return replace(both, ignored=self.ignored | other.ignored)

    @property
    def _next_number(self) -> int:
        return max((upload.number for upload in self.uploads), default=0) + 1

    def _ready(self) -> list[Upload[ValueT]]:
        """Those that can be added together. One with another's very cells is asked about alone."""
        seen, ready = [each.sheets for each in self.uploads if each.values], []
        for each in self.uploads:
            if each.status == WAITING and each.table.values and each.sheets not in seen:
                ready.append(each)
                seen.append(each.sheets)
        return ready

    def _changed(self, new: Mapping[Upload[ValueT], Upload[ValueT]]) -> Self:
        return replace(self, uploads=tuple(new.get(each, each) for each in self.uploads))
