"""The `gamecore` command as a user has it: installed outside the checkout, and running."""

import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
import urllib.error
import urllib.request
import venv
from contextlib import contextmanager
from pathlib import Path

import nbformat
import psutil

from tests.browser.expecting import expect
from tests.browser.forking import FORKS, command_for
from tests.browser.harness import PATIENCE_MS, ROOT, free_port, seed_kernels

GAME = "play/run_for_it.ipynb"
PAGES = "/voila/render/"
APP = [*command_for("gamecore"), "app"]
IDLE = re.compile(r"^Python 3.* \| Idle$")
NOTE_SOCKET = """window.WebSocket = class extends WebSocket {
    send(data) {
        if (this.url.includes("/channels")) window.kernelSocket = this;
        super.send(data);
    }
};"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def until(condition):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (result := condition()):
        assert time.monotonic() < deadline, "Waited in vain"
        time.sleep(0.1)
    return result


def write_notebook(path, *cells):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(
        nbformat.v4.new_notebook(cells=list(cells), metadata={"kernelspec": kernel}), path
    )


def copy_project(folder):
    """What a clone would hold, edits that are not committed included."""
    leftovers = shutil.ignore_patterns("__pycache__", ".ipynb_checkpoints", "my_answers")
    for name in ("gamecore", "notebooks", "binder"):
        shutil.copytree(ROOT / name, folder / name, ignore=leftovers)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


def build_wheel(project):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=project)
    return next((project / "dist").glob("*.whl"))


def git_url(project):
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Everything"]):
        run("git", *who, *command, cwd=project)
    return f"git+{project.as_uri()}"


def install(what, folder):
    """Install into a new environment that borrows our dependencies. Returns its `gamecore`."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/python*/site-packages")
    # A .pth file inside the borrowed folder is not read, so an editable checkout stays unseen.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    for name in ("share", "etc"):
        (folder / name).symlink_to(Path(sys.prefix, name))
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(folder / "bin/python", "-m", "pip", "install", *offline, what, cwd=folder)
    return folder / "bin/gamecore"


def newcomer(home):
    """The environment of someone who has no Jupyter settings and has activated nothing."""
    home.mkdir(exist_ok=True)
    return {"HOME": str(home), "PATH": os.defpath, "LANG": "C.UTF-8"}


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_):
        return None


class Server:
    """A running `gamecore`. `link` is the address that it printed."""

    def __init__(self, process, log):
        self.process, self.log = process, log
        printed = until(self._printed_link)
        self.link, self.url, self.token = printed[0].strip(), printed[1], printed[2]
        hers = re.search(r"http://\S+/teach\S+", log.read_text())
        self.teachers_link = hers and hers[0]

    @classmethod
    @contextmanager
    def running(cls, command, home, *, quietly=("--no-browser",), port=None, **variables):
        environment = newcomer(home) | seed_kernels(home) | variables
        log = home / "gamecore.log"
        with log.open("w") as output:
            process = subprocess.Popen(
                [*command, *quietly, "--port", str(port or free_port())],
                cwd=home,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            yield cls(process, log)
        finally:
            process.terminate()
            try:
                process.wait(60)
            finally:
                process.kill()

    def _printed_link(self):
        assert self.process.poll() is None, self.log.read_text()
        return re.search(r"(http://[\w.:-]+)/\S*token=(\S+)\n", self.log.read_text())

    def link_to(self, notebook):
        """The address of a notebook's page, with the token."""
        return f"{self.url}{PAGES}{notebook}?token={self.token}"

    def get(self, path, token=None):
        """The status and the body, or where it redirects to."""
        headers = {"Authorization": f"token {token}"} if token else {}
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}), _NoRedirects)
        try:
            request = urllib.request.Request(self.url + path, headers=headers)
            with direct.open(request, timeout=PATIENCE_MS / 1000) as response:
                return response.status, response.read().decode()
        except urllib.error.HTTPError as refusal:
            return refusal.code, refusal.headers.get("Location") or refusal.read().decode()

    def complaints(self):
        """Whatever it has printed since it said how to stop it."""
        return self.log.read_text().partition("Ctrl+C here to stop.")[2].strip()

    def kernels(self):
        children = psutil.Process(self.process.pid).children()
        if FORKS and self.process.args[: len(APP)] == APP:
            return [kernel for child in children for kernel in child.children()]
        return children

    def listens_on(self):
        sockets = psutil.Process(self.process.pid).net_connections()
        return {socket.laddr.ip for socket in sockets if socket.status == psutil.CONN_LISTEN}

    def press_ctrl_c(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(60)


def follow_link(page, path):
    page.locator(f'a[href*="{path}"]:visible').first.click()


def run_all_from_the_menu(page, name):
    """As a pupil does it, for these servers give a script no commands. Returns the notebook."""
    tab = page.locator(".jp-mod-current.lm-TabBar-tab", has_text=name)
    notebook = page.locator(f"[id='{tab.get_attribute('data-id')}']")
    # Run All does nothing while the kernel starts, and the toolbar's circle looks idle even then.
    notebook.get_by_text("Python 3").first.wait_for()
    page.get_by_text(IDLE).wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    return notebook


def roll_once(page):
    """Make a move in the first game of Run For It on the page."""
    game = page.locator(".gc-root[data-ready]").first
    first = game.get_by_role(
        "button", name=re.compile(r"^\W*(With friends|Roll|Let .* play)$")
    ).first
    if "friends" in first.inner_text():
        first.click()
        expect(first).to_have_text("Roll")
    first.click()
    expect(game).to_contain_text(re.compile(r"(Player|Robo) \d rolled \d"), timeout=PATIENCE_MS)


def expect_compression(page):
    """Of its kernel's messages. The page must have been given `NOTE_SOCKET`."""
    assert "permessage-deflate" in page.evaluate("kernelSocket.extensions")


def play_in_jupyterlab(page):
    """From the start page to a first move."""
    follow_link(page, GAME)
    run_all_from_the_menu(page, "run_for_it")
    roll_once(page)
