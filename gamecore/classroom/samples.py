"""Simulated classes, for a teacher to rehearse with. No real pupil is behind any of it."""

import random
from dataclasses import replace

from gamecore.bulk import generator
from gamecore.classroom.codes import ALPHABET, TAGS, Result
from gamecore.classroom.experiments import EXPERIMENTS, Setup
from gamecore.classroom.flicks import Flicks
from gamecore.classroom.record import Record
from gamecore.classroom.tallies import FACES, Tally
from gamecore.errors import checked_seed
from gamecore.high_noon import Shooter, hit_chance
from gamecore.language import _

PUPILS = 28
KEENNESS = (0.5, 0.5, 1, 1, 1, 1, 1.5, 2, 3, 5)
"""How many times the usual number of tries a simulated pupil makes."""
SAMPLE_SHOOTER = Shooter(aim_sd=4)
SAMPLE_DISTANCES = (20, 30, 40, 50, 60, 80)
SAMPLE_FLICKS = 10
SAMPLE_ROLLS = 120


def sample_chat(lesson: int, seed: int | None = None) -> str:
    """A class chat, with one code mistyped, one sent twice and one from another lesson."""
    luck, setup = random.Random(checked_seed(seed)), Setup(lesson)
    setups = [*[setup] * (PUPILS + 1), Setup(lesson % len(EXPERIMENTS) + 1)]
    codes = []
    for each, tag in zip(setups, luck.sample(range(TAGS), len(setups)), strict=True):
        tries = round(each.experiment.usual_tries * luck.choice(KEENNESS))
        codes.append(Result(each, each.run(tries, seed=luck.getrandbits(64)), tries, tag).code)
    codes[1] = codes[1][:-1] + luck.choice(ALPHABET.replace(codes[1][-1], ""))
    lines = [
        _("09:{pupil:02} Simulated pupil {pupil}: here is mine {code}", pupil=n, code=code)
        for n, code in enumerate(codes, 1)
    ]
    return "\n".join([*lines, lines[0]])


def sample_records(lesson: int, seed: int | None = None) -> list[Record]:
    luck = random.Random(checked_seed(seed))
    records = [Record(lesson, sheet) for sheet in range(PUPILS)]
    for number, ease in enumerate(luck.sample((0.9, 0.7, 0.5, 0.3), 4), 1):
        question = _("Simulated question {number}", number=number)
        for record in records:
            for __ in range(2):
                right = luck.random() < ease
                record.answer(f"sample-{number}", question, _("(simulated)"), right)
    return records


def sample_flicks(seed: int | None = None) -> list[Flicks]:
    luck = generator(seed)
    rows = (Flicks(distance, SAMPLE_FLICKS, 0) for distance in SAMPLE_DISTANCES * 4)
    return [
        replace(row, hits=int(luck.binomial(row.tries, hit_chance(row.distance, SAMPLE_SHOOTER))))
        for row in rows
    ]


def sample_tally(seed: int | None = None) -> Tally:
    rolls = random.Random(checked_seed(seed)).choices(FACES, k=SAMPLE_ROLLS)
    return Tally([rolls.count(face) for face in FACES])
