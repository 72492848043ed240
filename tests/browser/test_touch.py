"""No tap or drag is lost to haste or to a second finger, and a double tap is one move."""

import time

import pytest

from gamecore.ui.games import art
from gamecore.ui.games.run_for_it.picture import DICE_Y
from tests.browser.expecting import expect
from tests.browser.harness import TABLET
from tests.browser.tables import IMPORTS, Finger, TablePage

HOT_SEAT = "seats=['Ada', 'Ben'], seed=1, first=0"
# No roll starts a run, so every move is a roll and adds one line to the log.
ENDLESS_ROLLS = IMPORTS + f"play(run_for_it.Rules(), {HOT_SEAT}, rolls=[6] * 600)"
HIGH_NOON = IMPORTS + f"play(high_noon.Rules(discs=20), {HOT_SEAT})"


def open_table(open_notebook, lab, code):
    table = TablePage(open_notebook(lab.scratch(code), TABLET).run_all())
    table.hurry()
    return table


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_rolls(table, count):
    """Python answers in order, so once the fold has opened or shut, every tap is in the log."""
    fold = table.button("Who plays")
    before = fold.get_attribute("aria-expanded")
    fold.press("Enter")
    expect(fold).not_to_have_attribute("aria-expanded", before)
    assert table.log.get_by_text("rolled").count() == count


def tap_at(finger, spot, moment):
    """The event carries its own time, so a busy machine does not change the test."""
    finger.touch("touchStart", spot, timestamp=moment)
    finger.touch("touchEnd", spot, timestamp=moment + 0.04)


@pytest.mark.parametrize("target", ["dice", "button"])
def test_quick_moves_all_count_and_a_double_click_counts_once(open_notebook, lab, target):
    table = open_table(open_notebook, lab, ENDLESS_ROLLS)
    finger, start, rolls = Finger(table.page), time.time(), 0

    def spot(aside=0):
        x, y = table.spot((280, DICE_Y)) if target == "dice" else middle(table.button("Roll"))
        return x + aside, y

    # A system counts clicks on while they come within half a second of each other.
    clicks = [(0, 0, True), (0.15, 0, False), (0.6, 0, True), (1.05, 0, True), (1.2, 16, True)]
    for count, (seconds, aside, counts) in enumerate(clicks, 1):
        x, y = spot(aside)
        event = {"x": x, "y": y, "button": "left", "timestamp": start + seconds}
        for kind in ("mousePressed", "mouseReleased"):
            click = {**event, "type": kind, "clickCount": min(count, 3)}
            finger.device.send("Input.dispatchMouseEvent", click)
        expect_rolls(table, rolls := rolls + counts)
    for seconds, at in ((3, spot()), (3.2, spot(16))):
        tap_at(finger, at, start + seconds)
    expect_rolls(table, rolls + 2)


def test_a_tap_counts_while_a_thumb_rests_on_the_glass(open_notebook, lab):
    table = open_table(open_notebook, lab, ENDLESS_ROLLS)
    thumb = Finger(table.page)
    finger, rest = Finger(table.page, beside=thumb), table.spot((20, 20))
    thumb.touch("touchStart", rest)
    tap_at(finger, table.spot((280, DICE_Y)), time.time())
    expect_rolls(table, 1)
    tap_at(finger, middle(table.button("Roll")), time.time())
    expect_rolls(table, 2)
    thumb.touch("touchEnd", rest)
    expect_rolls(table, 2)


