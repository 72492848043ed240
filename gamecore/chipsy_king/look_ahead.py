"""Weighs each legal move by what it gains, what the reply may cost, and what may follow.

Everything is counted in chips of lead: one's own chips less the mean of the opponents'. So between
two players a chip from the board is worth 1, and a stolen one 2. Opponents are taken to reply
greedily, and each as if they were next, which makes the result an estimate.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from gamecore.chipsy_king.bitboard import SIXTHS_LOOTED, bits, jumps, rays
from gamecore.chipsy_king.board import INDEX, SQUARES
from gamecore.chipsy_king.odds import FACES
from gamecore.chipsy_king.rules import KNIGHT_FACE, SIDES, Rules, State, legal_moves, move
from gamecore.simulation.game import replaced

_LINES = tuple(sum(map(sum, rays(start))) for start in range(len(SQUARES)))


@dataclass(frozen=True)
class Valuation:
    """One move, in chips of lead."""

    square: str
    gain: float
    """What the move brings at once, a capture's roll taken at its mean."""
    risk: float
    """What the opponents' replies take back on average, from the board or by stealing."""
    prospects: float
    """What the player's own next move brings on average, after those replies."""
    ending: float
    """If the move ends the game: 1 for a win, -1 for a loss, 0 for a shared win, or their mean
    over a capture's roll. Otherwise 0. It counts before any number of chips."""

    @property
    def total(self) -> float:
        return self.gain - self.risk + self.prospects

    @property
    def rank(self) -> tuple[float, float]:
        """Higher is better. Rounded, so that equal moves tie whatever the order of the sums."""
        return self.ending, round(self.total, 9)


def valuations(rules: Rules, state: State) -> tuple[Valuation, ...]:
    """Every legal move with its working, the best first. Empty before the roll."""
    squares = legal_moves(rules, state)
    search = Search(rules, state)
    found = (search.valuation(square) for square in squares)
    return tuple(sorted(found, key=lambda valuation: valuation.rank, reverse=True))


class Position(NamedTuple):
    """Scores are means, and so need not be whole."""

    pieces: tuple[int, ...]
    chips: int
    scores: tuple[float, ...]
    unconquered: tuple[int, ...]
    """For each seat, the homes that it may still conquer."""


