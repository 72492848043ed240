"""The static site, with Python in the browser."""

import json
import os
import re
import shutil
from contextlib import ExitStack
from urllib.parse import unquote

import nbformat
import pytest

from gamecore.classroom import Result, Setup, read_code, read_record
from gamecore.classroom.inventions.invention import Invention, Part, Prize
from gamecore.classroom.inventions.links import query_of
from gamecore.classroom.notebooks import SHIPPED, course
from gamecore.classroom.questions.practice import Practice
from gamecore.core.language import _, speaking
from gamecore.hosts.site.build import RECORD
from gamecore.ui.lessons.loader import load
from tests.browser.expecting import expect
from tests.browser.harness import (
    LAPTOP,
    PATIENCE_MS,
    PLAIN_HOST,
    TABLET,
    accessibility_faults,
    finish,
    run_command,
)
from tests.browser.installed import follow_link, roll_once, until
from tests.browser.static import Site
from tests.browser.test_lessons import answer, go_on, predict, step
from tests.browser.test_table import WIDE_TABLET, expect_the_game_on_the_first_screen
from tests.classroom.files import workbook
from tests.ui.lessons import pupil

GAME, LESSON = "play/run_for_it.html", "lessons/1_can_i_even_start.html"


@pytest.fixture
def visit(browser):
    """Opens an address in a browser of its own. No page may ask another host, or raise."""
    strays, faults = [], []
    with ExitStack() as contexts:

        def open_address(address, screen=TABLET):
            context = contexts.enter_context(
                browser.new_context(**screen | {"device_scale_factor": 1})
            )
            context.set_default_timeout(PATIENCE_MS)
            here = address[: address.index("/", 8)]
            context.on(
                "request",
                lambda asked: (
                    asked.url.startswith((here, "blob:", "data:")) or strays.append(asked.url)
                ),
            )
            context.on("weberror", lambda fault: faults.append(fault.error))
            page = context.new_page()
            page.goto(address)
            return page

        open_address.faults = faults
        yield open_address
    assert (strays, faults) == ([], [])


def forgive_failed_imports(visit):
    """For a test that has seen the page recover from one."""
    visit.faults[:] = [fault for fault in visit.faults if "pyodide.asm.js" not in str(fault)]


def running(page):
    page.locator("body[data-running]").wait_for()
    expect(page.locator(".gc-root:not([data-ready]), .gc-fault, #warnings p")).to_have_count(0)
    return page


def alone(page):
    """A first lesson asks this, and so does the page to which the lab sends a new pupil."""
    page.get_by_role("button", name="It is mine alone").press("Enter")
    return page


def last_roll(page):
    return page.locator(".gc-table .gc-log li", has_text="rolled").last.inner_text()


IS_CACHED = """async () => {
    const found = await navigator.serviceWorker.getRegistration();
    return found?.active?.state === "activated" && !found.installing && !found.waiting;
}"""
IS_WAITING = "async () => !!(await navigator.serviceWorker.getRegistration()).waiting"
PUT_IN_CACHE = """async url => {
    const name = (await caches.keys()).find(name => name.startsWith("gamecore "));
    await (await caches.open(name)).put(url, new Response(""));
}"""
IS_OF_BUILD = """build => document.getElementById("gamecore")?.textContent.includes(build)"""
COLOURS = """canvas => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
}"""


def from_the_front_page_to(game, page):
    expect(page.locator("h1")).to_have_text("Learn probability by playing")
    assert page.workers == []
    follow_link(page, f"play/{game}.html")
    expect(page.get_by_role("heading", name="About the game")).to_be_visible()


def play_and_simulate(page):
    table = running(page).locator(".gc-table")
    log = table.locator(".gc-log li")
    table.get_by_role("button", name="With friends").press("Enter")
    expect(table).not_to_contain_text("Friends or a bot?")
    for __ in range(3):
        before = log.count()
        table.locator(".gc-move:enabled:visible").first.press("Enter")
        expect(log).not_to_have_count(before)
    assert table.locator("canvas").first.evaluate(COLOURS) > 50
    page.get_by_role("button", name="Play 100 more").press("Enter")
    expect(page.locator(".gc-lab")).to_contain_text("Played so far: 100.")
    assert not re.search("import |Run All|Kernel", page.locator("body").inner_text())
    assert accessibility_faults(page) == []


