"""The app's kernels: how many there may be, whose turn it is to start, and when one is stopped."""

import asyncio
import os
import sys
import time
from contextlib import suppress
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

MOST_PAGES = 100
FILES_PER_PAGE = 32
"""A page holds 13 on Linux, and its browser up to 6 more. On macOS each socket takes one more."""
FILES_OF_SERVER = 64
# A closing tab asks for its kernel to be stopped, but a tablet that goes to sleep does not.
ABANDONED_AFTER_SECONDS = 20 * 60
NEVER_CAME_AFTER_SECONDS = 5 * 60
CULL_EVERY_SECONDS = 30
CORES = min(4, os.cpu_count() or 1)
STARTING_AT_ONCE = CORES + 1
"""A page spends part of its turn idle."""
LONGEST_TURN_SECONDS = 20


def raise_file_limit() -> int:
    """Allow this process the open files that a class needs. Returns how many pages then fit."""
    if sys.platform == "win32":
        return MOST_PAGES
    import resource

    wanted = FILES_OF_SERVER + MOST_PAGES * FILES_PER_PAGE
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed, most = (wanted if limit == resource.RLIM_INFINITY else limit for limit in (soft, hard))
    if allowed < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, most), hard))
            allowed = min(wanted, most)
    return max(1, min(MOST_PAGES, (allowed - FILES_OF_SERVER) // FILES_PER_PAGE))


class StartQueue:
    """Pages start a few at a time, in the order of asking. All at once, all would come last."""

    def __init__(self) -> None:
        self._tickets: list[asyncio.Future[None]] = []

    def join(self) -> asyncio.Future[None]:
        """A ticket, which is done when its turn has come."""
        self._tickets.append(ticket := asyncio.get_running_loop().create_future())
        self._call_up()
        return ticket

    def leave(self, ticket: asyncio.Future[None]) -> None:
        if ticket in self._tickets:
            self._tickets.remove(ticket)
            self._call_up()

    def ahead_of(self, ticket: asyncio.Future[None]) -> int:
        return self._tickets.index(ticket)

    def _call_up(self) -> None:
        for ticket in self._tickets[:STARTING_AT_ONCE]:
            if not ticket.done():
                ticket.set_result(None)
                # A page with a slow cell runs on, but holds up nobody.
                ticket.get_loop().call_later(LONGEST_TURN_SECONDS, self.leave, ticket)


class PageKernels(AsyncMappingKernelManager):
    """Jupyter counts from a kernel's last activity, so a short drop would end a quiet page."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(  # type: ignore[no-untyped-call]
            cull_idle_timeout=ABANDONED_AFTER_SECONDS, cull_interval=CULL_EVERY_SECONDS, **settings
        )
        self._deadlines: dict[str, float] = {}
        self._roles: dict[str, str] = {}

    async def start_for_page(self, kernel_id: str, kernel_name: str) -> None:
        """A spare is running already, unless it has died."""
        if kernel_id in self and not await ensure_async(self.get_kernel(kernel_id).is_alive()):
            await self.stop(kernel_id)
        await self.start_kernel(kernel_id=kernel_id, kernel_name=kernel_name, cwd=self.root_dir)
        # Both until the page is sent. A restart would leave it waiting for its cell for ever, and
        # the watcher would read its hundreds of messages a second time.
        self.get_kernel(kernel_id).stop_restarter()
        self.stop_watching_activity(kernel_id)  # type: ignore[no-untyped-call]

    def expect_page(self, kernel_id: str, role: str) -> None:
        """Its page has been sent, and should connect soon."""
        self.get_kernel(kernel_id).start_restarter()
        self.start_watching_activity(kernel_id)  # type: ignore[no-untyped-call]
        self._roles[kernel_id] = role
        self._deadlines[kernel_id] = time.monotonic() + NEVER_CAME_AFTER_SECONDS

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        self._deadlines[kernel_id] = time.monotonic() + ABANDONED_AFTER_SECONDS

    async def stop(self, kernel_id: str) -> None:
        """Asking twice does no harm. Answers are on the disk already, so nothing is waited for."""
        self._deadlines.pop(kernel_id, None)
        self._roles.pop(kernel_id, None)
        if kernel_id in self and not self.get_kernel(kernel_id).shutting_down:
            await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]

    async def stop_pages_of(self, *roles: str) -> None:
        for kernel_id in [each for each, role in self._roles.items() if role in roles]:
            await self.stop(kernel_id)

    async def cull_kernels(self) -> None:
        for kernel_id in list(self._deadlines):
            overdue = self._deadlines.get(kernel_id, 0) < time.monotonic()
            if overdue and not (kernel_id in self and self.kernel_model(kernel_id)["connections"]):  # type: ignore[no-untyped-call]
                await self.stop(kernel_id)
