"""Builds the site beside its folder, and only then puts it in place."""

import hashlib
import json
import re
import shutil
import tempfile
import zlib
from pathlib import Path
from typing import Any

from gamecore.cli.site import downloads, packs
from gamecore.cli.site.content import published
from gamecore.cli.site.downloads import PYODIDE, Parts
from gamecore.cli.site.lite import KERNEL, build_lite, configure
from gamecore.errors import GameError
from gamecore.files import write_atomically
from gamecore.language import _

RECORD = "gamecore-site.json"
FORMAT = 1
WEB = Path(__file__).with_name("web")
ALREADY_LOADED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
LARGE_EXTRA = 66_000
_NOT_FOR_OFFLINE = (
    ".eot",
    ".ttf",
    ".woff",
    "brands-400.woff2",
    "-400.svg",
    "-900.svg",
    "licenses.json",
    ".txt",
    ".whl",
)


def build_site(source: Path, folder: Path, *, keys: bool) -> None:
    downloads.check_tools()
    try:
        theirs = _files_that_are_not_ours(folder, source)
        notebooks = published(source, keys)
        parts = downloads.fetch()
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".gamecore-", dir=folder.parent) as scratch:
            _build(parts, notebooks, draft := Path(scratch, "site"))
            _put_in_place(draft, folder, theirs)
    except OSError as error:
        message = _("Cannot build the site in {folder}: {reason}.")
        raise GameError(message.format(folder=folder, reason=error)) from error


def _build(parts: Parts, notebooks: dict[str, bytes], folder: Path) -> None:
    from gamecore.cli.site import pages  # It needs the extra, which has been checked by now.

    def lasting(name: str, content: bytes) -> dict[str, Any]:
        """Under a name that changes with its content, so that no cache can hold an old one."""
        stem, __, ending = name.partition(".")
        write_atomically(folder / (url := f"static/{stem}-{_mark(content)}.{ending}"), content)
        return {"url": url, "size": len(content)}

    _say(1, _("Compiling Python’s libraries. The first time, this takes about a minute."))
    python = {
        "stdlib": lasting("stdlib.zip", packs.standard_library(parts)),
        "libraries": lasting("libraries.bin", packs.libraries(parts)),
        "completion": lasting("completion.bin", packs.completion(parts)),
    }
    _say(2, _("Packing the course"))
    python["course"] = lasting("course.bin", packs.course(parts, notebooks))
    python["wasm"] = _copy_pyodide(parts, folder)
    _say(3, _("Building JupyterLite"))
    build_lite(parts, notebooks, lite := folder / "lite", "lab", "repl")
    # The console would run any code that a link holds. Only its lean script is of use to us.
    shutil.rmtree(lite / "repl")
    _say(4, _("Writing the pages"))
    starter = lasting(
        "python.js", _script("python.js", PYODIDE=f"./pyodide-{PYODIDE}/pyodide.js", FILES=python)
    )["url"]
    loaded = {"packages": ALREADY_LOADED}
    settings = configure(lite, {"pyodideUrl": f"./../{starter}", "loadPyodideOptions": loaded})
    (kernel,) = (lite / "extensions" / KERNEL).glob("static/comlink.worker.*.js")
    worker = _script(
        "worker.js", KERNEL=f"../{kernel.relative_to(folder).as_posix()}", PYTHON=f"../{starter}"
    )
    assets = {"page.css": lasting("page.css", (WEB / "page.css").read_bytes())["url"]}
    for name in ("page.js", "lab.js"):
        assets[name] = lasting(name, _script("storage.js") + _script(name))["url"]
    site = {
        "assets": assets | {"worker": lasting("worker.js", worker)["url"], "python": starter},
        "extensions": settings["federated_extensions"],
        "loaded": loaded,
    }
    site["build"] = _mark(json.dumps(site).encode())
    for name, content in notebooks.items():
        if not name.endswith(".ipynb"):
            write_atomically(folder / name, content)
    for page, content in pages.all_pages(notebooks, site):
        write_atomically(folder / page, content)
    _add_to_lab(lite, assets["lab.js"], notebooks)
    _finish(folder, site["build"], python["completion"]["url"])


