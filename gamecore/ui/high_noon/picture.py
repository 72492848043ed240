"""The table from above: towers, the cone of a shot, and the sliding die."""

import math

from gamecore.estimate import Z_95
from gamecore.high_noon.flick import DIE_WIDTH, DISC_RADIUS, REACH
from gamecore.high_noon.rules import Event, Flick, Rules, State, sight
from gamecore.ui.high_noon import text
from gamecore.ui.high_noon.geometry import along, length_of, scale, tower
from gamecore.ui.pen import Pen, Point
from gamecore.ui.table import art
from gamecore.ui.table.match import Match, Scene

WOOD, GRAIN, RIM = "#e8c288", "#d9ae6e", "#7a4a24"
DISC, DISC_SIDE, DISC_EDGE = "#f0463c", "#c2271f", "#6e120d"
SLIDE = 0.5
"""The share of a shot's animation in which the die slides; then the discs fall."""
START_CARD = {2: (76, 370), 3: (76, 104), 4: (76, 252)}
RULER_Y = {2: 286, 3: 364, 4: 212}
"""By players: places that no tower covers."""
SMALLEST_DISC, TALLEST_STACK, MEEPLE = 13, 58, 30


def paint(pen: Pen, match: Match[Rules, State, Event], aim: Flick | None) -> None:
    rules, state, scene = match.rules, match.state, match.scene
    _table(pen, rules)
    if aim:
        _cone(pen, rules, state.seat, aim)
    if scene and scene.event.slide:
        start = tower(rules, scene.event.seat)
        pen.lines([[start, _die_at(rules, scene)]], "rgba(90,50,15,0.45)", 2, dashed=True)
    shown = match.game.state if scene and scene.progress >= SLIDE else state
    for seat in sorted(range(rules.players), key=lambda seat: tower(rules, seat)[1]):
        shooting = seat == state.seat and not state.winners
        _tower(pen, rules, seat, shown.towers[seat], match.names[seat], shooting)
    if not (match.animating or state.winners):
        at = tower(rules, state.seat)
        if aim:
            pen.circle(at, 25, "rgba(255,255,255,0.45)", "#0b5fd0", 3)
        art.die(pen, at, 25, None, rules.sides)
    if scene:
        _shot(pen, rules, scene)
    else:
        art.start_roll(pen, match.game.start_rolls, rules.sides, START_CARD[rules.players], 2)


def is_short(rules: Rules, event: Event) -> bool:
    """Whether a missing die stopped before it got as far as its target."""
    if not (event.flick and event.slide):
        return False
    return event.slide.length < sight(rules, event.seat, event.flick.target).distance - REACH


def _table(pen: Pen, rules: Rules) -> None:
    pen.box((0, 0), art.SIZE, RIM, rounding=14)
    pen.box((6, 6), (art.WIDTH - 12, art.HEIGHT - 12), WOOD, rounding=10)
    planks = range(52, art.HEIGHT - 20, 46)
    joints = [(60 + 173 * at % 460, y) for at, y in enumerate(planks)]
    pen.lines([[(7, y), (art.WIDTH - 7, y)] for y in planks], GRAIN, 2)
    pen.lines([[(x, y), (x, y - 45)] for x, y in joints], GRAIN, 2)
    for x, y, size in ((36, 44, 1.0), (524, 340, 1.15), (500, 350, 0.7)):
        with pen.placed((x, y), scale=size):
            arms = [
                [(0, 20), (0, -20)],
                [(0, 6), (-12, 4), (-12, -8)],
                [(0, 0), (12, -2), (12, -13)],
            ]
            pen.lines(arms, "#8fa65a", 8)
    # The ruler is as long as the gap between neighbours.
    half, y = rules.distance * scale(rules) / 2, RULER_Y[rules.players]
    left, right = art.WIDTH / 2 - half, art.WIDTH / 2 + half
    pen.lines([[(left, y), (right, y)], *([(x, y - 4), (x, y + 4)] for x in (left, right))], RIM, 2)
    art.tag_line(pen, text.RULER.format(distance=rules.distance), (art.WIDTH / 2, y), 14, WOOD, RIM)


def _cone(pen: Pen, rules: Rules, seat: int, aim: Flick) -> None:
    shooter, length = rules.shooters[seat], length_of(rules, seat, aim)
    bearing = sight(rules, seat, aim.target).bearing + aim.offset
    fan = [bearing + Z_95 * shooter.aim_sd * (step / 4 - 1) for step in range(9)]
    spread = Z_95 * shooter.power_sd * length
    near, far = ([along(rules, seat, b, length + s) for b in fan] for s in (-spread, spread))
    start, end = tower(rules, seat), along(rules, seat, bearing, length)
    pen.polygon([start, *far], "rgba(11,95,208,0.16)", "rgba(11,95,208,0.6)", 1)
    pen.polygon([*near, *reversed(far)], "rgba(11,95,208,0.2)")
    pen.lines([[start, end]], "#0b5fd0", 3)
    with pen.placed(end, math.radians(bearing)):
        pen.polygon([(0, -4), (7, 10), (-7, 10)], "#0b5fd0")


