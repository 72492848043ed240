"""On the site, whose work is whose: at a shared device, in the lab and on the teacher's page."""

import json
import re
from pathlib import Path

import pytest

from tests.browser.expecting import expect
from tests.browser.harness import LAPTOP, PATIENCE_MS, finish
from tests.browser.installed import until
from tests.browser.test_lessons import predict, step
from tests.browser.test_site import GAME, LESSON, alone, running
from tests.browser.test_site_mishaps import LAB, idle, run, stored

RELEASED = json.loads(Path(__file__).with_name("released_store.json").read_bytes())
CLASS_PAGE = "teacher/class_progress.html"
SOMEONE_NEW = re.compile("I am (someone else|new)")
# It keeps its connection, as a tab of that site would.
AS_RELEASED = """async ({ pieces, files }) => {
    const fill = async (name, store, options, put) => {
        const opening = indexedDB.open(name, 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore(store, options);
        const writing = (await outcome(opening)).transaction(store, "readwrite");
        put(writing.objectStore(store));
        await new Promise((resolve) => (writing.oncomplete = resolve));
        return opening.result;
    };
    const bytes = (text) => Uint8Array.from(atob(text), (each) => each.charCodeAt());
    await fill(`gamecore ${ROOT.pathname}`, "pieces", { keyPath: "name" }, (store) =>
        pieces.forEach((piece) => store.put({ ...piece, content: bytes(piece.content) })));
    (await fill(`JupyterLite Storage - ${ROOT.pathname}lite/`, "files", {}, (store) =>
        Object.entries(files).forEach(([path, file]) => store.put(file, path)))).close();
}"""
NAMES = "async () => (await readAll(ROOT)).map(({ name }) => name)"
LABS = "async () => (await indexedDB.databases()).filter(({ name }) => /Lite/.test(name)).length"


@pytest.fixture
def tab(browser, site):
    """Opens one more page of the site in the same browser."""
    with browser.new_context(**LAPTOP) as context:
        context.set_default_timeout(PATIENCE_MS)

        def open_tab(path=""):
            (page := context.new_page()).goto(site.url + path)
            return page

        yield open_tab


def press(page, name):
    page.get_by_role("button", name=name).first.press("Enter")


def sign_in(page, code):
    page.get_by_label("I have a personal code").first.fill(code)
    page.get_by_label("I have a personal code").first.press("Enter")


def let_a_break_pass(lab):
    """Two key presses, each as if six minutes before the last."""
    seen = "async () => (await read(ROOT, [SEAT]))[0].row.seen"
    lab.evaluate("() => void (window.now = Date.now)")
    for minutes in (6, 12):
        before = finish(lab, seen)
        lab.evaluate("ms => void (Date.now = () => now() - ms)", 60_000 * minutes)
        lab.keyboard.press("Shift")
        until(lambda before=before: finish(lab, seen) < before - 60)
    lab.evaluate("() => void (Date.now = now)")


def test_a_released_store_is_taken_in_and_each_pupil_has_their_own_lab(tab, site):
    front = tab()
    finish(front, AS_RELEASED, RELEASED)
    lab = tab(LAB)
    press(lab, "Continue as Ruby Badger")
    code = re.search(r"\b\w{3}-\w{4}\b", lab.locator(".gc-who", has_text="alone").inner_text())[0]
    press(lab, "Others use it")
    assert "written_before" in stored(idle(lab))
    expect(lab.locator("#whose")).to_contain_text("You are Ruby Badger.")
    expect(front.locator("#welcome")).to_contain_text("at step 10, 1 question right")
    assert not {*finish(front, NAMES)} & {piece["name"] for piece in RELEASED["pieces"]}

    expect(run(lab, "hers = 41; hers")).to_contain_text("41")
    let_a_break_pass(lab)
    expect(lab.locator("#main")).to_be_hidden()
    expect(front.locator("#welcome")).to_have_text(re.compile("^Welcome back"))
    with lab.expect_popup() as opened:
        press(lab, "Sign in")
    expect(running(door := opened.value).locator(".gc-who")).not_to_contain_text("Ruby")
    sign_in(door, code)
    expect(lab.locator("#main")).to_be_visible()
    expect(run(lab, "hers + 1")).to_contain_text("42")

    page = running(tab(GAME))
    press(page, "Not you?")
    press(page, "I am Golden Gecko")
    expect(lab.get_by_text("hers = 41")).to_be_hidden()
    expect(page.locator(".gc-log")).to_contain_text("rolled 1, 1, 1, 5, 5, 6")
    lab.bring_to_front()
    assert not re.search("written_before|hers = 41", stored(idle(alone(lab))))
    press(lab, "Not you?")
    sign_in(lab, code)
    assert "hers = 41" in stored(idle(lab))
    lab.close()

    page.goto(site.url + CLASS_PAGE)
    expect(running(page).locator(".gc-places")).to_contain_text(re.compile("Ruby.*Golden", re.S))
    assert finish(front, LABS) == 2
    delete(page, "Everybody who is in no class")
    until(lambda: finish(front, LABS) == 0)


def delete(page, what):
    press(page, "Classes, and what is stored")
    page.get_by_label("Delete", exact=True).select_option(label=what)
    press(page, "Delete with all its work")
    press(page, "Yes, delete for good")


def test_a_card_leads_a_file_to_its_row_and_a_late_write_leaves_a_class_deleted(tab, site):
    hers = running(tab(CLASS_PAGE))
    hers.get_by_label("Name of this class").fill("7a")
    press(hers, "Name it")
    press(hers, "Pupils, labels and personal codes")
    press(hers, "Paste a class list")
    hers.get_by_label("One pupil on each line").fill("Ada\nBen")
    press(hers, "Add these pupils")
    code = hers.locator("tr", has_text="Ben").locator("code").text_content()

    page = tab(LESSON)
    sign_in(page, code.upper())
    predict(running(page))
    step(page, 2)
    with page.expect_download() as started:
        page.locator("a.gc-answers").first.press("Enter")
    press(page, "Not you?")
    press(page, SOMEONE_NEW)
    step(alone(page), 1)

    hers.locator("input[type=file]").set_input_files(started.value.path())
    press(hers, "Markbook")
    rows = hers.locator("table", has_text="First steps 5 (of 6)").locator("tr:has(td)")
    expect(rows).to_have_text([re.compile("Ada.*–$"), re.compile("Ben.*0$")])

    # This tab hears nothing of the others, as if it had been asleep.
    page.add_init_script(
        "Object.defineProperty(BroadcastChannel.prototype, 'onmessage', {set() {}})"
    )
    page.goto(site.url + CLASS_PAGE)
    press(running(page), "Classes, and what is stored")
    everything = "async () => JSON.stringify((await readAll(ROOT)).map(({ row }) => row))"
    delete(hers, "7a")
    until(lambda: not re.search('"(7a|Ada|Ben)"|handed', finish(hers, everything)))
    page.get_by_label("Name", exact=True).fill("7z")
    press(page, "Rename")
    expect(page.get_by_label("Class", exact=True)).to_contain_text("Class begun")
    expect(page.locator(".gc-places")).to_be_hidden()
    assert not re.search('"(7a|7z|Ada|Ben)"', finish(hers, everything))
