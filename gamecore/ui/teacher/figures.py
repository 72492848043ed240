"""The figures that each lesson's guide and worksheet quote, worked out from the engines."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import count, product

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.chipsy_king.board import SQUARES
from gamecore.chipsy_king.lone_piece import moves_by_face, number_used
from gamecore.classroom import Setup
from gamecore.classroom.settings import LAYOUT_TURNS, LOPSIDED
from gamecore.classroom.trials import short_faces
from gamecore.drawing.markup import Child, Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal, power, say
from gamecore.drawing.typeset import chance, stacked
from gamecore.run_for_it.odds import extend_chance, points_if_rolling
from gamecore.ui.figures.shots import DISTANCES
from gamecore.ui.lessons import lesson_2, lesson_4, lesson_6
from gamecore.ui.lessons.course import load
from gamecore.ui.lessons.lesson_1 import chances as starting
from gamecore.ui.lessons.lesson_3 import chances as runs
from gamecore.ui.lessons.lesson_5 import worth
from gamecore.ui.lessons.lesson_7 import races
from gamecore.ui.lessons.lesson_8.maths import arrivals, shares
from gamecore.ui.teacher.pooling import PUPILS, chance_to_rule_out, expectations

Figures = dict[str, Child]

SIDES = run_for_it.Rules().sides
DISCS = high_noon.Rules().discs
HIT_FACES = 4
"""On paper a die stands in for a shooter, and hits with this many faces."""
DIE_HIT = Fraction(HIT_FACES, SIDES)
RED_WINS = 0.6
"""Of decided games on lesson 8's layout. It has no exact value; a test simulates it."""
PAIRS = PUPILS // 2
RULE = "1\u00a0÷\u00a0√n"


def filled(number: int, template: str) -> Markup:
    return say(template, **figures(number))


@cache
def figures(number: int) -> Figures:
    return expectations(load(number).experiment.setup) | _BY_LESSON[number]()


def second_roll_counts() -> dict[int, int]:
    """Lesson 5: how many rolls of the dice left over end in each score."""
    rolls = SIDES ** (worth.RULES.dice - worth.RUN)
    scores = worth.one_more_roll(worth.RULES, worth.RUN)
    return {points: int(scores[points] * rolls) for points in sorted(scores)}


def _listed(values: Iterable[Child]) -> Markup:
    return Markup(", ".join(map(join, values)))


def _power(number: int, *rival: Fraction) -> str:
    return percent(chance_to_rule_out(load(number).experiment.setup, *rival), 0)


def _margin(tries: int) -> str:
    return percent(1 / math.sqrt(tries), 0)


def _starting() -> Figures:
    start, two_dice = starting.start_chance(), starting.start_chance(2)
    return {
        "target": starting.RULES.target,
        "start": chance(start),
        "no_start": chance(1 - start),
        "two_dice": chance(two_dice),
        "miss": stacked(starting.MISS),
        "two_miss": stacked(1 - two_dice),
        "all_miss": power(starting.MISS, starting.RULES.dice),
        "with_retry": percent(1 - run_for_it.opening_run(run_for_it.Rules()).chance(0)),
        "one_six": percent(starting.start_chance(4)),
        "double_six": percent(1 - (1 - starting.start_chance(1) ** 2) ** 24),
    }


def _moving() -> Figures:
    faces, landing = moves_by_face("d4"), chipsy_king.landing_chances("d4")
    return {
        "turns": lesson_2.TURNS_EACH,
        "chips": len(lesson_2.PLAYED.chips),
        "used": _listed(rolled.steps for rolled in faces),
        "short_faces": _listed(short_faces("d4")),
        "short": stacked(number_used("d4")[1]),
        "long": stacked(number_used("d4")[4]),
        "short_moves": len(faces[0].moves),
        "long_moves": len(faces[3].moves),
        "neighbour": stacked(landing.chance("d5")),
        "corner": stacked(landing.chance("h8")),
    }


def _running() -> Figures:
    six, pair = runs.Table(), runs.Table(2)
    return {
        "target": runs.RULES.target,
        "rival": percent(six.chance(runs.TWO)),
        "power": _power(3, six.chance(runs.TWO)),
        "with_one": percent(six.chance(runs.TWO, runs.ONE)),
        "without_one": percent(six.chance(runs.TWO, runs.NO_ONE)),
        "both": percent(six.chance(runs.ONE & runs.TWO)),
        "three": percent(runs.reach_chance(3)),
        "pair_one": stacked(pair.chance(runs.ONE)),
        "pair_no_one": stacked(pair.chance(runs.NO_ONE)),
        "pair_two": chance(pair.chance(runs.TWO)),
        "pair_with": chance(pair.chance(runs.TWO, runs.ONE)),
        "pair_with_bare": stacked(pair.chance(runs.TWO, runs.ONE)),
        "pair_without": chance(pair.chance(runs.TWO, runs.NO_ONE)),
        "pair_without_bare": stacked(pair.chance(runs.TWO, runs.NO_ONE)),
        "pair_paths": _listed(f"{pair.count([box])}/{SIDES**2}" for box in runs.BOXES),
    }


