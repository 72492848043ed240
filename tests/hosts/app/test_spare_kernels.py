"""How many kernels the app keeps ready. tests/browser/test_class_start.py has real ones."""

import asyncio
import uuid
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

from gamecore.classroom.school.classes import BETWEEN_LESSONS_SECONDS, Classes
from gamecore.classroom.storage.store import Store
from gamecore.hosts.app import spare_kernels
from gamecore.hosts.app.spare_kernels import FEW, USUAL_CLASS, SpareKernels


class Kernels:
    default_kernel_name = "python3"

    def __init__(self):
        self.alive = {}

    def list_kernel_ids(self):
        return list(self.alive)

    async def start_kernel(self, kernel_id=None, **_):
        self.alive[kernel_id := kernel_id or str(uuid.uuid4())] = True
        return kernel_id

    def get_kernel(self, _):
        return Mock(is_alive=AsyncMock(return_value=False))  # So that nothing waits for it.

    async def is_alive(self, kernel_id):
        return self.alive[kernel_id]

    async def stop(self, kernel_id):
        del self.alive[kernel_id]


class School:
    def __init__(self, monkeypatch):
        self.now, self.free_bytes = 0, 2**40
        monkeypatch.setattr(spare_kernels, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(
            spare_kernels.psutil,
            "virtual_memory",
            lambda: SimpleNamespace(available=self.free_bytes),
        )
        self.classes, self.kernels = Classes(Store()), Kernels()
        self.spares = SpareKernels(self.kernels, self.classes, most_pages=100, most=100)

    def pick(self, size):
        key = self.classes.add().key
        for number in range(size):
            self.classes.pupils.add(key, label=f"Number {number}")
        self.classes.pick(key)

    def open_page(self):
        kernel_id = self.spares.take("python3")
        asyncio.run(self.kernels.start_kernel(kernel_id))
        self.spares.awaited.remove(kernel_id)
        return kernel_id

    def ready_after(self, seconds=10):
        self.now += seconds
        asyncio.run(self.spares.adjust())
        return len(self.kernels.alive.keys() - self.spares.pages)


@pytest.fixture
def school(monkeypatch):
    return School(monkeypatch)


def test_there_are_as_many_as_the_picked_class_needs(school):
    for size, needed in [(0, USUAL_CLASS), (12, 12), (34, 34)]:
        school.pick(size)
        assert school.ready_after() == needed + FEW


def test_only_pages_that_have_closed_are_made_up_for_until_the_next_class_is_picked(school):
    school.pick(10)
    school.ready_after()
    pages = [school.open_page() for _ in range(12)]
    assert school.ready_after() == FEW
    for page in pages[:7]:
        del school.kernels.alive[page]
    assert school.ready_after() == 5 + FEW
    school.pick(20)
    assert school.ready_after() == 20 + FEW


def test_none_starts_while_somebody_waits_or_just_after(school):
    school.pick(10)
    waited_for = school.spares.take("python3")
    assert school.ready_after() == 0
    school.spares.awaited.remove(waited_for)
    school.open_page()
    assert school.ready_after(1) == 0
    assert school.ready_after() == 9 + FEW


def test_they_are_given_up_after_a_long_quiet_and_come_back_with_a_visitor(school):
    school.pick(10)
    school.ready_after()
    assert school.ready_after(BETWEEN_LESSONS_SECONDS + 1) == 0
    school.spares.expect_class()
    assert school.ready_after() == 10 + FEW


def test_they_keep_within_the_room_for_pages_and_the_memory(school):
    school.spares = SpareKernels(school.kernels, school.classes, most_pages=5, most=100)
    school.pick(10)
    school.open_page()
    school.free_bytes = spare_kernels.LEAVE_FREE_BYTES
    assert school.ready_after() == 0
    school.free_bytes *= 2
    assert school.ready_after() == 4


def test_dead_ones_are_replaced_and_a_notebook_in_another_language_gets_none(school):
    school.pick(3)
    school.ready_after()
    school.kernels.alive = dict.fromkeys(school.kernels.alive, False)
    assert school.ready_after() == 3 + FEW
    assert all(school.kernels.alive.values())
    assert school.spares.take("julia") not in school.kernels.alive
