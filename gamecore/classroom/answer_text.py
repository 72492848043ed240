"""What a pupil is told about a typed answer. Each sentence is one whole template."""

RIGHT = "That is right."
WRONG = "That is not it yet."
NOT_A_CHANCE = "That is not it yet. A chance always lies between 0 and 1, that is 0% and 100%."
MORE_DIGITS = "That may be right, but it is rounded too much to tell. Give one or two more digits."
CHECK_ROUNDING = "Very close. Check your last digit, and round only at the very end."
ROUNDED_EARLY = (
    "Your method may be right, but rounded numbers in it can move the result too far. "
    "Give them more digits, or use fractions."
)
SIDES_DIFFER = "The two sides of your = sign are not equal. Work it out again, with more digits."
TWO_READINGS = "Do you mean {one} or {other}? Type the one you mean, just as it is written here."
PERCENT_MEANT = "Do you mean {number}%? Then give the number with its % sign."
COMMA = "Do you mean {decimal} or {whole}? Type the one you mean, just as it is written here."
ODDS_OR_FRACTION = (
    "Do you mean {first}/{second}, or {first} against {second}, which is {first}/{total}? "
    "Type it as a fraction."
)
NO_ANSWER = "Type your answer first."
NOT_TEXT = "An answer must be text, not {given}."
NO_PERCENT = "This question asks for a plain number, not a percentage."
DIVIDED_BY_ZERO = "Nothing can be divided by 0. Look at your fraction again."
ANSWER_TOO_LONG = "That is too long. An answer can have up to {limit} characters."
ANSWER_TOO_BIG = "That number has too many digits to work out. Look at your powers again."
UNREADABLE = {
    "chance": "That cannot be read as a chance. Write it like 3/40, 0.075 or 7.5%.",
    "number": "That cannot be read as a number. Write it like 12, 1.75 or 7/4.",
    "count": "This question asks for a whole number, like 12 or 3 × 4.",
}
