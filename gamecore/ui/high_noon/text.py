"""High Noon's sentences."""

TITLE = "High Noon"
DISTANCE = "Tower distance (cm)"
DISCS = "Discs per tower"
OUT_AT_ZERO = "House rule: no discs means out"
SKILL_OF = "Skill of"
EVERYONE = "everyone"
SKILLS = {"aim_sd": "Aim wobble (°)", "power_sd": "Strength wobble", "clumsiness": "Clumsiness"}
UNEQUAL = "The players’ skills differ. The sliders show player {number}’s."
REAL_TABLE = "Score a real table game"
REAL_WITH_BOTS = (
    "A bot still flicks on screen. Under Who plays, give each real player’s seat to a person."
)
AIMS = {
    "most_accurate": "the best shot",
    "lowest_tower": "the lowest tower",
    "next_seat": "the next seat",
}
AIM_BOTS = {
    "most_accurate": "A bot that aims at the best shot",
    "lowest_tower": "A bot that aims at the lowest tower",
    "next_seat": "A bot that aims at the next seat",
}
RANDOM_BOT = "A bot that aims at anyone"

FLICK = "Flick"
TARGET = "Target"
OFFSET = "Aim (°)"
LENGTH = "Strength (cm)"
TOWER_HIT = "Tower hit"
NOBODY = "none"
FACE = "Die shows"
FALLEN = "Own discs fallen"
ENTER_SHOT = "Enter shot"
PROMPT = "{name}, drag from the blue ring to a little past a tower. Or press Flick."
PROMPT_REAL = "{name}, flick the real die, then enter the shot."
DRAG_DROPPED = "No shot: let go inside the picture, away from the ring."
OWN_CARD = "That is your own tower from the side. Your die lies on the table, in the blue ring."
AIM_LIMIT = "The aim turns at most {degrees}° away from a tower."
FUMBLE = "{name} fumbled. Own discs fallen: {fallen}."
OUT_BY_FUMBLE = "That was the last disc, so {name} is out and the shot does not count."
MISS = "{name} missed."
SHORT = "{name}’s die stopped short."
HIT = "{name} hit {victim}’s tower and the die shows {face}."
STRAY_HIT = "{name}’s die strayed into {victim}’s tower and shows {face}."
PAYS = "Discs left for {victim}: {left}."
PAYS_LAST = "{victim} pays the last disc but is still in."
OUT = "{victim} is out!"
SHOUT_HIT = "Hit! −{face}"
SHOUT_OUT = "Out!"
SHOUT_MISS = "Miss by {gap:.1f} cm"
SHOUT_SHORT = "Too short"
SHOUT_FUMBLE = "Oops! −{fallen}"
NAME_PLATE = "{name}: {discs}"
NAME_PLATE_OUT = "{name}: out"
RULER = "{distance:g} cm"
TOWER = "Discs in {name}’s tower: {discs}."
TOWER_OUT = "{name} is out."
DESCRIPTION = "A table from above, with towers {distance:g} cm apart. {towers}"

THIS_SHOT = "{name}’s shot at {target}"
HITS = "Hit"
STRAYS = "Hit another tower"
FUMBLES = "Fumble"
PUTS_OUT = "Put {target} out"
WORKING = (
    "Aim {offset:zg}°, strength {length:g} cm. Hit ≈ good aim {aim} × long enough {reach}. "
    "The cone holds 95% of directions."
)
NOT_AIMED = "{name} has not aimed yet."
ASSUMED = "These chances come from our flick model. Its settings are assumptions, not measurements."

SAY_FLICK = "Aim at {target}, strength {length:g} cm."
SAY_PASS = "Miss on purpose, with strength 0."
COACH_COST = (
    "{move} You then win {best} of games. Your shot as it is set wins {mine}: "
    "that costs {cost:.1f} percentage points."
)
COACH_SAME = "{move} You then win {best} of games. Your shot as it is set does as well."
WORKING_HEADINGS = ("Shot", "Hit", "Fumble", "You win")
SHOT_AT = "{target}, {length:g} cm"
ON_PURPOSE = "Miss on purpose"
AS_SET = "As it is set"
HOW = "For each shot, multiply along each row, then add."
SUM_FOR = "{shot}: you win {chance}"
OUTCOME = "Outcome"
TOUCHES = ("Hit {target}", "Hit {target}, fumble")
MISSES = ("Miss", "Miss, fumble")
WHY = (
    "A harder flick arrives more often, but fumbles more often too. “Then you win” is the mean "
    "over the die’s faces and the discs that may fall. It assumes our flick model, and that from "
    "the next turn on everyone flicks like a bot and aims at the best shot."
)
REVIEW_METHOD = (
    "By our flick model, whose settings are assumptions: from each position on, everyone flicks "
    "like a bot and aims at the best shot."
)

AIM_AT = "Everyone aims at"
DUEL_COMMENT = "Player 1 hits a neighbour with a chance of {hit}, and wins {chance} of games."
HITS_QUESTION = "How many hits put a tower out?"
HITS_NEEDED = "Hits needed"
HITS_COMMENT = "A full tower takes {mean:.2f} hits on average."
TURNS_COMMENT = (
    "Player 1 hits with a chance of {hit}, so that takes {turns:.2f} shots on average. "
    "The strength that takes the most discs, less those dropped, is {length:g} cm."
)
