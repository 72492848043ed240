import random
from itertools import zip_longest
from pathlib import Path

import pytest

from gamecore import GameError
from gamecore.classroom import Tally, read_dice
from gamecore.classroom.real_data.dice_tables import DICE
from gamecore.classroom.real_data.queries import Place
from tests.classroom.files import answered, lines, read, workbook

FIXTURES = Path(__file__).parents[1] / "fixtures"
SIXTY = (9, 12, 7, 10, 14, 8)
EIGHT = (1, 1, 1, 2, 2, 1)
ACROSS = "Face,1,2,3,4,5,6 / Observed,9,12,7,10,14,8"
PUPILS = "Name,1,2,3,4,5,6 / Ada,4,6,3,5,7,5 / Ben,5,6,4,5,7,3"
RUNNING = "Würfe;1;2;3;4;5;6 / 10;1;2;3;1;2;1 / 20;3;4;4;3;3;3 / 30;5;5;6;4;5;5"
ADA, BEN, FACES = (4, 6, 3, 5, 7, 5), (5, 6, 4, 5, 7, 3), range(1, 7)
ROLLS = (3, 4, 4, 1, 6, 5, 5, 2)


def down(headings, *columns, mark=","):
    rows = (mark.join(map(str, row)) for row in zip(*columns, strict=True))
    return " / ".join([headings, *rows] if headings else rows)


def ids(value):
    return value[:25] + value[25:][-25:] if isinstance(value, str) else ""


@pytest.mark.parametrize(
    "table",
    [
        FIXTURES / "dice-1.csv",
        "Augenzahl;Anzahl / 6;8 / 5;14 / 4;10 / 3;7 / 2;12 / 1;4 / 1;5 / Summe;60",
        "1\t2\t3\t4\t5\t6 / 9\t12\t7\t10\t14\t8",
        "1,2,3,4,5,6 / 4,6,3,5,7,3 / 5,6,4,5,7,5 / 9,12,7,10,14,8",
        "Name,6,5,4,3,2,1,Total / Al,3,7,5,3,6,4,28 / Bo,5,7,5,4,6,5,32 / Total,8,14,10,7,12,9,60",
        workbook([["Dice"], [*FACES], SIXTY]),
        f"{ACROSS} / Share,15%,20%,12%,17%,23%,13%",
        f"{ACROSS} / Expected,10,10,10,10,10,10 / Difference,-1,2,-3,0,4,-2",
        f"{ACROSS} / Percent,15,20,12,17,23,13",
        f"{ACROSS} / Cumulative frequency,9,21,28,38,52,60",
        f"{ACROSS} / Total rolls,9,12,7,10,14,8",
        f"{PUPILS} / Whole class,9,12,7,10,14,8",
        f"{PUPILS} / Cem,,,,,, / Mean,4.5,6,3.5,5,7,4",
        PUPILS.replace(" / Ben", " / Name,1,2,3,4,5,6 / Ben"),
        "Face,1,2,3,4,5,6 / Total,9,12,7,10,14,8",
        "Sample,One,Two,Three,Four,Five,Six,Mean / 1,4,6,3,5,7,5,3.7 / 2,5,6,4,5,7,3,3.4",
        "Einser;Zweier;Dreier;Vierer;Fünfer;Sechser / 9;12;7;10;14;8",
        ",".join(f"How many {face}s did you roll?" for face in FACES) + " / 9,12,7,10,14,8",
        "Augenzahl;1;2;3;4;5;6 / absolute Häufigkeit;9;12;7;10;14;8"
        " / relative Häufigkeit;0,15;0,2;0,117;0,167;0,233;0,133",
        down("Face,Ada,Ben", FACES, ADA, BEN),
        down("Face,Ada,Ben", FACES, ADA, BEN) + " / Total,30,30",
        down("Face,Ada,Ben", FACES, ADA, BEN) + " / ,30,30",
        down("Face,Ada,Ben,Total,Expected", FACES, ADA, BEN, SIXTY, [10] * 6),
        down("Face,Ada,Ben / (pips),(times),(times)", FACES, ADA, BEN),
        "1,2,3,4,5,6, / 9,12,7,10,14,8,Observed / 10,10,10,10,10,10,Expected",
        down("Face,Total", FACES, SIXTY),
        down("Score,Tally,Frequency", FACES, ["|" * n for n in SIXTY], SIXTY),
        down("Score,Tally,Frequency", FACES, SIXTY, SIXTY),
        down("Number,Frequency,Expected", FACES, SIXTY, [10] * 6),
        down("Result,Frequency", ["one", "two", "three", "four", "five", "six"], SIXTY),
        down("name,face,count", ["Ada"] * 6 + ["Ben"] * 6, [*FACES] * 2, ADA + BEN),
        lines(down("Augenzahl;Häufigkeit", FACES, SIXTY, mark=";")).decode().encode("mac_roman"),
    ],
    ids=ids,
)
def test_every_form_gives_the_same_tally(table):
    assert read_dice(lines(table)).counts == SIXTY


