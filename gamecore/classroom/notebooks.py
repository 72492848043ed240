"""Finds the lessons. One is any notebook in lessons/ that has a line `lesson = Lesson(number)`.

Checks lie among them, and skills in questions/. They are found in the same way.
"""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.errors import OptionError, shown
from gamecore.core.language import ORIGINAL, _, current, in_language, languages

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the notebooks inside the package; a checkout holds them beside it.
_INSTALLED = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"
SHIPPED = Path(os.environ.get("GAMECORE_NOTEBOOKS") or _INSTALLED)
"""The originals. A hub puts a copy without the keys in their place."""
RECORD_NAME = ".gamecore.json"
"""In a folder that the command has filled, so that a lesson which it lacks was taken out."""
LESSON, CHECK, SKILL = KINDS = "Lesson", "Check", "Skill"
FOLDERS = "lessons", "questions"
DECLARATION = re.compile(rf"(?m)^\w+ *= *({'|'.join(KINDS)})\(\s*(?:number *= *)?([0-9]+)")
_LAUNCHING = re.compile(r"^from gamecore\.ui\.lessons import .*\blesson\b", re.MULTILINE)
_LANGUAGE = re.compile(r"^use_language\(\W(\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Cell:
    number: int
    kind: str
    source: str
    tags: tuple[str, ...]

    @property
    def name(self) -> str:
        """Enough to find it by, also when it is folded."""
        first = self.source.strip().partition("\n")[0][:60]
        return _("cell {number}, which begins “{first}”", number=self.number, first=first)


@dataclass(frozen=True)
class Notebook:
    path: Path
    cells: tuple[Cell, ...]

    @classmethod
    def read(cls, path: Path) -> "Notebook":
        try:
            return _parsed(path, path.read_bytes())
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            raise LessonError(_("{name} cannot be read as a notebook.", name=path.name)) from None

    @cached_property
    def number(self) -> int | None:
        return int(found[2]) if (found := DECLARATION.search(self._code)) else None

    @cached_property
    def kind(self) -> str:
        return found[1] if (found := DECLARATION.search(self._code)) else ""

    @property
    def language(self) -> str:
        """The one that it sets, or else that of the tree that it lies in."""
        named = [*_LANGUAGE.findall(self._code), *self.path.parent.parts[-2:]]
        return next((each for each in named if each in languages()), ORIGINAL)

    @property
    def opens_all(self) -> bool:
        return bool(re.search(r"(?m)^\w+ *= *(Lesson|Check)\([^)]*open_all *= *True", self._code))

    @property
    def is_launcher(self) -> bool:
        """Whether it fetches its steps with `lesson(number)`, like the first release's lessons."""
        return not self.number and bool(_LAUNCHING.search(self._code))

    @property
    def _code(self) -> str:
        return "\n".join(cell.source for cell in self.cells if cell.kind == "code")

    @property
    def title(self) -> str:
        found = re.search(r"^# +(.+)", self.prose(), re.MULTILINE)
        return found[1] if found else self.path.stem

    def prose(self, tag: str = "") -> str:
        """Its Markdown, or that of the cells with this tag."""
        cells = (c for c in self.cells if c.kind == "markdown" and (not tag or tag in c.tags))
        return "\n\n".join(cell.source for cell in cells)


@lru_cache(maxsize=600)
def _parsed(path: Path, content: bytes) -> Notebook:
    return Notebook(path, cells_of(json.loads(content)))


def cells_of(notebook: Any) -> tuple[Cell, ...]:
    return tuple(
        Cell(at, cell["cell_type"], "".join(cell["source"]), (*cell["metadata"].get("tags", ()),))
        for at, cell in enumerate(notebook["cells"], 1)
    )


def folder_around(here: Path) -> Path | None:
    """The working folder of a notebook in `here`, which is at most one folder down in its tree."""
    tree = next((each for each in (here, here.parent) if (each / "lessons").is_dir()), None)
    is_translation = tree and tree.name in languages() and (tree.parent / "lessons").is_dir()
    return tree.parent if tree and is_translation else tree


_last_folder = Path()


def current_folder() -> Path:
    """If its disk has been pulled out, where it was."""
    global _last_folder
    with suppress(FileNotFoundError):
        _last_folder = Path.cwd()
    return _last_folder


def working_folder() -> Path:
    return folder_around(current_folder()) or SHIPPED


def lessons_in(tree: Path) -> dict[int, list[Notebook]]:
    """One language's, by number. Of several with one number, the first is the one that counts.

    Nothing is run, and no folder below lessons/ is entered: pupils' files may be there.
    """
    found: dict[int, list[Notebook]] = {}
    for path in sorted(
        notebooks_in(tree), key=lambda path: (not _is_ours(path), len(path.name), path)
    ):
        with suppress(LessonError):  # A stray file must not hide the lessons beside it.
            if number := (notebook := Notebook.read(path)).number:
                found.setdefault(number, []).append(notebook)
    return found


def notebooks_in(tree: Path) -> list[Path]:
    return [path for folder in FOLDERS for path in (tree / folder).glob("[!.]*.ipynb")]


def _is_ours(lesson: Path) -> bool:
    return (SHIPPED / lesson.parent.name / lesson.name).exists()


def taken_out(folder: Path) -> set[str]:
    """The file names of our lessons that the teacher has deleted, in whichever language."""
    if not (folder / RECORD_NAME).exists():
        return set()
    gone, ours = set(), notebooks_in(SHIPPED)
    for tree in (folder / in_language("", language) for language in languages()):
        lacking = [each for each in ours if not (tree / each.relative_to(SHIPPED)).exists()]
        # A tree that has none of them is a language which she has no use for.
        if lacking and len(lacking) < len(ours):
            renamed = lessons_in(tree)
            gone |= {each.name for each in lacking if Notebook.read(each).number not in renamed}
    return gone


def course(*folders: Path, kinds: Sequence[str] = (LESSON,)) -> dict[int, list[Notebook]]:
    """By number, the working folder's notebooks, or else the shipped one, in the page's language.

    A teacher's own lesson is offered in every language, whichever she wrote it in.
    """
    folders = folders or (*dict.fromkeys((working_folder(), SHIPPED)),)
    found: dict[int, list[Notebook]] = {}
    left_out = taken_out(folders[0])
    for language in dict.fromkeys((current(), *languages())):
        for folder in folders:
            for number, same in lessons_in(folder / in_language("", language)).items():
                if same[0].path.name not in left_out:
                    found.setdefault(number, same)
        left_out |= {each.path.name for same in found.values() for each in same}
    return {n: found[n] for n in sorted(found, key=place_of_number) if found[n][0].kind in kinds}


def place_of_number(number: int) -> tuple[int, int]:
    """Ours come in the order of the start page, and all others by their numbers."""
    return _start_page_order().get(number, len(_start_page_order())), number


@cache
def _start_page_order() -> dict[int, int]:
    with suppress(LessonError):
        links = Notebook.read(SHIPPED / "start_here.ipynb").prose()
        return {int(n): at for at, n in enumerate(re.findall("lessons/([0-9]+)_", links))}
    return {}


def find(number: int) -> Notebook:
    found = course(kinds=KINDS)
    if number not in found:
        listed = ", ".join(map(str, sorted(found)))
        raise OptionError(
            _("lesson must be one of {listed}, not {given}.", listed=listed, given=shown(number))
        )
    return found[number][0]


def titles(*folders: Path, kinds: Sequence[str] = KINDS) -> dict[int, str]:
    return {number: same[0].title for number, same in course(*folders, kinds=kinds).items()}


def title_of(number: int) -> str:
    return titles().get(number) or _("Lesson {number}", number=number)


def place_in(title: str) -> str:
    """What stands before a title's colon: a lesson's place on its path."""
    return title.partition(":")[0]


def namesakes(same: list[Notebook]) -> Iterator[str]:
    """What to tell the teacher of notebooks that say that they are one and the same lesson."""
    for other in same[1:]:
        yield _(
            "Both {one} and {other} say that they are lesson {number}. The class, the key and the "
            "sheets get {one}. To use {other} as well, give it a free number up to 99 in its line "
            "Lesson(…). To use it instead, delete {one}.",
            one=same[0].path.name,
            other=other.path.name,
            number=other.number,
        )


def link_to(lesson: Notebook, folder: Path) -> str:
    """From the start page in the page's language, which the lesson may not have."""
    start = folder / in_language("", current())
    return Path(os.path.relpath(lesson.path, start)).as_posix()


def guide_to(lesson: Notebook) -> Path | None:
    folders = (lesson.path.parent.parent / "teacher", SHIPPED / in_language("teacher", current()))
    guides = (
        path for folder in folders for path in sorted(folder.glob(f"guide_{lesson.number}_*"))
    )
    return next((path for path in guides if Notebook.read(path).prose("plan")), None)
