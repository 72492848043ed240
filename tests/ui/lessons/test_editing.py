"""What a teacher can do by editing one notebook, or by copying the template."""

import json
import re
import shutil
from base64 import b64decode
from fractions import Fraction
from itertools import permutations

import pytest

from gamecore.classroom import Pool, Result, read_code, read_pool, read_record
from gamecore.classroom.notebooks import SHIPPED, Notebook, course, find
from gamecore.classroom.pooling.setups import own_setup
from gamecore.classroom.questions.tasks import LessonError, simple_task
from gamecore.drawing.markup import join, plain_text
from gamecore.ui.classroom.question_table import question_table
from gamecore.ui.lessons import Lesson, Questions, own_questions
from gamecore.ui.lessons.loader import load, read
from gamecore.ui.teacher import answer_key, course_table, lesson_plan, printable_sheets
from gamecore.ui.teacher.keys import worksheet_key
from gamecore.ui.teacher.sheets.worksheets import worksheet_pages
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil

FIRST = find(1).path
COINS = 'lesson.ask("You toss two coins. What is the chance of two heads?", "1/4", hint="List.")'


@pytest.fixture
def lessons(tmp_path, monkeypatch):
    """A working folder, seen from the teacher's pages."""
    for name in ("lessons", "teacher"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "teacher")
    return tmp_path / "lessons"


def edit(lessons, *changes, drop=(), original=FIRST, name=None):
    notebook = json.loads(original.read_text(encoding="utf-8"))
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    for old, new in changes:
        (cell,) = (cell for cell in notebook["cells"] if old in cell["source"])
        cell["source"] = cell["source"].replace(old, new)
    notebook["cells"] = [c for c in notebook["cells"] if not any(d in c["source"] for d in drop)]
    (lessons / (name or original.name)).write_text(json.dumps(notebook))


def key(number=1):
    return plain_text(answer_key(number).body)


def worksheet(number=1):
    return plain_text(join(worksheet_pages(load(number))))


def test_other_dice_reach_the_page_the_pool_the_key_and_the_worksheet(lessons):
    assert "66.5%" in key()
    edit(lessons, ("Rules(dice=6", "Rules(dice=4"))
    assert "You roll 4 dice" in words(pupil.opened(1, "prediction"))
    panel = pupil.opened(1, "pool")
    press(panel, "Roll once")
    assert panel.result.setup.exact() == Fraction(671, 1296)
    assert "The exact probability is 671/1296 ≈ 51.8%" in key()
    assert "Roll 4 dice 20 times" in worksheet()


def test_questions_can_be_reworded_dropped_and_added(lessons):
    added = ("heads = at_least", f"{COINS}\nheads = at_least")
    edit(lessons, ("Mia rolled", "Noor rolled"), added, drop=["def samples"])
    for text in (key(), worksheet()):
        assert ["Noor rolled" in text, "two heads" in text, "Ada rolled" in text] == [
            True,
            True,
            False,
        ]
    card = pupil.opened(1, load(1).questions[-1].id)
    pupil.answer(card, "1/3")
    assert "Question 6" in words(card)
    assert "List." in words(card)
    pupil.answer(card, "25 %")
    assert "That is right" in words(card)


def test_a_seventh_question_gets_a_page_and_a_dropped_step_leaves_the_sheet(lessons):
    edit(lessons, ("heads = at_least", f"{COINS}\nheads = at_least"), drop=["lesson.play("])
    assert len(worksheet_pages(load(1))) == 3
    assert "2. Try it many times" in worksheet()
    assert "Play Run For It" not in worksheet()


def test_without_a_prediction_nothing_is_locked(lessons, tmp_path):
    edit(lessons, drop=["lesson.predict("])
    panels, _ = pupil.sit_down(load(1), tmp_path / "store")
    press(panels["play"], "Continue")
    press(panels["pool"], "Skip")
    press(panels["reveal"], "Show the truth")
    assert "66.5%" in words(panels["reveal"])


