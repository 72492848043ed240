"""A real JupyterLab on loopback, and its notebooks in headless Chromium."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import nbformat
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from gamecore.hosts.jupyter.ports import reserve_port
from tests.browser.forking import command_for

ROOT = Path(__file__).parents[2]
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "device_scale_factor": 2}
PATIENCE_MS = 90_000
QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SHORT_LIVED = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --min-semi-space-size=64"
"""A test's page is gone before optimising its code or saving its memory would pay."""
PLAIN_HOST = "school.test"
"""Another name for this computer, which a browser does not trust as it does 127.0.0.1."""
VIOLATIONS = """async (within) =>
    (await axe.run(within, { resultTypes: ["violations"] })).violations"""
PANEL = """(window.jupyterapp?.shell.currentWidget
    ?? window.jupyterapp?.shell.widgets('main').next().value)"""
"""The site's open notebook. After a reload it may be on show without having the focus."""
NO_OTHER_HOST = ", MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"

expect.set_options(timeout=PATIENCE_MS / 3)


def find_chromium(lean=False):
    """The lean build is the same engine without windows. Benchmarks take the one users have."""
    names = ["chromium", "chromium-browser", "google-chrome", "chrome"]
    names.insert(0 if lean else len(names), "chromium-headless-shell")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(lean=False):
    hosts = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1" + NO_OTHER_HOST * lean
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(lean),
            args=[*QUIET_CHROMIUM, hosts, *[SHORT_LIVED] * lean],
        )
        try:
            yield browser
        finally:
            browser.close()


def finish(page, function, arg=None):
    """Like `page.evaluate`, which would wait for a promise for ever, say behind a dialog."""
    race = f"""arg => new Promise((resolve, reject) => {{
        const dialog = () => document.querySelector(".jp-Dialog")?.innerText ?? "none";
        setTimeout(() => reject(new Error("Waited in vain. Dialog: " + dialog())), {PATIENCE_MS});
        Promise.resolve(({function})(arg)).then(resolve, reject);
    }})"""
    return page.evaluate(race, arg)


def run_command(page, name, **args):
    """Run a JupyterLab command, such as "notebook:run-all-cells", to its end."""
    run = "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }"
    finish(page, run, [name, args])


def free_port():
    return reserve_port("127.0.0.1")


def seed_kernels(home):
    """Variables for a server whose kernels all draw the same chances. See seeding.py."""
    startup = home / "ipython/profile_default/startup"
    startup.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).with_name("seeding.py"), startup)
    seed = os.environ.get("GAMECORE_TEST_SEED", "1")
    return {"IPYTHONDIR": str(home / "ipython"), "GAMECORE_TEST_SEED": seed}


def private_jupyter(home):
    """An environment in which Jupyter keeps its files under `home` and asks the network nothing."""
    settings = home / "settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text('{"fetchNews": "false", "checkForUpdates": false}')
    return {
        **os.environ,
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        **seed_kernels(home),
    }


class Lab:
    """A JupyterLab that serves a copy of notebooks/ from `folder`."""

    def __init__(self, home, command):
        self.folder = home / "notebooks"
        leftovers = shutil.ignore_patterns(".ipynb_checkpoints", "my_answers")
        shutil.copytree(ROOT / "notebooks", self.folder, ignore=leftovers)
        port = free_port()
        self.url, self.token = f"http://127.0.0.1:{port}", secrets.token_hex(16)
        self.log = home / "lab.log"
        options = [
            "--no-browser",
            "--allow-root",
            "--ip=127.0.0.1",
            f"--port={port}",
            f"--IdentityProvider.token={self.token}",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.extension_manager=readonly",
        ]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, *options],
                cwd=self.folder,
                env=private_jupyter(home),
                stdout=log,
                stderr=log,
            )

    @classmethod
    @contextmanager
    def running(cls, forking=False):
        command = command_for("jupyterlab") if forking else [sys.executable, "-m", "jupyterlab"]
        with tempfile.TemporaryDirectory() as home:
            lab = cls(Path(home), command)
            try:
                lab._wait_until_up()
                yield lab
            finally:
                lab.process.terminate()
                lab.process.wait(60)

    def _wait_until_up(self):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while True:
            try:
                return self.api("status")
            except OSError:
                alive = self.process.poll() is None and time.monotonic() < deadline
                assert alive, self.log.read_text()
                time.sleep(0.2)

    def api(self, path, method="GET", body=None):
        request = urllib.request.Request(
            f"{self.url}/api/{path}",
            data=body and json.dumps(body).encode(),
            method=method,
            headers={"Authorization": f"token {self.token}"},
        )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=60) as response:
            return json.loads(response.read() or "null")

    def scratch(self, *cells):
        """Write a notebook of these code cells, and return its path for `Notebook`."""
        name = f"scratch-{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)
        return name

    def stop_kernels(self):
        for session in self.api("sessions"):
            self.api(f"sessions/{session['id']}", "DELETE")


