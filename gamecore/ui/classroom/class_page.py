"""What the projector's page and the teacher's own share: one class, live or handed in."""

import random
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import ipywidgets

from gamecore.classroom import Pool
from gamecore.classroom.classes import TRUTH_STEP, Classes, Group
from gamecore.classroom.inbox import Inbox
from gamecore.classroom.notebooks import course, working_folder
from gamecore.classroom.record import PRACTICE
from gamecore.classroom.roster import Roster, Sheet, once_each, results_of
from gamecore.classroom.store import FolderStore, MemoryStore
from gamecore.drawing.markup import Child
from gamecore.errors import GameError
from gamecore.language import N_, _, in_language, languages
from gamecore.ui.classroom.collector import Collector
from gamecore.ui.classroom.rehearsal import Rehearsal
from gamecore.ui.kit.kept import Data
from gamecore.ui.kit.sitting import sitting
from gamecore.ui.kit.widgets import Html, is_visible, row, set_visible
from gamecore.ui.lessons.content import Content
from gamecore.ui.lessons.loader import load

SKIPPED_SECONDS = 20


@dataclass(frozen=True)
class Scene:
    """A class at one moment, and the lesson that is on show."""

    group: Group
    joined: list[str]
    every_sheet: list[Sheet]
    number: int
    """0 while nothing says which lesson it is."""
    lesson: Content | None
    pool: Pool
    practice: list[Sheet]

    @property
    def sheets(self) -> list[Sheet]:
        return [sheet for sheet in self.every_sheet if sheet.record.lesson == self.number]

    @property
    def experiment(self) -> str:
        """Stored, so in no language's words."""
        return str(self.pool.setup.settings) if self.pool.setup else ""

    @property
    def truth_shown(self) -> bool:
        """Another experiment has a guess still to make."""
        return self.group.truths.get(str(self.number)) == self.experiment


