"""Run For It's error sentences."""

NOTHING_TO_BANK = "There is no run to bank yet. Roll first."
UNKNOWN_ACTION = 'A move in Run For It is "roll" or "bank", not {given}.'
RETRIES = "retries must be a whole number from {low} to {high}, or None for no limit, not {given}."
