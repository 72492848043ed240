"""Whole games of Chipsy King in bulk, and the win chances that they estimate."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter, itemgetter
from statistics import fmean
from typing import Annotated

from numpy.random import Generator

from gamecore.chipsy_king.bots import GreedyBot, RandomBot
from gamecore.chipsy_king.bulk_turns import SEATS, Players, column
from gamecore.chipsy_king.game import Game
from gamecore.chipsy_king.rules import Rules, State, opening
from gamecore.core.errors import OptionError
from gamecore.core.language import _
from gamecore.probability.estimate import Estimate
from gamecore.simulation import bulk
from gamecore.simulation.bulk import Progress
from gamecore.simulation.game import BOT_TURN_CAP, changed, unfinished
from gamecore.simulation.results import Results
from gamecore.simulation.series import InBulk, Series, series_for

Bot = Callable[[Rules, State], str]
TURNS_TO_FIND_A_CHIP: dict[type, int] = {GreedyBot: 22, RandomBot: 75}
"""Roughly, from simulated games with one chip left. Only the limit and the progress bar use it."""


def simulate_games(
    rules: Rules,
    bots: Sequence[Bot],
    n: int,
    *,
    seed: int | None = None,
    first: int | None = None,
    progress: Progress | None = None,
    state: State | None = None,
    max_turns: Annotated[int, 1, bulk.MAX_GAME_TURNS] = BOT_TURN_CAP,
) -> Results:
    """Play `n` games with any bot in each seat. All chance follows `seed`.

    `GreedyBot` and `RandomBot` play in bulk. Any other plays move by move, which is far slower.
    With `state` they go on from that position, and turns count from there. A game that is still
    going after `max_turns` counts as unfinished.
    """
    if state is None:
        state = opening(rules, 0)
    elif first is None:
        first = unfinished(state).seat
    else:
        raise OptionError(
            _("A position already says who is to play, so give either first or state.")
        )
    return series(rules, state, max_turns).run(bots, n, seed, first, progress)


@series_for.register
def series(rules: Rules, state: State | None = None, cap: int = BOT_TURN_CAP) -> Series:
    start = state or opening(rules, 0)

    def new_game(seed: int, first: int) -> Game:
        game = Game(rules, seed=seed, first=first)
        game._states = [changed(start, seat=first)]
        return game

    turns = min(cap, expected_turns(rules, [GreedyBot()], start))
    simulation = partial(_simulation, rules, [start], cap)
    in_bulk = InBulk(TURNS_TO_FIND_A_CHIP, simulation, column(rules, start))
    return Series(rules, new_game, attrgetter("scores"), turns, cap, in_bulk)


def win_chances(
    rules: Rules,
    state: State | None = None,
    *,
    n: int = 2000,
    seed: int | None = None,
    progress: Progress | None = None,
) -> tuple[Estimate, ...]:
    """Each seat's chance to win alone if all play greedily from here, estimated from `n` games.

    Without `state`, seat 0 starts a new game. What is missing from 100% is a shared win.
    """
    state = opening(rules, 0) if state is None else state
    return win_chances_along(rules, [state], n=n, seed=seed, progress=progress)[0]


def win_chances_along(
    rules: Rules,
    states: Sequence[State],
    *,
    n: int = 500,
    seed: int | None = None,
    progress: Progress | None = None,
) -> list[tuple[Estimate, ...]]:
    """`win_chances` for many positions in one batch. A finished game's are certain."""
    going = [state for state in states if not state.winners]
    results = []
    if going:
        bots = [GreedyBot()] * rules.players
        simulation = _simulation(rules, going, BOT_TURN_CAP, bots, bulk.generator(seed))
        starts = [bulk.Start(column(rules, state), state.seat) for state in going]
        results = simulation.run(starts, n, progress)
    n = bulk.checked_games(n, 1)
    simulated, seats = iter(results), range(rules.players)

    def chances(state: State) -> tuple[Estimate, ...]:
        if not state.winners:
            return tuple(map(next(simulated).win_rate, seats))
        won = (float(state.winners == (seat,)) for seat in seats)
        return tuple(Estimate(chance, chance, chance, n) for chance in won)

    return [chances(state) for state in states]


def expected_turns(rules: Rules, bots: Sequence[Bot], state: State) -> float:
    """Roughly: with k chips left, the next is found k times as fast as a last one."""
    finds_per_turn = fmean(1 / TURNS_TO_FIND_A_CHIP[type(bot)] for bot in bots)
    turns = sum(1 / (finds_per_turn * chips) for chips in range(1, len(state.chips) + 1))
    return turns if rules.turn_limit is None else min(turns, rules.turn_limit - state.turns)


def _simulation(
    rules: Rules, states: Sequence[State], cap: int, bots: Sequence[Bot], random: Generator
) -> bulk.Simulation:
    players = Players(rules, [type(bot) is GreedyBot for bot in bots], random)
    turns = fmean(min(cap, expected_turns(rules, bots, state)) for state in states)
    scores = slice(SEATS + rules.players, SEATS + 2 * rules.players)
    return bulk.Simulation(rules, players.turn, itemgetter(scores), random, turns, cap)