@pytest.mark.parametrize(
    "table",
    [
        "3,4,4,1,6,5,5,2",
        "3 4 4 1 6 5 5 2",
        "3, 4, 4, 1, 6, / 5, 5, 2",
        "Our rolls / 3;4;4;1 / 6;5;5;2",
        down("", ROLLS),
        down("Result", ROLLS),
        down("die,result,obs / d6,,1", ["d6"] * 8, ROLLS, range(2, 10)),
        down("Class 7b / Augenzahl", ROLLS),
        down("die,result,obs", ["d6"] * 8, ROLLS, range(1, 9)),
        down("Wurf;Augenzahl", range(1, 9), ROLLS, mark=";") + " / Summe;30 / Mittelwert;3,75",
        down("Name,What did you roll?", "ABCDEFGH", ROLLS),
        down("Name,Roll 1,Roll 2,Sum", "ABCD", ROLLS[:4], ROLLS[4:], (9, 9, 9, 3)),
        workbook([ROLLS]),
        down("Ergebnis / Result", ROLLS),
        down("Rolls of 3 May 2026 / Roll 1\tRoll 2", ROLLS[:4], ROLLS[4:], mark="\t"),
    ],
    ids=ids,
)
def test_the_rolls_themselves_are_tallied(table):
    assert read_dice(lines(table)).counts == EIGHT


LISTED = [face for turn in range(14) for face in (3, 1, 6, 2, 5, 4) if turn < SIXTY[face - 1]]
SUMMARY = [f"{face},{count}" for face, count in enumerate(SIXTY, 1)]


def beside(heading, summary, gap=",,"):
    rows = zip_longest([*heading, *LISTED], summary)
    return lines(" / ".join(f"{roll}{gap}{more}" if more else str(roll) for roll, more in rows))


@pytest.mark.parametrize("gap", [",", ",,"])
@pytest.mark.parametrize("heading", [[], ["Roll"], ["Wurf"]])
@pytest.mark.parametrize(
    "summary",
    [
        ["", *SUMMARY],
        ["Number,Amount", *SUMMARY, "Total,60"],
        ["", "Mean,3.5", "Rolls,60"],
        ["Face,Count", *SUMMARY[:5], "6,3"],
    ],
    ids=["bare", "unknown headings", "figures", "outdated"],
)
def test_for_rolls_with_a_summary_beside_them_the_columns_are_offered(heading, summary, gap):
    table = beside(heading, summary, gap)
    top = {"top": "0"} if summary[0] and not heading else {}  # A roll stands beside its headings.
    assert answered(DICE, table, {"columns": "roll"} | top) == [Tally(SIXTY)]


def test_a_word_in_a_summary_to_the_left_drops_no_roll_unasked():
    rows = zip_longest(["Face,Count", *SUMMARY, "Total,60"], ["Roll", *LISTED], fillvalue=",")
    table = " / ".join(f"{summary},{roll}" for summary, roll in rows)
    assert answered(DICE, table, {"columns": ",,roll", Place(8): "use"}) == [Tally(SIXTY)]


def test_of_a_list_and_its_summary_she_picks_either():
    table = beside(["Roll"], ["Face,Count", *SUMMARY])
    for roles in ("roll", ",,face,count"):
        assert answered(DICE, table, {"columns": roles}) == [Tally(SIXTY)]
    below = " / ".join(["Roll", *map(str, LISTED[:20]), "Face,Count", *SUMMARY])
    assert answered(DICE, below, {"columns": "face,count"}) == [Tally(SIXTY)]
    picks = {"top": "1", "columns": "roll"}
    assert read(DICE, below, picks).question.key == Place(22)
    assert read(DICE, below, picks | {Place(22): "end"}).values == [Tally([4, 3, 4, 3, 3, 3])]


@pytest.mark.parametrize(
    "roles", ["", "face", "count", "roll,count", "1,3", "1,1,2", "face,counts"]
)
def test_columns_that_make_no_table_are_asked_for_again(roles):
    question = read(DICE, "a,b,c / 1,2,3", {"columns": roles}).question
    assert (question.key, question.cause[:23]) == ("columns", "Choose columns of rolls")


