"""The lessons in JupyterLab and in the app, as a pupil goes through them."""

import re
import shutil

import nbformat
import pytest

from gamecore.classroom import read_code, read_record
from gamecore.classroom.notebooks import SHIPPED
from gamecore.classroom.questions.practice import Practice
from gamecore.classroom.questions.tasks import Choice
from gamecore.ui.lessons.loader import load
from tests.browser.expecting import expect
from tests.browser.harness import LAPTOP, PATIENCE_MS, accessibility_faults
from tests.browser.installed import APP, Server
from tests.browser.test_faults import OVERSLEEP
from tests.ui.lessons import pupil

PHONE = {"width": 390, "height": 844}
TOO_WIDE = (
    "all => all.filter(step => step.scrollWidth > step.clientWidth + 12).map(s => s.innerText)"
)
FIRST = f"lessons/{load(1).notebook.path.name}"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def app(home, needs_chromium):
    with Server.running([*APP, home / "work"], home) as app:
        yield app
        assert app.complaints() == ""


def step(page, number):
    """The step with this number, once it is the one that waits."""
    panel = page.locator(".gc-shut[data-ready]", has_text=f"Step {number} of")
    panel.wait_for(timeout=PATIENCE_MS)
    return panel


def go_on(page, number):
    # By keyboard: the page may still be scrolling from under a pointer.
    step(page, number).locator(".gc-onward button").press("Enter")


def predict(page):
    step(page, 1).get_by_role("radio").first.press("Space")
    page.get_by_role("button", name="Lock in my prediction").press("Enter")


def answer(card, task, given):
    if isinstance(task, Choice):
        card.get_by_label(task.options[given].label, exact=True).press("Space")
        card.get_by_role("button", name="Check").press("Enter")
    elif isinstance(given, dict):
        for name, text in given.items():
            card.get_by_role("textbox", name=name, exact=True).fill(text)
        card.get_by_role("textbox").last.press("Enter")
    else:
        card.get_by_role("textbox").fill(given)
        card.get_by_role("textbox").press("Enter")


def expect_a_sound_lesson(page):
    """With all its steps open. It leaves the page as narrow as a phone."""
    expect(page.locator("mjx-container:visible").first).to_be_visible()
    expect(page.locator(".gc-fault")).to_have_count(0)
    assert not re.search(r"import |Run All|\$", page.locator("body").inner_text())
    assert accessibility_faults(page) == []
    page.set_viewport_size(PHONE)
    assert page.locator(".gc-lesson").evaluate_all(TOO_WIDE) == []


def test_on_a_slow_device_no_step_is_lost_while_the_app_loads(tablet, tmp_path):
    tablet.add_init_script(OVERSLEEP)
    with Server.running([*APP, "work"], tmp_path) as app:
        tablet.goto(app.link_to(FIRST))
        tablet.wait_for_function("window.sawLostWidget")
        expect(tablet.locator(".gc-lesson[data-ready]")).to_have_count(len(load(1).steps))
        expect(tablet.get_by_text("model not found")).to_have_count(0)
        predict(tablet)
        go_on(tablet, 2)
        step(tablet, 3).get_by_role("button", name="Roll 10 times").press("Enter")
        expect(tablet.locator(".gc-code")).to_contain_text("R1-")


# Their first questions have several boxes, and options. test_german.py opens every lesson.
@pytest.mark.parametrize("number", [11, 7])
def test_a_whole_lesson_in_the_app_one_step_at_a_time(tablet, app, home, number):
    lesson, page = load(number), tablet
    page.goto(app.link_to(f"lessons/{lesson.notebook.path.name}"))
    expect(step(page, 1)).to_be_in_viewport()
    expect(page.locator("h2:visible")).to_have_count(1)
    predict(page)
    for at, declared in enumerate(lesson.steps[1:-1], 2):
        panel = step(page, at)
        expect(page.get_by_text("What you learned")).to_be_hidden()
        if declared.kind == "reveal":
            panel.get_by_role("button", name="Show the truth").press("Enter")
            expect(panel.locator(".gc-truth")).to_contain_text("The truth")
        elif declared.question is lesson.questions[0]:
            stored = pupil.stored(home / "work/lessons/my_answers", number)
            task = declared.question.task(read_record(stored).sheet)
            answer(panel, task, pupil.known_slip(task)[0])
            expect(panel.locator(".gc-wrong")).to_be_visible()
            answer(panel, task, pupil.right_answer(task))
            expect(panel.locator(".gc-right")).to_be_visible()
        go_on(page, at)
    expect(page.get_by_text("You have 1 of")).to_be_in_viewport()
    expect_a_sound_lesson(page)


# The clock is held, so that a busy machine cannot turn a double tap into two taps.
HOLD_SHIELD = """() => {
  const remove = Element.prototype.remove;
  Element.prototype.remove = function () { if (!this.matches(".gc-shield")) remove.call(this); };
  window.liftShield = () => document.querySelectorAll(".gc-shield").forEach((s) => remove.call(s));
}"""
UNDER = "([x, y]) => document.elementFromPoint(x, y).className"


