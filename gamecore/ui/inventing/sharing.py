"""The ways out of the workbench: a link, the class, Python, and paper."""

from collections.abc import Callable

from gamecore.classroom.inventions.invention import Invention
from gamecore.classroom.inventions.links import game_in, query_of
from gamecore.classroom.inventions.wording import as_python
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import note
from gamecore.ui.games.links import copy_button, sharing
from gamecore.ui.kit.notebook_cell import in_app
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Box, Html, row
from gamecore.ui.teacher.sheets.project import project_sheets


class Sharing(Box):
    def __init__(self, panel: Panel, opened: Callable[[Invention], None]) -> None:
        self._panel, self._opened, self._link, self._python = panel, opened, Html(), Html()
        self._pasted = panel.text_box(_("Paste a game’s link"))
        sheets = project_sheets()
        super().__init__(
            Html(heading(_("As a link"))),
            self._link,
            row(self._pasted, panel.button(_("Open it"), self._open, style="gc-submit")),
            Html(heading(_("In Python"))),
            self._python,
            Html(
                (
                    heading(_("On paper")),
                    tag("p", sheets.link(_("Download the brief, the report and the rubric"))),
                )
                if sheets
                else None
            ),
            style="gc-column",
        )

    def draw(self, _shelf: object, game: Invention) -> None:
        query, address = query_of(game), self._panel.address
        if in_app() and address:
            self._link.set(
                sharing(
                    f"{address}?{query}",
                    _("This link opens a copy of the game. It holds no plays."),
                )
            )
        else:
            how = note(
                _(
                    "Pass this text on. Whoever pastes it into the box below gets a copy of "
                    "the game."
                )
            )
            self._link.set(_to_copy(query, "gc-wrapped"), how)
        in_lesson = _("In a lesson, end with this line instead:")
        self._python.set(
            _to_copy(f"{as_python(game)}\n# {in_lesson} lesson.pool(game, score=gain)")
        )

    def _open(self) -> None:
        if not (game := game_in(self._pasted.value.strip())):
            raise GameError(_("There is no game in this. A game’s link has “game=” in it."))
        self._opened(game)
        self._pasted.value = ""


def _to_copy(text: str, style: str | None = None) -> Markup:
    shown = tag("pre", text, translate="no", class_=style, tabindex=0)
    return tag("div", shown, copy_button(), class_="gc-copying")
