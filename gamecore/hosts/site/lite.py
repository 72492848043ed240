"""JupyterLite's own build, which gives the site its kernel, its widgets and its lab."""

import json
import shutil
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gamecore.core.language import _
from gamecore.hosts.site.downloads import Parts, run

EXTENSIONS = ("jupyterlite_pyodide_kernel", "jupyterlab_widgets", "anywidget", "ipycanvas")
KERNEL = "@jupyterlite/pyodide-kernel-extension"
EVEN_WITHOUT_STORAGE: dict[str, Any] = {"enableMemoryStorage": True} | {
    f"{kind}StorageDrivers": ["asyncStorage", "memoryStorageDriver"]
    for kind in ("contents", "settings", "workspaces")
}


def build_lite(parts: Parts, notebooks: Mapping[str, bytes], folder: Path, *apps: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in notebooks.items():
            (path := Path(scratch, "files", name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_for_lite(content) if name.endswith(".ipynb") else content)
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


def _for_lite(content: bytes) -> bytes:
    notebook = json.loads(content)
    kernel = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    notebook["metadata"]["kernelspec"] = kernel
    return json.dumps(notebook, indent=1).encode()
