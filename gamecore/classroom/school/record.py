"""A pupil's predictions and answers for one lesson: the file to hand in, and the store."""

import json
import random
import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from gamecore.classroom.files.decoding import (
    OTHER_FORMAT,
    FileError,
    Source,
    content,
    decoded,
    plain_text,
)
from gamecore.classroom.school.names import name_shown
from gamecore.core.errors import OptionError, shown, whole_number
from gamecore.core.language import _, pgettext

FORMAT = 3
"""2 adds the options' ids and the steps that were passed; 3 each entry's basis, and a summary."""
EVERY_STEP = "*"
PREDICTION, RESULT, EXIT, NAME, BOT = "prediction", "result", "exit", "name", "bot"
PUPIL = "pupil"
TRUTH_SEEN, FINISH, CHANGED, STANDING = "truth.seen", "finish", "changed", "standing"
"""The ids that every lesson uses."""
MAX_LESSON = 199
"""The numbers from 14 to 99 are left to teachers, so our further lessons begin at 101."""
PRACTICE = 0
"""In place of a lesson's number."""
MARKS = "marks."
"""Begins the id of an entry that sums up the practice of one kind of question."""
MAX_BOXES = 36
MAX_TRIES_KEPT = 50
MAX_LINE = 2_000
_FORMAT_1_OPTIONS = Path(__file__).with_name("options_format_1.json")
# These words are part of the file format, so they stay the same in every language.
_HEADING = re.compile(r"gamecore\sanswers,\sformat\s([0-9]{1,9})", re.IGNORECASE)
_JOINT = re.compile(r"^\[end\](?=.*gamecore\sanswers)", re.IGNORECASE | re.MULTILINE)
"""Where a file that had lost its last line end was joined to the next."""
_ID = re.compile(r"[\w.\-]{1,60}")
_KEY = re.compile(rf"{_ID.pattern}(?:~[0-9]{{1,4}})?")
_BLOCK = re.compile(rf"\[(prediction|question|written)\s+({_KEY.pattern})\]", re.IGNORECASE)


@dataclass(frozen=True)
class Try:
    typed: str
    right: bool
    option: str = ""


@dataclass(frozen=True)
class Entry:
    """A prediction, or a written answer that nothing marks."""

    question: str
    answer: str
    option: str = ""
    basis: str = ""


@dataclass(frozen=True)
class Answered:
    question: str
    tries: tuple[Try, ...] = ()
    basis: str = ""
    """A checksum of the right answer. With the words, it says what the tries were answers to."""

    @property
    def right(self) -> bool:
        return any(attempt.right for attempt in self.tries)

    @property
    def first_try_right(self) -> bool:
        return bool(self.tries) and self.tries[0].right