def test_from_the_front_page_to_moves_in_high_noon(visit, site):
    from_the_front_page_to("high_noon", page := visit(site.url, WIDE_TABLET))
    expect_the_game_on_the_first_screen(running(page), share=0.42)
    play_and_simulate(page)


def test_a_failed_start_says_what_to_do_and_chipsy_king_is_played_after_a_reload(visit, site):
    site.missing = "libraries-"
    try:
        from_the_front_page_to("chipsy_king", page := visit(site.url))
        expect(page.get_by_role("alert")).to_contain_text("Check your connection and reload")
    finally:
        site.missing = ""
    expect(page.get_by_role("heading", name="About the game")).to_be_visible()
    expect(page.locator("#status")).to_have_count(0)
    page.reload()
    visit.faults.clear()
    play_and_simulate(page)


@pytest.mark.parametrize("for_good", [False, True])
def test_a_module_that_does_not_load_is_tried_once_more(visit, site, for_good):
    page, loads = visit(site.url), []

    def count_load(request):
        if request.is_navigation_request():
            loads.append(request.url)
            site.missing = "pyodide.asm.js" if for_good or len(loads) == 1 else ""

    page.on("request", count_load)
    site.missing = "pyodide.asm.js"
    try:
        page.goto(site.url + GAME, wait_until="commit")
        if for_good:
            expect(page.get_by_role("alert")).to_contain_text("Check your connection and reload")
        else:
            running(page)
    finally:
        site.missing = ""
    assert len(loads) == 2
    page.close()
    forgive_failed_imports(visit)


def test_a_pupil_begins_in_german_rolls_scores_in_english_and_practises(visit, site):
    page = visit(site.url)
    page.get_by_role("link", name="Auf Deutsch").tap()
    follow_link(page, "lessons/9_what_is_a_typical_turn.html")
    page.get_by_role("button", name=speaking("de")(_)("It is mine alone")).press("Enter")
    running(page).get_by_role("radio").first.press("Space")
    page.get_by_role("button", name="Vermutung abgeben").press("Enter")
    expect(page.locator(".gc-shut")).to_contain_text("Schritt 2 von")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.get_by_role("link", name="English").press("Enter")
    step(page, 2)
    running(page)
    go_on(page, 2)
    step(page, 3).get_by_role("button", name="5 rounds").press("Enter")
    result = read_code(page.locator(".gc-code").text_content())
    assert (result.setup, result.tries) == (load(9).pooling.setup, 5)
    page.goto(f"{site.url}de/start_here.html")
    expect(page.locator("#welcome")).to_contain_text(re.compile("Du bist.*Erste Schritte 6", re.S))

    page.goto(site.url)
    follow_link(page, "practice.html")
    running(page).get_by_role("button", name="own questions").tap()
    page.get_by_label("First steps 6").tap()
    page.get_by_role("button", name="Start").tap()
    expect(page.get_by_text("Mastered: 0 of 6")).to_be_visible()
    state = Practice(
        read_record(unquote(page.locator("a.gc-download").get_attribute("href")).encode())
    )
    task = state.task(next(each for each in load(9).topics if each.key == state.open_key))
    answer(page.locator(".gc-question"), task, pupil.right_answer(task))
    expect(page.get_by_text("first try: 1 of 1")).to_be_visible()


def test_homework_goes_out_as_a_link_and_comes_back_to_the_markbook(visit, site):
    hers = running(visit(f"{site.url}teacher/class_progress.html"))
    hers.get_by_role("button", name="Set homework").tap()
    hers.get_by_label("Expected frequency").tap()
    hers.get_by_label("Levels").select_option(label="level 1")
    link = hers.get_by_text(re.compile(r"practice\.html\?homework=1-203\.1-end$")).inner_text()
    page, (level, *_others) = running(alone(visit(link))), load(203).practised
    page.get_by_role("button", name="Do my homework").tap()

    def handed_in():
        return unquote(page.locator("a.gc-download").get_attribute("href")).encode()

    for done in (1, 2, 3):
        expect(page.get_by_role("button", name="Skip")).to_be_visible()
        task = Practice(read_record(handed_in())).task(level)
        answer(page.locator(".gc-question"), task, pupil.right_answer(task))
        expect(page.get_by_text(f"first try: {done} of {done}")).to_be_visible()
        if done < 3:
            page.get_by_role("button", name="Next question").tap()
    expect(page.get_by_text("Your homework is done")).to_be_visible()
    file = {"name": "practice.txt", "mimeType": "text/plain", "buffer": handed_in()}
    hers.locator("input[type=file]").set_input_files(file)
    hers.get_by_role("button", name="Markbook").tap()
    expect(hers.locator(".gc-markbook")).to_have_text(re.compile(r"frequency \(of 3\).*1$"))


