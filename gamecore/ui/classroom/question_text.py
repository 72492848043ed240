"""The sentences of the table of hard questions."""

HARD_QUESTIONS = "Which questions were hard?"
QUESTION_HEADINGS = ("Question", "Tried it", "Right first time", "Right in the end", "Common slip")
QUESTION = "Lesson {lesson}: {question}"
COMMON_SLIP = "“{typed}” ({pupils} pupils)"
HARDEST_FIRST = "The hardest comes first. Where pupils had different numbers, one wording is shown."
