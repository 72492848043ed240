"""Sentences that the three games share. Each is one whole template, ready for translation."""

WHOLE_NUMBER = "{name} must be a whole number from {low:,} to {high:,}, not {given}."
NUMBER = "{name} must be a number from {low:g} to {high:g}, not {given}."
FLAG = "{name} must be True or False, not {given}."
CHOICE = "{name} must be one of {allowed}, not {given}."
SEED = "seed must be a whole number or None, not {given}."
WRONG_RULES = "rules must be made with Rules(...) of the same game, not {given}."
ROLLS = "rolls must be a list of at most {limit:,} die faces, not {given}."
OUT_OF_ROLLS = "This needs {needed} more of the scripted rolls, but {left} are left."
GAME_OVER = "The game is over. Undo a move or start a new game."
NOTHING_TO_UNDO = "There is no move to take back."
ONE_BOT_PER_SEAT = "This game needs {players} bots, one per seat, not {given}."
STOPPED = "{who} took too long, so it was stopped. Look for a loop that never ends."
STOPPED_IN_LINE = (
    "{who} took too long, so it was stopped in the line “{line}”. Look for a loop that never ends."
)
BOT_IN_SEAT = "The bot in seat {seat}"
PRINTED_ENOUGH = "… and more, which is not shown. Is there a print inside a loop?"

WEIGHT = "The weight of {outcome} must be a whole number or a Fraction from 0 up, not {given}."
NO_OUTCOME = "A distribution needs at least one outcome with a chance above 0."
NOT_NUMBERS = "This needs outcomes that are numbers, not {given}."
OUTCOME = "Outcome"
CHANCE = "Chance"
PERCENT = "Percent"
PICTURE = "Picture"
NO_SAMPLE = "An estimate needs at least one result."

TOO_MANY_TURNS = (
    "{games:,} games like this would take about {turns:,} turns, and a simulation's limit is "
    "{limit:,} turns. Ask for at most {most:,} games."
)
GAME_TOO_LONG = (
    "One game like this would take about {turns:,} turns, and a simulation's limit is {limit:,} "
    "turns per game. Choose options or bots that finish sooner."
)
RAN_OVER = (
    "These games last far longer than expected, and have passed a simulation's limit of {limit:,} "
    "turns. Ask for fewer games."
)
BOTS_LIST = "bots must be a list with one bot per seat, not {given}."
BOT_NOT_SIMULATED = (
    "Games in bulk can be played by {allowed}, not by {given}. "
    "Game.play_out plays one game with any bot."
)
PROGRESS = "progress must be a function that takes the fraction done, or None, not {given}."
PROGRESS_BAR = "Simulating {bar} {percent:3d}%"
OTHER_RULES = "Results can be added only if their games had the same rules."
RESULTS_CAPTION = "Simulated games: {games:,}"
RESULT = "Result"
GAMES = "Games"
ESTIMATE = "Estimate"
INTERVAL = "95% interval"
FROM_TO = "{low} to {high}"
SEAT_WINS = "Seat {seat} wins"
SHARED_WIN = "Shared win"
UNFINISHED = "Unfinished"
MEAN_TURNS = "Mean turns of a finished game"
TOO_MANY_SINGLE_TURNS = "The limit for simulate_turns is {limit:,} turns, not {given}."