def test_a_whole_lesson_on_plain_http_with_a_reload_and_its_file_in_the_teachers_pages(visit, site):
    plain, lesson = site.url.replace("127.0.0.1", PLAIN_HOST), load(1)
    page = visit(plain + LESSON)
    assert page.evaluate("isSecureContext") is False
    expect(page.get_by_role("heading", name="Predict")).to_be_visible()
    expect(page.locator("h2:visible")).to_have_count(1)
    predict(running(alone(page)))
    for at, declared in enumerate(lesson.steps[1:-1], 2):
        panel = step(page, at)
        if declared.kind == "pool":
            panel.get_by_role("button", name="Roll 10 times").press("Enter")
            code = page.locator(".gc-code").text_content()
            page.reload()
            expect(running(page).locator(".gc-code")).to_have_text(code)
        elif declared.kind == "reveal":
            panel.get_by_role("button", name="Show the truth").press("Enter")
            expect(panel.locator(".gc-truth")).to_contain_text("66.5%")
        elif declared.question:
            sheet = re.search(
                r"(\d+)\.txt", page.locator("a.gc-answers").first.get_attribute("download")
            )
            task = declared.question.task(int(sheet[1]))
            answer(panel, task, pupil.right_answer(task))
            expect(panel.locator(".gc-right")).to_be_visible()
        elif declared.kind == "exit":
            page.get_by_label("In your own words").fill("Zoë <b>knows</b>")
        go_on(page, at)
    expect(page.get_by_text("You have 6 of 6")).to_be_visible()
    expect(page.locator("math:visible").first).to_be_visible()
    assert "$" not in page.locator("body").inner_text()
    with page.expect_download() as started:
        page.locator(".gc-download").press("Enter")
    assert read_record(started.value.path()).written["exit"].answer == "Zoë <b>knows</b>"
    follow_link(page, "start_here.html")
    expect(page.locator("#welcome")).to_contain_text("✓ finished, 6 questions right")

    teacher = visit(plain, LAPTOP)
    follow_link(teacher, "class_results.html")
    running(teacher).locator("input[type=file]").set_input_files(started.value.path())
    teacher.get_by_role("textbox").fill(Result(Setup(1), 13, 20).code)
    teacher.get_by_role("button", name="Add this text").click()
    expect(teacher.locator(".gc-stage")).to_contain_text(" of 30 (pupils: 2)")
    hers = teacher.context.new_page()
    hers.goto(f"{plain}teacher/class_progress.html")
    running(hers).get_by_role("button", name="Show", exact=True).click()
    expect(teacher.locator(".gc-quote")).to_have_text("Zoë <b>knows</b>")


def test_no_lessons_text_has_a_raw_formula_or_speaks_of_running_code(site):
    lessons = list(site.folder.glob("lessons/*.html"))
    assert len(lessons) == len(course(kinds=("Lesson", "Check")))
    for lesson in lessons:
        html = lesson.read_text(encoding="utf-8")
        text = re.sub(r"<(script|style)\b.*?</\1>|<[^>]*>", "", html, flags=re.S)
        assert not re.search(r"import |Run All|\$", text), lesson.name


def test_a_spreadsheet_is_read_in_the_browser(visit, site, tmp_path):
    (tmp_path / "a.xlsx").write_bytes(
        workbook([["Abstand", "Versuche", "Treffer"], [40, 1000, 400]])
    )
    page = running(visit(f"{site.url}teacher/real_data.html"))
    page.locator("input[type=file]").last.set_input_files(tmp_path / "a.xlsx")
    expect(page.get_by_text("The aim that fits best wobbles by 5.3°.")).to_be_visible()


