"""Practice without end. Its record holds the open question, and a row of marks for each topic."""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from gamecore.classroom.questions.credit import CREDIT, credit_of, is_count, marks_in
from gamecore.classroom.questions.picks import Picks, picks_in, written
from gamecore.classroom.questions.variants import Task, Topic
from gamecore.classroom.school.record import MARKS, MAX_LINE, Answered, Entry, Record
from gamecore.core.language import _

RIGHT, WRONG, SKIPPED = "✓", "✗", "–"
LESSONS, OPEN = "lessons", "open"
"""The ids of the entries for the lessons that were picked, and for the question on the screen."""
TOTAL = "total."
"""Begins the id of the entry with the marks that a row's questions have earned."""
_OPEN_ID = re.compile(r"[0-9]{1,3}\.[\w.\-]{1,44}(~[0-9]{1,3})?\.[0-9]{1,4}")
STREAK = 3
"""Right first tries in a row that count as mastery."""


@dataclass(frozen=True)
class Row:
    """Where a topic's marks are stored, and what that entry says they are marks for."""

    key: str
    asked: str
    basis: str = ""


@dataclass(frozen=True)
class Practice:
    record: Record
    rows: Mapping[str, Row] = field(default_factory=dict)
    """By a topic's key, for those whose marks go by their words."""

    @property
    def picks(self) -> Picks:
        return picks_in(self.record.text(LESSONS))

    @property
    def lessons(self) -> list[int]:
        """Those that the pupil has picked, and the skills."""
        return [*self.picks]

    @property
    def lessons_tried(self) -> list[int]:
        return _numbers(key.partition(".")[0] for key in self.all_marks)

    @property
    def open_id(self) -> str:
        """In the record: the topic's key, and how many questions have been set."""
        return found[0] if (found := _OPEN_ID.fullmatch(self.record.text(OPEN))) else ""

    @property
    def open_key(self) -> str:
        return self.open_id.rpartition(".")[0]

    @property
    def all_marks(self) -> dict[str, str]:
        """By a row's key, for those that were answered."""
        keys = [key.removeprefix(MARKS) for key in self.record.written if key.startswith(MARKS)]
        return {key: marks for key in (*keys, self.open_key) if (marks := self._marks(key))}

    def worded_rows(self, lesson: int) -> dict[str, Answered]:
        start, entries = f"{MARKS}{lesson}.", self.record.written.items()
        rows = ((key, e) for key, e in entries if key.startswith(start) and e.basis)
        return {key.removeprefix(start): Answered(e.question, (), e.basis) for key, e in rows}

    def row(self, topic: Topic) -> Row:
        return self.rows.get(topic.key) or Row(topic.key, topic.name)

    def marks(self, topic: Topic) -> str:
        """Whether each first try was right, the open question's included."""
        return self._marks(self.row(topic).key)

    def total(self, key: str) -> tuple[int, int]:
        """The marks that this row's questions have earned at the first try, and could have."""
        kept = [*map(int, filter(is_count, self.record.text(TOTAL + key).split())), 0, 0]
        is_open = key == self.open_key and self.open_id in self.record.questions
        earned, most = marks_in(credit_of(self.record, self.open_id) if is_open else ())
        return kept[0] + earned, kept[1] + most

    def keep_total(self, key: str, total: tuple[int, int]) -> None:
        if total[1]:
            self.record.write(TOTAL + key, _("Marks earned, out of"), "{} {}".format(*total))

    def streak(self, topic: Topic) -> tuple[int, int]:
        """How many it has, and needs. A question that never changes needs only one."""
        needed = STREAK if topic.question.tasks[1:] or topic.question.more else 1
        return min(needed, len(self.marks(topic).rpartition(WRONG)[2])), needed

    def has_mastered(self, topic: Topic) -> bool:
        has, needs = self.streak(topic)
        return has == needs

    def weight(self, topic: Topic) -> float:
        """How often it comes up, compared with the others."""
        if self.has_mastered(topic):
            return self.streak(topic)[1] / STREAK
        return 4 + 6 * self.marks(topic)[-STREAK:].count(WRONG)

    def task(self, topic: Topic) -> Task:
        """No variant comes again until all have come."""
        # A draft of format 2 does not say what it was for.
        is_old = bool(self.record.drafts(self.open_id)) and self.open_id not in self.record.work
        variants = topic.question.shuffled(self.record.sheet, clashing=is_old)
        return variants[len(self._closed(self.row(topic).key)) % len(variants)]

    def pick(self, picks: Picks) -> None:
        self.record.write(LESSONS, _("Lessons to practise"), written(picks))

    def due(self, topics: Sequence[Topic]) -> list[Topic]:
        """Of each skill its lowest level that is not mastered, for as long as there is one."""
        left = [each for each in topics if each.level and not self.has_mastered(each)]
        lowest = {each.lesson: each for each in reversed(left)}
        return [each for each in topics if not (each.level and left) or each in lowest.values()]

    def go_on(self, topics: Sequence[Topic], luck: random.Random) -> None:
        """Close the open question, and set one on another topic."""
        record, before = self.record, self.open_key
        serial = int(self.open_id.rpartition(".")[2] or 0) % 9_999 + 1
        if before:
            marks = self._closed(before) + (self._open_mark or SKIPPED)
            kept = marks if len(marks) < MAX_LINE else marks[-MAX_LINE // 2 :]
            entry = record.written.get(MARKS + before, Entry(_("First tries"), ""))
            record.write(MARKS + before, entry.question, kept, entry.basis)
            self.keep_total(before, self.total(before))
        record.questions.clear()
        for key in [key for key in record.written if key.startswith(("draft", CREDIT))]:
            del record.written[key]
        due = self.due(topics)
        others = [topic for topic in due if self.row(topic).key != before] or due
        (topic,) = luck.choices(others, [self.weight(topic) for topic in others])
        row = self.row(topic)
        record.write(MARKS + row.key, row.asked, self._closed(row.key), row.basis)
        record.write(OPEN, _("The open question"), f"{row.key}.{serial}")

    @property
    def _open_mark(self) -> str:
        answered = self.record.questions.get(self.open_id)
        if answered and not answered.first_try_right:
            return WRONG
        is_helped = any(each.steps for each in credit_of(self.record, self.open_id))
        return RIGHT if answered and not is_helped else ""

    def _marks(self, key: str) -> str:
        latest = self._open_mark if key == self.open_key else ""
        return self._closed(key).replace(SKIPPED, "") + latest

    def _closed(self, key: str) -> str:
        return re.sub(f"[^{RIGHT}{WRONG}{SKIPPED}]", "", self.record.text(MARKS + key))


def _numbers(words: Iterable[str]) -> list[int]:
    """A handed-in file may hold anything."""
    return sorted({*map(int, filter(is_count, words))})
