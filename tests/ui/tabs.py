"""Pages in several browsers and kernels on one working folder, without a browser."""

import random
import secrets
import time
from pathlib import Path

from gamecore.classroom import host
from gamecore.classroom.school.classes import BETWEEN_LESSONS_SECONDS, Classes
from gamecore.classroom.school.seats import Device
from gamecore.classroom.storage.folder import FolderStore
from gamecore.ui.games import match
from gamecore.ui.lessons.lesson_session import lesson_session
from gamecore.ui.lessons.loader import load
from gamecore.ui.lessons.paced_step import PacedStep
from gamecore.ui.session import page_session


class School:
    def __init__(self, folder, monkeypatch):
        self._patch = monkeypatch
        (folder / "lessons").mkdir()
        monkeypatch.chdir(folder)
        monkeypatch.setattr(page_session, "_sessions", {})
        monkeypatch.setattr(host, "_handed", None)
        monkeypatch.setattr(secrets, "randbits", random.Random(1).getrandbits)  # A table's dice.
        monkeypatch.setattr(match, "FRAME_SECONDS", 0.3)  # Nobody here watches the dice tumble.
        self.store = FolderStore(folder / "lessons/my_answers")
        self.classes = Classes(self.store)
        self.pupils = self.classes.pupils
        self.address = self.query = ""
        self.runs = 0

    def restart(self):
        """JupyterLab. The app's pupils stay signed in."""
        self.runs += 1

    def let_a_break_pass(self):
        later = time.time() + BETWEEN_LESSONS_SECONDS + 1
        self._patch.setattr(time, "time", lambda: later)

    def sign_in(self, device, pupil=None):
        """As the app's server does. Without a pupil, a new one joins the class that is picked."""
        pupil = pupil or self.pupils.add(self.classes.current_or_first().key)
        Device(self.store, device).sit(pupil)
        return pupil

    def tab(self, device="tablet", role="pupil", kind=None):
        """A new kernel. With no role it is JupyterLab's. A device's first pupil signs in."""
        if role == "pupil" and not Device(self.store, device).seat():
            self.sign_in(device)
        where = host.Host(
            kind or ("app" if role else "notebook"),
            role,
            device if role == "pupil" or kind else host.LOCAL,
            FolderStore(self.store.folder),
            address=self.address,
            query=self.query,
            run="" if role else str(self.runs),
        )
        return Tab(page_session.PageSession(where))


class Tab:
    def __init__(self, here):
        self.here = here

    def _come_to_front(self):
        page_session._sessions[Path.cwd()] = self.here
        host.settle(self.here.host)

    def open(self, make, *arguments, **named):
        self._come_to_front()
        return make(*arguments, **named)

    def lesson(self, number, content=None):
        content = content or load(number)
        self._come_to_front()
        return {s.id: PacedStep(content, lesson_session(number), s) for s in content.steps}

    def look(self):
        self._come_to_front()
        self.here.look()

    @property
    def name(self):
        return self.here.pupil.name
