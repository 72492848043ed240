import errno
import json
import logging
import posixpath
import re
import shutil
import socket
from importlib.metadata import version
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from tornado.websocket import WebSocketClosedError

from gamecore import GameError
from gamecore.classroom import host
from gamecore.classroom.notebooks import SHIPPED
from gamecore.classroom.storage.folder import FolderStore
from gamecore.cli import main
from gamecore.hosts.app.pages import prepare_page
from gamecore.hosts.course.handout import (
    SHARED_WITH_PUPILS,
    TEACHERS_GUIDE,
    is_for_teacher,
    is_private,
)
from gamecore.hosts.course.working_folder import RECORD_NAME, copy_notebooks
from gamecore.hosts.jupyter import serving
from gamecore.hosts.jupyter.logs import is_worth_printing
from gamecore.hosts.jupyter.serving import LOCALHOST, Address

START, GAME, KEYS = "start_here.ipynb", "play/game.ipynb", "teacher/keys.ipynb"
FIXTURES = Path(__file__).with_name("fixtures")


def write(path, *cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    cells = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(new_notebook(cells=cells), path)


def sources(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    return [cell.source for cell in notebook.cells]


def files(folder):
    found = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix() for path in found} - {RECORD_NAME}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def originals(tmp_path):
    originals = tmp_path / "originals"
    for_teachers = new_markdown_cell("For teachers", metadata={"tags": ["teacher"]})
    write(originals / START, f"[Play]({GAME}), [keys]({KEYS}#Lesson-1)", for_teachers)
    write(originals / GAME, '[Keys](../teacher/keys.ipynb "Keys") [Web](https://a.test/teacher/b)')
    write(originals / KEYS, "The answer is 4.")
    return originals


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Klasse 7ü" / "work"


@pytest.fixture
def busy_port():
    with socket.create_server((LOCALHOST, 0)) as taken:
        yield taken.getsockname()[1]


def test_the_first_run_copies_everything_and_the_second_nothing(originals, folder):
    assert set(copy_notebooks(originals, folder).added) == files(folder) == {START, GAME, KEYS}
    assert (folder / START).read_bytes() == (originals / START).read_bytes()
    again = copy_notebooks(originals, folder)
    assert again.added == again.refreshed == again.outdated == []


def test_answers_and_checkpoints_among_the_originals_stay_behind(originals, folder):
    write(originals / "play/.ipynb_checkpoints/game-checkpoint.ipynb")
    write(originals / "play/my_answers/ada.txt")
    copy_notebooks(originals, folder)
    assert files(folder) == {START, GAME, KEYS}


def test_an_upgrade_refreshes_untouched_files_and_never_edited_ones(originals, folder):
    copy_notebooks(originals, folder)
    write(folder / GAME, "My edit")
    assert copy_notebooks(originals, folder).outdated == []
    for edition in ("Second edition", "Third edition"):
        write(originals / GAME, edition)
        write(originals / KEYS, edition)
        copy = copy_notebooks(originals, folder)
        assert (copy.refreshed, copy.outdated) == ([KEYS], [GAME])
        assert (sources(folder / KEYS), sources(folder / GAME)) == ([edition], ["My edit"])


def test_what_was_there_first_is_kept_be_it_a_file_a_folder_or_a_link(originals, folder, tmp_path):
    (folder / GAME).mkdir(parents=True)
    (folder / START).touch()
    (folder / "teacher").mkdir()
    (folder / KEYS).symlink_to(tmp_path / "unplugged")
    for _ in range(2):
        assert set(copy_notebooks(originals, folder).outdated) == {START, GAME, KEYS}
    assert (folder / START).read_text() == ""
    assert (folder / KEYS).is_symlink()
    assert not (tmp_path / "unplugged").exists()


def test_a_version_1_record_still_tells_edited_from_untouched(originals, folder):
    (folder / "play").mkdir(parents=True)
    shutil.copy(FIXTURES / "folder_record_v1.json", folder / RECORD_NAME)
    (folder / START).write_bytes(b"old")
    (folder / GAME).write_bytes(b"old, and edited")
    copy = copy_notebooks(originals, folder)
    assert (copy.for_pupils, copy.refreshed, copy.outdated) == (True, [START], [GAME])


@pytest.mark.parametrize(
    "record",
    [b"", b"\xff", b"[]", b'{"version": 1}', b'{"version": 3, "pupils": false, "sha256": {}}'],
)
def test_an_unreadable_record_stops_the_copy(originals, folder, record):
    folder.mkdir(parents=True)
    (folder / RECORD_NAME).write_bytes(record)
    with pytest.raises(GameError, match="Delete that one file"):
        copy_notebooks(originals, folder)
    assert (files(folder), (folder / RECORD_NAME).read_bytes()) == (set(), record)


def test_a_full_disk_leaves_the_old_file_whole(originals, folder, monkeypatch):
    def write_half(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    copy_notebooks(originals, folder)
    write(originals / KEYS, "Second edition")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(GameError, match="No space left"):
        copy_notebooks(originals, folder)
    assert (files(folder), sources(folder / KEYS)) == ({START, GAME, KEYS}, ["The answer is 4."])


def test_the_originals_are_opened_in_place_and_never_copied_into(originals):
    assert copy_notebooks(originals, originals).added == []
    for folder, for_pupils in [(originals, True), (originals / "copy", False)]:
        with pytest.raises(GameError, match="among the original notebooks"):
            copy_notebooks(originals, folder, for_pupils=for_pupils)
    assert not (originals / RECORD_NAME).exists()


def test_pupils_get_no_keys_and_no_links_to_them_then_or_later(originals, folder):
    copy_notebooks(originals, folder, for_pupils=True)
    copy_notebooks(originals, folder)
    assert files(folder) == {START, GAME}
    assert sources(folder / START) == [f"[Play]({GAME}), keys"]
    assert sources(folder / GAME) == ["Keys [Web](https://a.test/teacher/b)"]


@pytest.mark.parametrize("name", [KEYS, "teacher/.ipynb_checkpoints/keys-checkpoint.ipynb"])
def test_a_folder_with_keys_is_not_passed_off_as_the_pupils(originals, folder, name):
    write(folder / name, "The answer is 4.")
    with pytest.raises(GameError, match="already holds the teacher's pages"):
        copy_notebooks(originals, folder, for_pupils=True)
    assert files(folder) == {name}


def test_a_pupils_own_checkpoint_of_a_shared_page_is_no_key(originals, folder):
    write(folder / "teacher/.ipynb_checkpoints/real_data-checkpoint.ipynb")
    assert copy_notebooks(originals, folder, for_pupils=True).for_pupils


def test_names_are_withheld_in_any_case_of_letters():
    assert is_for_teacher("Teacher/Keys.ipynb")
    assert is_private("lessons/My_Answers/ada.txt")


@pytest.mark.parametrize("options", [[], ["--pupils"]])
def test_no_link_dangles_in_a_copy_of_the_real_notebooks(folder, options):
    assert main(["copy", str(folder), *options]) == 0
    copied = files(folder)
    links = [
        posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
        for name in copied
        if name.endswith(".ipynb")
        for cell in nbformat.read(folder / name, 4).cells
        if cell.cell_type == "markdown"
        for target in re.findall(r'(?:\]\(|href="|src=")([^#)":\s]+)[#)"\s]', cell.source)
    ]
    assert "play/run_for_it.ipynb" in links
    assert set(links) <= copied
    of_teacher = {name for name in copied if name.startswith("teacher/")}
    assert (of_teacher == set(SHARED_WITH_PUPILS)) == bool(options)
    assert (TEACHERS_GUIDE in copied) != bool(options)


def test_the_default_folder_is_in_the_home_folder(home, capsys):
    assert main(["copy"]) == 0
    assert (home / "gamecore-notebooks" / START).read_bytes() == (SHIPPED / START).read_bytes()
    assert str(home / "gamecore-notebooks") in capsys.readouterr().out


def test_the_command_names_a_file_that_it_kept(folder, capsys):
    write(folder / START, "Mine")
    assert main(["copy", str(folder)]) == 0
    assert f"Kept your {START}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--version", f"gamecore {version('gamecore')}"),
        ("--help", "gamecore app"),
        ("app --help", "--teacher"),
        ("copy --help", "--pupils"),
    ],
)
def test_help_and_version_copy_nothing(words, said, home, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(words.split())
    assert said in capsys.readouterr().out
    assert not home.exists()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        *[(f"--port {port}", "from 1 to 65535") for port in ("0", "65536", "x", "²", "9" * 5000)],
        ("app --ip school", "such as 192.168"),
        ("--no-browser app", "“gamecore app” first"),
        ("copy --pupil", "unrecognized"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_option_is_named_and_nothing_is_copied(words, said, home, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(words.split())
    assert said in capsys.readouterr().err
    assert not home.exists()


@pytest.mark.parametrize(
    ("name", "said"), [("file", "is a file"), ("file/below", "Cannot copy"), ("x" * 300, "Cannot")]
)
def test_a_bad_folder_is_named(name, said, capsys):
    Path("file").write_text("mine")
    assert main(["copy", name]) == 1
    error = capsys.readouterr().err
    assert said in error
    assert name in error
    assert Path("file").read_text() == "mine"


@pytest.mark.parametrize("command", [[], ["app"]])
def test_a_busy_port_is_named(command, busy_port, capsys):
    assert main([*command, "--port", str(busy_port)]) == 1
    assert f"Port {busy_port} is in use" in capsys.readouterr().err


def test_without_a_port_a_busy_one_is_passed_over(busy_port, monkeypatch):
    assert Address.free(LOCALHOST, None, busy_port).port > busy_port
    monkeypatch.setattr(serving, "PORTS_TO_TRY", 1)
    with pytest.raises(GameError, match="all in use"):
        Address.free(LOCALHOST, None, busy_port)


def test_the_teachers_app_refuses_a_pupils_folder(folder, capsys):
    main(["copy", "--pupils", str(folder)])
    assert main(["app", "--teacher", str(folder)]) == 1
    assert "was made for pupils" in capsys.readouterr().err
    assert json.loads((folder / RECORD_NAME).read_text())["pupils"]


def test_an_app_page_has_a_title_and_no_cell_that_is_only_for_jupyterlab():
    class Request:
        xsrf_token = b""
        current_user = type("User", (), {"username": "o'brien"})
        request = type("Asked", (), {"query": ""})

    run_all = new_markdown_cell("Press Run All", metadata={"tags": ["lab-only"]})
    cells = [new_code_cell("# comment"), new_markdown_cell("# High Noon\nText"), run_all]
    notebook = new_notebook(cells=cells)
    prepare_page(Request, notebook, "")
    nbformat.validate(notebook)
    assert notebook.metadata.title == "High Noon"
    assert notebook.cells[1:] == cells[:2]
    assert re.search("device='[0-9a-f]{16}'", notebook.cells[0].source)


def test_a_page_gets_its_host_as_one_object_whatever_its_link_holds(monkeypatch, tmp_path):
    class Request:
        xsrf_token = b""
        current_user = type("User", (), {"username": "a"})

    monkeypatch.setattr(host, "_handed", None)
    monkeypatch.setattr(logging.getLogger("gamecore"), "handlers", [])
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5.13")
    assert (host.host().kind, host.host().device == host.LOCAL) == ("voila", False)
    given = host.Host("app", "pupil", "tablet", FolderStore(tmp_path / "it's"), query="a='\")\n{}")
    prepare_page(Request, notebook := new_notebook(cells=[new_code_cell("1")]), "", given)
    exec(notebook.cells[0].source, {})
    assert repr(host.host()) == repr(given)


@pytest.mark.parametrize("kept", [START, GAME])
def test_a_pupils_folder_passed_on_without_its_record_gets_no_keys(originals, folder, kept):
    copy_notebooks(originals, folder, for_pupils=True)
    for name in {RECORD_NAME, START, GAME} - {kept}:
        (folder / name).unlink()
    assert copy_notebooks(originals, folder).guessed
    assert copy_notebooks(originals, folder).for_pupils
    assert files(folder) == {START, GAME}
    assert sources(folder / START) == [f"[Play]({GAME}), keys"]


def test_the_command_says_when_it_takes_a_folder_for_the_pupils(folder, capsys):
    main(["copy", "--pupils", str(folder)])
    assert "kept as one for pupils" not in capsys.readouterr().out
    (folder / RECORD_NAME).unlink()
    main(["copy", str(folder)])
    assert "kept as one for pupils" in capsys.readouterr().out
    assert TEACHERS_GUIDE not in files(folder)


def test_the_teachers_folder_stays_hers_without_its_record_or_after_a_broken_copy(
    originals, folder, monkeypatch
):
    def fail_at_the_keys(path, content, write=Path.write_bytes):
        if path.parent.name == "teacher":
            raise OSError(28, "No space left on device")
        write(path, content)

    with monkeypatch.context() as full_disk:
        full_disk.setattr(Path, "write_bytes", fail_at_the_keys)
        with pytest.raises(GameError):
            copy_notebooks(originals, folder)
    assert copy_notebooks(originals, folder).added == [KEYS]
    (folder / RECORD_NAME).unlink()
    assert not copy_notebooks(originals, folder).for_pupils


def test_a_range_of_reserved_ports_is_passed_over_unless_one_was_asked_for(monkeypatch):
    def bind(_, address):
        if address[1] < 9100:
            raise OSError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(socket.socket, "bind", bind)
    assert Address.free(LOCALHOST, None, 8866).port == 9100
    with pytest.raises(GameError, match="Access is denied"):
        Address.free(LOCALHOST, 8866, 8866)


@pytest.mark.parametrize(
    ("level", "message", "printed"),
    [
        (logging.WARNING, "Got events for closed stream <ZMQStream>", False),
        (logging.ERROR, "Got events for closed stream <ZMQStream>", True),
        (logging.WARNING, "Kernel died", True),
    ],
)
def test_only_known_harmless_warnings_are_kept_from_the_teacher(level, message, printed):
    assert is_worth_printing(logging.makeLogRecord({"levelno": level, "msg": message})) == printed


@pytest.mark.parametrize(
    ("error", "printed"), [(WebSocketClosedError(), False), (KeyError(), True)]
)
def test_a_message_to_a_page_that_has_left_is_no_failure(error, printed):
    lost = {"levelno": logging.ERROR, "msg": "Task", "exc_info": (type(error), error, None)}
    assert is_worth_printing(logging.makeLogRecord(lost)) == printed
