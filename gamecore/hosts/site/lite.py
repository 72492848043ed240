"""Insides of JupyterLite, Pyodide: the build that gives the site its kernel, widgets and lab."""

import json
import re
import shutil
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gamecore.core.language import _
from gamecore.hosts.atomic_write import write_atomically
from gamecore.hosts.site.downloads import PYODIDE, Parts, run

WEB = Path(__file__).with_name("web")
EXTENSIONS = ("jupyterlite_pyodide_kernel", "jupyterlab_widgets", "anywidget", "ipycanvas")
KERNEL = "@jupyterlite/pyodide-kernel-extension"
ALREADY_LOADED = {
    "packages": ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
}
_KERNELS_WHEEL = re.compile(r"/(ipykernel|piplite|pyodide_kernel)-.*\.whl$")
LARGE_EXTRA = 66_000
_FONTS = (".eot", ".ttf", ".woff", "brands-400.woff2", "-400.svg", "-900.svg")
_NOT_FOR_OFFLINE = (*_FONTS, "licenses.json", ".txt", ".whl")
# Without HTTPS, or with a blocked IndexedDB, the lab would have nowhere to keep its files.
EVEN_WITHOUT_STORAGE: dict[str, Any] = {"enableMemoryStorage": True} | {
    f"{kind}StorageDrivers": ["asyncStorage", "memoryStorageDriver"]
    for kind in ("contents", "settings", "workspaces")
}


def build_lite(parts: Parts, notebooks: Mapping[str, bytes], folder: Path, *apps: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in notebooks.items():
            path = Path(scratch, "files", name)
            write_atomically(path, _for_lite(content) if name.endswith(".ipynb") else content)
        settings = {
            "apps": apps,
            "output_dir": str(folder),
            "federated_extensions": [str(parts.wheels[name]) for name in EXTENSIONS],
            "ignore_sys_prefix": True,  # Or every extension that is installed here would go along.
            "no_sourcemaps": True,
            "no_libarchive": True,
            # JupyterLite's addon for the kernel, if installed, would bring its own.
            "disable_addons": [
                f"jupyterlite-pyodide-kernel-{each}"
                for each in ("pyodide", "piplite", "pyodide-lock")
            ],
        }
        Path(scratch, "jupyter_lite_config.json").write_text(
            json.dumps({"LiteBuildConfig": settings})
        )
        command = sys.executable, "-m", "jupyterlite_core", "build"
        run(_("JupyterLite’s build"), *command, cwd=Path(scratch))
    for leftover in folder.glob("*.config*.js"):
        leftover.unlink()
    shutil.rmtree(folder / "doc", ignore_errors=True)


def configure(folder: Path, kernel: Mapping[str, Any], **more: Any) -> dict[str, Any]:
    """Give the kernel these settings. Returns all of JupyterLite's."""
    whole = json.loads((path := folder / "jupyter-lite.json").read_text(encoding="utf-8"))
    settings: dict[str, Any] = whole["jupyter-config-data"]
    settings["litePluginSettings"] = {f"{KERNEL}:kernel": {"disablePyPIFallback": True, **kernel}}
    settings.update(more, exposeAppInBrowser=True)
    path.write_text(json.dumps(whole, indent=1), encoding="utf-8")
    return settings


def fit_to_site(site: Path, starter: str) -> tuple[list[Any], str]:
    """Have the kernel start with our script. Returns the extensions, and the kernel's script."""
    # The console would run any code that a link holds. Only its lean script is of use to us.
    shutil.rmtree(site / "lite/repl")
    loading = {"pyodideUrl": f"./../{starter}", "loadPyodideOptions": ALREADY_LOADED}
    settings = configure(site / "lite", loading, **EVEN_WITHOUT_STORAGE)
    (kernel,) = site.glob(f"lite/extensions/{KERNEL}/static/comlink.worker.*.js")
    return settings["federated_extensions"], kernel.relative_to(site).as_posix()


def add_to_lab(site: Path, script: str, given: Mapping[str, Any]) -> None:
    """Our script comes before JupyterLite's, so that no kernel starts without it."""
    data = json.dumps(given).replace("<", "\\u003c")
    ours = f'<script id="gamecore" type="application/json">{data}</script>'
    # A page that the browser has kept from an older build finds it gone, and reloads once.
    again = "if (!sessionStorage[this.src]) sessionStorage[this.src] = 1, location.reload()"
    ours += f'<script src="../../{script}" onerror="{again}"></script>'
    page = site / "lite/lab/index.html"
    page.write_bytes(page.read_bytes().replace(b"<script", f"{ours}<script".encode(), 1))
    # The lab is under JupyterLite's own worker, which must answer from our cache too.
    worker = site / "lite/service-worker.js"
    worker.write_bytes((WEB / "from_cache.js").read_bytes() + worker.read_bytes())


def copy_pyodide(parts: Parts, folder: Path) -> dict[str, Any]:
    """As .js, since many servers do not know .mjs, and with a list of packages that is empty."""
    home = f"static/pyodide-{PYODIDE}"
    lock = json.loads((parts.pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    loader = (
        (parts.pyodide / "pyodide.mjs").read_bytes().replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
    )
    wasm = (parts.pyodide / "pyodide.asm.wasm").read_bytes()
    for name, content in {
        "pyodide.js": loader,
        "pyodide.asm.js": (parts.pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": wasm,
        "pyodide-lock.json": json.dumps(lock).encode(),
    }.items():
        write_atomically(folder / home / name, content)
    return {"url": f"{home}/pyodide.asm.wasm", "size": len(wasm)}


def is_for_offline(name: str, content: bytes) -> bool:
    """Not JupyterLite's fonts and large extras, such as its diagrams, which only the lab loads."""
    is_extra = re.match(r"lite/build/[0-9]", name) and len(zlib.compress(content)) > LARGE_EXTRA
    return not (is_extra or name.endswith(_NOT_FOR_OFFLINE))


def kernel_wheels(parts: Parts) -> dict[str, bytes]:
    """The kernel's own, which come inside its extension."""
    with zipfile.ZipFile(parts.wheels["jupyterlite_pyodide_kernel"]) as outer:
        names = filter(_KERNELS_WHEEL.search, outer.namelist())
        return {Path(name).name: outer.read(name) for name in names}


def _for_lite(content: bytes) -> bytes:
    notebook = json.loads(content)
    kernel = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    notebook["metadata"]["kernelspec"] = kernel
    return json.dumps(notebook, indent=1).encode()
