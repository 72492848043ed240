from collections import Counter
from itertools import repeat

import pytest

from gamecore import GameError
from gamecore.core.dice import Dice, roll_for_start
from gamecore.run_for_it import Game
from tests.agreement import assert_frequency


def test_a_seed_replays_and_no_seed_does_not():
    assert Dice(6, seed=1).roll(50) == Dice(6, seed=1).roll(50) != Dice(6, seed=-1).roll(50)
    assert Dice(6).roll(50) != Dice(6).roll(50)


@pytest.mark.parametrize("sides", [2, 6, 12])
def test_every_face_is_as_likely(sides):
    faces = Counter(Dice(sides, seed=1).roll(6000))
    assert sorted(faces) == list(range(1, sides + 1))
    for count in faces.values():
        assert_frequency(count, 6000, 1 / sides)


def test_too_few_scripted_rolls_use_none_up():
    dice = Dice(6, rolls=[3, 4])
    with pytest.raises(GameError, match=r"needs 3 .* 2 are left"):
        dice.roll(3)
    assert dice.roll(2) == (3, 4)


@pytest.mark.parametrize("rolls", [[0], [1, 7], [1.5], "12", 3, repeat(1)])
def test_a_bad_script_is_refused(rolls):
    with pytest.raises(GameError, match="rolls"):
        Dice(6, rolls=rolls)


@pytest.mark.parametrize("seed", ["one", 1.5, True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(GameError, match="seed"):
        Game(seed=seed)


def test_luck_follows_the_seed_whatever_the_faces():
    scripted, rolled = Dice(6, seed=2, rolls=[1]), Dice(6, seed=2)
    rolled.roll(9)
    assert 0 < scripted.luck() == rolled.luck() < 1


def test_rewinding_brings_the_same_draws_even_without_a_seed():
    dice = Dice(12)
    mark, drawn = dice.mark(), (dice.roll(20), dice.luck())
    dice.rewind(mark)
    assert (dice.roll(20), dice.luck()) == drawn


def test_the_roll_for_who_starts_is_fair():
    dice = Dice(2, seed=1)
    starts = Counter(roll_for_start(dice, 3)[0] for _ in range(3000))
    for seat in range(3):
        assert_frequency(starts[seat], 3000, 1 / 3)
