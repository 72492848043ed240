import csv
import datetime
import io
from pathlib import Path

import pytest

from gamecore import GameError
from gamecore.classroom import Flicks, read_flicks
from gamecore.classroom.real_data.flick_tables import FLICKS
from gamecore.classroom.real_data.flicks import flicks_csv
from gamecore.classroom.real_data.queries import Place
from gamecore.core.errors import LimitError
from tests.classroom.files import answered, edited, lines, read, workbook, zipped

ROWS = [Flicks(20, 10, 9, "Zoë"), Flicks(32.5, 12, 8, "Ben"), Flicks(40, 1250, 640, "Sam")]
CLEAN = "name,distance,tries,hits\nZoë,20,10,9\nBen,32.5,12,8\nSam,40,1250,640\n"
GERMAN = "Name;Abstand in cm;Versuche;Treffer\nZoë;20;10;9\nBen;32,5;12;8\nSam;40;1.250;640\n"
CELLS = [
    ["name", "distance", "tries", "hits"],
    *([r.name, r.distance, r.tries, r.hits] for r in ROWS),
]
SHEET = "xl/worksheets/sheet1.xml"
HEAD = "distance,tries,hits\n"
SAVED_AS = {
    "clean": CLEAN,
    "german": GERMAN,
    "tabs": CLEAN.replace(",", "\t").replace(".", ","),
    "spaces": "name distance (cm) tries hits\nZoë  20 cm 10 9\nBen 32,5 12 8\nSam 40 1250 640",
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "title": f'sep=;\n"Flicks, class 7b; distance and hits"\n\n{GERMAN}Saved on 1.2.2026',
    "empty rows and columns": ";;\n;" + GERMAN.replace(";", ";;").replace("\n", ";\n;;;\n;"),
    "totals": CLEAN + "Total,,1272,657",
    "totals of all columns": GERMAN + "Summe;92,5;1272;657\nMittelwert;30,8;424;219",
    "totals under distance": CLEAN + ",Gesamt:,1272,657",
    "totals without a word": CLEAN + ",,1272,657",
    "order and case": " HITS ,Tries,NAME,Distance\n9,10,Zoë,20\n8,12,Ben,32.5\n640,1250,Sam,40",
    "units": CLEAN.replace("20,", "20 cm,").replace("32.5", '"32,5cm"').replace(",40,", ",0.4 m,"),
    "metres": "name,distance (m),tries,hits\nZoë,.2,10,9\nBen,0.325,12,8\nSam,0.4,1250,640",
    "row of units": CLEAN.replace("hits\n", "hits\n,cm,-,-\n"),
    "more columns": CLEAN.replace("hits", "hits,hits (%),note").replace("9\n", "9,90,average\n"),
    "absent pupil": CLEAN + "Cem,40,,",
    "lines as single cells": "".join(f'"{line}"\n' for line in CLEAN.splitlines()),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_form_gives_the_same_rows(form):
    old = [] if form == "old mac" else ["cp1252"]  # chardet takes those line ends for a Mac's.
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", *old):
        assert read_flicks(SAVED_AS[form].encode(encoding)) == ROWS


def test_a_workbook_with_notes_a_title_and_a_totals_formula(tmp_path):
    table = [
        ["Flicks"],
        [],
        *([None, *row] for row in CELLS),
        [None, None, None, "=SUM(D4:D6)", "=SUM(E4:E6)"],
    ]
    (tmp_path / "flicks.xlsx").write_bytes(workbook([["Notes"]], table))
    assert read_flicks(str(tmp_path / "flicks.xlsx")) == ROWS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"Title\n\n{HEAD}20,10,9\n\n30,10,11", "Row 6: 11 hits in 10 tries"),
        (f"{HEAD}20,10,", "Row 2: the cell under 'hits' is empty"),
        (f"{HEAD}20,10,9\n,10,9", "Row 3: the cell under 'distance' is empty"),
        (f"{HEAD}20,10,-1", "Row 2: .* whole number .* not '-1'"),
        (f"{HEAD}20,10,2.5", "Row 2: .* whole number"),
        (f"{HEAD}20,10,70%", "Row 2: .* whole number"),
        (f"{HEAD}20,10,{'9' * 5000}", "Row 2: .* whole number"),
        (f"{HEAD}20,1.000,1", "Row 2: '1.000' .* could mean 1 or 1000"),
        (f"{HEAD}nan,10,9", "Row 2: .* distance from 3 to 500 cm"),
        (f"{HEAD}0.4,10,9", "Row 2: .* distance from 3 to 500 cm"),
        (f"{HEAD}40 yards,10,9", "Row 2: .* distance from 3 to 500 cm"),
        (f"{HEAD}32,5,4,3", "Row 2 has more numbers"),
        (f"{HEAD}20,10,9\n30;10;9", "Row 3: .* not separated in the same way"),
        (f"{HEAD}20,10,9\n30,10,5\n50,20,14", "Row 4 is the sum"),
        ('distance,tries,hits,name\n20,10,9,"Al\n30,10,5,Bo', "row 2: a quotation mark"),
        ("distance,tries,hits,hits\n20,10,9,8", "which column is what.* each once"),
        ("distance,tries,hits,format\n20,10,9,gamecore flicks 2", "format 2"),
        ("20,10,9", "headings distance, tries and hits"),
        ("distance,tries,hits,misses\n20,10,9,2", "Row 2: .* do not add up"),
        ("distance,hit\n20,yes\n20,maybe", "Row 3: .* yes or no, not 'maybe'"),
        ("name,distance,hit\nAda,,yes\nBen,20,no", "Row 2: the cell under 'distance' is empty"),
        ("distance,hits\n20,9\n40,1", "which column is what"),
        (workbook([CELLS[0], ["Al", 20, 12.125, 3]]), "Row 2: .* whole number .* not '12.125"),
        (workbook([*CELLS[:2], ["Al", 20, None, 3]], merged=["C2:C3"]), "Row 3: .* is empty"),
        (HEAD, "no rows of data"),
        ("", "nothing in it"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x81", "kind of file"),
        (b"PK\x03\x04 broken", "damaged"),
        (workbook(CELLS, CELLS), "both hold such a table"),
        (workbook([CELLS[0], ["Al", 20, "=5+5", 3]]), "Row 2: the formula"),
        (workbook([CELLS[0], ["Al", datetime.date(2026, 5, 30), 5, 3]]), "Row 2: .* distance"),
        (Path("no such file.csv"), "'no such file.csv' cannot be opened"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "file",
)
def test_what_is_ambiguous_or_impossible_gets_its_row_and_cause(content, message):
    with pytest.raises(GameError, match=message):
        read_flicks(content.encode() if isinstance(content, str) else content)


BOTH = [Flicks(20, 10, 9), Flicks(40, 20, 7)]
SINGLE = [Flicks(20, 3, 2), Flicks(40, 1, 0)]
PAIR = [Flicks(40, 10, 3, "Ada"), Flicks(40, 10, 4, "Ben")]
NAMED = "name,distance,tries,hits / Ada,40,10,3 / Ben,40,10,4"
PAIR_CELLS = [CELLS[0], ["Ada", 40, 10, 3], ["Ben", 40, 10, 4]]
STRICT = (
    (b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"),
    (b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument"),
)


@pytest.mark.parametrize(
    ("table", "flicks"),
    [
        ("distance,hits,misses / 20,9,1 / 40,7,13", BOTH),
        ("Abstand;Versuche;daneben / 20;10;1 / 40;20;13", BOTH),
        ("distance,tries,hits,misses / 20,10,9,1 / 40,20,7,", BOTH),
        ("distance,tries,hits / in mm,count,count / 200,10,9 / 400,20,7", BOTH),
        ("distance,tries,hits / mm,, / 200,10,9 / 400,20,7", BOTH),
        ("distance,tries,hits / Total 20 cm,, / 20,10,9 / 40,20,7 / Total 40 cm,20,7", BOTH),
        ("Distance to the tower (m),Number of flicks,Hits / 0.2,10,9 / 0.4,20,7", BOTH),
        ("distance,hit / 20,1 / 20,0 / 40,0 / 20,1", SINGLE),
        ("distance,hit / 20,1 / 20,0 / 40,0 / 20,1 / Total,2", SINGLE),
        ("name,distance,hit / ,20,1 / ,20,0 / ,40,0 / ,20,1 / Total,100,", SINGLE),
        ("Versuch;Abstand;Treffer / 1;20;ja / 2;20;Nein / 3;40;nein / 4;20;JA", SINGLE),
        ("distance,result / 20,hit / 20,miss / 40,miss / 20,hit", SINGLE),
        ("How far away?,Did you hit? / 20,Yes / 20,No / 40,No / 20,Yes", SINGLE),
        (
            "Timestamp,How far away in the room was it (cm)?,How many times did you flick?,"
            "How many of your flicks hit? / 2026/05/30 9:41,20,10,9 / 2026/05/30 9:42,40,20,7",
            BOTH,
        ),
        (
            "Wie weit war der Turm entfernt?;Wie viele Versuche hattest du?;"
            "Wie oft hast du aus diesem Abstand getroffen? / 20;10;9 / 40;20;7",
            BOTH,
        ),
        (f"{NAMED} / Total 40 cm,40,20,7", PAIR),
        (
            f"{NAMED} / Cem,40,20,7 / Dora,40,10,1",
            [*PAIR, Flicks(40, 20, 7, "Cem"), Flicks(40, 10, 1, "Dora")],
        ),
        (f"{NAMED} / Whole class,40,20,7", PAIR),
        (f"{NAMED} / Total of Mr Roe's set,40,20,7 / Mean at 40 cm,40,10,3.5", PAIR),
        ("name,distance,tries,hits / Total,40,20,7", [Flicks(40, 20, 7, "Total")]),
        (workbook([*PAIR_CELLS[:2], ["Ben", None, 10, 4]], merged=["B2:B3"]), PAIR),
        (workbook([*PAIR_CELLS[:2], ["Ben", 40, 10, 4.000000000000001]]), PAIR),
        (NAMED.replace(",4 ", ",4.000000000000001 ") + ".000000000000001", PAIR),
        (edited(workbook(PAIR_CELLS), *STRICT), PAIR),
        (
            edited(
                workbook([*PAIR_CELLS, ["Cem", 40, '=""', '=""']]),
                (b'<c r="C4">', b'<c r="C4" t="str">'),
                (b'<c r="D4">', b'<c r="D4" t="str">'),
            ),
            PAIR,
        ),
        (workbook([["distance", "hit"], [20, True], [20, False], [40, False], [20, True]]), SINGLE),
    ],
    ids=lambda value: value[-40:] if isinstance(value, str) else "",
)
def test_ordinary_shapes(table, flicks):
    assert read_flicks(lines(table)) == flicks


@pytest.mark.parametrize(
    ("table", "picks", "flicks"),
    [
        ("a,b,c / 9,20,10 / 7,40,20", {"columns": "hits,distance,tries"}, BOTH),
        ("20,9,1 / 40,7,13", {"columns": "distance,hits,misses"}, BOTH),
        ("distance,n,hits / 20,10,9 / 40,20,7", {"columns": "distance,tries,hits"}, BOTH),
        ("distance,hit / 20,1 / 20, / 40, / 20,1", {"blank": "miss"}, SINGLE),
        (
            "distance,shots,hit / 20,1,1 / 20,2,0 / 20,3,1 / 40,1,0",
            {"columns": "distance,,outcome"},
            SINGLE,
        ),
        (f"{NAMED} / Sum,20,10,9", {Place(4): "use"}, [*PAIR, Flicks(20, 10, 9, "Sum")]),
        (f"{NAMED} / ,40,10,4", {Place(4): "skip"}, PAIR),
        (f"{NAMED} / hits,tries,distance,name / 7,20,20,Cem", {Place(4): "end"}, PAIR),
        (f"{NAMED} / 7b,40,20,7", {Place(4): "skip"}, PAIR),
        (f"name,{HEAD}Ann,60,20,9 / 7b,60,20,9", {Place(3): "skip"}, [Flicks(60, 20, 9, "Ann")]),
        (f"name,{HEAD}7b,60,20,9 / Ann,60,20,9", {Place(2): "skip"}, [Flicks(60, 20, 9, "Ann")]),
        (f"{NAMED} / Cem,40,10,11", {Place(4): "skip"}, PAIR),
        (
            f"{NAMED} / Mean Machine,40,10,5",
            {Place(4): "use"},
            [*PAIR, Flicks(40, 10, 5, "Mean Machine")],
        ),
        (f"{HEAD}40,5,2 / 40,12,3 / 40,20,7", {"running": "running"}, BOTH[1:]),
        ("distance\ttries\thits / 40\t1.234\t7", {"separator": "thousands"}, [Flicks(40, 1234, 7)]),
        (workbook(CELLS, PAIR_CELLS), {"sheet": "Sheet1"}, PAIR),
    ],
    ids=lambda value: value[-40:] if isinstance(value, str) else "",
)
def test_two_readings_are_asked_about_one_question_at_a_time(table, picks, flicks):
    assert answered(FLICKS, table, picks) == flicks
    with pytest.raises(GameError):
        read_flicks(lines(table))


FOUR = ["Ann,25,10,9", "Ben,25,10,8", "Ann,55,10,6", "Ben,55,10,5"]


@pytest.mark.parametrize("label", ["Sum", "All", "Alle", "Total", "7b", ""])
@pytest.mark.parametrize(
    "order",
    [
        ["{},25,20,17", "{},55,20,11", *FOUR],
        ["{},25,20,17", *FOUR[:2], "{},55,20,11", *FOUR[2:]],
        ["Total,,40,28", "{},25,20,17", "{},55,20,11", *FOUR],
        ["{},55,20,11", "{},25,20,17", *FOUR[::2], *FOUR[1::2]],
        ["{},25,20,17", *FOUR[:2], "{},25,20,11", "Cy,25,10,6", "Di,25,10,5"],
    ],
)
def test_sums_above_their_rows_are_left_out_or_asked_about(label, order):
    table = lines(" / ".join(["name,distance,tries,hits", *order]).replace("{}", label))
    sums = {Place(number): "skip" for number, row in enumerate(order, 2) if "{}" in row}
    picks = {}
    while question := (reading := read(FLICKS, table, picks)).question:
        picks[question.key] = sums[question.key]
    assert picks == (sums if label in ("7b", "") else {})
    assert sorted(each.hits for each in reading.values) == [5, 6, 8, 9]


def test_a_sum_that_no_longer_adds_up_is_asked_about():
    table = lines(" / ".join(["name,distance,tries,hits", "Sum,25,20,16", *FOUR]))
    assert read(FLICKS, table).question.key == Place(2)


LISTED = " / 20,1 / 20,0" * 5 + " / 20,1 / 20,1"


@pytest.mark.parametrize(
    ("table", "picks"),
    [
        ("distance,hit,,tries,hits / 20,1,,12,8" + LISTED[7:], {"columns": "distance,outcome"}),
        (
            f"distance,hit{LISTED} / distance,tries,hits / 20,12,7".replace(",", ";"),
            {"columns": "distance,outcome", Place(14): "end"},
        ),
    ],
)
def test_a_list_and_its_summary_are_not_mixed(table, picks):
    assert answered(FLICKS, table, picks) == [Flicks(20, 12, 7)]


@pytest.mark.parametrize(
    "roles",
    ["", "distance,tries", "distance,hits,hits", "tries,hits,misses", "distance,hits,outcome"],
)
def test_columns_that_make_no_table_are_asked_for_again(roles):
    question = read(FLICKS, "a,b,c / 20,10,9", {"columns": roles}).question
    assert (question.key, question.cause[:30]) == ("columns", "Choose one column of distances")


def test_a_saved_file_is_all_data_whatever_it_looks_like():
    rows = [Flicks(40, 10, 3), Flicks(40, 20, 7), Flicks(40, 30, 10), Flicks(40, 60, 20, "Total")]
    for count in (3, 4):
        assert read_flicks(flicks_csv(rows[:count])) == rows[:count]


@pytest.mark.parametrize("encoding", ["mac_roman", "cp1252"])
@pytest.mark.parametrize("name", ["Müller", "Bärbel", "Groß", "Jörg"])
def test_the_old_encodings_are_told_apart(name, encoding):
    table = f"Name;Abstand;Versuche;Treffer\n{name};20;10;9"
    assert read_flicks(table.encode(encoding)) == [Flicks(20, 10, 9, name)]


def test_limits_are_checked_before_any_row_is_read():
    """Each of these would fail in another way if it were parsed."""
    for content, limit in [
        (b"\xff" * 5_000_001, "5 MB"),
        (HEAD.encode() + b"x,1,2\n" * 100_001, "100,000 rows"),
        (zipped({SHEET: b" " * 5_000_001}), "Unpacked"),
        (zipped({SHEET: b"</row>" * 100_002}), "100,000 rows"),
    ]:
        with pytest.raises(LimitError, match=limit):
            read_flicks(content)
    with pytest.raises(GameError, match="Row 2"):
        read_flicks(HEAD.encode() + b"1,2,3,4\n" * 100_000)


def test_names_stay_text_on_the_way_out_and_back():
    names = ["<b>Zoë</b>", "=1+1", "+1", "-1", "@SUM(A1)", "'=1", 'a;=1 "b", c']
    rows = [Flicks(40, 10, 5, name) for name in names]
    saved = flicks_csv(rows)
    cells = [cell for row in csv.reader(io.StringIO(saved.decode("utf-8-sig"))) for cell in row]
    assert not [cell for cell in cells if cell[0] in "=+-@"]
    assert read_flicks(saved) == rows
    assert read_flicks(workbook([CELLS[0], ["=1+1", 40, 10, 5]])) == [rows[1]]


def test_format_1_opens():
    assert read_flicks(Path(__file__).parents[1] / "fixtures/flicks-1.csv") == [
        Flicks(20, 10, 9, "Zoë"),
        Flicks(32.5, 12, 8, "<b>Zoë</b>"),
        Flicks(40, 1200, 640, "=1+1"),
        Flicks(60, 10, 0, "Müller, Jo"),
    ]
