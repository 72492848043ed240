"""Lesson 1's sentences."""

TITLE = "Can I even start?"
MISCONCEPTION = "Adding chances that overlap: six dice at 1/6 each must be certain."

PREDICTION = (
    "You roll six dice. To start your run you need **at least one 1**. How often will that work?"
)
GUESS_ONE_DIE = "About 1 time in 6"
GUESS_HALF = "About half of the time"
GUESS_TWO_THIRDS = "About 2 times in 3"
GUESS_MOSTLY = "About 9 times in 10"
GUESS_CERTAIN = "Every time: six dice, and each has a chance of 1 in 6"
REPLY_ONE_DIE = "That is the chance for one die. Six dice give you six tries."
REPLY_HALF = "There are two things that can happen, but they are not equally likely."
REPLY_TWO_THIRDS = "Can you also say why? Read on."
REPLY_MOSTLY = "You saw that it is not certain. But it fails more often than it feels."
REPLY_CERTAIN = "You added the six chances. That is tempting! Below you will see why it fails."
TRUTH = """
Six dice show at least one 1 with a chance of

> **{chance}**

Of 100 rolls, about {starts} start a run. About {fails} do not.
"""
TRUTH_PICTURE = "{starts} of 100 dots are filled."

PLAY = (
    "Race the bot to **{target} points**. As you play, notice how often a turn cannot even start."
)

POOL = """
One game is too short to tell. So let us roll just the six dice, again and again, and count.

Roll **{tries} times**. Then compare with your neighbours. Did you all get the same?
"""
ROLL_ONCE = "Roll once"
ROLL_TEN = "Roll 10 times"
TALLY = "Rolls with a 1: **{successes}** of **{tries}**."

DICE = "Dice"
ROLLS = "Rolls"

SETTLE_TITLE = "Many rolls"
SETTLE = """
You counted the rolls with a 1 and divided by all your rolls. That share is called a **relative
frequency**. It is different for everyone.

The **probability**, or chance, is one fixed number. How do the two fit together? Below, the
computer rolls for {players} players. **Drag the Rolls slider to the right** and watch their lines.
"""
SETTLE_AFTER = """
At first the lines jump about. With more and more rolls they all settle near the probability. This
is the **law of large numbers**.

The dice do not make up for bad luck. A few odd rolls just matter less and less among thousands.
"""
ROLL_AGAIN = "Roll them all again"
SETTLE_HEADING = "After {rolls} rolls"
SETTLE_WORKING = """
The orange player’s relative frequency:

> {working}

All {players} players lie between **{lowest}** and **{highest}**.

The probability is **{exact}**. Luck alone puts most players between {low} and {high}. That is the
blue band.
"""
AXIS_ROLLS = "number of rolls (each step is ten times as many)"
AXIS_SHARE = "relative frequency of “at least one 1”"
KEY_PLAYER = "one player"
KEY_OTHERS = "the others"
KEY_EXACT = "probability"
KEY_BAND = "about 95 in 100 are in here"
SETTLE_PICTURE = (
    "Relative frequency against number of rolls for {players} players, inside a band that narrows "
    "around {exact}. After {rolls} rolls they lie between {lowest} and {highest}."
)

OVERLAP_TITLE = "Two dice"
OVERLAP = """
Start small, with one blue die and one orange die. They can land in {sides} × {sides} = {rolls}
ways. Each way is called an **outcome**, and all are equally likely.

The blue die shows a 1 in {sides} outcomes. So does the orange die. That sounds like {added}. But
count the coloured squares: there are only **{good}**.

The purple double 1 is in the row and in the column. **Adding counts it twice.**

> chance of at least one 1 = {chance}

With more dice there is far more overlap. We need a better way to count.
"""
OVERLAP_PICTURE = (
    "A grid of all {rolls} outcomes of two dice. The first row and the first column show a 1. "
    "They share one square, so together they have {good} squares."
)

OPPOSITE_TITLE = "The opposite"
OPPOSITE = """
Turn the question round: when do you **fail**? Only when no die shows a 1. Something that may
happen, like “at least one 1”, is called an **event**. Its opposite is called the **complement**.
One of the two always happens, so their chances add up to 1.

Look at the dice one by one. The first die is not a 1 in {miss} of all rolls. The second is not a 1
in {miss} of those, and so on. **Move the slider** and watch the grey part shrink.
"""
OPPOSITE_HEADING = "Dice: {dice}"
OPPOSITE_WORKING = """
The chance of no 1 at all:

> {power} = {none}

So the chance of at least one 1:

> 1 − {none_fraction} = **{some}**
"""
ADDING_AGREES = "With one die there is nothing to add."
ADDING_TOO_HIGH = "Adding would give {added}. That is too much."
ADDING_IMPOSSIBLE = "Adding would give {added}. No chance can be more than 100%!"
OPPOSITE_AFTER = (
    "Each new die takes a sixth of **what is left**, not a sixth of the whole. So some grey "
    "always stays. No number of dice makes a 1 certain."
)
BAR_DIE = "die {number}"
BAR_SOME = "a 1 on an earlier die"
BAR_NEW = "first 1 on this die"
BAR_NONE = "no 1 yet"
OPPOSITE_PICTURE = (
    "One bar for each die. Each die colours a sixth of the part that is still grey. "
    "After die {dice}, {some} is coloured and {none} is grey."
)

