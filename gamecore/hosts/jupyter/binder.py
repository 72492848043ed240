"""Binder starts one server for each visitor, and the link that opens it decides whose it is."""

import posixpath
import re
from pathlib import Path
from typing import Any

from jupyter_server.auth.authorizer import Authorizer
from tornado.web import HTTPError
from traitlets.config import Config

from gamecore.hosts.app.pages import hand_out, prepare_page
from gamecore.hosts.course.handout import Handout, is_notebook

COURSE = "notebooks"


class FirstLink(Authorizer):
    """A server that began with a page of the app has no files and no terminal to show."""

    for_pupils: bool | None = None

    def is_authorized(self, handler: Any, user: Any, action: str, resource: str) -> bool:
        if resource not in ("contents", "terminals", "nbconvert"):
            return True
        self.for_pupils = bool(self.for_pupils)
        return not self.for_pupils


def binder_settings(repository: Path) -> Config:
    def prepare(request: Any, notebook: Any, cwd: str) -> None:
        if request.authorizer.for_pupils is None:
            request.authorizer.for_pupils = True
        if request.authorizer.for_pupils:
            name = posixpath.relpath(request.path_args[0], COURSE)
            if name not in handout.names:
                raise HTTPError(404)
            hand_out(handout, notebook, name)
        prepare_page(request, notebook, cwd)

    handout, settings = Handout(repository / COURSE), Config()
    settings.ServerApp.authorizer_class = FirstLink
    settings.VoilaConfiguration.prelaunch_hook = prepare
    files = (name for name in handout.names if not is_notebook(name))
    settings.VoilaConfiguration.file_allowlist = [re.escape(f"{COURSE}/{name}") for name in files]
    return settings
