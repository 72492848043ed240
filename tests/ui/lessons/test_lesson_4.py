"""Lesson 4's figures, against every sequence of shots and against the flick model."""

import math
import random
from fractions import Fraction
from itertools import product

import pytest

from gamecore.drawing.prose import plain_text
from gamecore.high_noon import hit_chance
from gamecore.ui.lessons.lesson_4 import LESSON, maths
from tests.agreement import assert_frequency
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil

QUESTIONS = {question.id: question for question in LESSON.questions}


@pytest.fixture
def steps(tmp_path):
    return pupil.unlocked(4, tmp_path)


def counted(shots, hit, event):
    """The chance of an event, from every string of H and M."""
    rows = map("".join, product("HM", repeat=shots))
    return sum(hit ** row.count("H") * (1 - hit) ** row.count("M") for row in rows if event(row))


@pytest.mark.parametrize("misses", [1, 2, 3, 8])
def test_the_chance_of_a_streak_is_that_of_all_rows_with_one(misses):
    expected = counted(10, 0.64, lambda row: "M" * misses in row)
    assert maths.streak_chance(misses, 10, 0.64) == pytest.approx(expected)


def test_streaks_and_histories_are_read_off_a_row():
    shots = [letter == "H" for letter in "MMHMHHMMM"]
    assert maths.miss_streaks(shots, 2) == [range(2), range(6, 9)]
    history = [(misses, hits) for misses, hits, _ in maths.with_history(shots)]
    assert history == [(0, 0), (1, 0), (2, 0), (0, 1), (1, 0), (0, 1), (0, 2), (1, 0), (2, 0)]


def test_the_models_shots_have_no_memory():
    shots = maths.bot_shots(random.Random(4), 40, 20_000)
    after_three = [hit for misses, _, hit in maths.with_history(shots) if misses >= 3]
    assert_frequency(sum(after_three), len(after_three), 0.636175)
    luck = random.Random(4)
    assert_frequency(sum(LESSON.experiment.one_try(luck)[0] for _ in range(800)), 800, 0.636175)
    assert plain_text(LESSON.prediction.truth()).count("63.6%") == 4


def test_every_answer_is_the_chance_of_what_the_question_asks():
    def hit(distance):
        return Fraction(round(hit_chance(distance), 2)).limit_denominator(100)

    events = {
        "streak": lambda n: (n, lambda row: "H" not in row),
        "wait": lambda n: (n, lambda row: row.find("H") == n - 1),
        "at-least-one": lambda n: (n, lambda row: "H" in row),
        "exactly": lambda pair: (pair[0], lambda row: row.count("H") == pair[1]),
        "due": lambda n: (n + 1, lambda row: row[-1] == "H"),
    }
    for name, asked in events.items():
        for distance, rest in QUESTIONS[name].variants:
            shots, event = asked(rest)
            task = QUESTIONS[name].make((distance, rest))
            assert task.answer == counted(shots, hit(distance), event)
            assert f"chance {hit(distance) * 100}%" in task.prompt


@pytest.mark.parametrize(("distance", "shown"), [(10, "99.2%"), (50, "53.2%"), (100, "28.2%")])
def test_the_hit_chance_follows_the_distance(steps, distance, shown):
    panel = steps.explore("one_shot")
    control(panel, "Distance").value = distance
    assert f"≈ {shown} We call" in words(panel)


def test_a_streak_is_rare_next_but_common_somewhere(steps):
    panel = steps.explore("streaks")
    assert "0.364^3 ≈ 4.8%" in words(panel)
    assert "in 30 shots is 62.5%" in words(panel)
    before = markup(panel)
    press(panel, "Shoot again")
    assert markup(panel) != before


def test_there_are_never_more_hits_than_shots(steps):
    panel = steps.explore("counting")
    assert "10 × 0.636^3 × 0.364^2 ≈ 34.1%" in words(panel)
    assert "HHHMM, HHMHM" in markup(panel)
    control(panel, "Shots").value = 1
    assert "1 × 0.636 ≈ 63.6%" in words(panel)
    control(panel, "Shots").value = 12
    control(panel, "Hits").value = 6
    assert f"12 choose 6 = {math.comb(12, 6)}" in words(panel)


def test_misses_move_the_wait_along_and_leave_its_mean(steps):
    panel = steps.explore("waiting")
    assert "1: 63.6%; 2: 23.1%" in markup(panel)
    control(panel, "Misses so far").value = 4
    assert "5: 63.6%; 6: 23.1%" in markup(panel)
    assert "≈ 1.6 shots" in words(panel)


def test_every_step_that_uses_the_model_says_that_it_is_assumed(steps):
    panels = [steps.predict(), steps.play(), steps.pool(), *map(steps.explore, LESSON.explorations)]
    assert all("our assumptions" in words(panel) for panel in panels)


def test_the_cell_to_edit_compares_a_rule_with_ignoring_the_past(steps):
    assert "You are level" in words(steps.challenge(lambda misses, hits: "hit"))
    assert "did worse" in words(steps.challenge(lambda misses, hits: "miss"))
