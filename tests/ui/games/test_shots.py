"""High Noon: the picture, the pointer, the controls and the chances all mean the same shot."""

import math
import re
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamecore.core.numbers import percent
from gamecore.high_noon import Flick, Game, RandomBot, Rules, Shooter, hit_chance
from gamecore.high_noon.flick import REACH, half_width
from gamecore.high_noon.odds import shot_chances
from gamecore.high_noon.rules import sight
from gamecore.ui import play
from gamecore.ui.games import art
from gamecore.ui.games.high_noon import picture, plan
from gamecore.ui.games.high_noon.geometry import Street
from gamecore.ui.games.high_noon.gestures import figure
from tests.ui.driving import control, point, press, stroke, words
from tests.ui.games.sketch import NAMES, sketch_of

HAIR = 1e-4


def gap_to_line(at, start, end):
    along_line = sum((p - a) * (b - a) for p, a, b in zip(at, start, end, strict=True))
    share = along_line / (math.dist(start, end) ** 2 or 1)
    return math.dist(at, art.between(start, end, min(max(share, 0), 1)))


@st.composite
def shots(draw):
    """A game with steady hands, and a seat to aim at."""
    players = draw(st.integers(2, 4))
    rules = Rules(
        players=players,
        distance=draw(st.floats(10, 150)),
        discs=draw(st.integers(0, 20)),
        shooters=[Shooter(0, 0, 0)] * players,
    )
    seat = draw(st.integers(0, players - 1))
    return Game(rules, first=seat, seed=1), (seat + draw(st.integers(1, players - 1))) % players


@settings(max_examples=600, deadline=None)
@given(shots(), st.floats(-1.5, 1.5) | st.floats(-15, 15), st.floats(-2, 2) | st.floats(-10, 500))
def test_the_drawn_die_touches_a_drawn_tower_exactly_if_the_engine_says_hit(shot, aside, beyond):
    game, target = shot
    distance = sight(game.rules, game.state.seat, target).distance
    length = max(0, distance - REACH + beyond)
    event = game.flick(target, offset=aside * half_width(distance), length=length)
    pen = sketch_of(picture.paint, game, None, None, False)

    # In the street: by the shadows of the die and the towers, as they would be from above.
    (_, (width, depth), _), *towers = pen.drawn("oval", picture.SHADOW)
    ((((start, end),), *_),) = pen.drawn("lines", picture.SHADOW)

    def from_above(at):
        return at[0], at[1] * width / depth

    assert len(towers) == game.rules.players
    for seat in set(range(len(towers))) - {event.seat}:
        foot, (radius, _), _ = next(t for t in towers if t[0] == Street(game.rules).foot(seat))
        gap = gap_to_line(*map(from_above, (foot, start, end))) - radius - width
        assert gap == pytest.approx(0, abs=HAIR) if seat == event.hit else gap > -HAIR
        if event.hit is None and game.rules.players == 2 and 20 < end[0] < 540 and abs(aside) < 1.6:
            assert abs(end[0] - foot[0]) > radius + width  # At rest, it is clear of the tower.
    assert 0 < end[0] < art.WIDTH
    assert 0 < end[1] < art.HEIGHT

    # On the plan, which is to scale.
    ((((start, end),), _, width),) = pen.drawn("lines", plan.TRAIL)
    ((centre, radius, *_),) = pen.drawn("circle", plan.DISC)
    gap = (gap_to_line(centre, start, end) - radius - width / 2) * REACH / (radius + width / 2)
    assert gap > -HAIR if event.hit is None else gap == pytest.approx(0, abs=HAIR)
    assert ("Miss" in pen.words or "Too short" in pen.words) == (event.hit is None)
    if "Miss by" in pen.words:
        assert float(pen.words.split("Miss by ")[1].split()[0]) == pytest.approx(gap, abs=0.101)


