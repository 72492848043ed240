"""Each lesson's plan, worksheet and notebook, by its number."""

from importlib import import_module

from gamecore.ui.lessons.course import load
from gamecore.ui.teacher.model import Plan, Worksheet

MINUTES = (5, 10, 5, 15, 7, 3)
"""For each step, from Predict to the exit question."""


def plan(number: int) -> Plan:
    found: Plan = import_module(f"gamecore.ui.teacher.text.lesson_{number}").PLAN
    return found


def worksheet(number: int) -> Worksheet:
    found: Worksheet = import_module(f"gamecore.ui.teacher.text.lesson_{number}").WORKSHEET
    return found


def guide_notebook(number: int) -> str:
    return f"guide_{load(number).notebook}"
