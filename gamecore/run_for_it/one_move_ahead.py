"""One move ahead in Run For It."""

from collections import Counter

from gamecore.probability.distribution import Distribution
from gamecore.run_for_it.odds import next_run, retry_count
from gamecore.run_for_it.rules import Action, Rules, State, bank, may_retry, roll
from gamecore.simulation.game import changed, unfinished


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
