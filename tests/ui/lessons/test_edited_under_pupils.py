"""Whatever a teacher edits, in one language or both, pupils' work stays as they left it."""

import json
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from gamecore import GameError
from gamecore.classroom import Record, Result, Setup, read_record
from gamecore.classroom.notebooks import CHECK, LESSON, SHIPPED, titles
from gamecore.classroom.questions.practice import Practice
from gamecore.classroom.school.inbox import text_in
from gamecore.classroom.school.merging import merged
from gamecore.classroom.school.record import PRACTICE, records_in
from gamecore.core.language import _, in_language, speaking
from gamecore.ui import my_work
from gamecore.ui.classroom import class_progress, class_results
from gamecore.ui.lessons import matching, practice
from gamecore.ui.lessons.loader import load
from tests.ui.classroom.test_live import exported
from tests.ui.classroom.test_panels import paste
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil
from tests.ui.session.test_kept_work import bring, file_of

RELEASED = Path(__file__).parents[2] / "released"
RETIRED = {
    1: {"at-least-one", "how-many", "other-dice"},
    3: {"fill-the-tree"},
    4: {"exactly"},
    5: {"jackpot"},
    7: {"endgame"},
    10: {"either"},
    12: {"at-most-one", "spread"},
    13: {"low-total"},
}
KEPT = "This earlier work of yours is kept:"
HEADS, TAILS = (
    f'lesson.ask("Two coins. Chance of two {side}?", "1/4")' for side in ("heads", "tails")
)
KOPF, ZAHL = (f'lesson.ask("Zwei Münzen. Zweimal {side}?", "1/4")' for side in ("Kopf", "Zahl"))
SHORT = """from gamecore.classroom import Setup
from gamecore import use_language
from gamecore.ui.lessons import *
from fractions import Fraction
use_language("{language}")
lesson = Lesson(20, open_all=True)
{cells}
lesson.finish()"""
DIE = """@lesson.question(sides={})
def one(sides):
    return Chance(f"{}", Fraction({}, sides))"""
ONE = "A die has {sides} sides. What is the chance of a 1?"


@pytest.fixture
def course(school, tmp_path):
    school.classes.current_or_first()
    return Course(school, tmp_path)


class Course:
    def __init__(self, school, folder):
        self.school, self.folder = school, folder

    def save(self, name, language, cells):
        path = self.folder / in_language(f"lessons/{name}", language)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"cells": cells}))

    def write(self, *cells, language="en"):
        """Her own lesson 20."""
        code = SHORT.format(language=language, cells="\n".join(cells))
        parts = {"markdown": "# Lesson 20: Hers", "code": code}
        cells = [{"cell_type": k, "source": source, "metadata": {}} for k, source in parts.items()]
        self.save("20.ipynb", language, cells)

    def edit(self, old, new):
        """The English lesson 1."""
        (shipped,) = SHIPPED.glob("lessons/1_*")
        cells = json.loads(shipped.read_text(encoding="utf-8"))["cells"]
        assert any(old in "".join(cell["source"]) for cell in cells)
        changed = [c | {"source": "".join(c["source"]).replace(old, new)} for c in cells]
        self.save(shipped.name, "en", changed)

    def page(self, number=20, device="tablet"):
        lesson = load(number)
        steps = [step for step in lesson.steps if step.kind not in ("play", "explore")]
        return self.school.tab(device).lesson(number, replace(lesson, steps=steps, open_all=True))

    def hers(self, make=class_progress):
        return self.school.tab("laptop", "teacher").open(make)

    def practise(self):
        panel = self.school.tab().open(practice)
        panel.luck = random.Random(1)
        if "What do you want" in words(panel):
            pupil.tick_lesson(panel, 20)
            press(panel, "Start")
        return panel


def answer(panel, given):
    control(panel, _("Your answer")).value = given
    press(panel, _("Check"))


def solved(panel):
    return "gc-solved" in panel.content[0]._dom_classes