def test_an_invented_game_comes_by_link_and_a_lesson_is_shown_with_its_formulas(visit, site):
    game = Invention("Three alike", (Part("coin", 3),), (Prize("same", pays=4),))
    page = running(visit(f"{site.url}play/invent_a_game.html?{query_of(game)}"))
    for label in ("It is mine alone", "3. Is it", "It is fair", "Run it 10,000", "Show the exact"):
        page.get_by_role("button", name=label).press("Enter")
    expect(page.locator(".gc-truth")).to_contain_text("Your guess was right")
    expect(page.get_by_role("heading", name="Three alike")).to_be_visible()
    page.get_by_role("button", name="4. Share").press("Enter")
    expect(page.get_by_role("link", name="Download the brief")).to_be_visible()
    page.goto(f"{site.url}teacher/class_results.html")
    for label in ("Teach with only a projector", "Show it step by step"):
        running(page).get_by_role("button", name=label).press("Enter")
    for number in range(1, 11):
        expect(page.get_by_text(f"Step {number} of")).to_be_in_viewport()
        page.keyboard.press("PageDown")
    expect(page.locator(".gc-slide math mfrac").first).to_be_visible()


def test_settings_travel_in_a_link_and_a_bad_one_is_only_text(visit, site):
    page = running(visit(f"{site.url}{GAME}?dice=8&target=50&fbclid=x"))
    table = page.locator(".gc-table")
    dice = table.get_by_role("slider", name="Dice")
    expect(dice).to_have_attribute("aria-valuenow", "8.0")
    table.get_by_role("button", name="Share these settings").click()
    dice.press("ArrowRight")
    expect(table.locator(".gc-sharing a")).to_have_text(
        re.compile(r"run_for_it\.html\?dice=9&target=50$")
    )
    expect(table.get_by_role("img", name="QR code")).to_be_visible()
    page.goto(f"{site.url}{GAME}?dice=<img src=x onerror=alert(1)>&code=1/0&kernel=python")
    expect(running(page).get_by_text("This link’s settings were not used.")).to_be_visible()
    play_and_simulate(page)


def test_it_works_offline_and_a_new_build_replaces_it_and_keeps_the_work(visit, site, tmp_path):
    with Site.serving(tmp_path / "web") as own:
        shutil.copytree(site.folder, own.folder)
        for file in own.folder.rglob("*"):  # A browser shows old files again without asking.
            os.utime(file, (1e9, 1e9))
        page = visit(own.url, LAPTOP)
        until(lambda: finish(page, IS_CACHED))
        own.is_down = True
        follow_link(page, GAME)
        roll_once(running(page))
        roll, own.is_down = last_roll(page), False

        lab = page.context.new_page()
        lab.goto(f"{own.url}lite/lab/index.html?path=play/run_for_it.ipynb")
        alone(lab)
        # An empty cell stands in while the file loads, and saving then only opens a dialog.
        lab.wait_for_function("() => window.jupyterapp?.shell.currentWidget?.context?.isReady")
        run_command(lab, "docmanager:save")
        lab.wait_for_function(
            "() => Object.keys(localStorage).some(key => key.startsWith('gamecore notebooks'))"
        )

        edited = shutil.copytree(SHIPPED, tmp_path / "edited")
        notebook = nbformat.read(edited / "play/run_for_it.ipynb", as_version=4)
        notebook.cells[0].source += "\n\nHomework for Monday."
        nbformat.write(notebook, edited / "play/run_for_it.ipynb")
        own.build(edited)
        follow_link(page, "start_here.html")
        # The old page reloads itself, which would cancel a tap on its link.
        build = json.loads((own.folder / RECORD).read_bytes())["build"]
        page.wait_for_function(IS_OF_BUILD, arg=build)
        follow_link(page, GAME)
        expect(running(page).get_by_text("Homework for Monday.")).to_be_visible()
        assert last_roll(page) == roll
        forgive_failed_imports(visit)

        lab.reload()
        lab.get_by_role("button", name="Get them, and keep mine").click()
        expect(lab.locator("p", has_text="Homework for Monday.")).to_be_visible(timeout=PATIENCE_MS)
        expect(lab.get_by_text(re.compile(r"run_for_it-mine-\d+")).first).to_be_attached()

        until(lambda: finish(page, IS_WAITING))
        own.is_down = True
        page.goto(own.url + GAME)
        expect(running(page).get_by_text("Homework for Monday.")).to_be_visible()

        gone = own.url + "static/of-the-old-build.js"
        finish(page, PUT_IN_CACHE, gone)
        onlooker = page.context.new_page()
        own.is_down = False
        onlooker.goto(own.url.replace("maths/", "other"))  # On the host, but not of the site.
        page.close()
        lab.close()
        until(lambda: not finish(onlooker, "async url => !!(await caches.match(url))", gone))
