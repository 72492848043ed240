"""A teacher and three pupils go through a lesson in the app, and its server is killed half-way."""

import csv
import re
from contextlib import ExitStack, suppress

import psutil
import pytest

from gamecore.classroom import read_record
from gamecore.ui.lessons.loader import load
from tests.browser import crowd
from tests.browser.expecting import expect
from tests.browser.harness import LAPTOP, PATIENCE_MS, TABLET, accessibility_faults, free_port
from tests.browser.installed import APP, GAME, PAGES, Server, follow_link, roll_once
from tests.browser.test_faults import KEEP_SOCKETS
from tests.browser.test_lessons import answer, go_on, predict, step

RUDE = '<img src=x onerror="document.title=1"> $x^2$ =1+1'


@pytest.fixture
def start(tmp_path, needs_chromium):
    """Starts the live class, always on the same folder and port."""
    port = free_port()
    command = [*APP, "--live", "--ip", "localhost", "work"]
    with ExitStack() as servers:
        # Unseeded, since every seeded kernel would give its pupil the same sheet.
        yield lambda: servers.enter_context(
            Server.running(command, tmp_path, port=port, IPYTHONDIR=str(tmp_path / "unseeded"))
        )


@pytest.fixture
def device(browser):
    with ExitStack() as contexts:

        def open_one(address, screen=TABLET):
            context = contexts.enter_context(
                browser.new_context(**screen | {"device_scale_factor": 1})
            )
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(KEEP_SOCKETS)
            page = context.new_page()
            page.goto(address)
            return page

        yield open_one


def name_on(page):
    return page.locator(".gc-welcome b, .gc-name b").first.inner_text()


def press(page, name):
    page.get_by_role("button", name=name).locator("visible=true").first.press("Enter")


def kill_all(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):  # Its page may just have been left.
            process.kill()


def kill(app):
    """The server first, or it could tell the pages of their kernels, and start new ones."""
    kill_all([psutil.Process(app.process.pid), *app.kernels()])
    app.process.wait()


def downloaded(page, link):
    with page.expect_download() as started:
        link.click()
    return started.value.path()


