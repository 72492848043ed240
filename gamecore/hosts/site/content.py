"""What of the working folder goes on the site, and whether it will work there."""

import ast
import base64
import json
import mimetypes
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any
from urllib.parse import quote

from gamecore.classroom.notebooks import Cell, Notebook
from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.language import _, split_language
from gamecore.hosts.atomic_write import write_atomically
from gamecore.hosts.course.editions import digest
from gamecore.hosts.course.handout import (
    CLASS_PAGES,
    LAB_ONLY_TAG,
    TEACHER_TAG,
    Handout,
    drop_cells,
    is_notebook,
    is_start_page,
)
from gamecore.hosts.course.links import is_picture
from gamecore.hosts.course.reports import her_files
from gamecore.hosts.site.downloads import PINS


def handout_for_site(source: Path, keys: bool) -> Handout:
    """The class's pages go along, since they show only what is entered in that browser."""
    return Handout(source, keys=keys, also=CLASS_PAGES)


def published(handout: Handout) -> dict[str, bytes]:
    """By their names in the working folder. A notebook of hers that would fail there is refused."""
    files = {name: handout.content(name) for name in sorted(handout.names)}
    # Among the pictures alone, for the site's Python has none of her other files.
    with tempfile.TemporaryDirectory() as scratch:
        for name in filter(is_picture, files):
            write_atomically(Path(scratch, name), files[name])
        for name in filter(_is_page, her_files(handout)):
            cells = [
                cell for cell in Notebook.read(handout.folder / name).cells if _runs(cell, handout)
            ]
            (place := Path(scratch, name).parent).mkdir(parents=True, exist_ok=True)
            with chdir(place):
                _check(name, cells)
    for name in [*filter(is_notebook, files)]:
        notebook = json.loads(files[name])
        if is_start_page(name):  # The site's front page has its own links for the teacher.
            drop_cells(notebook, TEACHER_TAG)
        for cell in notebook["cells"]:
            files |= _pasted_pictures(cell, name)
        files[name] = json.dumps(notebook, indent=1).encode()
    return files


def _is_page(name: str) -> bool:
    """The Python notebooks open in the lab, and an exercise may have a mistake on purpose."""
    return is_notebook(name) and not split_language(name)[1].startswith("python/")


def _runs(cell: Cell, handout: Handout) -> bool:
    return cell.kind == "code" and LAB_ONLY_TAG not in cell.tags and handout.shows(cell)


def _pasted_pictures(cell: dict[str, Any], page: str) -> dict[str, bytes]:
    """Each becomes a file, to which the cell then links."""
    pictures = {}
    for label, kinds in cell.pop("attachments", {}).items():
        kind, encoded = next(iter(kinds.items()))
        picture = base64.b64decode("".join(encoded))
        name = f"pictures/pasted-{digest(picture)[:12]}{mimetypes.guess_extension(kind) or ''}"
        for written in (label, quote(label)):
            if f"attachment:{written}" in (text := "".join(cell["source"])):
                cell["source"] = text.replace(
                    f"attachment:{written}", "../" * page.count("/") + name
                )
                pictures[name] = picture
    return pictures


def _check(name: str, cells: list[Cell]) -> None:
    # Both are slow to import, and only a folder with edits needs them.
    from IPython.core.inputtransformer2 import TransformerManager

    from gamecore.ui.lessons.loader import mistake_in, read

    if (notebook := Notebook(Path(name), tuple(cells))).number:
        read(notebook)
    wheels = [wheel for _pin, wheel, _digest in PINS]
    as_python = TransformerManager().transform_cell  # type: ignore[no-untyped-call]
    for cell in cells:
        where = f"{name}, {cell.name}"
        try:
            tree = ast.parse(as_python(cell.source))
        except SyntaxError as error:
            raise mistake_in(where, error) from None
        for module in _imported(tree):
            if module.lower() not in {*sys.stdlib_module_names, *wheels, "gamecore"}:
                message = _("The site’s Python has no {module}. It is imported in {where}.")
                raise LessonError(message.format(module=module, where=where))


def _imported(tree: ast.AST) -> list[str]:
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names += [getattr(node, "module", None) or alias.name for alias in node.names]
    return [name.partition(".")[0] for name in names]
