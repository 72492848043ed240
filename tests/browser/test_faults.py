"""After each mishap the game is there as it was, or the page says what to press."""

from tests.browser.expecting import expect
from tests.browser.tables import IMPORTS, Mouse, TablePage, high_noon_turn

HOT_SEAT = "seats=['Ada', 'Ben'], seed=1, first=0"
RUN_FOR_IT = IMPORTS + f"table = play(run_for_it.Rules(), {HOT_SEAT})\ntable"
HIGH_NOON = IMPORTS + f"play(high_noon.Rules(), {HOT_SEAT})"
KEEP_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(...args) {
        super(...args);
        window.sockets.push(this);
        if (window.cut) this.close();
    }
};"""
# JupyterLab pauses 100 ms between its looks for a widget's model. Here it oversleeps.
OVERSLEEP = """
const { setTimeout: later } = window;
window.setTimeout = (then, ms, ...more) =>
    later(then, ms === 100 && new Error().stack.includes("get_model") ? 6000 : ms, ...more);
new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    window.sawLostWidget ||= added.some((node) => node.data?.includes("model not found"));
}).observe(document, { subtree: true, childList: true });
"""


def roll_and_see_it(table):
    table.scroll_into_view()
    table.wait_for_picture()
    before = table.pixels()
    table.move(table.button("Roll").click)
    table.wait_for_picture(unlike=before)


def test_a_dropped_connection_is_named_and_the_game_goes_on_after_it(open_notebook, lab):
    path = lab.scratch(RUN_FOR_IT)
    notebook = open_notebook(path, prepare=lambda page: page.add_init_script(KEEP_SOCKETS))
    table = TablePage(notebook.run_all())
    roll_and_see_it(table)
    words = table.words

    notebook.page.evaluate("() => { window.cut = true; sockets.forEach(s => s.close(4000)); }")
    table.status.click()
    warning = notebook.page.locator(".gc-silence", has_text="Waiting for Python")
    expect(warning).to_be_in_viewport()
    notebook.page.evaluate("() => { window.cut = false; }")
    expect(warning).to_be_hidden(timeout=90_000)
    assert table.words == words
    roll_and_see_it(table)


def test_a_restarted_kernel_says_what_to_press_also_after_a_reload(open_notebook, lab):
    notebook = open_notebook(lab.scratch(RUN_FOR_IT)).run_all()
    table = TablePage(notebook)
    roll_and_see_it(table)
    notebook.restart_kernel()
    expect(table.root.get_by_text("Python was restarted")).to_be_in_viewport()
    notebook.reload()
    expect(notebook.page.get_by_text("press Run All Cells")).to_be_visible()
    notebook.run_all()
    roll_and_see_it(table)


def test_a_reload_while_bots_play_leaves_a_live_picture(open_notebook, lab):
    bots = IMPORTS + "play(run_for_it.Rules(target=500), seats=[run_for_it.BankAt(2)] * 2, first=0)"
    notebook = open_notebook(lab.scratch(bots)).run_all()
    table = TablePage(notebook)
    table.button("Let Robo 1 play").click()
    notebook.reload()
    notebook.wait_for_panels()
    table.wait_for_picture()
    table.wait_for_picture(unlike=table.pixels())
    table.button("Pause").click()
    expect(table.button("Let Robo")).to_be_visible()


def test_a_reload_on_a_slow_device_brings_the_game_back(open_notebook, lab):
    path = lab.scratch(RUN_FOR_IT)
    notebook = open_notebook(path, prepare=lambda page: page.add_init_script(OVERSLEEP)).run_all()
    notebook.reload()
    notebook.wait_for_panels()
    assert notebook.page.evaluate("sawLostWidget")
    roll_and_see_it(TablePage(notebook))
    notebook.page.wait_for_function(
        "() => document.querySelector('[data-answer]').dataset.answer > 1"
    )


def test_run_all_with_the_game_off_screen(open_notebook, lab):
    filler = ["#\n" * 60] * 3
    notebook = open_notebook(lab.scratch(*filler, RUN_FOR_IT, *filler)).run_all()
    table = TablePage(notebook)
    expect(table.canvas).not_to_be_in_viewport()
    roll_and_see_it(table)


def test_two_games_at_once_from_cells_run_out_of_order_and_again(open_notebook, lab):
    count = (
        "import ipywidgets\n"
        "print('widgets:', len(ipywidgets.widgets.widget._instances), 'kept results:', len(Out))"
    )
    notebook = open_notebook(lab.scratch(RUN_FOR_IT, HIGH_NOON, count))

    def widgets():
        notebook.run_cell(2)
        return notebook.page.locator(".jp-OutputArea").get_by_text("widgets:").text_content()

    for index in (1, 0):
        notebook.run_cell(index)
    at_first = widgets()
    for index in (0, 0, 1, 0):
        notebook.run_cell(index)
    assert widgets() == at_first

    expect(notebook.page.locator(".gc-table[data-ready]")).to_have_count(2)
    dice, towers = TablePage(notebook, 0), TablePage(notebook, 1)
    towers.wait_for_picture()
    untouched = towers.pixels()
    roll_and_see_it(dice)
    assert towers.pixels() == untouched
    towers.scroll_into_view()
    towers.move(lambda: high_noon_turn(Mouse(notebook.page))(towers))
    towers.wait_for_picture(unlike=untouched)


def test_a_mouse_may_pull_beyond_the_picture_and_a_sideways_slip_is_no_shot(open_notebook, lab):
    notebook = open_notebook(lab.scratch(HIGH_NOON)).run_all()
    table, mouse = TablePage(notebook), Mouse(notebook.page)
    table.scroll_into_view()
    table.wait_for_picture()
    log = table.log.text_content()
    mouse.drag(table.grip(), table.spot((150, 420)))
    expect(table.status).to_contain_text("No shot")
    assert table.log.text_content() == log
    table.move(lambda: mouse.drag(table.grip(), table.spot((-40, 240))))
    expect(table.status).to_contain_text("Ben, pull")


def test_fast_clicks_make_one_move_and_a_fault_is_shown(open_notebook, lab):
    scripted = IMPORTS + (
        "table = play(run_for_it.Rules(), seats=['Ada', 'Ben'], first=0, rolls=[1] * 60)\n"
        "table._view.advice = lambda: 1 / 0\ntable"
    )
    notebook = open_notebook(lab.scratch(scripted)).run_all()
    table = TablePage(notebook)
    table.hurry()
    table.move(lambda: table.button("Roll").click(click_count=3))
    table.move(table.button("Bank").click)
    expect(table.log.locator("li").first).to_have_text("Ada banked the run 1: +5.")

    table.root.get_by_label("Coach").check()
    expect(table.root.locator(".gc-fault")).to_contain_text("ZeroDivisionError")
    assert notebook.errors() != []
    table.root.get_by_label("Coach").uncheck()
    expect(table.root.locator(".gc-fault")).to_have_count(0)


def test_the_browser_does_not_round_an_option_that_lies_between_two_steps(open_notebook, lab):
    rules = "high_noon.Rules(distance=40.4, shooters=[high_noon.Shooter(3.47)] * 2)"
    game = IMPORTS + f"table = play({rules}, {HOT_SEAT})\ntable"
    notebook = open_notebook(lab.scratch(game, f"print('same:', table.game.rules == {rules})"))
    notebook.run_cell(0)
    table = TablePage(notebook)
    table.move(table.button("Flick").click)
    notebook.run_cell(1)
    expect(notebook.page.get_by_text("same: True")).to_be_visible()
