"""The files that are marked as leaning on a library's insides, and how a test of that fails."""

import re
from contextlib import contextmanager

from tests.sources import ROOT

PACKAGE = ROOT / "gamecore"
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted(PACKAGE.rglob("*"))
    if path.suffix in (".py", ".js", ".mjs", ".html", ".j2")
}
MARKED = {
    (file, library)
    for file, text in SOURCES.items()
    if (mark := re.match(r'(?:"""|// |\{#- )Insides of (.+?):', text))
    for library in mark[1].split(", ")
}
WEB = "hosts/site/web/"
# Only a browser can run a library's scripts, so their text is searched for the names that we use.
IN_INSTALLED_SCRIPTS = {
    ("ui/kit/board.js", "ipycanvas"): "_canvas_manager mouse_down mouse_move mouse_up mouse_out",
    ("ui/kit/bridge.js", "anywidget"): "widget_manager AbortSignal.any",
    ("ui/kit/bridge.js", "ipywidgets"): "luminoWidget create_view set_state widget-readout",
    ("ui/kit/bridge.js", "JupyterLab"): "data-lm-suppress-shortcuts jp-mod-active .favicon",
    ("ui/kit/links.js", "JupyterLab"): "jp-Notebook",
    ("ui/kit/silence.js", "ipywidgets"): "widget_manager jupyter-widgets-disconnected",
    ("ui/kit/sliders.js", "ipywidgets"): "noUi-target noUi-handle",
}
IN_THE_SITES_DOWNLOADS = {
    ("hosts/site/in_browser.py", "JupyterLite"): (
        "kernel_instance get_parent ipython_shell send_comm publish_msg"
    ),
    ("hosts/site/lite.py", "JupyterLite"): (
        "comlink.worker. service-worker.js litePluginSettings pyodideUrl loadPyodideOptions "
        "disablePyPIFallback enableMemoryStorage memoryStorageDriver exposeAppInBrowser"
    ),
    ("hosts/site/lite.py", "Pyodide"): "pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json",
    (WEB + "lab.js", "JupyterLite"): (
        "crossOriginIsolated jupyter-lite.ipynb contentsStorageName workspacesStorageName all.json"
    ),
    (WEB + "page.js", "JupyterLite"): (
        "_JUPYTERLAB jupyterapp crossOriginIsolated fullLabextensionsUrl federated_extensions"
    ),
    (WEB + "page.js", "ipywidgets"): (
        "KernelWidgetManager jupyter.extensions.jupyterWidgetRegistry registerWidget luminoWidget"
    ),
    (WEB + "python.js", "JupyterLite"): "loadPyodide ipython_shell send_comm",
    (WEB + "python.js", "Pyodide"): "_api fatal_error pyodide_fatal_error",
    (WEB + "stopping.js", "JupyterLite"): "_kernelMessage APPLY argumentList parentHeader kernelId",
}


@contextmanager
def leaning(file, library, name):
    try:
        yield
    except Exception as error:
        said = f"{library} has changed {name}, which gamecore/{file} leans on"
        raise AssertionError(f"{said}. See docs/development/libraries.md.") from error


def check_names(file, library, names, their_source):
    for name in names.split():
        assert name in SOURCES[file], f"gamecore/{file} no longer uses {name}"
        with leaning(file, library, name):
            if name.encode() not in their_source:  # An assert would print megabytes.
                raise LookupError(name)
