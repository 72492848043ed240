"""The course of play at a table: whose move it is, bots, animation, undo and new games."""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Generic

from gamecore.core.language import _
from gamecore.core.pupil_code import name_of
from gamecore.simulation.game import BOT_TURN_CAP, AnyGame, BaseGame, EventT, RulesT, StateT
from gamecore.simulation.referee import Bot, Referee
from gamecore.ui.kit.panel import Panel
from gamecore.ui.session.autosave import Data

FRAME_SECONDS = 0.05
BOT_PAUSE = 0.9
FAST_BOT_PAUSE = 0.05


@dataclass(frozen=True)
class Seat:
    name: str
    bot: Bot | None


@dataclass(frozen=True)
class Scene(Generic[StateT, EventT]):
    """The latest event, and how far its animation has come: from 0 to 1."""

    before: StateT
    event: EventT
    progress: float


def is_replay(game: AnyGame) -> bool:
    """Whether it is played again from its middle, and so adds nothing to the score."""
    return bool(game._dice.forks)


class Match(Generic[RulesT, StateT, EventT]):
    def __init__(self, panel: Panel, game: BaseGame[RulesT, StateT, EventT, Any], seed: int):
        self.game = game
        self.kept: BaseGame[RulesT, StateT, EventT, Any] | None = None
        """The game that was played, while `game` previews the one that would replace it."""
        self.seats: Sequence[Seat] = ()
        self.bots_running = False
        self.given_up = False
        self.bot_pause: Callable[[], float] = lambda: BOT_PAUSE
        self.remark = ""
        """Stands in for the latest event's sentence until something else happens."""
        self.seconds_for: Callable[[EventT], float] = lambda event: 0
        self.on_change: Callable[[], None] = lambda: None
        self.on_frame: Callable[[], None] = lambda: None
        self.on_event: Callable[[EventT, float], None] = lambda event, seconds: None
        self._finished: list[tuple[int, tuple[int, ...]]] = []
        """For each finished game that has left the table: how many played, and who won."""
        self._seed = seed
        self._progress = 1.0
        self._panel = panel
        self._timer = panel.timer()

    @property
    def rules(self) -> RulesT:
        return self.game.rules

    @property
    def animating(self) -> bool:
        return self._progress < 1

    @property
    def state(self) -> StateT:
        """The position on show. It holds back a result until the picture has reached it."""
        return self.game.states[-2] if self.animating else self.game.state

    @property
    def scene(self) -> Scene[StateT, EventT] | None:
        history = self.game.history
        return Scene(self.game.states[-2], history[-1], self._progress) if history else None

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats[: self.rules.players]]

    @property
    def games_won(self) -> list[int]:
        """By seat, among so many players. The latest game is not booked yet, so Undo is safe."""
        players = self.rules.players
        results = [winners for played, winners in self._finished if played == players]
        if self.kept and self.kept.rules.players == players and not is_replay(self.kept):
            results.append(self.kept.state.winners)
        results.append(() if is_replay(self.game) else self.state.winners)
        return [sum(seat in winners for winners in results) for seat in range(players)]

    @property
    def open_for_move(self) -> bool:
        return not (self.animating or self.kept or self.given_up or self.game.state.winners)

    @property
    def person_to_move(self) -> bool:
        return self.open_for_move and not self.seats[self.game.state.seat].bot

    @property
    def only_bots(self) -> bool:
        """Whether no person is playing, or none is left in the game."""
        players = self.rules.players
        if all(seat.bot for seat in self.seats[:players]):
            return True
        turns = [a.seat for a, b in pairwise(self.game.states[-50:]) if a.seat != b.seat]
        return len(turns) > players and all(self.seats[seat].bot for seat in turns[-players:])

    def dump(self, game_data: Callable[[AnyGame], Data]) -> Data:
        kept = self.kept and game_data(self.kept)
        return {"game": game_data(self.game), "kept": kept, "finished": self._finished}

    def load(self, data: Data, game_from: Callable[[Data, int], AnyGame]) -> None:
        """Then seat the players, and call `run_bots`."""
        seed = secrets.randbits(64)
        game = game_from(data["game"], seed)
        self.kept = data["kept"] and game_from(data["kept"], seed)
        self._finished = [(players, tuple(winners)) for players, winners in data["finished"]]
        self.game, self._seed, self.given_up, self.remark = game, seed, False, ""
        self._progress = 1

    def move(self, action: Callable[[Any], EventT]) -> None:
        """Make a person's move on the game. A click at any other time does nothing."""
        if self.person_to_move:
            self.bots_running = True
            self._show(action(self.game))

    def say(self, remark: str) -> None:
        self.remark = remark
        self.on_change()

    def run_bots(self, running: bool) -> None:
        self.bots_running, self.remark = running, ""
        if running and self.open_for_move and not self.person_to_move:
            self._bot_moves()
        else:
            self.carry_on()

    def undo(self) -> None:
        """Go back to before the latest move by a person; among bots alone, by one action."""
        if self.kept or not self.game.history:
            return
        movers = [state.seat for state in self.game.states[:-1]]
        by_people = [at for at, seat in enumerate(movers) if not self.seats[seat].bot]
        for _mover in movers[by_people[-1] if by_people else -1 :]:
            self.game.undo()
        self._stand_still(_("The move was taken back. The same dice will come again."))

    def replay_from(self, at: int) -> None:
        """Go back to this place in the history, with new dice. The result so far stands."""
        self._book(self.game)
        for _event in self.game.history[at:]:
            self.game.undo()
        self.game._dice.fork(self.game._dice.mark(), secrets.randbits(64))
        said = _("Here is that decision again, with new dice. This try adds nothing to the score.")
        self._stand_still(said)

    def offer(self, rules: RulesT, *, new_dice: bool) -> None:
        """Set up a new game. The last one is kept until they choose, unless this is its rematch."""
        if new_dice and (self.game.state.winners or self.given_up):
            self._book(self.game)
        elif self.game.history:
            self.kept = self.game
        # While a slider moves the seed stays, or the roll for who starts would flicker.
        if new_dice or self.game.history:
            self._seed = secrets.randbits(64)
        game_of_this_kind: Any = type(self.game)
        self.game = game_of_this_kind(rules, seed=self._seed)
        self._stand_still()

    def choose(self, *, keep: bool) -> None:
        if self.kept and keep:
            self.game = self.kept
        elif self.kept:
            self._book(self.kept)
        self.kept = None
        self._stand_still()

    def _book(self, game: BaseGame[RulesT, StateT, EventT, Any]) -> None:
        if game.state.winners and not is_replay(game):
            self._finished.append((game.rules.players, game.state.winners))

    def carry_on(self) -> None:
        """Show the position, and let a bot move after a pause if it is its turn."""
        self._timer.cancel()
        self._progress = 1
        if self.bots_running and self.open_for_move and not self.person_to_move:
            # A move cannot be dropped as a frame can, so fast bots slow down for a slow page.
            pause = BOT_PAUSE if self._panel.throttle.full else self.bot_pause()
            self._later(pause, self._bot_moves)
        self.on_change()

    def _stand_still(self, remark: str = "") -> None:
        self.bots_running = self.given_up = False
        self.remark = remark
        self.carry_on()

    def _bot_moves(self) -> None:
        seat = self.seats[self.game.state.seat]
        if self.only_bots and self._turns_played() >= BOT_TURN_CAP:
            self.given_up = True
        if self.given_up or not seat.bot:
            self.carry_on()
            return
        referee = Referee(seat.bot, self.rules, name_of(seat.bot, seat.name))
        try:
            event = referee.move(self.game.state, self.game.act)
        except Exception:
            self._stand_still()
            raise
        self._show(event)

    def _turns_played(self) -> int:
        states = self.game.states
        return sum(a.seat != b.seat for a, b in pairwise(states)) if states[BOT_TURN_CAP:] else 0

    def _show(self, event: EventT) -> None:
        self.remark = ""
        seconds, began = self.seconds_for(event), time.monotonic()
        self.on_event(event, seconds)
        if not seconds:
            self.carry_on()
            return

        # Not ipycanvas's `sleep`: the labels would be ahead of the picture, and give a roll away.
        def frame() -> None:
            # A busy server or a slow network skips frames rather than slowing the game down.
            on_time = (time.monotonic() - began) / seconds
            self._progress = max(on_time, self._progress + FRAME_SECONDS / seconds)
            if self.animating:
                self._later(FRAME_SECONDS, frame)
                if not self._panel.throttle.full:
                    self.on_frame()
            else:
                self.carry_on()

        self._progress = 0
        self._later(FRAME_SECONDS, frame)
        self.on_change()

    def _later(self, seconds: float, action: Callable[[], None]) -> None:
        self._timer.start(seconds, self._panel.guard(action, by_user=False))
