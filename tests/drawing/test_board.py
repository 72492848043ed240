import re

from gamecore.chipsy_king.board import SQUARES
from gamecore.drawing.board import DARK_SQUARES, Geometry, blank


def test_a1_is_dark_and_at_the_bottom_left():
    geometry = Geometry(cell=10, left=3, top=1)
    assert (geometry.corner("a1"), geometry.centre("h8")) == ((3, 71), (78, 6))
    assert "a1" in DARK_SQUARES
    assert "h1" not in DARK_SQUARES


def test_a_point_finds_its_square():
    geometry = Geometry(cell=44, left=22, top=7)
    assert tuple(geometry.square_under(geometry.centre(square)) for square in SQUARES) == SQUARES
    assert geometry.square_under((21.5, 100)) is None


def test_the_board_for_paper_has_its_homes_and_chips_and_no_colour():
    drawn = blank("A board", ("a1", "h8"), {"e5", "d4"})
    assert re.findall(r'data-home="(\w+)"', drawn) == ["a1", "h8"]
    assert re.findall(r'data-chip="(\w+)"', drawn) == ["d4", "e5"]
    assert set(re.findall(r'"(#\w+)"', drawn)) == {"#000", "#fff", "#e4e4e4"}
