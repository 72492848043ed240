"""A class's result codes: which are pooled, which are set aside, and the pool's CSV file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Literal, NamedTuple

from gamecore.classroom.files.decoding import Source
from gamecore.classroom.files.grids import Row, as_csv, checked_text
from gamecore.classroom.pooling.chat import Found, find_codes
from gamecore.classroom.pooling.codes import CodeError, Result, normalised, read_code
from gamecore.classroom.pooling.setups import Setup
from gamecore.classroom.real_data.cells import headed
from gamecore.classroom.real_data.derived_rows import data_rows
from gamecore.classroom.real_data.finding import SURELY, TableKind
from gamecore.classroom.real_data.queries import Roles
from gamecore.classroom.real_data.tables import Table
from gamecore.core.errors import LimitError
from gamecore.core.language import N_, _
from gamecore.probability.estimate import Estimate, proportion

FORMATS = (1, 2, 3)
"""2 adds the results that were taken out, and 3 those with scores."""
MAX_CODES = 1_000
Reason = Literal["mistyped", "twice", "replaced", "other_settings", "taken_out"]
COLUMNS = ("format", "lesson", "settings", "successes", "tries", "code", "simulated")
TAKEN_OUT, SCORES = "taken out", "scores"
_NO_HEADINGS = N_(
    "A saved pool needs the headings format, lesson, settings, successes, tries, code and "
    "simulated."
)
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
    taken_out: tuple[Result, ...] = ()
    """These stay out when text brings them, or the same pupil's next code, again."""

    @property
    def setups(self) -> list[Setup]:
        """Every lesson and settings that a code came with, the commonest first."""
        return [setup for setup, _n in Counter(each.setup for each in self.received).most_common()]

    @property
    def setup(self) -> Setup | None:
        """The lesson and settings that are pooled. None while there is no code."""
        return self.chosen or next(iter(self.setups), None)

    @property
    def results(self) -> tuple[Result, ...]:
        """The results that count: those made under `setup`."""
        setup = self.setup
        return tuple(result for result in self.received if result.setup == setup)

    @property
    def set_aside(self) -> tuple[SetAside, ...]:
        """The codes that do not count, each with its reason."""
        setup = self.setup
        others = (each for each in self.received if each.setup != setup)
        return (
            *self.refused,
            *(SetAside(each.code, "other_settings", each.setup) for each in others),
            *(SetAside(each.code, "taken_out") for each in self.taken_out),
        )

    @property
    def successes(self) -> int:
        """The successes of all pooled results."""
        return sum(result.successes for result in self.results)

    @property
    def tries(self) -> int:
        """The tries of all pooled results."""
        return sum(result.tries for result in self.results)

    @property
    def scores(self) -> list[list[int]]:
        """Each group's scores from all pooled results. Empty where successes are counted."""
        groups = zip(*(result.scores for result in self.results), strict=True)
        return [sorted(chain(*group)) for group in groups]

    @property
    def estimate(self) -> Estimate:
        """The class's share of successes, with its 95% interval."""
        return proportion(self.successes, self.tries)

    def with_text(self, chat: str) -> "Pool":
        """This pool and the codes found in any text."""
        return self._with(find_codes(checked_text(chat)))

    def with_results(self, results: Iterable[Result]) -> "Pool":
        """This pool and these results, even if they were taken out."""
        results = list(results)
        out = (old for old in self.taken_out if not any(_same_pupil(old, r) for r in results))
        return replace(self, taken_out=tuple(out))._with(Found(r.code, r) for r in results)

    def _with_handed_in(self, results: Iterable[Result]) -> "Pool":
        """Most of these came through the chat already, and that is nobody's slip."""
        pool = self._with(Found("", result) for result in results)
        return replace(pool, refused=tuple(note for note in pool.refused if note in self.refused))

    def without(self, result: Result) -> "Pool":
        """This pool with one result taken out. `with_results` puts it back."""
        received = tuple(each for each in self.received if each != result)
        chosen = self.chosen if any(each.setup == self.chosen for each in received) else None
        out = (*self.taken_out, result) if result in self.received else self.taken_out
        return replace(self, received=received, chosen=chosen, taken_out=out)

    def _with(self, codes: Iterable[Found]) -> "Pool":
        received, out = list(self.received), list(self.taken_out)
        refused = dict.fromkeys(self.refused)
        for found in codes:
            if found.result is None:
                refused[SetAside(found.written, "mistyped")] = None
            elif any(_same_pupil(old, found.result) for old in out):
                _admit(found.result, out)
            elif note := _admit(found.result, received):
                refused[note] = None
            if len(received) > MAX_CODES:
                raise LimitError(
                    _(
                        "A pool holds up to {limit:,} codes, so none of these was added.",
                        limit=MAX_CODES,
                    )
                )
        still = _unmended(list(refused)[-MAX_CODES:], [*received, *out])
        return replace(self, received=tuple(received), refused=still, taken_out=tuple(out))

    def as_csv(self) -> bytes:
        """Every lesson's results, in the first format that can hold them."""
        scored = any(result.scores for result in (*self.received, *self.taken_out))
        version = 3 if scored else 2 if self.taken_out else 1
        stamp, simulated = f"gamecore pool {version}", "yes" if self.simulated else "no"
        rows: list[Sequence[str | int]] = [(*COLUMNS, TAKEN_OUT, SCORES)]
        for results, out in ((self.received, "no"), (self.taken_out, "yes")):
            for r in results:
                counts = (r.setup.lesson, _settings(r.setup), "" if r.scores else r.successes)
                rows.append((stamp, *counts, r.tries, r.code, simulated, out, listed_scores(r)))
        return as_csv(row[: len(COLUMNS) + version - 1] for row in rows)


