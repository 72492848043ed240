"""The answer sheets of a class, read again only when they have changed."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import count

from gamecore.classroom.codes import TAGS, Result, read_code
from gamecore.classroom.experiments import Setup
from gamecore.classroom.pupils import ANSWERS, is_made_up, name_shown, pupil_at
from gamecore.classroom.record import (
    EXIT,
    MARKS,
    MAX_BOXES,
    NAME,
    RESULT,
    Record,
    draft_id,
    free_key,
    progress_of,
    read_record,
    stem,
)
from gamecore.classroom.store import Stamp, Store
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


def results_in(record: Record) -> dict[str, Result]:
    found = {}
    for key, entry in record.written.items():
        with suppress(GameError):
            if stem(key) == RESULT:
                found[key] = read_code(entry.answer)
    return found


def result_of(record: Record, setup: Setup) -> Result | None:
    return next((each for each in results_in(record).values() if each.setup == setup), None)


def keep_result(record: Record, title: str, result: Result) -> None:
    """It takes the place of the result with its own settings, and of no other."""
    same = (key for key, each in results_in(record).items() if each.setup == result.setup)
    record.write(next(same, free_key(RESULT, record.written)), title, result.code)


def merged(one: Record, other: Record) -> Record:
    """Two copies of a sheet that grew apart. No try is lost, and of two texts the later stands."""
    earlier, later = sorted((one, other), key=progress_of)
    questions = dict(later.questions)
    for key, old in earlier.questions.items():
        # The copies may have met different versions of the lesson.
        same = (
            k for k, a in questions.items() if (stem(k), a.question) == (stem(key), old.question)
        )
        key = next(same, free_key(stem(key), questions))
        questions[key] = max(questions.get(key, old), old, key=lambda a: (a.right, len(a.tries)))
    checked = {draft_id(key, box) for key in later.questions for box in range(MAX_BOXES)}
    left_out = checked | results_in(earlier).keys()
    written = {key: entry for key, entry in earlier.written.items() if key not in left_out}
    written |= {
        key: entry for key, entry in later.written.items() if entry.answer or key not in written
    }
    for key, entry in earlier.written.items():
        if key.startswith(MARKS) and len(entry.answer) > len(written[key].answer):
            written[key] = entry
        elif stem(key) == EXIT and entry.question not in (e.question for e in written.values()):
            written[free_key(EXIT, written)] = entry
    both = replace(
        later,
        predictions=earlier.predictions | later.predictions,
        questions=questions,
        written=written,
        passed=tuple(dict.fromkeys([*later.passed, *earlier.passed])),
    )
    for key, result in results_in(earlier).items():
        if not (new := result_of(both, result.setup)) or result.tries > new.tries:
            keep_result(both, earlier.written[key].question, result)
    return both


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
        self._names: dict[str, str] = {}
        self._sheets: dict[tuple[str, str, Stamp], Sheet | None] = {}

    def read(self, folders: Iterable[str]) -> tuple[list[str], list[Sheet]]:
        """The names of the pupils with these folders, and all their sheets."""
        names, sheets = {}, {}
        for folder in folders:
            files = self._store.listing(folder)
            if files and (name := self._names.get(folder) or self._name(folder)):
                names[folder] = name
                for file, stamp in files.items():
                    if stamp and ANSWERS.fullmatch(file):
                        key = folder, file, stamp
                        sheets[key] = self._sheets.get(key) or self._sheet(name, *key)
        self._names, self._sheets = names, sheets
        return list(names.values()), [sheet for sheet in sheets.values() if sheet]

    def _name(self, folder: str) -> str:
        pupil = pupil_at(self._store, folder)
        return pupil.called if pupil else ""

    def _sheet(self, name: str, folder: str, file: str, stamp: Stamp) -> Sheet | None:
        with suppress(GameError):
            record = read_record(self._store.read(f"{folder}/{file}") or b"")
            return Sheet(name, record, stamp.nanoseconds)
        return None
