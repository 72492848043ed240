"""Lesson 2's figures, against the game itself and against counting by hand."""

import re
from fractions import Fraction
from itertools import product

import pytest

from gamecore import GameError
from gamecore.chipsy_king import Rules, State, landing_chances, number_used
from gamecore.chipsy_king.board import SQUARES
from gamecore.chipsy_king.rules import options
from gamecore.core.numbers import percent
from gamecore.drawing import board
from gamecore.drawing.markup import plain_text
from gamecore.ui import figures
from gamecore.ui.kit.taps import Taps
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, markup, on_show, words
from tests.ui.lessons import pupil
from tests.ui.lessons.working import share

MIDDLE = list(map("".join, product("cdef", "3456")))
HEAT_MAP = "heat_map"
WORKED = {
    "2.repeated-numbers": lambda n, t: [share(each == k for each in n) for k in (1, 2, 3)],
    "2.raffle": lambda n, t: Fraction(n[1], sum(n)),
}


def click(panel, square):
    clicks = next(widget for widget in on_show(panel) if isinstance(widget, Taps))
    clicks._handle_custom_msg({"tap": square}, [])


def test_the_truth_is_two_moves_in_three():
    assert load(2).prediction.key == "About 40 times"
    assert "4/6 ≈ 66.7%" in pupil.truth(load(2))
    assert "The 5 becomes a 2. The 6 becomes a 1." in pupil.truth(load(2))
    assert load(2).pooling.setup.exact() == Fraction(2, 3)
    assert [6 * chance for chance in number_used("d4").values()] == [2, 2, 1, 1]


def test_a_class_sees_more_short_moves_than_equally_likely_numbers_would_give():
    # The tempting guesses are 2 of 6 faces, and 2 of 4 numbers.
    assert pupil.classes_that_see(load(2), lambda r: 0.6 < pupil.pooled_share(r) < 0.73) >= 0.9


def test_72_rolls_from_d4():
    assert [72 * number_used("d4")[steps] for steps in (1, 4)] == [24, 12]
    assert [72 * landing_chances("d4")[square] for square in ("e5", "h8")] == [3, 4]


def test_the_percentages_in_the_prose():
    chances = load(2).pooling.setup.exact(), *map(landing_chances("d4").chance, ("d5", "h8"))
    assert pupil.typed_percentages(2) == set(map(percent, chances))


@pytest.mark.parametrize(("square", "faces"), [("e5", 4), ("C3", 3), ("d6", 3)])
def test_all_of_it_follows_the_square(square, faces):
    lesson = pupil.edited(2, 'square = "d4"', f'square = "{square}"')
    assert lesson.prediction.key == f"About {10 * faces} times"
    assert lesson.pooling.setup.exact() == Fraction(faces, 6)
    assert f"{faces}/6" in pupil.truth(lesson)
    assert f"{faces}/6" in lesson.paper.expect
    assert ("The 5 becomes" in pupil.truth(lesson)) == (faces == 4)
    assert f"From {square.lower()}" in lesson.exit_question
    assert f"On {square.lower()}," in words(pupil.opened(lesson, "number_used"))


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ('square = "d4"', 'square = "b4"', "from c3 to f6"),
        ('square = "d4"', 'square = "z9"', "A square is named"),
        ("turn_limit=24", "turn_limit=None", "even turn_limit"),
        ("turn_limit=24", "turn_limit=24, players=3", "players=2"),
    ],
)
def test_settings_that_spoil_the_story_are_refused(old, new, advice):
    with pytest.raises(GameError, match=advice):
        pupil.edited(2, old, new)


def test_what_the_prose_says_holds_on_every_square_that_a_teacher_may_choose():
    assert {square for square in SQUARES if len(number_used(square)) < 6} == set(MIDDLE)
    for square in MIDDLE:
        used, chances = number_used(square), landing_chances(square)
        assert used[1] == 2 * used[max(used)] == 2 * used[3]
        neighbours = options(Rules(), alone(square), 1).moves
        assert {chances[each] for each in neighbours} == {Fraction(1, 24)}
        farthest = options(Rules(), alone(square), max(used)).moves
        assert min(chances[each] for each in farthest) > Fraction(1, 24)
    assert landing_chances("h4")["b4"] > Fraction(1, 10)


def alone(square):
    return State(pieces=(square,), chips=frozenset(), scores=(0,), conquered=())


