"""Two chips from a bag, against draws that are listed one by one."""

from fractions import Fraction
from itertools import product
from math import comb

import pytest

from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.numbers import percent
from gamecore.ui.lessons.loader import load
from tests.ui.driving import press, words
from tests.ui.figures.test_handling import tap
from tests.ui.lessons import pupil
from tests.ui.lessons.working import share


def draws(*counts, times=2):
    """With replacement. A counter is the place of its colour among the counts."""
    bag = [colour for colour, count in enumerate(counts) for _ in range(count)]
    return list(product(bag, repeat=times))


def meets_goals(number, step, bags):
    """For each of these bags of red and green in turn, whether it meets the goal of the moment."""
    panel, met = pupil.opened(number, step), []
    for red, green in bags:
        tap(panel, *["-0", "-1"] * 6, *["+0"] * red, *["+1"] * green)
        press(panel, "Check")
        met.append("Not yet" not in words(panel))
    return met


def bag_tree(n, task):
    pairs = draws(*n)
    red, green = (share(second == colour for _, second in pairs) for colour in (0, 1))
    two_red, green_red = (share(pair == path for pair in pairs) for path in ((0, 0), (1, 0)))
    return [red, two_red, green, green, red, green_red]


def tenths(n):
    """A hundred equally likely cases: whether the first event happens, and the second."""
    return [(a < 10 * n[0], b < 10 * n[1]) for a, b in product(range(10), repeat=2)]


def traffic_lights(n, task):
    red_green, green_green = (Fraction(tenths(n).count((red, False)), 100) for red in (True, False))
    return [1 - n[1], red_green, 1 - n[0], n[1], 1 - n[1], green_green]


def biased_coin(n, task):
    (tosses,) = (t for k in range(11) if (t := draws(k, 10 - k)).count((0, 0)) == 100 * n[0])
    return share(pair == (1, 1) for pair in tosses)


WORKED = {
    "106.bag-tree": bag_tree,
    "106.traffic-lights": traffic_lights,
    "106.both-spins": lambda n, t: share(pair == (0, 0) for pair in draws(n[1], n[0] - n[1])),
    "106.exactly-one": lambda n, t: share(bus != train for bus, train in tenths(n)),
    "106.some-faulty": lambda n, t: share(0 in m for m in draws(n[0], n[1] - n[0], times=n[2])),
    "106.same-colour": lambda n, t: share(a == b for a, b in draws(*n)),
    "106.biased-coin": biased_coin,
}


@pytest.mark.parametrize(("red", "green"), [(3, 2), (4, 3), (5, 3)])
def test_green_has_the_better_bet_with_every_bag_that_is_allowed(red, green):
    lesson = pupil.edited(106, "greens = 3, 2", f"greens = {red}, {green}")
    wins = share(a != b for a, b in draws(red, green) if (a, b) != (1, 1))
    assert lesson.pooling.exact == wins > 0.5
    assert f"{percent(wins)} of the bets" in pupil.truth(lesson)
    assert lesson.prediction.key.startswith("Green")


def test_a_bag_without_the_surprise_is_refused():
    with pytest.raises(LessonError, match="This lesson needs"):
        pupil.edited(106, "greens = 3, 2", "greens = 4, 2")


def test_a_class_sees_green_ahead():
    def effect(results):
        return 0.52 < pupil.pooled_share(results) < 0.62

    assert pupil.classes_that_see(load(106), effect, 100) >= 0.9


def test_the_figures_in_the_prose():
    wins = Fraction(sum(a != b for a, b in draws(3, 2)), 25 - draws(3, 2).count((1, 1)))
    assert pupil.typed_percentages(106) == {percent(wins)}
    red_ahead = sum(comb(30, k) * wins**k * (1 - wins) ** (30 - k) for k in range(15))
    assert round(1 / red_ahead) == 6
    assert share(0 in three for three in draws(3, 2, times=3)) == Fraction(117, 125)


def test_the_guides_bags_meet_the_goals():
    assert meets_goals(106, "build", [(1, 1), (1, 3), (2, 1)]) == [True] * 3
    tried = [(1, 3), (2, 2), (3, 1), (2, 6), (0, 3), (2, 2), (4, 2)]
    assert meets_goals(106, "build", tried) == [False, True, False, True, False, False, True]


def test_the_cell_to_edit():
    def one_path(red, green):
        return red * green / (red + green) ** 2

    assert "you get 24.0%, but it is 48.0%" in pupil.challenged(106, one_path)
    assert "That is it" in pupil.challenged(106, lambda red, green: 2 * one_path(red, green))