class ClassPage(Collector[Inbox]):
    """A subclass lays out its parts, calls `begin`, and fills them in `draw_scene`."""

    file_name = N_("class-pool.csv")

    def __init__(self, title: str, truth_label: str) -> None:
        paste = _("Type the result codes here, or paste the whole class chat")
        super().__init__(title, Inbox(), paste, _("R1-XXXX-XXXX"))
        self.here = here = sitting()
        # Whoever has only the class code must not read the class's work.
        self._leads = bool(here and here.role != "pupil")
        store = here.store if here and self._leads else MemoryStore()
        self.real_classes, self._roster = Classes(store), Roster(store)
        self._simulation = Rehearsal(store, random.Random())
        self._simulating = False
        self.lesson_at, self._edits = cache(_lesson_at), _edits()
        self._handed_in: dict[int, Sheet] = {}
        self._drawn: dict[Html, object] = {}
        self._seen: object = None
        self.truth = self.checkbox(truth_label, False, self._show_truth)
        self.lessons = [(_("Lesson {lesson}", lesson=number), number) for number in course()]
        self._rehearsed = self.dropdown(_("Rehearse"), self.lessons, 1, lambda: None)
        self._skip = self.button(_("Skip ahead"), self._skip_ahead)
        self.rehearsal.children += (self._skip,)
        self.rehearsing = row(self._rehearsed, self.rehearse)

    @property
    def classes(self) -> Classes:
        return self._simulation.classes if self._simulating else self.real_classes

    def begin(self, folder: Callable[[], str] | None = None) -> None:
        def place() -> str:
            return self.real_classes.place(self.real_classes.current())

        self._follow_simulation()
        super().begin(place if self._leads else None)
        if self.here:
            self.here.follow(self, self.guard(self._look, by_user=False))

    def draw_scene(self, scene: Scene) -> None:
        raise NotImplementedError

    def fill(self, part: Html, make: Callable[..., Child], *inputs: Any) -> None:
        """Drawing is what takes the time, so a part whose inputs are the same is left alone."""
        if self._drawn.get(part) != inputs:
            part.set(make(*inputs))
            self._drawn[part] = inputs

    def lazy_fold(self, label: str, *children: ipywidgets.Widget) -> ipywidgets.Box:
        """A fold whose content is drawn only while `is_unfolded`."""
        fold = self.fold(label, *children)
        fold.children[0].on_click(self.guard(lambda _button: self.draw()))
        return fold

    @staticmethod
    def is_unfolded(fold: ipywidgets.Box) -> bool:
        return is_visible(fold.children[1])

    def decide(self, **changes: Any) -> None:
        """Change something about the class, for every page to follow."""
        with self.saving():
            self.classes.change(**changes)
        self.draw()

    def draw(self) -> None:
        self._draw(self._news())

    def _draw(self, news: tuple[Group, list[str], list[Sheet]]) -> None:
        self._seen, self.scene = news, (scene := self._scene(*news))
        with self.quietly():
            self.truth.value = scene.truth_shown
        set_visible(self._skip, self._simulating)
        self.draw_scene(scene)

    def read(self, data: Inbox, name: str, content: bytes) -> tuple[Inbox, str]:
        inbox = data.with_file(content)
        new = [record for record in inbox.records if record not in data.records]
        if new and all(record.lesson == PRACTICE for record in new):
            names = ", ".join(Sheet.handed_in(record).name for record in new)
            return inbox, _("The practice of {name}.", name=names)
        pool = inbox.pool._with_handed_in(results_of(map(Sheet.handed_in, inbox.records)))
        counts = {"pooled": len(pool.results), "aside": len(pool.set_aside)}
        template = (
            _("Codes pooled: {pooled}. Set aside: {aside}. Answer files: {files}.")
            if inbox.records
            else _("Codes pooled: {pooled}. Set aside: {aside}.")
        )
        return inbox, template.format(files=len(inbox.records), **counts)

    def is_simulated(self, data: Inbox) -> bool:
        return data.pool.simulated

    def simulate(self) -> Inbox:
        with self.saving():
            self._simulation.begin(load(self._rehearsed.value))
        self._simulating = True
        return Inbox(Pool(simulated=True))

    def put_rehearsal_away(self) -> None:
        super().put_rehearsal_away()
        self._simulating = False
        with self.saving():
            self._simulation.end()

    def start_again(self) -> None:
        self.decide(lesson=0, truths={})
        super().start_again()

    def as_data(self, data: Inbox) -> Data:
        return data.as_data()

    def from_data(self, stored: Data) -> Inbox:
        return Inbox.from_data(stored)

    def _look(self) -> None:
        real = self.real_classes
        if self._simulating and real.last_active(real.current()) > self.classes.current().began:
            self._simulation.end()
        self._follow_simulation()
        if self._edits != (edits := _edits()):
            self.lesson_at, self._edits, self._seen = cache(_lesson_at), edits, ()
        if self._simulating and (lesson := self.lesson_at(self.classes.current().lesson)):
            self._simulation.go_on_if_due(lesson)
        if (news := self._news()) != self._seen:
            self._draw(news)

    def _follow_simulation(self) -> None:
        if self._simulating != self._simulation.is_running:
            self._simulating = not self._simulating
            self.sample = Inbox(Pool(simulated=True)) if self._simulating else None
            if self._seen:
                self.refresh()

    def _skip_ahead(self) -> None:
        with self.saving():
            self._simulation.go_on(load(self.classes.current().lesson), SKIPPED_SECONDS)
        self.draw()

    def _show_truth(self) -> None:
        group, lesson = self.classes.current(), str(self.scene.number)
        truths = {key: shown for key, shown in group.truths.items() if key != lesson}
        holds = {k: step for k, step in group.holds.items() if (k, step) != (lesson, TRUTH_STEP)}
        if self.truth.value:
            self.decide(truths=truths | {lesson: self.scene.experiment}, holds=holds)
        else:
            self.decide(truths=truths)

    def _news(self) -> tuple[Group, list[str], list[Sheet]]:
        group = self.classes.current()
        folders = self._simulation.folders() if self._simulating else self.classes.members(group)
        is_a_saved_simulation = self.sample is not None and not self._simulating
        return group, *self._roster.read(() if is_a_saved_simulation else folders)

    def _scene(self, group: Group, joined: list[str], live: list[Sheet]) -> Scene:
        inbox, known = self.data, self._handed_in
        self._handed_in = {id(r): known.get(id(r)) or Sheet.handed_in(r) for r in inbox.records}
        sheets = once_each([*live, *self._handed_in.values()])
        moved_on = {each.name for each in live} - {each.name for each in sheets}
        joined = [name for name in joined if name not in moved_on]
        practice = [sheet for sheet in sheets if sheet.record.lesson == PRACTICE]
        sheets = [sheet for sheet in sheets if sheet.record.lesson != PRACTICE]
        live = [sheet for sheet in sheets if sheet.changed]
        latest = {sheet.name: sheet for sheet in sorted(live, key=lambda sheet: sheet.changed)}
        busiest = Counter(sheet.record.lesson for sheet in latest.values() or sheets).most_common(1)
        pooled = inbox.pool.setup.lesson if inbox.pool.setup else 0
        number = group.lesson or (busiest[0][0] if latest or (not pooled and busiest) else pooled)
        results = results_of(sheet for sheet in sheets if sheet.record.lesson == number)
        pool, lesson = inbox.pool._with_handed_in(results), self.lesson_at(number)
        own = [lesson.pooling.setup] if lesson and lesson.pooling else []
        # Whoever has rolled under the lesson's present settings has left the earlier ones behind.
        redone = [s.results for s in sheets if any(r.setup in own for r in s.results)]
        left = Counter(r.setup for results in redone for r in results if r.setup not in own)
        if left and not pool.chosen:
            counts = Counter(each.setup for each in pool.received) - left
            pool = replace(pool, chosen=max(counts, key=counts.__getitem__, default=None))
        if not pool.setup or pool.setup.lesson != number:
            fitting = [setup for setup in pool.setups if setup.lesson == number]
            pool = replace(pool, chosen=next(iter(fitting + own), None))
        return Scene(group, joined, sheets, number, lesson, pool, practice)


def _edits() -> object:
    """Changes when she saves a lesson."""
    folders = (working_folder() / in_language("lessons", each) for each in languages())
    stores = (FolderStore(folder).listing() for folder in folders)
    return [{name: at for name, at in each.items() if name.endswith(".ipynb")} for each in stores]


def _lesson_at(number: int) -> Content | None:
    """A lesson that is not here, or has a mistake, still has its results shown."""
    with suppress(GameError):
        return load(number) if number else None
    return None
