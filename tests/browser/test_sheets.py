"""The printed sheets as Chromium prints them, and the teacher's way to them."""

import re

import pytest

from gamecore.chipsy_king import Rules
from gamecore.classroom.notebooks import CHECK, LESSON, SKILL, course
from gamecore.classroom.questions.exam import Exam
from gamecore.classroom.questions.variants import LEVELS
from gamecore.core.language import languages, speaking
from gamecore.ui.lessons.loader import load
from gamecore.ui.teacher import board_sheet
from gamecore.ui.teacher.exam_panel import MAX_TITLE
from gamecore.ui.teacher.sheets.chooser import catalogue
from gamecore.ui.teacher.sheets.exams import exam_pages, key_pages
from gamecore.ui.teacher.sheets.levels import level_sheets
from gamecore.ui.teacher.sheets.paper import MAX_HEADING, Printout
from tests.browser.expecting import expect
from tests.browser.harness import LAPTOP, PATIENCE_MS, accessibility_faults
from tests.browser.installed import APP, Server

A4_POINTS = (595.3, 841.9)
SHEETS = "teacher/printable_sheets.ipynb"
HEADING = "<b>7b</b> & Söhne"
STICKING_OUT = """() => [...document.querySelectorAll(".page, td, th")]
    .filter(box => box.scrollWidth > box.clientWidth + 2).map(box => box.textContent)"""


@pytest.fixture(params=languages())
def each_language(request):
    with speaking(request.param):
        yield


@pytest.fixture
def page(browser):
    with browser.new_context(**LAPTOP) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def printed_pages(page, **paper):
    """Each page's size in points. Chromium leaves that part of a PDF uncompressed."""
    pdf = page.pdf(prefer_css_page_size=True, **paper)
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [tuple(map(float, size)) for size in sizes]


def download_a_worksheet(page, folder):
    """Pick, name and download it, then open the file and press Print."""
    page.get_by_role("combobox", name="Sheet").select_option(index=2)
    page.get_by_role("textbox", name="School or class").fill(HEADING)
    preview = page.frame_locator(".gc-root iframe")
    expect(preview.locator(".heading")).to_have_text([HEADING] * 2)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download to print").click()
    file = folder / download.value.suggested_filename
    download.value.save_as(file)
    assert file.name == "worksheet-101.html"
    opened = page.context.new_page()
    opened.goto(file.as_uri())
    opened.evaluate("() => { window.print = () => { document.title = 'printing'; }; }")
    opened.get_by_role("button", name="Print").click()
    assert opened.title() == "printing"
    expect(opened.locator(".heading")).to_have_text([HEADING] * 2)
    assert len(printed_pages(opened)) == 2


def test_every_sheet_fits_its_a4_pages(page, each_language):
    counts = {name: len(sheet.pages) for name, sheet in catalogue().items()}
    assert [counts[f"worksheet-{number}"] for number in course(kinds=(LESSON, CHECK))] == [2] * 31
    fullest = Rules(players=4, chips_block=True, turn_limit=1000)
    board = board_sheet(fullest, heading="W" * MAX_HEADING)
    for sheet, pages in ((catalogue()["all-sheets"], 79), (board, 1)):
        page.set_content(sheet.html)
        assert printed_pages(page) == [pytest.approx(A4_POINTS, abs=1)] * pages
        assert page.evaluate(STICKING_OUT) == []


def test_every_sheet_keeps_to_its_pages_within_the_margins_of_a_safari_without_page_rules(
    page, each_language
):
    sheet = catalogue()["all-sheets"]
    page.set_content(sheet.html.replace("@page", "@unknown").replace("scrollbar-gutter", "unknown"))
    margin = {"top": "25mm", "bottom": "25mm", "left": "13mm", "right": "13mm"}
    assert len(printed_pages(page, format="A4", margin=margin)) == len(sheet.pages)


@pytest.mark.parametrize("lay_out", [exam_pages, key_pages])
def test_every_question_fits_the_pages_of_a_test_and_its_key(page, lay_out, each_language):
    topics = [topic for number in course(kinds=(LESSON, SKILL)) for topic in load(number).topics]
    count = len(topics) // 20
    exams = [Exam(topics[first::count], first, "secret") for first in range(count)]
    pages = [each for exam in exams for each in lay_out(exam, (0, 5), "W" * MAX_TITLE)]
    page.set_content(Printout("test", "Test", pages).html)
    assert printed_pages(page) == [pytest.approx(A4_POINTS, abs=1)] * len(pages)
    assert page.evaluate(STICKING_OUT) == []


def test_the_worksheets_at_three_levels_and_their_keys_fit_their_pages(page, each_language):
    sheets = (each for n in course(kinds=[SKILL]) for each in level_sheets(load(n), LEVELS))
    pages = [each for sheet in sheets for each in sheet.pages]
    page.set_content(Printout("levels", "Levels", pages).html)
    assert printed_pages(page) == [pytest.approx(A4_POINTS, abs=1)] * len(pages)
    assert page.evaluate(STICKING_OUT) == []


def test_in_jupyterlab_the_sheets_download_and_a_key_needs_no_running(open_notebook, tmp_path):
    notebook = open_notebook(SHEETS).run_all()
    download_a_worksheet(notebook.page, tmp_path)
    notebook.command("docmanager:open", path="teacher/overview.ipynb")
    notebook.page.locator('a[href*="guide_1_"]').click()
    expect(notebook.page.get_by_text("31031/46656 ≈ 66.5%").first).to_be_attached()


def test_in_the_teachers_app_sheets_and_tests_download(page, tmp_path):
    with Server.running([*APP, "--teacher"], tmp_path) as app:
        page.goto(f"{app.url}/voila/render/{SHEETS}?token={app.token}")
        download_a_worksheet(page, tmp_path)
        page.goto(f"{app.url}/voila/render/teacher/tests.ipynb")
        page.get_by_role("button", name="My own questions").click()
        page.get_by_label("A bag holds").check()
        number = page.frame_locator(".gc-root iframe").locator(".foot").last.inner_text()
        page.get_by_role("button", name="Untick all").click()
        expect(page.get_by_text("Your test: 0 questions")).to_be_visible()
        page.reload()
        page.get_by_role("textbox", name="Number on a sheet").fill(number)
        page.keyboard.press("Enter")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download the keys").click()
        assert download.value.suggested_filename == "test-B-keys.html"
        assert number in download.value.path().read_text(encoding="utf-8")
        assert accessibility_faults(page) == []
        # This app is hers alone, so nobody who joined it would be seen.
        page.goto(f"{app.url}/voila/render/teacher/class_results.ipynb")
        expect(page.get_by_text("The picture appears here")).to_be_visible()
        expect(page.get_by_text("Class code")).to_have_count(0)
