"""The practice page: question after question, and what is mastered."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

import ipywidgets

from gamecore.classroom.host import host
from gamecore.classroom.questions.picks import Picks, linked, written
from gamecore.classroom.questions.practice import RIGHT, Practice
from gamecore.classroom.questions.variants import Topic
from gamecore.classroom.school.homework import homework_of
from gamecore.classroom.school.record import MARKS, PRACTICE, Answered, Record
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.drawing.markdown import from_markdown
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import GREEN
from gamecore.drawing.typeset import note
from gamecore.ui.figures import calculator
from gamecore.ui.figures.figure import Widgets
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, column, row, set_style
from gamecore.ui.lessons.content import Content
from gamecore.ui.lessons.earlier_work import earlier_line, earlier_work_list
from gamecore.ui.lessons.lesson_session import LessonSession, lesson_session
from gamecore.ui.lessons.loader import load
from gamecore.ui.lessons.matching import Place, found_in, practice_of
from gamecore.ui.lessons.question_card import Card, how_to_type
from gamecore.ui.lessons.skill_picker import SkillPicker, picks_named, practice_titles
from gamecore.ui.lessons.step_panel import StepPanel, download_link
from gamecore.ui.session.page_session import page_session

TAKEN_UP = "homework"
"""The id of the entry for the last homework that the pupil has begun or put off."""


def practice() -> Panel:
    """Question after question on what the pupil or the teacher picks, with fresh numbers."""
    return PracticePanel(lesson_session(PRACTICE))


class PracticePanel(StepPanel):
    def __init__(self, session: LessonSession) -> None:
        self._titles = practice_titles()
        self._load = cache(load)
        self._picking = False
        self._pasted = host().query
        super().__init__(Content(PRACTICE), session, first=True)
        self.title = _("Practice")

    @property
    def _practice(self) -> Practice:
        return practice_of(self.record, self._lessons(self.record))

    def state(self) -> object:
        practice = Practice(self.record)
        return practice.open_id, practice.picks

    def sum_up(self, record: Record) -> None:
        lessons, lines = self._lessons(record), list[str]()
        practice = practice_of(record, lessons)
        for lesson in (each for each in lessons if each.number in practice.lessons_tried):
            lines += ["", lesson.title, *_totals(practice, lesson.practised)]
            lines += (
                f"{_pips(practice, each)} {each.name} {practice.marks(each)[-20:]}"
                for each in lesson.practised
            )
        record.summary = (*lines, *(["", _("Earlier:"), *old] if (old := self._earlier()) else ()))

    def build(self) -> Widgets:
        asked, homework = None, self._homework()
        try:
            topic = self._open(self._topics(self._practice.picks))
            is_new = homework and written(homework) != self.record.text(TAKEN_UP)
            if topic and not (self._picking or is_new):
                asked = self._question(topic, homework)
        except GameError as error:  # A lesson with a mistake must not keep the others away.
            self.tell(str(error))
        return [*(asked or self._picker(homework)), Html(earlier_work_list(self._earlier()))]

    def _homework(self) -> Picks:
        """That of the page's link, or else what the teacher has set."""
        here = page_session()
        try:
            if picks := linked(self._pasted):
                return picks
            if here and here.pupil:
                return homework_of(here.store, [here.pupil]).get(here.pupil, {})
        except GameError as error:
            self.tell(str(error))
        return {}

    def _lessons(self, record: Record) -> list[Content]:
        practice, found = Practice(record), []
        for number in sorted({*practice.lessons, *practice.lessons_tried} & self._titles.keys()):
            with suppress(GameError):
                found.append(self._load(number))
        return found

    def _open(self, topics: Sequence[Topic]) -> Topic | None:
        """None if the open question has been deleted or changed."""
        practice = self._practice
        topic = next((t for t in topics if practice.row(t).key == practice.open_key), None)
        is_begun = practice.open_id in self.record.work
        return topic if topic and (not is_begun or self._found(topic)) else None

    def _found(self, topic: Topic) -> Place | None:
        practice, lesson = Practice(self.record), self._load(topic.lesson)
        given, name = (
            practice.record.work.get(practice.open_id),
            practice.open_key.partition(".")[2],
        )
        found = given and found_in({name: given}, lesson, topic.question, every=True)
        return replace(found, key=practice.open_id) if found else None

    def _earlier(self) -> list[str]:
        practice, record = self._practice, self.record
        topics = [topic for lesson in self._lessons(record) for topic in lesson.practised]
        rows = {practice.row(topic).key for topic in topics}
        lines = [
            f"{record.written[MARKS + key].question} {marks[-20:]}"
            for key, marks in practice.all_marks.items()
            if key not in rows and MARKS + key in record.written
        ]
        if (given := record.work.get(practice.open_id)) and not self._open(topics):
            lines.append(earlier_line(record, practice.open_id, given))
        return lines

    def _topics(self, picks: Picks) -> list[Topic]:
        return [t for n in picks if n in self._titles for t in self._load(n).picked(picks[n])]

    def _start(self, picks: Picks, homework: Picks) -> None:
        if missing := {n: picks[n] for n in picks.keys() - self._titles.keys()}:
            message = _("This course lacks a part of your homework ({names}). Tell your teacher.")
            raise GameError(message.format(names=picks_named(missing, {})))
        if not (topics := self._topics(picks)):
            raise GameError(_("Tick at least one skill, or a lesson that has questions."))
        self._picking = False
        with self.recording() as record:
            Practice(record).pick(picks)
            if homework:
                record.write(TAKEN_UP, _("Homework"), written(homework))
            if not self._open(self._practice.due(topics)):
                self._practice.go_on(topics, self.luck)
        self.rebuild()

    def _picker(self, homework: Picks) -> Widgets:
        def open_link() -> None:
            if not (picks := linked(pasted.value)):
                raise GameError(_("There is no homework in this. Its link has “homework=” in it."))
            self._pasted = pasted.value
            self._start(picks, picks)

        def start(label: str, picks: Callable[[], Picks], style: str) -> ipywidgets.Widget:
            look = f"{style} gc-move gc-once"
            return self.button(label, lambda: self._start(picks(), homework), style=look)

        picker = SkillPicker(self, self._titles, self._practice.picks)
        pasted = self.text_box(_("Link to homework")).add_class("gc-long")
        own = column(
            Html(heading(_("What do you want to practise?"))),
            picker,
            *([] if homework else [self.notice]),
            start(_("Start"), lambda: picker.picks, "" if homework else "gc-primary"),
            style="gc-card gc-ticks",
        )
        linking = row(pasted, self.button(_("Open it"), open_link, style="gc-submit"))
        if not homework:
            return [own, linking]
        named = Html(heading(_("Your homework")), tag("p", picks_named(homework, self._titles)))
        doing = row(start(_("Do my homework"), lambda: homework, "gc-primary"))
        return [column(named, doing, self.notice, style="gc-card"), own, linking]

    def _question(self, topic: Topic, homework: Picks) -> Widgets:
        key, topics = self._practice.open_id, self._topics(self._practice.picks)
        is_homework = bool(homework) and homework == self._practice.picks

        def go_on() -> None:
            with self.recording() as record:
                if Practice(record).open_id == key:
                    self._practice.go_on(topics, self.luck)

        def pick_again() -> None:
            self._picking = True
            self.rebuild()

        def update() -> None:
            answered = self.record.questions.get(key)
            onward.description = _("Next question") if answered else _("Skip")
            set_style(onward, "gc-primary", bool(answered and answered.right))
            self.sum_up(self.record)
            mastery.set(self._mastery(topics, is_homework))
            hand_in.set(tag("p", download_link(self.record, "gc-download")), note(handing_in))

        handing_in = (
            _("Your teacher can see how far you are. The file is for you, or for another device.")
            if self.session.is_live
            else _("For homework, download your answers and hand in the file.")
        )
        dealt = Place(key, self._practice.task(topic), Answered(""))
        title = self._titles[topic.lesson] + (f" – {topic.name}" if topic.level else "")
        card = Card(self, lambda: self._found(topic) or dealt, title, how_to_type(dealt.task))
        onward, mastery, hand_in = self.button("", go_on, style="gc-move gc-once"), Html(), Html()
        self.follow(update)
        self.mention_trouble()
        others = self.button(_("Pick something else"), pick_again, style="gc-quiet")
        return [card, row(onward, others), *self._helps(topic), mastery, hand_in]

    def _helps(self, topic: Topic) -> Widgets:
        """Each is filled when it is first opened."""

        def fill() -> None:
            if calculating.is_open and not calculating.content.children:
                calculating.content.children = calculator().build(self)

        notebook = self._load(topic.lesson).notebook
        summary = notebook.prose("summary") if notebook and topic.level else ""
        known = from_markdown(summary) if summary else prose(topic.background)
        calculating = self.fold(_("Calculator for binomial and normal probabilities"), toggled=fill)
        if not known:
            return [calculating]
        return [
            self.fold(_("Good to know"), ipywidgets.HTMLMath(known).add_class("gc-html")),
            calculating,
        ]

    def _mastery(self, topics: Sequence[Topic], is_homework: bool) -> Markup:
        practice = self._practice
        title, counts = _totals(practice, topics)
        how = _(
            "Each right first try fills a circle, unless you asked for a step. A wrong one empties "
            "the row. A full row opens a skill’s next level."
        )
        lists = (
            tag(
                "div",
                tag("b", self._titles[number]),
                tag("ul", (_line(practice, each) for each in topics if each.lesson == number)),
            )
            for number in dict.fromkeys(topic.lesson for topic in topics)
        )
        if is_homework and all(map(practice.has_mastered, topics)):
            title = _("★ Your homework is done!")
        return join(heading(title), note(f"{counts} {how}"), tag("div", lists, class_="gc-mastery"))


def _totals(practice: Practice, topics: Sequence[Topic]) -> tuple[str, str]:
    mastered, marks = sum(map(practice.has_mastered, topics)), "".join(map(practice.marks, topics))
    title = (
        _("★ You have mastered them all!")
        if mastered == len(topics)
        else _("Mastered: {count} of {total}", count=mastered, total=len(topics))
    )
    counts = _("Right at the first try: {right:,} of {count:,}.")
    return title, counts.format(right=marks.count(RIGHT), count=len(marks))


def _pips(practice: Practice, topic: Topic) -> str:
    has, needs = practice.streak(topic)
    return "★" if has == needs else "●" * has + "○" * (needs - has)


def _line(practice: Practice, topic: Topic) -> Child:
    has, needs = practice.streak(topic)
    words = _("mastered") if has == needs else _("{part:,} of {whole:,}", part=has, whole=needs)
    look = f"color:{GREEN}" if has else None
    shown = tag("span", _pips(practice, topic), role="img", aria_label=words, style=look)
    return tag("li", shown, " ", topic.name)
