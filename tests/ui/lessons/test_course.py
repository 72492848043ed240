"""What must hold for every lesson."""

import re
from importlib import import_module
from pathlib import Path

import nbformat
import pytest

from gamecore.classroom import read_code, read_record
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import plain_text
from gamecore.ui.lessons.course import NUMBERS, load
from gamecore.ui.lessons.model import Choice, Typed
from tests.ui.driving import markup, press, words
from tests.ui.lessons import pupil

NOTEBOOKS = Path(__file__).parents[3] / "notebooks" / "lessons"
PERCENTAGE = re.compile(r"\d[\d.]* ?%")
NO_FIGURES = {"0%", "50%", "95%", "100%"}
"""The ends and middle of the scale, and the level of every interval."""


@pytest.fixture(params=NUMBERS)
def lesson(request):
    return load(request.param)


def cells(lesson):
    return nbformat.read(NOTEBOOKS / lesson.notebook, as_version=4).cells


def tasks(lesson, kind):
    return [task for q in lesson.questions for task in q.tasks() if isinstance(task, kind)]


def test_it_has_enough_questions_and_fresh_numbers(lesson):
    assert len({question.id for question in lesson.questions}) == len(lesson.questions) >= 4
    sheets = {tuple(q.task(sheet).prompt for q in lesson.questions) for sheet in range(6)}
    assert len(sheets) > 1
    for question in lesson.questions:
        assert len({task.prompt for task in question.tasks()}) == len(question.variants)


def test_every_choice_has_one_right_option_and_a_reply_to_each_wrong_one(lesson):
    for choice in [lesson.prediction, *tasks(lesson, Choice)]:
        assert sum(option.right for option in choice.options) == 1
        assert all(option.reply for option in choice.options if not option.right)
        labels = [option.label for option in choice.options]
        # An answer file keeps one tidy line, and the option is found again by it.
        assert len(set(labels)) == len(labels)
        assert labels == [" ".join(label.split()) for label in labels]


def test_every_variant_accepts_its_answer_and_its_printed_key(lesson):
    for task in tasks(lesson, Typed):
        printed = re.split("[=≈]", plain_text(task.key))[-1].replace(",", "")
        for given in (pupil.typed(task.answer), printed):
            assert task.mark(given)[0].right, (task.prompt, given)


def test_every_known_slip_is_wrong_and_gets_its_hint(lesson):
    for task in tasks(lesson, Typed):
        for slip in task.slips:
            if slip.value != task.answer:
                judgement, hint = task.mark(pupil.typed(slip.value))
                alike = [each.hint for each in task.slips if each.value == slip.value]
                assert (judgement.verdict, hint) == ("wrong", alike[0]), task.prompt


def test_nothing_shows_before_the_prediction_and_all_of_it_after(lesson, tmp_path):
    steps, _ = pupil.sit_down(lesson.number, tmp_path / "answers.txt")
    panels = [steps.play(), steps.pool(), steps.reveal(), steps.check(), steps.hand_in()]
    panels += [steps.challenge(print), *map(steps.explore, lesson.explorations)]
    assert {words(panel) for panel in panels} == {
        "🔒 This part opens when you have locked in your prediction in step 1."
    }
    pupil.predict(steps)
    for panel in panels:
        assert "🔒 This part opens when you have locked in your prediction in step 1." not in words(
            panel
        )
        assert not re.search(r"\{\w+\}|\*\*\w|&lt;(span|b|svg)", markup(panel))


