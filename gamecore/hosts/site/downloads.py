"""What the site needs from elsewhere. pip and npm fetch it from their own registries, once."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from gamecore.core.errors import GameError
from gamecore.core.language import _

PYODIDE = "314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
FOR_THE_BROWSER = [
    *("--no-deps", "--only-binary", ":all:", "--python-version", "3.14"),
    *("--platform", "pyemscripten_2026_0_wasm32"),
]
WHEELS = Path(__file__).with_name("wheels.txt")
PINS = re.findall(r"^((\w+)==\S+) --hash=sha256:(\w+)", WHEELS.read_text(), re.MULTILINE)
"""Of each wheel: its requirement, its name and its SHA-256."""


@dataclass(frozen=True)
class Parts:
    cache: Path
    wheels: dict[str, Path]
    pyodide: Path
    """Its folder."""


def cache_folder() -> Path:
    usual = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(usual or Path.home() / ".cache", "gamecore")


def check_tools() -> None:
    if not all(map(find_spec, ("jupyterlite_core", "latex2mathml"))):
        raise GameError(
            _('A site needs more packages. In the project’s folder, run: pip install ".[site]"')
        )
    if missing := [name for name in ("node", "npm") if not shutil.which(name)]:
        message = _(
            "A site needs Node.js 20 or later, and “{program}” was not found. Install Node.js, "
            "which brings node and npm, and try again."
        )
        raise GameError(message.format(program=missing[0]))


def run(doing: str, *command: str | Path, cwd: Path | None = None) -> None:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last = "\n".join((done.stdout + done.stderr).strip().splitlines()[-8:])
        raise GameError(_("{doing} failed. It ended with:\n{output}", doing=doing, output=last))


def fetch() -> Parts:
    cache = cache_folder()
    (store := cache / "downloads").mkdir(parents=True, exist_ok=True)
    have = {_digest(path): path for path in store.iterdir() if path.is_file()}
    wanted = [(pin, digest) for pin, _name, digest in PINS if digest not in have]
    if wanted or PYODIDE_SHA256 not in have:
        message = _(
            "Downloading Python for the browser (about 32 MB) with npm and pip. Each file is "
            "checked against its pinned SHA-256, and kept in {folder}."
        )
        print(message.format(folder=store), flush=True)
    if PYODIDE_SHA256 not in have:
        command = [str(shutil.which("npm")), "pack", "--ignore-scripts", f"pyodide@{PYODIDE}"]
        have[PYODIDE_SHA256] = _download(f"Pyodide {PYODIDE}", command, PYODIDE_SHA256, store)
    for number, (pin, digest) in enumerate(wanted, 1):
        command = [sys.executable, "-m", "pip", "download", *FOR_THE_BROWSER, pin]
        have[digest] = _download(f"{pin} ({number}/{len(wanted)})", command, digest, store)
    wheels = {name: have[digest] for _pin, name, digest in PINS}
    return Parts(cache, wheels, _unpacked(have[PYODIDE_SHA256], cache / f"pyodide-{PYODIDE}"))


def _download(name: str, command: list[str], digest: str, store: Path) -> Path:
    print(f"  {name}", flush=True)
    with tempfile.TemporaryDirectory(dir=store) as scratch:
        run(_("Downloading {name}", name=name), *command, cwd=Path(scratch))
        for path in Path(scratch).iterdir():
            if _digest(path) == digest:
                return path.replace(store / path.name)
    raise GameError(
        _("The download of {name} is not the file that was pinned, so it is not used.", name=name)
    )


def _unpacked(archive: Path, folder: Path) -> Path:
    """Only what differs is written, so a damaged copy is mended."""
    folder.mkdir(exist_ok=True)
    with tarfile.open(archive) as packed:
        for member in packed:
            path, file = folder / Path(member.name).name, packed.extractfile(member)
            if file and (content := file.read()) != (path.exists() and path.read_bytes()):
                path.write_bytes(content)
    return folder


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
