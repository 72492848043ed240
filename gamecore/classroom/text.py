"""The classroom's sentences. Each is one whole template, ready for translation."""

# Experiments and result codes
EXPERIMENTS = {
    1: "Opening rolls that show a 1 (dice: {dice})",
    2: "Rolls from {square} where the number used is 1 or 2",
    3: "Of the opening rolls with a 1, those that also show a 2 (dice: {dice})",
    4: "Shots straight after a miss that hit, from {distance} cm",
    5: "Rolls that extend a run of {run} (dice: {dice})",
    6: "Duels won by the starter, from {distance} cm (discs: {discs})",
    7: "Races to {target} that bank-at-{a} wins against bank-at-{b}",
    8: "Games of {turns} turns that Red wins, on the layout “{layout}”",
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
EMPTY_FILE = "There is nothing in it."
NOT_A_TEXT_FILE = "This kind of file cannot be read. Save it as CSV or xlsx, or paste its text."
OTHER_FORMAT = "This file has format {given}, but this gamecore reads format {known}. Update it."

# Answer files
NOT_A_RECORD = "This is no answer file: those begin with “gamecore answers”."
RECORD_LINE = "Row {row}: {given} does not belong in an answer file. Ask for a fresh download."
RECORD_CUT_SHORT = "This answer file is incomplete. Ask for a fresh download."
QUESTION_ID = "A question's id has 1 to 60 letters, digits, dots or hyphens, not {given}."

# Zip files and workbooks
TOO_LARGE_UNPACKED = (
    "Unpacked, this file is more than {limit} MB, the most that can be read. "
    "Give just the files you need, or save just the sheet with the data as CSV."
)
TOO_MANY_FILES = "This zip holds more than {limit:,} files, the most that can be read."
ZIP_LOCKED = "This zip has a password. Unpack it, and upload the files in it."
NOT_A_WORKBOOK = (
    "This file is damaged, or is no xlsx workbook. Save it again as xlsx or CSV. "
    "If it is a zip, unpack it first."
)

# Tables
TOO_MANY_ROWS = "That is more than {limit:,} rows, the most that can be read."
TOO_MANY_COLUMNS = "That is more than {limit:,} columns, the most that can be read. Use more rows."
TOO_MANY_CELLS = "That is more than {limit:,} cells, the most that can be read."
NO_DATA = "There are headings, but no rows of data below them."
ALL_LEFT_OUT = "There are no counts in it. {place} is left out: {reason}"
OPEN_QUOTE = "Near row {row}: a quotation mark is never closed, or a cell is far too long."
OTHER_DELIMITER = "Row {row}: its cells are not separated in the same way as the headings."
EXTRA_CELL = (
    "Row {row} has more numbers than there are headings. "
    "If one of them has a decimal comma, write it with a point."
)
CELL_EMPTY = "Row {row}: the cell under {column} is empty. Fill it in, or remove the row."
CELL_FORMULA = (
    "Row {row}: the formula {given} under {column} has no saved value. "
    "Open the file in a spreadsheet and save it again."
)
CELL_AMBIGUOUS = (
    "Row {row}: {given} under {column} could mean {one} or {other}. Write it without a separator."
)
CELL_NOT_A_COUNT = (
    "Row {row}: under {column} there must be a whole number from {low} to {high:,}, not {given}."
)
CELL_NOT_A_LENGTH = (
    "Row {row}: under {column} there must be a distance from {low} to {high} cm, not {given}."
)

# Why a row or column was left out
ABOVE_HEADINGS = "It stands above the headings."
HEADINGS_AGAIN = "It repeats the headings."
NO_COUNTS = "It holds no results."
BY_CHOICE = "You left it out."
INCLUDED_LATER = "A later running total includes it."
WORKED_OUT = {
    "total": "It holds totals.",
    "running": "It holds running totals.",
    "share": "It holds shares, not counts.",
    "expected": "It holds what was expected, not what happened.",
    "statistic": "It is worked out from the results.",
}

# Questions about a table: the label, the answers, and the cause for asking
ROW = "Row {row}"
COLUMN = "Column {column}"
NAMED = "{place}: {name}"
LEAVE_OUT = "Leave it out"
COUNT_IT = "Count it"
EMPTY_IS_ZERO = "Its empty cells mean 0"
MAYBE_TOTALS = (
    "{place} is the sum of others, so it may hold totals. If it does, call it Total. "
    "If it is data, move it."
)
MAYBE_NAME = "{place} is called {name}, which may be a name or something worked out. Rename it."
MAYBE_WORKED_OUT = (
    "{place} may be worked out from the results, as expected counts or percentages are. "
    "Then it must not be counted."
)
MAYBE_HEADINGS = "Row {row} may be the headings again, or counts that happen to equal them."
MAYBE_ROLLS = (
    "Row {row} may hold headings or rolls. Put a heading such as Roll 1 above each column."
)
SHEET = "Sheet"
SEVERAL_SHEETS = (
    "The sheets {one} and {other} both hold such a table, and one is read at a time. "
    "For the other, give the file again, or copy its cells."
)
HEADINGS = "Headings"
NO_ROW = "There are none"
ROLES = {
    "face": "Faces",
    "count": "Counts",
    "roll": "Rolls",
    "distance": "Distances",
    "tries": "Tries",
    "hits": "Hits",
    "misses": "Misses",
}
EVERY_COLUMN = "Every column of results"
IN_ORDER = "Not listed: the rows are 1, 2, 3 …"
COLUMN_TWICE = "Row {row}: two columns are headed {column} or the like. Only one can be meant."
COLUMN_TAKEN = "Column {column} cannot hold two things at once."
SEPARATOR = "1.234 or 1,234 is"
SEPARATORS = {"thousands": "More than a thousand", "decimal": "A little more than one"}
RUNNING = "The counts are"
RUNNING_OPTIONS = {
    "running": "Running totals: count only the last",
    "separate": "Separate results: add them up",
}
MAYBE_RUNNING = (
    "{first} to {last}: the counts keep growing, so they may be running totals or separate "
    "results. Running totals must not be added up."
)
SHAPE = "The table has"
BLANK = "An empty cell is"
BLANK_OPTIONS = {"miss": "A miss", "nothing": "No flick"}
MAYBE_MISSES = "Row {row}: the cell under {column} is empty. It may be a miss, or no flick at all."

# Uploads
PASTED = "Pasted text"
UPLOAD = "{number}. {name}"
TOO_MANY_UPLOADS = "A page holds up to {limit} tables. Save as CSV, start again, and upload that."
VERSION = "This table"
REPLACES = "Replaces {name}"
REPLACES_EVERYTHING = "Replaces everything so far"
MORE_RESULTS = "Holds other results: add it"
MAYBE_AGAIN = "This may be a new version of “{name}”. Adding both would count results twice."
MAYBE_EVERYTHING = "This may include all that is here already. Adding it would count that twice."

# The pool
NO_CODES = "There is no result code in this. A code looks like R1-XXXX-XXXX."
TOO_MANY_CODES = "A pool holds up to {limit:,} codes, so none of these was added."
TOO_MANY_CANDIDATES = "Too much of this text looks like codes. Give just this lesson's part."
TOO_MANY_RECORDS = "Up to {limit:,} answer files can be read at a time."
NO_POOL_HEADINGS = (
    "A saved pool needs the headings format, lesson, settings, successes, tries, code "
    "and simulated."
)
CELL_NOT_A_CODE = "Row {row}: the code {given} has a slip in it. Mend it, or remove the row."
ROW_AGAINST_CODE = (
    "Row {row}: the lesson, settings or counts are not those in its code {given}. "
    "Undo the change, or remove the row."
)
CELL_YES_OR_NO = "Row {row}: under {column} there must be yes or no, not {given}."
SAMPLE_LINE = "09:{pupil:02} Simulated pupil {pupil}: here is mine {code}"
SAMPLE_QUESTION = "Simulated question {number}"
SAMPLE_ANSWER = "(simulated)"

# Real dice and flicks
NOT_COUNTS = "A tally is a list of 2 to {most} counts, one per face, not {given}."
OTHER_DIE = "Tallies of dice with {one} and {other} faces cannot be added."
DICE_SHAPES = {
    "rolls": "The rolls themselves",
    "down": "Counts, a row for each face",
    "across": "Counts, a column for each face",
}
NO_DICE_HEADINGS = (
    "No row of headings says whether there are rolls or counts here. The headings result, or "
    "face and count, or 1 to 6 would."
)
WHICH_SHAPE = (
    "The headings do not settle whether these are rolls or counts. The headings result, or "
    "face and count, would."
)
WHICH_FACES = "No column is headed face, or lists the faces in order."
SIDES = "Faces of the die"
HOW_MANY_FACES = (
    "The highest face here is {highest}, which leaves open how many faces the die has. "
    "A column headed die, with d6 or the like in each row, would say."
)
MAYBE_SUMS = (
    "The results go up to {highest}, and none is 1. Sums of several dice cannot be tested here. "
    "If it is one die, its number of faces is open."
)
NO_SUCH_FACE = "A die with {sides} faces has no face {face}."
WHICH_DIE = "The dice in this table have these numbers of faces: {dice}. Give one as sides."
FLICK_SHAPES = {
    "tries hits": "Counts of tries and hits",
    "hits misses": "Counts of hits and misses",
    "tries misses": "Counts of tries and misses",
    "single": "A row for each flick",
}
NO_FLICK_HEADINGS = (
    "It is not clear which column is what. The headings distance, tries and hits (or Abstand, "
    "Versuche and Treffer) would say."
)
WHICH_COLUMN = {
    "distance": "No heading says which column holds the distances.",
    "tries": "No heading says which column holds the tries.",
    "hits": "No heading says which column holds the hits.",
    "misses": "No heading says which column holds the misses.",
}
MISSES_DISAGREE = "Row {row}: the hits and the misses do not add up to the tries."
CELL_HIT_OR_MISS = "Row {row}: under {column} there must be 1 or 0, or yes or no, not {given}."
MORE_HITS = "Row {row}: {hits} hits in {tries} tries is impossible. There are more hits than tries."
NO_FLICKS = "A fit needs at least one flick."
NOT_FLICKS = "rows must be a list of rows with a distance, tries and hits, not {given}."
ALL_HITS = (
    "Every flick hit, so the data cannot decide how good the aim is. Flick from further away."
)
NO_HITS = "No flick hit, so the data cannot decide how wide the aim is. Flick from nearer."
UNDECIDED = (
    "The data cannot decide: the interval reaches the edge of what the model allows. "
    "Add more flicks, from distances where some hit and some miss."
)
BAD_FIT = (
    "The model fits these flicks badly, so do not trust its aim or the interval. It is furthest "
    "off at {distance:g} cm, where it expects about {expected:.0f} hits in {tries} tries "
    "and there were {hits}."
)
ONE_DISTANCE = "All flicks are from one distance, so nothing tests the shape of the curve."
