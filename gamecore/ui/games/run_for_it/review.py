"""The chances along a game, and what each choice to roll or bank was worth."""

from collections.abc import Sequence

from gamecore.core.language import _
from gamecore.run_for_it.multiplayer_odds import crowd_chances
from gamecore.run_for_it.odds import best_threshold, next_states
from gamecore.run_for_it.rules import Event, Rules, State, legal_actions
from gamecore.run_for_it.solution import solve
from gamecore.ui.games.review import Decision, Review


def review(rules: Rules, states: Sequence[State], history: Sequence[Event]) -> Review:
    choices = {
        at: {action: next_states(rules, state, action) for action in legal_actions(rules, state)}
        for at, state in enumerate(states[:-1])
        if state.run
    }
    ends = (end for choice in choices.values() for after in choice.values() for end in after)
    wanted = list({*states, *ends})
    found: Sequence[Sequence[float]]
    if rules.players == 2:
        found = list(map(solve(rules).chances, wanted))
        method = _("Each chance assumes best play from there on. A best decision costs 0.")
    else:
        found = crowd_chances(rules, wanted, run := best_threshold(rules))
        method = _(
            "Each chance assumes that from there on everyone banks at a run of {run}.", run=run
        )
    chances, decisions = dict(zip(wanted, found, strict=True)), []
    for at, choice in choices.items():
        seat, made = states[at].seat, "bank" if history[at].outcome == "bank" else "roll"
        wins = {
            action: sum(float(p) * chances[end][seat] for end, p in after.items())
            for action, after in choice.items()
        }
        decisions.append(Decision.by_chances(at, seat, made, wins))
    return Review(range(len(states)), [chances[state] for state in states], method, decisions)
