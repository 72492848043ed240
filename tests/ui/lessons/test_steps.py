"""The steps and the pupil's file, tried on lesson 1."""

import re
from dataclasses import replace
from urllib.parse import unquote

import pytest

from gamecore.classroom import read_code, read_record
from gamecore.classroom.pooling import codes
from gamecore.core.errors import GameError
from gamecore.ui.kit import panel as kit
from gamecore.ui.lessons.loader import load
from gamecore.ui.teacher import answer_key
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil

GUESSES = [option.label for option in load(1).prediction.options.values()]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my_answers"


def sit_down(path, open_all=True):
    return pupil.sit_down(replace(load(1), open_all=open_all), path)


def work_through(panels):
    pupil.predict(panels["prediction"], 4)
    press(panels["pool"], "Roll 10 times")
    pupil.answer(panels["frequency"], "1/7")
    control(panels["exit"], "In your own words").value = "<b>Zoë</b> 100% & #1"


def page(panels):
    entered = [control(panels[name], "").value for name in ("frequency", "exit")]
    return [*(words(panels[name]) for name in ("prediction", "frequency", "finish")), *entered]


def download(panel):
    return unquote(re.search(r'href="data:text/plain;charset=utf-8,(.*?)"', markup(panel))[1])


def waiting(panels):
    return [name for name, panel in panels.items() if "gc-shut" in panel._dom_classes]


def test_locking_in_needs_a_choice_and_cannot_be_skipped_or_changed(path):
    panels, session = sit_down(path, open_all=False)
    panel = panels["prediction"]
    press(panel, "Lock in my prediction")
    assert "Pick one of the answers first." in words(panel)
    assert (session.prediction, waiting(panels)) == (None, ["prediction"])
    for label in ("Skip", "Continue"):
        with pytest.raises(AssertionError):
            control(panel, label)
    pupil.predict(panel, 1)
    assert GUESSES[1] in words(panel)
    assert waiting(panels) == ["play"]
    with pytest.raises(AssertionError):
        control(panel, "Lock in my prediction")


def test_every_other_step_can_be_passed_undone_and_a_reload_comes_back_to_it(path):
    panels, _ = sit_down(path, open_all=False)
    pupil.predict(panels["prediction"])
    for step in load(1).steps[1:-1]:
        assert waiting(panels) == [step.id]
        if step.id == "complement":
            panels, _ = sit_down(path, open_all=False)
            assert waiting(panels) == [step.id]
        press(panels[step.id], "Continue" if step.kind in ("play", "explore") else "Skip")
    assert waiting(panels) == []
    assert "You have 0 of 6 questions right" in words(panels["finish"])


def test_nothing_says_the_truth_before_its_button(path):
    panels, _ = sit_down(path, open_all=False)
    pupil.predict(panels["prediction"])
    press(panels["play"], "Continue")
    for _ in range(2):
        press(panels["pool"], "Roll 10 times")
    press(panels["pool"], "Continue")
    assert not any("66.5%" in markup(panel) for panel in panels.values())
    press(panels["reveal"], "Show the truth")
    assert "66.5%" in words(sit_down(path, open_all=False)[0]["reveal"])


def test_a_step_that_fails_can_still_be_passed(path, monkeypatch):
    monkeypatch.setattr("gamecore.ui.figures.relative_frequency.chance_band", None)
    broken = load(1)
    broken = replace(broken, steps=[step for step in broken.steps if step.kind == "explore"])
    panels, _ = pupil.sit_down(broken, path)
    assert "not your fault" in words(panels["settle"])
    kit.faults.clear()
    press(panels["settle"], "Continue")
    assert waiting(panels) == ["overlap"]


def test_a_new_kernel_finds_the_same_numbers_and_answers(path):
    panels, _ = sit_down(path)
    work_through(panels)
    assert page(sit_down(path)[0]) == page(panels)
    assert page(panels)[-2:] == ["1/7", "<b>Zoë</b> 100% & #1"]


