"""Each action after a simulated year with ten classes, against one class with one lesson.

The cost is processor time. The two stores take turns, so both meet the same machine.
"""

import asyncio
import random
import statistics
import tempfile
from contextlib import ExitStack, chdir
from datetime import date
from itertools import count, cycle
from pathlib import Path

import psutil

from gamecore import run_for_it
from gamecore.classroom.school.classes import Classes
from gamecore.classroom.school.seats import Device
from gamecore.classroom.storage.backups import BACKUPS
from gamecore.hosts.app.spare_kernels import FEW
from gamecore.ui.classroom import class_progress, class_results
from gamecore.ui.lessons.loader import load
from tests.benchmarks.harness import Row, duration, processor_time, seconds, wait_for_spares
from tests.benchmarks.simulated_year import PUPILS, move, simulated_store, tab, table
from tests.browser import crowd
from tests.browser.installed import PAGES, Server
from tests.ui.driving import control, press
from tests.ui.lessons import pupil

MOST = 1.5


def compared(work, actions, repeat):
    """Each of the two actions returns its own cost."""
    rounds = [[action() for action in actions] for _ in range(repeat)]
    small, large = map(statistics.median, zip(*rounds, strict=True))
    measured = f"{large / small:.2f}× ({duration(large)} against {duration(small)})"
    return Row(work, f"at most {MOST}×", measured, large <= MOST * small)


def timed(work):
    return seconds(work, repeat=1)


class Room:
    """Pages without a server. Each method is an action, and returns its cost."""

    def __init__(self, store):
        self.store, self.classes, self.luck = store, Classes(store), random.Random(1)
        self.group, self.serial = self.classes.current(), count()
        # An empty class to pick in turn with the first, so that both stores have one.
        self.other = self.classes.add("Next")
        first = self.classes.pupils.of_class(self.group.key)[0]
        Device(store, "tablet").sit(first)
        store.write(first.key, "lesson-1", None)
        self.tab, self.game_tab = tab(store, "tablet"), tab(store, "tablet")
        self.page = self.tab.lesson(1)
        pupil.predict(self.page["prediction"])
        self.question = self.page[name := load(1).questions[0].id]
        self.classes.pupils.change(first.key, passes=(1,))
        self.tab.look()
        for step in list(self.page)[1 : list(self.page).index(name)]:
            self.page[step]._go_on()
        self.game = self.game_tab.open(table, run_for_it)
        self.her_tab, self.projector = tab(store, "a", "teacher"), tab(store, "b", "projector")
        self.hers = self.her_tab.open(class_progress)
        self.projector.open(class_results)
        self.holds = cycle(["pool", ""])

    def keystroke(self):
        box, text = control(self.question, "Your answer"), f"1/{next(self.serial) + 50}"
        return timed(lambda: setattr(box, "value", text))

    def answer(self):
        self.keystroke()
        return timed(lambda: press(self.question, "Check"))

    def move(self):
        return timed(lambda: move(self.game, self.luck))

    def pupils_look(self):
        return timed(self.tab.look)

    def her_idle_look(self):
        self.her_tab.look()
        return timed(self.her_tab.look)

    def her_look(self):
        self.answer()
        press(self.page["pool"], "Roll once")
        return timed(self.her_tab.look)

    def projectors_look(self):
        self.answer()
        press(self.page["pool"], "Roll once")
        return timed(self.projector.look)

    def hold(self):
        menu = control(self.hers, "Hold the class")
        return timed(lambda: setattr(menu, "value", next(self.holds)))

    def pick(self):
        """On a page that has not shown this class yet."""
        self.classes.pick(self.other.key)
        menu = control(tab(self.store, "c", "teacher").open(class_progress), "Class")
        return timed(lambda: setattr(menu, "value", self.group.key))

    def unfold_markbook(self):
        page = tab(self.store, "c", "teacher").open(class_progress)
        return timed(lambda: press(page, "Markbook"))

    def remove_pupil(self):
        gone = self.classes.pupils.of_class(self.group.key)[-1]
        return timed(lambda: self.classes.pupils.remove([gone.key]))


