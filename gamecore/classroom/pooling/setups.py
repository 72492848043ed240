"""What result codes carry: the successes or scores of some experiment, and its settings."""

import math
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any

from gamecore import high_noon, run_for_it
from gamecore.chipsy_king.board import SQUARES
from gamecore.chipsy_king.layouts import checked_layout
from gamecore.chipsy_king.lone_piece import number_used
from gamecore.classroom.pooling import trials
from gamecore.classroom.pooling.settings import (
    LAYOUT_TURNS,
    NAMED_LAYOUTS,
    LayoutSetting,
    Setting,
    SquareSetting,
)
from gamecore.classroom.school.record import MAX_LESSON
from gamecore.core.errors import OptionError, choice, number, settle, whole_number
from gamecore.core.language import N_, _
from gamecore.core.numbers import Value
from gamecore.run_for_it.odds import extend_chance

CHANCE_STEPS = 100_000
_LAYOUT_NAMES = {"lopsided": N_("lopsided"), "centre": N_("centre"), "ring": N_("ring")}


@dataclass(frozen=True)
class Kind:
    settings: tuple[Setting, ...]
    """Their order, ranges and defaults are part of the result codes' format."""
    description: str
    exact: Callable[..., Value | None] | None = None
    one_try: Callable[..., tuple[bool, Any]] | None = None
    in_bulk: Callable[..., int] | None = None
    trial: Callable[..., trials.Trial] | None = None
    most_tries: int = 100_000
    """In one run, so that no click keeps a pupil waiting."""


def _start_chance(dice: int) -> Value:
    return run_for_it.start_chance(run_for_it.Rules(dice=dice, retries=0))


def _short_move_chance(square: str) -> Value:
    return sum(map(number_used(square).chance, trials.SHORT_MOVES), Fraction())


def _two_given_one(dice: int) -> Value:
    both, one_alone = run_for_it.ones_and_twos(run_for_it.Rules(dice=dice))[0]
    return Fraction(both, both + one_alone)


def _extend_chance(dice: int, run: int) -> Value:
    return extend_chance(run_for_it.Rules(dice=dice), run)


def _starter_chance(distance: int, discs: int) -> Value:
    return float(high_noon.win_chances(high_noon.Rules(distance=distance, discs=discs))[0])


def _race_chance(a: int, b: int, target: int) -> Value:
    rules = run_for_it.Rules(target=target)
    return run_for_it.toss_duel(rules, run_for_it.BankAt(a), run_for_it.BankAt(b))


_DICE = Setting("dice", 6, range(1, 13))
_DISTANCE = Setting("distance", 40, range(10, 151))
_RUNS = range(1, 7)
NUMBERED: Mapping[int, Kind] = {
    1: Kind(
        (_DICE,),
        N_("Opening rolls that show a 1 (dice: {dice})"),
        _start_chance,
        trial=trials.next_number,
    ),
    2: Kind(
        (SquareSetting("square", "d4", SQUARES),),
        N_("Rolls from {square} where the number used is 1 or 2"),
        _short_move_chance,
        trial=trials.short_move,
    ),
    3: Kind(
        (_DICE,),
        N_("Of the opening rolls with a 1, those that also show a 2 (dice: {dice})"),
        _two_given_one,
        trial=trials.two_with_a_one,
    ),
    4: Kind(
        (_DISTANCE,),
        N_("Shots straight after a miss that hit, from {distance} cm"),
        high_noon.hit_chance,
        trials.shot_after_a_miss,
        most_tries=2_000,
    ),
    5: Kind(
        (_DICE, Setting("run", 2, range(1, 6))),
        N_("Rolls that extend a run of {run} (dice: {dice})"),
        _extend_chance,
        trial=trials.next_number,
    ),
    6: Kind(
        (_DISTANCE, Setting("discs", 10, range(21))),
        N_("Duels won by the starter, from {distance} cm (discs: {discs})"),
        _starter_chance,
        trials.one_duel,
        in_bulk=trials.starter_wins,
        most_tries=10_000,
    ),
    7: Kind(
        (Setting("a", 3, _RUNS), Setting("b", 2, _RUNS), Setting("target", 30, range(1, 501))),
        N_("Races to {target} that bank-at-{a} wins against bank-at-{b}"),
        _race_chance,
        in_bulk=trials.races_won,
        most_tries=20_000,
    ),
    8: Kind(
        (LayoutSetting("layout", "lopsided", range(2**20)),),
        N_("Games of {turns} turns that Red wins, on the layout “{layout}”"),
        in_bulk=trials.first_seat_wins,
        most_tries=10_000,
    ),
}
"""The experiments that codes of format 1 name by a number. This list is that format, and closed."""
OWN = Kind(
    (Setting("chance", 0, range(CHANCE_STEPS + 2)),),
    N_("The lesson’s own experiment"),
    lambda chance: (chance - 1) / CHANCE_STEPS if chance else None,
)
"""Any other, which a notebook defines. Its code carries the exact chance, or 0 if there is none."""
SCORED = Kind(
    (
        Setting("groups", 1, range(1, 5)),
        Setting("step", 1, range(1, 51)),
        Setting("steps", 1, range(1, 101)),
        Setting("mark", 0, range(500)),
    ),
    N_("The scores of the lesson’s own experiment"),
)
"""Scores from 0 to `step` × `steps` in each group. `mark` is a checksum of their exact chances."""
SIGNED = Kind((*SCORED.settings, Setting("below", 1, range(1, 101))), SCORED.description)
"""The same, where the lowest score lies so many steps below 0."""