def test_a_reworded_and_moved_option_is_still_the_one_that_was_picked(path):
    panels, _ = sit_down(path)
    pupil.answer(panels["samples"], "b")
    changed = pupil.edited(1, "Ada’s, because she rolled far more often.", "The longer series.")
    panel = pupil.sit_down(replace(changed, open_all=True), path)[0]["samples"]
    assert control(panel, "Your answer").label == "The longer series."
    assert "That is right" in words(panel)


def test_a_new_kernel_keeps_what_was_only_typed(path):
    panels, _ = sit_down(path)
    control(panels["frequency"], "Your answer").value = "1 - (5/"
    control(panels["samples"], "Your answer").value = "b"
    again = sit_down(path)[0]
    assert control(again["frequency"], "Your answer").value == "1 - (5/"
    assert control(again["samples"], "Your answer").value == "b"
    assert not read_record(pupil.stored(path)).questions


@pytest.mark.parametrize("given", ["", "banana", "9^9^9", "66.7"])
def test_an_answer_that_needs_rewriting_is_no_try_and_opens_no_solution(given):
    card = pupil.opened(1, "complement")
    pupil.answer(card, given)
    assert "gc-feedback" in markup(card)
    assert "Worked solution" not in words(card)
    assert not card.session.record.questions


def test_the_download_follows_every_step_and_is_the_stored_file(path):
    panels, session = sit_down(path)
    work_through(panels)
    pupil.answer(panels["samples"], "a")
    offered = download(panels["finish"])
    assert offered == pupil.stored(path).decode()
    assert read_record(offered.encode()) == session.record
    assert "Answer: <b>Zoë</b> 100% & #1" in offered


def test_an_exit_answer_that_is_cut_short_says_so():
    panel = pupil.opened(1, "exit")
    control(panel, "In your own words").value = "x" * 2001
    assert "first 2,000 characters" in words(panel)


def test_more_rolls_extend_the_same_result_even_after_a_restart(path):
    panels, _ = sit_down(path)
    work_through(panels)
    before, panel = panels["pool"].result, sit_down(path)[0]["pool"]
    press(panel, "Roll once")
    assert (panel.result.tries, panel.result.tag) == (11, before.tag)
    assert panel.result.successes - before.successes == markup(panel).count("gc-success")
    assert read_code(panel.result.code) == panel.result


def test_a_full_code_is_kept(monkeypatch):
    monkeypatch.setattr(codes, "MAX_TRIES", 15)
    panel = pupil.opened(1, "pool")
    for _ in range(2):
        press(panel, "Roll 10 times")
    assert "up to 15 tries" in words(panel)
    assert panel.result.tries == 10


def test_a_damaged_file_is_kept_and_the_pupil_is_told(path):
    here = sit_down(path)[1]._here
    here.store.write(here.pupil.key, "lesson-1", b"\xff\x00 no answers")
    panels, _ = sit_down(path)
    assert "could not be read" in words(panels["prediction"])
    work_through(panels)
    kept = [here.store.read(here.pupil.key, name) for name in here.store.listing(here.pupil.key)]
    assert b"\xff\x00 no answers" in kept
    assert read_record(pupil.stored(path)).questions


def test_two_tabs_lose_none_of_each_others_answers(path):
    one, other = sit_down(path)[0], sit_down(path)[0]
    pupil.predict(one["prediction"], 0)
    pupil.predict(other["prediction"], 1)
    assert "started in another tab" in words(other["prediction"])
    assert GUESSES[0] in words(other["prediction"])
    pupil.answer(one["frequency"], "1/7")
    pupil.answer(other["complement"], "1/7")
    assert len(read_record(pupil.stored(path)).questions) == 2


@pytest.mark.parametrize("number", [0, 77, "1", 1.5, None, [1], True])
def test_a_lesson_that_is_not_there_is_refused(number):
    with pytest.raises(
        GameError, match="must be one of 1, " if type(number) is int else "a whole number"
    ):
        answer_key(number)
