"""What one cell says: its number and unit, or its words."""

import re
import unicodedata
from functools import lru_cache

CM_PER_UNIT = {"cm": 1, "mm": 0.1, "m": 100, "in": 2.54, "inch": 2.54, "inches": 2.54, "ft": 30.48}
CM_PER_UNIT |= {"metres": 100, "meters": 100, "meter": 100, "zoll": 2.54, "feet": 30.48}
CM_PER_UNIT |= {"metern": 100, "centimetres": 1, "centimeters": 1, "zentimeter": 1}
CM_PER_UNIT |= {"millimetres": 0.1, "millimeters": 0.1, "millimeter": 0.1}
_NUMERAL = re.compile(r"'?([-+−]?[0-9.,][0-9.,'’ ]*(?:e[-+]?[0-9]{1,2})?) ?([a-z]*)\.?")


def vocabulary(listed: str) -> tuple[str, ...]:
    """Words or phrases between commas."""
    return tuple(each.strip() for each in listed.split(","))


_FILLERS = vocabulary("number, no, of, anzahl, der, in, total, s")
NAME_HEADINGS = vocabulary(
    "name, names, pupil, student, player, pupil name, student name, first name, your name,"
    "what is your name, vorname, dein name, wie heißt du, schüler, schülerin, spieler, team,"
    "group, gruppe"
)


@lru_cache(maxsize=4096)
def readings(cell: str) -> tuple[list[float], str]:
    """The numbers that a cell may mean (1,250 has two), and the unit after them."""
    if cell.isascii() and cell.isdigit():
        return [float(cell)], ""
    match = _NUMERAL.fullmatch(folded(cell)) if len(cell) < 40 else None
    if match is None:
        return [], ""
    numeral, values = match[1].strip().replace("−", "-"), []
    if re.fullmatch(r"[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)(e.*)?", numeral):
        values.append(round(float(numeral.replace(",", ".")), 9))  # 7.000000000000001 is 7.
    grouped = r"([1-9][0-9]{0,2}([.,'’ ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?"
    if parts := re.fullmatch(grouped, numeral):
        values.append(float(f"{parts[1].replace(parts[2], '')}.{parts[3] or 0}"))
    return values, match[2]


@lru_cache(maxsize=4096)
def value(cell: str) -> float | None:
    """The cell's number, good enough to tell a table's shape by. Class 7b has none."""
    values, unit = readings(cell)
    return max(values) if values and (unit in ("", "x") or unit in CM_PER_UNIT) else None


def numbers_in(cells: tuple[str, ...]) -> int:
    return sum(value(cell) is not None for cell in cells)


def folded(cell: str) -> str:
    if cell.isascii():
        return cell.lower()
    plain = unicodedata.normalize("NFKC", cell).lower()
    return "".join(c for c in plain if c.isprintable()).strip()


@lru_cache(maxsize=4096)
def words(cell: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell[:100].replace("\n", " "))
    return re.findall(r"[^\W_]+|[%∑]", folded(spaced))


@lru_cache(maxsize=4096)
def heading(cell: str) -> str:
    """`Abstand in cm` and `No. of hits` are known by one word. `Hits (%)` is another column."""
    if numbers := readings(cell)[0][:1] if cell[-1:].isdigit() else ():
        return f"{numbers[0]:g}"
    every = words(cell)
    return " ".join([w for w in every if w not in _FILLERS and w not in CM_PER_UNIT] or every)


def headed(cells: tuple[str, ...], known: tuple[str, ...]) -> list[int]:
    """The columns under the first of the known headings that is there: name before group."""
    names = [heading(cell) for cell in cells]
    best = min((name for name in names if name in known), key=known.index, default=None)
    return [at for at, name in enumerate(names) if name == best]


def one_line(cell: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", cell).split())


def short(cell: str, most: int = 30) -> str:
    plain = one_line(cell[: 10 * most])
    return plain if len(plain) <= most else f"{plain[: most - 1]}…"