def test_the_expected_row_does_not_hide_a_loaded_die():
    table = "Face,1,2,3,4,5,6 / Observed,6,7,8,9,8,22 / Expected,10,10,10,10,10,10"
    reading = read(DICE, lines(table))
    assert float(reading.values[0].chance_this_far_off()) == pytest.approx(0.003, abs=0.0005)
    assert reading.left_out == {Place(3): "It holds what was expected, not what happened."}


def test_a_long_line_of_rolls_is_read_to_its_end_or_refused():
    assert read_dice(",".join(map(str, ROLLS * 100)).encode()).rolls == 800
    for table in (",".join(map(str, ROLLS * 126)).encode(), workbook([ROLLS * 13])):
        with pytest.raises(GameError, match="columns, the most"):
            read_dice(table)


@pytest.mark.parametrize(
    ("table", "picks", "counts"),
    [
        (RUNNING, {"running": "running"}, (5, 5, 6, 4, 5, 5)),
        (RUNNING, {"running": "separate"}, (9, 11, 13, 8, 10, 9)),
        (down("Face,after 30,after 60", FACES, ADA, SIXTY), {"running": "running"}, SIXTY),
        (down("face,count", (1, 2, 3, 4), [50] * 4), {"sides": "4"}, (50,) * 4),
        (down("face,count", (1, 2, 3, 4), [50] * 4), {"sides": "6"}, (50,) * 4 + (0, 0)),
        ("3,4,4,1,2", {"sides": "4"}, (1, 1, 1, 2)),
        ("result / 7 / 2 / 1", {"sides": "8"}, (1, 1, 0, 0, 0, 0, 1, 0)),
        ("9,12,7,10,14,8", {"columns": "1,2,3,4,5,6"}, SIXTY),
        ("3,4,4,1,6,5", {"columns": "1,2,3,4,5,6"}, (3, 4, 4, 1, 6, 5)),
        ("3,4,4,1,6,5", {"columns": "roll," * 6}, (1, 0, 1, 2, 1, 1)),
        (down("", SIXTY), {"columns": "counts"}, SIXTY),
        (down("", FACES, ADA), {"columns": "face,count"}, ADA),
        (down("Cara,Veces", FACES, SIXTY), {"columns": "face,count"}, SIXTY),
        (down("Cara,Total", FACES, SIXTY), {"columns": "face,count"}, SIXTY),
        (down("Number,Result", FACES, BEN), {"columns": "face,count"}, BEN),
        (down("Ada,Ben", ROLLS[:4], ROLLS[4:]), {"columns": "roll,roll"}, EIGHT),
        ("Name,1,2,3,4 / Ada,3,4,4,1 / Ben,6,5,5,2", {"columns": ",roll" * 4, "top": "1"}, EIGHT),
        ("1,2 / 3,4 / 4,5 / 5,6", {"columns": "roll,roll", "top": "0"}, EIGHT),
        (down("Face,Ada,7b,Ben", FACES, ADA, SIXTY, BEN), {Place(2, True): "skip"}, SIXTY),
        (
            "Name,1,2,3,4,5,6 / Ada,4,6,3,5,7,5 / 7b,4,6,3,5,7,5",
            {Place(3): "skip"},
            ADA,
        ),
        (f"{PUPILS} / 7b,9,12,7,10,14,8", {Place(4): "skip"}, SIXTY),
        (PUPILS.replace(" / Ada", " / 7b,9,12,7,10,14,8 / Ada"), {Place(2): "skip"}, SIXTY),
        (f"{ACROSS} / Fair die,10,10,10,10,10,10", {Place(3): "skip"}, SIXTY),
        (f"{PUPILS} / Fair die,10,10,10,10,10,10", {Place(4): "skip"}, SIXTY),
        (
            "Name,1,2,3,4,5,6 / Ada,0,3,1,2,5,1 / Fair die,2,2,2,2,2,2",
            {Place(3): "skip"},
            (0, 3, 1, 2, 5, 1),
        ),
        (f"{ACROSS} / In 100,15,20,12,17,23,13", {Place(3): "skip"}, SIXTY),
        (f"{PUPILS} / Group B,1,2,3,4,5,6", {Place(4): "skip"}, SIXTY),
        (f"{ACROSS} / Tally,9,12,7,10,14,8", {Place(3): "skip"}, SIXTY),
        (f"{ACROSS} / Face x count,9,24,21,40,70,48", {Place(3): "skip"}, SIXTY),
        (down("Face,Count,Count 2", FACES, ADA, BEN), {"columns": "face,count,count"}, SIXTY),
        (down("Würfe;Augenzahl", range(1, 9), ROLLS, mark=";"), {"columns": ",roll"}, EIGHT),
        (
            "Name,1,2,3,4,5,6 / Ada,1,2,3,1,2,1 / Ada,3,4,4,3,3,3",
            {"running": "running"},
            (3, 4, 4, 3, 3, 3),
        ),
        (
            "Name,1,2,3,4,5,6 / Ada,3,4,4,1,6,5 / Ben,2,2,6,1,3,3 / Cem,1,1,1,2,2,2",
            {"columns": ",roll" * 6, "top": "1"},
            (5, 5, 3, 2, 1, 2),
        ),
        ("1,2,3,4,5,6 / 9,,7,10,14,8", {Place(2): "use"}, (9, 0, 7, 10, 14, 8)),
    ],
    ids=ids,
)
def test_two_readings_are_asked_about_one_question_at_a_time(table, picks, counts):
    assert answered(DICE, table, picks) == [Tally(counts)]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("face,count / 21,3", "Row 2: .* from 1 to 20"),
        ("die,result / d6,4 / d6,7", "Row 3: .* from 1 to 6"),
        ("3,4,4,1,6,5,5,2 / 3,x,4", "headings do not settle"),
        ("result / 3 / 6 / x", "Row 4: .* whole number"),
        ("1,2,3,4,5,6 / 1,1,,1,1,1", "Row 2: the cell under '3' is empty"),
        (down("Face,Ada,Ben", ["n/a", *FACES[1:]], ADA, BEN), "Row 2: under 'Face'"),
        (down("Result", [*ROLLS, 20]), "how many faces"),
        ("9,12,7,10,14,8", "headings do not settle"),
        (down("Face", FACES), "headings do not settle"),
        (RUNNING, "may be running totals"),
        ("face,count / 1,50 / 2,50 / 3,50 / 4,50", "how many faces"),
        (down("Score,Frequency", range(2, 13), range(11)), "Sums of several dice"),
        (workbook([["face", "count"], [6, 12.125]]), "Row 2: .* whole number"),
        ("face,count / 6,12.125", "could mean 12.125 or 12125"),
        ("Face,1,2,3,4,5,6 / Expected,10,10,10,10,10,10", "no counts in it. Row 2 is left out"),
        ("face,count,format / 1,2,gamecore dice 3", "format 3"),
        (FIXTURES / "dice-2.csv", "faces: 4, 6. Give one as sides"),
    ],
    ids=ids,
)
def test_what_is_open_or_impossible_is_refused_with_its_cause(table, message):
    with pytest.raises(GameError, match=message):
        read_dice(lines(table))


