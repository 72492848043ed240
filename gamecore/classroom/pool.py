"""A class's result codes: which are pooled, which are set aside, and the pool's CSV file."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from gamecore.classroom import text
from gamecore.classroom.chat import Found, find_codes
from gamecore.classroom.codes import CodeError, Result, read_code
from gamecore.classroom.decoding import Source, content
from gamecore.classroom.experiments import Setup
from gamecore.classroom.grids import as_csv, checked_text
from gamecore.classroom.tables import Layout, read_table
from gamecore.errors import LimitError
from gamecore.estimate import Estimate, proportion

FORMAT = 1
MAX_CODES = 1_000
Reason = Literal["mistyped", "twice", "replaced", "other_settings"]
COLUMNS = ("format", "lesson", "settings", "successes", "tries", "code", "simulated")
_TABLE = Layout({name: (name,) for name in COLUMNS}, counts=("successes", "tries"), key="lesson")
_YES_OR_NO = {"yes": True, "true": True, "ja": True, "no": False, "false": False, "nein": False}


@dataclass(frozen=True)
class SetAside:
    code: str
    reason: Reason
    setup: Setup | None = None


@dataclass(frozen=True)
class Pool:
    """Adding gives a new pool, so a refusal never harms what is pooled. It holds no names."""

    received: tuple[Result, ...] = ()
    """Every sound code once, whatever its settings."""
    refused: tuple[SetAside, ...] = ()
    chosen: Setup | None = None
    """What to pool. Without it, what most codes share: one odd first code must not decide."""
    simulated: bool = False

    @property
    def setups(self) -> list[Setup]:
        return [setup for setup, _ in Counter(each.setup for each in self.received).most_common()]

    @property
    def setup(self) -> Setup | None:
        return self.chosen or next(iter(self.setups), None)

    @property
    def results(self) -> tuple[Result, ...]:
        setup = self.setup
        return tuple(result for result in self.received if result.setup == setup)

    @property
    def set_aside(self) -> tuple[SetAside, ...]:
        setup = self.setup
        others = (each for each in self.received if each.setup != setup)
        return (*self.refused, *(SetAside(r.code, "other_settings", r.setup) for r in others))

    @property
    def successes(self) -> int:
        return sum(result.successes for result in self.results)

    @property
    def tries(self) -> int:
        return sum(result.tries for result in self.results)

    @property
    def estimate(self) -> Estimate:
        return proportion(self.successes, self.tries)

    def with_text(self, chat: str) -> "Pool":
        """This pool and the codes found in any text."""
        return self._with(find_codes(checked_text(chat)))

    def with_results(self, results: Iterable[Result]) -> "Pool":
        return self._with(Found(result.code, result) for result in results)

    def without(self, result: Result) -> "Pool":
        received = tuple(each for each in self.received if each != result)
        still_there = any(each.setup == self.chosen for each in received)
        return replace(self, received=received, chosen=self.chosen if still_there else None)

    def _with(self, codes: Iterable[Found]) -> "Pool":
        received, refused = list(self.received), dict.fromkeys(self.refused)
        for found in codes:
            if found.result is None:
                refused[SetAside(found.written, "mistyped")] = None
            elif note := _admit(found.result, received):
                refused[note] = None
            if len(received) > MAX_CODES:
                raise LimitError(text.TOO_MANY_CODES.format(limit=MAX_CODES))
        return replace(self, received=tuple(received), refused=tuple(refused)[-MAX_CODES:])

    def as_csv(self) -> bytes:
        stamp, simulated = f"gamecore pool {FORMAT}", "yes" if self.simulated else "no"
        rows = (
            (stamp, r.setup.lesson, _settings(r.setup), r.successes, r.tries, r.code, simulated)
            for r in self.results
        )
        return as_csv([COLUMNS, *rows])


def read_pool(path: Source) -> Pool:
    """A saved pool. A row whose counts were changed no longer fits its code, and is refused."""
    results, simulated = [], False
    for row in read_table(content(path), [_TABLE], text.NO_POOL_HEADINGS):
        row.check_format("pool", FORMAT)
        try:
            result = read_code(row.text("code"))
        except CodeError:
            raise row.error(text.CELL_NOT_A_CODE, "code") from None
        written = (row.count("lesson"), row.count("successes"), row.count("tries"))
        same_settings = row.text("settings").lower() == _settings(result.setup)
        if written != (result.setup.lesson, result.successes, result.tries) or not same_settings:
            raise row.error(text.ROW_AGAINST_CODE, "code")
        if row.text("simulated").lower() not in _YES_OR_NO:
            raise row.error(text.CELL_YES_OR_NO, "simulated")
        simulated |= _YES_OR_NO[row.text("simulated").lower()]
        results.append(result)
    return Pool(simulated=simulated).with_results(results)


def _admit(new: Result, received: list[Result]) -> SetAside | None:
    """Add a result unless its tries are there already. Returns what had to make way."""
    for index, old in enumerate(received):
        if old.tag != new.tag or old.setup != new.setup:
            continue
        if old == new:
            return SetAside(new.code, "twice")
        earlier, later = sorted((old, new), key=lambda result: result.tries)
        if 0 <= later.successes - earlier.successes <= later.tries - earlier.tries:
            received[index] = later
            return SetAside(earlier.code, "replaced")
    received.append(new)
    return None


def _settings(setup: Setup) -> str:
    return " ".join(f"{name}={value}" for name, value in setup.settings.items())
