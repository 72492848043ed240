"""What pupils get: the course and what it links to, without the keys, and nothing else.

The app, the site, Binder's link for pupils, and the copy for a class or a hub all ask here.
"""

import json
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from babel import Locale

from gamecore.classroom.notebooks import (
    FOLDERS,
    KINDS,
    SHIPPED,
    SKILL,
    Cell,
    Notebook,
    cells_of,
    course,
    link_to,
    notebooks_in,
)
from gamecore.classroom.questions.tasks import LessonError
from gamecore.classroom.storage.folder import FOLDER as ANSWERS_FOLDER
from gamecore.core.language import _, in_language, languages, speaking, split_language
from gamecore.drawing.markup import tag
from gamecore.hosts.course.links import pictures_named, targets, without_links

START_PAGE = "start_here.ipynb"
PRACTICE_PAGE = "practice.ipynb"
TEACHER_FOLDER = "teacher"
TEACHERS_GUIDE = "teacher/overview.ipynb"
PROJECTOR_PAGE = "teacher/class_results.ipynb"
CLASS_PAGE = "teacher/class_progress.ipynb"
CLASS_PAGES = ("teacher/class_results.ipynb", CLASS_PAGE)
SHARED_WITH_PUPILS = ("teacher/real_data.ipynb",)
TEACHER_TAG = "teacher"
LAB_ONLY_TAG = "lab-only"
_SHOWS_A_KEY = re.compile(r"\b(answer_key|worksheet_key|lesson_plan|make_tests|Questions) *\(")
_SHOWS_THE_CLASS = re.compile(r"\bclass_(progress|results) *\(")


def is_private(name: str) -> bool:
    """Whether this path within the working folder is someone's answers, or hidden."""
    parts = PurePosixPath(name.casefold()).parts
    return any(part == ANSWERS_FOLDER or part.startswith((".", "__")) for part in parts)


def is_for_teacher(name: str) -> bool:
    # Windows and macOS open Teacher/ as teacher/.
    name = split_language(name.casefold())[1]
    return TEACHER_FOLDER in PurePosixPath(name).parts and name not in SHARED_WITH_PUPILS


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def is_start_page(name: str) -> bool:
    return split_language(name)[1] == START_PAGE


def translations(name: str, exists: Callable[[str], bool]) -> list[tuple[str, str, str]]:
    """This page in other languages: each one's code, its own name for itself, and a link."""
    own, page = split_language(name)
    return [
        (each, str(Locale(each).display_name), "../" * name.count("/") + quote(other))
        for each in languages()
        # A start page has these links in its text.
        if each != own and page != START_PAGE and exists(other := in_language(page, each))
    ]


def drop_cells(notebook: dict[str, Any], tag: str) -> None:
    notebook["cells"] = [
        cell for cell in notebook["cells"] if tag not in cell["metadata"].get("tags", ())
    ]


def shows_a_key(cell: Cell) -> bool:
    return "plan" in cell.tags or (cell.kind == "code" and bool(_SHOWS_A_KEY.search(cell.source)))


def is_key(notebook: Notebook, name: str) -> bool:
    """Wherever it lies, and whatever it is called. A lesson only loses the cell with a key."""
    if notebook.number or is_start_page(name):
        return False
    return any(
        shows_a_key(cell) or (cell.kind == "code" and _SHOWS_THE_CLASS.search(cell.source))
        for cell in notebook.cells
        if TEACHER_TAG not in cell.tags
    )


def lies_in_lessons(name: str) -> bool:
    return PurePosixPath(split_language(name)[1]).parent.as_posix() in FOLDERS


