"""The roles that the headings of a table of dice settle."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from gamecore.classroom.real_data.cells import (
    NAME_HEADINGS,
    headed,
    heading,
    value,
    vocabulary,
    words,
)
from gamecore.classroom.real_data.derived_rows import called
from gamecore.classroom.real_data.finding import PERHAPS, SURELY
from gamecore.classroom.real_data.queries import Roles
from gamecore.classroom.real_data.tables import Table
from gamecore.classroom.real_data.tallies import MAX_SIDES, SIDES

DICE_NAMED = {f"{letter}{n}": n for letter in "dw" for n in range(2, MAX_SIDES + 1)}
FACE = vocabulary(
    "face, faces, side, augenzahl, augen, score, result, outcome, ergebnis, rolled,"
    "what did you roll, was hast du gewürfelt, zahl, value"
)
FACE_OR_SERIAL = vocabulary("number, roll, throw, wurf, rolls, würfe, die, dice, würfel")
SURE_COUNTS = vocabulary(
    "count, frequency, freq, observed, observed frequency, absolute frequency, anzahl, häufigkeit,"
    "absolute häufigkeit"
)
COUNT = SURE_COUNTS + vocabulary("times, how often, wie oft, tally, rolls, würfe")
_NO_RESULTS = NAME_HEADINGS + vocabulary(
    "obs, observation, trial, sample, no, nr, id, index, versuch, timestamp, time"
)
_NUMBER_WORDS = (
    "one ones eins einsen einser",
    "two twos zwei zweien zweier",
    "three threes drei dreien dreier",
    "four fours vier vieren vierer",
    "five fives fünf fünfen fünfer",
    "six sixes sechs sechsen sechser",
    "seven sevens sieben",
    "eight eights acht",
    "nine nines neun",
    "ten tens zehn",
    "eleven elevens elf",
    "twelve twelves zwölf",
)
_FACE_WORDS = {word: n for n, forms in enumerate(_NUMBER_WORDS, 1) for word in forms.split()}
_FACE_WORDS |= {chr(ord("⚀") + n): n + 1 for n in range(SIDES)}
_AROUND_A_FACE = vocabulary(
    "face, side, count, number, no, of, total, s, er, augenzahl, anzahl, der"
)


def fits(cells: tuple[str, ...]) -> int:
    faces, counts = face_columns(cells), headed(cells, COUNT)
    if len(faces) >= SIDES or (counts and headed(cells, (*FACE, "number", "roll", "wurf"))):
        return SURELY
    return PERHAPS if faces or roll_columns(cells) else 0


def propose(table: Table[Any]) -> Roles:
    faces = face_columns(table.top.cells)
    roles = _across(table, faces) if faces else _down(table) if table.top.number else _bare(table)
    for at in table.headed(("die", "dice", "würfel", "type")):
        said = {table.key(row, at).lower() for row in table.rows}
        if said & {*DICE_NAMED} and not said & {"d1", "w1"}:  # Not the 1st, 2nd … die.
            roles[at] = "die"
    return roles


def _across(table: Table[Any], faces: dict[int, int]) -> Roles:
    """Unless the headings 1, 2, 3 … may number the groups, or each pupil's rolls."""
    if all(table.top.cell(at).isdigit() for at in faces):
        usual = [*faces.values()] in ([*range(1, SIDES + 1)], [*range(SIDES, 0, -1)])
        sizes = {sum(value(row.cell(at)) or 0 for at in faces) for row in table.rows}
        uneven = table.headed(NAME_HEADINGS) and len(sizes) > 2
        lists_faces = any(counts_up(table, at) for at in table.headed(FACE))
        if lists_faces or ((uneven or not usual) and _all_faces(table, faces)):
            return {}
    return {at: str(face) for at, face in faces.items()}


