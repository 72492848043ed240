"""Voilà on the working folder: the start page in front, no code, and no list of files."""

import logging
import secrets
import threading
import webbrowser
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import AuthenticatedFileHandler
from nbformat.v4 import new_markdown_cell
from tornado.ioloop import IOLoop
from tornado.web import HTTPError, RedirectHandler, authenticated
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler

from gamecore.cli import text
from gamecore.cli.audience import (
    START_PAGE,
    TEACHERS_GUIDE,
    is_for_teacher,
    is_private,
    trim_for_pupils,
)
from gamecore.cli.pages import prepare_page
from gamecore.cli.serving import LOCALHOST, Address
from gamecore.cli.settings import COMPRESSION, shared_settings

FRONT_PAGE = f"/voila/render/{START_PAGE}"
# A closing tab asks for its kernel to be stopped, but a tablet that goes to sleep does not.
ABANDONED_AFTER_SECONDS = 20 * 60
CULL_EVERY_SECONDS = 60
# Pupils copy the token from the board, so it has no 0, o, 1, l or i. Twelve of these are 59 bits.
TOKEN_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
FILE_KINDS = (".png", ".jpg", ".gif", ".svg", ".html", ".pdf", ".csv", ".xlsx")


def serve_app(folder: Path, address: Address, *, teacher: bool, browser: bool) -> None:
    token = "-".join("".join(secrets.choice(TOKEN_LETTERS) for _ in range(4)) for _ in range(3))
    settings = shared_settings()
    settings.VoilaConfiguration.prelaunch_hook = _prepare_page
    settings.MappingKernelManager.cull_idle_timeout = ABANDONED_AFTER_SECONDS
    settings.MappingKernelManager.cull_interval = CULL_EVERY_SECONDS
    app = _App(
        config=settings,
        config_file_paths=[],  # A stray voila.py must not take the token away.
        root_dir=str(folder.resolve()),
        ip=address.ip,
        port=address.port,
        port_retries=0,
        token=token,
        open_browser=False,
        log_level=logging.ERROR,
        tornado_settings={
            "for_teacher": teacher,
            "log_function": lambda request: None,
            "websocket_compression_options": COMPRESSION,
        },
    )
    app.initialize([])
    logging.getLogger("tornado").setLevel(logging.ERROR)

    def announce() -> None:
        link = f"{address.url}/?token={token}"
        print(text.RUNNING.format(address=link), flush=True)
        if address.ip != LOCALHOST:
            print(text.FOR_TABLETS.format(address=address.url, token=token), flush=True)
            if teacher:
                print(text.KEYS_ON_NETWORK, flush=True)
        if browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    IOLoop.current().add_callback(announce)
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
    if not request.settings["for_teacher"]:
        trim_for_pupils(notebook, name)
    elif name == START_PAGE:  # It has no link to the keys, and the app has no list of files.
        link = text.GUIDE_LINK.format(page=TEACHERS_GUIDE)
        notebook.cells.insert(1, new_markdown_cell(link))  # type: ignore[no-untyped-call]
    prepare_page(request, notebook, cwd)


class _PageHandler(TornadoVoilaHandler):
    @authenticated
    async def get(self, path: str) -> None:
        _served_name(self, path)
        await super().get(path)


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
        return settings

    def init_handlers(self) -> list[tuple[Any, ...]]:
        handlers = {route[0]: route for route in super().init_handlers()}
        pages, files = "/voila/render/(.*)", "/voila/files/(.*)"
        handlers["/"] = ("/", RedirectHandler, {"url": FRONT_PAGE, "permanent": False})
        handlers[pages] = (pages, _PageHandler, handlers[pages][2])
        handlers[files] = (files, _FileHandler, {"path": self.root_dir})
        listings = ("/voila/tree", "/voila/api/contents")
        return [route for pattern, route in handlers.items() if not pattern.startswith(listings)]