def on_pages(stores):
    rooms = [*map(Room, stores)]

    def row(work, action, repeat=31):
        return compared(work, [getattr(room, action) for room in rooms], repeat)

    yield row("A pupil's keystroke", "keystroke")
    yield row("A pupil's answer", "answer")
    yield row("A move in a game", "move")
    yield row("A pupil's page looks at the store", "pupils_look")
    yield row("The teacher's page looks, and finds nothing new", "her_idle_look")
    yield row("The projector follows a pupil's answer and roll", "projectors_look")
    yield row("The teacher's page follows them", "her_look")
    for fold in ("Markbook", "Pupils, labels", "Classes, and"):
        for room in rooms:
            press(room.hers, fold)
        yield row(f"The same with “{fold}…” unfolded too", "her_look")
    for room, fold in (
        (r, f) for r in rooms for f in ("Markbook", "Pupils, labels", "Classes, and")
    ):
        press(room.hers, fold)
    yield row("Holding the class", "hold")
    yield row("Picking a class", "pick", 7)
    yield row("Unfolding the markbook", "unfold_markbook", 3)
    yield row("Removing a pupil, from the backups too", "remove_pupil", 3)


class Served:
    """The app on a store. Each method is an action, and returns the cost to server and kernel."""

    def __init__(self, store):
        self.store, self.folder = store, store.folder.parents[1]
        self.group = (classes := Classes(store)).current()
        self.codes = [each.code for each in classes.pupils.of_class(self.group.key)]

    def running(self):
        command = [*crowd.app_command(), "--live", "--ip", "localhost", self.folder]
        return Server.running(command, self.folder.parent)

    def start(self):
        """The day's first, which makes a backup."""
        (self.store.folder / BACKUPS / f"{date.today()}.sqlite").unlink(missing_ok=True)
        with self.running() as app:
            return processor_time(psutil.Process(app.process.pid))

    def _cost(self, visit):
        processes = [psutil.Process(self.app.process.pid), *wait_for_spares(self.app, FEW)]
        before = processor_time(*processes)

        async def run():
            page = await visit()
            cost = processor_time(*processes) - before
            if isinstance(page, crowd.Visit):
                assert page.panels
                await crowd.leave(page)
            return cost

        return asyncio.run(run())

    def sign_in(self):
        async def whole_class():
            self.devices = [await crowd.sign_in(self.app, self.group.code, c) for c in self.codes]

        return self._cost(whole_class) / PUPILS

    def start_page(self):
        async def ten_pupils():
            for device in self.devices[:10]:
                assert "gc-welcome" in await device.fetch(f"{PAGES}start_here.ipynb")

        return self._cost(ten_pupils) / 10

    def lesson(self):
        return self._cost(lambda: crowd.load(self.app, device=self.devices[1]))

    def her_page(self):
        device = asyncio.run(crowd.as_teacher(self.app))
        return self._cost(lambda: crowd.load(self.app, "teacher/class_progress.ipynb", 0, device))


def in_the_app(stores):
    both = [*map(Served, stores)]
    yield compared("The server starts", [each.start for each in both], 3)
    with ExitStack() as stack:
        for each in both:
            each.app = stack.enter_context(each.running())
        yield compared("A pupil signs in", [each.sign_in for each in both], 3)
        yield compared("A pupil's start page", [each.start_page for each in both], 3)
        yield compared("A pupil opens a lesson", [each.lesson for each in both], 5)
        yield compared("The teacher opens her page", [each.her_page for each in both], 5)


def measure():
    with tempfile.TemporaryDirectory() as home, chdir(home):
        stores = [
            simulated_store(Path(home, name, "work"), name == "year") for name in ("day", "year")
        ]
        sizes = " against ".join(f"{s.path.stat().st_size / 1e6:.1f} MB" for s in stores[::-1])
        yield Row("The simulated store", "none", sizes, True)
        yield from on_pages(stores)
        yield from in_the_app(stores)
