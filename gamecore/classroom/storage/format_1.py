"""Takes in a store of format 1: a file for each piece, and classes that lasted a day."""

import random
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from gamecore.classroom.classes import Classes, SchoolClass
from gamecore.classroom.host import LOCAL
from gamecore.classroom.names import NAMES, is_made_up, mark_of, new_class_code
from gamecore.classroom.pupils import Pupil, _apart
from gamecore.classroom.record import read_record
from gamecore.classroom.storage.store import TEACHER, Store, T, loaded
from gamecore.errors import GameError

KEY = "[0-9a-f]{16}"
Files = Mapping[str, tuple[bytes, float]]
"""By its name, such as "KEY/lesson-1.txt": a file's content, and when it was last changed."""
Members = dict[str, dict[str, float]]
"""For each old class: its pupils, and when they joined."""


def take_in(store: Store, files: Files) -> None:
    """All or nothing. What the store has already is neither doubled nor overwritten."""
    with store.transaction():
        _Migration(store, files).run()


class _Migration:
    def __init__(self, store: Store, files: Files) -> None:
        self.store, self.classes = store, Classes(store)
        # Loose answers come last, since they may be copies of some pupil's.
        order = sorted(files, key=lambda path: ("/" not in path, files[path][1], path))
        self.files = {path: files[path] for path in order if not path.startswith("simulated/")}
        self.understood = {"welcome.json"}
        listed = self._parsed("classes/classes.json", _listed) or {}
        self.devices = {
            device: self._parsed(path, lambda data: [key + "" for key in data["pupils"]]) or []
            for path, __, device in self._matching(r"devices/(\w+)\.json")
        }
        # Under the app, only the teacher's own browser had pupils who were in no class.
        is_apps = any(each.code for each in listed.values())
        self.device_of = {k: LOCAL if is_apps else d for d, ks in self.devices.items() for k in ks}
        self.old, members = self._old_classes(listed)
        self.heirs, self.homes = _lasting(self.old, members)

    def run(self) -> None:
        added = self._add_classes()
        for path, (content, changed) in self.files.items():
            owner, name = self._place(path, content, changed)
            if path not in self.understood:
                self.classes.pupils._inherit(owner, name, content, round(changed * 1e6))
        for key in added[:-1]:
            if not (self.classes.pupils.of_class(key) or self.store.listing(key)):
                self.store.run("DELETE FROM classes WHERE key = ?", key)
        for device, keys in self.devices.items():
            if keys and (last := self.classes.pupils.get(keys[0])) and last.device == device:
                self.store.run("INSERT OR IGNORE INTO seats VALUES (?, ?, '', 0)", device, last.key)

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

    def _add_classes(self) -> list[str]:
        """The last is picked, as if long ago, so that the teacher is asked who is in the room."""
        added = []
        for at, (key, old) in enumerate(self.old.items(), 1):
            days = [self.old[day] for day in self.old if key in (day, self.heirs[day])]
            truths = {lesson: shown for day in days for lesson, shown in day.truths.items()}
            picks = {lesson: picked for day in days for lesson, picked in day.picks.items()}
            if not self.classes.get(old.key):
                code = old.code or new_class_code()
                self.classes.save(replace(old, code=code, opened=at, truths=truths, picks=picks))
                added.append(old.key)
        return added

    def _place(self, path: str, content: bytes, changed: float) -> tuple[str, str]:
        """A file's owner and name."""
        folder, __, name = re.sub(r"\.(json|txt)$", "", path).rpartition("/")
        sheet = re.fullmatch("(lesson-[0-9]{1,2})(-answers-[0-9]+)?", name)
        if re.fullmatch(KEY, folder) and not (sheet and sheet[2]):
            return self._pupil(folder, folder, changed), name
        if re.fullmatch(f"({KEY})?", folder) and name.startswith("lesson-"):
            # A sheet that was put aside is an earlier pupil's. The other loose ones go together.
            loose = self._matching(r"lesson-[0-9]+\.txt")
            sheets = [content] if "-answers-" in name else [self.files[p][0] for p, *__ in loose]
            name = sheet[1] if sheet else name
            key = self._holder(name, content) or self._pupil(mark_of(str(sheets)), folder, changed)
            return key, name
        if found := re.fullmatch(f"classes/({KEY})", folder):
            return self.old[found[1]].key, name
        if folder == "teacher" and name.startswith(("dice", "flicks")):
            return self._class_open_at(changed), name
        return TEACHER, f"secret-{name}" if folder == "teacher/secrets" else name

    def _pupil(self, key: str, folder: str, joined: float) -> str:
        pupils, about = self.classes.pupils, f"{key}/pupil.json"
        name = self._parsed(about, _name) or random.Random(key).choice(NAMES)
        if known := pupils.with_mark(key):
            return known.key
        home = self.old[self.homes[folder]].key if folder in self.homes else None
        device = "" if home else self.device_of.get(folder, LOCAL)
        name = _apart(name, frozenset(each.name for each in pupils.of_class(home)))
        return pupils.save(
            Pupil(key, home, name, pupils._new_code(name), joined, device=device)
        ).key

    def _holder(self, name: str, content: bytes) -> str | None:
        """The pupil who has another copy of this sheet."""
        with suppress(GameError):
            line = f"\nSheet: {read_record(content).sheet:09}\n".encode()
            query = "SELECT owner FROM work WHERE name = ? AND instr(content, ?)"
            return next((row[0] for row in self.store.rows(query, name, line)), None)
        return None

    def _class_open_at(self, then: float) -> str:
        opened = [(t, k) for k, c in self.old.items() for t in (c.began, c.opened) if 0 < t <= then]
        if key := max(opened)[1] if opened else next(reversed(self.old), ""):
            return self.old[self.heirs[key]].key
        return (self.classes.current() or self.classes.add()).key

    def _matching(self, pattern: str) -> list[tuple[Any, ...]]:
        """Each such file's name and time, and the pattern's groups."""
        found = filter(None, map(re.compile(pattern).fullmatch, self.files))
        return [(each[0], self.files[each[0]][1], *each.groups()) for each in found]

    def _parsed(self, path: str, make: Callable[[dict[str, Any]], T]) -> T | None:
        """None for a file that makes no sense. That is kept as a piece."""
        with suppress(GameError, KeyError, OverflowError, RecursionError):
            made = loaded(self.files[path][0], make)
            self.understood.add(path)
            return made
        return None


