"""A file server that knows nothing of us, with a site in a folder some way down."""

import gzip
import threading
from contextlib import contextmanager
from functools import lru_cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from gamecore.classroom.notebooks import SHIPPED
from gamecore.hosts.site.build import build_site

SUB_PATH = "our school/maths"


@lru_cache(maxsize=2000)
def _zipped_size(path, _changed):
    content = Path(path).read_bytes()
    return min(len(content), len(gzip.compress(content, 6)))


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        site = self.server.site
        if site.is_down:
            self.close_connection = True
            return None
        if site.is_overloaded:
            return self.send_error(503)
        if (site.missing and site.missing in self.path) or self.path.endswith(site.withheld):
            return self.send_error(404)
        return super().send_head()

    def copyfile(self, source, outputfile):
        self.server.site.sent.append(source.name)
        super().copyfile(source, outputfile)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A page that is left breaks off its downloads."""


class Site:
    def __init__(self, root, port):
        self.folder, self.url = root / SUB_PATH, f"http://127.0.0.1:{port}/{SUB_PATH}/"
        self.is_down, self.is_overloaded, self.missing, self.sent = False, False, "", []
        self.withheld = ()

    @classmethod
    @contextmanager
    def serving(cls, root):
        with _Server(("127.0.0.1", 0), partial(_Handler, directory=root)) as server:
            server.site = cls(root, server.server_port)
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield server.site
            finally:
                server.shutdown()

    def build(self, notebooks=SHIPPED, keys=False):
        build_site(notebooks, self.folder, keys=keys)

    def bytes_if_compressed(self):
        """Of all that was sent, had each file been sent with gzip."""
        return sum(_zipped_size(path, Path(path).stat().st_mtime_ns) for path in self.sent)
