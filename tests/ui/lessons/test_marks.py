"""From what a pupil types, through the card and the file, to the teacher's table."""

import re
from dataclasses import replace

import pytest

from gamecore.classroom import Record, read_record
from gamecore.classroom.hard_questions import hard_questions
from gamecore.drawing.prose import plain_text
from gamecore.ui.classroom.question_table import question_table
from gamecore.ui.lessons.course import NUMBERS, load
from gamecore.ui.lessons.model import Typed
from tests.ui.driving import markup, words
from tests.ui.lessons import pupil

QUESTIONS = [
    pytest.param(question, id=f"{number}-{question.id}")
    for number in NUMBERS
    for question in load(number).questions
]


@pytest.fixture
def card_and_task(tmp_path):
    steps = pupil.unlocked(1, tmp_path)
    task = load(1).questions[0].task(read_record(tmp_path / "answers.txt").sheet)
    return pupil.cards(steps.check())[0], task


def filed(folder):
    tries = read_record(folder / "answers.txt").questions["frequency"].tries
    return [(each.typed, each.right) for each in tries]


def test_a_wrong_answer_after_a_right_one_leaves_the_card_as_the_file(card_and_task, tmp_path):
    card, task = card_and_task
    pupil.answer(card, str(task.answer))
    pupil.answer(card, "1/99")
    assert filed(tmp_path) == [(str(task.answer), True)]
    assert "gc-solved" in card._dom_classes
    assert "gc-wrong" not in markup(card)
    assert "That one is not it. But you had this question right, and that stands." in words(card)


def test_a_double_click_is_one_try(card_and_task, tmp_path):
    for given in ("1/99 ", "1/99 ", "1/98", "1/99"):
        pupil.answer(card_and_task[0], given)
    assert [typed for typed, _ in filed(tmp_path)] == ["1/99", "1/98", "1/99"]


def test_an_answer_once_filed_as_wrong_can_be_checked_again(card_and_task, tmp_path):
    given = f"100% of {card_and_task[1].answer}"
    Record.open(1, tmp_path / "answers.txt").answer("frequency", "?", given, False)
    card = pupil.cards(pupil.sit_down(1, tmp_path / "answers.txt")[0].check())[0]
    assert "gc-solved" not in card._dom_classes
    pupil.answer(card, given)
    assert filed(tmp_path) == [(given, False), (given, True)]


@pytest.mark.parametrize("question", QUESTIONS)
def test_the_last_line_of_a_solution_can_be_typed_and_no_slip_is_right(question):
    for task in question.tasks():
        if isinstance(task, Typed):
            lines = re.findall(r'<p class="gc-formula">.*?</p>', task.solution)
            if lines and question.id != "how-many":  # That one ends on a chance, not the count.
                sides = re.split("[=≈]", plain_text(lines[-1]))
                typed = [side for side in sides if re.search("[0-9]", side)]
                assert {task.mark(side)[0].verdict for side in typed} == {"right"}, typed
            slips = [slip.value for slip in task.slips if slip.value != task.answer]
            assert {task.mark(pupil.typed(slip))[0].verdict for slip in slips} == {"wrong"}


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_slip_has_one_name_in_every_variant(question):
    typed = [task for task in question.tasks() if isinstance(task, Typed)]
    assert len({frozenset(slip.hint for slip in task.slips) for task in typed}) <= 1


def test_one_slip_is_counted_as_one_whatever_the_variant_and_the_notation():
    question = next(each for each in load(1).questions if each.id == "at-least-one")
    _, four_dice, five_dice = (plain_text(task.prompt) for task in question.tasks())
    given = [(five_dice, "5/6"), (five_dice, "83.3%"), (four_dice, "4/6"), (four_dice, "0.1")]
    records = [Record(1, sheet) for sheet in range(4)]
    for record, (asked, typed) in zip(records, given, strict=True):
        record.answer(question.id, asked, typed, False)
    records[0].answer(question.id, five_dice, "0.833", False)
    shown = plain_text(question_table(records))
    assert "Lesson 1, question 4" in shown
    assert "3 pupils were told: “You added the chances." in shown


def test_an_unknown_wrong_answer_is_quoted_as_text():
    record = Record(99, 0)
    record.answer("own", "Why?", "<i>", False)
    shown = question_table([record, replace(record, sheet=1)])
    assert "2 pupils answered “&lt;i&gt;”" in shown


def test_a_question_that_one_pupil_missed_ranks_below_those_that_many_missed():
    records = [Record(1, sheet) for sheet in range(30)]
    records[0].answer("lone", "?", "1", False)
    for key, missed in {"easy": 2, "half": 15, "hard": 29}.items():
        for at, record in enumerate(records):
            record.answer(key, "?", "1", at >= missed)
    assert [each.key for each in hard_questions(records)] == ["hard", "half", "lone", "easy"]
