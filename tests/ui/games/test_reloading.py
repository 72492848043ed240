"""Nothing that a player has set, or played, is reset without their say."""

import pytest

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.ui import lab, play
from tests.ui.driving import control, keep_one_chip, markup, press, words
from tests.ui.session.test_kept_work import GAMES, make_moves

SHORT = [
    run_for_it.Rules(target=10),
    high_noon.Rules(discs=1),
    chipsy_king.Rules(layout="centre", turn_limit=2),
]


@pytest.mark.parametrize("rules", SHORT)
def test_a_finished_game_and_its_review_outlast_a_changed_option_and_a_reload(school, rules):
    table = school.tab().open(play, rules)
    while not table.game.state.winners:
        make_moves(table, 1)
    states = table.game.states
    for players in (3, 4):
        control(table, "Players").value = players
    again = school.tab().open(play, rules)
    assert "Your finished game is kept for you" in words(again)
    press(again, "Back to my game")
    assert (again.game.states, control(again, "Players").value) == (states, 2)
    assert "Chance to win, move by move" in markup(again)


def test_a_real_table_game_is_still_scored_after_a_reload(school):
    def table():
        return school.tab().open(play, high_noon.Rules(), seats=["A", "B"])

    press(first := table(), "More options")
    control(first, "Score a real table game").value = True
    again = table()
    assert again._view.handle() is None
    press(again, "Enter shot")
    assert len(again.game.history) == 1


def test_animation_stays_on_for_one_who_chose_it_on_a_device_that_asks_for_calm(school):
    def animation():
        table = school.tab().open(play, GAMES[0])
        table._answer_page(None, {"waking": True, "calm": True}, [])
        press(table, "More options")
        return control(table, "Animation")

    switch = animation()
    assert not switch.value
    switch.value = True
    assert animation().value


def test_a_game_that_began_with_animation_goes_on_without_on_a_device_that_asks_for_calm(school):
    make_moves(school.tab().open(play, GAMES[0]), 2)
    again = school.tab().open(play, GAMES[0])
    again._answer_page(None, {"waking": True, "calm": True}, [])
    press(again, "More options")
    assert again.game.history
    assert not control(again, "Animation").value


def test_a_lab_comes_back_with_its_question_and_its_controls(school):
    first = school.tab().open(lab, run_for_it.Rules())
    press(first, "More options")
    for label in ("Number of dice", "Sides of the die", "Bank at"):
        control(first, label).value = 8
    assert control(school.tab().open(lab, run_for_it.Rules()), "Bank at").value == 8
    first = school.tab().open(lab, high_noon.Rules())
    control(first, "Everyone aims at").index = 2
    control(first, "Question").index = 1
    again = school.tab().open(lab, high_noon.Rules())
    assert control(again, "Question").index == 1
    control(again, "Question").index = 0
    assert control(again, "Everyone aims at").index == 2


def test_a_painted_layout_that_a_link_replaced_comes_back_after_a_reload(school, monkeypatch):
    def table(query=""):
        school.query = query
        press(opened := school.tab().open(play, chipsy_king.Rules()), "More options")
        return opened

    keep_one_chip(table())
    assert table("layout=e5").game.rules.chips == {"e5"}
    press(again := table(), "Previous layout")
    assert again.game.rules.chips == {"d4"}
