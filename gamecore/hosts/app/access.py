"""Which files of the working folder each visitor gets."""

import posixpath
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import AuthenticatedFileHandler
from tornado.web import HTTPError

from gamecore.core.language import split_language
from gamecore.hosts.course.handout import PROJECTOR_PAGE, Handout, is_notebook, is_private


def sees_keys(request: Any) -> bool:
    return bool(request.settings["for_teacher"] or request.current_user.is_teacher)


def is_for_projector(request: Any, name: str) -> bool:
    return bool(request.current_user.is_projector and split_language(name)[1] == PROJECTOR_PAGE)


def handout_for(request: Any, afresh: bool = False) -> Handout:
    handouts: dict[bool, Handout] = request.settings["handouts"]
    if (keys := sees_keys(request)) not in handouts or afresh:
        handouts[keys] = Handout(Path(request.contents_manager.root_dir), keys=keys)
    return handouts[keys]


def served_name(request: Any, path: str) -> str:
    """The file's path within the folder. One that may not be served is "not found"."""
    name = posixpath.normpath(path)
    visitor = request.current_user
    if is_for_projector(request, name):
        return name
    if not (visitor.is_teacher or visitor.school_class):
        raise HTTPError(404)
    # Each page follows her edits. Its pictures go by what it was given, since they are many.
    if name in handout_for(request, afresh=is_notebook(name)).names:
        return name
    folder = Path(request.contents_manager.root_dir)
    with suppress(OSError, ValueError):
        name = (folder / path).resolve().relative_to(folder).as_posix()
        if visitor.is_teacher and not is_private(name) and (folder / name).is_file():
            return name
    raise HTTPError(404)


class FileHandler(AuthenticatedFileHandler):
    """Voilà's own gives pictures to anyone, with or without the token."""

    def parse_url_path(self, url_path: str) -> str:
        name = served_name(self, url_path)
        if is_notebook(name):
            raise HTTPError(404)
        return super().parse_url_path(name)
