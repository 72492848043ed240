"""Beside the table, each tower from the side: its discs, its meeple and the die that hit it."""

import math

from gamecore.core.language import _
from gamecore.high_noon.rules import Event, Rules, State
from gamecore.ui.games import art
from gamecore.ui.games.high_noon.geometry import Area, card, tabletop
from gamecore.ui.games.match import Match
from gamecore.ui.kit.pen import Pen, Point

WALL, CARD = "#3b2412", "#5b3a1e"
DISC, DISC_EDGE = "#f0463c", "#6e120d"
RADIUS, THICKEST, MEEPLE = 19, 7, 32


def paint(pen: Pen, match: Match[Rules, State, Event], shown: State, fall: float | None) -> None:
    """`fall` goes from 0 to 1 while the latest shot's discs fall, and is None before."""
    rules, scene = match.rules, match.scene
    left, top, right, _bottom = tabletop(rules)
    # Over the end of an arrow that is longer than the table.
    walls = [(0, 0), (right, 0)] if left else [(0, 0)]
    pen.rectangles(walls, (left or art.WIDTH, top or art.HEIGHT), WALL)
    start_faces = dict(match.game.start_rolls[-1]) if match.game.start_rolls and not scene else {}
    for seat, discs in enumerate(shown.towers):
        area = card(rules, seat).inset(5)
        playing = seat == match.state.seat and not match.state.winners
        pen.box(*area.box, CARD, art.GOLD if playing else None, 3)
        _stack(pen, rules, area, seat, discs, match.names[seat])
        x, y = _foot(area)
        face, fill = start_faces.get(seat), art.GOLD if playing else art.WHITE
        if scene and fall is not None:
            face, fill = scene.event.face if seat == scene.event.hit else None, art.GOLD
            lost = (scene.before.towers[seat] or 0) - (discs or 0)
            for disc in range(lost if fall < 1 else 0):
                end = x + (-1) ** disc * (22 + 3 * disc), y + 4
                at = art.between(
                    (x, y - (disc + (discs or 0)) * _thickness(rules, area)), end, fall
                )
                _disc(pen, (at[0], at[1] - 24 * math.sin(math.pi * fall)), 1 - fall / 2)
        if face:
            at = (x, area.top + 22) if left else (x + 66, y - 30)
            art.die(pen, at, 28 if left else 44, face, rules.sides, fill=fill)


def _foot(area: Area) -> Point:
    return (area.left + area.right) / 2, area.bottom - 34


def _thickness(rules: Rules, area: Area) -> float:
    return min(THICKEST, 0.42 * (area.bottom - area.top) / (rules.discs or 1))


def _stack(pen: Pen, rules: Rules, area: Area, seat: int, discs: int | None, name: str) -> None:
    (x, y), thickness = _foot(area), _thickness(rules, area)
    room = int((area.right - area.left) / 9)  # Letters, so that the count stays readable.
    name = name if len(name) <= room else name[: room - 1] + "…"
    template = _("{name}: out") if discs is None else _("{name}: {discs}")
    words = template.format(name=name, discs=discs)
    pen.text(words, (x, y + 22), 15, art.SEAT_COLOURS[seat], within=area.right - area.left - 8)
    if discs is not None:
        for level in range(discs):
            _disc(pen, (x, y - level * thickness))
        art.meeple(pen, (x, y - max(0, discs - 1) * thickness - MEEPLE * 0.42), MEEPLE, seat)


def _disc(pen: Pen, at: Point, size: float = 1) -> None:
    pen.oval(at, (RADIUS * size, RADIUS * size * 0.42), DISC, DISC_EDGE)
