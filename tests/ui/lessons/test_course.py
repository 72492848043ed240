"""What must hold for every lesson that we ship."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from gamecore.classroom import read_code, read_record
from gamecore.classroom.notebooks import (
    CHECK,
    LESSON,
    SHIPPED,
    SKILL,
    Notebook,
    course,
    find,
    guide_to,
)
from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice, Typed
from gamecore.core.errors import GameError
from gamecore.core.numbers import percent
from gamecore.drawing.markup import plain_text
from gamecore.drawing.prose import prose
from gamecore.ui.lessons.cell_output import verdict
from gamecore.ui.lessons.loader import load, read
from gamecore.ui.lessons.matching import earlier_work
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil

RELEASED = Path(__file__).parents[2] / "released"
UNFINISHED = re.compile(r"\{\w+\}|\*\*\w|&lt;(span|b|svg)|\b(nan|inf|None)\b|≈ (&lt;|&gt;)")
FALSE_PLURAL = re.compile(r"(?<![\d.,/^-])(?<!a )\b1 (roll|shot|hit|chip|disc|turn|race|point)s\b")
START_PAGE = Notebook.read(SHIPPED / "start_here.ipynb").prose()
PATHS = [int(number) for number in re.findall(r'href="lessons/(\d+)_', START_PAGE)]
"""The lessons in the order of the three paths. The checks have no cards."""
released = pytest.mark.parametrize("lesson", range(1, 9), indirect=True)


@pytest.fixture(params=course(), ids="lesson{}".format)
def lesson(request):
    return load(request.param)


def tasks(lesson, kind):
    return [task for each in lesson.questions for task in each.variants if isinstance(task, kind)]


def boxes(question):
    """Its typed tasks, or those of all its boxes."""
    gaps = (gap for task in question.variants if isinstance(task, FillIn) for gap in task.gaps)
    return [t for t in (*question.variants, *(gap.task for gap in gaps)) if isinstance(t, Typed)]


def test_it_has_the_rhythm_and_enough_questions_with_fresh_numbers(lesson):
    kinds = list(dict.fromkeys(step.kind for step in lesson.steps))
    kinds[4:6] = sorted(kinds[4:6])  # An explanation may begin with something to fill in.
    assert kinds == ["predict", "play", "pool", "reveal", "explore", "question", "exit", "finish"]
    assert len(lesson.questions) >= 4
    assert len({tuple(q.task(sheet).wording for q in lesson.questions) for sheet in range(6)}) > 1
    for question in lesson.questions:
        assert len({task.wording for task in question.variants}) == len(question.variants)
        assert len(question.variants) >= 3 or isinstance(question.tasks[0], Choice)


def test_it_ends_out_of_the_game(lesson):
    headings = re.findall(r"(?m)^## (.+)", lesson.notebook.prose())
    assert headings[headings.index("Check yourself") - 1] == "Out of the game"


def test_every_wrong_option_has_a_reply(lesson):
    for choice in [lesson.prediction, *tasks(lesson, Choice)]:
        assert all(option.reply for option in choice.options.values() if not option.right)


def test_every_variant_accepts_its_answer_its_key_and_its_last_line_of_working(lesson):
    for task in tasks(lesson, Typed):
        lines = re.findall(r"(?m)^\s*> (.*)", task.solution.replace("**", ""))
        last = lines[-1] if lines and task.kind != "count" else ""
        sides = re.split("[=≈]", f"{task.key} = {last}")
        for given in (pupil.typed(task.answer), *filter(re.compile("[0-9]").search, sides)):
            assert task.mark(given)[0].right, (task.prompt, given)


def test_every_known_slip_is_wrong_and_has_one_hint_in_all_variants(lesson):
    for question in lesson.questions:
        typed = boxes(question)
        for task in typed:
            for value, hint in task.slips.items():
                judgement, given = task.mark(pupil.typed(value))
                assert (judgement.verdict, given) == ("wrong", hint), task.prompt
        # The class's page counts a slip by its hint.
        hints = {hint for task in typed for hint in task.slips.values()}
        assert len(hints) == len({re.sub(r"[\d.,/%]+", "", hint) for hint in hints})


def test_every_slider_redraws_from_end_to_end_in_whole_sentences(lesson):
    for name in (step.id for step in lesson.steps if step.kind == "explore"):
        panel = pupil.opened(lesson, name)
        for slider in pupil.sliders(panel):
            start, pages, stops = slider.value, set(), pupil.stops(slider)
            for slider.value in {*stops[:: len(stops) // 5 + 1], stops[1], stops[-1]}:
                pages.add(markup(panel))
                assert not UNFINISHED.search(markup(panel))
                assert not FALSE_PLURAL.search(words(panel))
            assert len(pages) > 1, slider.description
            slider.value = start


def test_a_pupil_goes_step_by_step_to_a_file_that_the_teacher_can_read(lesson, tmp_path):
    panels, session = pupil.sit_down(lesson, tmp_path)
    for at, step in enumerate(lesson.steps[:-1], 1):
        panel = panels[step.id]
        assert [words(each) for each in list(panels.values())[at:] if words(each)] == []
        assert f"Step {at} of {len(panels)}" in words(panel)
        assert "gc-shut" in panel._dom_classes
        if step.kind == "predict":
            pupil.predict(panel, 1)
            continue
        if step.kind == "pool":
            tries, label = next(iter(lesson.pooling.buttons.items()))
            press(panel, label)
            result = read_code(re.search(r"[A-Z]\d(-\w{4})+", words(panel))[0])
            assert (result.setup, result.tries) == (lesson.pooling.setup, tries)
            assert "exact:" not in markup(panel)
        elif step.kind == "reveal":
            assert prose(*step.parts) not in markup(panel)
            press(panel, "Show the truth")
            assert prose(*step.parts) in markup(panel)
            if (exact := result.setup.exact()) is not None:
                assert percent(exact) in words(panels["pool"])
        elif step.question:
            task = step.question.task(session.record.sheet)
            wrong, hint = pupil.known_slip(task)
            assert "Worked solution" not in words(panel)
            pupil.answer(panel, wrong)
            assert plain_text(prose(hint)) in words(panel)
            pupil.answer(panel, pupil.right_answer(task))
            assert "That is right" in words(panel)
        elif step.kind == "exit":
            control(panel, "In your own words").value = "Because."
        assert not UNFINISHED.search(markup(panel))
        press(panel, "Skip" if step.kind == "pool" else "Continue")
        assert "gc-shut" not in panel._dom_classes
    assert "Download my answers" in words(panels["finish"])
    stored = read_record(pupil.stored(tmp_path, lesson.number)).questions
    assert [[t.right for t in q.tries] for q in stored.values()] == [[False, True]] * len(stored)
    assert len(stored) == len(lesson.questions)


def test_any_one_step_can_be_deleted(lesson):
    call = r"lesson\.(predict|play|pool|reveal|explore|question|exit_question|finish)\b"
    cells = lesson.notebook.cells
    with_steps = [cell for cell in cells if cell.kind == "code" and re.search(call, cell.source)]
    assert len(with_steps) == len(lesson.steps)
    bare = replace(lesson.notebook, cells=tuple(cell for cell in cells if cell not in with_steps))
    assert read(bare).steps == []
    for kept in with_steps:  # No step's cell may lean on another's.
        alone = tuple(cell for cell in cells if cell is kept or cell not in with_steps)
        assert len(read(replace(lesson.notebook, cells=alone)).steps) == 1


@pytest.mark.parametrize("body", ["1 / 0", "None", "'nonsense'", "undefined"])
def test_a_mistake_in_the_cell_to_edit_gets_advice(lesson, body):
    with pytest.raises(GameError):
        verdict(lesson, eval(f"lambda *inputs: {body}"))


def test_the_notebook_reads_as_a_lesson(lesson):
    notebook, saved = lesson.notebook, json.loads(lesson.notebook.path.read_text(encoding="utf-8"))
    assert not re.search(r"[Ll]essons? [0-9]", notebook.prose())  # Its number is only an id.
    assert "$" in notebook.prose()
    assert "What you learned" in notebook.prose("summary")
    assert not re.search(r"teacher/(?!real_data)", notebook.prose())
    assert lesson.prediction.key not in notebook.prose()
    for following in PATHS[PATHS.index(lesson.number) + 1 :][:1]:
        assert f"]({find(following).path.name})**" in notebook.prose()
    python = [cell for cell in saved["cells"] if "python" in cell["metadata"].get("tags", ())]
    assert python == saved["cells"][-len(python) :]
    assert all("lab-only" in cell["metadata"]["tags"] for cell in python)
    code = [cell for cell in python if cell["cell_type"] == "code"]
    assert len(code) >= 4
    assert all(cell["outputs"] and "jupyter" not in cell["metadata"] for cell in code)
    assert "lesson.try_out(" in "".join(code[-1]["source"])
    for step in lesson.steps:
        assert len(step.introduction.split()) <= 190, step.id


def test_the_guide_follows_the_lesson_for_45_minutes(lesson):
    plan = Notebook.read(guide_to(lesson.notebook)).prose("plan")
    taught = lesson.notebook.prose().partition("## What you learned")[0]
    assert re.findall(r"(?m)^\| [^|]+ \| \*\*(.+?)\*\* \|", plan) == re.findall(
        r"(?m)^## (.+)", taught
    )
    minutes = [int(each) for pair in re.findall(r"(?m)^\| (\d+)–(\d+) \|", plan) for each in pair]
    assert (minutes[0], minutes[1:-1:2], minutes[-1]) == (0, minutes[2::2], 45)


@released
def test_a_released_answer_file_still_matches(lesson, tmp_path):
    path = tmp_path / f"lesson-{lesson.number}.txt"
    path.write_bytes((RELEASED / f"answers/lesson-{lesson.number}.txt").read_bytes())
    panels, session = pupil.sit_down(lesson, tmp_path)
    assert session.prediction.option == "b"
    assert plain_text(prose(lesson.prediction.options["b"].label)) in words(panels["prediction"])
    assert session.record.written["result"].answer in words(panels["pool"])
    assert "A scripted answer" in control(panels["exit"], "In your own words").value
    *right, wrong = session.record.questions
    retired = {topic.question.id for topic in lesson.retired} & {*right, wrong}
    for name in {*right} - retired:
        assert "✓ That is right" in words(panels[name])
    # Lesson 2's last question has had a chip more since, so that answer is not shown under it.
    earlier = retired | ({"any-chip"} if lesson.number == 2 else set())
    assert {*earlier_work(lesson, session.record)} == earlier
    assert wrong in earlier or "That is not it yet" in words(panels[wrong])


@released
def test_every_released_variant_and_option_has_the_same_answer(lesson):
    then = json.loads((RELEASED / "lessons.json").read_text())[str(lesson.number)]
    assert pupil.right_answer(lesson.prediction) == "abcde"[then["prediction"]]
    for name, answers in then["answers"].items():
        for task, answer in zip(pupil.tasks(lesson.number, name), answers, strict=True):
            if isinstance(task, Choice):
                assert pupil.right_answer(task) == "abcde"[answer]
            else:
                assert task.answer == pytest.approx(answer)


def test_the_overview_and_the_start_page_have_the_same_paths_and_curriculum_map():
    overview = Notebook.read(SHIPPED / "teacher/overview.ipynb").prose()
    linked = ([*map(int, re.findall(r"lessons/(\d+)_", page))] for page in (overview, START_PAGE))
    assert [*linked] == [[*course(kinds=(LESSON, CHECK))]] * 2
    assert [*course()] == PATHS
    assert {*map(int, re.findall(r"questions/(\d+)_", overview))} == {*course(kinds=[SKILL])}
    assert len(re.findall(r"(?m)^\| 12 \| The test", overview)) == 3
    for number in PATHS:
        place, _, title = find(number).title.partition(": ")
        assert f">{place.split()[-1]}. {title}<" in START_PAGE
        (row,) = re.findall(rf"(?m)^.*lessons/{number}_.*", overview)
        homework = re.search(r"\*\*Homework.*", Notebook.read(guide_to(find(number))).prose())[0]
        assert all(f"“{skill}”" in homework for skill in re.findall(r"\[([^]]+)]\(../quest", row))
    for pattern, count in (
        (r"(?m)^### .*at about.*", 3),
        (r"(?m)^\| [A-Z][a-z ]+ \d \|.*", len(PATHS)),
    ):
        assert re.findall(pattern, overview) == re.findall(pattern, START_PAGE)
        assert len(re.findall(pattern, overview)) == count
