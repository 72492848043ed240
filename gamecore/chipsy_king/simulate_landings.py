"""Single turns of a lone piece, each with a roll of the die."""

import random
from collections import Counter

from gamecore.chipsy_king.lone_piece import moves_by_face


def simulate_landings(square: str, n: int, seed: int) -> Counter[str]:
    """Where `n` turns from this square end, if each picks evenly among its roll's moves."""
    luck, faces = random.Random(seed), moves_by_face(square)
    return Counter(luck.choice(luck.choice(faces).moves) for _ in range(n))
