"""What only a browser shows about the table: where things are drawn, and what sliders end on."""

import re

from gamecore.ui.games.chipsy_king import board
from tests.browser.expecting import expect
from tests.browser.harness import PATIENCE_MS, TABLET
from tests.browser.installed import APP, Server, follow_link
from tests.browser.tables import IMPORTS, TURNS, Mouse, TablePage

WIDE_TABLET = {"viewport": {"width": 1080, "height": 740}}
COUNT_NOTES = """window.notes = 0;
window.OscillatorNode = class extends OscillatorNode {
    start(when) {
        notes += this.context.state === "running";
        super.start(when);
    }
};"""
CLASHES = """chart => {
    const labels = [...chart.querySelectorAll("text")].map((label) =>
        [label.textContent, label.getBoundingClientRect()]);
    return labels.flatMap(([words, a], at) => labels.slice(0, at)
        .filter(([, b]) => a.left < b.right + 2 && b.left < a.right + 2
            && Math.abs(a.top + a.bottom - b.top - b.bottom) / 2 < 0.7 * a.height)
        .map(([other]) => other + words));
}"""


def expect_the_game_on_the_first_screen(page, share=0):
    """Across and upright, before the first move and after it."""
    root = page.locator(".gc-table[data-ready]:visible")
    root.wait_for(timeout=PATIENCE_MS)
    canvas, move = root.locator("canvas").first, root.locator(".gc-move:visible:enabled").first
    parts = canvas, move, *map(root.locator, (".gc-home a", ".gc-name", ".gc-prospects"))
    expect(canvas).to_be_in_viewport(ratio=1)
    assert (
        canvas.evaluate("c => c.clientWidth * c.clientHeight / innerWidth / innerHeight") >= share
    )
    for screen in (TABLET, WIDE_TABLET):
        for part in parts:
            expect(part).to_be_in_viewport(ratio=0.99)
        page.set_viewport_size(screen["viewport"])
        root.evaluate("root => root.closest('.jp-NotebookPanel') && root.scrollIntoView()")


def play_and_go_home(page):
    root = page.locator(".gc-table:visible")
    root.get_by_role("button", name="With friends").click()
    expect(root).not_to_contain_text("Friends or a bot?")
    root.locator(".gc-move:visible").first.click()
    expect(root.get_by_role("button", name="Undo")).to_be_enabled()
    expect_the_game_on_the_first_screen(page)
    root.get_by_role("button", name="How to play").click()
    expect(root.get_by_role("heading", name="Our rulings")).to_be_visible()
    root.get_by_role("link", name="All games").click()
    expect(page.locator(".gc-games")).to_be_visible()


def test_a_card_opens_on_its_game_in_jupyterlab(open_notebook):
    notebook = open_notebook("start_here.ipynb", WIDE_TABLET)
    page = notebook.page
    expect(page.locator(".gc-games")).to_have_css("display", "grid")
    for game in TURNS:
        page.locator(f'a[href*="play/{game}"] img').click()
        page.locator(".jp-mod-current.lm-TabBar-tab", has_text=game).wait_for()
        notebook.wait_until_idle()
        notebook.command("notebook:run-all-cells")
        notebook.wait_for_panels()
        expect_the_game_on_the_first_screen(page)
        for answer in ("Not you?", "Continue as") if game == "high_noon" else ():
            page.locator(".gc-table:visible").get_by_role("button", name=answer).click()
        play_and_go_home(page)


def test_a_card_opens_on_its_game_in_the_app(browser, tmp_path):
    with (
        Server.running([*APP, "class"], tmp_path) as app,
        browser.new_context(**WIDE_TABLET) as context,
    ):
        page = context.new_page()
        page.goto(app.link, timeout=PATIENCE_MS)
        for game in TURNS:
            page.wait_for_function("() => document.querySelector('.gc-cards img')?.naturalWidth")
            follow_link(page, f"play/{game}.ipynb")
            expect_the_game_on_the_first_screen(page, share=0.42)
            play_and_go_home(page)