class Search:
    def __init__(self, rules: Rules, state: State) -> None:
        self._rules, self._state, self._me = rules, state, state.seat
        self._homes = tuple(INDEX[home] for home in rules.homes)
        seats = range(rules.players)
        self._others = [[(seat + n) % len(seats) for n in seats[1:]] for seat in seats]
        self.now = Position(
            tuple(INDEX[square] for square in state.pieces),
            bits(state.chips),
            state.scores,
            tuple(
                bits(rules.homes[other] for other in others if other not in conquered)
                for others, conquered in zip(self._others, state.conquered, strict=True)
            ),
        )

    def valuation(self, square: str) -> Valuation:
        rules, me = self._rules, self._me
        after = self.moved(self.now, me, INDEX[square])
        lead = self._lead(after)
        gain = lead - self._lead(self.now)
        # No more than a round matters, so any later limit is as good as none.
        turns_left = rules.turn_limit - self._state.turns - 1 if rules.turn_limit else rules.players
        if not after.chips or not turns_left:
            return Valuation(square, gain, 0.0, 0.0, self._ending(square))
        risk = 0.0
        prospects = undisturbed = self._next_gain(after)
        for opponent in self._others[me][:turns_left]:
            for reply, chance in self.greedy_replies(after, opponent):
                risk += chance * (lead - self._lead(reply))
                prospects += chance * (self._next_gain(reply) - undisturbed)
        plays_again = turns_left >= rules.players
        return Valuation(square, gain, risk, max(0.0, prospects) * plays_again, 0.0)

    def moves(self, position: Position, seat: int) -> tuple[int, ...]:
        """For each face, the squares that it allows."""
        pieces = position.pieces
        blockers = position.chips if self._rules.chips_block else 0
        barred = 0
        for other in self._others[seat]:
            blockers |= 1 << pieces[other]
            if self._homes[other] in pieces:
                barred |= 1 << pieces[other]
        return _moves(pieces[seat], blockers & _LINES[pieces[seat]], barred)

    def moved(self, position: Position, seat: int, end: int) -> Position:
        pieces, chips, before, unconquered = position
        square, scores = 1 << end, list(before)
        if chips & square:
            scores[seat] += 1
        elif unconquered[seat] & square:
            unconquered = replaced(unconquered, seat, unconquered[seat] ^ square)
            owner = self._homes.index(end)
            tribute = min(1, scores[owner])
            scores[owner] -= tribute
            scores[seat] += tribute
        if end in pieces:
            victim = pieces.index(end)
            pieces = replaced(pieces, victim, self._homes[victim])
            loot = _loot(scores[victim])
            scores[victim] -= loot
            scores[seat] += loot
        return Position(replaced(pieces, seat, end), chips & ~square, tuple(scores), unconquered)

    def greedy_replies(self, position: Position, seat: int) -> Iterator[tuple[Position, float]]:
        """Where a greedy move may lead, and with what chance. Lost turns are left out."""
        prizes = self._prizes(position, seat, 1)
        chances: dict[int, float] = {}
        for moves in self.moves(position, seat):
            best = next((moves & squares for _, squares in prizes if moves & squares), moves)
            choices = best.bit_count()
            while best:
                end = best.bit_length() - 1
                best ^= 1 << end
                chances[end] = chances.get(end, 0) + 1 / (SIDES * choices)
        return ((self.moved(position, seat, end), chance) for end, chance in chances.items())

    def _prizes(self, position: Position, seat: int, theft: float) -> list[tuple[float, int]]:
        """What there is to gain and on which squares, most first. A stolen chip counts `theft`."""
        pieces, chips, scores, unconquered = position
        squares: dict[int, float] = {}
        for other in self._others[seat]:
            if scores[other]:
                home, piece = 1 << self._homes[other], 1 << pieces[other]
                squares[piece] = squares.get(piece, 0) + _loot(scores[other])
                if unconquered[seat] & home:
                    squares[home] = squares.get(home, 0) + min(1, scores[other])
        prizes = {1.0: chips}
        for square, stolen in squares.items():
            prizes[theft * stolen] = prizes.get(theft * stolen, 0) | square
        return sorted(prizes.items(), reverse=True)

    def _next_gain(self, position: Position) -> float:
        if not position.chips:
            return 0.0
        players = len(position.pieces)
        prizes = self._prizes(position, self._me, players / (players - 1))
        total = 0.0
        for moves in self.moves(position, self._me):
            for worth, squares in prizes:
                if moves & squares:
                    total += worth
                    break
        return total / SIDES

    def _lead(self, position: Position) -> float:
        mine = position.scores[self._me]
        return mine - (sum(position.scores) - mine) / (len(position.scores) - 1)

    def _ending(self, square: str) -> float:
        ends = (move(self._rules, self._state, square, partial(int, face))[0] for face in FACES)
        return sum((e.winners == (self._me,)) - (self._me not in e.winners) for e in ends) / SIDES


def _loot(chips: float) -> float:
    return min(chips, SIXTHS_LOOTED[min(SIDES, round(chips))] / SIDES)


@lru_cache(maxsize=1 << 14)
def _moves(start: int, blockers: int, barred: int) -> tuple[int, ...]:
    straight = [0] * SIDES
    for ray in rays(start):
        for steps, square in enumerate(ray):
            straight[steps] |= square & ~barred
            if square & blockers or not square:
                break
    rolled = replaced(
        tuple(straight), KNIGHT_FACE - 1, straight[KNIGHT_FACE - 1] | jumps(start) & ~barred
    )
    return tuple(own or opposite for own, opposite in zip(rolled, straight[::-1], strict=True))