@pytest.mark.parametrize(("players", "discs"), [*product([2, 3, 4], [1, 10, 20])])
def test_towers_part_as_the_slider_moves_and_each_stays_large_whole_and_unhidden(players, discs):
    gaps = []
    for distance in range(10, 151, 10):
        street = Street(Rules(players=players, distance=distance, discs=discs))
        feet = [street.foot(seat) for seat in range(players)]
        assert street.radius >= 19
        assert street.thickness >= 3
        for seat, (x, y) in enumerate(feet):
            assert 3 * street.radius < x < art.WIDTH - 3 * street.radius
            assert street.above(seat, discs)[1] > 100
            assert y < art.HEIGHT - 30
        assert all(abs(a[0] - b[0]) > 3 * street.radius for a, b in combinations(feet, 2))
        gaps.append(math.dist(feet[0], feet[1]))
    assert gaps == sorted(set(gaps))


def test_the_tower_fills_less_of_the_cone_the_further_it_stands():
    filled = []
    for distance in range(10, 151, 10):
        rules = Rules(distance=distance)
        pen = sketch_of(picture.paint, Game(rules, first=0), Flick(1, 0, distance), None, False)
        ((x, y), (edge_x, edge_y), *_), *_ = pen.drawn("polygon", plan.CONE)[0]
        street = Street(rules)
        cone = math.atan2((y - edge_y) / street.staging.squash, edge_x - x)
        filled.append(math.asin(street.reach / street.side) / cone)
        assert filled[-1] == pytest.approx(half_width(distance) / (1.96 * 3), rel=0.001)
    assert filled == sorted(filled, reverse=True)


def hot_seat(rules, first=0):
    table = play(rules, seats=NAMES[: rules.players], first=first, seed=1)
    press(table, "Show the working")
    return table


def middle(table, seat):
    return figure(table.game.rules, table.game.state, seat)[0]


def towards(start, goal, pixels, degrees=0):
    step = [(b - a) * pixels / math.dist(start, goal) for a, b in zip(start, goal, strict=True)]
    x, y = art.turned(step, math.radians(degrees))
    return start[0] + x, start[1] + y


def the_one_shot(table):
    """The shot on the controls, after checking that the arrow and the chance are its own."""
    aiming = table._view._aiming
    flick = Flick(aiming._target.value, *(control(table, n).value for n in ("Aim", "Strength")))
    rules, state = table.game.rules, table.game.state
    (_, tip), *_ = sketch_of(lambda pen, _: table._view.paint(pen), table.game).drawn(
        "lines", plan.AIM
    )[0][0]
    bearing = sight(rules, state.seat, flick.target).bearing + flick.offset
    assert tip == pytest.approx(Street(rules).along(state.seat, bearing, flick.length))
    hit = re.escape(percent(shot_chances(rules, state, flick).hit))
    assert re.search(f"Hit [^%]*{hit}", words(table))
    return flick


@pytest.mark.parametrize(("players", "distance"), [*product([2, 3, 4], [10, 40, 150])])
@pytest.mark.parametrize("pixels", [-150, -60, -30, 30, 100])
def test_a_pull_back_and_a_short_flick_are_sensible_shots_at_that_tower(players, distance, pixels):
    rules = Rules(players=players, distance=distance)
    for seat in range(players):
        table = hot_seat(rules, seat)
        for target in set(range(players)) - {seat}:
            start, state = middle(table, seat), table.game.state
            point(table, "mouse_down", middle(table, target))
            point(table, "mouse_down", start)
            point(table, "mouse_move", end := towards(start, middle(table, target), pixels, 5))
            flick = the_one_shot(table)
            point(table, "mouse_up", end, flung=pixels == 30)
            assert table.game.history[0].flick == flick
            usual = shot_chances(rules, state, Flick(target)).hit
            assert (flick.target, flick.offset) == (target, 0)
            assert shot_chances(rules, state, flick).hit > 0.93 * usual
            press(table, "Undo")


def test_a_longer_pull_is_a_harder_shot():
    table, lengths = hot_seat(Rules()), []
    x, y = middle(table, 0)
    point(table, "mouse_down", (x, y))
    for pixels in (30, 60, 120, 200, 900):
        point(table, "mouse_move", (x - pixels, y))
        lengths.append(the_one_shot(table).length)
    assert lengths == [47.5, 52, 60.5, 72, 72]


