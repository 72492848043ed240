"""Insides of IPython, ipykernel: what a panel knows of the notebook around it."""

from pathlib import Path
from typing import Any, ClassVar

import anywidget
import ipywidgets
import traitlets
from IPython.core.getipython import get_ipython

from gamecore.classroom.host import host
from gamecore.ui.kit.widgets import discard, none_until_needed

_FOLDER = Path(__file__).parent
_shown_by_cell: dict[str, tuple[str, list[ipywidgets.Widget]]] = {}


class Bridge(anywidget.AnyWidget):
    """Brings our styles and scripts, which do what only the browser can, into the page."""

    layout = none_until_needed()
    panel_id = traitlets.Unicode().tag(sync=True)
    language = traitlets.Unicode().tag(sync=True)
    _esm: ClassVar = "".join(
        (_FOLDER / script).read_text(encoding="utf-8")
        for script in (
            "board.js",
            "links.js",
            "sliders.js",
            "slides.js",
            "silence.js",
            "sounds.js",
            "bridge.js",
        )
    )
    _css: ClassVar = "".join(
        sheet.read_text(encoding="utf-8")
        for sheet in sorted(
            _FOLDER.parent.rglob("*.css"), key=lambda path: (path.parent != _FOLDER, path)
        )
    )


def in_app() -> bool:
    return host().is_page


def running_cell() -> tuple[str, str] | None:
    """The cell that is being run, and this run. Voilà and nbval name none, but run each once."""
    shell: Any = get_ipython()
    asked = shell if hasattr(shell, "get_parent") else getattr(shell, "kernel", None)
    request = asked.get_parent() if asked else {}  # In the browser, only the kernel knows.
    if request.get("header", {}).get("msg_type") != "execute_request":
        return None
    cell = request["metadata"].get("cellId")
    return (cell, request["header"]["msg_id"]) if cell else None


def belongs_to_cell(widget: ipywidgets.Widget) -> None:
    """Close the widget when its cell makes a new one in a later run."""
    if not (running := running_cell()):
        return
    cell, run = running
    earlier_run, shown = _shown_by_cell.get(cell, (run, []))
    if earlier_run != run:
        for old in shown:
            discard(old)
            _drop_from_output_history(get_ipython(), old)
        shown = []
    _shown_by_cell[cell] = (run, [*shown, widget])


def _drop_from_output_history(shell: Any, widget: ipywidgets.Widget) -> None:
    """IPython keeps a cell's result as `Out[n]` and `_n`, and with it all of a closed panel."""
    results = shell.history_manager.output_hist
    for count in [count for count, result in results.items() if result is widget]:
        del results[count]
        shell.del_var(f"_{count}", by_name=True)
