"""What stands for a pupil: a made-up name, and a personal code from which that name follows."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Callable

from gamecore.core.errors import GameError
from gamecore.core.language import N_, _

COLOURS = N_(
    "Amber Blue Bronze Copper Coral Crimson Golden Green Indigo Jade Lilac Lime Mint Olive Orange "
    "Purple Red Ruby Silver Violet"
)
ANIMALS = N_(
    "Badger Bison Crane Deer Dolphin Eagle Falcon Finch Fox Gecko Hare Hawk Heron Jaguar Koala "
    "Lark Lion Llama Lynx Moose Orca Otter Owl Panda Penguin Puffin Raven Robin Swan Tiger"
)
NAMES = sorted(f"{colour} {animal}" for colour in COLOURS.split() for animal in ANIMALS.split())
# No 0, o, 1, l or i. There are 31, a prime, so the check notices any one slip or swap.
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
DRAWN = 6
"""A personal code has so many letters, and one more that checks them."""


def is_made_up(name: str) -> bool:
    return re.sub(" [0-9]{1,4}$", "", name) in NAMES


def name_shown(name: str) -> str:
    if not is_made_up(name):
        return name
    colour, animal, *number = name.split()
    colour = _(COLOURS).split()[COLOURS.split().index(colour)]
    animal = _(ANIMALS).split()[ANIMALS.split().index(animal)]
    return " ".join([_("{colour} {animal}", colour=colour, animal=animal), *number])


def bare(typed: str) -> str:
    """In a code, capitals, spaces and any kind of dash make no difference."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:200]).casefold()))


def new_class_code() -> str:
    """Twelve letters are 59 bits, so it needs no limit on guesses."""
    return "-".join(_letters(4) for __ in range(3))


def new_code(fits: Callable[[str], bool] = bool) -> str:
    """A personal code, among those that fit."""
    while not fits(code := _with_check(_letters(DRAWN))):
        pass
    return code


def checked_code(typed: str) -> str:
    """The personal code as it is stored. The site has no server to ask, but can tell a slip."""
    plain = bare(typed)
    well_formed = re.fullmatch(f"[{LETTERS}]{{{DRAWN + 1}}}", plain)
    if not well_formed or bare(code := _with_check(plain[:DRAWN])) != plain:
        raise GameError(
            _("That is not a personal code. Look at each of its seven letters and digits.")
        )
    return code


def mark_of(code: str) -> str:
    """Says in a handed-in file whose it is, without showing the code."""
    return hashlib.sha256(f"gamecore pupil {code}".encode()).hexdigest()[:16]


def name_of(code: str, numbered: bool = False) -> str:
    """The same on every device. Where no class keeps names apart, a number does."""
    number, at = divmod(int(mark_of(code), 16), len(NAMES))
    return f"{NAMES[at]} {1000 + number % 9000}" if numbered else NAMES[at]


def _letters(count: int) -> str:
    return "".join(secrets.choice(LETTERS) for __ in range(count))


def _with_check(letters: str) -> str:
    total = sum(weight * LETTERS.index(each) for weight, each in enumerate(letters, 1))
    return f"{letters[:3]}-{letters[3:]}{LETTERS[total % len(LETTERS)]}"
