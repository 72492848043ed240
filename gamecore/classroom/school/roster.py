"""The answer sheets of some pupils. Each is read when it is needed, and again if it has changed."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial, reduce
from itertools import count

from gamecore.classroom.pooling.codes import TAGS, Result
from gamecore.classroom.school.merging import HANDED_IN, is_sheet, merged, readable, results_in
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.record import Record
from gamecore.classroom.storage.store import Store

Pieces = dict[str, int]
"""When each was changed, by its name."""


@dataclass(frozen=True, eq=False)
class Sheet:
    """One pupil's work on one lesson. While that is unchanged, it is the same object."""

    pupil: Pupil
    record: Record

    @cached_property
    def results(self) -> list[Result]:
        """One for each of the settings that the pupil has met."""
        return list(results_in(self.record).values())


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


class Roster:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._pupils: Sequence[Pupil] = ()
        self.stamps: list[tuple[str, str, int]] = []
        """The owner, name and time of each piece at the last `look`, which they stand for."""
        self._found = ""
        self._pieces: dict[int, dict[str, Pieces]] = {}
        self._sheets: dict[tuple[int, str], tuple[Pupil, Pieces, Sheet | None]] = {}

    def look(self, pupils: Sequence[Pupil]) -> "Roster":
        self._pupils, marks = pupils, ", ".join("?" * len(pupils))
        query = (
            "SELECT json_group_array(json_array(owner, name, changed)) FROM work "
            f"WHERE owner IN ({marks}) AND (name GLOB 'lesson-*' OR name GLOB '{HANDED_IN}*')"
        )
        # As one text, since a year has hundreds and most looks find nothing new.
        if (found := self._store.rows(query, *(each.key for each in pupils))[0][0]) != self._found:
            self._found, self.stamps, self._pieces = found, json.loads(found), {}
            for owner, name, changed in self.stamps:
                if (lesson := _lesson_of(name)) is not None:
                    self._pieces.setdefault(lesson, {}).setdefault(owner, {})[name] = changed
        return self

    def changes(self) -> list[tuple[float, str, int]]:
        """When, by whom and in which lesson, the latest last."""
        return sorted(
            (max(pieces.values()) / 1e6, owner, lesson)
            for lesson, owners in self._pieces.items()
            for owner, pieces in owners.items()
        )

    def sheets(self, lesson: int) -> list[Sheet]:
        """A pupil's own sheet and the files that they handed in are one, in that order."""
        owners = self._pieces.get(lesson, {})
        wanted = [(pupil, owners[pupil.key]) for pupil in self._pupils if pupil.key in owners]
        stale = [each for each in wanted if self._sheets.get((lesson, each[0].key), ())[:2] != each]
        if stale:
            with self._store.transaction(writing=False):
                read = [
                    [self._store.read(p.key, name) for name in sorted(pieces, reverse=True)]
                    for p, pieces in stale
                ]
            for (pupil, pieces), contents in zip(stale, read, strict=True):
                records = [*filter(None, map(readable, contents))]
                sheet = (
                    Sheet(pupil, reduce(partial(merged, ours_first=True), records))
                    if records
                    else None
                )
                self._sheets[lesson, pupil.key] = pupil, pieces, sheet
        return [sheet for pupil, __ in wanted if (sheet := self._sheets[lesson, pupil.key][2])]

    def every_sheet(self) -> list[Sheet]:
        return [sheet for lesson in sorted(self._pieces) for sheet in self.sheets(lesson)]


@lru_cache(maxsize=10_000)
def _lesson_of(name: str) -> int | None:
    return int(next(filter(str.isdigit, name.split("-")))) if is_sheet(name) else None
