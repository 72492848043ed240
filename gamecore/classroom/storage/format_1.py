"""Takes in a store of format 1: a file for each piece, and classes that lasted a day."""

import random
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gamecore.classroom.host import LOCAL
from gamecore.classroom.real_data.tables_of_store_1 import from_store_1
from gamecore.classroom.school.classes import Classes, SchoolClass
from gamecore.classroom.school.merging import handed_in_name, readable, sheet_name
from gamecore.classroom.school.names import NAMES, is_made_up, mark_of, new_class_code
from gamecore.classroom.school.pupils import Pupil, name_apart
from gamecore.classroom.school.record import NAME, Record
from gamecore.classroom.storage.old_classes import (
    KEY,
    Members,
    lasting,
    listed_classes,
    pools_as_one,
)
from gamecore.classroom.storage.store import TEACHER, Store, StoreError, T, dumped, loaded
from gamecore.core.errors import GameError

TAKEN_IN = "taken-in"
"""The piece that has each old file's checksum and owner."""
Files = Mapping[str, tuple[bytes, float]]
"""By its name, such as "KEY/lesson-1.txt": a file's content, and when it was last changed."""


def take_in(store: Store, files: Files) -> None:
    """All or nothing. What the store has already is neither doubled nor overwritten."""
    with store.transaction():
        if news := news_in(store, files):
            owners = _Migration(store, files).run(news)
            taken = {_checksum(path, files): owners.get(path, TEACHER) for path in news}
            store.write(TEACHER, TAKEN_IN, dumped({"files": _taken(store) | taken}))


def news_in(store: Store, files: Files) -> Files:
    """Those that it has not taken in, or whose owner has been deleted since."""
    everyone = "SELECT key FROM pupils UNION SELECT key FROM aliases UNION SELECT key FROM classes"
    owners, taken = {TEACHER, *(row[0] for row in store.rows(everyone))}, _taken(store)
    return {path: files[path] for path in files if taken.get(_checksum(path, files)) not in owners}


def _taken(store: Store) -> dict[str, str]:
    content = store.read(TEACHER, TAKEN_IN)
    return loaded(content, lambda data: dict(data["files"])) if content else {}


def _checksum(path: str, files: Files) -> str:
    return mark_of(f"{path} {files[path][0]!r}")


