"""Answer files that the teacher adds. Each is stored with its pupil, beside their own sheet."""

from dataclasses import dataclass

from gamecore.classroom.pooling.chat import find_codes
from gamecore.classroom.school.merging import (
    handed_in_name,
    keep_result,
    readable,
    results_in,
    sheet_name,
)
from gamecore.classroom.school.names import is_made_up
from gamecore.classroom.school.pupils import KEY, Pupil, Pupils
from gamecore.classroom.school.record import NAME, PUPIL, Record, progress_of
from gamecore.classroom.storage.store import Store


@dataclass(frozen=True, eq=False)
class Receipt:
    """What it takes to undo one change."""

    pupil: Pupil
    piece: str
    before: bytes | None
    pupil_is_new: bool = False


def hand_in(store: Store, class_key: str, record: Record) -> Receipt:
    """A file from nobody known makes a new pupil in this class. Of two copies the later stands."""
    piece = handed_in_name(record)
    # A pupil can write anything into a file, so only one of our own names is taken.
    name, mark = record.text(NAME), record.text(PUPIL)
    pupils, mark = Pupils(store), mark if KEY.fullmatch(mark) else ""
    if not results_in(record):  # A file of format 1 may have the code under any id.
        texts = [entry.answer for entry in record.written.values()]
        for result in filter(None, (each.result for each in find_codes("\n".join(texts)))):
            keep_result(record, "", result)
    with store.transaction():
        author = pupils.with_mark(mark)
        holder, held = _holder(pupils, class_key, record, piece)
        known = author if author and author.class_key else holder
        pupil = known or pupils.add(class_key, name=name if is_made_up(name) else "")
        # Under another mark, this may be a friend's copy, whose own files must not follow it.
        if mark and not (held and PUPIL in held.written):
            pupils.also_known_as(pupil.key, mark)
        earlier = readable(before := store.read(pupil.key, piece))
        if not earlier or progress_of(earlier) < progress_of(record):
            store.write(pupil.key, piece, record.as_text().encode())
    return Receipt(pupil, piece, before, not known)


def take_back(store: Store, receipts: list[Receipt]) -> None:
    with store.transaction():
        for each in reversed(receipts):
            if owner := Pupils(store).with_mark(each.pupil.key):  # She may have merged them since.
                store.write(owner.key, each.piece, each.before)
            if each.pupil_is_new:
                Pupils(store).forget_if_unused(each.pupil.key)


def _holder(
    pupils: Pupils, class_key: str, record: Record, piece: str
) -> tuple[Pupil | None, Record | None]:
    """Whoever in the class has this very sheet. A name alone proves nothing, as two may have it."""
    for pupil in pupils.of_class(class_key):
        for name in (sheet_name(record.lesson), piece):
            content = pupils.store.read(pupil.key, name) or b""
            if f"\nSheet: {record.sheet:09}\n".encode() in content:
                return pupil, readable(content)
    return None, None
