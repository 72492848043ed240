"""Lesson 5's sentences."""

TITLE = "Roll or bank?"
MISCONCEPTION = "Judging a decision by its result, or by its chance of success alone."

PREDICTION = """
Your run is **1-2**. You can bank **{points} points** now. Or you roll the other {left} dice and
hope for a 3.

Imagine being here a thousand times. What is true?
"""
GUESS_WORKS_ROLL = "The 3 comes more often than not, so rolling earns more points."
GUESS_WORKS_BANK = "The 3 comes more often than not, but banking earns more points."
GUESS_FAILS_BANK = "The 3 comes less than half of the time, so banking earns more points."
GUESS_FAILS_ROLL = "The 3 comes less than half of the time, but rolling earns more points."
REPLY_WORKS_ROLL = (
    "The first half is true. But think of how much you can lose, and how little you usually gain."
)
REPLY_WORKS_BANK = "Can you show it with numbers? Read on."
REPLY_FAILS_BANK = (
    "Banking does earn more, but not for that reason: the roll works more often than it fails."
)
REPLY_FAILS_ROLL = "Surprisingly, both halves are the other way round."
TRUTH = "The 3 comes **more often than not**."
TRUTH_CHANCE = "Chance of a 3"
TRUTH_POINTS = (
    "And still **banking earns more**: a sure {bank} points, against {roll} on average for rolling."
)

PLAY = (
    "Race the bot to **{target} points**. Each time you choose, ask yourself: what can I gain, "
    "and what can I lose?"
)

POOL = """
You hold 1-2 and roll the other {left} dice. Does the 3 come?

Try it **{tries} times**. Can you tell from your own rolls whether it works more often than not?
Can the class?
"""
ROLL_ONCE = "Roll once"
ROLL_TEN = "Roll 10 times"
TALLY = "Rolls with a 3: **{successes}** of **{tries}**."

DICE = "Dice in the game"
RUN = "Your run"
ROLL, BANK = "roll", "bank"

BALANCE_TITLE = "The balance"
BALANCE = """
A chance alone cannot tell you what to do. It also matters **how much** you win or lose. So
multiply each result by its chance, and add up. That is the **expected value**: the average that
you would get in the long run.

Picture a see-saw. Each result of one more roll is a weight, as heavy as its chance. The pivot
stands at the points that you could bank. **Move the sliders.** When does it tip towards rolling?
"""
BALANCE_HEADINGS = ("Points", "Chance", "Product")
EXPECTED = "Expected value"
BALANCE_BANK = "Rolling once is worth {roll} points. Banking is worth {bank}. **Bank.**"
BALANCE_ROLL = "Rolling once is worth {roll} points. Banking is worth {bank}. **Roll.**"
BALANCE_AFTER = """
A bust is far out on the left, so it has a long lever. At 1-2 with six dice you risk {stake}
points, and a success mostly adds only {gain}.

An expected value need not be a possible result. Nobody ever scores {roll} points.
"""
PIVOT = "banking gives {points}"
WORSE, BETTER = "◀ worse than banking", "better than banking ▶"
BALANCE_PICTURE = (
    "A see-saw with its pivot at {bank} points. The weights are {weights}. Their balance point is "
    "{roll} points."
)
WEIGHT = "{chance} at {points} points"

SPREAD_TITLE = "Spread"
SPREAD = """
Make it a rule for the whole turn: “bank as soon as my run is this long”. The blue bars show the
exact chance of each score. The orange bars are turns that the computer has rolled.

The **standard deviation** measures the spread: roughly, how far a turn’s score tends to be from
the expected value. To find it, square each distance, take the expected value of the squares, and
then the square root.
"""
BANK_AT = "Bank at a run of"
TURNS = "Turns"
ROLL_AGAIN = "Roll them again"
AXIS_POINTS, AXIS_SHARE = "points in one turn", "share of turns"
SPREAD_HEADING = "Bank at {run}"
SPREAD_WORKING = """
Expected value: **{mean}** points

Standard deviation: **{deviation}** points

Turns with no points: **{nothing}**

These {turns} turns averaged **{seen}**. Luck alone usually puts that between {low} and {high}.
"""
SPREAD_NOTE = "Here a turn with no 1 but three equal dice gets a second try, as in your game."
SPREAD_AFTER = (
    "The spread is about as large as the expected value, or larger. So one turn says almost "
    "nothing about a rule. **A good decision can end badly, and a bad one can end well.**"
)

BACKWARDS_TITLE = "Deciding backwards"
BACKWARDS = """
After a good roll you get to choose again. So what a roll is worth depends on your later choices.
The trick is to **start at the end**, where no choice is left, and work backwards.

Each run is worth the better of its two options: that is the solid bar. This game has more dice, so
rolling is more tempting. A run of 6 is still complete. **Take one step back at a time.**
"""
STEPS_BACK = "Steps back"
BACKWARDS_HEADING = "With a run of {run}"
BACKWARDS_HEADINGS = ("Leads to", "Worth", "Chance", "Product")
BUST = "bust"
RUN_OF = "run of {run}"
ROLLING = "Rolling"
BACKWARDS_BANK = "Banking gives {bank}, which is more. So bank: this run is worth **{worth}**."
BACKWARDS_ROLL = "Banking gives only {bank}. So roll: this run is worth **{worth}**."
AXIS_RUN, AXIS_WORTH = "length of the run", "points, on average"
UNKNOWN = "?"
BACKWARDS_PICTURE = "Bars for banking and for rolling. {runs}"
BACKWARDS_BAR = "Run of {run}: bank {bank}, roll {roll}."

