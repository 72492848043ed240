"""The working folder: our notebooks are copied into it, and nobody's edits are overwritten."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from gamecore.classroom.notebooks import RECORD_NAME, Notebook, cells_of
from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.errors import GameError
from gamecore.core.language import _, current, in_language
from gamecore.hosts.atomic_write import write_atomically
from gamecore.hosts.course.editions import Editions, cells_digest, digest
from gamecore.hosts.course.handout import (
    START_PAGE,
    Handout,
    is_for_teacher,
    is_key,
    is_notebook,
    is_private,
    lies_in_lessons,
    shows_a_key,
)

REPLACED = "replaced"
"""The folder for her versions of files that ours have replaced."""


@dataclass
class Copy:
    """What one run did. `outdated` files were edited, and we have a version that they lack."""

    for_pupils: bool
    guessed: bool = False
    """Whether only the folder's content said that it is for pupils."""
    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)
    deleted: list[str] = field(default_factory=list)
    """By her, so they stay out."""
    set_aside: list[Path] = field(default_factory=list)
    handout: Handout | None = None
    """What of the originals went out, if the copy is for pupils."""
    launchers: list[str] = field(default_factory=list)
    """Edited lessons of the first release. They cannot run, so they are among those set aside."""


def copy_notebooks(
    originals: Path,
    folder: Path,
    *,
    for_pupils: bool = False,
    from_teacher: bool = False,
    restore: Sequence[str] = (),
) -> Copy:
    """Add what is new, and replace only files in which nobody has written.

    With `from_teacher` the originals are her working folder. `restore` names files to put back.
    """
    if not (from_teacher or (originals / START_PAGE).is_file()):
        message = _("This installation has no notebooks in {folder}. Install gamecore again.")
        raise GameError(message.format(folder=originals))
    try:
        if folder.exists() and not folder.is_dir():
            raise GameError(_("{folder} is a file. Name a folder, new or old.", folder=folder))
        if folder.resolve() == originals.resolve() and not for_pupils:
            return Copy(for_pupils)
        if folder.resolve().is_relative_to(originals.resolve()):
            message = _("{folder} is among the original notebooks. Name a folder outside them.")
            raise GameError(message.format(folder=folder))
        if for_pupils and _holds_keys(folder):
            message = _(
                "{folder} already holds the teacher's pages. Name a new folder for the pupils."
            )
            raise GameError(message.format(folder=folder))
        return _update(originals, folder, for_pupils, from_teacher, restore)
    except OSError as error:
        message = _("Cannot copy the notebooks to {folder}: {reason}. Name another folder.")
        raise GameError(message.format(folder=folder, reason=error.strerror or error)) from error


def _update(
    originals: Path, folder: Path, for_pupils: bool, from_teacher: bool, restore: Sequence[str]
) -> Copy:
    editions, on_a_hub = Editions.of(folder), Editions.of(originals).pupils
    copy = Copy(for_pupils or editions.pupils or on_a_hub)
    if editions.from_teacher and not from_teacher:
        if restore:
            message = _("{folder} came from your teacher. Ask for a new copy of the file.")
            raise GameError(message.format(folder=folder))
        return copy  # Our originals would undo her edits. Her next copy brings our corrections.
    if not (folder / RECORD_NAME).exists():
        copy.guessed = not copy.for_pupils and _looks_handed_out(originals, folder)
        copy.for_pupils |= copy.guessed
    editions.pupils = copy.for_pupils
    editions.from_teacher |= from_teacher
    copy.handout = Handout(originals) if copy.for_pupils else None
    contents = _contents(originals, copy.handout)
    if unknown := [name for name in restore if name not in contents]:
        message = _("There is no {name} to restore. Name it as in play/high_noon.ipynb.")
        raise GameError(message.format(name=unknown[0]))
    editions.save(folder)  # First too, or a copy that broke off would look handed out.
    # An emptied folder begins afresh. A pupil's own deletion on a hub is most likely a slip.
    afresh = on_a_hub or not any(os.path.lexists(folder / name) for name in contents)
    wanted = {*restore, in_language(START_PAGE, current()), *(contents if afresh else ())}
    try:
        for name, content in contents.items():
            path = folder / name
            is_launcher = lies_in_lessons(name) and _is_launcher(path)
            if (is_launcher or name in restore) and _is_edited(path, name, content, editions):
                copy.set_aside.append(_set_aside(folder, name))
                copy.launchers += [name] if is_launcher else []
                wanted.add(name)
            if os.path.lexists(path):
                _refresh(path, name, content, editions, copy)
            elif name in editions.sha256 and name not in wanted:
                copy.deleted.append(name)
            else:
                write_atomically(path, content)
                editions.give(name, content)
                copy.added.append(name)
        for name in editions.sha256.keys() - contents.keys() if copy.for_pupils else ():
            _withdraw(folder, name, editions)
    finally:
        editions.save(folder)
    return copy


