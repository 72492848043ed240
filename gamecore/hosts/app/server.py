"""Voilà on the working folder: the start page in front, no code, and no list of files."""

import logging
import posixpath
import secrets
import signal
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_server.base.handlers import APIHandler, AuthenticatedFileHandler
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.web import GZipContentEncoding, HTTPError, RedirectHandler, authenticated
from tornado.websocket import WebSocketHandler
from voila.app import Voila
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from gamecore.classroom.host import LOCAL, Host
from gamecore.classroom.school.classes import Classes
from gamecore.classroom.storage.backups import BACK_UP_EVERY_SECONDS
from gamecore.classroom.storage.folder import FolderStore
from gamecore.classroom.storage.store import StoreError
from gamecore.core.language import _, current, split_language
from gamecore.hosts.app.front_page import add_welcome, sees_keys, speak_as_asked
from gamecore.hosts.app.guess_limit import Guesses
from gamecore.hosts.app.identity import Identity
from gamecore.hosts.app.kernels import MOST_PAGES, Kernels, Queue, make_room
from gamecore.hosts.app.keys import Keys
from gamecore.hosts.app.pages import hand_out, prepare_page
from gamecore.hosts.app.rendering import PageHandler
from gamecore.hosts.app.sign_in import ROUTES, address_of, is_signed_in, links, page_asked_for
from gamecore.hosts.app.spare_kernels import FEW, Spares
from gamecore.hosts.app.store_keeping import back_up, opened_store
from gamecore.hosts.course.handout import (
    CLASS_PAGE,
    PROJECTOR_PAGE,
    Handout,
    is_notebook,
    is_private,
    is_start_page,
)
from gamecore.hosts.jupyter import logs
from gamecore.hosts.jupyter.contents import Contents
from gamecore.hosts.jupyter.serving import LOCALHOST, Address, running
from gamecore.hosts.jupyter.settings import COMPRESSION, shared_settings


def serve_app(folder: Path, address: Address, *, teacher: bool, live: bool, browser: bool) -> None:
    with opened_store(folder.resolve(), live) as store:
        _serve(folder.resolve(), store, address, teacher, live, browser)


def _serve(
    folder: Path, store: FolderStore, address: Address, teacher: bool, live: bool, browser: bool
) -> None:
    room, keys, classes = make_room(), Keys(folder), Classes(store)
    teacher_alone = teacher and not live and address.ip == LOCALHOST
    invitation = "" if teacher_alone else address.url
    host = Host("app", store=store, lasting=store.folder.is_relative_to(folder), address=invitation)
    logs.show_warnings()
    settings = shared_settings()
    settings.VoilaConfiguration.prelaunch_hook = _prepare_page
    settings.VoilaConfiguration.multi_kernel_manager_class = Kernels
    app = _App(
        config=settings,
        config_file_paths=[],  # A stray voila.py must not take the token away.
        root_dir=str(folder),
        ip=address.ip,
        port=address.port,
        port_retries=0,
        token=secrets.token_hex(24),  # Nobody is told it: Identity goes by our codes.
        cookie_secret=keys.cookies,
        open_browser=False,
        identity_provider_class=Identity,
        log=logging.getLogger(__name__),
        tornado_settings={
            "for_teacher": teacher,
            "teacher_alone": teacher_alone,
            "keys": keys,
            "url": address.url,
            "host": host,
            "guesses": Guesses(),
            "classes": classes,
            "room": room,
            "handouts": {},
            "queue": Queue(),
            # On this computer alone there is no class to come, at most a trial of one.
            "most_spares": room if address.ip != LOCALHOST else FEW if live else 0,
            "log_function": logs.log_failed_request,
            "websocket_compression_options": COMPRESSION,
        },
    )
    app.initialize([])

    def announce() -> None:
        codes = {}
        with suppress(StoreError):  # That has been said.
            codes = {each.called: each.code for each in classes.all()}
        token = keys.teacher if teacher_alone else next(iter(codes.values()), "")
        link, (her_link, projectors) = f"{address.url}/?token={token}", links(address.url, keys)
        if (folder / CLASS_PAGE).is_file():
            yours = _("\nYour own page, with the class’s work. Keep this link from the pupils:")
            print(f"{yours}\n\n    {her_link}", flush=True)
            theirs = _("\nThe projector’s page. This link opens nothing else:")
            print(f"{theirs}\n\n    {projectors}", flush=True)
        else:
            with suppress(StoreError):
                _list_codes(classes)
        print(running(link if token else her_link), flush=True)
        if address.ip != LOCALHOST and codes:
            _invite(address.url, codes, teacher)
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
            opened = her_link if live or not token else link
            threading.Thread(target=webbrowser.open, args=[opened], daemon=True).start()

    IOLoop.current().add_callback(announce)
    in_a_thread = partial(IOLoop.current().run_in_executor, None, back_up, store.folder)
    PeriodicCallback(in_a_thread, 1000 * BACK_UP_EVERY_SECONDS / 10).start()
    app.start()


