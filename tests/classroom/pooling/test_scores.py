"""Result codes and pools that carry scores."""

import random
from pathlib import Path

import pytest

from gamecore import Distribution, GameError
from gamecore.classroom import Pool, Result, Setup, read_code, read_pool
from gamecore.classroom.pooling.codes import TAGS, most_tries
from gamecore.classroom.pooling.scores import Scores

SAVED = Path(__file__).parents[1] / "fixtures/pool-3.csv"
TURNS = Setup(9, groups=2, step=5, steps=6, mark=77)


def result(*scores, tag=1):
    return Result(TURNS, 0, len(scores[0]), tag, scores)


@pytest.mark.parametrize(("groups", "steps"), [(1, 1), (3, 6), (1, 60), (4, 100)])
def test_any_scores_come_back_from_their_code(groups, steps):
    luck, setup = random.Random(steps), Setup(99, groups=groups, step=50, steps=steps, mark=499)
    most = most_tries(setup)
    results = [Result(setup, 0, most, TAGS - 1, [[50 * steps] * most] * groups)]
    for tries in (*range(1, min(most, 12)), most):
        scores = [[50 * luck.randint(0, steps) for _ in range(tries)] for _ in range(groups)]
        results.append(Result(setup, 0, tries, luck.randrange(TAGS), scores))
    assert [read_code(each.code) for each in results] == results
    with pytest.raises(GameError, match="tries must be"):
        Result(setup, 0, most + 1, 0, [[0] * (most + 1)] * groups)


@pytest.mark.parametrize("scores", [[[0, 7], [0, 5]], [[0, 35], [0, 5]], [[0, 5]], [[0], [5]], []])
def test_scores_that_do_not_fit_are_refused(scores):
    with pytest.raises(GameError, match="do not fit"):
        Result(TURNS, 0, 2, 1, scores)


def test_a_later_code_replaces_the_earlier_only_if_it_continues_it():
    first, later = result([10], [0]), result([0, 10], [0, 20])
    stranger = result([5, 5], [0, 20])
    pool = Pool().with_text(f"Al: {first.code}\nBo {stranger.code.lower()} Al again: {later.code}")
    assert pool.scores == [[0, 5, 5, 10], [0, 0, 20, 20]]
    assert [note.reason for note in pool.set_aside] == ["replaced"]


def test_a_pool_of_format_3_is_written_and_read():
    gone = result([30], [30], tag=3)
    pool = Pool().with_results([result([0, 10], [0, 20]), Result(Setup(1), 13, 20, 2), gone])
    assert pool.without(gone).as_csv().splitlines() == SAVED.read_bytes().splitlines()
    assert read_pool(SAVED) == pool.without(gone)
    with pytest.raises(GameError, match="Row 2: the lesson, settings or counts"):
        read_pool(SAVED.read_bytes().replace(b"[0 10]", b"[0 15]"))


def test_other_chances_are_other_settings_but_other_names_are_not():
    def setup(name, faces):
        return Scores("Pips", {name: Distribution(faces)}, list).setup(20)

    assert setup("Die", [2, 4, 6]) == setup("Würfel", [2, 4, 6]) != setup("Die", [2, 4, 6, 6])
    assert (setup("Die", [2, 4, 6])["step"], setup("Die", [2, 4, 6])["steps"]) == (2, 3)


@pytest.mark.parametrize(
    "exact", [{}, {"a": [1]}, *({"a": Distribution(v)} for v in ([-1, 100], [0.5], [1, 101]))]
)
def test_a_mistake_in_the_groups_is_named(exact):
    with pytest.raises(
        GameError, match="made with Distribution" if exact == {"a": [1]} else "Scores need"
    ):
        Scores("Pips", exact, list)


@pytest.mark.parametrize("played", [3, [3], [[7]], [[1, 2]], [[1], [2]], [[[1]]], None])
def test_a_round_with_an_impossible_score_is_named(played):
    scores = Scores("Pips", {"Die": Distribution.die()}, lambda luck, rounds: played)
    with pytest.raises(GameError, match="must give"):
        scores.play(random.Random(), 1)


@pytest.mark.parametrize("scores", [[-1, 2], [-15, -5], [-1, 99], [-20, 5, 10]])
@pytest.mark.parametrize("rounds", [1, 7, 20])
def test_scores_below_0_travel_in_a_code_and_a_saved_pool(scores, rounds):
    setup = Scores("Gain", {"Gain": Distribution(scores)}, list).setup(42)
    played = sorted((scores * rounds)[:rounds])
    result = Result(setup, 0, rounds, 9, (played,))
    assert result.code[0] in "NPQ"
    pool = Pool().with_text(f"Mine: {result.code.lower()}")
    assert pool.scores == [played]
    assert read_pool(pool.as_csv()) == pool


def test_a_stored_code_of_format_4():
    result = read_code("N0-0000-0093-KV9Z-VXT0-071H")
    assert (result.setup.lesson, result.scores) == (20, ((-1, -1, 2),))
