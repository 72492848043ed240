"""Pupils. Each is in one class or in none, and owns their work wherever they sit."""

import json
import re
import secrets
import time
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from gamecore.classroom.school.merging import is_sheet, merged_sheets
from gamecore.classroom.school.names import (
    checked_code,
    is_made_up,
    mark_of,
    name_of,
    name_shown,
    new_code,
)
from gamecore.classroom.school.record import free_key
from gamecore.classroom.storage.store import GoneError, Store
from gamecore.core.errors import LimitError
from gamecore.core.language import _

MOST_IN_A_CLASS = 200
KEY = re.compile("[0-9a-f]{16}")


@dataclass(frozen=True)
class Pupil:
    key: str
    class_key: str | None
    name: str
    """Made up, and stored in English."""
    code: str
    joined: float = 0
    label: str = ""
    """The teacher's own name for them. Only her page and her export may show it."""
    passes: tuple[int, ...] = ()
    """The lessons in which no hold stops them."""
    device: str = ""
    """Where a pupil who is in no class works."""
    locked: bool | None = None
    """Whether that device asks for their code. None until they have said."""

    @classmethod
    def without_class(cls, device: str, code: str = "") -> "Pupil":
        """Whoever brings a code along has it to hand, so the device asks for it next time too."""
        locked, code = (True, code) if code else (None, new_code())
        name = name_of(code, numbered=True)
        return cls(mark_of(code), None, name, code, time.time(), device=device, locked=locked)

    @property
    def called(self) -> str:
        return name_shown(self.name)

    @property
    def for_teacher(self) -> str:
        return f"{self.label} ({self.called})" if self.label else self.called

    @property
    def mark(self) -> str:
        """What their answer files carry. `Pupils.with_mark` finds them by it."""
        return self.key if self.class_key else mark_of(self.code)


