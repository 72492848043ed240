"""The explorations of lesson 4."""

import math
import random
from collections.abc import Sequence

import ipywidgets

from gamecore.classroom.funnel import chance_band
from gamecore.drawing.charts import chance_bars
from gamecore.drawing.markup import Markup
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal, power, prose
from gamecore.drawing.typeset import over
from gamecore.high_noon import Rules, Shooter, hit_chance
from gamecore.high_noon.flick import BOT_STRENGTH, half_width
from gamecore.high_noon.odds import aim_chance, reach_chance
from gamecore.ui.figures.controls import picture_and_working
from gamecore.ui.figures.shots import assumptions, distance_slider, whole_percent
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, row
from gamecore.ui.lessons.lesson_4 import maths, pictures, text
from gamecore.ui.lessons.lesson_4.working import choose, path

DISTANCE = int(Rules().distance)
ROWS, SHOTS_IN_A_ROW = 8, 30
MEMORY_SHOTS, LONGEST_MEMORY = 2000, 3
MOST_SHOTS = 12


def one_shot(panel: Panel) -> list[ipywidgets.Widget]:
    def draw() -> None:
        cm, hit = distance.value, hit_chance(distance.value)
        picture.set(pictures.fan(cm), pictures.hit_curve(cm))
        working.set(
            prose(
                text.ONE_SHOT_WORKING,
                distance=cm,
                angle=decimal(half_width(cm), 1),
                aim=percent(aim_chance(cm, Shooter())),
                reach=percent(reach_chance(cm, Shooter(), BOT_STRENGTH * cm)),
                hit=percent(hit),
                miss=percent(1 - hit),
            ),
            assumptions(),
        )

    picture, working, both = picture_and_working()
    distance = distance_slider(panel, DISTANCE, draw)
    draw()
    errors = prose(text.ONE_SHOT, aim=Shooter().aim_sd, power=whole_percent(Shooter().power_sd))
    return [Html(errors), distance, both]


def memory_bars(shots: Sequence[bool], hit: float) -> Markup:
    """The share of hits after each streak of misses, in the band that chance allows."""
    after: dict[int, list[bool]] = {}
    for misses, _, result in maths.with_history(shots):
        if misses <= LONGEST_MEMORY:
            after.setdefault(misses, []).append(result)
    groups = [after[misses] for misses in sorted(after)]
    return chance_bars(
        [str(misses) for misses in sorted(after)],
        [hit] * len(groups),
        [sum(group) / len(group) for group in groups],
        [chance_band(hit, len(group)) for group in groups],
        across=text.MISSES_BEFORE_AXIS,
        up=text.SHARE_AXIS,
        height=220,
    )


def streaks(panel: Panel) -> list[ipywidgets.Widget]:
    luck, hit = random.Random(), hit_chance(DISTANCE)
    rows: list[list[bool]] = []

    def shoot() -> None:
        shots = maths.bot_shots(luck, DISTANCE, MEMORY_SHOTS)
        rows[:] = [shots[at * SHOTS_IN_A_ROW :][:SHOTS_IN_A_ROW] for at in range(ROWS)]
        memory.set(memory_bars(shots, hit))
        draw()

    def draw() -> None:
        picture.set(pictures.shot_rows(rows, streak.value))
        working.set(
            prose(
                text.STREAKS_WORKING,
                streak=streak.value,
                product=path(hit, 0, streak.value),
                next=percent((1 - hit) ** streak.value, 2 if streak.value > 5 else 1),
                shots=SHOTS_IN_A_ROW,
                somewhere=percent(maths.streak_chance(streak.value, SHOTS_IN_A_ROW, hit)),
                seen=sum(bool(maths.miss_streaks(shots, streak.value)) for shots in rows),
                rows=ROWS,
            )
        )

    picture, working, both = picture_and_working()
    memory = Html(style="gc-half")
    streak = panel.slider(text.STREAK, 3, 2, 8, draw)
    shoot()
    return [
        Html(prose(text.STREAKS, rows=ROWS, shots=SHOTS_IN_A_ROW, distance=DISTANCE)),
        row(streak, panel.button(text.SHOOT_AGAIN, shoot)),
        both,
        row(memory, Html(prose(text.MEMORY, shots=MEMORY_SHOTS), assumptions(), style="gc-half")),
    ]


def counting(panel: Panel) -> list[ipywidgets.Widget]:
    def draw() -> None:
        with panel.quietly():
            hits.max = shots.value
        n, k, hit = shots.value, hits.value, hit_chance(distance.value)
        picture.set(pictures.binomial_bars(n, k, hit))
        one_path = hit**k * (1 - hit) ** (n - k)
        working.set(
            prose(
                text.COUNTING_WORKING,
                hits=k,
                misses=n - k,
                path=path(hit, k, n - k),
                path_chance=percent(one_path, 2),
                choose=choose(n, k),
                orders=math.comb(n, k),
            ),
            pictures.orders(n, k),
            prose(
                text.COUNTING_TOTAL,
                orders=math.comb(n, k),
                path=path(hit, k, n - k),
                chance=percent(maths.exactly(k, n, hit)),
            ),
            assumptions(),
        )

    picture, working, both = picture_and_working()
    shots = panel.slider(text.SHOTS, 5, 1, MOST_SHOTS, draw)
    hits = panel.slider(text.HITS, 3, 0, 5, draw)
    distance = distance_slider(panel, DISTANCE, draw)
    draw()
    rule = prose(
        text.COUNTING,
        choose=choose("n", "k"),
        hits=power("p", "k"),
        misses=power("(1 − p)", "n − k"),
    )
    return [Html(rule), row(shots, hits, distance), both]


def waiting(panel: Panel) -> list[ipywidgets.Widget]:
    def draw() -> None:
        hit = hit_chance(distance.value)
        picture.set(pictures.waiting_bars(missed.value, hit))
        working.set(
            prose(
                text.WAITING_WORKING if missed.value else text.WAITING_AT_THE_START,
                shot=missed.value + 1,
                path=path(hit, 1, missed.value, misses_first=True),
                from_start=percent(maths.first_hit_on(missed.value + 1, hit)),
                hit=percent(hit),
                one_over_p=over(1, decimal(hit, 3)),
                mean=decimal(1 / hit, 1),
            ),
            assumptions(),
        )

    picture, working, both = picture_and_working()
    missed = panel.slider(text.MISSED, 0, 0, 6, draw)
    distance = distance_slider(panel, DISTANCE, draw)
    draw()
    return [Html(prose(text.WAITING)), row(missed, distance), both, Html(prose(text.REAL_FLICKS))]
