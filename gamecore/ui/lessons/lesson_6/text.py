"""The sentences of lesson 6."""

TITLE = "Is shooting first fair?"
MISCONCEPTION = (
    "Equal skill and taking turns make a game fair, and the best player is always the favourite."
)

# Predict
PREDICT = """
Two bots are **equally good** shots, and each has {discs} discs. They take turns. One of them, the
**starter**, always shoots first.

They duel many times from {near} cm, and many times from {far} cm. What do you expect?
"""
NO_LEAD = "Each wins half of the duels, near or far"
NO_LEAD_REPLY = (
    "Taking turns feels fair. But the duel stops at the winning shot, so the second bot may never "
    "get its turn."
)
SAME_LEAD = "The starter has a lead, and it is the same near and far"
SAME_LEAD_REPLY = "There is a lead. But one extra shot is worth less when it will probably miss."
NEAR_LEAD = "The starter has a lead, and it is bigger from near"
NEAR_LEAD_REPLY = "From near, duels are short and most shots hit. One extra shot matters a lot."
FAR_LEAD = "The starter has a lead, and it is bigger from far"
FAR_LEAD_REPLY = "There is a lead. But far duels are long, and one extra shot gets lost among many."
TRUTH = "Shooting first helps, and the lead **shrinks with distance**."
WINS_FROM = "The starter wins from {distance} cm"

# Play and pool
PLAY = """
You shoot first. Play two or three duels against the bot.

Whenever you win, look at your own tower. Could the bot have put you out with **one more shot**?
"""
POOL = """
Now two equal bots duel from {distance} cm, with {discs} discs each. The same bot always starts.
Simulate at least {tries} duels. How many does the starter win?

In the small pictures, a die is a hit and a dash is a miss.
"""
POOL_BUTTONS = {1: "Simulate 1 duel", 5: "Simulate 5 duels", 50: "Simulate 50 duels"}
TALLY = "Duels: {tries}. Won by the starter: {successes}."
DUELLISTS = ("Starter", "Second")
ONE_DUEL = "The damage done by each shot. {name}: {shots}."
MISS = "miss"

# Sums
SUM_TITLE = "How many hits?"
SUM = """
Each hit costs as many discs as the die shows. You are out when the **sum** of these numbers is
**more** than your discs. A **distribution** lists every possible value with its chance. Here is the
distribution of the sum.

Try one hit, then add more. Why does a hill grow in the middle?
"""
HITS = "Hits"
DISCS = "Discs"
SUM_WORKING = """
Write down the die’s number for each hit, in order. There are {all_ways} = {total:,} such lists, all
equally likely. From two hits on, more lists give a middle sum than a small or large one.

The number of lists with a sum above {discs} is **{ways:,}**.

> P(out by hit {hits}) = {fraction} {sign} **{chance}**

On average it takes **{mean}** hits to put this tower out.
"""
SUM_AXIS = "Sum of the dice"
CHANCE_AXIS = "Chance"
STANDS = "still in"
OUT = "out"
TOWER = "discs: {discs}"
SUM_BARS = "The chance of each sum. Hits: {hits}. {chances}."

# Sudden death
SERIES_TITLE = "Sudden death"
SERIES_INTRO = """
A game is **fair** if equally good players have equal chances to win. Take the simplest duel: no
discs, so the first hit wins. Each shot hits with chance p and misses with chance q = 1 − p.

The starter wins with the first shot. Or both miss, and the starter hits. Or both miss twice, and
so on. Compare each of the starter’s slices with the one below it. Then move the towers apart.
"""
SERIES_WORKING = """
Here p ≈ {p} and q ≈ {q}. Add up the starter’s slices:

> S = p + {q2}p + {q4}p + …

> ≈ {first} + {second} + {third} + …

Multiply any term by {q2} and you get the next. Such a sum is a **geometric series**. It never
ends, but there is a trick. After two misses the duel starts afresh. So:

> S = p + {q2}S

Solve that for S:

> S = {formula} ≈ **{chance}**
"""
STARTER_SHOT = "Starter, shot {shot}"
SECOND_SHOT = "Second, shot {shot}"
ALL_DUELS = "The whole width is all duels. Grey: still going."
AND_SO_ON = "and so on"
SERIES = "The share of all duels that each shot ends. {slices}."

