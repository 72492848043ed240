import sys

import pytest

from gamecore.core.errors import GameError
from gamecore.core.pupil_code import PupilFunction


def misspelt(dice):
    return dise / 6  # noqa: F821


def endless(dice):
    while True:
        try:
            dice += 1
        except Exception:
            continue


def bottomless(dice):
    return bottomless(dice)


@pytest.mark.parametrize(
    ("function", "advice"),
    [
        (misspelt, r"misspelt\(dice=6\) stopped in the line “return dise / 6.*spelling"),
        (lambda dice: (5 / 6) ^ dice, r"a power is \*\*"),
        (lambda dice: 1 / (dice - 6), "divided by 0"),
        (bottomless, "calls itself"),
        (lambda dice: sys.exit(), "SystemExit"),
        (lambda: 0.5, r"like this: lambda dice:"),
        (lambda dice: None, "starts with return"),
        (lambda dice: "0.5", "gave '0.5'. It must return one number"),
        (lambda dice: (0, 5), r"gave \(0, 5\)"),
        (lambda dice: True, "gave True"),
        (lambda dice: float("nan"), "gave nan"),
        (lambda dice: 10**5000, "one number"),
        (lambda dice: dice / 5, "gave 1.2. A chance must lie between 0 and 1"),
        (0.5, "name alone.*0.5"),
    ],
)
def test_each_mistake_gets_its_own_advice(function, advice):
    with pytest.raises(GameError, match=advice):
        PupilFunction(function).chance(dice=6)


def test_a_loop_without_an_end_is_stopped_and_the_tracer_put_back():
    tracer = sys.gettrace()
    with pytest.raises(GameError, match="never ends"):
        PupilFunction(endless, seconds=0.02).number(dice=6)
    assert sys.gettrace() is tracer


def test_the_pupil_may_rename_the_inputs():
    assert PupilFunction(lambda a, b: a - b).number(mine=5, theirs=2) == 3


def test_a_word_must_be_one_of_those_on_offer():
    assert PupilFunction(lambda run: "roll").one_of(("roll", "bank"), run=1) == "roll"
    with pytest.raises(GameError, match=r"""gave 'Roll'.*"roll", "bank"\."""):
        PupilFunction(lambda run: "Roll").one_of(("roll", "bank"), run=1)