def _down(table: Table[Any]) -> Roles:
    """Faces with their counts, or the rolls themselves."""
    cells, counts = table.top.cells, table.headed(COUNT)
    rest = result_columns(table)
    if fits(cells) == SURELY:
        faces = [at for at in table.headed(FACE + FACE_OR_SERIAL) if at not in counts]
        word = heading(cells[counts[0]])  # Beside Count, a column Count 2 may be another pupil's.
        alike = [at for at in rest if word in words(table.top.cell(at)) and at not in counts]
        numbered = word in FACE_OR_SERIAL and counts_up(table, counts[0])
        if numbered or counts[1:] or any(not called(cells[at])[0] for at in alike):
            return {}
        return dict.fromkeys(faces, "face") | {counts[0]: "count"}
    rolls = [at for at in roll_columns(cells) if at in table.numeric]
    rest = [at for at in rest if at not in rolls]
    is_list = len(rolls) == 1 and _rises(table, rolls[0])
    if is_list and (len(table.numeric) > 1 or len(table.rows) >= SIDES):
        return {rolls[0]: "face"} | dict.fromkeys(rest if table.headed(FACE) else (), "count")
    rest = [at for at in rest if not called(table.top.cell(at))[0]]
    six_rows = len(table.rows) == SIDES and (rest or not table.headed(FACE))
    if six_rows or not all(counts_up(table, at) > SIDES for at in rest):
        return {}
    return dict.fromkeys(rolls, "roll")


def _bare(table: Table[Any]) -> Roles:
    """Without headings, only the rolls of a usual die. Six numbers may just as well be counts."""
    every = range(max(len(row.cells) for row in table.rows))
    lengths = [len(_numbers(table, at)) for at in table.numeric]
    six = len(lengths) == SIDES or (SIDES in lengths and (not lengths[1:] or max(lengths) > 7))
    numbered = lengths[1:] and any(counts_up(table, at) > 2 for at in table.numeric)
    plain = _all_faces(table, every) and not (six or numbered)
    return dict.fromkeys(table.numeric if plain else (), "roll")


@lru_cache(maxsize=1024)
def face_named(cell: str) -> int:
    """The face in `3`, `3s`, `Three` or `How many 3s?`, but not in `Roll 3`. Else 0."""
    if (number := value(cell)) is not None:
        return int(number) if number.is_integer() and number > 0 else 0
    said = words(cell) or [cell]
    digits = (re.fullmatch(r"([0-9]{1,2})(s|er|en)?", word) for word in said)
    faces = [int(m[1]) if m else _FACE_WORDS.get(w, 0) for w, m in zip(said, digits, strict=True)]
    rest = [word for word, face in zip(said, faces, strict=True) if not face]
    asks = not {"many", "often", "viele", "oft"}.isdisjoint(said)
    plain = asks or all(word in _AROUND_A_FACE for word in rest)
    return max(faces) if plain and len(rest) == len(said) - 1 else 0


def face_columns(cells: tuple[str, ...]) -> dict[int, int]:
    """The face of each column, if the headings name each face of some die once."""
    faces = {at: face for at, cell in enumerate(cells) if 0 < (face := face_named(cell)) < 100}
    whole = sorted(faces.values()) == list(range(1, len(faces) + 1))
    return faces if whole and 2 <= len(faces) <= MAX_SIDES else {}


def roll_columns(cells: tuple[str, ...]) -> list[int]:
    """One column of results, or several such as `Roll 1` and `Roll 2`."""
    return headed(tuple(re.sub(r"\s*[0-9]+$", "", cell) for cell in cells), FACE + FACE_OR_SERIAL)


def result_columns(table: Table[Any]) -> list[int]:
    """Those with numbers, unless their heading says that they name or number the rows."""
    return [at for at in table.numeric if heading(table.top.cell(at)) not in _NO_RESULTS]


def counts_up(table: Table[Any], at: int) -> int:
    """n, if the column's numbers are 1 to n in order, as faces or as a serial number are."""
    numbers = _numbers(table, at)
    return len(numbers) if numbers[1:] and numbers == [*range(1, len(numbers) + 1)] else 0


def _rises(table: Table[Any], at: int) -> bool:
    """As a list of faces does, even with gaps, and as rolls hardly ever do."""
    numbers = _numbers(table, at)
    return (len(numbers) > 3 or numbers[:2] == [1, 2]) and numbers == sorted({*numbers})


def _numbers(table: Table[Any], at: int) -> list[float]:
    numbers = (value(row.cell(at)) for row in table.rows if not called(row.cell(0))[0])
    return [number for number in numbers if number is not None]


def _all_faces(table: Table[Any], columns: Iterable[int]) -> bool:
    cells = (row.cell(at) for at in columns for row in table.rows)
    return all(value(cell) in range(1, SIDES + 1) for cell in cells if cell)