@dataclass
class Record:
    """A pupil's answer sheet for one lesson. No name is asked for."""

    lesson: int
    sheet: int = field(default_factory=lambda: random.SystemRandom().randrange(10**9))
    """Random. It shows up a file handed in twice, and seeds this pupil's fresh numbers."""
    predictions: dict[str, Entry] = field(default_factory=dict)
    questions: dict[str, Answered] = field(default_factory=dict)
    written: dict[str, Entry] = field(default_factory=dict)
    passed: tuple[str, ...] = ()
    """The ids of the steps that the pupil has left behind."""
    summary: tuple[str, ...] = field(default=(), compare=False)
    """For whoever opens the file. Nothing is read from it."""

    def __post_init__(self) -> None:
        self.lesson = whole_number("lesson", self.lesson, PRACTICE, MAX_LESSON)

    @property
    def file_name(self) -> str:
        """Differs from pupil to pupil, so that thirty files can share one folder."""
        if self.lesson != PRACTICE:
            return _("lesson-{lesson}-answers-{sheet:09}.txt", lesson=self.lesson, sheet=self.sheet)
        # Homework is handed in under a real name, and the teacher's table has the made-up one.
        name = name_shown(self.text(NAME))
        return "-".join(
            [pgettext("file", "practice"), *re.findall(r"\w+", name)[:3], f"{self.sheet:09}.txt"]
        )

    @property
    def work(self) -> dict[str, Answered]:
        """Each entry that says what it answers. A draft is one without a try."""
        texts = {key: entry for key, entry in self.written.items() if stem(key) == EXIT}
        found = {
            key.partition(".")[2]: Answered(entry.question, (), entry.basis)
            for key, entry in self.written.items()
            if key.startswith("draft") and entry.basis
        }
        for key, entry in (self.predictions | texts).items():
            if entry.question and entry.answer:
                given = Try(entry.answer, False, entry.option)
                found[key] = Answered(entry.question, (given,), entry.basis)
        return found | self.questions

    def text(self, key: str) -> str:
        """What is written under this id, if anything."""
        return self.written[key].answer if key in self.written else ""

    def drafts(self, key: str) -> list[str]:
        """What is typed into this question's boxes, and not checked."""
        entries = (self.written.get(draft_id(key, box)) for box in range(MAX_BOXES))
        return [entry.answer for entry in entries if entry]

    def predict(
        self, key: str, question: str, answer: str, option: str = "", basis: str = ""
    ) -> None:
        """The first prediction stands: it was made before the truth could be seen."""
        entry = Entry(one_line(question), one_line(answer), option and checked_id(option), basis)
        self.predictions.setdefault(checked_id(key), entry)

    def answer(
        self, key: str, question: str, typed: str, right: bool, option: str = "", basis: str = ""
    ) -> None:
        """Add a try. Once a question is right, later tries are not kept."""
        before = self.questions.get(checked_id(key, _KEY), Answered(""))
        if not before.right:
            latest = Try(one_line(typed), bool(right), option and checked_id(option))
            tries = (*before.tries[: MAX_TRIES_KEPT - 1], latest)
            self.questions[key] = Answered(one_line(question), tries, basis)

    def write(self, key: str, question: str, answer: str, basis: str = "") -> None:
        """Keep free text, such as the exit answer or a result code. The latest stands."""
        self.written[checked_id(key, _KEY)] = Entry(one_line(question), one_line(answer), "", basis)

    def pass_step(self, key: str) -> None:
        """Note that the pupil has finished or skipped this step."""
        self.passed = tuple(dict.fromkeys([*self.passed, checked_id(key)]))

    def has_passed(self, key: str) -> bool:
        """Whether the pupil has finished or skipped this step."""
        return key in self.passed or EVERY_STEP in self.passed

    def as_text(self) -> str:
        """The file to hand in."""
        lines = [
            f"gamecore answers, format {FORMAT}",
            f"Lesson: {'practice' if self.lesson == PRACTICE else self.lesson}",
            f"Sheet: {self.sheet:09}",
            *([f"Passed: {' '.join(self.passed)}"] if self.passed else ()),
            *(f"# {one_line(line)}".strip() for line in self.summary),
        ]
        for key, entry in self.predictions.items():
            lines += ["", f"[Prediction {key}]", *_entry_lines(entry)]
        for key, answered in self.questions.items():
            lines += ["", f"[Question {key}]", *_asked_lines(answered)]
            for each in answered.tries:
                lines += _with_option(f"{'Right' if each.right else 'Wrong'}: {each.typed}", each)
        for key, entry in self.written.items():
            lines += ["", f"[Written {key}]", *_entry_lines(entry)]
        return "\n".join([*lines, "", "[End]", ""])


def draft_id(question: str, box: int = 0) -> str:
    """Of the entry for what is typed but not checked. A question's further boxes count from 1."""
    return f"draft{box or ''}.{question[-52:]}"


def stem(key: str) -> str:
    """The id of the step that an entry was made in."""
    return key.partition("~")[0]


def free_key(name: str, taken: Container[str]) -> str:
    """Work on a step that has changed goes beside the earlier work: ID, then ID~2, and so on."""
    return next(key for n in count(1) if (key := f"{name}~{n}" if n > 1 else name) not in taken)


def progress_of(record: Record) -> tuple[str, int]:
    """Of two copies of a sheet, the later has the greater. Without a time, the fuller has."""
    tries = sum(len(answered.tries) for answered in record.questions.values())
    entries = len(record.predictions) + len(record.written) + len(record.passed)
    return record.text(CHANGED), tries + entries


def is_record(written: str) -> bool:
    return any(map(_HEADING.search, written.split("\n")))


def read_record(source: Source) -> Record:
    """A handed-in answer file. Whatever a pupil adds above or below it is ignored."""
    return _only_record(decoded(content(source)))


