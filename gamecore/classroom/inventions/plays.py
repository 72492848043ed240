"""What has come of playing one version of a game, and how that is set beside the exact answer."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest

from gamecore.classroom.inventions.invention import Invention
from gamecore.classroom.inventions.wording import as_python, points, rule_in_words
from gamecore.core.errors import LimitError
from gamecore.core.language import N_, _
from gamecore.core.numbers import decimal, equals, percent
from gamecore.drawing.event_working import working
from gamecore.drawing.grid import MOST_LINES, grid_picture
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.outcomes import tappable
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import BLUE, GREEN, ORANGE, PURPLE
from gamecore.drawing.tree import tree_picture
from gamecore.drawing.typeset import chance, table, times
from gamecore.probability.experiment import Outcome, Paths, chance_of, paths_of

GUESSES = {
    "player": N_("It favours the player"),
    "fair": N_("It is fair"),
    "bank": N_("It favours the bank"),
}
PRIZE_COLOURS = ORANGE, BLUE, GREEN, PURPLE
LONGEST_TREE, MOST_BY_HAND, MOST_LOOKED_THROUGH = 64, 10, 5_000


@dataclass
class Plays:
    counts: list[int] = field(default_factory=list)
    """By the place of the prize."""
    pooled: list[int] = field(default_factory=list)
    """Without the long runs, one of which would drown a whole class."""
    guess: str = ""
    revealed: bool = False
    leads: dict[str, int] = field(default_factory=dict)
    """The points won so far, by opponent."""

    @property
    def in_long_runs(self) -> list[int]:
        return added(self.counts, [-count for count in self.pooled])

    def add(self, game: Invention, outcomes: Sequence[Outcome]) -> None:
        places = {outcome: game.place(outcome) for outcome in {*outcomes}}
        new = [*map([*map(places.get, outcomes)].count, range(len(game.payouts)))]
        self.counts = added(self.counts, new)
        if len(outcomes) <= MOST_BY_HAND:
            self.pooled = added(self.pooled, new)


def key_of(game: Invention) -> str:
    return hashlib.sha256(as_python(game).encode()).hexdigest()[:16]


def added(*counts: Sequence[int]) -> list[int]:
    return [*map(sum, zip_longest(*counts, fillvalue=0))]


def sorted_outcomes(game: Invention) -> tuple[Paths, list[list[Outcome]]]:
    """All paths, and the outcomes at each place."""
    paths = paths_of(game.experiment)
    places: list[list[Outcome]] = [[] for __ in game.payouts]
    for outcome in paths:
        places[game.place(outcome)].append(outcome)
    return paths, places


def mean_gain(game: Invention, weights: Sequence[int | Fraction]) -> Fraction:
    paid = sum(pays * weight for pays, weight in zip(game.payouts, weights, strict=True))
    return Fraction(paid) / sum(weights) - game.stake


def results_table(
    game: Invention, counts: Sequence[int], exact: Sequence[Fraction] = (), caption: str = ""
) -> Markup | None:
    if not (plays := sum(counts)):
        return None
    first, *later = (rule_in_words(game, prize) for prize in game.prizes)
    rules = [first, *(_("otherwise, if {rule}", rule=rule) for rule in later), _("no prize")]
    rows = (
        [
            rule,
            decimal(pays),
            decimal(n),
            percent(Fraction(n, plays)),
            *map(chance, exact[at : at + 1]),
        ]
        for at, (rule, pays, n) in enumerate(zip(rules, game.payouts, counts, strict=True))
    )
    headings = [
        _("Result"),
        _("Pays"),
        _("How often"),
        _("Proportion"),
        *[_("Exact probability")] * bool(exact),
    ]
    said = _("Plays: **{plays:,}**. The player’s mean gain in a play: **{gain}**.")
    mean = prose(said.format(plays=plays, gain=decimal(mean_gain(game, counts), 3)))
    return join(heading(caption) if caption else None, mean, table(headings, rows))


def outcomes_picture(
    paths: Paths, prizes: Sequence[Sequence[Outcome]], taps: bool = False
) -> Markup | None:
    """The grid where a tree would be long, and nothing where neither can be taken in.

    `prizes` has the outcomes that win each.
    """
    widest = max(len({outcome[at : at + 1] for outcome in paths}) for at in (0, 1))
    lit = {each: colour for won, colour in zip(prizes, PRIZE_COLOURS, strict=False) for each in won}
    if max(map(len, paths)) <= 2 and len(paths) > 12 and widest <= MOST_LINES:
        picture = grid_picture(paths, lit, taps=taps)
    elif len(paths) <= LONGEST_TREE:
        picture = tree_picture(paths, "fractions", lit, tips={} if taps else None, taps=taps)
    else:
        return None
    return tappable(picture) if taps else picture


def exact_answer(game: Invention) -> tuple[list[Fraction], Child, Child]:
    """The chance of each place, the picture with the outcomes that win lit, and the working."""
    paths, places = sorted_outcomes(game)
    chances = [chance_of(paths, outcomes) for outcomes in places]

    def steps() -> Iterator[Child]:
        for at, (prize, outcomes) in enumerate(zip(game.prizes, places, strict=False)):
            said = _("Otherwise {points} if {rule}") if at else _("{points} if {rule}")
            key = tag("span", "■ ", style=f"color:{PRIZE_COLOURS[at]}", aria_hidden="true")
            yield heading(
                key, said.format(points=points(prize.pays), rule=rule_in_words(game, prize))
            )
            yield working(paths, outcomes, "fractions", counting=True)
        terms = (times(p, prize.pays) for p, prize in zip(chances, game.prizes, strict=False))
        yield heading(_("The expected gain"))
        yield prose(
            _("Multiply each prize by its probability, add up, and take away the stake."),
            f"> {' + '.join(terms)} − {game.stake} = **{in_points(mean_gain(game, chances))}**",
        )

    return chances, outcomes_picture(paths, places[:-1]), [*steps()]


def oddities(game: Invention) -> Iterator[str]:
    """What its inventor can hardly have meant. A large game would take too long to look through."""
    with suppress(LimitError):
        paths = paths_of(game.experiment, MOST_LOOKED_THROUGH)
        used = {id(branch.device) for path in paths.values() for branch in path}
        for number, part in enumerate(game.parts, 1):
            if id(part.device) not in used:
                yield _("Device {number} is never used.", number=number)
        places = {game.place(outcome) for outcome in paths}
        for at in sorted({*range(len(game.prizes))} - places):
            yield _("Prize {number} can never be won.", number=at + 1)
        if len(places) == 1 and len(game.prizes) not in places:
            yield _("Every play wins the same prize.")
    has_words = any(isinstance(each, str) for part in game.parts for each in part.device.weights)
    if has_words and any(prize.when.startswith("sum") for prize in game.prizes):
        yield _("In a sum, a result that is no number counts as 0.")


def in_points(gain: Fraction) -> str:
    """Exactly, so that only a fair game reads 0."""
    size, sign = abs(gain), "−" * (gain < 0)
    if size.denominator == 1 or size < Fraction(1, 100):
        return f"{sign}{size}"
    return f"{sign}{size} {equals(gain)}"
