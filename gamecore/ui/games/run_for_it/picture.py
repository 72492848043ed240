"""The race track, the stairs that a run climbs, and the dice."""

import math

from gamecore.core.language import N_, _
from gamecore.core.numbers import decimal
from gamecore.run_for_it.rules import Event, Rules, State, at_stake
from gamecore.ui.games import art
from gamecore.ui.games.match import Match, Scene
from gamecore.ui.kit.pen import Pen, Point

FELT, GLOW, STAIRS, FAINT = "#2c7a70", "#38897e", "#1f5d56", "rgba(255,255,255,0.3)"
PALE, LOST = "#d6f0e9", "#a9b5b2"
TRACK_BOTTOM, TRAY_TOP, DICE_Y = 128, 298, 338
TRACK_START, TRACK_END = 132, 486
LOWEST_STEP, HIGHEST_STEP = 276, 192
TUMBLE, CLIMB, OUTCOME = 0.45, 0.3, 0.6
"""Seconds: the dice roll, those of the run go to their steps, and the run is lost or scored."""
STAMPS = {
    "complete": N_("Complete run! +{points}"),
    "retry": N_("Three of a kind: try again!"),
    "no_start": N_("No 1 this time"),
    "bust": N_("No {next}: the run is lost!"),
    "bank": N_("Banked! +{points}"),
}
STAMP_AT = 160, 152
STAMP_COLOURS = {"bust": "#ffb4ab", "no_start": art.WHITE}


def seconds(event: Event) -> float:
    climbs = event.outcome in ("run", "complete")
    ends = event.outcome in ("bust", "complete", "bank")
    return TUMBLE * bool(event.faces) + CLIMB * climbs + OUTCOME * ends


def paint(pen: Pen, match: Match[Rules, State, Event]) -> None:
    rules, scene = match.rules, match.scene
    pen.rectangles([(0, 0)], art.SIZE, FELT)
    pen.circle((450, 190), 170, GLOW)
    _stairs(pen, rules)
    time = scene.progress * seconds(scene.event) if scene else 0
    outcome = art.stage(time, seconds(scene.event) - OUTCOME, seconds(scene.event)) if scene else 0
    gained = scene.event.points * outcome if scene and match.animating else 0
    runner = _track(pen, rules, match.state, match.names, gained)
    if scene:
        _run(pen, rules, scene, outcome, runner[scene.event.seat])
        _roll(pen, rules, scene, time)
        _stamp(pen, scene, time, match.person_to_move)
    if not (scene and scene.event.faces):
        for place in range(rules.dice):
            art.die(pen, *_in_tray(place, rules.dice), None, rules.sides, _tilt(place))
    if not scene:
        art.start_roll(pen, match.game.start_rolls, rules.sides, (140, TRACK_BOTTOM + 2), 4)


def _step_width(count: int) -> float:
    return min(84, 490 / count)


def _step(place: int, count: int) -> tuple[Point, float]:
    """The centre and size of a die on one of so many steps."""
    width = _step_width(count)
    size, rise = min(54, width - 5), place / (count - 1 or 1)
    top = LOWEST_STEP + (HIGHEST_STEP - LOWEST_STEP) * rise
    return (506 - width * (count - place - 0.5), top - size / 2 - 1), size


def _in_tray(place: int, count: int) -> tuple[Point, float]:
    step = min(76, (art.WIDTH - 30) / count)
    return (art.WIDTH / 2 + step * (place - (count - 1) / 2), DICE_Y), min(54, step - 8)


def _tilt(place: int) -> float:
    return 0.2 * math.sin(place * 2.4 + 1)


def _stairs(pen: Pen, rules: Rules) -> None:
    count = rules.complete_run
    steps, half = [_step(place, count) for place in range(count)], _step_width(count) / 2
    outline: list[Point] = [(0, art.HEIGHT), (0, TRAY_TOP), (steps[0][0][0] - half, TRAY_TOP)]
    for (x, y), size in steps:
        outline += [(x + side * half, y + size / 2 + 1) for side in (-1, 1)]
    top = outline[-1][1]
    pen.polygon([*outline, (art.WIDTH, top), art.SIZE], STAIRS)
    for place, ((x, y), size) in enumerate(steps):
        pen.box((x - size / 2, y - size / 2), (size, size), None, FAINT)
        pen.text(decimal(place + 1), (x, y + 1), size / 2, "rgba(255,255,255,0.5)")
        points = _("+{points}", points=(place + 1) * rules.points_per_die)
        pen.text(points, (x, y + size / 2 + 14), 15, PALE, within=size)
    pen.lines([[(520, top), (520, top - 52)]], art.WHITE, 3)
    _chequers(pen, (522, top - 52), 3, 2, 10)


