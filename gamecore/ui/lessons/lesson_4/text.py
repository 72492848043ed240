"""The sentences of lesson 4."""

TITLE = "Am I due a hit?"
MISCONCEPTION = "The gambler’s fallacy: after a run of misses, a hit is “due”."
HIT = "hit"
MISS = "miss"

# Predict
PREDICT = """
A bot shoots from {distance} cm. Over a long day it hits with about {hit} of its shots.

It has just missed **{misses} times in a row**. What about its next shot?
"""
MORE_LIKELY = "A hit is more likely than usual: it is due one"
MORE_LIKELY_REPLY = (
    "Most people feel this. It is called the gambler’s fallacy. For it to be true, the die would "
    "have to remember the misses."
)
AS_LIKELY = "A hit is just as likely as usual"
AS_LIKELY_REPLY = "The misses are over, and they leave no trace on the next flick."
LESS_LIKELY = "A hit is less likely than usual: it is having a bad run"
LESS_LIKELY_REPLY = (
    "A person might get nervous, so this is a fair idea to test with real flicks. But the bot has "
    "no nerves, and its bad runs are pure chance."
)
TRUTH = "The chance is **{hit}**, as for any other shot. The bot is never due a hit."
ANY_SHOT = "A hit with any shot"
AFTER_MISSES = "A hit after {count} misses in a row"
AFTER_HITS = "A hit after {count} hits in a row"

# Play and pool
PLAY = """
Play two duels against the bot. The towers are far apart, so expect some misses.

After each miss by the bot, guess what its next shot will do. What is its **longest streak of
misses**?
"""
POOL = """
The bot practises from {distance} cm. We count only the shots that come **straight after a miss**.
Collect at least {tries} of them. How many are hits?

We use the bot’s shots, not yours, so that everyone in the class counts the same thing.
"""
POOL_BUTTONS = {1: "Collect 1 shot", 10: "Collect 10 shots"}
TALLY = "Shots straight after a miss: {tries}. Hits among them: {successes}."

# One shot
ONE_SHOT_TITLE = "One shot"
ONE_SHOT = """
A **model** is a simple copy of the real thing, made so that we can calculate. In our model every
flick is a little off. We assume that its direction is typically {aim:g}° off, and its length
{power}. A hit needs a good direction **and** enough length.

Move the tower away. At what distance does the bot miss more often than it hits?
"""
ONE_SHOT_WORKING = """
From {distance} cm the direction must be within {angle}° of the tower’s centre. That happens with
chance {aim}.

The flick is long enough with chance {reach}.

> P(hit) ≈ {aim} × {reach} ≈ **{hit}**

We call the hit chance **p**. The chance of a miss is 1 − p ≈ {miss}.
"""
FAN = "{good} of {flicks} typical directions (solid) meet a tower {distance} cm away."
DISTANCE_AXIS = "Distance in cm"
HIT_AXIS = "Chance of a hit"
CURVE = "The hit chance falls as the distance grows. At {distance} cm it is {hit}."

# Streaks
STREAKS_TITLE = "Streaks"
STREAKS = """
Two events are **independent** if knowing one does not change the chance of the other. The bot’s
shots are independent, because each flick gets its own new errors.

> P(hit | miss just before) = P(hit)

That does not mean hits and misses take turns. Here are {rows} bots with {shots} shots each,
simulated from {distance} cm. How long a streak of misses would surprise you?
"""
STREAK = "Misses in a row"
SHOOT_AGAIN = "Shoot again"
STREAKS_WORKING = """
For independent shots, multiply along the path. The chance to miss all of the **next** {streak}:

> {product} ≈ {next}

But a streak can start almost anywhere. The chance of at least one such streak **somewhere** in
{shots} shots is **{somewhere}**.

Rows with one this time: {seen} of {rows}.
"""
ROWS = "Simulated rows of hits and misses. The longest streak of misses in each row: {longest}."
ROWS_KEY = "Dot: hit. Cross: miss. Frame: a streak at least as long as you chose."
MEMORY = """
Does a hit get likelier as a streak grows? We simulated {shots:,} shots and sorted them by the
misses just before.

Long streaks are rare, so their bars wobble more. If you think you see a trend, press **Shoot
again**.
"""
MISSES_BEFORE_AXIS = "Misses in a row just before the shot"
SHARE_AXIS = "Share of hits"

