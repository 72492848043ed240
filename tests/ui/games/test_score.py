"""The running score, and the rematch."""

import re

import pytest

from gamecore import chipsy_king, run_for_it
from gamecore.ui import play
from gamecore.ui.games import match
from tests.ui.driving import control, on_show, press, words

SHORT = run_for_it.Rules(dice=1, sides=2, target=5)


def moves(table):
    return [w.description for w in on_show(table) if "gc-move" in w._dom_classes]


def score(table):
    """Each score on show, as the wins by name."""
    boards = [w.value for w in on_show(table) if "gc-score" in w._dom_classes and w.value]
    return [{name: int(n) for name, n in re.findall(r">([\w ]+): <b>(\d+)", b)} for b in boards]


def won_by_ada():
    table = play(SHORT, seats=["Ada", "Ben"], first=0, rolls=[1], odds=False)
    assert (score(table), moves(table)) == ([], ["Roll", "Bank"])
    press(table, "Roll")
    return table


def test_rematch_takes_the_place_of_the_moves_and_the_score_runs_on():
    table, wins = won_by_ada(), {"Ada": 1, "Ben": 0}
    for _ in range(8):
        assert (score(table), moves(table)) == ([wins], [])
        press(table, "Rematch")
        assert (table.game.rules, table.game.history, score(table)) == (SHORT, (), [wins])
        while not table.game.state.winners:
            press(table, "Roll")
        wins[("Ada", "Ben")[table.game.state.winners[0]]] += 1
    assert score(table) == [wins]


def test_a_win_that_is_undone_and_made_again_counts_once():
    table = won_by_ada()
    press(table, "Undo")
    assert (score(table), moves(table)) == ([], ["Roll", "Bank"])
    press(table, "Roll")
    press(table, "New game")
    press(table, "New game")
    assert score(table) == [{"Ada": 1, "Ben": 0}]


def test_wins_stay_with_the_seat_whatever_its_name():
    table = won_by_ada()
    press(table, "Rematch")
    press(table, "Who plays")
    control(table, "Name 1").value = "Ben"
    control(table, "Name 2").value = "Ada"
    assert score(table) == [{"Ben": 1, "Ada": 0}]


def test_each_number_of_players_has_its_own_score():
    table = won_by_ada()
    control(table, "Players").value = 3
    assert score(table) == []
    control(table, "Players").value = 2
    control(table, "Number of dice").value = 4
    assert score(table) == [{"Ada": 1, "Ben": 0}]


@pytest.mark.parametrize("choice", ["Back to my game", "Start the new game"])
def test_a_win_counts_once_whichever_game_is_chosen_after_an_option_has_changed(choice):
    table = won_by_ada()
    control(table, "Number of dice").value = 4
    press(table, choice)
    assert score(table) == [{"Ada": 1, "Ben": 0}]
    press(table, "New game")
    assert score(table) == [{"Ada": 1, "Ben": 0}]


def test_a_shared_win_counts_for_each_winner():
    rules = chipsy_king.Rules(layout=["d5"], turn_limit=1)
    table = play(rules, seats=["Ada", "Ben"], first=0, rolls=[1], odds=False)
    press(table, "Roll")
    press(table, "a2")
    assert "Ada & Ben share the win!" in words(table)
    assert score(table) == [{"Ada": 1, "Ben": 1}]


def test_an_unfinished_game_counts_for_nobody(monkeypatch):
    monkeypatch.setattr(match, "BOT_TURN_CAP", 2)
    table = play(chipsy_king.Rules(), seats=[chipsy_king.GreedyBot(1)] * 2, seed=1)
    press(table, "Let ")
    press(table, "Rematch")
    assert (table.game.history, score(table)) == ((), [])
