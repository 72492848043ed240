"""What a pupil has at the workbench: their games, which one is on show, and their plays."""

from dataclasses import asdict, dataclass, field

from gamecore.classroom.inventions.invention import Invention
from gamecore.classroom.inventions.plays import Plays, key_of
from gamecore.core.errors import LimitError
from gamecore.core.language import _
from gamecore.ui.session.autosave import Data

MOST_GAMES, MOST_VERSIONS = 30, 200


@dataclass
class Shelf:
    games: list[Invention] = field(default_factory=list)
    shown: str = ""
    """Such as "mine 0", "example 2" or "class"."""
    plays: dict[str, Plays] = field(default_factory=dict)
    """For each version of a game that was tried, the latest last."""
    offered: Invention | None = None
    """To the teacher, as it was then."""

    @property
    def at(self) -> int | None:
        """Where the game on show lies, if it is the pupil's own."""
        kind, __, place = self.shown.partition(" ")
        return int(place) if kind == "mine" else None

    def add(self, game: Invention) -> None:
        if game not in self.games:
            if len(self.games) >= MOST_GAMES:
                message = _("There is room for {most} games of your own. Delete one first.")
                raise LimitError(message.format(most=MOST_GAMES))
            self.games.append(game)
        self.shown = f"mine {self.games.index(game)}"

    def change(self, game: Invention) -> None:
        """Anyone else's game stays as it is, and the changed one becomes the pupil's."""
        if self.at is None:
            self.add(game)
        else:
            self.games[self.at] = game

    def delete(self, game: Invention) -> None:
        if game in self.games:
            self.games.remove(game)
            self.shown, self.offered = "", None if self.offered == game else self.offered

    def join(self, other: "Shelf") -> None:
        """Nothing is lost, even past the limit."""
        self.games += [game for game in other.games if game not in self.games]
        self.plays = other.plays | self.plays

    def plays_of(self, game: Invention) -> Plays:
        """To read. A changed rule makes a new version, and changing it back brings the old one."""
        return self.plays.get(key_of(game), Plays())

    def playing(self, game: Invention) -> Plays:
        """To add to."""
        plays = self.plays[key_of(game)] = self.plays.pop(key_of(game), Plays())
        own = {*map(key_of, self.games)}
        for key in [key for key in self.plays if key not in own][:-MOST_VERSIONS]:
            del self.plays[key]
        return plays

    def as_data(self) -> Data:
        return asdict(self)

    @staticmethod
    def from_data(data: Data) -> "Shelf":
        games = [*map(Invention.from_data, data["games"])]
        plays = {key: Plays(**each) for key, each in data["plays"].items()}
        return Shelf(
            games, data["shown"], plays, data["offered"] and Invention.from_data(data["offered"])
        )
