"""What only a browser shows about the table: where things are drawn, and what sliders end on."""

import re

from gamecore.ui.games import art
from gamecore.ui.games.chipsy_king import board
from gamecore.ui.games.high_noon.picture import TOWER
from tests.browser.expecting import expect
from tests.browser.harness import PATIENCE_MS
from tests.browser.installed import APP, Server, follow_link
from tests.browser.tables import IMPORTS, TURNS, Mouse, TablePage

WIDE_TABLET = {"viewport": {"width": 1080, "height": 740}}
TOWERS = """([canvas, colour, width]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const wanted = colour.match(/\\w\\w/g).map((hex) => parseInt(hex, 16));
    const halves = [[], []];
    for (let at = 0; at < data.length / 4; at++) {
        if (wanted.some((value, part) => data[4 * at + part] !== value)) continue;
        const spot = [at % canvas.width, Math.floor(at / canvas.width)];
        halves[+(spot[0] > canvas.width / 2)].push(spot.map((n) => (n * width) / canvas.width));
    }
    return halves.map((spots) => [0, 1].map((axis) =>
        spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length));
}"""
CLASHES = """chart => {
    const labels = [...chart.querySelectorAll("text")].map((label) =>
        [label.textContent, label.getBoundingClientRect()]);
    return labels.flatMap(([words, a], at) => labels.slice(0, at)
        .filter(([, b]) => a.left < b.right + 2 && b.left < a.right + 2
            && Math.abs(a.top + a.bottom - b.top - b.bottom) / 2 < 0.7 * a.height)
        .map(([other]) => other + words));
}"""


def expect_the_game_on_the_first_screen(page):
    root = page.locator(".gc-table[data-ready]:visible")
    root.wait_for(timeout=PATIENCE_MS)
    rules = root.get_by_role("button", name="How to play")
    for part in (rules, root.locator("canvas").first, root.locator(".gc-move:visible").first):
        expect(part).to_be_in_viewport(ratio=1)
    rules.click()
    expect(root.get_by_role("heading", name="Our rulings")).to_be_visible()


def test_a_card_opens_on_its_game_in_jupyterlab(open_notebook):
    notebook = open_notebook("start_here.ipynb", WIDE_TABLET)
    page = notebook.page
    expect(page.locator(".gc-games")).to_have_css("display", "grid")
    for game in TURNS:
        notebook.open("start_here.ipynb")
        page.locator(f'a[href*="play/{game}"] img').click()
        page.locator(".jp-mod-current.lm-TabBar-tab", has_text=game).wait_for()
        notebook.wait_until_idle()
        notebook.command("notebook:run-all-cells")
        expect_the_game_on_the_first_screen(page)


def test_a_card_opens_on_its_game_in_the_app(browser, tmp_path):
    with (
        Server.running([*APP, "class"], tmp_path) as app,
        browser.new_context(**WIDE_TABLET) as context,
    ):
        page = context.new_page()
        for game in TURNS:
            page.goto(app.link, timeout=PATIENCE_MS)
            page.wait_for_function("() => document.querySelector('.gc-cards img')?.naturalWidth")
            follow_link(page, f"play/{game}.ipynb")
            expect_the_game_on_the_first_screen(page)


def test_a_drag_through_the_drawn_tower_and_a_jump_of_the_distance(open_notebook, lab):
    game = "play(high_noon.Rules(), seats=['Ada', 'Ben'], seed=14)"
    notebook = open_notebook(lab.scratch(IMPORTS + game)).run_all()
    table, mouse = TablePage(notebook), notebook.page.mouse
    hit = table.root.locator(".gc-meter b").first
    table.scroll_into_view()
    table.wait_for_picture()

    before = table.pixels()
    notebook.slider("Aim").press("End")
    expect(hit).to_have_text("<0.1%")
    table.wait_for_picture(unlike=before)
    die, tower = notebook.page.evaluate(TOWERS, [table.canvas.element_handle(), TOWER, art.WIDTH])
    mouse.move(*table.spot(die))
    mouse.down()
    mouse.move(*table.spot(art.between(die, tower, 1.25)), steps=4)
    expect(hit).to_have_text("63.6%")
    expect(notebook.slider("Aim")).to_have_attribute("aria-valuenow", "0.0")
    table.move(mouse.up)
    expect(table.status).to_contain_text("Ada hit Ben,")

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
    x, y = (length * box["width"] / board.SIDE for length in board.centre("h1"))
    Mouse(notebook.page).tap((box["x"] + x, box["y"] + y))
    expect(table.root.locator(".gc-painter")).to_contain_text("not on h1")
    table.wait_for_picture(unlike=before)
