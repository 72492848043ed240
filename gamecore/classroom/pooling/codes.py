"""Result codes such as R1-0BQK-7M3X. docs/development/formats.md describes the formats."""

import math
import random
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from gamecore.classroom.pooling.setups import NUMBERED, OWN, SCORED, SIGNED, Setup
from gamecore.core.errors import GameError, OptionError, settle, shown, whole_number
from gamecore.core.language import _
from gamecore.probability.estimate import Estimate, proportion

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32: no I, L or O, which are read as 1 and 0, and no U."""
BASE = len(ALPHABET)
LENGTHS = {"R": 10, "S": 14, "T": 18, "V": 14, "W": 18, "X": 22, "Y": 30, "Z": 38}
LENGTHS |= {"N": 22, "P": 30, "Q": 38}
"""Each first letter fixes the length, so that a lost character is noticed."""
FORMAT_1, FORMAT_2, FORMAT_3, FORMAT_4 = "RST", "VW", "XYZ", "NPQ"
FORMAT_5 = dict(zip("CFEKMBJG", FORMAT_2 + FORMAT_3 + FORMAT_4, strict=True))
"""From lesson 100 on, each of these letters stands for the one beside it."""
LENGTHS |= {letter: LENGTHS[usual] for letter, usual in FORMAT_5.items()}
MODULUS = 1021
"""A prime above 32, so no single slip or swap of neighbours leaves a multiple of it."""
TAGS = BASE**3
MAX_TRIES, MAX_ROUNDS = 100_000, 100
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
    scores: tuple[tuple[int, ...], ...] = ()
    """If the experiment gives scores: each group's, in order of size. It then has no successes."""

    def __post_init__(self) -> None:
        settle(self, tries=whole_number("tries", self.tries, 1, most_tries(self.setup)))
        most = 0 if self.setup.is_scored else self.tries
        settle(self, successes=whole_number("successes", self.successes, 0, most))
        settle(self, scores=_checked_scores(self.setup, self.tries, self.scores))
        settle(self, tag=whole_number("tag", self.tag, 0, TAGS - 1))

    def continues(self, earlier: "Result") -> bool:
        """Whether this is the same pupil's result, with as many tries or more."""
        if (self.tag, self.setup) != (earlier.tag, earlier.setup):
            return False
        groups = zip(earlier.scores, self.scores, strict=True)
        gained = self.successes - earlier.successes
        return 0 <= gained <= self.tries - earlier.tries and all(
            Counter(old) <= Counter(new) for old, new in groups
        )

    @property
    def estimate(self) -> Estimate:
        """The share of successes, with its 95% interval."""
        return proportion(self.successes, self.tries)

    @property
    def code(self) -> str:
        """What the pupil gives the teacher."""
        experiment = self.setup.kind
        counts = self.tries * (self.tries + 1) // 2 + self.successes
        payload = _packed(self.setup, self.scores) if self.scores else counts
        # The lesson's own settings cost one bit, which keeps most codes at two groups.
        own, lesson = self.setup.is_own, self.setup.lesson
        if custom := own or self.setup != Setup(lesson):
            for setting in experiment.settings:
                payload = payload * setting.size + setting.index(self.setup[setting.name])
        payload = (payload * 10 + lesson // 10 % 10 if own else payload * 2 + custom) * TAGS
        payload += self.tag
        scored = FORMAT_4 if self.setup.is_signed else FORMAT_3
        letters = scored if self.scores else FORMAT_2 if own else FORMAT_1
        letter = next(first for first in letters if payload < BASE ** (LENGTHS[first] - 4))
        if lesson >= 100:
            letter = next(first for first, usual in FORMAT_5.items() if usual == letter)
        body = f"{letter}{lesson % 10}{in_symbols(payload, LENGTHS[letter] - 4)}"
        return with_check(body)


def most_tries(setup: Setup) -> int:
    """As many as the longest code can hold."""
    if not setup.is_scored:
        return MAX_TRIES
    others = math.prod(setting.size for setting in setup.kind.settings) * MAX_ROUNDS * 10 * TAGS
    room = BASE ** (LENGTHS[FORMAT_3[-1]] - 4) // others
    rounds = range(MAX_ROUNDS, 0, -1)
    return next(n for n in rounds if math.comb(n + setup["steps"], n) ** setup["groups"] <= room)


def read_code(code: str) -> Result:
    """The result in one code, whatever its letter case and separators."""
    plain = normalised(code) if len(code) < 100 else ""
    mistyped = CodeError(_("{code} has a slip in it. Ask for this code again.", code=shown(code)))
    if len(plain) not in LENGTHS.values() or not passes_check(plain):
        raise mistyped
    if plain[0] not in LENGTHS:
        raise CodeError(
            _(
                "{code} is mistyped, or comes from a newer gamecore. Ask for it again, or update.",
                code=shown(code),
            )
        )
    lesson, own = ALPHABET.index(plain[1]), plain[0] not in FORMAT_1
    if len(plain) != LENGTHS[plain[0]] or not (own or lesson in NUMBERED):
        raise mistyped
    payload, tag = divmod(value_of(plain[2:-2]), TAGS)
    payload, extra = divmod(payload, 10 if own else 2)
    letter = FORMAT_5.get(plain[0], plain[0])
    kind = SIGNED if letter in FORMAT_4 else SCORED if letter in FORMAT_3 else OWN
    extra += 10 * (plain[0] in FORMAT_5)
    experiment, lesson = (kind, lesson + 10 * extra) if own else (NUMBERED[lesson], lesson)
    settings = {}
    for setting in reversed(experiment.settings) if own or extra else ():
        payload, index = divmod(payload, setting.size)
        settings[setting.name] = setting.value(index)
    try:
        if (setup := Setup(lesson, **settings)).is_scored:
            scores = _unpacked(setup, payload)
            result = Result(setup, 0, len(scores[0]), tag, scores)
        else:
            tries = (math.isqrt(8 * payload + 1) - 1) // 2
            result = Result(setup, payload - tries * (tries + 1) // 2, tries, tag)
    except OptionError:
        raise mistyped from None
    if normalised(result.code) != plain:
        raise mistyped
    return result


def normalised(code: str) -> str:
    return re.sub(f"[{SEPARATORS}]", "", code).upper().translate(_LOOK_ALIKES)


def with_check(body: str) -> str:
    """With its two check characters, and hyphens: after the first two, and then every four."""
    body += in_symbols(-value_of(body) * BASE**2 % MODULUS, 2)
    return "-".join([body[:2], *re.findall(".{1,4}", body[2:])])


def passes_check(plain: str) -> bool:
    return all(symbol in ALPHABET for symbol in plain) and value_of(plain) % MODULUS == 0


def value_of(symbols: str) -> int:
    value = 0
    for symbol in symbols:
        value = value * BASE + ALPHABET.index(symbol)
    return value


def in_symbols(value: int, length: int) -> str:
    return "".join(ALPHABET[value // BASE**place % BASE] for place in reversed(range(length)))


def _checked_scores(
    setup: Setup, tries: int, scores: Iterable[Iterable[int]]
) -> tuple[tuple[int, ...], ...]:
    groups = tuple(tuple(sorted(group)) for group in scores)
    if not (setup.is_scored or groups):
        return ()
    if setup.is_scored and [*map(len, groups)] == [tries] * setup["groups"]:
        possible = setup.scores
        if all(score in possible for group in groups for score in group):
            return tuple(tuple(map(int, group)) for group in groups)
    raise OptionError(_("These scores do not fit the experiment: {given}.", given=shown(groups)))


def _packed(setup: Setup, scores: Sequence[Sequence[int]]) -> int:
    """Each sorted list by its place among all such lists: the combinatorial number system."""
    payload, tries = 0, len(scores[0])
    for group in scores:
        place = sum(math.comb(setup.scores.index(s) + at, at + 1) for at, s in enumerate(group))
        payload = payload * math.comb(tries + setup["steps"], tries) + place
    return payload * MAX_ROUNDS + tries - 1


def _unpacked(setup: Setup, payload: int) -> tuple[tuple[int, ...], ...]:
    payload, last = divmod(payload, MAX_ROUNDS)
    groups = []
    for __ in range(setup["groups"]):
        payload, place = divmod(payload, math.comb(last + 1 + setup["steps"], last + 1))
        group, steps = [], setup["steps"]
        for at in range(last, -1, -1):
            while (below := math.comb(steps + at, at + 1)) > place:
                steps -= 1
            place -= below
            group.append(setup.scores[0] + steps * setup["step"])
        groups.append(tuple(group))
    return tuple(reversed(groups))
