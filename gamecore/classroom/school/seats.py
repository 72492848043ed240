"""Which pupil sits at a device. All its pages share that pupil, and no work hangs on it."""

import time
from dataclasses import dataclass

from gamecore.classroom.school.classes import BETWEEN_LESSONS_SECONDS, Classes
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.storage.store import GoneError, Store

BREAK_SECONDS = 600
"""After so long without a touch, a device with no class asks. silence.js has this too."""
TOUCH_EVERY_SECONDS = 20


@dataclass(frozen=True)
class Seat:
    pupil: Pupil
    is_over: bool
    """Whether somebody else may have the device by now."""
    occasion: str


class Device:
    """One browser, or one account's JupyterLab. `run` changes when JupyterLab is started again."""

    def __init__(self, store: Store, key: str, run: str = "") -> None:
        self.key, self._store, self._run = key, store, run
        self._classes = Classes(store)
        self._touched = 0.0
        """Counts even if the disk is full."""

    def seat(self) -> Seat | None:
        with self._store.transaction(writing=False):
            for row in self._store.rows("SELECT * FROM seats WHERE key = ?", self.key):
                if pupil := self._classes.pupils.get(row["pupil"]):
                    limit = BETWEEN_LESSONS_SECONDS if pupil.class_key else BREAK_SECONDS
                    quiet = abs(time.time() - max(row["seen"], self._touched))
                    same = self._occasion(pupil) in (row["occasion"], pupil.class_key)
                    return Seat(
                        pupil, not (row["seen"] and same and quiet < limit), row["occasion"]
                    )
        return None

    def signed_in(self) -> Pupil | None:
        return seat.pupil if (seat := self.seat()) and not seat.is_over else None

    def sit(self, pupil: Pupil) -> None:
        """A new pupil of this device's own is stored too."""
        with self._store.transaction():
            if not self._classes.pupils.get(pupil.key):
                if pupil.class_key:
                    raise GoneError
                self._classes.pupils.save(pupil)
            seat = {"pupil": pupil.key, "occasion": self._occasion(pupil), "seen": time.time()}
            self._store.put("seats", {"key": self.key, **seat})

    def leave(self) -> None:
        self._store.run("UPDATE seats SET seen = 0 WHERE key = ?", self.key)

    def touch(self) -> None:
        """Only for a seat that is not over."""
        if abs((now := time.time()) - self._touched) > TOUCH_EVERY_SECONDS:
            self._touched = now
            self._store.run("UPDATE seats SET seen = ? WHERE key = ? AND seen", now, self.key)

    def offered(self) -> list[Pupil]:
        """Its own pupils who need no code, the latest first. Nobody in a class is among them."""
        own = (each for each in self._classes.pupils.without_class() if each.device == self.key)
        return [each for each in own if not each.locked][::-1]

    def _occasion(self, pupil: Pupil) -> str:
        """For a class's pupil, the class that the teacher has picked."""
        current = self._classes.current() if pupil.class_key else None
        return current.key if current else self._run
