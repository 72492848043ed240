"""A teacher with only a projector: a lesson step by step, a show of hands, and typed tallies."""

import re
from fractions import Fraction

import ipywidgets
import pytest

from gamecore.classroom import Result, Setup
from gamecore.classroom.notebooks import course
from gamecore.ui.classroom import class_results
from gamecore.ui.lessons.loader import load
from tests.ui.classroom.test_panels import paste
from tests.ui.driving import control, markup, on_show, press, words


def shown(school, number=None, role=""):
    page = school.tab("laptop", role).open(class_results)
    if number:
        press(page, "Teach with only")
        control(page, "Lesson").value = number
        press(page, "Show it step by step")
    return page


def go_to(page, kind):
    while page._slides.kind != kind:
        press(page, "Next")
    return page


@pytest.mark.parametrize("number", course())
def test_every_lesson_can_be_shown_to_its_end_and_makes_no_pupil(school, number):
    page, said = shown(school, number, "projector"), []
    while True:
        assert "gc-advice" not in page.notice.value
        said += [w.value for w in on_show(page) if isinstance(w, ipywidgets.HTMLMath)]
        if control(page, "Next").disabled:
            break
        press(page, "Next")
    for step in load(number).steps:
        for title in re.findall(r"(?m)^#+ ([\w ]+)", step.introduction):
            assert title in " ".join(said)
    assert school.store.rows("SELECT * FROM pupils") == []


def test_hands_and_tallies_are_kept_for_their_class_and_the_truth_waits(school):
    page = go_to(shown(school, 1), "predict")
    control(page, "About half").value, control(page, "About 2 out of 3").value = 12, 7
    paste(go_to(page, "pool"), "13/20 13/20, 9 of 20;\n15/ 20")
    assert "Together: 50 of 80 (pupils: 4) 62.5%" in words(page)
    assert "66.5" not in markup(go_to(page, "reveal"))
    control(page, "Show the exact").value = True

    next_day = shown(school)
    assert re.search("Were you right", next_day._slides._slide.children[0].value)
    assert re.search("66.5%.*Our prediction: 19 votes.*✓ About 2 out of 3 times7", words(next_day))
    press(next_day, "Leave the lesson")
    press(next_day, "Teach with only")
    press(next_day, "A new class")
    control(next_day, "Name of the new").value = "7b"
    press(next_day, "Begin it")
    control(next_day, "Lesson").value = 1
    press(next_day, "Show it step by step")
    assert re.search("Step 1 of .* 7b", words(next_day))
    assert control(go_to(next_day, "predict"), "About half").value == 0
    assert not re.search("Together|66.5", words(go_to(next_day, "reveal")))


@pytest.mark.parametrize(
    ("number", "exact"),
    [(2, Fraction(2, 3)), (4, Fraction(2, 3)), (6, Fraction(3, 4)), (10, Fraction(720, 6**6))],
)
def test_tallies_are_held_to_the_experiment_on_paper(school, number, exact):
    page = go_to(shown(school, number), "pool")
    paste(page, "1/20")
    control(page, "Show the exact").value = True
    assert f"Exact probability {exact} " in words(page)
    assert ("which is another one" in words(go_to(page, "reveal"))) == (number != 2)


def test_an_experiment_on_paper_that_states_no_chance_is_given_none(school):
    lesson = load(4)
    lesson.paper = type(lesson.paper)(experiment="Roll.")
    assert lesson.by_hand.setup.exact() is None


def test_start_again_and_undo_on_a_slide_leave_other_lessons_alone(school):
    page = shown(school, 7)

    def turn_to(number):
        press(page, "Leave the lesson")
        control(page, "Lesson").value = number
        press(page, "Show it step by step")
        return go_to(page, "pool")

    paste(go_to(page, "pool"), "3/10 4/10")
    paste(turn_to(2), "5/20")
    press(page, "Leave the lesson")
    assert re.search("First steps 4.*Together: 5 of 20", words(page))
    press(page, "Show it step by step")
    paste(page, "6/20")
    assert not control(page, "Undo").disabled
    assert control(turn_to(7), "Undo").disabled
    press(page, "Start again")
    assert (page._slides.kind, page.scene.pool.results) == ("pool", ())
    assert "Together: 11 of 40" in words(turn_to(2))


def test_scores_are_typed_a_line_for_each_pupil(school):
    page = go_to(shown(school, 9), "pool")
    paste(page, "10 0 15 | 0 0 20\n0, 0 | 25, 0")
    assert page.scene.pool.scores == [[0, 0, 0, 10, 15], [0, 0, 0, 20, 25]]


@pytest.mark.parametrize(
    ("number", "typed", "cause"),
    [
        (1, "13/20 21/20", "'21/20' cannot be"),
        (1, "13/20 0/0", "'0/0' cannot be"),
        (1, "Ada 13/20", "'Ada' is no tally"),
        (1, "13/20 12,5/20", "'12' is no tally"),
        (1, "31/12/2026", "is no tally"),
        (1, "13 20", "'13' is no tally"),
        (9, "10 0 | 0", "equally many"),
        (9, "10 7 | 0 0", "7 is no score"),
        (9, "10 5 | 0 0", "5 is no score"),
        (13, "13/20", "no line of scores"),
    ],
)
def test_a_slip_in_the_typing_is_named_and_nothing_is_added(school, number, typed, cause):
    paste(page := go_to(shown(school, number), "pool"), typed)
    assert cause in words(page)
    assert page.scene.pool.received == ()


def test_tallies_need_a_lesson_and_a_chats_dates_are_none(school):
    paste(page := shown(school), "13/20")
    assert "does not say what it counts" in words(page)
    paste(page, f"[12/10, 09:15] Ada: {Result(Setup(1), 3, 10, 1).code}")
    assert "Together: 3 of 10 (pupils: 1)" in words(page)
    paste(page, f"13/20 {Result(Setup(1), 4, 10, 2).code}")
    assert "only if you add them without codes" in words(page)
