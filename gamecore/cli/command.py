"""Reads the command line and does what it asks."""

import argparse
import ipaddress
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from gamecore.cli import text
from gamecore.cli.folder import ORIGINALS, copy_notebooks
from gamecore.cli.serving import LOCALHOST, Address, use_our_settings
from gamecore.errors import GameError, shown

FOLDER_NAME = "gamecore-notebooks"
USUAL_PORTS = {"lab": 8888, "app": 8866}


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    # Not argparse's subcommands: they cannot stand beside an optional folder.
    command = words.pop(0) if words[:1] in (["app"], ["copy"]) else "lab"
    parser = _parser(command)
    options = parser.parse_args(words)
    if command == "lab" and options.folder in ("app", "copy"):
        parser.error(text.COMMAND_FIRST.format(command=options.folder))
    try:
        _run(command, options)
    except GameError as error:
        print(text.ERROR.format(error=error), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _run(command: str, options: argparse.Namespace) -> None:
    folder = Path(options.folder or Path.home() / FOLDER_NAME).absolute()
    if command == "copy":
        _copy(folder, options.pupils)
        return
    address = Address.free(options.ip, options.port, USUAL_PORTS[command])
    for_pupils = _copy(folder, options.pupils)
    if for_pupils and options.teacher:
        raise GameError(text.HAS_NO_KEYS.format(folder=folder))
    use_our_settings()
    # The servers are slow to import, and --help should not wait for them.
    if command == "app":
        from gamecore.cli.app import serve_app

        serve_app(folder, address, teacher=options.teacher, browser=options.browser)
    else:
        from gamecore.cli.lab import serve_lab

        serve_lab(folder, address, browser=options.browser)


def _copy(folder: Path, for_pupils: bool) -> bool:
    copy = copy_notebooks(ORIGINALS, folder, for_pupils=for_pupils)
    print(text.COPIED.format(folder=folder, added=len(copy.added), refreshed=len(copy.refreshed)))
    if copy.guessed:
        print(text.TAKEN_FOR_PUPILS)
    for name in copy.outdated:
        print(text.KEPT.format(name=name))
    return copy.for_pupils


def _parser(command: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gamecore" if command == "lab" else f"gamecore {command}",
        description={"lab": text.ABOUT, "app": text.ABOUT_APP, "copy": text.ABOUT_COPY}[command],
        epilog=text.OTHER_COMMANDS if command == "lab" else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(ip=LOCALHOST, pupils=False, teacher=False)
    add = parser.add_argument
    add("folder", nargs="?", help=text.HELP_FOLDER.format(folder=FOLDER_NAME))
    add("--version", action="version", version=f"gamecore {version('gamecore')}")
    if command == "app":
        add("--teacher", action="store_true", help=text.HELP_TEACHER)
        add("--ip", type=_ip, metavar="ADDRESS", help=text.HELP_IP)
    else:
        add("--pupils", action="store_true", help=text.HELP_PUPILS)
    if command != "copy":
        add("--no-browser", dest="browser", action="store_false", help=text.HELP_NO_BROWSER)
        add("--port", type=_port, help=text.HELP_PORT.format(port=USUAL_PORTS[command]))
    return parser


def _port(given: str) -> int:
    if given.isdecimal() and len(given) <= 5 and 1 <= int(given) <= 65535:
        return int(given)
    raise argparse.ArgumentTypeError(text.BAD_PORT.format(given=shown(given)))


def _ip(given: str) -> str:
    try:
        return LOCALHOST if given == "localhost" else str(ipaddress.IPv4Address(given))
    except ValueError:
        raise argparse.ArgumentTypeError(text.BAD_IP.format(given=shown(given))) from None
