"""Lesson 2's figures, against the game itself."""

from fractions import Fraction

import pytest

from gamecore.chipsy_king import Rules, State, landing_chances
from gamecore.chipsy_king.board import SQUARES
from gamecore.chipsy_king.lone_piece import number_used
from gamecore.chipsy_king.rules import options
from gamecore.drawing import board as board_map
from gamecore.drawing.prose import plain_text
from gamecore.ui.figures.square_picker import SquareClicks
from gamecore.ui.lessons.lesson_2 import LESSON, explore, questions
from tests.ui.driving import control, markup, on_show, words
from tests.ui.lessons import pupil

QUESTIONS = {question.id: question for question in LESSON.questions}


@pytest.fixture
def steps(tmp_path):
    return pupil.unlocked(2, tmp_path)


def click(panel, square):
    clicks = next(widget for widget in on_show(panel) if isinstance(widget, SquareClicks))
    clicks._handle_custom_msg({"square": square}, [])


def test_the_truth_is_two_moves_in_three():
    assert [o.label for o in LESSON.prediction.options if o.right] == ["About 40 times"]
    assert "4/6 ≈ 66.7%" in plain_text(LESSON.prediction.truth())
    assert LESSON.experiment.setup.exact() == Fraction(2, 3)
    sixth = Fraction(1, 6)
    assert dict(number_used("d4")) == {1: 2 * sixth, 2: 2 * sixth, 3: sixth, 4: sixth}


@pytest.mark.parametrize(
    ("square", "said", "fair"),
    [
        ("d4", "a 5 does not fit. The die turns over, so the number used is 2", False),
        ("c3", "a 5 fits on the board", False),
        ("b7", "a 5 fits on the board", True),
    ],
)
def test_a_click_moves_the_piece_and_its_sliders(steps, square, said, fair):
    panel = steps.explore("number_used")
    click(panel, square)
    assert f"On {square}, {said}" in words(panel)
    assert ("all six numbers are equally likely." in words(panel)) == fair
    assert control(panel, "Column").value + control(panel, "Row").value == square


def test_the_far_corner_beats_a_neighbour(steps):
    panel = steps.explore("landing")
    assert "than h8 (in the frame): 1/18 ≈ 5.6%" in words(panel)
    assert "e5: 1/48 + 1/48 = 1/24 ≈ 4.2%" in words(panel)
    assert "5.6% on d8, h4, h8;" in markup(panel)


def test_a_landing_chance_above_ten_per_cent_is_there_to_find():
    assert landing_chances("h4")["b4"] > Fraction(1, 10)


def test_the_working_adds_up_to_the_engines_chance_on_every_square():
    for start in SQUARES[::3]:
        for end, chance in landing_chances(start).items():
            assert f"{chance} " in plain_text(explore.landing_sum(start, end))


def test_every_figure_on_a_heat_map_stands_out_from_its_square():
    def brightness(colour):
        parts = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
        linear = [((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.05 + 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    drawn = board_map.heat({square: at / 64 for at, square in enumerate(SQUARES)})
    fills = [piece.split('"')[0] for piece in drawn.split('fill="')[1:]]
    assert len(fills) == 2 * 63
    for square, ink in zip(fills[::2], fills[1::2], strict=True):
        contrast = 1.05 / brightness(square) if ink == "#fff" else brightness(square) / 0.05
        assert contrast >= 4.5


def test_the_chip_questions_agree_with_the_engine():
    for square, chips in questions.CHIPS:
        state = State(pieces=(square,), chips=frozenset(chips), scores=(0,), conquered=())
        reaching = [
            face for face in range(1, 7) if set(chips) & set(options(Rules(), state, face).moves)
        ]
        task = QUESTIONS["any-chip"].make((square, chips))
        assert task.answer == Fraction(len(reaching), 6)
        assert task.answer not in [slip.value for slip in task.slips]


def test_only_the_six_turns_over_where_the_solution_says_so():
    for square, most in QUESTIONS["small-number"].variants:
        assert max(number_used(square)) == 5
        assert QUESTIONS["small-number"].make((square, most)).answer == Fraction(most + 1, 6)


@pytest.mark.parametrize(
    ("name", "variant", "answer"),
    [("at-least", 5, "1/3"), ("how-often", ("e4", 2, 72), "24"), ("landing", ("b1", "b2"), "1/30")],
)
def test_answers_counted_by_hand(name, variant, answer):
    assert QUESTIONS[name].make(variant).answer == Fraction(answer)


def test_the_cell_to_edit_tells_the_mended_rule_from_the_broken_one(steps):
    broken = words(steps.challenge(lambda roll, longest: min(roll, longest)))
    assert "right on 48 of 64" in broken
    assert "your function gave 5. The number used should be 1" in broken
    mended = words(steps.challenge(lambda roll, longest: 7 - roll if roll > longest else roll))
    assert "right on 64 of 64" in mended