def test_the_next_step_comes_into_sight_and_a_second_tap_does_not_reach_it(tablet, app):
    tablet.goto(app.link_to(FIRST))
    step(tablet, 1).get_by_role("radio").first.tap()
    tablet.get_by_role("button", name="Lock in my prediction").tap()
    step(tablet, 2).locator("canvas").first.wait_for()
    tablet.wait_for_function(
        "h => Math.abs(h.closest('[cell-index]').getBoundingClientRect().top) < 2",
        arg=tablet.locator("h2:visible").nth(1).element_handle(),
    )
    for number in range(2, 10):
        (onward := step(tablet, number).locator(".gc-onward button")).tap(trial=True)
        tablet.evaluate(HOLD_SHIELD if number == 2 else "() => {}")
        box = onward.bounding_box()
        spot = [box["x"] + 30, box["y"] + 20]
        tablet.touchscreen.tap(*spot)
        step(tablet, number + 1)
        assert tablet.evaluate(UNDER, spot) == "gc-shield"
        tablet.touchscreen.tap(*spot)
        tablet.evaluate("liftShield()")
    box = step(tablet, 10).get_by_role("textbox")
    for name, value in {
        "inputmode": "text",
        "autocorrect": "off",
        "autocapitalize": "none",
    }.items():
        expect(box).to_have_attribute(name, value)


def test_practice_outlives_a_reload_and_is_handed_in(tablet, app):
    tablet.goto(app.link)
    tablet.get_by_role("link", name="Exam questions").tap()
    tablet.get_by_role("button", name="own questions").tap()
    tablet.get_by_label("Going further 8").tap()
    tablet.get_by_role("button", name="Start").tap()
    card, topics = tablet.locator(".gc-question"), {each.key: each for each in load(11).topics}

    def handed_in():
        with tablet.expect_download() as started:
            tablet.locator("a.gc-download").tap()
        return Practice(read_record(started.value.path()))

    for done, reply in enumerate((pupil.right_answer, lambda task: pupil.known_slip(task)[0]), 1):
        expect(tablet.get_by_role("button", name="Skip")).to_be_visible()
        task = (state := handed_in()).task(topics[state.open_key])
        answer(card, task, reply(task))
        expect(tablet.get_by_text(f"first try: 1 of {done}")).to_be_visible()
        if done == 2:
            before = card.inner_text()
            tablet.reload()
            expect(card).to_have_text(before, use_inner_text=True)
            assert accessibility_faults(tablet) == []
        tablet.get_by_role("button", name="Next question").tap()
    assert sorted(handed_in().all_marks.values()) == ["✓", "✗"]


def test_a_teachers_new_lesson_is_on_the_start_page_and_a_reload_keeps_its_step(tablet, app, home):
    shutil.copy(SHIPPED / "teacher/lesson_template.ipynb", home / "work/lessons/my sums.ipynb")
    tablet.goto(app.link)
    tablet.get_by_role("link", name="Two counters from a bag").tap()
    predict(tablet)
    step(tablet, 2).get_by_role("button", name="Try 10 times").press("Enter")
    assert read_code(tablet.locator(".gc-code").text_content()).setup.lesson == 20
    go_on(tablet, 2)
    step(tablet, 3)
    tablet.reload()
    expect(step(tablet, 3)).to_be_in_viewport()


def test_in_jupyterlab_work_outlives_a_run_and_a_restart_and_python_comes_last(open_notebook):
    notebook, lesson = open_notebook(FIRST, LAPTOP).run_all(), load(1)
    page, python = notebook.page, notebook.page.get_by_role("heading", name="Work it out in Python")
    expect(step(page, 1)).to_be_in_viewport()
    predict(page)
    go_on(page, 2)
    step(page, 3).get_by_role("button", name="Roll 10 times").press("Enter")
    code = page.locator(".gc-code").text_content()
    for at in range(3, 9):
        go_on(page, at)
    answer(step(page, 9), None, "1/7")
    expect(step(page, 9).locator(".gc-wrong")).to_be_visible()
    question = step(page, 9).text_content()

    for upset in (lambda: None, notebook.restart_kernel):
        page.locator(".gc-lesson").evaluate_all("all => all.forEach(s => s.dataset.old = '')")
        upset()
        notebook.run_all()
        expect(page.locator("[data-old]")).to_have_count(0)
        expect(step(page, 9)).to_have_text(question)
        expect(step(page, 9).locator("input")).to_have_value("1/7")
        expect(page.locator(".gc-code")).to_have_text(code)
        expect(python).to_be_hidden()
        expect(step(page, 9)).to_be_in_viewport()

    for at in range(9, len(lesson.steps) - 1):
        go_on(page, at)
    page.get_by_label("In your own words").fill("Zoë says <b>no</b> & 100%")
    expect(page.get_by_role("button", name="Continue")).to_be_visible()
    go_on(page, len(lesson.steps) - 1)
    with page.expect_download() as started:
        page.locator(".gc-download").press("Enter")
    record = read_record(started.value.path())
    assert started.value.suggested_filename == record.file_name
    assert record.predictions["prediction"].option == "a"
    assert read_code(record.written["result"].answer).tries == 10
    assert record.written["exit"].answer == "Zoë says <b>no</b> & 100%"
    assert [each.typed for each in record.questions["frequency"].tries] == ["1/7"]
    expect(python).to_be_visible()
    expect(page.locator(".gc-root", has_text="but the relative frequency of a 1")).to_be_attached()


def test_in_jupyterlab_a_teachers_mistake_is_not_hidden_with_the_later_steps(lab, open_notebook):
    edited = nbformat.read(lab.folder / FIRST, as_version=4)
    edited.cells.insert(20, nbformat.v4.new_code_cell('lesson.ask("Why?", "luck")'))
    nbformat.write(edited, lab.folder / "edited.ipynb")
    notebook = open_notebook("edited.ipynb").run_all()
    step(notebook.page, 1)
    expect(notebook.page.get_by_text("The answer 'luck' is no number")).to_be_visible()
    notebook.command("notebook:clear-all-cell-outputs")
