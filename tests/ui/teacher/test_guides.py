"""The keys say what the lessons do, and only the teacher is led to them."""

import json
import re
from fractions import Fraction

import pytest

from gamecore.classroom.notebooks import SHIPPED, Notebook, course, find, guide_to
from gamecore.classroom.questions.tasks import Chance, Typed
from gamecore.core.errors import GameError
from gamecore.drawing.markup import join, plain_text
from gamecore.drawing.prose import prose
from gamecore.hosts.course.handout import is_for_teacher
from gamecore.ui.lessons.loader import load
from gamecore.ui.teacher import answer_key, keys, lesson_plan, worksheet_key
from gamecore.ui.teacher.sheets.worksheets import worksheet_pages

GUIDES = {number: guide_to(find(number)) for number in course()}
OVERVIEW = SHIPPED / "teacher/overview.ipynb"
every_lesson = pytest.mark.parametrize("number", GUIDES)


def saved_html(path):
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    outputs = (output for cell in cells for output in cell.get("outputs", ()))
    return "".join("".join(output.get("data", {}).get("text/html", "")) for output in outputs)


def links(path):
    markdown = Notebook.read(path).prose()
    targets = re.findall(r"\]\(([^)#:]+)[#)]", markdown)
    targets += re.findall(r'href="([^"#:]+)"', markdown + saved_html(path))
    return {(path.parent / target).resolve() for target in targets}


def words(*texts):
    return plain_text(prose(*texts))


def test_no_chain_of_links_leads_from_a_pupils_page_to_a_key():
    pages = [page for page in SHIPPED.rglob("*.ipynb") if ".ipynb_checkpoints" not in page.parts]
    reached = {page for page in pages if not is_for_teacher(page.relative_to(SHIPPED).as_posix())}
    assert len(reached) > len(GUIDES)
    while not (found := {to for page in reached if page in pages for to in links(page)}) <= reached:
        reached |= found
    assert reached.isdisjoint([OVERVIEW, *GUIDES.values()])


def test_the_overview_leads_to_every_guide_and_no_link_is_dead():
    assert links(OVERVIEW) >= set(GUIDES.values())
    for page in (OVERVIEW, *GUIDES.values(), OVERVIEW.with_name("printable_sheets.ipynb")):
        assert [link for link in links(page) if not link.is_file()] == []


@every_lesson
def test_the_plan_is_the_guides_own(number):
    assert "<strong>Goal.</strong>" in lesson_plan(number)._repr_html_()
    assert "<table" in lesson_plan(number).body


@every_lesson
def test_the_key_has_every_version_with_its_answer_and_hints(number):
    whole = plain_text(answer_key(number).body).partition("The exit question")[0]
    sections = re.split(r" Question \d+ ", whole)[1:]
    for question, section in zip(load(number).questions, sections, strict=True):
        tasks = question.dealt
        assert tasks[0].wording in section
        assert words(tasks[0].solution) in section
        versions = keys._versions(tasks) if tasks[1:] else [""]
        assert len(set(versions)) == len(tasks)
        for task, version in zip(tasks, versions, strict=True):
            assert f"{version} {words(task.key)}" in section
            for hint in task.slips.values() if isinstance(task, Typed) else ():
                assert words(hint) in section


@every_lesson
def test_the_worksheets_key_answers_the_printed_questions(number):
    lesson, key = load(number), plain_text(worksheet_key(number).body)
    printed = plain_text(join(worksheet_pages(lesson)))
    answers = {each.dealt[0].prompt: each.dealt[0].key for each in lesson.questions}
    for asked, answer in (answers | lesson.paper.tasks).items():
        assert words(asked) in printed
        assert words(answer) in key.partition(words(asked))[2]


@every_lesson
def test_a_saved_guide_needs_no_styles_pictures_or_kernel(number):
    saved = saved_html(GUIDES[number])
    assert "Question 1" in saved
    assert not re.search(r"<(svg|style|script)|class=|\{\w+\}|\*\*", saved)


@pytest.mark.parametrize("page", [answer_key, lesson_plan, worksheet_key])
@pytest.mark.parametrize("number", [0, 77, "1", None])
def test_a_lesson_that_does_not_exist_is_refused(page, number):
    cause = "lesson must be one of 1, 2" if isinstance(number, int) else "must be a whole number"
    with pytest.raises(GameError, match=f"{cause}.*not {number!r}"):
        page(number)


def test_the_key_writes_a_count_that_was_left_undivided_as_a_count():
    task = Chance("How likely?", Fraction(35, 60), hint="", slips={35: "Divide it."})
    assert [task.written(value) for value in (35, Fraction(7, 6))] == ["35", "7/6 ≈ 116.7%"]
