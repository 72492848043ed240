"""Who gets what from the app's server, asked as a browser asks, with its cookies."""

import html
import re
import subprocess
import sys
import urllib.error
import urllib.request
from http.cookiejar import CookieJar
from urllib.parse import urlencode

import pytest

from gamecore.classroom.school.classes import Classes
from gamecore.classroom.school.names import new_code
from gamecore.classroom.storage.folder import FolderStore
from gamecore.hosts.app.guess_limit import WRONG_GUESSES
from tests.browser.installed import GAME, PAGES, Server, newcomer, run, until

HERS, PROJECTORS = (f"{PAGES}teacher/class_{page}.ipynb" for page in ("progress", "results"))
COMMAND = [sys.executable, "-m", "gamecore", "app", "work"]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def app(home):
    with Server.running(COMMAND, home) as app:
        yield app


@pytest.fixture
def classes(app, home):
    return Classes(FolderStore(home / "work/lessons/my_answers"))


@pytest.fixture
def listed(classes, request):
    """A class that is picked, and one pupil from its list."""
    school_class = classes.pick(classes.add(f"<i>{request.node.name[-40:]}").key)
    return school_class, classes.pupils.add(school_class.key, "Zoë Adler")


class Browser:
    def __init__(self, app):
        self.url, self.cookies = app.url, CookieJar()
        handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.cookies)
        self._opener = urllib.request.build_opener(*handlers)

    def go(self, address, **form):
        if form:
            form["_xsrf"] = next(each.value for each in self.cookies if each.name == "_xsrf")
        data = urlencode(form).encode() if form else None
        try:
            answer = self._opener.open(self.url + address.removeprefix(self.url), data, 120)
        except urllib.error.HTTPError as refusal:
            answer = refusal
        with answer:
            self.status, self.page = answer.status, answer.read().decode()
            self.at = answer.url.removeprefix(self.url).partition("?")[0]
        return self

    def sign_in(self, school_class, code):
        return self.go(f"/?token={school_class.code}").go("/who", code=code)


def test_in_a_first_lesson_the_class_code_is_enough_and_a_change_of_device_adds_nobody(
    app, classes
):
    school_class = classes.pick(classes.add("first").key)
    tablet = Browser(app).go("/").go("/login", password=school_class.code.upper())
    (pupil,) = classes.pupils.of_class(school_class.key)
    assert (pupil.name in tablet.page, pupil.code in tablet.page) == (True, True)
    assert pupil.name in Browser(app).sign_in(school_class, pupil.code).page
    assert classes.pupils.of_class(school_class.key) == [pupil]
    classes.pupils.move(pupil.key, classes.add("second").key)
    assert (tablet.go("/").at, classes.pupils.of_class(school_class.key)) == ("/who", [])


def test_a_listed_class_asks_for_a_personal_code_and_takes_no_other_classs(app, classes, listed):
    school_class, pupil = listed
    stranger = classes.pupils.add(classes.add("other").key)
    tablet = Browser(app).go(f"{PAGES}{GAME}?dice=8&token={school_class.code}")
    assert (tablet.at, "<i>" in tablet.page) == ("/who", False)
    assert not re.search(f"Adler|{pupil.name}", tablet.page)
    assert "Nobody in this class" in tablet.go("/who", code=stranger.code).page
    tablet.go("/who?next=//elsewhere.invalid/", code=pupil.code)
    assert (pupil.name in tablet.page, re.search("Adler|<i>test", tablet.page)) == (True, None)
    tablet.go(f"/?token={classes.get(stranger.class_key).code}")
    assert pupil.name not in tablet.page
    assert tablet.go(f"/?token={school_class.code}").at == "/who"


def test_picking_another_class_and_signing_out_both_lead_to_the_class_code(app, classes, listed):
    tablets = [Browser(app).sign_in(listed[0], listed[1].code) for _ in range(2)]
    assert tablets[0].go("/logout").go("/").at == "/login"
    classes.pick(classes.add("next").key)
    assert tablets[1].go("/").at == "/login"
    assert tablets[1].go("/who", new="yes").at == "/login"
    assert len(classes.pupils.of_class(listed[0].key)) == 1


def test_a_guesser_is_stopped_and_the_class_is_not(app, listed):
    school_class, pupil = listed
    guesser = Browser(app)
    for _ in range(WRONG_GUESSES):
        assert "not a personal code" in guesser.sign_in(school_class, "slip").page
        assert "Nobody in this class" in guesser.sign_in(school_class, new_code()).page
    assert "Too many wrong codes" in guesser.sign_in(school_class, pupil.code).page
    assert pupil.name in Browser(app).sign_in(school_class, pupil.code).page


def test_the_projectors_link_opens_nothing_else(app):
    link = re.search(r"http://\S+/projector\S+", app.log.read_text())[0]
    projector = Browser(app).go(link)
    assert (projector.status, projector.at) == (200, PROJECTORS)
    others = f"{PAGES}teacher/overview.ipynb", f"{PAGES}teacher/real_data.ipynb", f"{PAGES}{GAME}"
    for path in (HERS, *others, "/links", "/", link.replace("projector", "teach")):
        assert projector.go(path).status == 404, path
    assert projector.go("/who").at == "/login"


def test_a_second_app_on_the_folder_is_refused_and_changes_nothing(app, home, classes):
    before = classes.all()
    options = ["--live", "--ip", "localhost", "--no-browser"]
    second = subprocess.run(
        [*COMMAND, *options],
        cwd=home,
        env=newcomer(home),
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert (second.returncode, "already running" in second.stderr) == (1, True)
    assert classes.all() == before


def test_a_folder_for_pupils_prints_the_codes_that_no_page_could_look_up(tmp_path):
    run(
        sys.executable,
        "-m",
        "gamecore",
        "copy",
        "--pupils",
        "work",
        cwd=tmp_path,
        env=newcomer(tmp_path),
    )
    classes = Classes(FolderStore(tmp_path / "work/lessons/my_answers"))
    pupil = classes.pupils.add(classes.current_or_first().key)
    with Server.running(COMMAND, tmp_path) as app:
        assert f"{app.token}  {pupil.code}  {pupil.name}" in app.log.read_text()


def test_her_sign_in_ends_with_the_browser_or_on_request_and_a_new_key_outlasts_a_restart(tmp_path):
    with Server.running(COMMAND, tmp_path) as app:
        hers, copied = Browser(app).go(app.teachers_link), Browser(app)
        lasting = [
            each.name.split("-")[1] for each in hers.cookies if each.expires and "-" in each.name
        ]
        assert (hers.at, lasting, len(app.kernels())) == (HERS, ["device"], 1)
        for cookie in hers.cookies:
            copied.cookies.set_cookie(cookie)
        assert copied.go("/links").status == 200
        assert hers.go("/logout").status == 200
        assert [each.go("/links").at for each in (hers, copied)] == ["/login"] * 2
        until(lambda: not app.kernels())

        hers.go(app.teachers_link).go("/links")
        old = app.teachers_link, re.search(r'href="([^"]+/projector[^"]+)', hers.page)[1]
        projector = Browser(app).go(old[1])
        new = html.unescape(
            re.search(r'href="([^"]+/teach\?[^"]+)', hers.go("/links", go=1).page)[1]
        )
        assert (hers.go("/links").status, projector.go(PROJECTORS).at) == (200, "/login")
        assert [Browser(app).go(link).status for link in old] == [404, 404]
    with Server.running(COMMAND, tmp_path) as app:
        assert app.teachers_link.partition("?")[2] == new.partition("?")[2]