@pytest.mark.parametrize("sides", range(2, 21))
def test_a_saved_die_reads_back_as_that_die(sides):
    tally = Tally([*range(1, sides), 0])
    assert read_dice(tally.as_csv()) == tally


def test_sides_answers_the_question_or_picks_the_die():
    assert read_dice(b"face,count\n1,29\n2,32", sides=6).counts == (29, 32, 0, 0, 0, 0)
    assert read_dice(FIXTURES / "dice-2.csv", sides=4).counts == (5, 7, 8, 0)
    with pytest.raises(GameError, match="faces: 6"):
        read_dice(lines(ACROSS), sides=4)
    assert Tally(SIXTY).as_csv().splitlines() == (FIXTURES / "dice-1.csv").read_bytes().splitlines()


@pytest.mark.parametrize("sides", [6, 8, 12, 20])
def test_a_random_class_is_read_rightly_or_seldom_asked_about(sides):
    luck, faces, asked = random.Random(sides), range(1, sides + 1), 0
    for _ in range(25):
        names = [f"Pupil{chr(97 + n)}" for n in range(luck.choice([1, 2, 3, 25]))]
        rolls = [luck.choices(faces, k=5 * sides) for _ in names]
        counts = [[*map(each.count, faces)] for each in rolls]
        for table in (
            down(",".join(["Face", *names]), faces, *counts),
            down(",".join(["Name", *map(str, faces)]), names, *zip(*counts, strict=True)),
            down("Result", [roll for each in rolls for roll in each]),
        ):
            reading = read(DICE, lines(table))
            asked += bool(reading.question)
            assert reading.question or reading.values == [
                Tally([*map(sum, zip(*counts, strict=True))])
            ]
    assert asked <= 3
