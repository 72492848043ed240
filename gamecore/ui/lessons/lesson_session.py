"""One pupil's work on one lesson. It outlives the cells, and through the store the kernel too."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from typing import Protocol

from gamecore.classroom import Record, read_record
from gamecore.classroom.host import host
from gamecore.classroom.notebooks import current_folder, title_of
from gamecore.classroom.school.merging import merged, readable, sheet_name
from gamecore.classroom.school.record import (
    CHANGED,
    NAME,
    PRACTICE,
    PREDICTION,
    PUPIL,
    STANDING,
    TRUTH_SEEN,
    Entry,
)
from gamecore.classroom.storage.store import StoreError
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.ui.session.page_session import PageSession, page_session


class Watcher(Protocol):
    comm: object

    def catch_up(self) -> None: ...

    def rebuild(self) -> None: ...


def lesson_session(number: int) -> "LessonSession":
    return _session(number, page_session() or _unwatched(current_folder()))


@cache
def _unwatched(_folder: Path) -> PageSession:
    return PageSession(host())


@cache
def _session(number: int, here: PageSession) -> "LessonSession":
    return LessonSession(Record(number), here)


class LessonSession:
    """With a page's session it holds the work of whoever sits there. Without, it keeps nothing."""

    def __init__(self, record: Record, here: PageSession | None = None) -> None:
        self.record, self._here, self._name = record, here, sheet_name(record.lesson)
        self.held: tuple[str, ...] = ()
        """The steps before which the teacher has the class wait."""
        self.sum_up: Callable[[Record], None] = lambda record: None
        """Writes into the record what only a page that has the lesson can know."""
        self.was_damaged = False
        self._owner = ""
        """Whose record this is. Empty until the store has been read."""
        self._stored: bytes | None = None
        self._watchers: list[Watcher] = []
        if here:
            here.needs_pupil()
            self.look()

    @property
    def prediction(self) -> Entry | None:
        return self.record.predictions.get(PREDICTION)

    @property
    def revealed(self) -> bool:
        return TRUTH_SEEN in self.record.passed

    @property
    def is_live(self) -> bool:
        return bool(self._here and self._here.school_class and self._here.school_class.live)

    def watch(self, watcher: Watcher) -> None:
        self._watchers = [*self._open_watchers(), watcher]

    @contextmanager
    def changing(self) -> Iterator[Record]:
        """The record to write to. Afterwards every step on the page catches up."""
        if self._here:
            self._here.outbox.sync()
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
        self.look()
        if self._stored:
            before = self.record.text(STANDING)
            self.sum_up(self.record)
            if before != self.record.text(STANDING):
                self._save()

    def announce(self) -> None:
        for watcher in self._open_watchers():
            watcher.catch_up()

    def look(self) -> None:
        """Follow a change of pupil, another tab and the teacher."""
        if not (self._here and (pupil := self._here.pupil)):
            return
        before, school_class = (self.held, self._stored), self._here.school_class
        self.held = school_class.held(self.record.lesson, pupil) if school_class else ()
        if pupil.key != self._owner:
            with suppress(StoreError):  # The pupil prompt says so, and hides the page.
                self._begin(self._here, pupil.key)
        else:
            self._take_in_other_tabs()
        if before != (self.held, self._stored):
            self.announce()

    def bring(self, content: bytes) -> str:
        """Carry on from a downloaded file, and say how. No answer that is here is lost."""
        brought = read_record(content)
        if brought.lesson != self.record.lesson:
            message = (
                _("This file is from the practice page. Open that page, and load it there.")
                if brought.lesson == PRACTICE
                else _("This file is from “{title}”. Open that lesson, and load it there.")
            )
            raise GameError(message.format(title=title_of(brought.lesson)))
        if self._here and self._owner and PUPIL in brought.written:
            self._claim(self._here, brought.text(PUPIL))
        with self.changing() as record:
            self.record = merged(record, brought, ours_first=True) if self._stored else brought
        self._rebuild()
        return _("Your file is loaded.")

    def _claim(self, here: PageSession, mark: str) -> None:
        """A file from home becomes this pupil's, so that the teacher's next one finds its row."""
        pupils = here.classes.pupils
        if (author := pupils.with_mark(mark)) and author.key != self._owner:
            # Without a class, a pupil who has lost their code needs their file to open.
            if author.class_key:
                raise GameError(_("This file is another pupil’s. Only they can load it."))
        elif here.school_class:
            here.outbox.jobs.append(partial(pupils.also_known_as, self._owner, mark))

    def _begin(self, here: PageSession, owner: str) -> None:
        self._stored, self._owner = here.outbox.read(owner, self._name), owner
        self.record = self._readable(here) or Record(self.record.lesson)
        self._rebuild()

    def _readable(self, here: PageSession) -> Record | None:
        """What is stored. If that makes no sense, it is set aside and never written over."""
        self.was_damaged = False
        if self._stored is not None:
            if (record := readable(self._stored)) and record.lesson == self.record.lesson:
                return record
            here.outbox.set_aside(self._owner, self._name)
            self.was_damaged, self._stored = True, None
        return None

    def _save(self) -> None:
        self.sum_up(self.record)
        if self._here and self._owner:
            if (pupil := self._here.pupil) and pupil.key == self._owner:
                self.record.write(NAME, _("Made-up name"), pupil.name)
                self.record.write(PUPIL, _("Whose file this is"), pupil.mark)
            self._stored = self.record.as_text().encode()
            self._here.outbox.write(self._owner, self._name, self._stored)

    def _take_in_other_tabs(self) -> bool:
        """Two kernels can hold the same sheet. Returns whether it is now another one."""
        if not (self._here and self._owner):
            return False
        if (stored := self._here.outbox.read(self._owner, self._name)) == self._stored:
            return False
        self._stored, before = stored, self.record
        self.record = self._readable(self._here) or before
        if is_another := self.record.sheet != before.sheet:
            self._rebuild()
        return is_another

    def _rebuild(self) -> None:
        for watcher in self._open_watchers():
            watcher.rebuild()

    def _open_watchers(self) -> list[Watcher]:
        return [watcher for watcher in self._watchers if watcher.comm is not None]
