"""Builds the site beside its folder, and only then puts it in place."""

import hashlib
import json
import re
import shutil
import tempfile
import zlib
from pathlib import Path
from typing import Any

from gamecore.core.errors import GameError
from gamecore.core.language import _, current
from gamecore.hosts.atomic_write import write_atomically
from gamecore.hosts.course.links import is_picture
from gamecore.hosts.site import downloads, packs
from gamecore.hosts.site.content import published
from gamecore.hosts.site.downloads import PYODIDE, Parts
from gamecore.hosts.site.lite import EVEN_WITHOUT_STORAGE, KERNEL, build_lite, configure

RECORD = "gamecore-site.json"
FORMAT = 1
WEB = Path(__file__).with_name("web")
ALREADY_LOADED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
LARGE_EXTRA = 66_000
LARGE_PICTURE = 300_000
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
    from gamecore.hosts.site import pages  # It needs the extra, which has been checked by now.

    def lasting(name: str, content: bytes) -> dict[str, Any]:
        """Under a name that changes with its content, so that no cache can hold an old one."""
        stem, __, ending = name.partition(".")
        write_atomically(folder / (url := f"static/{stem}-{_mark(content)}.{ending}"), content)
        return {"url": url, "size": len(content)}

    _say(1, _("Compiling Python’s libraries. The first time, this takes about a minute."))
    python = {
        "stdlib": lasting("stdlib.bin", packs.standard_library(parts)),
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
    kernel_settings = {"pyodideUrl": f"./../{starter}", "loadPyodideOptions": loaded}
    settings = configure(lite, kernel_settings, **EVEN_WITHOUT_STORAGE)
    (kernel,) = (lite / "extensions" / KERNEL).glob("static/comlink.worker.*.js")
    worker = _script(
        "worker.js", KERNEL=f"../{kernel.relative_to(folder).as_posix()}", PYTHON=f"../{starter}"
    )
    assets = {"page.css": lasting("page.css", (WEB / "page.css").read_bytes())["url"]}
    for names in (("storage.js", "page.js"), ("storage.js", "stopping.js", "own_lab.js", "lab.js")):
        assets[names[-1]] = lasting(names[-1], b"".join(map(_script, names)))["url"]
    site = {
        "assets": assets | {"worker": lasting("worker.js", worker)["url"], "python": starter},
        "extensions": settings["federated_extensions"],
        "loaded": loaded,
    }
    site["build"] = _mark(json.dumps(site).encode())
    for page, content in pages.all_pages(notebooks, site):
        write_atomically(folder / page, content)
    _add_to_lab(lite, site, notebooks, pages.lab_words())
    large = _add_linked_files(folder, notebooks)
    _finish(folder, site["build"], {python["completion"]["url"], *large})


def _add_linked_files(folder: Path, files: dict[str, bytes]) -> set[str]:
    """Returns those that a first visit should not fetch: documents, films and large pictures."""
    linked = [name for name in files if not name.endswith(".ipynb")]
    for name in linked:
        if (folder / name).exists() or name in (RECORD, "offline.js"):
            message = _("The site has a {name} of its own. Rename your file, and the links to it.")
            raise GameError(message.format(name=name))
        write_atomically(folder / name, files[name])
    large = {name for name in linked if not is_picture(name) or len(files[name]) > LARGE_PICTURE}
    return large | {f"lite/files/{name}" for name in large}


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


def _add_to_lab(
    lite: Path, site: dict[str, Any], notebooks: dict[str, bytes], words: object
) -> None:
    marks = {name: _mark(content) for name, content in notebooks.items()}
    given = {"build": site["build"], "marks": marks, "language": current(), "wordings": words}
    data = json.dumps(given).replace("<", "\\u003c")
    ours = f'<script id="gamecore" type="application/json">{data}</script>'
    page = lite / "lab/index.html"
    html = page.read_text(encoding="utf-8")
    # Before JupyterLite's scripts, so that no kernel starts without ours.
    # A page that the browser has kept from an older build finds it gone, and reloads once.
    again = "if (!sessionStorage[this.src]) sessionStorage[this.src] = 1, location.reload()"
    ours += f'<script src="../../{site["assets"]["lab.js"]}" onerror="{again}"></script>'
    page.write_text(html.replace("<script", f"{ours}<script", 1), encoding="utf-8")
    # The lab is under JupyterLite's own worker, which must answer from our cache too.
    worker = lite / "service-worker.js"
    worker.write_bytes((WEB / "from_cache.js").read_bytes() + worker.read_bytes())


def _finish(folder: Path, build: str, online_only: set[str]) -> None:
    names = _names_in(folder)
    contents = ((name, (folder / name).read_bytes()) for name in names if name not in online_only)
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
