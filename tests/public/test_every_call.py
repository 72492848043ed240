"""Every public call gives a sound value or a `GameError`, whatever its arguments."""

import inspect
import math
import pickle
import random
import re
import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from itertools import count
from numbers import Real
from types import ModuleType

import ipywidgets
import numpy as np
import pytest

import gamecore
from gamecore import Distribution, Estimate, GameError, run_for_it
from gamecore.core.annotation_checks import Probability
from gamecore.core.public_calls import check_exports
from gamecore.ui.figures.figure import Figure
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import descendants, discard
from tests.public.calls import BOARD, CALLS, DUEL, RACE, Call, calls_of

NO_NUMBERS = (math.nan, math.inf, -math.inf, True, np.float32("nan"), 1j, object())
ODD = (
    *NO_NUMBERS,
    *(None, "", "x", b"x", -1, 0, 1, 2.5, 70, 1e-320, 10**12, 10**400, Fraction(1, 3)),
    *([], {}, [None], ["x", "y"], [[]], [math.nan] * 4, [-1, 10**12, 0, 0], {1, 2}, {"x": None}),
    *(Counter([1, 1, 6]), np.array(3), np.zeros((2, 2)), range(10**12), int),
    *(lambda: 0, lambda *any: 1 / 0, lambda *any: None, [lambda *any: 1 / 0] * 2),
    *(run_for_it.solve, run_for_it.solve(RACE), run_for_it.BankAt(2), gamecore.high_noon.AimAt()),
    *(RACE, DUEL, BOARD, run_for_it.Rules(dice=1, target=1), run_for_it.Rules(players=3, sides=2)),
    *(Distribution([3]), Distribution(["a", "b"])),
)
TAKES_ANYTHING = {
    "Exercise": "solution",
    "Exercise.check": "answer",
    "formatted": "value",
    # A flick is checked when it is played.
    "Flick": "target offset length",
    # The mean of one game bounds nothing.
    "Estimate": "low high",
}
IS_CHANCE = re.compile(r"chance|duel$|shootout|_within|at_most|at_least|long_run")
NOT_A_NUMBER = re.compile(r"\b(nan|inf)\b", re.IGNORECASE)
WIDGET_ID = re.compile("[0-9a-f]{32}")
MIXTURES = 12


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def leaves(value):
    """The numbers and the text in a result, and in all that it shows."""
    if isinstance(value, Figure):
        panel = Panel("Figure")
        try:
            panel.show(*value.build(panel))
        except BaseException:
            discard(panel)
            raise
        value = panel
    if isinstance(value, ipywidgets.Widget):
        shown = [getattr(each, "value", None) for each in descendants(value)]
        discard(value)
        yield from leaves([each for each in shown if isinstance(each, str | Real)])
    elif isinstance(value, str | Real):
        yield WIDGET_ID.sub("", value) if isinstance(value, str) else value
    elif isinstance(value, Mapping):
        yield from leaves([*value.values()])
    elif isinstance(value, list | tuple | set | np.ndarray):
        for each in value.flat if isinstance(value, np.ndarray) else value:
            yield from leaves(each)
    elif isinstance(value, Estimate) and value.n > 1:
        yield from (value.value, value.low, value.high)
    elif is_dataclass(value) and not isinstance(value, type):
        yield from leaves([getattr(value, each.name) for each in fields(value) if each.repr])
    for show in ("_repr_html_", "_repr_mimebundle_"):
        if hasattr(value, show) and not isinstance(value, ipywidgets.Widget | str | type):
            yield from leaves(getattr(value, show)())


def outcome(call, arguments):
    """The leaves of its result, or None if it is refused."""
    try:
        return list(leaves(call(arguments)))
    except GameError:
        return None


def is_free(call, name):
    free = (names for end, names in TAKES_ANYTHING.items() if call.name.endswith(f".{end}"))
    return name in next(free, "").split()


def fault(call, changes):
    """What is wrong with the call's answer to these arguments, if anything."""
    sound = call.sound()
    try:
        found = outcome(call, sound | changes)
    except Exception as error:
        if callable(changes.get("*variants")):
            return None  # A question's function is its cell's own code, and fails as such.
        return f"{type(error).__name__}: {error}"[:120]
    if found is None or any(is_free(call, name) for name in changes):
        return None
    for name, value in changes.items():
        was_number = isinstance(sound.get(name), Real) and not isinstance(sound[name], bool)
        if was_number and any(value is each for each in NO_NUMBERS):
            return "took it for a number"
        listed = isinstance(value, Counter) and isinstance(sound.get(name), tuple)
        if listed and found != outcome(call, sound | changes | {name: list(value.elements())}):
            return "dropped the counts"
    # A text or a table's cell may say what it was given.
    echoed = NOT_A_NUMBER.search(repr([each for each in changes.values() if each is not ODD[-1]]))
    for leaf in found:
        if isinstance(leaf, str):
            if not echoed and NOT_A_NUMBER.search(re.sub(r"base64,[^\"]*", "", leaf)):
                return "shows nan or inf"
        elif leaf != leaf or abs(leaf) == math.inf:
            return f"gave {leaf}"
        elif IS_CHANCE.search(call.name.split(".")[-1]) and not 0 <= leaf <= 1:
            return f"gave the chance {leaf}"
    return None


