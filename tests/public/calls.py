"""Finds every public call, and makes sound arguments for it from their names."""

import ast
import inspect
import random
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from importlib import import_module
from pathlib import Path

from gamecore import (
    Bag,
    Die,
    Distribution,
    Experiment,
    chipsy_king,
    classroom,
    high_noon,
    run_for_it,
    summarise,
)
from gamecore.coding.standings import League
from gamecore.run_for_it.solution import Plan, Solution
from gamecore.simulation.results import Results
from gamecore.ui import figures, lessons, play
from tests.sources import MODULES

PACKAGES = [
    module
    for module, tree in MODULES.items()
    if any(isinstance(node, ast.Name) and node.id == "__all__" for node in ast.walk(tree))
    # The command answers with an exit code, and a hub's settings take no arguments.
    and not module.startswith("gamecore.cli")
]
RESULTS = (League, Plan, Results, Solution)
"""No `__all__` has these, but the docs describe their methods."""
FIXTURES = Path(__file__).parents[1] / "classroom/fixtures"
DIE = Distribution.die()
RACE = run_for_it.Rules(target=30)
DUEL = high_noon.Rules(discs=3)
BOARD = chipsy_king.Rules(layout="centre", turn_limit=4)
ROLLED = chipsy_king.Game(BOARD, rolls=[1], first=0)
ROLLED.roll()
SHOTS = high_noon.Game(DUEL, seed=1, first=0)
SHOTS.flick(1)
TWO_WAY = figures.TwoWay(["ill", "well"], ["alarm", "calm"], [[9, 1], [10, 80]])
BAG = Bag({"ill": 4, "well": 2})
TWO = Experiment(BAG.draw(2))
RESULT = classroom.Result(classroom.Setup(1), 3, 10, 7)
OPTIONS = {"a": lessons.Option("Yes", right=True), "b": lessons.Option("No")}


def rolled(luck, rounds):
    return [[luck.randint(1, 6) for __ in range(rounds)]]


def coins(count=2):
    return lessons.Chance(f"All heads with {count} coins?", Fraction(1, 2**count))


def words(names):
    return dict.fromkeys(names.split(), "Words")


