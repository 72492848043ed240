"""High Noon at the table."""

from collections.abc import Callable, Iterator
from typing import Any

from gamecore.core.language import _, ngettext
from gamecore.drawing.markup import Child
from gamecore.high_noon import AimAt, Game, RandomBot, win_chances
from gamecore.high_noon.advice import best_flick_up_to, flick_win_chance
from gamecore.high_noon.misses import is_short
from gamecore.high_noon.rules import Event, Flick, Rules, State, sight
from gamecore.ui.games.high_noon import coach, picture, town
from gamecore.ui.games.high_noon.controls import Aiming, Recording, hardest, on_sliders
from gamecore.ui.games.high_noon.gestures import figure
from gamecore.ui.games.high_noon.lab import STUDIES
from gamecore.ui.games.high_noon.rules_text import RULES_TEXT
from gamecore.ui.games.high_noon.settings import HighNoonSettings
from gamecore.ui.games.odds import Odds
from gamecore.ui.games.review import Decision, Review
from gamecore.ui.games.seats import BotMakers
from gamecore.ui.games.view import Advice, View
from gamecore.ui.kit.canvas import Sound
from gamecore.ui.kit.pen import Pen, Point
from gamecore.ui.kit.widgets import Html, row, set_visible


def _discs_left(name: str, discs: int) -> str:
    return ngettext("{name}: {count} disc left.", "{name}: {count} discs left.", discs, name=name)


class HighNoonView(View[Rules, State, Event]):
    game = Game
    settings = HighNoonSettings
    rules_text = RULES_TEXT
    studies = STUDIES
    kept_as = ""
    banner_at = (292, 52)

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
        self._hits = Html(style="gc-note")
        self.moves = row(self._aiming.widget, self._recording.widget, self._hits)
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

    def backdrop(self) -> Callable[[Pen], None]:
        return town.paint

    def paint(self, pen: Pen) -> None:
        aiming = self._aiming
        aim = aiming.flick if aiming.active else None
        picture.paint(pen, self.match, aim, aiming.pull, aiming.has_begun)

    def update_moves(self) -> None:
        set_visible(self._aiming.widget, not self._real.value)
        set_visible(self._recording.widget, self._real.value)
        (self._recording if self._real.value else self._aiming).update()
        self._hits.set(" · ".join(map(self._hits_of, range(self.rules.players))))

    def _hits_of(self, seat: int) -> str:
        landed = self.match.game.history[: -1 if self.match.animating else None]
        hits = [event.hit is not None for event in landed if event.seat == seat]
        template = _("{name}: {hits} of {shots} hit")
        return template.format(name=self.names[seat], hits=sum(hits), shots=len(hits))

    def seconds(self, event: Event) -> float:
        return picture.SECONDS

    def sounds(self, event: Event) -> Iterator[Sound]:
        yield "whoosh", 0
        yield "crash" if event.face or event.fallen else "thud", picture.FLIGHT
        if event.out is not None:
            yield "fall", picture.FLIGHT + 0.2

    def handle(self) -> tuple[Point, float] | None:
        return figure(self.rules, self.state, self.state.seat) if self._aiming.active else None

    def on_screen(self) -> str:
        return _(
            "On screen, pull the die back like a slingshot and let go, or flick it towards a "
            "tower. A longer pull is a harder shot, which arrives more often but fumbles more "
            "often too. The cone shows how far the direction may wobble. This flick model is "
            "ours, and no part of the published game."
        )

    def prompt(self) -> str:
        template = (
            _("{name}, flick the real die, then enter the shot.")
            if self._real.value
            else _("{name}, pull the die back and let go, or flick it.")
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
            "A street at noon, with towers {distance:g} cm apart. {towers}",
            distance=self.rules.distance,
            towers=" ".join(towers),
        )

    def odds(self) -> Odds:
        match = self.match
        bot, flick = match.seats[match.state.seat].bot, self._aiming.flick
        if match.animating and match.scene and match.scene.event.flick:
            flick = match.scene.event.flick
        elif isinstance(bot, AimAt):
            flick = bot(match.rules, match.state)
        elif bot:  # Asking any other bot might change what it then does.
            return Odds(_("{name}: no aim yet.", name=match.names[match.state.seat]))
        return coach.odds(match.rules, match.state, flick, match.names)

    def assumptions(self) -> Child:
        return coach.model_note()

    def advice(self) -> Advice:
        return coach.advice(self.rules, self.state, self._aiming.flick, self.names)

    def review(self, progress: Callable[[float], None]) -> Review:
        states, decisions = self.match.game.states, []
        for at, (state, event) in enumerate(zip(states, self.match.game.history, strict=False)):
            if event.flick:
                flicks = event.flick, *self._other_flicks(state, event.flick)
                wins = {flick: flick_win_chance(self.rules, state, flick) for flick in flicks}
                decisions.append(Decision.by_chances(at, state.seat, event.flick, wins))
            progress(at / len(states))
        method = _(
            "By our flick model, whose settings are assumptions: from each position on, everyone "
            "flicks like a bot and aims at the best shot."
        )
        chances = [win_chances(self.rules, state) for state in states]
        # A real flick's skill cannot be told from luck.
        on_screen = len(decisions) == len(states) - 1
        return Review(range(len(states)), chances, method, decisions if on_screen else None)

    def _other_flicks(self, state: State, made: Flick) -> Iterator[Flick]:
        """The best at each tower, a soft one and a hard one, if they are clearly not the same."""
        rules, length = self.rules, made.length or 0
        best = best_flick_up_to(rules, state, hardest(rules))
        distance = sight(rules, state.seat, made.target).distance
        extremes = (Flick(made.target, 0, times * distance) for times in (1, 2))
        for flick in (*(advice.flick for advice in best.values()), *extremes):
            alike = (
                flick.target == made.target and abs((flick.length or 0) - length) < distance / 10
            )
            if made.offset or not alike:
                yield on_sliders(rules, state.seat, flick)

    def wording(self, action: Flick, before: State) -> str:
        template = (
            _("a flick of {length:g} cm, {offset:g}° off the target {target}")
            if action.offset
            else _("a flick of {length:g} cm at {target}")
        )
        length, target = round(action.length or 0, 1), self.names[action.target]
        return template.format(length=length, offset=abs(action.offset), target=target)
