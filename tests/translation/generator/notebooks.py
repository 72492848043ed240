"""Makes a language's notebooks from the English ones and its catalogue."""

import json
import tomllib
from collections import defaultdict
from contextlib import suppress

import nbformat

from gamecore.classroom.notebooks import Notebook
from gamecore.core.language import ORIGINAL
from tests.translation.generator import layout, markdown, python, ruff
from tests.translation.generator.catalogue import Catalogue, CellTranslator, places_around
from tests.translation.generator.source import Source, Untranslatable
from tests.translation.sources import NOTEBOOK_CATALOGUES, ROOT, notebooks_in, originals


def _read(path):
    """As it was written, and not yet run."""
    notebook = json.loads(path.read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    for key in ("kernelspec", "language_info", "widgets"):
        notebook["metadata"].pop(key, None)
    return notebook


def _code_cells(notebook):
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]


class Translation:
    """What the notebooks of a language should be. Nothing is written before `save`."""

    def __init__(self, language, root=ROOT):
        self.language, self.tree = language, root / "notebooks" / language
        self.catalogue = Catalogue(root / NOTEBOOK_CATALOGUES / f"{language}.po", language)
        self._code = tomllib.loads(
            (root / NOTEBOOK_CATALOGUES / "code.toml").read_text(encoding="utf-8")
        )
        self.faults = defaultdict(list)
        """By notebook: why it cannot be made."""
        names = originals(root)
        self.notebooks = self._laid_out({name: self._translated(name) for name in names})
        for name in sorted({*notebooks_in(self.tree)} - {*names}):
            self.faults[name].append(f"It has no English original. Delete {language}/{name}.")

    def _translated(self, name):
        notebook, missing = _read(self.tree.parent / name), {}
        for cell in notebook["cells"]:
            place = f"{name}#{cell['id']}"
            code = {text for each in places_around(place) for text in self._code.get(each, ())}
            translate = CellTranslator(self.catalogue, place, code)
            kind = python if cell["cell_type"] == "code" else markdown
            try:
                cell["source"] = kind.translated(cell["source"], translate)
            except Untranslatable as error:
                translate.refused.append(str(error))
            missing |= dict.fromkeys(translate.missing)
            for fault in translate.refused:
                self.faults[name].append(f"Cell {cell['id']}: {fault}")
        if missing:
            first = next(iter(missing))[:60]
            self.faults[name].append(f"Empty or fuzzy: {len(missing)}, from {first!r} on.")
        self._set_language(name, _code_cells(notebook))
        return notebook

    def _set_language(self, name, cells):
        english, own = (f'use_language("{each}")' for each in (ORIGINAL, self.language))
        if cells and english not in cells[0]["source"]:
            self.faults[name].append(f"Its first code cell must call {english}.")
        for cell in cells:
            cell["source"] = cell["source"].replace(english, own)

    def _laid_out(self, notebooks):
        """Those that have no fault, with their code as Ruff wants it."""
        notebooks = {name: each for name, each in notebooks.items() if name not in self.faults}
        for improved in (layout.with_values_apart, layout.filled):
            ruff.reformat(notebooks)
            for cell in (cell for each in notebooks.values() for cell in _code_cells(each)):
                cell["source"] = improved(cell["source"])
        for name, notebook in notebooks.items():
            self._keep_line_breaks(name, notebook)
        ruff.reformat(notebooks)
        for name, number, complaint in ruff.complaints(notebooks):
            cell = notebooks[name]["cells"][number - 1]
            self.faults[name].append(f"Cell {cell['id']}: Ruff says: {complaint}")
        return {name: each for name, each in notebooks.items() if name not in self.faults}

    def _keep_line_breaks(self, name, notebook):
        """Or a teacher who has edited her copy would be told that it lacks our corrections."""
        saved = _code_cells(_read(self.tree / name)) if (self.tree / name).exists() else []
        sources = {cell["id"]: cell["source"] for cell in saved}
        for cell in _code_cells(notebook):
            new = cell["source"]
            old = sources.get(cell["id"], new)
            with suppress(Untranslatable):  # One that was broken by hand is replaced.
                if old != new and Source(old).substance() == Source(new).substance():
                    cell["source"] = old

    def outdated(self):
        """The names of those that are saved otherwise, or not at all."""
        return [
            name
            for name, notebook in self.notebooks.items()
            if not (self.tree / name).exists() or _read(self.tree / name) != notebook
        ]

    def save(self):
        """What has changed is saved without outputs, so a run that fails is tried again."""
        self.catalogue.path.write_bytes(self.catalogue.updated())
        for name in (outdated := self.outdated()):
            self._write(name)
        # A guide shows its lesson's key.
        for number in filter(None, (Notebook.read(self.tree / name).number for name in outdated)):
            for name in self.notebooks:
                if name.startswith(f"teacher/guide_{number}_"):
                    self._write(name)

    def _write(self, name):
        (self.tree / name).parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(nbformat.from_dict(self.notebooks[name]), self.tree / name)

    def not_run(self):
        """The names of those that are saved without outputs. Running one names its kernel."""
        return [
            name
            for name in self.notebooks
            if "kernelspec" not in json.loads((self.tree / name).read_bytes())["metadata"]
        ]
