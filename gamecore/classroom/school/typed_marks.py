"""The marks of tests on paper. Each belongs to its pupil, and so moves and goes with them."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from gamecore.classroom.files.decoding import FileError
from gamecore.classroom.storage.store import Store, dumped, loaded

PREFIX = "test-mark-"


@dataclass(frozen=True, order=True)
class PaperTest:
    when: int = field(default_factory=lambda: time.time_ns() // 1000)
    """When she began to type it in. That is its id, so she can rename it."""
    name: str = ""
    out_of: int = 0


TypedMarks = dict[PaperTest, dict[str, float]]
"""For each test, the marks by the pupils' keys."""


def typed_marks(store: Store, class_key: str) -> TypedMarks:
    query = (
        "SELECT owner, content FROM work JOIN pupils ON owner = key "
        "WHERE class_key = ? AND work.name GLOB ? ORDER BY changed"
    )
    tests: dict[int, PaperTest] = {}
    marks: dict[int, dict[str, float]] = {}
    for pupil, content in store.rows(query, class_key, f"{PREFIX}*"):
        with suppress(FileError):  # A newer release's.
            test, mark = loaded(content, lambda data: (PaperTest(**data["test"]), data["mark"]))
            tests[test.when] = test
            marks.setdefault(test.when, {})[pupil] = mark
    return {tests[when]: marks[when] for when in sorted(tests)}


def keep_marks(store: Store, test: PaperTest, marks: Sequence[tuple[str, float | None]]) -> None:
    """None takes a pupil's mark away."""
    name = f"{PREFIX}{test.when}"
    with store.transaction():
        for pupil, mark in marks:
            store.run("DELETE FROM work WHERE owner = ? AND name GLOB ?", pupil, f"{name}~*")
            data = {"test": vars(test), "mark": mark}
            store.write(pupil, name, None if mark is None else dumped(data))
