"""Result codes such as R1-0BQK-7M3X. docs/formats.md describes both formats."""

import math
import random
import re
from dataclasses import dataclass, field, replace

from gamecore.classroom.experiments import EXPERIMENTS, OWN, Setup
from gamecore.errors import GameError, OptionError, settle, shown, whole_number
from gamecore.estimate import Estimate, proportion
from gamecore.language import _

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32: no I, L or O, which are read as 1 and 0, and no U."""
BASE = len(ALPHABET)
LENGTHS = {"R": 10, "S": 14, "T": 18, "V": 14, "W": 18}
"""Each first letter fixes the length, so that a lost character is noticed."""
FORMAT_1, FORMAT_2 = "RST", "VW"
MODULUS = 1021
"""A prime above 32, so no single slip or swap of neighbours leaves a multiple of it."""
TAGS = BASE**3
MAX_TRIES = 100_000
SEPARATORS = r"\s\-‐‑‒–—−._"
_LOOK_ALIKES = str.maketrans("OIL", "011")


class CodeError(GameError):
    """A result code that is mistyped, or of a format that this version does not know."""


@dataclass(frozen=True)
class Result:
    """One pupil's counts. The random `tag` tells apart two pupils whose counts are equal."""

    setup: Setup
    successes: int
    tries: int
    tag: int = field(default_factory=lambda: random.SystemRandom().randrange(TAGS))

    def __post_init__(self) -> None:
        if not isinstance(self.setup, Setup):
            raise OptionError(
                _("setup must be made with Setup(lesson), not {given}.", given=shown(self.setup))
            )
        settle(self, tries=whole_number("tries", self.tries, 1, MAX_TRIES))
        settle(self, successes=whole_number("successes", self.successes, 0, self.tries))
        settle(self, tag=whole_number("tag", self.tag, 0, TAGS - 1))

    def plus(self, successes: int, tries: int) -> "Result":
        """The same pupil's result after more tries. In a pool it replaces the earlier one."""
        tries = whole_number("tries", tries, 0, MAX_TRIES)
        successes = whole_number("successes", successes, 0, tries)
        return replace(self, successes=self.successes + successes, tries=self.tries + tries)

    @property
    def estimate(self) -> Estimate:
        """The share of successes, with its 95% interval."""
        return proportion(self.successes, self.tries)

    @property
    def code(self) -> str:
        """What the pupil gives the teacher."""
        experiment = self.setup.experiment
        payload = self.tries * (self.tries + 1) // 2 + self.successes
        # The lesson's own settings cost one bit, which keeps most codes at two groups.
        own, lesson = self.setup.is_own, self.setup.lesson
        if custom := own or self.setup != Setup(lesson):
            for setting in experiment.settings:
                payload = payload * setting.size + setting.index(self.setup[setting.name])
        payload = (payload * 10 + lesson // 10 if own else payload * 2 + custom) * TAGS + self.tag
        letters = FORMAT_2 if own else FORMAT_1
        letter = next(first for first in letters if payload < BASE ** (LENGTHS[first] - 4))
        body = f"{letter}{lesson % 10}{_written(payload, LENGTHS[letter] - 4)}"
        body += _written(-_value(body) * BASE**2 % MODULUS, 2)
        return "-".join([body[:2], *re.findall("....", body[2:])])


def read_code(code: str) -> Result:
    """The result in one code, whatever its letter case and separators."""
    plain = normalised(code) if isinstance(code, str) and len(code) < 100 else ""
    mistyped = CodeError(_("{code} has a slip in it. Ask for this code again.", code=shown(code)))
    if not passes_check(plain):
        raise mistyped
    if plain[0] not in LENGTHS:
        raise CodeError(
            _(
                "{code} is mistyped, or comes from a newer gamecore. Ask for it again, or update.",
                code=shown(code),
            )
        )
    lesson, own = ALPHABET.index(plain[1]), plain[0] in FORMAT_2
    if len(plain) != LENGTHS[plain[0]] or not (own or lesson in EXPERIMENTS):
        raise mistyped
    payload, tag = divmod(_value(plain[2:-2]), TAGS)
    payload, extra = divmod(payload, 10 if own else 2)
    experiment, lesson = (OWN, lesson + 10 * extra) if own else (EXPERIMENTS[lesson], lesson)
    settings = {}
    for setting in reversed(experiment.settings) if own or extra else ():
        payload, index = divmod(payload, setting.size)
        settings[setting.name] = setting.value(index)
    tries = (math.isqrt(8 * payload + 1) - 1) // 2
    try:
        result = Result(Setup(lesson, **settings), payload - tries * (tries + 1) // 2, tries, tag)
    except OptionError:
        raise mistyped from None
    if normalised(result.code) != plain:
        raise mistyped
    return result


def normalised(code: str) -> str:
    return re.sub(f"[{SEPARATORS}]", "", code).upper().translate(_LOOK_ALIKES)


def passes_check(plain: str) -> bool:
    known = len(plain) in LENGTHS.values() and all(symbol in ALPHABET for symbol in plain)
    return known and _value(plain) % MODULUS == 0


def _value(symbols: str) -> int:
    value = 0
    for symbol in symbols:
        value = value * BASE + ALPHABET.index(symbol)
    return value


def _written(value: int, length: int) -> str:
    return "".join(ALPHABET[value // BASE**place % BASE] for place in reversed(range(length)))
