"""Every lesson in JupyterLab, as a pupil goes through it."""

import shutil

import pytest
from playwright.sync_api import expect

from gamecore.classroom import read_code, read_record
from gamecore.ui.lessons.course import NUMBERS, load
from gamecore.ui.lessons.model import Choice
from tests.browser.harness import LAPTOP, TABLET
from tests.ui.lessons import pupil

GATED_STEPS = len(["play", "pool", "reveal", "check", "hand_in", "challenge"])


@pytest.fixture
def answers(lab):
    folder = lab.folder / "lessons" / "my_answers"
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


def predict(notebook, lesson):
    page, label = notebook.page, lesson.prediction.options[0].label
    expect(page.locator(".gc-locked")).to_have_count(GATED_STEPS + len(lesson.explorations))
    # By keyboard: Run All may still be scrolling the page from under a pointer.
    page.get_by_label(label, exact=True).press("Space")
    notebook.button("Lock in my prediction").press("Enter")
    expect(page.locator(".gc-locked")).to_have_count(0)
    notebook.wait_for_panels()


def answer(card, task, given):
    if isinstance(task, Choice):
        card.get_by_label(given, exact=True).check()
        card.get_by_role("button").click()
    else:
        card.get_by_role("textbox").fill(given)
        card.get_by_role("textbox").press("Enter")


@pytest.mark.parametrize("number", NUMBERS)
def test_predict_slide_and_answer(open_notebook, answers, number):
    lesson = load(number)
    screen = TABLET if number in (2, 3, 6, 7) else LAPTOP
    notebook = open_notebook(f"lessons/{lesson.notebook}", screen).run_all()
    page = notebook.page
    predict(notebook, lesson)

    page.get_by_role("button", name="Show the truth").click()
    expect(page.locator(".gc-truth").first).to_contain_text("The truth")

    # The game has sliders too, but it is a panel of its own inside its step.
    step = page.locator(".gc-lesson:not(:has(.gc-root)):has(.widget-slider)").first
    slider, picture = step.get_by_role("slider").first, step.locator("svg.gc-chart").first
    slider.scroll_into_view_if_needed()
    before = picture.get_attribute("aria-label")
    at_end = slider.get_attribute("aria-valuenow") == slider.get_attribute("aria-valuemax")
    slider.press("Home" if at_end else "End")
    expect(picture).not_to_have_attribute("aria-label", before)

    task = lesson.questions[0].task(read_record(answers / f"lesson-{number}.txt").sheet)
    card, (wrong, hint) = page.locator(".gc-question").first, pupil.known_slip(task)
    answer(card, task, wrong)
    expect(card.locator(".gc-wrong")).to_contain_text(hint)
    card.get_by_text("Worked solution").click()
    answer(card, task, pupil.right_answer(task))
    expect(card.locator(".gc-right")).to_be_visible()

    assert notebook.accessibility_faults() == []
    too_wide = (
        "steps => steps.filter(s => s.scrollWidth > s.clientWidth + 12).map(s => s.innerText)"
    )
    assert page.locator(".gc-lesson").evaluate_all(too_wide) == []


def test_answers_outlive_a_run_and_a_restart_and_can_be_downloaded(open_notebook, answers):
    lesson = load(1)
    notebook = open_notebook(f"lessons/{lesson.notebook}").run_all()
    page = notebook.page
    predict(notebook, lesson)
    notebook.button(lesson.experiment.buttons[10]).click()
    code, card = page.locator(".gc-code").text_content(), page.locator(".gc-question").first
    answer(card, None, "1/7")
    expect(card.locator(".gc-wrong")).to_be_visible()
    page.get_by_label("In your own words").fill("Zoë says <b>no</b> & 100%")
    expect(page.locator(".gc-download.gc-ready")).to_be_visible()
    question = card.text_content()

    for upset in (lambda: None, notebook.restart_kernel):
        page.locator(".gc-lesson").evaluate_all("all => all.forEach(s => s.dataset.old = '')")
        upset()
        notebook.run_all()
        expect(page.locator("[data-old]")).to_have_count(0)
        expect(card).to_have_text(question)
        expect(card.locator("input")).to_have_value("1/7")
        expect(page.locator(".gc-code")).to_have_text(code)

    with page.expect_download() as started:
        page.locator(".gc-download").click()
    record = read_record(started.value.path())
    assert started.value.suggested_filename == record.file_name
    assert record.predictions["prediction"].answer == lesson.prediction.options[0].label
    assert read_code(record.written["result"].answer).tries == 10
    assert record.written["exit"].answer == "Zoë says <b>no</b> & 100%"
    assert [each.typed for each in record.questions["frequency"].tries] == ["1/7"]
