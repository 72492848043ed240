import math

import numpy as np
import pytest

from gamecore import GameError, high_noon
from gamecore.classroom import Flicks, fit_aim
from gamecore.high_noon import Shooter, hit_chance

DISTANCES = (20, 40, 80)


def flicked_in_games(shooter, distance, tries):
    rules = high_noon.Rules(distance=distance, shooters=[shooter] * 2)
    games = (high_noon.Game(rules, seed=distance * tries + n, first=0) for n in range(tries))
    return Flicks(distance, tries, sum(game.flick(1).hit == 1 for game in games))


@pytest.mark.parametrize("aim", [1.5, 3, 8])
def test_the_aim_is_recovered_from_the_engines_flicks(aim):
    fit = fit_aim([flicked_in_games(Shooter(aim_sd=aim), distance, 600) for distance in DISTANCES])
    assert fit.shooter.aim_sd == pytest.approx(aim, rel=0.1)
    assert fit.decided


def test_one_distance_is_matched_exactly():
    fit = fit_aim([Flicks(40, 60, 30), Flicks(40, 40, 10), Flicks(50, 0, 0)])
    assert hit_chance(40, fit.shooter) == pytest.approx(0.4, abs=1e-6)
    for end in fit.interval:
        chance = hit_chance(40, Shooter(aim_sd=end))
        ratio = 2 * (40 * math.log(0.4 / chance) + 60 * math.log(0.6 / (1 - chance)))
        assert ratio == pytest.approx(3.841459, abs=1e-4)
    assert "one distance" in fit.warnings[0]


@pytest.mark.parametrize(("aim", "tries"), [(3, 10), (6, 100)])
def test_the_interval_covers_the_truth_and_good_fits_are_rarely_called_bad(aim, tries):
    luck, shooter = np.random.default_rng(aim), Shooter(aim_sd=aim)
    fits = [
        fit_aim(
            [Flicks(d, tries, int(luck.binomial(tries, hit_chance(d, shooter)))) for d in DISTANCES]
        )
        for _ in range(200)
    ]
    assert 0.91 <= np.mean([low <= aim <= high for low, high in (f.interval for f in fits)]) <= 0.99
    assert np.mean([fit.fits_badly for fit in fits]) <= 0.03


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        ([(20, 10, 10), (40, 10, 10)], "Every flick hit"),
        ([(20, 10, 0), (40, 10, 0)], "No flick hit"),
        ([(10, 20, 19), (12, 3, 3)], "cannot decide"),
        ([(100, 20, 1), (150, 20, 1)], "cannot decide"),
    ],
)
def test_data_that_cannot_decide_say_so(rows, warning):
    fit = fit_aim([Flicks(*row) for row in rows])
    assert not fit.decided
    assert warning in fit.warnings[0]
    assert fit.interval.low <= fit.shooter.aim_sd <= fit.interval.high


def test_hits_that_rise_with_distance_fit_badly():
    fit = fit_aim([Flicks(20, 50, 15), Flicks(40, 50, 25), Flicks(80, 50, 40)])
    assert fit.fits_badly
    assert "at 80 cm" in fit.warnings[0]


@pytest.mark.parametrize("rows", [[], [Flicks(40, 0, 0)], [(40, 10, 5)], None])
def test_no_flicks_are_refused(rows):
    with pytest.raises(GameError):
        fit_aim(rows)