# The whole duel
DUEL_TITLE = "The whole duel"
DUEL = """
With discs, a duel is a race. Imagine that both keep shooting, and count the shots that each needs.
Whoever needs fewer wins. If both need the same number, it is a **dead heat**, and the starter gets
there first. Between equal players, that is the starter’s whole lead.

Can you make the duel fair? Try distance and discs. Then give the second bot a smaller aim error.
"""
AIM_ERROR = "Second’s aim error (°)"
DUEL_WORKING = "Hit chances: the starter {mine}, the second bot {theirs}."
FEWER = "The starter needs fewer shots"
LEVEL = "Dead heat: the starter wins"
MORE = "The second bot needs fewer"
DUEL_SUM = "> Starter wins: {fewer} + {level} ≈ **{chance}**"
NO_FUMBLES = (
    "Here there are no fumbles: nobody knocks discs off their own tower. In the game and in your "
    "experiment there are. At {distance} cm with {discs} discs they change the starter’s chance "
    "from {without} to {with_them}."
)
DISTANCE_AXIS = "Distance in cm"
STARTER_AXIS = "The starter’s chance to win"
FAIR = "half"
STARTER_WINS = "the starter wins"
STARTER_CURVE = "The starter’s chance to win, by distance. {chances}."

# Three players
THREE_TITLE = "Three gunslingers"
NAMES = ("Ann", "Ben", "Cal")
THREE = """
Ann, Ben and Cal shoot in that order, with {discs} discs each. Ann hits with {ann}% of her shots,
Ben with {ben}% and Cal with {cal}%. With three players, each must choose a target. They all aim at
their most dangerous opponent: the best shot.

**Who wins most often?** Make a guess before you look.
"""
SHOW_WINNER = "I have guessed: show who wins"
PRACTISE = """
Now let Ann practise. Does a better aim always help her? And what if everyone chooses targets in
another way?
"""
ANN_HITS = "Ann hits (%)"
AIM = "Everyone aims at"
AIMS = {
    "most_accurate": "the best shot",
    "lowest_tower": "the lowest tower",
    "next_seat": "the next player",
}
WHY = {
    "most_accurate": "The two better shots wear each other down. The worst is left in peace until "
    "one of them is out, and then has a full tower.",
    "lowest_tower": "Whoever is hit first has the lowest tower, and so draws more fire. Being a "
    "poor shot no longer hides you.",
    "next_seat": "Everyone has one hunter. Put your own target out, and your hunter is the one you "
    "must face.",
}
WINS = "{name} wins"
FAVOURITE = "The favourite is **{name}**."
THREE_NOTE = (
    "These hit chances are made up, and nobody fumbles. Between equal targets, a player picks the "
    "next in turn. The computer adds up every way that the fight can go."
)
HITS_WITH = "hits {hit}%"
AIMS_AT = "{name} aims at {target} first."
ANN_AXIS = "Ann’s hit chance"
WIN_AXIS = "Chance to win"
THREE_CURVES = "Ann’s chance to win, by her hit chance. {chances}."
SUMMARY = """
The **sums** of several dice are not equally likely. Count the ways to each.

A **geometric series** that starts with a, and has the factor r between 0 and 1, adds up to
{formula}.

The starter wins every dead heat, so taking turns does not make a duel **fair**. With three
players, whom everyone aims at can matter more than skill.
"""

# Check
SUM_QUESTION = """
Your tower has {discs} discs. It is hit twice. What is the chance that you are out? Remember: the
sum must be **more** than your discs.
"""
SUM_SOLUTION = """
Two dice give {total} equally likely pairs. Count those with a sum above {discs}.

> {counts} = {ways}

> {fraction} {sign} **{answer}**
"""
SUM_HINT = "Draw a table with one die along the top and one down the side. Count the large sums."
SUM_EXACT_PAYMENT = "You counted a sum equal to your discs. Paying your last disc leaves you in."
SUM_EQUALLY_LIKELY = (
    "You treated all sums as equally likely. But 7 has more ways than 12. Count pairs."
)
SUM_STILL_IN = "That is the chance that you are still in."
SUM_UNORDERED = "You counted 5-then-6 and 6-then-5 as one. They are two different outcomes."

