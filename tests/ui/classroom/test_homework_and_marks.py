"""She sets homework, types in a test's marks, and compares two checks."""

import csv
import io
import re
from base64 import b64decode
from html import unescape

import pytest

from gamecore.classroom.school.typed_marks import typed_marks
from gamecore.ui.classroom import class_progress, class_results
from gamecore.ui.lessons import practice
from gamecore.ui.teacher import make_tests
from tests.ui.classroom.test_panels import upload
from tests.ui.driving import control, markup, on_show, press, words
from tests.ui.lessons import own_skill
from tests.ui.lessons.own_skill import asked, get_right
from tests.ui.session.test_kept_work import file_of


@pytest.fixture
def two(school, tmp_path):
    own_skill.write_skill(tmp_path)
    own_skill.write_checks(tmp_path)
    key = school.classes.current_or_first().key
    return [school.sign_in(name, school.pupils.add(key, name)) for name in ("Ada", "Bo")]


def her_page(school, *folds):
    page = school.tab("laptop", "teacher").open(class_progress)
    for fold in folds:
        press(page, fold)
    return page


def setting(school, levels, *only):
    page = her_page(school, "Set homework", "Only for some")
    control(page, "Bags").value = True
    control(page, "Levels").value = levels
    for name in only:
        control(page, name).value = True
    press(page, "Set this homework")
    return page


def do_homework(tab, questions):
    press(panel := tab.open(practice), "Do my homework")
    for _ in range(questions):
        get_right(panel)
        press(panel, "Next question")
    return panel


def test_the_class_and_one_pupil_get_their_own_levels_and_she_sees_them_by_skill(school, two):
    setting(school, (1, 2))
    assert "Set for Bo" in words(setting(school, (3,), "Bo"))
    assert "Bags (levels 1 to 2)" in words(school.tab("Ada").open(practice))
    assert asked(do_homework(school.tab("Ada"), 4))[0].level == 2
    assert "Your homework is done" in words(do_homework(school.tab("Bo"), 3))
    shown = words(her_page(school, "Practice", "Markbook"))
    ada, bo = (re.escape(each.for_teacher) for each in two)
    assert re.search(rf"Bags \(levels 1 to 2\).*{ada} 1 of 2 4 of 4 .*{bo} ✓ done 3 of 3", shown)
    assert re.search(rf"{ada} Bags 4 of 4 12 of 12 1 of 3", shown)
    assert re.search(rf"Pupil Bags \(of 3\) {ada} 1 {bo} 3", shown)


def test_the_next_homework_is_offered_and_another_class_has_none(school, two):
    setting(school, (1,))
    do_homework(school.tab("Ada"), 1)
    assert "Your homework" not in words(school.tab("Ada").open(practice))
    setting(school, (3,))
    assert asked(do_homework(school.tab("Ada"), 0))[0].level == 3
    school.sign_in("Cy", school.pupils.add(school.classes.add("8b").key))
    assert "Your homework" not in words(school.tab("Cy").open(practice))
    press(her_page(school, "Set homework"), "Set this homework")
    assert "Your homework" not in words(school.tab("Bo").open(practice))


@pytest.mark.parametrize(
    "typed", ["https://a.example/maths", "a.example/maths/", "a.example/maths/de/start_here.html?x"]
)
def test_her_link_opens_the_homework_at_home_and_the_file_reaches_her(school, two, typed):
    control(page := setting(school, (3,)), "Address of your site").value = typed
    link = unescape(re.search(r'href="(https[^"]*)"', markup(page))[1])
    assert link == "https://a.example/maths/practice.html?homework=1-250.3-end"
    assert control(her_page(school, "Set homework"), "Address of your site").value == typed
    school.query = link.partition("?")[2]
    home = do_homework(school.tab("home", "", "voila"), 3)
    upload(page := her_page(school, "Markbook"), {"a.txt": file_of({"prediction": home})})
    assert re.search(r"Bags \(of 3\) .* 3 A lesson", words(page))


