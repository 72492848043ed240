"""The framework, tried on lesson 1."""

import re
from pathlib import Path
from urllib.parse import unquote

import ipywidgets
import pytest

from gamecore.classroom import read_code, read_record
from gamecore.errors import GameError
from gamecore.ui.kit.widgets import discard
from gamecore.ui.lessons import desk as desk_module
from gamecore.ui.lessons import lesson, pool
from gamecore.ui.lessons.course import load
from gamecore.ui.lessons.lesson_1 import text as lesson_text
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil

GUESSES = [option.label for option in load(1).prediction.options]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my_answers" / "lesson-1.txt"


@pytest.fixture
def disk_is_read_only(monkeypatch):
    """Permissions would not stop a test that runs as root."""

    def refuse(*_, **__):
        raise PermissionError("read-only")

    def switch_on():
        for name in ("write_text", "replace", "rename"):
            monkeypatch.setattr(Path, name, refuse)

    return switch_on


def work_through(steps):
    pupil.predict(steps, 4)
    press(steps.pool(), lesson_text.ROLL_TEN)
    pupil.answer(pupil.cards(steps.check())[0], "1/7")
    control(steps.hand_in(), "In your own words").value = "<b>Zoë</b> 100% & #1"


def page(steps):
    panels = [steps.predict(), steps.pool(), steps.check(), steps.hand_in()]
    entered = [control(panel, "") for panel in panels[2:]]
    return [*map(words, panels), *(box.value for box in entered)]


def download(panel):
    return unquote(re.search(r'href="data:text/plain;charset=utf-8,(.*?)"', markup(panel))[1])


@pytest.mark.parametrize("number", [0, 9, "1", 1.5, None, [1]])
def test_there_are_eight_lessons(number):
    with pytest.raises(GameError, match="1 to 8"):
        lesson(number)


def test_an_unknown_exploration_is_named_with_the_known_ones(path):
    with pytest.raises(GameError, match=r"'settle'.*'setle'"):
        pupil.sit_down(1, path)[0].explore("setle")


def test_locking_in_needs_a_choice_and_then_offers_no_other(path):
    steps, desk = pupil.sit_down(1, path)
    panel, second_copy = steps.predict(), steps.predict()
    press(panel, "Lock in my prediction")
    assert "Pick one of the answers first." in words(panel)
    assert desk.prediction is None
    pupil.predict(steps, 1)
    for each in (panel, second_copy):
        assert GUESSES[1] in words(each)
        with pytest.raises(AssertionError):
            control(each, "Lock in my prediction")


def test_a_new_kernel_finds_the_same_numbers_and_answers(path):
    steps, _ = pupil.sit_down(1, path)
    work_through(steps)
    assert page(pupil.sit_down(1, path)[0]) == page(steps)
    assert page(steps)[-2:] == ["1/7", "<b>Zoë</b> 100% & #1"]


def test_running_a_cell_again_keeps_what_was_only_typed(tmp_path):
    steps = pupil.unlocked(1, tmp_path)
    control(steps.check(), "Your answer").value = "1 - (5/"
    assert control(steps.check(), "Your answer").value == "1 - (5/"


@pytest.mark.parametrize("given", ["", "banana", "9^9^9", "66.7"])
def test_an_answer_that_needs_rewriting_is_no_try_and_opens_no_solution(path, given):
    steps, desk = pupil.sit_down(1, path)
    pupil.predict(steps)
    card = pupil.cards(steps.check())[1]
    pupil.answer(card, given)
    assert "gc-feedback" in markup(card)
    assert "Worked solution" not in words(card)
    assert not desk.record.questions


def test_the_download_follows_every_step_and_is_the_stored_file(path):
    steps, desk = pupil.sit_down(1, path)
    early = steps.hand_in()
    work_through(steps)
    assert download(early) == path.read_text(encoding="utf-8")
    assert read_record(download(early).encode()) == desk.record
    assert "Answer: <b>Zoë</b> 100% & #1" in download(early)


def test_an_exit_answer_that_is_cut_short_says_so(tmp_path):
    panel = pupil.unlocked(1, tmp_path).hand_in()
    control(panel, "In your own words").value = "x" * 2001
    assert "first 2,000 characters" in words(panel)


