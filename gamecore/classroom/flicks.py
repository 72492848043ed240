"""Real flicks: how often a die, flicked from some distance, hit a tower."""

from collections.abc import Iterable
from dataclasses import dataclass

from gamecore.classroom import text
from gamecore.classroom.decoding import FileError, Source, content
from gamecore.classroom.grids import as_csv
from gamecore.classroom.tables import MAX_COUNT, Layout, read_table
from gamecore.errors import number, settle, whole_number

FORMAT = 1
DISTANCE_RANGE = (3, 500)
NAME_HEADINGS = (
    *("name", "names", "pupil", "student", "player", "pupil name", "student name", "first name"),
    *("vorname", "schüler", "schülerin", "spieler", "team", "group", "gruppe"),
)
_TABLE = Layout(
    {
        "distance": ("distance", "dist", "abstand", "entfernung", "distanz"),
        "tries": ("tries", "attempts", "trials", "shots", "flicks", "versuche", "schüsse", "würfe"),
        "hits": ("hits", "hit", "successes", "treffer"),
        "name": NAME_HEADINGS,
        "format": ("format",),
    },
    counts=("tries", "hits"),
    key="distance",
    optional=("name", "format"),
)


@dataclass(frozen=True)
class Flicks:
    """So many hits in so many tries, from `distance` cm between the towers' centres."""

    distance: float
    tries: int
    hits: int
    name: str = ""

    def __post_init__(self) -> None:
        settle(self, distance=number("distance", self.distance, *DISTANCE_RANGE))
        settle(self, tries=whole_number("tries", self.tries, 0, MAX_COUNT))
        settle(self, hits=whole_number("hits", self.hits, 0, self.tries))


def read_flicks(path: Source) -> list[Flicks]:
    """The rows of a CSV or xlsx file, or of its bytes: distance (cm), tries, hits, perhaps name."""
    flicks = []
    for row in read_table(content(path), [_TABLE], text.NO_FLICK_HEADINGS):
        row.check_format("flicks", FORMAT)
        distance = row.centimetres("distance", *DISTANCE_RANGE)
        tries, hits = row.count("tries"), row.count("hits")
        if hits > tries:
            raise FileError(text.MORE_HITS.format(row=row.number, hits=hits, tries=tries))
        flicks.append(Flicks(distance, tries, hits, row.text("name")))
    return flicks


def flicks_csv(rows: Iterable[Flicks]) -> bytes:
    # Names go first: only there do their quotes hold in a spreadsheet that splits at semicolons.
    stamp = f"gamecore flicks {FORMAT}"
    cells = ((row.name, row.distance, row.tries, row.hits, stamp) for row in rows)
    return as_csv([("name", "distance (cm)", "tries", "hits", "format"), *cells])
