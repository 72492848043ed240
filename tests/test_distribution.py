from fractions import Fraction

import pytest

from gamecore import Distribution, GameError


def test_weights_become_chances_in_order_without_the_impossible():
    chances = Distribution({3: 1, 2: 0, 1: Fraction(3)})
    assert list(chances.items()) == [(1, Fraction(3, 4)), (3, Fraction(1, 4))]
    assert 2 not in chances
    assert chances.chance(2) == 0
    assert repr(chances) == "Distribution({1: 3/4, 3: 1/4})"


def test_outcomes_need_no_order():
    assert list(Distribution({"a": 1, None: 1})) == ["a", None]


def test_it_is_read_only():
    weights = {1: 1}
    chances = Distribution(weights)
    weights[2] = 1
    assert dict(chances) == {1: 1}
    with pytest.raises(TypeError):
        chances[1] = 0


def test_mean_and_variance_of_a_die():
    die = Distribution(dict.fromkeys(range(1, 7), 1))
    assert (die.mean(), die.variance()) == (Fraction(7, 2), Fraction(35, 12))


def test_a_mean_needs_numbers():
    with pytest.raises(GameError, match="numbers, not 'd4'"):
        Distribution({"d4": 1}).mean()


@pytest.mark.parametrize("weights", [{}, {1: 0}, {1: -1, 2: 2}, {1: 0.5}])
def test_weights_are_exact_and_not_all_zero(weights):
    with pytest.raises(GameError):
        Distribution(weights)


def test_it_shows_as_a_table_in_which_outcomes_stay_text():
    html = Distribution({"<b>": 1, "x": 2})._repr_html_()
    assert "&lt;b&gt;</th><td>1/3</td><td>33.3%</td>" in html
    assert html.count("█") == 10 + 20
