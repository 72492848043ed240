"""The answer sheets of a class, read again only when they have changed."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import count

from gamecore.classroom.codes import TAGS, Result
from gamecore.classroom.merging import is_sheet, merged, results_in
from gamecore.classroom.names import is_made_up, name_shown
from gamecore.classroom.pupils import Pupil
from gamecore.classroom.record import NAME, Record, read_record
from gamecore.classroom.storage.store import Store
from gamecore.errors import GameError
from gamecore.language import _


@dataclass(frozen=True, eq=False)
class Sheet:
    """One pupil's work on one lesson. While that is unchanged, it is the same object."""

    name: str
    record: Record
    changed: int = 0

    @classmethod
    def handed_in(cls, record: Record) -> "Sheet":
        """A pupil can write anything into a file, so only one of our own names is taken."""
        name = record.written[NAME].answer if NAME in record.written else ""
        nameless = _("Sheet {sheet:09}", sheet=record.sheet)
        return cls(name_shown(name) if is_made_up(name) else nameless, record)

    @cached_property
    def results(self) -> list[Result]:
        """One for each of the settings that the pupil has met."""
        return list(results_in(self.record).values())


def once_each(sheets: Iterable[Sheet]) -> list[Sheet]:
    """A sheet that was handed in too, or carried to another device, is still one sheet."""
    found: dict[tuple[int, int], Sheet] = {}
    for sheet in sheets:
        key = sheet.record.lesson, sheet.record.sheet
        found[key] = _as_one(found[key], sheet) if key in found else sheet
    return list(found.values())


def results_of(sheets: Iterable[Sheet]) -> list[Result]:
    """Each pupil's, even if two drew the same tag.

    A pool would take the shorter of those for an earlier code of the other, so it gets a new tag.
    """
    found = [(result, sheet.record.sheet) for sheet in sheets for result in sheet.results]
    taken, apart = {result.tag for result, __ in found}, {}
    by_tag: defaultdict[int, list[Result]] = defaultdict(list)
    for result, number in sorted(found, key=lambda each: (-each[0].tries, each[1])):
        if any(longer.continues(result) for longer in by_tag[result.tag]):
            free = next(n % TAGS for n in count(number) if n % TAGS not in taken)
            taken.add(free)
            apart[result, number] = replace(result, tag=free)
        by_tag[result.tag].append(result)
    return [apart.get((result, number), result) for result, number in found]


@lru_cache(maxsize=200)
def _as_one(one: Sheet, other: Sheet) -> Sheet:
    in_use = max(one, other, key=lambda sheet: sheet.changed)
    return Sheet(in_use.name, merged(one.record, other.record), in_use.changed)


class Roster:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._sheets: dict[tuple[str, str, str, int], Sheet | None] = {}

    def read(self, pupils: Iterable[Pupil]) -> list[Sheet]:
        with self._store.transaction(writing=False):
            pieces = [
                (pupil.called, pupil.key, name, changed)
                for pupil in pupils
                for name, changed in self._store.listing(pupil.key).items()
                if is_sheet(name)
            ]
            news = {
                each: self._store.read(*each[1:3]) for each in pieces if each not in self._sheets
            }
        known = self._sheets | {each: _sheet(each[0], news[each], each[3]) for each in news}
        self._sheets = {each: known[each] for each in pieces}
        return [sheet for sheet in self._sheets.values() if sheet]


def _sheet(name: str, content: bytes | None, changed: int) -> Sheet | None:
    with suppress(GameError):
        return Sheet(name, read_record(content or b""), changed)
    return None
