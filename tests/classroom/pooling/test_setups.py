import math
from fractions import Fraction as F

import pytest

from gamecore import GameError
from gamecore.classroom import Result, Setup, read_code
from gamecore.classroom.pooling.settings import LOPSIDED
from gamecore.probability.estimate import chance_band

KNOWN = [
    (Setup(1), F(46656 - 15625, 46656)),
    (Setup(1, dice=2), F(11, 36)),
    (Setup(2), F(2, 3)),
    (Setup(2, square="a1"), F(1, 3)),
    (Setup(3), F(8162 + 5460 + 3360 + 1800 + 720, 46656 - 15625)),
    (Setup(3, dice=2), F(2, 11)),
    (Setup(3, dice=1), F(0)),
    (Setup(4), 0.636175),
    (Setup(4, distance=100), 0.281897),
    (Setup(5), F(671, 1296)),
    (Setup(5, run=5), F(1, 6)),
    (Setup(6), 0.560283),
    (Setup(6, distance=30.0), 0.585454),
    (Setup(7), 0.524995),
]


@pytest.mark.parametrize(("setup", "known"), KNOWN, ids=[setup.description for setup, _ in KNOWN])
def test_rolling_agrees_with_the_exact_value(setup, known):
    assert setup.exact() == (known if isinstance(known, F) else pytest.approx(known, abs=1e-6))
    tries = min(20_000, setup.kind.most_tries)
    assert abs(setup.run(tries, seed=1) / tries - known) <= 3.5 * math.sqrt(
        known * (1 - known) / tries
    )


def test_the_lopsided_layout_favours_red_and_the_centre_nobody():
    assert Setup(8).exact() is None
    assert 0.57 < Setup(8).run(3000, seed=1) / 3000 < 0.63
    assert 0.47 < Setup(8, layout="centre").run(3000, seed=1) / 3000 < 0.53


def test_a_painted_layout_travels_as_a_fingerprint():
    painted = Setup(8, layout=["c3", "d4"])
    assert painted == Setup(8, layout=iter(["D4", "c3"])) != Setup(8, layout=["c3", "d5"])
    assert Setup(8, layout=LOPSIDED) == Setup(8)
    received = read_code(Result(painted, painted.run(5, seed=1), 5).code).setup
    assert received == painted
    with pytest.raises(GameError, match="fingerprint"):
        received.run(5)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Setup(9),
        lambda: Setup(1, sides=8),
        lambda: Setup(4, distance=40.5),
        lambda: Setup(5, dice=2, run=2),
        lambda: Setup(8, layout=["a1"]),
        lambda: Setup(8, layout="spiral"),
        lambda: Setup(4).run(10**6),
    ],
)
def test_bad_settings_are_refused(make):
    with pytest.raises(GameError):
        make()


@pytest.mark.parametrize("chance", [0.02, 1 / 6, 0.5, 0.665, 0.992])
@pytest.mark.parametrize("tries", [5, 20, 300, 1000])
def test_the_funnel_holds_about_95_in_100(chance, tries):
    low, high = (end * tries for end in chance_band(chance, tries))
    chances = [
        math.comb(tries, k) * chance**k * (1 - chance) ** (tries - k) for k in range(tries + 1)
    ]
    inside = sum(p for k, p in enumerate(chances) if low <= k <= high)
    assert inside == pytest.approx(0.95, abs=0.05 if tries * chance * (1 - chance) < 20 else 0.012)
