"""A function is called in one way, whichever call it is given to."""

import sys

import pytest

from gamecore import Exercise, GameError, high_noon, run_for_it, tournament
from gamecore.run_for_it import BankAt, Game, Rules, StrategyBot, strategies
from gamecore.simulation import referee
from gamecore.ui import play
from tests.ui.driving import press, words

RULES = Rules(target=10)
RIVAL = BankAt(2)


def in_a_tournament(bot):
    league = tournament(RULES, {"Mine": bot, "Rival": RIVAL}, games=4, seed=1)
    if league.out:
        raise GameError(league.out["Mine"].replace("The bot", bot.__name__))


def at_the_table(bot):
    table = play(RULES, seats=[bot, "Ada"], rolls=[1, 3, 3, 4, 5, 6], first=0)
    press(table, "Let Robo 1 play")
    if table.notice.value:
        raise GameError(words(table))
    assert table.game.state.scores == (5, 0)


def in_an_exercise(bot):
    exercise = Exercise(RIVAL, judge=lambda answer: (run_for_it.duel(RULES, answer, RIVAL) > 0, ""))
    if (said := repr(exercise.check(bot))) != "✓ Right.":
        raise GameError(said)


CALLS = {
    "play_out": lambda bot: Game(RULES, rolls=[1, 3, 3, 4, 5, 6] * 3, first=0).play_out([bot, bot]),
    "simulate_games": lambda bot: run_for_it.simulate_games(RULES, [bot, RIVAL], 9, seed=1),
    "tournament": in_a_tournament,
    "duel": lambda bot: run_for_it.duel(RULES, bot, RIVAL),
    "best_reply": lambda bot: run_for_it.best_reply(RULES, bot),
    "table": at_the_table,
    "exercise": in_an_exercise,
}
every_call = pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)


@every_call
@pytest.mark.parametrize(
    "bot",
    [
        lambda rules, state: "bank" if state.run else "roll",
        lambda a, b: "bank" if b.run else "roll",
        lambda rules, state, least=1: "bank" if state.run >= least else "roll",
        lambda mine, theirs, run: "bank" if mine + theirs + run else None,
        lambda a, b, c=0: "bank" if a + b + c else None,
        lambda *position: "bank" if sum(position) else None,
        StrategyBot(lambda mine, theirs, state: "bank" if state > 0 else None),
    ],
)
def test_three_inputs_and_none_named_state_get_three_numbers(call, bot):
    call(bot)


def misspelt(rules, state):
    return state.runs


def silent(rules, state):
    pass


def hasty(rules, state):
    return "bank"


def short(state):
    return "roll"


def leaves(rules, state):
    sys.exit()


def asks_amiss(rules, state):
    return run_for_it.extend_chance(rules, 99)


def cheats(rules, state):
    vars(state)["scores"] = (5, 5)
    return "roll"


def loops(rules, state):
    while True: pass  # fmt: skip  # noqa: E701


def divides(mine, theirs, run):
    return 1 / 0


def shouts(mine, theirs, run):
    return "ROLL"


@every_call
@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (misspelt, r"misspelt stopped in the line “return state.runs” with “Attr.* position was"),
        (silent, "silent gave no answer.* position was"),
        (hasty, "hasty made a move that is not allowed. There is no run to bank.* position was"),
        (short, r"must be: def short\(rules, state\):"),
        (leaves, r"leaves stopped in the line “sys.exit\(\)”"),
        (asks_amiss, "asks_amiss stopped in the line .*run must be a whole number"),
        (cheats, "cheats changed the position or the rules"),
        (loops, "loops took too long, so it was stopped in the line “while True"),
        (divides, r"divides\(mine=0, theirs=\d+, run=\d\) stopped in the line “return 1 / 0”"),
        (shouts, r"shouts\(mine=0, theirs=\d+, run=\d\) gave 'ROLL'. It must return one of"),
    ],
)
def test_a_mistake_gets_the_same_message(call, bot, message, monkeypatch):
    if bot is loops:
        monkeypatch.setattr(referee, "SECONDS_PER_MOVE", 0.02)
        monkeypatch.setattr("gamecore.coding.exercise.JUDGE_SECONDS", 0.02)
        monkeypatch.setattr(strategies, "ROW_SECONDS", 0.02)
        monkeypatch.setattr(strategies, "ASKING_SECONDS", 0.02)
    with pytest.raises(GameError, match=message):
        call(bot)


@pytest.mark.parametrize("bot", [cheats, lambda rules, state: cheats(rules, state) + 1])
def test_a_cheat_leaves_the_game_as_it_was(bot):
    game = Game(RULES, first=0)
    with pytest.raises(GameError, match=r"changed the position|TypeError"):
        game.play_out([bot, RIVAL])
    assert game.state.scores == (0, 0)


def test_a_single_game_shows_what_each_move_prints(capsys):
    game = Game(Rules(target=500), seed=1)
    game.play_out([lambda rules, state: print("hi") or RIVAL(rules, state)] * 2)
    assert capsys.readouterr().out.count("hi") == len(game.history) > 110


def test_another_games_bot_is_refused_at_the_table_and_so_is_one_derived_from_it():
    class Mine(high_noon.RandomBot):
        pass

    with pytest.raises(GameError, match=r"high_noon\.AimAt cannot play run_for_it"):
        play(RULES, seats=[high_noon.AimAt(), "Ada"])
    with pytest.raises(GameError, match=r"must be made with high_noon\.Rules"):
        Game(RULES, first=0).play_out([Mine(), RIVAL])
