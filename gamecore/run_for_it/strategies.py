"""One strategy against another, exactly."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import product, starmap
from typing import Any

import numpy as np

from gamecore.core.errors import LimitError, OptionError
from gamecore.core.language import _
from gamecore.core.pupil_code import PupilFunction, name_of
from gamecore.run_for_it.bots import BankAt, BestBot, RandomBot, Strategy, answer_of, as_strategy
from gamecore.run_for_it.race import Choices, Floats, need, race
from gamecore.run_for_it.rules import Action, Rules, State, checked_action, opening
from gamecore.run_for_it.solution import Plan, rules_for_two, solve
from gamecore.simulation.game import changed
from gamecore.simulation.pure_functions import is_pure
from gamecore.simulation.referee import Referee, checked_bot, checked_bots

Bot = Callable[[Rules, State], Action]
AnyStrategy = Bot | Strategy

MAX_POSITIONS = 1_250_000
"""How often a function may be asked: enough for every game with six-sided dice."""
ASKING_SECONDS = 10
"""A function that would take longer than this over all positions is refused."""
SAMPLE_SECONDS = 0.5
ROW_SECONDS = 3
"""For the positions of one score together, after which the function is taken to be stuck."""


class UnsteadyError(OptionError):
    """A bot's answers do not follow from the position alone."""


def duel(rules: Rules, first: AnyStrategy, second: AnyStrategy) -> float:
    """The chance that `first`, who starts, beats `second`.

    Your own bot is asked about every position beforehand and taken at its word, even if it rolls
    on with a winning run. Every duel ends, since a complete run banks itself.
    """
    return 1 - float(_race(rules, first, second)[1, -1, -1])


def toss_duel(rules: Rules, one: AnyStrategy, other: AnyStrategy) -> float:
    """The chance that `one` beats `other` when a coin decides who starts. Otherwise like `duel`."""
    return float(toss_duels(rules, one, other)[-1])


def toss_duels(rules: Rules, one: AnyStrategy, other: AnyStrategy) -> Floats:
    """`toss_duel` from every level score, by the dice that both still need."""
    going_second, other_going_second = _race(rules, one, other).diagonal(axis1=1, axis2=2)
    chances: Floats = (going_second + 1 - other_going_second) / 2
    return chances


def _race(rules: Rules, one: AnyStrategy, other: AnyStrategy) -> Floats:
    one, other = checked_bots([one, other], rules_for_two(rules))
    choices = choices_of(rules, one)
    return race(rules, [choices, choices if other is one else choices_of(rules, other)])


def best_reply(rules: Rules, opponent: AnyStrategy) -> Plan:
    """The strategy that wins most often against this one, whoever starts."""
    choices = choices_of(rules_for_two(rules), checked_bot(opponent, rules))
    return Plan(rules, race(rules, [None, choices])[0].copy())


def choices_of(rules: Rules, strategy: AnyStrategy) -> Choices:
    size = need(rules, 0)
    shape = (rules.complete_run - 1, size, size)
    if isinstance(strategy, BankAt):
        runs, needs = np.ogrid[1 : rules.complete_run, 1 : size + 1]
        return np.broadcast_to((runs < np.minimum(needs, strategy.run))[:, :, None], shape)
    if isinstance(strategy, RandomBot):
        return np.broadcast_to(0.5, shape)
    if isinstance(strategy, BestBot):
        strategy = solve(rules)
    if not (form := as_strategy(rules, strategy)):
        return _ask_in_both_seats(rules, strategy)
    function = form.function
    if not isinstance(function, Plan):
        ask = partial(_ask_everywhere, rules, PupilFunction(function, name=_name(function)))
        return ask() if is_pure(function) else _agreed(ask(), ask(), function)
    if function.rules != rules:
        message = _("This strategy was worked out for {given}, not for {rules}.")
        raise OptionError(message.format(given=function.rules, rules=rules))
    return function._choices()


def _name(function: object) -> str:
    return name_of(function, _("Your bot"))


def _ask_in_both_seats(rules: Rules, bot: Any) -> Choices:
    referee, start = Referee(bot, rules, _name(bot)), opening(rules, 0)

    def asked_in(seat: int) -> Choices:
        def answer(mine: int, theirs: int, run: int) -> Action:
            if run == 1:  # It is also asked where it can only roll.
                answer(mine, theirs, 0)
            scores = (theirs, mine) if seat else (mine, theirs)
            state = changed(start, scores=scores, seat=seat, run=run)
            return referee.move(state, partial(checked_action, state))

        return _ask_everywhere(rules, PupilFunction(answer, name=_name(bot)))

    return _agreed(asked_in(0), asked_in(1), bot)


def _agreed(choices: Choices, again: Choices, bot: object) -> Choices:
    if (choices != again).any():
        raise UnsteadyError(
            _(
                "{bot} does not always answer the same in the same position, so its chance cannot "
                "be worked out exactly. If it tosses coins or remembers, use simulate_games. If "
                "not, check that it reads its own score as state.scores[state.seat].",
                bot=_name(bot),
            )
        )
    return choices


def _ask_everywhere(rules: Rules, strategy: PupilFunction) -> Choices:
    scores, runs = range(0, rules.target, rules.points_per_die), range(1, rules.complete_run)
    positions = len(scores) ** 2 * len(runs)
    if positions > MAX_POSITIONS:
        raise LimitError(
            _(
                "These rules would ask your strategy about {positions:,} positions, and the "
                "limit is {limit:,}. Choose a lower target or more points per die.",
                positions=positions,
                limit=MAX_POSITIONS,
            )
        )
    rolls, started = bytearray(), time.monotonic()
    rolling = {"roll": True, "bank": False}

    def row(mine: int) -> bytes:
        with suppress(Exception, SystemExit):
            answers = starmap(strategy.function, product([mine], scores, runs))
            if len(found := bytes(map(rolling.__getitem__, answers))) == len(scores) * len(runs):
                return found
        # Ask again, slowly, to learn which position is at fault.
        quoted = partial(answer_of, PupilFunction(strategy.function), mine)
        return bytes(rolling[quoted(theirs, run)] for theirs in scores for run in runs)

    for done, mine in enumerate(scores, 1):
        strategy.watchdog.seconds_left = max(ROW_SECONDS, ASKING_SECONDS / len(scores))
        rolls += strategy.within(partial(row, mine), dict.fromkeys(("mine", "theirs", "run")))
        spent = time.monotonic() - started
        if spent > SAMPLE_SECONDS and spent / done * len(scores) > ASKING_SECONDS:
            raise LimitError(
                _(
                    "Your strategy would take more than {limit} seconds to answer in all "
                    "{positions:,} positions. Make it simpler, or choose a lower target.",
                    positions=positions,
                    limit=ASKING_SECONDS,
                )
            )
    by_scores = np.frombuffer(rolls, dtype=bool).reshape(len(scores), len(scores), len(runs))
    return by_scores[::-1, ::-1].transpose(2, 0, 1)
