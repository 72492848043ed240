"""Rolls the dice for very many turns of Run For It at once."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from gamecore.run_for_it.rules import EQUAL_DICE_FOR_RETRY, RANGES, Rules
from gamecore.simulation.bulk import Numbers

Stops = NDArray[np.uint16]
"""For each turn, a bit for each length at which its run stood after a roll, and maybe `LOST`."""

MAX_ROLLS_PER_DRAW = 1 << 16
LOST = 2 << RANGES["dice"][1]
"""The bit above the longest run."""
LOWEST_BIT = np.array([max(0, (bits & -bits).bit_length() - 1) for bits in range(LOST)])
TALLY_BITS = 5


class Cup:
    """One random number, read in base `sides`, is several dice."""

    def __init__(self, rules: Rules, random: np.random.Generator) -> None:
        self._rules, self._random = rules, random
        self._handfuls = _handfuls(rules.sides)
        # By the run so far and the faces that a roll shows: the next stop.
        faces = np.arange(1 << rules.sides)
        self._next_stop: list[Stops] = []
        for run in range(rules.complete_run):
            added = LOWEST_BIT[~(faces >> run) & (LOST - 1)]
            stop = np.where(added, 1 << (run + added), LOST).astype(np.uint16)
            if rules.dice - run < len(self._handfuls):  # One handful: go straight from the roll.
                stop = stop.take(self._handfuls[rules.dice - run][0])
            self._next_stop.append(stop)

    def turns(self, size: int, bank_at: int) -> Stops:
        """The stops of turns that roll on until the run is lost or has reached `bank_at`."""
        stops, again = self._opening(size)
        retries = 0
        while len(again) and retries != self._rules.retries:
            stops[again], once_more = self._opening(len(again))
            again, retries = again[once_more], retries + 1
        for run in range(1, bank_at):
            rolling = (stops >> run == 1).nonzero()[0]
            stops[rolling] |= self._stop(run, self._roll(self._rules.dice - run, len(rolling)))
        return stops

    def _opening(self, size: int) -> tuple[Stops, Numbers]:
        """The first stops, and which of these rolls earn a retry."""
        rolls = self._roll(self._rules.dice, size)
        stops = self._stop(0, rolls)
        failed = (stops == LOST).nonzero()[0]
        tallies = sum(self._handfuls[dice][1].take(roll[failed]) for dice, roll in rolls)
        # Topped up so that a face with enough dice carries into its tally's highest bit.
        each = sum(1 << TALLY_BITS * face for face in range(self._rules.sides))
        top = 1 << TALLY_BITS - 1
        enough = (tallies + each * (top - EQUAL_DICE_FOR_RETRY)) & each * top
        return stops, failed.compress(enough != 0)

    def _roll(self, dice: int, size: int) -> list[tuple[int, Numbers]]:
        most = len(self._handfuls) - 1
        handfuls = [min(most, left) for left in range(dice, 0, -most)]
        return [(n, self._random.integers(self._rules.sides**n, size=size)) for n in handfuls]

    def _stop(self, run: int, rolls: list[tuple[int, Numbers]]) -> Stops:
        if len(rolls) == 1:
            return self._next_stop[run].take(rolls[0][1])
        faces, *others = (self._handfuls[dice][0].take(roll) for dice, roll in rolls)
        for more in others:
            faces |= more
        return self._next_stop[run].take(faces)


@lru_cache(maxsize=2)
def _handfuls(sides: int) -> list[tuple[Stops, Numbers]]:
    """For 0, 1, 2, … dice and every roll of them: a bit per face shown, and a tally per face."""
    face = np.arange(sides, dtype=np.int64)[:, None]  # A browser's usual integer has 32 bits.
    found = [(np.zeros(1, np.uint16), np.zeros(1, np.int64))]
    while sides ** len(found) <= MAX_ROLLS_PER_DRAW and len(found) <= RANGES["dice"][1]:
        shown_faces, tallies = found[-1]
        with_one_more = (shown_faces | 1 << face).astype(np.uint16)
        found.append((with_one_more.ravel(), (tallies + (1 << TALLY_BITS * face)).ravel()))
    return found
