"""The board in play, with the scores and the die beside it."""

import math

from gamecore.chipsy_king.odds import faces_capturing
from gamecore.chipsy_king.rules import KNIGHT_FACE, SIDES, Event, Moved, Rolled, Rules, State
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import decimal
from gamecore.ui.games import art
from gamecore.ui.games.chipsy_king import board
from gamecore.ui.games.match import Match
from gamecore.ui.kit.pen import Pen, Point

PANEL_LEFT, PANEL_WIDTH = 384, 168
MIDDLE = PANEL_LEFT + PANEL_WIDTH / 2
DIE_TOP = 232
PALE = "#d9d2ff"


def paint(pen: Pen, match: Match[Rules, State, Event], show_odds: bool) -> None:
    rules, state, scene = match.rules, match.state, match.scene
    event = scene.event if scene else None
    pen.box((0, 0), art.SIZE, board.FRAME, rounding=14)
    board.squares(pen, rules.homes)
    rolled = event if isinstance(event, Rolled) and not match.animating else None
    for square in rolled.moves if rolled else ():
        size = board.CELL - 4
        fill = None if square in rules.homes else "#c9f3ff"
        pen.box(board.corner(square, 2), (size, size), fill, "#0b5fd0", 4, rounding=7)
    places = [board.centre(square) for square in state.pieces]
    if scene and isinstance(event, Moved):
        trail = board.centre(event.start), board.centre(event.end)
        pen.lines([trail], "rgba(44,37,80,0.55)", 3, dashed=True)
        x, y = art.between(*trail, art.stage(scene.progress, 0, 1))
        places[event.seat] = x, y - 16 * math.sin(math.pi * scene.progress)
    board.chips(pen, [board.centre(square) for square in state.chips])
    for seat, (x, y) in enumerate(places):
        playing = seat == state.seat and not state.winners
        pen.circle((x, y), 20, art.WHITE if playing else art.SHADE, art.DARK, 2)
        art.meeple(pen, (x, y + 1), 32, seat)
    if rolled:
        _mark_squares(pen, rules, state, rolled, show_odds)
    _scores(pen, rules, state, match.names)
    _die(pen, match)


def _mark_squares(pen: Pen, rules: Rules, state: State, rolled: Rolled, show_odds: bool) -> None:
    for barred in rolled.barred:
        x, y = board.centre(barred.square)
        cross = [[(x - 14, y - 14), (x + 14, y + 14)], [(x - 14, y + 14), (x + 14, y - 14)]]
        pen.lines(cross, art.WHITE, 7)
        pen.lines(cross, "#b3261e", 4)
    for square in rolled.moves if show_odds else ():
        if faces := len(faces_capturing(rules, state, square)):
            x, y = board.centre(square)
            art.tag_line(pen, f"{decimal(faces)}/{decimal(SIDES)}", (x, y + 13), 12, "#b3261e")


def _scores(pen: Pen, rules: Rules, state: State, names: list[str]) -> None:
    step = min(60, 184 / rules.players)
    for seat, name in enumerate(names):
        top, playing = 8 + step * seat, seat == state.seat and not state.winners
        y = top + step / 2 - 2
        edge = art.GOLD if playing else None
        pen.box((PANEL_LEFT, top), (PANEL_WIDTH, step - 5), "#433a75", edge, 3)
        art.meeple(pen, (PANEL_LEFT + 20, y + 1), 28, seat)
        homes = "⌂" * len(state.conquered[seat])
        left = PANEL_LEFT + 38
        pen.text(name, (left, y - 7 * bool(homes)), 14, art.WHITE, align="left", within=72)
        pen.text(homes, (left, y + 10), 15, art.GOLD, align="left")
        spot = (PANEL_LEFT + PANEL_WIDTH - 26, y - 1)
        board.chips(pen, [spot], 15)
        pen.circle(spot, 12, art.GOLD)
        pen.text(decimal(state.scores[seat]), (spot[0], y), 17, art.DARK)
    chips = ngettext("{count} chip left", "{count} chips left", len(state.chips))
    pen.text(chips, (MIDDLE, 202), 14, PALE, within=PANEL_WIDTH)
    if rules.turn_limit:
        turns = ngettext("{count} turn left", "{count} turns left", rules.turn_limit - state.turns)
        pen.text(turns, (MIDDLE, 220), 14, PALE, within=PANEL_WIDTH)


def _die(pen: Pen, match: Match[Rules, State, Event]) -> None:
    pen.box((PANEL_LEFT, DIE_TOP), (PANEL_WIDTH, art.HEIGHT - DIE_TOP - 8), "#1d1838")
    scene, state = match.scene, match.state
    at: Point = (MIDDLE, DIE_TOP + 56)
    face, caption = state.roll, ""
    if not scene and match.game.start_rolls:
        art.start_roll(pen, match.game.start_rolls, SIDES, (MIDDLE, DIE_TOP + 100), 2)
    elif scene and isinstance(scene.event, Rolled):
        if match.animating:
            art.tumbling_die(pen, at, 64, SIDES, scene.progress)
            return
        caption = _number_used(scene.event)
        art.die(pen, at, 64, scene.event.face, SIDES)
    else:
        if scene and isinstance(scene.event, Moved) and not match.animating:
            face = scene.event.face
            if face:
                caption = ngettext("{count} chip stolen", "{count} chips stolen", scene.event.loot)
        art.die(pen, at, 64, face, SIDES)
    if not caption and match.person_to_move:
        caption = _("Tap to roll")
    pen.text(caption, (MIDDLE, DIE_TOP + 118), 16, art.GOLD, within=PANEL_WIDTH - 10)


def _number_used(rolled: Rolled) -> str:
    if rolled.steps is None:
        return _("Turn lost")
    if rolled.steps != rolled.face:
        return _("Opposite: {steps}", steps=rolled.steps)
    template = _("Move {steps} or jump") if rolled.face == KNIGHT_FACE else _("Move {steps}")
    return template.format(steps=rolled.steps)
