"""One pupil's work on one lesson. It outlives the cells, and through its file the kernel too."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from gamecore.classroom import Record, Result, read_code, read_record
from gamecore.errors import GameError
from gamecore.language import _
from gamecore.ui.kit.visitor import visitor_key
from gamecore.ui.lessons.model import Lesson

FOLDER = "my_answers"
PREDICTION, RESULT, EXIT = "prediction", "result", "exit"
"""The ids of these three entries in an answer file."""


class Watcher(Protocol):
    comm: object

    def catch_up(self) -> None: ...

    def rebuild(self) -> None: ...


def answers_path(number: int) -> Path:
    """Beside the notebook. Under Voilà pupils share that folder, so each browser gets its own."""
    return Path.cwd() / FOLDER / (visitor_key() or "") / f"lesson-{number}.txt"


class Desk:
    def __init__(self, lesson: Lesson, path: Path) -> None:
        self.lesson, self._path = lesson, path
        existed = os.path.isfile(path)
        self.record = Record.open(lesson.number, path)
        self._damaged = existed and (self.record.path is None or not os.path.isfile(path))
        self.revealed = False
        self.drafts: dict[str, str] = {}
        """What is typed but not yet checked, by question."""
        self._watchers: list[Watcher] = []

    @property
    def prediction(self) -> str | None:
        entry = self.record.predictions.get(PREDICTION)
        return entry.answer if entry else None

    @property
    def result(self) -> Result | None:
        entry = self.record.written.get(RESULT)
        with suppress(GameError):
            if entry and (result := read_code(entry.answer)).setup == self.lesson.experiment.setup:
                return result
        return None

    @property
    def questions_right(self) -> int:
        answered = (self.record.questions.get(question.id) for question in self.lesson.questions)
        return sum(1 for each in answered if each and each.right)

    @property
    def trouble(self) -> str | None:
        """What the pupil must be told about their file."""
        if not self.record.saved:
            return _(
                "Your answers cannot be saved on this computer. You can go on, but keep this "
                "page open, and download your answers at the exit question."
            )
        return (
            _(
                "Your earlier answers could not be read, so this lesson starts afresh. The old "
                "file is still in the folder {folder}.",
                folder=FOLDER,
            )
            if self._damaged and not self.prediction
            else None
        )

    def watch(self, watcher: Watcher) -> None:
        self._watchers = [*self._open_watchers(), watcher]

    @contextmanager
    def changing(self) -> Iterator[Record]:
        """The record to write to. Afterwards every step on the page catches up."""
        self._take_in_other_tabs()
        yield self.record
        self._announce()

    def reveal(self) -> None:
        self.revealed = True
        self._announce()

    def start_afresh(self) -> None:
        """The last pupil's file is put aside, in case they have not handed it in."""
        fresh = Record(self.lesson.number, path=self._path)
        try:
            self._path.replace(self._path.with_name(self.record.file_name))
        except FileNotFoundError:
            pass
        except OSError:
            fresh = replace(fresh, path=None, saved=False)
        self._begin(fresh)

    def _begin(self, record: Record) -> None:
        self.record, self.revealed, self.drafts, self._damaged = record, False, {}, False
        for watcher in self._open_watchers():
            watcher.rebuild()

    def _take_in_other_tabs(self) -> None:
        """Two kernels can hold the same file, and neither may write over the other's answers."""
        if not self.record.saved:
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

    def _announce(self) -> None:
        for watcher in self._open_watchers():
            watcher.catch_up()

    def _open_watchers(self) -> list[Watcher]:
        return [watcher for watcher in self._watchers if watcher.comm is not None]
