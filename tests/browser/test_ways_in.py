"""`gamecore`, `gamecore app` and Binder's start-up, installed outside the checkout."""

import codecs
import json
import os
import re
import shutil
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection, IncompleteRead

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from gamecore.classroom.notebooks import SHIPPED
from gamecore.hosts.app.kernels import NEVER_CAME_AFTER_SECONDS
from gamecore.hosts.course.handout import TEACHERS_GUIDE
from tests.browser.crowd import APPS_MODULES, Clock
from tests.browser.expecting import expect
from tests.browser.harness import LAPTOP, PATIENCE_MS, TABLET, accessibility_faults
from tests.browser.installed import (
    GAME,
    NOTE_SOCKET,
    PAGES,
    Server,
    build_wheel,
    copy_project,
    expect_compression,
    follow_link,
    git_url,
    install,
    newcomer,
    play_in_jupyterlab,
    roll_once,
    run,
    until,
    write_notebook,
)

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Uses symbolic links and signals.")

WHO_AM_I = """import sys
from gamecore.classroom.host import host
print("key", host().device, "app", host().is_page, "python", sys.executable)"""
PIXEL = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
PICTURES_LOADED = "[...document.images].every((each) => each.complete && each.naturalWidth)"


def home_with_old_jupyter(home):
    """Another installation has left a broken kernel, and settings that switch the token off."""
    kernel = home / ".local/share/jupyter/kernels/python3/kernel.json"
    kernel.parent.mkdir(parents=True)
    kernel.write_text(json.dumps({"argv": ["false"], "display_name": "Old", "language": "python"}))
    (home / ".jupyter").mkdir()
    lax = {"ip": "127.0.0.2", "token": ""}
    settings = {"ServerApp": lax, "Voila": lax, "IdentityProvider": {"token": ""}}
    for name in ("jupyter_server_config.json", "voila.json"):
        (home / ".jupyter" / name).write_text(json.dumps(settings))
    return home


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    project = copy_project(tmp_path_factory.mktemp("project"))
    write_notebook(project / "notebooks/lessons/my_answers/ada.ipynb")
    write_notebook(project / "notebooks/.ipynb_checkpoints/start_here-checkpoint.ipynb")
    return build_wheel(project)


