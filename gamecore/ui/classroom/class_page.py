"""What the projector's page and the teacher's own share: one class, live or handed in."""

import random
import re
import time
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

import ipywidgets

from gamecore.classroom import Pool
from gamecore.classroom.inventions.class_game import ClassGame, class_game
from gamecore.classroom.notebooks import CHECK, LESSON, course, notebooks_in, working_folder
from gamecore.classroom.pooling.chat import find_codes
from gamecore.classroom.pooling.typed_results import TALLY, typed_results
from gamecore.classroom.questions.picks import HOMEWORK
from gamecore.classroom.school import handed_in
from gamecore.classroom.school.classes import (
    BETWEEN_LESSONS_SECONDS,
    PICK_LASTS_SECONDS,
    SIMULATED,
    TRUTH_STEP,
    Classes,
    SchoolClass,
)
from gamecore.classroom.school.inbox import Inbox, text_in
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.record import PRACTICE, Record, is_record, records_in
from gamecore.classroom.school.roster import Roster, Sheet, results_of
from gamecore.classroom.school.typed_marks import PREFIX
from gamecore.classroom.storage.store import Store, StoreError
from gamecore.core.errors import GameError
from gamecore.core.language import N_, _, in_language, languages, ngettext
from gamecore.drawing.markup import Child
from gamecore.ui.classroom.collector import Collector
from gamecore.ui.classroom.simulated_class import SimulatedClass
from gamecore.ui.kit.widgets import Fold, Html, row, set_visible
from gamecore.ui.lessons.content import Content
from gamecore.ui.lessons.loader import load
from gamecore.ui.lessons.matching import basis
from gamecore.ui.session.autosave import Data
from gamecore.ui.session.page_session import page_session

SKIPPED_SECONDS = 20
_HERS = "SELECT count(*), max(changed) FROM work WHERE name = ? OR name GLOB ?"


@dataclass(frozen=True)
class News:
    """What the store says at one moment."""

    classes: list[SchoolClass]
    """The real ones. The first is picked."""
    in_session: bool = True
    group: SchoolClass = field(default_factory=SchoolClass)
    """The one on show, which may be simulated."""
    pupils: list[Pupil] = field(default_factory=list)
    joined: list[Pupil] = field(default_factory=list)
    stamps: object = None
    game: ClassGame | None = None
    hers: object = None
    """Changes with her homework and her typed marks."""


@dataclass(frozen=True)
class Scene:
    """The lesson that is on show."""

    news: News
    number: int = 0
    """0 while nothing says which lesson it is."""
    lesson: Content | None = None
    sheets: list[Sheet] = field(default_factory=list)
    pool: Pool = field(default_factory=Pool)
    all_hands: Mapping[str, Mapping[str, int]] = field(default_factory=dict)

    @property
    def vote(self) -> str:
        """Stored. Hands that went up for other options do not count for these."""
        asked = self.lesson and self.lesson.prediction
        return f"{self.number} {basis(asked)}" if asked else ""

    @property
    def hands(self) -> Mapping[str, int]:
        return self.all_hands.get(self.vote, {})

    @property
    def group(self) -> SchoolClass:
        return self.news.group

    @property
    def can_hold(self) -> bool:
        return bool(self.lesson and (self.news.joined or self.group.live))

    @property
    def experiment(self) -> str:
        """Stored, so in no language's words."""
        return str(self.pool.setup.settings) if self.pool.setup else ""

    @property
    def truth_shown(self) -> bool:
        """Another experiment has a guess still to make."""
        return self.group.truths.get(str(self.number)) == self.experiment


class Section(Html):
    """Drawing is what takes the time, so it is left alone while its inputs stay the same."""

    def __init__(self, make: Callable[..., Child], style: str = "") -> None:
        super().__init__(style=style)
        self._make, self._inputs = make, object()

    def draw(self, *inputs: object) -> None:
        if self._inputs != inputs:
            self.set(self._make(*inputs))
            self._inputs = inputs