def test_another_question_with_the_same_answer_is_unanswered_and_the_earlier_work_is_seen(course):
    course.write(HEADS)
    answer(course.page()["own-0.25-1"], "25%")
    course.write(TAILS)
    card = (page := course.page())["own-0.25-1"]
    assert (solved(card), control(card, "Your answer").value) == (False, "")
    assert f"{KEPT} “Two coins. Chance of two heads?” Answered: ✓ 25%" in words(card)
    assert "0 of 1 question right" in words(page["finish"])
    answer(card, "1/3")
    (row,) = exported(hers := course.hers())
    assert (row["Q1 right"], row["Q1 last answer"], row["questions"]) == ("0", "“1/3”", "1")
    assert row["earlier work"] == "“Two coins. Chance of two heads?” Answered: ✓ 25%"
    assert "not in this version Two coins. Chance of two heads? 1 of 1 1 of 1" in words(hers)
    assert "question 1 Two coins. Chance of two tails? 1 of 1 0 of 1" in words(hers)
    course.write(HEADS)
    card = course.page()["own-0.25-1"]
    assert solved(card)
    assert "two tails?” Answered: ✗ 1/3" in words(card)


def test_questions_with_the_same_answer_keep_their_own_marks_in_any_order_and_language(course):
    course.write(HEADS)
    answer(course.page()["own-0.25-1"], "1/4")
    course.write(TAILS, HEADS)
    course.write(ZAHL, KOPF, language="de")
    for language in ("en", "de"):
        with speaking(language):
            page = course.page()
            assert [solved(page[f"own-0.25-{n}"]) for n in (1, 2)] == [False, True]
            assert not any("gc-earlier" in markup(panel) for panel in page.values())
    answer(course.page()["own-0.25-1"], "1/4")
    assert "2 of 2 questions right" in words(course.page()["finish"])


def test_a_one_line_question_with_options_keeps_its_mark_in_the_other_language(course):
    course.write('lesson.ask("Which is likelier?", "A seven", wrong=["A twelve"])')
    course.write('lesson.ask("Was kommt öfter?", "Sieben", wrong=["Zwölf"])', language="de")
    answer(next(iter(course.page().values())), "right")
    assert "differs" not in words(course.hers())
    with speaking("de"):
        card = next(iter(course.page().values()))
        assert (solved(card), control(card, _("Your answer")).label) == (True, "Sieben")
    answer(course.practise(), "right")
    with speaking("de"):
        assert solved(course.school.tab().open(practice))


def test_practice_keeps_the_marks_of_a_question_with_a_long_name(course):
    course.write(f'lesson.ask("How many?", "2", id="{"x" * 60}")')
    answer(panel := course.practise(), "2")
    press(panel, "Next question")
    assert "mastered them all" in words(panel)
    assert KEPT not in words(panel)


@pytest.mark.parametrize(
    ("sides", "prompt", "top", "stands"),
    [
        ([8], "Your die has {sides} sides. How likely is a 1?", 1, True),
        ([4, 6, 8, 10, 12, 20], ONE, 1, True),
        ([10], ONE, 1, False),
        ([8], ONE, 2, False),
        ([8], ONE.replace("a 1", "a 2"), 1, False),
        ([8], "Of {sides} counters in this bag, 1 is red. How often do you draw that?", 1, False),
    ],
)
def test_a_named_question_keeps_its_mark_while_it_asks_the_same(course, sides, prompt, top, stands):
    course.write(DIE.format([8], ONE, 1))
    answer(course.page()["one"], "1/8")
    course.write(DIE.format(sides, prompt, top))
    card = course.page()["one"]
    assert (solved(card), KEPT in words(card)) == (stands, not stands)
    assert ONE.format(sides=8) in words(card)


def test_what_was_only_typed_stays_with_its_numbers(course):
    course.write(DIE.format([8], ONE, 1))
    control(course.page()["one"], "Your answer").value = "1/8"
    course.write(DIE.format([4, 6, 8, 10, 12, 20], ONE, 1))
    assert "8 sides" in words(card := course.page()["one"])
    assert control(card, "Your answer").value == "1/8"
    course.write(DIE.format([10], ONE, 1))
    assert control(card := course.page()["one"], "Your answer").value == ""
    assert "8 sides. What is the chance of a 1?” Answered: 1/8" in words(card)


