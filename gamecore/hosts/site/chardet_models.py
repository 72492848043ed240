"""Insides of chardet: its models without the 0.5 MB that we never ask for."""

import tempfile
from pathlib import Path

from chardet.models._format import read_models, write_model_artifacts

from gamecore.classroom.files.decoding import ENCODINGS_BY_STATISTICS


def fewer_models(models: bytes) -> dict[str, bytes]:
    """The files that take the place of the wheel's own, given its models.bin."""
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "models.bin")).write_bytes(models)
        every = read_models(path)
        ours = {name: every[name] for name in every if name.endswith(ENCODINGS_BY_STATISTICS)}
        # idf.bin stays as it is, so that each encoding scores as it does outside the browser.
        names = write_model_artifacts(ours, path).keys() - {"idf.bin"}
        return {f"chardet/models/{name}": Path(scratch, name).read_bytes() for name in names}
