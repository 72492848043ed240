"""On the site, code and work outlast an endless loop, a neighbour, an outage and a bad store."""

import json
import re
from pathlib import Path

import nbformat
import pytest

from gamecore.classroom.notebooks import SHIPPED
from tests.browser.expecting import expect
from tests.browser.harness import LAPTOP, PANEL, PATIENCE_MS, PLAIN_HOST, finish, run_command
from tests.browser.installed import follow_link, roll_once, until
from tests.browser.static import Site
from tests.browser.test_lessons import go_on, predict, step
from tests.browser.test_site import GAME, IS_CACHED, LESSON, alone, last_roll, running, visit  # noqa: F401

LAB = "lite/lab/index.html?path=python/1_roll_loop_count.ipynb"
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True}
SCOPES = "async () => (await navigator.serviceWorker.getRegistrations()).map(each => each.scope)"
BROKEN = "indexedDB.open = null"  # Not in the worker, which may not use it.
# The page would give it 15 seconds.
NEVER_ANSWERS = """indexedDB.open = () => ({});
const { setTimeout: later } = window;
window.setTimeout = (then, ms, why, ...more) =>
    later(then, /storage does not answer/.test(why?.message) ? 1000 : ms, why, ...more);"""
FORBIDDEN = """for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
    Object.defineProperty(window, name, {
        configurable: true,
        get() { throw new DOMException("Access is denied.", "SecurityError"); },
    });
}
navigator.serviceWorker.register = () => Promise.reject(new Error("Access is denied."));"""


@pytest.fixture
def page(browser):
    with browser.new_context(**LAPTOP) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def idle(page):
    page.wait_for_function(
        f"""() => {PANEL}?.sessionContext?.session?.kernel?.status === "idle"
            && !document.querySelector("#jupyterlab-splash")""",
        polling=100,
    )
    return page


def write(page, code):
    """In a new cell, whose output is returned."""
    run_command(page, "notebook:insert-cell-below")
    run_command(page, "notebook:enter-edit-mode")
    cell = page.locator(".jp-Cell.jp-mod-active")
    expect(cell.get_by_role("textbox")).to_be_focused()
    page.keyboard.insert_text(code)
    return cell.locator(".jp-OutputArea")


def run(page, code):
    output = write(page, code)
    page.keyboard.press("Control+Enter")
    return output


def stored(page):
    read = f"jupyterapp.serviceManager.contents.get({PANEL}.context.path, {{content: true}})"
    return finish(page, f"async () => JSON.stringify((await {read}).content)")


def run_the_notebook_and_complete_a_name(page):
    def words(found):
        return "".join("".join(each.get("text") or each["data"]["text/plain"]) for each in found)

    run_command(page, "notebook:run-all-cells")
    outputs = page.evaluate(
        f"() => {PANEL}.model.toJSON().cells.flatMap(cell => cell.outputs ?? [])"
    )
    saved = nbformat.read(next(SHIPPED.glob("python/1_*")), as_version=4)
    assert words(outputs) == words(each for cell in saved.cells for each in cell.get("outputs", ()))
    asked = "requestComplete({code: 'run_for_it.Rules().tar', cursor_pos: 22})"
    reply = finish(page, f"() => {PANEL}.sessionContext.session.kernel.{asked}")
    assert reply["content"]["matches"] == ["target"]


def play_and_be_known_on_the_front_page(page, address):
    run(page, "from gamecore.ui import play; play(run_for_it.Rules())")
    roll_once(page)
    with page.context.new_page() as front:
        front.goto(address)
        expect(front.locator("#welcome")).to_contain_text(page.locator("#whose p").inner_text())
        expect(front.locator("#welcome")).to_contain_text("Your games are kept too")


def test_the_lab_runs_a_notebook_stops_endless_loops_and_loses_no_code_on_plain_http(
    visit,  # noqa: F811
    site,
):
    plain = site.url.replace("127.0.0.1", PLAIN_HOST)
    follow_link(page := visit(plain, LAPTOP), "path=python/1_")
    run_the_notebook_and_complete_a_name(idle(alone(page)))
    play_and_be_known_on_the_front_page(page, plain)
    run_command(page, "notebook:clear-all-cell-outputs")

    stop = page.get_by_role("button", name="Interrupt the kernel")
    output = run(page, "n = 0; print('began')\nwhile True: n += 1")
    expect(output).to_contain_text("began")
    assert "while True: n += 1" in stored(page)
    stop.click()
    expect(output).to_contain_text("KeyboardInterrupt")
    expect(run(page, "n > 0")).to_contain_text("True")
    expect(page.locator("#notices")).to_contain_text("Download what you want to keep")
    page.get_by_role("button", name="Close", exact=True).click()

    expect(run(page, "for i in range(5000): print(i)")).to_contain_text("4998\n4999")
    bar = "for i in range(2000): print('\\r' + '=' * 40, end='')\n'fin' + 'ished'"
    expect(run(page, bar)).to_contain_text("finished")
    for shown in ("print('again')", "display(n)"):
        run(page, f"while True: {shown}")
        outputs = f"JSON.stringify({PANEL}.content.activeCell.model.toJSON().outputs)"
        page.wait_for_function(f"() => /showed too much.*KeyboardInterrupt/.test({outputs})")
        idle(page).get_by_role("button", name="Close", exact=True).click()

    expect(run(page, "import itertools; print('deaf'); sum(itertools.count())")).to_contain_text(
        "deaf"
    )
    stop.click()
    expect(page.locator("#notices")).to_contain_text("Python was started again")
    expect(run(idle(page), "6 * 7")).to_contain_text("42")

    write(page, "never_run = 1")
    until(lambda: "never_run" in stored(page))
    page.set_viewport_size(PHONE["viewport"])
    page.reload()
    code = idle(page).evaluate(f"() => {PANEL}.model.toString()")
    assert all(each in code for each in ("n += 1", "itertools.count", "never_run"))
    expect(page.locator("#filebrowser")).to_be_hidden()