def _shooting() -> Figures:
    hit, miss = DIE_HIT, 1 - DIE_HIT
    return {
        "discs": DISCS,
        "distance": lesson_4.DISTANCE,
        "far": decimal(lesson_4.PLAYED.distance),
        "far_hit": percent(high_noon.hit_chance(lesson_4.PLAYED.distance), 0),
        "turning": next(cm for cm in DISTANCES if high_noon.hit_chance(cm) < 0.5),
        "wait": decimal(1 / high_noon.hit_chance(lesson_4.DISTANCE)),
        "hit_faces": HIT_FACES,
        "die_hit": chance(hit),
        "hit": stacked(hit),
        "miss": stacked(miss),
        "paths": _listed(stacked(one * two) for one, two in product((hit, miss), repeat=2)),
        "miss_cubed": power(miss, 3),
        "three_misses": chance(miss**3),
        "one_order": stacked(hit**2 * miss),
        "two_hits": chance(math.comb(3, 2) * hit**2 * miss),
    }


def _banking() -> Figures:
    rules, counts = worth.RULES, second_roll_counts()
    last = rules.complete_run - 1
    return {
        "target": rules.target,
        "each": rules.points_per_die,
        "power": _power(5),
        "stake": worth.STAKE,
        "rolling": decimal(worth.IF_ROLLING),
        "tipping": next(
            dice
            for dice in count(rules.dice)
            if worth.expected(worth.one_more_roll(replace(rules, dice=dice), worth.RUN))
            > worth.STAKE
        ),
        "at_two": decimal(run_for_it.turn_points(rules, 2).mean()),
        "at_three": decimal(run_for_it.turn_points(rules, 3).mean()),
        "jackpot": decimal(last * rules.points_per_die / extend_chance(rules, last)),
        "rolls": f"{sum(counts.values()):,}",
        "busts": counts[0],
        "products": "; ".join(f"{points * rolls:,}" for points, rolls in counts.items()),
        "total": f"{int(points_if_rolling(rules, worth.RUN) * sum(counts.values())):,}",
    }


def _duelling() -> Figures:
    usual = high_noon.Rules()
    hits = high_noon.hits_to_eliminate(usual)
    found: Figures = {
        "discs": DISCS,
        "distance": decimal(lesson_6.PLAYED.distance),
        "mean_hits": decimal(hits.mean()),
        "no_fumbles": percent(high_noon.shootout([high_noon.hit_chance(usual.distance)] * 2)[0]),
        "out_in_two": chance(hits.chance(2)),
        "near_faces": HIT_FACES,
    }
    for name, hit in (("near", DIE_HIT), ("far", Fraction(1, SIDES))):
        both_miss = (1 - hit) ** 2
        found |= {
            f"{name}_hit": stacked(hit),
            f"{name}_miss": stacked(1 - hit),
            f"{name}_both": stacked(both_miss),
            f"{name}_wins": chance(hit / (1 - both_miss)),
        }
    return found


def _racing() -> Figures:
    target, full_target = races.RULES.target, run_for_it.Rules().target
    short, full = (float(Setup(7, target=goal).exact() or 0) for goal in (target, full_target))
    return {
        "target": target,
        "full_target": full_target,
        "power": _power(7),
        "full": percent(full, 2),
        "needed": f"{races.races_to_see(short):,}",
        "full_needed": f"{races.races_to_see(full):,}",
        "best": percent(races.best_chance()),
        "careful_turns": math.ceil(target / (races.CAREFUL.run * races.STEP)),
        "bold_turns": math.ceil(target / (races.BOLD.run * races.STEP)),
        "rule": RULE,
        "races": 4 * PAIRS,
        "margin": _margin(4 * PAIRS),
    }


def _designing() -> Figures:
    (six_from_h4,) = moves_by_face("h4")[-1].moves
    found: Figures = {
        "turns": LAYOUT_TURNS // 2,
        "chips": len(LOPSIDED),
        "red": percent(RED_WINS, 0),
        "rule": RULE,
        "games": 2 * PAIRS,
        "margin": _margin(2 * PAIRS),
        "six_from_h4": six_from_h4,
        "step": stacked(chipsy_king.landing_chances("h4").chance(six_from_h4)),
    }
    for square in ("a1", "b4", "d4"):
        numbers = [number for number, share in arrivals(square).items() if share]
        found |= {
            square: percent(shares()[square], 2),
            f"{square}_numbers": f"{numbers[0]}–{numbers[-1]}",
            f"{square}_ways": sum(square in moves_by_face(start)[0].moves for start in SQUARES),
        }
    return found


_BY_LESSON: dict[int, Callable[[], Figures]] = dict(
    enumerate(
        (_starting, _moving, _running, _shooting, _banking, _duelling, _racing, _designing), 1
    )
)
