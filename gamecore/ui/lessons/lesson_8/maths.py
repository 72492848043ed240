"""The lone piece's chain in floats, fast enough for a slider, and what can be said of a layout."""

from collections.abc import Collection
from functools import cache

import numpy as np
from numpy.typing import NDArray

from gamecore.chipsy_king import Rules, landing_chances, long_run
from gamecore.chipsy_king.board import INDEX, SIZE, SQUARES, coordinates, square_at
from gamecore.chipsy_king.lone_piece import moves_by_face
from gamecore.chipsy_king.odds import FACES, faces_reaching_chip
from gamecore.chipsy_king.rules import SIDES, opening

shares = cache(long_run)


@cache
def _one_turn() -> NDArray[np.float64]:
    rows = map(landing_chances, SQUARES)
    return np.array([[float(row.chance(end)) for end in SQUARES] for row in rows])


def after(start: str, turns: int) -> dict[str, float]:
    """The chance of each square after so many turns."""
    chances = np.eye(len(SQUARES))[INDEX[start]]
    for _ in range(turns):
        chances = chances @ _one_turn()
    return dict(zip(SQUARES, chances.round(14).tolist(), strict=True))


def routes(start: str, turns: int, end: str) -> list[tuple[str, float, float]]:
    """Each square just before `end`, its chance, and that of the last step. Likeliest first."""
    steps = _one_turn()[:, INDEX[end]].tolist()
    found = zip(SQUARES, after(start, turns - 1).values(), steps, strict=True)
    return sorted((route for route in found if route[1] * route[2]), key=lambda r: -r[1] * r[2])


def arrivals(end: str) -> dict[int, float]:
    """A square's long-run share, split by the number that brought the piece there."""
    by_number = dict.fromkeys(FACES, 0.0)
    for start, share in shares().items():
        for rolled in moves_by_face(start):
            if rolled.steps and end in rolled.moves:
                by_number[rolled.steps] += share / SIDES / len(rolled.moves)
    return by_number


def is_symmetric(chips: Collection[str]) -> bool:
    """Whether a half turn, or the mirror that swaps the two homes, leaves the layout as it is."""
    last, places = SIZE - 1, [coordinates(square) for square in chips]
    turned = {square_at(last - file, last - rank) for file, rank in places}
    mirrored = {square_at(last - rank, last - file) for file, rank in places}
    return set(chips) in (turned, mirrored)


def faces_from_home(chips: Collection[str]) -> list[int]:
    """For each seat: how many faces of the die can take it from its home to a chip."""
    rules = Rules(layout=chips)
    return [len(faces_reaching_chip(rules, opening(rules, seat))) for seat in range(rules.players)]


def crossing_chance(zone: Collection[str]) -> float:
    """In the long run, the share of the turns starting in the zone that end outside it."""
    inside = np.array([square in zone for square in SQUARES])
    weights = np.array(list(shares().values()))[inside]
    return float(weights @ _one_turn()[inside][:, ~inside].sum(axis=1) / weights.sum())
