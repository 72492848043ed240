"""The two ways to enter a shot: aiming one, and recording one from a real table."""

import math
from collections.abc import Callable
from dataclasses import replace

from gamecore.core.language import _
from gamecore.high_noon import Game
from gamecore.high_noon.flick import BOT_STRENGTH
from gamecore.high_noon.rules import Event, Flick, Rules, State, opponents, own_discs, sight
from gamecore.ui.games.high_noon.gestures import figure, flick_for, seat_under
from gamecore.ui.games.match import Match
from gamecore.ui.games.settings import counts
from gamecore.ui.kit.canvas import Pointer
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.pen import Point
from gamecore.ui.kit.widgets import row, set_visible

HARDEST = 2.5
"""The strength slider goes to at least this many times the distance to the furthest tower."""
STEP = 0.5
SPANS = (25, 32, 40, 50, 64, 80, 100, 128, 160, 200, 256, 320, 400, 512, 640)
"""The browser holds a slider's value as a percentage of its span, and for these no step is rounded.
With any other it sends back 49.999… for our 50, which can arrive late and pass for a move."""
WIDEST_OFFSET = 25
NOBODY = -1

HighNoonMatch = Match[Rules, State, Event]


def hardest(rules: Rules) -> int:
    furthest = sight(rules, 0, rules.players // 2).distance
    return next(span for span in SPANS if span >= HARDEST * furthest)


def on_sliders(rules: Rules, seat: int, flick: Flick) -> Flick:
    """The nearest flick that the sliders can show. A person makes no other."""
    usual = BOT_STRENGTH * sight(rules, seat, flick.target).distance
    length = min(usual if flick.length is None else flick.length, hardest(rules))
    offset = min(max(flick.offset, -WIDEST_OFFSET), WIDEST_OFFSET)
    return Flick(flick.target, STEP * round(offset / STEP), STEP * round(length / STEP))


def _targets(match: HighNoonMatch) -> list[tuple[str, int]]:
    return [(match.names[seat], seat) for seat in opponents(match.state)]


class Aiming:
    """One intended flick, set by a gesture, by a tap on a tower or by the sliders."""

    def __init__(self, panel: Panel, match: HighNoonMatch, enabled: Callable[[], bool]) -> None:
        self._panel, self._match, self._enabled = panel, match, enabled
        self._chosen: tuple[object, Flick] | None = None
        self._grabbed: tuple[Point, Flick] | None = None
        """While a drag lasts: where it began, and the aim to go back to if it is given up."""
        self.pull: Point | None = None
        """How far the finger has moved since."""
        self._target = panel.dropdown(_("Target"), [("", 0)], 0, self._pick_target)
        self._offset = panel.slider(
            _("Aim (°)"), 0, -WIDEST_OFFSET, WIDEST_OFFSET, self._turn, step=STEP
        )
        self._length = panel.slider(_("Strength (cm)"), 0, 0, 100, self._strengthen, step=STEP)
        self._button = panel.button(_("Flick"), self._shoot, style="gc-primary gc-big gc-move")
        sliders = row(self._offset, self._length, style="gc-aim")
        self.widget = row(self._button, self._target, sliders)
        self.pointer = Pointer(self._press, self._drag, self._release, self._cancel)

    @property
    def active(self) -> bool:
        return self._enabled() and self._match.person_to_move

    @property
    def has_begun(self) -> bool:
        return self.active and bool(self._chosen and self._chosen[0] is self._match.state)

    @property
    def flick(self) -> Flick:
        """As chosen for this turn; until then, straight at the seat's last target."""
        match, state = self._match, self._match.state
        flick = Flick(opponents(state)[0])
        earlier = (e.flick for e in reversed(match.game.history) if e.seat == state.seat)
        if self._chosen and self._chosen[0] is state:
            flick = self._chosen[1]
        elif (last := next(earlier, None)) and last.target in opponents(state):
            flick = replace(last, offset=0)
        return on_sliders(match.rules, state.seat, flick)

    def update(self) -> None:
        for control in (self._button, self._target, self._offset, self._length):
            control.disabled = not self.active
        set_visible(self._target, self._match.rules.players > 2)
        if not self.active:
            self._grabbed = self.pull = None
            return
        flick = self.flick
        self._panel.offer(self._target, _targets(self._match), flick.target)
        with self._panel.quietly():
            # In a message of its own, or the browser cuts the new value off at the old end.
            self._length.max = hardest(self._match.rules)
            self._offset.value, self._length.value = flick.offset, flick.length

    def _aim(self, flick: Flick, remark: str = "") -> None:
        if self.active:
            self._chosen = self._match.state, flick
            self._match.say(remark)

    def _pick_target(self) -> None:
        if self._target.value in opponents(self._match.state):
            self._aim(Flick(self._target.value))

    def _turn(self) -> None:
        if self.active:
            self._aim(replace(self.flick, offset=self._offset.value))

    def _strengthen(self) -> None:
        if self.active:
            self._aim(replace(self.flick, length=self._length.value))

    def _shoot(self) -> None:
        self._match.move(lambda game: game.act(self.flick))

    def _press(self, at: Point) -> None:
        if not self.active:
            return
        rules, state = self._match.rules, self._match.state
        centre, radius = figure(rules, state, state.seat)
        self._grabbed = self.pull = None
        if math.dist(at, centre) <= radius + 1:  # The page has the same circle, rounded.
            self._grabbed = at, self.flick
        elif (seat := seat_under(rules, state, at)) is not None:
            self._aim(Flick(seat))
        else:
            self._match.say(_("Take hold of the die on your tower, in the blue ring."))

    def _drag(self, at: Point, flung: bool = False) -> Flick | None:
        if not (self._grabbed and self.active):
            return None
        start, before = self._grabbed
        flick = flick_for(
            self._match.rules, self._match.state, start, at, before.target, flung=flung
        )
        self.pull = at[0] - start[0], at[1] - start[1]
        # The remark stays: one of another length would shift the picture under the finger.
        self._aim(flick or before, self._match.remark)
        return flick

    def _release(self, at: Point, flung: bool) -> None:
        if self._drag(at, flung):
            self._shoot()
        else:
            self._cancel()

    def _cancel(self) -> None:
        grabbed, self._grabbed, self.pull = self._grabbed, None, None
        if grabbed and grabbed[1].target in opponents(self._match.state):
            self._aim(grabbed[1], _("No shot yet. Pull straight back."))


class Recording:
    def __init__(self, panel: Panel, match: HighNoonMatch) -> None:
        self._panel, self._match = panel, match
        self._hit, self._face, self._fallen = (
            panel.dropdown(label, [("", 0)], 0, self.update)
            for label in (_("Tower hit"), _("Die shows"), _("Own discs fallen"))
        )
        self._button = panel.button(_("Enter shot"), self._enter, style="gc-primary gc-move")
        self.widget = row(self._hit, self._face, self._fallen, self._button)
        panel.offer(self._hit, [(_("none"), NOBODY)])

    def update(self) -> None:
        match = self._match
        self._button.disabled = not match.person_to_move
        if not match.person_to_move:
            return
        self._panel.offer(self._hit, [(_("none"), NOBODY), *_targets(match)])
        self._panel.offer(self._face, counts(1, match.rules.sides))
        self._panel.offer(self._fallen, counts(0, own_discs(match.state)))
        self._face.disabled = self._hit.value == NOBODY

    def _enter(self) -> None:
        hit = None if self._hit.value == NOBODY else self._hit.value
        face, fallen = self._face.value, self._fallen.value
        with self._panel.quietly():
            self._hit.value, self._fallen.value = NOBODY, 0
        self._match.move(lambda game: Game.record(game, hit, fallen, face=face))
