"""Kernels that start while the class is joining, so that no page has to wait for its own."""

import asyncio
import time
import uuid
from contextlib import suppress
from typing import Any

import psutil

from gamecore.classroom.school.classes import BETWEEN_LESSONS_SECONDS, Classes, SchoolClass
from gamecore.classroom.storage.store import StoreError
from gamecore.hosts.app.kernels import CORES

USUAL_CLASS = 30
FEW = 2
"""Beyond the pupils' own: for the teacher's two pages, or whoever opens another."""
LEAVE_FREE_BYTES = 2**30
LULL_SECONDS = 2
"""A shorter gap between two pages is still the rush."""
# Nothing here may depend on the page: its folder, language and host come with its cells.
_IMPORTS = "gamecore.ui.figures, gamecore.ui.lessons, gamecore.ui.teacher, babel.dates, gc"
_GET_READY = f"--IPKernelApp.code_to_run=exec('import {_IMPORTS}; gc.freeze()', {{}})"


class SpareKernels:
    """One for each pupil of the picked class who has no page yet. Each serves a single page."""

    def __init__(self, kernels: Any, classes: Classes, most_pages: int, most: int) -> None:
        self._kernels, self._classes = kernels, classes
        self._most_pages, self.most = most_pages, most
        self._ids: list[str] = []
        self.awaited: set[str] = set()
        """The kernels of the pages that somebody is waiting for."""
        self._picked: SchoolClass | None = None
        self._taken: set[str] = set()
        """Since that class was picked. The class before may have left its pages open."""
        self._last_sign = self._last_page = -float("inf")
        self._adjusting = asyncio.Lock()

    @property
    def pages(self) -> set[str]:
        return self.awaited.union(self._kernels.list_kernel_ids()).difference(self._ids)

    def expect_class(self) -> None:
        self._last_sign = time.monotonic()

    def take(self, kernel_name: str) -> str:
        """A page's kernel: the oldest spare, or else one that has yet to be started."""
        fits = self._ids and kernel_name == self._kernels.default_kernel_name
        self.awaited.add(kernel_id := self._ids.pop(0) if fits else str(uuid.uuid4()))
        self._taken.add(kernel_id)
        self._last_page = time.monotonic()
        return kernel_id

    async def adjust(self) -> None:
        async with self._adjusting:
            with suppress(StoreError, OSError):  # Pages say so, and can start their own kernels.
                await self._give_up(beyond=self._wanted())
                while (lacking := self._wanted() - len(self._ids)) > 0 and self._may_start():
                    await asyncio.gather(*(self._start() for __ in range(min(lacking, CORES))))

    def _wanted(self) -> int:
        if not (self.most and (picked := self._classes.current())):
            return 0
        before, self._picked = self._picked or SchoolClass(), picked
        if picked.opened != before.opened:
            self.expect_class()
        if time.monotonic() - self._last_sign > BETWEEN_LESSONS_SECONDS:
            return 0
        self._taken &= self.pages if picked.key == before.key else set()
        size = len(self._classes.pupils.of_class(picked.key))
        if self._classes.is_in_first_lesson(picked):
            size = max(size, USUAL_CLASS)
        free_places = self._most_pages - len(self.pages)
        return min(FEW + max(0, size - len(self._taken)), self.most, free_places)

    def _may_start(self) -> bool:
        is_lull = not self.awaited and time.monotonic() - self._last_page > LULL_SECONDS
        return is_lull and psutil.virtual_memory().available > LEAVE_FREE_BYTES

    async def _start(self) -> None:
        kernel_id = await self._kernels.start_kernel(path="", extra_arguments=[_GET_READY])
        kernel = self._kernels.get_kernel(kernel_id)
        kernel.stop_restarter()  # Or a page could be given one that is just being restarted.
        self._ids.append(kernel_id)
        client = kernel.client()
        client.session.session = str(uuid.uuid4())  # Or it could get a page's replies.
        try:
            client.kernel_info()  # It answers once it has done its imports.
            while await kernel.is_alive() and not await client.shell_channel.msg_ready():
                await asyncio.sleep(0.05)
        finally:
            client.stop_channels()

    async def _give_up(self, beyond: int) -> None:
        for at, kernel_id in enumerate(self._ids[:]):
            is_spare = kernel_id in self._ids  # A page may have taken it meanwhile.
            if is_spare and (at >= beyond or not await self._kernels.is_alive(kernel_id)):
                self._ids.remove(kernel_id)
                await self._kernels.stop(kernel_id)
