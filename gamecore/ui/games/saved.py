"""A game as data: its rules, its seed and its moves. Playing them again brings it back."""

from dataclasses import replace
from typing import Any

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.simulation.game import AnyGame
from gamecore.ui.session.autosave import Data


def rules_from(data: Data, like: Any) -> Any:
    if "shooters" in data:
        data = data | {"shooters": [high_noon.Shooter(**each) for each in data["shooters"]]}
    return replace(like, **data)


def game_data(game: AnyGame) -> Data:
    """Before the first move the seed is left out, so that the next pupil gets other dice."""
    first = None if game.start_rolls else game.states[0].seat
    moves = [_move(event) for event in game.history]
    return {
        "rules": game.rules,
        "seed": game._seed if moves else None,
        "first": first,
        "moves": moves,
    }


def game_from(data: Data, like: AnyGame, spare_seed: int) -> AnyGame:
    kind: Any = type(like)
    seed = spare_seed if data["seed"] is None else data["seed"]
    game = kind(rules_from(data["rules"], like.rules), seed=seed, first=data["first"])
    for move in data["moves"]:
        if isinstance(move, str):
            game.act(move)
        elif "target" in move:
            game.act(high_noon.Flick(**move))
        else:
            game.record(**move)
    return game  # type: ignore[no-any-return]


def _move(event: object) -> object:
    match event:
        case run_for_it.rules.Event(outcome="bank"):
            return "bank"
        case chipsy_king.rules.Moved(end=square):
            return square
        case high_noon.rules.Event(flick=None):
            face = event.face if event.face_was_given else None
            return {"hit": event.hit, "fallen": event.fallen, "face": face}
        case high_noon.rules.Event(flick=flick):
            return flick
    return "roll"
