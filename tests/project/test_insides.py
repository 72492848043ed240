"""Each library still does what a marked file leans on."""

import argparse
import codecs
import inspect
import json
import signal
import sys
import zipfile
from functools import cache, wraps
from importlib.resources import files
from pathlib import Path
from unittest.mock import Mock

import ipycanvas
import ipywidgets
import openpyxl
import pytest
from jupyter_client import KernelManager
from jupyter_client.connect import LocalPortCache
from jupyter_client.manager import run_kernel

from tests.insides import (
    IN_INSTALLED_SCRIPTS,
    IN_THE_SITES_DOWNLOADS,
    MARKED,
    check_names,
    leaning,
)

SHARED = Path(sys.prefix, "share/jupyter")
SCRIPTS = {
    "anywidget": "labextensions/anywidget",
    "ipycanvas": "labextensions/ipycanvas",
    "ipywidgets": "labextensions/@jupyter-widgets/jupyterlab-manager",
    "JupyterLab": "lab/static",
}
TEMPLATE = "hosts/jupyter/data/voila/templates/gamecore/index.html.j2"
TESTED = {*IN_INSTALLED_SCRIPTS, *IN_THE_SITES_DOWNLOADS, (TEMPLATE, "Voilà")}


def leans(file, library, name):
    """Such a test imports our file and the library's private names itself, since that may fail."""
    TESTED.add((file, library))
    return lambda test: wraps(test)(leaning(file, library, name)(test))


def takes(function, *given, **named):
    inspect.signature(function).bind(*given, **named)


def test_every_mark_has_a_test_and_every_test_a_mark():
    assert MARKED == TESTED


def test_a_failure_names_the_library_the_name_and_our_file():
    said = "ipycanvas has changed _canvas_manager, which gamecore/ui/kit/board.js leans on"
    with pytest.raises(AssertionError, match=said):
        check_names("ui/kit/board.js", "ipycanvas", "_canvas_manager", b"a later version")


@cache
def scripts_of(library):
    return b"".join(path.read_bytes() for path in (SHARED / SCRIPTS[library]).rglob("*.js"))


@pytest.mark.parametrize(("file", "library"), IN_INSTALLED_SCRIPTS)
def test_a_librarys_scripts_have_the_names_that_ours_use(file, library):
    check_names(file, library, IN_INSTALLED_SCRIPTS[file, library], scripts_of(library))


@leans("ui/kit/widgets.py", "ipywidgets", "DOMWidget._dom_classes")
def test_a_widget_takes_its_classes_as_a_keyword():
    from gamecore.ui.kit.widgets import has_style, styled

    box = ipywidgets.Box(**styled("a b")).remove_class("a").add_class("c")
    assert [name for name in "abc" if has_style(box, name)] == ["b", "c"]


@leans("ui/kit/widgets.py", "ipywidgets", "Widget._lock_property")
def test_typed_text_is_not_sent_back_to_the_page():
    from gamecore.ui.kit.widgets import set_as_typed

    box = ipywidgets.Text()
    box.send_state = Mock()
    set_as_typed(box, "typed")
    assert (box.value, box.send_state.call_count) == ("typed", 0)
    box.value = "set by us"
    assert box.send_state.call_count == 1


@leans("ui/kit/canvas.py", "ipycanvas", "_CanvasManager, COMMANDS or Canvas.ATTRS")
def test_our_frames_are_written_as_ipycanvas_writes_its_own():
    from gamecore.ui.kit.canvas import Board
    from gamecore.ui.kit.panel import Panel

    board = Board(Panel("Board"), (9, 9), lambda pen: pen.rectangles([(1, 2)], (3, 4), "red"))
    manager = board.canvas._canvas_manager
    assert manager is not ipycanvas.Canvas()._canvas_manager
    manager.send = Mock()

    def last_frame():
        (about,), more = manager.send.call_args
        commands = [command[:2] for command in json.loads(bytes(more["buffers"][0]))]
        return about["dtype"], commands[0], commands[-2:]

    board.redraw()
    ours = last_frame()
    manager._caching = True
    board.canvas.fill_style = "red"
    board.canvas.fill_rect(1, 2, 3, 4)
    manager.flush()
    assert (manager.send.call_count, last_frame()) == (2, ours)