def test_more_rolls_extend_the_same_result_even_after_a_restart(path):
    steps, desk = pupil.sit_down(1, path)
    work_through(steps)
    steps, later = pupil.sit_down(1, path)
    panel = steps.pool()
    press(panel, lesson_text.ROLL_ONCE)
    assert (later.result.tries, later.result.tag) == (11, desk.result.tag)
    assert later.result.successes - desk.result.successes == markup(panel).count("gc-success")
    assert read_code(later.result.code) == later.result


def test_a_full_code_is_kept(path, monkeypatch):
    monkeypatch.setattr(pool, "MAX_TRIES", 15)
    steps, desk = pupil.sit_down(1, path)
    work_through(steps)
    panel = steps.pool()
    press(panel, lesson_text.ROLL_TEN)
    assert "no room" in words(panel)
    assert desk.result.tries == 10


def test_starting_afresh_asks_first_then_locks_everything_and_keeps_the_old_file(path):
    steps, desk = pupil.sit_down(1, path)
    work_through(steps)
    old, first, check = desk.record, steps.predict(), steps.check()
    press(first, "Not you? Start afresh")
    press(first, "No, keep everything")
    assert read_record(path) == old
    desk.reveal()
    press(first, "Not you? Start afresh")
    press(first, "Yes, clear this lesson")
    assert words(check) == "🔒 This part opens when you have locked in your prediction in step 1."
    assert read_record(path.with_name(old.file_name)) == old
    assert pupil.sit_down(1, path)[1].prediction is None
    pupil.predict(steps, 0)
    assert control(check, "Your answer").value == ""
    assert (desk.result, desk.revealed) == (None, False)
    assert desk.record.sheet != old.sheet


def test_a_damaged_file_is_kept_and_the_pupil_is_told(path):
    path.parent.mkdir()
    path.write_bytes(b"\xff\x00 no answers")
    steps, _ = pupil.sit_down(1, path)
    assert "could not be read" in words(steps.predict())
    work_through(steps)
    assert b"\xff\x00 no answers" in [file.read_bytes() for file in path.parent.iterdir()]
    assert read_record(path).questions


def test_in_a_read_only_folder_the_lesson_works_and_says_to_download(path, disk_is_read_only):
    disk_is_read_only()
    steps, _ = pupil.sit_down(1, path)
    work_through(steps)
    assert (
        "Your answers cannot be saved on this computer. You can go on, but keep this page open, "
        "and download your answers at the exit question." in words(steps.predict())
    )
    assert (
        "Your answers cannot be saved on this computer. You can go on, but keep this page open, "
        "and download your answers at the exit question." in words(steps.hand_in())
    )
    assert "Wrong: 1/7" in download(steps.hand_in())


def test_starting_afresh_works_when_the_old_file_cannot_be_moved(path, disk_is_read_only):
    steps, desk = pupil.sit_down(1, path)
    work_through(steps)
    disk_is_read_only()
    desk.start_afresh()
    assert (
        "Your answers cannot be saved on this computer. You can go on, but keep this page open, "
        "and download your answers at the exit question." in words(pupil.predict(steps, 0))
    )
    assert (desk.prediction, desk.record.questions) == (GUESSES[0], {})


def test_two_tabs_lose_none_of_each_others_answers(path):
    one, other = pupil.sit_down(1, path)[0], pupil.sit_down(1, path)[0]
    pupil.predict(one, 0)
    late = pupil.predict(other, 1)
    assert "This lesson was started in another tab. You now see the answers from there." in words(
        late
    )
    assert GUESSES[0] in words(late)
    pupil.answer(pupil.cards(one.check())[0], "1/7")
    pupil.answer(pupil.cards(other.check())[1], "1/7")
    assert len(read_record(path).questions) == 2


def test_under_voila_each_browser_has_its_own_file(monkeypatch):
    assert desk_module.answers_path(3) == Path.cwd() / "my_answers" / "lesson-3.txt"
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    for key in ("a" * 16, "b" * 16):
        monkeypatch.setenv("GAMECORE_VISITOR", key)
        assert desk_module.answers_path(3) == Path.cwd() / "my_answers" / key / "lesson-3.txt"


def test_pupil_after_pupil_leaves_no_widgets_behind(path):
    steps, desk = pupil.sit_down(1, path)
    panels = [steps.predict(), steps.play(), steps.pool(), steps.explore("opposite")]
    counts = []
    for _ in range(2):
        discard(pupil.predict(steps))
        desk.start_afresh()
        counts.append(len(ipywidgets.widgets.widget._instances))
    assert counts[0] == counts[1]
    assert (
        words(panels[-1]) == "🔒 This part opens when you have locked in your prediction in step 1."
    )
