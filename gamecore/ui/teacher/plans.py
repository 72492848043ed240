"""The lessons that were found, and each one's plan from its guide."""

from urllib.parse import quote

from gamecore.classroom.notebooks import Notebook, course, find, guide_to
from gamecore.core.language import _
from gamecore.drawing.markdown import from_markdown
from gamecore.drawing.markup import Child, tag
from gamecore.drawing.typeset import table
from gamecore.ui.teacher.page import Page


def course_table() -> Page:
    """Every lesson, your own included, with links that work from the folder teacher."""

    def row(lesson: Notebook) -> list[Child]:
        link, guide = f"../lessons/{quote(lesson.path.name)}", guide_to(lesson)
        to_guide = tag("a", _("Guide"), href=quote(guide.name)) if guide else "–"
        return [tag("a", lesson.title, href=link), to_guide]

    rows = (row(lesson) for lessons in course().values() for lesson in lessons)
    return Page(_("The lessons"), table((_("Lesson"), _("For you")), rows, prose=True))


def lesson_plan(number: int) -> Page:
    """Goal, timing, and what to say and ask: the cells of the lesson's guide tagged `plan`."""
    lesson = find(number)
    guide = guide_to(lesson)
    plan = Notebook.read(guide).prose("plan") if guide else _("This lesson has no guide.")
    return Page(lesson.title, from_markdown(plan))
