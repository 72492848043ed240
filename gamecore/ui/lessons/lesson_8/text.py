"""The sentences of lesson 8."""

TITLE = "Where should the chips go?"
MISCONCEPTION = (
    "The centre must be the busiest place, and a few games can show whether a layout is fair."
)

# Predict
PREDICT = """
One piece wanders over an empty board for a million turns. Each turn it rolls, and picks one of its
moves at random.

On which of the framed squares does it land **most often**?
"""
PREDICT_PICTURE = "The board, with frames round {squares}."
OPTIONS = {
    "a1": (
        "a1, in the corner",
        "A corner can be reached from only a few directions. It comes last.",
    ),
    "b4": (
        "b4, one step from the edge",
        "It can be reached from many sides, and by long moves too.",
    ),
    "d4": ("d4, in the centre", "Short moves often end in the centre. But a 5 or a 6 never can."),
}
ALL_EQUAL = "All three equally often"
ALL_EQUAL_REPLY = "Random does not mean even. Some squares have more ways in than others."
TRUTH = "The winner is **{square}**, with {share} of all landings. The centre gets {centre}."
LONG_RUN_PICTURE = "A heat map of the long-run shares. {chances}."

# Play and pool
PLAY = """
You are a game designer, and someone has sent you this layout of chips. You play Red, with {turns}
turns.

Play it twice. Is it fair? **Could your two games tell you?**
"""
POOL = """
Let two equal bots play that layout. They are **greedy**: each takes the move that wins most chips
at once. Chance decides who starts, and a drawn game is played again. So on a fair layout Red wins
half of the games.

Simulate at least {tries} games. Do your own games tell you whether the layout is fair? Do the
class’s?
"""
POOL_BUTTONS = {10: "Simulate 10 games", 100: "Simulate 100 games"}
TALLY = "Games: {tries}. Won by Red: {successes}."

# The chain
CHAIN_TITLE = "Turn by turn"
CHAIN = """
Where the wandering piece goes next depends only on where it **is**, not on how it got there. A
process like that is a **Markov chain**. Its **states** are the 64 squares.

Add turns one by one, and watch the chances spread. The numbers are in per cent, and darker blue is
likelier. Then **click another starting square**. After how many turns can you no longer tell where
the piece began?
"""
TURNS = "Turns"
CHAIN_START = "Before its first turn, the piece is certainly on {start}."
CHAIN_FIRST = """
The chances of one step, from one square to another, are called **transition probabilities**. This
map shows them from {start}. It is the heat map of lesson 2.
"""
CHAIN_WORKING = """
The piece began on {start}. How likely is the framed square **{end}** after {turns} turns?

Take each square that it could come from. Multiply the chance of being there by the chance of the
step. Then add.
"""
CHAIN_HEADINGS = ("From", "Being there", "The step", "Product")
OTHERS = "{count} more"
TOTAL = "Total"
CHAIN_GAP = (
    "Compare this map with the one after very many turns. No square differs by more than "
    "**{gap}** percentage points."
)
CHAIN_PICTURE = "A heat map of where a piece from {start} stands. Turns: {turns}. {chances}."

# The long run
LONG_RUN_TITLE = "The long run"
LONG_RUN = """
After a few turns the map hardly changes any more, wherever the piece began. It settles into the
**stationary distribution**: each square gains as much chance as it loses. These are also the
shares of visits in a very long walk.

Why is the centre not on top? **Click a square** to see which numbers bring the piece there.
Compare b4 with d4.
"""
SHARE_OF = (
    "**{square}** gets {share} of all landings. If all squares were alike, each would get {even}."
)
NEVER_ENDS = "No move of this length can end here: {numbers}."
ALL_END = "A move of any length can end here."
NUMBER_AXIS = "Number used for the move to {square}"
LANDINGS_AXIS = "Share of all landings"
ARRIVALS = "The landings on {square}, by the number used. {shares}."
LONG_RUN_AFTER = """
No square is 5 or 6 steps from the centre, so long moves never end there. They can end on b4. And a
long move has few directions to choose from: from h4, a 6 **must** go to b4.

The long run tells a designer where chips are easy to stumble on. It cannot say whether a layout is
fair, because it is the same for both players. It also ignores that players **steer** towards
chips. To test fairness, we need an experiment.
"""

# The editor
EDITOR_TITLE = "Repair the layout"
EDITOR = """
A **simulation** is an experiment on the computer. Change one thing, play many games, and look at
the **95% interval**: the range of true win chances that fit the result.

**Your job:** move chips until the whole interval lies between {least} and {most}. Keep {chips}
chips. First test the layout as it is, with few games and with many. For a harder job, make it fair
without making it symmetric.
"""
GAMES = "Games"
TEST = "Test this layout"
START_AGAIN = "Back to the first layout"
MARGIN = "The margin is about {formula} ≈ {margin} to each side."
CHIP_COUNT = (
    "Faces of the die that reach a chip from home: **{red}** for Red, **{green}** for Green."
)
SYMMETRIC = (
    "This layout is **symmetric**: it looks the same from both homes. So it is exactly fair, with "
    "no test needed."
)
NOT_TESTED = "This layout has not been tested yet."
RESULT = "Red won {wins} of {games} simulated games: **{share}**. The interval is {low} to {high}."
FAIR_ENOUGH = "✓ **Fair enough.** The whole interval lies between {least} and {most}."
CANNOT_TELL = (
    "**Too close to call.** A fair layout fits this result, but so does an unfair one. Try more "
    "games."
)
FAVOURS_RED = "**It seems to favour Red.** The whole interval lies above {half}."
FAVOURS_GREEN = "**It seems to favour Green.** The whole interval lies below {half}."
FALSE_ALARM = (
    "**A false alarm!** The interval misses {half}, yet a symmetric layout is fair. That happens "
    "in about 1 test in 20."
)
EDITOR_NOTE = (
    "Two greedy bots play {turns} turns each, and drawn games are played again. People play "
    "differently, so for them the result is only a guide."
)
TEST_NUMBER = "Test {number}"
TEST_IN_WORDS = "Test {number}: {share}, from {low} to {high}."
INTERVALS = "Red’s share of the wins in each test. Fair enough is {least} to {most}."
FAIR_STRIP = "fair enough"
RED_AXIS = "Red’s share of the wins"
SUMMARY = """
In a **Markov chain**, the next state depends only on the present one. Multiply along each route,
and add the routes. Our piece forgets its start and settles into a **stationary distribution**.

When a game is too hard to calculate, **simulate** it. Near a half, n games give a margin of about
{formula}.

An interval that includes a half does not prove fairness. It must be narrow too.
"""

