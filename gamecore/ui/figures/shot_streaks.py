"""Independent shots come in streaks, and a streak says nothing about the next shot."""

from collections.abc import Sequence
from functools import partial

from gamecore.core.language import _
from gamecore.core.numbers import decimal, percent, share
from gamecore.drawing.charts import chance_bars
from gamecore.drawing.markup import Child, Markup
from gamecore.drawing.prose import prose, sentence
from gamecore.drawing.shapes import INK, ORANGE, SOFT, box, label, svg
from gamecore.drawing.typeset import comes_to, table
from gamecore.high_noon import hit_chance, practice_shots
from gamecore.high_noon.streaks import by_misses_before, miss_streaks, streak_chance
from gamecore.probability.estimate import chance_band
from gamecore.ui.figures.shots import Distance, product, shot_marks
from gamecore.ui.figures.view import Shown, View, redrawn

ROWS, SHOTS_IN_A_ROW = 8, 30
SORTED_SHOTS, MOST_MISSES_BEFORE = 2000, 3


@redrawn
def streaks(view: View, distance: Distance) -> Shown:
    """Rows of simulated shots, with a frame round each long streak of misses."""

    def shoot() -> list[list[bool]]:
        return [practice_shots(view.panel.luck, distance, SHOTS_IN_A_ROW) for __ in range(ROWS)]

    streak, hit = view.slider(_("Misses in a row"), 3, 2, 8), hit_chance(distance)
    rows = view.kept("rows", shoot, again=_("Shoot again"))
    said = _(
        "The probability of missing all of the **next** {streak} shots:\n\n> {product} "
        "{result}\n\nThe probability of at least one such streak **somewhere** in {shots} shots "
        "is **{somewhere}**.\n\nRows with one this time: {seen} of {rows}.",
        streak=streak,
        product=product((1 - hit, streak)),
        result=comes_to((1 - hit) ** streak),
        shots=SHOTS_IN_A_ROW,
        somewhere=percent(streak_chance(streak, SHOTS_IN_A_ROW, hit)),
        seen=sum(bool(miss_streaks(shots, streak)) for shots in rows),
        rows=ROWS,
    )
    return _rows(rows, streak), prose(said)


@redrawn
def after_misses(view: View, distance: Distance) -> Shown:
    """The share of hits after each streak of misses, in the band that chance allows."""
    hit, shoot = (
        hit_chance(distance),
        partial(practice_shots, view.panel.luck, distance, SORTED_SHOTS),
    )
    groups = by_misses_before(view.kept("shots", shoot, again=_("Shoot again")))
    counts = {
        decimal(misses): (sum(shots), len(shots))
        for misses, shots in groups.items()
        if misses <= MOST_MISSES_BEFORE
    }
    bars = chance_bars(
        list(counts),
        [hit] * len(counts),
        [hits / shots for hits, shots in counts.values()],
        [chance_band(hit, shots) for __, shots in counts.values()],
        across=_("misses in a row just before the shot"),
        up=_("proportion of hits"),
    )
    rows = ((misses, sentence(share(*count))) for misses, count in counts.items())
    said = prose(_("The bot took {shots:,} shots.", shots=SORTED_SHOTS))
    return bars, (said, table([_("Misses before"), _("Proportion of hits")], rows))


def _rows(rows: Sequence[Sequence[bool]], streak: int) -> Markup:
    gap, step = 17, 25
    marks: list[Child] = []
    for at, shots in enumerate(rows):
        y = 14 + step * at
        for places in miss_streaks(shots, streak):
            x, width = 5 + gap * places[0], gap * len(places)
            marks.append(box(x, y - 10, width, 20, ORANGE, fill_opacity=0.2, stroke=INK, rx=7))
        marks.append(shot_marks(shots, 5, y, gap))
    longest = (max(map(len, miss_streaks(shots, 1)), default=0) for shots in rows)
    words = _(
        "Simulated rows of hits and misses. The longest streak of misses in each row: {longest}.",
        longest=", ".join(map(decimal, longest)),
    )
    key = _("Dot: hit. Cross: miss. Frame: a streak at least as long as you chose.")
    bottom = step * len(rows) + 18
    return svg(520, bottom + 6, words, marks, label(key, 6, bottom, "start", SOFT))
