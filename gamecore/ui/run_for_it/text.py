"""Run For It's sentences."""

TITLE = "Run For It"
DICE = "Number of dice"
TARGET = "Points to win"
POINTS_PER_DIE = "Points per die"
RETRIES = "Retries per turn"
NO_LIMIT = "no limit"
BEST_BOT = "A clever bot"
CAREFUL_BOT = "A bot that banks at 2"
DARING_BOT = "A bot that banks at 4"
RANDOM_BOT = "A bot that guesses"

ROLL = "Roll"
BANK = "Bank"
BANK_POINTS = "Bank {points}"
OPEN = "{name}, press Roll. You need a 1 to start a run."
RETRY = "{name}, press Roll to try again."
CHOOSE = "{name}, bank {points} points, or roll for a {next}?"
CHOOSE_TO_WIN = "{name}, bank now and you win!"
LOG = {
    "run": "{name} rolled {faces} and has the run {run}.",
    "complete": "{name} rolled {faces}. The run {run} is complete and banks itself: +{points}.",
    "retry": "{name} rolled {faces}. No 1, but three equal dice earn another try.",
    "no_start": "{name} rolled {faces}. No 1, so the turn is over.",
    "bust": "{name} rolled {faces}. No {next}, so the run {run} is lost.",
    "bank": "{name} banked the run {run}: +{points}.",
}
STAMP = {
    "run": "Tap the run to bank it, or the dice to roll",
    "complete": "Complete run! +{points}",
    "retry": "Three of a kind: try again!",
    "no_start": "No 1 this time",
    "bust": "No {next}: the run is lost!",
    "bank": "Banked! +{points}",
}
SCORE = "{name} has {score}."
DESCRIPTION = "A race to {target} points. {scores} No run is set aside."
DESCRIPTION_WITH_RUN = "A race to {target} points. {scores} {name} has the run {run} set aside."

NEXT_ROLL = "{name}’s next roll"
STARTS_RUN = "It shows a 1"
STARTS_WITH_RETRY = "A run starts, counting retries"
EXTENDS = "It shows a {next}: the run grows"
LOSES = "No {next}: the run is lost"
WORKING = "Dice left: {dice}. All of them miss the {next} with chance {none}."
OPENING_WORKING = "A 1 fails to come only if every die misses it, so the chance is 1 − {none}."
NOTHING_AT_STAKE = "At stake: nothing yet."
AT_STAKE = "At stake: {points} points."

COACH_OPEN = "{roll} There is nothing to lose yet."
COACH_OPEN_WHY = "With best play on both sides, your chance to win is now {chance}."
COACH_OPEN_POINTS = "A turn that is played for the most points brings {points:.2f} on average."
SAY_ROLL = "Roll."
SAY_BANK = "Bank."
COACH_ROLL = "{move} You then win {best} of games. Banking wins {other}: that costs {cost}."
COACH_BANK = "{move} You then win {best} of games. Rolling wins {other}: that costs {cost}."
COACH_EVEN = "It makes no difference: rolling and banking both win {best} of games."
COST = "{cost:.2f} percentage points"
TINY_COST = "less than 0.01 percentage points"
WHY_BANK = "Bank: you have {mine} points against {theirs}, and win {chance} of games from there."
WHY_ROLL = "Roll: multiply along each row, then add."
AFTER_ROLL = "Run"
LOST = "lost"
BEST_PLAY = "All this assumes best play on both sides from here on."
THUMB_ROLL = "{move} That brings {best} points on average, banking {other}: {cost} fewer."
THUMB_BANK = "{move} That brings {other} points, rolling {best} on average: {cost} fewer."
THUMB_WIN = "{move} That wins the game. Rolling would lose the run with a chance of {risk}."
WHY_WIN = "The first player to bank {target} points wins at once."
THUMB = "With three or more players this is a rule of thumb: it counts points, not wins."

LUCK_AND_DECISIONS = "Percentage points"
AT_START = "Chance at the start"
LUCK = "Luck of all the dice"
OWN_DECISIONS = "Own decisions"
THEIR_DECISIONS = "Opponent’s decisions"
AT_END = "At the end"
PLAYED_WELL_AND_LOST = "{name} decided at least as well and still lost. The dice did that."
WON_WITH_BETTER_PLAY = "{name} won, and also gave less away by decisions."
SWINGS = "Each move’s effect on {name}’s chance"
SWINGS_CHART = "Bars for luck and decision, move by move. The same numbers are in the table below."
SHORT_LUCK = "Luck"
SHORT_DECISION = "Decision"
BANKS = "{move}. {name} banks"
ROLLS = "{move}. {name} rolls"
REVIEW_METHOD = "Each chance assumes best play from there on. A best decision costs 0."
CROWD_METHOD = "Each chance assumes that from there on everyone banks at a run of {run}."

TURN_QUESTION = "How many points does one turn bring?"
TURN_POINTS = "Points in one turn"
BANK_AT = "Bank at a run of"
TURN_MEAN = "Banking at {run} brings {mean:.2f} points per turn on average."
TURN_BEST = "The most is {mean:.2f}, by banking at {run}."
TURN_SEEN = "Your turns brought {mean:.2f} points on average."
RACE_COMMENT = (
    "Everyone banks at a run of {run}, or any run that wins. Player 1 starts and wins {chance}. "
    "An equal share would be {fair}."
)