def test_a_thumb_on_the_glass_changes_nothing_about_a_drag(open_notebook, lab):
    table = open_table(open_notebook, lab, HIGH_NOON)
    thumb = Finger(table.page)
    finger = Finger(table.page, beside=thumb)

    def shot(rest, *order):
        """The picture after it. Undo brings the same luck again."""
        table.scroll_into_view()
        start, goal = table.grip(), table.spot((420, 240))
        half, end, rest = art.between(start, goal, 0.6), art.between(start, goal, 1.3), rest()
        steps = {
            "rest": lambda: thumb.touch("touchStart", rest),
            "lift": lambda: thumb.touch("touchEnd", rest),
            "grab": lambda: (finger.touch("touchStart", start), finger.slide(start, half)),
            "flick": lambda: (finger.slide(half, end), finger.touch("touchEnd", end)),
        }
        table.move(lambda: [steps[step]() for step in order])
        seen = table.pixels(), table.log.text_content()
        table.button("Undo").click()
        expect(table.button("Undo")).to_be_disabled()
        return seen

    alone = shot(lambda: None, "grab", "flick")
    # The words about Undo go as the drag begins, and the board must not move with them.
    assert shot(lambda: None, "grab", "flick") == alone
    for rest in (lambda: middle(table.status), lambda: table.spot((500, 40))):
        assert shot(rest, "rest", "grab", "flick", "lift") == alone
        assert shot(rest, "grab", "rest", "flick", "lift") == alone
        assert shot(rest, "rest", "grab", "lift", "flick") == alone
        assert shot(rest, "grab", "rest", "lift", "flick") == alone


def test_a_short_flick_shoots_and_no_slip_costs_a_turn_or_moves_the_page(open_notebook, lab):
    table = open_table(open_notebook, lab, HIGH_NOON)
    finger, log, (x, y) = Finger(table.page), table.log.text_content(), table.grip()
    top = table.status.bounding_box()["y"]
    for dx, dy in ((4, 3), (0, 120), (10, -120)):
        finger.drag((x, y), (x + dx, y + dy))
        expect(table.status).to_contain_text("No shot yet")
        assert table.status.bounding_box()["y"] == top
    # Beside the die, a sideways swipe is not the browser's, which might go back a page.
    expect(table.canvas).to_have_css("touch-action", "pan-y pinch-zoom")
    expect(table.page.locator("html")).to_have_css("overscroll-behavior", "none")
    finger.drag(table.spot((30, 120)), table.spot((330, 120)))
    finger.tap(table.spot((280, 120)))
    expect(table.status).to_contain_text("Take hold")
    assert table.log.text_content() == log

    def flick(rest):
        """The events carry their own times."""
        now, end = time.time(), (x + 40, y - 8)
        finger.touch("touchStart", (x, y), timestamp=now)
        finger.touch("touchMove", end, timestamp=now + 0.04)
        finger.touch("touchEnd", end, timestamp=now + 0.05 + rest)

    flick(rest=0.4)
    expect(table.status).to_contain_text("No shot yet")
    assert table.log.text_content() == log
    table.move(lambda: flick(rest=0))
    table.button("Undo").click()
    expect(table.root.get_by_role("slider", name="Strength")).to_have_attribute(
        "aria-valuenow", "50.0"
    )


def test_a_swipe_from_a_slider_scrolls_and_only_a_tap_or_a_sideways_drag_sets_it(
    open_notebook, lab
):
    long_page = lab.scratch(ENDLESS_ROLLS, r"print('.\n' * 90)")
    table = TablePage(open_notebook(long_page, TABLET).run_all())
    finger, handle = Finger(table.page), table.root.get_by_role("slider", name="Number of dice")
    track = table.root.locator(".noUi-target:visible").first

    def along(share):
        box = track.bounding_box()
        return box["x"] + share * box["width"], box["y"] + box["height"] / 2

    for place in (lambda: middle(handle), lambda: along(0.9)):
        table.scroll_into_view()
        x, y = place()
        finger.drag((x, y), (x + 40, y - 200))
        assert middle(handle)[1] < y - 100
        expect(handle).to_have_attribute("aria-valuenow", "6.0")
    table.scroll_into_view()
    finger.drag(middle(handle), along(1))
    expect(handle).to_have_attribute("aria-valuenow", "12.0")
    finger.tap(along(2 / 11))
    expect(handle).to_have_attribute("aria-valuenow", "3.0")
    finger.tap(middle(table.root.locator(".gc-prospects")))  # The odds themselves open up.
    expect(table.root.locator(".gc-odds")).to_contain_text("(5/6)3")
