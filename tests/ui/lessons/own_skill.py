"""A teacher's own skill and checks, as notebooks in the working folder."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from gamecore.classroom.questions.parts import Parts
from gamecore.classroom.questions.practice import Practice
from gamecore.classroom.questions.tasks import Written
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, press
from tests.ui.lessons import pupil

NUMBER = 250
SKILL = """
from fractions import Fraction
from gamecore.ui.lessons import Chance, Choice, Count, Option, Parts, Skill, Written
skill = Skill(250)

@skill.level(1).question(red=range(1, 10))
def red(red):
    return Chance(f"{red} of 20 are red. P(red)?", Fraction(red, 20), solution="Divide.",
                  steps=["Count the red.", "Count all."])

@skill.level(1).question(red=range(1, 10))
def blue(red):
    return Chance(f"{red} of 20 are red. P(not red)?", 1 - Fraction(red, 20))

@skill.level(2).question(red=range(1, 10))
def bag(red):
    p = Fraction(red, 20)
    return Parts(f"{red} of 20 are red.", [
        Chance("P(red)?", p, steps=["Count the red."], solution="Divide by twenty."),
        Chance("P(not red)?", 1 - p, follows=lambda a: 1 - a, worth=1, solution="Subtract."),
        Count("Not red in 100 draws?", 100 * (1 - p), follows=lambda b: 100 * b),
        Choice("Is red likelier?", {"a": Option("Yes", "Count."), "b": Option("No", right=True)}),
        Written("Explain why.", ["Names the half.", "Compares with it."]),
    ])

@skill.level(2).question
def why():
    return Written("Explain what at random means.", ["Each is equally likely."])

@skill.level(3).question(red=range(1, 10))
def how_many(red):
    return Count(f"{red} are red, and P(red) is a quarter. How many are there?", 4 * red)
"""
CHECK = """
from gamecore.ui.lessons import Check
check = Check({number}, before={before})
"""
ITEMS = {"Fifty-fifty": "half", "Being due": "due"}


def write(path, title, *sources):
    path.parent.mkdir(exist_ok=True)
    cells = [new_markdown_cell(f"# {title}"), *map(new_code_cell, sources)]
    nbformat.write(new_notebook(cells=cells), path)


def write_skill(folder):
    write(folder / "questions/250_bags.ipynb", "Bags", SKILL)


def write_checks(folder):
    for number, before, title in (90, 0, "Before: bags"), (91, 90, "After: bags"):
        items = (
            f'# Question: {name}\ncheck.ask("{name} {title}?", "No", wrong="Yes", id="{key}")'
            for name, key in ITEMS.items()
        )
        source = CHECK.format(number=number, before=before)
        write(folder / f"lessons/{number}.ipynb", title, source, *items, "check.finish()")


def asked(panel):
    state = Practice(panel.session.record)
    (topic,) = (t for n in state.lessons for t in load(n).practised if t.key == state.open_key)
    return topic, state.task(topic)


def give(panel, **parts):
    for letter, text in parts.items():
        control(panel, f"Your answer to ({letter})").value = str(text)
    press(panel, "Check")


def get_right(panel):
    task = asked(panel)[1]
    if isinstance(task, Parts):
        parts = {n: p for n, p in task.lettered.items() if not isinstance(p, Written)}
        give(panel, **{letter: pupil.right_answer(part) for letter, part in parts.items()})
    else:
        pupil.answer(panel, pupil.right_answer(task))
