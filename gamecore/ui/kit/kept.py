"""Keeps one piece of a panel's work in the store, and follows what other tabs do to it."""

import json
import zlib
from collections.abc import Callable
from typing import Any

import ipywidgets

from gamecore.classroom.store import Stamp, Store
from gamecore.language import _
from gamecore.ui.kit.doorway import guard_door
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.sitting import sitting

Data = dict[str, Any]


def named(kind: str, *settings: object) -> str:
    """A name for work that began with these settings, so that other settings start afresh."""
    return f"{kind}-{zlib.crc32(_text(settings).encode()):08x}"


class Kept:
    """Make it when the controls are ready, and call `save` after each change.

    `load` is given what `dump` once returned. With nothing stored it gets what `dump` returned at
    first. The work is the pupil's, unless `folder` says where it belongs. With no page to watch,
    nothing is kept.

    `greet` is called once for each pupil, when their work is loaded and they have said who they
    are. Work that lies under the name `formerly` stays there.
    """

    def __init__(
        self,
        panel: Panel,
        name: str,
        dump: Callable[[], Data],
        load: Callable[[Data], None],
        *,
        part_of: ipywidgets.Widget | None = None,
        folder: Callable[[], str] | None = None,
        greet: Action | None = None,
        formerly: str = "",
    ) -> None:
        self._panel, self._name, self._dump, self._load = panel, name, dump, load
        self._here, self._folder = sitting(), folder
        self._greet, self._formerly = greet, formerly
        self._greeted: set[str] = set()
        self._loading = False
        if self._here:
            if not folder:
                self._here.needs_pupil()
            if not (folder or panel.nested):
                guard_door(panel)
            self._at_first = self._latest = _text(dump())
            self._known: tuple[str, Stamp | None] = self.file, None
            self._here.follow(part_of or panel, panel.guard(self.follow, by_user=False))

    @property
    def file(self) -> str:
        pupil = self._here and self._here.pupil
        folder = self._folder() if self._folder else pupil and pupil.key
        former = f"{folder}/{self._formerly}.json"
        if self._here and self._formerly and self._here.store.stamp(former):
            return former
        return f"{folder}/{self._name}.json"

    def save(self) -> None:
        if not self._here or self._loading or (text := _text(self._dump())) == self._latest:
            return
        store, file = self._here.store, self._known[0]
        try:
            store.dump(file, json.loads(text))
        except OSError:
            self._panel.unsaved(_("This cannot be saved on this computer. Keep this page open."))
        else:
            self._latest, self._known = text, (file, store.stamp(file))

    def follow(self) -> None:
        """Take up what is stored, if that is news."""
        if not self._here:
            return
        self._catch_up(self._here.store, file := self.file)
        if self._greet and not self._here.asking and file not in self._greeted:
            self._greeted.add(file)
            self._latest = ""  # So that it is stored even if it is as it was at first.
            self._greet()
            self.save()

    def _catch_up(self, store: Store, file: str) -> None:
        if (found := (file, store.stamp(file))) == self._known:
            return
        self._known, self._loading, loaded = found, True, None
        try:
            loaded = store.load(file, self._take)
        finally:
            if not loaded:
                self._known = file, None
                self._take(json.loads(self._at_first))
            self._latest, self._loading = _text(self._dump()), False

    def _take(self, data: Data) -> bool:
        self._load(data)
        return True


def _text(data: object) -> str:
    return json.dumps(
        data, default=lambda value: vars(value) if hasattr(value, "__dict__") else sorted(value)
    )
