"""A simulated class that works through a lesson, second by second. No real pupil is behind it.

It writes the sheets that real pupils write, in a class of its own.
"""

import random
import time
from contextlib import suppress

from gamecore.classroom import Record
from gamecore.classroom.pooling.codes import MAX_TRIES
from gamecore.classroom.pooling.league_entries import entry_of
from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice, Typed
from gamecore.classroom.questions.variants import Question
from gamecore.classroom.school.classes import SIMULATED, Classes, SchoolClass
from gamecore.classroom.school.merging import keep_result, readable, result_of, sheet_name
from gamecore.classroom.school.record import BOT, EXIT, FINISH, PREDICTION, TRUTH_SEEN
from gamecore.classroom.storage.store import GoneError, Store
from gamecore.core.errors import LimitError
from gamecore.core.language import N_, _
from gamecore.core.numbers import decimal
from gamecore.run_for_it import Rules
from gamecore.run_for_it.matchups import AllIn
from gamecore.ui.lessons.content import Content, Step
from gamecore.ui.lessons.pooling import Pooling

PUPILS = 28
CLOCK = "clock"
SHORTEST_SECOND = 0.9
"""Two open pages must not make the class twice as fast."""
_EXIT_ANSWERS = (
    N_("(Simulated) It is all luck, so you cannot say."),
    N_("(Simulated) One pupil’s result jumps about, but the whole class’s settles down."),
    N_("(Simulated) I thought so too at first, until I worked it out."),
    N_("(Simulated) no idea"),
)


class SimulatedClass:
    def __init__(self, store: Store, luck: random.Random) -> None:
        self._store, self._luck, self._classes = store, luck, Classes(store)

    def begin(self, lesson: Content) -> None:
        with self._store.transaction():
            self.end()
            made_up = SchoolClass(SIMULATED, began=time.time(), live=True, lesson=lesson.number)
            self._classes.save(made_up)
            for __ in range(PUPILS):
                self._classes.pupils.add(SIMULATED)
            self._store.write(SIMULATED, CLOCK, b"")
        self.go_on(lesson, 1)

    def end(self) -> None:
        if self._classes.get(SIMULATED):
            self._store.run("DELETE FROM classes WHERE key = ?", SIMULATED)

    def go_on_if_due(self, lesson: Content) -> None:
        last = self._store.listing(SIMULATED).get(CLOCK)
        if last and abs(time.time() - last / 1e6) >= SHORTEST_SECOND:
            self.go_on(lesson, 1)

    def go_on(self, lesson: Content, seconds: int) -> None:
        piece, news = sheet_name(lesson.number), {(SIMULATED, CLOCK): b""}
        with self._store.transaction(writing=False):
            group, pupils = self._classes.get(SIMULATED), self._classes.pupils.of_class(SIMULATED)
            stored = [self._store.read(pupil.key, piece) for pupil in pupils]
        if not group:
            return
        for number, pupil in enumerate(pupils):
            record = readable(stored[number]) or Record(lesson.number)
            before, skill = record.as_text(), (number + 1) / PUPILS
            for __ in range(seconds):
                if self._luck.random() < 0.15 + 0.25 * skill:
                    self._work(lesson, group.held(lesson.number, pupil), record, skill)
            if (after := record.as_text()) != before:
                news[pupil.key, piece] = after.encode()
        # Another page may be ending the rehearsal.
        with suppress(GoneError), self._store.transaction():
            for place, content in news.items():
                self._store.write(*place, content)

    def _work(self, lesson: Content, held: tuple[str, ...], record: Record, skill: float) -> None:
        step = lesson.waiting_step(record)
        if step is None:
            record.pass_step(FINISH)
        elif step.id in held:
            return
        elif step.kind == "predict" and lesson.prediction:
            options = lesson.prediction.options
            (name,) = self._luck.choices([*options], range(1, len(options) + 1))
            record.predict(PREDICTION, lesson.prediction.wording, options[name].label, name)
        elif self._is_done(lesson, step, record, skill):
            record.pass_step(step.id)

    def _is_done(self, lesson: Content, step: Step, record: Record, skill: float) -> bool:
        luck = self._luck
        if step.question:
            return self._answer(step.question, record, skill)
        if step.kind == "pool" and lesson.pooling:
            return self._roll(lesson.pooling, record) >= lesson.pooling.tries * 3 * skill**2
        if step.kind == "reveal":
            record.pass_step(TRUTH_SEEN)
        elif step.asked:
            record.write(EXIT, step.asked.tasks[0].wording, _(_EXIT_ANSWERS[luck.randrange(4)]))
        elif step.id == BOT and isinstance(rules := lesson.played, Rules):
            scores = luck.choices(range(0, rules.target, rules.points_per_die), k=2)
            record.write(BOT, "", entry_of(AllIn(rules, luck.randint(1, 4), *scores)))
        return True

    def _roll(self, pooling: Pooling, record: Record) -> int:
        before = result_of(record, pooling.setup)
        with suppress(LimitError):
            result, __ = pooling.more(before, max(1, pooling.tries // 2), self._luck)
            keep_result(record, pooling.title, result)
            return result.tries
        return MAX_TRIES

    def _answer(self, question: Question, record: Record, skill: float) -> bool:
        task, right = question.task(record.sheet), self._luck.random() < 0.25 + 0.6 * skill
        if isinstance(task, Choice):
            fitting = [name for name, each in task.options.items() if bool(each.right) == right]
            option = self._luck.choice(fitting or [*task.options])
            typed, right = task.options[option].label, bool(task.options[option].right)
        elif isinstance(task, FillIn):
            wrong = None if right else self._luck.choice(task.gaps)
            texts = [self._typed(gap.task, gap is not wrong) for gap in task.gaps]
            option, typed = "", task.joined(texts)
        elif isinstance(task, Typed):
            option, typed = "", self._typed(task, right)
        else:
            option, typed = "", task.key if right else "?"
        record.answer(question.id, task.wording, typed, right, option)
        return right or len(record.questions[question.id].tries) > 3

    def _typed(self, task: Typed, right: bool) -> str:
        value = task.answer if right else self._luck.choice([*task.slips] or [task.answer + 1])
        return decimal(value, 6) if isinstance(value, float) else str(value)
