"""Whose dice or flicks are on the page: a pupil's own, or a class's with those of its pupils."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gamecore.classroom.files.decoding import FileError
from gamecore.classroom.real_data import stored_tables
from gamecore.classroom.real_data.stored_tables import (
    EMPTY,
    Data,
    entries_of,
    join_pieces,
    pieces_of,
)
from gamecore.classroom.real_data.tables import ValueT
from gamecore.classroom.real_data.uploads import Collection
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.storage.store import StoreError
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.drawing.typeset import fill, note, table
from gamecore.ui.classroom.collector import Collector
from gamecore.ui.kit.widgets import Html, column, row, set_visible
from gamecore.ui.session.page_session import PageSession, page_session
from gamecore.ui.session.pupil_prompt import add_pupil_prompt

OWN = "own"
"""In place of a class's key: whoever is at the device."""
MOST_OF_A_PUPIL = 10**6
"""Rolls or flicks. One pupil's joke must not take the class's sums past what can be held."""
Entered = tuple[object, str, list[Any] | None]
"""A pupil's stamps, made-up name and values. Those are None if they cannot count."""


class OwnedCollector(Collector[Collection[ValueT]]):
    def __init__(self, title: str, paste_label: str, example: str) -> None:
        self._piece = self.file_name.removesuffix(".csv")
        super().__init__(title, EMPTY[self._piece], paste_label, example)
        self._here, self._shown, self._is_chosen = page_session(), "", False
        self._owner, self._exists = "", False
        self._drawn: tuple[object, ...] = (None,)
        self._pupils: dict[str, Entered] = {}
        self._whose = self.dropdown(_("Whose results are these?"), [], None, self._choose_owner)
        self._said, self._count, self._amounts, self._body = Html(), Html(), Html(), column()
        self._pupil = self.dropdown(_("Pupil"), [], None, self._draw_pupils)
        self._ignore = self.button("", self._switch_pupil)
        who = self.fold(_("Who entered how much"), self._amounts, row(self._pupil, self._ignore))
        self.from_pupils = column(self._count, who)

    @abstractmethod
    def summary(self, values: Sequence[ValueT]) -> str:
        """How much there is in these values."""

    @abstractmethod
    def amount(self, value: ValueT) -> int:
        """Its rolls or flicks."""

    def signed(self, value: ValueT, pupil: str) -> ValueT:
        """A pupil's entry as it goes into the class's file."""
        return value

    def turned(self) -> None:
        """Called when another class's or pupil's entries have come on show."""

    @property
    def real(self) -> Collection[ValueT]:
        entered = {key: values for key, (_stamps, _name, values) in self._pupils.items() if values}
        return replace(super().real, pupils=entered)

    def as_data(self, data: Collection[ValueT]) -> Data:
        return stored_tables.as_data(data)

    def from_data(self, stored: Data) -> Collection[ValueT]:
        return stored_tables.from_data(replace(self._empty, pupils=self.real.pupils), stored)

    def begin(self, owner: Callable[[], str | None] | None = None) -> None:
        if not (here := self._here):
            super().begin()
            self.turned()
            return
        self._heading, self._body.children = row(self._whose, self._said), self.content
        self.show(self._heading, self._body)
        if here.host.role != "teacher":
            add_pupil_prompt(self, "bottom")
        here.follow(self, self.guard(self._draw_news, by_user=False))
        super().begin(lambda: self._look(here))

    def follow_store(self) -> None:
        super().follow_store()
        self.guard(self._draw_news, by_user=False)()

    def refresh(self, *report: Any) -> None:
        super().refresh(*report)
        self._draw_pupils()
        self.clear.disabled |= not (self.real.tapped or self.real.uploads)

    def start_again(self) -> None:
        said = _("Your own entries are cleared, and the pupils' stay. Undo brings yours back.")
        if self._pupils:
            self.keep(replace(self._empty, ignored=self.real.ignored), said)
        else:
            super().start_again()

    def _look(self, here: PageSession) -> str:
        """Whose piece is to be on show. Called each second, before that piece is read."""
        try:
            self._find_owner(here)
        except StoreError as error:
            self._said.set(str(error))
        return self._owner

    def _find_owner(self, here: PageSession) -> None:
        role, pupil = here.host.role, here.pupil
        if role == "teacher" and not self._shown:
            here.classes.current_or_first()
        with here.store.transaction(writing=False):
            names = {c.key: c.called for c in here.classes.all()} if role in ("", "teacher") else {}
            # It follows her pick, but never leaves a deleted class: a late tap would go astray.
            if not self._shown or (self._shown in names and not self._is_chosen):
                self._shown = next(iter(names), OWN)
            members = here.classes.pupils.of_class(self._shown) if self._shown in names else []
            entries = {each.key: self._entries(here, each) for each in members}
            owner = self._shown if self._shown != OWN else pupil.key if pupil else ""
            pieces = pieces_of(here.store, owner, self._piece)
            has_own = pupil and names and pieces_of(here.store, pupil.key, self._piece)
        self._owner = owner
        self._pupils = {key: each for key, each in entries.items() if each[2] != []}
        if pupil and role != "teacher":
            names[OWN] = pupil.called
        self._name_owner(names, bool(has_own))
        if here.outbox.is_empty and pieces.keys() - {self._piece}:
            with suppress(GameError):  # They stay as they are.
                join_pieces(here.store, owner, self._piece)
                here.outbox.sync()

    def _entries(self, here: PageSession, pupil: Pupil) -> Entered:
        stamps, known = pieces_of(here.store, pupil.key, self._piece), self._pupils.get(pupil.key)
        if known and known[:2] == (stamps, pupil.called):
            return known
        with suppress(FileError):
            values = entries_of(here.store, pupil.key, self._piece).values if stamps else []
            if sum(map(self.amount, values)) <= MOST_OF_A_PUPIL:
                return stamps, pupil.called, [self.signed(each, pupil.called) for each in values]
        return stamps, pupil.called, None

    def _name_owner(self, names: dict[str, str], has_own: bool) -> None:
        if self._shown == OWN:
            self._said.set()
        elif self._shown in names:
            own = _("What {name} has entered is under that name in the menu.")
            belong = fill(_("These results belong to **{name}**."), name=names[self._shown])
            self._said.set(belong, note(own.format(name=names[OWN])) if has_own else None)
        else:
            self._said.set(_("This pupil or class has been deleted."))
        options = {self._shown: _("Choose…")} | names
        self.offer(self._whose, sorted((name, key) for key, name in options.items()), self._shown)
        set_visible(self._whose, len(options) > 1)
        set_visible(self._heading, len(options) > 1 or self._shown != OWN)
        self._exists = self._shown in names

    def _draw_news(self) -> None:
        """Without `refresh`, which would interrupt what she is doing."""
        is_loaded = self._autosave.piece == (self._owner, self._piece)
        set_visible(self._body, is_loaded and self._exists)
        if is_loaded and (state := (self._owner, self._pupils)) != self._drawn:
            if self._owner != self._drawn[0]:
                self.sample = None
                self.intake.clear()
                self.turned()
                self.refresh()
            else:
                self.draw()
                self._draw_pupils()
                self.offer_csv()
            self._drawn = state

    def _draw_pupils(self) -> None:
        ignored, rows = self.real.ignored, []
        for key, (_stamps, name, values) in self._pupils.items():
            amount = self.summary(values) if values else _("Damaged, or too many to be real.")
            rows.append((name, amount, _("No") if key in ignored or not values else _("Yes")))
        self._amounts.set(table((_("Pupil"), _("Entered"), _("Counted")), rows))
        said = _("Pupils who have entered results: {entered}. Counted here: {counted}.")
        counted = len(self.real.pupils.keys() - ignored)
        self._count.set(said.format(counted=counted, entered=len(rows)))
        options = [(each[1], key) for key, each in self._pupils.items()]
        self.offer(self._pupil, options)
        is_out = self._pupil.value in ignored
        self._ignore.description = _("Count these entries") if is_out else _("Leave these out")
        set_visible(self.from_pupils, bool(rows) and self.sample is None)

    def _choose_owner(self) -> None:
        self._shown, self._is_chosen, self._owner = self._whose.value, True, ""
        self.follow_store()

    def _switch_pupil(self) -> None:
        if key := self._pupil.value:
            self.keep(replace(self.real, ignored=self.real.ignored ^ {key}))