def stored_record(stored: bytes) -> Record:
    """An answer file from the store. We wrote it as UTF-8, so there is nothing to detect."""
    return _only_record(plain_text(stored))


def _only_record(written: str) -> Record:
    first, *others = records_in(written)
    if any(other != first for other in others):
        raise FileError(_("This text holds several answer files. Take one of them by itself."))
    return first


def records_in(written: str) -> Iterator[Record]:
    """Every answer file in a text."""
    if not is_record(written):
        raise FileError(_("This is no answer file: those begin with “gamecore answers”."))
    rows = enumerate(_JOINT.sub("[End]\n", written).split("\n"), 1)
    for __, line in rows:
        if heading := _HEADING.search(line):
            yield _record_from(rows, int(heading[1]))


def _record_from(rows: Iterator[tuple[int, str]], version: int) -> Record:
    if not 1 <= version <= FORMAT:
        raise FileError(_(OTHER_FORMAT, given=version, known=FORMAT))
    record, facts = Record(1), set[str]()
    kind = key = asked = option = basis = ""
    for row, line in rows:
        line = line.strip()
        label, __, value = (part.strip() for part in line.partition(":"))
        label = label.lower()
        value = str(PRACTICE) if (label, value.lower()) == ("lesson", "practice") else value
        if line.lower() == "[end]" and len(facts) == 2:
            # Making it anew checks the lesson's number.
            return replace(_from_format_1(record) if version == 1 else record)
        if block := _BLOCK.fullmatch(line):
            kind, key, asked, basis = block[1].lower(), block[2], "", ""
        elif line.startswith("#") and not kind:
            record.summary += (one_line(line[1:]),)
        elif label in ("lesson", "sheet") and re.fullmatch("[0-9]{1,9}", value):
            setattr(record, label, int(value))
            facts.add(label)
        elif label == "passed" and not kind:
            record.passed = tuple(value.split())
        elif label == "option" and kind and _ID.fullmatch(value):
            option = value
        elif label == "asked" and kind:
            asked = value
        elif label == "basis" and kind:
            basis = value
        elif label in ("right", "wrong") and kind == "question":
            record.answer(key, asked, value, label == "right", option, basis)
            option = ""
        elif label == "answer" and kind == "prediction":
            record.predict(key, asked, value, option, basis)
            option = ""
        elif label == "answer" and kind == "written":
            record.write(key, asked, value, basis)
        elif line:
            raise FileError(
                _(
                    "Row {row}: {given} does not belong in an answer file. Ask for a fresh "
                    "download.",
                    row=row,
                    given=shown(line),
                )
            )
    raise FileError(_("This answer file is incomplete. Ask for a fresh download."))


def _entry_lines(entry: Entry) -> list[str]:
    return [*_asked_lines(entry), *_with_option(f"Answer: {entry.answer}", entry)]


def _asked_lines(entry: Entry | Answered) -> list[str]:
    return [f"Asked: {entry.question}", *([f"Basis: {entry.basis}"] if entry.basis else ())]


def _with_option(line: str, given: Entry | Try) -> list[str]:
    return [f"Option: {given.option}", line] if given.option else [line]


def _from_format_1(record: Record) -> Record:
    """It named an option by the words that it then had, and a prediction opened every step."""
    ids = json.loads(_FORMAT_1_OPTIONS.read_text(encoding="utf-8")).get(str(record.lesson), {})
    for key, entry in record.predictions.items():
        record.predictions[key] = replace(entry, option=ids.get(key, {}).get(entry.answer, ""))
    for key, answered in record.questions.items():
        tries = (replace(t, option=ids.get(key, {}).get(t.typed, "")) for t in answered.tries)
        record.questions[key] = replace(answered, tries=tuple(tries))
    return replace(record, passed=(EVERY_STEP,) if record.predictions else ())


def one_line(value: str) -> str:
    """One line of printable text, so that an answer cannot pose as another part of the file."""
    if not (text := str(value)[:MAX_LINE]).isprintable():
        text = "".join(c if c.isprintable() else " " for c in text)
    return " ".join(text.split())


def checked_id(key: str, form: re.Pattern[str] = _ID) -> str:
    if isinstance(key, str) and form.fullmatch(key):
        return key
    raise OptionError(
        _("An id has 1 to 60 letters, digits, dots or hyphens, not {given}.", given=shown(key))
    )
