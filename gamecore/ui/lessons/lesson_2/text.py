"""The sentences of lesson 2."""

TITLE = "Is a fair die fair on the board?"
MISCONCEPTION = "All outcomes are equally likely: a fair die makes every move equally likely."

# Predict
PREDICT = """
Your piece stands alone on **{square}**. You roll a fair die and move. Then you put the piece back.

You do this {rolls} times. About how often will you move **1 or 2** squares?
"""
PIECE_ON = "The board, with a piece on {square}."
ABOUT = "About {times} times"
REPLIES = {
    10: "That is how often the die shows a 1. Other rolls count too.",
    20: "That is how often the die shows a 1 or a 2. But a 5 or a 6 does not fit here.",
    30: "Only 1, 2, 3 and 4 can be used here. But those four are not equally likely.",
    40: "Four of the six faces lead to a move of 1 or 2.",
    50: "A 3 and a 4 both fit on the board, so two of the six faces lead to a longer move.",
}
TRUTH = """
About **{times}** times. The chance is {chance}.

From {square}, a 5 or a 6 would take you off the board. So the die turns over. The 5 becomes a 2,
and the 6 becomes a 1.
"""

# Play and pool
PLAY = """
You and the bot have {turns} turns each. Collect more chips than the bot. Play twice if you have
time.

Keep watch: **when does your die turn over?** Where is your piece when that happens?
"""
POOL = """
Your piece stands alone on **{square}**. Roll at least {tries} times. After each move the piece goes
back to {square}. We count the rolls where you move **1 or 2** squares.
"""
POOL_BUTTONS = {1: "Roll once", 10: "Roll 10 times"}
TALLY = "Rolls: {tries}. Moves of 1 or 2 squares: {successes}."
USES = "uses {steps}"

# Events
EVENTS_TITLE = "Outcomes and events"
EVENTS = """
An **outcome** is one thing that can happen, such as rolling a 4. The list of all outcomes is the
**sample space**. For a die, it is 1, 2, 3, 4, 5, 6. A die is **fair** if all six are equally
likely.

An **event** is a group of outcomes that we care about. To find its chance, count its outcomes.
Move the slider to change the event.
"""
AT_MOST = "Roll at most"
EVENT_WORKING = """
The event is “the die shows at most {most}”. Its outcomes are: {faces}.

> {rule} = {chance}
"""
IN_THE_EVENT = "outcomes in the event"
ALL_OUTCOMES = "all outcomes"
EVENT_PICTURE = "The six faces of a die. The event holds {faces}."
THE_EVENT = "the event"
SAMPLE_SPACE = "the sample space"
EVENTS_AFTER = "Take care! Counting like this works **only if the outcomes are equally likely**."

# The number used
USED_TITLE = "The number used"
USED = """
The **number used** is the number that you really move by. It is your roll, unless the die turns
over.

**Click a square** to put your piece there. Try every roll. Can you find a square where all six
numbers are equally likely?
"""
ROLL = "Your roll"
FITS = "On {square}, a {face} fits on the board. The number used is **{steps}**."
TURNS_OVER = (
    "On {square}, a {face} does not fit. The die turns over, so the number used is **{steps}**."
)
USED_WORKING = """
Count the faces, because **they** are equally likely. These lead to a {steps}: {faces}

> Chance to use a {steps} = {chance}
"""
ALL_FAIR = "Here every roll fits, so all six numbers are equally likely."
NOT_FAIR = "The die is fair. But from here, the numbers used are **not** equally likely."
MOVES_PICTURE = "The board. From {square}, the number {steps} can take the piece to {moves}."
STACKS_PICTURE = "The six faces, sorted by the number used. {stacks}."
FACE_USES = "Face {face} uses {steps}"
NUMBER_USED = "Number used"
CHANCE = "Chance"

# Landing
LANDING_TITLE = "Where do you land?"
LANDING = """
Now think of a piece that does not care where it goes. It rolls, and then picks one of its moves
**at random**. Each move is as likely as the others for that roll.

This picture is a **heat map**. The darker the blue, the likelier you land there. The numbers are
chances in per cent. Short moves are the most common from d4. So are the nearest squares the
darkest?

**Click a square** to move the piece. Can you find a landing chance above 10 per cent?
"""
LANDING_HEADINGS = ("Roll", "Number used", "Moves", "Each move gets")
LANDING_SHARE = "Each roll has the chance {sixth}. Its moves share that chance."
LIKELIEST = "No square is likelier than **{square}** (in the frame):"
NEIGHBOUR = "The neighbour **{square}**:"
LANDING_AFTER = """
From d4, the number 4 has only three moves. So each gets a big share. The number 1 is used twice as
often, but eight squares must share it. So the far corner h8 beats every neighbour!

A real player chooses where to go. Their heat map would look different.
"""
LANDING_PICTURE = "A heat map of where a piece on {square} lands. {chances}."
SUMMARY = """
The **sample space** lists all outcomes. An **event** is a group of outcomes.

You may count outcomes to find a chance, but **only if they are equally likely**.

The faces of a fair die are equally likely. The moves that come from them may not be. So go back to
the faces, and count those.
"""