class Notebook:
    """One notebook open in a browser window of its own. `page` is Playwright's."""

    def __init__(self, browser, lab, path, screen=LAPTOP, prepare=None):
        self.context = browser.new_context(**screen)
        self.context.set_default_timeout(PATIENCE_MS / 3)
        self.page = self.context.new_page()
        if prepare:
            prepare(self.page)
        workspace = secrets.token_hex(4)
        address = f"{lab.url}/lab/workspaces/{workspace}/tree/{path}?token={lab.token}"
        self.page.goto(address, timeout=PATIENCE_MS)
        self.wait_until_idle()

    def open(self, path):
        self.command("docmanager:open", path=path)
        self.wait_until_idle()

    def discard_documents(self):
        finish(
            self.page,
            """async () => {
                for (const document of [...jupyterapp.shell.widgets("main")]) {
                    await document.sessionContext?.shutdown();
                    document.dispose();
                }
            }""",
        )

    def wait_until_idle(self):
        self.page.wait_for_function(
            """() => {
                const panel = window.jupyterapp?.shell.currentWidget;
                const kernel = panel?.sessionContext?.session?.kernel;
                return kernel?.status === "idle" && kernel.connectionStatus === "connected"
                    && !document.querySelector("#jupyterlab-splash");
            }""",
            timeout=PATIENCE_MS,
            polling=100,
        )

    def command(self, name, **args):
        run_command(self.page, name, **args)

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.wait_for_panels()
        return self

    def run_cell(self, index):
        self.page.evaluate(
            "i => { jupyterapp.shell.currentWidget.content.activeCellIndex = i }", index
        )
        self.command("notebook:run-cell")

    def wait_for_panels(self):
        self.page.locator(".gc-root[data-ready]").first.wait_for(
            state="attached", timeout=PATIENCE_MS
        )
        expect(self.page.locator(".gc-root:not([data-ready])")).to_have_count(0)
        expect(self.page.get_by_text("Loading widget...")).to_have_count(0)
        # Run All jumps to the last cell only once that is drawn, which could be in mid-click.
        self.page.wait_for_function(
            """() => {
                const { node, widgets } = jupyterapp.shell.currentWidget.content;
                return node.querySelector(`[data-windowed-list-index="${widgets.length - 1}"]`);
            }""",
            timeout=PATIENCE_MS,
        )

    def reload(self):
        """Save and reload. JupyterLab saves by itself every two minutes."""
        self.command("docmanager:save")
        self.page.reload(timeout=PATIENCE_MS)
        self.wait_until_idle()

    def restart_kernel(self):
        finish(self.page, "() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self.wait_until_idle()

    def use_dark_theme(self):
        """The server remembers this, so go back with `use_light_theme`."""
        self._use_theme("JupyterLab Dark")

    def use_light_theme(self):
        self._use_theme("JupyterLab Light")

    def _use_theme(self, theme):
        self.command("apputils:change-theme", theme=theme)
        expect(self.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def button(self, name):
        return self.page.locator(".gc-root").get_by_role("button", name=name)

    def slider(self, name):
        """Its handle: focus it and press the arrow keys, Home or End."""
        return self.page.locator(".gc-root").get_by_role("slider", name=name)

    def errors(self):
        """Faults in callbacks, tracebacks and dead widgets on the page."""
        found = self.page.locator(
            ".gc-fault, .jupyter-widgets-error-widget,"
            " .jp-OutputArea [data-mime-type='application/vnd.jupyter.stderr'],"
            " .jp-OutputArea [data-mime-type='application/vnd.jupyter.error']"
        )
        return found.all_inner_texts()

    def accessibility_faults(self):
        return accessibility_faults(self.page)

    def close(self):
        self.context.close()


def accessibility_faults(page, within=".gc-root"):
    """What axe-core calls serious or critical in our own output. JupyterLab has its own faults."""
    # JupyterLab skips the layout of cells that are off screen, and axe would skip them too.
    style = page.add_style_tag(content=".jp-Cell { content-visibility: visible !important }")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = finish(page, VIOLATIONS, within)
    style.evaluate("style => style.remove()")
    return [
        f"{fault['id']}: {node['html'][:200]} {node['failureSummary']}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
