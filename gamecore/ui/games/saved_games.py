"""A game as data: its rules, its seed and its moves. Playing them again brings it back."""

from gamecore.simulation.game import AnyGame
from gamecore.ui.games.view import AnyView
from gamecore.ui.session.autosave import Data


def game_data(view: AnyView, game: AnyGame) -> Data:
    """Before the first move the seed is left out, so that the next pupil gets other dice."""
    first = None if game.start_rolls else game.states[0].seat
    moves = [view.saved_move(event) for event in game.history]
    forks = game._dice.forks
    seed = game._seed if moves or forks else None
    return {"rules": game.rules, "seed": seed, "first": first, "moves": moves, "forks": forks}


def game_from(view: AnyView, data: Data, spare_seed: int) -> AnyGame:
    rules = view.settings.from_store(data["rules"], view.rules)
    seed = spare_seed if data["seed"] is None else data["seed"]
    game: AnyGame = view.game(rules, seed=seed, first=data["first"])
    for mark, later_seed in data.get("forks", ()):
        game._dice.fork(tuple(mark), later_seed)
    for move in data["moves"]:
        view.replay(game, move)
    return game
