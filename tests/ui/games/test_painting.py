"""A painted layout of Chipsy King can always be had back."""

import pytest

from gamecore.chipsy_king import PRESETS, Rules
from gamecore.ui import lab, play
from gamecore.ui.games.chipsy_king import board
from gamecore.ui.games.chipsy_king.painter import LayoutPainter
from tests.ui.driving import control, keep_one_chip, on_show, press, stroke, words

MINE = PRESETS["junior"].chips | {"b2", "g7"}


def painter_of(panel):
    return next(widget for widget in on_show(panel) if isinstance(widget, LayoutPainter))


def paint(panel, *squares):
    for square in squares:
        stroke(painter_of(panel), board.centre(square))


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
    keep_one_chip(table)
    control(table, "Our presets").value = "classic"
    paint(table, "e5")
    for earlier in (Rules().chips, {"d4"}, MINE):
        press(table, "Previous layout")
        assert table.game.rules.chips == earlier
    assert control(table, "Previous layout").disabled


@pytest.mark.parametrize(
    ("path", "after"),
    [
        ("b2 g2", "b2 c2 d2 e2 f2 g2 d4"),
        ("b2 g7", "b2 c3 d4 e5 f6 g7"),
        ("c1 a1 a3", "c1 b1 a2 a3 d4"),
        ("b2 d2 b2", "b2 c2 d2 d4"),
    ],
    ids=["a row", "a diagonal over a chip", "round a corner", "there and back"],
)
def test_a_drag_paints_every_square_on_its_way_and_is_one_step(path, after):
    table = table_with(Rules(layout=["d4"]))
    stroke(painter_of(table), *map(board.centre, path.split()))
    assert table.game.rules.chips == set(after.split())
    press(table, "Previous layout")
    assert table.game.rules.chips == {"d4"}


def test_a_drag_that_begins_on_a_chip_removes_chips_even_if_it_ends_off_the_board():
    table = table_with(PRESETS["junior"])
    stroke(painter_of(table), board.centre("d4"), (900, board.centre("d4")[1]))
    assert PRESETS["junior"].chips ^ table.game.rules.chips == {"d4", "e4", "f4"}


def test_clear_empties_the_board_and_the_last_layout_counts_until_a_chip_is_painted():
    table = table_with(Rules(layout=MINE))
    for way_on in (lambda: press(table, "Previous layout"), lambda: paint(table, "b2")):
        press(table, "Clear")
        assert "has 0 chips" in words(table)
        assert "at least one chip" in words(table)
        assert table.game.rules.chips == MINE
        way_on()
        assert "at least one chip" not in words(table)
    assert table.game.rules.layout == ("b2",)


def test_a_refusal_stands_in_the_painter_until_the_next_stroke():
    table = table_with(Rules(layout=["d4"]))
    paint(table, "h1")
    assert "No chips in the corners" in words(painter_of(table))
    paint(table, "b2")
    assert "corners" not in words(painter_of(table))
    press(table, "Add or remove")
    assert table.game.rules.layout == ("b2",)
