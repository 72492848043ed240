"""The notebooks that teach Python: their exercises, their figures and their form."""

import ast
import linecache
import re
from fractions import Fraction
from functools import cache
from itertools import count, product
from pathlib import Path

import nbformat
import pytest

import gamecore
from gamecore import Distribution, binomial_chance, chipsy_king, run_for_it
from gamecore.hosts.course.working_folder import copy_notebooks

FOLDER = Path(__file__).parents[2] / "notebooks"
PATHS = {int(path.name[0]): path for path in sorted(FOLDER.glob("python/*.ipynb"))}
every_notebook = pytest.mark.parametrize("number", PATHS)
_files = count()

WRONG = {
    (1, 1): [("lambda faces: faces[0] == 1", "should give True")],
    (1, 2): [
        ({"roll(...)": "roll(4)", "if ...": "if run + 1 not in faces", "...": "5 * run"}, "again"),
        ({"roll(...)": "roll(4 - run)", "if ...": "if 1 not in faces", "...": "5 * run"}, "about"),
        ({"roll(...)": "roll(4 - run)", "if ...": "if False", "...": "run"}, "cannot happen"),
        ({"roll(...)": "roll(dice)", "...": "0"}, "NameError"),
    ],
    (1, 3): [
        ("6 * Fraction(1, 6)", "has no 1"),
        ("Fraction(5, 6) ** 6", "no 1 at all"),
        ("1 - Fraction(5, 6) ** 4", "four dice"),
        ("Fraction(6**6 - 5**6, 6**4)", "both lines"),
    ],
    (1, 4): [
        ("5**6", "all the rolls without"),
        ("sum(max(map(r.count, r)) >= 3 for r in all_rolls(6))", "with a 1 too"),
        ("sum(max(map(r.count, r)) == 3 for r in all_rolls(6) if 1 not in r)", "count as well"),
    ],
    (1, 5): [("lambda dice: 2", "should give 1")],
    (2, 1): [
        ("(die + die + die).at_least(11)", "11 or more"),
        ("(die + die + die).at_most(9)", "I wash up"),
        ("two_dice.at_least(10)", "two dice"),
    ],
    (2, 2): [("-216 * gain.mean()", "how much to add")],
    (2, 3): [("loaded", "4/7"), ("die", "ordinary"), ("{0: 1, 7: 1}", "1 to 6"), ("3", "list")],
    (2, 4): [("beats(red, green)", "one roll each"), ("beats(green + green, red + red)", "cousin")],
    (2, 5): [
        ("bet", "add up to -17"),
        ("lambda faces: 0", "three different"),
        ("lambda faces: None", "no answer"),
        ("lambda faces: faces[3]", "IndexError"),
    ],
    (3, 1): [
        ("steady", "50.00%"),
        ("run_for_it.BankAt(3)", "bolder"),
        ("lambda rules, state: 'bank'", "no run to bank"),
        ("lambda rules, state: state.runs", "AttributeError"),
    ],
    (3, 2): [
        ({"target=...": "target=1", "...": "1.5 * rules.distance"}, "aims at itself"),
        ({"target=...": "target=1 - state.seat", "...": "60"}, "The best wins"),
        ({"target=...": "target=1 - state.seat", "...": "rules.distance"}, "The best wins"),
        ({"target=...": "target=1 - state.seat", "...": "200"}, "The best wins"),
    ],
    (3, 3): [
        ({"...": "True"}, "of 200 games"),
        ("chipsy_king.RandomBot()", "of 200 games"),
        ("lambda rules, state: 'd4'", "not allowed"),
    ],
    (3, 4): [("1 / 25", "wins both"), ("0.5", "two bots")],
    (4, 1): [("1 / 6", "chance of the 4"), ("5 / 6", "whole run"), ("15 + 5 / 6", "lose the 15")],
    (4, 2): [({"return ...": "return 1", "...": "after"}, "should give 1/6")],
    (4, 3): [("1 - (5 / 6) ** 4", "That is p"), ("1 - start(15, 15, 60)", "other player")],
    (4, 4): [("lambda mine, theirs, run: run == 1 and mine < 15", "should give")],
    (4, 5): [({"...": "can_win(stones - 1)"}, "should give")],
}
"""Plausible wrong answers, and part of what each is told. A dict fills the gaps of the stub."""

