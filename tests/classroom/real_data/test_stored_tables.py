"""stored-tables-f76cfeb.json has what that release stored and counted, so it never changes."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from gamecore.classroom import Flicks, Tally
from gamecore.classroom.files.decoding import FileError
from gamecore.classroom.real_data.finding import TableKind
from gamecore.classroom.real_data.queries import Place
from gamecore.classroom.real_data.stored_tables import EMPTY, as_data, from_data
from gamecore.classroom.real_data.tables import Table
from gamecore.classroom.real_data.tables_of_store_1 import from_store_1
from gamecore.classroom.real_data.uploads import UNCHECKED
from gamecore.classroom.storage.store import dumped, loaded
from tests.classroom.files import lines, workbook

RELEASED = json.loads(Path(__file__).with_name("stored-tables-f76cfeb.json").read_bytes())
VERSION_2 = json.loads(Path(__file__).with_name("stored-tables-version-2.json").read_bytes())
READ_OTHERWISE = {
    "Sum on top": ({}, 62),
    "subtotals on top": ({}, 122),
    "Sum on top of flicks": ({}, 22),
    "summary below": ({"columns": "face,count"}, 16),
    "summary beside": ({"columns": "roll"}, 16),
}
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
    monkeypatch.setattr(TableKind, "read", refuse)
    monkeypatch.setattr(TableKind, "sheets_in", refuse)
    (one,), (other,) = before.uploads, reloaded(name, content).uploads
    assert (other.sheets, other.picks, other.status) == (one.sheets, one.picks, one.status)
    assert other.values == one.values


def test_a_change_to_the_reader_counts_only_once_she_changes_a_choice(monkeypatch):
    content = dumped(as_data(EMPTY["dice"].with_file("7b", lines(SHEET))))
    monkeypatch.setattr(TableKind, "read", lambda *_given: Table({}, values=[Tally([1, 1])]))
    dice = reloaded("dice", content)
    assert dice.values == [Tally([9, 12, 7, 10, 14, 8])]
    assert dice.with_pick(dice.uploads[0], Place(2), "skip").values == [Tally([1, 1])]


@pytest.mark.parametrize("title", [title for title in RELEASED if title not in READ_OTHERWISE])
def test_a_released_piece_opens_with_what_that_release_counted(title):
    assert plain(migrated(title).values) == RELEASED[title]["counted"]


@pytest.mark.parametrize("title", READ_OTHERWISE)
def test_a_released_table_that_is_now_read_otherwise_waits_for_her(title):
    entries, (picks, amount) = migrated(title), READ_OTHERWISE[title]
    for key, answer in (picks | {"status": "more"}).items():
        (upload,) = entries.uploads
        assert (upload.status, entries.values) == (UNCHECKED, [*entries.tapped])
        assert entries.question(upload).key == key
        entries = entries.with_pick(upload, key, answer)
    assert sum(getattr(each, "rolls", 0) or each.tries for each in entries.values) == amount


SIXTY = [Tally([9, 12, 7, 10, 14, 8])]
FACES = "1,9 / 2,12 / 3,7 / 4,10 / 5,14 / 6,8"


@pytest.mark.parametrize(
    ("table", "picks", "values"),
    [
        (f"Cara,Veces / {FACES}", {"shape": "down"}, SIXTY),
        (f"Face,Ada / {FACES}", {"face": "in_order"}, SIXTY),
        ("9 / 12 / 7 / 10 / 14 / 8", {"shape": "down", "face": "in_order"}, SIXTY),
        ("Dice / 3,6 / 4,6", {"shape": "rolls"}, []),  # It took the title for column A's heading.
        ("Ada,Ben / 3,6 / 4,6", {"shape": "rolls"}, [Tally([0, 0, 1, 1, 0, 2])]),
        ("Ada,Ben / 3,6 / 4,6", {"shape": "rolls", "roll": "1"}, [Tally([0, 0, 0, 0, 0, 2])]),
        ("distance,n,hits / 20,10,9", {"shape": "tries hits", "tries": "1"}, [Flicks(20, 10, 9)]),
        (
            "a,b / 1,20 / 0,20",
            {"shape": "single", "distance": "1", "hits": "0"},
            [Flicks(20, 2, 1)],
        ),
    ],
)
def test_columns_that_she_picked_in_the_release_count_as_then_or_wait(table, picks, values):
    name = "flicks" if any(isinstance(each, Flicks) for each in values) else "dice"
    old = {"number": 1, "name": "", "content": b64encode(lines(table)).decode(), "version": "more"}
    piece = dumped({"tapped": [], "uploads": [old | {"picks": [*picks.items()]}]})
    assert reloaded(name, from_store_1(name, piece)).values == values


@pytest.mark.parametrize("title", VERSION_2)
def test_a_piece_of_version_2_opens_as_it_was(title):
    name, piece, counted = (VERSION_2[title][key] for key in ("name", "piece", "counted"))
    entries = reloaded(name, json.dumps(piece).encode())
    assert (
        plain(entries.values) == plain(reloaded(name, dumped(as_data(entries))).values) == counted
    )
    assert [bool(entries.question(each)) for each in entries.uploads] == VERSION_2[title]["waiting"]


@pytest.mark.parametrize("step", ["read", "sheets_in"])
def test_a_released_table_that_the_reader_now_refuses_keeps_its_cells(step, monkeypatch):
    monkeypatch.setattr(TableKind, step, refuse)
    entries = migrated("plain")
    assert entries.values == [Tally([0, 0, 0, 0, 0, 2])]
    assert entries.uploads[0].status == UNCHECKED
    assert ",".join(entries.uploads[0].table.grid.rows[1].cells) == "Ada,4,6,3,5,7,5"


def test_a_table_that_waited_for_an_answer_does_not_begin_to_count_by_itself():
    data = as_data(migrated("given twice"))
    del data["uploads"][0]
    entries = reloaded("flicks", dumped(data))
    assert entries.values == [*entries.tapped]
    assert entries.question(entries.uploads[0])


def test_a_piece_of_another_version_is_refused():
    with pytest.raises(FileError):
        reloaded("dice", dumped(as_data(EMPTY["dice"]) | {"version": 4}))
    with pytest.raises(FileError):
        from_store_1("dice", b'{"format": 1, "tapped": [')
