"""Turns a notebook into a page of the app, just before Voilà runs it."""

import hashlib
import re
from pathlib import Path
from typing import Any

from nbformat import from_dict
from nbformat.v4 import new_code_cell

from gamecore.classroom.host import Host
from gamecore.classroom.notebooks import DECLARATION, Notebook, cells_of
from gamecore.core.language import _, current, speaking
from gamecore.hosts.course.handout import LAB_ONLY_TAG, Handout, drop_cells, translations

_HEADING = re.compile(r"^# +(.+)", re.MULTILINE)
_FIRST_CELL = """def settle_in():
    import logging, os, sys
    os.chdir({folder!r})
    from gamecore.classroom.host import Host, settle
    from gamecore.classroom.storage.folder import FolderStore
    logging.getLogger("gamecore").addHandler(logging.StreamHandler(sys.__stderr__))
    settle({host!r})
settle_in(); del settle_in"""
"""It also sends a callback's faults to the server's log, for a page shows no printed output."""


def has_code(notebook: Any) -> bool:
    return any(cell.cell_type == "code" and cell.source.strip() for cell in notebook.cells)


def hand_out(handout: Handout, notebook: Any, name: str) -> None:
    for number, cell in enumerate(notebook.cells, 1):
        cell.metadata["number"] = number  # As the teacher counts them, before any are dropped.
    notebook.metadata.translations = translations(name, handout.names.__contains__)
    if name in handout.names:  # Any other is for the teacher alone, who gets it whole.
        handout.trim(notebook, name)
        notebook.cells = from_dict(notebook.cells)  # type: ignore[no-untyped-call]


def prepare_page(
    request: Any, notebook: Any, cwd: str, host: Host | None = None, folder: str = "."
) -> None:
    """Only the app gives a `host` and a `folder`. In JupyterLab each browser has a random name."""
    with speaking(Notebook(Path(cwd, "page"), cells_of(notebook)).language):
        notebook.metadata.update(language=current(), waiting=_("Getting ready…"))
    notebook.metadata.own_address = host.page if host else ""
    drop_cells(notebook, LAB_ONLY_TAG)
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    if heading := _HEADING.search(prose):
        notebook.metadata.title = heading[1]
    notebook.metadata.stepwise = any(DECLARATION.search(cell.source) for cell in notebook.cells)
    if has_code(notebook):
        device = hashlib.sha256(request.current_user.username.encode()).hexdigest()[:16]
        host = host or Host("voila", device=device, query=request.request.query)
        source = _FIRST_CELL.format(host=host, folder=folder)
        notebook.cells.insert(0, new_code_cell(source))  # type: ignore[no-untyped-call]
    # Reading this sets the cookie without which a closing tab may not stop its kernel.
    __ = request.xsrf_token