SOUND = {
    "": {
        **words("across slider prompt question title label name description text message"),
        **words("hint solution reply heading caption good_answer remark"),
        **dict.fromkeys(["chance", "claim", "share", "hit", "mine", "theirs", "exact"], 0.75),
        **dict.fromkeys(["n", "games", "tries", "shots", "turns", "things", "max_turns"], 10),
        **dict.fromkeys(["seed", "lesson", "number", "run", "bank_at", "step"], 1),
        **dict.fromkeys(["successes", "marked", "drawn", "discs", "hits"], 3),
        **dict.fromkeys(["data", "values", "weights", "samples", "faces"], (1, 2, 2, 6)),
        **dict.fromkeys(["square", "start", "watched", "goal"], "d4"),
        **dict.fromkeys(["bot", "rival", "to_beat"], run_for_it.BankAt(2)),
        "answer": 0.25,
        "dice": 4,
        "distance": 40,
        "first": 0,
        "layout": "centre",
        "progress": lambda done: None,
        "rules": RACE,
        "value": 0.5,
    },
    "tournament": {"bots": {"Ada": run_for_it.BankAt(2), "Bo": run_for_it.BankAt(3)}},
    "use_language": {"language": "en"},
    "Distribution": {
        "event": lambda face: face > 2,
        "function": lambda face: face // 2,
        "other": DIE,
        "outcome": 2,
    },
    "Bag": {"counters": {"red": 4, "blue": 2}, "count": 2},
    "Coin": {"count": 2},
    "Die": {"count": 2},
    "Spinner": {"sectors": {"win": 0.25, "lose": 0.75}, "count": 2},
    "Experiment": {"*stages": Die()},
    "Estimate": {"low": 0.4, "high": 0.6},
    "Exercise": {"solution": 0.25},
    "Summary": vars(summarise(DIE)),
    "run_for_it": {
        **dict.fromkeys(["opponent", "second", "one", "other"], run_for_it.BankAt(2)),
        **dict.fromkeys(["mine", "theirs"], 5),
        "action": "roll",
        "bots": (run_for_it.BankAt(2), run_for_it.BankAt(3)),
        "rolls_at": (1, 2),
        "scores": (5, 10),
        "state": run_for_it.State(scores=(5, 10), run=1),
        "strategy": lambda mine, theirs, run: "bank",
    },
    "tournament.pairing": {"one": "Ada", "other": "Bo"},
    "tournament.could_be_luck": {"one": "Ada", "other": "Bo"},
    "win_rate": {"seat": 0},
    "duel": {"first": run_for_it.BankAt(3)},
    "high_noon": {
        **dict.fromkeys(["action", "flick"], high_noon.Flick(1)),
        "bots": (high_noon.AimAt(), high_noon.AimAt()),
        "chance": 0.5,
        "rules": DUEL,
        "state": high_noon.State(towers=(3, 2)),
        "target": 1,
        "towers": (3, 2),
    },
    "shootout": {"hit": (0.5, 0.7)},
    "Game.record": {"hit": 1},
    "chipsy_king": {
        **vars(ROLLED.state),
        **dict.fromkeys(["action", "square"], "b2"),
        "bots": (lambda rules, state: chipsy_king.legal_actions(rules, state)[0],) * 2,
        "first": None,
        "rules": BOARD,
        "state": ROLLED.state,
        "zone": ("d4", "e5"),
    },
    "classroom": {
        **dict.fromkeys(["chat", "code"], RESULT.code),
        **dict.fromkeys(["earlier", "result"], RESULT),
        **dict.fromkeys(["answer", "typed"], "3/4"),
        "key": "one",
        "other": classroom.Tally(),
        "results": (RESULT,),
        "right": True,
        "rows": (classroom.Flicks(40, 20, 12),),
        "setup": classroom.Setup(1),
        "source": FIXTURES / "answers-2.txt",
    },
    "read_dice": {"path": FIXTURES / "dice-1.csv"},
    "read_flicks": {"path": FIXTURES / "flicks-1.csv"},
    "read_pool": {"path": FIXTURES / "pool-2.csv"},
    "figures": {
        **dict.fromkeys(["asked", "*names"], "ill"),
        "*pieces": "d4",
        "chances": DIE,
        "counts": TWO_WAY,
        "draw": lambda luck, n: [luck.gauss(0, 1) for __ in range(n)],
        "events": {"an alarm": [("ill", "alarm"), ("well", "alarm")]},
        "device": BAG,
        "experiment": TWO,
        "groups": {"Ada": (1, 2, 2, 6)},
        "headings": ("Face", "Count"),
        "history": SHOTS.history,
        "hits": {"Ada": 50, "Bo": 70, "Cy": 90},
        "mean": 0,
        "most": 20,
        "names": ("A", "B", "C"),
        "news": {"Alarm!": ("ill", "alarm")},
        "rows": ((1, 20), (2, 30)),
        "scores": lessons.Scores("Pips", {"Die": DIE}, rolled),
        "sd": 1,
        "shots": (True, False),
        "start": None,
        "truth": 0.5,
    },
    "curves": {"lines": {"Hits": {1: 0.25, 2: 0.5}}, "up": "Words", "at": 2, "chances": True},
    "retell": {"game": SHOTS},
    "what_if": {"table": play(RACE, seed=1)},
    "markov_chain": {"start": "a1"},
    "sorting": {"cards": {"Heads": "fair", "Six": "rare"}, "groups": ("fair", "rare")},
    "placing": {"cards": {"Heads": 0.5}, "marks": {0: "impossible"}},
    "building": {"kind": Bag, "start": {"red": 1}, "goals": {"Any": bool}},
    "picking": {"distribution": DIE, "goals": {"even": (2, 4, 6)}},
    "repeating": {"trial": lambda luck: ("Words", luck.random()), "button": "Words"},
    "shuffling": {"groups": {"Ada": (3, 4), "Bo": (1, 4)}},
    "sums": {"things": {"Die": DIE}},
    "grid": {"events": {"mixed": [("ill", "well")]}, "score": len},
    "fill_in_grid": {"score": len},
    "TwoWay.of": {
        "events": {
            "one": [("ill", "ill"), ("ill", "well")],
            "two": [("well", "ill"), ("ill", "ill")],
        }
    },
    "workbench": {"examples": ({"name": "Words", "parts": [{}], "prizes": [{}]},)},
    "fill_in_tree": {"chances": False},
    "TwoWay": {**vars(TWO_WAY), "paths": (("ill", "alarm"),)},
    "lessons": {
        **dict.fromkeys(["check", "function"], lambda function: "Right."),
        "*parts": "Words",
        "condition": True,
        "experiment": classroom.Setup(1),
        "name": "one",
        "option": "a",
        "options": OPTIONS,
        "part": 3,
        "playing": rolled,
        "rounds": 5,
        "typed": "1/4",
        "whole": 4,
        "words": "Yes",
    },
    "on_paper": {"opening": "Words", "boxes": {"Roll": 5}, "totals": ("Sum",), "tasks": {"A": "B"}},
    "Count": {"answer": 3},
    "marked_scale": {"at": 2, "steps": 4},
    "labelled_venn": {"names": ("A", "B"), "entries": (1, "x", 3, 4)},
    "in_a_row": {"numbers": ("1", "2")},
    "Choice": {"picked": "a"},
    "Parts": {"parts": (lessons.Count("Words", 3),) * 2, "answers": ("3", "4")},
    "Skill": {"number": 250, "level": 2},
    "Written": {"scheme": ("Words",)},
    "Scores": {"exact": {"Die": DIE}},
    "question": {"*variants": coins},
    "teacher": {"rules": BOARD},
    "blanks": {
        "first": "ill",
        "headings": ("Face", "Count"),
        "highest": 10,
        "names": ("Ada", "Bo"),
        "rows": ((1,), (2,)),
        "second": "alarm",
    },
    "blanks.tree": dict.fromkeys(["first", "second"], ("hit", "miss")),
}
"""Arguments by name. Those under a longer part of a call's name win. A new name needs a line."""
MORE = {"Setup": ["dice"], "on_paper": ["opening", "boxes", "totals", "tasks", "drawing"]}
"""Some of the names that a call takes as **more."""


