"""A fourth game, made by the steps in docs/development/a-new-game.md and by nothing else.

Pig with a stake: roll as often as you dare, or hold. A 1 loses the turn's points. Holding, you
may give up some of them to take as many from the next player.
"""

from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Annotated

from gamecore.core.errors import IllegalMoveError, shown, whole_number
from gamecore.core.public_calls import check_exports
from gamecore.drawing.dice import dice_row
from gamecore.simulation.game import BaseGame, changed, replaced
from gamecore.simulation.referee import plays
from gamecore.simulation.series import Series, series_for
from gamecore.ui.games import art
from gamecore.ui.games.odds import Odds, Prospect
from gamecore.ui.games.review import Review
from gamecore.ui.games.rules_text import RulesText
from gamecore.ui.games.settings import Settings
from gamecore.ui.games.study import WhoWins
from gamecore.ui.games.view import Advice, View
from gamecore.ui.kit.canvas import Pointer
from gamecore.ui.kit.widgets import row

# Step 1: the rules.


@dataclass(frozen=True, kw_only=True)
class Rules:
    players: Annotated[int, 2, 4] = 2
    sides: Annotated[int, 2, 12] = 6
    target: Annotated[int, 1, 100] = 30


@dataclass(frozen=True, kw_only=True)
class State:
    scores: tuple[int, ...]
    seat: int = 0
    points: int = 0
    winners: tuple[int, ...] = ()

    def _fields_fit(self, rules):
        yield "scores", len(self.scores) == rules.players


@dataclass(frozen=True)
class Hold:
    spite: int = 0


@dataclass(frozen=True)
class Event:
    seat: int
    face: int | None = None
    spite: int = 0


def opening(rules, first):
    return State(scores=(0,) * rules.players, seat=first)


def roll(rules, state, face):
    if face == 1:
        after = changed(state, points=0, seat=(state.seat + 1) % rules.players)
    else:
        after = changed(state, points=state.points + face)
    return after, Event(state.seat, face)


def hold(rules, state, spite):
    spite = whole_number("spite", spite, 0, state.points)
    seat, rival = state.seat, (state.seat + 1) % rules.players
    scores = replaced(state.scores, seat, state.scores[seat] + state.points - spite)
    scores = replaced(scores, rival, max(0, scores[rival] - spite))
    winners = (seat,) if scores[seat] >= rules.target else ()
    return State(scores=scores, seat=rival, winners=winners), Event(seat, spite=spite)


# Step 2: the game.


class Game(BaseGame):
    def __init__(self, rules=Rules(), *, seed=None, rolls=None, first=None):
        super().__init__(rules, opening, seed, rolls, first)

    def act(self, action):
        if isinstance(action, Hold):
            return self._step(lambda: hold(self.rules, self.state, action.spite))
        if action == "roll":
            return self._step(lambda: roll(self.rules, self.state, self._dice.face()))
        raise IllegalMoveError(f'A move in Pig is "roll" or Hold(spite), not {shown(action)}.')


# Step 3: a bot.


@plays(Rules)
@dataclass(frozen=True)
class HoldAt:
    points: int

    def __call__(self, rules, state):
        return Hold() if state.points >= self.points else "roll"


# Step 4: many games.


@series_for.register
def series(rules: Rules):
    turns = rules.players * rules.target / 5
    return Series(rules, partial(Game, rules), attrgetter("scores"), turns)


def simulate_games(rules, bots, n, *, seed=None, first=None, progress=None):
    return series(rules).run(bots, n, seed, first, progress)


# Step 5: the public names.

__all__ = ["Game", "HoldAt", "Rules", "State", "simulate_games"]
check_exports(__name__)


# Step 6: the options.


class PigSettings(Settings):
    def controls(self):
        return [self.players((2, 4))], [self.slider("target", "Points to win", (1, 100))]


# Step 7: the rules in words.

RULES_TEXT = RulesText(
    steps=lambda rules: ["Roll until you hold, or roll a 1.", f"{rules.target} points win."],
    rulings=lambda rules: ["No score falls below 0."],
    card=lambda rules: ("You need one die.", [(dice_row([1]), "This ends your turn.")]),
)


# Step 8: a study.


class Race(WhoWins):
    def chances(self, rules):
        return None, "Everyone holds at 10."

    def bots(self, rules):
        return [HoldAt(10)] * rules.players


# Step 9: the view.


class PigView(View):
    game = Game
    settings = PigSettings
    rules_text = RULES_TEXT
    studies = (Race,)
    kept_as = "pig"

    @staticmethod
    def title():
        return "Pig"

    @staticmethod
    def bots():
        return [("A bot that holds at 10", lambda seed: HoldAt(10))]

    def build(self):
        self._spite = self.panel.slider("Spite", 0, 0, 9, lambda: None)
        self._buttons = [
            self.panel.button("Roll", lambda: self._act("roll"), style="gc-move"),
            self.panel.button("Hold", lambda: self._act(Hold(self._spite.value)), style="gc-move"),
        ]
        self.moves = row(*self._buttons, self._spite)
        self.pointer = Pointer(lambda at: self._act("roll"))

    def _act(self, action):
        self.match.move(lambda game: game.act(action))

    def update_moves(self):
        for button in self._buttons:
            button.disabled = not self.match.person_to_move

    def saved_move(self, event):
        return "roll" if event.face else event.spite

    def replay(self, game, move):
        game.act(move if move == "roll" else Hold(move))

    def paint(self, pen):
        scene = self.match.scene
        art.die(pen, (art.WIDTH / 2, art.HEIGHT / 2), 80, scene and scene.event.face, 6)

    def seconds(self, event):
        return 0

    def on_screen(self):
        return "Tap the die to roll it."

    def prompt(self):
        return f"Roll, or hold {self.state.points}?"

    def sentences(self, event, before):
        name = self.names[event.seat]
        yield f"{name} rolled {event.face}." if event.face else f"{name} held {before.points}."

    def description(self):
        return f"The scores are {self.state.scores}."

    def odds(self):
        return Odds("The next roll", [Prospect("It shows a 1", 1 / self.rules.sides)])

    def advice(self):
        return Advice("Hold at 10.", None)

    def review(self, progress):
        states = self.match.game.states
        shares = [[score / (sum(state.scores) or 1) for score in state.scores] for state in states]
        return Review(range(len(states)), shares, "By the share of the points.")
