"""Chromium without functions that Safari 16.0 lacks."""

from types import SimpleNamespace

from tests.browser.expecting import expect
from tests.browser.harness import PATIENCE_MS, TABLET
from tests.browser.installed import APP, GAME, Server
from tests.browser.tables import IMPORTS, Finger, TablePage, run_for_it_turn

OLD_SAFARI = """
for (const name of `AbortSignal.any Promise.withResolvers Promise.try Object.groupBy Map.groupBy
    URL.canParse URL.parse Array.fromAsync Set.prototype.union Set.prototype.intersection
    Set.prototype.difference String.prototype.isWellFormed Element.prototype.checkVisibility
    Element.prototype.moveBefore Element.prototype.setHTMLUnsafe HTMLElement.prototype.showPopover
    window.requestIdleCallback window.cancelIdleCallback window.Iterator window.OffscreenCanvas
    window.scheduler`.split(/\\s+/)) {
    const path = name.split("."), last = path.pop();
    delete path.reduce((owner, key) => owner[key], window)[last];
}
// A widget's module races its first view. Here it loses.
window.Blob = class extends Blob {
    constructor(parts, options) {
        const wait = "await new Promise((done) => setTimeout(done, 1500));";
        super(options?.type === "text/javascript" ? [wait, ...parts] : parts, options);
    }
};"""
PICKER = """
from gamecore.drawing.markup import tag
from gamecore.ui.figures.square_picker import picked_square
from gamecore.ui.figures.view import redrawn

@redrawn
def picker(view):
    picked = tag("p", "Picked ", picked_square(view, "d4"), class_="gc-advice")
    return tag("p", "Square", data_tap="b7"), picked

picker()
"""


def roll_by_touch(page):
    table = TablePage(SimpleNamespace(page=page))
    table.scroll_into_view()
    table.wait_for_picture()
    table.play(run_for_it_turn(Finger(page)), moves=2)


def test_in_jupyterlab_our_widgets_work_also_after_a_reload(open_notebook, lab):
    path = lab.scratch(IMPORTS + "play(run_for_it.Rules())", PICKER)
    notebook = open_notebook(path, TABLET, lambda page: page.add_init_script(OLD_SAFARI))
    notebook.run_all()
    roll_by_touch(notebook.page)
    notebook.reload()
    notebook.wait_for_panels()
    roll_by_touch(notebook.page)
    notebook.page.locator("[data-tap]").tap()
    expect(notebook.page.locator(".gc-advice")).to_have_text("Picked b7")


def test_in_the_app_a_game_is_played_and_the_box_for_tables_is_there(browser, tmp_path):
    with (
        Server.running(APP, tmp_path) as app,
        browser.new_context(**TABLET) as context,
    ):
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(OLD_SAFARI)
        page = context.new_page()
        for path in ("teacher/real_data.ipynb", GAME):
            page.goto(f"{app.url}/voila/render/{path}?token={app.token}")
            page.locator(".gc-root[data-ready]").nth(1).wait_for()
            expect(page.locator(".gc-root:not([data-ready])")).to_have_count(0)
            expect(page.locator(".jupyter-widgets-error-widget")).to_have_count(0)
            expect(page.locator("canvas" if path == GAME else "textarea").first).to_be_attached()
        roll_by_touch(page)
