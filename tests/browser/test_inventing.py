"""The workbench in the app, and a lesson on the projector."""

import re

from tests.browser.expecting import expect
from tests.browser.harness import accessibility_faults
from tests.browser.installed import PAGES, follow_link
from tests.browser.test_live_class import device, press, start  # noqa: F401

WALL = {"viewport": {"width": 1280, "height": 720}}


def menu(page, label):
    return page.get_by_label(label, exact=True).locator("visible=true").first


def test_a_game_is_built_by_touch_travels_by_link_and_is_played_by_the_class(start, device):  # noqa: F811
    app = start()
    hers, ada = device(app.teachers_link, WALL), device(app.link)
    follow_link(ada, "play/invent_a_game")
    ada.locator(".gc-workbench[data-ready]").wait_for()
    press(ada, "1. Build")
    menu(ada, "Name of the game").fill("<i>Twins</i>")
    menu(ada, "Name of the game").press("Enter")
    expect(menu(ada, "Game")).to_have_value("My game 1: <i>Twins</i>")
    menu(ada, "if").select_option(index=9)
    ada.get_by_role("checkbox", name="red, red").tap()
    expect(ada.get_by_role("checkbox", name="red, red")).to_be_checked()
    ada.get_by_role("checkbox", name="blue, blue").press("Space")
    expect(ada.get_by_role("checkbox", name="blue, blue", checked=True)).to_be_focused()
    assert accessibility_faults(ada) == []
    press(ada, "4. Share")
    link = ada.locator(".gc-sharing a").get_attribute("href")
    press(ada, "Offer this game")

    ben = device(app.link)
    ben.goto(link)
    expect(ben.get_by_text("one of these: (red, red) (blue, blue)")).to_be_visible()
    expect(ben).not_to_have_url(re.compile("game="))
    hers.goto(f"{app.url}{PAGES}play/invent_a_game.ipynb")
    expect(hers.get_by_text("Games that pupils have offered")).to_be_visible()
    menu(hers, "Game").select_option(index=6)
    expect(hers.get_by_role("heading", name="<i>Twins</i>")).to_be_visible()
    press(hers, "Send this game")
    expect(ben.get_by_text("Your class is playing <i>Twins</i>.")).to_be_visible()
    for label in ("3. Is it fair?", "It is fair", "Run it 10 times", "Show the exact answer"):
        press(ben, label)
    expect(ben.locator(".gc-truth")).to_contain_text("It favours the bank")
    expect(hers.get_by_text("Plays: 10.")).to_be_visible()
    assert accessibility_faults(ben) == []

    hers.goto(f"{app.url}{PAGES}teacher/class_results.ipynb")
    expect(hers.get_by_role("heading", name="The class’s game")).to_be_visible()
    press(hers, "Teach with only a projector")
    press(hers, "Show it step by step")
    press(hers, "Next")
    hers.get_by_label("Fifty-fifty").fill("12")
    for number in (3, 4, 5):
        hers.keyboard.press("PageDown")
        expect(hers.get_by_text(f"Step {number} of")).to_be_in_viewport()
        if number == 4:
            expect(hers.locator(".gc-table .gc-move:visible").first).to_be_in_viewport(ratio=1)
    hers.locator(".gc-intake textarea").fill("13/20 9/20 15/20")
    press(hers, "Add this text")
    expect(hers.get_by_role("img", name="Together they have 37 in 60")).to_be_in_viewport(ratio=1)
    assert accessibility_faults(hers) == []
    hers.keyboard.press("PageDown")
    expect(hers.get_by_text("Our prediction: 12 votes")).to_be_in_viewport()
    assert app.complaints() == ""
