"""The teacher's classes, and what she has decided for each."""

import json
import secrets
import time
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from gamecore.classroom.school.names import bare, new_class_code
from gamecore.classroom.school.pupils import Pupil, Pupils
from gamecore.classroom.school.record import one_line
from gamecore.classroom.storage.store import GoneError, Store
from gamecore.core.errors import GameError, LimitError, shown
from gamecore.core.language import _

BETWEEN_LESSONS_SECONDS = 1800
"""After so long without a touch a class's lesson is over, and its pupils sign in again."""
FIRST_LESSON_SECONDS = 2 * 3600
PICK_LASTS_SECONDS = 6 * 3600
"""After that, a pupil who signs in early is no sign of which class is in the room."""
LONGEST_NAME = 60
TRUTH_STEP = "reveal"
SIMULATED = "simulated"
"""The key of the class that she rehearses with. No list has it, and no code opens it."""


@dataclass(frozen=True)
class SchoolClass:
    """The mappings go by a lesson's number as text, as JSON has it."""

    key: str = field(default_factory=lambda: secrets.token_hex(8))
    name: str = ""
    code: str = field(default_factory=new_class_code)
    began: float = 0
    opened: float = 0
    """When she last picked it."""
    live: bool = False
    """Whether a teacher leads it, so that pupils wait for her to show the truth."""
    lesson: int = 0
    """The one on her pages. With 0 they follow the class."""
    holds: Mapping[str, str] = field(default_factory=dict)
    truths: Mapping[str, str] = field(default_factory=dict)
    """The experiment whose exact value she has shown."""
    picks: Mapping[str, list[str]] = field(default_factory=dict)
    """The exit answers on the projector, as she read them: a later edit is not shown."""

    @property
    def called(self) -> str:
        if self.key == SIMULATED:
            return _("Simulated class")
        began = datetime.fromtimestamp(self.began)
        day = _("{year}-{month:02}-{day:02}", year=began.year, month=began.month, day=began.day)
        return self.name or _("Class begun {when}", when=f"{day} {began:%H:%M}")

    def held(self, lesson: int, pupil: Pupil | None = None) -> tuple[str, ...]:
        """The steps before which pupils wait. Releasing another step does not open the truth."""
        if pupil and lesson in pupil.passes:
            return ()
        truth = TRUTH_STEP if self.live and str(lesson) not in self.truths else ""
        return tuple(filter(None, (self.holds.get(str(lesson)), truth)))


def checked_name(typed: str) -> str:
    """Of a class, or a pupil's label."""
    if len(name := one_line(unicodedata.normalize("NFC", typed))) > LONGEST_NAME:
        message = _("A name has up to {limit} characters, and {given} has more.")
        raise LimitError(message.format(limit=LONGEST_NAME, given=shown(name)))
    return name


class Classes:
    def __init__(self, store: Store) -> None:
        self.store, self.pupils = store, Pupils(store)

    def all(self) -> list[SchoolClass]:
        """The one that she picked last comes first."""
        return self._where("key != ? ORDER BY opened DESC, began", SIMULATED)

    def current(self) -> SchoolClass | None:
        found = self._where("key != ? ORDER BY opened DESC, began LIMIT 1", SIMULATED)
        return next(iter(found), None)

    def current_or_first(self) -> SchoolClass:
        """A first lesson needs no preparation."""
        if current := self.current():
            return current
        with self.store.transaction():
            return self.current() or self.pick(self.add().key)

    def get(self, key: str | None) -> SchoolClass | None:
        return next(iter(self._where("key = ?", key)), None)

    def with_code(self, typed: str) -> SchoolClass | None:
        given = bare(typed).encode()
        fitting = (c for c in self.all() if secrets.compare_digest(bare(c.code).encode(), given))
        return next(fitting, None) if given else None

    def add(self, name: str = "") -> SchoolClass:
        """It is not picked, so a lesson that is going on is not disturbed."""
        with self.store.transaction():
            live = any(each.live for each in self.all())
            return self.save(SchoolClass(name=self._free(name), began=time.time(), live=live))

    def save(self, school_class: SchoolClass) -> SchoolClass:
        self.store.put("classes", vars(school_class))
        return school_class

    def change(self, key: str, **changes: Any) -> SchoolClass:
        with self.store.transaction():
            if not (school_class := self.get(key)):
                raise GoneError
            return self.save(replace(school_class, **changes))

    def rename(self, key: str, name: str) -> SchoolClass:
        with self.store.transaction():
            return self.change(key, name=self._free(name, key))

    def renew_code(self, key: str) -> SchoolClass:
        code = new_class_code()
        return self.store.everywhere(lambda store: Classes(store).change(key, code=code))

    def pick(self, key: str) -> SchoolClass:
        """Its lesson begins, so devices that other classes have left signed in ask who is there."""
        with self.store.transaction():
            last = self.current()
            return self.change(key, opened=max(time.time(), last.opened + 0.001 if last else 0))

    def lead(self, live: bool) -> None:
        self.store.run("UPDATE classes SET live = ?", live)

    def is_in_session(self, school_class: SchoolClass) -> bool:
        """If not, the pupils in the room may be another class, so she must pick one."""
        age = time.time() - school_class.opened
        if age < (
            PICK_LASTS_SECONDS if self.present(school_class.key) else BETWEEN_LESSONS_SECONDS
        ):
            return True
        return len(self.all()) == 1 and not self.pupils.of_class(school_class.key)

    def is_in_first_lesson(self, school_class: SchoolClass) -> bool:
        """So far it has only pupils who joined by themselves, and just now."""
        pupils, since = self.pupils.of_class(school_class.key), time.time() - FIRST_LESSON_SECONDS
        are_new = all(each.joined > since and not each.label for each in pupils)
        return not pupils or (are_new and self.is_in_session(school_class))

    def present(self, key: str) -> set[str]:
        """The keys of its pupils who are signed in somewhere."""
        seats = "SELECT pupil FROM seats JOIN pupils ON pupil = pupils.key WHERE class_key = ?"
        since = time.time() - BETWEEN_LESSONS_SECONDS
        return {row[0] for row in self.store.rows(f"{seats} AND seen > ?", key, since)}

    def sign_out(self, key: str) -> None:
        pupils = "SELECT key FROM pupils WHERE class_key = ?"
        self.store.run(f"UPDATE seats SET seen = 0 WHERE pupil IN ({pupils})", key)

    def delete(self, key: str) -> None:
        """With its pupils and all that it and they own, from the backups too."""
        with self.store.transaction():
            was_live = any(each.live for each in self.all())
            self.pupils.remove([pupil.key for pupil in self.pupils.of_class(key)], key)
            if was_live:  # The app goes on, and must hold the truth in its next class too.
                self.change(self.current_or_first().key, live=True)

    def _free(self, typed: str, own: str = "") -> str:
        name = checked_name(typed)
        if name and any(c.name.casefold() == name.casefold() for c in self.all() if c.key != own):
            raise GameError(_("There is a class called “{name}” already.", name=name))
        return name

    def _where(self, condition: str, *values: object) -> list[SchoolClass]:
        rows = self.store.rows(f"SELECT * FROM classes WHERE {condition}", *values)
        nested = "holds", "truths", "picks"
        return [SchoolClass(**dict(row) | {n: json.loads(row[n]) for n in nested}) for row in rows]
