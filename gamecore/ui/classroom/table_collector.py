"""What the dice and flick panels share: the list of tables, and the questions about each."""

from functools import partial
from typing import Any

from gamecore.classroom.real_data.reading import SKIP, USE, Place, Query, ValueT
from gamecore.classroom.real_data.uploads import UNCHECKED, Collection, Upload
from gamecore.core.language import _
from gamecore.drawing.markup import Child, tag
from gamecore.drawing.typeset import table
from gamecore.ui.classroom.collector import captioned
from gamecore.ui.classroom.owned_collector import OwnedCollector
from gamecore.ui.classroom.reading_view import account, preview, scrolling, shown_rows
from gamecore.ui.kit.widgets import Html, column, is_visible, row, set_visible

MOST_SETTLED = 8


class TableCollector(OwnedCollector[ValueT]):
    """One table is open at a time: the first with a question, or the latest, or the chosen one."""

    def __init__(self, title: str, example: str) -> None:
        label = _("Copy the cells from a spreadsheet, with their headings, and paste them here")
        super().__init__(title, label, example)
        self._open = 0
        self._replacing = ""
        self._list, self._account, self._preview = Html(style="gc-uploads"), Html(), Html()
        self._cause = Html(live=True)
        self._which = self.dropdown(_("Look at"), [], None, self._choose)
        self._replace = self.button(_("Replace"), self._toggle_replacing)
        self._asking = self.dropdown("", [], None, self._answer_question)
        self._settled = [
            self.dropdown("", [], None, partial(self._change, at)) for at in range(MOST_SETTLED)
        ]
        self._place = self.dropdown(_("One row or column"), [], None, self._name_the_switch)
        self._switch = self.button(_("Leave it out"), self._switch_place)
        self._switcher = row(self._place, self._switch)
        self._card = column(
            self._list,
            row(self._which, self._replace, self.button(_("Remove"), self._remove)),
            self._cause,
            self._asking,
            row(self._preview, self._account, style="gc-top"),
            self.fold(_("Read this table another way"), row(*self._settled), self._switcher),
            style="gc-card gc-tables",
        )
        self._intake_fold = self.fold(_("Paste or upload a table"), self.intake)
        self.tables = column(self._intake_fold, self.notice, self.report, self._card)

    def opened(self, upload: Upload[ValueT]) -> None:
        """Called when the teacher turns to a table."""

    def read(
        self, data: Collection[ValueT], name: str, content: bytes
    ) -> tuple[Collection[ValueT], str]:
        version, self._replacing = self._replacing, ""
        new = data.with_file(name, content, self.batch, version)
        if new is data:
            return data, _("Just this file is in the list already, so it was not added again.")
        self._turn_to(new, new.uploads[-1])
        return new, self._state(new.uploads[-1])

    def needs_mending(self) -> bool:
        return any(each.is_faulty for each in self.real.uploads[-1:])

    def refresh(self, *report: Child) -> None:
        self._replacing = ""
        super().refresh(*report)
        uploads = self.data.uploads
        set_visible(self._card, bool(uploads))
        if uploads:
            rows = ((each.title, self._state(each)) for each in uploads)
            self._list.set(
                scrolling(table((_("Table"), _("What counts")), rows), _("The tables so far"))
            )
            self.offer(self._which, [(u.title, u.number) for u in uploads], self._upload.number)
            self._draw_upload(self._upload)

    @property
    def _upload(self) -> Upload[ValueT]:
        uploads = self.real.uploads
        return next((each for each in uploads if each.number == self._open), uploads[-1])

    def _state(self, upload: Upload[ValueT]) -> str:
        if upload.question:
            return _("Not counted yet: it needs your answer.")
        summary = (
            self.summary(upload.reading.values)
            if upload.reading.values
            else _("Nothing: read this way, it holds no results.")
        )
        if left_out := len(upload.reading.left_out):
            return _(
                "{summary} Rows or columns left out: {count:,}.", summary=summary, count=left_out
            )
        return summary

    def _draw_upload(self, upload: Upload[ValueT]) -> None:
        self.real.reword(upload.reading)
        reading, question = upload.reading, upload.question
        self._replace.description = _("Replace")
        stored = _(
            "This table was saved earlier, and may have counted differently then. Please check it."
        )
        causes = stored if upload.version == UNCHECKED else "", question and question.cause
        self._cause.set(tag("p", cause, class_="gc-advice") for cause in causes if cause)
        self._account.set(None if reading.question else account(reading))
        self._preview.set(preview(reading))
        self._pose(self._asking, question)
        settled = list(reading.settled.values())
        for at, menu in enumerate(self._settled):
            self._pose(menu, settled[at] if at < len(settled) else None)
        places = [Place(each.number) for each in shown_rows(reading)]
        places = [*filter(reading.can_switch, places), *sorted(reading.counted_columns)]
        chosen = self._place.value if self._place.value in places else next(iter(places), None)
        self.offer(self._place, [(place.name, place) for place in places], chosen)
        set_visible(self._switcher, bool(places) and not reading.question)
        self._name_the_switch()

    def _pose(self, menu: Any, question: Query | None) -> None:
        set_visible(menu, question is not None)
        if question:
            menu.description = question.label
            options = [(wording, answer) for answer, wording in question.options.items()]
            unanswered = [(_("Choose…"), "")] * (question.answer is None)
            self.offer(menu, [*unanswered, *options], question.answer or "")

    def _turn_to(self, data: Collection[ValueT], upload: Upload[ValueT]) -> None:
        """Or, if that one is settled, to the next that waits for an answer."""
        waiting = (each for each in (upload, *data.uploads) if each.question)
        self._open = next(waiting, upload).number
        self.opened(upload)

    def _pick(self, key: str | Place, answer: str, move_on: bool = False) -> None:
        number = self._upload.number
        new = self.real.with_pick(self._upload, key, answer)
        upload = next(each for each in new.uploads if each.number == number)
        self._turn_to(new, upload)
        if not move_on:
            self._open = number
        self.keep(new, captioned(upload.title, self._state(upload)))

    def _answer_question(self) -> None:
        if (question := self._upload.question) and self._asking.value:
            self._pick(question.key, self._asking.value, move_on=True)

    def _change(self, at: int) -> None:
        self._pick(list(self._upload.reading.settled)[at], self._settled[at].value)

    def _name_the_switch(self) -> None:
        used = self._place.value in self._upload.reading.used
        self._switch.description = _("Leave it out") if used else _("Count it")

    def _switch_place(self) -> None:
        place = self._place.value
        self._pick(place, SKIP if place in self._upload.reading.used else USE)

    def _choose(self) -> None:
        self._open = self._which.value
        self.opened(self._upload)
        self.refresh()

    def _toggle_replacing(self) -> None:
        if self._replacing:
            self.refresh()
            return
        self._replacing = str(self._upload.number)
        self._replace.description = _("Do not replace")
        advice = _("The next table that you paste or upload replaces “{name}”.")
        self.report.set(tag("p", advice.format(name=self._upload.title), class_="gc-advice"))
        button, content = self._intake_fold.children
        if not is_visible(content):
            button.click()

    def _remove(self) -> None:
        upload = self._upload
        rest = self.real.without(upload)
        if rest.uploads:
            self._turn_to(rest, rest.uploads[-1])
        self.keep(rest, _("“{name}” is removed. Undo brings it back.", name=upload.title))
