"""Lesson 7, Most points or most wins? Strategy, sample size and intervals."""

import math

import ipywidgets

from gamecore.classroom import Setup
from gamecore.drawing.charts import ORANGE
from gamecore.drawing.markup import Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal, prose
from gamecore.drawing.typeset import meter, one_over_root
from gamecore.run_for_it import turn_points
from gamecore.ui import play
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html
from gamecore.ui.lessons.lesson_7 import explore, pictures, strategies, text
from gamecore.ui.lessons.lesson_7.questions import QUESTIONS
from gamecore.ui.lessons.lesson_7.races import (
    BOLD,
    CAREFUL,
    RULES,
    STEP,
    against_careful,
    as_strategy,
    best_chance,
)
from gamecore.ui.lessons.model import (
    ExitQuestion,
    Experiment,
    Exploration,
    Lesson,
    Option,
    Prediction,
)
from gamecore.ui.lessons.pupil_code import PupilFunction

SETUP = Setup(7)
BOLD_WINS = against_careful(BOLD)
ADVERT_WINS, ADVERT_RACES = 12, 20


def truth() -> Markup:
    return join(
        prose(text.TRUTH, target=RULES.target),
        meter(text.BOLD, BOLD_WINS, ORANGE),
        meter(text.CAREFUL, 1 - BOLD_WINS),
    )


def game(_: Panel) -> list[ipywidgets.Widget]:
    table = play(RULES, seats=[text.PUPIL, CAREFUL], odds=False)
    return [Html(prose(text.PLAY, target=RULES.target)), table]


def challenge(strategy: PupilFunction) -> Markup:
    rolling = [
        (mine, theirs, run)
        for mine, theirs in pictures.positions(RULES.target)
        for run in range(1, RULES.complete_run)
        if strategy.one_of(("roll", "bank"), mine=mine, theirs=theirs, run=run) == "roll"
    ]
    chance = against_careful(as_strategy(lambda *position: position in rolling))
    remarks = [
        prose(text.CHALLENGE_FORGETS, mine=mine, run=run)
        for mine, _, run in rolling
        if mine + run * STEP >= RULES.target
    ]
    if chance > best_chance() - strategies.NOISE:
        remarks = [prose(text.CHALLENGE_BEST)]
    heading = prose(text.CHALLENGE, target=RULES.target)
    return join(heading, strategies.league_table(chance), remarks[:1])


LESSON = Lesson(
    number=7,
    title=text.TITLE,
    notebook="7_most_points_or_most_wins.ipynb",
    misconception=text.MISCONCEPTION,
    prediction=Prediction(
        prose(
            text.PREDICTION,
            target=RULES.target,
            careful=decimal(turn_points(RULES, CAREFUL.run).mean()),
            bold=decimal(turn_points(RULES, BOLD.run).mean()),
        ),
        [
            Option(text.GUESS_CAREFUL_CLEARLY, BOLD_WINS <= 0.4, text.REPLY_CAREFUL_CLEARLY),
            Option(text.GUESS_CAREFUL, 0.4 < BOLD_WINS < 0.5, text.REPLY_CAREFUL),
            Option(text.GUESS_LEVEL, BOLD_WINS == 0.5, text.REPLY_LEVEL),
            Option(text.GUESS_BOLD, 0.5 < BOLD_WINS < 0.6, text.REPLY_BOLD),
        ],
        truth,
    ),
    game=game,
    experiment=Experiment(
        SETUP,
        prose(text.POOL, tries=SETUP.experiment.usual_tries),
        {10: text.RACE_TEN, 50: text.RACE_MANY},
        text.TALLY,
    ),
    explorations={
        "why": Exploration(text.WHY_TITLE, explore.why),
        "samples": Exploration(text.SAMPLES_TITLE, explore.samples),
        "map": Exploration(text.MAP_TITLE, strategies.best_map),
        "bot": Exploration(text.BOT_TITLE, strategies.build_a_bot),
    },
    summary=prose(text.SUMMARY, rule=one_over_root("n")),
    questions=QUESTIONS,
    exit=ExitQuestion(
        prose(text.EXIT, wins=ADVERT_WINS, races=ADVERT_RACES),
        prose(
            text.EXIT_ANSWER,
            races=ADVERT_RACES,
            margin=percent(1 / math.sqrt(ADVERT_RACES), 0),
            share=percent(ADVERT_WINS / ADVERT_RACES, 0),
        ),
    ),
    challenge=challenge,
)
