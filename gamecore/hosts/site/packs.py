"""Python's files for the browser: trimmed, compiled beforehand, and packed to unpack quickly.

Installing wheels and compiling them there would be most of a start.
"""

import gzip
import hashlib
import io
import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from gamecore.classroom.files.decoding import ENCODINGS_BY_STATISTICS
from gamecore.classroom.notebooks import Notebook, cells_of
from gamecore.core.language import _, languages
from gamecore.drawing.markdown import FORMULAS, from_markdown
from gamecore.hosts.atomic_write import write_atomically
from gamecore.hosts.course.handout import is_notebook, lies_in_lessons
from gamecore.hosts.course.links import is_picture
from gamecore.hosts.site.chardet_models import fewer_models
from gamecore.hosts.site.downloads import PYODIDE, WHEELS, Parts, run
from gamecore.hosts.site.lite import kernel_wheels

Files = Mapping[str, bytes]
PACKAGE = Path(__file__).parents[2]
_LEFT_OUT = ("cli", "hosts", "notebooks")
_OF_THE_HOSTS = ("hosts/__init__.py", "hosts/site/__init__.py", "hosts/site/in_browser.py")
COMPILER = Path(__file__).with_name("compile.mjs")
SITE_PACKAGES = "/lib/python3.14/site-packages"
ONLY_SCRIPTS = ("jupyterlab_widgets", "jupyterlite_pyodide_kernel")
ONLY_IN_LAB = ("jedi", "parso", "prompt_toolkit", "wcwidth")
_UNUSED = re.compile(
    r"\.data/|/(tests|testing|(lab|nb)extension|f2py|_pyinstaller|include|_examples)/"
    r"|\.(pyi|pxd|pyx|a|map)$|\.dist-info/(RECORD|sboms)"
    rf"|babel/(messages/|locale-data/(?!(root|en_US|{'|'.join(languages())})\.dat))"
    r"|pygments/lexers/(?!(__init__|_mapping|python|special|text|textfmts)\.py)"
    r"|^(pydoc_data|xmlrpc|wsgiref|dbm|venv|multiprocessing|numpy/(fft|polynomial))/"
    r"|^(mailbox|imaplib|poplib|smtplib|ftplib)\.py|^chardet/models/.*\.yaml"
)
_OTHERS_STUBS = re.compile("jedi/third_party/(django-stubs|typeshed/stubs)/")
_NO_PILLOW = b'''"""ipycanvas imports Pillow, which has no wheel for the browser."""
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    raise ImportError("Pillow is not available in the browser.")
'''


def standard_library(parts: Parts) -> bytes:
    """Compressed as a whole, which is a tenth smaller than file by file."""

    def make() -> bytes:
        files = _compiled(
            parts, _unzipped(parts.pyodide / "python_stdlib.zip"), "/lib/python314.zip"
        )
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for name, content in sorted(files.items()):
                archive.writestr(zipfile.ZipInfo(name), content)
        return gzip.compress(packed.getvalue(), mtime=0)

    return _cached(parts, "stdlib", make)


def libraries(parts: Parts) -> bytes:
    def make() -> bytes:
        files = {"PIL/__init__.py": b"", "PIL/Image.py": _NO_PILLOW}
        for name in parts.wheels.keys() - {*ONLY_SCRIPTS, *ONLY_IN_LAB}:
            files |= _unzipped(parts.wheels[name])
        for wheel in kernel_wheels(parts).values():
            files |= _unzipped(io.BytesIO(wheel))
        files |= fewer_models(files["chardet/models/models.bin"])
        return _packed(_compiled(parts, files, SITE_PACKAGES))

    return _cached(parts, "libraries", make)


def completion(parts: Parts) -> bytes:
    """For Tab in the lab. No other page loads it."""

    def make() -> bytes:
        wheels = (_unzipped(parts.wheels[name], _OTHERS_STUBS) for name in ONLY_IN_LAB)
        return _packed({name: content for files in wheels for name, content in files.items()})

    return _cached(parts, "completion", make)


def course(parts: Parts, notebooks: Files) -> bytes:
    """This package, with these notebooks and pictures in place of those that it came with."""
    files = {
        f"gamecore/notebooks/{name}": _without_outputs(content)
        if name.endswith(".ipynb")
        else content
        for name, content in notebooks.items()
        if name.endswith(".ipynb") or is_picture(name)
    }
    files[f"gamecore/{FORMULAS.relative_to(PACKAGE).as_posix()}"] = _formulas(notebooks)
    for path in PACKAGE.rglob("*"):
        inner = path.relative_to(PACKAGE)
        is_needed = inner.parts[0] not in _LEFT_OUT or inner.as_posix() in _OF_THE_HOSTS
        if path.is_file() and is_needed and not {"__pycache__", "gamecore.po"} & {*inner.parts}:
            files[f"gamecore/{inner.as_posix()}"] = path.read_bytes()
    return _packed(_compiled(parts, files, SITE_PACKAGES))


def _formulas(notebooks: Files) -> bytes:
    """For the lessons' slides, and the skills' summaries."""
    from latex2mathml.converter import convert  # Of the extra, which has been checked by now.

    found = {}

    def note(tex: str, display: str) -> str:
        with suppress(Exception):  # It has no common base for what a slip in a formula raises.
            found[f"{display} {tex}"] = convert(tex, display=display)
        return ""

    for name in filter(lies_in_lessons, filter(is_notebook, notebooks)):
        cells = cells_of(json.loads(notebooks[name]))
        from_markdown(Notebook(Path(name), cells).prose(), note)
    return json.dumps(found).encode()


def _without_outputs(content: bytes) -> bytes:
    notebook = json.loads(content)
    for cell in notebook["cells"]:
        cell.pop("outputs", None)
    return json.dumps(notebook, ensure_ascii=False).encode()


def _cached(parts: Parts, name: str, make: Callable[[], bytes]) -> bytes:
    recipe = hashlib.sha256(PYODIDE.encode() + WHEELS.read_bytes() + Path(__file__).read_bytes())
    recipe.update(f"{_UNUSED.pattern}{ENCODINGS_BY_STATISTICS}".encode() + COMPILER.read_bytes())
    if not (path := parts.cache / "packs" / f"{name}-{recipe.hexdigest()[:16]}").is_file():
        for old in path.parent.glob(f"{name}-*"):
            old.unlink()
        write_atomically(path, make())
    return path.read_bytes()


def _unzipped(source: Path | io.BytesIO, unused: re.Pattern[str] = _UNUSED) -> dict[str, bytes]:
    with zipfile.ZipFile(source) as archive:
        names = (name for name in archive.namelist() if not name.endswith("/"))
        return {
            name: archive.read(name)
            for name in names
            # NumPy and IPython import from their own folders of this name.
            if not unused.search(name) or re.match("(numpy|IPython)/testing/(?!tests/)", name)
        }


def _compiled(parts: Parts, files: Files, home: str) -> dict[str, bytes]:
    """By the browser's own Python, since each version has its own bytecode."""
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in files.items():
            write_atomically(Path(scratch, name), content)
        run(_("Compiling"), str(shutil.which("node")), COMPILER, parts.pyodide, scratch, home)
        found = (path for path in Path(scratch).rglob("*") if path.is_file())
        return {path.relative_to(scratch).as_posix(): path.read_bytes() for path in found}


def _packed(files: Files) -> bytes:
    """Gzip of: the length of an index, the index of names and sizes, and the files in a row."""
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names]).encode()
    whole = b"".join([len(index).to_bytes(4, "big"), index, *(files[name] for name in names)])
    return gzip.compress(whole, mtime=0)