# Check
VISITS_QUESTION = """
In the long run, the wandering piece lands on **{square}** in about {share} of its turns. About how
many of {turns:,} turns end there?
"""
VISITS_SOLUTION = """
Write the percentage as a decimal, and multiply.

> {share} × {turns:,} = **{answer}**
"""
VISITS_HINT = "Use the percentage in the question. Take that share of all the turns."
VISITS_EVEN = "You shared the turns evenly among 64 squares. The squares are not equally likely."
VISITS_PER_CENT = "Per cent means hundredths. Divide by 100 too."

MEMORY_QUESTION = """
Two wandering pieces each stand on d4 of their own board. One has just come from h8, the other from
d5. Which is more likely to land on h8 next?
"""
MEMORY_BACK = "The one that came from h8"
MEMORY_BACK_REPLY = "The piece does not remember its route. Which moves does each have now?"
MEMORY_OTHER = "The one that came from d5"
MEMORY_OTHER_REPLY = (
    "That is the gambler’s fallacy: no square is “due” a visit. Where is each piece now?"
)
MEMORY_SAME = "Both are equally likely"
MEMORY_SOLUTION = """
In a Markov chain only the present state counts. Both stand on d4, so both have the chance {chance}.
"""

ROUTES_QUESTION = """
The wandering piece is on **{first}** with chance {on_first}. Otherwise it is on **{second}**. The
step from {first} to {end} has the chance {from_first}. The step from {second} to {end} has the
chance {from_second}.

What is the chance that the piece is on **{end}** after its next turn?
"""
ROUTES_SOLUTION = """
There are two routes. Multiply along each, then add them.

> {on_first} × {from_first} + {on_second} × {from_second} = {chance}
"""
ROUTES_HINT = (
    "Draw a tree. First branch: where is the piece now? Second branch: does it take that step?"
)
ROUTES_ADDED = "You added the two steps. Weigh each by the chance that the piece is on that square."
ROUTES_ONE = "That is one route. The piece can also arrive from the other square."
ROUTES_EVEN = "You took the plain average. The two starting squares are not equally likely."

TEST_QUESTION = "On a new layout, Red wins {wins:,} of {games:,} simulated games. What can you say?"
TEST_UNFAIR = "There is good evidence that the layout favours Red"
TEST_UNFAIR_REPLY = "That trusts a small sample. Work out the interval. Does it include a half?"
TEST_FAIR = "The layout has been shown to be fair"
TEST_FAIR_REPLY = "Work out the interval. Would a clearly unfair layout fit this result too?"
TEST_OPEN = "These games cannot tell whether it is fair"
TEST_OPEN_REPLY = (
    "A small lead can be good evidence, if the sample is large. Work out the interval."
)
TEST_SOLUTION = """
Red’s share is {share}. The margin is about {formula} = {margin}. So the interval runs from about
{low} to {high}.
"""
TEST_INCLUDES = "That includes a half, and clearly unfair values too. We need more games."
TEST_EXCLUDES = "All of that is above a half. Chance alone would rarely give such a result."

ZONES = {
    "centre": "the 16 middle squares",
    "inner": "the 36 squares away from the edge",
    "edge": "the 28 squares along the edge",
}
ZONE_QUESTION = """
Call {zone} the **zone**. In a very long walk, about {leaves} of the turns that start inside the
zone end outside it. About {enters} of the turns that start outside end inside. Use these figures.

What share of its turns does the piece start inside the zone?
"""
ZONE_SOLUTION = """
Call the share x. In the long run the piece leaves the zone as often as it enters it.

> {leaves} × x = {enters} × (1 − x)

> x = {formula} ≈ **{answer}**
"""
ZONE_HINT = "Call the share x. The piece must leave the zone as often as it enters it."
ZONE_ONE_STEP = "That is the chance of one step into the zone. Once inside, the piece may stay."
ZONE_BY_SIZE = "That is the zone’s share of the squares. But squares are not equally likely."
ZONE_OUTSIDE = "That is the share outside the zone."

EXIT = """
A designer plays a new layout 10 times. Red wins 5 games and Green wins 5. She says: “That proves
it is fair.” Is she right? Describe a better test.
"""
GOOD_EXIT = """
No. With 10 games the 95% interval runs from about {low} to {high}, so very unfair layouts fit too.
Better: simulate thousands of games between equal players, with the starter chosen by chance, and
check that the whole interval is close to a half. Or show that the layout is symmetric.
"""

# The cell to edit
CHALLENGE_PICTURE = "The board, with chips on {squares}."
CHALLENGE_EMPTY = (
    'Your rule put no chip on the board. Return "chip" for some squares that are not corners.'
)