@dataclass(frozen=True, init=False)
class Setup:
    """A lesson's experiment with its settings: `Setup(1, dice=4)`. Only equal ones are pooled."""

    lesson: int
    values: tuple[int | str, ...]
    is_own: bool = field(repr=False)
    """Whether the lesson's notebook defines the experiment."""
    is_scored: bool = field(repr=False)
    """Whether it gives scores, and not successes."""
    is_signed: bool = field(repr=False)
    squares: frozenset[str] | None = field(compare=False, repr=False)
    """Lesson 8's chips. A code brings only a painted layout's fingerprint."""

    def __init__(self, lesson: int, /, **settings: Any) -> None:
        scored = "groups" in settings
        own = scored or "chance" in settings
        lesson = whole_number("lesson", lesson, 1, MAX_LESSON if own else len(NUMBERED))
        settle(self, lesson=lesson, is_own=own, is_scored=scored, squares=None)
        settle(self, is_signed=scored and "below" in settings)
        known = {setting.name: setting for setting in self.kind.settings}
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
    def kind(self) -> Kind:
        """The kind of experiment."""
        if self.is_scored:
            return SIGNED if self.is_signed else SCORED
        return OWN if self.is_own else NUMBERED[self.lesson]

    @property
    def scores(self) -> range:
        """The scores that its codes can hold. Empty where successes are counted."""
        step, steps, below = (self.settings.get(name, 0) for name in ("step", "steps", "below"))
        return range(-step * below, step * (steps - below) + 1, step) if step else range(0)

    @property
    def settings(self) -> dict[str, Any]:
        """Each setting by its name."""
        names = (setting.name for setting in self.kind.settings)
        return dict(zip(names, self.values, strict=True))

    def __getitem__(self, name: str) -> Any:
        return self.settings[name]

    @property
    def description(self) -> str:
        """What is counted, with the settings."""
        settings = self.settings
        if settings.get("layout") in _LAYOUT_NAMES:
            settings["layout"] = _(_LAYOUT_NAMES[settings["layout"]])
        return _(self.kind.description, turns=LAYOUT_TURNS, **settings)

    @property
    def one_try(self) -> Callable[[random.Random], tuple[bool, Any]] | None:
        """Makes a single try, and returns whether it succeeded and what happened."""
        if self.kind.trial:
            return self.kind.trial(**self.settings)
        return self.kind.one_try and partial(self.kind.one_try, **self.settings)

    def exact(self) -> Value | None:
        """The chance of a success, or None where only a simulation can tell."""
        return self.kind.exact(**self.settings) if self.kind.exact else None

    def run(self, tries: int, *, seed: int | None = None) -> int:
        """Roll the dice for so many tries, and count the successes."""
        if self.is_own:
            raise OptionError(_("Only its lesson’s notebook can run this experiment."))
        tries = whole_number("tries", tries, 1, self.kind.most_tries)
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
        luck, one_try = random.Random(seed), self.one_try
        if isinstance(one_try, trials.Trial):
            return sum(map(one_try.event, one_try.runs(luck, tries)))
        if self.kind.in_bulk:
            return self.kind.in_bulk(luck, tries, **settings)
        return sum(one_try(luck)[0] for __ in range(tries)) if one_try else 0


def own_setup(lesson: int, exact: float | None) -> Setup:
    """Cut off and not rounded, the chance still rounds to the right percentage."""
    if exact is None:
        return Setup(lesson, chance=0)
    steps = round(number("exact", exact, 0, 1) * CHANCE_STEPS, 6)
    return Setup(lesson, chance=1 + math.floor(steps))
