from fractions import Fraction

import numpy as np
import pytest

from gamecore import Distribution, Exercise, GameError

THIRD = Exercise(Fraction(1, 3), hint="Count.", slips=[(Fraction(2, 3), "That is the rest.")])
TOTAL = Exercise(lambda faces: sum(faces), cases=[([1],), ([2, 3],)], hint="Add.")


def blank(faces): ...


def half_done(faces):
    total = ...
    return total + 1


@pytest.mark.parametrize(
    ("exercise", "answer", "said"),
    [
        (THIRD, 1 / 3, "✓ Right."),
        (THIRD, Fraction(2, 6), "✓ Right."),
        (THIRD, ..., "Your turn. Put your own code in place of the three dots."),
        (THIRD, 0.333, "✗ Not yet. 0.333 is close. Work it out exactly, without rounding. Count."),
        (THIRD, 2 / 3, "✗ Not yet. That is the rest."),
        (THIRD, "1/3", "✗ Not yet. Your answer is '1/3'. Count."),
        (THIRD, np.ones(2), "✗ Not yet. Your answer is array([1., 1.]). Count."),
        (Exercise(Distribution.die(2)), {1: 0.5, 2: 0.5}, "✓ Right."),
        (Exercise([(1, 2)]), [[1, 2]], "✓ Right."),
        (TOTAL, sum, "✓ Right. It gave the right answer in all 2 cases."),
        (TOTAL, blank, "Your turn. Put your own code in place of the three dots."),
        (TOTAL, half_done, "Your turn. Put your own code in place of the three dots."),
        (TOTAL, list.pop, "✗ Not yet. pop(faces=[2, 3]) gave 3, and should give 5. Add."),
        (Exercise(2, judge=lambda n: (n % 2 == 0, "Even?")), 4, "✓ Right. Even?"),
        (Exercise(2, judge=lambda n: (n % 2 == 0, "Even?")), 3, "✗ Not yet. Even?"),
    ],
)
def test_what_it_says(exercise, answer, said):
    assert repr(exercise.check(answer)) == said


def test_a_function_that_fails_gets_advice_and_text_stays_text():
    assert "Nothing can be divided by 0" in repr(TOTAL.check(lambda faces: 1 / 0))
    assert "name alone" in repr(TOTAL.check(6))
    assert "<script>" not in THIRD.check("<script>")._repr_mimebundle_()["text/html"]


def test_a_function_that_fails_or_loops_before_a_judge_gets_advice(monkeypatch):
    def endless(faces):
        while True:
            pass

    monkeypatch.setattr("gamecore.coding.exercise.JUDGE_SECONDS", 0.05)
    judged = Exercise(lambda faces: 1, judge=lambda function: (function([1]) == 1, ""))
    assert repr(judged.check(len)) == "✓ Right."
    assert "Nothing can be divided by 0" in repr(judged.check(lambda faces: 1 / 0))
    assert "lambda faces:" in repr(judged.check(lambda: 1))
    assert "name alone" in repr(judged.check(1))
    assert "endless took too long" in repr(judged.check(endless))


def test_a_function_needs_something_to_be_checked_by():
    with pytest.raises(GameError, match="cases, or a judge"):
        Exercise(sum)
