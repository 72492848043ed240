from dataclasses import replace
from itertools import product

import pytest

from gamecore import GameError
from gamecore.core.numbers import percent
from gamecore.run_for_it import BankAt, BestBot, Game, Rules, State, race, solution, solve
from gamecore.run_for_it.odds import next_run
from gamecore.run_for_it.rules import bank
from tests.run_for_it.brute_force import after_roll, first_seat_chances

SMALL = [
    Rules(dice=3, sides=3, target=25),
    Rules(dice=4, sides=4, target=13, points_per_die=3, retries=0),
    Rules(dice=4, sides=3, target=20, retries=2),
    Rules(dice=1, sides=3, target=15),
    Rules(dice=3, sides=4, target=1),
]


def test_known_chance_of_the_starter():
    assert solve(Rules()).win_chance(0, 0) == pytest.approx(0.5513135, abs=5e-8)


@pytest.mark.parametrize("rules", SMALL)
def test_every_state_against_brute_force(rules):
    best, expected = solve(rules), first_seat_chances(rules)
    for state, chance in expected.items():
        assert best.chances(state) == pytest.approx((chance, 1 - chance), abs=1e-10)
        if state.run:
            position = state.scores[state.seat], state.scores[1 - state.seat], state.run
            banking = best.chances(bank(rules, state)[0])[state.seat]
            rolls = after_roll(rules, state).items()
            rolling = sum(p * best.chances(end)[state.seat] for end, p in rolls)
            assert best.if_banking(*position) == pytest.approx(banking, abs=1e-12)
            assert best.if_rolling(*position) == pytest.approx(rolling, abs=1e-12)
            if abs(rolling - banking) > 1e-9:
                assert best.should_roll(*position) == (rolling > banking)


@pytest.mark.parametrize(
    ("dice", "sides", "retries"), [(12, 12, 10), (12, 2, None), (12, 6, None), (2, 12, 0)]
)
def test_long_races_satisfy_their_own_equations(dice, sides, retries):
    rules = Rules(dice=dice, sides=sides, retries=retries, target=120, points_per_die=1)
    best = solve(rules)
    for mine, theirs in product((0, 1, 60, 105, 118), repeat=2):
        passed = best.if_banking(mine, theirs, 1)
        assert passed == pytest.approx(1 - best.win_chance(theirs, mine + 1), abs=1e-12)
        retrying = State(scores=(mine, theirs), retries_used=0)
        assert best.chances(retrying)[0] == pytest.approx(best.win_chance(mine, theirs), abs=1e-12)


def test_adapting_one_player_at_a_time_finds_the_same_answer(monkeypatch):
    rules = Rules(dice=8, sides=8, target=200)
    expected = race.race(rules, [None])
    monkeypatch.setattr(race, "FREE_ROUNDS", 0)
    assert race.race(rules, [None]) == pytest.approx(expected, abs=1e-12)


def test_a_score_between_two_steps_needs_as_many_dice_as_the_lower():
    assert solve().win_chance(94, 3) == solve().win_chance(90, 0)


def test_the_last_open_run_is_a_plain_bet():
    best = solve()
    lost = next_run(Rules(), 5)[0]
    expected = (1 - lost) + lost * (1 - best.win_chance(95, 70))
    assert best.if_rolling(70, 95, 5) == pytest.approx(expected)


def test_there_is_no_choice_without_a_run_or_with_a_complete_or_winning_one():
    best = solve()
    assert best.should_roll(95, 0, 0) is True
    assert best.should_roll(0, 95, 6) is False
    assert best.should_roll(95, 95, 1) is False


def test_a_huge_lead_is_not_certain_and_is_played_for_points():
    best = solve(Rules(target=500, points_per_die=2))
    assert percent(best.win_chance(450, 0)) == ">99.9%"
    assert [percent(p) for p in best.chances(State(scores=(0, 450)))] == ["<0.1%", ">99.9%"]
    assert [best.should_roll(450, 0, run) for run in (1, 2, 3)] == [True, False, False]


def test_a_turn_that_always_starts_is_certain_to_score():
    assert solve(Rules(sides=2, retries=None)).win_chance(95, 95) == pytest.approx(1, abs=1e-15)


def test_best_bot_follows_the_solution_or_with_more_players_the_threshold():
    for mine, theirs, run in product((0, 50, 90), (0, 95), range(6)):
        state = State(scores=(theirs, mine), seat=1, run=run)
        assert (BestBot()(Rules(), state) == "roll") == solve().should_roll(mine, theirs, run)
        three = replace(state, scores=(theirs, mine, 0))
        assert BestBot()(Rules(players=3), three) == BankAt(2)(Rules(players=3), three)


def test_solutions_are_kept_but_not_without_bound():
    assert solve(Rules()) is solve(Rules())
    for target in range(1, 20):
        solve(Rules(target=target))
    assert solution._solve.cache_info().currsize < 19


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: solve(Rules(players=3)), "2 players, not 3"),
        (lambda: solve({}), "Rules"),
        (lambda: solve().win_chance(100, 0), "mine .* 0 to 99, not 100"),
        (lambda: solve().win_chance(0, -5), "theirs .* 0 to 99, not -5"),
        (lambda: solve().should_roll(0, 0, 7), "run .* 0 to 6, not 7"),
        (lambda: solve().if_banking(0, 0, 0), "run .* 1 to 6, not 0"),
        (lambda: solve().chances(Game(Rules(players=3)).state), r"scores cannot be \(0, 0, 0\)"),
    ],
)
def test_bad_questions_get_a_message(ask, message):
    with pytest.raises(GameError, match=message):
        ask()
