"""The workbench: which game is on show, its four pages, and what the class is playing."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from gamecore.classroom.host import host
from gamecore.classroom.inventions import class_game
from gamecore.classroom.inventions.invention import Invention, Part, Prize
from gamecore.classroom.inventions.links import game_in
from gamecore.classroom.inventions.wording import in_full, rules_in_words
from gamecore.classroom.storage.store import loaded
from gamecore.core.language import _
from gamecore.drawing.device_pictures import devices_at_rest
from gamecore.drawing.markup import Child
from gamecore.drawing.prose import heading, prose
from gamecore.ui.inventing.editor import Editor
from gamecore.ui.inventing.playing import ByHand, Fairness
from gamecore.ui.inventing.shelf import Shelf
from gamecore.ui.inventing.with_class import WithClass
from gamecore.ui.kit.confirming import Confirming
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, column, row, set_style, set_visible
from gamecore.ui.session.autosave import Autosave, Data
from gamecore.ui.session.page_session import page_session
from gamecore.ui.session.pupil_prompt import add_pupil_prompt

BUILD, PLAY, FAIR, SHARE = range(4)


class Workbench(Panel):
    def __init__(self, examples: Sequence[tuple[Invention, str]]) -> None:
        """Each example has its story."""
        super().__init__(_("Invent a game"), style="gc-lesson gc-workbench")
        self._examples = {f"example {at}": each for at, each in enumerate(examples)}
        self.shelf, self.game, self._page = Shelf(), examples[0][0], PLAY
        self._pages: dict[int, Any] = {}
        self._menu = self.dropdown(_("Game"), [], None, lambda: self.put_on_show(self._menu.value))
        self._delete = self.button(_("Delete it"), self._ask_to_delete, style="gc-quiet")
        self._confirming = Confirming(self, self.changed)
        names = _("1. Build"), _("2. Play"), _("3. Is it fair?"), _("4. Share")
        self._tabs = [
            self.button(name, partial(self._turn_to, at)) for at, name in enumerate(names)
        ]
        self._about, self._body = Html(style="gc-card"), column()
        self._class = WithClass(self)
        new = self.button(_("A new game"), self._begin, style="gc-once")
        self.show(
            row(self._menu, new, self._delete),
            self._confirming,
            self._class.news,
            row(*self._tabs, style="gc-tabs"),
            self._about,
            self._class.offering,
            self.notice,
            self._body,
            self._class.results,
        )
        add_pupil_prompt(self, "top")
        self._autosave = Autosave(
            self,
            class_game.WORKBENCH,
            lambda: self.shelf.as_data(),
            self._load,
            greet=self._greet,
        )
        self.draw()
        self.guard(self._autosave.follow, by_user=False)()
        self.on_wake.append(self.draw)  # Only now is the page's address known.
        if here := page_session():
            here.follow(self, self.guard(self._class.look, by_user=False))
            self.guard(self._class.look, by_user=False)()

    def when_saved(self) -> Child:
        return [
            (heading(game.name), devices_at_rest(game.experiment), rules_in_words(game))
            for game, __ in self._examples.values()
        ]

    def put_on_show(self, shown: str) -> None:
        self.shelf.shown = shown
        self.changed()

    def changed(self) -> None:
        self._autosave.save()
        self.draw()

    def draw(self) -> None:
        games = {
            key: (_("Example: {name}", name=game.name), game)
            for key, (game, __) in self._examples.items()
        }
        for at, game in enumerate(self.shelf.games):
            games[f"mine {at}"] = _("My game {number}: {name}", number=at + 1, name=game.name), game
        games |= self._class.games
        self.shown = shown = self.shelf.shown if self.shelf.shown in games else next(iter(games))
        self.offer(self._menu, [(name, key) for key, (name, __) in games.items()], shown)
        self.game = games[shown][1]
        story = prose(self._examples[shown][1]) if shown in self._examples else None
        rules = in_full(self.game) if self._page in (FAIR, SHARE) else rules_in_words(self.game)
        self._about.set(heading(self.game.name), story, rules)
        set_visible(self._delete, shown.startswith("mine"))
        if self._page not in self._pages:
            self._pages[self._page] = self._made(self._page)
            self._body.children = [*self._pages.values()]
        set_style(self._about, "gc-last", self._page == BUILD)  # Or the controls would jump.
        for at, tab in enumerate(self._tabs):
            set_style(tab, "gc-current", at == self._page)
        for at, page in self._pages.items():
            set_visible(page, at == self._page)
        self._pages[self._page].draw(self.shelf, self.game)
        self._class.draw(sharing=self._page == SHARE, playing=self._page in (PLAY, FAIR))

    def _made(self, page: int) -> Any:
        if page == SHARE:
            from gamecore.ui.inventing.sharing import Sharing  # It brings the teacher's sheets.

            return Sharing(self, self._take)
        return (
            Editor(self, self._edited)
            if page == BUILD
            else (ByHand if page == PLAY else Fairness)(self, self.changed)
        )

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.draw()

    def _edited(self, game: Invention) -> None:
        self.shelf.change(game)
        self.changed()

    def _begin(self) -> None:
        self.shelf.add(Invention(_("My game"), (Part(),), (Prize(number=5, pays=3),)))
        self._page = BUILD
        self.changed()

    def _take(self, game: Invention) -> None:
        self.shelf.add(game)
        self._page = PLAY
        self.changed()

    def _greet(self) -> None:
        self.guard(self._join_shelves, by_user=False)()
        self._obey_link()

    def _join_shelves(self) -> None:
        """A pupil who was merged with another has both their shelves."""
        if (here := page_session()) and here.pupil:
            for name in here.store.listing(owner := here.pupil.key):
                if re.fullmatch(f"{class_game.WORKBENCH}~[0-9]+", name):
                    self.shelf.join(loaded(here.outbox.read(owner, name) or b"", Shelf.from_data))
                    self.changed()
                    here.outbox.write(owner, name, None)

    def _obey_link(self) -> None:
        """Once, or a reload would bring back a game that has been changed or deleted since."""
        if game := game_in(host().query):
            self._take(game)
            self.add_class("gc-off-link")

    def _ask_to_delete(self) -> None:
        question = _("Delete “{name}” for good?", name=self.game.name)
        self._confirming.ask(
            question, _("Yes, delete it"), partial(lambda game: self.shelf.delete(game), self.game)
        )

    def _load(self, data: Data) -> None:
        self.shelf = Shelf.from_data(data)
        self.guard(self.draw, by_user=False)()  # What cannot be drawn is not damaged.
