"""High Noon: the picture, the pointer, the controls and the chances all mean the same shot."""

import math
from contextlib import contextmanager
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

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
from gamecore.ui.games.high_noon import cards, geometry, picture
from gamecore.ui.games.high_noon.geometry import along, card, flick_to, tower
from gamecore.ui.games.match import Scene
from tests.ui.driving import control, point, press, words

NAMES = ["Ada", "Ben", "Cy", "Di"]
HAIR = 1e-4


class Sketch:
    """A pen that notes what it is asked to draw."""

    def __init__(self):
        self.calls = []

    def __getattr__(self, shape):
        return lambda *args, **_: self.calls.append((shape, *args))

    @contextmanager
    def placed(self, origin, turn=0, scale=1):
        self.calls.append(("placed", origin, turn, scale))
        yield

    def drawn(self, shape, colour):
        return [call[1:] for call in self.calls if call[0] == shape and colour in call]

    @property
    def words(self):
        return " ".join(call[1] for call in self.calls if call[0] == "text")


def sketch_of(game):
    scene = Scene(game.states[-2], game.history[-1], 1) if game.history else None
    names, pen = NAMES[: game.rules.players], Sketch()
    shown = {"rules": game.rules, "state": game.state, "scene": scene, "animating": False}
    picture.paint(pen, SimpleNamespace(game=game, names=names, **shown), None)
    return pen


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
def test_the_drawn_trail_touches_a_drawn_tower_exactly_if_the_engine_says_hit(shot, aside, beyond):
    game, target = shot
    distance = sight(game.rules, game.state.seat, target).distance
    length = max(0, distance - REACH + beyond)
    event = game.flick(target, offset=aside * half_width(distance), length=length)
    pen = sketch_of(game)
    ((((start, end),), _, width),) = pen.drawn("lines", picture.TRAIL)
    assert ("placed", end, math.radians(event.slide.bearing), width / 40) in pen.calls  # The die.
    towers = pen.drawn("circle", picture.TOWER)
    gaps = [gap_to_line(centre, start, end) - radius - width / 2 for centre, radius, _ in towers]
    assert len(gaps) == game.rules.players
    for seat, gap in enumerate(gaps):
        if seat == event.hit:
            assert gap == pytest.approx(0, abs=HAIR)
        elif seat != event.seat:
            assert gap > -HAIR
    assert ("Miss" in pen.words or "Too short" in pen.words) == (event.hit is None)
    if "Miss by" in pen.words and game.rules.players == 2 and abs(aside) < 1.5:
        said = float(pen.words.split("Miss by ")[1].split()[0])
        assert said == pytest.approx(gaps[target] / geometry.scale(game.rules), abs=0.101)
    for centre, (radius, _), *_ in pen.drawn("oval", cards.DISC):
        assert gap_to_line(centre, start, end) > radius + width / 2


