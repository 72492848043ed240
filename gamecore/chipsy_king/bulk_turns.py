"""One turn of Chipsy King in many games at once, on 64-bit boards."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamecore.chipsy_king.bitboard import SIXTHS_LOOTED, bits, jumps, rays
from gamecore.chipsy_king.board import DIRECTIONS, INDEX, SQUARES
from gamecore.chipsy_king.rules import KNIGHT_FACE, SIDES, Rules, State
from gamecore.simulation.bulk import TURNS, Numbers

Boards = NDArray[np.uint64]

# A game's rows after TURNS. Then come the pieces, the scores and the homes conquered, seat by seat.
CHIPS, ROLL, LAST_TURN, SEATS = 1, 2, 3, 4
ONE = np.uint64(1)
LOOT = np.array(SIXTHS_LOOTED)


def column(rules: Rules, state: State) -> list[int]:
    """A position as one game of a batch. Its turns count from here."""
    return [
        0,
        int(np.uint64(bits(state.chips)).view(np.int64)),
        state.roll or 0,
        -1 if rules.turn_limit is None else rules.turn_limit - state.turns,
        *(INDEX[square] for square in state.pieces),
        *state.scores,
        *(sum(1 << seat for seat in seats) for seats in state.conquered),
    ]


class _Tables(NamedTuple):
    ends: Boards
    """By start × 6 + steps − 1: where the straight moves end."""
    jumps: Boards
    """The same for a rolled face: where a knight's move ends."""
    between: Boards
    """The same, for each direction: the squares passed over."""
    lines: Boards
    """By start × 256 + a bit per direction: all squares in those directions."""
    nth_bit: Numbers
    """By byte × 8 + n: the place of its nth set bit."""


@cache
def _tables() -> _Tables:
    starts = range(len(SQUARES))
    squares = np.array([rays(start) for start in starts], np.uint64).transpose(0, 2, 1)
    knight = np.zeros((len(starts), SIDES), np.uint64)
    knight[:, KNIGHT_FACE - 1] = [jumps(start) for start in starts]
    byte_bits = (np.arange(256)[:, None] >> np.arange(8)) & 1
    return _Tables(
        ends=squares.sum(axis=2).ravel(),
        jumps=knight.ravel(),
        between=(squares.cumsum(axis=1) - squares).reshape(-1, len(DIRECTIONS)),
        lines=(squares.sum(axis=1) @ byte_bits.T.astype(np.uint64)).ravel(),
        nth_bit=np.argsort(1 - byte_bits, axis=1, kind="stable").astype(np.int64).ravel(),
    )


def legal_moves(start: Numbers, face: Numbers, blockers: Boards, barred: Boards) -> Boards:
    tables = _tables()

    def straight(start: Numbers, key: Numbers, blockers: Boards) -> Boards:
        passed = tables.between.take(key, axis=0)
        passed &= blockers[:, None]
        free = np.packbits((passed == 0).ravel(), bitorder="little")
        ends: Boards = tables.ends[key] & tables.lines[start * 256 + free]
        return ends

    key = start * SIDES + face - 1
    moves: Boards = (straight(start, key, blockers) | tables.jumps[key]) & ~barred
    stuck = (moves == 0).nonzero()[0]
    start = start[stuck]
    opposite = start * SIDES + SIDES - face[stuck]
    moves[stuck] = straight(start, opposite, blockers[stuck]) & ~barred[stuck]
    return moves


def any_square(boards: Boards, random: np.random.Generator) -> Numbers:
    """One of each board's squares, all equally likely. Halves the board down to a byte."""
    nth = (random.random(len(boards)) * np.bitwise_count(boards)).astype(np.uint8)
    skipped = np.zeros(len(boards), np.uint8)
    for width in (32, 16, 8):
        below = np.bitwise_count(boards & np.uint64((1 << width) - 1))
        beyond = nth >= below
        nth -= below * beyond
        shift = beyond * np.uint8(width)
        skipped += shift
        boards = boards >> shift
    square: Numbers = _tables().nth_bit[(boards.view(np.int64) & 255) * 8 + nth] + skipped
    return square


