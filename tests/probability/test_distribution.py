from base64 import b64decode
from collections import Counter
from fractions import Fraction
from xml.etree import ElementTree

import icepool
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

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
    html = Distribution({"<b>": 1, "x": 2})._repr_mimebundle_()["text/html"]
    assert "&lt;b&gt;</th><td>1/3</td><td>33.3%</td>" in html
    assert html.count("█") == 10 + 20


def from_icepool(die):
    return {outcome: die.probability(outcome) for outcome in die if die.quantity(outcome)}


WEIGHTS = st.dictionaries(st.integers(-6, 12), st.integers(1, 9), min_size=1, max_size=6)


@given(WEIGHTS, WEIGHTS, st.integers(-8, 14))
def test_every_operation_agrees_with_icepool(one, other, k):
    a, b, x, y = Distribution(one), Distribution(other), icepool.Die(one), icepool.Die(other)
    assert a + b == from_icepool(x + y)
    assert a - b == from_icepool(x - y)
    assert k - a + 1 == from_icepool(k - x + 1)
    assert sum([a] * 3) == from_icepool(3 @ x)
    assert a.map(lambda face: face % 3) == from_icepool(x.map(lambda face: face % 3))
    assert a.map(lambda f: b if f < k else f) == from_icepool(x.map(lambda f: y if f < k else f))
    assert (a.at_most(k), a.at_least(k)) == (x.probability("<=", k), x.probability(">=", k))
    assert a.chance(lambda face: face < k) == x.probability("<", k)
    assert (a.mean(), a.variance()) == (x.mean(), x.variance())
    if a.at_least(k):
        rerolled = x.reroll(lambda face: face < k, depth="inf")
        assert a.given(lambda face: face >= k) == from_icepool(rerolled)


def test_it_is_made_from_a_die_a_list_counts_an_array_or_a_column():
    assert Distribution.die(20) == from_icepool(icepool.d20)
    pd = pytest.importorskip("pandas")  # There is none for the browser.
    rolls, loaded = [6, 1, 6], {1: Fraction(1, 3), 6: Fraction(2, 3)}
    column = pd.Series(rolls)
    for source in (
        rolls,
        iter(rolls),
        Counter(rolls),
        np.array(rolls),
        column,
        column.value_counts(),
    ):
        assert repr(Distribution(source)) == repr(Distribution(loaded))


def test_a_series_that_may_be_results_or_counts_is_refused():
    with pytest.raises(GameError, match=r"list.* or dict"):
        Distribution(pytest.importorskip("pandas").Series({1: 5, 2: 7}))


def test_decimal_outcomes_that_add_up_alike_are_one():
    assert (Distribution([0.1, 0.3]) + Distribution([0.2, 0.0])).chance(0.3) == Fraction(1, 2)


DIE = Distribution.die()


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Distribution(6), "list of outcomes"),
        (lambda: Distribution([[1, 2]]), "Use a tuple"),
        (lambda: Distribution.die(0), "sides must be"),
        (lambda: DIE.map(lambda face: None), "end in return"),
        (lambda: DIE.map(lambda face: [face]), "Use a tuple"),
        (lambda: DIE.map(3), "function’s name"),
        (lambda: DIE.given(lambda face: face > 6), "true of no outcome"),
        (lambda: DIE + "1", "numbers, not '1'"),
        (lambda: Distribution(["a"]) + DIE, "numbers, not 'a'"),
        (lambda: DIE.at_most("3"), "must be a number, not '3'"),
        (lambda: Distribution(range(2000)) + Distribution(range(2000)), "limit is 1,000,000"),
        (lambda: Distribution.die(300).plot(), "up to 200 bars"),
        (lambda: DIE.plot({1: Fraction(1, 2)}), "whole counts"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(GameError, match=message):
        mistake()


def test_a_plot_has_samples_beside_chances_impossible_ones_too():
    plot = Distribution({0: 1, 5: 1, 15: 2}).plot([0, 0, 15, 20])
    assert repr(plot).split("; ")[1:] == [
        "0: expected 25.0%, seen 50.0%",
        "5: expected 25.0%, seen 0%",
        "10: expected 0%, seen 0%",
        "15: expected 50.0%, seen 25.0%",
        "20: expected 0%, seen 25.0%",
    ]
    hostile = Distribution(["<script>"]).plot()._repr_mimebundle_()["image/svg+xml"]
    assert "<script>" in "".join(ElementTree.fromstring(hostile).itertext())


def test_a_chart_is_also_an_image_that_an_untrusted_notebook_shows():
    shown = Distribution(['"><b>']).plot()._repr_mimebundle_()
    image = ElementTree.fromstring(shown["text/html"] + "</img>")
    assert b64decode(image.get("src").partition(",")[2]).decode() == shown["image/svg+xml"]
    assert '"><b>: 100%' in image.get("alt")


@pytest.mark.parametrize("event", [(1, 2), [1, 2, 2], {1, 2, 7}, range(3), np.array([1, 2])])
def test_a_collection_is_an_event(event):
    assert DIE.chance(event) == Fraction(1, 3)


def test_a_pair_among_pairs_is_an_outcome():
    pairs = Distribution((a, b) for a in (1, 2) for b in (1, 2))
    assert (pairs.chance((1, 2)), pairs.chance((7, 7))) == (Fraction(1, 4), 0)
    assert pairs.chance([(1, 2), (2, 1)]) == pairs.chance(((1, 2), (2, 1))) == Fraction(1, 2)
    with pytest.raises(GameError, match="Use a tuple"):
        pairs.chance([1, 2])


@pytest.mark.parametrize("mistake", ["6", True, float("nan"), {1: 2}, lambda face: face / 0])
def test_what_is_neither_outcome_nor_event_has_no_chance(mistake):
    with pytest.raises(GameError):
        DIE.chance(mistake)


def test_a_float_stands_for_the_fraction_that_it_is_nearest_to():
    thirds = Distribution([Fraction(1, 3), Fraction(2, 3)])
    assert thirds.chance(1 / 3) == thirds.at_most(1 / 3) == Fraction(1, 2)
    assert Distribution([0.1, 0.2]).at_most(Fraction(1, 10)) == Fraction(1, 2)
    assert DIE.quantile(1 / 3) == DIE.quantile(Fraction(1, 3)) == 2.5
    assert DIE.map(lambda face: face > 4).chance(True) == Fraction(1, 3)


@pytest.mark.parametrize("samples", [None, [1, 2]])
def test_a_plot_does_not_call_counted_data_exact(samples):
    assert "exact" not in Distribution([1, 1, 2]).plot(samples)._repr_mimebundle_()["image/svg+xml"]
