"""Insides of Voilà: serves one page of the app, whole and in its turn, or says why not.

Voilà's own handler starts a kernel for every request at once, sends a page even if output went
missing, and does not notice that the reader has left.
"""

import asyncio
import json
import logging
import posixpath
from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from jinja2 import FileSystemBytecodeCache
from jupyter_core.utils import ensure_async
from nbclient.exceptions import CellExecutionError
from nbformat.v4 import new_markdown_cell
from tornado.web import HTTPError, authenticated
from voila.execute import VoilaExecutor
from voila.handler import VoilaHandler
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from gamecore.classroom.host import LOCAL, Host
from gamecore.core.language import _
from gamecore.hosts.app.access import handout_for, is_for_projector, served_name
from gamecore.hosts.app.front_page import add_welcome
from gamecore.hosts.app.pages import hand_out, has_code, prepare_page
from gamecore.hosts.app.sign_in import is_signed_in, page_asked_for
from gamecore.hosts.app.spare_kernels import SpareKernels
from gamecore.hosts.course.handout import is_notebook, is_start_page

NEWS_EVERY_SECONDS = 1
_UNHEARD = logging.Logger(__name__, logging.CRITICAL)
"""nbclient raises each failure, and we log that. It would also log a kernel that we stop."""


def prepare_for_visitor(request: Any, notebook: Any, cwd: str) -> None:
    hand_out(handout_for(request), notebook, name := posixpath.normpath(request.path_args[0]))
    if is_start_page(name):
        add_welcome(request, notebook)
    prepare_page(
        request, notebook, cwd, request.page_host, request.kernel_manager.cwd_for_path(cwd)
    )


