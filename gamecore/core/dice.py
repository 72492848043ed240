"""Seeded dice, scripted dice and the roll for who starts."""

import random
from collections.abc import Iterable
from typing import Annotated

from gamecore.core.annotation_checks import check_for
from gamecore.core.errors import GameError
from gamecore.core.language import ngettext

Mark = tuple[int, int]
StartRolls = tuple[tuple[tuple[int, int], ...], ...]
"""The roll for who starts: for each round, a (seat, face) pair per player still in it."""


class Dice:
    """All the chance in one game. What was drawn is kept, so that undo can draw it again."""

    def __init__(self, sides: int, seed: int | None = None, rolls: Iterable[int] | None = None):
        self._sides = sides
        self._seed_with(seed)
        self.forks: list[tuple[Mark, int]] = []
        self._scripted = rolls is not None
        self._faces = (
            [] if rolls is None else check_for(list[Annotated[int, 1, sides]])("rolls", rolls)[:]
        )
        self._luck: list[float] = []
        self._faces_used = 0
        self._luck_used = 0

    def roll(self, count: int = 1) -> tuple[int, ...]:
        left = len(self._faces) - self._faces_used
        if left < count and self._scripted:
            raise GameError(
                ngettext(
                    "This needs {needed} more of the scripted rolls, but {count} is left.",
                    "This needs {needed} more of the scripted rolls, but {count} are left.",
                    left,
                    needed=count,
                )
            )
        sides, bits, draw = self._sides, self._sides.bit_length(), self._face_source.getrandbits
        while left < count:  # The faces that `randint` would give, at a third of its cost.
            if (face := draw(bits)) < sides:
                self._faces.append(face + 1)
                left += 1
        self._faces_used += count
        return tuple(self._faces[self._faces_used - count : self._faces_used])

    def face(self) -> int:
        return self.roll()[0]

    def luck(self) -> float:
        """A uniform number strictly between 0 and 1. It follows the seed, never the script."""
        if self._luck_used == len(self._luck):
            self._luck.append((self._luck_source.getrandbits(52) + 0.5) / 2**52)
        self._luck_used += 1
        return self._luck[self._luck_used - 1]

    def mark(self) -> Mark:
        return self._faces_used, self._luck_used

    def rewind(self, mark: Mark) -> None:
        self._faces_used, self._luck_used = mark

    def fork(self, mark: Mark, seed: int) -> None:
        """All that comes after this mark follows another seed. Scripted faces stay."""
        now = self.mark()
        self.rewind((0, 0))
        self.roll(mark[0])
        self._luck = [self.luck() for __ in range(mark[1])]
        if not self._scripted:
            del self._faces[mark[0] :]
        self._seed_with(seed)
        self.forks.append((mark, seed))
        self.rewind(now)

    def _seed_with(self, seed: int | None) -> None:
        # Two generators, so that a wobbly hand does not depend on how many faces were drawn.
        self._face_source = random.Random(None if seed is None else f"faces {seed}")
        self._luck_source = random.Random(None if seed is None else f"luck {seed}")


def roll_for_start(dice: Dice, players: int) -> tuple[int, StartRolls]:
    """The highest roll starts; those tied for it roll again among themselves."""
    seats = list(range(players))
    rounds = []
    while len(seats) > 1:
        faces = dice.roll(len(seats))
        rounds.append(tuple(zip(seats, faces, strict=True)))
        seats = [seat for seat, face in rounds[-1] if face == max(faces)]
    return seats[0], tuple(rounds)
