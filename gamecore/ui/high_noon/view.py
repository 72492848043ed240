"""High Noon at the table."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from gamecore.drawing.markup import Child, tag
from gamecore.high_noon import AimAt, Game, RandomBot, win_chances
from gamecore.high_noon.rules import Event, Rules, State
from gamecore.language import _
from gamecore.ui.high_noon import coach, picture
from gamecore.ui.high_noon.controls import GRIP, Aiming, Recording
from gamecore.ui.high_noon.geometry import tower
from gamecore.ui.high_noon.settings import HighNoonSettings
from gamecore.ui.kit.pen import Pen, Point
from gamecore.ui.kit.widgets import row, set_visible
from gamecore.ui.table.review import Reviewer, plain_review
from gamecore.ui.table.seats import BotMakers
from gamecore.ui.table.view import Advice, View


def _aiming_bot(aim: str, seed: int) -> AimAt:
    return AimAt(aim)


class HighNoonView(View[Rules, State, Event]):
    title = _("High Noon")
    game = Game
    settings = HighNoonSettings
    bots: ClassVar[BotMakers] = {
        **{
            label: partial(_aiming_bot, aim)
            for aim, label in {
                "most_accurate": _("A bot that aims at the best shot"),
                "lowest_tower": _("A bot that aims at the lowest tower"),
                "next_seat": _("A bot that aims at the next seat"),
            }.items()
        },
        _("A bot that aims at anyone"): RandomBot,
    }

    def build(self) -> None:
        self._aiming = Aiming(self.panel, self.match)
        self._recording = Recording(self.panel, self.match)
        self._real = self.panel.checkbox(_("Score a real table game"), False, self._switch)
        self.moves = row(self._aiming.widget, self._recording.widget)
        self.pointer = self._aiming.pointer
        self.extras = [self._real]

    def _switch(self) -> None:
        self._aiming.enabled = not self._real.value
        any_bot = any(seat.bot for seat in self.match.seats[: self.match.rules.players])
        self.match.say(
            _(
                "A bot still flicks on screen. Under Who plays, give each real player’s seat to "
                "a person."
            )
            if self._real.value and any_bot
            else ""
        )

    def paint(self, pen: Pen) -> None:
        picture.paint(pen, self.match, self._aiming.flick if self._aiming.active else None)

    def update_moves(self) -> None:
        set_visible(self._aiming.widget, not self._real.value)
        set_visible(self._recording.widget, self._real.value)
        (self._recording if self._real.value else self._aiming).update()

    def seconds(self, event: Event) -> float:
        return 1.0 if event.slide else 0.5

    def handle(self) -> tuple[Point, float] | None:
        return (
            (tower(self.match.rules, self.match.state.seat), GRIP) if self._aiming.active else None
        )

    def prompt(self) -> str:
        template = (
            _("{name}, flick the real die, then enter the shot.")
            if self._real.value
            else _("{name}, drag from the blue ring to a little past a tower. Or press Flick.")
        )
        return template.format(name=self.match.names[self.match.state.seat])

    def sentences(self, event: Event, before: State) -> list[str]:
        names = self.match.names
        templates = [_("{name} fumbled. Own discs fallen: {fallen}.")] if event.fallen else []
        victim = event.seat if event.hit is None else event.hit
        left = (before.towers[victim] or 0) - (event.face or 0)
        if event.out == event.seat:
            templates.append(
                _("That was the last disc, so {name} is out and the shot does not count.")
            )
        elif event.hit is None:
            templates.append(
                _("{name}’s die stopped short.")
                if picture.is_short(self.match.rules, event)
                else _("{name} missed.")
            )
        else:
            stray = event.flick and event.flick.target != event.hit
            templates.append(
                _("{name}’s die strayed into {victim}’s tower and shows {face}.")
                if stray
                else _("{name} hit {victim}’s tower and the die shows {face}.")
            )
            templates.append(
                _("{victim} is out!")
                if event.out == victim
                else _("Discs left for {victim}: {left}.")
                if left
                else _("{victim} pays the last disc but is still in.")
            )
        facts = {"fallen": event.fallen, "face": event.face, "left": left}
        return [t.format(name=names[event.seat], victim=names[victim], **facts) for t in templates]

    def description(self) -> str:
        towers = (
            (
                _("{name} is out.") if discs is None else _("Discs in {name}’s tower: {discs}.")
            ).format(name=name, discs=discs)
            for name, discs in zip(self.match.names, self.match.state.towers, strict=True)
        )
        return _(
            "A table from above, with towers {distance:g} cm apart. {towers}",
            distance=self.match.rules.distance,
            towers=" ".join(towers),
        )

    def odds(self) -> Child:
        match = self.match
        bot, flick = match.seats[match.state.seat].bot, self._aiming.flick
        if match.animating and match.scene and match.scene.event.flick:
            flick = match.scene.event.flick
        elif isinstance(bot, AimAt):
            flick = bot(match.rules, match.state)
        elif bot:  # Asking any other bot might change what it then does.
            return tag("h3", _("{name} has not aimed yet.", name=match.names[match.state.seat]))
        return coach.odds(match.rules, match.state, flick, match.names)

    def advice(self) -> Advice:
        return coach.advice(
            self.match.rules, self.match.state, self._aiming.flick, self.match.names
        )

    def review(self, progress: Callable[[float], None]) -> Reviewer:
        chances = [win_chances(self.match.rules, state) for state in self.match.game.states]
        return partial(
            plain_review,
            range(len(chances)),
            chances,
            _(
                "By our flick model, whose settings are assumptions: from each position on, "
                "everyone flicks like a bot and aims at the best shot."
            ),
        )
