"""Lesson 8's figures, against the exact chain and against simulated games."""

import pytest

from gamecore.chipsy_king import landing_chances, long_run
from gamecore.chipsy_king.board import SQUARES
from gamecore.chipsy_king.layouts import LAYOUTS
from gamecore.chipsy_king.lone_piece import moves_by_face, position_after
from gamecore.classroom.settings import LOPSIDED
from gamecore.drawing.prose import plain_text
from gamecore.estimate import proportion
from gamecore.ui.lessons.lesson_8 import LESSON, fairness, maths, questions, text
from tests.agreement import assert_frequency
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil

QUESTIONS = {question.id: question for question in LESSON.questions}
MIRRORED = ("b1", "h7", "d5")
"""The same in the mirror that swaps the homes, but not after a half turn."""


@pytest.fixture
def steps(tmp_path):
    return pupil.unlocked(8, tmp_path)


def test_the_busiest_square_is_not_the_centre():
    shares = long_run()
    assert (shares["b4"], shares["a1"]) == (max(shares.values()), min(shares.values()))
    assert "b4, with 1.88% of all landings. The centre gets 1.71%" in plain_text(
        LESSON.prediction.truth()
    )


def test_long_moves_explain_it():
    assert moves_by_face("h4")[5].moves == ("b4",)
    centre, busiest = maths.arrivals("d4"), maths.arrivals("b4")
    assert centre[5] == centre[6] == 0
    assert sum(centre[steps] - busiest[steps] for steps in range(1, 5)) > 0
    for square in SQUARES[:32]:
        assert sum(maths.arrivals(square).values()) == pytest.approx(long_run()[square])


@pytest.mark.parametrize(("start", "turns"), [("a1", 0), ("a1", 2), ("c6", 3), ("h4", 10)])
def test_the_chain_in_floats_is_the_exact_one(start, turns):
    exact = position_after(start, turns)
    assert maths.after(start, turns) == pytest.approx({s: float(exact.chance(s)) for s in SQUARES})
    routes = maths.routes(start, turns + 1, "b4")
    then = position_after(start, turns + 1).chance("b4")
    assert sum(there * step for _, there, step in routes) == pytest.approx(float(then))


def test_the_walk_forgets_its_start(steps):
    panel = steps.explore("chain")
    control(panel, "Turns").value = 2
    assert f"Total {float(position_after('a1', 2)['b4']):.2%}" in words(panel)
    control(panel, "Turns").value = 10
    assert "more than 0.001 percentage points" in words(panel)
    assert "1.88% on b4, b5, d2, d7, e2, e7, g4, g5;" in markup(panel)


def test_symmetric_layouts_are_recognised_and_are_fair():
    assert all(map(maths.is_symmetric, (*LAYOUTS.values(), MIRRORED, ("b1", "g8"))))
    assert not maths.is_symmetric(LOPSIDED)
    assert_frequency(fairness.simulate(MIRRORED, 4000, seed=8).wins, 4000, 0.5)


def test_the_first_layout_favours_red_and_can_be_repaired_with_as_many_chips():
    lopsided = fairness.simulate(LOPSIDED, 4000, seed=8)
    assert lopsided.estimate.low > 0.57
    assert fairness.verdict(lopsided) == text.FAVOURS_RED
    assert len(LAYOUTS["centre"]) == len(LOPSIDED)
    repaired = fairness.simulate(LAYOUTS["centre"], 10_000, seed=8)
    assert fairness.verdict(repaired) == text.FAIR_ENOUGH


@pytest.mark.parametrize(
    ("chips", "wins", "games", "verdict"),
    [
        (LOPSIDED, 50, 100, text.CANNOT_TELL),
        (LOPSIDED, 30, 100, text.FAVOURS_GREEN),
        (LOPSIDED, 5150, 10_000, text.FAVOURS_RED),
        (LOPSIDED, 5050, 10_000, text.FAIR_ENOUGH),
        (MIRRORED, 62, 100, text.FALSE_ALARM),
    ],
    ids=range(5),
)
def test_the_verdict_follows_the_interval(chips, wins, games, verdict):
    assert fairness.verdict(fairness.Trial(frozenset(chips), wins, games)) == verdict


def test_a_result_belongs_to_the_layout_that_was_tested(steps):
    panel = steps.explore("editor")
    assert "6 for Red, 2 for Green" in words(panel)
    press(panel, text.TEST)
    assert "of 100 simulated games" in words(panel)
    press(panel, "Add or remove")
    assert text.NOT_TESTED in words(panel)
    assert "Test 1" in words(panel)
    press(panel, text.START_AGAIN)
    assert "of 100 simulated games" in words(panel)


def test_the_rule_of_thumb_and_the_true_interval_give_the_same_evidence():
    for wins, games in QUESTIONS["evidence"].variants:
        unfair, *_ = QUESTIONS["evidence"].make((wins, games)).options
        assert unfair.right == (proportion(wins, games).low > 0.5)


def test_the_zone_answers_are_the_long_run_but_for_rounding():
    for name, zone in questions.ZONES.items():
        assert f"the {len(zone)} " in text.ZONES[name]
        exact = sum(long_run()[square] for square in zone)
        leaves, enters = map(maths.crossing_chance, (zone, questions.BOARD - zone))
        assert enters / (leaves + enters) == pytest.approx(exact)
        assert QUESTIONS["zone"].make(name).answer == pytest.approx(exact, abs=0.005)


def test_the_routes_answers_weigh_the_engines_steps():
    for (first, second, end), weight in QUESTIONS["routes"].variants:
        expected = (
            weight * landing_chances(first)[end] + (1 - weight) * landing_chances(second)[end]
        )
        assert QUESTIONS["routes"].make(((first, second, end), weight)).answer == expected


def test_the_cell_to_edit_tests_the_pupils_layout(steps):
    corner = steps.challenge(lambda column, row: "chip" if column + row <= 7 else "empty")
    assert "favour Red" in words(corner)
    assert "is symmetric" in words(steps.challenge(lambda column, row: "chip"))
    assert "put no chip on the board" in words(steps.challenge(lambda column, row: "empty"))