RETRY_TITLE = "The second try"
RETRY = """
The full game has one more rule. If you have no 1, but three or more equal dice, you may roll once
more. That happens in {retry} of all turns. Then the second roll works as often as the first.

> {plain} + {retry} × {plain} ≈ **{total}**

Here adding is allowed, because there is no overlap. You start on the first roll or on the second,
never on both.
"""
WITHOUT_RETRY = "Starting without the second try"
WITH_RETRY = "Starting with it"

SUMMARY = """
**Relative frequency** = how often it happened ÷ how often you tried. With many tries it settles
near the probability.

For “at least one”, use the **complement**: chance of at least one = 1 − chance of none.
"""

FREQUENCY = (
    "Mia rolled six dice {rolls} times. In {starts} of her rolls there was a 1. What is her "
    "relative frequency of “at least one 1”?"
)
FREQUENCY_HINT = "Divide the rolls with a 1 by all the rolls."
FREQUENCY_OPPOSITE = "You counted the rolls without a 1. The question asks for those with a 1."
FREQUENCY_ODDS = "You divided by the rolls without a 1. Divide by all the rolls."
FREQUENCY_PROBABILITY = "That is the probability. A relative frequency uses Mia’s own counts."
FREQUENCY_SOLUTION = """
Divide how often it happened by how often she tried.

> {answer}
"""

COMPLEMENT = (
    "A special die has {sides} equal sides, numbered 1 to {sides}. You roll it once. What is the "
    "chance that it does **not** show a 1?"
)
COMPLEMENT_HINT = "Find the chance of a 1 first. Then take it away from 1."
COMPLEMENT_FORGOT = "That is the chance of a 1. You need its complement."
COMPLEMENT_SIX = "That is right for a die with six sides. This one has more."
COMPLEMENT_SOLUTION = """
One side of {sides} shows a 1. “Not a 1” is the complement.

> 1 − {one} = {answer}
"""

SAMPLES = (
    "Ben rolled six dice {few} times and had a 1 every time. Ada rolled {many} times and had a 1 "
    "in {starts} of her rolls. Whose result says more about the probability?"
)
SAMPLES_BEN = "Ben’s, because it worked every time."
SAMPLES_ADA = "Ada’s, because she rolled far more often."
SAMPLES_SAME = "Both say the same, because both used fair dice."
SAMPLES_TRUSTS_FEW = "You trusted a small sample. A few rolls can easily all be lucky."
SAMPLES_IGNORES_SIZE = (
    "The dice are the same, but the number of rolls is not. Look at the band again."
)
SAMPLES_SOLUTION = (
    "Ada’s. With {few} rolls, a 1 every time happens to {lucky} of all players, just by luck. "
    "With {many} rolls, most players land between {low} and {high}."
)

AT_LEAST = "You roll {dice} ordinary dice. What is the chance of at least one **6**?"
AT_LEAST_SPECIAL = (
    "You roll {dice} special dice. Each has {sides} equal sides, numbered 1 to {sides}. What is "
    "the chance of at least one 1?"
)
AT_LEAST_HINT = "Start with the complement: what is the chance that every die misses?"
AT_LEAST_ADDED = (
    "You added the chances. That counts some rolls twice, because two dice can show the number "
    "together. Try the complement."
)
AT_LEAST_NONE = "That is the chance that every die misses. One step is left: take it away from 1."
AT_LEAST_ALL = "That is the chance that all the dice show the number. One is enough."
AT_LEAST_NOT_ALL = (
    "The complement of “at least one” is “none”, not “all”. Start from the chance that one die "
    "misses."
)
AT_LEAST_ONE_DIE = "That is the chance for one die. More dice give you more tries."
AT_LEAST_SOLUTION = """
One die misses with a chance of {miss}. All {dice} dice miss with a chance of {power}. Take the
complement.

> 1 − {power} = {answer}
"""

HOW_MANY = (
    "You want a chance of at least {goal} to see a 1. What is the smallest number of ordinary "
    "dice that is enough? A calculator helps."
)
HOW_MANY_HINT = "The chance of no 1 has to be small. Keep multiplying by 5/6 and count the dice."
HOW_MANY_ADDED = "You added 1/6 for each die. Each die only takes a sixth of what is left."
HOW_MANY_CLOSE = "Nearly. With that many dice the chance is still just too low."
HOW_MANY_SOLUTION = """
Try more and more dice.

> {fewer} dice: 1 − {fewer_power} ≈ {too_low}

> {dice} dice: 1 − {power} ≈ {enough}

So you need **{dice}** dice.
"""

EXIT = (
    "A friend says: “If I toss two coins, I am sure to get heads, because a half plus a half is "
    "one.” What do you tell your friend?"
)
EXIT_ANSWER = (
    "Adding counts “both heads” twice. Both coins can show tails, with a chance of {none}. So the "
    "chance of at least one head is 1 − {none} = {some}."
)

CHALLENGE_HEADINGS = ("Dice", "Your formula", "Exact", "Same?")
SAME = "✓ yes"
DIFFERENT = "✗ no"
CHALLENGE_DONE = "**Your formula is right** for every number of dice from 1 to {most}."
CHALLENGE_ADDS = (
    "This formula adds the chances. It works for one die only. Can you use the complement instead?"
)
CHALLENGE_OPPOSITE = "Nearly! That is the chance of no 1. Take it away from 1."
CHALLENGE_NOT_YET = "Not yet. Your formula first goes wrong when dice is {dice}."
