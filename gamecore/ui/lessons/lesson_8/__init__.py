"""Lesson 8: Markov chains, and simulation as an experiment."""

import ipywidgets

from gamecore.chipsy_king import Rules
from gamecore.chipsy_king.board import CORNERS, SQUARES, coordinates
from gamecore.classroom import Setup
from gamecore.classroom.settings import LAYOUT_TURNS, LOPSIDED
from gamecore.drawing import board as board_map
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import prose
from gamecore.drawing.typeset import one_over_root
from gamecore.errors import GameError
from gamecore.estimate import proportion
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html
from gamecore.ui.lessons.lesson_8 import editor, explore, fairness, maths, text
from gamecore.ui.lessons.lesson_8.questions import QUESTIONS
from gamecore.ui.lessons.model import (
    ExitQuestion,
    Experiment,
    Exploration,
    Lesson,
    Option,
    Prediction,
)
from gamecore.ui.lessons.pupil_code import PupilFunction

PLAYED = Rules(layout=LOPSIDED, turn_limit=LAYOUT_TURNS)
SETUP = Setup(8)
BUSIEST = max(text.OPTIONS, key=maths.shares().__getitem__)
FIVE_ALL = proportion(5, 10)
CHALLENGE_GAMES = 5000


def _truth() -> Markup:
    share, centre = (percent(maths.shares()[square], 2) for square in (BUSIEST, "d4"))
    return join(
        prose(text.TRUTH, square=BUSIEST, share=share, centre=centre),
        board_map.diagram(*explore.long_run_map(), board_map.frames(text.OPTIONS)),
    )


def _game(_: Panel) -> list[ipywidgets.Widget]:
    from gamecore.ui import play

    return [Html(prose(text.PLAY, turns=editor.TURNS_EACH)), play(PLAYED, odds=False)]


def _challenge(rule: PupilFunction) -> Markup:
    chips = []
    for square in (square for square in SQUARES if square not in CORNERS):
        file, rank = coordinates(square)
        if rule.one_of(("chip", "empty"), column=file + 1, row=rank + 1) == "chip":
            chips.append(square)
    if not chips:
        raise GameError(text.CHALLENGE_EMPTY)
    trial = fairness.simulate(chips, CHALLENGE_GAMES)
    pieces = [board_map.piece(home, seat) for seat, home in enumerate(PLAYED.homes)]
    words = text.CHALLENGE_PICTURE.format(squares=", ".join(chips))
    return join(
        tag("div", editor.facts(chips), fairness.report(trial)),
        board_map.diagram(words, board_map.chips(chips), pieces),
    )


LESSON = Lesson(
    number=8,
    title=text.TITLE,
    notebook="8_where_should_the_chips_go.ipynb",
    misconception=text.MISCONCEPTION,
    prediction=Prediction(
        join(
            prose(text.PREDICT),
            board_map.diagram(
                text.PREDICT_PICTURE.format(squares=", ".join(text.OPTIONS)),
                board_map.frames(text.OPTIONS),
            ),
        ),
        [
            *(Option(name, at == BUSIEST, reply) for at, (name, reply) in text.OPTIONS.items()),
            Option(text.ALL_EQUAL, reply=text.ALL_EQUAL_REPLY),
        ],
        _truth,
    ),
    game=_game,
    experiment=Experiment(
        SETUP, prose(text.POOL, tries=SETUP.experiment.usual_tries), text.POOL_BUTTONS, text.TALLY
    ),
    explorations={
        "chain": Exploration(text.CHAIN_TITLE, explore.chain),
        "long_run": Exploration(text.LONG_RUN_TITLE, explore.long_run),
        "editor": Exploration(text.EDITOR_TITLE, editor.build),
    },
    summary=prose(text.SUMMARY, formula=one_over_root("n")),
    questions=QUESTIONS,
    exit=ExitQuestion(
        prose(text.EXIT),
        prose(text.GOOD_EXIT, low=percent(FIVE_ALL.low, 0), high=percent(FIVE_ALL.high, 0)),
    ),
    challenge=_challenge,
)