def test_a_pull_is_heard_once_sound_is_on_and_the_distance_jumps(open_notebook, lab):
    game = "play(high_noon.Rules(), seats=['Ada', 'Ben'], seed=14)"
    notebook = open_notebook(
        lab.scratch(IMPORTS + game), prepare=lambda page: page.add_init_script(COUNT_NOTES)
    )
    table, page = TablePage(notebook.run_all()), notebook.page
    mouse, hit = page.mouse, table.root.locator(".gc-prospects b").first
    table.scroll_into_view()
    table.wait_for_picture()
    table.button("Show the working").press("Enter")

    for sound in (False, True):
        table.root.get_by_label("Sound").set_checked(sound)
        before = table.pixels()
        notebook.slider("Aim").press("End")
        expect(hit).to_have_text("almost no chance <0.1%")
        table.wait_for_picture(unlike=before)
        table.scroll_into_view()
        x, y = table.grip()
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + 160, y, steps=4)
        expect(hit).to_have_text("about 5 in 8 63.6%")
        expect(notebook.slider("Aim")).to_have_attribute("aria-valuenow", "0.0")
        table.move(mouse.up)
        expect(table.status).to_contain_text("Ada hit Ben,")
        assert (page.evaluate("notes") > 0) == sound
        table.button("Undo").click()

    distance = notebook.slider("Tower distance")
    track = distance.locator("xpath=ancestor::*[contains(@class, 'noUi-base')]").bounding_box()
    mouse.click(track["x"] + track["width"] * (120 - 10) / (150 - 10), track["y"] + 2)
    expect(table.canvas).to_have_accessible_name(re.compile(r"towers 1\d\d cm apart"))
    cm = float(distance.get_attribute("aria-valuenow"))  # A pixel is about a centimetre.
    strength = round(2.5 * cm) / 2
    # A move of Aim goes round after all that the page may have sent back about Strength.
    notebook.slider("Aim").press("ArrowRight")
    expect(table.root.locator(".gc-odds")).to_contain_text(f"Aim 0.5°, strength {strength:g} cm")
    expect(notebook.slider("Strength")).to_have_attribute("aria-valuenow", f"{strength:.1f}")


def test_a_lab_keeps_its_labels_apart_and_its_painter_answers_on_the_board(open_notebook, lab):
    cells = (
        IMPORTS + "from gamecore.ui import lab\nlab(high_noon.Rules(discs=9), seed=1)",
        "play(chipsy_king.Rules(), seed=1)",
    )
    notebook = open_notebook(lab.scratch(*cells)).run_all()
    root = notebook.page.locator(".gc-lab")
    root.get_by_label("Question").select_option(index=1)
    notebook.button("Play 100 more").click()
    expect(root).to_contain_text("Played so far: 100.")
    expect(root.locator("svg")).to_contain_text("<0.1%")
    assert root.locator("svg").evaluate(CLASHES) == []

    table = TablePage(notebook)
    table.button("More options").click()
    table.canvas = table.root.locator(".gc-painter canvas")
    table.canvas.hover()
    table.wait_for_picture()
    before, box = table.pixels(), table.canvas.bounding_box()

    def spot(square):
        x, y = (length * box["width"] / board.SIDE for length in board.centre(square))
        return box["x"] + x, box["y"] + y

    painter, mouse = table.root.locator(".gc-painter"), notebook.page.mouse
    Mouse(notebook.page).tap(spot("h1"))
    expect(painter).to_contain_text("No chips in the corners")
    painter.get_by_role("button", name="Clear").press("Enter")
    table.wait_for_picture(unlike=before)
    table.canvas.hover()
    box = table.canvas.bounding_box()
    mouse.move(*spot("b2"))
    mouse.down()
    for corner in ("d2", "d4"):
        mouse.move(*spot(corner))
    mouse.up()
    expect(table.canvas).to_have_accessible_name("A board with chips on b2, c2, d2, d3, d4.")
