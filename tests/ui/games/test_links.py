import shutil

import pytest

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.ui import lab, play
from gamecore.ui.games.all_games import VIEWS
from gamecore.ui.games.links import query_for, rules_in
from tests.ui.driving import control, markup, press, words
from tests.ui.session.test_kept_work import STORED, make_moves

SHOOTERS = [high_noon.Shooter(2.5), high_noon.Shooter(5, 0), high_noon.Shooter(2.5)]


@pytest.mark.parametrize(
    ("rules", "query"),
    [
        (run_for_it.Rules(), "players=2"),
        (run_for_it.Rules(dice=8, target=50, retries=None), "dice=8&target=50&retries=none"),
        (high_noon.Rules(distance=30.5, out_at_zero=True), "distance=30.5&out_at_zero=true"),
        (
            high_noon.Rules(players=3, shooters=SHOOTERS),
            "players=3&aim_sd=2.5,5,2.5&power_sd=0.15,0,0.15",
        ),
        (chipsy_king.Rules(layout=["d4"], turn_limit=20), "layout=d4&turn_limit=20"),
        (chipsy_king.Rules(players=4, layout="centre"), "players=4&layout=centre"),
    ],
)
def test_settings_go_into_a_link_and_come_back(rules, query):
    settings = VIEWS[type(rules)].settings
    assert query_for(rules, type(rules)(), settings) == query
    assert rules_in(f"{query}&token=abc&utm_source=chat", type(rules)(), settings) == rules


@pytest.mark.parametrize(
    ("rules", "query", "cause"),
    [
        (run_for_it.Rules(), "dice=99", "from 1 to 12, not 99"),
        (run_for_it.Rules(), "dice=__import__('os')", "whole number"),
        (run_for_it.Rules(), "<b>=1", "not '<b>'"),
        (run_for_it.Rules(), "dice=" + "9" * 3000, "up to 2,000 characters"),
        (high_noon.Rules(), "aim_sd=1,2,3", "one for each player"),
        (high_noon.Rules(), "shooters=x", "must be one of"),
        (chipsy_king.Rules(), "layout=a1", "corner"),
    ],
)
def test_a_bad_link_gets_a_message_and_the_usual_game(school, monkeypatch, rules, query, cause):
    school.query = query
    tab = school.tab()
    table = tab.open(play, rules)
    assert (table.game.rules, tab.open(lab, rules)._settings.rules) == (rules, rules)
    assert cause in words(table).partition("This link’s settings were not used.")[2]


def test_the_shared_link_is_the_pages_own_with_the_settings_on_the_table(school, monkeypatch):
    school.query = "dice=8&token=secret"
    table = school.tab().open(play, run_for_it.Rules())
    table._answer_page(None, {"address": "https://school.test/a.html"}, [])
    press(table, "Share these settings")
    assert 'href="https://school.test/a.html?dice=8"' in markup(table)


@pytest.fixture
def visit(school, monkeypatch):
    """Opens a game's page, as a new kernel does, by a link that ends in this query."""

    def open_page(query="", rules=None, panel=play):
        school.query = query
        return school.tab().open(panel, rules or run_for_it.Rules())

    return open_page


def address_is_cleared(panel):
    return "gc-off-link" in panel._dom_classes


def test_a_link_to_the_usual_game_wins_over_a_friends_own_and_offers_theirs_back(visit):
    classic = chipsy_king.Rules()
    table = visit("", classic)
    control(table, "Our presets").value = "junior"
    make_moves(table, 3)
    linked = visit(query_for(classic, classic, VIEWS[type(classic)].settings), classic)
    assert (linked.game.rules, control(linked, "Our presets").value) == (classic, "classic")
    assert not address_is_cleared(linked)
    press(linked, "Back to my game")
    assert (linked.game.states, address_is_cleared(linked)) == (table.game.states, True)
    assert visit("", classic).game.states == table.game.states


def test_a_game_from_a_link_goes_on_after_a_reload_and_from_the_start_page(visit):
    table = visit("dice=8")
    make_moves(table, 3)
    for query in ("dice=8", "", "token=abc"):
        again = visit(query)
        assert (again.game.rules.dice, again.game.states) == (8, table.game.states)
        assert "kept for you" not in words(again)


@pytest.mark.parametrize("panel", [play, lab])
def test_a_link_wins_again_after_a_setting_has_changed(visit, panel):
    def dice(query):
        return control(visit(query, panel=panel), "Number of dice")

    assert (dice("dice=8").value, dice("").value) == (8, 8)
    page = visit("dice=8", panel=panel)
    control(page, "Number of dice").value = 9
    assert address_is_cleared(page)
    assert (dice("").value, dice("dice=8").value) == (9, 8)


def test_link_after_link_loses_no_game(visit):
    make_moves(table := visit(), 3)
    visit("dice=8")
    last = visit("dice=3")
    assert last.game.rules.dice == 3
    press(last, "Back to my game")
    assert last.game.states == table.game.states


def test_a_link_changes_the_table_of_the_pupil_who_says_they_are_there(school, visit):
    make_moves(table := visit(), 3)
    piece, owner = table._autosave.piece, table._autosave._here.pupil
    before = school.store.read(*piece)
    school.let_a_break_pass()
    linked = visit("dice=8")
    school.sign_in("tablet")
    linked._autosave._here.look()
    assert (linked.game.rules.dice, school.store.read(*piece)) == (8, before)
    school.sign_in("tablet", owner)
    linked._autosave._here.look()
    assert linked.game.rules.dice == 8
    press(linked, "Back to my game")
    assert linked.game.states == table.game.states


def test_a_tab_that_a_link_opened_follows_the_other_tab(school, monkeypatch):
    school.query = "dice=8"
    tabs = school.tab(), school.tab()
    one, other = (tab.open(play, run_for_it.Rules()) for tab in tabs)
    control(other, "Number of dice").value = 9
    tabs[0].look()
    assert one.game.rules.dice == 9


def test_store_1_opens_both_the_pages_game_and_the_one_from_a_link(school, visit):
    shutil.copytree(STORED.with_name("store-1-link"), school.store.folder)
    school.sign_in("tablet", school.pupils.get("9cc425aa0c7d6db5"))
    plain, linked = visit(), visit("dice=8&target=50")
    assert (plain.game.rules.dice, plain.game.state.scores) == (6, (0, 25))
    assert (linked.game.rules.dice, linked.game.state.scores) == (8, (0, 30))
