"""What the class, dice and flick panels share: paste, upload, undo, rehearse and save."""

import json
from abc import abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Generic, TypeVar

from gamecore.classroom.files.archives import folder
from gamecore.core.errors import GameError
from gamecore.core.language import _, ngettext
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.output import file_link
from gamecore.ui.kit.intake import Intake, checked_content
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, row, set_visible
from gamecore.ui.session.autosave import Autosave, Data
from gamecore.ui.session.page_session import page_session
from gamecore.ui.session.pupil_prompt import add_pupil_prompt

DataT = TypeVar("DataT")
MAX_UNDO = 50
MAX_LISTED = 100

kept: dict[object, deque[Any]] = {}
"""Each panel's data and its earlier states for Undo. Those outlive the cell, not the kernel."""


def listing(items: list[Child]) -> Markup:
    rest = len(items) - MAX_LISTED
    more = tag("li", _("… and {count:,} more", count=rest)) if rest > 0 else None
    return tag("ul", (tag("li", item) for item in items[:MAX_LISTED]), more)


def captioned(name: str, message: str) -> str:
    return _("{name} – {message}", name=name or _("Pasted text"), message=message)


class Collector(Panel, Generic[DataT]):
    """The data are frozen values. Simulated ones are held apart, and real input puts them away."""

    file_name: ClassVar[str]

    def __init__(self, title: str, empty: DataT, paste_label: str, example: str) -> None:
        super().__init__(title, style="gc-classroom")
        self._empty = empty
        self._history: deque[DataT] = deque([empty], MAX_UNDO)
        self.sample: DataT | None = None
        self._taken: list[str] = []
        self._refused: list[Child] = []
        self.remarks: list[str] = []
        """What must be said of a file, even if it is one of thirty."""
        self._sample_file: DataT | None = None
        self._undo_point_set = False
        words = {
            "label": paste_label,
            "example": example,
            "add": _("Add this text"),
            "upload": _("Upload files"),
        }
        self.intake = Intake(words, self.guard(self._receive))
        self.report = Html(live=True)
        made_up = _(
            "Simulated class: the computer made these results. Adding real ones puts them away."
        )
        self.banner = Html(tag("p", made_up, class_="gc-simulated"))
        self.undo = self.button(_("Undo"), self._take_back)
        self.clear = self.button(_("Start again"), self.start_again)
        self._save = Html()
        self._stop = self.button(_("End the simulation"), self._end_rehearsal)
        self.rehearse = self.button(_("Try a simulated class"), self._rehearse)
        self.rehearsal = row(self.banner, self._stop)
        self.tools = row(self._save, self.undo, self.clear)

    def begin(self, owner: Callable[[], str | None] | None = None) -> None:
        """Call this once all is laid out. The data are the pupil's, unless `owner` says whose."""
        if not owner:
            add_pupil_prompt(self, "bottom")
        name = self.file_name.removesuffix(".csv")
        self._autosave = Autosave(
            self, name, lambda: self.as_data(self.real), self._load, owner=owner
        )
        if not page_session():
            self._history = kept.setdefault(name, self._history)
        self.follow_store()
        self.guard(self.refresh, by_user=False)()

    def follow_store(self) -> None:
        self.guard(self._autosave.follow, by_user=False)()

    def _load(self, stored: Data) -> None:
        earlier = kept.get(self._autosave.piece)
        if not earlier or json.dumps(self.as_data(earlier[-1])) != json.dumps(stored):
            earlier = deque([self.from_data(stored)], MAX_UNDO)
        self._history = kept[self._autosave.piece] = earlier
        self._undo_point_set = False
        self.guard(self.refresh, by_user=False)()  # What cannot be drawn is not damaged.

    @property
    def real(self) -> DataT:
        return self._history[-1]

    @property
    def data(self) -> DataT:
        """What is on show."""
        return self.real if self.sample is None else self.sample

    @abstractmethod
    def read(self, data: DataT, name: str, content: bytes) -> tuple[DataT, str]:
        """The data with a file added, and a sentence on what it held. Pasted text has no name."""

    @abstractmethod
    def simulate(self) -> DataT: ...

    @abstractmethod
    def as_data(self, data: DataT) -> Data: ...

    @abstractmethod
    def from_data(self, stored: Data) -> DataT: ...

    def as_csv(self) -> bytes | None:
        return None

    def put_rehearsal_away(self) -> None:
        self.sample = None

    @abstractmethod
    def draw(self) -> None: ...

    def is_simulated(self, data: DataT) -> bool:
        """Whether a file said so of itself."""
        return False

    def needs_mending(self) -> bool:
        """Whether the text that was just taken in should stay in its box."""
        return False

    def keep(self, data: DataT, message: str = "") -> None:
        """Make these the real data."""
        self.put_rehearsal_away()
        if data != self.real:
            self._history.append(data)
        self.refresh(message)

    def adjust(self, data: DataT) -> None:
        """Make these the real data, with no step for Undo."""
        self._history[-1] = data

    def amend(self, data: DataT, message: str = "") -> None:
        """Change whichever data are on show."""
        if self.sample is None:
            self.keep(data, message)
        else:
            self.sample = data
            self.refresh(message)

    def refresh(self, *report: Child) -> None:
        rehearsing = self.sample is not None
        self.report.set(*report)
        set_visible(self.rehearsal, rehearsing)
        self.undo.disabled = rehearsing or len(self._history) == 1
        self.clear.disabled = rehearsing or self.real == self._empty
        self._autosave.save()
        if len(self._history) > 1 and page_session():
            kept[self._autosave.piece] = self._history
        self.draw()
        self.offer_csv()

    def offer_csv(self) -> None:
        saved = self.as_csv()
        self._save.set(
            file_link(_("Save as CSV"), _(self.file_name), "text/csv", saved) if saved else None
        )

    def _receive(self, about: dict[str, Any], content: bytes | None) -> None:
        if about["first"]:
            self._taken, self._refused, self.remarks, self._sample_file = [], [], [], None
            self._undo_point_set = False
        name = about.get("name") or ""
        with self._named_if_refused(name):
            whole = checked_content(about, content)
            for inner, data in folder(whole) or [(name, whole)]:
                with self._named_if_refused(inner):
                    self._take(inner, data)
        if about["last"]:
            self._finish_batch()

    @contextmanager
    def _named_if_refused(self, name: str) -> Iterator[None]:
        try:
            yield
        except GameError as error:
            self._refused.append(captioned(name, str(error)))

    def _take(self, name: str, content: bytes) -> None:
        data, message = self.read(self.real, name, content)
        if self.is_simulated(data):
            self._sample_file = data
        elif data != self.real:
            if self._undo_point_set:  # Thirty files chosen together are one step for Undo.
                self._history.pop()
            self._history.append(data)
            self._undo_point_set = True
        self._taken.append(captioned(name, message))
        if not name and not self.needs_mending():
            self.intake.clear()

    def _finish_batch(self) -> None:
        if self._taken:
            self.put_rehearsal_away()
            self.sample = self._sample_file
        taken = self._taken
        if len(taken) > 1:
            taken = [ngettext("{count} file was read.", "{count} files were read.", len(taken))]
        refused = tag(
            "div",
            listing(self._refused),
            tag("p", _("What you had before is still there.")),
            class_="gc-advice",
        )
        self.refresh(
            (tag("p", line) for line in [*taken, *self.remarks]), refused if self._refused else None
        )

    def _take_back(self) -> None:
        self._history.pop()
        self.refresh(_("The last change is taken back."))

    def start_again(self) -> None:
        self.keep(self._empty, _("Everything is cleared. Undo brings it back."))

    def _rehearse(self) -> None:
        self.sample = self.simulate()
        self.refresh(_("A new class has been simulated."))

    def _end_rehearsal(self) -> None:
        self.put_rehearsal_away()
        self.refresh(_("The simulated class is put away."))
