import os

import pytest

from tests.browser.harness import LAPTOP, Lab, Notebook, chromium, find_chromium


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        reason = "No Chromium found: install it, or set CHROMIUM to its path."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(browser):
    with Lab.running() as lab:
        yield lab


@pytest.fixture
def open_notebook(browser, lab):
    """Opens a path under notebooks/. The test fails if an error is on the page at its end."""
    opened = []

    def open_one(path, screen=LAPTOP, prepare=None):
        opened.append(Notebook(browser, lab, path, screen, prepare))
        return opened[-1]

    yield open_one
    errors = [error for notebook in opened for error in notebook.errors()]
    for notebook in opened:
        notebook.close()
    lab.stop_kernels()
    assert errors == []
