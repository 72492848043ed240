"""The practice page: pick lessons, answer question after question, and see what is mastered."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from gamecore.classroom.notebooks import course
from gamecore.classroom.questions.practice import RIGHT, Practice
from gamecore.classroom.questions.variants import Topic
from gamecore.classroom.school.record import MARKS, PRACTICE, Answered, Record
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import GREEN
from gamecore.drawing.typeset import note
from gamecore.ui.figures.figure import Widgets
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, column, row, set_style
from gamecore.ui.lessons.content import Content
from gamecore.ui.lessons.earlier_work import earlier_line, earlier_work_list
from gamecore.ui.lessons.lesson_session import LessonSession, lesson_session
from gamecore.ui.lessons.loader import load
from gamecore.ui.lessons.matching import Place, found_in, practice_of
from gamecore.ui.lessons.question_card import Card, how_to_type
from gamecore.ui.lessons.step_panel import StepPanel, download_link


def practice() -> Panel:
    """Question after question from the lessons that the pupil picks, with fresh numbers."""
    return PracticePanel(lesson_session(PRACTICE))


class PracticePanel(StepPanel):
    def __init__(self, session: LessonSession) -> None:
        self._titles = {number: found[0].title for number, found in course().items()}
        self._load = cache(load)
        self._picking = False
        super().__init__(Content(PRACTICE), session, first=True)
        self.title = _("Practice")

    @property
    def _practice(self) -> Practice:
        return practice_of(self.record, self._lessons(self.record))

    def state(self) -> object:
        practice = Practice(self.record)
        return practice.open_id, practice.lessons

    def sum_up(self, record: Record) -> None:
        lessons, lines = self._lessons(record), list[str]()
        practice = practice_of(record, lessons)
        for lesson in (each for each in lessons if each.number in practice.lessons_tried):
            lines += ["", lesson.title, *_totals(practice, lesson.topics)]
            lines += (
                f"{_pips(practice, each)} {each.name} {practice.marks(each)[-20:]}"
                for each in lesson.topics
            )
        record.summary = (*lines, *(["", _("Earlier:"), *old] if (old := self._earlier()) else ()))

    def build(self) -> Widgets:
        try:
            topic = self._open(self._topics(self._practice.lessons))
            asked = self._question(topic) if topic and not self._picking else None
        except GameError as error:  # A lesson with a mistake must not keep the others away.
            self.tell(str(error))
            asked = None
        return [*(asked or self._picker()), Html(earlier_work_list(self._earlier()))]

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
        topics = [topic for lesson in self._lessons(record) for topic in lesson.topics]
        rows = {practice.row(topic).key for topic in topics}
        lines = [
            f"{record.written[MARKS + key].question} {marks[-20:]}"
            for key, marks in practice.all_marks.items()
            if key not in rows and MARKS + key in record.written
        ]
        if (given := record.work.get(practice.open_id)) and not self._open(topics):
            lines.append(earlier_line(record, practice.open_id, given))
        return lines

    def _topics(self, lessons: Sequence[int]) -> list[Topic]:
        return [topic for n in lessons if n in self._titles for topic in self._load(n).topics]

    def _picker(self) -> Widgets:
        picked = self._practice.lessons
        boxes = {
            n: self.checkbox(title, n in picked, lambda: None) for n, title in self._titles.items()
        }

        def start() -> None:
            lessons = [number for number, box in boxes.items() if box.value]
            if not (topics := self._topics(lessons)):
                raise GameError(_("Tick at least one lesson that has questions."))
            self._picking = False
            with self.recording() as record:
                Practice(record).pick(lessons)
                if not self._open(topics):
                    self._practice.go_on(topics, self.luck)
            self.rebuild()

        return [
            column(
                Html(heading(_("Which lessons do you want to practise?"))),
                *boxes.values(),
                self.notice,
                self.button(_("Start"), start, style="gc-primary gc-move gc-once"),
                style="gc-card gc-ticks",
            )
        ]

    def _question(self, topic: Topic) -> Widgets:
        key, topics = self._practice.open_id, self._topics(self._practice.lessons)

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
            mastery.set(self._mastery(topics))
            hand_in.set(tag("p", download_link(self.record, "gc-download")), note(homework))

        homework = (
            _("Your teacher can see how far you are. The file is for you, or for another device.")
            if self.session.is_live
            else _("For homework, download your answers and hand in the file.")
        )
        dealt = Place(key, self._practice.task(topic), Answered(""))
        advice = how_to_type(dealt.task)
        card = Card(self, lambda: self._found(topic) or dealt, self._titles[topic.lesson], advice)
        onward, mastery, hand_in = self.button("", go_on, style="gc-move gc-once"), Html(), Html()
        self.follow(update)
        self.mention_trouble()
        others = self.button(_("Pick other lessons"), pick_again, style="gc-quiet")
        known = tag("details", tag("summary", _("Good to know")), prose(topic.background))
        return [
            card,
            Html(known if topic.background else None),
            row(onward, others),
            mastery,
            hand_in,
        ]

    def _mastery(self, topics: Sequence[Topic]) -> Markup:
        practice = self._practice
        title, counts = _totals(practice, topics)
        how = _(
            "Each right first try fills a circle, and a wrong one empties the row. Those that you "
            "got wrong come more often."
        )
        lists = (
            tag(
                "div",
                tag("b", self._titles[number]),
                tag("ul", (_line(practice, each) for each in topics if each.lesson == number)),
            )
            for number in dict.fromkeys(topic.lesson for topic in topics)
        )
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