class Players:
    """The players of a batch: each seat is greedy or moves at random."""

    def __init__(self, rules: Rules, greedy: Sequence[bool], random: np.random.Generator) -> None:
        self._rules, self._greedy, self._random = rules, greedy, random
        self._homes = [INDEX[home] for home in rules.homes]
        self._home_bits = [np.uint64(1 << home) for home in self._homes]
        seats = range(rules.players)
        self._opponents = [[other for other in seats if other != seat] for seat in seats]

    def turn(self, games: Numbers, seat: int) -> Numbers:
        size, chips = games.shape[1], games[CHIPS].view(np.uint64)
        pieces, scores, conquered = games[SEATS:].reshape(3, self._rules.players, size)
        face = self._random.integers(1, SIDES + 1, (size,))
        if games[ROLL].any():
            face = np.where(games[ROLL], games[ROLL], face)
            games[ROLL] = 0

        standing = ONE << pieces.view(np.uint64)
        occupied = np.bitwise_or.reduce(standing)
        barred = np.zeros(size, np.uint64)
        for other in self._opponents[seat]:
            barred |= standing[other] * ((occupied & self._home_bits[other]) != 0)
        blockers = occupied | chips if self._rules.chips_block else occupied
        moves = legal_moves(pieces[seat], face, blockers, barred)
        if self._greedy[seat]:
            moves = self._richest(moves, seat, chips, standing, scores, conquered[seat])
        # A lost turn is a move to the square where the piece stands, on which nothing happens.
        end = any_square(moves | standing[seat] * (moves == 0), self._random)

        pieces[seat] = end
        chip = chips & (ONE << end.view(np.uint64))
        chips ^= chip
        scores[seat] += chip != 0
        for other in self._opponents[seat]:
            if len(at := (end == self._homes[other]).nonzero()[0]):
                at = at[conquered[seat, at] & (1 << other) == 0]
                conquered[seat, at] |= 1 << other
                _steal(scores, seat, other, at, 1)
            if len(at := (end == pieces[other]).nonzero()[0]):
                pieces[other, at] = self._homes[other]
                _steal(scores, seat, other, at, self._random.integers(1, SIDES + 1, len(at)))

        games[TURNS] += 1
        winners = np.zeros(size, np.int64)
        if len(at := ((chips == 0) | (games[TURNS] == games[LAST_TURN])).nonzero()[0]):
            ranks = scores[:, at] * len(scores) + np.bitwise_count(conquered[:, at])
            winners[at] = (1 << np.arange(len(scores))) @ (ranks == ranks.max(axis=0))
        return winners

    def _richest(
        self,
        moves: Boards,
        seat: int,
        chips: Boards,
        standing: Boards,
        scores: Numbers,
        conquered: Numbers,
    ) -> Boards:
        """The moves that bring most chips now, counted in sixths."""
        worth_one = chips.copy()
        for other in self._opponents[seat]:
            pays = (scores[other] > 0) & (conquered & (1 << other) == 0)
            worth_one |= self._home_bits[other] * pays
        gaining = moves & worth_one
        best: Boards = gaining | moves * (gaining == 0)
        most = SIDES * (gaining != 0)
        for other in self._opponents[seat]:
            if len(at := ((moves & standing[other]) != 0).nonzero()[0]):
                square = standing[other, at]
                worth = LOOT.take(scores[other, at], mode="clip")
                worth += SIDES * (square & worth_one[at] != 0)
                best[at] = best[at] * (worth <= most[at]) | square * (worth >= most[at])
                most[at] = np.maximum(most[at], worth)
        return best


def _steal(scores: Numbers, thief: int, victim: int, at: Numbers, chips: Numbers | int) -> None:
    stolen = np.minimum(scores[victim, at], chips)
    scores[victim, at] -= stolen
    scores[thief, at] += stolen