@dataclass(frozen=True)
class Call:
    name: str
    function: Callable
    owner: "Call | None" = None
    """What makes the object, if this is a method."""

    @property
    def parameters(self):
        """A parameter such as *parts is called "*parts"."""
        found = list(inspect.signature(self.function).parameters.values())
        for name in MORE.get(self.name.split(".")[-1], ()):
            found.append(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY))
        found = [each for each in found if each.name != "self" and each.kind != each.VAR_KEYWORD]
        return {"*" * (each.kind == each.VAR_POSITIONAL) + each.name: each for each in found}

    def sound(self):
        known, parts = {"luck": random.Random(1), **SOUND[""]}, self.name.split(".")
        for at in range(1, len(parts)):
            known |= SOUND.get(parts[at], {}) | SOUND.get(".".join(parts[at - 1 : at + 1]), {})
        return {
            name: known.get(name, each.default)
            for name, each in self.parameters.items()
            if name in known
            or (each.default is not each.empty and repr(each.default) != "<factory>")
        }

    def __call__(self, arguments):
        by_place, named = [], dict(arguments)
        starred = any(name[0] == "*" for name in named)
        for name, each in self.parameters.items():
            if each.kind == each.POSITIONAL_ONLY or (starred and each.kind <= each.VAR_POSITIONAL):
                by_place.append(named.pop(name))
        if self.owner is None:
            return self.function(*by_place, **named)
        made = self.owner(self.owner.sound())
        if isinstance(made, chipsy_king.Game):
            made = chipsy_king.Game(BOARD, rolls=[1] * 20, first=0)
            if self.function.__name__ not in ("roll", "undo"):
                made.roll()
        return getattr(made, self.function.__name__)(*by_place, **named)


def calls_of(package):
    for name in package.__all__:
        thing, path = getattr(package, name), f"{package.__name__}.{name}"
        if inspect.isfunction(thing):
            yield Call(path, thing)
            if (made := inspect.signature(thing).return_annotation) in RESULTS:
                yield from methods_of(made, Call(path, thing))
        elif inspect.isclass(thing) and not issubclass(thing, Exception):
            yield Call(path, thing)
            yield from methods_of(thing, Call(path, thing))


def methods_of(kind, maker):
    for name, method in inspect.getmembers(kind, callable):
        ours = (getattr(method, "__module__", "") or "").startswith("gamecore")
        if ours and (
            name[0] != "_" or name == "__call__" or (name == "__add__" and kind is not Results)
        ):
            yield Call(f"{maker.name}.{name}", method, maker)


CALLS = [call for package in PACKAGES for call in calls_of(import_module(package))]