def _copy_pyodide(parts: Parts, folder: Path) -> dict[str, Any]:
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


def _add_to_lab(lite: Path, script: str, notebooks: dict[str, bytes]) -> None:
    marks = {name: _mark(content) for name, content in notebooks.items()}
    words = {
        "newer": _("This site has newer versions of notebooks that you have saved here: {names}."),
        "reset": _("Get them, and keep mine under another name"),
        "later": _("Keep mine"),
        "mine": _("mine"),
    }
    data = json.dumps({"marks": marks, "words": words}).replace("<", "\\u003c")
    ours = f'<script id="gamecore" type="application/json">{data}</script>'
    page = lite / "lab/index.html"
    html = page.read_text(encoding="utf-8")
    # Before JupyterLite's scripts, so that no kernel starts without ours.
    ours += f'<script src="../../{script}"></script>'
    page.write_text(html.replace("<script", f"{ours}<script", 1), encoding="utf-8")
    # The lab is under JupyterLite's own worker, which must answer from our cache too.
    worker = lite / "service-worker.js"
    worker.write_bytes((WEB / "from_cache.js").read_bytes() + worker.read_bytes())


def _finish(folder: Path, build: str, lab_only: str) -> None:
    names = _names_in(folder)
    contents = ((name, (folder / name).read_bytes()) for name in names if name != lab_only)
    marks = {name: _mark(content) for name, content in contents if _for_offline(name, content)}
    worker = (WEB / "from_cache.js").read_bytes() + _script("offline.js", FILES=marks)
    (folder / "offline.js").write_bytes(worker)
    (folder / ".nojekyll").touch()
    record = {"format": FORMAT, "build": build, "files": [*names, "offline.js", ".nojekyll"]}
    (folder / RECORD).write_text(json.dumps(record, indent=0), encoding="utf-8")


def _for_offline(name: str, content: bytes) -> bool:
    """Not JupyterLite's fonts and large extras, such as its diagrams, which only the lab loads."""
    is_extra = re.match(r"lite/build/[0-9]", name) and len(zlib.compress(content)) > LARGE_EXTRA
    return not (is_extra or name.endswith(_NOT_FOR_OFFLINE))


def _files_that_are_not_ours(folder: Path, source: Path) -> set[str]:
    """Such as a CNAME or a .git beside an earlier build. Any other folder is refused."""
    if folder.resolve().is_relative_to(source.resolve()):
        raise GameError(
            _("{folder} is among the notebooks. Name a folder outside them.", folder=folder)
        )
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return set()
    try:
        record = json.loads((folder / RECORD).read_bytes())
        return {*_names_in(folder)} - {*record["files"], RECORD}
    except (OSError, ValueError, KeyError, TypeError):
        message = _("{folder} holds other things than a site of ours. Name a new or empty folder.")
        raise GameError(message.format(folder=folder)) from None


def _put_in_place(draft: Path, folder: Path, theirs: set[str]) -> None:
    new = _names_in(draft)
    if clashes := sorted(theirs & {*new}):
        message = _("The site would overwrite your own {name} in {folder}. Move that away first.")
        raise GameError(message.format(name=clashes[0], folder=folder))
    old = {*_names_in(folder)} - theirs
    # First, so that a run that breaks off still leaves a folder that is known as ours.
    write_atomically(folder / RECORD, json.dumps({"files": [*old, *new]}).encode())
    # The pages come last: a visitor must not get one whose files are not there yet.
    for name in sorted(new, key=lambda name: (name == RECORD, name.endswith(".html"))):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(draft / name, folder / name)
    for name in old - {*new}:
        (folder / name).unlink()


def _names_in(folder: Path) -> list[str]:
    found = (path for path in folder.rglob("*") if not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in found)


def _script(name: str, **values: object) -> bytes:
    """With each "__NAME__" replaced by that value."""
    text = (WEB / name).read_text(encoding="utf-8")
    for key, value in values.items():
        text = text.replace(f'"__{key}__"', json.dumps(value))
    return text.encode()


def _mark(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _say(step: int, doing: str) -> None:
    print(f"[{step}/4] {doing}", flush=True)
