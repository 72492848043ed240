"""The panel of one step. It builds nothing until it is reached, so it can give nothing away."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from textwrap import shorten
from typing import Any
from urllib.parse import quote

import ipywidgets

from gamecore.classroom import Record, Result
from gamecore.classroom.pooling.league_entries import bot_in, entry_of
from gamecore.classroom.questions.tasks import Choice
from gamecore.classroom.questions.variants import Question
from gamecore.classroom.school.merging import result_of
from gamecore.classroom.school.record import BOT, STANDING, one_line
from gamecore.core.language import _
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.prose import prose
from gamecore.run_for_it.matchups import AllIn
from gamecore.ui.figures.figure import Figure, Widgets
from gamecore.ui.kit.intake import Intake, checked_content
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.widgets import Html, descendants, discard, row
from gamecore.ui.lessons.content import Content, Part
from gamecore.ui.lessons.lesson_session import LessonSession
from gamecore.ui.lessons.matching import Place, place_of
from gamecore.ui.session.page_session import mention_unsaved, page_session
from gamecore.ui.session.pupil_prompt import add_pupil_prompt


class StepPanel(Panel):
    """Follows the pupil's record. A subclass says what it shows."""

    def __init__(self, lesson: Content, session: LessonSession, *, first: bool = False) -> None:
        """The `first` panel of a page says whose work it is."""
        super().__init__(_("Lesson"), style="gc-lesson")
        self.lesson, self.session = lesson, session
        self._link: Html | None = None
        self.on_change: list[Callable[[], None]] = []
        """Called after any step has changed the pupil's record."""
        self._widgets: Widgets = ()
        self._built_for: object = None
        session.watch(self)
        session.sum_up = self.sum_up
        if here := page_session():
            here.follow(self, self.guard(session.look, by_user=False))
            here.follow(self, self.confirm)
        add_pupil_prompt(self, "top" if first else "", self._file_controls)
        self.rebuild()

    def build(self) -> Widgets:
        return ()

    @property
    def record(self) -> Record:
        return self.session.record

    @property
    def result(self) -> Result | None:
        pooling = self.lesson.pooling
        return result_of(self.record, pooling.setup) if pooling else None

    def place(self, question: Question) -> Place:
        return place_of(self.lesson, question, self.record)

    def sum_up(self, record: Record) -> None:
        """For the start page, which reads no lesson, and for whoever opens the file."""
        lesson = self.lesson
        answers = [place_of(lesson, each, record).given for each in lesson.questions]
        waiting = lesson.waiting_step(record)
        at = lesson.steps.index(waiting) + 1 if waiting else 0
        right = sum(each.right for each in answers)
        record.write(STANDING, _("Step, right, questions"), f"{at} {right} {len(answers)}")
        record.summary = tuple(
            _(
                "{marks} Question {number}: {words}",
                marks="".join("✓" if each.right else "✗" for each in given.tries),
                number=number,
                words=shorten(given.question, 70, placeholder="…"),
            )
            for number, given in enumerate(answers, 1)
            if given.tries
        )

    def state(self) -> object:
        """When this changes, the panel is built anew. Another tab may have another lesson."""
        return None

    def rebuild(self) -> None:
        old, self._widgets, self.on_change = self._widgets, (), []
        self.notice.set()
        self.fields.clear()
        self._built_for = self.state()
        self.guard(self._fill, by_user=False)()
        self._update_link()
        self.show(*self._widgets)
        for widget in old:
            # A build may have placed the notice among its own widgets, and that must live on.
            for box in (widget, *descendants(widget)):
                if self.notice in getattr(box, "children", ()):
                    box.children = [child for child in box.children if child is not self.notice]
            if widget is not self.notice:
                discard(widget)

    def catch_up(self) -> None:
        self._update_link()
        if self.state() != self._built_for:
            self.rebuild()
        for update in self.on_change:
            self.guard(update, by_user=False)()

    def follow(self, update: Callable[[], None]) -> None:
        """Call this now, and whenever the record changes."""
        self.on_change.append(update)
        update()

    @contextmanager
    def recording(self) -> Iterator[Record]:
        """The record to write to. If it cannot be saved, this step says so."""
        with self.session.changing() as record:
            yield record
        self.mention_trouble()

    def mention_trouble(self) -> None:
        if self.session.was_damaged and not self.session.prediction:
            self.tell(
                _(
                    "Your earlier answers could not be read, so this lesson starts afresh. They "
                    "are put aside, and not deleted."
                )
            )
        mention_unsaved(self)

    def holds_back(self) -> bool:
        return bool(self.fields and (here := page_session()) and here.outbox.holds_back)

    def keep_typed(self, box: Any, entry: str, stored: Callable[[], str], keep: Action) -> None:
        """Have a text box or options show `stored()`, and call `keep` when the pupil changes it."""
        is_text = not isinstance(box, ipywidgets.RadioButtons)

        def update() -> None:
            if one_line(box.value or "") != (text := stored()):
                with self.quietly():
                    box.value = text if is_text or text in dict(box.options).values() else None

        def typed() -> None:
            with here.typing() if is_text and (here := page_session()) else nullcontext():
                keep()

        self.fields[name := f"{self.record.sheet}-{entry}"] = box
        box.add_class(f"gc-entry-{name}")
        if not is_text:
            box.add_class(f"gc-options-{':'.join(option for _label, option in box.options)}")
        self.follow(update)
        self.watch(box, typed)

    def bot_entry(self, bot: Callable[[], AllIn]) -> Widgets:
        def enter() -> None:
            with self.recording() as record:
                record.write(BOT, _("My bot for the class’s league"), entry_of(bot()))

        def update() -> None:
            entered = bot_in(self.record)
            said = _(
                "✓ Your bot is entered: it banks at {usual}, and goes all in from {mine_from} and "
                "{theirs_from}. You can enter another in its place."
            )
            status.set(said.format(**vars(entered)) if entered else None)

        status = Html(live=True)
        self.follow(update)
        return [row(self.button(_("Enter my bot in the class’s league"), enter), status)]

    def options(self, label: str, choice: Choice) -> ipywidgets.Widget:
        """Its value is an option's id."""
        offered = [(option.label, name) for name, option in choice.options.items()]
        return ipywidgets.RadioButtons(description=label, options=offered, value=None)

    def parts(self, parts: Sequence[Part]) -> Widgets:
        widgets: list[ipywidgets.Widget] = []
        for part in filter(None, parts):
            widgets += part.build(self) if isinstance(part, Figure) else [Html(prose(part))]
        return widgets

    def _fill(self) -> None:
        self._widgets = self.build()

    def _file_controls(self) -> Widgets:
        def receive(about: dict[str, Any], content: bytes | None) -> None:
            self.tell(self.session.bring(checked_content(about, content)))

        self._link = Html()
        self._update_link()
        return [Intake({"upload": _("Load my file")}, self.guard(receive)), self._link]

    def _update_link(self) -> None:
        if self._link and self._link.comm:
            record = self.record
            begun = record.predictions or record.passed or record.written
            self._link.set(download_link(record) if begun else None)


def download_link(record: Record, style: str = "") -> Markup:
    """The file travels inside the link, so it needs no server. silence.js adds unsent text."""
    address = f"data:text/plain;charset=utf-8,{quote(record.as_text())}"
    look = f"gc-answers {style}".strip()
    return tag("a", _("Download my answers"), href=address, download=record.file_name, class_=look)
