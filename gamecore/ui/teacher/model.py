"""What the guide and the worksheet add to a lesson. Each text is a template for `figures`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Stop:
    """One part of the Explain step, under its heading in the pupil's notebook."""

    heading: str
    minutes: int
    """0 for a part that the 45 minutes leave out."""
    script: str


@dataclass(frozen=True, kw_only=True)
class Plan:
    game: str
    after: Sequence[int]
    """The lessons that it builds on."""
    mathematics: str
    codes: str
    goal: str
    knows: str
    remedy: str
    """What to do about the lesson's misconception."""
    predict: str
    play: str
    pool: str
    explain: Sequence[Stop]
    easier: str
    harder: str


@dataclass(frozen=True, kw_only=True)
class Worksheet:
    """The steps that differ on paper. Prediction, questions and exit question are the lesson's."""

    needs: str
    opening: str
    """As much of the game as the prediction needs."""
    play: str
    experiment: str
    boxes: Mapping[str, int]
    """Rows of boxes to write the tries in, by label."""
    totals: Sequence[str]
    """The headings of the table for my results and the class's."""
    expect: str
    """For the key: what the experiment should give."""
    tasks: Sequence[tuple[str, str]]
    """The Explain step: each question, and its answer for the key."""
    reminder: str = ""
    """What the questions on the back rely on."""
