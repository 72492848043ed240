"""High Noon's error sentences."""

SHOOTERS = "shooters must be a list of {players} Shooter(...), one per seat, not {given}."
OUT_AT_ZERO_NEEDS_A_DISC = "With out_at_zero=True a tower needs at least 1 disc, not 0."
NOT_A_TARGET = "{name} must be the seat of an opponent who is still in ({allowed}), not {given}."
UNKNOWN_ACTION = "A move in High Noon is a Flick(target), not {given}."
