"""Insides of JupyterLite: what differs for Python in the browser. Only the site imports this."""

import asyncio
import json
import os
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any
from urllib.parse import quote

import js
import pyodide_kernel
from pyodide.ffi import create_proxy, jsnull, to_js

from gamecore.classroom.host import LOCAL, Host, host, settle
from gamecore.classroom.notebooks import KINDS, SHIPPED, Notebook, course, link_to
from gamecore.classroom.school.progress import own_code, progress
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.seats import Device
from gamecore.classroom.storage.mirror import Entry, MirroredStore
from gamecore.classroom.storage.store import FORMAT, dumped
from gamecore.core.language import _, current, languages, speaking
from gamecore.drawing.markup import Child, tag
from gamecore.drawing.typeset import fill


class BrowserStore(MirroredStore):
    """`storage` is python.js's, which passes each change on to the page and to the other tabs."""

    def __init__(self, storage: Any) -> None:
        super().__init__(self._keep)
        self._storage = storage
        self._summary: asyncio.Handle | None = None
        self.hear(storage.rows.to_py())
        if files := {e["name"]: (bytes(e["content"]), e["time"]) for e in storage.files.to_py()}:
            from gamecore.classroom.storage.format_1 import take_in

            with self.transaction():
                take_in(self, files)
                # What was written in the lab is the latest pupil's. own_lab.js reads this.
                seat = Device(self, LOCAL).seat()
                if seat and not self.rows("SELECT 1 FROM work WHERE name = 'code'"):
                    self.write(seat.pupil.key, "code", dumped({"files": ""}))
        storage.hear = create_proxy(lambda entries: self.hear(entries.to_py()))

    def _keep(self, entries: list[Entry], needs: list[str]) -> None:
        self._post(entries, needs)
        self._summary = self._summary or asyncio.get_event_loop().call_soon(self._sum_up)

    def _post(self, entries: list[Entry], needs: list[str]) -> None:
        self._storage.keep(to_js(entries, dict_converter=js.Object.fromEntries), to_js(needs))

    def _sum_up(self) -> None:
        """For the front pages and the lab, which show it before any Python has started."""
        self._summary = None
        if pupil := Device(self, LOCAL).signed_in():
            row = {each: speaking(each)(self._welcome)(pupil) for each in languages()}
            owner = f"{FORMAT}/pupils/{pupil.key}"
            self._post([{"name": f"welcome/{pupil.key}", "row": row, "owner": owner}], [owner])

    def _welcome(self, pupil: Pupil) -> dict[str, str]:
        def link(number: int, title: str) -> Child:
            page = number in lessons and link_to(lessons[number], SHIPPED).removesuffix(".ipynb")
            return tag("a", title, href=f"{quote(page)}.html") if page else title

        begun = any(name.startswith("lesson-") for name in self.listing(pupil.key))
        lessons = _lessons(current()) if begun else {}
        titles = {number: each.title for number, each in lessons.items()}
        name = tag("p", fill(_("You are **{name}**."), name=pupil.called))
        return {
            "name": f"{name}",
            "work": f"{progress(self, pupil, titles, link)}{own_code(pupil)}",
        }


@cache
def _lessons(language: str) -> dict[int, Notebook]:
    with speaking(language):
        return {number: found[0] for number, found in course(kinds=KINDS).items()}


def settle_in(storage: Any, for_page: bool) -> None:
    settle(Host("site" if for_page else "site's lab", store=BrowserStore(storage)))
    _keep_none_in_messages()


def open_page() -> None:
    """page.js says in the message's metadata where the page is."""
    about = pyodide_kernel.kernel_instance.get_parent()["metadata"]
    settle(replace(host(), query=about["query"]))
    with suppress(OSError):
        os.chdir(SHIPPED / about["folder"])


def _keep_none_in_messages() -> None:
    """The kernel sends None as `undefined`, which gets lost, and hands us null as `jsnull`."""

    def publish(
        comm: Any,
        kind: str,
        data: Any = None,
        metadata: Any = None,
        buffers: Any = None,
        **keys: Any,
    ) -> None:
        content = js.JSON.parse(
            json.dumps({"data": data or {}, "comm_id": comm.comm_id, **keys}, default=list)
        )
        raw = buffers and [bytes(each) for each in buffers]
        pyodide_kernel.ipython_shell.send_comm(kind, content, metadata or {}, comm.topic, raw or [])

    def handle(comm: Any, message: Any) -> None:
        message["content"] = _with_none(message["content"])
        usual(comm, message)

    kind = pyodide_kernel.comm.Comm
    usual, kind.publish_msg, kind.handle_msg = kind.handle_msg, publish, handle


def _with_none(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_none(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_none(each) for each in value]
    return None if value is jsnull else value
