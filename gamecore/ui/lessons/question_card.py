"""A self-checking question."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets

from gamecore.classroom.questions.fill_in import GAP_HEIGHT, GAP_WIDTH, FillIn
from gamecore.classroom.questions.tasks import Choice, Typed
from gamecore.classroom.questions.variants import Question, Task, labels
from gamecore.classroom.school.record import Record, Try, draft_id, one_line
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.prose import heading, prose, sentence
from gamecore.drawing.typeset import note
from gamecore.ui.kit.widgets import Box, Html, row, set_style, styled
from gamecore.ui.lessons.matching import Place, basis
from gamecore.ui.lessons.step_panel import StepPanel


def in_lesson(step: StepPanel, question: Question) -> ipywidgets.Widget:
    questions = step.lesson.questions
    number = questions.index(question) + 1 if question in questions else len(questions)
    first_typed = next((each for each in questions if isinstance(each.dealt[0], Typed)), None)
    task, title = step.place(question).task, _("Question {number}", number=number)
    advice = " ".join([how_to_type(task), _("Your neighbour may have other numbers.")])
    return Card(
        step, partial(step.place, question), title, advice if question is first_typed else ""
    )


def how_to_type(task: Task) -> str:
    if isinstance(task, Choice):
        return ""
    kind = task.kind if isinstance(task, Typed) else task.gaps[0].task.kind
    if kind == "chance":
        return _(
            "You may type a fraction, a percentage, a decimal or a whole sum, such as 3/40, 7.5%, "
            "0.075 or 1/2*(1/3)^2."
        )
    if kind == "count":
        return _("You may type a whole number or a whole sum, such as 120, 6*5*4, 5! or 10C3.")
    return _("You may type a number or a whole sum, such as 7.5, 15/2 or (5+10)/2.")


class Card(Box):
    """It is green exactly when the pupil's file says so."""

    def __init__(
        self, step: StepPanel, place: Callable[[], Place], title: str, advice: str
    ) -> None:
        super().__init__(style="gc-column gc-card gc-question")
        key, task = place().key, place().task
        self._step, self._place, self._task = step, place, task
        self._feedback, self._solution = Html(live=True), Html()
        self._shown: tuple[Try, ...] = ()
        self._boxes, entry = _entry(step, task)
        for at, box in enumerate(self._boxes):
            typed_in = partial(self._typed_in, at)
            step.keep_typed(box, draft_id(key, at), partial(self._stored, at), typed_in)
        self.children = [
            Html(
                heading(title),
                prose(task.prompt, None if isinstance(task, FillIn) else task.picture),
            ),
            row(entry, step.button(_("Check"), self._submit, style="gc-submit")),
            self._feedback,
            self._solution,
            Html(note(advice) if advice else None),
        ]
        step.follow(self._show_last_try)

    @property
    def _tries(self) -> tuple[Try, ...]:
        return self._place().given.tries

    @property
    def _checked(self) -> list[str]:
        """What each box held at the last try."""
        task, last = self._task, (Try("", False), *self._tries)[-1]
        if isinstance(task, Choice):
            return [last.option]
        return task.parted(last.typed) if isinstance(task, FillIn) else [last.typed]

    def _stored(self, at: int) -> str:
        draft = self._step.record.written.get(draft_id(self._place().key, at))
        return draft.answer if draft else self._checked[at]

    def _keep_draft(self, record: Record, at: int, text: str) -> None:
        key = draft_id(self._place().key, at)
        if one_line(text) == self._checked[at]:
            record.written.pop(key, None)
        else:
            record.write(key, self._task.wording, text, basis(self._task))

    def _typed_in(self, at: int) -> None:
        _tick(self._boxes[at], None)
        with self._step.recording() as record:
            self._keep_draft(record, at, self._boxes[at].value or "")

    def _submit(self) -> None:
        task, texts = self._task, [box.value or "" for box in self._boxes]
        if self._place().given.right and [*map(one_line, texts)] == self._checked:
            self._show_mark()
            return
        try:
            right, message = self._marked(texts)
        except GameError as advice:
            self._feedback.set(tag("p", str(advice), class_="gc-feedback"))
            return
        words, option = task.joined(texts) if isinstance(task, FillIn) else texts[0], ""
        if isinstance(task, Choice):
            words, option = task.options[words].label, words
        with self._step.recording() as record:
            if self._tries[-1:] != (Try(one_line(words), right, option),):  # A double click.
                record.answer(self._place().key, task.wording, words, right, option, basis(task))
            for at, text in enumerate(texts):
                self._keep_draft(record, at, text)
        self._respond(right, message)

    def _show_last_try(self) -> None:
        if self._shown != self._tries and self._tries:
            self._shown = self._tries
            self._show_mark()

    def _show_mark(self) -> None:
        """The stored mark stands, however today's rules or this language would read the answer."""
        last = self._tries[-1]
        message = _verdict(last.right, _("That is not it yet."))
        with suppress(GameError):
            right, in_full = self._marked(self._checked)
            message = in_full if right == last.right else message
        for box, text in zip(self._boxes, self._checked, strict=True):
            if isinstance(self._task, FillIn) and last.right and one_line(box.value) == text:
                _tick(box, True)
        if isinstance(self._task, Choice) and last.typed not in map(one_line, labels(self._task)):
            changed = _("You picked “{words}”. The options have changed since.", words=last.typed)
            message = join(message, note(changed))
        self._respond(last.right, message)

    def _respond(self, right: bool, message: Markup) -> None:
        task, solved = self._task, self._tries[-1].right
        if right == solved:
            self._feedback.set(message)
        elif solved:
            stands = _("That one is not it. But you had this question right, and that stands.")
            self._feedback.set(tag("p", stands, class_="gc-feedback"))
        self._solution.set(tag("details", tag("summary", _("Worked solution")), _worked(task)))
        set_style(self, "gc-solved", solved)

    def _marked(self, texts: list[str]) -> tuple[bool, Markup]:
        task, given = self._task, texts[0]
        if isinstance(task, FillIn):
            given = task.joined(texts)
            for box, text, mark in zip(self._boxes, texts, task.marks(given), strict=True):
                judged = mark and mark[0].is_try and one_line(box.value) == one_line(text)
                _tick(box, mark[0].right if mark and judged else None)
        if isinstance(task, Choice):
            if given not in task.options:
                raise GameError(_("Pick one of the answers first."))
            option = task.options[given]
            right, verdict, hint = bool(option.right), _("That is not it yet."), option.reply
        else:
            judgement, hint = task.mark(given)
            if not judgement.is_try:
                raise GameError(judgement.message)
            right, verdict = judgement.right, judgement.message
        return right, _verdict(right, verdict, hint)


