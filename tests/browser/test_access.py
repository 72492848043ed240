"""Touch alone, keyboard alone, screen readers, the dark theme and a zoomed page."""

import re

from tests.browser.expecting import expect
from tests.browser.harness import TABLET
from tests.browser.tables import (
    IMPORTS,
    Finger,
    TablePage,
    chipsy_king_turn,
    high_noon_turn,
    run_for_it_turn,
)

SHORT_GAMES = [
    IMPORTS + "play(run_for_it.Rules(target=10), seed=1, first=0, coach=True)",
    IMPORTS + "play(high_noon.Rules(discs=2), seed=1, first=0, coach=True)",
    IMPORTS + "play(chipsy_king.Rules(turn_limit=4), seed=1, first=0, coach=True)",
]
SCROLLED = "() => document.querySelector('.jp-WindowedPanel-outer').scrollTop"


def ask_for_calm(page):
    page.emulate_media(reduced_motion="reduce")


def test_every_game_by_touch_alone_on_a_tablet_whose_page_still_scrolls(open_notebook, lab):
    notebook = open_notebook(lab.scratch(*SHORT_GAMES), TABLET).run_all()
    page, finger = notebook.page, Finger(notebook.page)
    turns = [
        run_for_it_turn(finger),
        high_noon_turn(finger),
        chipsy_king_turn(finger),
    ]
    for index, turn in enumerate(turns):
        table = TablePage(notebook, index)
        table.hurry(lambda control: control.tap())
        log, top = table.log.text_content(), page.evaluate(SCROLLED)
        finger.drag(table.spot((280, 340)), table.spot((280, 60)))
        page.wait_for_function(f"() => ({SCROLLED})() > {top + 50}")
        table.scroll_into_view()
        assert table.log.text_content() == log

        table.play(turn)
        table.expect_winner_and_review()
        drawn, shown = table.canvas.evaluate("c => [c.width, c.clientWidth * devicePixelRatio]")
        assert drawn >= shown


def test_every_game_by_keyboard_alone(open_notebook, lab):
    notebook = open_notebook(lab.scratch(*SHORT_GAMES))
    page, keys = notebook.page, notebook.page.keyboard

    def tab_to(control, key="Tab"):
        element = control.element_handle()
        for _ in range(80):
            if element.evaluate("control => control === document.activeElement"):
                return
            keys.press(key)
        raise AssertionError("Tab never reached the control")

    def turn(table):
        # After each move the focus waits on the next one.
        expect(table.root.locator(".gc-move:focus:enabled")).to_be_visible()
        if "bank" in table.prompt:
            tab_to(table.button("Bank"))
        keys.press("Enter")

    page.locator(".jp-Cell .cm-content").first.focus()
    for _ in SHORT_GAMES:
        keys.press("Shift+Enter")
    expect(page.locator(".gc-table[data-ready]")).to_have_count(3)
    keys.press("Escape")  # Out of the editor, which keeps Tab for itself.
    for index, first_move in reversed(list(enumerate(("Roll", "Flick", "Roll")))):
        table = TablePage(notebook, index)
        tab_to(table.button(first_move), "Shift+Tab")
        table.play(turn)
        table.expect_winner_and_review()
        keys.press("x")  # JupyterLab's "cut this cell" must not hear it.
        expect(page.locator(".gc-table")).to_have_count(3)


def test_moves_are_announced_and_nothing_breaks_in_the_dark_or_zoomed(open_notebook, lab):
    notebook = open_notebook(lab.scratch(*SHORT_GAMES), prepare=ask_for_calm).run_all()
    page = notebook.page
    for index, first_move in enumerate(("Roll", "Flick", "Roll")):
        table = TablePage(notebook, index)
        table.button("More options").click()
        table.button("Who plays").click()
        expect(table.button("More options")).to_have_attribute("aria-expanded", "true")
        expect(table.root.get_by_label("Animation")).not_to_be_checked()
        expect(table.status).to_have_attribute("aria-live", "polite")
        table.move(table.button(first_move).click)
        expect(table.status).to_contain_text(table.log.locator("li").first.text_content())
        expect(table.canvas).to_have_accessible_name(re.compile("Player 1"))

    top = page.evaluate(SCROLLED)
    table.canvas.hover()
    page.mouse.wheel(0, -200)
    page.wait_for_function(f"() => ({SCROLLED})() < {top}")

    assert notebook.accessibility_faults() == []
    notebook.use_dark_theme()
    try:
        assert notebook.accessibility_faults() == []
    finally:
        notebook.use_light_theme()

    page.set_viewport_size({"width": 1366 // 2, "height": 768 // 2})  # As at 200% zoom.
    page.wait_for_function(
        """() => [...document.querySelectorAll(".gc-root")].every(
            root => root.scrollWidth <= root.clientWidth + 1
                && root.getBoundingClientRect().right <= innerWidth)"""
    )
