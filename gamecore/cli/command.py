"""Does what the command line asks."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from gamecore.classroom.notebooks import RECORD_NAME, SHIPPED
from gamecore.cli.options import COMMANDS, FOLDER_NAME, USUAL_PORTS, language_in, parser_for
from gamecore.core.errors import GameError
from gamecore.core.language import _, current, in_language, speaking
from gamecore.hosts.course.handout import START_PAGE, Handout
from gamecore.hosts.course.reports import tell_of_copy, tell_what_goes_out
from gamecore.hosts.course.working_folder import copy_notebooks
from gamecore.hosts.jupyter.serving import LOCALHOST, Address, network_address, use_our_settings


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `gamecore` command with these arguments, and return its exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    with speaking(language_in(words)):
        return _main(words)


def _main(words: list[str]) -> int:
    # Not argparse's subcommands: they cannot stand beside an optional folder.
    command = words.pop(0) if words and words[0] in COMMANDS else "lab"
    parser = parser_for(command)
    options = parser.parse_args(words)
    if command == "lab" and options.folder in COMMANDS:
        parser.error(
            _("write “gamecore {command}” first and the options after it", command=options.folder)
        )
    if command == "copy" and options.notebooks and not options.pupils:
        parser.error(_("--notebooks goes with --pupils"))
    try:
        _run(command, options)
    except GameError as error:
        print(_("gamecore: {error}", error=error), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _teachers_folder(options: argparse.Namespace, target: Path) -> Path:
    """The working folder whose edits go along, brought up to date. Without one, our originals."""
    source = Path(options.notebooks or Path.home() / FOLDER_NAME).absolute()
    if not options.notebooks and not (source.is_dir() and source.resolve() != target.resolve()):
        return SHIPPED
    if (source / RECORD_NAME).is_file():
        _copy(source, False)
    if not (source / (start := in_language(START_PAGE, current()))).is_file():
        message = _("{folder} is no working folder: it has no {page}.")
        raise GameError(message.format(folder=source, page=start))
    return source


def _build_site(options: argparse.Namespace) -> None:
    from gamecore.hosts.site.build import build_site

    source = _teachers_folder(options, folder := Path(options.folder))
    print(_("The site is made from the notebooks in {folder}.", folder=source), flush=True)
    tell_what_goes_out(build_site(source, folder.absolute(), keys=options.keys))
    keys = _("It holds the answer keys.") if options.keys else _("The answer keys are left out.")
    ready = _(
        "The site is in {folder}. {keys}\nCopy that folder to any web space. To look at it first, "
        "run this and open the address that it prints:\n\n    {command}"
    )
    look = f'"{sys.executable}" -m http.server --bind 127.0.0.1 --directory "{folder}"'
    print(ready.format(folder=folder, keys=keys, command=look))


def _run(command: str, options: argparse.Namespace) -> None:
    if command == "site":
        _build_site(options)
        return
    folder = Path(options.folder or Path.home() / FOLDER_NAME).absolute()
    if command == "copy":
        source = _teachers_folder(options, folder) if options.pupils else SHIPPED
        _copy(folder, options.pupils, source, options.restore)
        print(_("Begin with {page}.", page=folder / in_language(START_PAGE, current())))
        return
    ip = options.ip or (network_address() if options.live else LOCALHOST)
    address = Address.free(ip, options.port, USUAL_PORTS[command])
    for_pupils = _copy(folder, options.pupils)
    if for_pupils and (options.teacher or options.live):
        raise GameError(
            _(
                "{folder} was made for pupils and has no teacher's pages. Name another folder.",
                folder=folder,
            )
        )
    use_our_settings()
    # The servers are slow to import, and --help should not wait for them.
    if command == "app":
        from gamecore.hosts.app.server import serve_app

        tell_what_goes_out(Handout(folder, keys=options.teacher))
        serve_app(
            folder, address, teacher=options.teacher, live=options.live, browser=options.browser
        )
    else:
        from gamecore.hosts.jupyter.lab import serve_lab

        serve_lab(folder, address, browser=options.browser)


def _copy(
    folder: Path, for_pupils: bool, source: Path = SHIPPED, restore: Sequence[str] = ()
) -> bool:
    copy = copy_notebooks(
        source, folder, for_pupils=for_pupils, from_teacher=source != SHIPPED, restore=restore
    )
    tell_of_copy(copy, folder)
    return copy.for_pupils
