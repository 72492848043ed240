"""The page on which pupils invent a game."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from gamecore.classroom.inventions.invention import Invention
from gamecore.core.public_calls import check_exports
from gamecore.ui.inventing.panel import Workbench
from gamecore.ui.kit.panel import Panel

__all__ = ["workbench"]


def workbench(examples: Annotated[Sequence[Mapping[str, Any]], 1, 30]) -> Panel:
    """Build a game, play it, and find out whether it is fair. It opens on the first example.

    An example is a game's data, as docs/development/formats.md describes them, and may have a
    `story`.
    """
    games = (
        Invention.from_data({k: v for k, v in each.items() if k != "story"}) for each in examples
    )
    return Workbench([*zip(games, (str(each.get("story", "")) for each in examples), strict=True)])


check_exports(__name__)
