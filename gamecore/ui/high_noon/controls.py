"""The two ways to enter a shot: aiming one, and recording one from a real table."""

import math
from dataclasses import replace

from gamecore.high_noon import Game
from gamecore.high_noon.rules import Event, Flick, Rules, State, opponents, own_discs, sight
from gamecore.ui.canvas import Pointer
from gamecore.ui.high_noon import text
from gamecore.ui.high_noon.coach import HARDEST
from gamecore.ui.high_noon.geometry import flick_to, length_of, tower
from gamecore.ui.panel import Panel
from gamecore.ui.pen import Point
from gamecore.ui.table.match import Match
from gamecore.ui.widgets import row, set_options

GRIP = 36
"""Pixels around the die within which a drag begins, and around a tower within which it is meant."""
SHORTEST_DRAG = 20
WIDEST_OFFSET = 20
STEP = 0.5
NOBODY = -1

HighNoonMatch = Match[Rules, State, Event]


def _targets(match: HighNoonMatch) -> list[tuple[str, int]]:
    return [(match.names[seat], seat) for seat in opponents(match.state)]


class Aiming:
    """One intended flick, set by dragging, by tapping or by the sliders."""

    def __init__(self, panel: Panel, match: HighNoonMatch) -> None:
        self._panel, self._match = panel, match
        self._chosen: tuple[object, Flick] | None = None
        self._dragging = False
        self.enabled = True
        self._target = panel.dropdown(text.TARGET, [("", 0)], 0, self._pick_target)
        self._offset = panel.slider(
            text.OFFSET, 0, -WIDEST_OFFSET, WIDEST_OFFSET, self._turn, step=STEP
        )
        self._length = panel.slider(text.LENGTH, 0, 0, 100, self._strengthen, step=STEP)
        self._button = panel.button(text.FLICK, self._shoot, style="gc-primary gc-big gc-move")
        sliders = row(self._offset, self._length, style="gc-aim gc-whole-row")
        self.widget = row(self._button, self._target, sliders)
        self.pointer = Pointer(self._press, self._drag, self._release, self._cancel)

    @property
    def active(self) -> bool:
        return self.enabled and self._match.person_to_move

    @property
    def flick(self) -> Flick:
        """As chosen for this turn; until then, straight at the seat's last target."""
        match, state = self._match, self._match.state
        if match.animating and match.scene and match.scene.event.flick:
            return match.scene.event.flick
        if self._chosen and self._chosen[0] is state:
            return self._chosen[1]
        earlier = (e.flick for e in reversed(match.game.history) if e.seat == state.seat)
        last = next(earlier, None)
        if last and last.target in opponents(state):
            return replace(last, offset=0)
        return Flick(opponents(state)[0])

    def update(self) -> None:
        match = self._match
        self._button.disabled = not self.active
        if not self.active or self._dragging:
            return
        flick, seat = self.flick, match.state.seat
        length = length_of(match.rules, seat, flick)
        hardest = HARDEST * sight(match.rules, seat, flick.target).distance
        with self._panel.quietly(), self._length.hold_sync():
            set_options(self._target, _targets(match))
            self._target.value = flick.target
            self._offset.value = STEP * round(flick.offset / STEP)
            self._length.max = math.ceil(max(hardest, length))
            self._length.value = STEP * round(length / STEP)

    def _aim(self, flick: Flick | None, remark: str = "") -> None:
        if self.active:
            self._chosen = (self._match.state, flick) if flick else None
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

    def _from_die(self, at: Point) -> float:
        return math.dist(at, tower(self._match.rules, self._match.state.seat))

    def _press(self, at: Point) -> None:
        rules, state = self._match.rules, self._match.state
        self._dragging = self.active and self._from_die(at) <= GRIP
        if self.active and not self._dragging:
            tapped = [s for s in opponents(state) if math.dist(at, tower(rules, s)) <= GRIP / 2]
            self._aim(Flick(tapped[0]) if tapped else flick_to(rules, state, at))

    def _drag(self, at: Point) -> None:
        if self._dragging and self.active:
            self._aim(flick_to(self._match.rules, self._match.state, at))

    def _release(self, at: Point) -> None:
        if self._dragging and self.active and self._from_die(at) >= SHORTEST_DRAG:
            self._dragging = False
            self._chosen = self._match.state, flick_to(self._match.rules, self._match.state, at)
            self._shoot()
        else:
            self._cancel()

    def _cancel(self) -> None:
        if self._dragging:
            self._dragging = False
            self._aim(None, text.DRAG_DROPPED)


class Recording:
    def __init__(self, panel: Panel, match: HighNoonMatch) -> None:
        self._panel, self._match = panel, match
        self._hit, self._face, self._fallen = (
            panel.dropdown(label, [("", 0)], 0, self.update)
            for label in (text.TOWER_HIT, text.FACE, text.FALLEN)
        )
        self._button = panel.button(text.ENTER_SHOT, self._enter, style="gc-primary gc-move")
        self.widget = row(self._hit, self._face, self._fallen, self._button)
        with panel.quietly():
            set_options(self._hit, [(text.NOBODY, NOBODY)])

    def update(self) -> None:
        match = self._match
        self._button.disabled = not match.person_to_move
        if not match.person_to_move:
            return
        with self._panel.quietly():
            set_options(self._hit, [(text.NOBODY, NOBODY), *_targets(match)])
            set_options(self._face, [(str(n), n) for n in range(1, match.rules.sides + 1)])
            set_options(self._fallen, [(str(n), n) for n in range(own_discs(match.state) + 1)])
        self._face.disabled = self._hit.value == NOBODY

    def _enter(self) -> None:
        hit = None if self._hit.value == NOBODY else self._hit.value
        face, fallen = self._face.value, self._fallen.value
        with self._panel.quietly():
            self._hit.value, self._fallen.value = NOBODY, 0
        self._match.move(lambda game: Game.record(game, hit, fallen, face=face))
