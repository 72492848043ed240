"""What the servers print: every failure, and nothing that a teacher would mistake for one."""

import logging
import re
from typing import Any

from tornado.websocket import WebSocketClosedError

_HARMLESS = re.compile(
    "|".join(
        [
            "Notebook .* is not trusted",
            "Clearing invalid/expired login cookie",  # A tablet from the last class.
            # A page from before a restart, which then loads itself again.
            "(404 GET /api/kernels/.*|wrote error: .)Kernel does not exist",
            "404 GET /teach",  # It would print what somebody tried.
            "Got events for closed stream",  # A kernel's last word to a page that has just left.
            "The websocket_ping_timeout",  # Jupyter and Tornado count it in different units.
        ]
    )
)


def is_worth_printing(record: logging.LogRecord) -> bool:
    if record.exc_info and isinstance(record.exc_info[1], WebSocketClosedError):
        return False  # A page was left while a message was on its way to it.
    return record.levelno > logging.WARNING or not _HARMLESS.match(record.getMessage())


def log_failed_request(request: Any) -> None:
    """Without the query, which can hold the token."""
    if request.get_status() >= 500:
        logging.getLogger(__name__).error("%d for %s", request.get_status(), request.request.path)


def show_warnings() -> None:
    """For all libraries: Voilà's parts log to a logger that is otherwise thrown away."""
    handler = logging.StreamHandler()
    handler.addFilter(is_worth_printing)
    layout = "%(asctime)s %(levelname)s %(message)s"
    logging.basicConfig(level=logging.WARNING, format=layout, datefmt="%X", handlers=[handler])