def trials(call):
    """Each odd value in each place, and then seeded mixtures of plausible ones."""
    sound, luck = call.sound(), random.Random(call.name)
    # Whether a condition holds is Python's question, as after `if`.
    for name in [name for name in call.parameters if name != "condition"]:
        yield from ({name: odd} for odd in ODD)
        if isinstance(given := sound.get(name), tuple) and given:
            yield from ({name: (odd, *given[1:])} for odd in ODD)
        if isinstance(given, dict) and given:
            yield from ({name: given | {next(iter(given)): odd}} for odd in ODD)
    numbers = [name for name, value in sound.items() if type(value) in (int, float)]
    for __ in range(MIXTURES if numbers else 0):
        yield {
            name: luck.choice([luck.randint(-2, 12), luck.random(), 0, 1, sound[name], sound[name]])
            for name in numbers
        }


def faults(call):
    found = {}
    for changes in trials(call):
        if wrong := fault(call, changes):
            found.setdefault((*changes, wrong[:20]), f"{changes!r:.90} -> {wrong}")
    return list(found.values())


def as_numpy(value):
    if isinstance(value, tuple) and value and all(isinstance(each, Real) for each in value):
        return np.array(value)
    kinds = {bool: np.bool_, int: np.int16, float: np.float32 if value == 0.75 else np.float64}
    return kinds[type(value)](value) if type(value) in kinds else value


by_call = pytest.mark.parametrize("call", CALLS, ids=lambda call: call.name.partition(".")[2])


@by_call
def test_sound_arguments_work_and_numpys_numbers_give_the_same(call):
    if call.name.endswith((".undo", "run_for_it.Game.bank")):  # A new game has no such move.
        assert outcome(call, {}) is None
        return
    if not call.parameters:
        assert not fault(call, {})
        return
    results = []
    for arguments in (call.sound(), {name: as_numpy(each) for name, each in call.sound().items()}):
        with pytest.MonkeyPatch.context() as patch:
            seed = random.Random.seed
            patch.setattr(random.Random, "seed", lambda self, a=None, s=seed: s(self, a or 1))
            patch.setattr(random, "_urandom", random.Random(1).randbytes)
            results.append(list(leaves(call(arguments))))
    assert not fault(call, {})
    if "Panel" not in str(inspect.signature(call.function).return_annotation):
        assert results[1] == results[0]


@by_call
def test_odd_arguments_give_a_sound_value_or_are_refused(call):
    assert faults(call) == []


def new_package(monkeypatch, function):
    package = ModuleType("gamecore.new")
    vars(package).update({"__all__": [function.__name__], function.__name__: function})
    monkeypatch.setitem(sys.modules, package.__name__, package)
    return package


def test_the_walk_finds_tracebacks_and_silent_wrong_values(monkeypatch):
    def twice_chance(chance, values):
        return chance * len(values) / 4

    (call,) = calls_of(new_package(monkeypatch, twice_chance))
    found = " ".join(faults(call))
    for kind in ("TypeError", "took it for a number", "gave the chance", "dropped the counts"):
        assert kind in found
    assert fault(Call("root", lambda value: [np.float64(value) * math.inf]), {"value": -1})


def test_annotations_alone_make_a_new_function_safe_and_its_own_bugs_still_show(monkeypatch):
    def miss_chance(chance: Probability) -> float:
        """One less the chance."""
        return 1 - chance if chance != 0.123 else [][0]

    package = new_package(monkeypatch, miss_chance)
    check_exports(package.__name__)
    assert faults(*calls_of(package)) == []
    assert inspect.signature(package.miss_chance) == inspect.signature(miss_chance)
    assert package.miss_chance.__doc__ == "One less the chance."
    with pytest.raises(IndexError):
        package.miss_chance(0.123)


def test_a_checked_function_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(gamecore.binomial_chance)) is gamecore.binomial_chance


def test_a_list_without_an_end_is_refused():
    with pytest.raises(GameError, match="rolls_at must have 0 to 1,000,000 entries"):
        run_for_it.points_per_turn(RACE, count())
