"""A store whose rows go to the browser's storage, and come from other tabs."""

import pytest

from gamecore.classroom.school.classes import Classes
from gamecore.classroom.school.seats import Device
from gamecore.classroom.storage.mirror import KEYS, MirroredStore
from gamecore.classroom.storage.store import TEACHER, GoneError


class Tab:
    def __init__(self):
        self.sent = []
        self.store = MirroredStore(lambda *batch: self.sent.append(batch))
        self.classes = Classes(self.store)

    def entries(self):
        """As the browser would hold them, in the order of their names."""
        latest = {entry["name"]: entry for entries, _needs in self.sent for entry in entries}
        return [latest[name] for name in sorted(latest)]

    def contents(self):
        return {table: {*map(tuple, self.store.rows(f"SELECT * FROM {table}"))} for table in KEYS}


@pytest.fixture
def tab():
    tab = Tab()
    tab.class_key = tab.classes.add("7a").key
    tab.ada, tab.ben = (tab.classes.pupils.add(tab.class_key, label) for label in ("Ada", "Ben"))
    Device(tab.store, "local").sit(tab.ada)
    for owner in (tab.ada.key, tab.class_key, TEACHER):
        tab.store.write(owner, "odd/name", b"\0\xff")
    return tab


def test_every_table_is_mirrored(tab):
    tables = tab.store.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")
    assert {name for (name,) in tables} == {*KEYS}


def test_another_tab_gets_the_same_store_and_sends_nothing_back(tab):
    other = Tab()
    other.store.hear(tab.entries())
    assert other.contents() == tab.contents()
    tab.classes.pupils.move(tab.ben.key, tab.classes.add("7b").key)
    tab.classes.pupils.merge(tab.ada.key, tab.ben.key)
    tab.classes.delete(tab.class_key)
    other.store.hear(tab.entries())
    assert other.contents() == tab.contents()
    assert other.store.read(tab.ben.key, "odd/name") == b"\0\xff"
    assert other.sent == []


def test_deleting_a_class_is_one_batch_that_leaves_only_the_teachers_own(tab):
    count = len(tab.sent)
    tab.classes.delete(tab.class_key)
    assert (len(tab.sent), tab.sent[-1][1]) == (count + 1, [])
    assert [each["name"] for each in tab.entries() if "row" in each] == ["2/work/teacher/odd/name"]


def test_a_transaction_that_fails_sends_nothing(tab):
    tab.sent.clear()
    with pytest.raises(GoneError), tab.store.transaction():
        tab.store.write(tab.ada.key, "dice", b"1")
        tab.store.write("nobody", "dice", b"1")
    assert tab.store.read(tab.ada.key, "dice") is None
    assert tab.sent == []


def test_a_change_needs_its_owner_unless_that_is_new(tab):
    ada, seven_a = f"2/pupils/{tab.ada.key}", f"2/classes/{tab.class_key}"
    for change, needs in [
        (lambda: tab.store.write(tab.ada.key, "dice", b"1"), {ada}),
        (lambda: tab.classes.pupils.change(tab.ada.key, label="A"), {ada, seven_a}),
        (lambda: tab.classes.pupils.add(tab.class_key), {seven_a}),
        (lambda: tab.classes.add("7b"), set()),
    ]:
        change()
        assert {*tab.sent[-1][1]} == needs


def test_what_is_heard_late_for_a_deleted_class_stays_out(tab):
    late = [each for each in tab.entries() if each["owner"]]
    tab.classes.delete(tab.class_key)
    after = tab.contents()
    tab.store.hear(late)
    assert tab.contents() == after
