"""The exact chances of one turn in Run For It, counted by formula."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache
from math import comb, perm

from gamecore.core.errors import whole_number
from gamecore.probability.distribution import Distribution
from gamecore.run_for_it.rules import ENDLESS, Action, Rules, State, bank, may_retry, roll
from gamecore.simulation.game import changed, unfinished


@lru_cache(maxsize=1024)
def roll_counts(dice: int, sides: int) -> tuple[int, ...]:
    """How many of all rolls add 0, 1, 2, … dice to a run. `roll_counts(...)[0]` add none."""
    avoiding = [(sides - missing) ** dice for missing in range(min(dice, sides) + 1)]
    # Inclusion and exclusion, as repeated differences: after k of them the first entry counts
    # the rolls that show all of k given numbers.
    showing = []
    while avoiding:
        showing.append(avoiding[0])
        avoiding = [avoiding[at] - avoiding[at + 1] for at in range(len(avoiding) - 1)]
    return tuple(a - b for a, b in zip(showing, [*showing[1:], 0], strict=True))


def _run_weights(rules: Rules, run: int) -> dict[int, int]:
    """Rolls of the dice not set aside, by the run that they leave. 0 is a lost run."""
    lost, *added = roll_counts(rules.dice - run, rules.sides)
    room = rules.complete_run - run
    weights = {0: lost, **dict(enumerate(added[:room], run + 1))}
    weights[rules.complete_run] += sum(added[room:])
    return weights


def retry_count(rules: Rules) -> int:
    """Rolls with no 1, less those made of nothing but pairs and single dice."""
    dice, faces = rules.dice, rules.sides - 1
    without_triple = sum(
        comb(faces, pairs) * comb(faces - pairs, dice - 2 * pairs) * perm(dice) // 2**pairs
        for pairs in range(min(dice // 2, faces) + 1)
    )
    no_one: int = faces**dice
    return no_one - without_triple


def _opening_weights(rules: Rules, retries_used: int) -> dict[int, int]:
    weights, again = _run_weights(rules, 0), retry_count(rules)
    if rules.retries is None:
        return weights | {0: weights[0] - again}
    # Weights are out of rolls ** tries, and `reached` of those get to make some last try.
    rolls, tries = rules.sides**rules.dice, rules.retries - retries_used + 1
    reached = (rolls**tries - again**tries) // (rolls - again)
    started = {run: count * reached for run, count in weights.items() if run}
    return {0: rolls**tries - sum(started.values()), **started}


def opening_run(rules: Rules = Rules(), retries_used: int = 0) -> Distribution[int]:
    """The run after the opening roll and the retries that are left. 0 is no run."""
    used = whole_number(
        "retries_used", retries_used, 0, ENDLESS if rules.retries is None else rules.retries
    )
    return Distribution(_opening_weights(rules, used))


def start_chance(rules: Rules = Rules()) -> Fraction:
    """The chance that a turn starts a run at all."""
    return 1 - opening_run(rules).chance(0)


def ones_and_twos(rules: Rules = Rules()) -> list[list[int]]:
    """All rolls as a two-way table: rows with and without a 1, columns with and without a 2."""
    no_one, only_one, *both = roll_counts(rules.dice, rules.sides)
    # A 2 without a 1 is as common as a 1 without a 2.
    return [[sum(both), only_one], [only_one, no_one - only_one]]


def checked_open_run(rules: Rules, run: int, low: int = 0) -> int:
    """A run that is not complete, so that there is still something to roll."""
    return whole_number("run", run, low, rules.complete_run - 1)


def next_run(rules: Rules, run: int) -> Distribution[int]:
    """The run after one more roll; 0 if it is lost. From 0 that is one roll without a retry."""
    return Distribution(_run_weights(rules, checked_open_run(rules, run)))


def extend_chance(rules: Rules, run: int) -> Fraction:
    """The chance that one more roll shows the next number."""
    return 1 - next_run(rules, run).chance(0)


def turn_points(rules: Rules, bank_at: int) -> Distribution[int]:
    """The points of a turn that banks any run of `bank_at` or more, whatever the target."""
    bank_at = whole_number("bank_at", bank_at, 1, rules.complete_run)
    weights = _opening_weights(rules, 0)
    for run in range(1, bank_at):
        rolling, rolls = weights.pop(run), rules.sides ** (rules.dice - run)
        counts = _run_weights(rules, run)
        weights = {end: weight * rolls + rolling * counts[end] for end, weight in weights.items()}
    return Distribution({run * rules.points_per_die: weight for run, weight in weights.items()})


def reach_chance(rules: Rules, run: int) -> Fraction:
    """The chance that a turn gets to this run, if it is not banked before."""
    return 1 - turn_points(rules, run).chance(0)


def best_threshold(rules: Rules = Rules()) -> int:
    """The `bank_at` with the most points per turn; the lowest, if several are as good."""
    return _best_threshold(rules)


@lru_cache(maxsize=64)
def _best_threshold(rules: Rules) -> int:
    thresholds = range(1, rules.complete_run + 1)
    return max(thresholds, key=lambda bank_at: turn_points(rules, bank_at).mean())


def points_if_rolling(rules: Rules, run: int) -> Fraction:
    """The turn's mean points if the player rolls now and then plays for the most points."""
    return _points_if_rolling(rules, checked_open_run(rules, run))


@lru_cache(maxsize=256)
def _points_if_rolling(rules: Rules, run: int) -> Fraction:
    after = next_run(rules, run) if run else opening_run(rules)
    return sum((chance * run_worth(rules, end) for end, chance in after.items()), Fraction(0))


def run_worth(rules: Rules, run: int) -> Fraction:
    """The better of banking this run and rolling on. A lost run, 0, is worth nothing."""
    banked = Fraction(run * rules.points_per_die)
    return max(banked, _points_if_rolling(rules, run)) if 0 < run < rules.complete_run else banked


def one_more_roll(rules: Rules, run: int) -> Distribution[int]:
    """The points for rolling once more with this run, and then banking."""
    after = next_run(rules, run)
    return Distribution({end * rules.points_per_die: chance for end, chance in after.items()})


def points_per_turn(rules: Rules, rolls_at: Collection[int]) -> Fraction:
    """A turn's mean points for a player who rolls on with just these runs, such as [1, 2]."""
    worth = [Fraction(run * rules.points_per_die) for run in range(rules.complete_run + 1)]

    def mean(runs: Distribution[int]) -> Fraction:
        return sum((worth[run] * chance for run, chance in runs.items()), Fraction(0))

    for run in sorted({checked_open_run(rules, run, 1) for run in rolls_at}, reverse=True):
        worth[run] = mean(next_run(rules, run))
    return mean(opening_run(rules))


def next_states(rules: Rules, state: State, action: Action) -> Distribution[State]:
    """The positions that this move may lead to, with their chances."""
    unfinished(state)
    if action == "bank":
        return Distribution([bank(rules, state)[0]])
    rolls = rules.sides ** (rules.dice - state.run)
    weights: Counter[State] = Counter()
    for run, chance in next_run(rules, state.run).items():
        # One roll stands for all that leave this run. A single die that is no face extends none.
        faces = tuple(range(state.run + 1, run + 1)) or (0,)
        weights[roll(rules, state, faces)[0]] += int(chance * rolls)
    if may_retry(rules, state):
        weights[roll(rules, state, (0,))[0]] -= retry_count(rules)
        weights[changed(state, retries_used=state.retries_used + 1)] = retry_count(rules)
    return Distribution(weights)
