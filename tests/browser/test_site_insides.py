"""The site's pinned downloads still have the names that our files lean on. It opens no browser."""

import tarfile
import zipfile
from importlib.resources import files
from io import BytesIO

import pytest

from gamecore.hosts.site import downloads, lite
from tests.insides import IN_THE_SITES_DOWNLOADS, check_names

CODE = (".js", ".mjs", ".py", ".html")


def code_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if name.endswith(CODE)]
        return b"".join(name.encode() + archive.read(name) for name in names)


@pytest.fixture(scope="module")
def sources():
    parts = downloads.fetch()
    (app,) = files("jupyterlite_core").glob("jupyterlite-app-*.tgz")
    with tarfile.open(app) as packed:
        lab = [packed.extractfile(each).read() for each in packed if each.name.endswith(CODE)]
    inner = map(BytesIO, lite.kernel_wheels(parts).values())
    kernel = map(code_in, [parts.wheels["jupyterlite_pyodide_kernel"], *inner])
    return {
        "JupyterLite": b"".join([*lab, *kernel]),
        "Pyodide": b"".join(path.read_bytes() for path in parts.pyodide.glob("*.mjs")),
        "ipywidgets": code_in(parts.wheels["jupyterlab_widgets"]),
    }


@pytest.mark.parametrize(("file", "library"), IN_THE_SITES_DOWNLOADS)
def test_a_download_has_the_names_that_we_use(sources, file, library):
    check_names(file, library, IN_THE_SITES_DOWNLOADS[file, library], sources[library])
