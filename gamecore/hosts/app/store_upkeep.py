"""The app takes over its folder's store: alone, and with a backup every so often."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from gamecore.classroom.school.classes import SIMULATED, Classes
from gamecore.classroom.storage import old_folder
from gamecore.classroom.storage.folder import FOLDER, FolderStore, is_busy
from gamecore.classroom.storage.format_1 import take_in
from gamecore.classroom.storage.store import DamagedError, StoreError
from gamecore.core.errors import GameError
from gamecore.core.language import _


@contextmanager
def opened_store(folder: Path, live: bool) -> Iterator[FolderStore]:
    """A store that is there but out of reach is still the one to use: it may come back."""
    store = FolderStore(folder / "lessons" / FOLDER)
    with ExitStack() as held:
        _lock(store.folder, held, folder)
        try:
            _prepare(store, live)
        except DamagedError as error:
            print(error, _("Your own page offers the last good backup."), flush=True)
        except StoreError as error:
            if is_busy(error) and not store.exists:
                raise  # A notebook is making the store just now.
            print(error, flush=True)
            if not store.exists:
                print(_("Nothing that pupils do will be kept once the app stops."), flush=True)
                earlier = old_folder.files_in(store.folder)
                store = FolderStore(held.enter_context(tempfile.TemporaryDirectory()))
                take_in(store, earlier)
                _prepare(store, live)
        yield FolderStore(store.folder, exists=True)


def back_up(folder: Path) -> None:
    """The teacher's page says what is wrong, if anything is."""
    with suppress(StoreError):
        FolderStore(folder, exists=True).back_up_if_due()


def _prepare(store: FolderStore, live: bool) -> None:
    classes = Classes(store)
    with store.transaction():
        classes.current_or_first()
        classes.lead(live)
        store.run("DELETE FROM classes WHERE key = ?", SIMULATED)
    store.back_up_if_due()
    old_folder.move_in(store, store.folder)  # If that has failed, this time it says why.


def _lock(place: Path, held: ExitStack, folder: Path) -> None:
    """SQLite's lock works on every system, and ends with the process even if that is killed."""
    try:
        place.mkdir(parents=True, exist_ok=True)
        lock = held.enter_context(closing(sqlite3.connect(place / "app.lock", timeout=0)))
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        if is_busy(error):
            message = _(
                "The app is already running on {folder}. Use that one, or stop it with Ctrl+C in "
                "its window."
            )
            raise GameError(message.format(folder=folder)) from error
