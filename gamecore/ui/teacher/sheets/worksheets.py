"""A lesson on paper, for real dice and a pencil: one sheet, unless it has many questions."""

from collections.abc import Callable, Iterator
from itertools import count, takewhile

from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice
from gamecore.classroom.questions.variants import Task
from gamecore.core.language import _, pgettext
from gamecore.drawing.device_pictures import devices_at_rest
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.prose import prose, sentence
from gamecore.ui.lessons.content import Content
from gamecore.ui.teacher.sheets.paper import boxes, fields, form
from gamecore.ui.teacher.sheets.questions import on_paper

EXIT_LINES, MOST_BOXES = 3, 30
QUESTIONS_PER_PAGE, PICTURES_ABREAST = 6, 3


def worksheet_pages(lesson: Content) -> list[Markup]:
    """Each question is printed in its first version."""
    numbers = count(1)

    def step(name: str, *more: Child) -> Markup:
        return tag("h2", f"{next(numbers)}. {name}", more)

    tasks = [question.dealt[0] for question in lesson.questions]
    if lesson.is_check:
        return _check_pages(lesson.title, tasks)
    # Pictures to fill in that come before any other question belong to the explanation.
    first = list(takewhile(lambda task: isinstance(task, FillIn), tasks[:PICTURES_ABREAST]))
    pages = [join(tag("h1", lesson.title), _front(lesson, step, first))]
    for start in range(len(first), len(tasks), QUESTIONS_PER_PAGE):
        reminder = lesson.paper.reminder
        top = (
            None
            if pages[1:]
            else (
                step(pgettext("heading", "Check")),
                reminder and tag("p", sentence(reminder), class_="reminder"),
            )
        )
        pages.append(join(top, _listed(tasks, start, QUESTIONS_PER_PAGE)))
    if lesson.exit_question:
        lines = [tag("div", class_="line")] * EXIT_LINES
        pages[-1] = join(pages[-1], step(_("Exit question")), prose(lesson.exit_question), lines)
    return pages


def _check_pages(title: str, tasks: list[Task]) -> list[Markup]:
    top, each = (tag("h1", title), fields(_("Name"), _("Date"))), QUESTIONS_PER_PAGE - 1
    starts = range(0, max(1, len(tasks)), each)
    return [join(None if start else top, _listed(tasks, start, each)) for start in starts]


def _listed(tasks: list[Task], start: int, how_many: int) -> Markup:
    items = (
        tag("li", on_paper(task), class_="choice" if isinstance(task, Choice) else None)
        for task in tasks[start : start + how_many]
    )
    return tag("ol", items, class_="tasks", start=start + 1)


def _front(lesson: Content, step: Callable[..., Markup], to_fill_in: list[Task]) -> Iterator[Child]:
    paper = lesson.paper
    yield fields(_("Name"), _("Date"))
    yield tag("p", sentence(paper.opening), class_="opening")
    if lesson.prediction:
        first = tag("span", _("Tick one answer before you read on."), class_="small")
        yield step(_("Predict"), " ", first), on_paper(lesson.prediction)
    if paper.play and lesson.step("play"):
        yield step(_("Play")), prose(paper.play)
    if paper.experiment and lesson.pooling:
        yield step(_("Try it many times")), prose(paper.experiment)
        yield (boxes(label, number) for label, number in paper.boxes.items())
        yield form([None, *map(sentence, paper.totals)], [[_("Mine")], [_("The class")]])
    elif (pooling := lesson.pooling) and pooling.experiment:
        said = (
            _("**{title}.** Do the experiment **{tries} times**, and write down each score.")
            if pooling.scores
            else _(
                "**{title}.** Do the experiment **{tries} times**. Write ✓ for a success, and "
                "✗ for any other try."
            )
        )
        words = prose(said.format(title=pooling.title, tries=pooling.tries))
        picture = tag("div", devices_at_rest(pooling.experiment), class_="devices")
        yield (
            step(_("Try it many times")),
            words,
            picture,
            boxes(_("Result"), min(pooling.tries, MOST_BOXES)),
        )
        totals = (
            [_("Sum"), _("Rounds"), _("Mean")]
            if pooling.scores
            else [_("Successes"), _("Tries"), _("Proportion")]
        )
        yield form([None, *totals], [[_("Mine")], [_("The class")]])
    if paper.tasks or to_fill_in:
        yield step(_("Explain"))
    if to_fill_in:
        items = (tag("li", on_paper(task, beside=False)) for task in to_fill_in)
        yield tag("ol", items, class_="abreast")
    if paper.tasks:
        tasks = tag(
            "ol", (tag("li", sentence(ask)) for ask in paper.tasks), type="a", class_="tasks"
        )
        drawing = tag("div", paper.drawing, class_="drawing") if paper.drawing else None
        yield tag("div", tasks, drawing, class_="work")
    if lesson.questions:
        yield tag("p", _("Turn over when you have finished this side."), class_="small foot")