@pytest.mark.parametrize(
    ("old", "new", "begins", "cause"),
    [
        ("Rules(dice=6", "Rules(dice=60", "# For the teacher", "from 1 to 12, not 60"),
        ("retries=0)\nlesson", "retries=1)\nlesson", "# What follows", "needs sides=6"),
        ('f"Mia rolled', "f'Mia rolled", "# Question: a relative", "quotes, commas and brackets"),
        ("answer=1 - one", "anser=1 - one", "# Question: a complement", "anser"),
        ("answer=1 - one", "answer=7", "# Question: a complement", "between 0 and 1"),
        ('often.", right=True', 'often."', "# Question: few", "Exactly one"),
        ("def faulty_bulbs", "def best_estimate", "# Question: faulty", "already has a step"),
        ("heads = at", 'lesson.ask("Why?", 0,25)\nheads = at', "# In your own", "commas"),
        ("heads = at", 'lesson.ask("Why?", "luck")\nheads = at', "# In your own", "wrong="),
    ],
)
def test_a_mistake_is_named_with_its_cell(lessons, old, new, begins, cause):
    edit(lessons, (old, new))
    with pytest.raises(
        LessonError, match=rf"{FIRST.name}, cell \d+, which begins “{begins}.*{cause}"
    ):
        answer_key(1)


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("1/4", "0.25", "0.26"),
        (1 / 6, "1/6", "1/5"),
        ("0,33", "33%", "0.34"),
        ("about 0,33", "0.333", "0.34"),
        ("12.5%", "1/8", "12"),
        ("100%", "1", "0.9"),
        (12, "3*4", "12.4"),
        ("3.5", "7/2", "3"),
        (0.5, "50%", "0.54"),
        (0, "0%", "10%"),
        ("1", "100%", "1%"),
        (1, "1", "2"),
    ],
)
def test_an_answer_is_read_as_a_teacher_types_it(answer, right, wrong):
    task = simple_task("?", answer, "", "", {})
    assert (task.mark(right)[0].right, task.mark(wrong)[0].right) == (True, False)


@pytest.mark.parametrize(
    ("answer", "printed"),
    [
        ("16.7%", "16.7%"),
        ("0,33", "0.33"),
        (0.125, "0.125"),
        ("3.17", "3.17"),
        ("1/6", "1/6 ≈ 16.7%"),
    ],
)
def test_the_key_makes_no_exact_fraction_of_a_rounded_answer(answer, printed):
    assert simple_task("?", answer, "", "", {}).key == printed


def test_the_key_keeps_her_prices_and_says_that_her_answer_may_be_rounded(lessons):
    edit(lessons, ("heads = at", 'lesson.ask("Do I win $2 or $3?", "33%")\nheads = at'))
    assert "win <span>$</span>2 or <span>$</span>3?" in answer_key(1)._repr_html_()
    assert 'If you rounded 1/3, write "1/3" or "about 33%".' in key()


def test_both_keys_say_which_of_two_notebooks_with_one_number_they_are_for(lessons):
    edit(lessons)
    assert not key().startswith("Both ")
    edit(lessons, name="mine.ipynb")
    for page in (answer_key(1), worksheet_key(1)):
        assert plain_text(page.body).startswith("Both ")
        assert "mine.ipynb" in plain_text(page.body)


def test_options_in_one_line_stand_in_order_wherever_the_right_one_is(lessons):
    edit(lessons, ("heads = at", 'lesson.ask("Which?", 7, wrong=[12, 6])\nheads = at'))
    (task,) = load(1).questions[-1].tasks
    assert ([option.label for option in task.options.values()], task.key) == (["6", "7", "12"], "7")


def test_a_one_line_question_keeps_its_id_when_it_is_reworded_or_another_is_dropped(lessons):
    first, second = 'lesson.ask("A?", "x", wrong="y")\n', 'lesson.ask("{}", "u", wrong="v")\n'
    edit(lessons, ("heads = at", first + second.format("B?") + "heads = at"))
    before = [question.id for question in load(1).questions[-2:]]
    edit(lessons, ("heads = at", second.format("Reworded?") + "heads = at"))
    assert before[0] != before[1] == load(1).questions[-1].id


@pytest.mark.parametrize("begin", [lambda: Lesson(30), Questions])
def test_a_cell_that_is_run_again_replaces_its_step_in_its_place(monkeypatch, tmp_path, begin):
    def run(cell, turn, *answers):
        monkeypatch.setattr(own_questions, "running_cell", lambda: (cell, turn))
        for answer in answers:
            mine.ask("How many?", answer)

    monkeypatch.chdir(tmp_path)
    mine = begin()
    run("a", "1", 1)
    run("b", "2", 1)
    run("a", "3", 2, 3)
    assert [step.id for step in mine._content.steps] == ["own-2-1", "own-3-1", "own-1-2"]