@pytest.fixture(scope="module")
def run_cell():
    """Runs code in a kernel as JupyterLab would, and returns the text of an expression."""

    def run(code, expression):
        content = {"code": code, "silent": False, "user_expressions": {"it": expression}}
        client.shell_channel.send(
            client.session.msg("execute_request", content, metadata={"cellId": "seven"})
        )
        while (reply := client.get_shell_msg(timeout=60))["msg_type"] != "execute_reply":
            pass
        assert reply["content"]["status"] == "ok", reply["content"]
        return reply["content"]["user_expressions"]["it"]["data"]["text/plain"]

    with run_kernel() as client:
        yield run


@leans("ui/kit/notebook_cell.py", "ipykernel", "get_parent")
def test_a_kernel_tells_which_cell_it_runs(run_cell):
    code = "from gamecore.ui.kit.notebook_cell import running_cell"
    assert run_cell(code, "running_cell()[0]") == "'seven'"


@leans("ui/kit/notebook_cell.py", "IPython", "history_manager.output_hist")
def test_a_cell_that_runs_again_drops_its_old_panel_from_the_history(run_cell):
    code = "from gamecore.ui.kit.panel import Panel; Panel('A')"
    kept = "len(Out), sum(name[0] == '_' and name[1:].isdigit() for name in globals())"
    assert [run_cell(code, kept) for _ in range(2)] == ["(1, 1)"] * 2


@leans("hosts/app/voila_app.py", "Voilà", "Voila.init_settings or Voila.init_handlers")
def test_voila_has_no_route_that_we_have_not_looked_at(monkeypatch, tmp_path):
    """A new one could hand out what our handlers keep from pupils."""
    from voila.app import Voila

    monkeypatch.setattr(signal, "signal", Mock())
    app = Voila(root_dir=str(tmp_path), config_file_paths=[])
    app.initialize([])
    app.connection_dir = str(tmp_path)
    assert {"voila_jinja2_env", "jinja2_env", "contents_manager"} <= app.init_settings().keys()
    assert "execute_request" not in app.kernel_manager.allowed_message_types
    assert "comm_msg" in app.kernel_manager.allowed_message_types
    kernel = r"/api/kernels/(?P<kernel_id>\w+-\w+-\w+-\w+-\w+)"
    below = (
        "templates",
        "static",
        "api/themes",
        "api/shutdown",
        "labextensions",
        "files",
        "render",
    )
    assert {route[0].partition("(?P<path>")[0] for route in app.init_handlers()} == {
        *("/", "/logout", "/voila/tree", "/voila/api/contents"),
        *(kernel, f"{kernel}/channels"),
        *(f"/voila/{name}/(.*)" for name in below),
    }


@leans("hosts/app/voila_app.py", "Voilà", "VoilaKernelWebsocketHandler.write_message")
def test_voilas_socket_keeps_a_cells_code_from_the_page():
    from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler as Socket

    socket = Socket.__new__(Socket)
    socket.ws_connection = Mock(is_closing=lambda: False)
    for kind in ("execute_input", "comm_msg"):
        socket.write_message({"header": {"msg_type": kind}}, False)
    assert socket.ws_connection.write_message.call_count == 1


@leans("hosts/app/rendering.py", "Voilà", "NotebookRenderer, VoilaHandler or VoilaExecutor")
def test_voilas_renderer_takes_and_has_what_we_use():
    from voila.execute import VoilaExecutor
    from voila.exporter import VoilaExporter
    from voila.handler import VoilaHandler
    from voila.notebook_renderer import NotebookRenderer
    from voila.utils import get_page_config

    given = {
        name: Mock()
        for name in (
            *("request_handler", "traitlet_config", "notebook_path", "template_paths", "base_url"),
            *("contents_manager", "kernel_spec_manager", "voila_configuration"),
        )
    }
    renderer = NotebookRenderer(page_config={"a": 1}, **given)
    assert {name: getattr(renderer, name) for name in given} == given
    assert renderer.page_config == {"a": 1}
    for method, names in {
        NotebookRenderer.initialize: "notebook resources exporter prelaunch_hook",
        VoilaHandler.initialize: "template_paths traitlet_config voila_configuration",
    }.items():
        assert set(names.split()) <= set(method.__code__.co_names)
    takes(get_page_config, settings={}, log=None, base_url="/", voila_configuration=None)
    takes(VoilaExecutor.execute_cell, "self", "cell", None, 0, store_history=False)
    generate = VoilaExporter.generate_from_notebook_node
    takes(generate, "self", "notebook", resources={}, page_config={}, extra_context={})