@pytest.fixture(scope="module")
def gamecore(wheel, tmp_path_factory):
    return install(wheel, tmp_path_factory.mktemp("environment"))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("work")
    write_notebook(folder / "who.ipynb", new_code_cell(WHO_AM_I))
    (folder / "who.ipynb").write_bytes(codecs.BOM_UTF8 + (folder / "who.ipynb").read_bytes())
    links = "[Who](../who.ipynb) ![A die](../picture.svg) ![Pasted](attachment:a.gif)"
    links += " [Sheet](Übung%201.pdf) [Key](../guide.ipynb)"
    text = new_markdown_cell(f"# Mine\n\n{links}", attachments={"a.gif": {"image/gif": PIXEL}})
    lesson = "from gamecore.ui.lessons import Lesson\nlesson = Lesson(20)"
    write_notebook(folder / "lessons/mine.ipynb", text, new_code_cell(lesson))
    write_notebook(folder / "notes.ipynb", new_markdown_cell("Top secret"))
    shutil.copy(SHIPPED / "teacher/guide_1_can_i_even_start.ipynb", folder / "guide.ipynb")
    for name in ("marks.csv", "lessons/Übung 1.pdf"):
        (folder / name).write_text(name)
    for name in ("teacher/secret", "teacher/.ipynb_checkpoints/secret", "lessons/my_answers/ada"):
        write_notebook(folder / f"{name}.ipynb", new_markdown_cell("Top secret"))
    for name in ("picture.svg", "teacher/secret.svg", "my_answers/ada.svg", "my_answers/ada.txt"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(PICTURE)
    return folder


@pytest.fixture(scope="module")
def app(gamecore, folder, tmp_path_factory):
    home = home_with_old_jupyter(tmp_path_factory.mktemp("home"))
    with Server.running([gamecore, "app", folder], home, JUPYTER_PREFER_ENV_PATH="0") as app:
        yield app


@pytest.fixture
def copied(folder, tmp_path):
    """For a further app, since the first has the folder to itself."""
    return shutil.copytree(folder, tmp_path / "work")


@pytest.fixture
def visit(browser):
    """Opens an address in a browser of its own. No page may ask another host for anything."""
    contexts, strays = [], []

    def note_if_stray(request):
        if re.match(r"https?://(?!127\.0\.0\.1:)", request.url):
            strays.append(request.url)

    def open_address(address, screen=LAPTOP):
        contexts.append(browser.new_context(**screen))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        contexts[-1].on("request", note_if_stray)  # A route would switch the cache off.
        contexts[-1].add_init_script(NOTE_SOCKET)
        page = contexts[-1].new_page()
        page.goto(address)
        return page

    yield open_address
    for context in contexts:
        context.close()
    assert strays == []


def test_the_wheel_holds_the_notebooks_and_nobodys_leftovers(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert f"gamecore/notebooks/{GAME}" in names
    assert [name for name in names if re.search("my_answers|checkpoint|^notebooks", name)] == []


def test_from_a_wheel_to_a_move_in_jupyterlab(visit, gamecore, tmp_path):
    home = home_with_old_jupyter(tmp_path)
    with Server.running([gamecore], home, JUPYTER_PREFER_ENV_PATH="0") as lab:
        assert lab.listens_on() == {"127.0.0.1"}
        page = visit(lab.link)
        play_in_jupyterlab(page)
        expect_compression(page)
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
        kernels = lab.kernels()
        assert {kernel.cmdline()[0] for kernel in kernels} == {str(gamecore.with_name("python"))}
        assert lab.complaints() == ""
        assert [lab.get("/api/contents", token)[0] for token in (None, "wrong")] == [403, 403]
        until(lambda: "403 GET /api/contents" in lab.complaints())
        assert lab.press_ctrl_c() == 0
        assert not any(kernel.is_running() for kernel in kernels)
        assert "Traceback" not in lab.complaints()
    assert (home / "gamecore-notebooks" / GAME).is_file()


def test_ctrl_c_stops_jupyterlab_in_the_middle_of_saving(gamecore, tmp_path):
    text = "Some of a pupil's work. " * 10_000
    body = json.dumps({"type": "file", "format": "text", "content": text})
    files = [tmp_path / "work" / f"{number}.txt" for number in range(8)]

    def keep_saving(lab, file):
        connection = HTTPConnection(lab.url.removeprefix("http://"), timeout=PATIENCE_MS / 1000)
        with closing(connection), suppress(ConnectionError, IncompleteRead):
            while True:
                connection.request("PUT", f"/api/contents/{file.name}?token={lab.token}", body)
                connection.getresponse().read()

    with (
        ThreadPoolExecutor(len(files)) as tabs,
        Server.running([gamecore, "work"], tmp_path) as lab,
    ):
        saving = [tabs.submit(keep_saving, lab, file) for file in files]
        until(lambda: all(file.exists() for file in files))
        assert lab.press_ctrl_c() == 0
        assert lab.complaints() == ""
    assert [tab.exception() for tab in saving] == [None] * len(files)
    assert all(file.read_text() == text for file in files)


@pytest.mark.skipif(not shutil.which("git"), reason="No git found.")
def test_from_a_git_url_to_a_game_that_runs_in_the_pupils_jupyterlab(tmp_path):
    project = copy_project(tmp_path / "project")
    gamecore = install(git_url(project), tmp_path / "environment")
    shutil.rmtree(project)
    with Server.running([gamecore, "--pupils", "my class"], tmp_path / "home") as lab:
        assert lab.get(lab.link.removeprefix(lab.url), lab.token)[0] == 200
        status, start_page = lab.get("/api/contents/start_here.ipynb", lab.token)
        assert (status, GAME in start_page) == (200, True)
        status, game = lab.get(PAGES + GAME, lab.token)
        assert (status, "application/vnd.jupyter.widget-view+json" in game) == (200, True)
        assert lab.complaints() == ""
    assert (tmp_path / "home/my class" / GAME).is_file()


def test_from_the_apps_front_page_to_a_move_and_back(visit, app):
    page = visit(app.link)
    page.locator("h1").wait_for()
    assert page.title() in page.locator("h1").inner_text()
    expect(page.locator('a[href*="teacher/"]:not([href*="real_data"])')).to_have_count(0)
    follow_link(page, GAME)
    roll_once(page)
    expect_compression(page)
    assert accessibility_faults(page) == []
    assert not re.search("import |Run All", page.locator("body").inner_text())
    follow_link(page, "start_here.ipynb")
    page.locator(f'a[href="{GAME}"]').first.wait_for()
    page.close()
    until(lambda: not app.kernels())
    assert app.complaints() == ""


def test_a_tablet_joins_with_the_class_code_and_keeps_a_key_of_its_own(visit, app, gamecore):
    def key(page):
        said = page.get_by_text(re.compile("^key .* app ")).inner_text().split()
        assert said[2:] == ["app", "True", "python", str(gamecore.with_name("python"))]
        return said[1]

    laptop = visit(app.link_to("who.ipynb"))
    first = key(laptop)
    laptop.reload()
    assert key(laptop) == first

    tablet = visit(f"{app.url}{PAGES}who.ipynb", TABLET)
    tablet.get_by_label("class code").fill("wrong")
    tablet.get_by_role("button", name="Join").tap()
    expect(tablet.get_by_role("alert")).to_contain_text("not the code")
    tablet.get_by_label("class code").fill(f" {app.token.upper().replace('-', ' ')} ")
    tablet.get_by_role("button", name="Join").tap()
    assert key(tablet) != first


def test_the_app_asks_for_its_token_and_listens_on_this_computer_only(app):
    assert app.listens_on() == {"127.0.0.1"}
    for path in (f"{PAGES}start_here.ipynb", "/voila/files/picture.svg"):
        for token in (None, "wrong"):
            status, location = app.get(path, token)
            assert (status, location.split("?")[0]) == (302, "/login")
    assert app.get("/voila/files/picture.svg", app.token) == (200, PICTURE)


@pytest.mark.parametrize(
    "path",
    [
        "render/teacher/secret.ipynb",
        "render/play/../teacher/secret.ipynb",
        "render/%74eacher/secret.ipynb",
        "render/teacher/.ipynb_checkpoints/secret.ipynb",
        "render/lessons/my_answers/ada.ipynb",
        "render/teacher",
        "render/guide.ipynb",
        "render/notes.ipynb",
        "render/marks.csv",
        "files/marks.csv",
        "render/missing.ipynb",
        "files/teacher/secret.svg",
        "files/my_answers/ada.svg",
        "files/my_answers/ada.txt",
        "files/start_here.ipynb",
        "tree/teacher",
        "api/contents/teacher",
    ],
)
def test_the_pupils_app_serves_no_keys_no_answers_and_no_listing(app, path):
    assert app.get(f"/voila/{path}", app.token)[0] == 404


def test_her_own_lesson_comes_with_what_it_links_to_and_she_is_told_what_goes_out(visit, app):
    told = app.log.read_text()
    assert "lessons/mine.ipynb\n    lessons/Übung 1.pdf\n    picture.svg\n    who.ipynb\n" in told
    assert "guide.ipynb holds a key" in told
    page = visit(app.link)
    page.get_by_role("link", name="Mine", exact=True).click()
    expect(page.locator("img")).to_have_count(2, timeout=PATIENCE_MS)
    page.wait_for_function(PICTURES_LOADED)
    expect(page.get_by_role("link", name="Key")).to_have_count(0)
    sheet = page.get_by_role("link", name="Sheet").evaluate("link => link.href")
    assert page.request.get(sheet, headers={"Referer": page.url}).text() == "lessons/Übung 1.pdf"


def test_the_teachers_app_opens_a_browser_and_stops_abandoned_kernels(gamecore, copied, tmp_path):
    opened = tmp_path / "opened"
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    clock = Clock(tmp_path)
    program = f"{APPS_MODULES}; {clock.setup}; main()"
    command = [gamecore.with_name("python"), "-c", program, "app", "--teacher", copied]
    with Server.running(command, tmp_path, quietly=(), BROWSER=str(browser)) as app:
        assert until(lambda: opened.exists() and opened.read_text()).strip() == app.link
        assert "Top secret" in app.get(f"{PAGES}teacher/secret.ipynb", app.token)[1]
        assert not app.kernels()
        assert "key " in app.get(f"{PAGES}who.ipynb", app.token)[1]
        assert app.kernels()
        assert f'href="{TEACHERS_GUIDE}"' in app.get(f"{PAGES}start_here.ipynb", app.token)[1]
        assert app.get("/voila/files/teacher/secret.svg", app.token)[0] == 200
        assert app.get("/voila/files/my_answers/ada.svg", app.token)[0] == 404
        clock.advance(NEVER_CAME_AFTER_SECONDS + 1)
        until(lambda: not app.kernels())


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a second loopback address.")
def test_the_app_listens_where_it_is_told_and_says_how_to_join(gamecore, copied, tmp_path):
    with Server.running([gamecore, "app", copied, "--ip", "127.0.0.2"], tmp_path) as app:
        assert app.listens_on() == {"127.0.0.2"}
        assert app.get(f"{PAGES}start_here.ipynb")[0] == 302
        until(lambda: f"open {app.url} and type the class code {app.token}" in app.log.read_text())


@pytest.fixture
def binder(gamecore, tmp_path):
    home = copy_project(tmp_path)  # On Binder the repository is the home folder.
    shutil.rmtree(home / "gamecore")
    path = f"{gamecore.parent}{os.pathsep}{os.path.dirname(sys.executable)}{os.pathsep}{os.defpath}"
    run("sh", "binder/postBuild", cwd=home, env=newcomer(home) | {"PATH": path})
    guide = home / "notebooks" / TEACHERS_GUIDE
    guide.write_bytes(codecs.BOM_UTF8 + guide.read_bytes())
    start = ["python", "binder/start", "python", "-m", "jupyterlab"]
    options = ["--allow-root", "--ip=127.0.0.1", "--ServerApp.base_url=/user/ada/"]
    with Server.running([*start, *options], home, PATH=path) as binder:
        until(binder.listens_on)
        yield binder


def test_binders_jupyterlab_lands_on_the_start_page_and_has_the_teachers_pages(visit, binder):
    page = visit(f"{binder.url}/user/ada/lab?token={binder.token}")
    page.locator(".jp-mod-current.lm-TabBar-tab", has_text="start_here").wait_for()
    for way in (PAGES, "/api/contents/"):
        status, body = binder.get(f"/user/ada{way}notebooks/{TEACHERS_GUIDE}", binder.token)
        assert (status, "Three paths" in body) == (200, True)


def test_binders_link_for_pupils_gives_the_course_and_nothing_else(visit, binder):
    page = visit(f"{binder.url}/user/ada{PAGES}notebooks/start_here.ipynb?token={binder.token}")
    page.locator("img").first.wait_for()
    page.wait_for_function(PICTURES_LOADED)
    assert "overview.ipynb" not in page.content()
    follow_link(page, GAME)
    roll_once(page)
    for way in (PAGES, "/voila/files/", "/files/", "/api/contents/", "/nbconvert/html/"):
        assert binder.get(f"/user/ada{way}notebooks/{TEACHERS_GUIDE}", binder.token)[0] in (
            403,
            404,
        )
    for way in ("/voila/files/", "/files/"):
        assert binder.get(f"/user/ada{way}README.md", binder.token)[0] == 403


def test_a_games_settings_in_its_link_outlast_the_class_code(visit, app):
    page = visit(f"{app.url}{PAGES}{GAME}?dice=8&target=50", TABLET)
    page.get_by_label("class code").fill(app.token)
    page.get_by_role("button", name="Join").tap()
    page.locator(".gc-table[data-ready]").get_by_role("button", name="Share these").tap()
    expect(page.locator(".gc-sharing a")).to_have_text(
        link := f"{app.url}{PAGES}{GAME}?dice=8&target=50"
    )
    page.get_by_role("button", name="Copy").tap()
    expect(page.locator(".gc-sharing")).to_contain_text("Copied.")
    page.get_by_role("button", name="Who plays").tap()
    page.get_by_label("Name 1").press("Control+V")
    expect(page.get_by_label("Name 1")).to_have_value(link)
