"""The games' own notebooks: their figures are right, follow the table, and are held by nbval."""

import re
import subprocess
import sys
from dataclasses import replace
from itertools import product

import nbformat
import pytest

from gamecore import GameError, chipsy_king, high_noon, run_for_it
from gamecore.ui import play, what_if
from gamecore.ui.games import around_the_table
from tests.agreement import assert_frequency
from tests.notebooks.test_notebooks import FOLDER, cells
from tests.ui.conftest import school  # noqa: F401
from tests.ui.driving import control, words

GAMES = {game.__name__.split(".")[1]: game for game in (run_for_it, high_noon, chipsy_king)}
STEADY, SHAKY = high_noon.Shooter(0, 0, 0), high_noon.Shooter(20, 0.5, 1)
ODD_RULES = [
    run_for_it.Rules(),
    run_for_it.Rules(dice=1, sides=12, points_per_die=1, target=500, retries=0),
    run_for_it.Rules(dice=12, sides=2, players=8, target=1, retries=None),
    run_for_it.Rules(dice=9, sides=8, retries=3),
    high_noon.Rules(),
    high_noon.Rules(distance=10, discs=0, shooters=[STEADY] * 2),
    high_noon.Rules(distance=150, players=4, discs=20, shooters=[SHAKY] * 4),
    high_noon.Rules(distance=40.4, discs=1, out_at_zero=True, sides=2),
    chipsy_king.Rules(),
    chipsy_king.Rules(layout=["g3"], players=4, turn_limit=1),
    chipsy_king.PRESETS["blockade"],
]


def source(name, cell_id):
    return next(c.source for c in cells(FOLDER / f"play/{name}.ipynb", "code") if c.id == cell_id)


def workings(rules):
    """Each question's working for these rules, by the name of its function."""
    name, names, found = type(rules).__module__.split(".")[1], {"table": None}, {}

    def collect(question):
        figure, found[question.__name__] = question(rules)
        assert "<svg" in figure
        assert not re.search("nan|inf", figure)

    exec(source(name, "imports") + "\n" + source(name, "tools"), names)
    names["what_if"] = lambda table: collect
    for cell in cells(FOLDER / f"play/{name}.ipynb", "code"):
        if cell.id.endswith("-figure"):
            exec(cell.source, names)
    return found


def formula(working):
    """What its sum comes to, and the result that is written after it."""
    left, right = re.split(" [≈=] ", re.search("^> (.*)", working, re.M)[1].replace(",", ""))
    for ours, pythons in (("×", "*"), ("÷", "/"), ("−", "-"), ("^", "**")):
        left = left.replace(ours, pythons)
    written = float(right.strip("*%<>").replace("−", "-"))
    return eval(left) * (100 if "%" in right else 1), written


@pytest.mark.parametrize("name", GAMES)
def test_it_has_a_picture_rules_one_open_cell_and_saved_figures(name):
    path = FOLDER / f"play/{name}.ipynb"
    text = "\n".join(cell.source for cell in cells(path, "markdown"))
    assert re.search(f"(?s){name}.svg.*## The rules.*## What changes if…", text)
    code = cells(path, "code")
    assert [c.id for c in code if not c.metadata.get("jupyter")] == ["parameters"]
    pictured = [c.id for c in code if any("image/svg+xml" in o.data for o in c.outputs)]
    assert (len(pictured), text.count("### …")) == (6, 4)  # With the whole game and the lab.


@pytest.mark.parametrize("name", GAMES)
def test_its_cell_names_the_table_that_earlier_releases_kept(school, name):  # noqa: F811
    exec(source(name, "imports") + "\n" + source(name, "parameters"), names := {})
    ours, theirs = (school.tab().open(play, r) for r in (names["rules"], GAMES[name].Rules()))
    assert ours._autosave.piece == theirs._autosave.piece


