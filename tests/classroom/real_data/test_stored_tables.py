"""stored-tables-f76cfeb.json has what that release stored and counted, so it never changes."""

import json
from pathlib import Path

import pytest

from gamecore.classroom import Tally
from gamecore.classroom.files.decoding import FileError
from gamecore.classroom.real_data.finding import TableKind
from gamecore.classroom.real_data.reading import Place
from gamecore.classroom.real_data.stored_tables import EMPTY, as_data, from_data, from_store_1
from gamecore.classroom.real_data.uploads import UNCHECKED
from gamecore.classroom.storage.store import dumped, loaded
from tests.classroom.files import lines, workbook

RELEASED = json.loads(Path(__file__).with_name("stored-tables-f76cfeb.json").read_bytes())
READ_OTHERWISE = {"Sum on top": 62, "subtotals on top": 122, "Sum on top of flicks": 22}
SHEET = "Name,1,2,3,4,5,6 / Ada,4,6,3,5,7,5 / Ben,5,6,4,5,7,3 / Total,9,12,7,10,14,8"


def reloaded(name, content):
    return loaded(content, lambda data: from_data(EMPTY[name], data))


def migrated(title):
    name, piece = RELEASED[title]["name"], RELEASED[title]["piece"]
    return reloaded(name, from_store_1(name, json.dumps(piece).encode()))


def plain(values):
    return json.loads(json.dumps([vars(each) for each in values]))


def refuse(*_arguments):
    raise FileError("This reader refuses everything.")


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("dice", SHEET),
        ("dice", "Face,Ada,Ben / 1,4,5 / 2,6,6 / 3,3,4 / 4,5,5 / 5,7,7 / 6,5,3"),
        ("dice", "1,2,3,4,5,6 / 9,,7,10,14,8"),
        ("dice", workbook([["result"], [6]], [["result"], [6], [1]])),
        ("flicks", workbook([["distance", "hit"], [20.5, 1], [None, 0]], merged=["A2:A3"])),
    ],
    ids=range(5),
)
def test_a_stored_table_comes_back_whole_without_the_reader(name, table, monkeypatch):
    before = EMPTY[name].with_file("7b", lines(table))
    content = dumped(as_data(before))
    monkeypatch.setattr(TableKind, "read_sheets", refuse)
    monkeypatch.setattr(TableKind, "sheets_in", refuse)
    one, other = (each.uploads[0].reading for each in (before, reloaded(name, content)))
    assert other.rows == one.rows
    assert vars(other) == vars(one)


def test_a_change_to_the_reader_counts_only_once_she_changes_a_choice(monkeypatch):
    content = dumped(as_data(EMPTY["dice"].with_file("7b", lines(SHEET))))
    monkeypatch.setattr(TableKind, "_values", lambda *_arguments: [Tally([1, 1])])
    dice = reloaded("dice", content)
    assert dice.values == [Tally([9, 12, 7, 10, 14, 8])]
    assert dice.with_pick(dice.uploads[0], Place(2), "skip").values == [Tally([1, 1])]


@pytest.mark.parametrize("title", [title for title in RELEASED if title not in READ_OTHERWISE])
def test_a_released_piece_opens_with_what_that_release_counted(title):
    assert plain(migrated(title).values) == RELEASED[title]["counted"]


@pytest.mark.parametrize(("title", "amount"), READ_OTHERWISE.items())
def test_a_released_table_that_is_now_read_otherwise_waits_for_her(title, amount):
    entries = migrated(title)
    (upload,) = entries.uploads
    assert (upload.version, entries.values) == (UNCHECKED, [*entries.tapped])
    while question := upload.question:
        entries = entries.with_pick(upload, question.key, next(iter(question.options)))
        (upload,) = entries.uploads
    assert entries.outcomes(entries.values).total() == amount


def test_a_released_table_that_the_reader_now_refuses_keeps_its_cells(monkeypatch):
    monkeypatch.setattr(TableKind, "read_sheets", refuse)
    entries = migrated("plain")
    assert entries.values == [Tally([0, 0, 0, 0, 0, 2])]
    assert entries.uploads[0].version == UNCHECKED
    assert entries.uploads[0].reading.rows[1].cells == ("Ada", *"463575")


def test_a_table_that_waited_for_an_answer_does_not_begin_to_count_by_itself():
    data = as_data(migrated("given twice"))
    del data["uploads"][0]
    entries = reloaded("flicks", dumped(data))
    assert entries.values == [*entries.tapped]
    assert entries.uploads[0].question


def test_a_piece_of_another_version_is_refused():
    with pytest.raises(FileError):
        reloaded("dice", dumped(as_data(EMPTY["dice"]) | {"version": 3}))
    with pytest.raises(FileError):
        from_store_1("dice", b'{"format": 1, "tapped": [')
