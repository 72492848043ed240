"""All that a teacher has collected from a class, and the sorting of the files that come in."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from gamecore.classroom.archives import is_zip
from gamecore.classroom.chat import find_codes
from gamecore.classroom.codes import Result
from gamecore.classroom.decoding import FileError, Source, content, decoded
from gamecore.classroom.hard_questions import distinct
from gamecore.classroom.pool import Pool, read_pool
from gamecore.classroom.record import Record, is_record, read_record
from gamecore.classroom.samples import sample_chat, sample_records
from gamecore.classroom.workbooks import sheets
from gamecore.errors import LimitError
from gamecore.language import _

MAX_RECORDS = 1_000


@dataclass(frozen=True)
class Inbox:
    pool: Pool = field(default_factory=Pool)
    records: tuple[Record, ...] = ()

    @classmethod
    def sample(cls, lesson: int, seed: int | None = None) -> "Inbox":
        pool = Pool(simulated=True).with_text(sample_chat(lesson, seed))
        return cls(pool, tuple(sample_records(lesson, seed)))

    def with_file(self, source: Source) -> "Inbox":
        """Add an answer file, a saved pool, or any text or workbook with codes in it.

        A saved sample class is never mixed in: it comes back alone, and still says what it is.
        """
        data = content(source)
        written = _workbook_text(data) if is_zip(data) else decoded(data)
        if is_record(written):
            return self._with_record(read_record(written.encode()))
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

    def _with_record(self, record: Record) -> "Inbox":
        records = distinct([*self.records, record])
        if len(records) > MAX_RECORDS:
            raise LimitError(
                _("Up to {limit:,} answer files can be read at a time.", limit=MAX_RECORDS)
            )
        codes = find_codes("\n".join(entry.answer for entry in record.written.values()))
        pool = self.pool.with_text(_codes(found.result for found in codes if found.result))
        # Most of these codes came through the chat already, and that is nobody's slip.
        refused = tuple(note for note in pool.refused if note in self.pool.refused)
        return Inbox(replace(pool, refused=refused), records)


def _codes(results: Iterable[Result]) -> str:
    """As text, since that leaves out what the teacher took out."""
    return "\n".join(result.code for result in results)


def _workbook_text(data: bytes) -> str:
    rows = (row.cells for grid in sheets(data) for row in grid.rows)
    return "\n".join(" | ".join(filter(None, cells)) for cells in rows)
