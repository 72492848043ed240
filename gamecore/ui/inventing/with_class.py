"""The workbench in the app: a pupil offers a game, the teacher sends one, and the plays pool."""

import zlib
from typing import TYPE_CHECKING

from gamecore.classroom.inventions.class_game import (
    ClassGame,
    class_game,
    class_results,
    offered,
    send,
)
from gamecore.classroom.inventions.invention import Invention
from gamecore.classroom.inventions.plays import key_of
from gamecore.classroom.school.classes import SchoolClass
from gamecore.core.language import _
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import fill, note
from gamecore.ui.kit.widgets import Html, row, set_visible
from gamecore.ui.session.page_session import page_session

if TYPE_CHECKING:
    from gamecore.ui.inventing.panel import Workbench


class WithClass:
    """No pupil's words reach the class unless the teacher has seen them and sent them."""

    def __init__(self, bench: "Workbench") -> None:
        self._bench, self._here = bench, page_session()
        self._leads = bool(self._here and self._here.host.role == "teacher")
        self._class: SchoolClass | None = None
        self._sent: ClassGame | None = None
        self._offers: dict[str, tuple[str, Invention]] = {}
        self._said, self.results = Html(live=True), Html(style="gc-card")
        self._open = bench.button(
            _("Open it"), lambda: bench.put_on_show("class"), style="gc-primary gc-once"
        )
        self._send = bench.button(
            _("Send this game to the class"), self._send_shown, style="gc-once"
        )
        self._take_back = bench.button(
            _("Take it back"), self._take_sent_back, style="gc-quiet gc-once"
        )
        self._offer = bench.button(
            _("Offer this game to my teacher, for the class"), self._offer_shown, style="gc-once"
        )
        self.news = row(self._said, self._open, self._take_back, self._send)
        self._offered = Html(live=True)
        self.offering = row(self._offer, self._offered)

    @property
    def games(self) -> dict[str, tuple[str, Invention]]:
        """For the menu."""
        game = self._sent and self._sent.game
        sent = {"class": (_("The class’s game: {name}", name=game.name), game)} if game else {}
        return sent | self._offers

    def look(self) -> None:
        if not (here := self._here) or here.host.role not in ("pupil", "teacher"):
            return
        with here.store.transaction(writing=False):
            group = here.classes.current() if self._leads else here.school_class
            sent = class_game(here.store, group.key) if group else None
            games = offered(here.store, group.key) if group and self._leads else {}
            names = {key: pupil.called for key in games if (pupil := here.classes.pupils.get(key))}
        offers = {
            f"offer {key} {zlib.crc32(repr(game).encode())}": (
                _("From {pupil}: {name}", pupil=names[key], name=game.name),
                game,
            )
            for key, game in games.items()
        }
        if (group, sent, offers) != (self._class, self._sent, self._offers):
            self._class, self._sent, self._offers = group, sent, offers
            self._bench.draw()

    def draw(self, sharing: bool, playing: bool) -> None:
        game, sent, shelf = self._bench.game, self._sent, self._bench.shelf
        is_shown = bool(sent and key_of(sent.game) == key_of(game))
        said = []
        if sent and self._class:
            words = (
                _("{class_name} is playing **{name}**.")
                if self._leads
                else _("Your class is playing **{name}**.")
            )
            said.append(fill(words, class_name=self._class.called, name=sent.game.name))
        if self._offers:
            said.append(
                note(
                    _(
                        "Games that pupils have offered, in the menu above: {count}",
                        count=len(self._offers),
                    )
                )
            )
        seen = _("✓ Your teacher can now see this game, and may send it to the class.")
        self._offered.set(seen if shelf.offered == game else None)
        self._said.set(said)
        set_visible(self._open, bool(sent) and not is_shown)
        set_visible(self._take_back, self._leads and bool(sent))
        set_visible(
            self._send, bool(self._leads and self._class and (not sent or sent.game != game))
        )
        set_visible(self.offering, bool(sharing and self._class and not self._leads))
        set_visible(self._offer, shelf.offered != game)
        left_out = note(_("Runs of 10,000 are left out here."))
        self.results.set(
            (heading(_("The whole class")), class_results(sent), left_out)
            if sent and is_shown and playing and (self._leads or shelf.plays_of(game).guess)
            else None
        )

    def _send_shown(self) -> None:
        kind, pupil, *__ = [*self._bench.shown.split(), ""]
        if self._here and self._class:
            send(
                self._here.store,
                self._class.key,
                self._bench.game,
                pupil if kind == "offer" else "",
            )
            self.look()
            self._bench.put_on_show("class")

    def _take_sent_back(self) -> None:
        if self._here and self._class:
            send(self._here.store, self._class.key, None)
            self.look()

    def _offer_shown(self) -> None:
        self._bench.shelf.offered = self._bench.game
        self._bench.changed()