def test_a_whole_lesson_with_a_teacher_three_pupils_and_a_killed_server(start, device, tmp_path):
    app, lesson = start(), load(7)
    at = {each.id: number for number, each in enumerate(lesson.steps, 1)}
    hers = device(app.teachers_link, LAPTOP)
    assert "key" not in hers.url
    with hers.expect_popup() as popup:
        hers.get_by_role("link", name="open the projector").click()
    projector = popup.value
    expect(projector.locator(".gc-join")).to_contain_text(app.token)
    expect(projector.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)

    pupils = [device(app.link) for _ in range(3)]
    names = [name_on(page) for page in pupils]
    expect(projector.get_by_text("3 pupils have joined.")).to_be_visible()
    for path in ("teacher/class_progress.ipynb", "teacher/class_results.ipynb"):
        assert pupils[0].request.get(f"{app.url}{PAGES}{path}").status == 404
    assert pupils[0].request.get(f"{app.url}/teach?key={app.token}").status == 404
    for page in pupils:
        follow_link(page, "lessons/7_")
        predict(page)
    expect(projector.get_by_text("Our prediction: 3 votes")).to_be_in_viewport()
    roll_once_in = step(pupils[0], at["play"]).locator(".gc-table[data-ready]")
    roll_once_in.get_by_role("button", name=re.compile(r"^\W*(Roll|Let .* play)$")).first.press(
        "Enter"
    )
    expect(roll_once_in.locator(".gc-log")).to_contain_text("rolled")
    first_roll = roll_once_in.locator(".gc-log li", has_text="rolled").last.inner_text()
    for page in pupils:
        go_on(page, at["play"])
        press(page, "Play 50 races")
        go_on(page, at["pool"])
        expect(page.get_by_text("Your teacher will open this step soon")).to_be_visible()
    expect(projector.get_by_text(re.compile("Together: .* of 150"))).to_be_in_viewport()
    expect(hers.get_by_role("row", name="held: pupils wait here")).to_contain_text(names[2])
    expect(projector.locator(".gc-stage")).not_to_contain_text("Exact chance")
    codes = [page.locator(".gc-code").text_content() for page in pupils]

    kill(app)
    for page in (*pupils, hers):
        expect(page.locator(".gc-silence:visible")).to_be_in_viewport()
    app = start()
    for page, name, code in zip(pupils, names, codes, strict=True):
        expect(page.locator(".gc-silence")).to_have_count(0, timeout=PATIENCE_MS)
        assert name_on(page) == name
        expect(page.locator(".gc-code")).to_have_text(code)
        expect(page.get_by_text("Your teacher will open this step soon")).to_be_in_viewport()
    expect(pupils[0].locator(".gc-log")).to_contain_text(first_roll)
    expect(projector.get_by_text(re.compile("Together: .* of 150"))).to_be_visible()

    hers.get_by_label("Hold the class before").select_option(
        label=f"{at['bot']}. Build your own bot"
    )
    hers.get_by_label("Show the truth").check()
    expect(projector.get_by_text("52.5%").first).to_be_visible()
    for page in pupils:
        step(page, at["reveal"]).get_by_role("button", name="Show the truth").press("Enter")
        for number in range(at["reveal"], at["bot"]):
            go_on(page, number)
        expect(page.get_by_text("Your teacher will open this step soon")).to_be_visible()
    press(hers, "Release")
    for presses, page in enumerate(pupils):
        slider = step(page, at["bot"]).get_by_role("slider", name="Usually bank at")
        for _ in range(presses):
            slider.press("ArrowRight")
        press(page, "Enter my bot")
        expect(page.get_by_text(f"it banks at {presses + 1}")).to_be_visible()
        go_on(page, at["bot"])
    expect(projector.locator(".gc-league li")).to_have_count(3)
    expect(projector.locator(".gc-league li").last).to_contain_text(names[0])

    question = lesson.questions[1]
    for page in pupils:
        for number in range(at["bot"] + 1, at[question.id]):
            go_on(page, number)
    for wrong in ("1/77", "1/78"):
        answer(step(pupils[1], at[question.id]), None, wrong)
        expect(pupils[1].locator(".gc-wrong")).to_be_visible()
    expect(hers.get_by_text(f"{names[1]}: question 2, 2 wrong tries")).to_be_visible()
    for page, text in zip(pupils, (RUDE, "We raced too seldom.", "Ask for more."), strict=True):
        for number in range(at[question.id], at["exit"]):
            go_on(page, number)
        page.get_by_label("In your own words").fill(text)
        go_on(page, at["exit"])
    expect(hers.get_by_role("row", name="Finished")).to_contain_text("3")
    expect(projector.locator(".gc-quote")).to_have_count(0)
    hers.locator(".gc-exit", has_text=RUDE).get_by_role("button", name="Show").click()
    expect(projector.locator(".gc-quote")).to_have_text([RUDE])
    assert "raced too seldom" not in pupils[0].content()
    for page in (hers, projector):
        assert accessibility_faults(page) == []

    press(hers, "Export to a spreadsheet")
    file = downloaded(hers, hers.get_by_role("link", name="Download the class’s results"))
    rows = csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines())
    assert {(row["name"], row["tries"]) for row in rows} == {(name, "50") for name in names}
    follow_link(pupils[2], "start_here.ipynb")
    expect(pupils[2].locator(".gc-welcome")).to_contain_text("✓ finished")
    assert app.complaints() == ""


def at_the_exit_question(app, device):
    """A pupil's page and the teacher's."""
    lesson = load(1)
    page = device(app.link_to(crowd.LESSON))
    hers = device(app.teachers_link, LAPTOP)
    predict(page)
    hers.get_by_label("Show the truth").check()
    for number in range(2, len(lesson.steps) - 1):
        go_on(page, number)
    return page, hers


def cut_connection(page):
    """The socket stays open, as it does when the Wi-Fi drops, and Python hears nothing."""
    page.evaluate("() => sockets.forEach(socket => { socket.send = () => {}; })")
    page.route("**/api/kernels/*", lambda route: route.abort())  # Or it would soon reload.


def type_on_a_cut_connection_and_lose_the_server(page, hers, app, start):
    """Returns the new server, what was typed, and the file that the warning gave."""
    option = page.locator(".gc-question").get_by_role("radio").nth(1)
    box = page.get_by_label("In your own words")
    box.fill("Heard")
    expect(hers.locator(".gc-exit")).to_contain_text("Heard")

    cut_connection(page)
    warning, typed = page.locator(".gc-silence"), "Heard"
    box.press("End")
    while not warning.is_visible():
        box.press_sequentially(" é%", delay=100)
        typed += " é%"
        assert len(typed) < 200, "No warning came while the pupil went on typing"
    expect(warning).to_be_in_viewport(ratio=1)
    option.press("Space")
    assert "eload" not in warning.inner_text()
    kill(app)
    file = downloaded(page, warning.get_by_role("link", name="Download my answers"))
    written = read_record(file).written
    assert (written["exit"].answer, written["draft.samples"].answer) == (typed, "b")

    page.unroute_all()
    app = start()
    expect(page.locator(".gc-silence")).to_have_count(0, timeout=PATIENCE_MS)
    expect(box).to_have_value(typed)
    expect(option).to_be_checked()
    expect(hers.locator(".gc-exit")).to_contain_text(typed, timeout=PATIENCE_MS)
    return app, typed, file


