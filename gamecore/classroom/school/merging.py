"""A sheet's results, and two sheets for one lesson made into one."""

import re
from contextlib import suppress
from dataclasses import replace

from gamecore.classroom.pooling.codes import Result, read_code
from gamecore.classroom.pooling.setups import Setup
from gamecore.classroom.questions.practice import STREAK, WRONG, Practice
from gamecore.classroom.school.record import (
    EXIT,
    MARKS,
    MAX_BOXES,
    PRACTICE,
    RESULT,
    Answered,
    Record,
    draft_id,
    free_key,
    progress_of,
    stem,
    stored_record,
)
from gamecore.core.errors import GameError

HANDED_IN = "handed-in-"
"""Begins the name of a piece, before the lesson's number and the sheet's."""


def sheet_name(lesson: int) -> str:
    """In the store."""
    return f"lesson-{lesson}"


def handed_in_name(record: Record) -> str:
    return f"{HANDED_IN}{record.lesson}-{record.sheet}"


def is_sheet(name: str) -> bool:
    return bool(re.fullmatch(f"lesson-[0-9]{{1,3}}|{HANDED_IN}[0-9]{{1,3}}-[0-9]+", name))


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


def merged(one: Record, other: Record, *, ours_first: bool = False) -> Record:
    """Two sheets, or copies that grew apart. What was right stays so, and the later text stands.

    With `ours_first`, the tries of `one` came first, whatever a file says of its own time.
    """
    earlier, later = sorted((one, other), key=progress_of)
    questions = dict(later.questions)
    for key, old in earlier.questions.items():
        # The copies may have met different versions of the lesson.
        same = (
            k for k, a in questions.items() if (stem(k), a.question) == (stem(key), old.question)
        )
        key = next(same, free_key(stem(key), questions))
        pair = old, questions.get(key, old)
        questions[key] = _one_after_other(*pair[:: -1 if ours_first and later is one else 1])
    checked = {draft_id(key, box) for key in later.questions for box in range(MAX_BOXES)}
    left_out = checked | results_in(earlier).keys()
    written = {key: entry for key, entry in earlier.written.items() if key not in left_out}
    written |= {
        key: entry for key, entry in later.written.items() if entry.answer or key not in written
    }
    if later.lesson == PRACTICE:
        both = replace(later, written=written, questions=dict(later.questions))
        return _with_best_marks(both, earlier, later)
    for key, entry in earlier.written.items():
        if stem(key) == EXIT and entry.question not in (e.question for e in written.values()):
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


def _one_after_other(first: Answered, then: Answered) -> Answered:
    """So that merging neither makes a first try right nor spoils one."""
    if then.tries[: len(first.tries)] == first.tries:
        return then
    new = () if first.right else (each for each in then.tries if each not in first.tries)
    return replace(first, tries=(*first.tries, *new))


def _with_best_marks(both: Record, earlier: Record, later: Record) -> Record:
    """Of two rows of marks, the one that continues the other, or else the one nearer to mastery."""

    def standing(marks: str) -> tuple[int, int]:
        return min(STREAK, len(marks.rpartition(WRONG)[2])), len(marks)

    now = Practice(later)
    kept = now.all_marks
    for key, marks in Practice(earlier).all_marks.items():
        ours = kept.get(key, "")
        is_better = marks.startswith(ours) or standing(marks) > standing(ours)
        if is_better and not ours.startswith(marks) and MARKS + key in earlier.written:
            both.written[MARKS + key] = replace(earlier.written[MARKS + key], answer=marks)
            Practice(both).keep_total(key, Practice(earlier).total(key))
            if key == now.open_key:
                both.questions.clear()  # Or its mark would be added to the other row.
    return both


def readable(content: bytes | None) -> Record | None:
    with suppress(GameError):
        return stored_record(content or b"")
    return None


def merged_sheets(one: bytes | None, other: bytes | None) -> bytes | None:
    """As they are stored. None unless both can be read."""
    first, second = readable(one), readable(other)
    return merged(first, second).as_text().encode() if first and second else None