# Check
DIE_QUESTION = "You roll a fair die. What is the chance that it shows **at least {least}**?"
DIE_SOLUTION = """
All six faces are equally likely. These are in the event: {faces}

> {chance}
"""
DIE_HINT = "Write down the six faces. Circle those that are in the event, and count them."
DIE_LEFT_OUT = "You left out a face. “At least” includes the number itself."
DIE_AT_MOST = "That is “at most”. “At least” means this number or a bigger one."

SMALL_QUESTION = """
Your piece stands alone on **{square}**. What is the chance that the number used is **{most} or
less**?
"""
SMALL_SOLUTION = """
From {square}, the longest move is {longest}. So a 6 turns over and becomes a 1. These faces give
{most} or less: {faces}

> {chance}
"""
FACES_HINT = "Go through the faces from 1 to 6. Does each fit on the board? If not, turn it over."
FORGOT_TO_TURN = "You counted what the die shows. But a roll that does not fit turns over."
NOT_EQUALLY_LIKELY = (
    "You treated the possible numbers as equally likely. They are not. Count the faces of the die."
)

OFTEN_QUESTION = """
You roll {rolls} times from **{square}**, alone on the board. About **how many times** will the
number used be {steps}?
"""
OFTEN_SOLUTION = """
These faces lead to a {steps}: {faces}

So you expect it in {share} of all rolls.

> {share} × {rolls} = **{answer}**

In a real try, you will often get a few more or a few fewer.
"""
OFTEN_HINT = "First find the chance of that number. Then take that share of all the rolls."

LAND_QUESTION = """
Your piece stands alone on **{square}**. It rolls and picks a move at random. What is the chance
that it lands on **{goal}** (in the frame)?
"""
LAND_PICTURE = "The board, with a piece on {square} and a frame round {goal}."
LAND_SOLUTION = """
Only a {face} gets there. That roll has {moves} moves: {squares}. They share its chance.

> {sixth} ÷ {moves} = {chance}
"""
LAND_HINT = "Which roll do you need? How many different moves does that roll allow?"
LAND_ONLY_ROLL = "That is the chance of the right roll. The piece could still go another way."
LAND_ONLY_CHOICE = "That is the chance of the right direction. First you need the right roll."
LAND_EQUALLY_LIKELY = (
    "You treated all the squares in reach as equally likely. They are not. Start from the roll."
)

CHIP_QUESTION = """
Your piece stands alone on **{square}**. Chips lie on {chips}. This time **you** choose the move.
What is the chance that your roll lets you take a chip?
"""
CHIP_PICTURE = "The board, with a piece on {square} and chips on {chips}."
CHIP_SOLUTION = """
Try each face, and turn it over if it does not fit. A face counts once, even if it reaches several
chips. These faces reach a chip: {faces}

> {chance}
"""
CHIP_ADDED = (
    "You added a chance for each chip. Some chips need the same roll. Count each face once."
)
CHIP_AT_RANDOM = (
    "That is for a piece that moves at random. You may choose, so only the roll matters."
)

EXIT = """
A friend says: “From d4 I can use a 1, 2, 3 or 4. That is four outcomes, so each has a chance of
one in four.” What would you tell your friend?
"""
GOOD_EXIT = """
The four numbers are not equally likely, so they cannot be counted like that. The six faces are. Two
faces lead to a 1 and two to a 2, so each of those has the chance {short}. The 3 and the 4 each have
{long}.
"""

# The cell to edit
CHALLENGE = (
    "We tried all six rolls on every square. Your function was right on **{right}** of {total} "
    "squares."
)
CHALLENGE_MISTAKE = """
On {square} the longest move is {longest}. With a roll of {face} your function gave {given}. The
number used should be {steps}. The squares with a frame still go wrong.
"""
CHALLENGE_DONE = "Well done! You have taught the computer the rule for turning over."
CHALLENGE_PICTURE = "The board. Squares where the function goes wrong: {count}."