# Counting hits
COUNTING_TITLE = "Counting hits"
COUNTING = """
Take n independent shots, each with the same hit chance p. The number of hits then has a **binomial
distribution**. For exactly k hits, work out one order of hits and misses. Then count the orders.
That count is written {choose} and read as “n choose k”. A calculator has it as nCr.

> P(k hits) = {choose} × {hits} × {misses}

Take more shots. Does the most likely number of hits become more likely, or less?
"""
SHOTS = "Shots, n"
HITS = "Hits, k"
COUNTING_WORKING = """
Hits: {hits}. Misses: {misses}. Each order has the same chance:

> {path} ≈ {path_chance}

The number of orders is {choose} = {orders}.
"""
COUNTING_TOTAL = "> {orders} × {path} ≈ **{chance}**"
ORDERS = "Orders of hits (H) and misses (M): {orders}."
ORDER_LETTERS = {True: "H", False: "M"}
MORE_ORDERS = "and {count} more"
CHOOSE = " choose "
HITS_AXIS = "Number of hits"
CHANCE_AXIS = "Chance"
BINOMIAL_BARS = "The chance of each number of hits in {shots} shots. {chances}."

# Waiting
WAITING_TITLE = "Waiting for a hit"
WAITING = """
The **waiting time** is the number of shots up to and including the first hit. For a wait of 3, the
bot must miss, miss and then hit.

Add some misses. What happens to the shape of the bars?
"""
MISSED = "Misses so far"
WAITING_WORKING = """
Before any shot, the chance that the first hit comes with shot {shot} is:

> {path} ≈ {from_start}

Once the misses have happened, they are certain. Only the last factor is left: **{hit}**.

The bars slide along, but keep their shape. The mean wait from now on is always:

> {one_over_p} ≈ {mean} shots
"""
WAITING_AT_THE_START = """
The first shot hits with chance **{hit}**. Each later bar needs one more miss first, so it is the
bar before it times 1 − p.

On average, one shot in every 1 ÷ p hits. So the mean wait is:

> {one_over_p} ≈ {mean} shots
"""
FIRST_HIT_AXIS = "The shot that brings the first hit"
WAITING_BARS = "Misses so far: {missed}. The chance that each shot brings the first hit. {chances}."
REAL_FLICKS = """
**Is this true of you?** We built independence into the model, so no simulation can prove it. A
person may learn, tire or get nervous. Only real flicks can tell.

If you have a die, flick it at a tower many times. Write down each hit and miss. Then compare your
shots after a miss with your shots after a hit.
"""
SUMMARY = """
**Independent** shots have no memory. A miss does not make a hit likelier, and streaks are normal.

For a path of independent shots, **multiply**. For exactly k hits, multiply by the number of orders
too.

Independence is an assumption of our **model**. Only real data can test it.
"""

# Check
GIVEN = (
    "Assume that the bot hits from {distance} cm with chance {hit}, as it roughly does in our "
    "model."
)
DUE = "It has just missed {misses} times in a row. What is the chance that its next shot hits?"
DUE_SOLUTION = "The shots are independent, so the {misses} misses change nothing. It is **{hit}**."
DUE_HINT = "What does the next flick know about the earlier ones?"
DUE_FALLACY = (
    "That is the gambler’s fallacy. Your number is the chance of some hit in all these shots, seen "
    "from the start. But the misses have already happened."
)
DUE_CERTAIN = "That is the gambler’s fallacy. No number of misses makes a hit certain."
DUE_WHOLE_PATH = (
    "That is the chance of the whole path, misses included. The misses have already happened, so "
    "only one shot is still open."
)
CHANCE_OF_A_MISS = "That is the chance that one shot misses. Read the question again."

STREAK_QUESTION = "What is the chance that it misses all of its next {shots} shots?"
STREAK_SOLUTION = """
One shot misses with chance 1 − {hit} = {miss}. The shots are independent, so multiply.

> {product} ≈ **{answer}**
"""
STREAK_HINT = (
    "Find the chance of one miss first. Then follow the path miss, miss, … through the tree."
)
STREAK_ADDED = "You added the chances. All the misses must happen, one after another, so multiply."
STREAK_OF_HITS = "That is the chance that every shot hits. You need the chance of a miss."
STREAK_NOT_ALL_HIT = "That is the chance of at least one miss. Here every shot must miss."

