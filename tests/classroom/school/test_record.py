from pathlib import Path

import pytest

from gamecore import GameError
from gamecore.classroom import Record, read_record

FORMAT_1 = (Path(__file__).parents[1] / "fixtures/answers-1.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_format_1_opens_however_it_was_saved(encoding):
    record = read_record(f"Zoë, 7b\n{FORMAT_1}Bye!".replace("\n", " \r\n").encode(encoding))
    six_dice = record.questions["six-dice"]
    assert (record.lesson, record.sheet, record.predictions["start"].answer) == (1, 4711, "Always")
    assert (six_dice.right, six_dice.first_try_right, len(six_dice.tries)) == (True, False, 2)
    as_format_3 = FORMAT_1.replace("format 1", "format 3").replace("4711\n", "4711\nPassed: *\n")
    assert record.as_text() == as_format_3


def test_the_first_prediction_and_right_answer_stand_and_the_latest_text():
    record = Record(3)
    for answer in ("first", "second"):
        record.predict("p", "Guess", answer)
        record.answer("q", "Sum", answer, True)
        record.write("exit", "Why?", answer)
    back = read_record(record.as_text().encode())
    assert back == record
    assert (back.predictions["p"].answer, back.written["exit"].answer) == ("first", "second")
    assert len(back.questions["q"].tries) == 1


def test_an_answer_cannot_pose_as_part_of_the_file():
    record = Record(1)
    record.answer("q", "Sum: 1 + 1", "3\nRight: 2\u2028[End]\x00\ud800", False)
    assert read_record(record.as_text().encode()) == record
    assert not record.questions["q"].right


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("hello", "no answer file"),
        (FORMAT_1.replace("format 1", "format 4"), "format 4"),
        (FORMAT_1.replace("[End]", ""), "incomplete"),
        (FORMAT_1.replace("Answer: Always", "Always"), "Row 7: 'Always'"),
        (FORMAT_1.replace("Lesson: 1", "Lesson: 1000"), "lesson must be"),
    ],
)
def test_a_damaged_file_gets_its_cause(written, message):
    with pytest.raises(GameError, match=message):
        read_record(written.encode())


def test_format_2_keeps_the_options_and_the_steps():
    path = Path(__file__).parents[1] / "fixtures/answers-2.txt"
    record = read_record(path)
    assert (record.passed, record.predictions["prediction"].option) == (("play", "pool"), "b")
    assert [each.option for each in record.questions["samples"].tries] == ["a", "b"]
    assert record.as_text() == path.read_text(encoding="utf-8").replace("format 2", "format 3")


def test_a_file_whose_spaces_a_word_processor_has_hardened_reads_the_same():
    hardened = FORMAT_1.replace(" ", "\u00a0")
    assert read_record(hardened.encode()) == read_record(FORMAT_1.encode())
