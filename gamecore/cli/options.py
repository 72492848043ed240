"""Insides of argparse: the command's options, and its help in the user's language."""

import argparse
import ipaddress
import re
from importlib.metadata import version

from gamecore.core.errors import shown
from gamecore.core.language import N_, ORIGINAL, _, languages
from gamecore.hosts.jupyter.serving import LOCALHOST

COMMANDS = ("app", "copy", "site")
FOLDER_NAME = "gamecore-notebooks"
USUAL_PORTS = {"lab": 8888, "app": 8866}
_PURPOSES = {
    "lab": N_("Copy the notebooks to a working folder, and open the start page in JupyterLab."),
    "app": N_("Show the notebooks as web pages with the code hidden, for pupils or a projector."),
    "site": N_("Build the course as a static web site, which needs no server of ours."),
    "copy": N_(
        "Copy the notebooks to a folder. A file that you have changed is never overwritten."
    ),
}
_ARGPARSE_SAYS = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("unrecognized arguments: %s"),
    N_("the following arguments are required: %s"),
    N_("expected one argument"),
    N_("ignored explicit argument %r"),
)


def language_in(words: list[str]) -> str:
    """Ahead of the other options, whose help and errors are in it."""
    asked = re.findall(r"(?:^| )--language[ =](\S+)", " ".join(words).lower())
    return asked[-1] if asked and asked[-1] in languages() else ORIGINAL


def parser_for(command: str) -> argparse.ArgumentParser:
    vars(argparse)["_"] = _  # Python comes without translations of argparse's own words.
    other_commands = _(
        "other commands (each has its own --help):\n"
        "  gamecore app          show the same pages with the code hidden\n"
        "  gamecore app --live   lead a class that works on tablets\n"
        "  gamecore copy         only copy the notebooks\n"
        "  gamecore site FOLDER  build a web site that runs in the browser alone\n\n"
        "A file that you have changed is never overwritten."
    )
    parser = argparse.ArgumentParser(
        prog="gamecore" if command == "lab" else f"gamecore {command}",
        description=_(_PURPOSES[command]),
        epilog=other_commands if command == "lab" else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(ip=None, pupils=False, teacher=False, live=False)
    add = parser.add_argument
    spoken = _("the language of the start page and of these messages: {codes}")
    codes = ", ".join(languages())
    add("--language", type=_language, metavar="CODE", help=spoken.format(codes=codes))
    if command in ("site", "copy"):
        working = _("your working folder (default: {folder} in your home folder, if it is there)")
        add("--notebooks", metavar=_("FOLDER"), help=working.format(folder=FOLDER_NAME))
    if command == "site":
        add(
            "folder",
            metavar=_("FOLDER"),
            help=_("where the site is written: a new or empty folder, or an earlier site"),
        )
        add("--keys", action="store_true", help=_("publish the teacher's guides and keys too"))
        return parser
    add(
        "folder",
        nargs="?",
        metavar=_("FOLDER"),
        help=_(
            "where the notebooks are kept (default: {folder} in your home folder)",
            folder=FOLDER_NAME,
        ),
    )
    add(
        "--version",
        action="version",
        version=f"gamecore {version('gamecore')}",
        help=_("show the version and exit"),
    )
    if command == "app":
        add(
            "--live",
            action="store_true",
            help=_("lead a class: let tablets in the same network join, and open your own page"),
        )
        add(
            "--teacher",
            action="store_true",
            help=_("serve the teacher's pages and answer keys too"),
        )
        add(
            "--ip",
            type=_ip,
            metavar=_("ADDRESS"),
            help=_(
                "listen on this address of this computer, so that tablets can join (default: "
                "this computer only)"
            ),
        )
    else:
        add(
            "--pupils",
            action="store_true",
            help=_("leave out the teacher's pages and answer keys, now and in later runs"),
        )
    if command == "copy":
        add(
            "--restore",
            action="append",
            default=[],
            type=lambda name: name.replace("\\", "/"),
            metavar=_("FILE"),
            help=_("put our version of this file back, and keep yours in another folder"),
        )
    else:
        add("--no-browser", dest="browser", action="store_false", help=_("only print the address"))
        add(
            "--port",
            type=_port,
            help=_(
                "the port to listen on (default: the first free one from {port})",
                port=USUAL_PORTS[command],
            ),
        )
    return parser


def _language(given: str) -> str:
    if given.lower() in languages():
        return given.lower()
    message = _("the languages are {codes}, not {given}")
    raise argparse.ArgumentTypeError(
        message.format(codes=", ".join(languages()), given=shown(given))
    )


def _port(given: str) -> int:
    if given.isdecimal() and len(given) <= 5 and 1 <= int(given) <= 65535:
        return int(given)
    raise argparse.ArgumentTypeError(
        _("a port is a whole number from 1 to 65535, not {given}", given=shown(given))
    )


def _ip(given: str) -> str:
    try:
        return LOCALHOST if given == "localhost" else str(ipaddress.IPv4Address(given))
    except ValueError:
        raise argparse.ArgumentTypeError(
            _("give an address such as 192.168.1.20, not {given}", given=shown(given))
        ) from None
