"""Typed answers, a class's results and real data: reading and checking, without widgets."""

from gamecore.classroom.codes import Result, read_code
from gamecore.classroom.experiments import Setup
from gamecore.classroom.marking import judge
from gamecore.classroom.record import Record, read_record

__all__ = ["Record", "Result", "Setup", "judge", "read_code", "read_record"]
