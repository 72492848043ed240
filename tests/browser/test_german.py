"""The German pages: whole, in the right language, and with the same work behind them."""

import re
import sys
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from gamecore.classroom.notebooks import SHIPPED
from gamecore.cli import main
from tests.browser.harness import PATIENCE_MS
from tests.browser.installed import PAGES, Server

CUT_OFF = Path(__file__).with_name("cut_off.js").read_text(encoding="utf-8")
FIRST = "lessons/1_can_i_even_start.ipynb"
WITH_PANELS = sorted(
    path.relative_to(SHIPPED).as_posix()
    for pattern in ("play/*", "lessons/*", "teacher/real*", "teacher/class*", "teacher/tests")
    for path in (SHIPPED / "de").glob(f"{pattern}.ipynb")
)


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
    command = [sys.executable, "-m", "gamecore", "app", "--language", "de", home / "work"]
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
    expect(tablet.get_by_role("heading", level=1)).to_contain_text("Lektion 1", timeout=PATIENCE_MS)
    tablet.goto(app.url)
    tablet.get_by_role("link", name="In English").tap()
    tablet.get_by_role("link", name="Not you?").tap()
    tablet.get_by_role("link", name="Continue as").tap()
    tablet.get_by_role("link", name="Auf Deutsch").tap()
    expect(tablet.locator(".gc-welcome")).to_contain_text("Lektion 1")


@pytest.mark.parametrize("page", ["overview", "guide_1_can_i_even_start", "class_progress"])
def test_the_german_keys_are_withheld_in_german(app, page):
    status, text = app.get(f"{PAGES}de/teacher/{page}.ipynb", app.token)
    assert (status, "Diese Seite gibt es hier nicht" in text) == (404, True)


@pytest.mark.parametrize("name", WITH_PANELS)
def test_nothing_is_cut_off_on_a_tablet(tablet, app, name):
    if "teacher" in name:
        tablet.request.get(app.teachers_link, max_redirects=0)
    tablet.goto(f"{app.url}{PAGES}{name.replace('lessons/', 'play/')}?token={app.token}")
    tablet.locator(".gc-root[data-ready]").first.wait_for()
    expect(tablet.locator(".jp-OutputArea:has(> *):not(:has(.gc-root))")).to_have_count(0)
    expect(tablet.locator(".gc-root:not([data-ready]), .gc-fault")).to_have_count(0)
    assert tablet.evaluate(CUT_OFF) == []
    speaks(tablet, "de")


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
