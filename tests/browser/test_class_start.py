"""The app under a whole class, and what becomes of its kernels. No browser is needed."""

import asyncio
import http.client
import random
import re
import sys
from contextlib import closing, suppress
from urllib.parse import urlsplit

import psutil
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from gamecore.hosts.app import kernels
from tests.benchmarks.kernels import Kernel
from tests.browser.crowd import (
    FOR_A_CLASS,
    LESSON,
    Clock,
    app_command,
    connect,
    leave,
    load,
    load_together,
    new_class,
    to_its_end,
)
from tests.browser.harness import PATIENCE_MS
from tests.browser.installed import GAME, PAGES, Server, until, write_notebook

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Needs its limits and loopback.")

PAGES_BY_NAME = {
    "quick": "print('All is', 'well')",
    "endless": "open('running', 'a').write('x'); import time; time.sleep(3600)",
    "sub/where": "import os; print('Process', os.getpid(), 'in', os.getcwd())",
    "mistake": "1 / 0",
    "crash": "import os; os._exit(1)",
    "callback": (
        "from gamecore.ui.kit.panel import Panel\nPanel('Trial').guard(lambda: {}['no such key'])()"
    ),
}


@pytest.fixture
def folder(tmp_path):
    for name, code in PAGES_BY_NAME.items():
        cells = map(new_code_cell, ["print('First', 'cell')", code, "print('Last', 'cell')"])
        write_notebook(tmp_path / "work" / f"{name}.ipynb", *cells)
    links = " ".join(f"[{name}]({name}.ipynb)" for name in PAGES_BY_NAME)
    write_notebook(
        tmp_path / "work/practice.ipynb", new_markdown_cell(links)
    )  # To have them served.
    return tmp_path / "work"


@pytest.fixture
def start(folder, tmp_path):
    return lambda *more, **how: Server.running([*app_command(**how), folder, *more], tmp_path)


def begin_loading(app, page, until_it_says):
    """A request whose page has come as far as these words."""
    connection = http.client.HTTPConnection(urlsplit(app.url).netloc, timeout=90)
    connection.request("GET", PAGES + page, headers={"Authorization": f"token {app.token}"})
    read_on(response := connection.getresponse(), until_it_says)
    return connection, response


def read_on(response, until_it_says):
    seen = bytearray()

    def has_said_it():
        seen.extend(more := response.read1())
        assert more, seen[-500:]
        return until_it_says.encode() in seen

    until(has_said_it)


def test_thirty_loads_with_256_open_files_give_thirty_whole_pages(start):
    with start() as app:
        (lone,) = to_its_end(load_together(app, to_its_end(new_class(app, 1)), 0))
        visits = to_its_end(load_together(app, to_its_end(new_class(app, 30)), 5))
        assert lone.panels > 5
        assert [visit.panels for visit in visits] == [lone.panels] * 30
        assert len({visit.kernel for visit in visits}) == 30
        until(lambda: not app.kernels())
        assert app.complaints() == ""


def test_pages_wait_their_turn_and_a_reader_who_leaves_takes_their_kernel_along(start, folder):
    with start(setup="kernels.STARTING_AT_ONCE, kernels.LONGEST_TURN_SECONDS = 1, 3600") as app:
        assert "Play a game" in app.get(f"{PAGES}start_here.ipynb", app.token)[1]
        assert not app.kernels()
        first, _ = begin_loading(app, "endless.ipynb", "Getting ready")
        until((folder / "running").exists)
        second, _ = begin_loading(
            app, "endless.ipynb", "Your class is starting. You are number 2 in the queue."
        )
        third, page = begin_loading(
            app, "quick.ipynb", "Your class is starting. You are number 3 in the queue."
        )
        (kernel,) = app.kernels()
        second.close()
        read_on(page, "Your class is starting. You are number 2 in the queue.")
        first.close()
        with closing(third):
            assert b"All is well" in page.read()
        assert (kernel.is_running(), len(app.kernels())) == (False, 1)
        assert app.complaints() == ""


def test_a_page_that_never_finishes_holds_up_nobody(start):
    with start(setup="kernels.STARTING_AT_ONCE, kernels.LONGEST_TURN_SECONDS = 1, 1") as app:
        stuck, _ = begin_loading(app, "endless.ipynb", "Getting ready")
        with closing(stuck):
            assert "All is well" in app.get(f"{PAGES}quick.ipynb", app.token)[1]


def test_a_page_on_the_older_socket_protocol_does_not_hang_the_server(start):
    async def play(app):
        kernel = await Kernel.of_page(app, await load(app, GAME))
        return await asyncio.wait_for(kernel.act(random.Random(1)), PATIENCE_MS / 1000)

    with start() as app:
        assert to_its_end(play(app))
        assert app.get(f"{PAGES}start_here.ipynb", app.token)[0] == 200


