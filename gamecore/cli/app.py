"""Voilà on the working folder: the start page in front, no code, and no list of files."""

import logging
import threading
import webbrowser
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_server.base.handlers import APIHandler, AuthenticatedFileHandler
from nbformat.v4 import new_markdown_cell
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.web import GZipContentEncoding, HTTPError, RedirectHandler, authenticated
from voila.app import Voila

from gamecore.classroom.notebooks import lessons_in
from gamecore.cli import logs
from gamecore.cli.audience import (
    START_PAGE,
    TEACHERS_GUIDE,
    is_for_teacher,
    is_private,
    trim_for_pupils,
)
from gamecore.cli.class_code import ClassCode, new_code
from gamecore.cli.kernels import MOST_PAGES, Kernels, Queue, make_room
from gamecore.cli.pages import prepare_page
from gamecore.cli.rendering import PageHandler
from gamecore.cli.serving import LOCALHOST, Address, running
from gamecore.cli.settings import COMPRESSION, shared_settings
from gamecore.drawing.markup import join, tag
from gamecore.language import _

FRONT_PAGE = f"/voila/render/{START_PAGE}"
FILE_KINDS = (".png", ".jpg", ".gif", ".svg", ".html", ".pdf", ".csv", ".xlsx")


def serve_app(folder: Path, address: Address, *, teacher: bool, browser: bool) -> None:
    token, room = new_code(), make_room()
    logs.show_warnings()
    settings = shared_settings()
    settings.VoilaConfiguration.prelaunch_hook = _prepare_page
    settings.VoilaConfiguration.multi_kernel_manager_class = Kernels
    app = _App(
        config=settings,
        config_file_paths=[],  # A stray voila.py must not take the token away.
        root_dir=str(folder.resolve()),
        ip=address.ip,
        port=address.port,
        port_retries=0,
        token=token,
        open_browser=False,
        identity_provider_class=ClassCode,
        log=logging.getLogger(__name__),
        tornado_settings={
            "for_teacher": teacher,
            "room": room,
            "queue": Queue(),
            "pages_starting": set(),
            "log_function": logs.log_failed_request,
            "websocket_compression_options": COMPRESSION,
        },
    )
    app.initialize([])

    def announce() -> None:
        link = f"{address.url}/?token={token}"
        print(running(link), flush=True)
        if address.ip != LOCALHOST:
            print(
                _(
                    "On another device, open {address} and type the class code {token}",
                    address=address.url,
                    token=token,
                ),
                flush=True,
            )
            if teacher:
                print(_("Everyone who has that code can read the answer keys."), flush=True)
        if room < MOST_PAGES:
            print(
                _(
                    "This computer allows so few open files that only {pages} pages can be open "
                    "at once. To have more, raise the limit that “ulimit -Hn” shows.",
                    pages=room,
                ),
                flush=True,
            )
        if browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    IOLoop.current().add_callback(announce)
    PeriodicCallback(lambda: None, 500).start()  # On Windows a sleeping loop misses Ctrl+C.
    app.start()


def _served_name(request: Any, path: str) -> str:
    """The file's true path within the folder. One that may not be served is "not found"."""
    folder = Path(request.contents_manager.root_dir)
    try:
        file = (folder / path).resolve(strict=True)
        name = file.relative_to(folder).as_posix()
    except (OSError, ValueError):
        raise HTTPError(404) from None
    withheld = is_private(name) or (is_for_teacher(name) and not request.settings["for_teacher"])
    if withheld or not file.is_file():
        raise HTTPError(404)
    return name


def _prepare_page(request: Any, notebook: Any, cwd: str) -> None:
    name = _served_name(request, request.path_args[0])
    for number, cell in enumerate(notebook.cells, 1):
        cell.metadata["number"] = number  # As the teacher counts them, before any are dropped.
    if name == START_PAGE:
        _link_own_lessons(notebook, Path(request.contents_manager.root_dir))
    if not request.settings["for_teacher"]:
        trim_for_pupils(notebook, name)
    elif name == START_PAGE:  # It has no link to the keys, and the app has no list of files.
        link = _("**[The teacher’s guide and answer keys]({page})**", page=TEACHERS_GUIDE)
        notebook.cells.insert(1, new_markdown_cell(link))  # type: ignore[no-untyped-call]
    prepare_page(request, notebook, cwd)


def _link_own_lessons(start_page: Any, folder: Path) -> None:
    """The app has no list of files, so a teacher's new lesson needs a link."""
    known = "".join(cell.source for cell in start_page.cells)
    own = (each for each in lessons_in(folder) if f"lessons/{each.path.name}" not in known)
    links = [
        tag("li", tag("a", each.title, href=f"lessons/{quote(each.path.name)}")) for each in own
    ]
    if links:
        listed = str(join(tag("h2", _("From your teacher")), tag("ul", links)))
        start_page.cells.insert(1, new_markdown_cell(listed))  # type: ignore[no-untyped-call]


class _PageHandler(PageHandler):
    @authenticated
    async def get(self, path: str) -> None:
        if _served_name(self, path).lower().endswith(".ipynb"):
            await self.send_page(path)
        else:
            self.redirect_to_file(path)


class _LeavingHandler(APIHandler):
    """A page that is left says so, also if its kernel never started or has been stopped."""

    @authenticated
    async def post(self, kernel_id: str) -> None:
        kernels: Any = self.kernel_manager
        if kernel_id not in self.settings["pages_starting"]:  # Those notice by themselves.
            await kernels.stop(kernel_id)
        self.set_status(204)


class _FileHandler(AuthenticatedFileHandler):
    """Voilà's own gives pictures to anyone, with or without the token."""

    def parse_url_path(self, url_path: str) -> str:
        name = _served_name(self, url_path)
        if not name.endswith(FILE_KINDS):
            raise HTTPError(404)
        return super().parse_url_path(name)


class _App(Voila):
    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        settings["jinja2_env"] = settings["voila_jinja2_env"]  # For our login and error pages.
        settings["transforms"] = [GZipContentEncoding]  # Voilà's scripts are several megabytes.
        return settings

    def init_handlers(self) -> list[tuple[Any, ...]]:
        handlers = {route[0]: route for route in super().init_handlers()}
        pages, files = "/voila/render/(.*)", "/voila/files/(.*)"
        handlers["/"] = ("/", RedirectHandler, {"url": FRONT_PAGE, "permanent": False})
        handlers[pages] = (pages, _PageHandler, handlers[pages][2])
        handlers[files] = (files, _FileHandler, {"path": self.root_dir})
        leaving = "/voila/api/shutdown/(.*)"
        handlers[leaving] = (leaving, _LeavingHandler)
        listings = ("/voila/tree", "/voila/api/contents")
        return [route for pattern, route in handlers.items() if not pattern.startswith(listings)]
