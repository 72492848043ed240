"""All that a teacher has collected from a class, and the sorting of the files that come in."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from gamecore.classroom.archives import is_zip
from gamecore.classroom.chat import find_codes
from gamecore.classroom.codes import Result, read_code
from gamecore.classroom.decoding import FileError, Source, content, decoded
from gamecore.classroom.hard_questions import distinct
from gamecore.classroom.pool import Pool, SetAside, read_pool
from gamecore.classroom.record import Record, is_record, read_record, records_in
from gamecore.classroom.workbooks import sheets
from gamecore.errors import LimitError
from gamecore.language import _

MAX_RECORDS = 1_000


@dataclass(frozen=True)
class Inbox:
    pool: Pool = field(default_factory=Pool)
    records: tuple[Record, ...] = ()

    def as_data(self) -> dict[str, Any]:
        pool = self.pool
        chosen = next((each.code for each in pool.received if each.setup == pool.chosen), None)
        return {
            "received": [result.code for result in pool.received],
            "taken_out": [result.code for result in pool.taken_out],
            "refused": [(note.code, note.reason) for note in pool.refused],
            "chosen": chosen,
            "records": [record.as_text() for record in self.records],
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Inbox":
        pool = Pool(
            tuple(map(read_code, data["received"])),
            tuple(SetAside(*note) for note in data["refused"]),
            data["chosen"] and read_code(data["chosen"]).setup,
            taken_out=tuple(map(read_code, data["taken_out"])),
        )
        return cls(pool, tuple(read_record(text.encode()) for text in data["records"]))

    def with_file(self, source: Source) -> "Inbox":
        """Add answer files, a saved pool, or any text or workbook with codes in it.

        A saved sample class is never mixed in: it comes back alone, and still says what it is.
        """
        data = content(source)
        written = _workbook_text(data) if is_zip(data) else decoded(data)
        if is_record(written):
            return self._with_records(list(records_in(written)))
        if "gamecore pool" in " ".join(written.lower().split()):
            saved = read_pool(data)
            if saved.simulated:
                return Inbox(saved)
            pool = self.pool.with_text(_codes([*saved.received, *saved.taken_out]))
            for result in saved.taken_out:
                pool = pool.without(result)
            return replace(self, pool=replace(pool, refused=(*pool.refused, *saved.refused)))
        pool = self.pool.with_text(written)
        if pool == self.pool and not any(find_codes(written)):
            raise FileError(_("There is no result code in this. A code looks like R1-XXXX-XXXX."))
        return replace(self, pool=pool)

    def without_lesson(self, number: int) -> "Inbox":
        received, taken_out = (
            tuple(each for each in results if each.setup.lesson != number)
            for results in (self.pool.received, self.pool.taken_out)
        )
        records = tuple(each for each in self.records if each.lesson != number or not number)
        return Inbox(Pool(received, taken_out=taken_out), records)

    def _with_records(self, new: list[Record]) -> "Inbox":
        records = distinct([*self.records, *new])
        if len(records) > MAX_RECORDS:
            raise LimitError(
                _("Up to {limit:,} answer files can be read at a time.", limit=MAX_RECORDS)
            )
        texts = (entry.answer for record in new for entry in record.written.values())
        results = (each.result for text in texts for each in find_codes(text) if each.result)
        return Inbox(self.pool._with_handed_in(results), records)


def _codes(results: Iterable[Result]) -> str:
    """As text, since that leaves out what the teacher took out."""
    return "\n".join(result.code for result in results)


def _workbook_text(data: bytes) -> str:
    rows = (row.cells for grid in sheets(data) for row in grid.rows)
    return "\n".join(" | ".join(filter(None, cells)) for cells in rows)
