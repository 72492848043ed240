"""Tells from its headings and numbers what shape a table of dice has."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from gamecore.classroom.real_data.cells import headed, heading, value, vocabulary, words
from gamecore.classroom.real_data.derived_rows import called
from gamecore.classroom.real_data.finding import Cells
from gamecore.classroom.real_data.tables import Table
from gamecore.classroom.real_data.tallies import MAX_SIDES, SIDES

FACE = vocabulary(
    "face, faces, side, augenzahl, augen, score, result, outcome, ergebnis, rolled,"
    "what did you roll, was hast du gewürfelt, zahl, value"
)
FACE_OR_SERIAL = vocabulary("number, roll, throw, wurf, rolls, würfe, die, dice, würfel")
COUNT = vocabulary(
    "count, frequency, freq, observed, observed frequency, absolute frequency, anzahl, häufigkeit,"
    "absolute häufigkeit, times, how often, wie oft, tally, rolls, würfe"
)
SURE_COUNTS = COUNT.index("times")
_SERIAL = vocabulary("obs, observation, trial, sample, no, nr, id, index, versuch, timestamp, time")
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


def likely_shape(table: Table) -> str | None:
    """None where two shapes fit, or none does."""
    faces, numbers = face_columns(table.top.cells), counting_columns(table)
    listing = [at for at in table.numeric if run_length(table, at)]
    if faces:
        return None if _may_be_numbering(table, faces, listing) else "across"
    if fits(table.top.cells):
        numbered = any(run_length(table, at) > 2 for at in table.headed(("rolls", "würfe")))
        return None if numbered else "down"
    if rolls := roll_columns(table):
        others = [at for at in numbers if at not in rolls and not called(table.top.cell(at))[0]]
        if rises(table, rolls[0]) and len(table.numeric) > 1 == len(rolls):
            return "down" if table.headed(FACE) and (others or len(table.rows) >= SIDES) else None
        six_rows = any(run_length(table, at) == SIDES for at in numbers)
        unsure = six_rows or (len(table.rows) == SIDES and not table.headed(FACE))
        return None if unsure or any(at not in listing for at in others) else "rolls"
    lengths = {len(table.rows) if len(numbers) == 1 else 0, len(numbers)}
    only_numbers = all(value(cell) for row in table.rows for cell in row.cells if cell)
    serial = any(run_length(table, at) > 2 for at in listing)
    plain = only_numbers and SIDES not in lengths and not (serial and len(numbers) > 1)
    return "rolls" if plain and not table.top.number and _all_rolls(table, numbers) else None


def _may_be_numbering(table: Table, faces: dict[int, int], listing: list[int]) -> bool:
    """Whether the headings 1, 2, 3 … may number the groups or each pupil's rolls instead."""
    if not all(table.top.cell(at).isdigit() for at in faces):
        return False
    if {*listing} & {*table.headed(FACE)}:
        return True
    usual = [*faces.values()] in ([*range(1, SIDES + 1)], [*range(SIDES, 0, -1)])
    sizes = {sum(value(row.cell(at)) or 0 for at in faces) for row in table.rows}
    uneven = table.name_column is not None and len(sizes) > 2
    return (uneven or not usual) and _all_rolls(table, [*faces])


def extends(table: Table, at: int, known: int) -> bool:
    said, word = words(table.top.cell(at)), heading(table.top.cell(known))
    product = "×" in table.top.cell(at) or not {"x", *FACE}.isdisjoint(said)
    return word in said and not product and heading(table.top.cell(at)) not in COUNT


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


def face_columns(cells: Cells) -> dict[int, int]:
    """The face of each column, if the headings name each face of some die once."""
    faces = {at: face for at, cell in enumerate(cells) if 0 < (face := face_named(cell)) < 100}
    whole = sorted(faces.values()) == list(range(1, len(faces) + 1))
    return faces if whole and 2 <= len(faces) <= MAX_SIDES else {}


def roll_columns(table: Table) -> list[int]:
    """One column of results, or several such as `Roll 1` and `Roll 2`."""
    plain = tuple(re.sub(r"\s*[0-9]+$", "", cell) for cell in table.top.cells)
    return [at for at in headed(plain, FACE + FACE_OR_SERIAL) if at in table.numeric]


def counting_columns(table: Table, serials: bool = True) -> list[int]:
    """The columns of numbers whose heading does not say that they are something else."""
    return [
        at
        for at in table.numeric
        if at != table.name_column
        and heading(table.top.cell(at)) not in _SERIAL
        and not all(called(table.top.cell(at)))
        and (serials or run_length(table, at) < 3)
    ]


def run_length(table: Table, at: int) -> int:
    """n, if the column's numbers are 1 to n in order, as faces or as a serial number are."""
    length = 0
    for length, number in enumerate(_numbers(table, at), 1):
        if number != length:
            return 0
    return length if length > 1 else 0


def rises(table: Table, at: int) -> bool:
    """As a list of faces does, even with gaps, and as rolls hardly ever do."""
    numbers = list(_numbers(table, at))
    return (len(numbers) > 3 or numbers[:2] == [1, 2]) and numbers == sorted({*numbers})


def _numbers(table: Table, at: int) -> Iterator[float]:
    numbers = (value(row.cell(at)) for row in table.rows if not called(row.cell(0))[0])
    return (number for number in numbers if number is not None)


def _all_rolls(table: Table, columns: Sequence[int]) -> bool:
    seen = {value(cell) for row in table.rows for at, cell in enumerate(row.cells) if at in columns}
    return seen <= {None, *range(1, SIDES + 1)}


def fits(cells: Cells) -> bool:
    faces, counts = face_columns(cells), headed(cells, COUNT)
    in_order = len(faces) >= SIDES and [*faces.values()] == sorted(faces.values())
    worded = any(value(cells[at]) is None for at in faces)
    named = headed(cells, (*FACE, "number", "roll", "wurf"))
    return in_order or worded or bool(counts and named)


def may_fit(cells: Cells) -> bool:
    return bool(face_columns(cells) or headed(cells, FACE))
