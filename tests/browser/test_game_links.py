"""A game's link in the address of a real browser."""

import re

from tests.browser.expecting import expect
from tests.browser.installed import APP, GAME, PAGES, Server, roll_once


def test_a_link_wins_and_its_game_outlasts_a_reload_and_another_language(tablet, tmp_path):
    page, table = tablet, tablet.locator(".gc-table[data-ready]")
    dice, log = table.get_by_role("slider").first, table.locator(".gc-log")
    with Server.running(APP, tmp_path) as app:
        link = f"{app.url}{PAGES}{GAME}?dice=8"
        page.goto(f"{link}&token={app.token}")
        page.get_by_role("link", name="Deutsch").click()
        expect(page).to_have_url(re.compile(r"/de/.*dice=8"))
        page.get_by_role("link", name="English").click()
        expect(dice).to_have_attribute("aria-valuenow", "8.0")
        dice.press("ArrowRight")
        expect(page).to_have_url(link.partition("?")[0])
        roll_once(page)
        roll = log.locator("li", has_text="rolled").last.inner_text()
        page.reload()
        expect(log).to_contain_text(roll)
        page.goto(link)
        expect(dice).to_have_attribute("aria-valuenow", "8.0")
        table.get_by_role("button", name="Back to my game").tap()
        expect(log).to_contain_text(roll)
        expect(dice).to_have_attribute("aria-valuenow", "9.0")
