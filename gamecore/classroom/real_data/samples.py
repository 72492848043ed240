"""Simulated dice and flicks, to rehearse with. No real pupil is behind any of it."""

import random
from dataclasses import replace

from gamecore.classroom.real_data.flicks import Flicks
from gamecore.classroom.real_data.tallies import FACES, Tally
from gamecore.high_noon import Shooter, hit_chance
from gamecore.simulation.bulk import generator

SAMPLE_SHOOTER = Shooter(aim_sd=4)
SAMPLE_DISTANCES = (20, 30, 40, 50, 60, 80)
SAMPLE_FLICKS = 10
SAMPLE_ROLLS = 120


def sample_flicks(seed: int | None = None) -> list[Flicks]:
    luck = generator(seed)
    rows = (Flicks(distance, SAMPLE_FLICKS, 0) for distance in SAMPLE_DISTANCES * 4)
    return [
        replace(row, hits=int(luck.binomial(row.tries, hit_chance(row.distance, SAMPLE_SHOOTER))))
        for row in rows
    ]


def sample_tally(seed: int | None = None) -> Tally:
    rolls = random.Random(seed).choices(FACES, k=SAMPLE_ROLLS)
    return Tally([rolls.count(face) for face in FACES])
