"""The day-long classes of format 1, and which of them were the same real class."""

from typing import Any

from gamecore.classroom.pooling.pool import Pool
from gamecore.classroom.school import pupils
from gamecore.classroom.school.classes import SchoolClass
from gamecore.classroom.school.inbox import Inbox
from gamecore.classroom.school.merging import results_in
from gamecore.classroom.school.record import Record, stored_record
from gamecore.classroom.storage.store import dumped, loaded

KEY = pupils.KEY.pattern
Members = dict[str, dict[str, float]]
"""For each old class: its pupils, and when they joined."""


def lasting(old: dict[str, SchoolClass], members: Members) -> tuple[dict[str, str], dict[str, str]]:
    """For each old class the one in which it goes on, and for each pupil their first.

    A class continues an earlier one if more than half of the smaller is in both. A pupil belongs
    to the first that they joined, so an absentee goes along, and a wrong tap moves nobody.
    """
    joins = sorted(
        # Copying a folder loses its times, so they count only where a class was opened again.
        (joined if old[key].opened else old[key].began, key, pupil)
        for key in old
        for pupil, joined in members[key].items()
    )
    first = {pupil: key for __, key, pupil in reversed(joins)}
    chains: list[tuple[set[str], set[str]]] = []
    for key in sorted(old, key=lambda key: old[key].began):
        here = members[key].keys()
        fitting = [c for c in chains if 2 * len(here & c[1]) > min(len(here), len(c[1]))]
        if not fitting:
            chains.append((set(), set()))
        days, own = max(fitting or chains[-1:], key=lambda chain: len(here & chain[1]))
        days.add(key)
        own.update(pupil for pupil in here if first[pupil] == key)
    heirs = {day: max(days, key=[*old].index) for days, __ in chains for day in days}
    return heirs, first


def pools_as_one(stored: bytes | None, old: bytes) -> tuple[bytes, list[Record]]:
    """The codes of both, and the answer files in the old one, which bring their own results."""
    records = loaded(old, lambda data: [stored_record(text.encode()) for text in data["records"]])
    own = {result for record in records for result in results_in(record).values()}
    had, pool = (loaded(each, Inbox.from_data).pool if each else Pool() for each in (stored, old))
    refused, out = (*had.refused, *pool.refused), (*had.taken_out, *pool.taken_out)
    both = Pool(had.received, refused, pool.chosen, taken_out=out)
    both = both._with_handed_in(each for each in pool.received if each not in own)
    return dumped(Inbox(both).as_data()), records


def listed_classes(data: dict[str, Any]) -> dict[str, SchoolClass]:
    """The current one is the last."""
    classes = [SchoolClass(**each) for each in data["classes"]]
    for each in classes:
        numbers = each.began, each.opened, each.live, each.lesson
        picked = map("".join, each.picks.values())
        "".join([*each.holds.values(), *each.truths.values(), *picked])  # All must be text.
        if not (each.code.isascii() and all(0 <= number < 2**32 for number in numbers)):
            raise ValueError
    return {each.key: each for each in classes if pupils.KEY.fullmatch(each.key)}