class PageHandler(VoilaHandler):
    def initialize(self, **settings: Any) -> None:
        super().initialize(**settings)
        self._left = asyncio.get_running_loop().create_future()
        self._kernel_id = ""
        self.settings["spares"].expect_class()  # Also if this visitor has yet to sign in.

    @authenticated
    async def get(self, path: str) -> None:
        name, visitor, page = served_name(self, path), self.current_user, page_asked_for(self)
        host = replace(self.settings["host"], page=page, query=page.partition("?")[2])
        if not is_notebook(name):
            self.redirect_to_file(quote(name))
        elif visitor.is_teacher:
            await self._send_page(name, replace(host, role="teacher", device=LOCAL))
        elif is_for_projector(self, name):
            await self._send_page(name, replace(host, role="projector", device=visitor.username))
        elif is_signed_in(self):
            await self._send_page(name, replace(host, role="pupil", device=visitor.username))
        else:
            self.redirect(f"/who?next={quote(page, safe='')}")

    def on_connection_close(self) -> None:
        if not self._left.done():
            self._left.set_result(None)

    async def _send_page(self, path: str, host: Host) -> None:
        self.page_host = host
        renderer = await self._renderer(path)
        spares: SpareKernels = self.settings["spares"]
        if has_code(renderer.notebook):
            if len(spares.pages) >= self.settings["most_pages"]:
                raise HTTPError(
                    503,
                    _(
                        "A page was refused: {pages} are open, which is the most for this "
                        "computer.",
                        pages=self.settings["most_pages"],
                    ),
                )
            self._kernel_id = spares.take(renderer.notebook.metadata.kernelspec.name)
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.set_header("Cache-Control", "no-store")
        whole = False
        try:
            async for html, __ in self._html(renderer, path):
                self.write(html)
            whole = True
        except Exception as error:
            if not self._left.done():
                self.log.error("%s %r", _("{page} did not open as it should:", page=path), error)
                self._tell(
                    _(
                        "This page did not open. Reload it, and tell your teacher if it happens "
                        "again."
                    ),
                    failed=True,
                )
        finally:
            spares.awaited.discard(self._kernel_id)
            if not whole or self._left.done():
                await self.kernel_manager.stop(self._kernel_id)
            elif self._kernel_id:
                self.kernel_manager.expect_page(self._kernel_id, host.role)

    async def _renderer(self, path: str) -> Any:
        common = {"base_url": self.base_url, "voila_configuration": self.voila_configuration}
        page_config = get_page_config(settings=self.settings, log=self.log, **common)
        renderer = NotebookRenderer(
            request_handler=self,
            traitlet_config=self.traitlet_config,
            notebook_path=path,
            template_paths=self.template_paths,
            contents_manager=self.contents_manager,
            kernel_spec_manager=self.kernel_spec_manager,
            page_config=self.page_config_hook(page_config),
            **common,
        )
        await renderer.initialize(theme=self.get_argument("theme", None))
        # Compiling the templates for each of thirty requests would hold up the first page.
        cache = FileSystemBytecodeCache(self.kernel_manager.connection_dir)
        renderer.exporter.environment.bytecode_cache = cache
        return renderer

    def _html(self, renderer: Any, path: str) -> Any:
        """A Voilà template calls these two functions once it has drawn its spinner."""

        async def kernel_start(notebook: Any) -> str:
            if self._kernel_id:
                await self._run_in_turn(notebook, path)
            return self._kernel_id

        async def cell_generator(notebook: Any, _unused: str) -> AsyncIterator[Any]:
            for cell in notebook.cells:
                yield cell

        page_config = renderer.page_config | {"kernelId": self._kernel_id}
        if not self._kernel_id:  # The extensions are for widgets, and fail without a kernel.
            page_config["federated_extensions"] = []
        return renderer.exporter.generate_from_notebook_node(
            renderer.notebook,
            resources=renderer.resources,
            page_config=page_config,
            extra_context={
                "frontend": "voila",
                "main_js": "voila.js",
                "kernel_start": kernel_start,
                "cell_generator": cell_generator,
            },
        )

    async def _run_in_turn(self, notebook: Any, path: str) -> None:
        queue = self.settings["queue"]
        ticket = queue.join()
        try:
            while not ticket.done():
                self._tell(
                    _(
                        "Your class is starting. You are number {place} in the queue.",
                        place=queue.ahead_of(ticket) + 1,
                    )
                )
                await self._wait_a_little(ticket)
            self._tell(_("Getting ready…"))
            kernel_name = notebook.metadata.kernelspec.name
            await self.kernel_manager.start_for_page(self._kernel_id, kernel_name)
            running = asyncio.ensure_future(self._run(notebook, path))
            try:
                while not running.done():
                    self._tell(_("Getting ready…"))  # A browser gives up on a silent server.
                    await self._wait_a_little(running)
                running.result()
            finally:
                running.cancel()
                await asyncio.gather(running, return_exceptions=True)
        finally:
            queue.leave(ticket)

    async def _wait_a_little(self, awaited: asyncio.Future[None]) -> None:
        either = [awaited, self._left]
        await asyncio.wait(either, timeout=NEWS_EVERY_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        if self._left.done():
            raise ConnectionAbortedError

    async def _run(self, notebook: Any, path: str) -> None:
        kernel = self.kernel_manager.get_kernel(self._kernel_id)
        executor = VoilaExecutor(notebook, km=kernel, config=self.traitlet_config, log=_UNHEARD)
        executor.kc = client = kernel.client()
        try:
            client.start_channels(stdin=False, hb=False, control=False)
            client.allow_stdin = False
            await ensure_async(client.wait_for_ready(timeout=executor.startup_timeout))
            for index, cell in enumerate(notebook.cells):
                try:
                    await executor.execute_cell(cell, None, index, store_history=False)
                except CellExecutionError as error:
                    # The cells before it are still of use, and the page says that it stops early.
                    stops = _(
                        "**This page stops early.** Its notebook has a mistake in cell {number}.",
                        number=cell.metadata.get("number", index),
                    )
                    self.log.error("%s: %s\n%s", path, stops.replace("*", ""), error)
                    warning = new_markdown_cell(f"> {stops}")  # type: ignore[no-untyped-call]
                    notebook.cells[:] = [warning, *notebook.cells[:index]]
                    break
        finally:
            client.stop_channels()

    def _tell(self, message: str, *, failed: bool = False) -> None:
        self.write(f"<script>gamecoreSay({json.dumps(message)}, {json.dumps(failed)})</script>")
        self.flush()