def test_a_deleted_question_is_shown_at_the_end_and_counts_nowhere(course):
    course.write(HEADS, DIE.format([8], ONE, 1))
    page = course.page()
    answer(page["own-0.25-1"], "1/4")
    answer(page["one"], "1/8")
    assert "2 questions right out of 2" in words(course.school.tab().open(my_work))
    course.write(HEADS)
    (page := course.page())["finish"].session.recount()
    assert re.search(f"1 of 1 question right.*{KEPT}.*8 sides.*✓ 1/8", words(page["finish"]))
    assert "1 question right out of 1" in words(course.school.tab().open(my_work))
    (row,) = exported(course.hers())
    assert (row["right in the end"], row["questions"]) == ("1", "1")


def test_a_step_that_was_added_later_does_not_shut_away_the_work_below_it(school):
    lesson = load(1)
    before = replace(lesson, steps=[step for step in lesson.steps if step.id != "play"])
    pupil.predict((page := school.tab().lesson(1, before))["prediction"])
    press(page["pool"], "Skip")
    page = school.tab().lesson(1)
    shown = [name for name, panel in page.items() if words(panel)]
    assert shown == ["prediction", "play", "pool", "reveal"]
    assert [name for name in shown if "gc-shut" in page[name]._dom_classes] == ["reveal"]
    assert "Step 2 of" in words(page["play"])


def test_an_exit_answer_is_not_put_under_another_question_or_overwritten(course):
    course.write('lesson.exit_question("Why is it not certain?")')
    control(course.page()["exit"], "In your own").value = "Luck."
    course.write('lesson.exit_question("What did you learn today?")')
    panel = course.page()["exit"]
    assert control(panel, "In your own").value == ""
    control(panel, "In your own").value = "Trees."
    assert "“Why is it not certain?” Answered: Luck." in words(course.page()["exit"])
    (row,) = exported(course.hers())
    assert (row["exit answer"], "Luck." in row["earlier work"]) == ("Trees.", True)


def test_other_dice_leave_the_prediction_and_the_experiment_as_they_were(course):
    page = course.page(1)
    control(page["prediction"], "Your prediction").value = "c"
    press(page["prediction"], "Lock in")
    press(page["pool"], "Roll 10 times")
    six = page["pool"].result
    course.edit("Rules(dice=6", "Rules(dice=4")
    page = course.page(1)
    assert re.search(
        "You roll 6 dice.*Locked in: About 2 out of 3 times The lesson now",
        words(page["prediction"]),
    )
    press(page["reveal"], "Show the truth")
    assert "About 2 out of 3 times The lesson now asks this differently" in words(page["reveal"])
    assert "was right" not in words(page["reveal"])
    (row,) = exported(course.hers())
    assert (row["tries"], six.code in row["earlier work"]) == ("", True)
    press(page["pool"], "Roll once")
    assert f"(dice: 6): {six.successes} of 10. Code: {six.code}" in words(page["pool"])
    projector = words(course.hers(class_results))
    assert "no longer in the lesson1" in projector
    assert f"Together: {page['pool'].result.successes} of 1 " in projector
    course.edit("Rules(dice=6", "Rules(dice=6")
    page = course.page(1)
    assert (page["pool"].result, "was right" in words(page["reveal"])) == (six, True)


@pytest.mark.parametrize(
    ("now", "is_judged"), [("Roughly half of the time", True), ("Never", False)]
)
def test_a_locked_prediction_shows_the_words_that_were_chosen(course, now, is_judged):
    pupil.predict(course.page(1)["prediction"], 1)
    course.edit("About half of the time", now)
    press((page := course.page(1))["reveal"], "Show the truth")
    assert "Locked in: About half of the time The lesson now" in words(page["prediction"])
    assert ("The truth is different" in words(page["reveal"])) == is_judged
    assert exported(course.hers())[0]["prediction"] == "About half of the time"


def test_an_option_that_was_reworded_keeps_its_mark_and_says_what_was_picked(course):
    answer(course.page(1)["samples"], "b")
    course.edit("Ada’s, because she rolled far more often.", "The longer series.")
    assert solved(card := course.page(1)["samples"])
    assert "You picked “Ada’s, because she rolled far more often.”" in words(card)


