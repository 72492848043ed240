"""A class list as a teacher pastes it, from a spreadsheet, a document or an e-mail."""

import re
from collections import Counter

from gamecore.classroom.school.classes import checked_name
from gamecore.classroom.school.pupils import MOST_IN_A_CLASS, Pupil, Pupils
from gamecore.core.errors import GameError, LimitError
from gamecore.core.language import _

_HEADING = re.compile(
    r"\b(sur|fore|vor|nach|familien)?name[ns]?\b|^\W*(pupils?|students?|schüler[\w/*:]*)\W*$",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"^\s*(\d+[.) ]|[-•*] )\s*")
TITLE_LINES = 4


def labels_in(text: str) -> list[str]:
    """One for each line below any heading. A single line is split at semicolons or commas."""
    lines = [line for line in text.splitlines() if _has_letters(line)]
    if len(lines) == 1 and (";" in lines[0] or lines[0].count(",") > 1):
        lines = [*filter(_has_letters, lines[0].split(";" if ";" in lines[0] else ","))]
    headings = [at for at, line in enumerate(lines) if _HEADING.search(line)]
    if 0 < len(headings) < 3 and headings[-1] <= TITLE_LINES:
        lines = lines[headings[-1] + 1 :]
    if not lines:
        raise GameError(_("There is no name in this. Put one pupil on each line."))
    if len(lines) > MOST_IN_A_CLASS:
        raise LimitError(_("A class has room for {limit} pupils.", limit=MOST_IN_A_CLASS))
    return [checked_name(_without_numbers(line)) for line in lines]


def _without_numbers(line: str) -> str:
    """Its cells, but for a running number or a date of birth."""
    cells = (cell.strip(' "') for cell in re.split("[\t;,]", _NUMBERING.sub("", line)))
    return (", " if "," in line else " ").join(filter(_has_letters, cells))


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def add_list(pupils: Pupils, class_key: str, text: str) -> list[Pupil]:
    """Those who were added. A list that is pasted again adds only its new names."""
    labels, added = labels_in(text), []
    with pupils.store.transaction():
        there = Counter(each.label.casefold() for each in pupils.of_class(class_key))
        for label in labels:
            there[label.casefold()] -= 1
            if there[label.casefold()] < 0:
                added.append(pupils.add(class_key, label))
    return added
