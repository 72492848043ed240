"""What one game has to supply to the table, the lab and the rule cards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

import ipywidgets

from gamecore.drawing.markup import Child
from gamecore.simulation.game import EventT, RulesT, StateT
from gamecore.ui.games import art
from gamecore.ui.games.match import Match
from gamecore.ui.games.odds import Odds
from gamecore.ui.games.review import Review
from gamecore.ui.games.rules_text import RulesText
from gamecore.ui.games.seats import BotMakers
from gamecore.ui.games.settings import Settings
from gamecore.ui.games.study import Study
from gamecore.ui.kit.canvas import Pointer, Sound
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.pen import Pen, Point
from gamecore.ui.session.autosave import named


@dataclass(frozen=True)
class Advice:
    """The coach's best move with the cost of the alternative, and the working behind it."""

    verdict: Child
    working: Child


class View(ABC, Generic[RulesT, StateT, EventT]):
    game: ClassVar[Any]
    settings: ClassVar[type[Settings[Any]]]
    rules_text: ClassVar[RulesText[Any]]
    studies: ClassVar[Sequence[type[Study[Any]]]]
    kept_as: ClassVar[str]
    """Tells its work in the store from that of a game with the same options. It never changes.
    The first three games have none, as their work has been stored without."""

    banner_at: ClassVar[Point] = (art.WIDTH / 2, art.HEIGHT / 2)

    moves: ipywidgets.Widget
    """The buttons with which a person moves."""
    pointer: Pointer
    switches: Mapping[str, ipywidgets.Checkbox] = {}
    """Those that are no option of the rules, by the name under which they are kept."""

    def __init__(self, panel: Panel, match: Match[RulesT, StateT, EventT], show_odds: bool) -> None:
        self.panel, self.match, self.show_odds = panel, match, show_odds
        self.build()

    @property
    def rules(self) -> RulesT:
        return self.match.rules

    @property
    def state(self) -> StateT:
        return self.match.state

    @property
    def names(self) -> list[str]:
        return self.match.names

    @classmethod
    def kept_name(cls, what: str, *settings: object) -> str:
        return named(f"{what}-{cls.kept_as}" if cls.kept_as else what, *settings)

    @staticmethod
    @abstractmethod
    def title() -> str: ...

    @staticmethod
    @abstractmethod
    def bots() -> BotMakers: ...

    @abstractmethod
    def build(self) -> None:
        """Make `moves` and `pointer`."""

    @abstractmethod
    def saved_move(self, event: EventT) -> object:
        """The move that led to this event, for JSON. The dice follow from the game's seed."""

    @abstractmethod
    def replay(self, game: Any, move: Any) -> None:
        """Make a saved move again. It must go on reading all that was ever saved."""

    def backdrop(self) -> Callable[[Pen], None] | None:
        """A function that paints what never changes, if there is much of that."""
        return None

    @abstractmethod
    def paint(self, pen: Pen) -> None: ...

    @abstractmethod
    def update_moves(self) -> None: ...

    @abstractmethod
    def seconds(self, event: EventT) -> float:
        """How long the event's animation takes."""

    def sounds(self, event: EventT) -> Iterable[Sound]:
        return ()

    @abstractmethod
    def on_screen(self) -> str:
        """What the rules leave to say about playing on a screen."""

    @abstractmethod
    def prompt(self) -> str:
        """What the person whose turn it is should do next."""

    @abstractmethod
    def sentences(self, event: EventT, before: StateT) -> Iterator[str]: ...

    @abstractmethod
    def description(self) -> str:
        """The picture in words."""

    def handle(self) -> tuple[Point, float] | None:
        """The centre and radius of what can be dragged now."""
        return None

    @abstractmethod
    def odds(self) -> Odds: ...

    def assumptions(self) -> Child:
        """What the odds take for granted, if they rest on a model."""
        return None

    @abstractmethod
    def advice(self) -> Advice: ...

    @abstractmethod
    def review(self, progress: Callable[[float], None]) -> Review: ...

    def wording(self, action: Any, before: StateT) -> str:
        """An action that the review weighs, as in "a move to d4"."""
        return str(action)


AnyView = View[Any, Any, Any]
