"""Keeps one piece of a panel's work in the store, and follows what other tabs do to it."""

import json
import zlib
from collections.abc import Callable
from typing import Any

import ipywidgets

from gamecore.classroom.files.decoding import FileError
from gamecore.classroom.storage.outbox import Outbox, Piece
from gamecore.classroom.storage.store import dumped, loaded
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.session.page_session import mention_unsaved, page_session
from gamecore.ui.session.pupil_prompt import add_pupil_prompt

Data = dict[str, Any]


def named(kind: str, *settings: object) -> str:
    """A name for work that began with these settings, so that other settings start afresh."""
    return f"{kind}-{zlib.crc32(_text(settings).encode()):08x}"


class Autosave:
    """Make it when the controls are ready, and call `save` after each change.

    `load` is given what `dump` once returned. With nothing stored it gets what `dump` returned at
    first. The work is the pupil's, unless `owner` says whose it is. With no page to watch,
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
        owner: Callable[[], str | None] | None = None,
        greet: Action | None = None,
        formerly: str = "",
    ) -> None:
        self._panel, self._name, self._dump, self._load = panel, name, dump, load
        self._here, self._owner = page_session(), owner
        self._greet, self._formerly = greet, formerly
        self._greeted: set[Piece] = set()
        self._loading = False
        self.piece: Piece | None = None
        """What is on show. None until the store has been read."""
        self._content: bytes | None = None
        if self._here:
            if owner:
                self._here.needs_store()
            else:
                self._here.needs_pupil()
            if not panel.nested:
                add_pupil_prompt(panel, for_pupil=not owner)
            self._at_first = self._latest = _text(dump())
            self._here.follow(part_of or panel, panel.guard(self.follow, by_user=False))

    def save(self) -> None:
        if not (self._here and self.piece) or self._loading:
            return
        if (text := _text(self._dump())) != self._latest:
            self._latest, self._content = text, dumped(json.loads(text))
            self._here.outbox.write(*self.piece, self._content)
            mention_unsaved(self._panel)

    def follow(self) -> None:
        """Take up what is stored, if that is news."""
        if not self._here:
            return
        pupil, outbox = self._here.pupil, self._here.outbox
        if not (owner := self._owner() if self._owner else pupil and pupil.key):
            return
        is_former = self._formerly and outbox.read(owner, self._formerly)
        self._catch_up(outbox, piece := (owner, self._formerly if is_former else self._name))
        if self._greet and not self._here.asking and piece not in self._greeted:
            self._greeted.add(piece)
            self._latest = ""  # So that it is stored even if it is as it was at first.
            self._greet()
            self.save()

    def _catch_up(self, outbox: Outbox, piece: Piece) -> None:
        content, is_first = outbox.read(*piece), self.piece is None
        if (piece, content) == (self.piece, self._content):
            return
        self.piece, self._content = piece, content
        if is_first and content is None:
            return
        self._loading = True
        try:
            if content is None:
                self._load(json.loads(self._at_first))
            else:
                loaded(content, self._load)
        except FileError:
            outbox.set_aside(*piece)
            self._content = None
            self._load(json.loads(self._at_first))
            raise
        finally:
            self._latest, self._loading = _text(self._dump()), False


def _text(data: object) -> str:
    return json.dumps(
        data, default=lambda value: vars(value) if hasattr(value, "__dict__") else sorted(value)
    )
