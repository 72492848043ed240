"""The board in play, with the scores and the die beside it."""

import math
from collections.abc import Iterator

from gamecore.chipsy_king.odds import faces_capturing
from gamecore.chipsy_king.rules import (
    KNIGHT_FACE,
    SIDES,
    Event,
    Moved,
    Rolled,
    Rules,
    State,
    leaders,
)
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import decimal
from gamecore.ui.games import art
from gamecore.ui.games.chipsy_king import board
from gamecore.ui.games.match import Match
from gamecore.ui.kit.pen import Pen, Point

PANEL_LEFT, PANEL_WIDTH = 384, 168
MIDDLE = PANEL_LEFT + PANEL_WIDTH / 2
DIE_TOP = 232
DIE_AT = MIDDLE, DIE_TOP + 56
PALE, PANEL = "#e4e2ff", "#38376f"
ROLL, STEP, CAPTURE, CHIPS = 0.35, 0.3, 0.7, 0.3
"""Seconds: the die rolls, the piece moves, its victim flies home, and chips fly to their owner."""


def seconds(event: Event) -> float:
    if isinstance(event, Rolled):
        return ROLL
    raid = event.captured is not None or event.conquered is not None
    return STEP + CAPTURE * raid + CHIPS * (raid or event.chip)


def paint(pen: Pen, match: Match[Rules, State, Event], show_odds: bool) -> None:
    rules, state, scene = match.rules, match.state, match.scene
    event = scene.event if scene else None
    moved = event if isinstance(event, Moved) else None
    time = scene.progress * seconds(scene.event) if scene else 0
    arrived = match.game.state if moved and time >= STEP else state
    pen.rectangles([(0, 0)], art.SIZE, board.FRAME)
    board.squares(pen, rules.homes)
    rolled = event if isinstance(event, Rolled) and not match.animating else None
    for square in rolled.moves if rolled else ():
        size = board.CELL - 4
        fill = None if square in rules.homes else "#c9f3ff"
        pen.box(board.corner(square, 2), (size, size), fill, "#0b5fd0", 4, rounding=7)
    board.chips(pen, [board.centre(square) for square in arrived.chips])
    _pieces(pen, rules, arrived, moved, time, None if state.winners else state.seat)
    _flags(pen, rules, arrived)
    if rolled:
        _mark_squares(pen, rules, state, rolled, show_odds)
    _scores(pen, rules, state, match.names)
    _die(pen, match, time)
    if moved and time >= STEP:
        share = art.stage(time, seconds(moved) - CHIPS, seconds(moved))
        board.chips(pen, list(_flying_chips(rules, moved, share)) if 0 < share < 1 else [])
        _stamp(pen, moved, stolen=share > 0)


def _pieces(
    pen: Pen, rules: Rules, state: State, moved: Moved | None, time: float, playing: int | None
) -> None:
    """Whoever leads alone is king for now."""
    places, turns = [board.centre(square) for square in state.pieces], [0.0] * rules.players
    if moved:
        start, end = board.centre(moved.start), board.centre(moved.end)
        pen.lines([[start, end]], art.DARK, 2.5, dashed=True)
        places[moved.seat] = art.hop(start, end, art.stage(time, 0, STEP), 16)
    if moved and moved.captured is not None and time >= STEP:
        home, share = places[moved.captured], art.stage(time, STEP, STEP + CAPTURE)
        pen.lines([[end, home]], "#b3261e", 2.5, dashed=True)
        art.burst(pen, end, 34)
        places[moved.captured] = art.hop(end, home, share, 40)
        turns[moved.captured] = 2 * math.tau * share
    for seat, at in enumerate(places):
        pen.circle(at, 20, art.WHITE if seat == playing else art.SHADE, art.DARK, 2)
        with pen.placed(at, turns[seat]):
            art.meeple(pen, (0, 1), 34, seat)
            if leaders(state) == (seat,):
                art.crown(pen, (0, 1), 34)


