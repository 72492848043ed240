"""Typed answers, a class's results and real data: reading and checking, without widgets."""

from gamecore.classroom.codes import Result, read_code
from gamecore.classroom.dice_tables import read_dice
from gamecore.classroom.experiments import Setup
from gamecore.classroom.fitting import fit_aim
from gamecore.classroom.flick_tables import read_flicks
from gamecore.classroom.flicks import Flicks
from gamecore.classroom.marking import judge
from gamecore.classroom.pool import Pool, read_pool
from gamecore.classroom.record import Record, read_record
from gamecore.classroom.tallies import Tally
from gamecore.exports import check_exports

__all__ = [
    "Flicks",
    "Pool",
    "Record",
    "Result",
    "Setup",
    "Tally",
    "fit_aim",
    "judge",
    "read_code",
    "read_dice",
    "read_flicks",
    "read_pool",
    "read_record",
]
check_exports(__name__)
