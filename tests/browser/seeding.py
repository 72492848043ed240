"""IPython runs this as a test's kernel starts, so that what a notebook leaves to chance repeats.

Set GAMECORE_TEST_SEED to play other games.
"""


def seed_everything():
    import os
    import random
    import secrets

    seeds = random.Random(os.environ["GAMECORE_TEST_SEED"])
    seed = random.Random.seed

    def seed_from_ours(self, given=None, version=2):
        seed(self, seeds.getrandbits(64) if given is None else given, version)

    random.Random.seed = seed_from_ours
    random.SystemRandom = random.Random  # A pupil's question sheet, a result code's tag.
    secrets.randbits = seeds.getrandbits  # A table's dice and bots, and each "New game".

    import numpy.random.bit_generator

    numpy.random.bit_generator.randbits = seeds.getrandbits


seed_everything()
del seed_everything
