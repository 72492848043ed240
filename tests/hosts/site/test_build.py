"""What of `gamecore site` needs no download. tests/browser/test_site.py builds one."""

import json
import posixpath
import re
import shutil
import sys
from urllib.parse import unquote

import pytest

from gamecore import GameError
from gamecore.classroom.notebooks import SHIPPED
from gamecore.cli import main
from gamecore.core.language import speaking
from gamecore.hosts.site import build, content, downloads, pages

SITE = {"assets": {"page.js": "a.js", "page.css": "a.css"}, "build": "1"}


def published(folder, keys):
    return content.published(content.handout_for_site(folder, keys))


@pytest.fixture
def working(tmp_path):
    return shutil.copytree(SHIPPED, tmp_path / "work", ignore=shutil.ignore_patterns("my_answers"))


@pytest.fixture
def quick_build(monkeypatch):
    """Writes the notebooks' names in place of a site."""

    def write(_parts, notebooks, _keys, folder):
        (folder / "static").mkdir(parents=True)
        for name in notebooks:
            (folder / "static" / name.replace("/", " ")).touch()
        build._finish(folder, "1", set())

    monkeypatch.setattr(downloads, "check_tools", lambda: None)
    monkeypatch.setattr(downloads, "fetch", lambda: None)
    monkeypatch.setattr(build, "_build", write)


def test_keys_and_pupils_files_stay_behind_and_the_class_pages_go_along(working):
    for name in ("lessons/my_answers/ada.ipynb", "lessons/7b/ada.ipynb", "marks.xlsx"):
        (working / name).parent.mkdir(exist_ok=True)
        shutil.copy(working / "start_here.ipynb", working / name)
    without, with_keys = (set(published(working, keys)) for keys in (False, True))
    assert {name for name in without if "teacher/" in name} == {
        f"{tree}teacher/{name}.ipynb"
        for name in ("class_progress", "class_results", "real_data")
        for tree in ("", "de/")
    }
    assert "teacher/overview.ipynb" in with_keys
    assert not [name for name in with_keys if "ada" in name or "marks" in name]


@pytest.mark.parametrize("keys", [False, True])
def test_every_link_on_every_page_leads_somewhere_and_no_formula_is_left(working, keys):
    notebooks = published(working, keys)
    made = {pages.page_of(name): name for name in notebooks if name.endswith(".ipynb")}
    for page, name in ((page, name) for page, name in made.items() if page):
        html = pages.render(name, notebooks, SITE).decode()
        text = html[html.index("<body") : html.index("</main>")]
        assert "$" not in text
        for link in map(unquote, re.findall(r'(?:href|src)="([^"]+)"', text)):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(page), link.split("#")[0]))
            if link.startswith("#"):
                assert f'id="{link[1:]}"' in text
            else:
                assert target.removeprefix("lite/lab/index.html?path=") in {*made, *notebooks}


def test_a_teachers_own_lesson_is_linked_from_the_front_page(working):
    shutil.copy(working / "teacher/lesson_template.ipynb", working / "lessons/my sums.ipynb")
    notebooks = published(working, keys=False)
    for page, up in (("start_here.ipynb", b""), ("de/start_here.ipynb", b"../")):
        assert b'href="%slessons/my%%20sums.html">' % up in pages.render(page, notebooks, SITE)


@pytest.mark.parametrize(("language", "start"), [("en", ""), ("de", "de/")])
def test_the_front_page_is_the_start_page_in_the_language_asked_for(working, language, start):
    with speaking(language):
        made = dict(pages.all_pages(published(working, keys=False), SITE))
    assert f'<html lang="{language}">'.encode() in made["index.html"]
    assert f'<base href="{start}start_here.html">'.encode() in made["index.html"]
    assert b'<html lang="de">' in made["de/play/high_noon.html"]
    assert b'<html lang="en">' in made["play/high_noon.html"]


def test_a_page_has_the_advice_for_opening_it_from_disk_in_both_languages(working):
    html = pages.render("start_here.ipynb", published(working, keys=False), SITE).decode()
    advice = dict(re.findall(r'<p lang="(\w+)">(.*?)</p>', html))
    assert ("web space" in advice["en"], "Webspace" in advice["de"]) == (True, True)


def test_a_new_build_replaces_its_own_files_and_no_others(quick_build, working, tmp_path):
    folder = tmp_path / "site"
    assert main(["site", str(folder), "--notebooks", str(working), "--keys"]) == 0
    (folder / "CNAME").write_text("mine")
    assert main(["site", str(folder), "--notebooks", str(working)]) == 0
    assert not list(folder.glob("static/*overview*"))
    assert (folder / "CNAME").read_text() == "mine"
    assert "CNAME" not in json.loads((folder / build.RECORD).read_text())["files"]


@pytest.mark.parametrize("name", ["work", "work/site", "other", "other/essay.txt"])
def test_a_folder_that_is_not_ours_is_refused(quick_build, working, tmp_path, capsys, name):
    (tmp_path / "other").mkdir()
    (tmp_path / "other/essay.txt").write_text("mine")
    before = sorted(tmp_path.rglob("*"))
    assert main(["site", str(tmp_path / name), "--notebooks", str(working)]) == 1
    assert "Name a" in capsys.readouterr().err
    assert sorted(tmp_path.rglob("*")) == before


def test_a_missing_tool_is_named(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["site", str(tmp_path / "site"), "--notebooks", str(SHIPPED)]) == 1
    assert "“node” was not found" in capsys.readouterr().err


def test_a_download_that_is_not_the_pinned_file_is_not_kept(tmp_path):
    forge = [sys.executable, "-c", "open('a.whl', 'w').write('other')"]
    with pytest.raises(GameError, match="not the file that was pinned"):
        downloads._download("a", forge, "0" * 64, tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("words", "advice"),
    [(["site"], "required: FOLDER"), (["--no-browser", "site"], "write “gamecore site” first")],
)
def test_site_is_never_taken_for_a_working_folder(capsys, words, advice):
    with pytest.raises(SystemExit):
        main(words)
    assert advice in capsys.readouterr().err
