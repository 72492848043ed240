"""The app's start page has no kernel, so the server asks who is there and shows their work."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from jupyter_server.base.handlers import JupyterHandler
from nbformat.v4 import new_markdown_cell
from tornado.web import OutputTransform, authenticated

from gamecore.classroom.classes import Classes, Group, occasion
from gamecore.classroom.notebooks import course, link_to
from gamecore.classroom.pupils import Device, Pupil
from gamecore.classroom.record import PRACTICE
from gamecore.cli.audience import CLASS_PAGE, PRACTICE_PAGE, START_PAGE, TEACHERS_GUIDE
from gamecore.cli.class_code import TEACHER
from gamecore.cli.pages import device_key
from gamecore.drawing.markup import Child, join, tag
from gamecore.drawing.numbers import held_language
from gamecore.drawing.progress import progress
from gamecore.drawing.typeset import fill
from gamecore.language import _, current, in_language, split_language

WHO = "/who"


def address_of(page: str = START_PAGE) -> str:
    return f"/voila/render/{in_language(page, current())}"


def address_of_question() -> str:
    """Of the page that asks who is there."""
    return f"{WHO}?language={current()}"


def speak_as_asked(usual: str, request: Any) -> OutputTransform:
    """Tornado calls a transform before each handler, its own for signing in and errors too.

    The language is that of the page asked for, also where signing in comes first.
    """
    found = re.search(r"/voila/render/([^?&]*)|[?&]language=(\w+)", unquote(request.uri))
    held_language.set(split_language(found[1] or f"{found[2]}/")[0] if found else usual)
    return OutputTransform(request)


def is_teacher(request: Any) -> bool:
    return bool(request.current_user.name == TEACHER or request.settings["teacher_alone"])


def sees_keys(request: Any) -> bool:
    return bool(request.settings["for_teacher"] or is_teacher(request))


def arrive(request: Any) -> tuple[Pupil | None, bool]:
    """The pupil at this device, and whether to ask first. None if nothing can be stored."""
    classes, device, group = _place(request)
    with suppress(OSError):
        pupil, asking = device.arrive(occasion(group))
        if group and not asking:
            classes.join(group, pupil.key)
        return pupil, asking
    return None, False


def add_welcome(request: Any, start_page: Any) -> None:
    """Below its heading: the pupil's work, and the teacher's own links."""
    classes, __, group = _place(request)
    folder = Path(request.contents_manager.root_dir)
    lessons = {number: same[0] for number, same in course(folder).items()}
    titles = {number: lesson.title for number, lesson in lessons.items()}

    def link(number: int, title: str) -> Child:
        if number == PRACTICE:
            return tag("a", title, href=PRACTICE_PAGE)
        if number not in lessons:
            return title
        return tag("a", title, href=quote(link_to(lessons[number], folder)))

    parts: list[Child] = []
    if pupil := arrive(request)[0]:
        name = fill(_("You are **{name}**."), name=pupil.called)
        today = group.lesson if group and group.lesson in titles else 0
        parts.append(
            tag(
                "div",
                tag("p", name, " ", tag("a", _("Not you?"), href=address_of_question())),
                tag("p", fill(_("**Today:** {lesson}"), lesson=link(today, titles[today])))
                if today
                else None,
                progress(classes.store, pupil, titles, link),
                class_="gc-welcome",
            )
        )
    if sees_keys(request):
        pages = {
            CLASS_PAGE: _("My class"),
            TEACHERS_GUIDE: _("The teacher’s guide and answer keys"),
        }
        parts += [tag("p", tag("b", tag("a", words, href=page))) for page, words in pages.items()]
    start_page.cells.insert(1, new_markdown_cell(str(join(parts))))  # type: ignore[no-untyped-call]


def _place(request: Any) -> tuple[Classes, Device, Group | None]:
    classes = request.settings["classes"]
    device = Device(classes.store, device_key(request.current_user.username))
    return classes, device, None if is_teacher(request) else classes.current()


class WhoHandler(JupyterHandler):
    @authenticated
    def get(self) -> None:
        if (pupil := arrive(self)[0]) is None:
            self.redirect(address_of())
            return
        others = [each for each in _place(self)[1].with_work() if each != pupil]
        self.set_header("Cache-Control", "no-store")
        self.write(self.render_template("who.html", pupil=pupil, others=others))  # type: ignore[no-untyped-call]

    @authenticated
    def post(self) -> None:
        __, device, group = _place(self)
        with suppress(OSError):
            device.seat(self.get_body_argument("pupil", None), occasion(group))
        self.redirect(address_of(), status=303)
