"""The teacher's own page: where the class is, what it finds hard, and what may be shown."""

from dataclasses import replace
from functools import partial

from gamecore.classroom.host import Host
from gamecore.classroom.notebooks import CHECK, course
from gamecore.classroom.school.homework import homework_of
from gamecore.classroom.school.record import PRACTICE
from gamecore.classroom.school.typed_marks import typed_marks
from gamecore.core.errors import GameError
from gamecore.core.language import _, current
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.prose import heading
from gamecore.ui.classroom import pupil_progress
from gamecore.ui.classroom.before_and_after import before_and_after
from gamecore.ui.classroom.class_admin import ClassAdmin, ClassPicker
from gamecore.ui.classroom.class_page import ClassPage, Scene, Section
from gamecore.ui.classroom.homework import homework, homework_done
from gamecore.ui.classroom.homework_setter import HomeworkSetter
from gamecore.ui.classroom.mark_entry import MarkEntry
from gamecore.ui.classroom.markbook import by_label, markbook
from gamecore.ui.classroom.pooled_results import pooled_in_short
from gamecore.ui.classroom.projector_parts import (
    count_votes,
    how_many_joined,
    league_entries,
    league_table,
    vote_bars,
)
from gamecore.ui.classroom.pupil_admin import PupilAdmin
from gamecore.ui.classroom.pupil_progress import exit_answer
from gamecore.ui.classroom.question_table import question_table
from gamecore.ui.classroom.results_export import export_link
from gamecore.ui.kit.widgets import Box, Html, column, discard, row, set_style, set_visible
from gamecore.ui.lessons.loader import load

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
        self._end = self.button(_("Sign all pupils out"), self._sign_out, style="gc-quiet")
        self._title, self._split = Html(), Section(pupil_progress.split_warning)
        self._places = Section(pupil_progress.who_is_where)
        self._stuck = Section(pupil_progress.who_is_stuck, "gc-card")
        self._vote, self._league, self._pooled = Section(vote_bars), Section(league_table), Html()
        self._questions, self._marks = Section(question_table), Section(markbook)
        self._exit_rows: dict[str, Box] = {}
        self._exit_texts: dict[str, str] = {}
        self._exit_list = column()
        self._export, self._practice = Section(export_link), Section(homework)
        self._take_down = self.button(_("Take all off the projector"), partial(self._set_picks, []))
        self._exits = column(Html(heading(_("Exit answers"))), self._exit_list, self._take_down)
        self._done, self._learnt = Section(homework_done), Section(before_and_after)
        self._homework = self.lazy_fold(_("Practice"), self._done, self._practice)
        self._setting = self.lazy_fold(_("Set homework"))
        self._checks = self.lazy_fold(_("Before and after"), self._learnt)
        self._mark_entry = MarkEntry(self, self.classes.store, self.draw)
        self._typing = self.lazy_fold(_("Type in a test’s marks"), self._mark_entry)
        self._exporting = self.lazy_fold(_("Export to a spreadsheet"), self._export)
        host = self.here.host if self.here else Host()
        has_server = not host.kind.startswith("site")
        self._picker = ClassPicker(self, self.classes, self.pick_class, self.class_changed)
        counts = [(_("right in the end"), False), (_("right first time"), True)]
        self._counting = self.dropdown(_("Count the questions"), counts, False, self.draw)
        self._markbook = self.lazy_fold(_("Markbook"), self._counting, self._marks)
        self._pupil_admin = PupilAdmin(self, self.classes, self.draw, has_server)
        self._pupils = self.lazy_fold(_("Pupils, labels and personal codes"), self._pupil_admin)
        self._class_admin = ClassAdmin(self, self.classes, self.class_changed, has_server)
        self._storing = self.lazy_fold(_("Classes, and what is stored"), self._class_admin)
        side = column(self._stuck, self._vote, self._pooled, style="gc-half")
        self._body = row(column(self._places, style="gc-wide"), side, style="gc-top")
        links = Html(_own_links() if host.role == "teacher" else None)
        tools = row(self.undo, self.clear)
        self.show(
            self.rehearsal,
            row(self._picker, links, style="gc-spread gc-top"),
            self._title,
            self._split,
            row(self._lesson, self._holding, self.truth, self._end),
            self.notice,
            self._body,
            self._questions,
            self._exits,
            self._league,
            self._setting,
            self._homework,
            self.fold(_("Add codes and handed-in files"), self.intake, self.report, tools),
            self._markbook,
            self._typing,
            self._checks,
            self._pupils,
            self._exporting,
            self._storing,
            self.rehearsing,
        )
        self.begin()

    def draw_scene(self, scene: Scene) -> None:
        lesson, sheets, pool = scene.lesson, scene.sheets, scene.pool
        news, practice = scene.news, any(c[2] == PRACTICE for c in self.roster.changes())
        self._picker.draw(news.classes, not news.in_session)
        title = lesson.title if lesson else _unread(scene.number)
        empty = _(
            "In a live class, pupils appear here as they join. Otherwise, add their codes and "
            "handed-in files below."
        )
        said = how_many_joined(len(news.joined)) if news.joined else None
        self._title.set(heading(title), said if news.joined or sheets or practice else empty)
        self._split.draw(lesson)
        self._draw_controls(scene)
        set_visible(self._body, bool(lesson and (sheets or news.joined or pool.results)))
        if lesson:
            held = scene.group.held(scene.number)
            self._places.draw(pupil_progress.pupils_by_step(lesson, sheets, news.joined, held))
            self._stuck.draw(pupil_progress.stuck_pupils(lesson, sheets))
        self._vote.draw(count_votes(lesson, sheets, scene.hands), scene.truth_shown)
        self._pooled.set(pooled_in_short(pool))
        self._league.draw(league_entries(sheets))
        answers = [replace(each.record, passed=(), written={}) for each in sheets]
        self._questions.draw(answers, self.lesson_at)
        self._draw_exit_answers(scene)
        self._draw_homework(scene, practice)
        self._draw_marks(scene)
        if self._exporting.is_open:
            self._export.draw(scene.group, self.roster.every_sheet(), self.lesson_at)
        set_visible(self._pupils, self.sample is None)
        if self._pupils.is_open and self.sample is None:
            self._pupil_admin.draw(news.classes, news.pupils, scene.number if scene.can_hold else 0)
        if self._storing.is_open:
            self._class_admin.draw(news.classes)

    def _draw_homework(self, scene: Scene, has_practice: bool) -> None:
        store, pupils = self.classes.store, sorted(scene.news.pupils, key=by_label)
        due = homework_of(store, pupils)
        set_visible(self._homework, has_practice or bool(due))
        if self._homework.is_open:
            sheets = self.roster.sheets(PRACTICE)
            self._done.draw(due, sheets, self.lesson_at)
            self._practice.draw(sheets, self.lesson_at, scene.number)
        set_visible(self._setting, self.sample is None)
        if self._setting.is_open and self.sample is None:
            if not (content := self._setting.content).children:
                host = self.here.host if self.here else Host()
                content.children = [HomeworkSetter(self, store, host, self.draw)]
            content.children[0].draw(scene.group, pupils)

    def _draw_marks(self, scene: Scene) -> None:
        pupils, is_typing = scene.news.pupils, self._typing.is_open and self.sample is None
        set_visible(self._typing, self.sample is None)
        if self._markbook.is_open or is_typing:
            typed = typed_marks(self.classes.store, scene.group.key)
        if is_typing:
            self._mark_entry.draw(pupils, typed)
        if self._markbook.is_open:
            year = scene.group, pupils, self.roster.every_sheet(), self.lesson_at
            self._marks.draw(*year, self._counting.value, typed)
        if self._checks.is_open:
            checks = [*course(kinds=[CHECK])]
            sheets = [sheet for number in checks for sheet in self.roster.sheets(number)]
            self._learnt.draw(checks, sheets, self.lesson_at)

    def _draw_controls(self, scene: Scene) -> None:
        lesson, hold = scene.lesson, scene.group.holds.get(str(scene.number), "")
        steps = [step for step in lesson.steps if step.kind != "finish"] if lesson else []
        titles = [(pupil_progress.step_title(lesson, step), step.id) for step in steps if lesson]
        self.offer(self._lesson, self._lesson.options, scene.group.lesson, FOLLOW)
        self.offer(self._hold, [(_("no step"), ""), *titles], hold, "")
        self._lesson.disabled = self.sample is not None
        set_visible(self._release, bool(self._hold.value))
        set_visible(self._holding, scene.can_hold)
        set_visible(self._end, bool(scene.news.joined) and self.sample is None)
        set_visible(self.truth, bool(lesson))

    def _draw_exit_answers(self, scene: Scene) -> None:
        pupils = {sheet.pupil.key: sheet for sheet in scene.sheets}
        written = ((key, exit_answer(scene.lesson, sheet.record)) for key, sheet in pupils.items())
        self._exit_texts = answers = {key: text for key, text in written if text}
        for key, text in answers.items():
            if key not in self._exit_rows:
                pick = self.button("", partial(self._pick, key))
                self._exit_rows[key] = row(pick, Html(), style="gc-exit")
            pick, words = self._exit_rows[key].children
            pick.description = _("Take off") if text in self._picks else _("Show")
            set_style(pick, "gc-primary", text in self._picks)
            words.set(tag("b", pupils[key].pupil.for_teacher), ": ", text)
        gone = [self._exit_rows.pop(key) for key in self._exit_rows.keys() - answers.keys()]
        # In the order of arriving, so that no button moves from under her finger.
        self._exit_list.children = list(self._exit_rows.values())
        for line in gone:
            discard(line)
        set_visible(self._exits, bool(answers or self._picks))
        set_visible(self._take_down, bool(self._picks))

    @property
    def _picks(self) -> list[str]:
        return self.scene.group.picks.get(str(self.scene.number), [])

    def _pick(self, pupil: str) -> None:
        if text := self._exit_texts.get(pupil):
            others = [each for each in self._picks if each != text]
            self._set_picks(others if text in self._picks else [*others, text])

    def _set_picks(self, picks: list[str]) -> None:
        self.decide(picks={**self.scene.group.picks, str(self.scene.number): picks})

    def _pick_lesson(self) -> None:
        self.decide(lesson=self._lesson.value)

    def _hold_class(self, step: str | None = None) -> None:
        held = {str(self.scene.number): self._hold.value if step is None else step}
        self.decide(holds={**self.scene.group.holds, **held})

    def _sign_out(self) -> None:
        self.classes.sign_out(self.scene.group.key)
        self.draw()


def _unread(number: int) -> str:
    try:
        return load(number).title if number else _("No lesson has begun yet")
    except GameError as error:
        return str(error)


def _own_links() -> Markup:
    links = {"links": _("The projector’s link, and a new key"), "logout": _("Sign out")}
    shown = [
        (tag("a", words, href=f"/{to}?language={current()}"), " ") for to, words in links.items()
    ]
    return tag("p", shown, class_="gc-own-links")
