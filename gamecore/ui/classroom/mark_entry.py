"""Where the teacher types in the marks of a test on paper. Each is saved as she types it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gamecore.classroom.school.classes import checked_name
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.typed_marks import PaperTest, TypedMarks, keep_marks
from gamecore.classroom.storage.store import Store
from gamecore.core.errors import GameError, shown
from gamecore.core.language import _
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import tag
from gamecore.drawing.typeset import note
from gamecore.ui.classroom.markbook import by_label
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.widgets import Box, Html, column, discard, row

MOST_MARKS = 1_000


class MarkEntry(Box):
    def __init__(self, panel: Panel, store: Store, changed: Action) -> None:
        self._panel, self._store, self._changed = panel, store, changed
        self._pupils: Sequence[Pupil] = ()
        self._marks: TypedMarks = {}
        self._test: PaperTest | None = None
        self._which = panel.dropdown(_("Test"), [("", 0)], 0, self._turn)
        self._name, self._most = panel.text_box(_("Its name")), panel.text_box(_("Marks out of"))
        self._said, self._list = Html(live=True), column(style="gc-ticks gc-mark-entry")
        begin = panel.button(_("Type in its marks"), self._begin, style="gc-submit")
        naming = row(self._which, self._name, self._most, begin)
        super().__init__(naming, self._said, self._list, style="gc-column")

    def draw(self, pupils: Sequence[Pupil], marks: TypedMarks) -> None:
        keys = {each.key for each in pupils}
        if keys.isdisjoint(each.key for each in self._pupils):  # Another class.
            self._test = None
        is_stale = [each.for_teacher for each in pupils] != [p.for_teacher for p in self._pupils]
        self._pupils, self._marks = pupils, marks
        tests = {each.when: each.name for each in (*marks, *filter(None, [self._test]))}
        options = [(_("a new test"), 0), *((name, when) for when, name in tests.items())]
        self._panel.offer(self._which, options, self._test.when if self._test else 0)
        if is_stale:
            self._show()

    def _of_the_test(self) -> dict[str, float]:
        when = self._test and self._test.when
        return next((marks for test, marks in self._marks.items() if test.when == when), {})

    def _turn(self) -> None:
        self._test = next((each for each in self._marks if each.when == self._which.value), None)
        self._show()

    def _begin(self) -> None:
        """For a test that is there already, this saves its new name or total."""
        try:
            name, most = checked_name(self._name.value), _number(self._most.value, MOST_MARKS)
            if not (name and most and most % 1 == 0 and self._pupils):
                raise GameError(_("A test needs a name, a whole number of marks, and pupils."))
            marks, test = self._of_the_test(), self._test or PaperTest()
            if any(each.name == name and each.when != test.when for each in self._marks):
                raise GameError(_("There is a test called “{name}” already.", name=name))
            for mark in marks.values():
                _number(str(mark), int(most))
            test = replace(test, name=name, out_of=int(most))
            keep_marks(self._store, test, [*marks.items()])
        except GameError as error:  # The page's own notice is far above.
            self._said.set(tag("p", str(error), class_="gc-advice"))
            return
        self._test = test
        self._changed()
        self._show()

    def _show(self) -> None:
        test, old, marks = self._test, self._list.children, self._of_the_test()
        self._name.value, self._most.value = (test.name, str(test.out_of)) if test else ("", "")
        how = _("Each mark is saved as you type it. Leave the box empty for a pupil who was away.")
        self._said.set(note(how) if test else None)
        pupils = sorted(self._pupils, key=by_label)
        self._list.children = [self._line(test, p, marks.get(p.key)) for p in pupils if test]
        for line in old:
            discard(line)

    def _line(self, test: PaperTest, pupil: Pupil, mark: float | None) -> Box:
        def typed() -> None:
            try:
                try:
                    value = _number(box.value, test.out_of)
                except GameError:  # Or 2 would stay of a mistyped 25.
                    keep_marks(self._store, test, [(pupil.key, None)])
                    raise
                keep_marks(self._store, test, [(pupil.key, value)])
                said.set("" if value is None else "✓")
            except GameError as error:
                said.set(tag("p", _("Not saved."), " ", str(error), class_="gc-advice"))
            self._changed()

        box, said = self._panel.text_box(pupil.for_teacher, typed), Html(live=True)
        with self._panel.quietly():
            box.value = "" if mark is None else decimal(mark)
        return row(box, said)


def _number(typed: str, most: int) -> float | None:
    """With a point or a comma, since half marks are typed either way."""
    if not (text := typed.strip().replace(",", ".")):
        return None
    if not re.fullmatch(r"[0-9]{1,4}(\.[0-9]{0,2})?", text) or float(text) > most:
        raise GameError(
            _("Type a number from 0 to {most}, not {given}.", most=most, given=shown(typed))
        )
    return float(text)
