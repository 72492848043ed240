"""Run For It at the table."""

from collections.abc import Callable, Iterator
from typing import Any

from gamecore.core.language import N_, _, ngettext
from gamecore.core.numbers import decimal
from gamecore.run_for_it import BankAt, BestBot, Game, RandomBot
from gamecore.run_for_it.rules import Event, Rules, State, at_stake, banking_wins, legal_actions
from gamecore.ui.games.odds import Odds
from gamecore.ui.games.review import Review
from gamecore.ui.games.run_for_it import coach, picture
from gamecore.ui.games.run_for_it.lab import STUDIES
from gamecore.ui.games.run_for_it.review import review
from gamecore.ui.games.run_for_it.rules_text import RULES_TEXT
from gamecore.ui.games.run_for_it.settings import RunForItSettings
from gamecore.ui.games.seats import BotMakers
from gamecore.ui.games.view import Advice, View
from gamecore.ui.kit.canvas import Pointer, Sound
from gamecore.ui.kit.pen import Pen, Point
from gamecore.ui.kit.widgets import row

SENTENCES = {
    "run": N_("{name} rolled {faces} and got the run {run}."),
    "complete": N_("{name} rolled {faces}. The run {run} is complete and banks itself: +{points}."),
    "retry": N_("{name} rolled {faces}. No 1, but three equal dice earn another try."),
    "no_start": N_("{name} rolled {faces}. No 1, so the turn is over."),
    "bust": N_("{name} rolled {faces}. No {next}, so the run {run} is lost."),
    "bank": N_("{name} banked the run {run}: +{points}."),
}
SOUNDS = {
    "run": "clink",
    "complete": "fanfare",
    "retry": "clink",
    "no_start": "thud",
    "bust": "fall",
    "bank": "rise",
}


def _run(length: int) -> str:
    return "-".join(map(decimal, range(1, length + 1)))


class RunForItView(View[Rules, State, Event]):
    game = Game
    settings = RunForItSettings
    rules_text = RULES_TEXT
    studies = STUDIES
    kept_as = ""
    banner_at = (280, 246)

    @staticmethod
    def title() -> str:
        return _("Run For It")

    @staticmethod
    def bots() -> BotMakers:
        return (
            (_("A clever bot"), lambda seed: BestBot()),
            (_("A bot that banks at 2"), lambda seed: BankAt(2)),
            (_("A bot that banks at 4"), lambda seed: BankAt(4)),
            (_("A bot that guesses"), RandomBot),
        )

    def build(self) -> None:
        button, move = self.panel.button, self.match.move
        self._roll = button(_("Roll"), lambda: move(Game.roll), style="gc-primary gc-big gc-move")
        self._bank = button(_("Bank"), lambda: move(Game.bank), style="gc-gold gc-big gc-move")
        self.moves = row(self._roll, self._bank)
        self.pointer = Pointer(self._press)

    def _press(self, at: Point) -> None:
        if at[1] >= picture.TRAY_TOP:
            self.match.move(Game.roll)
        elif at[1] >= picture.TRACK_BOTTOM and "bank" in legal_actions(self.rules, self.state):
            self.match.move(Game.bank)

    def saved_move(self, event: Event) -> str:
        return "bank" if event.outcome == "bank" else "roll"

    def replay(self, game: Game, move: Any) -> None:
        game.act(move)

    def paint(self, pen: Pen) -> None:
        picture.paint(pen, self.match)

    def update_moves(self) -> None:
        allowed = legal_actions(self.rules, self.state) if self.match.person_to_move else ()
        points = at_stake(self.rules, self.state)
        self._roll.disabled = "roll" not in allowed
        self._bank.disabled = "bank" not in allowed
        self._bank.description = _("Bank {points}", points=points) if points else _("Bank")

    def seconds(self, event: Event) -> float:
        return picture.seconds(event)

    def sounds(self, event: Event) -> Iterator[Sound]:
        if event.faces:
            yield "rattle", 0
        yield SOUNDS[event.outcome], picture.TUMBLE * bool(event.faces)

    def on_screen(self) -> str:
        return _(
            "On screen, tap the dice to roll them and the run to bank it. A bot that “banks at "
            "2” banks any run of 2 or more, and any run that wins the game."
        )

    def prompt(self) -> str:
        rules, state = self.rules, self.state
        name = self.names[state.seat]
        if not state.run and state.retries_used:
            return _("{name}, press Roll to try again.", name=name)
        if not state.run:
            return _("{name}, press Roll. You need a 1 to start a run.", name=name)
        if banking_wins(rules, state):
            return _("{name}, bank now and you win!", name=name)
        return ngettext(
            "{name}, bank {count} point, or roll for the {next}?",
            "{name}, bank {count} points, or roll for the {next}?",
            at_stake(rules, state),
            name=name,
            next=state.run + 1,
        )

    def sentences(self, event: Event, before: State) -> Iterator[str]:
        yield _(
            SENTENCES[event.outcome],
            name=self.names[event.seat],
            faces=", ".join(map(decimal, sorted(event.faces))),
            run=_run(event.run),
            next=event.run + 1,
            points=event.points,
        )

    def description(self) -> str:
        state, names, target = self.state, self.names, self.rules.target
        race = ngettext("A race to {count} point.", "A race to {count} points.", target)
        scores = (
            ngettext("{name}: {count} point.", "{name}: {count} points.", score, name=name)
            for name, score in zip(names, state.scores, strict=True)
        )
        run = _("{name} set the run {run} aside.", name=names[state.seat], run=_run(state.run))
        return " ".join((race, *scores, run if state.run else _("No run is set aside.")))

    def odds(self) -> Odds:
        state = self.state
        return coach.odds(self.rules, state, self.names[state.seat])

    def advice(self) -> Advice:
        return coach.advice(self.rules, self.state)

    def review(self, progress: Callable[[float], None]) -> Review:
        game = self.match.game
        return review(game.rules, game.states, game.history)

    def wording(self, action: str, before: State) -> str:
        template = (
            _("banking the run {run}") if action == "bank" else _("rolling on with the run {run}")
        )
        return template.format(run=_run(before.run))
