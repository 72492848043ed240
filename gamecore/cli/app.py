"""Voilà on the working folder: the start page in front, no code, and no list of files."""

import logging
import os
import posixpath
import secrets
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import APIHandler, AuthenticatedFileHandler, JupyterHandler
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.web import GZipContentEncoding, HTTPError, RedirectHandler, authenticated
from tornado.websocket import WebSocketHandler
from voila.app import Voila
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from gamecore.classroom.classes import SIMULATED, Classes
from gamecore.classroom.store import FOLDER, FolderStore, MemoryStore, Store
from gamecore.cli import logs
from gamecore.cli.audience import CLASS_PAGE, Handout, is_notebook, is_private, is_start_page
from gamecore.cli.class_code import ClassCode, is_code, lasting_secrets
from gamecore.cli.contents import Contents
from gamecore.cli.front_page import (
    WHO,
    WhoHandler,
    add_welcome,
    address_of,
    address_of_question,
    arrive,
    is_teacher,
    sees_keys,
    speak_as_asked,
)
from gamecore.cli.kernels import MOST_PAGES, Kernels, Queue, make_room
from gamecore.cli.pages import hand_out, prepare_page
from gamecore.cli.rendering import PageHandler
from gamecore.cli.serving import LOCALHOST, Address, running
from gamecore.cli.settings import COMPRESSION, shared_settings
from gamecore.language import _, current


def serve_app(folder: Path, address: Address, *, teacher: bool, live: bool, browser: bool) -> None:
    room, (cookie_secret, teacher_key) = make_room(), lasting_secrets(folder.resolve())
    store = FolderStore(folder.resolve() / "lessons" / FOLDER)
    # Such an app is the teacher's alone, and may run beside the pupils'.
    teacher_alone = teacher and not live and address.ip == LOCALHOST
    invitation = "" if teacher_alone else address.url
    os.environ.update(GAMECORE_STORE=str(store.root), GAMECORE_ADDRESS=invitation)
    classes = _opened_class(store, None if teacher_alone else live)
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
        token=secrets.token_hex(24),  # ClassCode puts it in place of the right class code.
        cookie_secret=cookie_secret,
        open_browser=False,
        identity_provider_class=ClassCode,
        log=logging.getLogger(__name__),
        tornado_settings={
            "for_teacher": teacher,
            "teacher_alone": teacher_alone,
            "teacher_key": teacher_key,
            "classes": classes,
            "room": room,
            "handouts": {},
            "queue": Queue(),
            "pages_starting": set(),
            "log_function": logs.log_failed_request,
            "websocket_compression_options": COMPRESSION,
        },
    )
    app.initialize([])

    def announce() -> None:
        token = classes.current().code
        link, her_link = f"{address.url}/?token={token}", f"{address.url}/teach?key={teacher_key}"
        if (folder / CLASS_PAGE).is_file():
            yours = _("\nYour own page, with the class’s work. Keep this link from the pupils:")
            print(f"{yours}\n\n    {her_link}", flush=True)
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
            opened = her_link if live else link
            threading.Thread(target=webbrowser.open, args=[opened], daemon=True).start()

    IOLoop.current().add_callback(announce)
    PeriodicCallback(lambda: None, 500).start()  # On Windows a sleeping loop misses Ctrl+C.
    app.start()


def _opened_class(store: Store, live: bool | None) -> Classes:
    classes = Classes(store)
    try:
        classes.carry_on_or_begin()
        if live is not None:
            classes.change(live=live)
            store.delete(SIMULATED)
    except OSError as error:
        message = _("Nothing can be saved in this folder ({reason}), so no work will be kept.")
        print(message.format(reason=error.strerror), flush=True)
        return _opened_class(MemoryStore(), live)
    return classes


def _handout(request: Any, afresh: bool = False) -> Handout:
    handouts: dict[bool, Handout] = request.settings["handouts"]
    if (keys := sees_keys(request)) not in handouts or afresh:
        handouts[keys] = Handout(Path(request.contents_manager.root_dir), keys=keys)
    return handouts[keys]


