"""What has come of playing one version of a game, and how that is set beside the exact answer."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest

from gamecore.classroom.inventions.invention import Invention
from gamecore.classroom.inventions.wording import as_python, points, rule_in_words
from gamecore.core.language import N_, _
from gamecore.core.numbers import decimal, equals, percent
from gamecore.drawing.event_working import working
from gamecore.drawing.grid import MOST_LINES, grid_picture
from gamecore.drawing.markup import Child, Markup, join
from gamecore.drawing.outcomes import tappable
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.tree import tree_picture
from gamecore.drawing.typeset import chance, table, times
from gamecore.probability.experiment import Outcome, Paths, chance_of, paths_of

GUESSES = {
    "player": N_("It favours the player"),
    "fair": N_("It is fair"),
    "bank": N_("It favours the bank"),
}
LONGEST_TREE, MOST_BY_HAND = 64, 10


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
    game: Invention, counts: Sequence[int], exact: Sequence[Fraction] = ()
) -> Markup | None:
    if not (plays := sum(counts)):
        return None
    rules = [*(rule_in_words(game, prize) for prize in game.prizes), _("no prize")]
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
        _("Share"),
        *[_("Exact chance")] * bool(exact),
    ]
    said = _("Plays: **{plays:,}**. The player’s mean gain in a play: **{gain}**.")
    mean = prose(said.format(plays=plays, gain=decimal(mean_gain(game, counts), 3)))
    return join(table(headings, rows), mean)


def outcomes_picture(paths: Paths, lit: Sequence[Outcome], taps: bool = False) -> Markup | None:
    """The grid where a tree would be long, and nothing where neither can be taken in."""
    widest = max(len({outcome[at : at + 1] for outcome in paths}) for at in (0, 1))
    tips: dict[Outcome, str] | None = {} if taps else None
    if max(map(len, paths)) <= 2 and len(paths) > 12 and widest <= MOST_LINES:
        picture = grid_picture(paths, {*lit}, taps=taps)
    elif len(paths) <= LONGEST_TREE:
        picture = tree_picture(paths, "fractions", lit, tips=tips, taps=taps)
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
            yield heading(said.format(points=points(prize.pays), rule=rule_in_words(game, prize)))
            yield working(paths, outcomes, "fractions", counting=True)
        terms = (times(p, prize.pays) for p, prize in zip(chances, game.prizes, strict=False))
        yield heading(_("The expected gain"))
        yield prose(
            _("Multiply each prize by its chance, add up, and take away the stake."),
            f"> {' + '.join(terms)} − {game.stake} = **{in_points(mean_gain(game, chances))}**",
        )

    winning = [outcome for outcomes in places[:-1] for outcome in outcomes]
    return chances, outcomes_picture(paths, winning), [*steps()]


def in_points(gain: Fraction) -> str:
    """Exactly, so that only a fair game reads 0."""
    size, sign = abs(gain), "−" * (gain < 0)
    if size.denominator == 1 or size < Fraction(1, 100):
        return f"{sign}{size}"
    return f"{sign}{size} {equals(gain)}"