def test_every_slider_redraws_from_end_to_end(lesson, tmp_path):
    steps, moved = pupil.unlocked(lesson.number, tmp_path), 0
    for name in lesson.explorations:
        panel = steps.explore(name)
        for slider in pupil.sliders(panel):
            start, pages, stops = slider.value, set(), pupil.stops(slider)
            for slider.value in {*stops[:: len(stops) // 5 + 1], stops[-1]}:
                pages.add(markup(panel))
                assert not re.search(r"\b(nan|inf)\b", markup(panel))
            assert len(pages) > 1, slider.description
            slider.value = start
            moved += 1
    assert moved


def test_a_pupil_goes_from_prediction_to_a_file_that_the_teacher_can_read(lesson, tmp_path):
    steps, desk = pupil.sit_down(lesson.number, tmp_path / "answers.txt")
    pupil.predict(steps, 1)
    pool, reveal, check = steps.pool(), steps.reveal(), steps.check()
    tries, label = next(iter(lesson.experiment.buttons.items()))
    press(pool, label)
    result = read_code(re.search(r"[RST]\d(-\w{4})+", words(pool))[0])
    assert (result.setup, result.tries) == (lesson.experiment.setup, tries)

    truth = lesson.prediction.truth()
    assert truth not in markup(reveal)
    assert "exact" not in markup(pool).replace(lesson.experiment.task, "")
    press(reveal, "Show the truth")
    assert truth in markup(reveal)
    assert lesson.prediction.options[1].label in words(reveal)
    if (exact := result.setup.exact()) is not None:
        assert percent(exact) in words(pool)

    for card, question in zip(pupil.cards(check), lesson.questions, strict=True):
        task = question.task(desk.record.sheet)
        wrong, hint = pupil.known_slip(task)
        assert "Worked solution" not in words(card)
        pupil.answer(card, wrong)
        assert hint in words(card)
        assert task.solution in markup(card)
        pupil.answer(card, pupil.right_answer(task))
        assert "✓ That is right." in words(card)
    stored = read_record(tmp_path / "answers.txt").questions
    assert [[t.right for t in q.tries] for q in stored.values()] == [[False, True]] * len(stored)
    assert len(stored) == len(lesson.questions)


@pytest.mark.parametrize("body", ["1 / 0", "None", "'nonsense'", "undefined"])
def test_a_mistake_in_the_cell_to_edit_gets_advice(lesson, tmp_path, body):
    function = eval(f"lambda *inputs: {body}")
    panel = pupil.unlocked(lesson.number, tmp_path).challenge(function)
    assert "gc-advice" in panel.notice.value


def test_the_cell_to_edit_works_as_it_stands(lesson, tmp_path):
    steps = pupil.unlocked(lesson.number, tmp_path)
    (source,) = [cell.source for cell in cells(lesson) if ".challenge(" in cell.source]
    *above, last = source.replace("from gamecore.ui.lessons import lesson", "").splitlines()
    names = {"lesson": lambda _: steps}
    exec("\n".join(above), names)
    panel = eval(last, names)
    assert words(panel)
    assert not panel.notice.value


def test_the_notebook_shows_every_step_in_order_and_each_cell_runs_alone(lesson):
    sources = [cell.source for cell in cells(lesson) if cell.cell_type == "code"]
    assert all("from gamecore.ui.lessons import lesson\n" in source for source in sources)
    calls = re.findall(rf"lesson\({lesson.number}\)\.(\w+)\((?:\"(.+?)\")?", "".join(sources))
    assert sorted(name for _, name in calls if name) == sorted(lesson.explorations)
    rhythm = ["predict", "play", "pool", "reveal", "check", "hand_in", "challenge"]
    assert [step for step, _ in calls if step != "explore"] == rhythm
    assert cells(lesson)[0].source.startswith(f"# Lesson {lesson.number}: {lesson.title}\n")


def test_the_notebook_itself_gives_nothing_away(lesson):
    for cell in cells(lesson):
        assert not re.search(r"teacher/(?!real_data)", cell.source)
        if cell.cell_type == "markdown":
            assert not re.search(r"%|\d/\d", cell.source)
        for output in cell.get("outputs", ()):
            assert "is not running yet" in str(output) or re.fullmatch(
                r"\[Lesson \d: [^\d]+\]", output.data["text/plain"]
            )


def test_no_percentage_is_typed_into_a_sentence(lesson):
    sentences = vars(import_module(f"gamecore.ui.lessons.lesson_{lesson.number}.text"))
    guesses = [option.label for option in lesson.prediction.options]
    for name, sentence in sentences.items():
        if name.isupper() and sentence not in guesses:
            assert set(PERCENTAGE.findall(str(sentence))) <= NO_FIGURES, name
