"""The German pages: whole, in the right language, and with the same work behind them."""

import re
from pathlib import Path

import nbformat
import pytest

from gamecore.classroom.notebooks import SHIPPED
from gamecore.cli import main
from gamecore.core.language import _, speaking
from tests.browser.expecting import expect
from tests.browser.harness import PATIENCE_MS
from tests.browser.installed import APP, PAGES, Server
from tests.browser.test_lessons import expect_a_sound_lesson

CUT_OFF = Path(__file__).with_name("cut_off.js").read_text(encoding="utf-8")
FIRST = "lessons/1_can_i_even_start.ipynb"


def german(*patterns):
    found = (path for each in patterns for path in (SHIPPED / "de").glob(f"{each}.ipynb"))
    return sorted(path.relative_to(SHIPPED).as_posix() for path in found)


CHECKS = german("lessons/*_before_*", "lessons/*_after_*")


@pytest.fixture(scope="module")
def app(tmp_path_factory, needs_chromium):
    """Beside each German lesson lies a copy with all its steps open."""
    home = tmp_path_factory.mktemp("home")
    main(["copy", str(home / "work")])
    practice = nbformat.read(home / "work/de/practice.ipynb", 4)
    for path in list(home.glob("work/de/lessons/*.ipynb")):
        opened = path.read_text(encoding="utf-8").replace("open_all=False", "open_all=True")
        (path.parent.parent / "play" / path.name).write_text(opened, encoding="utf-8")
        practice.cells[0].source += f" [Offen](play/{path.name})"  # Or the app would not serve it.
    nbformat.write(practice, home / "work/de/practice.ipynb")
    command = [*APP, "--language", "de", home / "work"]
    with Server.running(command, home) as app:
        yield app


def speaks(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_a_pupil_signs_in_in_german_and_switches_in_mid_lesson(tablet, app):
    tablet.goto(app.url)
    speaks(tablet, "de")
    tablet.get_by_label("Klassencode").fill(app.token)
    tablet.get_by_role("button", name="Mitmachen").tap()
    expect(tablet.locator(".gc-welcome")).to_contain_text(re.compile(r"Du bist \S+-\S+"))
    assert tablet.evaluate(CUT_OFF) == []
    tablet.locator(f'a[href*="{FIRST}"]').first.tap()
    tablet.locator(".gc-shut[data-ready]").get_by_role("radio").first.press("Space")
    tablet.get_by_role("button", name="Vermutung abgeben").press("Enter")
    expect(tablet.locator(".gc-shut")).to_contain_text("Schritt 2 von")
    speaks(tablet, "de")
    tablet.get_by_role("link", name="English").press("Enter")
    expect(tablet.locator(".gc-shut[data-ready]")).to_contain_text("Step 2 of", timeout=PATIENCE_MS)
    expect(tablet.locator(".gc-lesson").first).to_contain_text("About 1 out of 6 times")
    speaks(tablet, "en")
    tablet.get_by_role("link", name="Deutsch").press("Enter")
    expect(tablet.get_by_role("heading", level=1)).to_contain_text(
        "Erste Schritte 5", timeout=PATIENCE_MS
    )
    tablet.goto(app.url)
    tablet.get_by_role("link", name="In English").tap()
    tablet.get_by_role("link", name="Not you?").tap()
    tablet.get_by_role("link", name="Continue as").tap()
    tablet.get_by_role("link", name="Auf Deutsch").tap()
    expect(tablet.locator(".gc-welcome")).to_contain_text("Erste Schritte 5")


@pytest.mark.parametrize("page", ["overview", "guide_1_can_i_even_start", "class_progress"])
def test_the_german_keys_are_withheld_in_german(app, page):
    status, text = app.get(f"{PAGES}de/teacher/{page}.ipynb", app.token)
    assert (status, "Diese Seite gibt es hier nicht" in text) == (404, True)


def open_and_see_nothing_cut_off(tablet, app, name):
    tablet.goto(app.link_to(name))
    tablet.locator(".gc-root[data-ready]").first.wait_for()
    expect(tablet.locator(".jp-OutputArea:has(> *):not(:has(.gc-root))")).to_have_count(0)
    expect(tablet.locator(".gc-root:not([data-ready]), .gc-fault")).to_have_count(0)
    assert tablet.evaluate(CUT_OFF) == []
    speaks(tablet, "de")


@pytest.mark.parametrize(
    "name",
    german(
        "play/*", "practice", "lessons/126*", "teacher/real*", "teacher/class*", "teacher/tests"
    ),
)
def test_nothing_is_cut_off_on_a_tablet(tablet, app, name):
    if "teacher" in name:
        tablet.request.get(app.teachers_link, max_redirects=0)
    open_and_see_nothing_cut_off(tablet, app, name)


@pytest.mark.parametrize("name", [name for name in german("lessons/*") if name not in CHECKS])
def test_a_lesson_is_accessible_and_fits_a_tablet_and_a_phone(tablet, app, name):
    open_and_see_nothing_cut_off(tablet, app, name.replace("lessons/", "play/"))
    steps = tablet.locator(".gc-lesson")
    steps.first.locator("input[type=radio]").first.press("Space")
    steps.first.get_by_role("button", name="Vermutung abgeben").press("Enter")
    steps.locator("button", has_text=speaking("de")(_)("Show the truth")).press("Enter")
    tablet.locator(".gc-truth").wait_for()
    expect_a_sound_lesson(tablet)


def test_in_jupyterlab_a_notebook_sets_its_language_and_sliders_show_a_comma(open_notebook):
    notebook = open_notebook("de/play/high_noon.ipynb").run_all()
    page = notebook.page
    expect(page.locator(".jp-Notebook:has(.gc-root)")).to_have_attribute("lang", "de")
    notebook.button("Mehr Optionen").first.click()
    slider = page.locator(".gc-decimal:visible", has_text="Zielstreuung").first
    expect(slider.locator(".widget-readout")).to_have_text("3,0")
    slider.get_by_role("slider").press("ArrowRight")
    expect(slider.locator(".widget-readout")).to_have_text("3,1")
    expect(slider.get_by_role("slider")).to_have_attribute("aria-valuetext", "3,1")
