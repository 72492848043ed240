"""The app's start page has no kernel, so the server says who is there and shows their work."""

import re
import time
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from nbformat.v4 import new_markdown_cell
from tornado.web import OutputTransform

from gamecore.classroom.notebooks import KINDS, course, link_to
from gamecore.classroom.school.classes import BETWEEN_LESSONS_SECONDS
from gamecore.classroom.school.homework import homework_of
from gamecore.classroom.school.progress import own_code, progress
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.record import PRACTICE
from gamecore.core.language import _, current, split_language
from gamecore.core.numbers import held_language
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.typeset import fill
from gamecore.hosts.app.access import sees_keys
from gamecore.hosts.app.identity import needing_the_store
from gamecore.hosts.course.handout import CLASS_PAGE, PRACTICE_PAGE, TEACHERS_GUIDE


def choose_language(usual: str, request: Any) -> OutputTransform:
    """Tornado calls a transform before each handler, its own for signing in and errors too.

    The language is that of the page asked for, also where signing in comes first.
    """
    found = re.search(r"/voila/render/([^?&]*)|[?&]language=(\w+)", unquote(request.uri))
    held_language.set(split_language(found[1] or f"{found[2]}/")[0] if found else usual)
    return OutputTransform(request)


def add_welcome(request: Any, start_page: Any) -> None:
    """Below its heading: the pupil's work, and the teacher's own links."""
    parts: list[Child] = []
    if pupil := request.current_user.pupil:
        with needing_the_store():
            parts.append(_welcome(request, pupil))
    if sees_keys(request):
        pages = {
            CLASS_PAGE: _("My class"),
            TEACHERS_GUIDE: _("The teacher’s guide and answer keys"),
        }
        parts += [tag("p", tag("b", tag("a", words, href=page))) for page, words in pages.items()]
    start_page.cells.insert(1, new_markdown_cell(str(join(parts))))  # type: ignore[no-untyped-call]


def _welcome(request: Any, pupil: Pupil) -> Markup:
    folder = Path(request.contents_manager.root_dir)
    lessons = {number: same[0] for number, same in course(folder, kinds=KINDS).items()}
    titles = {number: lesson.title for number, lesson in lessons.items()}

    def link(number: int, title: str) -> Child:
        if number == PRACTICE:
            return tag("a", title, href=PRACTICE_PAGE)
        if number not in lessons:
            return title
        return tag("a", title, href=quote(link_to(lessons[number], folder)))

    school_class, today = request.current_user.school_class, None
    if (number := school_class.lesson) in titles:
        today = tag("p", fill(_("**Today:** {lesson}"), lesson=link(number, titles[number])))
    store = request.settings["classes"].store
    due = homework_of(store, [pupil])
    name = (
        _("You are **{name}**, in {class_name}.") if school_class.name else _("You are **{name}**.")
    )
    return tag(
        "div",
        tag(
            "p",
            fill(name, name=pupil.called, class_name=school_class.name),
            (" ", tag("a", _("Not you?"), href=f"/who?language={current()}")),
            (" · ", tag("a", _("Sign out"), href=f"/logout?language={current()}")),
        ),
        own_code(pupil, shown=time.time() - pupil.joined < BETWEEN_LESSONS_SECONDS),
        today,
        tag("p", tag("b", link(PRACTICE, _("You have homework")))) if due else None,
        progress(store, pupil, titles, link),
        class_="gc-welcome",
        data_pupil=pupil.key,
    )
