"""One step at a time. While a step waits for Continue, lessons.css hides the cells below it."""

from gamecore.classroom.school.record import FINISH
from gamecore.core.language import _
from gamecore.drawing.markup import tag
from gamecore.ui.figures.figure import Widgets
from gamecore.ui.kit.widgets import Html, row, set_style, set_visible
from gamecore.ui.lessons import ending, pool, predict, question_card
from gamecore.ui.lessons.content import Content, Step
from gamecore.ui.lessons.earlier_work import earlier_work_beside
from gamecore.ui.lessons.lesson_session import LessonSession
from gamecore.ui.lessons.step_panel import StepPanel


def widgets_of(panel: StepPanel, step: Step) -> Widgets:
    return [*_own_widgets(panel, step), *earlier_work_beside(panel, step)]


def _own_widgets(panel: StepPanel, step: Step) -> Widgets:
    if step.question:
        return [question_card.in_lesson(panel, step.question)]
    if step.kind == "reveal":
        return predict.reveal(panel, step.parts)
    own = {
        "predict": predict.ask,
        "pool": pool.build,
        "exit": ending.write,
        "finish": ending.finish,
    }
    return [*panel.parts(step.parts), *(own[step.kind](panel) if step.kind in own else ())]


class PacedStep(StepPanel):
    def __init__(self, lesson: Content, session: LessonSession, step: Step) -> None:
        self._step = step
        super().__init__(lesson, session, first=step in lesson.steps[:1])

    def state(self) -> object:
        place = self._step.asked and self.place(self._step.asked)
        return self._is_open(), self._is_held(), place and (place.key, id(place.task))

    def build(self) -> Widgets:
        set_style(self, "gc-shut", self._is_open() and self._is_held())
        if not self._is_open():
            return ()
        if self._is_held():
            wait = _("Your teacher will open this step soon. You can go on with the steps above.")
            return [Html(tag("p", wait, class_="gc-held", role="status"))]
        # Whatever is wrong with a step, the pupil must be able to go past it.
        content: list[Widgets] = []
        self.guard(lambda: content.append(widgets_of(self, self._step)), by_user=False)()
        bar, button = Html(), self.button("", self._go_on, style="gc-continue")
        footer = row(button, bar, style="gc-onward")

        def update() -> None:
            waiting = not (self.lesson.open_all or self._step.is_passed(self.record))
            done = self._is_done()
            set_style(self, "gc-shut", waiting and not self._is_behind())
            set_visible(footer, waiting)
            set_visible(button, self._step.kind != "predict")
            set_style(button, "gc-primary", done)
            button.description = _("Continue") if done else _("Skip this step")
            steps = self.lesson.steps
            if waiting and self._step in steps:
                at, total = steps.index(self._step) + 1, len(steps)
                words = _("Step {at} of {total}", at=at, total=total)
                bar.set(tag("label", tag("progress", value=at, max=total), words))

        self.follow(update)
        return [*(content[0] if content else ()), footer]

    def _is_open(self) -> bool:
        steps = self.lesson.steps
        at = steps.index(self._step) if self._step in steps else 0
        return self.lesson.open_all or at <= self.lesson.reached(self.record)

    def _is_behind(self) -> bool:
        earlier = self.lesson.steps[: self.lesson.reached(self.record)]
        return self._step in earlier or self._step.is_passed(self.record)

    def _is_held(self) -> bool:
        step, session = self._step, self.session
        is_behind = self._is_behind() or (step.kind == "reveal" and session.revealed)
        return step.id in session.held and not is_behind

    def _is_done(self) -> bool:
        step = self._step
        if step.asked:
            given = self.place(step.asked).given
            is_marked = step.question and not self.lesson.is_check
            return given.right if is_marked else bool(given.tries)
        result, pooling = self.result, self.lesson.pooling
        tried = bool(result and pooling and result.tries >= pooling.tries)
        done = {"pool": tried, "reveal": self.session.revealed}
        return done.get(step.kind, True)

    def _go_on(self) -> None:
        with self.recording() as record:
            record.pass_step(self._step.id)
            if self.lesson.waiting_step(record) is None:
                record.pass_step(FINISH)