WAIT_QUESTION = "What is the chance that its **first** hit comes with shot number {shot}?"
WAIT_SOLUTION = """
It must miss {misses} times and then hit. That is one path.

> {path} ≈ **{answer}**
"""
WAIT_HINT = "Write down what each shot must do. Then multiply along that path."
WAIT_ONE_SHOT = (
    "That is the chance that this shot hits. For a first hit, all before it must miss too."
)
WAIT_ANY_ORDER = "That allows the one hit to come anywhere. Here it must come last: only one order."
WAIT_EXTRA_MISS = "You have one miss too many. The last shot is the hit."
WAIT_NO_HIT = "That covers the misses. The hit at the end needs its factor too."

SOME_QUESTION = "It takes {shots} shots. What is the chance of **at least one** hit?"
SOME_SOLUTION = """
The opposite of “at least one hit” is “all miss”. Take its chance away from 1.

> 1 − {all_miss} ≈ **{answer}**
"""
SOME_HINT = "Start with the opposite event. What must happen for there to be no hit at all?"
SOME_ADDED = (
    "You added the hit chances. Two shots can both hit, so adding counts those cases twice. "
    "Try the opposite event."
)
SOME_ALL_MISS = "That is the chance of no hit at all. One step is left."
SOME_EXACTLY_ONE = "That is the chance of exactly one hit. “At least one” includes two or more."

EXACTLY_QUESTION = "It takes {shots} shots. What is the chance of **exactly {hits}** hits?"
EXACTLY_SOLUTION = """
One path has {hits} hits and {misses} misses. The hits can be placed in {choose} = {orders} ways.

> {orders} × {path} ≈ **{answer}**
"""
EXACTLY_HINT = "Find the chance of one order of hits and misses. Then count the orders."
EXACTLY_ONE_ORDER = "That is the chance of one order. In how many orders can the hits come?"
EXACTLY_NO_MISSES = "You left out the misses. The other shots must miss, and that has a chance too."
EXACTLY_EQUALLY_LIKELY = "The numbers of hits are not equally likely. Use the hit chance."

MODEL_QUESTION = """
Mia wants to know whether **real people** hit less often after a miss. What should she do?
"""
MODEL_SIMULATE = (
    "Simulate a million bot shots, and compare those after a miss with those after a hit"
)
MODEL_SIMULATE_REPLY = "We made the bot’s shots independent. She would only find what we put in."
MODEL_FEW = "Flick a real die ten times, and see whether there is a streak of misses"
MODEL_FEW_REPLY = "Independent shots have streaks too, and ten flicks are a very small sample."
MODEL_REAL = "Record many real flicks, and compare each person’s shots after a miss and after a hit"
MODEL_NOTHING = "Nothing: the formulas prove that all shots are independent"
MODEL_NOTHING_REPLY = "The formulas start by assuming independence. They cannot prove it."
MODEL_SOLUTION = """
A model gives back what was put into it. Only real flicks can test it, and she needs many, because
small samples wobble. She should compare each person with themselves: poor shots miss more, so in a
mixed pile they would fill the “after a miss” group.
"""

EXIT = """
Sam has missed four times and says: “In the long run I hit about half my shots. So the next ones
must be hits, to even it out.” What would you tell Sam?
"""
GOOD_EXIT = """
If the shots are independent, the next has the same chance as always. The long-run share settles
because many later shots swamp the four misses, not because they pay them back. A strong answer adds
that only Sam’s own data can show whether Sam’s shots are independent.
"""

# The cell to edit
CHALLENGE = """
The bot took {shots:,} simulated shots from {distance} cm. Your rule guessed **{right:,}** of them
correctly.
"""
YOUR_RULE = "Your rule"
ALWAYS_HIT = "Always guessing “hit”"
CHALLENGE_BEHIND = "Your rule did worse than ignoring the past. Can you find one that does better?"
CHALLENGE_LEVEL = (
    "You are level with ignoring the past. With independent shots, no rule does better in the "
    "long run."
)
CHALLENGE_AHEAD = "You are ahead this time. Run the cell a few more times. Is it skill or luck?"
