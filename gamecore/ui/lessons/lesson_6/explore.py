"""The explorations of lesson 6."""

from fractions import Fraction
from itertools import product

import ipywidgets

from gamecore.drawing.charts import BLUE, ORANGE, PURPLE
from gamecore.drawing.markup import Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal, power, prose
from gamecore.drawing.typeset import meter, note, over
from gamecore.high_noon import Rules, Shooter, hit_chance, hits_to_eliminate, win_chances
from gamecore.ui.figures.controls import picture_and_working
from gamecore.ui.figures.shots import DISTANCES, assumptions, distance_slider
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, column, row, set_visible
from gamecore.ui.lessons.lesson_6 import maths, pictures, text
from gamecore.ui.lessons.working import over_sum

USUAL = Rules()
MOST_HITS, MOST_DISCS = 6, 20
AIM_ERRORS = (1, 5)
ANN_HITS = range(30, 101, 10)
ANN, BEN, CAL = 50, 70, 90


def sign(chance: Fraction) -> str:
    """What goes before a percentage with one decimal."""
    return "=" if 1000 % chance.denominator == 0 else "≈"


def sums(panel: Panel) -> list[ipywidgets.Widget]:
    def draw() -> None:
        ways, total = maths.ways_above(discs.value, hits.value), maths.SIDES**hits.value
        if discs.value not in means:
            means[discs.value] = hits_to_eliminate(Rules(discs=discs.value)).mean()
        picture.set(pictures.sum_bars(hits.value, discs.value))
        working.set(
            prose(
                text.SUM_WORKING,
                all_ways=power(maths.SIDES, hits.value),
                total=total,
                ways=ways,
                discs=discs.value,
                hits=hits.value,
                fraction=over(f"{ways:,}", f"{total:,}"),
                sign=sign(Fraction(ways, total)),
                chance=percent(Fraction(ways, total)),
                mean=decimal(means[discs.value]),
            )
        )

    means: dict[int, Fraction] = {}
    picture, working, both = picture_and_working()
    hits = panel.slider(text.HITS, 3, 1, MOST_HITS, draw)
    discs = panel.slider(text.DISCS, USUAL.discs, 0, MOST_DISCS, draw)
    draw()
    return [Html(prose(text.SUM)), row(hits, discs), both]


def sudden_death(panel: Panel) -> list[ipywidgets.Widget]:
    def draw() -> None:
        p = hit_chance(distance.value)
        q = 1 - p
        picture.set(pictures.series(p), assumptions())
        working.set(
            prose(
                text.SERIES_WORKING,
                p=decimal(p, 3),
                q=decimal(q, 3),
                q2=power("q", 2),
                q4=power("q", 4),
                first=f"{p:.3f}",
                second=f"{q**2 * p:.3f}",
                third=f"{q**4 * p:.3f}",
                formula=over_sum("p", join("1 − ", power("q", 2))),
                chance=percent(maths.sudden_death(Fraction(p), Fraction(p))),
            )
        )

    picture, working, both = picture_and_working()
    distance = distance_slider(panel, 70, draw)
    draw()
    return [Html(prose(text.SERIES_INTRO)), distance, both]


def duel(panel: Panel) -> list[ipywidgets.Widget]:
    def draw() -> None:
        second = Shooter(aim_sd=aim_error.value)
        hits = {cm: (mine, hit_chance(cm, second)) for cm, mine in starter_hits.items()}
        races = {cm: maths.race(*hits[cm], discs.value) for cm in DISTANCES}
        race, (mine, theirs) = races[distance.value], hits[distance.value]
        curve = {cm: each.starter_wins for cm, each in races.items()}
        picture.set(pictures.starter_curve(curve, distance.value))
        working.set(
            prose(text.DUEL_WORKING, mine=percent(mine), theirs=percent(theirs)),
            meter(text.FEWER, race.fewer, BLUE),
            meter(text.LEVEL, race.level, PURPLE),
            meter(text.MORE, race.more, ORANGE),
            prose(
                text.DUEL_SUM,
                fewer=percent(race.fewer),
                level=percent(race.level),
                chance=percent(race.starter_wins),
            ),
        )

    starter_hits = {cm: hit_chance(cm) for cm in DISTANCES}
    picture, working, both = picture_and_working()
    distance = distance_slider(panel, USUAL.distance, draw)
    discs = panel.slider(text.DISCS, USUAL.discs, 0, MOST_DISCS, draw)
    aim_error = panel.slider(text.AIM_ERROR, Shooter().aim_sd, *AIM_ERRORS, draw, step=0.25)
    aim_error.layout.width = "420px"
    draw()
    hit = hit_chance(USUAL.distance)
    fumbles = text.NO_FUMBLES.format(
        distance=decimal(USUAL.distance),
        discs=USUAL.discs,
        without=percent(maths.race(hit, hit, USUAL.discs).starter_wins),
        with_them=percent(win_chances(USUAL)[0]),
    )
    sliders = row(distance, discs, aim_error)
    return [Html(prose(text.DUEL)), sliders, both, Html(note(fumbles), assumptions())]


def first_targets(hits: tuple[int, ...], aim: str) -> list[int]:
    """While the towers are level. Ties go to the next seat."""
    seats = range(len(hits))
    others = [[(seat + step) % len(hits) for step in seats[1:]] for seat in seats]
    by_skill = aim == "most_accurate"
    return [max(choices, key=hits.__getitem__) if by_skill else choices[0] for choices in others]


def three(panel: Panel) -> list[ipywidgets.Widget]:
    chances: dict[str, dict[int, tuple[float, ...]]] = {name: {} for name in text.AIMS}

    def solve() -> None:
        # All at once, because each fight takes longer than a slider step may.
        fights = list(product(chances, ANN_HITS))
        with panel.progress() as report:
            for done, (name, hit) in enumerate(fights, 1):
                chances[name][hit] = maths.three_way((hit, BEN, CAL), name)
                report(done / len(fights))
        draw()
        set_visible(guess, False)
        set_visible(answer, True)

    def standoff() -> Markup:
        hits = (ann.value, BEN, CAL)
        return pictures.standoff(hits, first_targets(hits, aim.value))

    def draw() -> None:
        wins = chances[aim.value][ann.value]
        names = (text.WINS.format(name=name) for name in text.NAMES)
        picture.set(standoff(), pictures.three_curves(chances[aim.value], ann.value))
        working.set(
            map(meter, names, wins, pictures.COLOURS),
            prose(text.FAVOURITE, name=text.NAMES[wins.index(max(wins))]),
            prose(text.WHY[aim.value]),
            note(text.THREE_NOTE),
        )

    picture, working, both = picture_and_working()
    ann = panel.slider(text.ANN_HITS, ANN, ANN_HITS[0], ANN_HITS[-1], draw, step=ANN_HITS.step)
    options = [(words, name) for name, words in text.AIMS.items()]
    aim = panel.dropdown(text.AIM, options, options[0][1], draw)
    guess = column(Html(standoff()), panel.button(text.SHOW_WINNER, solve, style="gc-primary"))
    answer = column(row(ann, aim), both, Html(prose(text.PRACTISE)))
    set_visible(answer, False)
    story = prose(text.THREE, discs=USUAL.discs, ann=ANN, ben=BEN, cal=CAL)
    return [Html(story), guess, panel.notice, answer]
