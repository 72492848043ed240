"""What `BaseGame` promises, held against each game that is built on it."""

import pytest

from gamecore import GameError, chipsy_king, high_noon, run_for_it

SHORT = {
    run_for_it: run_for_it.Rules(players=3, target=40),
    high_noon: high_noon.Rules(players=3, discs=6),
    chipsy_king: chipsy_king.Rules(players=3, turn_limit=30),
}
pytestmark = pytest.mark.parametrize("package", SHORT, ids=lambda package: package.__name__)


def bots(package):
    return [package.RandomBot(seat) for seat in range(3)]


def played(package, seed):
    game = package.Game(SHORT[package], seed=seed)
    assert game.play_out(bots(package))
    return game


def test_a_seed_replays(package):
    assert played(package, 1).history == played(package, 1).history != played(package, 2).history


@pytest.mark.parametrize("seed", [0, 1, 2, None])
def test_undo_restores_every_state_and_the_dice(package, seed):
    game = played(package, seed)
    states, history = game.states, game.history
    for state in states[-2::-1]:
        game.undo()
        assert game.state == state
    with pytest.raises(GameError, match="no move to take back"):
        game.undo()
    game.play_out(bots(package))
    assert (game.states, game.history) == (states, history)


def test_a_finished_game_takes_no_more_moves(package):
    game = played(package, 1)
    states = game.states
    with pytest.raises(GameError, match="game is over"):
        game.act(bots(package)[0](game.rules, states[0]))
    assert game.states == states


def test_naming_the_first_seat_skips_the_roll_for_it(package):
    game = package.Game(SHORT[package], first=2, rolls=[])
    assert (game.state.seat, game.start_rolls, game.history) == (2, (), ())


def test_bots_stop_at_the_turn_cap(package):
    game = package.Game(SHORT[package], seed=1, first=0)
    assert game.play_out(bots(package), max_turns=1) == ()
    assert game.state.seat == 1


def test_bad_arguments_get_a_message(package):
    other = next(rules for each, rules in SHORT.items() if each is not package)
    with pytest.raises(GameError, match=f"made with {package.__name__.split('.')[1]}.Rules"):
        package.Game(other)
    with pytest.raises(GameError, match=r"first .* 0 to 1, not 2"):
        package.Game(first=2)
    with pytest.raises(GameError, match=r"2 bots.* not 3"):
        package.Game().play_out(bots(package))


def test_a_bot_that_raises_is_named_and_the_game_stays_as_it_was(package):
    def careless(rules, state):
        return state.no_such_field

    game = package.Game(first=0)
    with pytest.raises(
        GameError, match=r"careless stopped in the line “return state\.no_such_field”"
    ):
        game.play_out([careless, careless])
    assert game.history == ()
