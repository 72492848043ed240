"""Experiments, against icepool and against listing every counter by hand."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamecore import Bag, Coin, Die, Distribution, Experiment, GameError, Spinner
from gamecore.probability.experiment import path_to, paths_of
from tests.agreement import assert_follows, assert_frequency

BAG = Bag({"red": 4, "blue": 2})
COIN_AFTER_A_SIX = Experiment(Die(), lambda so_far: Coin() if so_far[0] == 6 else None)
contents = st.dictionaries(st.sampled_from("abcd"), st.integers(1, 3), min_size=1)


def listed(counts):
    return [*Counter(counts).elements()]


def from_icepool(die):
    return {tuple(outcome): Fraction(n, die.denominator()) for outcome, n in die.items()}


def test_two_counters_that_are_not_put_back():
    paths = paths_of(two := Experiment(BAG.draw(2)))
    assert [[f"{b.part}/{b.whole}" for b in path] for path in paths.values()] == [
        ["4/6", "3/5"],
        ["4/6", "2/5"],
        ["2/6", "4/5"],
        ["2/6", "1/5"],
    ]
    assert two.outcomes().chance(lambda drawn: drawn[0] != drawn[1]) == Fraction(8, 15)
    assert Experiment(BAG, BAG).outcomes() == Experiment(BAG.draw(2, put_back=True)).outcomes()


def test_a_coin_only_after_a_six():
    outcomes = COIN_AFTER_A_SIX.outcomes()
    assert (len(outcomes), outcomes[6, "heads"], outcomes[2,]) == (
        7,
        Fraction(1, 12),
        Fraction(1, 6),
    )
    icepools = icepool.d6.map(
        lambda face: icepool.Die([(6, "heads"), (6, "tails")]) if face == 6 else (face,)
    )
    assert outcomes == from_icepool(icepools)


@settings(deadline=None)
@given(contents, st.integers(1, 4), st.booleans())
def test_draws_agree_with_listing_every_counter_and_with_icepool(counts, draws, put_back):
    things = listed(counts)
    draws = min(draws, len(things))
    ours = Experiment(Bag(counts).draw(draws, put_back)).outcomes()
    ways = product(things, repeat=draws) if put_back else permutations(things, draws)
    assert ours == Distribution(ways)
    hands = icepool.Die(things).pool(draws) if put_back else icepool.Deck(things).deal(draws)
    assert ours.map(lambda drawn: tuple(sorted(drawn))) == from_icepool(hands.expand())


@settings(deadline=None)
@given(contents, contents, st.integers(1, 3))
def test_stages_that_depend_on_each_other_agree_with_brute_force(first, second, sides):
    """After an "a" comes nothing. Then one counter is drawn for each pip, as far as they last."""
    things = listed(second)

    def draws(so_far):
        return Bag(second).draw(min(so_far[1], len(things))) if so_far[0] != "a" else None

    expected = Counter()
    for spun, face in product(listed(first), range(1, sides + 1)):
        hands = [*permutations(things, 0 if spun == "a" else min(face, len(things)))]
        for hand, side in product(hands, ("heads", "tails")):
            expected[spun, face, *hand, side] += Fraction(1, len(hands))
    experiment = Experiment(Spinner(first), Die(sides), draws, Coin())
    assert experiment.outcomes() == Distribution(expected)
    for outcome, path in paths_of(experiment).items():
        assert [b[2:] for b in path_to(experiment, outcome)] == [b[2:] for b in path]


def test_decimals_are_taken_as_they_are_meant():
    three = Experiment(Spinner({"win": 0.2, "lose": 0.8}), Coin(), Die(8)).outcomes()
    assert (len(three), three["win", "tails", 8]) == (32, Fraction(1, 80))
    for chance, exact in (
        (1 - 0.7, Fraction(3, 10)),
        (1 / 3, Fraction(1, 3)),
        (1e-7, Fraction(1, 10**7)),
    ):
        spun = Experiment(Spinner({"a": chance, "b": 1 - chance})).outcomes()
        assert spun["a",] == exact


@pytest.mark.parametrize(
    "experiment",
    [
        Experiment(BAG.draw(2)),
        Experiment(Bag({"a": 1, "b": 2, "c": 3}).draw(5)),
        Experiment(Bag({"a": 70_000, "b": 10**5}).draw(2), Bag({"a": 10**15, "b": 10**14})),
        Experiment(Spinner({"win": 0.2, "lose": 0.8}), Coin(), Die(8)),
        Experiment(Spinner({1: Fraction(10**30, 3**64), 2: 1 - Fraction(10**30, 3**64)})),
        COIN_AFTER_A_SIX,
        Experiment(lambda so_far: Die(3), lambda so_far: BAG.draw(so_far[0]), Coin()),
    ],
    ids=repr,
)
def test_samples_follow_the_exact_chances(experiment):
    assert_follows(Counter(experiment.sample(30_000, seed=1)), experiment.outcomes())
    few = Counter(run for seed in range(500) for run in experiment.sample(2, seed=seed))
    assert_follows(few, experiment.outcomes())


def test_a_sample_is_a_list_of_plain_tuples_that_a_seed_repeats():
    experiment = Experiment(Die(), BAG.draw(2))
    runs = experiment.sample(50, seed=1)
    assert runs == experiment.sample(50, seed=1) != experiment.sample(50, seed=2)
    assert {(type(run), *map(type, run)) for run in runs} == {(tuple, int, str, str)}
    assert experiment.sample(0) == []


def test_a_whole_bag_comes_out_whole():
    runs = Experiment(Bag(range(52)).draw(52)).sample(2_000, seed=1)
    assert {frozenset(run) for run in runs} == {frozenset(range(52))}
    assert_frequency(sum(run[-1] < run[0] for run in runs), 2_000, 0.5)


@pytest.mark.parametrize(
    "stages", [[Die().times(7)], [Bag(range(1_000)).draw(200)], [Coin()] * 17, [Die(1_000)] * 200]
)
def test_too_many_outcomes_are_refused_before_any_is_listed(stages, monkeypatch):
    monkeypatch.setattr("gamecore.probability.experiment._runs", pytest.fail)
    with pytest.raises(GameError, match="more than 100,000 outcomes"):
        Experiment(*stages).outcomes()
    assert len(Experiment(*stages).sample(3)) == 3


def test_dependent_stages_are_refused_as_soon_as_they_pass_the_limit():
    asked = []
    with pytest.raises(GameError, match="more than 100,000 outcomes"):
        Experiment(*[lambda so_far: asked.append(so_far) or Die(1_000)] * 5).outcomes()
    assert len(asked) == 1 + 101
    assert len(Experiment(Bag({"ace": 1, "other": 51}).draw(40)).outcomes()) == 41


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Spinner({"a": 0.2, "b": 0.7}), "add up to 0.9"),
        (lambda: Bag({"red": Fraction(1, 2)}), "whole number"),
        (lambda: Bag({}), "needs something in it"),
        (lambda: BAG.draw(7), "holds only 6"),
        (lambda: BAG.draw(2).times(2), "full bag again"),
        (lambda: Experiment(Die), "must be a device"),
        (lambda: Experiment(), "must be a device"),
        (lambda: Experiment(Die(), lambda so_far: "coin").outcomes(), "must be a device"),
        (lambda: Experiment(Die(), lambda so_far: so_far[1]).sample(1), "IndexError"),
        (lambda: Experiment(Die().times(200), Die()), "up to 200 stages"),
        (lambda: Experiment(Die().times(3)).sample(10**7), "up to 20,000,000"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    with pytest.raises(GameError, match=cause):
        mistake()
