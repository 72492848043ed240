"""Lesson 7's sentences."""

TITLE = "Most points or most wins?"
MISCONCEPTION = "Trusting a small sample, and taking the best average for the best chance to win."

PREDICTION = """
Two bots race to **{target} points**. A coin decides who starts. Both bank at once if that wins the
race.

**Bank-at-2** banks any run of 2 or more. It averages **{careful}** points a turn.

**Bank-at-3** holds out for a run of 3 or more. It averages **{bold}** points a turn.

Who wins more races?
"""
GUESS_CAREFUL_CLEARLY = "Bank-at-2, clearly: about 2 races in 3."
GUESS_CAREFUL = "Bank-at-2, by a little."
GUESS_LEVEL = "Neither. They win exactly as often."
GUESS_BOLD = "Bank-at-3, by a little."
REPLY_CAREFUL_CLEARLY = "The two averages are very close, and a race this short is mostly luck."
REPLY_CAREFUL = "That is what the averages suggest. But a race is not won on average."
REPLY_LEVEL = "It is close, and a few hundred races cannot tell them apart. But it is not level."
REPLY_BOLD = "Can you say why? And how many races would it take to show it?"
TRUTH = "**Bank-at-3** scores less per turn, and still wins more races to {target}."
CAREFUL, BOLD = "Bank-at-2", "Bank-at-3"

PUPIL = "Player 1"
PLAY = (
    "The bot below plays Bank-at-2. Race it to **{target} points**, a few times. Do you choose "
    "differently when you are behind, or close to the finish?"
)

POOL = """
Now let the two bots race each other. Start with 10 races. Who seems better? Does your neighbour
agree?

Then go on until you have about **{tries} races**.
"""
RACE_TEN = "Play 10 races"
RACE_MANY = "Play 50 races"
TALLY = "Races that Bank-at-3 won: **{successes}** of **{tries}**."

TARGET = "Target"

WHY_TITLE = "The finishing line"
WHY = """
A **strategy** is a rule that says what to do in every position. The best one depends on your goal.
A race does not pay for points. It pays for getting there first.

To reach {target}, Bank-at-3 needs at most two good turns. Bank-at-2 often needs three. So
Bank-at-3 is home within two turns in **{bold}** of its tries, and Bank-at-2 in only **{careful}**.

Bank-at-3 has more very slow races too, but a bad loss costs no more than a close one.

**Move the finishing line.** When does the higher average take over?
"""
WHY_HEADING = "A race to {target}"
WHY_SHORT = "Here Bank-at-3 wins more often, in spite of its lower average."
WHY_LONG = "In a race this long, luck evens out and the higher average wins."
WHY_NOTE = (
    "Both bots bank any run that wins. If Bank-at-3 alone forgot that, it would win only "
    "{forgetful} of races to {target}."
)
AXIS_TARGET, AXIS_WINS = "points needed to win", "races that Bank-at-3 wins"
LEVEL = "level"
WHY_PICTURE = (
    "Bank-at-3’s chance to win against the target. It is above one half up to {last} points, and "
    "below after that. At {target} it is {chance}."
)

SAMPLES_TITLE = "How many races?"
SAMPLES = """
Suppose you could not work the chance out, and had to count wins. Your share of wins will be a
little off. How far?

For chances near one half there is a handy rule. In about 95 of 100
experiments, the error after n races is less than the **margin**:

> margin ≈ {rule}

Your share, plus or minus the margin, is a **95% interval**. If it still includes 50%, your races
have not shown who is better. **Play a few experiments**, then try more races.
"""
RACES = "Races"
PLAY_RACES = "Play these races"
SAMPLES_HEADING = "{races} races to {target}"
SAMPLES_WORKING = """
> margin ≈ {rule} ≈ **{margin}**

Bank-at-3 truly wins {exact}. That is a lead of **{edge}** over one half.
"""
SAMPLES_HIDDEN = (
    "The margin is larger than the lead, so luck usually hides it. That changes at roughly "
    "**{needed}** races."
)
SAMPLES_VISIBLE = (
    "The margin is smaller than the lead, so more than half of such experiments show it. That "
    "starts at roughly **{needed}** races."
)
SAMPLES_UNDECIDED = "Your last experiment: {low} to {high}. It cannot tell who is better."
SAMPLES_FOR_BOLD = "Your last experiment: {low} to {high}. It points to Bank-at-3."
SAMPLES_FOR_CAREFUL = (
    "Your last experiment: {low} to {high}. It points to Bank-at-2. That is rare bad luck!"
)
SAMPLES_AFTER = (
    "To halve the margin you need **four times** as many races. Now set the target to {target}, "
    "as in the full game. The lead is only {edge}, and it takes some {needed} races to see it."
)
KEY_LEVEL, KEY_TRUE, KEY_YOURS = "if the bots were level", "as it truly is", "your intervals"
AXIS_SHARE, AXIS_RESULTS = (
    "share of races that Bank-at-3 wins (the scale zooms in)",
    "where experiments end up",
)
SAMPLES_PICTURE = (
    "Two hills show where the share of wins ends up after {races} races: one around 50% for level "
    "bots, and one around {exact}. Each reaches about {margin} to either side."
)

