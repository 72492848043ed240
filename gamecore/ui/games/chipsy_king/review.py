"""Simulated chances along a game, and each move as the coach weighs it."""

import math
from collections.abc import Callable, Sequence
from statistics import fmean

from gamecore.chipsy_king.look_ahead import Valuation, valuations
from gamecore.chipsy_king.rules import Event, Moved, Rules, State
from gamecore.chipsy_king.simulate import win_chances_along
from gamecore.core.language import _
from gamecore.ui.games.review import Decision, Option, Review
from gamecore.ui.games.working import two_places

GAMES = 300
POSITIONS = 200
"""A longer game is reviewed at evenly spaced turns."""
CHANCE_PER_CHIP = 0.25
"""Times p × (1 − p): roughly what a chip of lead adds to a chance of p. It only ranks decisions."""


def review(
    rules: Rules,
    states: Sequence[State],
    history: Sequence[Event],
    seed: int,
    progress: Callable[[float], None],
) -> Review:
    *turns, end = (state for state in states if state.roll is None)
    step = math.ceil(len(turns) / POSITIONS)
    charted = [*turns[::step], end]
    chances = win_chances_along(rules, charted, n=GAMES, seed=seed, progress=progress)
    decisions = []
    for at, (state, event) in enumerate(zip(states, history, strict=False)):
        if isinstance(event, Moved) and len(ranked := valuations(rules, state)) > 1:
            made = next(each for each in ranked if each.square == event.end)
            other = next(each for each in ranked if each is not made)
            gain = _gain(made, other, chances[state.turns // step][state.seat].value)
            decisions.append(
                Decision(at, state.turns + 1, state.seat, _option(made), _option(other), gain)
            )
    method = _(
        "Estimates: from each position, greedy bots finished {games} simulated games. The "
        "bands are 95% intervals. A shared win counts for nobody. Decisions are weighed by the "
        "coach, who looks one round ahead. The rest of the lead counts as luck.",
        games=GAMES,
    )
    scores = list(end.scores)
    lead = scores.pop(end.winners[0]) - fmean(scores)
    return Review(
        [state.turns for state in charted], chances, method, decisions, lead, len(rules.chips)
    )


def _gain(made: Valuation, other: Valuation, chance: float) -> float:
    if made.ending == other.ending:
        return (made.total - other.total) * CHANCE_PER_CHIP * chance * (1 - chance)
    ours, theirs = ((1 + each.ending) / 2 if each.ending else chance for each in (made, other))
    return ours - theirs


def _option(move: Valuation) -> Option:
    said = _("changes the lead by about {chips} chips", chips=two_places(move.total))
    if move.ending:
        said = (
            _("ends the game, and should win it")
            if move.ending > 0
            else _("ends the game, and should lose it")
        )
    return Option(move.square, move.total, said)
