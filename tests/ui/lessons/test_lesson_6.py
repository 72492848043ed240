"""Lesson 6's figures, against the solver and against icepool."""

import random
import re
from fractions import Fraction

import icepool
import pytest

from gamecore.drawing.prose import plain_text
from gamecore.high_noon import AimAt, Rules, Shooter, hit_chance, shootout, win_chances
from gamecore.high_noon.rules import opening
from gamecore.ui.figures.shots import DISTANCES
from gamecore.ui.lessons.lesson_6 import LESSON, explore, maths, text
from tests.agreement import assert_frequency
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil

QUESTIONS = {question.id: question for question in LESSON.questions}
WORST_HIT = hit_chance(DISTANCES[-1], Shooter(aim_sd=explore.AIM_ERRORS[1]))


@pytest.fixture
def steps(tmp_path):
    return pupil.unlocked(6, tmp_path)


@pytest.mark.parametrize("dice", range(1, explore.MOST_HITS + 1))
def test_sums_are_counted_as_icepool_counts_them(dice):
    assert dict(maths.sum_counts(dice)) == dict((dice @ icepool.d6).items())


@pytest.mark.parametrize(
    ("mine", "theirs", "discs"),
    [(0.5, 0.5, 10), (0.99, 0.3, 0), (0.2, 0.9, 7), (WORST_HIT, WORST_HIT, explore.MOST_DISCS)],
)
def test_the_race_agrees_with_the_solver(mine, theirs, discs):
    solved = shootout([mine, theirs], discs=discs)[0]
    assert maths.race(mine, theirs, discs).starter_wins == pytest.approx(solved, abs=1e-6)


def test_the_starters_lead_shrinks_with_distance():
    chances = [win_chances(Rules(distance=cm))[0] for cm in DISTANCES[::3]]
    assert chances == sorted(chances, reverse=True)
    assert chances[-1] > 0.5
    shown = re.findall(r"[\d.]+%", plain_text(LESSON.prediction.truth()))
    assert shown == ["62.4%", "56.0%", "51.2%"]


def test_the_drawn_duels_are_those_of_the_pool():
    luck = random.Random(6)
    tries = [LESSON.experiment.one_try(luck) for _ in range(300)]
    assert_frequency(sum(won for won, _ in tries), 300, 0.560283)
    for won, picture in tries:
        starter, second = (row.count(",") for row in plain_text(picture).split("Second:"))
        assert won == (starter > second)


def test_the_explorations_open_on_the_known_figures(steps):
    sums = words(steps.explore("sums"))
    assert "108/216 = 50.0%" in sums
    assert "3.61 hits" in sums
    duel = words(steps.explore("duel"))
    assert "43.3% + 13.4% ≈ 56.7%" in duel
    assert "from 56.7% to 56.0%" in duel
    series = steps.explore("sudden_death")
    control(series, "Distance").value = 40
    assert f"≈ {win_chances(Rules(discs=0))[0]:.1%}" in words(series)


def test_a_better_second_bot_can_make_the_duel_fair(steps):
    panel = steps.explore("duel")
    control(panel, "Second’s aim").value = 2.5
    hits = [hit_chance(40), hit_chance(40, Shooter(aim_sd=2.5))]
    assert shootout(hits)[0] < 0.5
    assert f"≈ {shootout(hits)[0]:.1%}" in words(panel)


def test_the_worst_of_three_is_the_favourite_until_she_improves_or_the_aim_changes(steps):
    panel = steps.explore("three")
    assert "favourite" not in words(panel)
    press(panel, text.SHOW_WINNER)
    assert re.search(
        r"Ann wins ?66.2% Ben wins ?28.0% Cal wins ?5.8% The favourite is Ann", words(panel)
    )
    assert "Ann aims at Cal first. Ben aims at Cal first. Cal aims at Ben first." in markup(panel)
    control(panel, "Everyone aims").value = "lowest_tower"
    assert "The favourite is Cal" in words(panel)
    control(panel, "Everyone aims").value = "most_accurate"
    control(panel, "Ann hits").value = 80
    assert "The favourite is Ben" in words(panel)


@pytest.mark.parametrize("aim", text.AIMS)
def test_the_arrows_point_where_the_bots_aim(aim):
    for ann in explore.ANN_HITS:
        hits = (ann, explore.BEN, explore.CAL)
        rules = Rules(players=3, shooters=[Shooter(aim_sd=200 / hit) for hit in hits])
        aimed = [AimAt(aim)(rules, opening(rules, seat)).target for seat in range(3)]
        assert explore.first_targets(hits, aim) == aimed


def test_the_answers_agree_with_the_solver():
    def answers(name):
        return [(each, QUESTIONS[name].make(each).answer) for each in QUESTIONS[name].variants]

    for discs, answer in answers("two-hits"):
        assert answer == (2 @ icepool.d6).probability(">", discs)
    for hit, answer in answers("series"):
        assert answer == pytest.approx(shootout([hit, hit], discs=0)[0])
    for hit, answer in answers("handicap"):
        assert shootout([hit, answer], discs=0)[0] == pytest.approx(0.5)
    for distance, answer in answers("dead-heat"):
        assert answer == pytest.approx(shootout([hit_chance(distance)] * 2)[0], abs=0.0026)
    assert dict(answers("second-shot"))[Fraction(3, 10)] == Fraction(147, 1000)


def test_the_cell_to_edit_says_which_way_a_sum_is_off(steps):
    def verdict(function):
        return words(steps.challenge(function))

    assert "too small" in verdict(lambda mine, theirs: mine)
    assert "too big" in verdict(lambda mine, theirs: 1)
    assert "Every row agrees" in verdict(lambda a, b: a / (a + b - a * b))
