"""Positions for the tests: made up, and met in real games."""

from functools import cache

from gamecore.chipsy_king import Game, GreedyBot, RandomBot, Rules, State
from gamecore.chipsy_king.rules import move

FAR_CHIP = "h2"
GRID = [
    Rules(players=players, layout=layout, chips_block=block, turn_limit=limit)
    for players in (2, 3, 4)
    for layout, block, limit in (
        ("ring", False, None),
        ("centre", True, None),
        (("a2", "b1", "b2", "g7", "d5"), True, 30),
    )
]


def position(*pieces, chips=(FAR_CHIP,), scores=None, conquered=None, **others):
    return State(
        pieces=pieces,
        chips=frozenset(chips),
        scores=scores or (0,) * len(pieces),
        conquered=tuple(map(frozenset, conquered or [()] * len(pieces))),
        **others,
    )


def moved(state, square, face=None, **options):
    """The state and event after a move. Without `face`, the move must not ask for one."""
    faces = iter([face] if face else [])
    return move(Rules(players=len(state.pieces), **options), state, square, faces.__next__)


@cache
def finished_game(rules, seed):
    game = Game(rules, seed=seed)
    kinds = [GreedyBot, RandomBot] * 2
    game.play_out([kind(seed + seat) for seat, kind in enumerate(kinds[: rules.players])])
    return game


def real_positions(rules, *, rolled, seeds=1):
    states = (state for seed in range(seeds) for state in finished_game(rules, seed).states)
    return [state for state in states if not state.winners and (state.roll is not None) == rolled]