class _Migration:
    def __init__(self, store: Store, files: Files) -> None:
        self.store, self.classes = store, Classes(store)
        # Pupils' folders come first, since other files may hold copies of their sheets.
        order = sorted(files, key=lambda path: (not re.match(KEY, path), files[path][1], path))
        self.files = {path: files[path] for path in order if not path.startswith("simulated/")}
        self.understood = {"welcome.json"}
        listed = self._parsed("classes/classes.json", listed_classes) or {}
        self.devices = {
            device: self._parsed(path, lambda data: [key + "" for key in data["pupils"]]) or []
            for path, __, device in self._matching(r"devices/(\w+)\.json")
        }
        # Under the app, only the teacher's own browser had pupils who were in no class.
        is_apps = any(each.code for each in listed.values())
        self.device_of = {k: LOCAL if is_apps else d for d, ks in self.devices.items() for k in ks}
        self.old, members = self._old_classes(listed)
        self.heirs, self.homes = lasting(self.old, members)

    def run(self, news: Files) -> dict[str, str]:
        """Returns each file's owner."""
        is_first, owners = not self.classes.current(), {}
        added = self._add_classes(is_first)
        for path in (path for path in self.files if path in news and path not in self.understood):
            owners[path], name = self._place(path, *news[path])
            if path not in self.understood:
                self._keep(owners[path], name, *news[path])
        for key in added[:-1] if is_first else added:
            if not (self.classes.pupils.of_class(key) or self.store.listing(key)):
                self.store.run("DELETE FROM classes WHERE key = ?", key)
        for device, keys in self.devices.items():
            if keys and (last := self.classes.pupils.get(keys[0])) and last.device == device:
                self.store.run("INSERT OR IGNORE INTO seats VALUES (?, ?, '', 0)", device, last.key)
        return owners

    def _old_classes(
        self, listed: dict[str, SchoolClass]
    ) -> tuple[dict[str, SchoolClass], Members]:
        """By the names of their folders, which also show those that no list has."""
        folders = {key: changed for __, changed, key in self._matching(f"({KEY})/.*")}
        members: Members = {key: {} for key in listed}
        began = {key: each.began for key, each in listed.items()}
        for path, changed, key, pupil in self._matching(f"classes/({KEY})/(?:({KEY})|.*)"):
            began[key] = began.get(key) or changed
            members.setdefault(key, {}).update({pupil: changed} if pupil in folders else {})
            self.understood |= {path} if pupil else set()
        # The first app kept a folder for each browser, with no name and no class.
        strangers = folders.keys() - {*self.device_of}.union(*members.values())
        if first := {k: folders[k] for k in strangers if f"{k}/pupil.json" not in self.files}:
            key = mark_of(min(first))
            members[key], began[key] = first, min(first.values())
        old = {}
        for key in [*sorted(began.keys() - listed.keys(), key=began.__getitem__), *listed]:
            old[key] = replace(listed.get(key) or SchoolClass(key), began=began[key])
            # Every store's first class had the same key.
            if not int(key, 16) and (other := self.classes.get(key)) and other.began != began[key]:
                old[key] = replace(old[key], key=mark_of(str(began[key])))
        return old, members

    def _add_classes(self, is_first: bool) -> list[str]:
        """The last is picked, as if long ago, so that the teacher is asked who is in the room."""
        added = []
        for at, (key, old) in enumerate(self.old.items(), 1):
            days = [self.old[day] for day in self.old if self.heirs[day] == key]
            if days and not self.classes.get(old.key):
                truths = {lesson: shown for day in days for lesson, shown in day.truths.items()}
                picks = {lesson: picked for day in days for lesson, picked in day.picks.items()}
                code, opened = old.code or new_class_code(), at if is_first else 0
                new = replace(old, code=code, opened=opened, truths=truths, picks=picks)
                added.append(self.classes.save(new).key)
        return added

    def _place(self, path: str, content: bytes, changed: float) -> tuple[str, str]:
        """A file's owner and name."""
        folder, __, name = re.sub(r"\.(json|txt)$", "", path).rpartition("/")
        sheet = re.fullmatch("(lesson-[0-9]+)(-answers-[0-9]+)?", name)
        home = self._class(self.homes.get(folder))
        if re.fullmatch(KEY, folder) and not (sheet and sheet[2]):
            about = self._parsed(f"{folder}/pupil.json", _name)
            return self._pupil(folder, home, changed, about or "", folder), name
        if re.fullmatch(f"({KEY})?", folder) and name.startswith("lesson-"):
            # A sheet that was put aside is an earlier pupil's. The other loose ones go together.
            loose = self._matching(r"lesson-[0-9]+\.txt")
            sheets = [content] if "-answers-" in name else [self.files[p][0] for p, *__ in loose]
            holder = self._holder(readable(content))
            key = holder or self._pupil(mark_of(str(sheets)), home, changed)
            return key, sheet[1] if sheet else name
        if found := re.fullmatch(f"classes/({KEY})", folder):
            return self._class(found[1]), name
        if folder == "teacher" and name.startswith(("dice", "flicks")):
            times = [(t, k) for k, c in self.old.items() for t in (c.began, c.opened)]
            open_then = max((t for t in times if 0 < t[0] <= changed), default=None)
            key = self._class(open_then[1] if open_then else next(reversed(self.old), None))
            return key or (self.classes.current() or self.classes.add()).key, name
        return TEACHER, f"secret-{name}" if folder == "teacher/secrets" else name

    def _keep(self, owner: str, name: str, content: bytes, changed: float) -> None:
        when, pupils = round(changed * 1e6), self.classes.pupils
        try:
            if name in ("dice", "flicks"):
                content = from_store_1(name, content)
            elif name == "class-pool" and self.classes.get(owner):
                content, records = pools_as_one(self.store.read(owner, name), content)
                self.store.write(owner, name, None)
                for record in records:
                    piece = handed_in_name(record)
                    called = record.text(NAME)
                    author = self._holder(record, "class_key IS NOT NULL")
                    author = author or self._pupil(mark_of(piece), owner, changed, called)
                    pupils.inherit(author, piece, record.as_text().encode(), when)
            elif name == "class-pool":  # A pupil's own page would drop the answer files in it.
                pupils.inherit(owner, f"{name}-files", content, when)
        except StoreError:
            raise
        except GameError:
            name = f"{name}-unread-{mark_of(str(content))[:8]}"
        pupils.inherit(owner, name, content, when)

    def _class(self, old: str | None) -> str:
        return self.old[self.heirs[old]].key if old else ""

    def _pupil(self, key: str, home: str, joined: float, name: str = "", folder: str = "") -> str:
        pupils = self.classes.pupils
        if known := pupils.with_mark(key):
            return known.key
        name = name if is_made_up(name) else random.Random(key).choice(NAMES)
        name = name_apart(name, frozenset(each.name for each in pupils.of_class(home)))
        device, code = "" if home else self.device_of.get(folder, LOCAL), pupils.unused_code(name)
        return pupils.save(Pupil(key, home or None, name, code, joined, device=device)).key

    def _holder(self, record: Record | None, condition: str = "1") -> str | None:
        """The pupil who has another copy of this sheet."""
        if not record:
            return None
        found = self.store.rows(
            f"SELECT key FROM pupils JOIN work ON owner = key WHERE {condition} AND work.name IN "
            "(?, ?) AND instr(content, ?)",
            sheet_name(record.lesson),
            handed_in_name(record),
            f"Sheet: {record.sheet:09}".encode(),
        )
        return found[0][0] if found else None

    def _matching(self, pattern: str) -> list[tuple[Any, ...]]:
        """Each such file's name and time, and the pattern's groups."""
        found = filter(None, map(re.compile(pattern).fullmatch, self.files))
        return [(each[0], self.files[each[0]][1], *each.groups()) for each in found]

    def _parsed(self, path: str, make: Callable[[dict[str, Any]], T]) -> T | None:
        """None for a file that makes no sense. That is kept as a piece."""
        with suppress(GameError, KeyError):
            made = loaded(self.files[path][0], make)
            self.understood.add(path)
            return made
        return None


def _name(data: dict[str, Any]) -> str:
    if not is_made_up(name := data["name"]):
        raise ValueError
    return str(name)