def listed_scores(result: Result) -> str:
    """Each group in brackets, which also keep a spreadsheet from reading it as a number."""
    return " ".join(f"[{' '.join(map(str, group))}]" for group in result.scores)


def read_pool(path: Source) -> Pool:
    """A saved pool. A row whose counts were changed no longer fits its code, and is refused."""
    rows = TableKind(_fits, _roles, _is_complete, _saved_rows, _NO_HEADINGS).certain(path, {})
    taken_out = tuple(row.result for row in rows if row.taken_out)[:MAX_CODES]
    pool = Pool(simulated=any(row.simulated for row in rows), taken_out=taken_out)
    return pool.with_results(row.result for row in rows if not row.taken_out)


class _Saved(NamedTuple):
    result: Result
    simulated: bool
    taken_out: bool


def _fits(cells: tuple[str, ...]) -> int:
    return SURELY if all(headed(cells, (name,)) for name in COLUMNS) else 0


def _roles(table: Table[Any]) -> Roles:
    return {at: name for name in (*COLUMNS, TAKEN_OUT, SCORES) for at in table.headed((name,))[:1]}


def _is_complete(roles: Counter[str]) -> bool:
    return roles.keys() >= {*COLUMNS}


def _saved_rows(table: Table[Any]) -> list[_Saved]:
    table.format("pool", FORMATS)
    at, saved = {name: column for column, name in table.roles.items()}, []
    counts = table.columns("successes", "tries")
    lines = data_rows(table, counts, lambda row: row.number if row.cell(at["code"]) else None)
    for row in (line.row for line in lines):
        try:
            result = read_code(table.text(row, "code"))
        except CodeError:
            cause = _("Row {row}: the code {given} has a slip in it. Mend it, or remove the row.")
            raise table.fault(cause, row, at["code"]) from None
        counted = {
            "lesson": result.setup.lesson,
            "successes": result.successes,
            "tries": result.tries,
        }
        spelt = {"settings": _settings(result.setup), SCORES: listed_scores(result)}
        if result.scores:
            del counted["successes"]
        if any(table.count(row, at[name]) != count for name, count in counted.items()) or any(
            table.text(row, name).lower() != text for name, text in spelt.items()
        ):
            cause = _(
                "Row {row}: the lesson, settings or counts are not those in its code {given}. Undo "
                "the change, or remove the row."
            )
            raise table.fault(cause, row, at["code"])
        marks = (_yes(table, row, name) for name in ("simulated", TAKEN_OUT))
        saved.append(_Saved(result, *marks))
    return saved


def _yes(table: Table[Any], row: Row, role: str) -> bool:
    said, at = table.text(row, role).lower(), table.column(role)
    if at is not None and said not in _YES_OR_NO:
        raise table.fault(
            _("Row {row}: under {column} there must be yes or no, not {given}."), row, at
        )
    return _YES_OR_NO.get(said, False)


def _same_pupil(one: Result, other: Result) -> bool:
    """Whether one result is the other, or continues it."""
    return one.continues(other) or other.continues(one)


def _unmended(notes: list[SetAside], results: list[Result]) -> tuple[SetAside, ...]:
    """Without the mistyped codes whose right code is in."""
    if all(note.reason != "mistyped" for note in notes):
        return tuple(notes)
    sound = [*(r.code for r in results), *(n.code for n in notes if n.reason == "replaced")]
    known = {trace for code in sound for trace in _traces(code)}
    return tuple(n for n in notes if n.reason != "mistyped" or known.isdisjoint(_traces(n.code)))


def _traces(code: str) -> Iterator[str]:
    """Codes share one of these if they are one slip apart, or have the same lesson and tag."""
    plain = normalised(code)
    yield plain
    yield from (plain[:at] + plain[at + 1 :] for at in range(len(plain)))
    yield f"{plain[1:2]} {plain[-5:-2]}"


def _admit(new: Result, received: list[Result]) -> SetAside | None:
    """Add a result unless its tries are there already. Returns what had to make way."""
    for index, old in enumerate(received):
        if old.tag == new.tag and _same_pupil(old, new):
            earlier, received[index] = sorted((old, new), key=lambda result: result.tries)
            return SetAside(earlier.code, "twice" if old == new else "replaced")
    received.append(new)
    return None


def _settings(setup: Setup) -> str:
    return " ".join(f"{name}={value}" for name, value in setup.settings.items())