def test_an_edit_in_english_alone_loses_nothing_and_her_open_page_says_so(course):
    pupil.predict(course.page(1)["prediction"])
    hers = (tab := course.school.tab("laptop", "teacher")).open(class_progress)
    assert "differs" not in words(hers)
    course.edit("Rules(dice=6", "Rules(dice=4")
    tab.look()
    assert re.search(
        r"differs between the languages: 1\. [^;]*; 2\. [^;]*; 3\. [^;]*\. Pu", words(hers)
    )
    press((english := course.page(1))["pool"], "Roll 10 times")
    four = english["pool"].result
    with speaking("de"):
        press(german := course.page(1)["pool"], load(1).pooling.buttons[1])
        assert "in der anderen Sprache anders" in words(german)
        assert four.code in words(german)
    assert course.page(1)["pool"].result == four
    assert "other settings (First steps 5" in words(course.hers(class_results))


@pytest.mark.parametrize("number", titles(kinds=(LESSON, CHECK)))
def test_no_shipped_lesson_differs_between_its_languages(number):
    assert len(matching.translations(lesson := load(number))) == 1
    assert list(matching.differences(lesson)) == []


def test_a_mark_stands_in_a_language_that_would_not_give_it(course):
    course.write('lesson.ask("How likely?", "2/11")')
    course.write('lesson.ask("Wie wahrscheinlich?", "2/11")', language="de")
    with speaking("de"):
        answer(course.page()["own-0.181818-1"], "2:11")
        pupil.tick_lesson(panel := course.school.tab().open(practice), 20)
        press(panel, _("Start"))
        answer(panel, "2:11")
    for panel in (course.page()["own-0.181818-1"], course.practise()):
        assert "✓ That is right." in words(panel)
        press(panel, "Check")
        assert "✓ That is right." in words(panel)
    assert [row["right first time"] for row in exported(course.hers())] == ["1", "1"]


@pytest.mark.parametrize(("typed", "right"), [("3.54", True), ("3.5", False)])
def test_a_mark_stands_when_the_rules_of_marking_change(course, typed, right):
    course.write('lesson.ask("Mean of a die?", "3.5")')
    (record := Record(20)).answer("own-3.5-1", "Mean of a die?", typed, right)
    bring({"prediction": course.page()["own-3.5-1"]}, record.as_text().encode())
    card = course.page()["own-3.5-1"]
    assert (solved(card), "That is right" in words(card)) == (right, right)
    assert "gc-feedback" in markup(card)


def test_practice_does_not_pass_marks_on_to_another_question(course):
    course.write(HEADS)
    answer(course.practise(), "1/4")
    course.write(TAILS)
    assert "two heads?” Answered: ✓ 1/4" in words(course.school.tab().open(practice))
    panel = course.practise()
    assert re.search(f"two tails.*Mastered: 0 of 1.*{KEPT} Two coins.* heads\\? ✓", words(panel))
    assert exported(course.hers())[0]["mastered"] == "0"
    course.write(TAILS, HEADS)
    assert "Mastered: 1 of 2" in words(course.practise())


def test_the_open_practice_question_keeps_its_numbers_and_a_topic_its_marks(course):
    course.write(DIE.format([8, 9], ONE, 1))
    sides = re.search(r"has (\d) sides", words(panel := course.practise()))[1]
    answer(panel, f"1/{sides}")
    course.write(DIE.format(range(4, 30), ONE, 1))
    assert re.search(f"has {sides} sides.*That is right", words(course.practise()))
    course.write(DIE.format([10, 12], ONE, 1))
    panel = course.practise()
    assert re.search(r"has 1\d sides.*first try: 1 of 1", words(panel))
    assert not solved(panel)


def test_the_homework_file_begins_with_a_summary_by_titles(school):
    pupil.tick_lesson(panel := school.tab().open(practice), 9)
    panel.luck = random.Random(1)
    press(panel, "Start")
    state = Practice(panel.session.record)
    (topic,) = (each for each in load(9).topics if each.key == state.open_key)
    pupil.answer(panel, pupil.right_answer(state.task(topic)))
    written = file_of({"prediction": panel}).decode()
    summary = written.partition("\n\n")[0]
    assert f"# {load(9).title}\n# Mastered: " in summary
    assert "# Right at the first try: 1 of 1.\n" in summary
    assert re.search(f"# [●○★]+ {re.escape(topic.name)} ✓\n", f"{summary}\n")
    assert read_record(written.encode()) == panel.session.record