def _disc_size(rules: Rules) -> tuple[float, float]:
    """A disc's radius and thickness. Far apart they are drawn too large, or they would vanish."""
    return max(SMALLEST_DISC, DISC_RADIUS * scale(rules)), min(
        7, TALLEST_STACK / (rules.discs or 1)
    )


def _disc(pen: Pen, at: Point, radius: float, thickness: float) -> None:
    pen.oval(at, (radius, radius * 0.45), DISC_SIDE, DISC_EDGE)
    pen.oval((at[0], at[1] - thickness * 0.7), (radius, radius * 0.45), DISC, DISC_EDGE)


def _tower(pen: Pen, rules: Rules, seat: int, discs: int | None, name: str, shooting: bool) -> None:
    (x, y), (radius, thickness) = tower(rules, seat), _disc_size(rules)
    plate = (x, y + 38)
    if discs is None:
        art.tag_line(pen, text.NAME_PLATE_OUT.format(name=name), plate, 13)
        return
    pen.oval((x + 3, y + 2), (radius + 4, radius * 0.55), art.SHADOW)
    for level in range(discs):
        _disc(pen, (x, y - level * thickness), radius, thickness)
    top = y - discs * thickness
    # While its owner shoots, the meeple makes way for the die.
    beside = (x + math.copysign(42, x - art.WIDTH / 2 - 1), y - 6)
    art.meeple(pen, beside if shooting else (x, top - MEEPLE * 0.38), MEEPLE, seat)
    words = text.NAME_PLATE.format(name=name, discs=discs)
    art.tag_line(pen, words, plate, 14, art.SEAT_COLOURS[seat], art.DARK)


def _die_at(rules: Rules, scene: Scene[State, Event]) -> Point:
    event, start = scene.event, tower(rules, scene.event.seat)
    if not event.slide:
        return start
    end = along(rules, event.seat, event.slide.bearing, event.slide.length)
    # The rim stops a die that would leave the picture.
    shares = [
        (min(max(to, 20), most - 20) - begin) / (to - begin)
        for begin, to, most in zip(start, end, art.SIZE, strict=True)
        if to != begin
    ]
    return art.between(start, end, min(shares, default=0) * art.stage(scene.progress, 0, SLIDE))


def _shot(pen: Pen, rules: Rules, scene: Scene[State, Event]) -> None:
    event, at = scene.event, _die_at(rules, scene)
    if scene.progress < SLIDE:
        if event.slide:
            size = max(15, DIE_WIDTH * scale(rules))
            art.tumbling_die(pen, at, size, rules.sides, scene.progress / SLIDE)
        return
    fall = art.stage(scene.progress, SLIDE, 1)
    _fallen(pen, rules, event.seat, event.fallen, fall)
    if event.hit is not None and event.face:
        _fallen(pen, rules, event.hit, min(event.face, scene.before.towers[event.hit] or 0), fall)
        x, y = tower(rules, event.hit)
        # The die bounces back, clear of the next one on this tower.
        away = tower(rules, event.seat)
        rest = art.between((x, y), away, min(0.5, 76 / math.dist((x, y), away)))
        at = art.between(at if event.slide else rest, rest, fall)
        art.die(pen, at, 28, event.face, rules.sides, 0.2, art.GOLD)
        clear = 32 if away[1] > y + 1 else -34  # Not over the name below the tower.
        shout = text.SHOUT_OUT if event.out == event.hit else text.SHOUT_HIT
        art.tag_line(
            pen, shout.format(face=event.face), (at[0], at[1] + clear), 15, art.GOLD, art.DARK
        )
    elif event.slide and event.hit is None:
        art.die(pen, at, 18, event.slide.idle_face, rules.sides, 0.3)
        shout = text.SHOUT_SHORT if is_short(rules, event) else text.SHOUT_MISS
        art.tag_line(pen, shout, (at[0], at[1] + (26 if at[1] < 50 else -26)), 13)
    if event.fallen:
        x, y = tower(rules, event.seat)
        shout = text.SHOUT_FUMBLE.format(fallen=event.fallen)
        art.tag_line(pen, shout, (x + math.copysign(62, x - art.WIDTH / 2 - 1), y - 42), 13)


def _fallen(pen: Pen, rules: Rules, seat: int, count: int, fall: float) -> None:
    (x, y), (radius, thickness) = tower(rules, seat), _disc_size(rules)
    side = math.copysign(1, x - art.WIDTH / 2 - 1)
    for disc in range(count):
        rest = (
            x + side * (62 + 19 * (disc % 3) + 2 * disc),
            y + 8 + 13 * (disc // 3) + 5 * (disc % 2),
        )
        at = art.between((x, y - 30), rest, fall)
        _disc(pen, (at[0], at[1] - 30 * math.sin(math.pi * fall)), radius * 0.8, thickness * 0.8)
