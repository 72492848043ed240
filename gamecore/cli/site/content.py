"""What of the working folder goes on the site."""

import json
from pathlib import Path
from typing import Any

from gamecore.classroom.notebooks import Notebook
from gamecore.cli.audience import (
    CLASS_PAGES,
    PICTURES,
    START_PAGE,
    TEACHER_TAG,
    drop_cells,
    is_for_teacher,
    is_private,
    is_start_page,
    trim_for_pupils,
)
from gamecore.errors import GameError
from gamecore.language import _, current, in_language, languages, split_language

PUBLISHED_FOLDERS = ("", "play", "lessons", "python", "pictures", "teacher")
"""Nothing below these goes along: pupils' handed-in files may be there."""


def published(source: Path, keys: bool) -> dict[str, bytes]:
    """The notebooks and pictures that go along, by their names in the working folder."""

    def withheld(name: str) -> bool:
        return not keys and is_for_teacher(name) and split_language(name)[1] not in CLASS_PAGES

    if not (source / (start := in_language(START_PAGE, current()))).is_file():
        message = _("{folder} is no working folder: it has no {page}.")
        raise GameError(message.format(folder=source, page=start))
    files = {}
    folders = (
        source / in_language(inner, each) for each in languages() for inner in PUBLISHED_FOLDERS
    )
    for path in sorted(path for folder in folders for path in folder.glob("*")):
        name = path.relative_to(source).as_posix()
        if not path.is_file() or is_private(name) or withheld(name):
            continue
        if path.suffix == ".ipynb":
            Notebook.read(path)
            notebook = json.loads(path.read_text(encoding="utf-8-sig"))
            notebook["metadata"].pop("widgets", None)
            for cell in notebook["cells"]:
                _drop_live_outputs(cell)
            if not keys:
                trim_for_pupils(notebook, name, withheld)
            elif is_start_page(name):  # The site's front page has its own links for the teacher.
                drop_cells(notebook, TEACHER_TAG)
            files[name] = json.dumps(notebook, indent=1).encode()
        elif path.suffix.lower() in PICTURES:
            files[name] = path.read_bytes()
    return files


def _drop_live_outputs(cell: dict[str, Any]) -> None:
    """What a teacher's own run has saved would be a dead widget in the lab."""
    for output in cell.get("outputs", ()):
        output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
