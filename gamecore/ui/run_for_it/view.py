"""Run For It at the table."""

from collections.abc import Callable
from typing import ClassVar

from gamecore.markup import Child
from gamecore.run_for_it import BankAt, BestBot, Game, RandomBot
from gamecore.run_for_it.rules import Event, Rules, State, at_stake, banking_wins, legal_actions
from gamecore.ui.canvas import Pointer
from gamecore.ui.pen import Pen, Point
from gamecore.ui.run_for_it import coach, picture, text
from gamecore.ui.run_for_it.review import review
from gamecore.ui.run_for_it.settings import RunForItSettings
from gamecore.ui.table.review import Reviewer
from gamecore.ui.table.seats import BotMakers
from gamecore.ui.table.view import Advice, View
from gamecore.ui.widgets import row


def _run(length: int) -> str:
    return "-".join(map(str, range(1, length + 1)))


class RunForItView(View[Rules, State, Event]):
    title = text.TITLE
    game = Game
    settings = RunForItSettings
    bots: ClassVar[BotMakers] = {
        text.BEST_BOT: lambda seed: BestBot(),
        text.CAREFUL_BOT: lambda seed: BankAt(2),
        text.DARING_BOT: lambda seed: BankAt(4),
        text.RANDOM_BOT: RandomBot,
    }

    def build(self) -> None:
        button, move = self.panel.button, self.match.move
        self._roll = button(text.ROLL, lambda: move(Game.roll), style="gc-primary gc-big gc-move")
        self._bank = button(text.BANK, lambda: move(Game.bank), style="gc-gold gc-big gc-move")
        self.moves = row(self._roll, self._bank)
        self.pointer = Pointer(self._press)

    def _press(self, at: Point) -> None:
        if at[1] >= picture.TRAY_TOP:
            self.match.move(Game.roll)
        elif at[1] >= picture.TRACK_BOTTOM and "bank" in legal_actions(self.match.state):
            self.match.move(Game.bank)

    def paint(self, pen: Pen) -> None:
        picture.paint(pen, self.match)

    def update_moves(self) -> None:
        allowed = legal_actions(self.match.state) if self.match.person_to_move else ()
        points = at_stake(self.match.rules, self.match.state)
        self._roll.disabled = "roll" not in allowed
        self._bank.disabled = "bank" not in allowed
        self._bank.description = text.BANK_POINTS.format(points=points) if points else text.BANK

    def seconds(self, event: Event) -> float:
        return 0.7 if event.faces else 0

    def prompt(self) -> str:
        rules, state = self.match.rules, self.match.state
        if state.run:
            template = text.CHOOSE_TO_WIN if banking_wins(rules, state) else text.CHOOSE
        else:
            template = text.RETRY if state.retries_used else text.OPEN
        name = self.match.names[state.seat]
        return template.format(name=name, points=at_stake(rules, state), next=state.run + 1)

    def sentences(self, event: Event, before: State) -> list[str]:
        sentence = text.LOG[event.outcome].format(
            name=self.match.names[event.seat],
            faces=", ".join(map(str, sorted(event.faces))),
            run=_run(event.run),
            next=event.run + 1,
            points=event.points,
        )
        return [sentence]

    def description(self) -> str:
        state, names = self.match.state, self.match.names
        scores = (text.SCORE.format(name=names[s], score=n) for s, n in enumerate(state.scores))
        return (text.DESCRIPTION_WITH_RUN if state.run else text.DESCRIPTION).format(
            target=self.match.rules.target,
            scores=" ".join(scores),
            name=names[state.seat],
            run=_run(state.run),
        )

    def odds(self) -> Child:
        state = self.match.state
        return coach.odds(self.match.rules, state, self.match.names[state.seat])

    def advice(self) -> Advice:
        return coach.advice(self.match.rules, self.match.state)

    def review(self, progress: Callable[[float], None]) -> Reviewer:
        game = self.match.game
        return review(game.rules, game.states, game.history)
