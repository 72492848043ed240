"""Each game's own notebook, played to the end with the mouse."""

import re

import pytest

from tests.browser.expecting import expect
from tests.browser.harness import accessibility_faults
from tests.browser.tables import TURNS, Mouse, TablePage


def expect_it_back_after_a_reload(notebook, table):
    words, log = table.words, table.log.text_content()
    notebook.reload()
    notebook.wait_for_panels()
    table.scroll_into_view()
    table.wait_for_picture()
    assert (table.words, table.log.text_content()) == (words, log)


@pytest.mark.parametrize("game", TURNS)
def test_a_game_is_played_to_its_end_on_the_canvas_with_a_reload_on_the_way(open_notebook, game):
    notebook = open_notebook(f"play/{game}.ipynb")
    page = notebook.page
    expect(page.get_by_text("press Run All Cells").first).to_be_visible()
    expect(page.get_by_text("Error displaying widget")).to_have_count(0)

    notebook.run_all()
    table, turn = TablePage(notebook), TURNS[game](Mouse(page))
    expect(page.get_by_text("is not running yet").first).to_be_hidden()
    table.wait_for_picture()
    expect(table.status).to_contain_text(re.compile("Robo 2 got.*Friends or a bot"))
    for part in (table.status, table.canvas, table.root.locator(".gc-moves")):
        expect(part).to_be_in_viewport(ratio=1)
    if game == "chipsy_king":
        table.root.get_by_label("Our presets").select_option(label="Junior (short)")
        expect(table.canvas).to_have_accessible_name(re.compile("lie on c3"))
        expect(page.locator(".gc-what-if").nth(1)).to_contain_text("16/64")
    table.root.get_by_label("Coach").check()
    table.scroll_into_view()
    table.begin()
    table.play(turn, moves=1)  # With some seeds, two hits end High Noon.
    assert not table.over

    expect_it_back_after_a_reload(notebook, table)

    early = table.pixels()
    table.hurry()
    table.button("Why?").click()
    assert notebook.accessibility_faults() == []
    table.scroll_into_view()
    table.play(turn)
    table.expect_winner_and_review()
    table.wait_for_picture(unlike=early)
    assert notebook.accessibility_faults() == []

    table.button("Replay from there").click()
    expect(table.status).to_contain_text("Here is that decision again")

    notebook.button("Play 10,000 more").click()
    expect(page.get_by_text("Played so far: 10,000")).to_be_visible()
    assert accessibility_faults(page, ".gc-lab") == []