def test_a_released_copy_a_stray_file_or_a_handed_in_notebook_is_not_taken_for_the_lesson(lessons):
    shutil.copy(SHIPPED.parent / "tests/released/notebooks" / FIRST.name, lessons)
    (lessons / "Untitled.ipynb").touch()
    (lessons / "handed_in").mkdir()
    edit(lessons / "handed_in", ("lesson = Lesson(1", "1 / 0\nlesson = Lesson(1"))
    assert load(1).notebook.path == FIRST


def test_the_pupils_python_is_never_run(lessons):
    edit(lessons, ("return 1 / 6", "return ("))
    assert "66.5%" in key()


def test_a_copy_of_the_template_is_a_whole_new_lesson(lessons, tmp_path):
    template = SHIPPED / "teacher/lesson_template.ipynb"
    changes = ("Lesson(20", "Lesson(42"), ("# Lesson 20", "# Lesson 42")
    edit(lessons, *changes, original=template, name="my sums.ipynb")
    assert list(course())[-1] == 42
    assert "../lessons/my%20sums.ipynb" in course_table().body
    assert "no guide" in lesson_plan(42).body
    assert "The exact probability is 53.3%" in key(42)
    sheets = printable_sheets()
    control(sheets, "Sheet").value = "worksheet-42"
    assert b"which is likelier?" in b64decode(markup(sheets).split("base64,")[1].split('"')[0])

    assert "Do the experiment 20 times" in plain_text(join(worksheet_pages(load(42))))

    records = []
    for name in ("ada", "ben"):
        panels, session = pupil.sit_down(load(42), tmp_path / name)
        pupil.predict(panels["prediction"])
        for label in ("Try 10 times", "Try 10 times", "Continue"):
            press(panels["pool"], label)
        press(panels["reveal"], "Skip")
        pupil.answer([*panels.values()][3], {"P(red after red)": "4/6"})
        records.append(read_record(pupil.stored(tmp_path / name, 42)))
    assert "2 pupils were told: “That is the probability for the first" in plain_text(
        question_table(records, load)
    )
    code = session.record.written["result"].answer
    pool = Pool().with_text(f"mine is {code.lower()}, thanks")
    assert (pool.setup.lesson, pool.tries) == (42, 20)
    assert pool.setup.exact() == pytest.approx(8 / 15, abs=1e-5)
    assert read_pool(pool.as_csv()) == pool


@pytest.mark.parametrize("exact", [None, 0, 1, Fraction(1, 8)])
@pytest.mark.parametrize(("lesson", "tries"), [(1, 1), (10, 200), (99, 100_000)])
def test_a_code_of_format_2_carries_any_lesson_and_its_chance(lesson, tries, exact):
    result = Result(own_setup(lesson, exact), tries, tries, 32_767)
    assert read_code(result.code) == result
    assert (result.setup.lesson, result.setup.exact()) == (lesson, exact)


def test_a_stored_code_of_format_2():
    assert read_code("V0-06B9-EQM0-07X5") == Result(own_setup(20, 1 / 6), 3, 20, 7)


def test_the_template_has_15_lines_of_python_and_its_numbers_are_right():
    template = Notebook.read(SHIPPED / "teacher/lesson_template.ipynb")
    assert sum(len(c.source.splitlines()) for c in template.cells if c.kind == "code") == 15
    lesson, pairs = read(template), [*permutations("RRRRBB", 2)]
    mixed, red = (
        Fraction(sum(map(has, pairs)), 30) for has in (lambda p: p[0] != p[1], ("R", "R").__eq__)
    )
    assert (lesson.prediction.key, lesson.pooling.exact) == ("One of each", mixed)
    assert [*map(Fraction, re.findall(r"\d+/\d+", pupil.truth(lesson)))] == [mixed, red]
    assert lesson.questions[1].tasks[0].answer == Fraction(
        [*permutations("RRRBB", 2)].count(("R", "R")), 20
    )
