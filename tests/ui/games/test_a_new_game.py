"""A game that the package has never heard of gets all that the three have."""

import ast
import re
from dataclasses import dataclass

import pytest

from gamecore import GameError, run_for_it, tournament
from gamecore.drawing.markup import plain_text
from gamecore.ui import lab, play
from gamecore.ui.games.all_games import VIEWS
from gamecore.ui.teacher.sheets.rule_cards import rule_cards
from tests.agreement import assert_frequency
from tests.sources import MODULES
from tests.ui.driving import control, markup, press, words
from tests.ui.games import pig

RULES = pig.Rules()


@pytest.fixture(autouse=True)
def last_step(monkeypatch):
    monkeypatch.setitem(VIEWS, pig.Rules, pig.PigView)


def hold_with_spite(table):
    """Player 1 rolls until there are points, and gives up 2 of them."""
    press(table, "Against a bot")
    while not table.game.state.points:
        press(table, "Let Robo 2" if table.game.state.seat else "Roll")
    control(table, "Spite").value = 2
    press(table, "Hold")


def test_it_has_its_own_rules_on_screen_and_on_a_card():
    table = play(pig.Rules(target=17))
    press(table, "How to play")
    assert re.search("roll a 1. 17 points win. Tap the die.*No score falls below 0", words(table))
    assert "chip" not in words(table).lower()
    assert re.search("Pig: the rules.*one die.*30 points win", plain_text(rule_cards()[-1]), re.S)


def test_a_person_plays_it_against_a_bot_to_the_review():
    table = play(pig.Rules(target=10), rolls=[4, 6, 5], first=0, coach=True)
    assert "Hold at 10." in words(table)
    press(table, "Roll")
    press(table, "Hold")
    assert table.game.state.scores == (4, 11)
    assert re.search("Robo 2 won!.*Robo 2 held 11.*Player 1 rolled 4", words(table))
    assert "Chance to win, move by move" in markup(table)


def test_both_kinds_of_move_come_back_after_a_reload_and_can_be_undone(school):
    table = school.tab().open(play, RULES)
    hold_with_spite(table)
    again = school.tab().open(play, RULES)
    assert (again.game.history, again.game.states) == (table.game.history, table.game.states)
    held_at = again.game.history.index(pig.Event(0, spite=2))
    press(again, "Undo")
    assert school.tab().open(play, RULES).game.states == table.game.states[: held_at + 1]


def test_it_is_not_taken_for_a_game_with_the_same_options(school, monkeypatch):
    @dataclass(frozen=True, kw_only=True)
    class Twin(pig.Rules):
        pass

    monkeypatch.setitem(VIEWS, Twin, type("TwinView", (pig.PigView,), {"kept_as": "twin"}))
    hold_with_spite(school.tab().open(play, RULES))
    assert school.tab().open(play, Twin()).game.history == ()


def test_its_settings_go_into_a_link_and_come_back(school):
    table = school.tab().open(play, RULES)
    control(table, "Players").value = 3
    table._answer_page(None, {"address": "https://school.test/pig"}, [])
    press(table, "Share these settings")
    assert 'href="https://school.test/pig?players=3"' in markup(table)
    school.query = "players=3&target=50"
    assert school.tab("other").open(play, RULES).game.rules == pig.Rules(players=3, target=50)
    school.query = "target=999"
    assert "from 1 to 100, not 999" in words(school.tab("third").open(play, RULES))


def test_it_is_simulated_also_in_its_lab():
    # The first to roll anything but a 1 wins: 5/6 + (1/6)² × 5/6 + … for the starter.
    sudden = pig.Rules(target=1)
    results = pig.simulate_games(sudden, [pig.HoldAt(1)] * 2, 700, seed=1, first=0)
    assert_frequency(results.wins[0], 700, 6 / 7)
    press(panel := lab(RULES, seed=1), "Play 100 more")
    assert "Played so far: 100." in words(panel)


def test_it_has_a_tournament():
    bots = {
        "Bold": pig.HoldAt(15),
        "Timid": lambda rules, state: pig.Hold() if state.points else "roll",
        "Greedy": lambda rules, state: pig.Hold(99),
        "Lost": run_for_it.BankAt(2),
    }
    league = tournament(RULES, bots, games=100, seed=1)
    assert [name for name, _share in league.standings] == ["Bold", "Timid"]
    assert "not allowed. spite must be" in league.out["Greedy"]
    assert league.out["Lost"] == "run_for_it.BankAt cannot play pig."


def test_a_step_that_is_left_out_is_no_silent_default(monkeypatch):
    assert {"saved_move", "replay"} <= pig.View.__abstractmethods__
    for part in ("rules_text", "kept_as"):
        with monkeypatch.context() as patch, pytest.raises(AttributeError, match=part):
            patch.delattr(pig.PigView, part)
            play(RULES)
    monkeypatch.delitem(VIEWS, pig.Rules)
    with pytest.raises(GameError, match="one game’s Rules"):
        play(RULES)


def test_only_the_list_of_games_names_one():
    shared = re.compile(r"gamecore\.(core|simulation|coding|ui\.games)\.\w+|.*\.rule_cards")
    naming = {
        module
        for module, tree in MODULES.items()
        if shared.fullmatch(module) and re.search("run_for_it|high_noon|chipsy", imports_of(tree))
    }
    assert naming == {"gamecore.ui.games.all_games"}


def imports_of(tree):
    return " ".join(
        ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)
    )
