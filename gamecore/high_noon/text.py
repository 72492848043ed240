"""High Noon's error sentences."""

SHOOTERS = "shooters must be a list of {players} Shooter(...), one per seat, not {given}."
OUT_AT_ZERO_NEEDS_A_DISC = "With out_at_zero=True a tower needs at least 1 disc, not 0."
NOT_A_TARGET = "{name} must be the seat of an opponent who is still in ({allowed}), not {given}."
UNKNOWN_ACTION = "A move in High Noon is a Flick(target), not {given}."
SHOOTER = "shooter must be made with Shooter(...), not {given}."
STATE = "state must be the state of a High Noon game for {players} players, not {given}."
SEAT_IS_OUT = "Seat {seat} is out, so it cannot be the seat to shoot. Name one that is still in."
PER_SEAT = "{name} must be a list of {low} to {high} chances, one per seat, not {given}."
FUMBLE_PER_SEAT = "fumble must have {players} chances, one per seat like hit, not {given}."
NOBODY_HITS = (
    "This game may never end, because it can leave only players who never hit. "
    "Give them a hit chance above 0."
)
NEVER_OUT = "With a hit chance of 0 the tower stands for ever. Choose a chance above 0."