@pytest.mark.parametrize(
    ("square", "said", "fair"),
    [
        ("d4", "a 5 does not fit. The die turns over, so the number used is 2", False),
        ("c3", "a 5 fits on the board", False),
        ("b7", "a 5 fits on the board", True),
    ],
)
def test_a_click_moves_the_piece_and_its_sliders(square, said, fair):
    panel = pupil.opened(2, "number_used")
    click(panel, square)
    assert f"On {square}, {said}" in words(panel)
    assert ("all six numbers are equally likely." in words(panel)) == fair
    assert control(panel, "Column").value + control(panel, "Row").value == square


def test_the_far_corner_beats_a_neighbour():
    panel = pupil.opened(2, HEAT_MAP)
    assert "than h8 (in the frame): 1/18 ≈ 5.6%" in words(panel)
    assert "e5: 1/48 + 1/48 = 1/24 ≈ 4.2%" in words(panel)
    assert "5.6% on d8, h4, h8;" in markup(panel)


def test_the_working_adds_up_on_every_square():
    panel, sums = pupil.opened(2, HEAT_MAP), []
    for square in SQUARES:
        click(panel, square)
        sums += re.findall(r": ([\d/]+(?: \+ [\d/]+)+) = ([\d/]+)", words(panel))
    assert len(sums) >= len(MIDDLE)
    assert all(sum(map(Fraction, parts.split(" + "))) == Fraction(total) for parts, total in sums)


def test_every_figure_on_a_heat_map_stands_out_from_its_square():
    def brightness(colour):
        parts = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
        linear = [((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.05 + 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    drawn = board.heat({square: at / 64 for at, square in enumerate(SQUARES)})
    fills = [piece.split('"')[0] for piece in drawn.split('fill="')[1:]]
    assert len(fills) == 2 * 63
    for square, ink in zip(fills[::2], fills[1::2], strict=True):
        contrast = 1.05 / brightness(square) if ink == "#fff" else brightness(square) / 0.05
        assert contrast >= 4.5


def test_a_position_is_drawn_and_described():
    drawn = figures.position("D4", chips="e5 c4", framed=["h8"])
    assert plain_text(drawn) == "The board. A piece on d4. Chips on c4, e5. A frame round h8."
    assert all(
        m in drawn for m in (board.piece("d4"), board.chips(["c4", "e5"]), board.frames(["h8"]))
    )
    with pytest.raises(GameError, match="A square is named"):
        figures.position(chips=["i9"])
    with pytest.raises(GameError, match="up to 4 pieces"):
        figures.position(*SQUARES[:5])


@pytest.mark.parametrize("variant", range(5))
def test_a_sixth_for_each_chip_is_wrong_and_has_its_own_hint(variant):
    task = pupil.tasks(2, "any-chip")[variant]
    square, *chips = re.findall(r"\b[a-h][1-8]\b", task.prompt)
    rules = Rules(layout=chips)  # It refuses a chip in a corner.
    reaching = [
        bool(rules.chips & set(options(rules, alone(square), f).moves)) for f in range(1, 7)
    ]
    assert task.answer == Fraction(sum(reaching), 6)
    judgement, hint = task.mark(f"{len(chips)}/6")
    assert judgement.verdict == "wrong"
    assert "a sixth for each chip" in hint
    assert len(task.slips) == 4


@pytest.mark.parametrize(
    ("name", "asked", "answer"),
    [
        ("at-least", "at least 5", "1/3"),
        ("small-number", "on e6. What is the probability that the number used is 3", "4/6"),
        ("how-often", "72 times from e4", "24"),
        ("landing", "alone on b1", "1/30"),
    ],
)
def test_answers_counted_by_hand(name, asked, answer):
    found = {task.answer for task in pupil.tasks(2, name) if asked in task.wording}
    assert found == {Fraction(answer)}


def test_the_worksheet():
    (key,) = load(2).paper.tasks.values()
    assert "1, 2, 3, 4, 2 and 1. The faces 1, 2, 5 and 6 count" in key


def test_the_cell_to_edit_tells_the_mended_rule_from_the_broken_one():
    broken = pupil.challenged(2, lambda roll, longest: min(roll, longest))
    assert "on 48 of 64" in broken
    assert "your function gave 5. The number used should be 1" in broken
    mended = pupil.challenged(2, lambda roll, longest: 7 - roll if roll > longest else roll)
    assert "on 64 of 64" in mended
