"""Picking a square in lesson 2, and painting a layout in lesson 8."""

from gamecore.ui.games.chipsy_king import board
from tests.browser.expecting import expect
from tests.browser.harness import TABLET


def with_all_steps_open(lab, number):
    """A copy of the lesson, as a teacher would edit it."""
    (path,) = (lab.folder / "lessons").glob(f"{number}_*.ipynb")
    text = path.read_text(encoding="utf-8")
    assert "open_all=False" in text
    copy = lab.folder / path.name  # In lessons/ it would be a second lesson of that number.
    copy.write_text(text.replace("open_all=False", "open_all=True"), encoding="utf-8")
    return copy.name


def test_squares_are_picked_by_touch_mouse_and_keyboard(lab, open_notebook):
    notebook = open_notebook(with_all_steps_open(lab, 2), screen=TABLET).run_all()
    moves, landing = (notebook.page.locator(".gc-root:has(.gc-picker)").nth(at) for at in range(2))

    moves.locator("[data-tap=b7]").tap()
    expect(moves).to_contain_text("On b7, a 5 fits")
    moves.get_by_role("slider", name="Column").press("ArrowRight")
    expect(moves).to_contain_text("On c7, a 5 fits")
    # Only the map that was tapped follows. h4 lies under a heat cell, which lets the click through.
    landing.scroll_into_view_if_needed()
    expect(landing.get_by_role("img", name="a piece on d4")).to_have_count(1)
    landing.locator("[data-tap=h4]").click()
    expect(landing.get_by_role("img", name="a piece on h4")).to_have_count(1)
    expect(moves).to_contain_text("On c7")
    assert notebook.errors() == []


def test_a_layout_is_painted_by_touch_and_keyboard(lab, open_notebook):
    notebook = open_notebook(with_all_steps_open(lab, 8), screen=TABLET).run_all()
    editor = notebook.page.locator(".gc-root:has(.gc-picker .gc-painter)")

    canvas = editor.locator("canvas")
    canvas.scroll_into_view_if_needed()
    scale = canvas.bounding_box()["width"] / board.SIDE
    x, y = board.centre("g7")
    canvas.tap(position={"x": x * scale, "y": y * scale})
    expect(editor).to_contain_text("6 for Red, 3 for Green")
    editor.get_by_role("button", name="Add or remove").press("Enter")
    expect(editor).to_contain_text("The board has 18 chips")
    editor.get_by_role("button", name="Test this layout").tap()
    expect(editor).to_contain_text("of 100 simulated games")
    assert notebook.errors() == []
