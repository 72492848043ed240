"""Who wins High Noon: under the flick model, or with plain chances as in a textbook."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from gamecore.core.annotation_checks import Probability
from gamecore.core.errors import GameError, OptionError
from gamecore.core.language import _
from gamecore.core.numbers import ALMOST_CERTAIN
from gamecore.high_noon.bots import Aim
from gamecore.high_noon.flick import BOT_STRENGTH, fumble_chance
from gamecore.high_noon.odds import hit_chance, touch_chances
from gamecore.high_noon.rules import RANGES, Discs, Flick, Rules, State, opening, sight
from gamecore.high_noon.solver import Fight, solved

NEGLIGIBLE = 1e-18
"""A stray hit this unlikely changes no digit of a float, and leaving it out saves time."""
ROUNDING = 1e-9
PerSeat = Annotated[Sequence[Probability], *RANGES["players"]]


def win_chances(
    rules: Rules = Rules(), state: State | None = None, *, aim: Aim = "most_accurate"
) -> tuple[float, ...]:
    """Each seat's chance to win if all flick as `AimAt(aim)` does. By default seat 0 starts."""
    fight = flick_fight(rules, aim)
    return _shares(fight, opening(rules, 0) if state is None else state)


def shootout(
    hit: PerSeat,
    *,
    fumble: PerSeat | None = None,
    discs: Discs = 10,
    out_at_zero: bool = False,
    aim: Aim = "most_accurate",
) -> tuple[float, ...]:
    """Each seat's chance to win, from a plain hit and fumble chance per seat. Seat 0 starts."""
    fumble = (0.0,) * len(hit) if fumble is None else fumble
    if len(fumble) != len(hit):
        raise OptionError(
            _(
                "fumble must have {players} chances, one per seat like hit, not {given}.",
                players=len(hit),
                given=len(fumble),
            )
        )
    rules = Rules(players=len(hit), discs=discs, out_at_zero=out_at_zero)
    seats = range(rules.players)
    fight = Fight(
        hits=tuple(tuple(tuple(p * (a == b) for b in seats) for a in seats) for p in hit),
        fumbles=tuple((p,) * rules.players for p in fumble),
        accuracy=tuple(hit),
        aim=aim,
        discs=rules.discs,
        sides=rules.sides,
        out_at_zero=out_at_zero,
    )
    return _shares(fight, opening(rules, 0))


def _shares(fight: Fight, state: State) -> tuple[float, ...]:
    shares = solved(fight).at(state.towers, state.seat)
    total = shares.sum()
    if total < 1 - ROUNDING:
        raise GameError(
            _(
                "This game may never end, because it can leave only players who never hit. Give "
                "them a hit chance above 0."
            )
        )
    most = ALMOST_CERTAIN if (shares > 0).sum() > 1 else 1
    return tuple((shares / total).clip(max=most).tolist())


@lru_cache(maxsize=32)
def flick_fight(rules: Rules, aim: str) -> Fight:
    """The chances of every flick that a bot could make at this table."""
    seats = range(rules.players)
    hits = [[[0.0 for _seat in seats] for _seat in seats] for _seat in seats]
    fumbles = [[0.0 for _seat in seats] for _seat in seats]
    for seat, shooter in enumerate(rules.shooters):
        state = opening(rules, seat)
        for target in set(seats) - {seat}:
            length = BOT_STRENGTH * sight(rules, seat, target).distance
            fumbles[seat][target] = fumble_chance(length, shooter)
            for tower, hit in touch_chances(rules, state, Flick(target)).items():
                if tower is not None and hit > NEGLIGIBLE:
                    hits[seat][target][tower] = hit
    return Fight(
        hits=tuple(tuple(map(tuple, by_target)) for by_target in hits),
        fumbles=tuple(map(tuple, fumbles)),
        accuracy=tuple(hit_chance(rules.distance, shooter) for shooter in rules.shooters),
        aim=aim,
        discs=rules.discs,
        sides=rules.sides,
        out_at_zero=rules.out_at_zero,
    )
