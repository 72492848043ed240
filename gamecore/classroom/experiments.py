"""The experiment that each lesson pools: a count of successes in tries, under some settings."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from types import MappingProxyType
from typing import Any

from gamecore import high_noon, run_for_it
from gamecore.chipsy_king.layouts import checked_layout
from gamecore.classroom import trials
from gamecore.classroom.settings import (
    LAYOUT_TURNS,
    NAMED_LAYOUTS,
    LayoutSetting,
    Setting,
    Square,
    Whole,
)
from gamecore.errors import OptionError, checked_seed, choice, settle, whole_number
from gamecore.language import _
from gamecore.run_for_it.odds import extend_chance, opening_run
from gamecore.run_for_it.strategies import duel

Chance = Fraction | float


@dataclass(frozen=True)
class Experiment:
    settings: tuple[Setting, ...]
    """Their order, ranges and defaults are part of the result codes' format."""
    exact: Callable[..., Chance] | None
    trial: Callable[..., int]
    usual_tries: int
    """What one pupil might do; the sample class is built around it."""
    most_tries: int
    """In one run, so that no click keeps a pupil waiting."""


def _start_chance(dice: int) -> Chance:
    return 1 - opening_run(run_for_it.Rules(dice=dice, retries=0)).chance(0)


def _short_move_chance(square: str) -> Chance:
    return Fraction(len(trials.short_faces(square)), trials.SIDES)


def _two_given_one(dice: int) -> Chance:
    runs = opening_run(run_for_it.Rules(dice=dice, retries=0))
    return 1 - runs.chance(1) / (1 - runs.chance(0))


def _extend_chance(dice: int, run: int) -> Chance:
    return extend_chance(run_for_it.Rules(dice=dice), run)


def _starter_chance(distance: int, discs: int) -> Chance:
    return float(high_noon.win_chances(high_noon.Rules(distance=distance, discs=discs))[0])


def _race_chance(a: int, b: int, target: int) -> Chance:
    rules, mine, theirs = (
        run_for_it.Rules(target=target),
        run_for_it.BankAt(a),
        run_for_it.BankAt(b),
    )
    return (duel(rules, mine, theirs) + 1 - duel(rules, theirs, mine)) / 2


_DICE = Whole("dice", 6, 1, 12)
_DISTANCE = Whole("distance", 40, 10, 150)
_RACE = (Whole("a", 3, 1, 6), Whole("b", 2, 1, 6), Whole("target", 30, 1, 500))
_DUEL = (_DISTANCE, Whole("discs", 10, 0, 20))
EXPERIMENTS: Mapping[int, Experiment] = MappingProxyType(
    {
        1: Experiment((_DICE,), _start_chance, trials.starts, 20, 100_000),
        2: Experiment((Square(),), _short_move_chance, trials.short_moves, 20, 100_000),
        3: Experiment((_DICE,), _two_given_one, trials.twos_with_a_one, 30, 100_000),
        4: Experiment((_DISTANCE,), high_noon.hit_chance, trials.hits_after_a_miss, 30, 2_000),
        5: Experiment(
            (_DICE, Whole("run", 2, 1, 5)), _extend_chance, trials.extensions, 30, 100_000
        ),
        6: Experiment(_DUEL, _starter_chance, trials.starter_wins, 50, 10_000),
        7: Experiment(_RACE, _race_chance, trials.races_won, 200, 20_000),
        8: Experiment((LayoutSetting(),), None, trials.first_seat_wins, 100, 10_000),
    }
)


@dataclass(frozen=True, init=False)
class Setup:
    """A lesson's experiment with its settings: `Setup(1, dice=4)`. Only equal ones are pooled."""

    lesson: int
    values: tuple[int | str, ...]
    squares: frozenset[str] | None = field(compare=False, repr=False)
    """Lesson 8's chips. A code brings only a painted layout's fingerprint."""

    def __init__(self, lesson: int, /, **settings: Any) -> None:
        settle(self, lesson=whole_number("lesson", lesson, 1, len(EXPERIMENTS)), squares=None)
        known = {setting.name: setting for setting in self.experiment.settings}
        for name in settings:
            choice("setting", name, known)
        if not isinstance(settings.get("layout", ""), str):
            settings["layout"] = checked_layout(settings["layout"])
            settle(self, squares=frozenset(settings["layout"]))
        values = (each.checked(settings.get(name, each.default)) for name, each in known.items())
        settle(self, values=tuple(values))
        if "run" in known and self["run"] >= self["dice"]:
            raise OptionError(
                _(
                    "run must be less than dice, so that a die is left to roll, not {run} with "
                    "{dice}.",
                    **self.settings,
                )
            )
        if "layout" in known:
            settle(self, squares=NAMED_LAYOUTS.get(self["layout"], self.squares))

    @property
    def experiment(self) -> Experiment:
        return EXPERIMENTS[self.lesson]

    @property
    def settings(self) -> dict[str, Any]:
        names = (setting.name for setting in self.experiment.settings)
        return dict(zip(names, self.values, strict=True))

    def __getitem__(self, name: str) -> Any:
        return self.settings[name]

    @property
    def description(self) -> str:
        """What is counted, with the settings."""
        return {
            1: _("Opening rolls that show a 1 (dice: {dice})"),
            2: _("Rolls from {square} where the number used is 1 or 2"),
            3: _("Of the opening rolls with a 1, those that also show a 2 (dice: {dice})"),
            4: _("Shots straight after a miss that hit, from {distance} cm"),
            5: _("Rolls that extend a run of {run} (dice: {dice})"),
            6: _("Duels won by the starter, from {distance} cm (discs: {discs})"),
            7: _("Races to {target} that bank-at-{a} wins against bank-at-{b}"),
            8: _("Games of {turns} turns that Red wins, on the layout “{layout}”"),
        }[self.lesson].format(turns=LAYOUT_TURNS, **self.settings)

    def exact(self) -> Chance | None:
        """The chance of a success, or None where only a simulation can tell."""
        exact = self.experiment.exact
        return None if exact is None else exact(**self.settings)

    def run(self, tries: int, *, seed: int | None = None) -> int:
        """Roll the dice for so many tries, and count the successes."""
        tries = whole_number("tries", tries, 1, self.experiment.most_tries)
        settings = self.settings
        if "layout" in settings:
            if self.squares is None:
                raise OptionError(
                    _(
                        "To play on a painted layout, give its squares, not its fingerprint "
                        "{layout}.",
                        **settings,
                    )
                )
            settings["layout"] = self.squares
        return self.experiment.trial(random.Random(checked_seed(seed)), tries, **settings)
