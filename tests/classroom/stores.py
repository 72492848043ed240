"""The releases' stores, and faults of the disk that also stop a test that runs as root."""

import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from gamecore.classroom.storage import folder

FIXTURES = Path(__file__).with_name("fixtures")
needs_processes = pytest.mark.skipif(
    sys.platform in ("emscripten", "win32"), reason="It forks, or needs the system's limits."
)


def about(name):
    """Who is who in a fixture, and the times of its files, which Git does not keep."""
    path = FIXTURES / f"{name}.json"
    return json.loads(path.read_text()) if path.exists() else {"times": {}}


def lay_out(name, place):
    shutil.copytree(FIXTURES / name, place, dirs_exist_ok=True)
    for path, changed in about(name)["times"].items():
        os.utime(place / path, (changed, changed))
    return place


def contents(place):
    found = (path for path in sorted(place.rglob("*")) if path.is_file())
    return {path.relative_to(place).as_posix(): path.read_bytes() for path in found}


@contextmanager
def full_disk(most_bytes=0):
    """The system refuses to write beyond this point of any file, the journal included."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def missing_disk(place):
    away = place.rename(place.with_name("away"))
    try:
        yield
        assert not place.exists()
    finally:
        away.rename(place)


@contextmanager
def held_lock(place):
    """As by another program. Nobody waits for it, so that tests are quick."""
    connect = sqlite3.connect
    with closing(connect(place / folder.FILE)) as other, pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k | {"timeout": 0}))
        other.execute("BEGIN EXCLUSIVE")
        yield


DAMAGE = {
    "deleted": Path.unlink,
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "overwritten": lambda path: path.write_bytes(b"Dear parents, " * 900),
    "zeroed": lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(99 * 4096, b"\0")),
}