class Pupils:
    """A pupil's aliases are the marks of their codes, and the keys of those merged into them."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def get(self, key: str) -> Pupil | None:
        return next(iter(self._where("key = ?", key)), None)

    def of_class(self, class_key: str | None) -> list[Pupil]:
        """In the order of joining."""
        return self._where("class_key IS ?", class_key)

    def without_class(self) -> list[Pupil]:
        """Those with work. They come from JupyterLab, the site, or the teacher's own tries."""
        return self._where("class_key IS NULL AND EXISTS (SELECT 1 FROM work WHERE owner = key)")

    def with_code(self, typed: str, class_key: str | None) -> Pupil | None:
        found = self._where("class_key IS ? AND code = ?", class_key, checked_code(typed))
        return next(iter(found), None)

    def with_mark(self, mark: str) -> Pupil | None:
        """In any class. Somebody who is in none comes last."""
        found = self._where("key IN (?, (SELECT pupil FROM aliases WHERE key = ?))", mark, mark)
        return min(found, key=lambda pupil: not pupil.class_key, default=None)

    def add(self, class_key: str, label: str = "", name: str = "") -> Pupil:
        """A made-up name that they already have stays, with a number if the class has it too."""
        with self.store.transaction():
            taken = self._names_beside_one_more(class_key)
            code = self.unused_code(name) if name else self.unused_code(but_not=taken)
            name = name_apart(name or name_of(code), taken)
            # A browser's clock is coarse, and this keeps a list in its order.
            joined = max([time.time(), *(each.joined + 0.001 for each in self.of_class(class_key))])
            return self.save(Pupil(secrets.token_hex(8), class_key, name, code, joined, label))

    def save(self, pupil: Pupil) -> Pupil:
        with self.store.transaction():
            self.store.put("pupils", vars(pupil))
            if pupil.class_key:
                self.also_known_as(pupil.key, mark_of(pupil.code))
        return pupil

    def change(self, key: str, **changes: Any) -> Pupil:
        with self.store.transaction():
            return self.save(replace(self._existing(key), **changes))

    def also_known_as(self, key: str, mark: str) -> None:
        """Unless that mark is somebody's already."""
        with self.store.transaction():
            self._existing(key)
            self.store.run("INSERT OR IGNORE INTO aliases VALUES (?, ?)", mark, key)

    def renew_code(self, key: str) -> Pupil:
        """Whoever has signed in with the old one is out."""
        with self.store.transaction():
            self.store.run("UPDATE seats SET seen = 0 WHERE pupil = ?", key)
            code = self.unused_code(self._existing(key).name)
            return self.store.everywhere(lambda store: Pupils(store).change(key, code=code))

    def move(self, key: str, class_key: str) -> Pupil:
        with self.store.transaction():
            if (pupil := self._existing(key)).class_key == class_key:
                return pupil
            name = name_apart(pupil.name, self._names_beside_one_more(class_key))
            self.store.run("UPDATE seats SET seen = 0 WHERE pupil = ?", key)
            moved = self.change(key, class_key=class_key, name=name, device="")
            self.store.unpick(pupil.class_key)
            return moved

    def merge(self, key: str, into: str) -> Pupil:
        """`into` keeps their name, code and class, and gains all the other's work."""
        with self.store.transaction():
            gone, heir = self._existing(key), self._existing(into)
            if gone == heir:
                return heir
            for name, changed in self.store.listing(key).items():
                self.inherit(into, name, self.store.read(key, name), changed)
            self.store.run("UPDATE aliases SET pupil = ? WHERE pupil = ?", into, key)
            if gone.class_key == heir.class_key:
                self.store.run("UPDATE seats SET pupil = ? WHERE pupil = ?", into, key)
            self.store.run("DELETE FROM pupils WHERE key = ?", key)
            if gone.class_key != heir.class_key:
                self.store.unpick(gone.class_key)
            for mark in (gone.key, gone.mark):
                self.also_known_as(into, mark)
            return self.change(into, label=heir.label or gone.label)

    def remove(self, keys: list[str], with_class: str = "") -> None:
        """With all their work, from the backups too."""
        earlier = "SELECT key FROM aliases WHERE pupil = ? AND key NOT IN (SELECT key FROM pupils)"
        with self.store.transaction():
            merged_in = [row[0] for key in keys for row in self.store.rows(earlier, key)]
            self.store.erase([*keys, *merged_in], with_class)

    def forget_if_unused(self, key: str) -> None:
        unused = "label = '' AND NOT EXISTS (SELECT 1 FROM work WHERE owner = key)"
        self.store.run(f"DELETE FROM pupils WHERE key = ? AND {unused}", key)

    def inherit(self, heir: str, name: str, content: bytes | None, changed: int) -> None:
        """Two sheets become one. Of two other pieces, the second lies beside the first."""
        if both := is_sheet(name) and merged_sheets(self.store.read(heir, name), content):
            self.store.write(heir, name, both, changed)
        else:
            free = free_key(name.partition("~")[0], self.store.listing(heir))
            self.store.write(heir, free, content, changed)

    def unused_code(self, name: str = "", but_not: frozenset[str] = frozenset()) -> str:
        """One that gives this name, so that the site calls them the same."""
        wanted = " ".join(name.split()[:2]) if is_made_up(name) else ""

        def fits(code: str) -> bool:
            gives = name_of(code)
            suits = gives == wanted if wanted else gives not in but_not
            return suits and not self.with_mark(mark_of(code))

        return new_code(fits)

    def _names_beside_one_more(self, class_key: str) -> frozenset[str]:
        if not self.store.rows("SELECT 1 FROM classes WHERE key = ?", class_key):
            raise GoneError
        if len(names := frozenset(p.name for p in self.of_class(class_key))) >= MOST_IN_A_CLASS:
            raise LimitError(_("A class has room for {limit} pupils.", limit=MOST_IN_A_CLASS))
        return names

    def _existing(self, key: str) -> Pupil:
        if not (pupil := self.get(key)):
            raise GoneError
        return pupil

    def _where(self, condition: str, *values: object) -> list[Pupil]:
        query = f"SELECT * FROM pupils WHERE {condition} ORDER BY joined, rowid"
        rows = map(dict, self.store.rows(query, *values))
        return [replace(Pupil(**row), passes=tuple(json.loads(row["passes"]))) for row in rows]


def name_apart(name: str, taken: frozenset[str]) -> str:
    numbered = (f"{' '.join(name.split()[:2])} {number}" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
