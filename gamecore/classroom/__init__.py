"""Typed answers, a class's results and real data: reading and checking, without widgets."""

from gamecore.classroom.marking.judging import judge
from gamecore.classroom.pooling.codes import Result, read_code
from gamecore.classroom.pooling.pool import Pool, read_pool
from gamecore.classroom.pooling.setups import Setup
from gamecore.classroom.real_data.dice_tables import read_dice
from gamecore.classroom.real_data.fitting import fit_aim
from gamecore.classroom.real_data.flick_tables import read_flicks
from gamecore.classroom.real_data.flicks import Flicks
from gamecore.classroom.real_data.tallies import Tally
from gamecore.classroom.school.record import Record, read_record
from gamecore.core.public_calls import check_exports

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