def go_on_elsewhere(elsewhere, code, typed, file):
    elsewhere.get_by_role("link", name="Not you?").tap()
    elsewhere.get_by_label("personal code").fill(code)
    elsewhere.get_by_role("button", name="Sign in").tap()
    expect(elsewhere.get_by_label("In your own words")).to_have_value(typed, timeout=PATIENCE_MS)
    with elsewhere.expect_file_chooser() as chooser:
        elsewhere.get_by_role("button", name="Load my file").click()
    chooser.value.set_files(file)
    expect(elsewhere.get_by_text("Your file is loaded.")).to_be_visible()


def let_a_cut_off_tab_follow_newer_text_until_a_break(page, hers):
    other = page.context.new_page()
    other.goto(page.url)
    box, other_box = (tab.get_by_label("In your own words") for tab in (page, other))
    expect(other.locator(".gc-shut[data-ready]").filter(has=other_box)).to_be_visible()
    cut_connection(page)
    box.fill("Older")
    download = page.locator(".gc-silence").get_by_role("link", name="Download my answers")
    expect(download).to_be_visible()
    other_box.fill("Newer")
    expect(hers.locator(".gc-exit")).to_contain_text("Newer")
    file = downloaded(page, download)
    assert read_record(file).written["exit"].answer == "Newer"

    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 11 * 60_000; }")
    expect(download).to_be_hidden()
    expect(box).to_be_hidden()
    expect(page.locator(".gc-silence")).to_be_visible()


def test_text_typed_on_a_cut_connection_is_never_lost_nor_offered_to_the_next_pupil(start, device):
    app = start()
    page, hers = at_the_exit_question(app, device)
    app, typed, file = type_on_a_cut_connection_and_lose_the_server(page, hers, app, start)
    code = page.locator(".gc-own-code code").first.text_content()
    with device(app.link_to(crowd.LESSON)) as elsewhere:
        go_on_elsewhere(elsewhere, code, typed, file)
    let_a_cut_off_tab_follow_newer_text_until_a_break(page, hers)


def test_a_game_outlives_a_reload_back_and_a_lost_kernel_and_the_tablet_is_handed_on(start, device):
    app = start()
    page = device(app.link)
    first, code = name_on(page), page.locator(".gc-own-code code").inner_text()
    follow_link(page, GAME)
    roll_once(page)
    log = page.locator(".gc-table .gc-log")
    roll = log.locator("li", has_text="rolled").last.inner_text()

    def lose_the_kernel():
        kill_all(app.kernels())
        page.locator(".gc-status").click()

    def go_away_and_back():
        follow_link(page, "start_here.ipynb")
        expect(page.locator(".gc-welcome")).to_contain_text("Your games are kept")
        page.go_back()

    for upset in (page.reload, go_away_and_back, lose_the_kernel):
        page.locator(".gc-table[data-ready]").evaluate("table => table.dataset.old = ''")
        upset()
        expect(page.locator(".gc-table[data-ready]:not([data-old])")).to_be_visible(
            timeout=PATIENCE_MS
        )
        expect(log).to_contain_text(roll)

    page.goto(app.link)
    page.get_by_role("link", name="Not you?").tap()
    page.get_by_role("button", name="I am new").tap()
    assert name_on(page) != first
    follow_link(page, GAME)
    expect(log).to_contain_text("First to play")
    expect(log).not_to_contain_text("rolled")
    page.get_by_role("link", name="Not you?").tap()
    page.get_by_label("personal code").fill(code)
    assert first not in page.content()
    page.get_by_role("button", name="Sign in").tap()
    expect(log).to_contain_text(roll, timeout=PATIENCE_MS)


def test_in_jupyterlab_a_game_outlives_a_reload_before_any_save_and_a_restart(open_notebook):
    notebook = open_notebook(GAME).run_all()
    page, log = notebook.page, notebook.page.locator(".gc-table .gc-log")
    roll_once(page)
    roll = log.locator("li", has_text="rolled").last.inner_text()
    page.once("dialog", lambda dialog: dialog.accept())
    for upset in (page.reload, notebook.restart_kernel):
        page.locator(".gc-table").evaluate("table => table.dataset.old = ''")
        upset()
        notebook.wait_until_idle()
        notebook.run_all()
        expect(page.locator(".gc-table:not([data-old]) .gc-log")).to_contain_text(roll)
