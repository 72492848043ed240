"""One pupil's work on one lesson. It outlives the cells, and through the store the kernel too."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import cache
from typing import Protocol

from gamecore.classroom import Record, read_record
from gamecore.classroom.record import (
    CHANGED,
    NAME,
    PRACTICE,
    PREDICTION,
    STANDING,
    TRUTH_SEEN,
    Entry,
)
from gamecore.classroom.roster import merged
from gamecore.classroom.store import FOLDER, MemoryStore, Stamp, Store
from gamecore.errors import GameError
from gamecore.language import _
from gamecore.ui.kit.sitting import Sitting, sitting, store_here


class Watcher(Protocol):
    comm: object

    def catch_up(self) -> None: ...

    def rebuild(self) -> None: ...


def desk_for(number: int) -> "Desk":
    here = sitting()
    return _shared_desk(number, here) if here else _lone_desk(number, store_here())


@cache
def _shared_desk(number: int, here: Sitting) -> "Desk":
    here.needs_pupil()
    return Desk.open(number, here.store, here)


@cache
def _lone_desk(number: int, store: Store) -> "Desk":
    return Desk.open(number, store)


class Desk:
    """With a sitting it holds the work of whoever sits there."""

    def __init__(
        self, record: Record, store: Store | None = None, here: Sitting | None = None
    ) -> None:
        self.record, self._store, self._here = record, store or MemoryStore(), here
        self.held: tuple[str, ...] = ()
        """The steps before which the teacher has the class wait."""
        self.sum_up: Callable[[Record], None] = lambda record: None
        """Writes into the record what only a page that has the lesson can know."""
        self._file = self._wanted_file
        self._stamp: Stamp | None = None
        self._saved, self._damaged = True, False
        self._watchers: list[Watcher] = []

    @classmethod
    def open(cls, number: int, store: Store, here: Sitting | None = None) -> "Desk":
        desk = cls(Record(number), store, here)
        desk._begin()
        desk.look()
        return desk

    @property
    def prediction(self) -> Entry | None:
        return self.record.predictions.get(PREDICTION)

    @property
    def revealed(self) -> bool:
        return TRUTH_SEEN in self.record.passed

    @property
    def is_live(self) -> bool:
        return bool(self._here and self._here.group and self._here.group.live)

    @property
    def saved(self) -> bool:
        return self._saved

    @property
    def trouble(self) -> str | None:
        """What the pupil must be told about their file."""
        if not self._saved:
            return _(
                "Your answers cannot be saved on this computer. You can go on, but keep this page "
                "open, and download your answers at the end."
            )
        if self._damaged and not self.prediction:
            return _(
                "Your earlier answers could not be read, so this lesson starts afresh. The old "
                "file is still in the folder {folder}.",
                folder=FOLDER,
            )
        return None

    def watch(self, watcher: Watcher) -> None:
        self._watchers = [*self._open_watchers(), watcher]

    @contextmanager
    def changing(self) -> Iterator[Record]:
        """The record to write to. Afterwards every step on the page catches up."""
        if self._take_in_other_tabs():
            raise GameError(
                _("This lesson was started in another tab. You now see the answers from there.")
            )
        yield self.record
        if self._here:
            now = datetime.now(UTC).isoformat(timespec="milliseconds")
            self.record.write(CHANGED, _("Last changed"), now)
        self._save()
        self.announce()

    def recount(self) -> None:
        """The lesson may have gained or lost steps since this work was saved."""
        self._take_in_other_tabs()
        if self._stamp:
            before = self.record.written.get(STANDING)
            self.sum_up(self.record)
            if not before or before.answer != self.record.written[STANDING].answer:
                self._save()

    def announce(self) -> None:
        for watcher in self._open_watchers():
            watcher.catch_up()

    def look(self) -> None:
        """Follow a change of pupil, another tab and the teacher."""
        if self._file != self._wanted_file:
            self._begin()
        elif not self._saved:
            self._save()
        group = self._here and self._here.group
        before = self.held, self._stamp
        self.held = group.held(self.record.lesson) if group else ()
        self._take_in_other_tabs()
        if before != (self.held, self._stamp):
            self.announce()

    def bring(self, content: bytes) -> str:
        """Carry on from a downloaded file, and say how. No answer that is here is lost."""
        brought = read_record(content)
        if brought.lesson != self.record.lesson:
            message = (
                _("This file is from the practice page. Open that page, and load it there.")
                if brought.lesson == PRACTICE
                else _("This file is from lesson {number}. Open that lesson, and load it there.")
            )
            raise GameError(message.format(number=brought.lesson))
        self._take_in_other_tabs()
        said = _("Your file is loaded.")
        if (pupil := self._here and self._here.pupil) and NAME in brought.written:
            renamed = _("Your file is loaded. On this device you are {name}.", name=pupil.called)
            said = said if brought.written[NAME].answer == pupil.name else renamed
        if brought.sheet == self.record.sheet:
            brought = merged(self.record, brought)
        elif self._stamp and self._here and (earlier := self._here.pupil):
            self._here.choose(None)
            self.look()
            said = _(
                "Your file is loaded. What was here before is kept under the name {name}.",
                name=earlier.called,
            )
        self.record = brought
        self._save()
        self._rebuild()
        return said

    @property
    def _wanted_file(self) -> str:
        pupil = self._here and self._here.pupil
        return f"{f'{pupil.key}/' if pupil else ''}lesson-{self.record.lesson}.txt"

    def _begin(self) -> None:
        self._file, self._saved = self._wanted_file, True
        stored = self._stored()
        self.record, self._damaged = stored or Record(self.record.lesson), False
        if self._stamp and not stored:
            self._damaged, self._stamp = True, None
            with suppress(OSError):
                self._store.set_aside(self._file)
        self._rebuild()

    def _stored(self) -> Record | None:
        self._stamp = self._store.stamp(self._file)
        with suppress(GameError):
            if (
                stored := read_record(self._store.read(self._file) or b"")
            ).lesson == self.record.lesson:
                return stored
        return None

    def _save(self) -> None:
        self.sum_up(self.record)
        if self._here and self._here.pupil:
            self.record.write(NAME, _("Made-up name"), self._here.pupil.name)
        try:
            self._store.write(self._file, self.record.as_text().encode())
            self._saved, self._stamp = True, self._store.stamp(self._file)
        except OSError:
            self._saved = False

    def _take_in_other_tabs(self) -> bool:
        """Two kernels can hold the same file. Returns whether it is now another sheet."""
        if not self._saved or self._store.stamp(self._file) == self._stamp:
            return False
        before, self.record = self.record, self._stored() or self.record
        if is_another := self.record.sheet != before.sheet:
            self._rebuild()
        return is_another

    def _rebuild(self) -> None:
        for watcher in self._open_watchers():
            watcher.rebuild()

    def _open_watchers(self) -> list[Watcher]:
        return [watcher for watcher in self._watchers if watcher.comm is not None]
