"""Fits the flick model's aim to real flicks. The shooter's power and clumsiness stay assumed."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamecore.classroom.real_data.flicks import Flicks
from gamecore.core.errors import OptionError, shown
from gamecore.core.language import _
from gamecore.high_noon import Shooter, hit_chance
from gamecore.high_noon.flick import BOT_STRENGTH, SHOOTER_RANGES
from gamecore.high_noon.odds import aim_chance, reach_chance
from gamecore.probability.estimate import Z_95
from gamecore.simulation.bulk import generator

WILDEST = float(SHOOTER_RANGES["aim_sd"][1])
MAX_DISTANCES = 200
"""More different distances than this are rounded to whole centimetres."""
BAD_FIT_BELOW = 0.01
SIMULATED_CLASSES = 2000
GRID = 40
HALVINGS = 22
Floats = NDArray[np.float64]


class Interval(NamedTuple):
    low: float
    high: float


@dataclass(frozen=True)
class Fit:
    shooter: Shooter
    interval: Interval
    """The 95% likelihood-ratio interval for `shooter.aim_sd`, in degrees."""
    points: tuple[Flicks, ...]
    """The flicks, added up by distance."""
    misfit_chance: float
    """How often classes simulated from `shooter` lie at least this far from their own curve."""

    @property
    def decided(self) -> bool:
        """False when the flicks bound the aim from one side only, or not at all."""
        hits, tries = sum(p.hits for p in self.points), sum(p.tries for p in self.points)
        return 0 < hits < tries and self.interval.low > 0 and self.interval.high < WILDEST

    @property
    def fits_badly(self) -> bool:
        return self.misfit_chance < BAD_FIT_BELOW

    @property
    def warnings(self) -> tuple[str, ...]:
        """Sentences on why the fit should not be taken at its word."""
        found = []
        if all(point.hits == point.tries for point in self.points):
            found.append(
                _(
                    "Every flick hit, so the data cannot decide how good the aim is. Flick from "
                    "further away."
                )
            )
        elif not any(point.hits for point in self.points):
            found.append(
                _("No flick hit, so the data cannot decide how wide the aim is. Flick from nearer.")
            )
        elif not self.decided:
            found.append(
                _(
                    "The data cannot decide: the interval reaches the edge of what the model "
                    "allows. Add more flicks, from distances where some hit and some miss."
                )
            )
        if self.fits_badly:
            worst = max(self.points, key=self._surprise)
            expected = worst.tries * hit_chance(worst.distance, self.shooter)
            found.append(
                _(
                    "The model fits these flicks badly, so do not trust its aim or the interval. "
                    "It is furthest off at {distance:g} cm. Hits there: {hits} of {tries}, where "
                    "it "
                    "expects about {expected:.0f}.",
                    expected=expected,
                    **vars(worst),
                )
            )
        if len(self.points) == 1:
            found.append(
                _("All flicks are from one distance, so nothing tests the shape of the curve.")
            )
        return tuple(found)

    def _surprise(self, point: Flicks) -> float:
        chance = hit_chance(point.distance, self.shooter)
        return (point.hits - point.tries * chance) ** 2 / (point.tries * chance * (1 - chance))


def fit_aim(rows: Iterable[Flicks], *, seed: int | None = 0) -> Fit:
    """The `aim_sd` under which these hits are likeliest.

    `seed` is for the check of the fit. It is fixed, so that equal data get an equal verdict.
    """
    points = by_distance(rows)
    if not points:
        raise OptionError(_("A fit needs at least one flick."))
    model = _Model(points)
    grid = np.linspace(0, math.sqrt(WILDEST), GRID) ** 2
    grid[-1] = WILDEST
    likelihood = cache(model.likelihood)
    best = _peak(likelihood, grid.tolist())
    floor = likelihood(best) - Z_95**2 / 2
    likely = [best, *(aim for aim in grid.tolist() if likelihood(aim) >= floor)]
    interval = Interval(
        _crossing(likelihood, floor, min(likely), 0.0),
        _crossing(likelihood, floor, max(likely), WILDEST),
    )
    return Fit(Shooter(aim_sd=best), interval, points, model.misfit_chance(best, interval, seed))


def by_distance(rows: Iterable[Flicks]) -> tuple[Flicks, ...]:
    try:
        checked = [Flicks(row.distance, row.tries, row.hits) for row in rows]
    except (AttributeError, TypeError):
        raise OptionError(
            _(
                "rows must be a list of rows with a distance, tries and hits, not {given}.",
                given=shown(rows),
            )
        ) from None
    coarse = len({row.distance for row in checked}) > MAX_DISTANCES
    sums: dict[float, tuple[int, int]] = {}
    for row in checked:
        distance = round(row.distance) if coarse else row.distance
        tries, hits = sums.get(distance, (0, 0))
        sums[distance] = tries + row.tries, hits + row.hits
    return tuple(
        Flicks(distance, *sums[distance]) for distance in sorted(sums) if sums[distance][0]
    )


class _Model:
    def __init__(self, points: Sequence[Flicks]) -> None:
        self.distances = [point.distance for point in points]
        self.tries = np.array([point.tries for point in points])
        self.hits = np.array([point.hits for point in points])
        self.reach = np.array(
            [reach_chance(d, Shooter(), BOT_STRENGTH * d) for d in self.distances]
        )

    def chances(self, aim_sd: float) -> Floats:
        shooter = Shooter(aim_sd=aim_sd)
        aimed: Floats = self.reach * [aim_chance(distance, shooter) for distance in self.distances]
        return aimed

    def likelihood(self, aim_sd: float) -> float:
        """Its logarithm, without the constant."""
        chances = self.chances(aim_sd)
        return float(self.hits @ np.log(chances) + (self.tries - self.hits) @ np.log1p(-chances))

    def misfit_chance(self, best: float, interval: Interval, seed: int | None) -> float:
        """A parametric bootstrap of the deviance, which unlike chi-square holds for few flicks."""
        width = interval.high - interval.low
        aims = np.linspace(max(0, interval.low - width), min(WILDEST, interval.high + width), GRID)
        chances = np.array([self.chances(aim) for aim in (best, *aims)])
        size = (SIMULATED_CLASSES, len(self.tries))
        hits = np.vstack([self.hits, generator(seed).binomial(self.tries, chances[0], size)])
        misses = self.tries - hits
        on_curve = (hits @ np.log(chances).T + misses @ np.log1p(-chances).T).max(axis=1)
        free = sum(n * np.log(np.maximum(n, 1) / self.tries) for n in (hits, misses))
        deviance = np.sum(free, axis=1) - on_curve
        return float(np.mean(deviance >= deviance[0] - 1e-9))


def _peak(height: Callable[[float], float], grid: Sequence[float]) -> float:
    top = max(range(len(grid)), key=lambda index: height(grid[index]))
    low, high = grid[max(0, top - 1)], grid[min(len(grid) - 1, top + 1)]
    for _step in range(HALVINGS):
        left, right = low + (high - low) * 0.45, low + (high - low) * 0.55
        low, high = (left, high) if height(left) < height(right) else (low, right)
    return max(grid[top], (low + high) / 2, key=height)


def _crossing(height: Callable[[float], float], level: float, above: float, end: float) -> float:
    """Where the curve falls to `level` on the way from `above` to `end`; `end` if it never does."""
    if height(end) >= level:
        return end
    for _step in range(HALVINGS):
        middle = (above + end) / 2
        above, end = (middle, end) if height(middle) >= level else (above, middle)
    return end
