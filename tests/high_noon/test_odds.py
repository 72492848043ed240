import math
from fractions import Fraction

import icepool
import pytest

from gamecore import GameError
from gamecore.high_noon import (
    Flick,
    Game,
    Rules,
    Shooter,
    hit_chance,
    hits_to_eliminate,
    mean_turns_to_eliminate,
    out_within,
)
from gamecore.high_noon.odds import aim_chance, shot_chances
from tests.agreement import assert_frequency


def test_known_hit_chances():
    chances = [hit_chance(distance) for distance in (10, 30, 40, 50, 100)]
    assert chances == pytest.approx([0.992301, 0.772278, 0.636175, 0.532347, 0.281897], abs=5e-7)


def test_a_steady_hand_hits_exactly_when_the_flick_is_long_enough():
    steady = Shooter(0, 0)
    assert [hit_chance(40, steady, length=length) for length in (0, 37.9, 38)] == [0, 0, 1]


def test_a_far_miss_keeps_a_chance_above_zero():
    assert 0 < aim_chance(40, Shooter(), offset=45) < 1e-40


@pytest.mark.parametrize(
    ("rules", "flick"),
    [
        (Rules(discs=3), Flick(1, 2, 42)),
        (Rules(players=4, distance=10, discs=2, shooters=[Shooter(20, 0.5, 1)] * 4), Flick(2)),
        (Rules(players=3, distance=15, discs=2, out_at_zero=True), Flick(1, 7, 200)),
        (Rules(players=3, distance=12, shooters=[Shooter(20)] * 3), Flick(2, -35)),
    ],
)
def test_one_shot_against_played_flicks(rules, flick):
    shots = 2500
    events = [Game(rules, seed=seed, first=0).act(flick) for seed in range(shots)]
    exact = shot_chances(rules, Game(rules, first=0).state, flick)
    assert_frequency(sum(event.hit == flick.target for event in events), shots, exact.hit)
    assert_frequency(
        sum(event.hit not in (None, flick.target) for event in events), shots, exact.stray
    )
    assert_frequency(sum(event.fallen > 0 for event in events), shots, exact.fumble)
    assert_frequency(sum(event.out == flick.target for event in events), shots, exact.put_out)


def test_known_mean_hits():
    assert hits_to_eliminate(Rules()).mean() == pytest.approx(3.612982, abs=5e-7)


@pytest.mark.parametrize(
    ("discs", "sides", "out_at_zero"),
    [(0, 6, False), (1, 6, True), (10, 6, False), (10, 6, True), (20, 2, False), (20, 12, True)],
)
def test_hits_and_turns_against_icepool(discs, sides, out_at_zero):
    rules, fatal = Rules(discs=discs, sides=sides, out_at_zero=out_at_zero), discs + 1 - out_at_zero
    needed, shot = hits_to_eliminate(rules), icepool.Die([0, 0, icepool.d(sides)])
    for n in range(1, 23):
        by_then = sum(chance for hits, chance in needed.items() if hits <= n)
        assert by_then == (n @ icepool.d(sides)).probability(">=", fatal)
    for n in (0, 1, 5, 30):
        expected = float((n @ shot).probability(">=", fatal))
        assert out_within(rules, n, hit=Fraction(1, 3)) == pytest.approx(expected, rel=1e-12, abs=0)


def test_mean_turns_is_the_sum_of_the_chances_still_to_stand():
    rules = Rules(distance=30, discs=4)
    standing = sum(1 - out_within(rules, turns) for turns in range(50))
    assert mean_turns_to_eliminate(rules) == pytest.approx(standing)


def test_only_a_sure_shot_is_certain_to_put_a_tower_out():
    assert 0.999999 < out_within(Rules(), 1000) < 1
    assert out_within(Rules(), 11, hit=1) == 1
    assert out_within(Rules(), 1000, hit=0) == 0


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: hit_chance(1), "distance .* not 1"),
        (lambda: hit_chance(math.nan), "distance"),
        (lambda: hit_chance(40, 3), "Shooter.* not 3"),
        (lambda: hits_to_eliminate(10), "Rules"),
        (lambda: out_within(Rules(), 1001), "turns .* 1,000, not 1001"),
        (lambda: out_within(Rules(), 5, hit=50), "hit .* 0 to 1, not 50"),
        (lambda: mean_turns_to_eliminate(Rules(), hit=0), "for ever"),
    ],
)
def test_bad_questions_get_a_message(ask, message):
    with pytest.raises(GameError, match=message):
        ask()