def _verdict(right: bool, otherwise: str, hint: str = "") -> Markup:
    said = tag("b", _("✓ That is right.") if right else otherwise), " ", sentence(hint)
    return tag("p", said, class_="gc-feedback gc-right" if right else "gc-feedback gc-wrong")


def _worked(task: Task) -> Markup:
    if isinstance(task, FillIn):
        return prose(task.solved, task.solution)
    return prose(task.solution or task.key)


def _entry(step: StepPanel, task: Task) -> tuple[list[Any], ipywidgets.Widget]:
    """The boxes or options to answer in, and what holds them."""
    if isinstance(task, Choice):
        entry = step.options(_("Your answer"), task)
        return [entry], entry
    if isinstance(task, Typed):
        wanted = {"chance": _("a chance"), "number": _("a number"), "count": _("a whole number")}
        entry = step.text_box(_("Your answer"), placeholder=wanted[task.kind])
        return [entry], entry
    (width, height), boxes = task.size, [step.text_box(gap.task.prompt) for gap in task.gaps]
    for box, gap in zip(boxes, task.gaps, strict=True):
        place, left, top = box.layout, gap.x - GAP_WIDTH / 2, gap.y - GAP_HEIGHT / 2
        place.left, place.width = f"{left / width:.2%}", f"{GAP_WIDTH / width:.2%}"
        place.top, place.height = f"{top / height:.2%}", f"{GAP_HEIGHT / height:.2%}"
    holder = ipywidgets.Box([Html(task.backdrop), *boxes], **styled("gc-fill-in"))
    holder.layout.max_width = f"{width * 1.25:g}px"
    return boxes, holder


def _tick(box: ipywidgets.Widget, right: bool | None) -> None:
    set_style(box, "gc-ticked", right is True)
    set_style(box, "gc-crossed", right is False)