ALSO_RIGHT = {
    (1, 2): {"roll(...)": "roll(4 - run)", "if ...": "if run + 1 not in faces", "...": "5 * run"},
    (1, 3): "1 - (5 / 6) ** 6",
    (1, 5): "lambda dice: run_for_it.best_threshold(run_for_it.Rules(dice=dice, retries=0))",
    (2, 3): "red",
    (2, 5): "lambda faces: sum(faces) - 10.5",
    (3, 1): "run_for_it.BestBot()",
    (3, 2): {"target=...": "target=1 - state.seat", "...": "rules.distance * 1.4"},
    (3, 3): "chipsy_king.GreedyBot()",
    (4, 2): {"return ...": "return 1", "...": "completes(after)"},
    (4, 3): "start(15, 15, 60)",
    (4, 5): {"...": "can_win(stones - take)"},
}


@cache
def cells(number):
    return {cell.id: cell for cell in nbformat.read(PATHS[number], as_version=4).cells}


def code(number):
    return {name: cell for name, cell in cells(number).items() if cell.cell_type == "code"}


def says(number, *phrases):
    prose = "\n".join(c.source for c in cells(number).values() if c.cell_type == "markdown")
    return all(phrase in prose for phrase in phrases)


def run(source, names):
    """As a kernel does: the source can be looked up, and the last line gives the result."""
    file = f"<cell {next(_files)}>"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    tree = ast.parse(source)
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(tree, file, "exec"), names)
    return eval(compile(ast.fix_missing_locations(ast.Expression(last)), file, "eval"), names)


@cache
def after_run_all(number):
    names = {"__name__": "__main__"}
    for name, cell in code(number).items():
        if name != "play":
            run(cell.source, names)
    return names


def verdict(number, exercise, answer):
    source = f"exercise_{exercise}.check({answer})"
    if isinstance(answer, dict):
        source = cells(number)[f"try-{exercise}"].source
        for gap, filling in answer.items():
            source = source.replace(gap, filling)
    return repr(run(source, dict(after_run_all(number))))


def test_every_exercise_is_tried_here():
    found = {(n, int(name[6:])) for n in PATHS for name in cells(n) if name.startswith("check-")}
    assert found == set(WRONG)


@pytest.mark.parametrize(("number", "exercise"), WRONG)
def test_an_exercise_tells_right_from_wrong_and_from_not_tried(number, exercise):
    assert verdict(number, exercise, {}).startswith("Your turn.")
    assert verdict(number, exercise, f"solution_{exercise}").startswith("✓")
    if (number, exercise) in ALSO_RIGHT:
        assert verdict(number, exercise, ALSO_RIGHT[number, exercise]).startswith("✓")
    for answer, told in WRONG[number, exercise]:
        said = verdict(number, exercise, answer)
        assert said.startswith("✗") and told in said, (answer, said)


@every_notebook
def test_cells_are_short_and_only_the_checks_are_folded(number):
    order = list(cells(number))
    for name, cell in code(number).items():
        folded = cell.metadata.get("jupyter", {}).get("source_hidden", False)
        assert folded == name.startswith("check-")
        if folded:
            assert cell.source.startswith(f"# Exercise {name[6:]}:")
            assert order[order.index(name) + 1] == f"try-{name[6:]}"
        else:
            assert len(list(filter(None, cell.source.splitlines()))) <= 12


@every_notebook
def test_no_other_cell_needs_an_answer_or_a_solution(number):
    trees = {name: ast.parse(cell.source) for name, cell in code(number).items()}
    answers = {tree.body[-1].value.args[0].id for name, tree in trees.items() if "try-" in name}
    for name, tree in trees.items():
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        assert "try-" in name or not used & answers
        assert "check-" in name or not any(each.startswith("solution_") for each in used)


@every_notebook
def test_it_uses_only_public_names(number):
    source = "\n".join(cell.source for cell in code(number).values())
    assert set(re.findall(r"from (gamecore\S*)", source)) <= {"gamecore", "gamecore.ui"}
    for game, name in re.findall(r"\b(run_for_it|high_noon|chipsy_king)\.(\w+)", source):
        assert name in getattr(gamecore, game).__all__


