"""The table from above: towers, the cone of a shot, and the sliding die."""

import math

from gamecore.core.language import _
from gamecore.high_noon.flick import DIE_WIDTH, REACH, Slide
from gamecore.high_noon.misses import is_short, missed_by
from gamecore.high_noon.rules import Event, Flick, Rules, State, sight
from gamecore.probability.estimate import Z_95
from gamecore.ui.games import art
from gamecore.ui.games.high_noon import cards, geometry
from gamecore.ui.games.high_noon.geometry import along, scale, tower, tower_radius
from gamecore.ui.games.match import Match, Scene
from gamecore.ui.kit.pen import Pen, Point

WOOD, GRAIN, RIM = "#e8c288", "#d9ae6e", "#7a4a24"
AIM, TOWER, TRAIL = "#0b5fd0", "#8f1a12", "rgba(90,50,15,0.3)"
SLIDE = 0.5
"""The share of a shot's animation in which the die slides; then the discs fall."""


def paint(pen: Pen, match: Match[Rules, State, Event], aim: Flick | None) -> None:
    rules, state, scene = match.rules, match.state, match.scene
    landed = scene if scene and scene.progress >= SLIDE else None
    shown = match.game.state if landed else state
    _tabletop(pen, rules)
    # Words first, so that none hides the arrow or the die.
    _labels(pen, rules, shown, match.names, _shouts(rules, landed.event) if landed else {})
    if aim:
        _cone(pen, rules, state.seat, aim)
    if scene and scene.event.slide:
        _slide(pen, rules, scene, scene.event.slide)
    for seat, discs in enumerate(shown.towers):
        # A tower that was just put out stays, to show what the die touched.
        if discs is not None or (scene and seat == scene.event.hit):
            _tower(pen, rules, seat)
    if not (match.animating or state.winners):
        art.die(pen, tower(rules, state.seat), DIE_WIDTH * scale(rules), None, rules.sides)
    cards.paint(pen, match, shown, art.stage(landed.progress, SLIDE, 1) if landed else None)


def _tabletop(pen: Pen, rules: Rules) -> None:
    edge = geometry.tabletop(rules)
    left, top, right, bottom = wood = edge.inset(geometry.RIM)
    pen.rectangles([edge.box[0]], edge.box[1], RIM)
    pen.box(*wood.box, WOOD, rounding=10)
    planks = range(int(top) + 62, int(bottom) - 20, 62)
    joints = [(left + 54 + 173 * at % (right - left - 90), y) for at, y in enumerate(planks)]
    seams = [[(left, y), (right, y)] for y in planks] + [[(x, y), (x, y - 61)] for x, y in joints]
    pen.lines(seams, GRAIN, 2)
    # The ruler is as long as the gap between neighbours.
    half, y = rules.distance * scale(rules) / 2, bottom - 14
    left, right = art.WIDTH / 2 - half, art.WIDTH / 2 + half
    pen.lines([[(left, y), (right, y)], *([(x, y - 4), (x, y + 4)] for x in (left, right))], RIM, 2)
    art.tag_line(
        pen, _("{distance:g} cm", distance=rules.distance), (art.WIDTH / 2, y), 14, WOOD, RIM
    )


def _cone(pen: Pen, rules: Rules, seat: int, aim: Flick) -> None:
    shooter, length = rules.shooters[seat], aim.length or 0
    bearing = sight(rules, seat, aim.target).bearing + aim.offset
    fan = [bearing + Z_95 * shooter.aim_sd * (step / 4 - 1) for step in range(9)]
    spread = Z_95 * shooter.power_sd * length
    near, far = ([along(rules, seat, b, length + s) for b in fan] for s in (-spread, spread))
    start, end = tower(rules, seat), along(rules, seat, bearing, length)
    pen.polygon([start, *far], "rgba(11,95,208,0.12)", "rgba(11,95,208,0.6)", 1)
    pen.polygon([*near, *reversed(far)], "rgba(11,95,208,0.16)")
    pen.lines([[start, end]], AIM, 2)
    with pen.placed(end, math.radians(bearing)):
        pen.polygon([(0, -2), (7, 12), (-7, 12)], AIM)
    # Hollow, or a die that passed through it would seem to have hit something.
    pen.circle(start, _clearance(rules), None, AIM, 2.5)


