"""A tournament in which every bot meets every other."""

import random
from collections.abc import Mapping
from functools import partial
from itertools import combinations
from typing import Annotated, Any

from gamecore.coding.standings import League
from gamecore.core.errors import GameError, LimitError, OptionError, shown
from gamecore.core.language import _
from gamecore.simulation import bulk
from gamecore.simulation.referee import BotError, Referee, checked_bot, is_trusted
from gamecore.simulation.series import MAX_TURNS, Series, series_for

MOST_BOTS = 100
LONGEST_NAME = 60


def tournament(
    rules: Any,
    bots: Annotated[Mapping[str, Any], 2, MOST_BOTS],
    *,
    games: Annotated[int, 1, bulk.MAX_TURNS] = 1000,
    seed: int | None = None,
    progress: bulk.Progress | None = None,
) -> League:
    """Play `games` between each pair of `bots`, a dict from name to bot. Each starts half of them.

    A bot that fails, loops or cheats is taken out, and its games do not count.
    """
    series, meter = series_for(rules), bulk.Meter(progress)
    if rules.players != 2:
        message = _("A tournament is played in pairs, so it needs players=2, not {given}.")
        raise OptionError(message.format(given=rules.players))
    seed = random.SystemRandom().getrandbits(64) if seed is None else seed
    playing: dict[str, Any] = {}
    out: dict[str, str] = {}
    for name, bot in _checked_names(bots).items():
        try:
            bot = series.prepared(checked_bot(bot, rules), games * (len(bots) - 1))
            playing[name] = bot if is_trusted(bot) else Referee(bot, rules, _("The bot"))
        except GameError as error:
            out[name] = str(error)

    pairs = combinations(playing, 2)
    slow = {pair: not series.is_fast([playing[name] for name in pair]) for pair in pairs}
    _check_size(games, series.turns_per_game, len(slow), sum(slow.values()))
    # Only so that the bar moves evenly.
    effort = {pair: 100 if is_slow else 1 for pair, is_slow in slow.items()}
    done, total = 0, sum(effort.values())
    wins: dict[tuple[str, str], int] = {}
    for (one, other), part in effort.items():
        if one not in out and other not in out:

            def report(fraction: float, done: int = done, part: int = part) -> None:
                meter(min(0.99, (done + part * fraction) / total))

            pair = {name: playing[name] for name in (one, other)}
            try:
                wins[one, other], wins[other, one] = _meet(series, pair, games, seed, report)
            except BotError as error:
                out[one if error.referee is pair[one] else other] = str(error)
        done += part
    meter(1.0)
    names = [name for name in playing if name not in out]
    return League(names, wins, games, {name: out[name] for name in bots if name in out})


def _meet(
    series: Series, pair: dict[str, Any], games: int, seed: int | None, report: bulk.Progress
) -> tuple[int, int]:
    """Each pair has its own dice, so that one bot more or less changes no other pair's games."""

    def report_half(half: int, done: float) -> None:
        report((half + done) / 2)

    source, wins = random.Random(f"{seed} {sorted(pair)}"), dict.fromkeys(pair, 0)
    names = source.sample(sorted(pair), 2)  # With an odd number of games, one starts once more.
    for half, count in enumerate(((games + 1) // 2, games // 2)):
        if count:
            bots, progress = [pair[name] for name in names], partial(report_half, half)
            results = series.run(bots, count, source.getrandbits(64), first=0, progress=progress)
            for name, won in zip(names, results.wins, strict=True):
                wins[name] += won
        names.reverse()
    one, other = wins.values()
    return one, other


def _checked_names(bots: Mapping[str, Any]) -> Mapping[str, Any]:
    for name in bots:
        if not 0 < len(name.strip()) <= LONGEST_NAME:
            message = _("A bot’s name is 1 to {most} characters in quotes, not {given}.")
            raise OptionError(message.format(most=LONGEST_NAME, given=shown(name)))
    return bots


def _check_size(games: int, turns_per_game: float, pairs: int, slow_pairs: int) -> None:
    bulk.checked_games(1, turns_per_game)
    limits = ((bulk.MAX_TURNS, pairs), (MAX_TURNS, slow_pairs))
    most = min(
        int(limit / max(1, turns_per_game * count))
        for limit, count in limits[: 1 + bool(slow_pairs)]
    )
    if games > most:
        message = _(
            "This tournament would take too long: {pairs:,} pairs, of which {slow:,} play move by "
            "move. Ask for at most games={most}, or choose fewer bots or a shorter game."
        )
        raise LimitError(message.format(pairs=pairs, slow=slow_pairs, most=most))
