"""The sentences that the eight guides share."""

STEPS = ("1. Predict", "2. Play", "3. Pool", "4. Explain", "5. Check", "6. Exit question")
GOAL = "**Goal.** {goal}"
KNOWS = "**Pupils should know.** {knows}"
AFTER = "It builds on {lessons}."
FIRST = "It needs no earlier lesson."
LESSON = "lesson {number}"
AND = " and "
MISCONCEPTION = "**The misconception.** {misconception} {remedy}"
TIMING = "The 45 minutes"
TIMING_HEADINGS = ("Minutes", "Step", "What to say and ask")
LOCK = "The other steps open once a pupil has locked in a prediction."
COLLECT = "Each pupil makes {tries} tries and gives you a code."
REVEAL = "Pupils first press “{button}”, which puts the answer beside their prediction."
STOP = "**{heading}** ({minutes} min) {script}"
SPARE_STOP = "**{heading}** {script}"
CHECK = (
    "The {count} questions run from easy to hard and mark themselves. Not everyone will reach the "
    "last. Neighbours mostly have different numbers, so ask them to compare methods."
)
EXIT = "Pupils write a sentence or two, and then download their answers as one file to hand in."
POOLING = "How the pooling goes"
POOL = """
What is counted: {description}.

Open {page} on the projector. Type the pupils’ codes, or paste the whole class chat. A pupil who
goes on gets a new code, which replaces the old one.
"""
CLASS_RESULTS = "the class results page"
POOL_EXACT = (
    "The exact chance is **{exact}**. The page hides it until you tick “{show}”, so let the "
    "class guess first. With {tries} tries, about 95 in 100 pupils get {low} to {high}. A "
    "class of {pupils} gets {class_low} to {class_high}."
)
POOL_FAIR = (
    "On a fair layout, about 95 in 100 pupils would get {low} to {high} from {tries} games. A "
    "class of {pupils} would get {class_low} to {class_high}."
)
PATHS = "Easier and harder"
EASIER = "**Easier.** {path}"
HARDER = "**Harder.** {path}"

PREDICTION = "The prediction"
RIGHT_OPTION = "**✓ {label}** {reply}"
WRONG_OPTION = "✗ {label} {reply}"
QUESTION = "Question {number}"
VARIANTS = "That is the first of {count} versions. The underlined parts tell them apart."
REWORDED = "That is the first of {count} versions."
VERSION, KEY, WORKING, SLIPS = "Version", "Answer", "Working", "Known slips"
SLIP = "{letter}: {value}"
SLIP_HINT = "**Slip {letter}.** {hint}"
OTHER_HINT = "**Any other wrong answer.** {hint}"
EXIT_QUESTION = "The exit question"
GOOD_ANSWER = "**A good answer**"
PICTURE = "[Picture: {description}]"

NEEDS = "**You need.** {needs}"
PAPER_STEPS = (
    "The prediction and the exit question are those above. Read out the truth at the end of step 4."
)
PAPER_PLAY = "**Play.** {task}"
PAPER_POOL = "**Pool.** {task}"
EXPECT = "**What to expect.** {expect}"
NUMBER, ASKED = "No.", "Question"
