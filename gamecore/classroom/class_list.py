"""A class list as a teacher pastes it, from a spreadsheet, a document or an e-mail."""

import re
from collections import Counter

from gamecore.classroom.classes import checked_name
from gamecore.classroom.pupils import MOST_IN_A_CLASS, Pupil, Pupils
from gamecore.errors import GameError, LimitError
from gamecore.language import _

_HEADING = re.compile(
    r"(?i)\b((sur|fore|vor|nach|familien)?name[ns]?|pupils?|students?)\b|^schüler\w*$"
)
_NUMBERING = re.compile(r"^\s*([0-9]{1,3}[.)\t;, ]|[-•*] )\s*(?=\D)")


def labels_in(text: str) -> list[str]:
    """One for each line. A single line is split at its commas, if it has several."""
    lines = [line for line in text.splitlines() if any(map(str.isalnum, line))]
    if len(lines) == 1 and len(parts := re.split("[,;]", lines[0])) > 2:
        lines = [part for part in parts if part.strip()]
    if len(lines) > 1 and _HEADING.search(lines[0]):
        lines = lines[1:]
    if not lines:
        raise GameError(_("There is no name in this. Put one pupil on each line."))
    if len(lines) > MOST_IN_A_CLASS:
        raise LimitError(_("A class has room for {limit} pupils.", limit=MOST_IN_A_CLASS))
    plain = (re.sub('[;"]', " ", _NUMBERING.sub("", line)).strip(", ") for line in lines)
    return [checked_name(line) for line in plain]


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
