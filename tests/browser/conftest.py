import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock

from tests.browser.harness import (
    LAPTOP,
    PATIENCE_MS,
    TABLET,
    Lab,
    Notebook,
    chromium,
    find_chromium,
)
from tests.browser.static import Site

LONGEST_FIRST = [
    *("site_mishaps", "live_class", "site", "other_browsers", "german", "faults", "ways_in"),
    *("site_pupils", "class_start", "access", "lessons", "school_year", "games", "old_safari"),
]
"""So that neither worker is left with a long file at the end."""


def pytest_configure(config):
    config.option.loadscopereorder = False  # xdist would begin with the file that has most tests.


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Other folders come first: Playwright keeps an event loop running, which stalls timers."""

    def place(item):
        name = item.path.stem.removeprefix("test_")
        if item.path.parent != Path(__file__).parent:
            return -1
        return LONGEST_FIRST.index(name) if name in LONGEST_FIRST else len(LONGEST_FIRST)

    items.sort(key=place)


@pytest.fixture(scope="session")
def needs_chromium():
    if not find_chromium():
        reason = "No Chromium found: install it, or set CHROMIUM to its path."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def browser(needs_chromium):
    with chromium(lean=True) as browser:
        yield browser


@pytest.fixture(scope="module")
def class_tablet(browser):
    """Its cache holds the app's scripts, which cost as much as the rest of a page."""
    with browser.new_context(**TABLET | {"device_scale_factor": 1}) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context


@pytest.fixture
def tablet(class_tablet):
    """A page in the hands of a new pupil."""
    class_tablet.clear_cookies()
    with class_tablet.new_page() as page:
        yield page
        page.evaluate("() => location.host && localStorage.clear()")


@pytest.fixture(scope="session")
def lab(needs_chromium):
    with Lab.running(forking=True) as lab:
        yield lab


@pytest.fixture(scope="session")
def spare_windows(browser):
    """Windows whose test is over, by kind. Loading JupyterLab takes longer than most tests."""
    return {}


@pytest.fixture
def open_notebook(browser, lab, spare_windows):
    """Opens a path under notebooks/. The test fails if an error is on the page at its end.

    A test that changes the window itself, say by a script, passes `prepare` and gets its own.
    """
    opened = []

    def open_one(path, screen=LAPTOP, prepare=None):
        kind = None if prepare else str(screen | {"viewport": None})
        notebook = spare_windows.pop(kind, None)
        if notebook:
            notebook.page.set_viewport_size(screen["viewport"])
            notebook.open(path)
        opened.append((kind, notebook or Notebook(browser, lab, path, screen, prepare)))
        return opened[-1][1]

    yield open_one
    errors = [error for _, notebook in opened for error in notebook.errors()]
    for kind, notebook in opened:
        if kind and spare_windows.setdefault(kind, notebook) is notebook:
            notebook.discard_documents()
        else:
            notebook.close()
    lab.stop_kernels()
    shutil.rmtree(lab.folder / "lessons/my_answers", ignore_errors=True)
    assert errors == []


@pytest.fixture(scope="session")
def web_root(tmp_path_factory, worker_id):
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Node.js found.")
    own = tmp_path_factory.getbasetemp()
    return (own if worker_id == "master" else own.parent) / "web"  # One build for all workers.


@pytest.fixture(scope="session")
def whole_site(web_root):
    """The shipped course as a static site, under a sub-path of a plain file server."""
    with Site.serving(web_root) as site:
        with FileLock(web_root.with_suffix(".lock")):
            if not site.folder.exists():
                site.build()
        yield site


@pytest.fixture(scope="session")
def site(whole_site, web_root):
    """Without the worker that copies the whole site for use offline, in every new browser."""
    with Site.serving(web_root) as site:
        site.withheld = ("/offline.js",)
        yield site