def _clearance(rules: Rules) -> float:
    return max(22, tower_radius(rules) + 6)


def _labels(
    pen: Pen, rules: Rules, state: State, names: list[str], shouts: dict[int, tuple[str, bool]]
) -> None:
    """On the side of the rim. With more than two towers shots come from the other side."""
    for seat, discs in enumerate(state.towers):
        x, y = tower(rules, seat)
        gap = (_clearance(rules) + 15) * (-1 if y < geometry.MIDDLE_Y[rules.players] - 1 else 1)
        two = rules.players == 2
        if seat in shouts:
            words, hit = shouts[seat]
            look = (15, art.GOLD, art.DARK) if hit else (13, art.SHADE, art.WHITE)
            art.tag_line(pen, words, (x, y - gap if two else y + gap), *look, widest=124)
        if discs is not None and (two or seat not in shouts):
            art.tag_line(pen, names[seat], (x, y + gap), 12, art.SEAT_COLOURS[seat], art.DARK, 120)


def _shouts(rules: Rules, event: Event) -> dict[int, tuple[str, bool]]:
    """By seat: what to say at that tower, and whether it was hit."""
    shouts = {}
    if event.hit is not None and event.face:
        shout = _("Out!") if event.out == event.hit else _("Hit! −{face}")
        shouts[event.hit] = shout.format(face=event.face), True
    elif event.hit is None and event.flick and event.slide:
        gap = missed_by(rules, event.seat, event.slide, event.flick.target)
        shout = _("Too short") if is_short(rules, event) else _("Miss by {gap:.1f} cm")
        shouts[event.flick.target] = shout.format(gap=max(0.1, gap)), False
    if event.fallen:
        shouts[event.seat] = _("Oops! −{fallen}", fallen=event.fallen), False
    return shouts


def _tower(pen: Pen, rules: Rules, seat: int) -> None:
    """Without an outline, which would make it wider than it is."""
    (x, y), radius = tower(rules, seat), tower_radius(rules)
    pen.circle((x, y), radius, TOWER)
    if radius >= 5:
        pen.circle((x, y), radius * 0.62, art.SEAT_COLOURS[seat])
    else:  # Four ticks point at one that is hard to find.
        corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        pen.lines([[(x + n * dx, y + n * dy) for n in (8, 12)] for dx, dy in corners], RIM, 1.5)


def _slide(pen: Pen, rules: Rules, scene: Scene[State, Event], slide: Slide) -> None:
    """The trail is as wide as the die, so it touches a tower exactly if the die does."""
    event, size = scene.event, DIE_WIDTH * scale(rules)
    start, end = tower(rules, event.seat), geometry.resting_place(rules, event.seat, slide)
    at = art.between(start, end, art.stage(scene.progress, 0, SLIDE))
    face = event.face or slide.idle_face
    if scene.progress < SLIDE:
        face = 1 + int(scene.progress * 40) % rules.sides  # For show: it gives nothing away.
    elif event.hit is not None:
        _burst(pen, art.between(at, tower(rules, event.hit), DIE_WIDTH / 2 / REACH), 14 + size / 2)
    pen.lines([[start, at]], TRAIL, size)
    art.die(pen, at, size, face, rules.sides, math.radians(slide.bearing))


def _burst(pen: Pen, at: Point, reach: float) -> None:
    rays = ((math.tau * ray / 14, reach / (1 + ray % 2)) for ray in range(14))
    star = [(at[0] + far * math.sin(angle), at[1] - far * math.cos(angle)) for angle, far in rays]
    pen.polygon(star, "#fff27a", "#e07b00")
