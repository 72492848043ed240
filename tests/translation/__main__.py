"""Brings a language up to date: `python -m tests.translation de`.

It updates both catalogues, compiles the package's, makes the language's notebooks, and runs those
that have changed, with their English originals.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from babel import localedata
from babel.messages import Catalog
from babel.messages.pofile import write_po

from gamecore.core.language import ORIGINAL
from tests.translation.generator.notebooks import Translation
from tests.translation.sources import ROOT, catalogue, compiled, extracted, po_file


def update_package(language):
    path = po_file(language)
    new = Catalog(language, header_comment="", project="gamecore", fuzzy=False)
    messages = catalogue(language) if path.exists() else new
    messages.update(extracted(), update_creation_date=False)
    for message in messages:
        message.flags &= {"fuzzy"}
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, messages, width=0, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(messages))


def update_notebooks(language):
    """Returns whether all of them are up to date now."""
    translation = Translation(language)
    translation.save()
    is_run = True
    if names := translation.not_run():
        paths = [Path("notebooks", tree, name) for tree in ("", language) for name in names]
        refresh = [sys.executable, ".ci/refresh_notebooks.py", *paths]
        is_run = subprocess.run(refresh, cwd=ROOT).returncode == 0
    for entry in translation.catalogue.left_over():
        if entry.context:
            print(f"Dropped {entry.string!r}, since {entry.context} does not have its English.")
    for name, faults in translation.faults.items():
        print(f"{language}/{name} was not made.", *faults, sep="\n  ")
    if translation.faults:
        print(f"The catalogue is {translation.catalogue.path.relative_to(ROOT)}.")
    return is_run and not translation.faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.translation", description=__doc__)
    parser.add_argument("language", help="its code, such as de")
    language = parser.parse_args().language
    if language == ORIGINAL or language not in localedata.locale_identifiers():
        parser.error(f"{language} is not the code of a language to translate into.")
    update_package(language)
    sys.exit(0 if update_notebooks(language) else 1)
