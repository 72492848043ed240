"""Run For It at the table."""

from collections.abc import Callable
from typing import ClassVar

from gamecore.drawing.markup import Child
from gamecore.language import _
from gamecore.run_for_it import BankAt, BestBot, Game, RandomBot
from gamecore.run_for_it.rules import Event, Rules, State, at_stake, banking_wins, legal_actions
from gamecore.ui.kit.canvas import Pointer
from gamecore.ui.kit.pen import Pen, Point
from gamecore.ui.kit.widgets import row
from gamecore.ui.run_for_it import coach, picture
from gamecore.ui.run_for_it.review import review
from gamecore.ui.run_for_it.settings import RunForItSettings
from gamecore.ui.table.review import Reviewer
from gamecore.ui.table.seats import BotMakers
from gamecore.ui.table.view import Advice, View


def _run(length: int) -> str:
    return "-".join(map(str, range(1, length + 1)))


class RunForItView(View[Rules, State, Event]):
    title = _("Run For It")
    game = Game
    settings = RunForItSettings
    bots: ClassVar[BotMakers] = {
        _("A clever bot"): lambda seed: BestBot(),
        _("A bot that banks at 2"): lambda seed: BankAt(2),
        _("A bot that banks at 4"): lambda seed: BankAt(4),
        _("A bot that guesses"): RandomBot,
    }

    def build(self) -> None:
        button, move = self.panel.button, self.match.move
        self._roll = button(_("Roll"), lambda: move(Game.roll), style="gc-primary gc-big gc-move")
        self._bank = button(_("Bank"), lambda: move(Game.bank), style="gc-gold gc-big gc-move")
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
        self._bank.description = _("Bank {points}", points=points) if points else _("Bank")

    def seconds(self, event: Event) -> float:
        return 0.7 if event.faces else 0

    def prompt(self) -> str:
        rules, state = self.match.rules, self.match.state
        if state.run:
            template = (
                _("{name}, bank now and you win!")
                if banking_wins(rules, state)
                else _("{name}, bank {points} points, or roll for a {next}?")
            )
        else:
            template = (
                _("{name}, press Roll to try again.")
                if state.retries_used
                else _("{name}, press Roll. You need a 1 to start a run.")
            )
        name = self.match.names[state.seat]
        return template.format(name=name, points=at_stake(rules, state), next=state.run + 1)

    def sentences(self, event: Event, before: State) -> list[str]:
        sentence = {
            "run": _("{name} rolled {faces} and has the run {run}."),
            "complete": _(
                "{name} rolled {faces}. The run {run} is complete and banks itself: +{points}."
            ),
            "retry": _("{name} rolled {faces}. No 1, but three equal dice earn another try."),
            "no_start": _("{name} rolled {faces}. No 1, so the turn is over."),
            "bust": _("{name} rolled {faces}. No {next}, so the run {run} is lost."),
            "bank": _("{name} banked the run {run}: +{points}."),
        }[event.outcome].format(
            name=self.match.names[event.seat],
            faces=", ".join(map(str, sorted(event.faces))),
            run=_run(event.run),
            next=event.run + 1,
            points=event.points,
        )
        return [sentence]

    def description(self) -> str:
        state, names = self.match.state, self.match.names
        scores = (
            _("{name} has {score}.", name=names[s], score=n) for s, n in enumerate(state.scores)
        )
        return (
            _("A race to {target} points. {scores} {name} has the run {run} set aside.")
            if state.run
            else _("A race to {target} points. {scores} No run is set aside.")
        ).format(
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
