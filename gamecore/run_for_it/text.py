"""Run For It's error sentences."""

NOTHING_TO_BANK = "There is no run to bank yet. Roll first."
UNKNOWN_ACTION = 'A move in Run For It is "roll" or "bank", not {given}.'
RETRIES = "retries must be a whole number from {low} to {high}, or None for no limit, not {given}."
TWO_PLAYERS = "This is worked out for 2 players, not {given}. Use Rules(players=2)."
STATE_FOR_TWO = "state must be the state of a Run For It game for 2 players, not {given}."
OTHER_RULES = "This strategy was worked out for {given}, not for {rules}."
NOT_A_STRATEGY = (
    "A strategy is a bot such as BankAt(2), or a function of (mine, theirs, run) "
    'that returns "roll" or "bank", not {given}.'
)
STRATEGY_FAILED = (
    "Your strategy stopped at mine={mine}, theirs={theirs}, run={run} with {kind}: {error}. "
    'It must take (mine, theirs, run) and return "roll" or "bank".'
)
NO_ANSWER = (
    "Your strategy gave no answer at mine={mine}, theirs={theirs}, run={run}. "
    'Every way through it must end with return "roll" or return "bank".'
)
WRONG_ANSWER = (
    "Your strategy answered {given} at mine={mine}, theirs={theirs}, run={run}. "
    'It must return "roll" or "bank".'
)
STRATEGY = "Your strategy"
STRATEGY_AT = "At mine={mine}, theirs={theirs}, run={run}, your strategy"
TOO_SLOW = (
    "Your strategy would take more than {limit} seconds to answer in all {positions:,} positions. "
    "Make it simpler, or choose a lower target."
)
TOO_MANY_POSITIONS = (
    "These rules would ask your strategy about {positions:,} positions, and the limit is "
    "{limit:,}. Choose a lower target or more points per die."
)
