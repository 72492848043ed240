"""The sentences of the table of hard questions."""

HARD_QUESTIONS = "Which questions were hard?"
QUESTION_HEADINGS = ("Question", "Tried it", "Right first time", "Right in the end", "Common slip")
QUESTION = "Lesson {lesson}, question {number}"
OTHER_QUESTION = "Lesson {lesson}"
SAME_ANSWER = "{pupils} pupils answered “{words}”."
SAME_SLIP = "{pupils} pupils were told: “{words}”"
HARDEST_FIRST = (
    "The hardest comes first; a question that few tried counts for less. "
    "Where pupils had different numbers, one wording is shown."
)
