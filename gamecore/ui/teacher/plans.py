"""The course on one page, and each lesson's plan."""

from itertools import accumulate, pairwise

from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.prose import prose, say
from gamecore.language import _
from gamecore.ui.lessons.course import NUMBERS, load
from gamecore.ui.teacher import course
from gamecore.ui.teacher.figures import figures, filled
from gamecore.ui.teacher.page import Page, grid


def course_table() -> Page:
    """The eight lessons, with links that work from notebooks/teacher/."""

    def row(number: int) -> list[Child]:
        lesson, plan = load(number), course.plan(number)
        title = _("{number}. {title}", number=number, title=lesson.title)
        guide = _("Guide {number}", number=number)
        return [
            tag("a", title, href=f"../lessons/{lesson.notebook}"),
            plan.game,
            ", ".join(map(str, plan.after)) or "–",
            plan.mathematics,
            plan.codes,
            tag("a", guide, href=course.guide_notebook(number), style="white-space:nowrap"),
        ]

    rhythm = " → ".join(
        _("{step} ({minutes} min)", step=step, minutes=minutes).replace(" ", "\N{NO-BREAK SPACE}")
        for step, minutes in zip(
            (
                _("1. Predict"),
                _("2. Play"),
                _("3. Pool"),
                _("4. Explain"),
                _("5. Check"),
                _("6. Exit question"),
            ),
            course.MINUTES,
            strict=True,
        )
    )
    table = grid(
        (_("Lesson"), _("Game"), _("After"), _("Mathematics"), _("Common Core"), _("For you")),
        map(row, NUMBERS),
    )
    return Page(
        _("The eight lessons"),
        join(table, prose(_("**Every lesson has the same six steps:** {steps}."), steps=rhythm)),
    )


def lesson_plan(number: int) -> Page:
    """Goal, timing, what to say and ask, the pooling, and an easier and a harder path."""
    lesson, plan = load(number), course.plan(number)
    earlier = _(" and ").join(_("lesson {number}", number=each) for each in plan.after)
    builds_on = (
        say(_("It builds on {lessons}."), lessons=earlier)
        if earlier
        else _("It needs no earlier lesson.")
    )
    setup = lesson.experiment.setup
    expected = (
        _(
            "On a fair layout, about 95 in 100 pupils would get {low} to {high} from {tries} "
            "games. A class of {pupils} would get {class_low} to {class_high}."
        )
        if setup.exact() is None
        else _(
            "The exact chance is **{exact}**. The page hides it until you tick “{show}”, so let "
            "the class guess first. With {tries} tries, about 95 in 100 pupils get {low} to "
            "{high}. A class of {pupils} gets {class_low} to {class_high}."
        )
    )
    results = tag("a", _("the class results page"), href="class_results.ipynb")
    body = join(
        prose(_("**Goal.** {goal}"), goal=plan.goal),
        prose(_("**Pupils should know.** {knows}"), knows=(plan.knows, " ", builds_on)),
        prose(
            _("**The misconception.** {misconception} {remedy}"),
            misconception=lesson.misconception,
            remedy=plan.remedy,
        ),
        tag("h3", _("The 45 minutes")),
        _timing(number),
        tag("h3", _("How the pooling goes")),
        prose(
            _(
                "\nWhat is counted: {description}.\n\nOpen {page} on the projector. Type the "
                "pupils’ codes, or paste the whole class chat. A pupil who\ngoes on gets a new "
                "code, which replaces the old one.\n"
            ),
            description=setup.description,
            page=results,
        ),
        prose(expected, show=_("Show the exact value and the funnel"), **figures(number)),
        tag("h3", _("Easier and harder")),
        prose(_("**Easier.** {path}"), path=filled(number, plan.easier)),
        prose(_("**Harder.** {path}"), path=filled(number, plan.harder)),
    )
    return Page(lesson.title, body)


def _timing(number: int) -> Markup:
    plan = course.plan(number)
    stops = (
        prose(
            _("**{heading}** ({minutes} min) {script}")
            if stop.minutes
            else _("**{heading}** {script}"),
            heading=stop.heading,
            minutes=stop.minutes,
            script=filled(number, stop.script),
        )
        for stop in plan.explain
    )
    scripts: list[Child] = [
        (
            filled(number, plan.predict),
            " ",
            _("The other steps open once a pupil has locked in a prediction."),
        ),
        filled(number, plan.play),
        (
            say(_("Each pupil makes {tries} tries and gives you a code."), **figures(number)),
            " ",
            filled(number, plan.pool),
        ),
        (
            prose(
                _("Pupils first press “{button}”, which puts the answer beside their prediction."),
                button=_("Show the truth"),
            ),
            stops,
        ),
        say(
            _(
                "The {count} questions run from easy to hard and mark themselves. Not everyone "
                "will reach the last. Neighbours mostly have different numbers, so ask them to "
                "compare methods."
            ),
            count=len(load(number).questions),
        ),
        _(
            "Pupils write a sentence or two, and then download their answers as one file to hand "
            "in."
        ),
    ]
    spans = (f"{start}–{end}" for start, end in pairwise((0, *accumulate(course.MINUTES))))
    steps = (
        tag("b", step, style="white-space:nowrap")
        for step in (
            _("1. Predict"),
            _("2. Play"),
            _("3. Pool"),
            _("4. Explain"),
            _("5. Check"),
            _("6. Exit question"),
        )
    )
    return grid(
        (_("Minutes"), _("Step"), _("What to say and ask")), zip(spans, steps, scripts, strict=True)
    )