class ClassPage(Collector[Inbox]):
    """A subclass lays out its parts, calls `begin`, and fills them in `draw_scene`."""

    file_name = N_("class-pool.csv")

    def __init__(self, title: str, truth_label: str) -> None:
        paste = _("Type the result codes or tallies here, or paste the whole class chat")
        super().__init__(title, Inbox(), paste, _("R1-XXXX-XXXX"))
        self.here = here = page_session()
        # Whoever has only the class code must not read the class's work.
        self._leads = bool(here and here.host.role != "pupil")
        self._is_projector = bool(here and here.host.role == "projector")
        store = here.store if here and self._leads else Store()
        self.classes, self.roster = Classes(store), Roster(store)
        self.scene = Scene(News([]))
        self._simulation = SimulatedClass(store, random.Random())
        self._simulating = False
        self.lesson_at, self._edits = cache(_lesson_at), _edits()
        self._seen: object = None
        self.truth = self.checkbox(truth_label, False, self._show_truth)
        found = course(kinds=(LESSON, CHECK))
        checks_last = sorted(found, key=lambda number: found[number][0].kind == CHECK)
        self.lessons = [(found[number][0].title, number) for number in checks_last]
        self._rehearsed = self.dropdown(_("Rehearse"), self.lessons, checks_last[0], tuple)
        self._skip = self.button(_("Skip ahead"), self._skip_ahead)
        self.rehearsal.children += (self._skip,)
        self.rehearsing = row(self._rehearsed, self.rehearse)

    def begin(self, owner: Callable[[], str | None] | None = None) -> None:
        super().begin((lambda: self.classes.current_or_first().key) if self._leads else None)
        if self.here:
            self.here.follow(self, self.guard(self._look, by_user=False))
        self.guard(self._look, by_user=False)()

    def draw_scene(self, scene: Scene) -> None:
        raise NotImplementedError

    def lazy_fold(self, label: str, *children: ipywidgets.Widget) -> Fold:
        """A fold whose content is drawn only while it is open."""
        return self.fold(label, *children, toggled=self.draw)

    def decide(self, **changes: Any) -> None:
        """Change something about the class, for every page to follow."""
        self.classes.change(self.scene.group.key, **changes)
        self.draw()

    def pick_class(self, key: str) -> None:
        """A lesson that was left on show last time gives way to whatever the class does now."""
        was_in_session = (group := self.classes.get(key)) and self.classes.is_in_session(group)
        self.classes.pick(key)
        self.class_changed()
        if self.scene.sheets and not was_in_session:
            self.decide(lesson=0)

    def class_changed(self) -> None:
        self.put_rehearsal_away()
        self.follow_store()
        self.refresh()

    def draw(self) -> None:
        with suppress(StoreError):  # The next look says so.
            self._seen = None
            self._draw(self._news())

    def _draw(self, news: News) -> None:
        self.scene = scene = self._scene(news)
        with self.quietly():
            self.truth.value = scene.truth_shown
        set_visible(self._skip, self._simulating)
        self.draw_scene(scene)
        self._seen = news

    def read(self, data: Inbox, name: str, content: bytes) -> tuple[Inbox, str]:
        if is_record(written := text_in(content)):
            return self._hand_in(data, list(records_in(written)))
        if not (name or any(find_codes(written))) and _has_typed_results(written):
            return self._add_typed(data, written)
        if not name and any(TALLY.fullmatch(each) for each in written.replace(",", " ").split()):
            self.remarks.append(
                _("Tallies such as 13/20 count only if you add them without codes.")
            )
        inbox = data.with_file(content)
        counts = {"pooled": len(inbox.pool.results), "aside": len(inbox.pool.set_aside)}
        return inbox, _("Codes pooled: {pooled}. Set aside: {aside}.").format(**counts)

    def _add_typed(self, data: Inbox, written: str) -> tuple[Inbox, str]:
        """Only for a lesson that she has chosen, since a tally does not say what it counts."""
        lesson = self.scene.lesson if self.scene.group.lesson and self.sample is None else None
        if not (lesson and (pooling := lesson.by_hand)):
            raise GameError(
                _(
                    "A tally does not say what it counts. Open “Teach with only a projector”, show "
                    "the lesson, and type it in at the step with the experiment."
                )
            )
        pool = self.scene.pool
        taken = {each.tag for each in (*pool.received, *pool.taken_out, *data.pool.received)}
        results = typed_results(
            written,
            pooling.setup,
            taken,
            [*pooling.scores.exact.values()] if pooling.scores else [],
        )
        is_other = pool.results and pool.setup != pooling.setup
        pool = data.pool.with_results(results)
        pool = replace(pool, chosen=pooling.setup) if is_other else pool
        said = ngettext("{count} result is added.", "{count} results are added.", len(results))
        return replace(data, pool=pool), said

    def _hand_in(self, data: Inbox, records: list[Record]) -> tuple[Inbox, str]:
        if self._is_projector:
            raise GameError(_("Answer files change marks, so add them on your own page."))
        with (store := self.classes.store).transaction():
            key = self.classes.current_or_first().key
            receipts = [handed_in.hand_in(store, key, record) for record in records]
        said = [_("The work of {name}.", name=each.pupil.called) for each in receipts]
        for pupil in (each.pupil for each in receipts if each.pupil.class_key != key):
            home = self.classes.get(pupil.class_key) or SchoolClass()
            elsewhere = _("{name} is in {class_name}, so the file is counted there.")
            self.remarks.append(elsewhere.format(name=pupil.called, class_name=home.called))
        return replace(data, receipts=(*data.receipts, *receipts)), " ".join(dict.fromkeys(said))

    def _take_back(self) -> None:
        undone, before = self._history[-1].receipts, self._history[-2].receipts
        handed_in.take_back(self.classes.store, [each for each in undone if each not in before])
        super()._take_back()

    def is_simulated(self, data: Inbox) -> bool:
        return data.pool.simulated

    def simulate(self) -> Inbox:
        self._simulation.begin(load(self._rehearsed.value))
        self._simulating = True
        return Inbox(Pool(simulated=True))

    def put_rehearsal_away(self) -> None:
        super().put_rehearsal_away()
        self._simulating = False
        with suppress(StoreError):  # Real input counts for more, and waits in the outbox.
            self._simulation.end()

    def start_again(self) -> None:
        """Answer files are marks by now, so they stay, as a live class's work does."""
        number, truths = str(self.scene.number), self.scene.group.truths
        self.decide(lesson=0, truths={key: truths[key] for key in truths.keys() - {number}})
        said = _("The codes are cleared, and Undo brings them back. Your pupils’ own work stays.")
        self.keep(Inbox(receipts=self.real.receipts), said)

    def as_data(self, data: Inbox) -> Data:
        return data.as_data()

    def from_data(self, stored: Data) -> Inbox:
        return Inbox.from_data(stored)

    def _look(self) -> None:
        self._follow_simulation()
        if self._edits != (edits := _edits()):
            self.lesson_at, self._edits, self._seen = cache(_lesson_at), edits, None
        if (news := self._news()) != self._seen:
            self._draw(news)

    def _follow_simulation(self) -> None:
        if simulated := self.classes.get(SIMULATED):
            pupils = self.classes.pupils.of_class(self.classes.current_or_first().key)
            changes = Roster(self.classes.store).look(pupils).changes()
            if changes and changes[-1][0] > simulated.began:
                self._simulation.end()
                simulated = None
            elif lesson := self.lesson_at(simulated.lesson):
                self._simulation.go_on_if_due(lesson)
        if self._simulating != bool(simulated):
            self._simulating = bool(simulated)
            self.sample = Inbox(Pool(simulated=True)) if simulated else None
            self.refresh()

    def _skip_ahead(self) -> None:
        self._simulation.go_on(load(self.scene.number), SKIPPED_SECONDS)
        self.draw()

    def _show_truth(self) -> None:
        group, lesson = self.scene.group, str(self.scene.number)
        truths = {key: shown for key, shown in group.truths.items() if key != lesson}
        holds = {k: step for k, step in group.holds.items() if (k, step) != (lesson, TRUTH_STEP)}
        if self.truth.value:
            self.decide(truths=truths | {lesson: self.scene.experiment}, holds=holds)
        else:
            self.decide(truths=truths)

    def _news(self) -> News:
        classes = self.classes
        with classes.store.transaction(writing=False):
            if real := classes.all():
                group = (classes.get(SIMULATED) if self._simulating else None) or real[0]
                is_a_saved_simulation = self.sample is not None and not self._simulating
                pupils = [] if is_a_saved_simulation else classes.pupils.of_class(group.key)
                present = classes.present(group.key)
                joined = [each for each in pupils if each.key in present or self._simulating]
                stamps = self.roster.look(pupils).stamps
                game = class_game(classes.store, group.key)
                hers = [*classes.store.rows(_HERS, HOMEWORK, f"{PREFIX}*")[0]]
                in_session = classes.is_in_session(real[0])
                return News(real, in_session, group, pupils, joined, stamps, game, hers)
        classes.current_or_first()
        return self._news()

    def _lesson_followed(self, group: SchoolClass) -> int:
        """The one that most pupils did last, unless codes have been typed in since."""
        # A live class that is picked for a new lesson has done nothing yet.
        start = max(group.opened - BETWEEN_LESSONS_SECONDS, time.time() - PICK_LASTS_SECONDS)
        start = start if group.live else 0
        changes = [
            each for each in self.roster.changes() if each[0] > start and each[2] != PRACTICE
        ]
        last, pooled = changes[-1][0] if changes else 0, 0
        if (setup := self.data.pool.setup) and time.time() - last > BETWEEN_LESSONS_SECONDS:
            typed_in = self.classes.store.listing(group.key).get("class-pool")
            pooled = setup.lesson if not typed_in or typed_in / 1e6 > max(start, last) else 0
        if pooled or not changes:
            return pooled
        since = last - BETWEEN_LESSONS_SECONDS
        latest = {pupil: lesson for when, pupil, lesson in changes if when > since}
        return Counter(latest.values()).most_common(1)[0][0]

    def _scene(self, news: News) -> Scene:
        number = news.group.lesson or self._lesson_followed(news.group)
        sheets = self.roster.sheets(number) if number else []
        pool, lesson = self.data.pool._with_handed_in(results_of(sheets)), self.lesson_at(number)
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
        return Scene(news, number, lesson, sheets, pool, self.data.hands)


def _has_typed_results(text: str) -> bool:
    return bool(TALLY.search(text) or re.fullmatch(r"(?=.*[0-9])[-+−0-9\s,;.|]+", text, re.S))


def _edits() -> object:
    """Changes when she saves a lesson."""
    trees = (working_folder() / in_language("", each) for each in languages())
    with suppress(OSError):  # She may be saving one just now.
        return [(path, path.stat().st_mtime_ns) for each in trees for path in notebooks_in(each)]
    return None


def _lesson_at(number: int) -> Content | None:
    """A lesson that is not here, or has a mistake, still has its results shown."""
    with suppress(GameError):
        return load(number) if number else None
    return None
