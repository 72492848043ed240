"""Many pupils at the app at once, each asking for a page and connecting as a browser would."""

import asyncio
import json
import re
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from urllib.parse import urlencode

from tornado.httpclient import HTTPRequest
from tornado.simple_httpclient import SimpleAsyncHTTPClient
from tornado.websocket import websocket_connect

from gamecore.hosts.atomic_write import write_atomically
from tests.browser.harness import PATIENCE_MS
from tests.browser.installed import PAGES

LESSON = "lessons/1_can_i_even_start.ipynb"
PATIENCE_SECONDS = 600
FOR_A_CLASS = ("--ip", "127.0.0.2")
"""The app takes this for an address that a class can reach. It is on Linux's loopback."""
APPS_MODULES = (
    "import sys; sys.modules['rfc3987_syntax'] = None;"  # `main` would do this too late.
    "from gamecore.cli import main; from gamecore.hosts.app import kernels, spare_kernels"
)


def app_command(*, files=(256, None), setup=""):
    """`gamecore app` with these soft and hard limits on open files. macOS allows 256 at first."""
    soft, hard = files
    program = (
        f"import resource as r; {APPS_MODULES};"
        f"r.setrlimit(r.RLIMIT_NOFILE, ({soft}, {hard} or r.getrlimit(r.RLIMIT_NOFILE)[1]));"
        f"{setup}\nmain()"
    )
    return [sys.executable, "-c", program, "app"]


def to_its_end(coroutine):
    """In place of `asyncio.run`, since Playwright may have an event loop running."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, coroutine).result()


class Clock:
    """With `setup`, the app's kernels grow older only when a test says so."""

    def __init__(self, folder):
        self._file, self._now = folder / "clock", 0
        self.advance(0)
        self.setup = (
            "import pathlib, types; kernels.CULL_EVERY_SECONDS = 1;"
            f"now = lambda: float(pathlib.Path({str(self._file)!r}).read_text());"
            "kernels.time = types.SimpleNamespace(monotonic=now)"
        )

    def advance(self, seconds):
        self._now += seconds
        write_atomically(self._file, str(self._now).encode())


class Device:
    """One browser, with its cookies."""

    def __init__(self, app):
        self.url, self._cookies = app.url, {}

    def request(self, address, **more):
        headers = {"Cookie": "; ".join(map("=".join, self._cookies.items()))}
        waits = {"connect_timeout": PATIENCE_SECONDS, "request_timeout": PATIENCE_SECONDS}
        return HTTPRequest(address, headers=headers, follow_redirects=False, **waits, **more)

    async def fetch(self, path, form=None):
        """The body, or nothing where the app sends the browser on. A form is posted."""
        body = form is not None and urlencode({"_xsrf": self._cookies["_xsrf"], **form})
        more = {"method": "POST", "body": body} if body else {}
        address = self.url + path.removeprefix(self.url)
        with closing(SimpleAsyncHTTPClient(force_instance=True)) as client:
            response = await client.fetch(self.request(address, **more), raise_error=False)
        assert response.code < 400, (path, response.code)
        for line in response.headers.get_list("Set-Cookie"):
            self._cookies.update([line.partition(";")[0].split("=", 1)])
        return response.body.decode()


async def sign_in(app, class_code=None, own_code=None):
    """A pupil's new device. In a class's first lesson it needs no code of the pupil's own."""
    device = Device(app)
    await device.fetch("/login")
    await device.fetch("/login", {"password": class_code or app.token})
    if own_code:
        await device.fetch("/who", {"code": own_code})
    return device


async def new_class(app, pupils):
    return [await sign_in(app) for _ in range(pupils)]


async def as_teacher(app):
    await (device := Device(app)).fetch(app.teachers_link)
    return device


@dataclass
class Visit:
    device: Device
    html: str
    seconds: float
    socket: object = None

    @property
    def panels(self):
        return self.html.count("application/vnd.jupyter.widget-view+json")

    @property
    def kernel(self):
        settings = re.search(r'id="jupyter-config-data"[^>]*>(.*?)</script>', self.html, re.S)
        return json.loads(settings[1])["kernelId"]


async def connect(app, visit):
    """Open the page's websocket, and wait until its kernel has answered."""
    address = f"{app.url.replace('http', 'ws')}/api/kernels/{visit.kernel}/channels"
    request = visit.device.request(f"{address}?session_id={uuid.uuid4()}")
    visit.socket = await websocket_connect(request)
    header = {"msg_id": "ask", "msg_type": "comm_info_request", "session": "", "version": "5.3"}
    question = {"header": header, "parent_header": {}, "metadata": {}, "content": {}}
    await visit.socket.write_message(json.dumps(question | {"channel": "shell"}))
    async with asyncio.timeout(PATIENCE_MS / 1000):
        while json.loads(await visit.socket.read_message())["msg_type"] != "comm_info_reply":
            pass


async def load(app, page=LESSON, after=0, device=None):
    """Without a device, a new pupil opens the page."""
    device = device or await sign_in(app)
    await asyncio.sleep(after)
    began = time.monotonic()
    visit = Visit(device, await device.fetch(PAGES + page), time.monotonic() - began)
    await connect(app, visit)
    return visit


async def leave(visit):
    await visit.device.fetch(f"/voila/api/shutdown/{visit.kernel}", {})
    visit.socket.close()


async def load_together(app, devices, within_seconds):
    """All of these pages stay open until the last has come."""
    gap = within_seconds / len(devices)
    loads = (load(app, after=at * gap, device=device) for at, device in enumerate(devices))
    visits = await asyncio.gather(*loads)
    await asyncio.gather(*map(leave, visits))
    return visits