SUDDEN = "Sudden death: the first hit wins. Both players hit with chance {hit}."
SLICE_QUESTION = "What is the chance that the starter wins with their own **second** shot?"
SLICE_SOLUTION = """
The starter misses, the other player misses, and then the starter hits.

> {q} × {q} × {p} {sign} **{answer}**
"""
SLICE_HINT = "List every shot of that duel in order, the other player’s too. Then multiply."
SLICE_FORGOT_RIVAL = "You forgot the other player. They shoot in between, and must miss too."
SLICE_ONE_SHOT = "That is the chance of one hit. The duel must get that far first."
SLICE_BY_THEN = "That includes a win with the first shot. Count only the second."

HEAT_QUESTION = """
Two equal bots duel from {distance} cm, without fumbles. With the flicks that we assume, about
{level} of their duels are dead heats. Use that figure. What is the chance that the starter wins?
"""
HEAT_SOLUTION = """
The other {rest} are not dead heats. The bots are equal, so they share those evenly. The starter
also takes every dead heat.

> {half_the_rest} + {level} = **{answer}**
"""
HEAT_HINT = "Who wins the dead heats? And how are the other duels shared between equal bots?"
HEAT_HALF = "Equal bots share the duels that are not dead heats. But who wins a dead heat?"
HEAT_ADDED = "You added the dead heats to half of all duels. Halve only what is left without them."
HEAT_SECOND = "That is the second bot’s chance. The dead heats go to the starter."

SERIES_QUESTION = "What is the chance that the starter wins, however long it takes?"
SERIES_SOLUTION = """
The first term is {p}. Each later term needs a round in which both miss, so the factor is
{q} × {q} = {factor}.

> {formula} {sign} **{answer}**
"""
SERIES_HINT = "It is a geometric series. What is its first term? What is the chance that both miss?"
SERIES_HALF = "Equal skill does not make it fair. The second player shoots only after a miss."
SERIES_FIRST_TERM = "That is only the first shot. The starter can also win in a later round."
SERIES_ONE_MISS = "You used one miss as the factor. For a new round, both players must miss."
SERIES_TWO_TERMS = "That covers two rounds. The series goes on for ever, so use its formula."

HANDICAP_QUESTION = """
Sudden death again. The starter hits with chance {hit}. How good must the second player be for both
to have the **same chance to win**? Give the second player’s hit chance.
"""
HANDICAP_SOLUTION = """
Every round is like the first, so it is enough to balance one round. The starter wins it with chance
{p}. The second player needs a miss and then a hit: {q} × x. Set the two equal.

> x = {formula} {sign} **{answer}**
"""
HANDICAP_HINT = "Look at one round. Give each player the same chance to win in that round."
HANDICAP_EQUAL = "With equal skill the starter is ahead. The second player must be better."
HANDICAP_COMPLEMENT = "That is the starter’s chance to miss. It is one part of the equation."

EXIT = """
A friend says: “We are equally good and we take turns, so it does not matter who starts.” Explain
why it does. Then suggest a rule that makes High Noon fairer.
"""
GOOD_EXIT = """
The game stops at the winning shot, so the starter wins whenever both need the same number of
shots. Fairer rules: let the second player finish the round, stand further apart, or give the
second player a small handicap in their favour. Rolling for the start makes the whole game fair
before the roll, but not after it.
"""

# The cell to edit
CHALLENGE_HEADINGS = ("mine, theirs", "Your result", "Exact")
YES = "✓ {result}"
NOT_YET = "✗ {result}"
CHALLENGE_DONE = "Every row agrees. You have summed a geometric series."
CHALLENGE_TOO_SMALL = (
    "Some of your values are too small. The starter can still win in later rounds."
)
CHALLENGE_TOO_BIG = (
    "Some of your values are too big. A new round comes only if **both** players miss."
)
