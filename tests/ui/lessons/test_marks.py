"""From what a pupil types, through the card and the file, to the teacher's table."""

from dataclasses import replace

from gamecore.classroom import Record
from gamecore.classroom.school.hard_questions import hard_questions
from gamecore.drawing.markup import plain_text
from gamecore.ui.classroom.question_table import question_table
from gamecore.ui.lessons.loader import load
from tests.ui.driving import markup, words
from tests.ui.lessons import pupil

ANSWER = str(pupil.tasks(1, "frequency")[0].answer)


def first_question():
    """With one variant, so that every sheet has the same answer."""
    others = ", (15, 20), (14, 25), (18, 25), (19, 25), (37, 50)"
    return pupil.opened(pupil.edited(1, others, ""), "frequency")


def filed(card):
    return [(each.typed, each.right) for each in card.session.record.questions["frequency"].tries]


def test_a_wrong_answer_after_a_right_one_leaves_the_card_as_the_file():
    card = first_question()
    pupil.answer(card, ANSWER)
    pupil.answer(card, "1/99")
    assert filed(card) == [(ANSWER, True)]
    assert "gc-solved" in card.content[0]._dom_classes
    assert "gc-wrong" not in markup(card)
    assert "that stands" in words(card)


def test_a_double_click_is_one_try():
    card = first_question()
    for given in ("1/99 ", "1/99 ", "1/98", "1/99"):
        pupil.answer(card, given)
    assert [typed for typed, _ in filed(card)] == ["1/99", "1/98", "1/99"]


def test_an_answer_once_filed_as_wrong_can_be_checked_again():
    card, given = first_question(), f"100% of {ANSWER}"
    card.session.record.answer("frequency", pupil.tasks(1, "frequency")[0].wording, given, False)
    card.rebuild()
    assert "gc-solved" not in card.content[0]._dom_classes
    pupil.answer(card, given)
    assert filed(card) == [(given, False), (given, True)]


def test_one_slip_is_counted_as_one_whatever_the_variant_and_the_notation():
    one, other = pupil.tasks(101, "a-bag")[:2]  # With 3 red and 7 blue, and with 2 and 5.
    given = [(one, "3/7"), (one, "42.9%"), (other, "2/5"), (other, "0.1")]
    records = [Record(101, sheet) for sheet in range(4)]
    for record, (asked, typed) in zip(records, given, strict=True):
        record.answer("a-bag", asked.wording, typed, False)
    records[0].answer("a-bag", one.wording, "0.429", False)
    shown = plain_text(question_table(records, load))
    assert "First steps 1, question 2" in shown
    assert "3 pupils were told: “You divided by those that do not fit." in shown


def test_an_unknown_wrong_answer_is_quoted_as_text():
    record = Record(99, 0)
    record.answer("own", "Why?", "<i>", False)
    shown = question_table([record, replace(record, sheet=1)], lambda number: None)
    assert "2 pupils answered “&lt;i&gt;”" in shown


def test_a_question_that_one_pupil_missed_ranks_below_those_that_many_missed():
    records = [Record(1, sheet) for sheet in range(30)]
    records[0].answer("lone", "?", "1", False)
    for key, missed in {"easy": 2, "half": 15, "hard": 29}.items():
        for at, record in enumerate(records):
            record.answer(key, "?", "1", at >= missed)
    assert [each.key for each in hard_questions(records)] == ["hard", "half", "lone", "easy"]
