"""The rules in words follow the options."""

import pytest

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.drawing.markup import plain_text
from gamecore.ui import play
from gamecore.ui.games.all_games import VIEWS
from tests.ui.driving import control, press, words


def text(rules):
    own = VIEWS[type(rules)].rules_text
    return f"{plain_text(own.how_to_play(rules))} {plain_text(own.our_rulings(rules, 'h3'))}"


@pytest.mark.parametrize(
    ("rules", "comes", "goes"),
    [
        (run_for_it.Rules(dice=8), "roll all 8 dice", "all 6 dice"),
        (run_for_it.Rules(dice=1), "roll the die", "Now choose"),
        (run_for_it.Rules(dice=2), "no retries", "A retry"),
        (run_for_it.Rules(sides=4), "from 1 to 4 is complete", "1 to 6"),
        (run_for_it.Rules(target=1), "reach 1 point wins", "100"),
        (run_for_it.Rules(points_per_die=1), "score 1 point for", "5 points"),
        (run_for_it.Rules(retries=0), "no retries", "A retry"),
        (run_for_it.Rules(retries=3), "at most 3 retries", "1 retry"),
        (run_for_it.Rules(retries=None), "as many retries", "at most"),
        (high_noon.Rules(discs=1), "is 1 disc,", "10 discs"),
        (high_noon.Rules(discs=0), "has no discs", "fumble"),
        (high_noon.Rules(distance=62.5, sides=8), "from 1 to 8. Stack", "40 cm"),
        (high_noon.Rules(out_at_zero=True), "none left is out", "still in"),
        (chipsy_king.Rules(layout="centre"), "16 chips", "44"),
        (chipsy_king.Rules(layout=["d4"]), "out 1 chip.", "44"),
        (chipsy_king.Rules(chips_block=True), "neither a piece nor a chip", "Only pieces"),
        (chipsy_king.Rules(turn_limit=1200), "after 1,200 turns", "ends when"),
    ],
)
def test_an_option_changes_the_words(rules, comes, goes):
    changed, usual = text(rules), text(type(rules)())
    assert (comes in changed, goes in changed) == (True, False)
    assert (comes in usual, goes in usual) == (False, True)


def test_the_table_explains_the_game_on_show_and_marks_what_is_ours():
    table = play(run_for_it.Rules(), seats=["Ada", "Ben"], seed=1, odds=False)
    assert "Our rulings" not in words(table)
    press(table, "How to play")
    assert "no part of the published game" in words(table)
    press(table, "Roll")
    control(table, "Number of dice").value = 9
    assert "roll all 9 dice" in words(table)
    press(table, "Back to my game")
    assert "roll all 6 dice" in words(table)