MAP_TITLE = "The map"
MAP = """
The best strategy looks at both scores. A computer finds it by working backwards from the finish,
as in lesson 5. This time it compares **chances to win**, not points.

Each square is a position. **Change the run** and see where rolling is right.
"""
RUN, MINE, THEIRS = "Your run", "Your score", "Their score"
MAP_HEADING = "You have {mine}, they have {theirs}"
MAP_WORKING = "You hold a run of {run}. If both play their best from here, your chance to win is:"
IF_ROLL, IF_BANK = "if you roll", "if you bank"
MAP_ROLL, MAP_BANK = "So **roll**.", "So **bank**."
MAP_AFTER = (
    "Far behind, a few safe points will not save you, so take the risk. Well ahead, play safe. "
    "The steps in the map come from the finishing line: one more die can save a whole turn."
)
AXIS_MINE, AXIS_THEIRS = "your score", "their score"
ROLL, BANK = "roll", "bank"
MAP_PICTURE = (
    "A map of both scores for a run of {run}. Rolling is best in {rolls} of {positions} "
    "positions. {rows}"
)
MAP_ROW = "At {mine}, roll if they have {theirs}."

BOT_TITLE = "Build a bot"
BOT = """
Build your own bot for the race to {target} against Bank-at-2. It has a usual rule, and it can **go
all in**: keep rolling until the run wins the race. It always banks a winning run.

**Can you beat Bank-at-3’s {bold}?** The very best strategy against this opponent wins {best}.
"""
USUAL = "Usually bank at"
ALL_IN_MINE = "All in if I have at least"
ALL_IN_THEIRS = "and they have at least"
BOT_HEADING = "Your bot wins {chance}"
BOT_LOSES = "That is no more than half. Keep tuning."
BOT_WINS = "That beats Bank-at-2. Can you do better than Bank-at-3 does?"
BOT_BEATS_BOLD = "**That is better than Bank-at-3!** How close can you get to the best?"
BOT_NOTE = "This is worked out exactly, so there is no luck in it."
YOUR_BOT, BEST = "Your bot", "The best"
RUN_OF = "run of {run}"
BOT_KEY = "A dot means roll. Up: your score. Across: their score."
BOT_PICTURE = (
    "Small maps of where your bot rolls and where the best strategy does, for each run. They "
    "differ in {differences} of {positions} choices."
)

SUMMARY = """
The strategy with the best **average** need not have the best **chance to win**.

A share from n tries is uncertain by a **margin** of about {rule}. Before you believe a difference,
check that it is larger than the margin.
"""

MARGIN = (
    "You let two bots play {races} races. About how large is the margin of your share of wins? "
    "Use the rule above."
)
MARGIN_HINT = "Take the square root of the number of races. Then divide 1 by it."
MARGIN_NO_ROOT = (
    "You divided by the number of races. The margin shrinks more slowly: use its square root."
)
MARGIN_WIDTH = "That is the width of the whole interval. The margin goes to one side only."
MARGIN_SOLUTION = "> {rule} = {answer}"

CLAIM = "Your new bot wins {wins} of {races} races against your friend’s bot. What can you say?"
CLAIM_BETTER = "My bot is better: it won more races."
CLAIM_EQUAL = "The two bots are equally good."
CLAIM_OPEN = "These races are too few to tell."
CLAIM_BETTER_REPLY = (
    "You trusted a small sample. Work out the margin. Does the interval include one half?"
)
CLAIM_EQUAL_REPLY = (
    "Not finding a difference does not show that there is none. Look how wide the interval is."
)
CLAIM_SOLUTION = (
    "Your share is {share}, and the margin is about {margin}. So the interval runs from about "
    "{low} to {high}. Your bot could be worse, level or much better."
)

NEEDED = "You want a margin of {margin}. By the rule above, how many races do you need?"
NEEDED_HINT = (
    "Write the margin as a fraction with 1 on top. The bottom is the square root of your answer."
)
NEEDED_NO_SQUARE = "That is the square root of the number of races. Square it."
NEEDED_SOLUTION = """
{margin} is {fraction}. So the square root of n must be {root}.

> n = {square} = {answer}
"""

GOAL = (
    "It is the last turn of a match, and you are {behind} points behind. Plan A gives you {safe} "
    "points for sure. Plan B gives you {prize} points with a chance of {chance}, and otherwise "
    "nothing. You want to win. Which plan do you take?"
)
GOAL_SAFE = "Plan A, because its expected value is higher."
GOAL_RISK = "Plan B, because only that one can win."
GOAL_EITHER = "It does not matter, because I will probably lose anyway."
GOAL_SAFE_REPLY = "You went for the most points. Are they enough to win?"
GOAL_EITHER_REPLY = (
    "A small chance is still better than none. Work out the chance to win for each plan."
)
GOAL_SOLUTION = (
    "Plan A averages {safe} points and plan B only {mean}. But A never wins, and B wins {chance} "
    "of the time."
)

ENDGAME = """
In a race to {target} you have {mine} points and hold 1-2. Your opponent has {theirs}. If you bank,
your chance to win is about {banking}.

If you roll, the 3 comes about {success} of the time, and you win at once. If it does not come, you
still have about a {after} chance to win later.

Use these numbers: what is your chance to win if you roll?
"""
ENDGAME_HINT = "Draw a tree. One path wins at once. The other busts first and wins later."
ENDGAME_AT_ONCE = "That is only the path that wins at once. After a bust you can still win."
ENDGAME_ADDED = (
    "You added the later chance in full. It only counts if you bust first, so multiply along that "
    "path."
)
ENDGAME_SOLUTION = """
> {success} + {bust} × {after} {answer}

That is more than {banking}, so roll, although banking gives more points on average.
"""

EXIT = (
    "An advert says: “Our bot is the best. It won {wins} of {races} races!” What would you say, "
    "and what would you ask for?"
)
EXIT_ANSWER = (
    "With {races} races the margin is about {margin}, so {share} could easily be luck. Ask for "
    "far more races, and ask against whom and to what target they were played."
)

CHALLENGE = "Against Bank-at-2, in races to {target}, with a coin for who starts:"
CHALLENGE_FORGETS = (
    "Tip: with {mine} points and a run of {run}, your bot rolls on although banking would win."
)
CHALLENGE_BEST = "**No strategy does better.** Well done!"
