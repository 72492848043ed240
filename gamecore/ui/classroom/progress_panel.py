"""The teacher's own page: where the class is, what it finds hard, and what may be shown."""

from dataclasses import replace
from functools import partial

import ipywidgets

from gamecore.drawing.markup import tag
from gamecore.drawing.output import file_link
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import note
from gamecore.language import _
from gamecore.ui.classroom import for_all, for_teacher, pooled
from gamecore.ui.classroom.class_page import ClassPage, Scene
from gamecore.ui.classroom.homework import homework
from gamecore.ui.classroom.question_table import question_table
from gamecore.ui.classroom.stored import StoredWork
from gamecore.ui.kit.widgets import Html, column, discard, row, set_options, set_style, set_visible

FOLLOW = 0


class ProgressPanel(ClassPage):
    def __init__(self) -> None:
        super().__init__(_("My class"), _("Show the truth"))
        follow = (_("Whichever the class is doing"), FOLLOW)
        self._lesson = self.dropdown(
            _("Lesson"), [follow, *self.lessons], FOLLOW, self._pick_lesson
        )
        self._hold = self.dropdown(_("Hold the class before"), [("", "")], "", self._hold_class)
        self._release = self.button(_("Release"), partial(self._hold_class, ""), style="gc-primary")
        self._holding = row(self._hold, self._release)
        self._title, self._places, self._stuck = Html(), Html(), Html(style="gc-card")
        self._vote, self._pooled, self._league, self._questions = Html(), Html(), Html(), Html()
        self._split = Html()
        self._exit_rows: dict[int, ipywidgets.Box] = {}
        self._exit_texts: dict[int, str] = {}
        self._exit_list, self._export, self._practice = column(), Html(), Html()
        self._take_down = self.button(_("Take all off the projector"), partial(self._set_picks, []))
        self._exits = column(Html(heading(_("Exit answers"))), self._exit_list, self._take_down)
        self._exporting = self.lazy_fold(_("Export to a spreadsheet"), self._export)
        self._stored = StoredWork(self, self.real_classes, self._class_changed)
        self._storing = self.lazy_fold(_("Classes, and what is stored"), self._stored)
        side = column(self._stuck, self._vote, self._pooled, style="gc-half")
        self._body = row(column(self._places, style="gc-wide"), side, style="gc-top")
        tools = row(self.undo, self.clear)
        self.show(
            self.rehearsal,
            self._title,
            self._split,
            row(self._lesson, self._holding, self.truth),
            self.notice,
            self._body,
            self._questions,
            self._exits,
            self._league,
            self._practice,
            self.fold(_("Add codes and handed-in files"), self.intake, self.report, tools),
            self._exporting,
            self._storing,
            self.rehearsing,
        )
        self.begin()

    def draw_scene(self, scene: Scene) -> None:
        lesson, sheets, pool = scene.lesson, scene.sheets, scene.pool
        title = lesson.title if lesson else _("No lesson has begun yet")
        empty = _(
            "In a live class, pupils appear here as they join. Otherwise, add their codes and "
            "handed-in files below."
        )
        said = (
            for_all.joined(len(scene.joined))
            if scene.joined
            else None
            if sheets or scene.practice
            else empty
        )
        self._title.set(heading(title), said)
        self.fill(self._split, for_teacher.split_warning, lesson)
        self._draw_controls(scene)
        set_visible(self._body, bool(lesson and (sheets or scene.joined or pool.results)))
        if lesson:
            places = for_teacher.places(
                lesson, sheets, scene.joined, scene.group.held(scene.number)
            )
            self.fill(self._places, for_teacher.who_is_where, places)
            self.fill(self._stuck, for_teacher.who_is_stuck, for_teacher.stuck(lesson, sheets))
        self.fill(self._vote, for_all.vote, for_all.votes(lesson, sheets), scene.truth_shown)
        self._pooled.set(pooled.in_short(pool))
        self.fill(self._league, for_all.league, for_all.entries(sheets))
        answers = [replace(each.record, passed=(), written={}) for each in sheets]
        self.fill(self._questions, question_table, answers, self.lesson_at)
        self._draw_exit_answers(scene)
        self.fill(self._practice, homework, scene.practice, self.lesson_at)
        if self.is_unfolded(self._exporting):
            self._draw_export(scene)
        if self.is_unfolded(self._storing):
            self._stored.draw()

    def _draw_controls(self, scene: Scene) -> None:
        lesson, hold = scene.lesson, scene.group.holds.get(str(scene.number), "")
        steps = [step for step in lesson.steps if step.kind != "finish"] if lesson else []
        titles = [(for_teacher.step_title(lesson, step), step.id) for step in steps if lesson]
        with self.quietly():
            known = scene.group.lesson in dict(self.lessons).values()
            self._lesson.value = scene.group.lesson if known else FOLLOW
            set_options(self._hold, [(_("no step"), ""), *titles])
            self._hold.value = hold if hold in (step.id for step in steps) else ""
        self._lesson.disabled = self.sample is not None
        set_visible(self._release, bool(self._hold.value))
        set_visible(self._holding, bool(lesson and (scene.joined or scene.group.live)))
        set_visible(self.truth, bool(lesson))

    def _draw_exit_answers(self, scene: Scene) -> None:
        written = ((s, for_teacher.exit_answer(scene.lesson, s.record)) for s in scene.sheets)
        answers = {sheet.record.sheet: (sheet.name, text) for sheet, text in written if text}
        self._exit_texts = {key: text for key, (__, text) in answers.items()}
        for key, (name, text) in answers.items():
            if key not in self._exit_rows:
                pick = self.button("", partial(self._pick, key))
                self._exit_rows[key] = row(pick, Html(), style="gc-exit")
            pick, words = self._exit_rows[key].children
            pick.description = _("Take off") if text in self._picks else _("Show")
            set_style(pick, "gc-primary", text in self._picks)
            words.set(tag("b", name), ": ", text)
        gone = [self._exit_rows.pop(key) for key in self._exit_rows.keys() - answers.keys()]
        # In the order of arriving, so that no button moves from under her finger.
        self._exit_list.children = list(self._exit_rows.values())
        for line in gone:
            discard(line)
        set_visible(self._exits, bool(answers or self._picks))
        set_visible(self._take_down, bool(self._picks))

    def _draw_export(self, scene: Scene) -> None:
        if not (scene.every_sheet or scene.practice):
            self._export.set(_("There are no answers to export yet."))
            return
        table = for_teacher.spreadsheet(
            scene.every_sheet, scene.practice, self.lesson_at, self.sample is not None
        )
        holds = _(
            "A row for each pupil and lesson, and one for its practice. Excel, Numbers and "
            "LibreOffice open it."
        )
        link = file_link(
            _("Download the class’s results"), _("class-results.csv"), "text/csv", table
        )
        self._export.set(tag("p", link), note(holds))

    @property
    def _picks(self) -> list[str]:
        return self.scene.group.picks.get(str(self.scene.number), [])

    def _pick(self, sheet: int) -> None:
        if text := self._exit_texts.get(sheet):
            others = [each for each in self._picks if each != text]
            self._set_picks(others if text in self._picks else [*others, text])

    def _set_picks(self, picks: list[str]) -> None:
        self.decide(picks={**self.scene.group.picks, str(self.scene.number): picks})

    def _pick_lesson(self) -> None:
        self.decide(lesson=self._lesson.value)

    def _hold_class(self, step: str | None = None) -> None:
        held = {str(self.scene.number): self._hold.value if step is None else step}
        self.decide(holds={**self.scene.group.holds, **held})

    def _class_changed(self) -> None:
        self.put_rehearsal_away()
        self.follow_store()
        self.refresh()