def _served_name(request: Any, path: str) -> str:
    """The file's path within the folder. One that may not be served is "not found"."""
    name = posixpath.normpath(path)
    # Each page follows her edits. Its pictures go by what it was given, since they are many.
    if name in _handout(request, afresh=is_notebook(name)).names:
        return name
    folder = Path(request.contents_manager.root_dir)
    with suppress(OSError, ValueError):
        name = (folder / path).resolve().relative_to(folder).as_posix()
        if is_teacher(request) and not is_private(name) and (folder / name).is_file():
            return name
    raise HTTPError(404)


def _prepare_page(request: Any, notebook: Any, cwd: str) -> None:
    hand_out(_handout(request), notebook, name := posixpath.normpath(request.path_args[0]))
    if is_start_page(name):
        add_welcome(request, notebook)
    prepare_page(request, notebook, cwd)


class _TeacherHandler(JupyterHandler):
    """It moves on at once, so that her key does not stay in sight of the class."""

    @allow_unauthenticated
    def get(self) -> None:
        if not is_code(self.get_argument("key", ""), self.settings["teacher_key"]):
            raise HTTPError(404)
        provider: Any = self.identity_provider
        provider.let_teacher_in(self)
        self.redirect(address_of(CLASS_PAGE))


class _PageHandler(PageHandler):
    @authenticated
    async def get(self, path: str) -> None:
        if is_start_page(name := _served_name(self, path)) and arrive(self)[1]:
            self.redirect(address_of_question())
        elif is_notebook(name):
            await self.send_page(name)
        else:
            self.redirect_to_file(quote(name))


class _LeavingHandler(APIHandler):
    """A page that is left says so, also if its kernel never started or has been stopped."""

    @authenticated
    async def post(self, kernel_id: str) -> None:
        kernels: Any = self.kernel_manager
        if kernel_id not in self.settings["pages_starting"]:  # Those notice by themselves.
            await kernels.stop(kernel_id)
        self.set_status(204)


class _SocketHandler(VoilaKernelWebsocketHandler):
    """Voilà reads each binary message as the newer protocol, and on the older one it hangs."""

    def write_message(self, message: Any, binary: bool = False) -> Any:
        if self.ws_connection is None or self.ws_connection.is_closing():
            return None  # Or a tablet that drops out would fill the teacher's terminal.
        if self.selected_subprotocol:
            return super().write_message(message, binary)
        return WebSocketHandler.write_message(self, message, binary)


class _FileHandler(AuthenticatedFileHandler):
    """Voilà's own gives pictures to anyone, with or without the token."""

    def parse_url_path(self, url_path: str) -> str:
        name = _served_name(self, url_path)
        if is_notebook(name):
            raise HTTPError(404)
        return super().parse_url_path(name)


class _App(Voila):
    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        settings["contents_manager"] = self.contents_manager = Contents(parent=self)
        settings["jinja2_env"] = settings["voila_jinja2_env"]  # For our login and error pages.
        settings["jinja2_env"].globals.update(_=_, language=current)
        # Voilà's scripts are several megabytes.
        settings["transforms"] = [partial(speak_as_asked, current()), GZipContentEncoding]
        return settings

    def init_handlers(self) -> list[tuple[Any, ...]]:
        handlers = {route[0]: route for route in super().init_handlers()}
        pages, files = "/voila/render/(.*)", "/voila/files/(.*)"
        handlers["/"] = ("/", RedirectHandler, {"url": address_of(), "permanent": False})
        handlers[pages] = (pages, _PageHandler, handlers[pages][2])
        handlers[files] = (files, _FileHandler, {"path": self.root_dir})
        handlers[WHO], handlers["/teach"] = (WHO, WhoHandler), ("/teach", _TeacherHandler)
        sockets = next(pattern for pattern in handlers if pattern.endswith("/channels"))
        handlers[sockets] = (sockets, _SocketHandler)
        leaving = "/voila/api/shutdown/(.*)"
        handlers[leaving] = (leaving, _LeavingHandler)
        listings = ("/voila/tree", "/voila/api/contents")
        return [route for pattern, route in handlers.items() if not pattern.startswith(listings)]
