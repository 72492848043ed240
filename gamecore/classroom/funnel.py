"""The band in which chance alone keeps 95% of relative frequencies."""

import math

from gamecore.estimate import Z_95

TAIL = 0.025
NORMAL_FROM_VARIANCE = 100


def chance_band(chance: float, tries: int) -> tuple[float, float]:
    """Binomial quantiles, smoothed by spreading each count's chance evenly over ±½ around it."""
    if chance > 0.5:
        low, high = chance_band(1 - chance, tries)
        return 1 - high, 1 - low
    variance = tries * chance * (1 - chance)
    if variance == 0 or variance >= NORMAL_FROM_VARIANCE:
        half = Z_95 * math.sqrt(variance) / tries
        return chance - half, chance + half
    low, high = (_quantile(chance, tries, level) / tries for level in (TAIL, 1 - TAIL))
    return max(0.0, low), min(1.0, high)


def _quantile(chance: float, tries: int, level: float) -> float:
    count, below, at = 0, 0.0, (1 - chance) ** tries
    while below + at < level:
        below += at
        at *= (tries - count) / (count + 1) * chance / (1 - chance)
        count += 1
    return count - 0.5 + (level - below) / at
