"""Picking a square in lesson 2, and painting a layout in lesson 8."""

from playwright.sync_api import expect

from gamecore.ui.chipsy_king import board
from tests.browser.harness import TABLET

# Without the gate and the game, which the test of every lesson goes through.
SHOW = """
from gamecore.ui.lessons.course import load
from gamecore.ui.kit.panel import Panel

panel = Panel("Test")
panel.show(*load({number}).explorations["{name}"].build(panel))
panel
"""


def test_squares_are_picked_and_painted_by_touch_mouse_and_keyboard(lab, open_notebook):
    names = ((2, "number_used"), (2, "landing"), (8, "editor"))
    cells = (SHOW.format(number=number, name=name) for number, name in names)
    notebook = open_notebook(lab.scratch(*cells), screen=TABLET).run_all()
    moves, landing, editor = (notebook.page.locator(".gc-root").nth(at) for at in range(3))

    moves.locator("[data-square=b7]").tap()
    expect(moves).to_contain_text("On b7, a 5 fits")
    moves.get_by_role("slider", name="Column").press("ArrowRight")
    expect(moves).to_contain_text("On c7, a 5 fits")
    # Only the map that was tapped follows. h4 lies under a heat cell, which lets the click through.
    expect(landing.get_by_role("img", name="a piece on d4")).to_have_count(1)
    landing.locator("[data-square=h4]").click()
    expect(landing.get_by_role("img", name="a piece on h4")).to_have_count(1)
    expect(moves).to_contain_text("On c7")

    canvas = editor.locator("canvas")
    scale = canvas.bounding_box()["width"] / board.SIDE
    x, y = board.centre("g7")
    canvas.tap(position={"x": x * scale, "y": y * scale})
    expect(editor).to_contain_text("6 for Red, 3 for Green")
    notebook.button("Add or remove").press("Enter")
    expect(editor).to_contain_text("Chips on the board: 18")
    notebook.button("Test this layout").tap()
    expect(editor).to_contain_text("of 100 simulated games")
    assert notebook.errors() == []
