"""A menu for each column of a table, in which the teacher says what that column holds."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from gamecore.classroom.real_data.cells import short
from gamecore.classroom.real_data.queries import Place, Query, Roles, as_answer
from gamecore.classroom.real_data.tables import Table
from gamecore.core.language import _
from gamecore.ui.classroom.reading_view import shown_columns
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Box, row, set_visible


class Menus(Box):
    """A menu for each of any number of questions."""

    def __init__(self, panel: Panel, answered: Callable[[Any, str], None]) -> None:
        super().__init__(style="gc-row")
        self._panel, self._answered = panel, answered
        self._asked: list[Query] = []

    def pose(self, questions: Iterable[Query]) -> None:
        self._asked = list(questions)
        for at in range(len(self.children), len(self._asked)):
            self.children += (self._panel.dropdown("", [], None, partial(self._answer, at)),)
        for at, menu in enumerate(self.children):
            set_visible(menu, at < len(self._asked))
        for menu, question in zip(self.children, self._asked, strict=False):
            unanswered = [(_("Choose…"), "")] if question.answer is None else []
            options = [(wording, answer) for answer, wording in question.options.items()]
            self._panel.offer(menu, [*unanswered, *options], question.answer or "")
            menu.description = question.label

    def _answer(self, at: int) -> None:
        self._answered(self._asked[at].key, self.children[at].value)


class ColumnPicker(Box):
    """Nothing changes until she presses its button, so a half-made choice never counts."""

    def __init__(
        self, panel: Panel, meanings: Mapping[str, str], picked: Callable[[str], None]
    ) -> None:
        self._meanings = {"": _("Not used"), **meanings}
        self._table: Table[Any] = Table({})
        self._roles: Roles = {}
        self._last = -1
        self._menus = Menus(panel, self._choose)
        self._so_on = panel.button(_("And so on, for the next columns"), self._go_on)
        done = panel.button(
            _("Read it this way"), lambda: picked(as_answer(self._roles)), style="gc-primary"
        )
        self._menus.add_class("gc-columns")
        super().__init__(self._menus, row(self._so_on, done), style="gc-column")

    def offer(self, table: Table[Any]) -> None:
        if table is not self._table:
            self._table, self._roles, self._last = table, dict(table.roles), -1
            self._draw()

    def _draw(self) -> None:
        def question(at: int) -> Query:
            column, heading = Place(at, True).name, short(self._table.top.cell(at), 20)
            label = _("{place}: {name}", place=column, name=heading) if heading else column
            return Query(str(at), label, self._meanings, answer=self._roles.get(at, ""))

        self._menus.pose(map(question, shown_columns(self._table)))
        role = self._roles.get(self._last, "")
        can_repeat = role.isdigit() or role in ("roll", "count", "counts")
        set_visible(self._so_on, can_repeat and self._last + 1 in self._table.numeric)

    def _choose(self, column: str, role: str) -> None:
        self._last = int(column)
        self._roles[self._last] = role
        self._draw()

    def _go_on(self) -> None:
        """Up to the first column without numbers. A face is followed by the next face."""
        role = self._roles.get(self._last, "")
        while self._last + 1 in self._table.numeric:
            role = str(int(role) + 1) if role.isdigit() else role
            self._last += 1
            self._roles[self._last] = role if role in self._meanings else ""
        self._draw()