def test_two_sites_on_a_host_keep_apart_and_one_opens_its_lab_first_in_an_outage(
    page, site, tmp_path
):
    with Site.serving(tmp_path) as host:
        host.folder.parent.mkdir()
        for folder in (host.folder, host.folder.with_name("7b")):
            folder.symlink_to(site.folder)
        ours, theirs = host.url, host.url.replace("maths", "7b")
        page.goto(ours + GAME)
        roll_once(running(page))
        roll = last_roll(page)
        until(lambda: finish(page, IS_CACHED))
        page.goto(theirs)
        until(lambda: finish(page, IS_CACHED))
        expect(page.locator("#welcome")).to_be_empty()
        page.goto(theirs + LAB)
        expect(run(idle(alone(page)), "theirs = 7; theirs * 6")).to_contain_text("42")
        assert len(finish(page, SCOPES)) == 4

        host.is_overloaded = True
        page.goto(ours + GAME)
        assert last_roll(running(page)) == roll
        host.is_down = True
        page.goto(ours + LAB)
        assert "theirs = 7" not in stored(idle(alone(page)))
        expect(run(page, "import os; os.listdir()")).to_contain_text("3_write_a_bot.ipynb")
        page.goto(theirs + LAB)
        assert "theirs = 7" in stored(idle(page))
        assert len(finish(page, SCOPES)) == 4


def play_without_a_store(page, site, store):
    page.add_init_script(store)
    page.goto(site.url + GAME)
    page.locator("body[data-running]").wait_for()
    expect(page.locator("#warnings")).to_contain_text("cannot keep your work")
    roll_once(page)


def test_where_the_store_is_broken_the_front_page_says_so_too(page, site):
    play_without_a_store(page, site, BROKEN)
    page.goto(site.url)
    expect(page.locator("#warnings")).to_contain_text("cannot keep your work")


@pytest.mark.parametrize("store", [NEVER_ANSWERS, FORBIDDEN], ids=["blocked", "forbidden"])
def test_without_a_store_the_pupil_is_told_and_can_play_and_code(page, site, store):
    play_without_a_store(page, site, store)
    page.goto(site.url + LAB.replace("python/", "de/python/"))
    expect(run(idle(page), "mine = 6 * 7; mine")).to_contain_text("42")
    expect(page.locator("#notices")).to_contain_text("kann deine Arbeit nicht speichern")
    with page.expect_download() as started:
        page.get_by_role("button", name="Dieses Notebook herunterladen").click()
    cells = json.loads(Path(started.value.path()).read_bytes())["cells"]
    assert "mine = 6 * 7; mine" in [cell["source"] for cell in cells]


def fail_to_write_for_two_steps(page):
    page.evaluate("""() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (entry) {
            put.call(this, entry);
            this.transaction.abort();  // As a browser does when its quota is used up.
        };
    }""")
    predict(page)
    expect(page.locator("#warnings")).to_contain_text("cannot save your work just now")
    go_on(page, 2)
    step(page, 3)
    page.evaluate("() => void (IDBObjectStore.prototype.put = put)")
    expect(page.locator("#warnings")).to_be_empty()


def crash(page, code):
    page.evaluate(
        """(code) => {
            const { kernels } = jupyterapp.serviceManager;
            const [model] = kernels.running();
            kernels.connectTo({ model }).requestExecute({ code });
        }""",
        code,
    )
    notice = page.locator("#warnings p")
    expect(notice).to_have_text(re.compile("^Python has stopped. Reload.*RuntimeError"))
    expect(notice).to_be_in_viewport()


def test_a_pupil_is_told_of_a_failed_write_a_crash_and_a_failed_read_and_loses_nothing(page, site):
    everything = "async () => JSON.stringify(await readAll(ROOT))"
    page.add_init_script("""navigator.storage.persist = async () => false;
        if (location.search) IDBObjectStore.prototype.getAll = null;""")
    page.goto(site.url + LESSON)
    fail_to_write_for_two_steps(running(alone(page)))
    expect(page.locator("#reminder")).to_be_visible()

    crash(page, "import os; os.abort()")  # In a task.
    page.reload()
    step(running(page), 3)
    crash(page, "import os, pyodide.ffi.wrappers as js; js.set_timeout(os.abort, 0)")  # In a call.

    page.goto(site.url)  # It starts no Python, so nothing more is written.
    expect(page.locator("#welcome")).to_contain_text("at step 3")
    before = finish(page, everything)
    page.goto(f"{site.url}{GAME}?dice=8")
    expect(page.locator("#warnings")).to_contain_text("cannot keep", timeout=PATIENCE_MS)
    roll_once(page)
    page.goto(site.url)
    assert finish(page, everything) == before
