"""One pupil's work on one lesson. It outlives the cells, and through its file the kernel too."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Protocol

from gamecore.classroom import Record, Result, Setup, read_code, read_record
from gamecore.classroom.record import Entry
from gamecore.errors import GameError
from gamecore.language import _
from gamecore.ui.kit.visitor import visitor_key

FOLDER = "my_answers"
PREDICTION, RESULT, EXIT, TRUTH_SEEN = "prediction", "result", "exit", "truth.seen"
"""The ids of these entries in an answer file."""


class Watcher(Protocol):
    comm: object

    def catch_up(self) -> None: ...

    def rebuild(self) -> None: ...


def answers_path(number: int) -> Path:
    """Beside the notebook. Under Voilà pupils share that folder, so each browser gets its own."""
    return Path.cwd() / FOLDER / (visitor_key() or "") / f"lesson-{number}.txt"


def desk_for(number: int) -> "Desk":
    return _desk_at(number, answers_path(number))


@cache
def _desk_at(number: int, path: Path) -> "Desk":
    return Desk.open(number, path)


class Desk:
    def __init__(self, record: Record, path: Path | None = None, damaged: bool = False) -> None:
        self.record, self._path, self._damaged = record, path, damaged
        self.drafts: dict[str, str] = {}
        """What is typed but not yet checked, by question."""
        self._watchers: list[Watcher] = []

    @classmethod
    def open(cls, number: int, path: Path) -> "Desk":
        existed = os.path.isfile(path)
        record = Record.open(number, path)
        return cls(record, path, existed and (record.path is None or not os.path.isfile(path)))

    @property
    def prediction(self) -> Entry | None:
        return self.record.predictions.get(PREDICTION)

    @property
    def revealed(self) -> bool:
        return TRUTH_SEEN in self.record.passed

    def result(self, setup: Setup) -> Result | None:
        entry = self.record.written.get(RESULT)
        with suppress(GameError):
            if entry and (result := read_code(entry.answer)).setup == setup:
                return result
        return None

    @property
    def trouble(self) -> str | None:
        """What the pupil must be told about their file."""
        if not self.record.saved:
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
        self._take_in_other_tabs()
        yield self.record
        self.announce()

    def announce(self) -> None:
        for watcher in self._open_watchers():
            watcher.catch_up()

    def start_afresh(self) -> None:
        """The last pupil's file is put aside, in case they have not handed it in."""
        fresh = Record(self.record.lesson, path=self._path)
        try:
            if self._path:
                self._path.replace(self._path.with_name(self.record.file_name))
        except FileNotFoundError:
            pass
        except OSError:
            fresh = replace(fresh, path=None, saved=False)
        self._begin(fresh)

    def _begin(self, record: Record) -> None:
        self.record, self.drafts, self._damaged = record, {}, False
        for watcher in self._open_watchers():
            watcher.rebuild()

    def _take_in_other_tabs(self) -> None:
        """Two kernels can hold the same file, and neither may write over the other's answers."""
        if not (self.record.saved and self._path):
            return
        try:
            stored = replace(read_record(self._path), path=self._path)
        except GameError:
            return
        if stored.sheet != self.record.sheet:
            self._begin(stored)
            raise GameError(
                _("This lesson was started in another tab. You now see the answers from there.")
            )
        self.record = stored

    def _open_watchers(self) -> list[Watcher]:
        return [watcher for watcher in self._watchers if watcher.comm is not None]
