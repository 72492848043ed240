"""Follows the JupyterHub recipe, lets two pupils play at once, and measures their memory.

    sudo python -m tests.browser.two_pupils_on_a_hub

For Linux, with npm, Chromium and a /usr/bin/python3 of 3.11 or later. It makes two accounts and a
group, and removes them again. Everything else is in a temporary folder, and listens on loopback.
"""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import expect

from tests.browser.harness import LAPTOP, PATIENCE_MS, ROOT, chromium, free_port
from tests.browser.installed import (
    IDLE,
    copy_project,
    follow_link,
    play_in_jupyterlab,
    run,
    run_all_from_the_menu,
    until,
)

# The pupils' accounts must be able to run it, so it cannot be one in somebody's home folder.
SYSTEM_PYTHON = "/usr/bin/python3"
MIB = 2**20


def install_hub(folder):
    run(SYSTEM_PYTHON, "-m", "venv", folder)
    run(folder / "bin/pip", "install", f"{copy_project(folder / 'project')}[hub]")
    run("npm", "install", "--global", "--prefix", folder, "configurable-http-proxy")


@contextmanager
def accounts(homes, password):
    group = f"pupils-{secrets.token_hex(3)}"
    names = [f"{name}-{secrets.token_hex(3)}" for name in ("ada", "ben")]
    with ExitStack() as undo:
        run("groupadd", group)
        undo.callback(run, "groupdel", group)
        for name in names:
            run("useradd", "--create-home", "--home-dir", homes / name, "--groups", group, name)
            undo.callback(run, "userdel", "--force", name)
            run("chpasswd", input=f"{name}:{password}")
        yield group, names


@contextmanager
def running_hub(folder, group):
    """The documented settings, but for the group's name and the ports."""
    port = free_port()
    command = [
        folder / "bin/jupyterhub",
        f"--config={ROOT / 'docs/administration/jupyterhub_config.py'}",
        f"--PAMAuthenticator.allowed_groups={group}",
        f"--JupyterHub.bind_url=http://127.0.0.1:{port}",
        f"--JupyterHub.hub_bind_url=http://127.0.0.1:{free_port()}",
        f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
    ]
    path = f"{folder / 'bin'}:/usr/local/bin:/usr/bin:/bin"
    with (folder / "hub.log").open("w") as log:
        hub = subprocess.Popen(command, cwd=folder, env={"PATH": path}, stdout=log, stderr=log)
    try:
        until(lambda: hub.poll() is not None or answers(port))
        until(lambda: "JupyterHub is now running" in (folder / "hub.log").read_text())
        yield psutil.Process(hub.pid), f"http://127.0.0.1:{port}"
    except BaseException:
        print((folder / "hub.log").read_text())
        raise
    finally:
        hub.terminate()
        hub.wait(120)


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def sign_in(browser, url, name, password):
    page = browser.new_context(**LAPTOP).new_page()
    page.set_default_timeout(2 * PATIENCE_MS)
    page.goto(url)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()
    return page


def open_a_lesson(page):
    page.locator(".lm-DockPanel-tabBar").get_by_text("start_here").click()
    follow_link(page, "lessons/1_")
    lesson = run_all_from_the_menu(page, "1_")
    lesson.locator(".gc-root[data-ready]").first.wait_for(state="attached")
    page.get_by_text(IDLE).wait_for()


def report(label, processes):
    memory = [process.memory_full_info() for process in processes]
    pss, rss = (sum(getattr(each, kind) for each in memory) / MIB for kind in ("pss", "rss"))
    print(f"{label}: {len(processes)} processes, PSS {pss:.0f} MiB, RSS {rss:.0f} MiB", flush=True)


def check(folder):
    install_hub(folder)
    password = secrets.token_hex(12)
    with (
        accounts(folder, password) as (group, names),
        running_hub(folder, group) as (hub, url),
        chromium() as browser,
    ):

        def processes_of(name):
            return [each for each in (hub, *hub.children(True)) if each.username() == name]

        pages = [sign_in(browser, url, name, password) for name in names]
        for activity in (play_in_jupyterlab, open_a_lesson):
            for page in pages:
                activity(page)
            for name in names:
                report(f"{name} after {activity.__name__}", processes_of(name))
        report("The hub, its proxy and its culler", processes_of("root"))

        sockets = [each for process in hub.children(True) for each in process.net_connections()]
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
        for name in names:
            teachers = (folder / name / "gamecore-notebooks/teacher").glob("*.ipynb")
            assert [path.name for path in teachers] == ["real_data.ipynb"]
        as_pupil = ["runuser", "-u", names[0], "--"]
        (installed,) = folder.glob("lib/*/site-packages/gamecore/notebooks")
        assert subprocess.run([*as_pupil, "ls", installed], capture_output=True).returncode
        (server,) = (each for each in processes_of(names[0]) if each.parent() == hub)
        again = folder / names[0] / "again"
        run(shutil.which("runuser"), *as_pupil[1:], "gamecore", "copy", again, env=server.environ())
        assert [path.name for path in again.glob("teacher/*")] == ["real_data.ipynb"]
        for reader in names:
            look = ["runuser", "-u", reader, "ls", folder / names[1] / "gamecore-notebooks"]
            listed = subprocess.run(look, capture_output=True, check=False).returncode == 0
            assert listed == (reader == names[1])
        pages[0].goto(f"{url}/user/{names[1]}/lab")
        expect(pages[0].get_by_text("403").first).to_be_visible()
    print("Both pupils played.")


if __name__ == "__main__":
    if os.geteuid():
        raise SystemExit("Run this as root: it makes two accounts, and removes them again.")
    with tempfile.TemporaryDirectory() as temporary:
        os.chmod(temporary, 0o755)
        check(Path(temporary))
