"""Results from real dice as a teacher types them: tallies such as 13/20, or lines of scores."""

import random
import re
from collections.abc import Collection, Container, Iterator
from dataclasses import replace

from gamecore.classroom.pooling.codes import TAGS, Result
from gamecore.classroom.pooling.pool import MAX_CODES
from gamecore.classroom.pooling.setups import Setup
from gamecore.core.errors import GameError, LimitError, shown
from gamecore.core.language import _

TALLY = re.compile(r"([0-9]{1,9})[ \t\xa0]*(?:[/⁄]|out of|of|von)[ \t\xa0]*([0-9]{1,9})", re.I)
Groups = Collection[Container[int]]
_GAP = re.compile(r"[\s,;]+")


def typed_results(
    text: str, setup: Setup, taken: Collection[int], possible: Groups = ()
) -> list[Result]:
    """All or none. Each gets a tag that is not `taken`, so that equal tallies all count.

    `possible` has the scores that each group can make.
    """
    found: list[Result] = []
    for result in _scores(text, setup, possible) if setup.is_scored else _tallies(text, setup):
        found.append(result)
        if len(found) > MAX_CODES:
            message = _("A pool holds up to {limit:,} codes, so none of these was added.")
            raise LimitError(message.format(limit=MAX_CODES))
    tags = random.sample(sorted({*range(TAGS)} - {*taken}), len(found))
    return [replace(result, tag=tag) for result, tag in zip(found, tags, strict=True)]


def _tallies(text: str, setup: Setup) -> Iterator[Result]:
    for piece in filter(None, _GAP.split(TALLY.sub(r"\1/\2", text))):
        if not (tally := TALLY.fullmatch(piece)):
            message = _("{given} is no tally. Type successes and tries, as in 13/20, and no names.")
            raise GameError(message.format(given=shown(piece)))
        successes, tries = map(int, tally.groups())
        if successes > tries or not tries:
            message = _("{given} cannot be: the successes come first, and then all the tries.")
            raise GameError(message.format(given=shown(piece)))
        yield Result(setup, successes, tries)


def _scores(text: str, setup: Setup, possible: Groups) -> Iterator[Result]:
    for line in filter(str.strip, text.replace("−", "-").splitlines()):
        groups = [[*filter(None, _GAP.split(group))] for group in line.split("|")]
        are_numbers = all(re.fullmatch("[-+]?[0-9]{1,9}", each) for g in groups for each in g)
        if not are_numbers or [*map(len, groups)] != [len(groups[0]) or 1] * setup["groups"]:
            message = (
                _("{given} is no line of scores. Type whole numbers, with spaces between them.")
                if setup["groups"] == 1
                else _(
                    "{given} is no line of scores. Type {count} groups with equally many whole "
                    "numbers, and a | between the groups."
                )
            )
            raise GameError(message.format(given=shown(line), count=setup["groups"]))
        for group, known in zip(groups, possible, strict=False):
            if wrong := [each for each in group if int(each) not in known]:
                message = _("In the line {line}, {given} is no score that can come up.")
                raise GameError(message.format(line=shown(line), given=wrong[0]))
        yield Result(setup, 0, len(groups[0]), scores=tuple((*map(int, g),) for g in groups))
