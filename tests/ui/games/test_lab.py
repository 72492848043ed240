import re

import pytest

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.ui import lab
from tests.agreement import assert_frequency
from tests.ui.driving import control, press, words

RULES = [
    run_for_it.Rules(),
    run_for_it.Rules(players=4, dice=1, target=20),
    high_noon.Rules(players=3, out_at_zero=True),
    chipsy_king.Rules(turn_limit=10),
]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("question", [0, 1])
def test_played_bars_grow_toward_the_exact_ones(rules, question):
    panel = lab(rules, seed=1)
    control(panel, "Question").index = question
    for label in ("Play 1 more", "Play 100 more", "Play 10,000 more"):
        press(panel, label)
    assert "Played so far: 10,101." in words(panel)
    for count, exact in zip(panel._counts, panel._bars.exact or (), strict=False):
        assert_frequency(count, 10_101, exact)
    press(panel, "Clear")
    assert "Nothing is played yet" in words(panel)


@pytest.mark.parametrize("seed", range(10))
def test_the_biggest_gap_is_one_that_the_numbers_show(seed):
    panel = lab(high_noon.Rules(players=3), seed=seed)
    press(panel, "The bars in numbers")
    for label in ("Play 1 more", "Play 100 more"):
        press(panel, label)
    pairs = re.findall(r"Player \d ([\d.]+)% ([\d.]+)% \(", words(panel))
    assert f"is {max(abs(float(a) - float(b)) for a, b in pairs):.1f} percentage" in words(panel)


def test_a_slider_recomputes_the_bars_and_forgets_games_under_other_rules():
    panel = lab(run_for_it.Rules(), seed=1)
    press(panel, "Play 100 more")
    control(panel, "Bank at").value = 3
    assert "Banking at 3 brings 9.77 points" in words(panel)
    assert "Nothing is played yet" in words(panel)


def test_a_simulation_past_the_limit_is_refused_with_the_limit():
    panel = lab(run_for_it.Rules(dice=1, sides=12, target=500, points_per_die=1, players=8))
    control(panel, "Question").index = 1
    press(panel, "Play 10,000 more")
    assert "100,000,000" in words(panel)
