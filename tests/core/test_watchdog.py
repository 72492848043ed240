import sys
import textwrap

import pytest

from gamecore import GameError, chipsy_king, high_noon, run_for_it
from gamecore.core.pupil_code import PupilFunction
from gamecore.core.watchdog import StoppedError, Watchdog
from gamecore.run_for_it import BankAt, Rules, StrategyBot, best_reply, duel, strategies
from gamecore.simulation import referee
from gamecore.ui import play
from tests.ui.driving import press, words

LOOPS = {
    "one line": "while True: pass",
    "two lines": "while True:\n    pass",
    "bare except": "while True:\n    try:\n        x = 1\n    except:\n        pass",
    "loop in a try": "while True:\n    try:\n        while True: pass\n    except: pass",
    "kept errors": (
        "errors = []\nwhile True:\n    try:\n        helper()\n"
        "    except BaseException as error:\n        errors.append(error)"
    ),
    "finally": "while True:\n    try:\n        helper()\n    finally:\n        continue",
    "suppressed": (
        "from contextlib import suppress\nwhile True:\n"
        "    with suppress(BaseException):\n        helper()"
    ),
    "swallowed": "try:\n    while True: pass\nexcept: pass\nwhile True: pass",
    "another cell": "helper()",
    "comprehension": "sum(1 for _ in iter(int, 1))",
    "recursion": "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(200)",
    "in a library": "import random\nwhile random.randint(1, 6) != 7: pass",
    "printing": "while True: print('again')",
}


def written(body):
    """A function whose helper is in another cell."""
    names = {"__name__": "__main__"}
    exec(compile("def helper():\n    while 1: pass", "<cell 1>", "exec"), names)
    exec(compile(f"def mine(*_):\n{textwrap.indent(body, '    ')}", "<cell 2>", "exec"), names)
    return names["mine"]


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(referee, "SECONDS_PER_MOVE", 0.05)
    tracer, out = sys.gettrace(), sys.stdout
    yield monkeypatch
    assert (sys.gettrace(), sys.stdout) == (tracer, out)


@pytest.mark.parametrize("loop", LOOPS.values(), ids=LOOPS)
@pytest.mark.parametrize(
    "call",
    [
        lambda mine: PupilFunction(mine, seconds=0.05)(),
        lambda mine: duel(Rules(), mine, BankAt(2)),
        lambda mine: best_reply(Rules(), mine),
        lambda mine: run_for_it.Game(Rules(), seed=1).play_out([StrategyBot(mine)] * 2),
        lambda mine: high_noon.Game(high_noon.Rules(), seed=1).play_out([mine] * 2),
        lambda mine: chipsy_king.Game(chipsy_king.Rules(), seed=1).play_out([mine] * 2),
    ],
    ids=["ask", "duel", "best_reply", "run_for_it", "high_noon", "chipsy_king"],
)
def test_every_loop_is_stopped_with_advice(call, loop, impatient):
    impatient.setattr(strategies, "ROW_SECONDS", 0.05)
    impatient.setattr(strategies, "ASKING_SECONDS", 0.05)
    with pytest.raises(GameError, match=r"took too long.*never ends"):
        call(written(loop))
    assert sys.exc_info() == (None, None, None)


def test_the_advice_quotes_the_line():
    with pytest.raises(StoppedError, match=r"It took .* in the line “while True"):
        Watchdog(0.01).run(spin, lambda: "It")


def spin():
    while True: pass  # fmt: skip  # noqa: E701


def test_code_that_ends_keeps_its_result_its_errors_and_its_first_lines(capsys):
    dog = Watchdog(60)
    for _ in range(2):
        assert dog.run(written("for n in range(9_999): print('line', n)\nreturn n"), str) == 9_998
    lines = capsys.readouterr().out.splitlines()
    assert lines[:50] == [f"line {n}" for n in range(50)]
    assert len(lines) == 52
    assert "print inside a loop" in lines[-1]
    with pytest.raises(ZeroDivisionError):
        dog.run(written("1 / 0"), str)


def test_a_duel_is_the_same_under_watch_and_prints_little(capsys):
    def chatty(mine, theirs, run):
        print(mine, theirs, run)
        return "bank" if run >= 2 or mine + 5 * run >= 100 else "roll"

    assert duel(Rules(), chatty, BankAt(3)) == pytest.approx(duel(Rules(), BankAt(2), BankAt(3)))
    assert len(capsys.readouterr().out.splitlines()) == 52


@pytest.mark.parametrize("loop", ["one line", "bare except"])
def test_a_looping_bot_at_the_table_is_named_and_the_game_stays(loop):
    table = play(high_noon.Rules(), seats=[written(LOOPS[loop]), "Ada"], first=0)
    press(table, "Let Robo 1 play")
    assert "mine took too long" in words(table)
    assert table.game.history == ()