def _invite(url: str, codes: dict[str, str], with_keys: bool) -> None:
    if len(codes) == 1:
        said = _("On another device, open {address} and type the class code {token}")
        print(said.format(address=url, token=next(iter(codes.values()))), flush=True)
    else:
        said = _("On another device, open {address} and type the code of its class:", address=url)
        print(said, *(f"    {code}  {name}" for name, code in codes.items()), sep="\n", flush=True)
    if with_keys:
        print(_("Everyone who has that code can read the answer keys."), flush=True)


def _list_codes(classes: Classes) -> None:
    """A folder for pupils has no page on which to look a personal code up."""
    pupils = [(each, p) for each in classes.all() for p in classes.pupils.of_class(each.key)]
    if lines := [f"    {each.code}  {pupil.code}  {pupil.called}" for each, pupil in pupils]:
        print(_("\nThe class code and the personal code of each pupil:"), *lines, sep="\n")


def _is_for_projector(request: Any, name: str) -> bool:
    return bool(request.current_user.is_projector and split_language(name)[1] == PROJECTOR_PAGE)


def _handout(request: Any, afresh: bool = False) -> Handout:
    handouts: dict[bool, Handout] = request.settings["handouts"]
    if (keys := sees_keys(request)) not in handouts or afresh:
        handouts[keys] = Handout(Path(request.contents_manager.root_dir), keys=keys)
    return handouts[keys]


def _served_name(request: Any, path: str) -> str:
    """The file's path within the folder. One that may not be served is "not found"."""
    name = posixpath.normpath(path)
    visitor = request.current_user
    if _is_for_projector(request, name):
        return name
    if not (visitor.is_teacher or visitor.school_class):
        raise HTTPError(404)
    # Each page follows her edits. Its pictures go by what it was given, since they are many.
    if name in _handout(request, afresh=is_notebook(name)).names:
        return name
    folder = Path(request.contents_manager.root_dir)
    with suppress(OSError, ValueError):
        name = (folder / path).resolve().relative_to(folder).as_posix()
        if visitor.is_teacher and not is_private(name) and (folder / name).is_file():
            return name
    raise HTTPError(404)


def _prepare_page(request: Any, notebook: Any, cwd: str) -> None:
    hand_out(_handout(request), notebook, name := posixpath.normpath(request.path_args[0]))
    if is_start_page(name):
        add_welcome(request, notebook)
    prepare_page(
        request, notebook, cwd, request.page_host, request.kernel_manager.cwd_for_path(cwd)
    )


class _PageHandler(PageHandler):
    def initialize(self, **settings: Any) -> None:
        super().initialize(**settings)
        self.settings["spares"].expect_class()  # Also if this visitor has yet to sign in.

    @authenticated
    async def get(self, path: str) -> None:
        name, visitor, page = _served_name(self, path), self.current_user, page_asked_for(self)
        host = replace(self.settings["host"], page=page, query=page.partition("?")[2])
        if not is_notebook(name):
            self.redirect_to_file(quote(name))
        elif visitor.is_teacher:
            await self.send_page(name, replace(host, role="teacher", device=LOCAL))
        elif _is_for_projector(self, name):
            await self.send_page(name, replace(host, role="projector", device=visitor.username))
        elif is_signed_in(self):
            await self.send_page(name, replace(host, role="pupil", device=visitor.username))
        else:
            self.redirect(f"/who?next={quote(page, safe='')}")


class _LeavingHandler(APIHandler):
    """A page that is left says so, also if its kernel never started or has been stopped."""

    @authenticated
    async def post(self, kernel_id: str) -> None:
        kernels: Any = self.kernel_manager
        if kernel_id not in self.settings["spares"].awaited:  # Those notice by themselves.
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
        given = (self.tornado_settings[name] for name in ("classes", "room", "most_spares"))
        settings["spares"] = self._spares = Spares(self.kernel_manager, *given)
        # Also without spares: on Windows a sleeping loop misses Ctrl+C.
        PeriodicCallback(self._spares.adjust, 500).start()
        signal.signal(signal.SIGINT, signal.getsignal(signal.SIGTERM))  # Not amid a kernel's start.
        return settings

    def stop(self) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        self._spares.most = 0
        self.ioloop.run_sync(self._spares.adjust)
        super().stop()

    def init_handlers(self) -> list[tuple[Any, ...]]:
        handlers = {route[0]: route for route in super().init_handlers()}
        pages, files = "/voila/render/(.*)", "/voila/files/(.*)"
        handlers["/"] = ("/", RedirectHandler, {"url": address_of(), "permanent": False})
        handlers[pages] = (pages, _PageHandler, handlers[pages][2])
        handlers[files] = (files, _FileHandler, {"path": self.root_dir})
        handlers |= {route[0]: route for route in ROUTES}
        sockets = next(pattern for pattern in handlers if pattern.endswith("/channels"))
        handlers[sockets] = (sockets, _SocketHandler)
        leaving = "/voila/api/shutdown/(.*)"
        handlers[leaving] = (leaving, _LeavingHandler)
        listings = ("/voila/tree", "/voila/api/contents")
        return [route for pattern, route in handlers.items() if not pattern.startswith(listings)]