@pytest.mark.parametrize(
    ("query", "said"), [("homework=1-250.", "cut short"), ("homework=1-251.1-end", "lacks a part")]
)
def test_a_bad_link_says_why(school, two, query, said):
    control(panel := school.tab("Ada").open(practice), "Link to homework").value = query
    press(panel, "Open it")
    assert said in words(panel)


def typing(school, name="Trees", most="20"):
    page = her_page(school, "Type in a test", "Markbook")
    control(page, "Its name").value, control(page, "Marks out of").value = name, most
    press(page, "Type in its marks")
    return page


def test_typed_marks_reach_the_markbook_and_its_file(school, two):
    page = typing(school, "=Trees")
    control(page, "Ada").value, control(page, "Bo").value = "17,5", "0"
    later = her_page(school, "Markbook")
    assert re.search(r"=Trees \(of 20\) Ada [^0-9]* 17.5 Bo [^0-9]* 0", words(later))
    content = b64decode(re.search(r'base64,([^"]*)', markup(later))[1]).decode("utf-8-sig")
    assert [row[2] for row in csv.reader(io.StringIO(content))] == ["'=Trees (of 20)", "17.5", "0"]
    assert "Trees" not in words(school.tab("laptop", "projector").open(class_results))


@pytest.mark.parametrize("typed", ["25", "-1", "1e1", "twelve"])
def test_a_mark_that_cannot_be_is_not_kept_nor_its_beginning(school, two, typed):
    page = typing(school)
    for text in ("2", typed):
        control(page, "Ada").value = text
    assert "Not saved. Type a number from 0 to 20" in words(page)
    assert typed_marks(school.store, two[0].class_key) == {}


def test_a_test_can_be_renamed_but_not_made_smaller_than_a_mark(school, two):
    control(typing(school), "Ada").value = "17"
    assert "already" in words(typing(school))
    page = her_page(school, "Type in a test", "Markbook")
    control(page, "Test").index = 1
    assert control(page, "Ada").value == "17"
    for most, said in ("15", "from 0 to 15"), ("25", "Venn (of 25)"):
        control(page, "Its name").value, control(page, "Marks out of").value = "Venn", most
        press(page, "Type in its marks")
        assert said in words(page)
    assert "Trees" not in words(page)


def test_a_mark_moves_with_its_pupil_and_goes_with_them(school, two):
    page, other = typing(school), school.classes.add("8b").key
    control(page, "Ada").value, control(page, "Bo").value = "17", "9"
    school.pupils.move(two[0].key, other)
    school.pupils.remove([two[1].key])
    assert [*typed_marks(school.store, other).values()] == [{two[0].key: 17}]
    assert typed_marks(school.store, two[1].class_key) == {}


def sit_check(tab, number, *right):
    steps = tab.lesson(number)
    for key, is_right in zip(own_skill.ITEMS.values(), right, strict=False):
        box = control(steps[key], "Your answer")
        box.label = "No" if is_right else "Yes"
        press(steps[key], "Hand in my answer")
        shown = words(steps[key])
        assert ("handed in" in shown, "right" in shown, "Worked" in shown) == (True, False, False)
        assert box.disabled
        press(steps[key], "Continue")


def test_her_page_shows_the_change_among_those_who_sat_both(school, two):
    for name, before, after in ("Ada", (0, 1), (1, 0)), ("Bo", (0, 1), (1,)), ("Cy", (), (1, 1)):
        sit_check(school.tab(name), 90, *before)
        sit_check(school.tab(name), 91, *after)
    shown = words(her_page(school, "Before and after"))
    assert "Fifty-fifty 0 of 2 3 of 3 2 0 +2 Being due 2 of 2 1 of 2 0 1 −1" in shown
    assert "not validated" in shown


def test_a_check_is_in_neither_practice_nor_tests(school, two):
    for page in school.tab("Ada").open(practice), school.tab("laptop", "teacher").open(make_tests):
        names = " ".join(getattr(each, "description", "") for each in on_show(page))
        assert ("Bags" in names, "Before" in names) == (True, False)