SUMMARY = """
**Expected value** = each result × its chance, all added up. It is the average in the long run.

Judge a decision by what you knew when you made it, not by how it turned out. When one choice leads
to another, **work backwards** from the last.
"""

LAST_DIE = (
    "In a game with {dice} dice you hold a run of {run}. You roll your last die. If it shows a "
    "{dice}, you score {points} points. If not, you score nothing. What is the expected value of "
    "your score?"
)
LAST_DIE_HINT = "Multiply each result by its chance, and add."
LAST_DIE_HALF = "You treated both results as equally likely. Only one face of six helps you."
LAST_DIE_LIKELIEST = (
    "That is the most likely result. The expected value is the average of all results."
)
LAST_DIE_BEST = "That is the best result. It only happens with one face of six."
LAST_DIE_SOLUTION = "> {points} × {hit} + 0 × {miss} = {answer}"

TABLE = (
    "In this game each die in a run is worth {each} points. You hold 1-2-3-4, roll the last two "
    "dice once, and then bank. What is the expected value of your score?"
)
TABLE_HEADINGS = ("Points", "Chance")
TABLE_HINT = "Multiply each number of points by its chance. Then add the three products."
TABLE_PLAIN_MEAN = (
    "You took the plain average, as if all three results were equally likely. Weigh each by its "
    "chance."
)
TABLE_NO_BUST = "That is the average of the successes alone. The busts count too."
TABLE_SOLUTION = "> {terms} = {answer}\n\nBanking would have given {bank} points."

RESULT = (
    "Lena holds 1-2-3-4-5 and could bank {bank} points. She rolls the last die, gets the 6 and "
    "scores {points}. She wants as many points as possible in the long run. Was rolling a good "
    "decision?"
)
RESULT_YES = "Yes. She got more points than banking would have given."
RESULT_NO = "No. It was a poor decision that turned out well."
RESULT_LUCK = "Nobody can say. It is all luck."
RESULT_YES_REPLY = (
    "You judged the decision by its result. Lena did not know the result when she chose."
)
RESULT_LUCK_REPLY = (
    "The result is luck, but the choice is not. You can work out both expected values beforehand."
)
RESULT_SOLUTION = """
Before the roll, rolling was worth

> {points} × {hit} = {roll} points.

Banking was worth {bank}. She was lucky.
"""

EVEN = (
    "You could bank {bank} points. A risky roll gives you {points} points if it works, and "
    "nothing if it fails. At what chance of success are rolling and banking equally good?"
)
EVEN_HINT = (
    "Call the chance p. Rolling is worth p times the prize. Set that equal to the banked points."
)
EVEN_HALF = (
    "One half would do only if you could gain as much as you can lose. Here you risk more than "
    "you gain."
)
EVEN_FAILURE = "That is the chance of failure at which they are equal. Take its complement."
EVEN_SOLUTION = "Both are equally good when p × {points} = {bank}.\n\n> p = {answer}"

JACKPOT = """
A house rule: a complete run scores a jackpot of **{jackpot} points**. You hold 1-2-3-4 and roll
the last two dice.

With a chance of {both} you complete the run at once. With a chance of {five} you get only the 5.
Then you choose again: bank {bank} points, or roll the last die for the jackpot.

What is the expected value of your score, if you choose well?
"""
JACKPOT_HINT = (
    "Work backwards. First find what a run of 5 is worth: the better of banking and rolling."
)
JACKPOT_BANKS = (
    "You banked at the run of 5. With this jackpot, compare that with rolling the last die."
)
JACKPOT_AT_ONCE = (
    "That counts only completing at once. The path through a run of 5 is worth something too."
)
JACKPOT_FIVE = "That is what a run of 5 is worth. Now take one more step back."
JACKPOT_SOLUTION = """
At a run of 5, rolling is worth {jackpot} × {hit} = {worth}. That beats banking {bank}. Now step
back.

> {jackpot} × {both} + {worth} × {five} = {answer}
"""

EXIT = (
    "Sam’s rule is: “Roll whenever the roll is more likely to work than to fail.” What does his "
    "rule forget?"
)
EXIT_ANSWER = (
    "It forgets how much is won or lost. At 1-2 the roll works {chance} of the time, but it risks "
    "{bank} points and mostly adds {gain}. Its expected value is {roll}, which is less than "
    "{bank}."
)

CHALLENGE_HEADINGS = ("Dice in the game", "Your points per turn", "Best possible")
CHALLENGE_DONE = "**Your rule is the best possible** in all of these games."
CHALLENGE_SHOULD_BANK = (
    "There are points to be had. With {dice} dice and a run of {run}, your rule rolls. Banking is "
    "worth more."
)
CHALLENGE_SHOULD_ROLL = (
    "There are points to be had. With {dice} dice and a run of {run}, your rule banks. Rolling is "
    "worth more."
)
