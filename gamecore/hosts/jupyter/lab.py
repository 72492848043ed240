"""JupyterLab on the working folder."""

import asyncio
import logging
import secrets
import signal
from functools import partial
from pathlib import Path

from jupyterlab.labapp import LabApp
from tornado.httpserver import HTTPServer

from gamecore.core.language import current, in_language
from gamecore.hosts.course.handout import START_PAGE
from gamecore.hosts.jupyter import logs
from gamecore.hosts.jupyter.serving import Address, how_to_open

LAST_REQUESTS_SECONDS = 1


def serve_lab(folder: Path, address: Address, *, browser: bool) -> None:
    token = secrets.token_hex(24)
    page = f"/lab/tree/{in_language(START_PAGE, current())}"
    # Given as arguments, these win over whatever the user's own Jupyter settings say.
    settings = {
        "IdentityProvider.token": token,
        "LabApp.default_url": page,
        "LabApp.log_level": "WARN",
        "LabApp.open_browser": browser,
        "ServerApp.allow_root": True,
        "ServerApp.base_url": "/",
        "ServerApp.ip": address.ip,
        "ServerApp.log_level": "WARN",
        "ServerApp.open_browser": browser,
        "ServerApp.port": address.port,
        "ServerApp.port_retries": 0,
        "ServerApp.root_dir": folder,
        # Browsers on Chromebooks, under WSL and from Snap cannot open Jupyter's own file.
        "ServerApp.use_redirect_file": False,
    }
    # Jupyter trips its own deprecation warning, and a teacher would take it for a fault.
    logging.captureWarnings(True)
    server = LabApp.initialize_server([f"--{name}={value}" for name, value in settings.items()])
    for handler in server.log.handlers:
        handler.addFilter(logs.is_worth_printing)
    # Ctrl+C stops the kernels and the server at once, with no question to overlook.
    signal.signal(signal.SIGINT, lambda *_signal: server.stop(from_signal=True))
    advice = how_to_open(f"{address.url}{page}?token={token}")
    server.io_loop.add_callback(partial(print, advice, flush=True))
    server.start()
    # A request that is still open owns a thread, for which Python would wait for ever at its exit.
    with asyncio.Runner(loop_factory=lambda: server.io_loop.asyncio_loop) as runner:
        runner.run(_let_requests_end(server.http_server))


async def _let_requests_end(server: HTTPServer) -> None:
    """One may be a save. The runner cancels what is left after that, which is no fault."""
    await server.close_all_connections()
    if requests := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(requests, timeout=LAST_REQUESTS_SECONDS)
