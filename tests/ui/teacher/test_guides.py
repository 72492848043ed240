"""The guides say what the lessons do, and only the teacher is led to them."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from gamecore.cli.audience import is_for_teacher
from gamecore.drawing.markup import Markup
from gamecore.drawing.prose import plain_text, power
from gamecore.drawing.typeset import meter, over
from gamecore.errors import GameError
from gamecore.ui.lessons.course import NUMBERS, load
from gamecore.ui.lessons.model import Choice
from gamecore.ui.teacher import answer_key, course, lesson_plan, worksheet_key
from gamecore.ui.teacher.page import unstyled
from gamecore.ui.teacher.sheets.worksheets import worksheet_pages
from tests.ui.lessons.pupil import typed

NOTEBOOKS = (Path(__file__).parents[3] / "notebooks").resolve()
GUIDES = [NOTEBOOKS / "teacher" / course.guide_notebook(number) for number in NUMBERS]
OVERVIEW = NOTEBOOKS / "teacher/overview.ipynb"
every_lesson = pytest.mark.parametrize("number", NUMBERS)


def cells(path):
    return json.loads(path.read_text(encoding="utf-8"))["cells"]


def markdown(path):
    return "\n".join("".join(c["source"]) for c in cells(path) if c["cell_type"] == "markdown")


def saved_html(path):
    outputs = (output for cell in cells(path) for output in cell.get("outputs", ()))
    return "".join("".join(output.get("data", {}).get("text/html", "")) for output in outputs)


def links(path):
    targets = re.findall(r"\]\(([^)#:]+)[#)]", markdown(path))
    targets += re.findall(r'href="([^"#:]+)"', saved_html(path))
    return {(path.parent / target).resolve() for target in targets}


def words(markup):
    return plain_text(Markup(re.sub("</?u>", "", unstyled(markup))))


@cache
def key_sections(number):
    return re.split(r"<h3>Question \d+</h3>", answer_key(number).body)[1:]


def test_no_chain_of_links_leads_from_a_pupils_page_to_a_key():
    pages = [page for page in NOTEBOOKS.rglob("*.ipynb") if ".ipynb_checkpoints" not in page.parts]
    reached = {page for page in pages if not is_for_teacher(page.relative_to(NOTEBOOKS).as_posix())}
    assert len(reached) > len(NUMBERS)
    for _ in pages:
        found = {link for page in reached if page.suffix == ".ipynb" for link in links(page)}
        if found <= reached:
            break
        reached |= found
    assert reached.isdisjoint([OVERVIEW, *GUIDES])


def test_the_overview_leads_to_every_guide_and_no_link_is_dead():
    assert links(OVERVIEW) >= set(GUIDES)
    for page in (OVERVIEW, *GUIDES, OVERVIEW.with_name("printable_sheets.ipynb")):
        assert [link for link in links(page) if not link.is_file()] == []


@every_lesson
def test_the_plan_follows_the_pupils_notebook(number):
    lesson, plan = markdown(NOTEBOOKS / "lessons" / load(number).notebook), course.plan(number)
    assert tuple(re.findall(r"^## (\d.*)", lesson, re.M)) == (
        "1. Predict",
        "2. Play",
        "3. Pool",
        "4. Explain",
        "5. Check",
        "6. Exit question",
    )
    assert re.findall(r"^### (.*)", lesson, re.M) == [stop.heading for stop in plan.explain]
    assert f"**{plan.game}**" in lesson
    assert sum(stop.minutes for stop in plan.explain) == course.MINUTES[3]
    assert sum(course.MINUTES) == 45
    named = re.findall(r"[Qq]uestions? (\d(?:(?:, | and | to )\d)*)", plan.easier + plan.harder)
    assert max(map(int, re.findall(r"\d", "".join(named)))) <= len(load(number).questions)


@every_lesson
def test_no_chance_is_typed_into_the_prose(number):
    templates = repr((course.plan(number), course.worksheet(number))).replace("95% interval", "")
    assert re.findall(r"\d ?%|\d/\d", templates) == []


@every_lesson
def test_the_key_has_every_version_and_the_lesson_accepts_its_answers(number):
    for question, section in zip(load(number).questions, key_sections(number), strict=True):
        tasks = question.tasks()
        assert words(tasks[0].prompt) in words(section)
        assert words(tasks[0].solution) in words(section)
        if isinstance(tasks[0], Choice) and len(tasks) == 1:
            assert f"✓ {words(tasks[0].key)}" in words(section)
            continue
        printed = re.findall(r"<td [^>]*><b>(.*?)</b></td>", section)
        for task, answer in zip(tasks, map(words, printed), strict=True):
            if isinstance(task, Choice):
                assert answer == words(task.key)
                continue
            forms = re.split(" [=≈] ", answer.replace(",", ""))
            assert all(task.mark(form)[0].right for form in forms), answer
            for slip in task.slips:
                if hint := task.mark(typed(slip.value))[1]:
                    assert hint in words(section)


@every_lesson
def test_a_teacher_can_tell_the_versions_apart(number):
    for question, section in zip(load(number).questions, key_sections(number), strict=True):
        if len(question.variants) > 1:
            versions = re.findall(r"<tr><td style[^>]*>(.*?)</td>", section)
            assert len(set(versions)) == len({task.prompt for task in question.tasks()})


@every_lesson
def test_the_worksheets_key_answers_the_printed_questions(number):
    key = worksheet_key(number).body
    front, back = (sorted(words(page).split()) for page in worksheet_pages(number))
    asked = re.findall(r"<tr><td [^>]*>\d</td><td [^>]*>(.*?)</td><td style", key, re.S)
    assert len(asked) == len(load(number).questions)
    for prompt in asked:
        assert set(words(prompt).split()) <= set(back)
    for task in re.findall(r"<li><p><i>(.*?)</i>", key):
        assert set(words(task).split()) <= set(front)


@every_lesson
def test_a_saved_guide_needs_no_styles_pictures_or_kernel(number):
    saved = saved_html(GUIDES[number - 1])
    assert "Question 1" in saved
    assert not re.search(r"<(svg|style|script)|class=|\{\w+\}|\*\*", saved)


def test_unstyled_working_reads_as_it_is_meant():
    assert unstyled(over(1, 6)) == "1/6"
    assert unstyled(power(2, 3)) == "2<sup>3</sup>"
    assert unstyled(meter("Hit", 0.5)) == "<p>Hit: <b>50.0%</b></p>"


@pytest.mark.parametrize("page", [answer_key, lesson_plan, worksheet_key])
@pytest.mark.parametrize("number", [0, 9, "1", None])
def test_a_lesson_that_does_not_exist_is_refused(page, number):
    with pytest.raises(GameError, match="lesson"):
        page(number)
