"""Chipsy King at the table."""

from collections.abc import Callable, Iterator
from typing import Any

import ipywidgets

from gamecore.chipsy_king import Game, GreedyBot, LookAheadBot, RandomBot
from gamecore.chipsy_king.board import DIRECTIONS, KNIGHT_JUMPS
from gamecore.chipsy_king.rules import (
    KNIGHT_FACE,
    SIDES,
    Barred,
    Event,
    Moved,
    Rolled,
    Rules,
    State,
    legal_moves,
    options,
)
from gamecore.core.language import _, ngettext
from gamecore.ui.games.chipsy_king import board, coach, picture
from gamecore.ui.games.chipsy_king.lab import STUDIES
from gamecore.ui.games.chipsy_king.review import review
from gamecore.ui.games.chipsy_king.rules_text import RULES_TEXT
from gamecore.ui.games.chipsy_king.settings import ChipsyKingSettings
from gamecore.ui.games.odds import Odds
from gamecore.ui.games.review import Review
from gamecore.ui.games.seats import BotMakers
from gamecore.ui.games.view import Advice, View
from gamecore.ui.kit.canvas import Pointer, Sound
from gamecore.ui.kit.pen import Pen, Point
from gamecore.ui.kit.widgets import row, set_visible


class ChipsyKingView(View[Rules, State, Event]):
    game = Game
    settings = ChipsyKingSettings
    rules_text = RULES_TEXT
    studies = STUDIES
    kept_as = ""
    banner_at = (198, 196)

    @staticmethod
    def title() -> str:
        return _("Chipsy King")

    @staticmethod
    def bots() -> BotMakers:
        return (
            (_("A greedy bot"), GreedyBot),
            (_("A bot that looks ahead"), LookAheadBot),
            (_("A bot that guesses"), RandomBot),
        )

    def build(self) -> None:
        self._roll = self.panel.button(
            _("Roll"), lambda: self._act("roll"), style="gc-primary gc-big gc-move"
        )
        buttons = [self._square_button() for _move in (*DIRECTIONS, *KNIGHT_JUMPS)]
        self._squares = row(*buttons, style="gc-squares")
        self.moves = row(self._roll, self._squares)
        self.pointer = Pointer(self._press)

    def _square_button(self) -> ipywidgets.Button:
        button = self.panel.button("", lambda: self._act(button.description), style="gc-move")
        set_visible(button, False)
        return button

    def _act(self, action: str) -> None:
        """A second click may arrive after the first has made it illegal."""
        if action in (legal_moves(self.rules, self.state) or ("roll",)):
            self.match.move(lambda game: game.act(action))

    def _press(self, at: Point) -> None:
        match, square = self.match, board.square_under(at)
        if not match.person_to_move:
            return
        if square is None:
            if at[0] >= picture.PANEL_LEFT and at[1] >= picture.DIE_TOP:
                self._act("roll")
        elif match.state.roll is None:
            match.say(_("Roll the die first. Then the squares that you can reach light up."))
        elif square in (rolled := options(match.rules, match.state, match.state.roll)).moves:
            self._act(square)
        else:
            reasons = [self._why_barred(bar) for bar in rolled.barred if bar.square == square]
            match.say(
                reasons[0] if reasons else _("This roll does not lead to {square}.", square=square)
            )

    def saved_move(self, event: Event) -> str:
        return event.end if isinstance(event, Moved) else "roll"

    def replay(self, game: Game, move: Any) -> None:
        game.act(move)

    def paint(self, pen: Pen) -> None:
        picture.paint(pen, self.match, self.show_odds)

    def update_moves(self) -> None:
        match = self.match
        squares = legal_moves(match.rules, match.state) if match.person_to_move else ()
        for at, button in enumerate(self._squares.children if squares else ()):
            set_visible(button, at < len(squares))
            if at < len(squares):
                button.description = squares[at]
        set_visible(self._squares, bool(squares))
        set_visible(self._roll, not squares)
        self._roll.disabled = not match.person_to_move

    def seconds(self, event: Event) -> float:
        return picture.seconds(event)

    def sounds(self, event: Event) -> Iterator[Sound]:
        if isinstance(event, Rolled):
            yield "rattle", 0
            return
        yield "clink" if event.chip else "thud", picture.STEP
        if event.conquered is not None:
            yield "rise", picture.STEP
        if event.captured is not None:
            yield from (("crash", picture.STEP), ("clink", picture.seconds(event) - picture.CHIPS))

    def on_screen(self) -> str:
        return _("On screen, tap the die and then a lit square. Squares are named as in chess.")

    def prompt(self) -> str:
        state = self.state
        template = (
            _("{name}, press Roll.") if state.roll is None else _("{name}, pick a lit square.")
        )
        return template.format(name=self.names[state.seat])

    def sentences(self, event: Event, before: State) -> Iterator[str]:
        return self._rolled(event) if isinstance(event, Rolled) else self._moved(event)

    def _rolled(self, event: Rolled) -> Iterator[str]:
        if event.steps is None:
            template = _(
                "{name} rolled a {face}. Neither it nor its opposite, {opposite}, has a move: "
                "turn lost."
            )
        elif event.steps != event.face:
            template = _(
                "{name} rolled a {face}, which has no move. So the opposite face counts: {steps}."
            )
        elif event.face == KNIGHT_FACE:
            template = _("{name} rolled a {face}, which also allows a knight’s jump.")
        else:
            template = _("{name} rolled a {face}.")
        name, opposite = self.names[event.seat], SIDES + 1 - event.face
        yield template.format(name=name, face=event.face, steps=event.steps, opposite=opposite)
        yield from map(self._why_barred, event.barred)

    def _why_barred(self, barred: Barred) -> str:
        victim, guard = self.names[barred.victim], self.names[barred.guard]
        template = (
            _("{victim} cannot be captured on {square}, because a piece on its own home is safe.")
            if barred.guard == barred.victim
            else _(
                "{victim} cannot be captured on {square} with {guard} standing on that piece’s "
                "home."
            )
        )
        return template.format(victim=victim, guard=guard, square=barred.square)

    def _moved(self, event: Moved) -> Iterator[str]:
        names = self.names
        name = names[event.seat]
        if event.chip:
            template = _("{name} moved from {start} to {end} and collected a chip.")
        else:
            template = _("{name} moved from {start} to {end}.")
        yield template.format(name=name, start=event.start, end=event.end)
        if event.conquered is not None:
            template = (
                _("That conquers a home and steals a chip from {victim}.")
                if event.tribute
                else _("That conquers a home, but {victim} had no chip to steal.")
            )
            yield template.format(victim=names[event.conquered])
        if event.captured is not None:
            yield _("{victim} got sent home!", victim=names[event.captured])
            yield ngettext(
                "{name} rolled a {face} and stole {count} chip.",
                "{name} rolled a {face} and stole {count} chips.",
                event.loot,
                name=name,
                face=event.face,
            )

    def description(self) -> str:
        return " ".join(self._position(self.rules, self.state))

    def _position(self, rules: Rules, state: State) -> Iterator[str]:
        yield _("An 8 by 8 board.")
        for seat, name in enumerate(self.names):
            yield ngettext(
                "{name}: on {square} with {count} chip, home at {home}.",
                "{name}: on {square} with {count} chips, home at {home}.",
                state.scores[seat],
                name=name,
                home=rules.homes[seat],
                square=state.pieces[seat],
            )
            if homes := len(state.conquered[seat]):
                yield ngettext(
                    "{name} conquered {count} home.",
                    "{name} conquered {count} homes.",
                    homes,
                    name=name,
                )
        if chips := sorted(state.chips):
            yield ngettext(
                "A chip lies on {squares}.",
                "Chips lie on {squares}.",
                len(chips),
                squares=", ".join(chips),
            )
        if moves := legal_moves(rules, state):
            yield ngettext(
                "The lit square is {squares}.",
                "The lit squares are {squares}.",
                len(moves),
                squares=", ".join(moves),
            )

    def odds(self) -> Odds:
        return coach.odds(self.rules, self.state, self.names)

    def advice(self) -> Advice:
        return coach.advice(self.rules, self.state)

    def review(self, progress: Callable[[float], None]) -> Review:
        game = self.match.game  # With its seed, a reload tells the same story.
        return review(game.rules, game.states, game.history, abs(game._seed or 0), progress)

    def wording(self, action: str, before: State) -> str:
        return _("the move from {start} to {end}", start=before.pieces[before.seat], end=action)
