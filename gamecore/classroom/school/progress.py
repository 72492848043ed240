"""How far a pupil has come, for the start page."""

import re
from collections.abc import Callable, Mapping

from gamecore.classroom.questions.practice import Practice
from gamecore.classroom.school.merging import readable, sheet_name
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.record import (
    EVERY_STEP,
    FINISH,
    MAX_LESSON,
    PRACTICE,
    STANDING,
    TRUTH_SEEN,
    Record,
)
from gamecore.classroom.storage.store import Store
from gamecore.core.language import _, ngettext
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.typeset import fill

_COUNTS = re.compile("[0-9]{1,4} [0-9]{1,4} [0-9]{1,4}")


def own_code(pupil: Pupil, shown: bool = False) -> Markup:
    """Folded away from the neighbours, once the pupil has had time to write it down."""
    said = _("**{code}** opens your work on any device. Write it down, and keep it to yourself.")
    if not pupil.class_key:
        said = _("**{code}** is your code on this site. Write it down, and keep it to yourself.")
    return tag(
        "details",
        tag("summary", _("My personal code")),
        fill(said, code=tag("code", pupil.code)),
        **({"open": ""} if shown else {}),
        class_="gc-own-code",
    )


def progress(
    store: Store, pupil: Pupil, titles: Mapping[int, str], link: Callable[[int, str], Child]
) -> Markup:
    with store.transaction(writing=False):
        names = store.listing(pupil.key)
        in_order = dict.fromkeys([PRACTICE, *titles, *range(MAX_LESSON + 1)])
        sheets = [store.read(pupil.key, n) for n in map(sheet_name, in_order) if n in names]
    records = filter(None, map(readable, sheets))
    lines: list[Child] = [
        (
            link(r.lesson, titles.get(r.lesson) or _title(r.lesson)),
            " – ",
            _how_far(r),
        )
        for r in records
    ]
    if any(name.startswith("game-") for name in names):
        lines.append(_("Your games are kept too. Open one to play on."))
    if not lines:
        return tag("p", _("Your work is kept as you go, and shows up here."))
    return tag("ul", (tag("li", line) for line in lines))


def _title(number: int) -> str:
    return _("Practice") if number == PRACTICE else _("Lesson {number}", number=number)


def _how_far(record: Record) -> str:
    if record.lesson == PRACTICE:
        asked = sum(map(len, Practice(record).all_marks.values()))
        return ngettext("{count:,} question answered", "{count:,} questions answered", asked)
    step = len(record.predictions) + len({*record.passed} - {TRUTH_SEEN}) + 1
    right, total = sum(answered.right for answered in record.questions.values()), 0
    # The lesson's own count leaves out what it no longer asks. Formats 1 and 2 lack it.
    if _COUNTS.fullmatch(counts := record.text(STANDING)):
        step, right, total = map(int, counts.split())
    if FINISH in record.passed:
        where = _("✓ finished")
    elif EVERY_STEP in record.passed or not step:
        where = _("begun")
    else:
        where = _("at step {step}", step=step)
    if not right:
        return where
    if total:
        return ngettext(
            "{where}, {count} question right out of {total}",
            "{where}, {count} questions right out of {total}",
            right,
            where=where,
            total=total,
        )
    return ngettext(
        "{where}, {count} question right", "{where}, {count} questions right", right, where=where
    )