def test_every_failure_is_on_the_page_and_in_the_log(start):
    with start() as app:
        page = app.get(f"{PAGES}crash.ipynb", app.token)[1]
        assert (
            "This page did not open. Reload it, and tell your teacher if it happens again." in page
        )
        assert "First cell" not in page
        assert "crash.ipynb did not open" in app.complaints()
        assert not app.kernels()

        page = app.get(f"{PAGES}mistake.ipynb", app.token)[1]
        assert "First cell" in page
        assert "has a mistake in cell 2" in page
        assert "Last cell" not in page
        assert "ZeroDivisionError" in app.complaints()

        app.get(f"{PAGES}callback.ipynb", app.token)
        until(lambda: "no such key" in app.complaints())


def test_a_page_whose_output_is_late_is_not_sent_with_a_panel_missing(start):
    impatient = (
        "from gamecore.hosts.app import server as app; usual = app.shared_settings();"
        "usual.VoilaExecutor.iopub_timeout = 0; app.shared_settings = lambda: usual"
    )
    with start(setup=impatient) as app:
        assert (
            "This page did not open. Reload it, and tell your teacher if it happens again."
            in app.get(PAGES + LESSON, app.token)[1]
        )
        assert "Timeout waiting for IOPub" in app.complaints()


def test_a_computer_that_allows_no_more_files_says_so_and_refuses_a_page_too_many(start):
    few = kernels.FILES_OF_SERVER + 2 * kernels.FILES_PER_PAGE

    async def overfill(app):
        first, _ = [await load(app, "quick.ipynb") for _ in range(2)]
        status, page = app.get(f"{PAGES}quick.ipynb", app.token)
        assert (status, "Too many pages are open" in page) == (503, True)
        await leave(first)
        await load(app, "quick.ipynb")

    with start(files=(few, few)) as app:
        until(lambda: "only 2 pages" in app.complaints())
        to_its_end(overfill(app))
        assert "A page was refused" in app.complaints()


def test_a_kernel_is_kept_from_its_last_connection_however_quiet_it_was(start, tmp_path):
    """Jupyter's own count would go by the real clock, on which each pause is long enough."""
    clock = Clock(tmp_path)

    def is_culled():
        clock.advance(1)
        return not app.kernels()

    async def drop_after_a_quiet_while(app):
        visit = await load(app, "quick.ipynb")
        clock.advance(kernels.NEVER_CAME_AFTER_SECONDS + 1)
        await asyncio.sleep(2)
        visit.socket.close()
        await asyncio.sleep(2)
        await connect(app, visit)
        assert len(app.kernels()) == 1
        visit.socket.close()

    with start(setup=f"{clock.setup}; kernels.ABANDONED_AFTER_SECONDS = 1") as app:
        to_its_end(drop_after_a_quiet_while(app))
        until(is_culled)


def test_a_spare_serves_one_page_as_it_is_now_and_a_dead_one_fails_none(start, folder):
    def process_of_a_page():
        page = app.get(f"{PAGES}sub/where.ipynb", app.token)[1]
        assert f"in {folder / 'sub'}" in page
        return int(re.search(r"Process (\d+)", page)[1]), page

    three_and_no_more = (
        "vars(spare_kernels).update(USUAL_CLASS=1, LULL_SECONDS=3600, LEAVE_FREE_BYTES=0);"
        # So that a page is the first to find one dead.
        "import asyncio; kernels.PageKernels.is_alive = lambda *_: asyncio.sleep(0, True)"
    )
    with start(*FOR_A_CLASS, setup=three_and_no_more) as app:
        until(lambda: len(app.kernels()) == 3)
        spares = {each.pid: each for each in app.kernels()}
        cells = map(new_code_cell, [PAGES_BY_NAME["sub/where"], "print('Just', 'edited')"])
        write_notebook(folder / "sub/where.ipynb", *cells)
        (first, page), (second, _) = process_of_a_page(), process_of_a_page()
        assert "Just edited" in page
        del spares[first], spares[second]
        (last,) = spares.values()
        last.kill()
        until(lambda: has_ended(last))
        assert process_of_a_page()[0] not in (first, second, last.pid)
        assert app.complaints().splitlines()[1:] == []


@pytest.mark.parametrize("end", [Server.press_ctrl_c, lambda app: app.process.kill()])
def test_spares_end_with_the_server(start, end):
    with start(*FOR_A_CLASS, setup="spare_kernels.LEAVE_FREE_BYTES = 0") as app:
        spares = until(app.kernels)
        end(app)
        until(lambda: all(map(has_ended, spares)))
        if end is Server.press_ctrl_c:
            assert app.complaints().splitlines()[1:] == []


def has_ended(process):
    """A server that is still waiting for a spare's imports collects its zombie at once."""
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE and process.num_threads() == 1
    return True
