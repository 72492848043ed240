"""The sentences that every lesson shares."""

STEP = "Lesson {number}: {step}"
LOCKED = "🔒 This part opens when you have locked in your prediction in step 1."

# Predict
PREDICT = "Predict"
YOUR_PREDICTION = "Your prediction"
GUESS_FREELY = "A prediction is not a test. Pick what you think now. You cannot change it later."
LOCK_IN = "Lock in my prediction"
PICK_FIRST = "Pick one of the answers first."
LOCKED_IN = "✓ Locked in: **{answer}**"
GO_ON = "The rest of the lesson is open now. Scroll down and play."
AFRESH = "Not you? Start afresh"
AFRESH_WARNING = (
    "This clears the prediction, the result code and all answers of this lesson, "
    "so that the next pupil can begin. Have the answers been handed in?"
)
AFRESH_YES = "Yes, clear this lesson"
AFRESH_NO = "No, keep everything"

# Keeping answers
NOT_SAVED = (
    "Your answers cannot be saved on this computer. You can go on, but keep this page open, "
    "and download your answers at the exit question."
)
DAMAGED = (
    "Your earlier answers could not be read, so this lesson starts afresh. "
    "The old file is still in the folder {folder}."
)
CHANGED_ELSEWHERE = "This lesson was started in another tab. You now see the answers from there."

# Play and pool
PLAY = "Play"
POOL = "Pool"
NO_TRIES_YET = "Press a button to begin. There is no undo here: every result counts."
YOUR_SHARE = "Your share: {working}"
YOUR_CODE = "Your result code"
CODE_NOTE = "When you have finished, give this code to your teacher. It holds your counts, no name."
POOL_FULL = "A code holds up to {limit:,} tries, so there is no room for {more:,} more."
YOU = "you: {share}"
EXACT = "exact: {share}"
BAND = "where chance puts most results (about 95 in 100)"
SHARE_PICTURE = "A scale from 0% to 100%. Your share is {share}."
SHARE_AND_EXACT_PICTURE = (
    "A scale from 0% to 100%. Your share is {share} and the exact chance is {exact}. "
    "With this many tries most results lie between {low} and {high}."
)

# Reveal
REVEAL = "The truth"
WAIT_FOR_CLASS = "In class, wait until all the results are pooled. Do you still believe it?"
SHOW_TRUTH = "Show the truth"
YOU_PREDICTED = "You predicted"
THE_TRUTH = "The truth"
PREDICTED_RIGHT = "✓ Your prediction was right."
PREDICTED_WRONG = "The truth is different."
YOU_COUNTED = "Your own experiment"

# Check
CHECK = "Check"
REMEMBER = "Remember"
HOW_TO_ANSWER = (
    "Type a chance as 3/40, 0.075 or 7.5%. You may type a whole sum too, such as 1/2*(1/3)^2. "
    "Your neighbour may have other numbers."
)
QUESTION = "Question {number}"
YOUR_ANSWER = "Your answer"
CHECK_ANSWER = "Check"
PLACEHOLDERS = {"chance": "a chance", "number": "a number", "count": "a whole number"}
RIGHT = "✓ That is right."
WRONG = "That is not it yet."
STAYS_RIGHT = "That one is not it. But you had this question right, and that stands."
SOLUTION = "Worked solution"
PROGRESS = "{right} of {total} right so far."
ALL_RIGHT = "All {total} right. Well done!"

# Hand in
EXIT = "Exit question"
IN_YOUR_WORDS = "In your own words"
WRITE_FIRST = "Write one or two sentences. Then download your answers."
DOWNLOAD_NOW = (
    "Now download your answers, and hand the file in. An online notebook may keep nothing."
)
DOWNLOAD = "Download my answers"
FILE_HOLDS = (
    "The file holds your prediction, your result code and your answers "
    "({right} of {total} questions right). It does not hold your name."
)
EXIT_TOO_LONG = "Only the first {limit:,} characters are kept. Please make your answer shorter."

# The cell to edit
CHALLENGE = "Your code"
NOT_A_FUNCTION = (
    "The last line needs your function’s name alone, with no brackets or quotes after it. "
    "It got {given}."
)
OTHER_INPUTS = "The first line of your function must be: def {name}({inputs}):"
RETURNS_NOTHING = (
    "{call} gave no answer. Every way through your function must end with a line "
    "that starts with return."
)
RETURNS_NO_NUMBER = "{call} gave {given}. It must return one number, without quotes."
RETURNS_NO_CHANCE = "{call} gave {given}. A chance must lie between 0 and 1."
RETURNS_OTHER_WORD = "{call} gave {given}. It must return one of these, with the quotes: {allowed}."
RAISES = "{call} stopped with “{error}”. {advice}"
RAISES_IN_LINE = "{call} stopped in the line “{line}” with “{error}”. {advice}"
ADVICE = "Mend that and run the cell again."
ADVICE_BY_ERROR = {
    "NameError": "Check the spelling. A word that is meant as text needs quotes around it.",
    "TypeError": "Check your signs: times is *, a power is **, and a decimal has a point.",
    "ZeroDivisionError": "Nothing can be divided by 0.",
    "RecursionError": "Your function calls itself and never stops.",
}
