"""Insides of Voilà: its server, with our handlers in place of its own and no list of files."""

import signal
from functools import partial
from typing import Any

from jupyter_server.base.handlers import APIHandler
from tornado.ioloop import PeriodicCallback
from tornado.web import GZipContentEncoding, RedirectHandler, authenticated
from tornado.websocket import WebSocketHandler
from voila.app import Voila
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from gamecore.core.language import _, current
from gamecore.hosts.app.access import FileHandler
from gamecore.hosts.app.front_page import choose_language
from gamecore.hosts.app.rendering import PageHandler
from gamecore.hosts.app.sign_in import ROUTES, address_of
from gamecore.hosts.app.spare_kernels import SpareKernels
from gamecore.hosts.jupyter.overrides import Contents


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


class App(Voila):
    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        settings["contents_manager"] = self.contents_manager = Contents(parent=self)
        settings["jinja2_env"] = settings["voila_jinja2_env"]  # For our login and error pages.
        settings["jinja2_env"].globals.update(_=_, language=current)
        # Voilà's scripts are several megabytes.
        settings["transforms"] = [partial(choose_language, current()), GZipContentEncoding]
        given = (self.tornado_settings[name] for name in ("classes", "most_pages", "most_spares"))
        settings["spares"] = self._spares = SpareKernels(self.kernel_manager, *given)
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
        handlers[pages] = (pages, PageHandler, handlers[pages][2])
        handlers[files] = (files, FileHandler, {"path": self.root_dir})
        handlers |= {route[0]: route for route in ROUTES}
        sockets = next(pattern for pattern in handlers if pattern.endswith("/channels"))
        handlers[sockets] = (sockets, _SocketHandler)
        leaving = "/voila/api/shutdown/(.*)"
        handlers[leaving] = (leaving, _LeavingHandler)
        listings = ("/voila/tree", "/voila/api/contents")
        return [route for pattern, route in handlers.items() if not pattern.startswith(listings)]
