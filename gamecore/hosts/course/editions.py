"""Which edition of each file a working folder was given, so that an edit can be told from a run."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from gamecore.classroom.notebooks import RECORD_NAME
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.hosts.atomic_write import write_atomically

VERSION = 2


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@lru_cache(maxsize=600)  # A start asks for each file several times.
def cells_digest(content: bytes) -> str:
    """Of what a person writes in a notebook, and not of what running and saving it changes."""
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        written = [
            (cell["cell_type"], source, cell["metadata"].get("tags") or [], cell.get("attachments"))
            for cell in json.loads(content)["cells"]
            # Shift+Enter in the last cell adds an empty one.
            if (source := "".join(cell["source"]).replace("\r\n", "\n").rstrip())
        ]
        content = json.dumps([[part or None for part in cell] for cell in written]).encode()
    return digest(content)[:16]


@cache
def released() -> dict[str, dict[str, str]]:
    """Of the releases whose record had no cells: by name and by the file's digest, the cells'."""
    return dict(json.loads(Path(__file__).with_name("released_cells.json").read_bytes()))


@dataclass
class Editions:
    """The folder's record. docs/development/formats.md describes it."""

    pupils: bool = False
    from_teacher: bool = False
    sha256: dict[str, str] = field(default_factory=dict)
    cells: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, folder: Path) -> "Editions":
        if not (path := folder / RECORD_NAME).exists():
            return cls()
        with suppress(ValueError, KeyError, TypeError):
            match json.loads(path.read_bytes()):
                case {"version": 1, "pupils": bool(pupils), "sha256": dict(files)}:
                    known = {name: released().get(name, {}) for name in files}
                    cells = {name: known[name].get(files[name][:16], "") for name in files}
                    return cls(pupils, False, files, cells)
                case {"version": 2, "sha256": dict(files), "cells": dict(cells)} as saved:
                    return cls(saved["pupils"] is True, saved["from_teacher"] is True, files, cells)
        message = _(
            "{record} is damaged, or was written by a newer gamecore. Delete that one file or "
            "name another folder."
        )
        raise GameError(message.format(record=path))

    def save(self, folder: Path) -> None:
        record = json.dumps({"version": VERSION, **asdict(self)}, indent=1)
        write_atomically(folder / RECORD_NAME, record.encode())

    def give(self, name: str, content: bytes) -> None:
        self.sha256[name], self.cells[name] = digest(content), cells_digest(content)

    def is_unchanged(self, name: str, content: bytes) -> bool:
        """Whether nobody has written in this file since it came from us."""
        ours = self.cells.get(name), *released().get(name, {}).values()
        return digest(content) == self.sha256.get(name) or cells_digest(content) in ours
