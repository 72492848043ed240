"""The tables that were brought to a page, each with its reading, and which replaces which."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, Self

from gamecore.classroom.files.grids import check_rows
from gamecore.classroom.real_data.finding import TableKind
from gamecore.classroom.real_data.reading import USE, Place, Query, TableReading, ValueT
from gamecore.core.errors import GameError, LimitError
from gamecore.core.language import _, current

MAX_UPLOADS = 200
VERSION, MORE, EVERYTHING = "version", "more", "everything"
UNCHECKED = "unchecked"
"""The version of a stored table that she must look at again before it counts."""
DISTINCTIVE = 30
"""So many rolls or flicks are not all found again in another table by chance."""
Outcomes = Counter[Hashable]


@dataclass(frozen=True, eq=False)
class Upload(Generic[ValueT]):
    number: int
    name: str
    """Empty for pasted text."""
    reading: TableReading[ValueT]
    batch: object = None
    """Shared by files that were chosen together."""
    version: str = ""
    """MORE, EVERYTHING or the number of the upload that it replaces. Empty until that is known."""
    rivalry: Query | None = None

    @property
    def title(self) -> str:
        return _("{number}. {name}", number=self.number, name=self.name or _("Pasted text"))

    @property
    def question(self) -> Query | None:
        if self.version == UNCHECKED and not self.reading.question:
            return Query(UNCHECKED, _("This table"), {USE: _("Count it as it is marked")})
        return self.reading.question or self.rivalry

    @property
    def is_faulty(self) -> bool:
        """Whether it waits for a row to be mended, rather than for a choice."""
        return self.reading.question is not None and len(self.reading.question.options) == 1

    @cached_property
    def used_rows(self) -> list[tuple[str, ...]]:
        rows = (row for row in self.reading.rows if Place(row.number) in self.reading.used)
        return [tuple(filter(None, row.cells)) for row in rows]


@dataclass(frozen=True)
class Collection(Generic[ValueT]):
    """What was tapped in and what was uploaded. An upload with an open question does not count."""

    kind: TableKind[ValueT]
    value: Callable[..., ValueT]
    outcomes: Callable[[Iterable[ValueT]], Outcomes]
    """How often each thing happened, to compare tables of any shape by."""
    tapped: tuple[ValueT, ...] = ()
    uploads: tuple[Upload[ValueT], ...] = ()
    ignored: frozenset[str] = frozenset()
    """The keys of the pupils whose entries she has left out."""
    pupils: Mapping[str, Sequence[ValueT]] = field(default_factory=dict, compare=False)
    """What each pupil of the class has entered. That is stored with them, and never here."""

    @property
    def values(self) -> list[ValueT]:
        counted = [upload.reading.values for upload in self.uploads if not upload.question]
        theirs = [values for key, values in self.pupils.items() if key not in self.ignored]
        return [each for values in (self.tapped, *counted, *theirs) for each in values]

    def with_file(self, name: str, content: bytes, batch: object = None, version: str = "") -> Self:
        """The new upload comes last. One that is there already, cell for cell, changes nothing."""
        sheets = self.kind.sheets_in(content)
        twins = [u for u in self.uploads if name and (u.name, u.reading.sheets) == (name, sheets)]
        if twins and not version and "sheet" not in twins[0].reading.settled:
            return self
        if len(self.uploads) >= MAX_UPLOADS and not version:
            raise LimitError(
                _(
                    "A page holds up to {limit} tables. Save as CSV, start again, and upload that.",
                    limit=MAX_UPLOADS,
                )
            )
        new = Upload(self._next_number, name, self.kind.read_sheets(sheets, {}), batch, version)
        check_rows(len(self.values) + len(new.reading.values))
        # Sent again after a fault was named: this is the mended table.
        rest = (
            u for u in self.uploads if not (u.is_faulty and u.name == name and u.batch is not batch)
        )
        return replace(self, uploads=(*rest, new))._settled(new)

    def joined(self, other: Self) -> Self:
        """Such as two merged pupils' entries. A table that both have counted counts once."""
        had = [(u.reading.sheets, u.reading.values) for u in self.uploads if not u.question]
        more = (u for u in other.uploads if (u.reading.sheets, u.reading.values) not in had)
        uploads = tuple(
            replace(each, number=number, version="" if each.version.isdigit() else each.version)
            for number, each in enumerate(more, self._next_number)
        )
        both = replace(self, tapped=self.tapped + other.tapped, uploads=self.uploads + uploads)
        return replace(both, ignored=self.ignored | other.ignored).reopened()

    def reopened(self) -> Self:
        """With the questions on versions, which are not stored. No table begins to count."""
        uploads = list(self.uploads)
        for at, each in enumerate(uploads):
            if each.reading.values and each.version not in (MORE, UNCHECKED):
                rivalry = replace(
                    self, uploads=tuple(u for u in uploads if u.version == MORE)
                )._rivalry(each)
                uploads[at] = replace(each, rivalry=rivalry, version="" if rivalry else UNCHECKED)
        return replace(self, uploads=tuple(uploads))

    def reword(self, reading: TableReading[ValueT]) -> None:
        """Put its questions in the page's language, if the reader still has the same ones."""

        def asked(each: TableReading[ValueT]) -> object:
            return [q and (q.key, q.answer) for q in (each.question, *each.settled.values())]

        if reading.language != current():
            reading.language = current()
            with suppress(GameError):
                if asked(new := self.kind.read_sheets(reading.sheets, reading.picks)) == asked(
                    reading
                ):
                    reading.question, reading.settled = new.question, new.settled

    def with_pick(self, upload: Upload[ValueT], key: str | Place, answer: str) -> Self:
        if key == VERSION:
            new = replace(upload, version=answer)
        else:
            picks = {} if key == "sheet" else upload.reading.picks
            reading = self.kind.read_sheets(upload.reading.sheets, {**picks, key: answer})
            new = replace(upload, reading=reading, version=upload.version.replace(UNCHECKED, ""))
        uploads = tuple(new if each is upload else each for each in self.uploads)
        return replace(self, uploads=uploads)._settled(new)

    def without(self, upload: Upload[ValueT]) -> Self:
        rest = replace(self, uploads=tuple(each for each in self.uploads if each is not upload))
        return rest._asked_afresh()

    @property
    def _next_number(self) -> int:
        return max((upload.number for upload in self.uploads), default=0) + 1

    def _settled(self, upload: Upload[ValueT]) -> Self:
        """An upload that is read whole takes the place of what it replaces, or is asked about."""
        if upload.reading.question or not upload.reading.values:
            return self
        others = replace(self, uploads=tuple(u for u in self.uploads if u is not upload))
        rivalry = None if upload.version else others._rivalry(upload)
        new = replace(upload, rivalry=rivalry, version="" if rivalry else MORE)
        gone = [
            each
            for each in others.uploads
            if upload.version == str(each.number)
            or (upload.version == EVERYTHING and not each.question)
        ]
        uploads = tuple(new if u is upload else u for u in self.uploads if u not in gone)
        settled = replace(self, uploads=uploads)
        if upload.version == EVERYTHING:
            settled = replace(settled, tapped=(), ignored=self.ignored | {*self.pupils})
        return settled._asked_afresh() if gone else settled

    def _asked_afresh(self) -> Self:
        """An upload that a question names may be gone."""
        collection = self
        for upload in self.uploads:
            if upload.rivalry:
                collection = collection._settled(upload)
        return collection

    def _rivalry(self, new: Upload[ValueT]) -> Query | None:
        seen, so_far = self.outcomes(new.reading.values), self.outcomes(self.values)
        counted = [old for old in self.uploads if not old.question]
        rivals = [old for old in counted if self._resembles(old, new, seen)]
        options = {str(old.number): _("Replaces {name}", name=old.title) for old in rivals[::-1]}
        holds_all = so_far == seen or (so_far.total() >= DISTINCTIVE and so_far <= seen)
        if holds_all and (self.tapped or self.pupils or len(counted) > 1):
            options[EVERYTHING] = _("Replaces everything so far")
        if not (options or self._may_repeat_entries(new, seen)):
            return None
        cause = (
            _(
                "This may be a new version of “{name}”. Adding both would count results twice.",
                name=rivals[-1].title,
            )
            if rivals
            else _(
                "This may hold results that are here already, and adding it would count those "
                "twice. If it has nothing new, remove it."
            )
        )
        return Query(
            VERSION, _("This table"), options | {MORE: _("Holds other results: add it")}, cause
        )

    def _may_repeat_entries(self, new: Upload[ValueT], seen: Outcomes) -> bool:
        """As a file does that she or a pupil saved here, however much was tapped in since."""
        theirs = [self.outcomes(values) for values in self.pupils.values()]
        if any(cell.startswith("gamecore ") for cells in new.used_rows[:1] for cell in cells):
            return bool(theirs) or seen <= self.outcomes(self.tapped)
        together = sum(theirs, Outcomes())
        return seen in theirs or (together.total() >= DISTINCTIVE and together <= seen)

    def _resembles(self, old: Upload[ValueT], new: Upload[ValueT], after: Outcomes) -> bool:
        """Whether the new one may be the old one again: the same, grown, cut or corrected."""
        before = self.outcomes(old.reading.values)
        shared, most = len({*old.used_rows} & {*new.used_rows}), 0.6 * len(old.used_rows)
        if old.batch is new.batch is not None:  # Many pupils' files, some alike by chance.
            return before == after or shared > max(most, 3)
        lost, gained = before - after, after - before
        grown = len(lost) == 1 and after.total() > 1.2 * before.total() and len(before) > 2
        corrected = len(lost) + len(gained) <= 2
        in_place = sum(a == b for a, b in zip(old.used_rows, new.used_rows, strict=False))
        same_name = bool(new.name) and _stem(old.name) == _stem(new.name)
        alike = not lost or not gained or grown or corrected or max(shared, in_place) > most
        return same_name or alike


def _stem(name: str) -> str:
    """Without its ending, and without the (1) that a browser adds to a second download."""
    return re.sub(r"( ?\([0-9]+\))?(\.\w+)?$", "", name.lower(), count=1)
