import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gamecore.chipsy_king import landing_chances, long_run, turns_to_reach
from gamecore.chipsy_king.board import SQUARES
from gamecore.chipsy_king.lone_piece import moves_by_face, number_used, position_after
from gamecore.core.errors import OptionError
from tests.agreement import assert_follows


def test_from_d4_a_5_or_a_6_turns_over():
    third, sixth = Fraction(1, 3), Fraction(1, 6)
    assert number_used("d4") == {1: third, 2: third, 3: sixth, 4: sixth}
    assert number_used("a1") == dict.fromkeys(range(1, 7), sixth)


def test_landing_chances():
    chances = landing_chances("d4")
    assert (chances["d5"], chances["h8"], chances.chance("d4")) == (
        Fraction(1, 24),
        Fraction(1, 18),
        0,
    )
    assert Counter(chances.values()) == {
        Fraction(1, 24): 16,
        Fraction(1, 96): 16,
        Fraction(1, 18): 3,
    }
    assert landing_chances("a1")["b3"] == Fraction(1, 30)


def test_two_turns_by_listing_every_path():
    chances = Counter()
    for first in moves_by_face("b1"):
        for middle in first.moves:
            for second in moves_by_face(middle):
                for end in second.moves:
                    chances[end] += Fraction(1, 36 * len(first.moves) * len(second.moves))
    assert position_after("b1", 2) == chances
    assert position_after("b1", 0) == {"b1": 1}


def test_random_walks_end_where_the_distribution_says():
    source, ends = random.Random(1), Counter()
    for _ in range(10_000):
        square = "a1"
        for _ in range(3):
            square = source.choice(source.choice(moves_by_face(square)).moves)
        ends[square] += 1
    assert_follows(ends, position_after("a1", 3))


def test_the_long_run():
    shares = long_run()
    known = [0.011152, 0.018797, 0.017072]
    assert [shares[square] for square in ("a1", "b4", "d4")] == pytest.approx(known, abs=5e-7)
    assert shares == pytest.approx(dict(position_after("a1", 40)), abs=1e-9)


def test_mirrored_squares_have_exactly_equal_shares():
    shares = long_run()
    for file, rank in product(range(8), repeat=2):
        mirrors = (8 * rank + file, 8 * file + rank, 8 * rank + 7 - file)
        assert len({shares[SQUARES[index]] for index in mirrors}) == 1


def test_turns_to_reach():
    assert turns_to_reach("a1", "b2") == 4.55
    assert turns_to_reach("a1", "d4") == pytest.approx(4.346154, abs=5e-7)
    assert turns_to_reach("c3", "C3") == 0


@pytest.mark.parametrize("goal", ["a1", "b5", "e4"])
def test_no_choice_of_move_improves_on_best_play(goal):
    for start in set(SQUARES) - {goal}:
        best = [min(turns_to_reach(end, goal) for end in r.moves) for r in moves_by_face(start)]
        assert turns_to_reach(start, goal) == pytest.approx(1 + sum(best) / 6)


@pytest.mark.parametrize(
    "question",
    [
        lambda: landing_chances("j1"),
        lambda: number_used(["d4"]),
        lambda: turns_to_reach("a1", None),
        lambda: position_after("a1", -1),
        lambda: position_after("a1", 101),
    ],
)
def test_bad_input_is_refused(question):
    with pytest.raises(OptionError, match=" not "):
        question()
