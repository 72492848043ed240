"""Lesson 7's figures and claims."""

from itertools import product

import pytest

from gamecore.classroom import Setup
from gamecore.drawing.prose import plain_text
from gamecore.run_for_it import Rules, solve, turn_points
from gamecore.run_for_it.odds import points_if_rolling
from gamecore.ui.lessons.lesson_7 import LESSON, explore, questions, races, strategies, text
from tests.ui.driving import control, press, words
from tests.ui.lessons import pupil


@pytest.fixture
def steps(tmp_path):
    return pupil.unlocked(7, tmp_path)


def test_the_truth():
    question = plain_text(LESSON.prediction.question)
    assert question.index("9.92") < question.index("9.77")
    assert pupil.right_option(LESSON) == text.GUESS_BOLD
    assert "Bank-at-3 52.5% Bank-at-2 47.5%" in plain_text(LESSON.prediction.truth())


@pytest.mark.parametrize("target", [15, 30, 100, 200])
def test_one_table_gives_the_chance_at_every_target(target):
    assert races.bold_chances()[target] == pytest.approx(Setup(7, target=target).exact(), abs=1e-12)


def test_why_fewer_points_win(steps):
    ahead = [chance > 0.5 for chance in races.bold_chances().values()]
    assert ahead == sorted(ahead, reverse=True)
    assert not ahead[-1]
    assert all(0.48 < chance < 0.58 for chance in races.bold_chances().values())
    shown = words(steps.explore("why"))
    assert "within two turns in 33.8% of its tries, and Bank-at-2 in only 27.1%" in shown
    assert "only 49.1%" in shown
    assert races.home_within(races.BOLD, 6) < races.home_within(races.CAREFUL, 6)
    assert races.home_within(races.BOLD, 1) == turn_points(Rules(), 3)[30]


def test_the_races_that_it_takes(steps):
    panel = steps.explore("samples")
    assert "The lead is only 0.18%, and it takes some 300,000 races" in words(panel)
    assert "That changes at roughly 1,500 races" in words(panel)
    press(panel, text.PLAY_RACES)
    assert "Your last experiment" in words(panel)
    control(panel, text.RACES).value = 2_000
    assert "Your last experiment" not in words(panel)
    # The rule of thumb and the exact margin must agree at every stop of the slider.
    for target, count in product((30, 100), explore.RACE_COUNTS):
        chance = races.bold_chances()[target]
        assert (count**-0.5 < chance - 0.5) == (count > races.races_to_see(chance))


def test_the_map_is_the_solved_game():
    best = solve(Rules(target=50))
    for mine, theirs, run in product(range(0, 50, 5), range(0, 50, 5), range(1, 6)):
        rolls = (mine, theirs) in strategies.where_to_roll(50, run)
        assert rolls == best.should_roll(mine, theirs, run)


def test_the_sliders_can_build_both_bots_and_a_better_one(steps):
    panel = steps.explore("bot")
    for settings, shown in {
        (2, 25, 25): "wins 50.00% " + text.BOT_LOSES,
        (3, 25, 25): "wins 52.50% " + text.BOT_WINS,
        (2, 10, 10): "better than Bank-at-3!",
    }.items():
        for slider, value in zip(pupil.sliders(panel), settings, strict=True):
            slider.value = value
        assert shown in words(panel)


def test_the_answers():
    assert [task.answer for task in LESSON.questions[3].tasks()] == [
        10_000,
        40_000,
        62_500,
        250_000,
    ]
    assert {pupil.right_answer(task) for task in LESSON.questions[2].tasks()} == {text.CLAIM_OPEN}
    best = solve(Rules(target=30))
    assert points_if_rolling(Rules(), 2) < 10
    for theirs in LESSON.questions[4].variants:
        answer = questions.endgame(theirs).answer
        assert answer == pytest.approx(best.if_rolling(15, theirs, 2), abs=0.006)
        assert answer > best.if_banking(15, theirs, 2) + 0.01


def test_the_cell_to_edit(steps):
    assert "No strategy does better" in words(steps.challenge(races.best_plan()))
    forgetful = words(steps.challenge(lambda mine, theirs, run: "bank" if run > 2 else "roll"))
    assert "49.1%" in forgetful
    assert "with 20 points and a run of 2" in forgetful
