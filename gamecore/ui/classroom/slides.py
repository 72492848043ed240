"""A lesson on the projector, one large step at a time, for a class that has no screens."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import ipywidgets

from gamecore.classroom import Record
from gamecore.classroom.questions.variants import Question
from gamecore.classroom.school.record import Answered
from gamecore.core.language import _
from gamecore.drawing.markdown import from_markdown
from gamecore.drawing.prose import prose
from gamecore.drawing.typeset import note
from gamecore.ui.classroom.class_page import ClassPage, Scene
from gamecore.ui.figures.trying import devices
from gamecore.ui.kit.widgets import Box, Html, column, discard, row, set_style
from gamecore.ui.lessons.content import Content, Part, Step
from gamecore.ui.lessons.lesson_session import LessonSession
from gamecore.ui.lessons.loader import load
from gamecore.ui.lessons.matching import Place
from gamecore.ui.lessons.question_card import Card
from gamecore.ui.lessons.step_panel import StepPanel
from gamecore.ui.session.autosave import Autosave, Data
from gamecore.ui.session.page_session import nothing_kept

MOST_HANDS, LONGEST_LEAD_IN = 200, 240


@dataclass(frozen=True)
class Slide:
    id: str
    words: str
    """In Markdown."""
    step: Step | None = None
    parts: Sequence[Part] = ()


def slides_of(lesson: Content) -> list[Slide]:
    """A game or a figure needs the whole wall, so what leads up to it gets a slide of its own."""
    slides = []
    for step in lesson.steps:
        words, parts, before = step.introduction, step.parts, f"before {step.id}"
        *earlier, last = words.split("\n\n")
        if step.kind == "pool" and lesson.paper.experiment:  # The notebook's words are for screens.
            words = "".join(re.findall(r"(?m)^#.*", words)[-1:])
            parts = [_("On your worksheet:"), lesson.paper.experiment]
        elif step.kind == "pool" and lesson.pooling and lesson.pooling.experiment:
            parts = [*parts, devices(lesson.pooling.experiment)]
        elif step.kind == "play":
            slides.append(Slide(before, words, parts=parts[:-1]))
            words, parts = "", parts[-1:]
        elif earlier and (step.kind == "predict" or len(words) > LONGEST_LEAD_IN):
            stays = len(last) < LONGEST_LEAD_IN and not last.startswith("$")
            slides.append(Slide(before, "\n\n".join(earlier) if stays else words))
            words = last * stays
        if words or step.kind != "finish":
            slides.append(Slide(step.id, words, step, () if step.kind == "reveal" else parts))
    return slides


class Slides(Box):
    """Each class has its own place in each lesson. Nothing that is done in a step is kept."""

    def __init__(self, page: ClassPage, count_hands: Callable[[str, int], None]) -> None:
        self._page, self._count_hands = page, count_hands
        self._lesson, self._steps = 0, dict[str, str]()
        self._built_for: object = None
        self._hands: dict[str, ipywidgets.BoundedIntText] = {}
        self._truth, self._place, self._slide = Html(live=True), Html(), column(style="gc-slide")
        self._slides: list[Slide] = []
        self._at = 0
        self.kind = ""
        """Of the step on show. Empty while no lesson is."""
        self._menu = page.dropdown(
            _("Lesson"), page.lessons, next((n for __, n in page.lessons), None), lambda: None
        )
        self.opener = row(self._menu, page.button(_("Show it step by step"), self._open))
        self._back = page.button(_("Back"), partial(self._move, -1), style="gc-back")
        self._next = page.button(_("Next"), partial(self._move, 1), style="gc-primary gc-next")
        leave = page.button(_("Leave the lesson"), self._leave, style="gc-quiet")
        bar = row(self._place, leave, self._back, self._next, style="gc-slide-bar")
        super().__init__(bar, self._slide, self._truth, style="gc-column gc-slides")
        self._autosave: Autosave | None = None

    def keep_for(self, owner: Callable[[], str | None]) -> None:
        self._autosave = Autosave(self._page, "slides", self._dump, self._load, owner=owner)
        self.follow_store()

    def follow_store(self) -> None:
        if self._autosave:
            self._page.guard(self._autosave.follow, by_user=False)()

    def draw(self, scene: Scene) -> None:
        is_open = 0 < self._lesson == scene.group.lesson and self._page.sample is None
        lesson = scene.lesson if is_open else None
        self._slides = slides = slides_of(lesson) if lesson else []
        left_at = self._steps.get(str(scene.number))
        self._at = at = next((at for at, each in enumerate(slides) if each.id == left_at), 0)
        slide = slides[at] if slides else None
        step = slide.step if slide else None
        self.kind = step.kind if step else "words" if slide else ""
        set_style(self._page, "gc-presenting", bool(slide))
        if self._built_for != (built_for := (slide, scene.group.key)):
            self._built_for, old, self._hands = built_for, self._slide.children, {}
            self._slide.children = ()
            for widget in old:
                discard(widget)
            if lesson and slide:
                place = _("Step {at} of {total}", at=at + 1, total=len(slides))
                self._place.set(" · ".join(filter(None, (place, lesson.title, scene.group.name))))
                self._back.disabled, self._next.disabled = not at, slide is slides[-1]
                words = ipywidgets.HTMLMath(from_markdown(slide.words)).add_class("gc-html")
                with nothing_kept():
                    self._slide.children = [words, self._built(lesson, slide)]
        told = step.parts if step and step.kind == "reveal" and scene.truth_shown else ()
        self._truth.set(prose(*(part for part in told if isinstance(part, str))))
        by_hand = lesson and lesson.by_hand is not lesson.pooling and lesson.by_hand
        if told and by_hand and not by_hand.scores and by_hand.setup == scene.pool.setup:
            other = _(
                "The class’s results come from the worksheet’s experiment, which is "
                "another one. So they have their own exact value."
            )
            self._truth.set(self._truth.markup, prose(other))
        with self._page.quietly():
            for option, box in self._hands.items():
                box.value = scene.hands.get(option, 0)

    def _built(self, lesson: Content, slide: Slide) -> StepPanel:
        panel, step = StepPanel(lesson, LessonSession(Record(lesson.number, 0))), slide.step
        own: list[ipywidgets.Widget] = []
        if step and step.kind == "predict" and (asked := lesson.prediction):
            how = Html(note(_("Count the hands for each answer, and type the numbers in.")))
            counters = (self._hand_counter(name, o.label) for name, o in asked.options.items())
            question = Html(prose(asked.prompt, asked.picture), style="gc-half")
            own = [row(question, column(how, *counters, style="gc-half"), style="gc-top")]
        elif step and step.question:
            number = lesson.questions.index(step.question) + 1
            place = partial(_as_on_paper, panel.record, step.question)
            own = [Card(panel, place, _("Question {number}", number=number), "")]
        else:
            panel.guard(lambda: own.extend(panel.parts(slide.parts)), by_user=False)()
        panel.show(*own)
        return panel

    def _hand_counter(self, option: str, words: str) -> ipywidgets.Widget:
        box = self._hands[option] = ipywidgets.BoundedIntText(
            0, min=0, max=MOST_HANDS, description=words, continuous_update=True
        )
        return self._page.watch(
            box.add_class("gc-hands"), lambda: self._count_hands(option, box.value)
        )

    def _open(self) -> None:
        self._lesson = load(self._menu.value).number
        self._save()
        self._page.put_rehearsal_away()
        self._page.decide(lesson=self._lesson)
        self._page.refresh()

    def _leave(self) -> None:
        self._lesson = 0
        self._save()
        page, pool = self._page, self._page.scene.pool
        page.decide(lesson=0)
        if pool.results:  # So that the page goes on showing this lesson's.
            page.adjust(replace(page.real, pool=replace(page.real.pool, chosen=pool.setup)))
        page.refresh()

    def _move(self, by: int) -> None:
        if 0 <= self._at + by < len(self._slides):
            self._steps[str(self._lesson)] = self._slides[self._at + by].id
            self._save()
            self._page.refresh()

    def _save(self) -> None:
        if self._autosave:
            self._autosave.save()

    def _dump(self) -> Data:
        return {"lesson": self._lesson, "steps": self._steps}

    def _load(self, data: Data) -> None:
        self._lesson, self._steps = int(data["lesson"]), dict(data["steps"])
        self._page.draw()


def _as_on_paper(record: Record, question: Question) -> Place:
    """The version that the worksheet prints."""
    return Place(question.id, question.dealt[0], record.questions.get(question.id, Answered("")))
