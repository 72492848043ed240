"""All that a teacher has collected from a class, and the sorting of the files that come in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gamecore.classroom.files.archives import is_zip
from gamecore.classroom.files.decoding import FileError, Source, content, decoded
from gamecore.classroom.files.workbooks import sheets
from gamecore.classroom.pooling.chat import find_codes
from gamecore.classroom.pooling.codes import Result, read_code
from gamecore.classroom.pooling.pool import Pool, SetAside, read_pool
from gamecore.classroom.school.handed_in import Receipt
from gamecore.core.language import _


@dataclass(frozen=True)
class Inbox:
    pool: Pool = field(default_factory=Pool)
    receipts: tuple[Receipt, ...] = ()
    """For Undo alone. The answer files themselves are stored with their pupils."""
    hands: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """For each prediction that had a show of hands, the count for each option."""

    def as_data(self) -> dict[str, Any]:
        pool = self.pool
        chosen = next((each.code for each in pool.received if each.setup == pool.chosen), None)
        return {
            "received": [result.code for result in pool.received],
            "taken_out": [result.code for result in pool.taken_out],
            "refused": [(note.code, note.reason) for note in pool.refused],
            "chosen": chosen,
            **({"hands": self.hands} if self.hands else {}),
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Inbox":
        pool = Pool(
            tuple(map(read_code, data["received"])),
            tuple(SetAside(*note) for note in data["refused"]),
            data["chosen"] and read_code(data["chosen"]).setup,
            taken_out=tuple(map(read_code, data["taken_out"])),
        )
        hands = data.get("hands", {}).items()
        return cls(pool, hands={key: {o: int(n) for o, n in each.items()} for key, each in hands})

    def with_file(self, source: Source) -> "Inbox":
        """Add a saved pool, or any text or workbook with codes in it.

        A saved sample class is never mixed in: it comes back alone, and still says what it is.
        """
        written = text_in(data := content(source))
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


def _codes(results: Iterable[Result]) -> str:
    """As text, since that leaves out what the teacher took out."""
    return "\n".join(result.code for result in results)


def text_in(data: bytes) -> str:
    if not is_zip(data):
        return decoded(data)
    rows = (row.cells for grid in sheets(data) for row in grid.rows)
    return "\n".join(" | ".join(filter(None, cells)) for cells in rows)
