"""Who sits where: a name and a person or bot for each seat."""

from collections.abc import Callable, Sequence

from gamecore.core.errors import OptionError, shown
from gamecore.core.language import _
from gamecore.simulation.game import AnyRules
from gamecore.simulation.referee import Bot, checked_bot
from gamecore.ui.games.match import Seat
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.widgets import column, row, set_visible

MAX_NAME_LENGTH = 20
BotMakers = Sequence[tuple[str, Callable[[int], Bot]]]
"""Labels, each with a function from a seed to a bot. The first is the usual opponent."""
PERSON, USUAL_BOT = 0, 1
"""Places in a seat's menu."""


def player(seat: int) -> str:
    return _("Player {number}", number=seat + 1)


def checked_seats(seats: Sequence[str | Bot] | None, rules: AnyRules) -> Sequence[str | Bot]:
    if seats is None:
        return [""]
    if len(seats) != rules.players:
        message = _("seats must be a list of {players} names or bots, one per seat, not {given}.")
        raise OptionError(message.format(players=rules.players, given=shown(seats)))
    return [seat if isinstance(seat, str) else checked_bot(seat, rules) for seat in seats]


class SeatControls:
    def __init__(
        self,
        panel: Panel,
        given: Sequence[str | Bot],
        makers: BotMakers,
        seed: int,
        changed: Action,
    ) -> None:
        self._panel, self._given, self._makers = panel, given, makers
        self._seed, self._changed = seed, changed
        self._bots: list[list[Bot | None]] = []
        self.widget = column()

    def read(self, players: int) -> list[Seat]:
        """The seats for so many players. A row is made when it is first needed."""
        while len(self._bots) < players:
            self._add_row(len(self._bots))
        seats = []
        for at, line in enumerate(self.widget.children):
            set_visible(line, at < players)
            name, kind = line.children
            bot = self._bots[at][kind.value]
            name.placeholder = _("Robo {number}", number=at + 1) if bot else player(at)
            seats.append(Seat(name.value.strip()[:MAX_NAME_LENGTH] or name.placeholder, bot))
        return seats

    def seat_everyone(self, players: int, *, with_friends: bool) -> None:
        """People in all seats, or else bots beside the first, unless some bot is there already."""
        menus = [line.children[1] for line in self.widget.children]
        if with_friends or all(menu.value == PERSON for menu in menus[:players]):
            with self._panel.quietly():
                for at, menu in enumerate(menus):
                    menu.value = USUAL_BOT if at and not with_friends else PERSON

    def dump(self) -> list[tuple[str, int]]:
        return [(line.children[0].value, line.children[1].value) for line in self.widget.children]

    def load(self, seats: Sequence[tuple[str, int]]) -> None:
        """A row that has been added since is emptied, for it may hold another pupil's names."""
        self.read(len(seats))
        with self._panel.quietly():
            for at, line in enumerate(self.widget.children):
                name, kind = line.children
                name.value, chosen = seats[at] if at < len(seats) else ("", USUAL_BOT)
                kind.value = chosen if chosen in range(len(self._bots[at])) else USUAL_BOT

    def _add_row(self, seat: int) -> None:
        bots: list[tuple[str, Bot | None]] = [(_("A person"), None)]
        bots += [(label, make(self._seed + seat)) for label, make in self._makers]
        given = self._given[seat] if seat < len(self._given) else None
        among_friends = seat > len(self._given) == 1 and {k for _n, k in self.dump()} == {PERSON}
        chosen = PERSON if among_friends else USUAL_BOT
        name = self._panel.text_box(_("Name {number}", number=seat + 1), self._changed)
        if isinstance(given, str):
            chosen = PERSON
            with self._panel.quietly():
                name.value = given
        elif given:
            chosen = len(bots)
            bots.append((_("The bot from this cell"), given))
        places = [(label, at) for at, (label, _bot) in enumerate(bots)]
        menu = self._panel.dropdown(_("played by"), places, chosen, self._changed)
        self._bots.append([bot for _label, bot in bots])
        self.widget.children += (row(name, menu),)
