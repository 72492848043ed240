"""The course on one page, and each lesson's plan."""

from itertools import accumulate, pairwise

from gamecore.markup import Child, Markup, join, tag
from gamecore.ui.classroom.text import SHOW_EXACT
from gamecore.ui.lessons.course import NUMBERS, load
from gamecore.ui.lessons.prose import prose, say
from gamecore.ui.lessons.text import SHOW_TRUTH
from gamecore.ui.teacher import course
from gamecore.ui.teacher.figures import figures, filled
from gamecore.ui.teacher.page import Page, grid
from gamecore.ui.teacher.text import guide as text
from gamecore.ui.teacher.text import overview


def course_table() -> Page:
    """The eight lessons, with links that work from notebooks/teacher/."""

    def row(number: int) -> list[Child]:
        lesson, plan = load(number), course.plan(number)
        title = overview.TITLE.format(number=number, title=lesson.title)
        guide = overview.GUIDE.format(number=number)
        return [
            tag("a", title, href=f"../lessons/{lesson.notebook}"),
            plan.game,
            ", ".join(map(str, plan.after)) or overview.NONE,
            plan.mathematics,
            plan.codes,
            tag("a", guide, href=course.guide_notebook(number), style="white-space:nowrap"),
        ]

    rhythm = " → ".join(
        overview.MINUTES.format(step=step, minutes=minutes).replace(" ", "\N{NO-BREAK SPACE}")
        for step, minutes in zip(text.STEPS, course.MINUTES, strict=True)
    )
    table = grid(overview.HEADINGS, map(row, NUMBERS))
    return Page(overview.COURSE, join(table, prose(overview.RHYTHM, steps=rhythm)))


def lesson_plan(number: int) -> Page:
    """Goal, timing, what to say and ask, the pooling, and an easier and a harder path."""
    lesson, plan = load(number), course.plan(number)
    earlier = text.AND.join(text.LESSON.format(number=each) for each in plan.after)
    builds_on = say(text.AFTER, lessons=earlier) if earlier else text.FIRST
    setup = lesson.experiment.setup
    expected = text.POOL_FAIR if setup.exact() is None else text.POOL_EXACT
    results = tag("a", text.CLASS_RESULTS, href="class_results.ipynb")
    body = join(
        prose(text.GOAL, goal=plan.goal),
        prose(text.KNOWS, knows=(plan.knows, " ", builds_on)),
        prose(text.MISCONCEPTION, misconception=lesson.misconception, remedy=plan.remedy),
        tag("h3", text.TIMING),
        _timing(number),
        tag("h3", text.POOLING),
        prose(text.POOL, description=setup.description, page=results),
        prose(expected, show=SHOW_EXACT, **figures(number)),
        tag("h3", text.PATHS),
        prose(text.EASIER, path=filled(number, plan.easier)),
        prose(text.HARDER, path=filled(number, plan.harder)),
    )
    return Page(lesson.title, body)


def _timing(number: int) -> Markup:
    plan = course.plan(number)
    stops = (
        prose(
            text.STOP if stop.minutes else text.SPARE_STOP,
            heading=stop.heading,
            minutes=stop.minutes,
            script=filled(number, stop.script),
        )
        for stop in plan.explain
    )
    scripts: list[Child] = [
        (filled(number, plan.predict), " ", text.LOCK),
        filled(number, plan.play),
        (say(text.COLLECT, **figures(number)), " ", filled(number, plan.pool)),
        (prose(text.REVEAL, button=SHOW_TRUTH), stops),
        say(text.CHECK, count=len(load(number).questions)),
        text.EXIT,
    ]
    spans = (f"{start}–{end}" for start, end in pairwise((0, *accumulate(course.MINUTES))))
    steps = (tag("b", step, style="white-space:nowrap") for step in text.STEPS)
    return grid(text.TIMING_HEADINGS, zip(spans, steps, scripts, strict=True))