@pytest.mark.parametrize("players", [2, 4])
def test_no_stroke_from_anywhere_to_anywhere_wastes_a_turn(players):
    table = hot_seat(rules := Rules(players=players))
    table._animation.value = False
    spots = [middle(table, 0), *product(range(-20, art.WIDTH + 60, 150), range(5, 400, 95))]
    state, fired = table.game.state, 0
    for start, end in product(spots, spots):
        stroke(table, start, end)
        if not table.game.history:
            assert the_one_shot(table).offset == 0
            continue
        flick, fired = table.game.history[0].flick, fired + 1
        assert (
            shot_chances(rules, state, flick).hit
            > 0.93 * shot_chances(rules, state, Flick(flick.target)).hit
        )
        press(table, "Undo")
    assert fired > 10


@pytest.mark.parametrize(
    ("dx", "dy"), [(0, 0), (-15, 5), (15, 0), (10, -90), (-10, 90), (22, 20), (40, 0)]
)
@pytest.mark.parametrize("ending", ["mouse_up", "mouse_out"])
def test_a_slip_or_a_scroll_on_the_die_is_no_shot_and_leaves_the_aim(dx, dy, ending):
    table = hot_seat(Rules())
    control(table, "Strength").value = 61
    x, y = middle(table, 0)
    point(table, "mouse_down", (x, y))
    point(table, "mouse_move", (x - 80, y))
    point(table, ending, (x + dx, y + dy))
    assert (the_one_shot(table), table.game.history) == (Flick(1, 0, 61), ())
    assert "No shot yet" in words(table)


def test_a_tap_on_the_street_points_to_the_die_and_turns_nothing():
    table = hot_seat(Rules())
    stroke(table, (280, 200))
    assert the_one_shot(table) == Flick(1, 0, 50)
    assert "Take hold of the die" in words(table)


def test_the_shot_follows_the_distance_and_the_players():
    table = hot_seat(Rules(players=4))
    control(table, "Target").label = "Cy"
    assert the_one_shot(table) == Flick(2, 0, 70.5)
    control(table, "Players").value = 2
    control(table, "Tower distance").value = 120
    assert the_one_shot(table).length == 150
    assert percent(hit_chance(120)) in words(table)


def test_the_browser_hears_of_the_longer_slider_before_the_greater_strength(monkeypatch):
    table, sent = hot_seat(Rules()), []
    monkeypatch.setattr(control(table, "Strength"), "_send", lambda m, **_: sent.append(m["state"]))
    control(table, "Tower distance").value = 120
    assert sent == [{"max": 320}, {"value": 150}]


@pytest.mark.parametrize("players", [2, 4])
def test_the_browser_has_no_step_of_a_slider_to_round_and_send_back(players):
    table = hot_seat(Rules(players=players))
    for distance in range(10, 151, 3):
        control(table, "Tower distance").value = distance
        for slider in (control(table, "Aim"), control(table, "Strength")):
            span = slider.max - slider.min
            assert Fraction(100 * slider.step / span) == Fraction(100 * slider.step) / Fraction(
                span
            )


def test_no_chance_is_shown_for_a_shot_that_a_bot_has_not_chosen():
    table = play(Rules(players=4), seats=[RandomBot(1), *NAMES[1:]], first=0)
    assert not re.search(r"%|\d in \d", words(table))


def test_each_shooters_hits_are_counted_out_of_their_shots():
    table = play(Rules(discs=20, shooters=[Shooter(0, 0, 0)] * 2), seats=["Ada", "Bo"], first=0)
    assert "Ada: 0 of 0 hit · Bo: 0 of 0 hit" in words(table)
    for offset in (0, 0, 0, 10, 10):
        control(table, "Aim").value = offset
        press(table, "Flick")
    assert "Ada: 2 of 3 hit · Bo: 1 of 2 hit" in words(table)
    press(table, "Undo")
    assert "Ada: 2 of 2 hit · Bo: 1 of 2 hit" in words(table)
