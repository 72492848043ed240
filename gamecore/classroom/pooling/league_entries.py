"""The bots that pupils enter in the class's league. An entry is four numbers, and never code."""

import re
from contextlib import suppress
from functools import lru_cache

from gamecore.classroom.school.record import BOT, Record
from gamecore.core.errors import GameError
from gamecore.run_for_it import Rules, StrategyBot, toss_duel
from gamecore.run_for_it.matchups import AllIn

# Part of the answer file's format, so the same in every language.
_ENTRY = "target {} bank {} all-in {} {}"
_WRITTEN = re.compile(_ENTRY.format(*["([0-9]{1,3})"] * 4))


def entry_of(bot: AllIn) -> str:
    return _ENTRY.format(bot.rules.target, bot.usual, bot.mine_from, bot.theirs_from)


def bot_in(record: Record) -> AllIn | None:
    if found := _WRITTEN.fullmatch(record.text(BOT)):
        target, *sliders = map(int, found.groups())
        with suppress(GameError):
            return AllIn(Rules(target=target), *sliders)
    return None


def league_shares(bots: list[AllIn]) -> list[float]:
    """Each one's exact chance against one of the others, picked at random."""
    total = [sum(_chance(bot, other) for other in bots) - 0.5 for bot in bots]
    return [each / (len(bots) - 1) for each in total]


def _chance(bot: AllIn, other: AllIn) -> float:
    if bot == other:
        return 0.5
    return _duel(bot, other) if entry_of(bot) < entry_of(other) else 1 - _duel(other, bot)


@lru_cache(maxsize=5_000)
def _duel(bot: AllIn, other: AllIn) -> float:
    return toss_duel(bot.rules, StrategyBot(bot), StrategyBot(other))
