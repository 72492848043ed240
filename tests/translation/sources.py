"""What there is to translate, and where its translations are."""

import io
import re
from functools import cache

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from gamecore.classroom.notebooks import SHIPPED
from gamecore.core.language import CATALOGUES, languages
from gamecore.hosts.course.handout import is_private

ROOT = SHIPPED.parent
TRANSLATIONS = languages()[1:]
NOTEBOOK_CATALOGUES = "tests/translation/catalogues"


def notebooks_in(folder):
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*.ipynb"))
    return sorted(name for name in names if not is_private(name))


def originals(root=ROOT):
    """The names of the English notebooks."""
    translated = {*TRANSLATIONS, *(path.stem for path in (root / NOTEBOOK_CATALOGUES).glob("*.po"))}
    names = notebooks_in(root / "notebooks")
    return [name for name in names if name.partition("/")[0] not in translated]


def po_file(language):
    return CATALOGUES / language / "LC_MESSAGES" / "gamecore.po"


@cache
def extracted():
    methods = [("**.py", "python"), ("**.html", "jinja2"), ("**.j2", "jinja2")]
    found = Catalog()
    options = {pattern: {"silent": "false"} for pattern, _method in methods}
    for name, _line, message, _comments, sense in extract_from_dir(
        ROOT / "gamecore", methods, options
    ):
        found.add(message, locations=[(name, None)], context=sense).flags.clear()
    return found


def catalogue(language):
    with po_file(language).open("rb") as file:
        return read_po(file, language)


def compiled(messages):
    write_mo(file := io.BytesIO(), messages)
    return file.getvalue()


def forms(message):
    """Each English form of a message with its translation."""
    if not message.pluralizable:
        return [(message.id, message.string)]
    return [(message.id[min(at, 1)], string) for at, string in enumerate(message.string)]


def glossary():
    """The rows of its first table: English terms, German ones, and words that are never used."""
    terms = (ROOT / "docs/development/glossary.md").read_text(encoding="utf-8").split("\n## ")[1]
    rows = [line.split("|")[1:-1] for line in terms.splitlines() if line.startswith("| ")][1:]
    return [[re.findall(r"[^ ,][^,]*[^ ,]", cell) for cell in row] for row in rows]
