"""Builds the site beside its folder, and only then puts it in place."""

import hashlib
import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

from gamecore.core.errors import GameError
from gamecore.core.language import _, current, split_language
from gamecore.hosts.atomic_write import write_atomically
from gamecore.hosts.course.handout import Handout
from gamecore.hosts.course.links import is_picture
from gamecore.hosts.site import downloads, lite, packs
from gamecore.hosts.site.content import handout_for_site, published
from gamecore.hosts.site.downloads import PYODIDE, Parts
from gamecore.hosts.site.lite import WEB

RECORD = "gamecore-site.json"
FORMAT = 1
LARGE_PICTURE = 300_000


def build_site(source: Path, folder: Path, *, keys: bool) -> Handout:
    """Returns what went on it."""
    downloads.check_tools()
    try:
        theirs = _files_that_are_not_ours(folder, source)
        notebooks = published(handout := handout_for_site(source, keys))
        parts = downloads.fetch()
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".gamecore-", dir=folder.parent) as scratch:
            _build(parts, notebooks, keys, draft := Path(scratch, "site"))
            _put_in_place(draft, folder, theirs)
    except OSError as error:
        message = _("Cannot build the site in {folder}: {reason}.")
        raise GameError(message.format(folder=folder, reason=error)) from error
    return handout


def _build(parts: Parts, notebooks: dict[str, bytes], keys: bool, folder: Path) -> None:
    from gamecore.hosts.site import pages  # It needs the extra, which has been checked by now.

    def static_file(name: str, content: bytes) -> dict[str, Any]:
        """Under a name that changes with its content, so that no cache can hold an old one."""
        stem, __, ending = name.partition(".")
        url = f"static/{stem}-{_fingerprint(content)}.{ending}"
        write_atomically(folder / url, content)
        return {"url": url, "size": len(content)}

    _say(1, _("Compiling Python’s libraries. The first time, this takes about a minute."))
    python = {
        "stdlib": static_file("stdlib.bin", packs.standard_library(parts)),
        "libraries": static_file("libraries.bin", packs.libraries(parts)),
        "completion": static_file("completion.bin", packs.completion(parts)),
    }
    _say(2, _("Packing the course"))
    python["course"] = static_file("course.bin", packs.course(parts, notebooks))
    python["wasm"] = lite.copy_pyodide(parts, folder)
    if not keys:  # Without its key, a skill's notebook has nothing to show.
        notebooks = {name: each for name, each in notebooks.items() if not _is_skill(name)}
    _say(3, _("Building JupyterLite"))
    lite.build_lite(parts, notebooks, folder / "lite", "lab", "repl")
    _say(4, _("Writing the pages"))
    starter = static_file(
        "python.js", _script("python.js", PYODIDE=f"./pyodide-{PYODIDE}/pyodide.js", FILES=python)
    )["url"]
    extensions, kernel = lite.fit_to_site(folder, starter)
    worker = _script("worker.js", KERNEL=f"../{kernel}", PYTHON=f"../{starter}")
    assets = {"page.css": static_file("page.css", (WEB / "page.css").read_bytes())["url"]}
    for names in (("storage.js", "page.js"), ("storage.js", "stopping.js", "own_lab.js", "lab.js")):
        assets[names[-1]] = static_file(names[-1], b"".join(map(_script, names)))["url"]
    site: dict[str, Any] = {
        "assets": assets | {"worker": static_file("worker.js", worker)["url"], "python": starter},
        "extensions": extensions,
        "loaded": lite.ALREADY_LOADED,
    }
    site["build"] = _fingerprint(json.dumps(site).encode())
    for page, content in pages.all_pages(notebooks, site):
        write_atomically(folder / page, content)
    marks = {name: _fingerprint(content) for name, content in notebooks.items()}
    for_lab = {"build": site["build"], "marks": marks, "language": current()}
    lite.add_to_lab(folder, assets["lab.js"], for_lab | {"wordings": pages.lab_words()})
    large = _add_linked_files(folder, notebooks)
    _finish(folder, site["build"], {python["completion"]["url"], *large})


def _is_skill(name: str) -> bool:
    return split_language(name)[1].startswith("questions/") and name.endswith(".ipynb")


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


def _finish(folder: Path, build: str, online_only: set[str]) -> None:
    names = _names_in(folder)
    contents = ((name, (folder / name).read_bytes()) for name in names if name not in online_only)
    marks = {
        name: _fingerprint(content)
        for name, content in contents
        if lite.is_for_offline(name, content)
    }
    worker = (WEB / "from_cache.js").read_bytes() + _script("offline.js", FILES=marks)
    (folder / "offline.js").write_bytes(worker)
    (folder / ".nojekyll").touch()
    record = {"format": FORMAT, "build": build, "files": [*names, "offline.js", ".nojekyll"]}
    (folder / RECORD).write_text(json.dumps(record, indent=0), encoding="utf-8")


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


def _fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _say(step: int, doing: str) -> None:
    print(f"[{step}/4] {doing}", flush=True)
