"""The duel in the street: towers, gunslingers, the cone of a shot, the die and the flying discs."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from gamecore.core.language import _
from gamecore.high_noon.misses import is_short, missed_by
from gamecore.high_noon.rules import Event, Flick, Rules, State
from gamecore.ui.games import art
from gamecore.ui.games.high_noon import plan
from gamecore.ui.games.high_noon.geometry import HORIZON, Street, street_for
from gamecore.ui.games.match import Match, Scene
from gamecore.ui.kit.pen import Pen, Point

FLIGHT, SECONDS = 0.65, 1.3
"""How long the die is on its way, and the whole shot lasts."""
LANDS = FLIGHT / SECONDS
DISC_TOP, SHADOW = "#ee8a70", "rgba(90,50,15,0.35)"
HAT = ((-13, -11), (0, -8), (13, -11), (6, -12), (4.5, -19), (0, -17), (-4.5, -19), (-6, -12))
LONGEST_PULL = 56
Sprite = tuple[float, Callable[[], None]]
"""How far down the street something stands, and how to draw it."""


def paint(
    pen: Pen, match: Match[Rules, State, Event], aim: Flick | None, pull: Point | None, aiming: bool
) -> None:
    """The last shot stays in the picture until the next player begins `aiming`."""
    street, state, scene = street_for(match.rules), match.state, None if aiming else match.scene
    landed = scene if scene and scene.progress >= LANDS else None
    shown = match.game.state if landed else state
    shooter = None if state.winners else state.seat
    if aim:
        with pen.only_within((0, HORIZON), art.SIZE):
            plan.cone(pen, street, state.seat, aim, partial(street.along, state.seat))
    _ruler(pen, street)
    sprites: list[Sprite] = [(1, partial(_plates, pen, street, shown, match.names))]
    for seat, discs in enumerate(shown.towers):
        if discs is not None or (scene and seat in (scene.event.hit, scene.event.out)):
            fall = art.stage(landed.progress, LANDS, 1) if landed and discs is None else 0
            tower = partial(_tower, pen, street, seat, discs or 0, seat == shooter, fall)
            sprites.append((street.foot(seat)[1], tower))
    if scene:
        sprites += _shot(pen, street, scene)
    if landed:
        sprites += _flying_discs(pen, street, landed, shown)
        for seat, (words, hit) in _shouts(match.rules, landed.event).items():
            x, y = _over_head(street, seat, shown.towers[seat] or 0)
            look = (20, art.GOLD, art.DARK) if hit else (15, art.DARK, art.WHITE)
            at = x, y - 32 * _is_behind(street, seat) - 6
            sprites.append((art.HEIGHT, partial(art.tag_line, pen, words, at, *look, widest=170)))
    for _depth, draw in sorted(sprites, key=lambda sprite: sprite[0]):
        draw()
    if shooter is not None and not match.animating:
        _ready_die(pen, street, shooter, state.towers[shooter] or 0, pull, bool(aim))
    if landed and landed.event.flick:
        plan.paint(pen, street, landed.event.seat, landed.event.flick, landed.event.slide)
    elif flick := (scene.event.flick if scene else aim):
        plan.paint(pen, street, state.seat, flick, None)
    if not match.game.history:
        art.start_roll(pen, match.game.start_rolls, match.rules.sides, (486, 8), 2)


def _ruler(pen: Pen, street: Street) -> None:
    """Between the two towers in front."""
    seats = sorted(range(street.rules.players), key=lambda seat: street.foot(seat)[1])[-2:]
    one, other = ((x, y + _below(street)) for x, y in map(street.foot, seats))
    pen.lines([[one, other]], "#7a4426", 1.5)
    words = _("{distance:g} cm", distance=street.rules.distance)
    art.tag_line(pen, words, art.between(one, other, 0.5), 13, "#7a4426")


def _below(street: Street) -> float:
    return street.radius * street.staging.squash + (44 if street.rules.players == 2 else 17)


def _tower(pen: Pen, street: Street, seat: int, discs: int, shoots: bool, fall: float) -> None:
    """Its shadow is its place, which can be hit even when no disc is left."""
    (x, y), radii = street.foot(seat), (street.radius, street.radius * street.staging.squash)
    pen.oval((x, y), radii, SHADOW)
    for level in range(discs + 1 if discs else 0):
        wobble = (level * 7 % 5 - 2) * 0.7 if level else 0
        at = x + wobble, y - level * street.thickness
        pen.oval(at, radii, DISC_TOP if level == discs else plan.DISC, art.DARK)
    height, away = 1.75 * street.radius, math.copysign(1, x - art.WIDTH / 2 - 1)
    # The die takes the shooter's place.
    x, y = (x + away * 1.85 * street.radius, y + 6) if shoots else street.above(seat, discs)
    spot = x + away * 30 * fall, y - height * (0.42 - 0.25 * fall) - 50 * math.sin(math.pi * fall)
    with pen.placed(spot, away * fall * math.pi / 2):
        art.meeple(pen, (0, 0), height, seat)
        with pen.placed((0, -16 * fall), fall, height / 27):
            pen.polygon(HAT, art.DARK, art.DARK, 1)


def _ready_die(
    pen: Pen, street: Street, seat: int, discs: int, pull: Point | None, waits: bool
) -> None:
    x, top = street.above(seat, discs)
    at = x, top - street.die / 2
    if pull:
        share = min(1, LONGEST_PULL / (math.hypot(*pull) or 1))
        at = at[0] + pull[0] * share, at[1] + pull[1] * share
        pen.lines([[(x, top - street.die), at, (x, top + 4)]], plan.AIM, 4)
    if waits:
        pen.circle(at, street.die * 0.86, "rgba(255,255,255,0.5)", plan.AIM, 3)
    art.die(pen, at, street.die, None, street.rules.sides)


def _shot(pen: Pen, street: Street, scene: Scene[State, Event]) -> Iterator[Sprite]:
    """The die bounces down from its tower, and is on the ground before it gets anywhere."""
    event, sides, share = scene.event, street.rules.sides, min(1, scene.progress / LANDS)
    face, size = event.face or (event.slide.idle_face if event.slide else None), street.die
    if event.slide:
        start, end = street.foot(event.seat), street.resting_place(event.seat, event.slide)
    elif event.hit is not None:  # A shot at a real table, of which only the end is known.
        start = end = street.foot(event.hit, 180, street.reach)
    else:
        return
    x, y = art.between(start, end, share if event.hit is not None else art.stage(share, 0, 1))
    drop = (scene.before.towers[event.seat] or 0) * street.thickness
    fall = min(1, share / 0.5)
    lift = (drop + 70 * fall) * (1 - fall**2) + 14 * math.sin(max(0, share - 0.5) * math.tau)
    pen.lines([[start, (x, y)]], SHADOW, 3, dashed=True)
    pen.oval((x, y), (size / 2, size / 2 * street.staging.squash), SHADOW)
    at = x, y - size * 0.4 - lift
    if share < 1:  # Its faces are for show, and give nothing away.
        turn = math.copysign(3 * math.pi * share, end[0] - start[0])
        yield y, partial(art.die, pen, at, size, 1 + int(share * 17) % sides, sides, turn)
    elif event.hit is None:
        yield y, partial(art.die, pen, at, size, face, sides)
        yield math.inf, partial(_seen_through, pen, at, size, face, sides)
    else:
        blow = art.between(at, street.foot(event.hit), 0.4)
        yield math.inf, partial(art.burst, pen, blow, size * (2.1 - 1.35 * scene.progress))
        yield math.inf, partial(art.die, pen, at, size, face, sides, fill=art.GOLD)


def _seen_through(pen: Pen, at: Point, size: float, face: int | None, sides: int) -> None:
    """For a die that has come to rest behind a tower."""
    with pen.faintly():
        art.die(pen, at, size, face, sides)


def _flying_discs(
    pen: Pen, street: Street, scene: Scene[State, Event], after: State
) -> Iterator[Sprite]:
    """They land around their tower, and lie there until the next shot."""
    share, radius = art.stage(scene.progress, LANDS, 1), street.radius
    for seat, (had, has) in enumerate(zip(scene.before.towers, after.towers, strict=True)):
        for disc in range((had or 0) - (has or 0)):
            spot = street.foot(seat, 25 + disc * 137.5, radius * (2.6 + disc % 3 * 0.3))
            top = street.above(seat, (has or 0) + disc + 1)
            at = art.hop(top, spot, share, 50 + disc * 37 % 90)
            size = radius * (1 - 0.35 * share)
            look = (size, size * street.staging.squash), DISC_TOP, art.DARK
            turn = (-1) ** disc * math.tau * share
            yield math.inf if share < 1 else 0, partial(pen.oval, at, *look, turn)


def _plates(pen: Pen, street: Street, state: State, names: list[str]) -> None:
    """Names stand below the towers in front, and above those behind."""
    for seat, discs in enumerate(state.towers):
        x, y = street.foot(seat)
        name = names[seat] if len(names[seat]) <= 10 else names[seat][:9] + "…"
        template = _("{name}: out") if discs is None else _("{name}: {discs}")
        colour = "#d8cfc4" if discs is None else art.SEAT_COLOURS[seat]
        at = (
            _over_head(street, seat, discs or 0)
            if _is_behind(street, seat)
            else (x, y + _below(street))
        )
        art.tag_line(pen, template.format(name=name, discs=discs), at, 15, colour, art.DARK, 124)


def _over_head(street: Street, seat: int, discs: int) -> Point:
    x, y = street.above(seat, discs)
    return x, y - 2.2 * street.radius - 12


def _is_behind(street: Street, seat: int) -> bool:
    return street.foot(seat)[1] < street.staging.middle - 1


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
