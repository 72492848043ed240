from dataclasses import FrozenInstanceError

import pytest

from gamecore import GameError
from gamecore.run_for_it import BankAt, BestBot, Game, RandomBot, Rules, State

NO_START = [2, 2, 3, 3, 4, 4]
TRIPLE = [2, 2, 2, 3, 4, 5]
ONE_TO_THREE = [1, 2, 3, 5, 5, 6]


def scripted(*rolls, **options):
    """A game that has made one roll per list of faces."""
    game = Game(Rules(**options), first=0, rolls=[face for faces in rolls for face in faces])
    for faces in rolls:
        assert game.roll().faces == tuple(faces)
    return game


def test_defaults_are_the_printed_game():
    assert Rules() == Rules(players=2, dice=6, sides=6, target=100, points_per_die=5, retries=1)


def test_rule_1_the_highest_roll_starts():
    assert Game(Rules(players=3), rolls=[2, 5, 4]).state.seat == 1


def test_rule_2_without_a_one_the_turn_is_over():
    game = scripted(NO_START)
    assert game.history[-1].outcome == "no_start"
    assert game.state == State(scores=(0, 0), seat=1)


@pytest.mark.parametrize("faces", [TRIPLE, [6] * 6])
def test_rule_3_three_or_more_equal_dice_earn_a_retry(faces):
    assert scripted(faces).state == State(scores=(0, 0), seat=0, retries_used=1)


def test_rule_3_a_triple_beside_a_one_is_a_run():
    assert scripted([1, 4, 4, 4, 5, 6]).state == State(scores=(0, 0), run=1)


def test_rule_4_the_run_is_set_aside_in_any_order():
    assert scripted([6, 3, 5, 2, 5, 1]).state.run == 3


def test_rule_5_the_next_number_extends_the_run():
    assert scripted(ONE_TO_THREE, [4, 1, 1]).state == State(scores=(0, 0), run=4)


def test_rule_5_without_the_next_number_the_run_is_lost():
    game = scripted(ONE_TO_THREE, [5, 6, 1])
    assert (game.history[-1].outcome, game.history[-1].run) == ("bust", 3)
    assert game.state == State(scores=(0, 0), seat=1)


def test_rule_6_banking_scores_per_die():
    game = scripted(ONE_TO_THREE, points_per_die=7)
    assert game.bank().points == 21
    assert game.state == State(scores=(21, 0), seat=1)


def test_worked_example():
    game = scripted(ONE_TO_THREE, [1, 3, 4])
    game.bank()
    assert game.state.scores == (20, 0)


def test_ruling_those_tied_for_highest_roll_again():
    game = Game(Rules(players=3), rolls=[6, 1, 6, 2, 3])
    assert game.state.seat == 2
    assert game.start_rolls == (((0, 6), (1, 1), (2, 6)), ((0, 2), (2, 3)))


@pytest.mark.parametrize("retries", [0, 1, 3])
def test_ruling_retries_are_limited_per_turn(retries):
    game = scripted(*[TRIPLE] * (2 * retries + 2), retries=retries)
    assert [event.outcome for event in game.history] == (["retry"] * retries + ["no_start"]) * 2


def test_ruling_retries_may_be_endless():
    assert scripted(*[TRIPLE] * 30, retries=None).state.retries_used == 30


def test_ruling_later_rolls_earn_no_retry():
    assert scripted(ONE_TO_THREE, [6, 6, 6]).history[-1].outcome == "bust"


def test_ruling_a_die_past_a_gap_is_rolled_again():
    assert scripted(ONE_TO_THREE, [4, 2, 2]).state.run == 4
    assert scripted(ONE_TO_THREE, [4, 5, 2]).state.run == 5


@pytest.mark.parametrize(
    ("faces", "sides", "points"),
    [([1, 2, 3, 4, 5, 6], 6, 30), ([1, 2, 3, 4, 5, 6, 6], 6, 30), ([2, 1], 12, 10)],
)
def test_ruling_a_complete_run_banks_itself(faces, sides, points):
    game = scripted(faces, dice=len(faces), sides=sides)
    assert game.state == State(scores=(points, 0), seat=1)


@pytest.mark.parametrize(("target", "winners"), [(14, (0,)), (15, (0,)), (16, ())])
def test_ruling_reaching_or_passing_the_target_wins_at_once(target, winners):
    game = scripted(ONE_TO_THREE, target=target)
    assert game.state.winners == ()
    game.bank()
    assert game.state.winners == winners


@pytest.mark.parametrize(
    ("score", "run", "action"),
    [(0, 0, "roll"), (0, 2, "roll"), (0, 3, "bank"), (0, 4, "bank"), (90, 2, "bank")],
)
def test_ruling_a_bot_banks_at_its_threshold_and_any_winning_run(score, run, action):
    assert BankAt(3)(Rules(), State(scores=(0, score), seat=1, run=run)) == action


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [
        ("players", 2, 8),
        ("dice", 1, 12),
        ("sides", 2, 12),
        ("target", 1, 500),
        ("points_per_die", 1, 50),
        ("retries", 0, 10),
    ],
)
def test_options_keep_to_their_ranges(name, low, high):
    assert [getattr(Rules(**{name: value}), name) for value in (low, high)] == [low, high]
    for value in (low - 1, high + 1, 2.5, "3", True):
        with pytest.raises(GameError, match=f"{name} .* {low} to {high}.* not {value!r}"):
            Rules(**{name: value})


def test_rules_are_frozen():
    with pytest.raises(FrozenInstanceError):
        Rules().dice = 7


@pytest.mark.parametrize(
    ("move", "message"),
    [(Game.bank, "Roll first"), (lambda game: game.act("stop"), "not 'stop'")],
)
def test_an_illegal_move_changes_nothing(move, message):
    game = Game(first=0, rolls=ONE_TO_THREE)
    with pytest.raises(GameError, match=message):
        move(game)
    assert (game.state, game.history) == (State(scores=(0, 0)), ())
    assert game.roll().run == 3


@pytest.mark.parametrize("seed", range(12))
def test_whole_games_end_and_their_points_add_up(seed):
    rules = Rules(players=2 + seed % 7, dice=1 + seed, sides=2 + seed * 5 % 11, target=60)
    game = Game(rules, seed=seed)
    bots = [RandomBot(seed), BestBot(), *[BankAt(2)] * 6][: rules.players]
    (winner,) = game.play_out(bots)
    for seat, score in enumerate(game.state.scores):
        assert score == sum(event.points for event in game.history if event.seat == seat)
        assert (score >= rules.target) == (seat == winner)
    for before, event, after in zip(game.states, game.history, game.states[1:], strict=False):
        assert len(event.faces) == (0 if event.outcome == "bank" else rules.dice - before.run)
        passes = event.outcome not in ("run", "retry")
        assert after.seat == (before.seat + passes) % rules.players
        assert after.run < rules.complete_run