def _lasting(
    old: dict[str, SchoolClass], members: Members
) -> tuple[dict[str, str], dict[str, str]]:
    """For each old class and for each pupil, the class in which they go on.

    A class continues an earlier one if more than half of the smaller is in both. A pupil belongs
    to the first that they joined, so an absentee goes along, and a wrong tap moves nobody.
    """
    joins = sorted(
        # Copying a folder loses its times, so they count only where a class was opened again.
        (joined if old[key].opened else old[key].began, key, pupil)
        for key in old
        for pupil, joined in members[key].items()
    )
    first = {pupil: key for __, key, pupil in reversed(joins)}
    chains: list[tuple[set[str], set[str]]] = []
    for key in sorted(old, key=lambda key: old[key].began):
        here = members[key].keys()
        fitting = [c for c in chains if 2 * len(here & c[1]) > min(len(here), len(c[1]))]
        if not fitting:
            chains.append((set(), set()))
        days, pupils = max(fitting or chains[-1:], key=lambda chain: len(here & chain[1]))
        days.add(key)
        pupils.update(pupil for pupil in here if first[pupil] == key)
    heirs = {day: max(days, key=[*old].index) for days, __ in chains for day in days}
    return heirs, {pupil: heirs[key] for pupil, key in first.items()}


def _listed(data: dict[str, Any]) -> dict[str, SchoolClass]:
    """The current one is the last."""
    classes = [SchoolClass(**each) for each in data["classes"]]
    for each in classes:
        datetime.fromtimestamp(each.began + each.opened + each.live + each.lesson)
        texts = [*each.holds.values(), *each.truths.values(), *map("".join, each.picks.values())]
        if not (re.fullmatch(KEY, each.key) and each.code.isascii() and "".join(["-", *texts])):
            raise ValueError
    return {each.key: each for each in classes}


def _name(data: dict[str, Any]) -> str:
    if not is_made_up(name := data["name"]):
        raise ValueError
    return str(name)
