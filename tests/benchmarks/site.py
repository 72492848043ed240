"""The static site, beside an untuned JupyterLite build of the same notebooks and beside the app."""

import hashlib
import json
import shutil
import statistics
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from gamecore.classroom.notebooks import SHIPPED
from gamecore.hosts.site import build, downloads, lite, packs
from tests.benchmarks.harness import Row
from tests.benchmarks.latency import STOPWATCH, moves
from tests.browser.harness import LAPTOP, PATIENCE_MS, chromium
from tests.browser.installed import Server, build_wheel, copy_project, until
from tests.browser.static import Site
from tests.browser.test_site import IS_CACHED

GAME, VISITS = "play/run_for_it", 3
RUN_ALL = """const waiting = setInterval(() => {
    const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
    if (kernel?.status !== "idle") return;
    clearInterval(waiting);
    jupyterapp.commands.execute("notebook:run-all-cells");
}, 20);"""
LONG_TASKS = """window.longest = 0;
new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
}).observe({ type: "longtask" });"""


def build_untuned(folder, scratch):
    """JupyterLite's own notebook page, and the wheels as they are published."""
    parts = downloads.fetch()
    lite.build_lite(
        parts,
        build.published(build.handout_for_site(SHIPPED, keys=False)),
        folder,
        "notebooks",
        "tree",
    )
    home = shutil.copytree(parts.pyodide, folder / "static/pyodide")
    wheels = [path for name, path in parts.wheels.items() if name not in packs.ONLY_SCRIPTS]
    for path in (*wheels, build_wheel(copy_project(scratch))):
        shutil.copy(path, home)
    for name, content in lite.kernel_wheels(parts).items():
        (home / name).write_bytes(content)
    with zipfile.ZipFile(home / "pillow-0-py3-none-any.whl", "w") as placeholder:
        placeholder.writestr("PIL/Image.py", "")
        placeholder.writestr("pillow-0.dist-info/METADATA", "Name: pillow\nVersion: 0\n")
    lock = json.loads((home / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    for path in home.glob("*.whl"):
        name, version, *_ = path.name.lower().split("-")
        lock["packages"][name := name.replace("_", "-")] = {
            "name": name,
            "version": version,
            "file_name": path.name,
            "install_dir": "site",
            "sha256": hashlib.sha256(path.read_bytes()).hexdigest(),
            "package_type": "package",
            "imports": [],
            "depends": [],
        }
    (home / "pyodide-lock.json").write_text(json.dumps(lock))
    everything = {"packages": list(lock["packages"])}
    lite.configure(
        folder, {"pyodideUrl": "./static/pyodide/pyodide.mjs", "loadPyodideOptions": everything}
    )


def time_to_play(page, address):
    began = time.monotonic()
    page.goto(address, wait_until="commit")
    page.locator(".gc-table[data-ready] .gc-move:enabled:visible").first.wait_for()
    return time.monotonic() - began


def new_page(browser, script):
    context = browser.new_context(**LAPTOP)
    context.set_default_timeout(2 * PATIENCE_MS)
    context.add_init_script(script)
    return context.new_page()


class Table:
    """As much of a `TablePage` as `moves` needs. A game to 500 does not end in that time."""

    over = False

    def __init__(self, page):
        self.page, self.root = page, page.locator(".gc-table")


def click_to_picture(page, address):
    time_to_play(page, f"{address}target=500")
    page.locator(".gc-lab[data-ready]").wait_for()
    table = Table(page)
    table.root.get_by_role("button", name="With friends").click()
    table.root.get_by_role("button", name="More options").click()
    table.root.get_by_label("Animation").uncheck()
    page.wait_for_timeout(3000)
    page.evaluate(STOPWATCH)
    return statistics.median(moves(table))


def measure():
    with (
        tempfile.TemporaryDirectory() as scratch,
        Site.serving(Path(scratch, "ours")) as ours,
        Site.serving(Path(scratch, "untuned")) as untuned,
        chromium() as browser,
    ):
        ours.build()
        build_untuned(untuned.folder, Path(scratch, "project"))
        times, sizes, longest = {ours: [], untuned: []}, {}, []
        for _ in range(VISITS):
            for site, path, script in (
                (ours, f"{GAME}.html", LONG_TASKS),
                (untuned, f"notebooks/index.html?path={GAME}.ipynb", RUN_ALL),
            ):
                site.sent, page = [], new_page(browser, script)
                times[site].append(time_to_play(page, site.url + path))
                sizes[site] = site.bytes_if_compressed() / 1e6
                if site is ours:
                    until(lambda page=page: page.evaluate(IS_CACHED))
                    whole = site.bytes_if_compressed() / 1e6
                    longest.append(page.evaluate("longest"))
                page.context.close()
        tuned, plain = (statistics.median(times[site]) for site in (ours, untuned))
        measured = f"{tuned / plain:.2f}× ({tuned:.1f} s against {plain:.1f} s)"
        yield Row(
            "A first visit to a playable game", "0.6× untuned", measured, tuned <= 0.6 * plain
        )
        with_copy = f"{whole:.1f} with the offline copy"
        measured = f"{sizes[ours]:.1f} MB, and {with_copy}; untuned {sizes[untuned]:.1f}"
        yield Row("That visit, compressed", "20 MB", measured, whole <= 20)
        yield Row("The page's longest task", "1 s", f"{max(longest):.0f} ms", max(longest) <= 1000)

        here = click_to_picture(new_page(browser, ""), f"{ours.url}{GAME}.html?")
        with Server.running(
            [sys.executable, "-m", "gamecore", "app", "work"], Path(scratch)
        ) as app:
            there = click_to_picture(new_page(browser, ""), app.link_to(f"{GAME}.ipynb") + "&")
        measured = f"{here / there:.2f}× ({here:.0f} ms against {there:.0f} ms)"
        yield Row("Click to picture, median", "1× the app", measured, here <= there)
