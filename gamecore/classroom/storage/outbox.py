"""A page's way to the store. What cannot be written waits here until it can."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from gamecore.classroom.school.merging import is_sheet, merged_sheets
from gamecore.classroom.storage.store import TEACHER, WENT_BACK, GoneError, Store, StoreError

Piece = tuple[str, str]
"""Its owner and its name."""
TYPISTS, LONGEST_DELAY_SECONDS = 100, 5
"""Typed text waits its turn among so many, since a slow disk cannot take a class's every key."""


class Outbox:
    def __init__(self, store: Store, put_back: Callable[[], None] = lambda: None) -> None:
        """`put_back` is the first job after the store has gone back to a backup."""
        self._store, self._put_back = store, put_back
        self._went_back: bytes | None = None
        self._known: dict[Piece, bytes | None] = {}
        self._waiting: dict[Piece, bytes | None] = {}
        self.jobs: list[Callable[[], object]] = []
        """Changes that must be made before any piece is written."""
        self.unread: set[Piece] = set()
        """Asked for in vain, so the page does not know whether there is such work."""
        self.trouble: StoreError | None = None
        self.can_wait = False
        """Set while a keystroke is written. Only a page that will `sync` again may do so."""
        self._is_due, self._next_turn = False, 0.0

    @property
    def is_empty(self) -> bool:
        """Of all that should have been written by now."""
        return not (self._is_due or self.jobs)

    @property
    def holds_back(self) -> bool:
        return bool(self._waiting)

    def read(self, owner: str, name: str) -> bytes | None:
        """As it was at the last `sync`, or as this page has changed it since."""
        if (piece := (owner, name)) not in self._known:
            try:
                self._known[piece] = self._store.read(owner, name)
            except StoreError as error:
                self.unread.add(piece)
                self.trouble = error
                raise
        return self._waiting.get(piece, self._known[piece])

    def write(self, owner: str, name: str, content: bytes | None) -> None:
        self.read(owner, name)  # No write follows a failed read.
        self._waiting[owner, name] = content
        self._is_due |= not self.can_wait
        self.sync()

    def set_aside(self, owner: str, name: str) -> None:
        """For a piece that this release cannot make sense of."""
        self.write(owner, f"{name}-unread-{secrets.token_hex(4)}", self.read(owner, name))
        self.write(owner, name, None)

    def sync(self) -> None:
        """Write what waits, and read what other pages have changed."""
        self.trouble = None
        for step in (self._send, self._fetch):
            try:
                step()
            except StoreError as error:
                self.trouble = self.trouble or error

    def _send(self) -> None:
        went_back = self._store.read(TEACHER, WENT_BACK) or b""
        if self._went_back not in (None, went_back):  # This page knows more than the backup.
            self._waiting = {k: known for k, known in self._known.items() if known} | self._waiting
            self.jobs.insert(0, self._put_back)
        self._went_back = went_back
        began = time.monotonic()
        self._is_due |= self.holds_back and began >= self._next_turn
        if self.is_empty:
            return
        with self._store.transaction():
            for job in self.jobs:
                with suppress(GoneError):
                    job()
            for piece, content in self._waiting.items():
                with suppress(GoneError):  # A late tap must not bring a deleted pupil back.
                    self._send_piece(*piece, content)
        self._known |= self._waiting
        self._waiting, self.jobs, self._is_due = {}, [], False
        self._next_turn = began + min(TYPISTS * (time.monotonic() - began), LONGEST_DELAY_SECONDS)

    def _send_piece(self, owner: str, name: str, content: bytes | None) -> None:
        known = self._known[owner, name]
        # The teacher may just have merged this pupil into another.
        heirs = self._store.rows("SELECT pupil FROM aliases WHERE key = ?", owner)
        owner = heirs[0][0] if heirs else owner
        if heirs and not is_sheet(name):
            return  # The game or tally of this name is the heir's own.
        if content and is_sheet(name) and (stored := self._store.read(owner, name)) != known:
            content = merged_sheets(stored, content) or content
        self._store.write(owner, name, content)

    def _fetch(self) -> None:
        # What waits was made from what was known then, so that must not move on.
        pieces = (self._known.keys() | self.unread) - self._waiting.keys()
        if pieces:
            with self._store.transaction(writing=False):
                self._known |= {piece: self._store.read(*piece) for piece in pieces}
        self.unread = set()
