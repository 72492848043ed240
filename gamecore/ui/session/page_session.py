"""Who sits at this page. Pages learn of each other through the store, by looking once a second."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any
from weakref import WeakSet

import ipywidgets

from gamecore.classroom.host import Host, host
from gamecore.classroom.notebooks import current_folder
from gamecore.classroom.school.classes import Classes, SchoolClass
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.seats import Device
from gamecore.classroom.storage.folder import store_near
from gamecore.classroom.storage.outbox import Outbox
from gamecore.classroom.storage.store import DamagedError, StoreError
from gamecore.core.language import _
from gamecore.ui.kit.notebook_cell import running_cell
from gamecore.ui.kit.panel import Panel, on_sign_of_life
from gamecore.ui.kit.widgets import has_style

LOOK_EVERY_SECONDS = 1.0
_sessions: dict[Path, "PageSession"] = {}
_keeps_nothing = ContextVar("keeps_nothing", default=False)
_warned: WeakSet[Panel] = WeakSet()


def page_session() -> "PageSession | None":
    """None while no page is known to watch, as in a script or under nbval."""
    if _keeps_nothing.get():
        return None
    if (here := current_folder()) not in _sessions and (host().is_page or running_cell()):
        _sessions[here] = PageSession(host())
    return _sessions.get(here)


@contextmanager
def nothing_kept() -> Iterator[None]:
    """Panels that are made within belong to no pupil, and store nothing."""
    token = _keeps_nothing.set(True)
    try:
        yield
    finally:
        _keeps_nothing.reset(token)


def mention_unsaved(panel: Panel) -> None:
    """Say so if work is in memory only, until it is saved. Such a page never reloads itself."""
    if not (here := page_session()) or here.outbox.is_empty:
        return

    def take_back() -> None:
        if here.outbox.is_empty and has_style(panel, "gc-unsaved"):
            panel.remove_class("gc-unsaved")
            panel.tell(_("Your work is saved again."))

    if panel not in _warned:
        _warned.add(panel)
        here.follow(panel, take_back)
    panel.add_class("gc-unsaved")
    said = _(
        "Your work cannot be saved just now. {cause} You can go on, but keep this page open: "
        "it saves as soon as it can."
    )
    panel.tell(said.format(cause=here.outbox.trouble))


def _hear_page(message: dict[str, Any]) -> None:
    if here := page_session():
        if message.get("touched"):
            here.touch()
        elif not message.get("waking"):
            here.look()


on_sign_of_life.append(_hear_page)


class PageSession:
    def __init__(self, host: Host) -> None:
        self.host, self.store = host, host.store or store_near(current_folder())
        self.classes, self.outbox = Classes(self.store), Outbox(self.store, self._put_back)
        self.device = Device(self.store, host.device, host.run)
        self.pupil: Pupil | None = None
        """None until something of a pupil's is on the page, and the store has said who it is."""
        self.school_class: SchoolClass | None = None
        """The pupil's."""
        self.asking = False
        """Whether somebody else may have the device by now."""
        self._wants_pupil = self._has_read = False
        self._unreachable: StoreError | None = None
        self._followers: list[tuple[ipywidgets.Widget, Callable[[], None]]] = []
        self._named: dict[str, ipywidgets.Widget] = {}
        self._next_look: asyncio.TimerHandle | None = None
        self._read_seat()

    @property
    def trouble(self) -> StoreError | None:
        return self._unreachable or self.outbox.trouble

    @property
    def can_mend(self) -> bool:
        return isinstance(self.trouble, DamagedError) and self.host.role in ("", "teacher")

    @property
    def is_stuck(self) -> bool:
        """Whether the page cannot know what work there is, or its user can mend the store."""
        is_blind = self._unreachable and (
            not self._has_read or (self._wants_pupil and not self.pupil)
        )
        return bool(self.can_mend or is_blind or self.outbox.unread)

    def needs_pupil(self) -> None:
        if not self._wants_pupil:
            self._wants_pupil = True
            self._read_seat()

    def needs_store(self) -> None:
        """A new panel must not show an empty class because the store is out of reach."""
        self._has_read = False
        self._read_seat()

    def follow(
        self, widget: ipywidgets.Widget, update: Callable[[], None], last: bool = False
    ) -> None:
        """Call this after every look, for as long as the widget is open.

        A pupil prompt comes `last`, so that it never opens on the work of the pupil before.
        """
        self._followers.insert(len(self._followers) if last else 0, (widget, update))
        if self._next_look is None:
            self._look_later()

    def look(self) -> None:
        self.outbox.sync()
        self._read_seat()
        self._followers = [each for each in self._followers if each[0].comm is not None]
        for widget, update in list(self._followers):
            if widget.comm is not None:
                update()

    def own_name(self, name: str, widget: ipywidgets.Widget) -> str:
        """With a number, since two tables that were set up alike are still two games."""
        self._named = {key: each for key, each in self._named.items() if each.comm is not None}
        name = next(each for n in count(1) if (each := f"{name}-{n}") not in self._named)
        self._named[name] = widget
        return name

    def touch(self) -> None:
        if self.pupil and not self.asking:
            with suppress(StoreError):
                self.device.touch()

    @contextmanager
    def typing(self) -> Iterator[None]:
        """In a class, what is written now may wait for a later look."""
        self.outbox.can_wait = self.host.role == "pupil" and self._next_look is not None
        try:
            yield
        finally:
            self.outbox.can_wait = False

    def sit(self, pupil: Pupil) -> None:
        """For a pupil who is in no class. The others sign in with the app's server."""
        self.pupil, self.asking = pupil, False
        self.outbox.jobs.append(partial(self.device.sit, pupil))
        self.outbox.sync()

    def _put_back(self) -> None:
        """The pupil, and even the class, may be newer than the backup."""
        if self.school_class and not self.classes.get(self.school_class.key):
            self.classes.save(self.school_class)
        if self.pupil and not self.classes.pupils.get(self.pupil.key):
            self.classes.pupils.save(self.pupil)
        if self.pupil and not self.asking:
            self.device.sit(self.pupil)

    def _read_seat(self) -> None:
        try:
            if self._wants_pupil and not self.outbox.jobs:  # Those know better than the store.
                self._arrive()
            elif not self._has_read:
                self.classes.current()
            self._unreachable, self._has_read = None, True
            if self.host.role != "pupil":
                self._back_up()
        except StoreError as error:
            self._unreachable = error

    def _back_up(self) -> None:
        """A disk too full for a backup may still take the work, so only damage counts."""
        try:
            self.store.back_up_if_due()
        except DamagedError:
            raise
        except StoreError:
            pass

    def _arrive(self) -> None:
        with self.store.transaction(writing=False):
            seat = self.device.seat()
            if seat and seat.pupil.class_key and self.host.role != "pupil":
                seat = None  # The teacher has moved this device's pupil into a class.
            self.school_class = self.classes.get(seat.pupil.class_key) if seat else None
            offered = self.device.offered() if not seat or seat.is_over else []
        if seat and not seat.is_over:
            self.pupil, self.asking = seat.pupil, False
        elif self.host.role == "pupil" or offered or (seat and seat.pupil.locked):
            self.pupil, self.asking = seat.pupil if seat else next(iter(offered), None), True
        else:  # No work is at stake.
            self.sit(seat.pupil if seat else Pupil.without_class(self.device.key))

    def _look_later(self) -> None:
        def look() -> None:
            self._look_later()
            self.look()

        with suppress(RuntimeError):  # No event loop runs.
            self._next_look = asyncio.get_running_loop().call_later(LOOK_EVERY_SECONDS, look)
