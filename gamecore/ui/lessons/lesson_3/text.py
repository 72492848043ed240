"""Lesson 3's sentences."""

TITLE = "How far will my run go?"
MISCONCEPTION = (
    "Mixing up “A if B” with “B if A”, and thinking that news about a roll changes nothing."
)

PREDICTION = """
A friend rolls six dice behind a book. You ask: “Is there a 1?” She looks and says: **“Yes.”**

You need a 2 as well. What does her news do to the chance that there is a 2?
"""
GUESS_MORE = "A 2 is now more likely."
GUESS_SAME = "Nothing. A 2 is just as likely as before."
GUESS_LESS = "A 2 is now less likely."
REPLY_MORE = "It feels like a lucky roll. But a die that shows a 1 cannot show a 2."
REPLY_SAME = (
    "It is true that one die does not affect another. But the 1 and the 2 have to share the same "
    "six dice."
)
REPLY_LESS = "Can you say why, and by how much? Read on."
TRUTH = "A 1 makes a 2 **less likely**. Here is the chance of at least one 2:"
TRUTH_WITH = "if there is a 1"
TRUTH_UNKNOWN = "if you know nothing"
TRUTH_WITHOUT = "if there is no 1"

PLAY = "Race the bot to **{target} points**. Whenever a roll shows a 1, look: is the 2 there too?"

POOL = """
We only care about rolls with a 1. So the computer rolls six dice until a 1 is there, and shows you
that roll. Is there a 2 as well?

Collect **{tries} rolls**. Of **all** rolls, {plain} show a 2, just as for the 1 in lesson 1. Is
your share higher or lower? Could that be just luck?
"""
ROLL_ONCE = "One roll with a 1"
ROLL_TEN = "10 rolls with a 1"
TALLY = "Of **{tries}** rolls with a 1, this many had a 2: **{successes}**."

DICE = "Dice"
ONE, NO_ONE, TWO, NO_TWO, TOTAL = "a 1", "no 1", "a 2", "no 2", "Total"
TABLE_CORNER = "Rolls"

TABLE_TITLE = "The two-way table"
TABLE = """
Take every possible roll. Ask two questions: is there a 1, and is there a 2? That sorts the rolls
into four boxes. The counts make a **two-way table**.

News rules some boxes out. A chance among the rolls that are left is a **conditional probability**.
We write **P(a 2 | a 1)** and say “the probability of a 2, **given** a 1”.

**Pick some news** and watch which boxes stay. Then slide down to one die.
"""
NEWS = "The news"
NEWS_OPTIONS = {
    "one": "There is a 1. Is there a 2?",
    "no_one": "There is no 1. Is there a 2?",
    "nothing": "No news. Is there a 2?",
    "two": "There is a 2. Is there no 1?",
}
TABLE_WORKING = {
    "one": "Keep the {among} rolls with a 1. Count those with a 2.\n\n> P(a 2 | a 1) = {share}",
    "no_one": "Keep the {among} rolls with no 1. Count those with a 2.\n\n"
    "> P(a 2 | no 1) = {share}",
    "nothing": "Keep all {among} rolls. Count those with a 2.\n\n> P(a 2) = {share}",
    "two": "Keep the {among} rolls with a 2. Count those with no 1.\n\n> P(no 1 | a 2) = {share}",
}
TABLE_AFTER = """
With one die it is plain: if it shows a 1, it cannot show a 2. With more dice the same thing
happens, only more gently. **The 1 uses up a die.**

The order matters, too. P(a 2 | no 1) and P(no 1 | a 2) count the same box, but they divide by
different totals.
"""
BOXES_PICTURE = (
    "All {total} rolls as four boxes, each as large as its count. The news leaves {among} rolls, "
    "and {wanted} of them are the ones asked for."
)

TREE_TITLE = "The tree"
TREE = """
A **tree diagram** asks the same two questions, one after the other. Each branch carries its
chance, given what came before. Two **path rules** do the rest.

**Along a path, multiply.** You take a share of a share.

**Between paths, add.** A roll takes only one path, so nothing is counted twice.
"""
EVENT = "Light up"
EVENTS = {
    "both": "a 1 and a 2",
    "only_one": "a 1, but no 2",
    "two": "a 2, with or without a 1",
    "either": "a 1 or a 2, or both",
}
MULTIPLY = "Multiply along the path:"
MULTIPLY_EACH = "Multiply along each path:"
PATH = "> {first} × {second} ≈ {product}"
ADD = "Then add the paths:\n\n> {terms} ≈ **{total}**"
ROUNDED = "The percentages are rounded, so a last digit can be off."
TREE_PICTURE = "A tree with four paths. {paths}"
TREE_PATH = "{first} ({first_chance}), then {second} ({second_chance}): {product}."

