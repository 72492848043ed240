"""The classroom's sentences. Each is one whole template, ready for translation."""

# Typed answers
RIGHT = "That is right."
WRONG = "That is not it yet."
NOT_A_CHANCE = "That is not it yet. A chance always lies between 0 and 1, that is 0% and 100%."
MORE_DIGITS = "That may be right, but it is rounded too much to tell. Give one or two more digits."
CHECK_ROUNDING = "Very close. Check your last digit, and round only at the very end."
PERCENT_MEANT = "A chance cannot be above 1. Do you mean {number}%? Then add the % sign."
COMMA = "Do you mean {decimal} or {whole}? Type the one you mean, just as it is written here."
ODDS_OR_FRACTION = (
    "Do you mean {first}/{second}, or {first} against {second}, which is {first}/{total}? "
    "Type it as a fraction."
)
NO_ANSWER = "Type your answer first."
NOT_TEXT = "An answer must be text, not {given}."
NO_PERCENT = "This question asks for a plain number, so leave out the % sign."
DIVIDED_BY_ZERO = "Nothing can be divided by 0. Look at your fraction again."
ANSWER_TOO_LONG = "That is too long. An answer can have up to {limit} characters."
ANSWER_TOO_BIG = "That number has too many digits to work out. Look at your powers again."
UNREADABLE = {
    "chance": "That cannot be read as a chance. Write it like 3/40, 0.075 or 7.5%.",
    "number": "That cannot be read as a number. Write it like 12, 1.75 or 7/4.",
    "count": "This question asks for a whole number, like 12 or 3 × 4.",
}

# Experiments and result codes
EXPERIMENTS = {
    1: "Opening rolls that show a 1 (dice: {dice})",
    2: "Rolls from {square} where the number used is 1 or 2",
    3: "Of the opening rolls with a 1, those that also show a 2 (dice: {dice})",
    4: "Shots straight after a miss that hit, from {distance} cm",
    5: "Rolls that extend a run of {run} (dice: {dice})",
    6: "Duels won by the starter, from {distance} cm (discs: {discs})",
    7: "Races to {target} that bank-at-{a} wins against bank-at-{b}",
    8: "Games that Red wins, on the layout “{layout}”",
}
RUN_TOO_LONG = "run must be less than dice, so that a die is left to roll, not {run} with {dice}."
ONLY_A_FINGERPRINT = "To play on a painted layout, give its squares, not its fingerprint {layout}."
NEVER_DECIDED = "On this layout game after game ends without a single winner. Move some chips."
NOT_A_SETUP = "setup must be made with Setup(lesson), not {given}."
CODE_MISTYPED = "{code} has a slip in it. Ask for this code again."
CODE_FORMAT = "{code} is mistyped, or comes from a newer gamecore. Ask for it again, or update."

# Files
TOO_LARGE = "That is more than {limit} MB, the most that can be read."
CANNOT_OPEN = "The file {given} cannot be opened. Check its name and its folder."
NOT_A_TEXT_FILE = "This kind of file cannot be read. Save it as CSV or xlsx, or paste its text."
OTHER_FORMAT = "This file has format {given}, but this gamecore reads format {known}. Update it."

# Answer files
NOT_A_RECORD = "This is no answer file: those begin with “gamecore answers”."
RECORD_LINE = "Row {row}: {given} does not belong in an answer file. Ask for a fresh download."
RECORD_CUT_SHORT = "This answer file is incomplete. Ask for a fresh download."
QUESTION_ID = "A question's id has 1 to 60 letters, digits, dots or hyphens, not {given}."
