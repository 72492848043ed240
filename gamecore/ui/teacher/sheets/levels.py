"""A skill's worksheets, one for each level, and their keys."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, zip_longest

from gamecore.classroom.questions.variants import Task
from gamecore.core.language import _
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.ui.lessons.content import Content
from gamecore.ui.teacher.sheets.exams import EXTRA_ON_FRONT, ROOM
from gamecore.ui.teacher.sheets.marked import key_height, room_for, to_answer, worked
from gamecore.ui.teacher.sheets.paper import Printout, fields
from gamecore.ui.teacher.sheets.questions import paged

MOST_ROUNDS, PAGES = 3, 2


def level_sheets(skill: Content, levels: Sequence[int]) -> tuple[Printout, Printout]:
    sheets, keys = list[Markup](), list[Markup]()
    for level in levels:
        tasks, title = _tasks(skill, level), f"{skill.title} {'★' * level}"
        pages = [*_pages(title, tasks, room_for, to_answer, fields(_("Name"), _("Date")))]
        if len(pages) % 2 and levels[1:]:  # Each level begins a leaf.
            pages.append(tag("p", _("Room for your working"), class_="tasks small"))
        sheets += pages
        keys += _pages(_("Key: {title}", title=title), tasks, key_height, worked, None)
    name = f"worksheet-{skill.number}-level-{''.join(map(str, levels))}"
    title = _("Worksheet: {title}", title=" ".join(map(str, (skill.title, *levels))))
    return Printout(name, title, sheets), Printout(
        f"{name}-key", _("Key: {title}", title=title), keys
    )


def _tasks(skill: Content, level: int) -> list[Task]:
    """One of each kind, and then more for as long as they fit on one leaf."""
    packs = [each.question.shuffled("paper") for each in skill.topics if each.level == level]
    tasks = [*filter(None, chain(*islice(zip_longest(*packs), MOST_ROUNDS)))]
    fitting = paged([*map(room_for, tasks)], ROOM, EXTRA_ON_FRONT)[:PAGES]
    return tasks[: max(len(packs), sum(map(len, fitting)))]


def _pages(
    title: str,
    tasks: Sequence[Task],
    height: Callable[[Task], float],
    item: Callable[[Task], Child],
    front: Child,
) -> Iterator[Markup]:
    for places in paged([*map(height, tasks)], ROOM, EXTRA_ON_FRONT if front else 0):
        listed = tag("ol", (item(tasks[at]) for at in places), class_="tasks", start=places[0] + 1)
        yield join(tag("h1", title, class_="version"), None if places[0] else front, listed)
