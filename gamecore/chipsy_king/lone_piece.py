"""A lone piece on an empty board: a Markov chain with 64 states."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache

import numpy as np
from numpy.typing import NDArray

from gamecore.chipsy_king.board import INDEX, SQUARES, Square, checked_square
from gamecore.chipsy_king.odds import FACES
from gamecore.chipsy_king.rules import SIDES, Rolled, Rules, State, options
from gamecore.core.errors import OptionError, whole_number
from gamecore.core.language import _
from gamecore.probability.distribution import Distribution

MAX_EXACT_TURNS = 100


@cache
def _rolls(square: str) -> tuple[Rolled, ...]:
    alone = State(pieces=(square,), chips=frozenset(), scores=(0,), conquered=(frozenset(),))
    return tuple(options(Rules(), alone, face) for face in FACES)


def moves_by_face(square: str) -> tuple[Rolled, ...]:
    """What each face from 1 to 6 allows. A lone piece never loses a turn."""
    return _rolls(checked_square(square))


def number_used(square: str) -> Distribution[int]:
    """The number that the piece moves by: the face, or its opposite if the face has no move."""
    return Distribution(rolled.steps for rolled in moves_by_face(square) if rolled.steps)


def landing_chances(square: str) -> Distribution[str]:
    """Where a lone piece lands, choosing evenly among the moves that its roll allows."""
    weights: defaultdict[str, Fraction] = defaultdict(Fraction)
    for rolled in moves_by_face(square):
        for end in rolled.moves:
            weights[end] += Fraction(1, len(rolled.moves))
    return Distribution(weights)


def position_after(square: str, turns: int) -> Distribution[str]:
    """Where that piece stands after some turns."""
    weights = {checked_square(square): 1}
    for __ in range(whole_number("turns", turns, 0, MAX_EXACT_TURNS)):
        before, weights = weights, defaultdict(int)
        for start, weight in before.items():
            for end, ways in _whole_weights()[start].items():
                weights[end] += weight * ways
    return Distribution(weights)


def routes(start: str, turns: int, end: str) -> list[tuple[str, Fraction, Fraction]]:
    """Each square just before `end`, its chance, and that of the last step. Likeliest first."""
    before, weights = position_after(start, turns - 1), _whole_weights()
    found = [
        (square, there, landing_chances(square)[end])
        for square, there in before.items()
        if end in weights[square]
    ]
    return sorted(found, key=lambda route: -route[1] * route[2])


@cache
def _whole_weights() -> Mapping[str, Mapping[str, int]]:
    """All landing chances over one denominator, as whole numbers add far faster than fractions."""
    chances = {start: landing_chances(start) for start in SQUARES}
    common = int(np.lcm.reduce([p.denominator for row in chances.values() for p in row.values()]))
    return {
        start: {end: int(chance * common) for end, chance in row.items()}
        for start, row in chances.items()
    }


def long_run() -> dict[str, float]:
    """That piece's share of visits to each square in the long run."""
    weights = _whole_weights()
    step = np.array([[weights[start].get(end, 0) for start in SQUARES] for end in SQUARES])
    # One turn leaves the shares as they are. One of those equations is spare: they also sum to 1.
    equations = step / step.sum(axis=0) - np.eye(len(SQUARES))
    equations[0] = 1
    shares = np.linalg.solve(equations, np.eye(len(SQUARES))[0])
    # Rounded, so that squares which are alike by symmetry compare as equal.
    return dict(zip(SQUARES, shares.round(14).tolist(), strict=True))


def arrivals(end: str) -> dict[int, float]:
    """A square's long-run share, split by the number that brought the piece there."""
    by_number = dict.fromkeys(FACES, 0.0)
    for start, share in long_run().items():
        for rolled in _rolls(start):
            if rolled.steps and end in rolled.moves:
                by_number[rolled.steps] += share / SIDES / len(rolled.moves)
    return by_number


def leaving_chance(zone: Iterable[Square]) -> float:
    """In the long run, the share of the turns starting on these squares that end elsewhere."""
    inside, shares, weights = set(zone), long_run(), _whole_weights()
    if not inside:
        raise OptionError(_("A zone needs at least one square."))
    leaving = sum(
        shares[start] * ways / sum(weights[start].values())
        for start in sorted(inside)
        for end, ways in weights[start].items()
        if end not in inside
    )
    return leaving / sum(shares[start] for start in sorted(inside))


def turns_to_reach(start: Square, goal: Square) -> float:
    """The mean turns that a lone piece needs to land on `goal` with best play; 0 if it is there."""
    return round(float(_turns_to(goal)[INDEX[start]]), 10)


@cache
def _turns_to(goal: str) -> NDArray[np.float64]:
    allowed = np.zeros((len(SQUARES), SIDES, len(SQUARES)), bool)
    for start in SQUARES:
        for rolled in _rolls(start):
            allowed[INDEX[start], rolled.face - 1, [INDEX[end] for end in rolled.moves]] = True
    turns = np.zeros(len(SQUARES))
    while True:
        better: NDArray[np.float64] = 1 + np.where(allowed, turns, np.inf).min(axis=2).mean(axis=1)
        better[INDEX[goal]] = 0
        if abs(better - turns).max() < 1e-13:
            return better
        turns = better


def simulate_landings(square: str, n: int, seed: int) -> Counter[str]:
    """Where `n` turns from this square end, if each picks evenly among its roll's moves."""
    luck, faces = random.Random(seed), moves_by_face(square)
    return Counter(luck.choice(luck.choice(faces).moves) for _ in range(n))