def _is_launcher(path: Path) -> bool:
    with suppress(LessonError):
        return Notebook.read(path).is_launcher
    return False


def _is_edited(path: Path, name: str, ours: bytes, editions: Editions) -> bool:
    # A link is the user's own arrangement, wherever it points.
    if path.is_symlink() or not path.is_file():
        return os.path.lexists(path)
    found = path.read_bytes()
    return cells_digest(found) != cells_digest(ours) and not editions.is_unchanged(name, found)


def _refresh(path: Path, name: str, ours: bytes, editions: Editions, copy: Copy) -> None:
    if _is_edited(path, name, ours, editions):
        if editions.cells.get(name) != cells_digest(ours):
            copy.outdated.append(name)
        return
    found, given = path.read_bytes(), editions.sha256.get(name)
    if found != ours and (given != digest(ours) or cells_digest(found) != cells_digest(ours)):
        has_run_it = is_notebook(name) and given and digest(found) != given
        write_atomically(path, _without_keys_shown(ours) if has_run_it else ours)
        copy.refreshed.append(name)
    editions.give(name, ours)


def _without_keys_shown(content: bytes) -> bytes:
    """The key that she saved may be that of her own edit, and ours must not pass for it."""
    notebook = json.loads(content)
    for saved, cell in zip(notebook["cells"], cells_of(notebook), strict=True):
        if cell.kind == "code" and shows_a_key(cell):
            saved.update(outputs=[], execution_count=None)
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode()


def _set_aside(folder: Path, name: str) -> Path:
    first = folder / REPLACED / name
    places = (first.with_stem(f"{first.stem}-{number}") for number in count(1))
    place = next(each for each in places if not os.path.lexists(each))
    place.parent.mkdir(parents=True, exist_ok=True)
    return (folder / name).rename(place)


def _withdraw(folder: Path, name: str, editions: Editions) -> None:
    """What has left the course leaves the pupils' folder, unless one of them has written in it."""
    path = folder / name
    if path.is_file() and folder.resolve() in path.resolve().parents:
        if not editions.is_unchanged(name, path.read_bytes()):
            return
        path.unlink()
    del editions.sha256[name]
    editions.cells.pop(name, None)


def _looks_handed_out(originals: Path, folder: Path) -> bool:
    """A zip or a shared drive drops the hidden record, and the keys must not follow the folder."""
    ours = (path.relative_to(originals).as_posix() for path in originals.rglob("*.ipynb"))
    there = [name for name in ours if os.path.lexists(folder / name)]
    return bool(there) and not any(map(is_for_teacher, there))


def _contents(originals: Path, handout: Handout | None) -> dict[str, bytes]:
    if handout:
        return {name: handout.content(name) for name in sorted(handout.names)}
    names = (path.relative_to(originals).as_posix() for path in sorted(originals.rglob("*")))
    files = (name for name in names if (originals / name).is_file() and not is_private(name))
    return {name: (originals / name).read_bytes() for name in files}


def _holds_keys(folder: Path) -> bool:
    handed_out = Editions.of(folder).pupils  # Then a pupil's own notebook must not bar the way.
    for path in folder.rglob("*.ipynb"):
        # JupyterLab keeps a checkpoint of each notebook, and the checkpoint of a key is a key.
        name = path.relative_to(folder).as_posix().replace(".ipynb_checkpoints/", "")
        if is_for_teacher(name.replace("-checkpoint.", ".")):
            return True
        with suppress(LessonError):
            if not handed_out and is_key(Notebook.read(path), name):
                return True
    return False
