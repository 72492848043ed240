"""Lesson 2: sample spaces, events, and outcomes that are not equally likely."""

import random

import ipywidgets

from gamecore.chipsy_king import Rules
from gamecore.chipsy_king.board import SQUARES
from gamecore.chipsy_king.lone_piece import moves_by_face, number_used
from gamecore.chipsy_king.rules import SIDES
from gamecore.classroom import Setup
from gamecore.classroom.trials import SHORT_MOVES
from gamecore.drawing import board as board_map
from gamecore.drawing.dice import dice_row
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.prose import prose, share
from gamecore.drawing.typeset import stacked
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html
from gamecore.ui.lessons.lesson_2 import explore, pictures, text
from gamecore.ui.lessons.lesson_2.explore import ONE_FACE, SQUARE
from gamecore.ui.lessons.lesson_2.questions import QUESTIONS, faces_using
from gamecore.ui.lessons.model import (
    ExitQuestion,
    Experiment,
    Exploration,
    Lesson,
    Option,
    Prediction,
)
from gamecore.ui.lessons.pupil_code import PupilFunction

TURNS_EACH = 12
PLAYED = Rules(layout="centre", turn_limit=2 * TURNS_EACH)
SETUP = Setup(2, square=SQUARE)
ROLLS = 60
SHORT_FACES = faces_using(SQUARE, SHORT_MOVES)
SHORT_ROLLS = ROLLS * len(SHORT_FACES) * ONE_FACE


def _truth() -> Markup:
    chance = share(len(SHORT_FACES), SIDES)
    return join(
        prose(text.TRUTH, times=str(SHORT_ROLLS), chance=chance, square=SQUARE),
        pictures.stacks(SQUARE, lit=SHORT_FACES),
    )


def _game(_: Panel) -> list[ipywidgets.Widget]:
    from gamecore.ui import play

    return [Html(prose(text.PLAY, turns=TURNS_EACH)), play(PLAYED, first=0, odds=False)]


def _one_roll(luck: random.Random) -> tuple[bool, Markup]:
    rolled = luck.choice(moves_by_face(SQUARE))
    uses = tag("span", text.USES.format(steps=rolled.steps))
    return rolled.steps in SHORT_MOVES, join(dice_row([rolled.face]), " ", uses)


def _challenge(function: PupilFunction) -> Markup:
    mistakes: dict[str, Markup] = {}
    for square in SQUARES:
        longest = max(number_used(square))
        for rolled in moves_by_face(square):
            given = function.number(roll=rolled.face, longest_move=longest)
            if given != rolled.steps:
                mistakes[square] = prose(
                    text.CHALLENGE_MISTAKE,
                    square=square,
                    longest=longest,
                    face=rolled.face,
                    given=f"{given:g}",
                    steps=rolled.steps,
                )
    words = text.CHALLENGE_PICTURE.format(count=len(mistakes))
    return join(
        prose(text.CHALLENGE, right=len(SQUARES) - len(mistakes), total=len(SQUARES)),
        (next(iter(mistakes.values())), board_map.diagram(words, board_map.frames(mistakes)))
        if mistakes
        else prose(text.CHALLENGE_DONE),
    )


LESSON = Lesson(
    number=2,
    title=text.TITLE,
    notebook="2_is_a_fair_die_fair.ipynb",
    misconception=text.MISCONCEPTION,
    prediction=Prediction(
        join(
            prose(text.PREDICT, square=SQUARE, rolls=ROLLS),
            board_map.diagram(text.PIECE_ON.format(square=SQUARE), board_map.piece(SQUARE)),
        ),
        [
            Option(text.ABOUT.format(times=times), times == SHORT_ROLLS, reply)
            for times, reply in text.REPLIES.items()
        ],
        _truth,
    ),
    game=_game,
    experiment=Experiment(
        SETUP,
        prose(text.POOL, square=SQUARE, tries=SETUP.experiment.usual_tries),
        text.POOL_BUTTONS,
        text.TALLY,
        _one_roll,
    ),
    explorations={
        "events": Exploration(text.EVENTS_TITLE, explore.events),
        "number_used": Exploration(text.USED_TITLE, explore.number_used),
        "landing": Exploration(text.LANDING_TITLE, explore.landing),
    },
    summary=prose(text.SUMMARY),
    questions=QUESTIONS,
    exit=ExitQuestion(
        prose(text.EXIT),
        prose(
            text.GOOD_EXIT,
            short=stacked(number_used(SQUARE)[1]),
            long=stacked(number_used(SQUARE)[3]),
        ),
    ),
    challenge=_challenge,
)
