"""Stores that hold a simulated teacher's work: one class after one lesson, or ten after a year."""

import random
import shutil
import time
from datetime import date, timedelta
from itertools import product

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.classroom import Record
from gamecore.classroom.host import Host
from gamecore.classroom.notebooks import course
from gamecore.classroom.questions.practice import Practice
from gamecore.classroom.school.classes import Classes
from gamecore.classroom.school.merging import HANDED_IN, sheet_name
from gamecore.classroom.school.record import FINISH, PRACTICE
from gamecore.classroom.school.seats import Device
from gamecore.classroom.storage.backups import BACKUPS, BACKUPS_KEPT
from gamecore.classroom.storage.folder import FOLDER, FolderStore
from gamecore.ui import play
from gamecore.ui.classroom import real_dice
from gamecore.ui.classroom.simulated_class import SimulatedClass
from gamecore.ui.lessons.loader import load
from gamecore.ui.lessons.matching import practice_of
from gamecore.ui.session.page_session import PageSession
from tests.ui.driving import control, on_show, press
from tests.ui.tabs import Tab

PUPILS, CLASSES = 30, 10
PRACTISED_PER_LESSON = 20
DAY = 86_400


def tab(store, device, role="pupil"):
    host = Host("app", role, device, FolderStore(store.folder, True), address="http://127.0.0.1")
    return Tab(PageSession(host))


def table(game):
    panel = play(game.Rules(), seats=["Ada", "Ben"], seed=1)
    press(panel, "More options")
    control(panel, "Animation").value = False
    return panel


def move(panel, luck):
    moves = [w for w in on_show(panel) if "gc-move" in w._dom_classes and not w.disabled]
    luck.choice(moves or [control(panel, "New game")]).click()


def _finished(lesson, luck, skill):
    record, rehearsal = Record(lesson.number, luck.randrange(10**9)), SimulatedClass(None, luck)
    while FINISH not in record.passed:
        rehearsal._work(lesson, (), record, skill)
    return record


def _practised(lessons, luck, skill):
    practice = practice_of(record := Record(PRACTICE, luck.randrange(10**9)), lessons)
    for lesson, _ in product(lessons, range(PRACTISED_PER_LESSON)):
        practice.go_on(lesson.topics, luck)
        record.answer(Practice(record).open_id, "A question", "1", luck.random() < skill)
    return record


def _sheets(lessons, luck, skill, whole_year):
    """One pupil's. In a year every third lesson is handed in as a file too."""
    records = [_finished(lesson, luck, skill) for lesson in lessons]
    pieces = {sheet_name(each.lesson): each for each in records}
    if whole_year:
        pieces |= {f"{HANDED_IN}{each.lesson}-{each.sheet}": each for each in records[2::3]}
        pieces[sheet_name(PRACTICE)] = _practised(lessons, luck, skill)
    return {name: record.as_text().encode() for name, record in pieces.items()}


def _games_and_dice(store, pupil, luck):
    Device(store, "first").sit(pupil)
    for game in (run_for_it, high_noon, chipsy_king):
        panel = tab(store, "first").open(table, game)
        for _ in range(40):
            move(panel, luck)
    dice = tab(store, "first").open(real_dice)
    for _ in range(60):
        press(dice, str(luck.randint(1, 6)))
    return {name: store.read(pupil.key, name) for name in store.listing(pupil.key)}


def simulated_store(folder, whole_year):
    """The first class is picked, and last worked on lesson 1. The others' work is a copy of its."""
    store, luck = FolderStore(folder / "lessons" / FOLDER), random.Random(1)
    classes, lessons = Classes(store), [*map(load, course() if whole_year else [1])]
    with store.transaction():
        groups = [
            classes.add(f"7{letter}") for letter in "abcdefghij"[: CLASSES if whole_year else 1]
        ]
        for group, number in product(groups, range(PUPILS)):
            pupil = classes.pupils.add(group.key, label=f"Simulated {number}")
            Device(store, f"{group.name} {number}").sit(pupil)
        classes.lead(True)
        first = classes.pupils.of_class(classes.pick(groups[0].key).key)
    played = _games_and_dice(store, first[0], luck) if whole_year else {}
    work = [played | _sheets(lessons, luck, (n + 15) / 45, whole_year) for n in range(PUPILS)]
    with store.transaction():
        for group in groups:
            for pupil, pieces in zip(classes.pupils.of_class(group.key), work, strict=True):
                for name, content in pieces.items():
                    ago = 0 if name == sheet_name(1) else DAY
                    store.write(pupil.key, name, content, int((time.time() - ago) * 1e6))
    for days in range(1, BACKUPS_KEPT + 1) if whole_year else ():
        shutil.copy(store.path, store.folder / BACKUPS / f"{date.today() - timedelta(days)}.sqlite")
    return store