@pytest.mark.parametrize("rules", ODD_RULES)
def test_each_working_comes_to_its_result_whatever_the_rules(rules):
    found = workings(rules)
    assert len(found) == 4
    for working in (each for each in found.values() if "best strength is 0" not in each):
        worked, written = formula(working)
        assert worked == pytest.approx(written, abs=0.11, rel=0.003), working


def test_run_for_its_figures_are_those_of_counting_every_roll():
    found, rolls = workings(run_for_it.Rules(dice=5)), [*product(range(1, 7), repeat=5)]
    with_a_one = sum(1 in roll for roll in rolls) / len(rolls)
    without_a_four = sum(4 not in roll[:2] for roll in rolls) / len(rolls)
    assert formula(found["more_dice"])[0] == pytest.approx(100 * with_a_one)
    assert formula(found["longer_run"])[0] == pytest.approx(100 * without_a_four)


def test_high_noons_figures_are_those_of_played_shots_and_duels():
    rules = high_noon.Rules(distance=60)
    found, games = workings(rules), 20_000
    hits = sum(high_noon.Game(rules, seed=n, first=0).flick(1).hit == 1 for n in range(3_000))
    assert_frequency(hits, 3_000, formula(found["further"])[0] / 100)
    duels = high_noon.simulate_games(rules, [high_noon.AimAt()] * 2, games, seed=1, first=0)
    assert_frequency(duels.wins[0], games, formula(found["first"])[0] / 100)


@pytest.mark.parametrize("rules", chipsy_king.PRESETS.values())
def test_chipsy_kings_last_chip_is_the_engines_chance_over_all_its_places(rules):
    start = chipsy_king.Game(rules, first=0).state
    each = (chipsy_king.chip_chance(rules, replace(start, chips={chip})) for chip in rules.chips)
    assert formula(workings(rules)["few_left"])[0] == pytest.approx(
        100 * sum(each) / len(rules.chips)
    )


def test_a_figure_follows_the_table_and_a_slip_in_it_is_explained(school, monkeypatch):  # noqa: F811
    shown = []
    monkeypatch.setattr(around_the_table, "display", shown.append)
    table = school.tab().open(play, run_for_it.Rules())
    what_if(table)(lambda rules: ("", f"One in {12 // (rules.dice - 1)}."))
    control(table, "Number of dice").value = 4
    shown[0].guard(tuple)()  # Without an event loop, this lets its time pass.
    assert words(shown[0]) == "One in 4."
    control(table, "Number of dice").value = 1
    shown[0].guard(tuple)()
    assert "ZeroDivisionError" in words(shown[0])
    with pytest.raises(GameError, match="a figure and a text"):
        what_if(table)(lambda rules: 7)


@pytest.mark.parametrize(
    ("name", "module", "planted"),
    [
        ("run_for_it", "rules", "EQUAL_DICE_FOR_RETRY = 4"),
        ("run_for_it", "solution", "Solution.chances = lambda *_: (0.5, 0.5)"),
        (
            "high_noon",
            "rules",
            "after_loss = lambda _, had, lost: had - lost if had > lost else None",
        ),
        ("high_noon", "odds", "reach_chance = lambda *_: 1.0"),
        ("chipsy_king", "rules", "KNIGHT_FACE = 2"),
        ("chipsy_king", "look_ahead", "SIXTHS_LOOTED = [0] * 99"),
    ],
    ids=["retry", "win chance", "last disc", "hit chance", "knight", "mean loot"],
)
def test_under_nbval_the_seeded_game_fails_on_a_wrong_rule_or_chance(
    tmp_path, name, module, planted
):
    notebook = nbformat.read(FOLDER / f"play/{name}.ipynb", as_version=4)
    kept = ("imports", "parameters", "tools", "whole-game-played")
    notebook.cells = [cell for cell in notebook.cells if cell.id in kept]
    notebook.cells[0].source += f"\nimport sys\nsys.modules['gamecore.{name}.{module}'].{planted}"
    nbformat.write(notebook, tmp_path / "planted.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "."]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert "1 failed, 3 passed" in run.stdout
    assert "Cell outputs differ" in run.stdout
