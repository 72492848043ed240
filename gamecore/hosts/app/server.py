"""Starts the app on the working folder, and prints how to get in."""

import logging
import secrets
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path

from tornado.ioloop import IOLoop, PeriodicCallback

from gamecore.classroom.host import Host
from gamecore.classroom.school.classes import Classes
from gamecore.classroom.storage.backups import BACK_UP_EVERY_SECONDS
from gamecore.classroom.storage.folder import FolderStore
from gamecore.classroom.storage.store import StoreError
from gamecore.core.language import _
from gamecore.hosts.app.access_keys import AccessKeys
from gamecore.hosts.app.guess_limit import GuessLimit
from gamecore.hosts.app.identity import Identity
from gamecore.hosts.app.kernels import MOST_PAGES, PageKernels, StartQueue, raise_file_limit
from gamecore.hosts.app.rendering import prepare_for_visitor
from gamecore.hosts.app.sign_in import links
from gamecore.hosts.app.spare_kernels import FEW
from gamecore.hosts.app.store_upkeep import back_up, opened_store
from gamecore.hosts.app.voila_app import App
from gamecore.hosts.course.handout import CLASS_PAGE
from gamecore.hosts.jupyter import logs
from gamecore.hosts.jupyter.serving import LOCALHOST, Address, how_to_open
from gamecore.hosts.jupyter.settings import COMPRESSION, shared_settings


def serve_app(folder: Path, address: Address, *, teacher: bool, live: bool, browser: bool) -> None:
    with opened_store(folder.resolve(), live) as store:
        _serve(folder.resolve(), store, address, teacher, live, browser)


def _serve(
    folder: Path, store: FolderStore, address: Address, teacher: bool, live: bool, browser: bool
) -> None:
    most_pages, keys, classes = raise_file_limit(), AccessKeys(folder), Classes(store)
    teacher_alone = teacher and not live and address.ip == LOCALHOST
    invitation = "" if teacher_alone else address.url
    host = Host("app", store=store, lasting=store.folder.is_relative_to(folder), address=invitation)
    logs.show_warnings()
    settings = shared_settings()
    settings.VoilaConfiguration.prelaunch_hook = prepare_for_visitor
    settings.VoilaConfiguration.multi_kernel_manager_class = PageKernels
    app = App(
        config=settings,
        config_file_paths=[],  # A stray voila.py must not take the token away.
        root_dir=str(folder),
        ip=address.ip,
        port=address.port,
        port_retries=0,
        token=secrets.token_hex(24),  # Nobody is told it: Identity goes by our codes.
        cookie_secret=keys.cookies,
        open_browser=False,
        identity_provider_class=Identity,
        log=logging.getLogger(__name__),
        tornado_settings={
            "for_teacher": teacher,
            "teacher_alone": teacher_alone,
            "keys": keys,
            "url": address.url,
            "host": host,
            "guess_limit": GuessLimit(),
            "classes": classes,
            "most_pages": most_pages,
            "handouts": {},
            "queue": StartQueue(),
            # On this computer alone there is no class to come, at most a trial of one.
            "most_spares": most_pages if address.ip != LOCALHOST else FEW if live else 0,
            "log_function": logs.log_failed_request,
            "websocket_compression_options": COMPRESSION,
        },
    )
    app.initialize([])

    def announce() -> None:
        codes = {}
        with suppress(StoreError):  # That has been said.
            codes = {each.called: each.code for each in classes.all()}
        token = keys.teacher if teacher_alone else next(iter(codes.values()), "")
        link, (her_link, projectors) = f"{address.url}/?token={token}", links(address.url, keys)
        if (folder / CLASS_PAGE).is_file():
            yours = _("\nYour own page, with the class’s work. Keep this link from the pupils:")
            print(f"{yours}\n\n    {her_link}", flush=True)
            theirs = _("\nThe projector’s page. This link opens nothing else:")
            print(f"{theirs}\n\n    {projectors}", flush=True)
        else:
            with suppress(StoreError):
                _list_codes(classes)
        print(how_to_open(link if token else her_link), flush=True)
        if address.ip != LOCALHOST and codes:
            _invite(address.url, codes, teacher)
        if most_pages < MOST_PAGES:
            print(
                _(
                    "This computer allows so few open files that only {pages} pages can be open "
                    "at once. To have more, raise the limit that “ulimit -Hn” shows.",
                    pages=most_pages,
                ),
                flush=True,
            )
        if browser:  # Some browsers do not return until they are closed.
            opened = her_link if live or not token else link
            threading.Thread(target=webbrowser.open, args=[opened], daemon=True).start()

    IOLoop.current().add_callback(announce)
    in_a_thread = partial(IOLoop.current().run_in_executor, None, back_up, store.folder)
    PeriodicCallback(in_a_thread, 1000 * BACK_UP_EVERY_SECONDS / 10).start()
    app.start()


def _invite(url: str, codes: dict[str, str], with_keys: bool) -> None:
    if len(codes) == 1:
        said = _("On another device, open {address} and type the class code {token}")
        print(said.format(address=url, token=next(iter(codes.values()))), flush=True)
    else:
        said = _("On another device, open {address} and type the code of its class:", address=url)
        print(said, *(f"    {code}  {name}" for name, code in codes.items()), sep="\n", flush=True)
    if with_keys:
        print(_("Everyone who has that code can read the answer keys."), flush=True)


def _list_codes(classes: Classes) -> None:
    """A folder for pupils has no page on which to look a personal code up."""
    pupils = [(each, p) for each in classes.all() for p in classes.pupils.of_class(each.key)]
    if lines := [f"    {each.code}  {pupil.code}  {pupil.called}" for each, pupil in pupils]:
        print(_("\nThe class code and the personal code of each pupil:"), *lines, sep="\n")
