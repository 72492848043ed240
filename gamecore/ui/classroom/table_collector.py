"""What the dice and flick panels share: the list of tables, and the questions about each."""

from functools import partial

from gamecore.classroom.real_data.queries import COLUMNS, SKIP, USE, Place
from gamecore.classroom.real_data.tables import LeftOut, ValueT
from gamecore.classroom.real_data.uploads import UNCHECKED, Collection, Upload
from gamecore.core.language import _
from gamecore.drawing.markup import Child, tag
from gamecore.drawing.typeset import table
from gamecore.ui.classroom.collector import captioned
from gamecore.ui.classroom.column_picker import ColumnPicker, Menus
from gamecore.ui.classroom.owned_collector import OwnedCollector
from gamecore.ui.classroom.reading_view import account, preview, scrolling, shown_rows
from gamecore.ui.kit.widgets import Html, column, row, set_visible

_NO_DATA = (LeftOut.ABOVE, LeftOut.HEADINGS, LeftOut.NO_RESULTS)


class TableCollector(OwnedCollector[ValueT]):
    """One table is open at a time: the first with a question, or the latest, or the chosen one."""

    def __init__(self, title: str, example: str) -> None:
        label = _("Copy the cells from a spreadsheet, with their headings, and paste them here")
        super().__init__(title, label, example)
        self._open = 0
        self._list, self._account, self._preview = Html(style="gc-uploads"), Html(), Html()
        self._cause = Html(live=True)
        self._which = self.dropdown(_("Look at"), [], None, self._choose)
        self._asking = Menus(self, partial(self._pick, move_on=True))
        self._settled = Menus(self, self._pick)
        meanings = self._empty.kind.meanings()
        self._picker = ColumnPicker(self, meanings, partial(self._pick, COLUMNS))
        self._place = self.dropdown(_("One row or column"), [], None, self._name_the_switch)
        self._switch = self.button(_("Leave it out"), self._switch_place)
        self._switcher = row(self._place, self._switch)
        self._other_way = self.fold(
            _("Read this table another way"), self._settled, self._picker, self._switcher
        )
        self._card = column(
            self._list,
            row(self._which, self.button(_("Remove"), self._remove)),
            self._cause,
            self._asking,
            row(self._preview, self._account, style="gc-top"),
            self._other_way,
            style="gc-card gc-tables",
        )
        intake = self.fold(_("Paste or upload a table"), self.intake)
        self.tables = column(intake, self.notice, self.report, self._card)

    def opened(self, upload: Upload[ValueT]) -> None:
        """Called when the teacher turns to a table."""

    def read(
        self, data: Collection[ValueT], name: str, content: bytes
    ) -> tuple[Collection[ValueT], str]:
        new = data.with_file(name, content)
        if new is data:
            return data, _("Just this file is in the list already, so it was not added again.")
        self._turn_to(new, new.uploads[-1])
        return new, self._state(new.uploads[-1])

    def needs_mending(self) -> bool:
        questions = (each.table.question for each in self.real.uploads[-1:])
        return any(each and SKIP in each.options and USE not in each.options for each in questions)

    def refresh(self, *report: Child) -> None:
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
        unchosen = (each for each in uploads if each.is_waiting)
        return next((u for u in uploads if u.number == self._open), next(unchosen, uploads[-1]))

    def _state(self, upload: Upload[ValueT]) -> str:
        if upload.is_waiting:
            return _("Not counted yet: it needs your answer.")
        if not upload.values:
            return _("Nothing: read this way, it holds no results.")
        summary, left_out = self.summary(upload.values), len(upload.table.left_out)
        more = _("{summary} Rows or columns left out: {count:,}.", summary=summary, count=left_out)
        return more if left_out and upload.values == upload.table.values else summary

    def _draw_upload(self, upload: Upload[ValueT]) -> None:
        read, question = upload.table, self.real.question(upload)
        is_outdated = bool(upload.values) and upload.values != read.values
        wants_columns = bool(question and question.key == COLUMNS)
        unchecked = _(
            "This table was saved earlier, and may have counted differently then. Please check it."
        )
        outdated = _(
            "This table counts as it did when it was saved. It would be read differently today, "
            "so check it if you change anything."
        )
        causes = (
            unchecked if upload.status == UNCHECKED else outdated if is_outdated else "",
            question.cause if question else "",
            _("Say below what each column holds.") if wants_columns else "",
        )
        said = " ".join(filter(None, causes))
        self._cause.set(tag("p", said, class_="gc-advice") if said else None)
        self._asking.pose([question] if question and question.options else [])
        self._preview.set(preview(read, marked=not is_outdated))
        self._account.set(None if read.question or is_outdated else account(read))
        self._settled.pose(read.settled.values())
        self._picker.offer(read)
        set_visible(self._picker, bool(read.rows))
        set_visible(self._other_way.button, not wants_columns)
        set_visible(self._other_way.content, wants_columns or self._other_way.is_open)
        self._draw_switcher(upload)

    def _draw_switcher(self, upload: Upload[ValueT]) -> None:
        read = upload.table
        rows = (Place(each.number) for each in shown_rows(read) if each.number > read.top.number)
        places = [place for place in rows if read.left_out.get(place) not in _NO_DATA]
        places += [place for place in read.left_out if place.is_column]
        self.offer(self._place, [(place.name, place) for place in places])
        set_visible(self._switcher, bool(places and not read.question))
        self._name_the_switch()

    def _turn_to(self, data: Collection[ValueT], upload: Upload[ValueT]) -> None:
        """Or, if that one is settled, to the next that waits for an answer."""
        self._open = next((u for u in (upload, *data.uploads) if u.is_waiting), upload).number
        self.opened(upload)

    def _pick(self, key: str | Place, answer: str, move_on: bool = False) -> None:
        number = self._upload.number
        new = self.real.with_pick(self._upload, key, answer)
        upload = next(each for each in new.uploads if each.number == number)
        self._turn_to(new, upload)
        if not move_on:
            self._open = number
        self.keep(new, captioned(upload.title, self._state(upload)))

    def _name_the_switch(self) -> None:
        is_out = self._place.value in self._upload.table.left_out
        self._switch.description = _("Count it") if is_out else _("Leave it out")

    def _switch_place(self) -> None:
        place = self._place.value
        self._pick(place, USE if place in self._upload.table.left_out else SKIP)

    def _choose(self) -> None:
        self._open = self._which.value
        self.opened(self._upload)
        self.refresh()

    def _remove(self) -> None:
        upload, self._open = self._upload, 0
        said = _("“{name}” is removed. Undo brings it back.", name=upload.title)
        self.keep(self.real.without(upload), said)
