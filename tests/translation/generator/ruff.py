"""Ruff, with the project's settings, on notebooks that are not saved yet."""

import json
import subprocess
import tomllib
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ruff import find_ruff_bin

from tests.translation.sources import ROOT

_SETTINGS = ROOT / "pyproject.toml"
WIDTH = tomllib.loads(_SETTINGS.read_text(encoding="utf-8"))["tool"]["ruff"]["line-length"]


@contextmanager
def _saved(notebooks):
    with TemporaryDirectory() as folder:
        for name, notebook in notebooks.items():
            (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(notebook), encoding="utf-8")
        yield Path(folder)


def _run(folder, *arguments):
    command = [find_ruff_bin(), *arguments, "-q", "--no-cache", "--config", _SETTINGS]
    return subprocess.check_output(command, cwd=folder, encoding="utf-8")


def reformat(notebooks):
    """Changes the sources of their cells."""
    with _saved(notebooks) as folder:
        _run(folder, "format")
        for name, notebook in notebooks.items():
            formatted = json.loads((folder / name).read_bytes())["cells"]
            for cell, new in zip(notebook["cells"], formatted, strict=True):
                cell["source"] = "".join(new["source"])


def complaints(notebooks):
    """Each with the name of its notebook, and the number of its cell."""
    with _saved(notebooks) as folder:
        found = json.loads(_run(folder, "check", "--exit-zero", "--output-format=json"))
        names = {(folder / name).resolve(): name for name in notebooks}
        return [
            (names[Path(each["filename"]).resolve()], each["cell"], each["message"])
            for each in found
        ]