def _chequers(pen: Pen, corner: Point, columns: int, rows: int, size: float) -> None:
    pen.rectangles([corner], (columns * size, rows * size), art.WHITE)
    dark = [(c, r) for c in range(columns) for r in range(rows) if (c + r) % 2]
    pen.rectangles(
        [(corner[0] + size * c, corner[1] + size * r) for c, r in dark], (size, size), art.DARK
    )


def _track(pen: Pen, rules: Rules, state: State, names: list[str], gained: float) -> list[Point]:
    """The player runs on by the points `gained` so far. Returns where each one stands."""
    lane = min(48, (TRACK_BOTTOM - 8) / rules.players)
    top = 6 + (TRACK_BOTTOM - 8 - lane * rules.players) / 2
    thick, size, runners = min(18, lane - 6), min(17, lane - 3), []

    def x(points: float) -> float:
        return TRACK_START + (TRACK_END - TRACK_START) * min(1, points / rules.target)

    for seat, banked in enumerate(state.scores):
        y, playing = top + lane * (seat + 0.5), seat == state.seat and not state.winners
        score = banked + gained * playing
        if playing:
            pen.box((8, y - lane / 2), (art.WIDTH - 16, lane), "rgba(255,255,255,0.15)")
            pen.polygon([(14, y - 6), (23, y), (14, y + 6)], art.GOLD)
        pen.text(names[seat], (28, y + 1), size, art.WHITE, align="left", within=86)
        pen.lines([[(TRACK_START, y), (TRACK_END, y)]], STAIRS, thick)
        if playing and state.run:
            hoped = (x(banked + at_stake(rules, state)), y)
            pen.lines([[(x(banked), y), hoped]], "rgba(244,189,69,0.55)", thick)
            pen.circle(hoped, thick / 2, None, art.GOLD, 2)
        pen.lines([[(TRACK_START, y), (x(score), y)]], art.SEAT_COLOURS[seat], thick / 2)
        points = decimal(score, 0)
        pen.text(points, (art.WIDTH - 14, y + 1), size + 4, art.WHITE, align="right", within=42)
        runners.append((x(score), y))
    _chequers(pen, (TRACK_END, top), 2, int(lane * rules.players / 6), 6)
    if top > 16:
        pen.text(decimal(rules.target), (TRACK_END + 6, top - 8), 14, art.WHITE)
    for seat, at in enumerate(runners):
        art.meeple(pen, at, min(38, lane + 2), seat)
    return runners


def _run(pen: Pen, rules: Rules, scene: Scene[State, Event], outcome: float, runner: Point) -> None:
    """The dice that were set aside. A lost run falls off its steps, and a banked one flies home."""
    for place in range(scene.before.run):
        (x, y), size = _step(place, rules.complete_run)
        turn, fill = 0.0, art.GOLD
        if scene.event.outcome == "bust" and outcome:
            x, y = art.hop((x, y), (x - 0.45 * size, TRAY_TOP - size / 3), outcome, 46)
            turn, size, fill = -outcome * (2.6 + place % 3 * 0.5), size * (1 - outcome / 4), LOST
        elif scene.event.outcome == "bank":
            (x, y), size = art.hop((x, y), runner, outcome, 30), size * (1 - outcome)
        if size:
            art.die(pen, (x, y), size, place + 1, rules.sides, turn, fill)


def _roll(pen: Pen, rules: Rules, scene: Scene[State, Event], time: float) -> None:
    event = scene.event
    taken = {event.faces.index(face) for face in range(scene.before.run + 1, event.run + 1)}
    for place, face in enumerate(event.faces):
        at, size = _in_tray(place, len(event.faces))
        if time < TUMBLE:
            art.tumbling_die(pen, at, size, rules.sides, time / TUMBLE, place)
        elif place in taken:
            goal, size = _step(face - 1, rules.complete_run)
            at = art.hop(at, goal, art.stage(time, TUMBLE, TUMBLE + CLIMB), 30)
            art.die(pen, at, size, face, rules.sides, fill=art.GOLD)
        else:
            art.die(pen, at, size, face, rules.sides, _tilt(place + face))


def _stamp(pen: Pen, scene: Scene[State, Event], time: float, person_to_move: bool) -> None:
    event = scene.event
    if event.outcome != "run" and (time >= TUMBLE or not event.faces):
        stamp = _(STAMPS[event.outcome], points=event.points, next=event.run + 1)
        fill = STAMP_COLOURS.get(event.outcome, art.GOLD)
        art.tag_line(pen, stamp, STAMP_AT, 20, fill, art.DARK, widest=300)
    elif event.outcome == "run" and person_to_move:
        hint = _("Tap the run to bank it, or the dice to roll")
        pen.text(hint, STAMP_AT, 14, art.WHITE, within=300)