def test_pupils_get_them(tmp_path):
    added = copy_notebooks(FOLDER, tmp_path / "class", for_pupils=True).added
    assert {f"python/{path.name}" for path in PATHS.values()} <= set(added)


def test_the_figures_of_roll_loop_count():
    names = after_run_all(1)
    gap = names["counted"].mean() - Distribution(names["cam_all"]).mean()
    assert names["counted"] == names["exact"]
    assert says(1, f"Bea is ahead, by about one point in {5 * round(1 / gap / 5)} turns")
    assert names["grow"](0, [2, 1, 4, 2]) == 2 and says(1, "2-1-4-2 makes a run of two")
    rules = run_for_it.Rules()
    retry = run_for_it.next_states(rules, run_for_it.State(scores=(0, 0)), "roll")
    assert retry.chance(lambda then: then.retries_used) * 6**6 == names["solution_4"]


def test_the_figures_of_invent_a_house_rule():
    names = after_run_all(2)
    beats, die, red, blue, green = (names[n] for n in ("beats", "die", "red", "blue", "green"))
    assert says(2, f"lose about {round(-100 * names['gain'].mean())} points in every 100")
    assert names["gain"].map(lambda won: names["solution_2"] if won == 3 else won).mean() == 0
    assert {each.mean() for each in (red, blue, green)} == {die.mean()}
    assert min(beats(red, blue), beats(blue, green), beats(green, red), names["solution_4"]) > 0.5
    for weights in product((1, 2), repeat=6):
        loaded = Distribution(dict(enumerate(weights, 1)))
        assert (beats(loaded, die) == Fraction(1, 2)) == (loaded.mean() == Fraction(7, 2))
    assert abs(names["best_play"].win_chance(0, 5) - 0.5) < 0.001
    assert says(2, "just 5 points makes the race very nearly fair")


def test_the_figures_of_write_a_bot():
    names = after_run_all(3)
    race, steady, field = names["race"], names["steady"], names["field"]
    most = run_for_it.toss_duel(race, run_for_it.best_reply(race, steady), steady)
    assert says(3, f"no bot at all can manage more than {most:.1%}")
    assert names["left"].chance("4 left") > 0.5 and says(3, "Most often we miss")
    assert (len(names["bots"]) - 1) * 25 == (len(field) - 1) * 25 == 100
    skills = sorted(
        sum(run_for_it.toss_duel(race, bot, rival) for rival in field.values() if rival != bot) / 4
        for bot in field.values()
    )
    assert skills[-1] - skills[-3] < 0.04 and says(3, "best three differ by only a few points")
    within_five = sum(binomial_chance(wins, 100, 0.5) for wins in range(46, 55))
    assert within_five < 2 / 3 and says(3, "often moves a share by 5 points or more")


def test_luck_neither_fails_a_chip_hunter_nor_passes_a_blind_bot():
    names = after_run_all(3)

    def passes(bot):
        bots = [bot, chipsy_king.RandomBot()]
        share = chipsy_king.simulate_games(names["hunt"], bots, 600, seed=2).win_rate(0).value
        return sum(binomial_chance(wins, 200, share) for wins in range(140, 201))

    assert passes(names["solution_3"]) > 0.9999
    assert passes(chipsy_king.RandomBot()) < 0.0001


def test_the_figures_of_solve_a_game():
    names = after_run_all(4)
    worth, banks_at, rules = names["worth"], names["banks_at"], names["rules"]
    assert 5 < worth(1) == run_for_it.points_if_rolling(rules, 1) < 5.1
    assert (worth(2), worth(3)) == (10, 15)
    assert names["solution_1"] == run_for_it.points_if_rolling(rules, 3)
    assert names["solution_2"](0) == run_for_it.turn_points(rules, 4).chance(20)
    assert max(names["gaps"]) < 1e-6
    assert (banks_at(5, 15), banks_at(0, 15)) == (3, 2)
    assert says(4, "At 5 against 15 you roll on with a run of two. At 0 against 15")
    assert [n for n in range(31) if not names["solution_5"](n)] == [
        n for n in range(31) if n % 7 in (0, 2)
    ]