def test_voilas_template_has_the_blocks_that_ours_fills_and_calls_what_we_give_it():
    paths = [*SHARED.glob("voila/templates/[lb]a*/*.j2"), *SHARED.glob("nbconvert/*/lab/*.j2")]
    theirs = b"".join(path.read_bytes() for path in paths)
    names = (
        "notebook_css html_head_js_mermaidjs html_head_js body_header data_priority voila_process "
        "loading_text spinner-container rendered_cells jupyter-config-data kernelId"
    )
    check_names(TEMPLATE, "Voilà", names, theirs)
    check_names("hosts/app/rendering.py", "Voilà", "kernel_start cell_generator", theirs)


@leans("hosts/jupyter/overrides.py", "Voilà", "VoilaMarkdownRenderer.image")
def test_a_picture_stays_a_link():
    from voila.exporter import VoilaExporter

    from gamecore.hosts.jupyter.overrides import LinkedPictures

    exporter = VoilaExporter(markdown_renderer_class=LinkedPictures, contents_manager=Mock())
    html = exporter.markdown2html({"cell": {}, "resources": {}}, "![A die](../die.svg)")
    assert 'src="../die.svg"' in html


@leans("hosts/jupyter/overrides.py", "jupyter_server", "FileManagerMixin.open")
def test_jupyter_reads_a_notebook_through_our_open(tmp_path):
    from gamecore.hosts.jupyter.overrides import Contents

    empty = {"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    (tmp_path / "a.ipynb").write_bytes(codecs.BOM_UTF8 + json.dumps(empty).encode())
    assert Contents(root_dir=str(tmp_path)).get("a.ipynb")["content"] == empty


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux reserves ports.")
@leans("hosts/jupyter/ports.py", "jupyter_client", "LocalPortCache.find_available_port")
def test_a_kernels_ports_are_chosen_by_us(monkeypatch):
    from gamecore.hosts.jupyter import ports

    monkeypatch.setattr(ports, "reserve_port", Mock(side_effect=range(1, 6)))
    ports.reserve_kernels_ports()
    kernel = KernelManager()
    kernel.pre_start_kernel()
    chosen = sorted(kernel.ports)
    kernel.cleanup_connection_file()
    LocalPortCache.instance().currently_used_ports.difference_update(chosen)
    assert chosen == [1, 2, 3, 4, 5]


@leans("classroom/files/workbooks.py", "openpyxl", "ReadOnlyWorksheet._worksheet_path")
def test_a_sheet_knows_its_part_of_the_workbook(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "a.xlsx"
    book.create_sheet().merge_cells("B2:B9")
    book.save(path)
    with path.open("rb") as file, zipfile.ZipFile(path) as parts:
        sheets = openpyxl.load_workbook(file, read_only=True).worksheets
        assert [b"B2:B9" in parts.read(each._worksheet_path) for each in sheets] == [False, True]


@leans("hosts/site/chardet_models.py", "chardet", "models._format")
def test_chardet_writes_its_models_again_under_the_names_that_it_reads(tmp_path):
    """tests/hosts/site/test_chardet_models.py reads files with them."""
    from chardet.models._format import read_models, write_model_artifacts

    from gamecore.hosts.site.chardet_models import fewer_models

    models, path = files("chardet") / "models", tmp_path / "models.bin"
    every = read_models(models / "models.bin")
    write_model_artifacts({name: every[name] for name in ("de/cp1252", "ru/koi8-r")}, path)
    fewer = fewer_models(whole := path.read_bytes())
    assert 0 < len(fewer["chardet/models/models.bin"]) < len(whole)
    assert all((models / Path(name).name).is_file() for name in fewer)


@leans("cli/options.py", "argparse", "its function _, or a sentence that it passes to it")
def test_argparse_has_the_sentences_that_we_translate(monkeypatch):
    from gamecore.cli.options import _ARGPARSE_SAYS

    source = inspect.getsource(argparse)
    assert [each for each in _ARGPARSE_SAYS if repr(each) not in source] == []
    monkeypatch.setattr(argparse, "_", str.upper)
    assert argparse.ArgumentParser("a").format_usage().startswith("USAGE: ")
