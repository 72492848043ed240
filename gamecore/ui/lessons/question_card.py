"""A self-checking question."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import ipywidgets

from gamecore.classroom.questions.credit import Credit, credit_of, keep_credit, marks_in
from gamecore.classroom.questions.fill_in import Mark
from gamecore.classroom.questions.parts import Parts
from gamecore.classroom.questions.tasks import Choice, Typed
from gamecore.classroom.questions.variants import Question, Task, boxes, labels, worth
from gamecore.classroom.school.record import PRACTICE, Record, Try, draft_id, one_line
from gamecore.core.language import _
from gamecore.drawing.markup import join, tag
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.typeset import note
from gamecore.ui.kit.widgets import Box, Html, row, set_style, set_visible
from gamecore.ui.lessons.answer_part import AnswerPart, advice, tick, verdict
from gamecore.ui.lessons.matching import Place, basis
from gamecore.ui.lessons.step_panel import StepPanel


def in_lesson(step: StepPanel, question: Question) -> ipywidgets.Widget:
    questions = step.lesson.questions
    number = questions.index(question) + 1 if question in questions else len(questions)
    first_typed = next((each for each in questions if isinstance(each.dealt[0], Typed)), None)
    task, title = step.place(question).task, _("Question {number}", number=number)
    how = " ".join([how_to_type(task), _("Your neighbour may have other numbers.")])
    return Card(step, partial(step.place, question), title, how if question is first_typed else "")


def how_to_type(task: Task) -> str:
    if not boxes(task):
        return ""
    kind = boxes(task)[0].kind
    if kind == "chance":
        return _(
            "You may type a fraction, a percentage, a decimal or a whole sum, such as 3/40, 7.5%, "
            "0.075 or 1/4*3/10."
        )
    if kind == "count":
        return _("You may type a whole number or a whole sum, such as 24 or 6*4.")
    return _("You may type a number or a whole sum, such as 7.5, 15/2 or (5+10)/2.")


class Card(Box):
    """It is green exactly when the pupil's file says so. In a check it takes one try in silence."""

    def __init__(self, step: StepPanel, place: Callable[[], Place], title: str, how: str) -> None:
        super().__init__(style="gc-column gc-card gc-question")
        key, task = place().key, place().task
        self._step, self._place, self._task = step, place, task
        self._shown: tuple[Try, ...] = ()
        self._is_silent = step.lesson.is_check
        lettered = task.lettered if isinstance(task, Parts) else {"": task}
        self._parts = [
            AnswerPart(step, part, letter, partial(self._next_step, at))
            for at, (letter, part) in enumerate(lettered.items())
        ]
        self._boxes = [box for part in self._parts for box in part.boxes]
        for at, box in enumerate(self._boxes):
            typed_in = partial(self._typed_in, at)
            step.keep_typed(box, draft_id(key, at), partial(self._stored, at), typed_in)
        self._buttons: list[ipywidgets.Button] = []
        self._score = Html(live=True)
        stem = prose(task.prompt, task.picture) if isinstance(task, Parts) else None
        self.children = [
            Html(heading(title), stem),
            *self._laid_out(),
            self._score,
            Html(note(how) if how else None),
        ]
        step.follow(self._follow_record)

    def _laid_out(self) -> Iterator[ipywidgets.Widget]:
        label = _("Hand in my answer") if self._is_silent else _("Check")
        for part in self._parts:
            check = (
                [self._step.button(label, self._submit, style="gc-submit")] if part.boxes else []
            )
            self._buttons += check
            yield from (Html(part.asked), row(part.entry, *check), *part.below)

    @property
    def _tries(self) -> tuple[Try, ...]:
        return self._place().given.tries

    @property
    def _last_answers(self) -> list[str]:
        """What each part held at the last try."""
        task, last = self._task, (Try("", False), *self._tries)[-1]
        if isinstance(task, Parts):
            return task.parted(last.typed)
        return [last.option if isinstance(task, Choice) else last.typed]

    @property
    def _checked(self) -> list[str]:
        """The same for each box."""
        pairs = zip(self._parts, self._last_answers, strict=True)
        return [text for part, given in pairs for text in part.parted(given)]

    @property
    def _credit(self) -> list[Credit]:
        kept = credit_of(self._step.record, self._place().key)
        fresh = [Credit(worth(part.task) if part.boxes else 0) for part in self._parts]
        return kept if len(kept) == len(fresh) else fresh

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
        tick(self._boxes[at], None)
        with self._step.recording() as record:
            self._keep_draft(record, at, self._boxes[at].value or "")

    def _next_step(self, at: int) -> None:
        """A part earns nothing once a step of it has been shown before its first try."""
        with self._step.recording() as record:
            credit = self._credit
            credit[at] = replace(
                credit[at], steps=credit[at].steps + 1, earned=credit[at].earned or 0
            )
            keep_credit(record, self._place().key, credit)

    def _submit(self) -> None:
        task, texts = self._task, [box.value or "" for box in self._boxes]
        given = self._place().given
        is_known = given.right and [*map(one_line, texts)] == self._checked
        if is_known or (self._is_silent and given.tries):
            self._show_last_try()
            return
        answers = [part.joined(part.texts) for part in self._parts]
        words = task.joined(answers) if isinstance(task, Parts) else answers[0]
        whole, marks = self._marks(words)
        credit = [
            replace(each, earned=each.worth * mark[0].right)
            if each.earned is None and mark and mark[0].is_try
            else each
            for each, mark in zip(self._credit, marks, strict=True)
        ]
        counts = isinstance(task, Parts) or self._step.record.lesson == PRACTICE
        if whole[0].is_try or (counts and credit != self._credit):
            with self._step.recording() as record:
                if counts:
                    keep_credit(record, self._place().key, credit)
                if whole[0].is_try:
                    self._record_try(record, words, whole[0].right, texts)
        if not self._is_silent:
            self._respond(answers, marks)
        elif not whole[0].is_try:
            self._score.set(advice(whole[0].message))

    def _record_try(self, record: Record, words: str, right: bool, texts: list[str]) -> None:
        task, option = self._task, ""
        if isinstance(task, Choice):
            words, option = task.options[words].label, words
        if self._tries[-1:] != (Try(one_line(words), right, option),):  # A double click.
            record.answer(self._place().key, task.wording, words, right, option, basis(task))
        for at, text in enumerate(texts):
            self._keep_draft(record, at, text)

    def _marks(self, words: str) -> tuple[Mark, Sequence[Mark | None]]:
        """Of the whole, and of each part."""
        task = self._task
        whole = task.mark(words)
        return whole, task.marks(words) if isinstance(task, Parts) else [whole]

    def _follow_record(self) -> None:
        tries, credit, solved = self._tries, self._credit, self._place().given.right
        if self._shown != tries and tries:
            self._shown = tries
            self._show_last_try()
        if self._is_silent:
            return
        is_whole = isinstance(self._task, Parts)
        for part, each, last in zip(self._parts, credit, self._last_answers, strict=True):
            part.show_steps(each.steps, not solved)
            is_tried = last.strip("| ") or not (is_whole and part.boxes)
            if (tries and is_tried) or not self._boxes:
                part.show_solution()
        set_style(self, "gc-solved", solved)
        if is_whole and any(each.earned is not None for each in credit):
            earned, most = marks_in(credit)
            said = _("Marks so far, at the first try: {earned} of {most}", earned=earned, most=most)
            self._score.set(tag("p", tag("b", said)))

    def _show_last_try(self) -> None:
        """The stored mark stands, however today's rules or this language would read the answer."""
        task, last, answers = self._task, self._tries[-1], self._last_answers
        if self._is_silent:
            for control in (*self._boxes, *self._buttons):
                control.disabled = True
            for button in self._buttons:
                set_visible(button, False)
            self._score.set(advice(_("Your answer is handed in.")))
            return
        whole, marks = self._marks(last.typed if isinstance(task, Parts) else answers[0])
        if whole[0].is_try and whole[0].right == last.right:
            self._respond(answers, marks)
        else:
            said = _("That is right.") if last.right else _("That is not it yet.")
            self._parts[-1].feedback.set(verdict(last.right, said))
            self._parts[-1].tick_boxes(answers[-1], last.right)
        if isinstance(task, Choice) and last.typed not in map(one_line, labels(task)):
            changed = _("You picked “{words}”. The options have changed since.", words=last.typed)
            feedback = self._parts[0].feedback
            feedback.set(join(feedback.markup, note(changed)))

    def _respond(self, answers: Sequence[str], marks: Sequence[Mark | None]) -> None:
        stands = _("That one is not it. But you had this question right, and that stands.")
        for part, given, mark in zip(self._parts, answers, marks, strict=True):
            part.tick_boxes(given)
            if not mark:
                part.feedback.set()
            elif not mark[0].is_try:
                part.feedback.set(advice(mark[0].message))
            elif not mark[0].right and self._place().given.right:
                part.feedback.set(advice(stands))
            else:
                part.feedback.set(verdict(mark[0].right, mark[0].message, mark[1]))