def _flags(pen: Pen, rules: Rules, state: State) -> None:
    """A conqueror's flag stays on that home."""
    for home, square in enumerate(rules.homes):
        conquerors = [seat for seat, homes in enumerate(state.conquered) if home in homes]
        for place, seat in enumerate(conquerors):
            x, y = board.corner(square)
            x, y = x + 3, y + 1 + 13 * place
            pen.lines([[(x, y), (x, y + 20)]], art.DARK, 2)
            pen.polygon([(x, y), (x + 19, y + 6), (x, y + 12)], art.SEAT_COLOURS[seat], art.DARK)


def _row_height(rules: Rules) -> float:
    return min(60, 184 / rules.players)


def _purse(rules: Rules, seat: int) -> Point:
    return PANEL_LEFT + PANEL_WIDTH - 24, 5 + _row_height(rules) * (seat + 0.5)


def _flying_chips(rules: Rules, moved: Moved, share: float) -> Iterator[Point]:
    """From the board, and from whoever is robbed."""
    goal = _purse(rules, moved.seat)
    if moved.chip:
        yield art.hop(board.centre(moved.end), goal, share, 30)
    for victim, count in ((moved.conquered, moved.tribute), (moved.captured, moved.loot)):
        for chip in range(count):
            x, y = art.between(_purse(rules, victim or 0), goal, share)
            yield x - (60 + 28 * chip) * math.sin(math.pi * share), y


def _stamp(pen: Pen, moved: Moved, *, stolen: bool) -> None:
    """In the half of the board that the move has not gone to."""
    lines = [_("Home conquered!")] if moved.conquered is not None else []
    lines += [_("Captured!")] if moved.captured is not None else []
    if stolen and (chips := moved.tribute + moved.loot):
        lines.append(ngettext("{count} chip stolen", "{count} chips stolen", chips))
    top = 90 if board.centre(moved.end)[1] > board.SIDE / 2 else 220
    for at, words in enumerate(lines):
        art.tag_line(pen, words, (board.SIDE / 2 + 8, top + 38 * at), 21, art.DARK, art.GOLD, 300)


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
    step = _row_height(rules)
    for seat, name in enumerate(names):
        top, playing = 8 + step * seat, seat == state.seat and not state.winners
        y = top + step / 2 - 2
        edge = art.GOLD if playing else None
        pen.box((PANEL_LEFT, top), (PANEL_WIDTH, step - 5), PANEL, edge, 3)
        art.meeple(pen, (PANEL_LEFT + 20, y + 1), 28, seat)
        homes, left = "⌂" * len(state.conquered[seat]), PANEL_LEFT + 38
        pen.text(name, (left, y - 7 * bool(homes)), 15, art.WHITE, align="left", within=82)
        pen.text(homes, (left, y + 10), 15, art.GOLD, align="left")
        pen.circle(_purse(rules, seat), 17, art.GOLD, art.DARK, 2)
        pen.text(decimal(state.scores[seat]), _purse(rules, seat), 19, art.DARK)
    chips = ngettext("{count} chip left", "{count} chips left", len(state.chips))
    pen.text(chips, (MIDDLE, 202), 14, PALE, within=PANEL_WIDTH)
    if rules.turn_limit:
        turns = ngettext("{count} turn left", "{count} turns left", rules.turn_limit - state.turns)
        pen.text(turns, (MIDDLE, 220), 14, PALE, within=PANEL_WIDTH)


def _die(pen: Pen, match: Match[Rules, State, Event], time: float) -> None:
    pen.box((PANEL_LEFT, DIE_TOP), (PANEL_WIDTH, art.HEIGHT - DIE_TOP - 8), PANEL)
    event, caption = match.scene.event if match.scene else None, ""
    # A capture has a roll of its own.
    begins, ends = (0, ROLL) if isinstance(event, Rolled) else (STEP, STEP + CAPTURE)
    if not event and match.game.start_rolls:
        art.start_roll(pen, match.game.start_rolls, SIDES, (MIDDLE, DIE_TOP + 8), 2)
    elif not (event and event.face and time >= begins):
        art.die(pen, DIE_AT, 64, match.state.roll, SIDES)
    elif time < ends and match.animating:
        art.tumbling_die(pen, DIE_AT, 64, SIDES, (time - begins) / (ends - begins))
    else:
        art.die(pen, DIE_AT, 64, event.face, SIDES)
        caption = _number_used(event) if isinstance(event, Rolled) else ""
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
