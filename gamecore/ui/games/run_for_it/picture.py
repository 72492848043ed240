"""The race track, the run set aside, and the dice."""

from gamecore.core.language import N_, _
from gamecore.core.numbers import decimal
from gamecore.run_for_it.rules import Event, Rules, State, at_stake
from gamecore.ui.games import art
from gamecore.ui.games.match import Match, Scene
from gamecore.ui.kit.pen import Pen, Point

FELT, TRAY, FAINT = "#17694a", "#0f4f37", "rgba(255,255,255,0.22)"
TRACK_BOTTOM, RUN_Y, TRAY_TOP, DICE_Y = 148, 186, 246, 300
TRACK_START, TRACK_END = 132, 486
TUMBLE = 0.65
"""The share of a roll's animation before the dice come to rest."""
STAMPS = {
    "complete": N_("Complete run! +{points}"),
    "retry": N_("Three of a kind: try again!"),
    "no_start": N_("No 1 this time"),
    "bust": N_("No {next}: the run is lost!"),
    "bank": N_("Banked! +{points}"),
}
STAMP_AT = art.WIDTH / 2, 346
STAMP_COLOURS = {"bust": "#ffb4ab", "no_start": art.WHITE}


def paint(pen: Pen, match: Match[Rules, State, Event]) -> None:
    rules, scene = match.rules, match.scene
    pen.box((0, 0), art.SIZE, "#7a4a24", rounding=14)
    pen.box((6, 6), (art.WIDTH - 12, art.HEIGHT - 12), FELT, rounding=10)
    pen.box((16, TRAY_TOP), (art.WIDTH - 32, art.HEIGHT - TRAY_TOP - 16), TRAY, rounding=16)
    _track(pen, rules, match.state, match.names)
    for place in range(rules.complete_run):
        (x, y), size = _spot(place, rules.complete_run, RUN_Y)
        pen.box((x - size / 2, y - size / 2), (size, size), TRAY, FAINT)
        pen.text(decimal(place + 1), (x, y + 1), size / 2, "rgba(255,255,255,0.4)")
        points = (place + 1) * rules.points_per_die
        pen.text(_("+{points}", points=points), (x, y + size / 2 + 14), 13, "#cdeedd", within=size)
    if scene:
        _dice(pen, rules, scene, match.person_to_move)
        return
    for place in range(rules.dice):
        art.die(pen, *_spot(place, rules.dice, DICE_Y - 22, 44), None, rules.sides)
    art.start_roll(pen, match.game.start_rolls, rules.sides, (art.WIDTH / 2, 368), 8)


def _spot(place: int, count: int, y: float, largest: float = 54) -> tuple[Point, float]:
    """The centre and size of one of so many dice in a row."""
    step = min(largest + 14, (art.WIDTH - 50) / count)
    return (art.WIDTH / 2 + step * (place - (count - 1) / 2), y), min(largest, step - 6)


def _track(pen: Pen, rules: Rules, state: State, names: list[str]) -> None:
    lane = min(50, (TRACK_BOTTOM - 14) / rules.players)
    top = 12 + (TRACK_BOTTOM - 14 - lane * rules.players) / 2
    thick, size = min(18, lane - 6), min(16, lane - 4)

    def x(points: int) -> float:
        return TRACK_START + (TRACK_END - TRACK_START) * min(1, points / rules.target)

    for seat, score in enumerate(state.scores):
        y, playing = top + lane * (seat + 0.5), seat == state.seat and not state.winners
        if playing:
            pen.box((12, y - lane / 2), (art.WIDTH - 24, lane), "rgba(255,255,255,0.13)")
            pen.polygon([(17, y - 6), (26, y), (17, y + 6)], art.GOLD)
        pen.text(names[seat], (30, y + 1), size, art.WHITE, align="left", within=86)
        pen.lines([[(TRACK_START, y), (TRACK_END, y)]], TRAY, thick)
        if playing and state.run:
            hoped = (x(score + at_stake(rules, state)), y)
            pen.lines([[(x(score), y), hoped]], "rgba(255,207,64,0.45)", thick)
            pen.circle(hoped, thick / 2, None, art.GOLD, 2)
        pen.lines([[(TRACK_START, y), (x(score), y)]], art.SEAT_COLOURS[seat], thick / 2)
        pen.text(
            decimal(score), (art.WIDTH - 18, y + 1), size + 3, art.WHITE, align="right", within=40
        )
    squares = [(column, row) for column in (0, 1) for row in range(int(lane * rules.players / 6))]
    for shade, colour in enumerate((art.WHITE, art.DARK)):
        corners = [(TRACK_END + 6 * c, top + 6 * r) for c, r in squares if (c + r) % 2 == shade]
        pen.rectangles(corners, (6, 6), colour)
    if top > 24:
        pen.text(decimal(rules.target), (TRACK_END + 6, top - 9), 13, art.GOLD)
    for seat, score in enumerate(state.scores):
        art.meeple(pen, (x(score), top + lane * (seat + 0.5)), min(36, lane + 2), seat)


def _dice(pen: Pen, rules: Rules, scene: Scene[State, Event], person_to_move: bool) -> None:
    event, held = scene.event, scene.before.run
    over = scene.progress == 1
    lost = over and event.outcome == "bust"
    for place in range(held):
        at, size = _spot(place, rules.complete_run, RUN_Y)
        fill = "#9aa5a0" if lost else art.GOLD
        art.die(pen, at, size, place + 1, rules.sides, 0.25 * (-1) ** place * lost, fill)
    taken = {event.faces.index(face) for face in range(held + 1, event.run + 1)}
    for place, face in enumerate(event.faces):
        at, size = _spot(place, len(event.faces), DICE_Y - 8)
        if scene.progress < TUMBLE:
            art.tumbling_die(pen, at, size, rules.sides, scene.progress / TUMBLE, place)
        elif place in taken:
            pen.box((at[0] - size / 2, at[1] - size / 2), (size, size), None, FAINT)
            goal, size = _spot(face - 1, rules.complete_run, RUN_Y)
            at = art.between(at, goal, art.stage(scene.progress, TUMBLE, 1))
            art.die(pen, at, size, face, rules.sides, fill=art.GOLD)
        else:
            art.die(pen, at, size, face, rules.sides)
    for place in range(0 if event.faces else rules.dice):
        art.die(pen, *_spot(place, rules.dice, DICE_Y - 8), None, rules.sides)
    if over and event.outcome != "run":
        fill = STAMP_COLOURS.get(event.outcome, art.GOLD)
        stamp = _(STAMPS[event.outcome], points=event.points, next=event.run + 1)
        art.tag_line(pen, stamp, STAMP_AT, 18, fill, art.DARK)
    elif over and person_to_move:
        pen.text(_("Tap the run to bank it, or the dice to roll"), STAMP_AT, 14, "#cdeedd")
