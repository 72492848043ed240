"""A painted layout of Chipsy King can always be had back."""

import pytest

from gamecore.chipsy_king import PRESETS, Rules
from gamecore.ui import lab, play
from gamecore.ui.games.chipsy_king import board
from gamecore.ui.games.chipsy_king.painter import LayoutPainter
from tests.ui.driving import control, on_show, point, press, words

MINE = PRESETS["junior"].chips | {"b2", "g7"}


def painter_of(panel):
    return next(widget for widget in on_show(panel) if isinstance(widget, LayoutPainter))


def paint(panel, *squares):
    for square in squares:
        point(painter_of(panel), "mouse_down", board.centre(square))


def table_with(rules):
    table = play(rules, seats=["Ada", "Ben"], seed=1)
    press(table, "More options")
    return table


def lab_with(rules):
    panel = lab(rules)
    control(panel, "Question").index = 1
    press(panel, "More options")
    return panel


@pytest.mark.parametrize("opened", [table_with, lab_with])
def test_a_painted_layout_waits_behind_the_presets(opened):
    panel = opened(PRESETS["junior"])
    paint(panel, "b2", "g7")
    control(panel, "Our presets").value = "classic"
    assert "Your own layout is kept" in words(panel)
    for name, rules in PRESETS.items():
        control(panel, "Our presets").value = name
        assert panel._settings.rules == rules
    control(panel, "Players").value = 3
    control(panel, "Our presets").label = "Your own"
    assert panel._settings.rules == Rules(players=3, layout=MINE)


def test_a_layout_painted_in_mid_game_outlives_going_back_to_that_game():
    table = table_with(PRESETS["junior"])
    press(table, "Roll")
    paint(table, "b2", "g7")
    press(table, "Back to my game")
    assert table.game.rules == PRESETS["junior"]
    control(table, "Our presets").label = "Your own"
    press(table, "Start the new game")
    press(table, "New game")
    assert table.game.rules.chips == MINE


def test_every_earlier_layout_comes_back_in_turn():
    table = table_with(Rules(layout=MINE))
    assert control(table, "Previous layout").disabled
    press(table, "Keep only this chip")
    control(table, "Our presets").value = "classic"
    paint(table, "e5")
    for earlier in (Rules().chips, {"d4"}, MINE):
        press(table, "Previous layout")
        assert table.game.rules.chips == earlier
    assert control(table, "Previous layout").disabled


def test_a_refusal_stands_in_the_painter_until_the_next_stroke():
    table = table_with(Rules(layout=["d4"]))
    for square, reason in (("d4", "at least one chip"), ("h1", "not on h1")):
        paint(table, square)
        assert reason in words(painter_of(table))
    paint(table, "b2")
    assert "not on h1" not in words(table)
    press(table, "Add or remove")
    assert table.game.rules.layout == ("b2",)