def test_two_copies_that_met_different_versions_lose_nothing_when_they_are_joined():
    home, school = Record(1, 7), Record(1, 7)
    for record, dice in ((home, 4), (school, 6)):
        record.answer("q", f"{dice} dice?", f"1/{dice}", True, basis=str(dice))
        record.write("exit", f"Why {dice}?", f"Because {dice}.")
        record.write("result", "", Result(Setup(1, dice=dice), 1, 2, 3).code)
    both = merged(merged(home, school), home)
    assert sorted(both.questions.values(), key=str) == [home.questions["q"], school.questions["q"]]
    assert sorted(both.written.values(), key=str) == sorted(
        [*home.written.values(), *school.written.values()], key=str
    )


@pytest.mark.parametrize("written_in", ["en", "de"])
@pytest.mark.parametrize("read_in", ["en", "de"])
def test_every_answer_of_format_2_stands_under_its_own_numbers(written_in, read_in):
    *sheets, homework = records_in((RELEASED / f"answers-2/{written_in}.txt").read_text("utf-8"))
    assert [record.lesson for record in (*sheets, homework)] == [*range(1, 14), PRACTICE]
    with speaking(read_in):
        for record in sheets:
            lesson = load(record.lesson)
            # The answer to a question that is no longer asked is kept with its mark.
            earlier = matching.earlier_work(lesson, record)
            assert {*earlier} == RETIRED.get(lesson.number, set())
            assert all(each.right for each in earlier.values())
            assert matching.predicted(lesson, record).option == [*lesson.prediction.options][1]
            for question in (each for each in lesson.questions if each.id in record.questions):
                place = matching.place_of(lesson, question, record)
                assert place.given.right
                assert place.task is question.task(record.sheet, clashing=True)


def test_a_stored_file_of_format_3_opens_whole_and_its_checksums_still_fit():
    path = RELEASED.with_name("classroom") / "fixtures/answers-3.txt"
    record = read_record(path)
    assert record.as_text() == path.read_text(encoding="utf-8")
    assert sum(bool(each.basis) for each in record.work.values()) == 5
    assert [*matching.earlier_work(load(1), record)] == ["at-least-one"]


def test_homework_of_format_2_opens_at_its_question(school):
    homework = list(records_in((RELEASED / "answers-2/de.txt").read_text("utf-8")))[-1]
    bring({"prediction": (panel := school.tab().open(practice))}, homework.as_text().encode())
    done = sum(map(len, Practice(homework).all_marks.values()))
    assert solved(panel)
    assert f"first try: {done} of {done}" in words(panel)
    assert KEPT not in words(panel)


def test_answers_of_format_1_stand_unless_their_numbers_have_changed():
    gone = {}
    for path in RELEASED.glob("answers/*.txt"):
        lesson = load((record := read_record(path)).lesson)
        changed = {*matching.earlier_work(lesson, record)} - RETIRED.get(lesson.number, set())
        gone |= dict.fromkeys(changed, record.lesson)
        assert matching.predicted(lesson, record).option
    assert gone == {"any-chip": 2}


@pytest.mark.parametrize("between", ["", "\n", "\ufeff", "\r\nFrom Zoë:\r\n"])
@pytest.mark.parametrize("ending", ["\n", ""])
def test_three_answer_files_in_one_text_count_as_three(between, ending):
    records = [Record(1, sheet) for sheet in range(3)]
    for record in records:
        record.write("exit", "Why?", "[End] gamecore answers, format 2")
    joined = between.join(record.as_text().strip() + ending for record in records).encode()
    assert list(records_in(text_in(joined))) == records
    with pytest.raises(GameError, match="several answer files"):
        read_record(joined)


def test_two_handed_in_files_with_one_tag_both_count(course):
    records = [Record(1, sheet) for sheet in range(2)]
    for record in records:
        record.write("result", "", Result(Setup(1), 13, 20, 5).code)
    paste(projector := course.hers(class_results), "".join(each.as_text() for each in records))
    assert words(projector).count("The work of") == 2
    assert "Together: 26 of 40" in words(projector)
