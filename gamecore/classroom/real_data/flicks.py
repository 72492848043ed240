"""Real flicks: how often a die, flicked from some distance, hit a tower."""

from collections.abc import Iterable
from dataclasses import dataclass

from gamecore.classroom.files.grids import as_csv
from gamecore.classroom.real_data.tables import MAX_COUNT
from gamecore.core.errors import number, settle, whole_number
from gamecore.core.language import _, ngettext

FORMAT = 1
DISTANCE_RANGE = (3, 500)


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


def too_many_hits(hits: int, tries: int) -> str:
    return _(
        "{hits} in {tries} is impossible. There are more hits than tries.",
        hits=ngettext("{count} hit", "{count} hits", hits),
        tries=ngettext("{count} try", "{count} tries", tries),
    )


def flicks_csv(rows: Iterable[Flicks]) -> bytes:
    # Names go first: only there do their quotes hold in a spreadsheet that splits at semicolons.
    stamp = f"gamecore flicks {FORMAT}"
    cells = ((row.name, row.distance, row.tries, row.hits, stamp) for row in rows)
    return as_csv([(_("name"), _("distance (cm)"), _("tries"), _("hits"), "format"), *cells])
