"""The homework that a teacher has set, for a class or for some of its pupils."""

from collections.abc import Sequence
from contextlib import suppress

from gamecore.classroom.files.decoding import FileError
from gamecore.classroom.questions.picks import HOMEWORK, Picks, picks_in, written
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.storage.store import Store, dumped, loaded


def assign(store: Store, owners: Sequence[str], picks: Picks) -> None:
    """To a class, or to some pupils. It takes the place of what they had, and may be nothing."""
    with store.transaction():
        for owner in owners:
            store.write(owner, HOMEWORK, dumped({"picks": written(picks)}))


def homework_of(store: Store, pupils: Sequence[Pupil]) -> dict[Pupil, Picks]:
    """For those who have some: the later of their own and their class's."""
    owners = {*(pupil.key for pupil in pupils), *(pupil.class_key for pupil in pupils)}
    among = ", ".join("?" * len(owners))  # Or a year's work would be searched.
    query = f"SELECT owner, content FROM work WHERE owner IN ({among}) AND name = ?"
    rows, found = store.rows(f"{query} ORDER BY changed", *owners, HOMEWORK), {}
    for pupil in pupils:
        for content in [row[1] for row in rows if row[0] in (pupil.key, pupil.class_key)][-1:]:
            with suppress(FileError):  # A newer release's.
                found[pupil] = loaded(content, lambda data: picks_in(data["picks"]))
    return {pupil: picks for pupil, picks in found.items() if picks}