STAIRS_TITLE = "A whole turn"
STAIRS = """
Now follow a whole turn with six dice. Say you keep rolling until your run is long enough. The tree
has one step for each number. A number that is missing gets one more roll to turn up. That is why
the 2 does better here than in the tree above.

**Choose your goal** and watch the stream get thinner.
"""
GOAL = "Goal: a run of"
STAIRS_WORKING = """
> {factors} ≈ **{product}**

Of 100 turns, about **{turns}** reach a run of {goal}.
"""
STAIRS_FIRST = "> **{product}**\n\nOf 100 turns, about **{turns}** start a run."
STAIRS_AFTER = (
    "Each of the first three steps works more often than not. Yet fewer than half of all turns "
    "get through all three. Every step keeps only a share of what is left."
)
START = "roll"
LOST = "lost"
STAIRS_PICTURE = (
    "A stream that splits at each number of the run. The chances of going on are {steps}. A run "
    "of {goal} is reached in {product} of turns."
)

SUMMARY = """
**P(A | B)** is the chance of A, given B. Keep only the cases with B, and see what share of them
has A. It is not the same as P(B | A).

In a tree, **multiply along a path** and **add between paths**.
"""

ALONG = (
    "With {dice} dice, about {first} of rolls show a 1. Of those rolls, about {second} also show "
    "a 2. Use these numbers: what is the chance that a roll shows a 1 **and** a 2?"
)
ALONG_HINT = "This is one path through the tree. Which rule goes with one path?"
ALONG_ADDED = "You added. Along a path you take a share of a share, so multiply."
ALONG_SECOND = "That is the chance of a 2 once the 1 is there. First you have to get the 1."
ALONG_SOLUTION = "Multiply along the path.\n\n> {first} × {second} {product}"

SPECIAL_TABLE = "The table counts all rolls of {dice} special dice with {sides} sides each."
GIVEN_NO_ONE = "You hear that there is **no 1**. What is the chance of **a 2**?"
GIVEN_TWO = "You hear that there is **a 2**. What is the chance of **no 1**?"
GIVEN_HINT = "Keep only the row or column that fits the news. Divide by its total."
GIVEN_REVERSED = (
    "You swapped the two: that is P(B | A), not P(A | B). Divide by the total of what you were "
    "told."
)
GIVEN_JOINT = "You divided by all the rolls. The news has ruled some of them out."
GIVEN_IGNORED = "That is the chance without any news. Keep only the rolls that fit the news."
GIVEN_SOLUTION = """
The news leaves {among} rolls. Of those, {wanted} are what we are asked for.

> {share}
"""

SWAP = (
    "Tom says: “Every roll that shows all six numbers has a 1 in it. So if my six dice show a 1, "
    "they very likely show all six numbers.” What do you think?"
)
SWAP_AGREE = "He is right. The two chances are the same."
SWAP_HALF = "It is fifty-fifty: the roll shows all six numbers or it does not."
SWAP_RIGHT = "He is wrong. He has turned the condition round."
SWAP_AGREE_REPLY = (
    "You swapped P(A | B) and P(B | A). Every cat has four legs. Is every animal with four legs a "
    "cat?"
)
SWAP_HALF_REPLY = (
    "Two possibilities need not be equally likely. Think of how many rolls are in each."
)
SWAP_SOLUTION = """
P(a 1 | all six numbers) is 100%. But the other way round, divide by all the rolls with a 1.

> P(all six numbers | a 1) = {share}
"""

FINISH = """
You play with dice that have {sides} sides. Two dice are left. You need a {next} and a {last} to
complete your run, and you will not bank. There are two ways.

**Both at once:** the chance is {both}.

**One after the other:** first a {next} without a {last}, with a chance of {first}. Then your last
die must show the {last}.

What is the chance that you complete the run?
"""
FINISH_HINT = "Draw the tree. Multiply along the longer path, then add the two paths."
FINISH_NO_LAST_DIE = (
    "You added the first branches. The second path has one more step: the last die."
)
FINISH_ONE_PATH = "That is only one of the two paths. Add the other."
FINISH_MULTIPLIED = "You multiplied the two paths. Multiply along a path, but add between paths."
FINISH_SOLUTION = """
The last die fits with a chance of {last_die}. Multiply along that path, and add the other path.

> {both} + {first} × {last_die} = {answer}
"""

EXIT = (
    "Dice cannot see each other. So why does a 1 in the roll make a 2 less likely? Explain it to "
    "someone who missed the lesson."
)
EXIT_ANSWER = (
    "A die that shows the 1 cannot show the 2, so fewer dice are left for it. With two dice, "
    "{with_one} of the rolls with a 1 show a 2, but {without_one} of the rolls without a 1 do. "
    "The news changes which rolls we count, not the dice."
)

CHALLENGE_NOT_A_TEST = "{call} gave {given}. It must return True or False, as 2 in faces does."
CHALLENGE_WITH = "Your event, if there is a 1"
CHALLENGE_WITHOUT = "Your event, if there is no 1"
CHALLENGE_COUNTED = "Counted over all {rolls} rolls of {dice} dice."
CHALLENGE_MORE = "**You found one!** A 1 makes your event more likely."
CHALLENGE_LESS = "A 1 makes this event **less** likely. Can you find one that it makes more likely?"
CHALLENGE_SAME = "A 1 makes no difference to this event. Try another."
