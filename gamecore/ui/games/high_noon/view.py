"""High Noon at the table."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from gamecore.core.language import _, ngettext
from gamecore.drawing.markup import Child, tag
from gamecore.high_noon import AimAt, Game, RandomBot, win_chances
from gamecore.high_noon.misses import is_short
from gamecore.high_noon.rules import Event, Flick, Rules, State
from gamecore.ui.games.high_noon import coach, picture
from gamecore.ui.games.high_noon.controls import GRIP, Aiming, Recording
from gamecore.ui.games.high_noon.geometry import tower
from gamecore.ui.games.high_noon.lab import STUDIES
from gamecore.ui.games.high_noon.rules_text import RULES_TEXT
from gamecore.ui.games.high_noon.settings import HighNoonSettings
from gamecore.ui.games.review import Reviewer, plain_review
from gamecore.ui.games.seats import BotMakers
from gamecore.ui.games.view import Advice, View
from gamecore.ui.kit.pen import Pen, Point
from gamecore.ui.kit.widgets import row, set_visible


def _discs_left(name: str, discs: int) -> str:
    return ngettext("{name}: {count} disc left.", "{name}: {count} discs left.", discs, name=name)


class HighNoonView(View[Rules, State, Event]):
    game = Game
    settings = HighNoonSettings
    rules_text = RULES_TEXT
    studies = STUDIES
    kept_as = ""

    @staticmethod
    def title() -> str:
        return _("High Noon")

    @staticmethod
    def bots() -> BotMakers:
        return (
            (_("A bot that aims at the best shot"), lambda seed: AimAt("most_accurate")),
            (_("A bot that aims at the lowest tower"), lambda seed: AimAt("lowest_tower")),
            (_("A bot that aims at the next seat"), lambda seed: AimAt("next_seat")),
            (_("A bot that aims at anyone"), RandomBot),
        )

    def build(self) -> None:
        self._real = self.panel.checkbox(_("Score a real table game"), False, self._switch)
        self._aiming = Aiming(self.panel, self.match, lambda: not self._real.value)
        self._recording = Recording(self.panel, self.match)
        self.moves = row(self._aiming.widget, self._recording.widget)
        self.pointer = self._aiming.pointer
        self.switches = {"real": self._real}

    def _switch(self) -> None:
        any_bot = any(seat.bot for seat in self.match.seats[: self.rules.players])
        remark = _(
            "A bot still flicks on screen. Under Who plays, give each real player’s seat to a "
            "person."
        )
        self.match.say(remark if self._real.value and any_bot else "")

    def saved_move(self, event: Event) -> object:
        face = event.face if event.face_was_given else None
        return event.flick or {"hit": event.hit, "fallen": event.fallen, "face": face}

    def replay(self, game: Game, move: Any) -> None:
        if "target" in move:
            game.act(Flick(**move))
        else:
            game.record(**move)

    def paint(self, pen: Pen) -> None:
        picture.paint(pen, self.match, self._aiming.flick if self._aiming.active else None)

    def update_moves(self) -> None:
        set_visible(self._aiming.widget, not self._real.value)
        set_visible(self._recording.widget, self._real.value)
        (self._recording if self._real.value else self._aiming).update()

    def seconds(self, event: Event) -> float:
        return 1.0 if event.slide else 0.5

    def handle(self) -> tuple[Point, float] | None:
        return (tower(self.rules, self.state.seat), GRIP) if self._aiming.active else None

    def on_screen(self) -> str:
        return _(
            "On screen, drag from the die to where it should stop. Direction and strength "
            "wobble, so go a little past the tower. But the harder you flick, the more often you "
            "fumble. This flick model is ours, and no part of the published game."
        )

    def prompt(self) -> str:
        template = (
            _("{name}, flick the real die, then enter the shot.")
            if self._real.value
            else _("{name}, drag from the blue ring past a tower, or press Flick.")
        )
        return template.format(name=self.names[self.state.seat])

    def sentences(self, event: Event, before: State) -> Iterator[str]:
        name = self.names[event.seat]
        if event.fallen:
            yield ngettext(
                "{name} fumbled and lost {count} disc.",
                "{name} fumbled and lost {count} discs.",
                event.fallen,
                name=name,
            )
        if event.out == event.seat:
            yield _(
                "That was the last disc, so {name} went out and the shot does not count.", name=name
            )
        elif event.hit is not None:
            yield from self._hit(event, self.names[event.hit], before.towers[event.hit] or 0)
        elif is_short(self.rules, event):
            yield _("{name} flicked too short.", name=name)
        else:
            yield _("{name} missed.", name=name)

    def _hit(self, event: Event, victim: str, discs: int) -> Iterator[str]:
        if event.flick and event.flick.target != event.hit:
            template = _("{name} hit {victim} by accident, and the die shows {face}.")
        else:
            template = _("{name} hit {victim}, and the die shows {face}.")
        yield template.format(name=self.names[event.seat], victim=victim, face=event.face)
        if event.out == event.hit:
            yield _("{victim} went out!", victim=victim)
        elif left := discs - (event.face or 0):
            yield _discs_left(victim, left)
        else:
            yield _("{victim} paid the last disc but stayed in.", victim=victim)

    def description(self) -> str:
        towers = (
            _("{name}: out.", name=name) if discs is None else _discs_left(name, discs)
            for name, discs in zip(self.names, self.state.towers, strict=True)
        )
        return _(
            "A table from above, with towers {distance:g} cm apart. {towers}",
            distance=self.rules.distance,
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
            return tag("h3", _("{name}: no aim yet.", name=match.names[match.state.seat]))
        return coach.odds(match.rules, match.state, flick, match.names)

    def advice(self) -> Advice:
        return coach.advice(self.rules, self.state, self._aiming.flick, self.names)

    def review(self, progress: Callable[[float], None]) -> Reviewer:
        chances = [win_chances(self.rules, state) for state in self.match.game.states]
        method = _(
            "By our flick model, whose settings are assumptions: from each position on, everyone "
            "flicks like a bot and aims at the best shot."
        )
        return partial(plain_review, range(len(chances)), chances, method)