@settings(deadline=None)
@given(shots(), st.floats(-0.99, 0.99), st.floats(1, 1.4))
def test_a_line_through_any_part_of_a_drawn_tower_aims_at_its_centre(shot, aside, stretch):
    game, target = shot
    towers = sketch_of(game).drawn("circle", picture.TOWER)
    die, ((x, y), radius, _) = towers[game.state.seat][0], towers[target]
    across = aside * radius / math.dist(die, (x, y))
    through = x - across * (y - die[1]), y + across * (x - die[0])
    flick = flick_to(game.rules, game.state, art.between(die, through, stretch))
    assert (flick.target, flick.offset) == (target, 0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_towers_part_as_the_slider_moves_and_a_usual_shot_ends_on_the_table(players):
    gaps = []
    for distance in range(10, 151, 10):
        rules = Rules(players=players, distance=distance)
        spots = [tower(rules, seat) for seat in range(players)]
        for start, end in product(spots, spots):
            assert geometry.tabletop(rules).holds(art.between(start, end, 1.25))
        gaps.append(math.dist(spots[0], spots[1]))
    assert gaps == sorted(set(gaps))


def test_a_point_beside_the_towers_is_the_flick_that_ends_there():
    rules = Rules(players=4)
    flick = flick_to(rules, Game(rules, first=0).state, along(rules, 0, 45 + 8, 60))
    assert (flick.target, flick.offset, flick.length) == pytest.approx((2, 8, 60))


def hot_seat(rules, first=0):
    return play(rules, seats=NAMES[: rules.players], first=first, seed=1)


def the_one_shot(table):
    """The shot on the controls, after checking that the arrow and the chance are its own."""
    flick = Flick(*(control(table, label).value for label in ("Target", "Aim", "Strength")))
    rules, state, pen = table.game.rules, table.game.state, Sketch()
    table._view.paint(pen)
    ((((_, tip),), *_),) = pen.drawn("lines", picture.AIM)
    bearing = sight(rules, state.seat, flick.target).bearing + flick.offset
    assert tip == pytest.approx(along(rules, state.seat, bearing, flick.length))
    assert f"Hit{percent(shot_chances(rules, state, flick).hit)}" in words(table)
    return flick


def test_a_drag_through_the_middle_of_the_tower_or_onto_its_card_is_the_usual_shot():
    rules = Rules()
    left, top, right, bottom = card(rules, 1)
    die, stack = tower(rules, 0), ((left + right) / 2, (top + bottom) / 2)
    for end in (art.between(die, tower(rules, 1), 1.25), stack):
        table = hot_seat(rules)
        point(table, "mouse_down", die)
        point(table, "mouse_move", end)
        assert the_one_shot(table) == Flick(1, 0, 50)
        assert "Hit63.6%" in words(table)
        point(table, "mouse_up", end)
        assert table.game.history[0].flick == Flick(1, 0, 50)


@pytest.mark.parametrize(("players", "distance", "seat"), [(2, 41, 0), (3, 10, 1), (4, 149, 2)])
@pytest.mark.parametrize("dragged", [False, True])
def test_wherever_the_pointer_goes_the_shot_on_show_is_the_one_made(
    players, distance, seat, dragged
):
    table = hot_seat(Rules(players=players, distance=distance), seat)
    the_one_shot(table)
    if dragged:
        point(table, "mouse_down", tower(table.game.rules, seat))
    for at in product(range(3, art.WIDTH, 79), range(3, art.HEIGHT, 53)):
        point(table, "mouse_move" if dragged else "mouse_down", at)
        flick = the_one_shot(table)
    point(table, "mouse_up", at) if dragged else press(table, "Flick")
    assert table.game.history[0].flick == flick


def test_a_tap_straight_above_the_die_turns_the_aim_as_far_as_it_goes_and_says_so():
    table, (x, y) = hot_seat(Rules()), tower(Rules(), 0)
    point(table, "mouse_down", (x, y - 80))
    assert the_one_shot(table).offset == control(table, "Aim").min
    assert "turns at most" in words(table)


def test_a_press_on_ones_own_card_points_to_the_die_and_turns_nothing():
    table = hot_seat(Rules())
    point(table, "mouse_down", (140, 70))
    assert the_one_shot(table) == Flick(1, 0, 50)
    assert "Your die lies on the table" in words(table)


def test_a_drag_that_is_given_up_leaves_the_aim_as_it_was():
    table = hot_seat(Rules())
    control(table, "Strength").value = 61
    for ending in ("mouse_up", "mouse_out"):
        point(table, "mouse_down", tower(Rules(), 0))
        point(table, "mouse_move", (300, 300))
        point(table, ending, tower(Rules(), 0))
        assert the_one_shot(table) == Flick(1, 0, 61)
    assert table.game.history == ()


def test_the_shot_follows_the_distance_and_the_players():
    table = hot_seat(Rules(players=4))
    control(table, "Target").label = "Cy"
    assert the_one_shot(table) == Flick(2, 0, 70.5)
    control(table, "Players").value = 2
    control(table, "Tower distance").value = 120
    assert the_one_shot(table).length == 150
    assert f"Hit{percent(hit_chance(120))}" in words(table)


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
    assert "%" not in words(table)