class Handout:
    """The files of a working folder that go out. `also` names further pages, in any language.

    It begins at the start page, practice and the lessons, and follows their links. With `keys` it
    also begins at the teacher's pages.
    """

    def __init__(self, folder: Path, *, keys: bool = False, also: Sequence[str] = ()) -> None:
        self.folder, self._keys, self._also = folder, keys, also
        self.names: set[str] = set()
        self.notes: list[str] = []
        """For the teacher: what she may expect to go out, and why it does not."""
        self._lessons: dict[str, list[Notebook]] = {}
        for language in languages():
            with speaking(language):
                self._lessons[language] = [same[0] for same in course(folder, kinds=KINDS).values()]
        self._counting = {each.path for found in self._lessons.values() for each in found}
        for name in self._beginnings():
            self._take(name, name)
        trees = (folder / in_language("", language) for language in languages())
        for path in (path for tree in trees for path in notebooks_in(tree)):
            if lies_in_lessons(name := self._name_of(path)) and name not in self.names:
                self._explain_absence(name)
        self.notes = [*dict.fromkeys(self.notes)]

    def content(self, name: str) -> bytes:
        content = (self.folder / name).read_bytes()
        if not is_notebook(name):
            return content
        self.trim(notebook := json.loads(content), name)
        return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode()

    def trim(self, notebook: dict[str, Any], name: str) -> None:
        """Take out the teacher's cells, what her own run has left, and links that lead nowhere."""
        cells = cells_of(notebook)
        hides_outputs = not self._keys and Notebook(Path(name), cells).number
        pairs = zip(notebook["cells"], cells, strict=True)
        notebook["cells"] = [saved for saved, cell in pairs if self.shows(cell)]
        notebook["metadata"].pop("widgets", None)
        for cell in notebook["cells"]:
            if cell["cell_type"] == "markdown":
                text = "".join(cell["source"])
                cell["source"] = without_links(text, name, lambda to: to not in self.names)
            elif cell["cell_type"] == "code" and hides_outputs:  # A lesson's hold its answers.
                cell.update(outputs=[], execution_count=None)
            for output in cell.get("outputs", ()):
                output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
        if is_start_page(name):
            self._link_her_lessons(notebook["cells"], name)

    def _link_her_lessons(self, cells: list[Any], name: str) -> None:
        """The app and the site have no list of files."""
        texts = [cell for cell in cells if cell["cell_type"] == "markdown"]
        linked = {split_language(to)[1] for cell in texts for to in targets(cell["source"], name)}
        with speaking(language := split_language(name)[0]):
            links = [
                tag("li", tag("a", each.title, href=quote(link_to(each, self.folder))))
                for each in self._lessons[language]
                if each.kind != SKILL
                and f"lessons/{each.path.name}" not in linked
                and self._name_of(each.path) in self.names
            ]
            if links:
                text = "## {}\n\n{}".format(_("From your teacher"), tag("ul", links))
                cell = {"cell_type": "markdown", "id": "her-lessons", "metadata": {}}
                cells.insert(1, {**cell, "source": text})

    def _beginnings(self) -> Iterator[str]:
        yield from map(self._name_of, sorted(self._counting))
        for language in languages():
            tree = self.folder / in_language("", language)
            pages = [tree / page for page in (START_PAGE, PRACTICE_PAGE, *self._also)]
            pages += sorted((tree / TEACHER_FOLDER).glob("[!.]*.ipynb")) if self._keys else []
            yield from map(self._name_of, filter(Path.is_file, pages))

    def _take(self, name: str, page: str) -> None:
        if name in self.names:
            return
        if why := self._why_not(name):
            if not (SHIPPED / name).is_file() or name == page:  # She knows about our own.
                self.notes.append(why.format(name=name, page=page))
            return
        if is_notebook(name):
            notebook = Notebook.read(self.folder / name)
            if notebook.number and lies_in_lessons(name) and notebook.path not in self._counting:
                return
            self.names.add(name)
            for cell in filter(self.shows, notebook.cells):
                find = pictures_named if cell.kind == "code" else targets
                for target in filter(None, find(cell.source, name)):
                    self._take(target, name)
        self.names.add(name)

    def _explain_absence(self, name: str) -> None:
        """She takes a notebook in lessons/ for a lesson, so a broken one must not just be gone."""
        if not (why := self._why_not(name)) and not Notebook.read(self.folder / name).number:
            why = _("{name} has no line Lesson(…), so pupils get it only through a link.")
        self.notes += [why.format(name=name, page=name)] if why else []

    def _why_not(self, name: str) -> str:
        path = self.folder / name
        if name.startswith(("../", "/")) or not os.path.isfile(path):
            return _("{page} links to {name}, which is no file in the working folder.")
        true_name = name
        with suppress(ValueError):  # A shortcut must not lead round the rule.
            true_name = path.resolve().relative_to(self.folder.resolve()).as_posix()
        allowed = self._keys or split_language(name)[1] in self._also
        for each in (name, true_name):
            if is_private(each) or (is_for_teacher(each) and not allowed):
                return _("{page} links to {name}. Pupils get nothing from that folder.")
        try:
            notebook = Notebook.read(path) if is_notebook(name) else None
        except LessonError:
            return _("{name} cannot be read as a notebook.")
        if notebook and is_key(notebook, name) and not allowed:
            return _("{name} holds a key or the class’s work, so pupils do not get it.")
        if notebook and notebook.is_launcher and not is_start_page(name):
            return _("{name} calls lesson(…), which no longer exists, so pupils do not get it.")
        return ""

    def shows(self, cell: Cell) -> bool:
        return self._keys or not (TEACHER_TAG in cell.tags or shows_a_key(cell))

    def _name_of(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()
